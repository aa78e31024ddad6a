#include "app/storyteller.hpp"

#include <fmt/core.h>

#include "oncall/alert_store.hpp"
#include "oncall/narration.hpp"
#include "oncall/report.hpp"

namespace readback {

void Storyteller::turn_to(const std::string& incident) {
  if (!headings_ || std::exchange(subject_, incident) == incident) return;
  terminal_.print(
      fmt::format("\n{} {}\n", terminal_.strong(AlertStore(database_).leading(incident).title),
                  terminal_.faint(fmt::format("(incident {}, times in UTC)", incident.substr(0, 8)))));
}

void Storyteller::tell_news(const std::vector<std::string>& incidents) {
  for (const std::string& incident : incidents) {
    std::int64_t& told = told_through_[incident];
    for (const Record& record : LedgerReader(database_).records_of(incident, told)) {
      told = record.seq;
      const std::string lines = narrate(record, terminal_);
      if (lines.empty()) continue;
      turn_to(incident);
      terminal_.print(lines);
    }
  }
}

void Storyteller::tell_verdict(const std::string& incident) {
  turn_to(incident);
  terminal_.print(narrate_verdict(incident_report(database_, incident), terminal_));
}

}  // namespace readback
