#include "oncall/settings.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>

#include "base/text.hpp"

namespace readback {
namespace {

constexpr std::int64_t minutes_a_week = 10'080;

std::vector<std::string> read_rungs(const Setting& list, const OnCallSettings& settings,
                                    const People& people) {
  std::vector<std::string> rungs;
  for (const Setting& rung : list.items()) {
    const std::string& id = rungs.emplace_back(rung.text());
    if (people.find(id) == nullptr && !settings.schedules.contains(id)) {
      rung.refuse(fmt::format(R"(no person or schedule has the id "{}")", id));
    }
  }
  if (rungs.empty()) list.refuse("must list at least one person or schedule");
  return rungs;
}

Ladder read_ladder(const Setting& table, const OnCallSettings& settings, const People& people,
                   const CarrierSettings& carriers) {
  const Ladder usual;
  const auto minutes = [&](const char* key, int fallback) {
    return static_cast<int>(table[key].integer_or(fallback, 1, minutes_a_week));
  };
  Ladder ladder{
      .id = read_id(table["id"]),
      .rungs = read_rungs(table["rungs"], settings, people),
      .carriers = carriers.read_list(table["carriers"]),
      .on_decline = table["on_decline"].choice_or(usual.on_decline),
      .time_limit = 1s * table["time_limit_seconds"].integer_or(whole_seconds(usual.time_limit), 1, 86'400),
      .repeat = static_cast<int>(table["repeat"].integer_or(usual.repeat, 0, 100)),
      .repeat_after =
          1s * table["repeat_after_seconds"].integer_or(whole_seconds(usual.repeat_after), 0, 86'400),
      .terms = {.least_minutes = minutes("min_eta_minutes", usual.terms.least_minutes),
                .most_minutes = minutes("max_eta_minutes", usual.terms.most_minutes)},
      .script = table["script"].text_or("")};
  if (settings.find_ladder(ladder.id) != nullptr) table["id"].refuse("another ladder has this id");
  if (ladder.terms.least_minutes > ladder.terms.most_minutes)
    table["min_eta_minutes"].refuse("is above max_eta_minutes");
  if (!ladder.script.empty() && !settings.scripts.contains(ladder.script)) {
    table["script"].refuse(fmt::format("there is no [oncall.scripts.{}]", ladder.script));
  }
  return ladder;
}

std::string read_ladder_id(const Setting& setting, const OnCallSettings& settings) {
  if (settings.find_ladder(setting.text()) == nullptr)
    setting.refuse(fmt::format(R"(no ladder has the id "{}")", setting.text()));
  return setting.text();
}

AlertRoute read_route(const Setting& table, const OnCallSettings& settings) {
  AlertRoute route{.ladder = read_ladder_id(table["ladder"], settings)};
  for (const Setting& pattern : table["service"].items()) route.services.push_back(lowercase(pattern.text()));
  for (const Setting& pattern : table["severity"].items())
    route.severities.push_back(lowercase(pattern.text()));
  return route;
}

Heartbeat read_heartbeat(const Setting& table, const OnCallSettings& settings, const People& people) {
  const std::string id = read_id(table["id"]);
  if (std::ranges::count(settings.heartbeats, id, &Heartbeat::id) > 0)
    table["id"].refuse("another heartbeat has this id");
  return {
      .id = id,
      .every = 1s * table["every_seconds"].integer(1, 60 * minutes_a_week * 5),
      .title = people.mask().apply(table["title"].text_or(fmt::format("The heartbeat {} has stopped", id))),
      .service = table["service"].text_or(""),
      .severity = table["severity"].text_or(""),
      .ladder = table["ladder"].given() ? read_ladder_id(table["ladder"], settings) : ""};
}

bool fits(const std::vector<std::string>& patterns, const std::string& value) {
  return patterns.empty() ||
         std::ranges::any_of(patterns, [lowered = lowercase(value)](const std::string& pattern) {
           return fnmatch(pattern.c_str(), lowered.c_str(), 0) == 0;
         });
}

}  // namespace

const Ladder* OnCallSettings::find_ladder(std::string_view id) const {
  const auto found = std::ranges::find(ladders, id, &Ladder::id);
  return found == ladders.end() ? nullptr : &*found;
}

Ladder OnCallSettings::ladder_for(const Alert& alert) const {
  const auto route = std::ranges::find_if(routes, [&](const AlertRoute& one) {
    return fits(one.services, alert.text.service) && fits(one.severities, alert.text.severity);
  });
  const Ladder* chosen = find_ladder(alert.ladder);
  if (chosen == nullptr) chosen = find_ladder(route != routes.end() ? route->ladder : "default");
  Ladder ladder = chosen != nullptr ? *chosen : ladders.front();
  if (scripts.contains(alert.script)) ladder.script = alert.script;
  return ladder;
}

std::vector<std::string> OnCallSettings::warnings_about(const Alert& alert) const {
  std::vector<std::string> warnings;
  const auto missing = [&](const char* kind, const std::string& id) {
    warnings.push_back(fmt::format(
        R"(The alert asks for the {0} "{1}", which does not exist, so the usual {0} was used.)", kind, id));
  };
  if (!alert.warning.empty()) warnings.push_back(alert.warning);
  if (!alert.ladder.empty() && find_ladder(alert.ladder) == nullptr) missing("ladder", alert.ladder);
  if (!alert.script.empty() && !scripts.contains(alert.script)) missing("script", alert.script);
  return warnings;
}

Ladder OnCallSettings::as_it_is_now(const Ladder& ladder) const {
  return ladder_for({.ladder = ladder.id, .script = ladder.script});
}

const PageScript& OnCallSettings::script_for(const std::string& id, const Person& person) const {
  const auto own = scripts.find(id);
  return own != scripts.end() && own->second.speaks(person.locale) ? own->second : PageScript::built_in();
}

OnCallSettings read_oncall_settings(const Setting& table, const std::string& caller, const People& people,
                                    const CarrierSettings& carriers) {
  OnCallSettings settings{.caller = caller};
  for (const Setting& script : table["scripts"].members())
    settings.scripts.emplace(script.key(), PageScript(script));
  for (const Setting& entry : table["schedules"].items()) {
    const Schedule schedule = read_schedule(entry, people);
    if (people.find(schedule.id) != nullptr || !settings.schedules.emplace(schedule.id, schedule).second) {
      entry["id"].refuse("a person or another schedule has this id");
    }
  }
  for (const Setting& ladder : table["ladders"].items()) {
    settings.ladders.push_back(read_ladder(ladder, settings, people, carriers));
  }
  for (const Setting& route : table["routes"].items()) settings.routes.push_back(read_route(route, settings));
  for (const Setting& heartbeat : table["heartbeats"].items())
    settings.heartbeats.push_back(read_heartbeat(heartbeat, settings, people));
  for (const Setting& mapping : table["mappings"].members())
    settings.mapping_files[mapping.key()] = mapping.path();
  return settings;
}

}  // namespace readback
