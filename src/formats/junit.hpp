#pragma once

#include <span>
#include <string>

namespace readback {

struct TestCase {
  enum class Result { passed, failed, error, skipped };

  std::string group;
  std::string name;
  Result result = Result::passed;
  std::string message;  // Its first line is the headline.
};

// The XML that CI systems read.
std::string junit_report(const std::string& suite, std::span<const TestCase> cases);

}  // namespace readback
