#include "base/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/environment.hpp"

namespace readback {

Terminal::Terminal(std::FILE* stream, OnFailure on_failure)
    : stream_(stream),
      on_failure_(on_failure),
      coloured_(isatty(fileno(stream)) != 0 && !environment("NO_COLOR") && environment("TERM") != "dumb") {}

void Terminal::print(std::string_view text) const {
  const bool written =
      std::fwrite(text.data(), 1, text.size(), stream_) == text.size() && std::fflush(stream_) == 0;
  if (!written && on_failure_ == OnFailure::stop) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

std::string Terminal::styled(std::string_view code, std::string_view text) const {
  return coloured_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

}  // namespace readback
