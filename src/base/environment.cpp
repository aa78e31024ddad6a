#include "base/environment.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"

namespace readback {

std::optional<std::string> environment(const char* name) {
  const char* raw = std::getenv(name);
  const std::string_view value = trimmed(raw != nullptr ? raw : "");
  return value.empty() ? std::nullopt : std::optional<std::string>(value);
}

std::optional<std::string> secret_from_environment(const char* name) {
  auto secret = environment(name);
  if (secret && !std::ranges::all_of(*secret, [](unsigned char byte) { return std::isgraph(byte); })) {
    throw BadInput(fmt::format("{}: holds a space, a line break or a character outside ASCII", name));
  }
  return secret;
}

}  // namespace readback
