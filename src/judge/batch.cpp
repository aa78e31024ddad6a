#include "judge/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <mutex>
#include <utility>

#include "base/error.hpp"
#include "judge/case_file.hpp"

namespace readback {
namespace {

JudgedLines judge_batch(const Judge& judge, const LineBatch& batch, const std::string& file) {
  JudgedLines judged;
  judged.output.reserve(batch.bytes.size() / 2);
  CaseParser parser;
  JudgeCase parsed;
  for (const Line& line : batch.lines) {
    try {
      parser.parse(line, parsed);
      write_reading(parsed.id, judge.read(parsed.question, parsed.transcript), judged.output);
    } catch (const BadInput& error) {
      write_error(parsed.id, line.number, error.what(), judged.output);
      judged.problems.push_back(fmt::format("{}:{}: {}", file, line.number, error.what()));
    }
  }
  return judged;
}

}  // namespace

void judge_lines(const Judge& judge, LineReader& reader, unsigned threads,
                 const std::function<void(const JudgedLines&)>& deliver) {
  std::mutex reading;
  std::future<void> last_delivery = std::async(std::launch::deferred, [] {});

  // Each batch waits for the delivery of the one before. A worker that fails breaks its promise, which stops
  // the next, so nothing is delivered after a gap.
  const auto work = [&] {
    while (true) {
      std::unique_lock lock(reading);
      const LineBatch batch = reader.next();
      if (batch.lines.empty()) return;
      std::promise<void> delivered;
      std::future<void> earlier = std::exchange(last_delivery, delivered.get_future());
      lock.unlock();

      const JudgedLines judged = judge_batch(judge, batch, reader.name());
      try {
        earlier.get();
      } catch (const std::future_error&) {
        return;  // The worker that failed reports why.
      }
      deliver(judged);
      delivered.set_value();
    }
  };
  std::vector<std::future<void>> workers(std::max(threads, 1U));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace readback
