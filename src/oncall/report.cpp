#include "oncall/report.hpp"

#include <algorithm>

#include "engine/casework.hpp"
#include "oncall/alert_store.hpp"
#include "oncall/playbook.hpp"
#include "switchboard/call_report.hpp"

namespace readback {
namespace {

Json alert_report(const StoredAlert& alert) {
  Json report = alert.text;
  report["status"] = alert.resolved_at ? "resolved" : "firing";
  report["received_at"] = format_time(alert.received_at);
  return report;
}

void add_record(Json& report, const Record& record) {
  const auto& [type, data, personal, person] = record.entry;
  add_to_attempts(report["attempts"], record);
  if (type == record_type::attempt) {
    if (data["result"] == Json(Result::acknowledged)) report["second_look"] = "pending";
  } else if (type == record_type::second_look) {
    report["second_look"] = data["result"];
  } else if (type == record_type::confirmed_by_hand) {
    report["by_hand"] = {{"operator", data["operator"]}, {"evidence", member(personal, "evidence")}};
  } else if (type == record_type::reopened) {
    report["by_hand"] = report["second_look"] = nullptr;
  } else if (type == callback_record) {
    Json& callback = attempt_of(report["attempts"], data["intent"])["callback"] = data;
    callback.erase("intent");
  } else if (type == blocked_record) {
    report["skipped"].push_back(
        {{"rung", data["step"]}, {"guard", data["guard"]}, {"reason", data["reason"]}});
  } else if (type == notice_record) {
    // The other kinds say again what the verdict and the attempts show.
    const std::string kind = data["kind"];
    if (kind == "misled" || kind == "conflict" || kind == "opt_out" || kind == "alert" || kind == "skipped" ||
        kind == "contradicted") {
      report["warnings"].push_back(data["message"]);
    }
  }
}

}  // namespace

Json incident_report(Database& database, const std::string& id) {
  const Case work = Cases(database).find(id).value();
  const auto incident = work.state.get<Incident>();
  const LedgerReader ledger(database);
  const AlertStore alerts(database);
  const AlertText leading = alerts.leading(id);
  const Verdict verdict = incident.verdict.value_or(Verdict{});
  Json report{{"id", id},
              {"mode", ledger.mode()},
              {"title", leading.title},
              {"severity", leading.severity},
              {"service", leading.service},
              {"opened_at", format_time(work.created_at)},
              {"ladder", incident.ladder.id},
              {"status", incident.status()},
              {"verdict", verdict.standing},
              {"owner", verdict.owner},
              {"eta_minutes", verdict.eta_minutes},
              {"eta_due_at", incident.eta_due() ? Json(format_time(*incident.eta_due())) : Json()},
              {"working", incident.working},
              {"by_hand", nullptr},
              {"second_look", nullptr},
              {"failure", incident.failure.empty() ? Json() : Json(incident.failure)}};
  for (const char* list : {"alerts", "attempts", "skipped", "warnings"}) report[list] = Json::array();
  for (const StoredAlert& alert : alerts.all_of(id)) report["alerts"].push_back(alert_report(alert));
  for (const Record& record : ledger.records_of(id)) add_record(report, record);
  report["never_rang"] = std::ranges::count_if(
      report["attempts"], [](const Json& attempt) { return attempt["result"] == Json(Result::never_rang); });
  return report;
}

ExitCode exit_code_of(const Json& report) {
  if (report["status"] == "stalled") return ExitCode::our_failure;
  const bool taken_care_of = report["status"] == "owned" || report["status"] == "resolved";
  if (!taken_care_of && report["second_look"] == Json(Agreement::contradicted)) return ExitCode::contradicted;
  switch (report["verdict"].get<Standing>()) {
    case Standing::acknowledged:
    case Standing::resolved:
      return ExitCode::success;
    case Standing::unacknowledged:
    case Standing::declined:
      return ExitCode::answer_is_no;
    case Standing::unknown:
      break;
  }
  return ExitCode::unknown;
}

}  // namespace readback
