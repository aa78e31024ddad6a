#include "oncall/preview.hpp"

#include <fmt/core.h>

#include <map>

#include "engine/carrier_choice.hpp"

namespace readback {
namespace {

std::optional<std::string> out_of_reach(const Person& person, const Ladder& ladder,
                                        const CarrierSettings& carriers) {
  const std::string obstacle = carriers.obstacle(ladder.carriers, person);
  if (obstacle.empty()) return std::nullopt;
  return fmt::format("The carriers of the ladder {} are not known to reach {}. {}", ladder.id, person.id,
                     obstacle);
}

Json preview_rung(const Person& person, const Script& script, const People& people) {
  return {{"person", person.id},
          {"name", person.name},
          {"phone", person.phone.masked()},
          {"locale", script.locale},
          {"skipped", people.must_not_call(person.phone) ? Json("Marked do_not_call.") : Json()},
          {"words",
           {script.opening, script.identity, script.message, script.question, script.minutes_question,
            script.read_back, script.closing}}};
}

}  // namespace

std::vector<Json> preview_pages(const std::vector<Alert>& alerts, const OnCallSettings& settings,
                                const People& people, const CarrierSettings& carriers, const Rota& rota,
                                Instant time) {
  std::map<std::string, std::size_t> firing_together;
  std::vector<const Alert*> leaders;
  const auto incident_of = [&](const Alert& alert) { return alert.group + settings.ladder_for(alert).id; };
  for (const Alert& alert : alerts) {
    if (alert.status == AlertStatus::firing && firing_together[incident_of(alert)]++ == 0)
      leaders.push_back(&alert);
  }
  std::vector<Json> previews;
  for (const Alert* alert : leaders) {
    const Ladder ladder = settings.ladder_for(*alert);
    const std::size_t count = firing_together[incident_of(*alert)];
    Json rungs = Json::array();
    std::vector<std::string> warnings = settings.warnings_about(*alert);
    for (const std::string& id : ladder.rungs) {
      Json rung{{"person", nullptr}, {"skipped", fmt::format("Nobody is on call for {}.", id)}};
      if (const Person* person = rota.holder(id, time)) {
        const PageScript& script = settings.script_for(ladder.script, *person);
        rung = preview_rung(*person, script.write(settings.caller, *person, alert->text, count - 1), people);
        rung["carrier"] =
            choose_carrier({.person = *person, .carriers = ladder.carriers}, {}, carriers).carrier;
        if (const auto warning = out_of_reach(*person, ladder, carriers)) warnings.push_back(*warning);
      }
      rung["rung"] = rungs.size() + 1;
      rungs.push_back(std::move(rung));
    }
    previews.push_back({{"title", alert->text.title},
                        {"alerts", count},
                        {"ladder", ladder.id},
                        {"rungs", rungs},
                        {"warnings", warnings}});
  }
  return previews;
}

std::string narrate_preview(const Json& preview, const Terminal& terminal) {
  std::string text = fmt::format("{} (ladder {})\n", terminal.strong(text_member(preview, "title")),
                                 text_member(preview, "ladder"));
  for (const Json& rung : preview["rungs"]) {
    text += fmt::format("  Rung {}:", rung["rung"].get<int>());
    if (!rung["person"].is_null()) {
      text += fmt::format(" {} on {}, in {}, by {}.", text_member(rung, "name"), text_member(rung, "phone"),
                          text_member(rung, "locale"), text_member(rung, "carrier"));
    }
    if (!rung["skipped"].is_null()) {
      text += fmt::format(" {} {}\n", terminal.warning("Skipped."), text_member(rung, "skipped"));
      continue;
    }
    text += "\n";
    for (const Json& line : rung["words"])
      text += fmt::format("    {}\n", terminal.faint(line.get<std::string>()));
  }
  for (const Json& warning : preview["warnings"]) {
    text += fmt::format("{} {}\n", terminal.warning("Warning:"), warning.get<std::string>());
  }
  return text;
}

std::vector<std::string> unreachable_people(const OnCallSettings& settings, const People& people,
                                            const CarrierSettings& carriers) {
  std::vector<std::string> warnings;
  for (const auto& [id, person] : people.by_id()) {
    // An override or a calendar can put anybody on a schedule.
    const auto may_ring = [&, who = id](const Ladder& ladder) {
      return std::ranges::any_of(ladder.rungs, [&](const std::string& rung) {
        return rung == who || settings.schedules.contains(rung);
      });
    };
    const bool is_on_a_ladder = std::ranges::any_of(settings.ladders, may_ring);
    for (const Ladder& ladder : settings.ladders) {
      const auto warning = out_of_reach(person, ladder, carriers);
      if (warning && (may_ring(ladder) || !is_on_a_ladder)) warnings.push_back(*warning);
    }
  }
  return warnings;
}

}  // namespace readback
