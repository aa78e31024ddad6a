#include "oncall/statistics.hpp"

#include <algorithm>
#include <map>

#include "oncall/paging.hpp"

namespace readback {
namespace {

struct AcknowledgementTimes {
  std::vector<std::int64_t> seconds;
  int by_hand = 0;
};

Json times_report(const std::string& key, AcknowledgementTimes& times) {
  std::ranges::sort(times.seconds);
  // By nearest rank.
  const auto percentile = [&](std::size_t percent) {
    return times.seconds.empty() ? Json()
                                 : Json(times.seconds[(times.seconds.size() * percent + 99) / 100 - 1]);
  };
  return {{"key", key},
          {"acknowledged", times.seconds.size()},
          {"by_hand", times.by_hand},
          {"median_seconds", percentile(50)},
          {"p90_seconds", percentile(90)}};
}

Json times_reports(std::map<std::string, AcknowledgementTimes>& all) {
  Json reports = Json::array();
  for (auto& [key, times] : all) reports.push_back(times_report(key, times));
  return reports;
}

std::string date_of(Instant time) { return format_time(time).substr(0, 10); }

}  // namespace

void track_acknowledgements(Casework& casework, Database& database, const Clock& clock) {
  casework.observe([&](const std::string& case_id, std::int64_t /*seq*/, const Entry& entry) {
    if (entry.type == record_type::verdict && entry.data["standing"] == Json(Standing::acknowledged) &&
        casework.cases.job_of(case_id) == PagingJob::job_name) {
      database.run(
          "INSERT INTO acknowledgements (case_id, opened_at, acknowledged_at, person_id, by_hand) "
          "SELECT id, created_at, ?, ?, ? FROM cases WHERE id = ? ON CONFLICT DO NOTHING",
          clock.now(), text_member(entry.data, "owner"), entry.data["by_hand"].get<bool>(), case_id);
    } else if (entry.type == record_type::second_look &&
               entry.data["result"] == Json(Agreement::contradicted)) {
      database.run("DELETE FROM acknowledgements WHERE case_id = ? AND by_hand = 0", case_id);
    }
  });
}

Json acknowledgement_statistics(Database& database, int days, Instant now) {
  const Instant since = std::chrono::floor<std::chrono::days>(now) - 24h * (days - 1);
  AcknowledgementTimes all;
  std::map<std::string, AcknowledgementTimes> by_day;
  std::map<std::string, AcknowledgementTimes> by_person;
  for (Instant day = since; day <= now; day += 24h) by_day[date_of(day)];
  for (const auto& [opened, acknowledged, person, by_hand] :
       database.rows<Instant, Instant, std::string, bool>(
           "SELECT opened_at, acknowledged_at, person_id, by_hand FROM acknowledgements WHERE opened_at >= ?",
           since)) {
    for (AcknowledgementTimes* times : {&all, &by_day[date_of(opened)], &by_person[person]}) {
      by_hand ? void(++times->by_hand) : times->seconds.push_back(whole_seconds(acknowledged - opened));
    }
  }
  return {{"incidents", Cases(database).count_since(PagingJob::job_name, since)},
          {"all", times_report("all", all)},
          {"days", times_reports(by_day)},
          {"people", times_reports(by_person)}};
}

}  // namespace readback
