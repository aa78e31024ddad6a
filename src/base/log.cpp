#include "base/log.hpp"

#include <unistd.h>

#include <atomic>
#include <thread>

#include "base/mailbox.hpp"

namespace readback {
namespace {

constexpr int most_unwritten_lines = 10'000;

// Lines wait here for a thread of their own, which is the only one that a full pipe can hold up.
struct LogQueue {
  LogQueue() {
    std::thread([this] {
      while (const auto line = lines.wait_and_take({})) {
        std::ignore = ::write(STDERR_FILENO, line->data(), line->size());
        --unwritten;
      }
    }).detach();
  }

  Mailbox<std::string> lines;
  std::atomic<int> unwritten = 0;
  std::atomic<int> dropped = 0;
};

LogQueue& log_queue() {
  // Never destroyed, since its thread may be stuck until the program ends.
  static auto* const queue = new LogQueue;
  return *queue;
}

}  // namespace

void log_event(LogLevel level, std::string_view event, Json fields) {
  LogQueue& queue = log_queue();
  if (queue.unwritten >= most_unwritten_lines) {
    ++queue.dropped;
    return;
  }
  if (const int dropped = queue.dropped.exchange(0); dropped > 0) fields["lines_dropped_before"] = dropped;
  fields["time"] = format_time(SystemClock().now());
  fields["level"] = level;
  fields["event"] = event;
  ++queue.unwritten;
  queue.lines.put(to_line(fields) + "\n");
}

void finish_log() {
  for (Duration waited{}; log_queue().unwritten > 0 && waited < 1s; waited += 5ms)
    std::this_thread::sleep_for(5ms);
}

}  // namespace readback
