#include "switchboard/call_report.hpp"

#include <algorithm>

#include "switchboard/recordings.hpp"
#include "switchboard/texts.hpp"

namespace readback {

Json& attempt_of(Json& attempts, const Json& intent) {
  const auto found =
      std::ranges::find_if(attempts, [&](const Json& known) { return known["intent"] == intent; });
  return found != attempts.end() ? *found : attempts.emplace_back(Json::object());
}

Json attempt_report(const Record& record) {
  const Json& data = record.entry.data;
  const Json& personal = record.entry.personal;
  const Json& reading = data["reading"];
  Json evidence = Json::array();
  for (Json quote : member(reading, "evidence")) {
    quote["quote"] = personal.is_null() ? Json() : personal["quotes"][evidence.size()];
    evidence.push_back(std::move(quote));
  }
  const Json& duration = data["duration_ms"];
  return {{"result", data["result"]},
          {"reason", member(personal, "reason")},
          {"ended_at", record.time},
          {"duration_seconds", duration.is_null() ? Json() : Json(whole_seconds(duration.get<Duration>()))},
          {"late", data["late"]},
          {"claim", data["claim"]},
          {"outcome", member(reading, "outcome")},
          {"minutes", member(reading, "minutes")},
          {"at", member(reading, "at")},
          {"opt_out", member(reading, "opt_out") == true},
          {"evidence", std::move(evidence)},
          {"told_recorded", data["told_recorded"]},
          {"transcript", member(personal, "transcript")}};
}

void add_to_attempts(Json& attempts, const Record& record) {
  const auto& [type, data, personal, person] = record.entry;
  const auto attempt = [&, &intent = member(data, "intent")]() -> Json& {
    return attempt_of(attempts, intent);
  };
  if (type == record_type::intent) {
    attempt() = {{"intent", data["intent"]},
                 {"person", data["person"]},
                 {"name", member(personal, "name")},
                 {"phone", data["phone"]},
                 {"rung", data["step"]},
                 {"carrier", data["carrier"]},
                 {"passed_over", data["passed_over"]},
                 {"rang_back", data["rang_back"]},
                 {"texts", Json::array()},
                 {"recording", nullptr},
                 {"started_at", record.time},
                 {"incidents_on_call", data["cases"]},
                 {"result", "in_progress"}};
  } else if (type == record_type::attempt) {
    attempt().update(attempt_report(record));
  } else if (type == record_type::second_look) {
    attempt()["second_look"] = {{"result", data["result"]}, {"sources", data["sources"]}};
  } else if (type == text_record) {
    attempt()["texts"].push_back({{"kind", data["kind"]}, {"sent_at", record.time}});
  } else if (type == recording_record || type == recording_deleted_record) {
    attempt()["recording"] = type == recording_record ? "kept" : "deleted";
  }
}

Json attempts_of_case(Database& database, const std::string& case_id) {
  Json attempts = Json::array();
  if (case_id.empty()) return attempts;
  for (const Record& record : LedgerReader(database).records_of(case_id)) add_to_attempts(attempts, record);
  return attempts;
}

}  // namespace readback
