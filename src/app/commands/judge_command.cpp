#include "app/commands/judge_command.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "base/in_order.hpp"
#include "judge/batch.hpp"

namespace readback {

ExitCode run_judge(const Judge& judge, const std::string& path) {
  LineReader reader(path);
  bool any_problem = false;
  judge_lines(judge, reader, threads_for_a_file(), [&](const JudgedLines& judged) {
    fmt::print("{}", judged.output);
    if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "standard output");
    for (const std::string& problem : judged.problems) fmt::print(stderr, "{}\n", problem);
    any_problem = any_problem || !judged.problems.empty();
  });
  return any_problem ? ExitCode::bad_input : ExitCode::success;
}

}  // namespace readback
