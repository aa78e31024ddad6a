#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace readback {

// A key press stands in a transcript as the recipient's own turn: "[keypad 1]", or "[keypad 10#]" for a
// number. The keys mean the same on every call.
namespace key {
inline constexpr std::string_view yes = "1";
inline constexpr std::string_view no = "2";
inline constexpr std::string_view another_time = "3";
inline constexpr std::string_view repeat = "*";
inline constexpr char end_of_number = '#';
inline constexpr std::string_view turn_start = "[keypad ";
}  // namespace key

inline std::string keypad_turn(std::string_view keys) {
  return std::string(key::turn_start).append(keys) + "]";
}

// Nothing for a turn that was spoken.
inline std::optional<std::string_view> keys_in(std::string_view turn) {
  if (!turn.starts_with(key::turn_start) || !turn.ends_with(']')) return std::nullopt;
  const std::string_view keys = turn.substr(key::turn_start.size(), turn.size() - key::turn_start.size() - 1);
  return keys.find_first_not_of("0123456789*#") == std::string_view::npos ? std::optional(keys)
                                                                          : std::nullopt;
}

}  // namespace readback
