#pragma once

#include <array>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "judge/case_file.hpp"

namespace readback {

inline constexpr std::array case_files{"hard", "fresh1", "fresh2", "fresh3", "fresh4", "fresh5"};

struct LabelledCase : JudgeCase {
  nlohmann::json expect;
};

inline std::string path_of_cases(const std::string& name) {
  return READBACK_SOURCE_DIR "/tests/judge/cases/" + name + ".jsonl";
}

inline std::vector<LabelledCase> load_cases(const std::string& name) {
  std::vector<LabelledCase> cases;
  LineReader reader(path_of_cases(name));
  CaseParser parser;
  for (LineBatch batch = reader.next(); !batch.lines.empty(); batch = reader.next()) {
    for (const Line& line : batch.lines) {
      parser.parse(line, cases.emplace_back());
      cases.back().expect = nlohmann::json::parse(line.text).at("expect");
    }
  }
  return cases;
}

}  // namespace readback
