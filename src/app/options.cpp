#include "app/options.hpp"

#include "base/environment.hpp"

namespace readback {
namespace {

std::filesystem::path user_directory(const char* variable, const char* under_home) {
  const std::filesystem::path home = environment("HOME").value_or(".");
  return std::filesystem::path(environment(variable).value_or(home / under_home)) / "readback";
}

}  // namespace

std::filesystem::path usual_config_path() {
  return user_directory("XDG_CONFIG_HOME", ".config") / "readback.toml";
}

std::filesystem::path data_path(const CommonOptions& options, Mode mode) {
  return options.data.value_or(user_directory("XDG_DATA_HOME", ".local/share") / name_of(mode));
}

std::filesystem::path data_path(const CommonOptions& options) {
  const bool use_live = !options.sandbox && std::filesystem::exists(data_path(options, Mode::live));
  return data_path(options, use_live ? Mode::live : Mode::sandbox);
}

}  // namespace readback
