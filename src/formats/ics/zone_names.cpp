#include "formats/ics/zone_names.hpp"

#include <re2/re2.h>
#include <unicode/strenum.h>
#include <unicode/timezone.h>

#include <algorithm>
#include <map>
#include <memory>

#include "base/text.hpp"
#include "formats/ics/component.hpp"

namespace readback {
namespace {

std::string utf8_of(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// cctz opens whatever name it is given, so it gets only those on ICU's list.
std::optional<cctz::time_zone> load_listed_zone(const icu::UnicodeString& id) {
  const std::int32_t spellings = icu::TimeZone::countEquivalentIDs(id);
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString canonical;
  UBool listed = 0;
  icu::TimeZone::getCanonicalID(id, canonical, listed, status);
  if (listed == 0) return std::nullopt;

  cctz::time_zone zone;
  if (cctz::load_time_zone(utf8_of(id), &zone)) return zone;
  // Some systems leave out old names such as US/Central. ICU's own short ones, such as IST, are ambiguous.
  for (std::int32_t index = 0; index < spellings && id.indexOf(u'/') >= 0; ++index) {
    if (cctz::load_time_zone(utf8_of(icu::TimeZone::getEquivalentID(id, index)), &zone)) return zone;
  }
  return std::nullopt;
}

// "mexico city" leads to America/Mexico_City, and "eastern" to US/Eastern and Canada/Eastern.
std::multimap<std::string, icu::UnicodeString> zone_ids_by_place() {
  std::multimap<std::string, icu::UnicodeString> ids;
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::StringEnumeration> all(
      icu::TimeZone::createTimeZoneIDEnumeration(UCAL_ZONE_TYPE_ANY, nullptr, nullptr, status));
  while (const icu::UnicodeString* id = all ? all->snext(status) : nullptr) {
    std::string name = lowercase(utf8_of(*id));
    std::ranges::replace(name, '_', ' ');
    if (const auto slash = name.rfind('/'); slash != std::string::npos)
      ids.emplace(name.substr(slash + 1), *id);
  }
  ids.emplace("coordinated universal time", u"Etc/UTC");
  return ids;
}

}  // namespace

std::optional<cctz::time_zone> zone_by_name(const std::string& name) {
  const auto id = icu::UnicodeString::fromUTF8(name);
  if (auto zone = load_listed_zone(id)) return zone;
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString iana;
  if (auto zone = load_listed_zone(icu::TimeZone::getIDForWindowsID(id, nullptr, iana, status))) return zone;
  const auto underscored = icu::UnicodeString::fromUTF8(replaced(name, " ", "_"));
  const std::unique_ptr<icu::StringEnumeration> all(icu::TimeZone::createEnumeration(status));
  while (const icu::UnicodeString* listed = all ? all->snext(status) : nullptr) {
    if (listed->caseCompare(underscored, 0) == 0) return load_listed_zone(*listed);
  }
  return std::nullopt;
}

std::vector<cctz::time_zone> zones_by_label(const std::string& label) {
  static const auto ids = zone_ids_by_place();
  static const RE2 shape(
      R"(\((?:utc|gmt)(?:([+-])(\d\d)[:.](\d\d))?\) *(?:greenwich mean time ?:)?(.{1,200}))");
  static const RE2 north_american(R"( time \((?:us (?:&|and) )?canada\))");
  std::string sign, hours, minutes, places;
  if (!RE2::FullMatch(lowercase(label), shape, &sign, &hours, &minutes, &places)) return {};
  const int offset =
      sign.empty() ? 0 : (std::stoi(sign + hours) * 60 + std::stoi(sign + minutes)) * U_MILLIS_PER_MINUTE;
  RE2::Replace(&places, north_american, "");

  std::vector<cctz::time_zone> zones;
  for (const std::string_view place : ics_list(places, ',')) {
    for (auto [match, end] = ids.equal_range(std::string(place)); match != end; ++match) {
      const std::unique_ptr<icu::TimeZone> rules(icu::TimeZone::createTimeZone(match->second));
      const auto zone = load_listed_zone(match->second);
      if (zone && rules->getRawOffset() == offset) zones.push_back(*zone);
    }
  }
  return zones;
}

}  // namespace readback
