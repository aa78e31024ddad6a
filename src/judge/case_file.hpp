#pragma once

#include <memory>
#include <string>

#include "base/lines.hpp"
#include "calls/transcript.hpp"
#include "judge/reading.hpp"

namespace readback {

// One line of `readback judge`'s input.
struct JudgeCase {
  std::string id;  // As JSON, so that it can be echoed as given.
  Question question;
  Transcript transcript;
};

// Reuses its buffers from line to line. One thread at a time.
class CaseParser {
 public:
  CaseParser();
  ~CaseParser();

  // `line` comes from a LineBatch. Throws BadInput with only the cause, having set `parsed.id` if it could.
  void parse(const Line& line, JudgeCase& parsed);

 private:
  struct Json;
  std::unique_ptr<Json> json_;
};

// Each appends one line of output.
void write_reading(std::string_view id, const Reading& reading, std::string& output);
void write_error(std::string_view id, std::size_t line, std::string_view cause, std::string& output);

}  // namespace readback
