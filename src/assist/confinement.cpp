#include "assist/confinement.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "base/limits.hpp"

namespace readback {
namespace {

constexpr rlim_t confined_bytes = 2'048 * limits::mebibyte;

void limit_this_process(std::chrono::seconds processor_time) {
  // The limit is on address space, of which libraries and sanitizers have already taken much.
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  const auto set = [](auto resource, rlim_t most) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);
  };
  set(RLIMIT_AS, pages * getpagesize() + confined_bytes);
  set(RLIMIT_CPU, processor_time.count());
  set(RLIMIT_CORE, 0);
}

// An exception ends the child here, and never unwinds into its copy of the parent's work.
[[noreturn]] void work_and_exit(const std::function<std::string()>& work, int output) noexcept {
  const std::string result = work();
  _exit(write(output, result.data(), result.size()) == std::ssize(result) ? EXIT_SUCCESS : EXIT_FAILURE);
}

}  // namespace

std::optional<std::string> run_confined(const std::function<std::string()>& work,
                                        std::chrono::seconds processor_time) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  const auto [reading, writing] = ends;
  const pid_t child = fork();
  const int cause = errno;
  if (child == 0) {
    // jq's dying words may quote the payload.
    close(STDERR_FILENO);
    close(reading);
    limit_this_process(processor_time);
    work_and_exit(work, writing);
  }
  close(writing);
  std::string result;
  std::array<char, 4'096> buffer{};
  for (ssize_t count = 0; (count = read(reading, buffer.data(), buffer.size())) > 0;)
    result.append(buffer.data(), count);
  close(reading);
  if (child < 0) throw std::system_error(cause, std::generic_category(), "fork");

  int status = 0;
  waitpid(child, &status, 0);
  return status == 0 ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace readback
