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

  // Each batch waits for the delivery of the one before. A worker that fails passes its failure down that
  // chain, so nothing is delivered after a gap.
  const auto work = [&] {
    while (true) {
      std::unique_lock lock(reading);
      const LineBatch batch = reader.next();
      if (batch.lines.empty()) return;
      std::packaged_task<void(std::future<void>)> task([&](std::future<void> earlier) {
        const JudgedLines judged = judge_batch(judge, batch, reader.name());
        earlier.get();
        deliver(judged);
      });
      std::future<void> earlier = std::exchange(last_delivery, task.get_future());
      lock.unlock();
      task(std::move(earlier));
    }
  };
  std::vector<std::future<void>> workers;
  for (unsigned count = 0; count < std::max(threads, 1U); ++count)
    workers.push_back(std::async(std::launch::async, work));
  for (std::future<void>& worker : workers) worker.get();
  last_delivery.get();
}

}  // namespace readback
