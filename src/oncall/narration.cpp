#include "oncall/narration.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/casework.hpp"
#include "oncall/intake.hpp"
#include "oncall/playbook.hpp"
#include "oncall/report.hpp"

namespace readback {
namespace {

constexpr std::string_view story_indent = "            ";

std::string shown(const Json& text) {
  return text.is_string() ? one_line(text.get<std::string>(), 400) : "(erased)";
}

std::string result_heading(const Json& attempt, const Terminal& terminal) {
  const auto result = attempt["result"].get<Result>();
  std::string words = result == Result::unconfirmed ? "not acknowledged" : std::string(name_of(result));
  std::ranges::replace(words, '_', ' ');
  if (attempt["late"] == true) words = "late result: " + words;
  words.front() = static_cast<char>(std::toupper(words.front()));
  return result == Result::acknowledged ? terminal.good(words) : terminal.warning(words);
}

std::string narrate_attempt(const Json& attempt, const Terminal& terminal) {
  std::string text = fmt::format("{}. {}", result_heading(attempt, terminal), shown(attempt["reason"]));
  const auto add = [&](std::string_view label, std::string_view words) {
    text += fmt::format("\n{}{} {}", story_indent, terminal.faint(fmt::format("{:<12}", label)), words);
  };
  for (const Json& quote : attempt["evidence"])
    add(text_member(quote, "role"), fmt::format("\"{}\"", shown(quote["quote"])));
  if (text_member(attempt["claim"], "outcome") == "yes" && attempt["result"] != Json(Result::acknowledged)) {
    add("carrier", "claims that they took it");
  }
  return text;
}

std::string narrate_callback(const Json& data) {
  if (data["granted"] == true) return fmt::format("Calling back in {}.", counted(data["minutes"], "minute"));
  return fmt::format("No call-back: {}.", text_member(data, "refusal"));
}

std::string narrate_entry(const Record& record, const Terminal& terminal) {
  const auto& [type, data, personal, person] = record.entry;
  if (type == record_type::intent) {
    return fmt::format("Rung {}: calling {} on {}", data["step"].get<int>(),
                       terminal.strong(shown(member(personal, "name"))), text_member(data, "phone"));
  }
  if (type == record_type::attempt) return narrate_attempt(attempt_report(record), terminal);
  if (type == callback_record) return narrate_callback(data);
  if (type == blocked_record)
    return fmt::format("Rung {}: not called. {}", data["step"].get<int>(), shown(data["reason"]));
  if (type == alert_resolved_record)
    return fmt::format("Alert resolved: {}", shown(member(personal, "title")));
  return "";
}

std::string owner_of(const Json& report) {
  for (const Json& attempt : report["attempts"]) {
    if (attempt["person"] == report["owner"] && attempt["name"].is_string()) return shown(attempt["name"]);
  }
  return shown(report["owner"]);
}

std::string headline(const Json& report, const Terminal& terminal) {
  if (report["status"] == "stalled") {
    return fmt::format("{} {}\nThe incident is still open. Mend the cause, and run the same command again.",
                       terminal.bad("OUR FAILURE."), shown(report["failure"]));
  }
  if (report["status"] == "paging") return terminal.warning("STILL OPEN.") + " The ladder is not finished.";
  switch (report["verdict"].get<Standing>()) {
    case Standing::acknowledged:
      return fmt::format("{} by {}, ETA {}.", terminal.good("ACKNOWLEDGED"), owner_of(report),
                         counted(report["eta_minutes"], "minute"));
    case Standing::resolved:
      return terminal.good("RESOLVED.") + " Nobody more is called.";
    case Standing::declined:
      return terminal.bad("DECLINED.") + " Nobody owns this incident.";
    case Standing::unacknowledged:
      return terminal.bad("UNACKNOWLEDGED.") + " Nobody owns this incident.";
    case Standing::unknown:
      break;
  }
  return terminal.warning("UNKNOWN.") +
         " A phone may have rung. Run the same command again to fetch late results.";
}

}  // namespace

std::string narrate(const Record& record, const Terminal& terminal) {
  const std::string text = narrate_entry(record, terminal);
  return text.empty() ? "" : fmt::format("  {}  {}\n", terminal.faint(record.time.substr(11, 8)), text);
}

std::string narrate_verdict(const Json& report, const Terminal& terminal) {
  std::string text = headline(report, terminal) + "\n";
  if (const std::size_t silent = report["never_rang"]; silent > 0) {
    text += fmt::format("{} of {} never rang.\n", silent, counted(report["attempts"].size(), "call"));
  }
  for (const Json& warning : report["warnings"])
    text += fmt::format("{} {}\n", terminal.warning("Warning:"), shown(warning));
  return text;
}

}  // namespace readback
