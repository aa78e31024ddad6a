#include <algorithm>
#include <map>

#include "review/desk/store.hpp"

namespace readback::review {
namespace {

void add_totals(Database& database, Json& trends) {
  std::map<std::string, std::int64_t> verdicts{{"approve", 0}, {"needs_human", 0}, {"reject", 0}};
  std::map<std::string, std::int64_t> sources;
  std::vector<std::pair<Flag, std::int64_t>> flags;
  for (std::size_t index = 0; index < names_of(Flag{}).size(); ++index)
    flags.emplace_back(static_cast<Flag>(index), 0);
  std::int64_t total = 0;
  std::int64_t open = 0;
  for (const auto& [source, verdict, decision, bits, calls] :
       database.rows<std::string, std::string, std::string, Flags, std::int64_t>(
           "SELECT source, verdict, decision, flags, calls FROM review_kinds WHERE calls > 0")) {
    total += calls;
    open += verdict == "needs_human" && decision.empty() ? calls : 0;
    verdicts[verdict] += calls;
    sources[source] += calls;
    for (auto& [flag, count] : flags) count += (bits & bit_of(flag)) != 0 ? calls : 0;
  }
  trends.update({{"total", total},
                 {"open", open},
                 {"verdicts", verdicts},
                 {"sources", Json::array()},
                 {"flags", Json::array()}});
  for (const auto& [source, calls] : sources)
    trends["sources"].push_back({{"source", source}, {"calls", calls}});
  std::ranges::stable_sort(flags, std::greater(), &std::pair<Flag, std::int64_t>::second);
  for (const auto& [flag, calls] : flags) {
    if (calls > 0) trends["flags"].push_back({{"flag", flag}, {"calls", calls}});
  }
}

Json daily_counts(Database& database) {
  std::map<std::string, std::map<std::string, std::int64_t>> days;
  for (const auto& [day, measure, total] : database.rows<std::string, std::string, std::int64_t>(
           "SELECT day, measure, total FROM review_days "
           "WHERE day IN (SELECT DISTINCT day FROM review_days ORDER BY day DESC LIMIT 366)"))
    days[day][measure] = total;
  Json list = Json::array();
  for (auto& [day, totals] : days) {
    Json& item = list.emplace_back(Json{{"day", day}});
    for (const char* verdict : names_of(Verdict{})) item[verdict] = totals[verdict];
    for (const auto& [sum, count] :
         {std::pair{"delay_from_end_ms", "timed_from_end"}, {"delay_from_start_ms", "timed_from_start"}})
      item[sum] = totals[count] > 0 ? Json(totals[sum] / totals[count]) : Json();
  }
  return list;
}

Json calibration(Database& database) {
  Json list = Json::array();
  for (const auto& [claimed, band, held, failed, all] :
       database.rows<int, int, std::int64_t, std::int64_t, std::int64_t>(
           "SELECT claimed, band, SUM(CASE verified WHEN 'approve' THEN calls ELSE 0 END), "
           "SUM(CASE verified WHEN 'reject' THEN calls ELSE 0 END), SUM(calls) "
           "FROM review_claims WHERE calls > 0 GROUP BY claimed, band ORDER BY claimed, band")) {
    list.push_back({{"claimed", claimed < 0 ? Json() : Json(claimed == 1)},
                    {"confidence", band < 0 ? Json() : Json(band / 10.0)},
                    {"held", held},
                    {"failed", failed},
                    {"undecided", all - held - failed}});
  }
  return list;
}

}  // namespace

Json review_trends(Database& database) {
  Json trends{{"days", daily_counts(database)}, {"calibration", calibration(database)}};
  add_totals(database, trends);
  return trends;
}

}  // namespace readback::review
