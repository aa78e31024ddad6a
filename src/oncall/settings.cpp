#include "oncall/settings.hpp"

#include <fmt/format.h>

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

std::vector<std::string> read_carriers(const Setting& list, const std::vector<std::string>& known) {
  std::vector<std::string> carriers;
  for (const Setting& carrier : list.items()) {
    if (std::ranges::count(known, carriers.emplace_back(lowercase(carrier.text()))) == 0) {
      carrier.refuse(fmt::format("is not a carrier; the carriers are: {}", fmt::join(known, ", ")));
    }
  }
  if (list.given() && carriers.empty()) list.refuse("must list at least one carrier");
  return list.given() ? carriers : std::vector{known.front()};
}

Ladder read_ladder(const Setting& table, const OnCallSettings& settings, const People& people,
                   const std::vector<std::string>& carriers) {
  const Ladder usual;
  const auto minutes = [&](const char* key, int fallback) {
    return static_cast<int>(table[key].integer_or(fallback, 1, minutes_a_week));
  };
  Ladder ladder{
      .id = read_id(table["id"]),
      .rungs = read_rungs(table["rungs"], settings, people),
      .carriers = read_carriers(table["carriers"], carriers),
      .on_decline = table["on_decline"].choice_or(usual.on_decline),
      .time_limit = 1s * table["time_limit_seconds"].integer_or(whole_seconds(usual.time_limit), 1, 86'400),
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

}  // namespace

const Ladder* OnCallSettings::find_ladder(std::string_view id) const {
  const auto found = std::ranges::find(ladders, id, &Ladder::id);
  return found == ladders.end() ? nullptr : &*found;
}

Ladder OnCallSettings::ladder_for(const Alert& alert, std::vector<std::string>& warnings) const {
  if (!alert.warning.empty()) warnings.push_back(alert.warning);
  const Ladder* asked = find_ladder(alert.ladder);
  const Ladder* usual = find_ladder("default");
  Ladder ladder = asked != nullptr ? *asked : usual != nullptr ? *usual : ladders.front();
  if (asked == nullptr && !alert.ladder.empty()) {
    warnings.push_back(
        fmt::format(R"(The alert asks for the ladder "{}", which does not exist; "{}" was used.)",
                    alert.ladder, ladder.id));
  }
  if (scripts.contains(alert.script)) {
    ladder.script = alert.script;
  } else if (!alert.script.empty()) {
    warnings.push_back(fmt::format(
        R"(The alert asks for the script "{}", which does not exist; the ladder's was used.)", alert.script));
  }
  return ladder;
}

CallPlan OnCallSettings::plan_call(const Ladder& ladder, std::size_t rung, const AlertText& alert,
                                   std::size_t more, const People& people, Instant time) const {
  const std::string& id = ladder.rungs.at(rung);
  const auto schedule = schedules.find(id);
  CallPlan plan{.step = static_cast<int>(rung) + 1,
                .person = people.find(
                    schedule == schedules.end() ? id : schedule->second.on_call_at(time).value_or("")),
                .carrier = ladder.carriers.front(),
                .terms = ladder.terms};
  if (plan.person == nullptr) {
    plan.why_nobody = fmt::format("Nobody is on call for {}.", id);
    return plan;
  }
  // The usual words in their own language serve them better than special ones in another.
  const auto own = scripts.find(ladder.script);
  const bool use_own = own != scripts.end() && own->second.speaks(plan.person->locale);
  plan.script = (use_own ? own->second : PageScript::built_in()).write(caller, *plan.person, alert, more);
  return plan;
}

OnCallSettings read_oncall_settings(const Setting& table, const std::string& caller, const People& people,
                                    const std::vector<std::string>& carriers) {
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
  return settings;
}

}  // namespace readback
