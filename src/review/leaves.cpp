#include "review/leaves.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include <map>
#include <set>
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/calendar.hpp"
#include "language/redaction.hpp"
#include "language/words.hpp"
#include "review/mentions.hpp"
#include "review/privacy.hpp"

namespace readback::review {
namespace {

bool read_iso_time(const std::string& text, const std::optional<cctz::time_zone>& zone, Leaf& leaf) {
  static const RE2 iso(R"((\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?)");
  std::string day;
  std::string clock;
  std::string offset;
  if (text.size() < 10 || text[4] != '-' || !RE2::FullMatch(text, iso, &day, &clock, &offset)) return false;
  std::optional<cctz::civil_minute> time = parse_civil(day + "T" + (clock.empty() ? "00:00" : clock));
  if (const auto instant = !offset.empty() && zone ? parse_time(text) : std::nullopt)
    time = cctz::civil_minute(to_local(*instant, *zone));
  if (!time) return false;
  leaf.day = cctz::civil_day(*time);
  leaf.when = Calendar(std::nullopt, std::nullopt).describe(*time);
  if (clock.empty()) leaf.when.clock = leaf.when.half_day = std::nullopt;
  return true;
}

// "9am", "Friday at 3", "15 minutes" or "$12.50": one mention, and nothing else.
std::optional<Leaf::Kind> read_figure(const std::string& text, Leaf& leaf) {
  static const RE2 with_seconds(R"(^(\d\d:\d\d):00$)");
  Transcript line{{Speaker::user, text}};
  if (text.size() == 8) RE2::Replace(&line[0].text, with_seconds, R"(\1)");
  const Speech speech(line);
  const std::vector<Mention> mentions = mentions_in(speech);
  if (mentions.size() != 1) return std::nullopt;
  const Mention& only = mentions[0];
  if (speech.tokens_of(only.words).size() != speech.tokens_of({0}).size()) return std::nullopt;
  const bool is_time =
      only.when && !only.is_bare && (only.amounts.empty() || text.find_first_of(":h") != std::string::npos);
  if (!is_time && only.amounts.empty()) return std::nullopt;
  // "Morning" and "next week" are somebody's enum.
  if (is_time && !only.when->clock && !only.when->names_day()) return Leaf::Kind::choice;
  is_time ? void(leaf.when = *only.when) : void(leaf.amount = only.amounts[0]);
  leaf.minutes = only.minutes;
  return is_time ? Leaf::Kind::time : Leaf::Kind::amount;
}

bool read_secret(const std::string& text, Leaf& leaf) {
  if (text.find('@') != std::string::npos && text.find(' ') == std::string::npos) {
    leaf.secret = lowercase(text);
    return true;
  }
  if (text.find_first_not_of("0123456789+-. ()") != std::string::npos || redact(text) == text) return false;
  std::ranges::copy_if(text, std::back_inserter(leaf.secret), is_digit);
  return true;
}

Leaf::Kind kind_of_text(const std::string& text, const std::optional<cctz::time_zone>& zone, Leaf& leaf) {
  constexpr std::size_t longest_figure = 60;
  static const RE2 yes_or_no(
      "(?i)yes|no|true|false|unknown|none|n/?a|null|unclear|not[ _]\\w+|s[ií]|oui|non|inconnu|desconocido");
  static const RE2 names_somebody(
      R"((?:(?i:^|[_ -])(?i:(?:first|last|full|sur|nick)?name|nom|pr[eé]nom|nombre|apellidos?|doctor|city|ciudad|ville|street|address|company)|[a-z](?:Name|Address|City))s?$)");
  static const RE2 quotes("(?i)quote|verbatim|^evidence$");
  if (RE2::FullMatch(text, yes_or_no)) return Leaf::Kind::choice;
  if (read_iso_time(text, zone, leaf)) return Leaf::Kind::time;
  if (read_secret(text, leaf)) return Leaf::Kind::secret;
  if (RE2::PartialMatch(leaf.key, quotes)) return Leaf::Kind::quotation;
  if (text.size() > longest_figure) return Leaf::Kind::prose;
  // By its key alone: "Confirmed" looks like a name too.
  if (RE2::PartialMatch(leaf.key, names_somebody)) return Leaf::Kind::name;
  return read_figure(text, leaf)
      .value_or(text.find(' ') == std::string::npos ? Leaf::Kind::choice : Leaf::Kind::prose);
}

// What its key tells of a figure: its unit, or that it is no quantity at all.
void read_key(Leaf& leaf) {
  static const std::map<std::string, double, std::less<>> minutes_in{
      {"seconds", 1.0 / 60}, {"secs", 1.0 / 60}, {"min", 1},  {"mins", 1},   {"minutes", 1},
      {"minutos", 1},        {"hours", 60},      {"hrs", 60}, {"horas", 60}, {"heures", 60}};
  static const std::set<std::string, std::less<>> secrets{"cvv",  "cvc",  "pin",      "ssn", "last4",
                                                          "card", "iban", "passport", "otp"};
  for (const std::string& word : words_of_key(leaf.key)) {
    const auto unit = minutes_in.find(word);
    if (unit != minutes_in.end() && !leaf.minutes) leaf.minutes = leaf.amount * unit->second;
    const std::string text = leaf.value.is_string() ? leaf.value.get<std::string>() : leaf.value.dump();
    if (!secrets.contains(word) || text.size() < 3 || !std::ranges::all_of(text, is_digit)) continue;
    leaf.kind = Leaf::Kind::secret;
    leaf.secret = text;
  }
}

void collect(const Json& value, const Leaf& place, const std::optional<cctz::time_zone>& zone,
             std::vector<Leaf>& leaves) {
  if (value.is_structured()) {
    for (const auto& item : value.items()) {
      const std::string key = redacted_id(item.key());
      collect(item.value(),
              {place.path.empty() ? key : place.path + "." + key, value.is_array() ? place.key : key}, zone,
              leaves);
    }
    return;
  }
  const std::string text(value.is_string() ? trimmed(value.get_ref<const std::string&>()) : "");
  const bool is_empty = value.is_null() || (value.is_string() && text.empty());
  if (is_empty && place.path.empty()) return;
  if (leaves.size() == limits::review_fields)
    throw BadInput(fmt::format("its result has more than the limit of {} values", limits::review_fields));
  Leaf& leaf = leaves.emplace_back(place);
  if (leaf.path.empty()) leaf.path = leaf.key = "result";
  leaf.value = value;
  if (value.is_number()) leaf.amount = value.get<double>();
  leaf.kind = is_empty             ? Leaf::Kind::nothing
              : value.is_boolean() ? Leaf::Kind::choice
              : value.is_number()  ? Leaf::Kind::amount
                                   : kind_of_text(text, zone, leaf);
  if (leaf.kind == Leaf::Kind::amount || leaf.kind == Leaf::Kind::time) read_key(leaf);
}

}  // namespace

std::vector<Leaf> leaves_of(const Json& result, const std::optional<cctz::time_zone>& zone) {
  std::vector<Leaf> leaves;
  collect(result, {}, zone, leaves);
  return leaves;
}

std::vector<std::string> words_of_key(std::string_view key) {
  std::vector<std::string> words(1);
  for (std::size_t at = 0; at < key.size(); ++at) {
    const bool is_gap = std::string_view("_-. ").find(key[at]) != std::string_view::npos;
    const bool is_hump = at > 0 && std::isupper(key[at] & 0x7F) != 0 && std::islower(key[at - 1] & 0x7F) != 0;
    if ((is_gap || is_hump) && !words.back().empty()) words.emplace_back();
    if (!is_gap) words.back() += lowercase(key.substr(at, 1));
  }
  return words;
}

}  // namespace readback::review
