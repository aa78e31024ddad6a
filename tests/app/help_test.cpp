#include <re2/re2.h>

#include <sstream>

#include "base/text.hpp"
#include "support/program.hpp"

namespace readback {
namespace {

std::vector<std::string> words_in(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

}  // namespace

class SelfDescription : public Program {
 protected:
  std::vector<std::string> completing(const std::string& typed) {
    return words_in(run({"complete", typed}).out);
  }
};

TEST_F(SelfDescription, EveryCommandHasAnExampleAndJsonAndIsInTheManualPage) {
  const std::string manual = replaced(run({"manual"}).out, "\\-", "-");
  std::vector<std::string> commands = completing("readback ");
  int leaves = 0;
  for (std::size_t index = 0; index < commands.size(); ++index) {
    const std::string command = commands[index];
    const std::string help = run(words_in(command + " --help")).out;
    EXPECT_THAT(help, HasSubstr("Example:\n  readback " + command));
    if (help.find("\nCommands:") != std::string::npos) {
      for (const std::string& inner : completing("readback " + command + " "))
        commands.push_back(fmt::format("{} {}", command, inner));
      continue;
    }
    ++leaves;
    EXPECT_THAT(help, HasSubstr("--json")) << command;
    EXPECT_THAT(manual, HasSubstr(".SS \\&readback " + command + "\n"));
  }
  EXPECT_GT(leaves, 40);
}

TEST_F(SelfDescription, CompletesCommandsFlagsAndChoicesAndLeavesFilesToTheShell) {
  EXPECT_THAT(completing("readback le"), ElementsAre("ledger"));
  EXPECT_THAT(completing("readback --data here ledger ve"), ElementsAre("verify"));
  EXPECT_THAT(completing("readback ledger verify --he"), ElementsAre("--help", "--head"));
  EXPECT_THAT(completing("readback outreach report --format "), ElementsAre("text", "json", "csv", "html"));
  EXPECT_THAT(completing("readback init re"), ElementsAre("review"));
  EXPECT_THAT(completing("readback page --config "), ElementsAre());
  EXPECT_THAT(completing("readback page al"), ElementsAre());
}

TEST_F(SelfDescription, AMissingOrWrongCommandIsBadInputThatShowsTheWay) {
  const Ran bare = run({"ledger"});
  EXPECT_EQ(bare.exit_code, 2);
  EXPECT_THAT(bare.err, HasSubstr("rotate-key"));
  EXPECT_EQ(run({"ledger", "check"}).err,
            "readback: check: is not a command (see `readback ledger --help`)\n");
}

}  // namespace readback
