#include <CLI/CLI.hpp>

#include "app/judge_command.hpp"

int main(int argc, char** argv) {
  CLI::App app("Places phone calls and proves what was said.", "readback");
  std::string path = "-";
  app.require_subcommand(1)->add_subcommand("judge")->add_option("file", path);
  CLI11_PARSE(app, argc, argv);
  return static_cast<int>(readback::run_judge(readback::Judge(), path));
}
