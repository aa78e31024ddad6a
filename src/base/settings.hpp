#pragma once

#include <cctz/civil_time.h>
#include <cctz/time_zone.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.hpp"

namespace readback {

// One value of a TOML file, which may be absent. Every reader throws BadInput with the file, line and
// setting when the value is missing or of the wrong kind.
class Setting {
 public:
  // The top-level table. `name` is what messages call the file.
  static Setting parse(std::string_view text, const std::string& name);

  bool given() const { return node_ != nullptr; }
  const std::string& key() const { return key_; }

  Setting operator[](std::string_view key) const;
  // A table's values. None when absent.
  std::vector<Setting> members() const;
  // An array's values; a lone value counts as an array of one. None when absent.
  std::vector<Setting> items() const;

  // Trimmed, and never empty.
  std::string text() const;
  std::string text_or(std::string_view fallback) const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  std::int64_t integer_or(std::int64_t fallback, std::int64_t least, std::int64_t most) const;
  bool flag_or(bool fallback) const;
  cctz::time_zone zone() const;
  // For a name that goes into addresses and file names: letters, digits, "-" and "_".
  std::string plain_name() const;
  // A relative one starts from the file's own folder.
  std::string path() const;
  // A TOML date or date-time, quoted or not, as the clock on the wall in `zone` shows it.
  cctz::civil_second local_time(const cctz::time_zone& zone) const;

  template <NamedEnum Enum>
  Enum choice_or(Enum fallback) const {
    return given() ? static_cast<Enum>(index_among(names_of(fallback))) : fallback;
  }

  [[noreturn]] void refuse(std::string_view cause) const;

  // Refuses the first setting below this one that nobody asked for, which is usually a misspelling.
  void refuse_unread() const;

 private:
  struct File;
  std::size_t index_among(std::span<const char* const> names) const;
  Setting child(const void* node, std::string_view key, std::string path) const;

  std::shared_ptr<File> file_;
  const void* node_ = nullptr;  // A toml::node, whose header is too heavy to include everywhere.
  std::string key_;
  std::string path_;
  std::uint32_t line_ = 1;
};

}  // namespace readback
