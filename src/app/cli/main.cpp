#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "app/cli/command_line.hpp"
#include "app/error_text.hpp"

namespace readback {
namespace {

int fail(const std::exception& error, ExitCode code) {
  for (const std::string& line : lines_to_show(error))
    std::fputs(("readback: " + line + "\n").c_str(), stderr);
  return static_cast<int>(code);
}

}  // namespace
}  // namespace readback

int main(int count, char** arguments) {
  using readback::ExitCode;
  // What we store holds phone numbers and transcripts.
  umask(077);
  // Each call on the line takes two descriptors, and the usual limit is a thousand.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 65'536));
    setrlimit(RLIMIT_NOFILE, &files);
  }
  // A reader that goes away must not end a ladder.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    return readback::CommandLine().run(count, arguments);
  } catch (const readback::BadInput& error) {
    return readback::fail(error, ExitCode::bad_input);
  } catch (const std::exception& error) {
    return readback::fail(error, ExitCode::our_failure);
  }
}
