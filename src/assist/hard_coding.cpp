#include "assist/hard_coding.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "assist/payload_sample.hpp"
#include "base/limits.hpp"

namespace readback {
namespace {

constexpr std::size_t most_bytes_varied = 16 * limits::mebibyte;

// A mapping that cuts text short notices this change.
void shift_characters(std::string& text) {
  for (char& byte : text) {
    if (std::isalnum(static_cast<unsigned char>(byte)) != 0)
      byte =
          static_cast<char>(byte + (std::string_view("9Zz").find(byte) == std::string_view::npos ? 1 : -1));
  }
}

// One that looks for words in it survives this one.
void append_digit(std::string& text) { text += '1'; }

struct PayloadVariation {
  void (*change)(std::string&);
  std::optional<std::string> only;  // The name of the members to change. Otherwise all change.
  std::set<std::string> names_seen;

  void apply(Json& value, const std::string& name) {
    if (value.is_structured()) {
      for (const auto& child : value.items()) apply(child.value(), value.is_object() ? child.key() : name);
      return;
    }
    if (Json inner = json_inside(value); !inner.is_null()) {
      apply(inner, name);
      value = to_line(inner);
      return;
    }
    names_seen.insert(name);
    if (only && only != name) return;
    if (value.is_string()) change(value.get_ref<std::string&>());
    // Adding one would be lost on an id that jq rounds.
    if (value.is_number()) value = value.get<double>() * 2 + 1;
  }
};

std::set<Json> values_of_field(Mapping& mapping, std::string_view field, const std::string& payload) {
  std::set<Json> values;
  for (const Json& fields : mapping.run(payload, limits::alerts_per_payload).values) {
    if (const Json& value = member(fields, field); !value.is_null()) values.insert(value);
  }
  return values;
}

}  // namespace

bool follows_payload(Mapping& mapping, std::string_view field, const std::string& payload) {
  const Json parsed = parse_json(payload, "the payload");
  const std::set<Json> usual = values_of_field(mapping, field, payload);
  const auto changes_it = [&](PayloadVariation& variation) {
    Json varied = parsed;
    variation.apply(varied, "");
    return !std::ranges::includes(usual, values_of_field(mapping, field, to_line(varied)));
  };

  for (const auto change : {shift_characters, append_digit}) {
    PayloadVariation everything{change};
    if (changes_it(everything)) return true;
    // Changing everything also changes what the mapping selects by, so try one name at a time.
    std::size_t bytes_varied = 0;
    for (const std::string& name : everything.names_seen) {
      PayloadVariation one{change, name};
      if (changes_it(one)) return true;
      bytes_varied += payload.size();
      if (bytes_varied > most_bytes_varied) break;
    }
  }
  return false;
}

}  // namespace readback
