#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <map>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "support/scratch.hpp"
#include "support/team.hpp"

namespace readback {

// As `exec` wants them.
std::vector<char*> pointers_to(std::vector<std::string>& strings);

struct Ran {
  int exit_code = -1;  // Negative when a signal ended it.
  std::string out;
  std::string err;

  // The first line of its output.
  Json json() const { return Json::parse(out.substr(0, out.find('\n'))); }
};

// Runs the real program, in a home of its own, and checks that it never prints a phone number.
class Program : public testing::Test {
 protected:
  struct Started {
    pid_t pid = 0;
    std::string files;
  };

  Started start(const std::vector<std::string>& arguments, const std::string& input = "");
  static Ran finish(const Started& started);
  Ran run(const std::vector<std::string>& arguments, const std::string& input = "") {
    return finish(start(arguments, input));
  }

  // With `configuration`, on `data`.
  std::vector<std::string> with_team(std::vector<std::string> arguments) const;
  Ran page(std::vector<std::string> flags = {}, const std::string& input = "");

  Scratch scratch;
  std::string executable = READBACK_PROGRAM;
  std::map<std::string, std::string> variables;
  std::string configuration = usual_team();
  std::string data = scratch.at("data");
  std::string alert = scratch.write("alert.json", R"({"id": "checkout", "title": "Checkout is down"})");

 private:
  int runs_ = 0;
};

}  // namespace readback
