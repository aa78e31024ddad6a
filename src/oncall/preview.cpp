#include "oncall/preview.hpp"

#include <fmt/core.h>

#include <map>

namespace readback {
namespace {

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
                                const People& people, const Rota& rota, Instant time) {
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
    for (const std::string& id : ladder.rungs) {
      Json rung{{"person", nullptr}, {"skipped", fmt::format("Nobody is on call for {}.", id)}};
      if (const Person* person = rota.holder(id, time)) {
        const PageScript& script = settings.script_for(ladder.script, *person);
        rung = preview_rung(*person, script.write(settings.caller, *person, alert->text, count - 1), people);
      }
      rung["rung"] = rungs.size() + 1;
      rungs.push_back(std::move(rung));
    }
    previews.push_back({{"title", alert->text.title},
                        {"alerts", count},
                        {"ladder", ladder.id},
                        {"rungs", rungs},
                        {"warnings", settings.warnings_about(*alert)}});
  }
  return previews;
}

std::string narrate_preview(const Json& preview, const Terminal& terminal) {
  std::string text = fmt::format("{} (ladder {})\n", terminal.strong(text_member(preview, "title")),
                                 text_member(preview, "ladder"));
  for (const Json& rung : preview["rungs"]) {
    text += fmt::format("  Rung {}:", rung["rung"].get<int>());
    if (!rung["person"].is_null()) {
      text += fmt::format(" {} on {}, in {}.", text_member(rung, "name"), text_member(rung, "phone"),
                          text_member(rung, "locale"));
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

}  // namespace readback
