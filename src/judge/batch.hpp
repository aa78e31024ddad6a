#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/lines.hpp"
#include "judge/judge.hpp"

namespace readback {

struct JudgedLines {
  std::string output;                 // A line for each line of input.
  std::vector<std::string> problems;  // "file:line: cause", for each line that is not a case.
};

// Judges every line on `threads` threads, in bounded memory. Calls `deliver` in the order of the input, from
// one thread at a time, as soon as lines are judged.
void judge_lines(const Judge& judge, LineReader& reader, unsigned threads,
                 const std::function<void(const JudgedLines&)>& deliver);

}  // namespace readback
