#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/names.hpp"
#include "base/time.hpp"

namespace readback {

using Json = nlohmann::json;

// Throws BadInput with `source`, line and column when `text` is not JSON or is nested too deeply.
Json parse_json(std::string_view text, std::string_view source, std::size_t first_line = 1);
// For what we wrote ourselves, whose faults are our failure.
Json parse_stored_json(std::string_view text);

// For a reply, whose faults no user can mend.
Json parse_json_or_null(std::string_view text);

// Without half emoji, and with U+FFFD for bytes that are not UTF-8: an alert must not be lost over one
// character.
std::string with_characters_mended(std::string_view json);

// One line. Bytes that are not UTF-8 become U+FFFD.
std::string to_line(const Json& value);
// With its quotes. `text` must be UTF-8.
void append_json_string(std::string_view text, std::string& output);

// For JSON from outside, whatever its shape: null or empty unless `object` has such a member.
const Json& member(const Json& object, std::string_view key);
std::string text_member(const Json& object, std::string_view key);

template <typename Value>
void read_member(const Json& object, std::string_view key, Value& value) {
  if (const auto found = object.find(key); found != object.end()) found->get_to(value);
}

}  // namespace readback

namespace nlohmann {

template <readback::NamedEnum Enum>
struct adl_serializer<Enum> {
  static void to_json(readback::Json& json, Enum value) { json = readback::name_of(value); }
  static void from_json(const readback::Json& json, Enum& value) {
    value = readback::from_name<Enum>(json.get_ref<const std::string&>()).value();
  }
};

template <typename Value>
struct adl_serializer<std::optional<Value>> {
  static void to_json(readback::Json& json, const std::optional<Value>& value) {
    json = value ? readback::Json(*value) : readback::Json();
  }
  static void from_json(const readback::Json& json, std::optional<Value>& value) {
    value = json.is_null() ? std::nullopt : std::optional(json.get<Value>());
  }
};

template <>
struct adl_serializer<cctz::civil_minute> {
  static void to_json(readback::Json& json, cctz::civil_minute value) {
    json = readback::format_civil(value);
  }
  static void from_json(const readback::Json& json, cctz::civil_minute& value) {
    value = readback::parse_civil(json).value();
  }
};

template <>
struct adl_serializer<cctz::civil_day> {
  static void to_json(readback::Json& json, cctz::civil_day value) { json = readback::format_day(value); }
  static void from_json(const readback::Json& json, cctz::civil_day& value) {
    value = readback::parse_day(json).value();
  }
};

// Stored state holds times as milliseconds.
template <>
struct adl_serializer<readback::Duration> {
  static void to_json(readback::Json& json, readback::Duration value) { json = value.count(); }
  static void from_json(const readback::Json& json, readback::Duration& value) {
    value = readback::Duration(json.get<std::int64_t>());
  }
};

template <>
struct adl_serializer<readback::Instant> {
  static void to_json(readback::Json& json, readback::Instant value) { json = value.time_since_epoch(); }
  static void from_json(const readback::Json& json, readback::Instant& value) {
    value = readback::Instant(json.get<readback::Duration>());
  }
};

}  // namespace nlohmann

// Converts a struct to and from Json by its members' names. A member that is absent keeps its default, so
// state stored by an earlier release still opens.
#define READBACK_JSON_MEMBERS(Type, ...)                                       \
  inline void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {    \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))   \
  }                                                                            \
  inline void from_json(const Json& stored, Type& target) {                    \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(READBACK_JSON_READ, __VA_ARGS__)) \
  }
#define READBACK_JSON_READ(name) read_member(stored, #name, target.name);
