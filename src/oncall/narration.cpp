#include "oncall/narration.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/casework.hpp"
#include "oncall/intake.hpp"
#include "oncall/playbook.hpp"
#include "oncall/report.hpp"
#include "switchboard/call_report.hpp"
#include "switchboard/texts.hpp"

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

std::string detail_line(std::string_view label, std::string_view words, const Terminal& terminal) {
  return fmt::format("\n{}{} {}", story_indent, terminal.faint(fmt::format("{:<12}", label)), words);
}

std::string narrate_attempt(const Json& attempt, const Terminal& terminal) {
  std::string text = fmt::format("{}. {}", result_heading(attempt, terminal), shown(attempt["reason"]));
  const auto add = [&](std::string_view label, std::string_view words) {
    text += detail_line(label, words, terminal);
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

std::string narrate_second_look(const Json& data, const Terminal& terminal) {
  const std::string result = data["result"];
  std::string text = "Second look: " +
                     (result == "corroborated"   ? terminal.good(result)
                      : result == "contradicted" ? terminal.bad(result)
                                                 : terminal.warning(result)) +
                     ".";
  for (const Json& source : data["sources"]) {
    text += detail_line(
        text_member(source, "source"),
        fmt::format("same call: {}; same acknowledgement: {}", text_member(source["same_call"], "result"),
                    text_member(source["same_acknowledgement"], "result")),
        terminal);
    for (const char* block : {"same_call", "same_acknowledgement"}) {
      if (source[block]["result"] == "corroborated") continue;
      text += detail_line("", text_member(source[block], "reason"), terminal);
      break;
    }
  }
  return text;
}

std::string narrate_intent(const Entry& intent, const Terminal& terminal) {
  const Json& data = intent.data;
  const std::string name = terminal.strong(shown(member(intent.personal, "name")));
  if (data["rang_back"] == true)
    return fmt::format("{} is ringing back from {}", name, text_member(data, "phone"));
  std::string text =
      fmt::format("Rung {}: calling {} on {}", data["step"].get<int>(), name, text_member(data, "phone"));
  if (data["carrier"] != CalleClient::name || !data["passed_over"].empty())
    text += " by " + text_member(data, "carrier");
  for (const Json& other : data["passed_over"])
    text += detail_line("not " + text_member(other, "carrier"), shown(other["reason"]), terminal);
  return text;
}

std::string narrate_entry(const Record& record, bool opens_incident, const Terminal& terminal) {
  const auto& [type, data, personal, person] = record.entry;
  if (type == record_type::intent) return narrate_intent(record.entry, terminal);
  if (type == text_record)
    return fmt::format("Texted {}: {}.", shown(data["person"]), replaced(data["kind"], "_", " "));
  if (type == record_type::attempt) return narrate_attempt(attempt_report(record), terminal);
  if (type == record_type::second_look) return narrate_second_look(data, terminal);
  if (type == delayed_record) return fmt::format("Trying again. {}", shown(data["reason"]));
  if (type == repeat_record) return "Nobody took it, so the ladder will be walked again.";
  if (type == record_type::reopened) return "Reopened.";
  if (type == record_type::confirmed_by_hand)
    return fmt::format("Confirmed by hand by {}: {}", shown(data["operator"]),
                       shown(member(personal, "evidence")));
  if (type == alert_fired_record && !opens_incident)
    return fmt::format("Alert joined: {}", shown(member(personal, "title")));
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
      if (!report["by_hand"].is_null())
        return fmt::format("{} for {}, by hand.", terminal.good("ACKNOWLEDGED"), owner_of(report));
      return fmt::format("{} by {}, ETA {}. Second look: {}.", terminal.good("ACKNOWLEDGED"),
                         owner_of(report), counted(report["eta_minutes"], "minute"),
                         text_member(report, "second_look"));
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

std::string narrate(const Record& record, bool opens_incident, const Terminal& terminal) {
  const std::string text = narrate_entry(record, opens_incident, terminal);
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
