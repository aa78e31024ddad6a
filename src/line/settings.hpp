#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "base/time.hpp"

namespace readback::line {

// What the sandbox can break on purpose, to show that a probe notices.
enum class Fault {
  none,
  no_audio,
  silent_audio,
  token_refused,
  token_reusable,
  stream_dropped,
  no_record,
  two_records,
  zero_duration
};
constexpr auto names_of(Fault /*tag*/) {
  return std::array{"none",           "no_audio",  "silent_audio", "token_refused", "token_reusable",
                    "stream_dropped", "no_record", "two_records",  "zero_duration"};
}

// Words that the line says itself, with no model.
struct Announcement {
  std::string text;
  std::string recording;  // A file, in place of espeak-ng.
  bool operator==(const Announcement&) const = default;
};

enum class Side { caller, agent, both };
constexpr auto names_of(Side /*tag*/) { return std::array{"caller", "agent", "both"}; }

inline constexpr const char* emergency_rule = "emergency";

// When one side says one of the phrases, the model is cut off and the announcement is played.
struct Rule {
  std::string id;
  Side hears = Side::caller;
  std::vector<std::string> phrases;  // As `search_key` gives them.
  Announcement says;
  bool operator==(const Rule&) const = default;
};

struct Tenant {
  std::string id;
  std::string name;
  std::string locale;
  std::string greeting;  // With the disclosure.
  std::string instructions;
  std::vector<Rule> rules;  // The first is for emergencies.
  Announcement apology;
  std::string key_variable;
  std::string archive;  // Empty for its folder in the data directory.
  std::size_t most_calls = 0;
  bool is_synthetic = false;
  Fault fault = Fault::none;
  bool operator==(const Tenant&) const = default;
};

struct LineSettings {
  std::string model;
  Duration token_life{};
  Duration longest_call{};
  std::vector<Tenant> tenants;
  bool operator==(const LineSettings&) const = default;
};

// From the [line] table, which may be absent.
LineSettings read_line_settings(const Setting& table);

}  // namespace readback::line
