#include "oncall/rota_reports.hpp"

namespace readback {
namespace {

Json holder_id(const Rota& rota, const std::string& rung, Instant now) {
  const Person* person = rota.holder(rung, now);
  return person != nullptr ? Json(person->id) : Json();
}

}  // namespace

Json shift_report(const Shift& shift) {
  return {{"person", shift.person.empty() ? Json() : Json(shift.person)},
          {"from", format_time(shift.from)},
          {"until", format_time(shift.until)},
          {"source", shift.source},
          {"override_id", shift.source == ShiftSource::override ? shift.stored_id : std::nullopt}};
}

Json ladder_report(const Ladder& ladder, const OnCallSettings& settings, const Rota& rota, Instant now) {
  Json report{{"id", ladder.id}, {"on_decline", ladder.on_decline}, {"repeat", ladder.repeat}};
  for (const std::string& rung : ladder.rungs) {
    report["rungs"].push_back({{"id", rung},
                               {"kind", settings.schedules.contains(rung) ? "schedule" : "person"},
                               {"on_call", holder_id(rota, rung, now)}});
  }
  return report;
}

Json schedule_report(const Schedule& schedule, const Rota& rota, Instant now, Instant from, Instant until) {
  Json report{{"id", schedule.id},
              {"timezone", schedule.zone.name()},
              {"on_call", holder_id(rota, schedule.id, now)}};
  for (const Shift& shift : rota.timeline(schedule, from, until))
    report["shifts"].push_back(shift_report(shift));
  return report;
}

}  // namespace readback
