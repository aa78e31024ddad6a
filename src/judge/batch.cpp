#include "judge/batch.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/error.hpp"
#include "base/in_order.hpp"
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
  const auto next = [&] {
    LineBatch batch = reader.next();
    return batch.lines.empty() ? std::nullopt : std::optional(std::move(batch));
  };
  const auto work = [&](const LineBatch& batch) { return judge_batch(judge, batch, reader.name()); };
  work_in_order(threads, next, [&] { return work; }, deliver);
}

}  // namespace readback
