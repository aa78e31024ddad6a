#include "oncall/preview.hpp"

#include <fmt/core.h>

#include <map>

namespace readback {
namespace {

Json preview_rung(const CallPlan& plan, const People& people) {
  if (plan.person == nullptr) return {{"rung", plan.step}, {"person", nullptr}, {"skipped", plan.why_nobody}};
  const Script& script = plan.script;
  return {{"rung", plan.step},
          {"person", plan.person->id},
          {"name", plan.person->name},
          {"phone", plan.person->phone.masked()},
          {"locale", script.locale},
          {"skipped", people.must_not_call(plan.person->phone) ? Json("Marked do_not_call.") : Json()},
          {"words",
           {script.opening, script.identity, script.message, script.question, script.minutes_question,
            script.read_back, script.closing}}};
}

}  // namespace

std::vector<Json> preview_pages(const std::vector<Alert>& alerts, const OnCallSettings& settings,
                                const People& people, Instant time) {
  std::map<std::string, std::size_t> firing_in_group;
  std::vector<const Alert*> leaders;
  for (const Alert& alert : alerts) {
    if (!alert.resolved && firing_in_group[alert.group]++ == 0) leaders.push_back(&alert);
  }
  std::vector<Json> previews;
  for (const Alert* alert : leaders) {
    std::vector<std::string> warnings;
    const Ladder ladder = settings.ladder_for(*alert, warnings);
    const std::size_t count = firing_in_group[alert->group];
    Json rungs = Json::array();
    for (std::size_t rung = 0; rung < ladder.rungs.size(); ++rung) {
      rungs.push_back(
          preview_rung(settings.plan_call(ladder, rung, alert->text, count - 1, people, time), people));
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
