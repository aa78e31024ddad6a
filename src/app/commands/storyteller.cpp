#include "app/commands/storyteller.hpp"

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

void Storyteller::tell(const Record& record) {
  const std::string lines = narrate(record, introduced_.insert(record.case_id).second, terminal_);
  if (lines.empty()) return;
  turn_to(record.case_id);
  terminal_.print(lines);
}

void Storyteller::tell_news(const std::vector<std::string>& incidents) {
  const LedgerReader ledger(database_);
  std::vector<Record> news;
  database_.read_together([&] {
    const std::int64_t head = ledger.head().seq;
    if (told_through_) {
      news = ledger.records_before(head + 1, static_cast<int>(head - *told_through_));
      std::ranges::reverse(news);
      std::erase_if(news, [this](const Record& record) { return !introduced_.contains(record.case_id); });
    } else {
      for (const std::string& incident : incidents)
        std::ranges::move(ledger.records_of(incident), std::back_inserter(news));
    }
    told_through_ = head;
  });
  for (const Record& record : news) tell(record);
}

void Storyteller::tell_verdict(const std::string& incident) {
  turn_to(incident);
  terminal_.print(narrate_verdict(incident_report(database_, incident), terminal_));
}

}  // namespace readback
