#include "support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include "app/data_directory.hpp"

namespace readback {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

Program::Started Program::start(const std::vector<std::string>& arguments, const std::string& input) {
  Started started{.files = scratch.write(fmt::format("run-{}", ++runs_), input)};
  std::vector<std::string> words{executable};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<std::string> environment{"HOME=" + scratch.at("home"),
                                       "LD_PRELOAD=" LOOPBACK_ONLY_LIBRARY ":" CRASH_AT_LIBRARY,
                                       "ASAN_OPTIONS=verify_asan_link_order=0"};
  if (const auto url = postgres_url(); url && !variables.contains("READBACK_DATABASE_URL"))
    environment.push_back("READBACK_DATABASE_URL=" + *url);
  for (const auto& [name, value] : variables) environment.push_back(fmt::format("{}={}", name, value));

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addchdir_np(&files, scratch.path().c_str());
  posix_spawn_file_actions_addopen(&files, 0, started.files.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, 1, (started.files + ".out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&files, 2, (started.files + ".err").c_str(), O_WRONLY | O_CREAT, 0600);
  const int error = posix_spawn(&started.pid, executable.c_str(), &files, nullptr, pointers_to(words).data(),
                                pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), executable);
  return started;
}

Ran Program::finish(const Started& started) {
  int status = 0;
  waitpid(started.pid, &status, 0);
  Ran ran{WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
          read_file(started.files + ".out", 64 * limits::mebibyte),
          read_file(started.files + ".err", limits::mebibyte)};
  EXPECT_TRUE(ran.exit_code >= 0 || ran.exit_code == -SIGKILL) << ran.err;
  // One that we kill has no exit code to tell of it.
  EXPECT_THAT(ran.err, Not(HasSubstr("Sanitizer")));
  expect_no_raw_number(ran.out + ran.err, "the program's output");
  return ran;
}

std::vector<std::string> Program::with_team(std::vector<std::string> arguments) const {
  // Written once for each text, since another run may be reading it.
  const std::string name = fmt::format("team-{}/team.toml", std::hash<std::string>()(configuration));
  if (std::filesystem::create_directory(std::filesystem::path(scratch.at(name)).parent_path()))
    scratch.write(name, configuration);
  arguments.insert(arguments.end(), {"--config", scratch.at(name), "--data", data});
  return arguments;
}

Ran Program::page(std::vector<std::string> flags, const std::string& input) {
  flags.insert(flags.begin(), {"page", alert});
  return run(with_team(std::move(flags)), input);
}

}  // namespace readback
