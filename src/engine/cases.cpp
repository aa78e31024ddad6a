#include "engine/cases.hpp"

#include <algorithm>

namespace readback {

READBACK_JSON_MEMBERS(CarrierFailure, carrier, person, reason, carrier_wide)

void Cases::save(const Case& work, bool urgent) {
  database_.run(
      "INSERT INTO cases (id, job, priority, created_at, waits_for, due_at, lane, person, status, dials, "
      "carrier_failures, state, held) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT COUNT(*) FROM restore_hold WHERE ? = 0)) "
      "ON CONFLICT (id) DO UPDATE SET waits_for = excluded.waits_for, due_at = excluded.due_at, "
      "lane = excluded.lane, person = excluded.person, status = excluded.status, dials = excluded.dials, "
      "carrier_failures = excluded.carrier_failures, state = excluded.state",
      work.id, work.job, urgent ? 0 : 1, work.created_at, work.next.wait, work.next.due, work.next.lane,
      work.next.person, work.status, work.dials, to_line(work.carrier_failures), to_line(work.state), urgent);
}

std::optional<Case> Cases::find(const std::string& id) const {
  using std::optional;
  using std::string;
  auto found = database_.rows<string, Instant, Next::Wait, optional<Instant>, optional<string>,
                              optional<string>, string, int, string, string>(
      "SELECT job, created_at, waits_for, due_at, lane, person, status, dials, carrier_failures, state "
      "FROM cases WHERE id = ?",
      id);
  if (found.empty()) return std::nullopt;
  Case work{.id = id};

  string failures;
  string state;
  std::tie(work.job, work.created_at, work.next.wait, work.next.due, work.next.lane, work.next.person,
           work.status, work.dials, failures, state) = std::move(found.front());

  parse_stored_json(failures).get_to(work.carrier_failures);
  work.state = parse_stored_json(state);
  return work;
}

std::vector<Cases::Waiting> Cases::lane_heads() const {
  // One look into the index for each lane, however many cases wait.
  std::vector<Waiting> heads;
  for (std::string lane;; lane = heads.back().lane) {
    auto next = database_.structs<Waiting, std::string, std::string, Instant, int>(
        "SELECT id, lane, due_at, priority FROM cases WHERE lane > ? AND held = 0 "
        "ORDER BY lane, due_at, serial LIMIT 1",
        lane);
    if (next.empty()) break;
    heads.push_back(std::move(next.front()));
  }
  std::ranges::stable_sort(heads, {}, [](const Waiting& head) { return std::pair(head.priority, head.due); });
  return heads;
}

std::vector<std::string> Cases::due_in(const std::string& lane, Instant now, int most) const {
  return database_.column<std::string>(
      "SELECT id FROM cases WHERE lane = ? AND due_at <= ? AND held = 0 ORDER BY due_at, serial LIMIT ?",
      lane, now, most);
}

std::vector<std::string> Cases::timers_due(Instant now, bool watches_too) const {
  // Two statements, since each has its index: watches that nobody keeps stay overdue.
  return database_.column<std::string>(
      std::string("SELECT id FROM cases WHERE lane IS NULL AND due_at <= ? AND held = 0") +
          (watches_too ? "" : " AND waits_for = 'timer'") + " ORDER BY due_at, serial LIMIT 500",
      now);
}

Instant Cases::next_timer(Instant now) const {
  return database_
      .value<Instant>("SELECT MIN(due_at) FROM cases WHERE lane IS NULL AND due_at > ? AND held = 0", now)
      .value_or(never);
}

std::vector<Cases::Listed> Cases::newest(const std::string& job, const std::vector<std::string>& statuses,
                                         std::int64_t before_serial, int most) const {
  std::vector<Listed> listed;
  for (const std::string& status : statuses) {
    std::ranges::move(database_.structs<Listed, std::string, std::int64_t>(
                          "SELECT id, serial FROM cases WHERE job = ? AND status = ? AND serial < ? "
                          "ORDER BY serial DESC LIMIT ?",
                          job, status, before_serial, most),
                      std::back_inserter(listed));
  }
  std::ranges::sort(listed, std::greater(), &Listed::serial);
  listed.resize(std::min<std::size_t>(listed.size(), most));
  return listed;
}

std::map<std::string, std::int64_t> Cases::count_by_status(const std::string& job) const {
  const auto counts = database_.structs<std::pair<std::string, std::int64_t>, std::string, std::int64_t>(
      "SELECT status, COUNT(*) FROM cases WHERE job = ? GROUP BY status", job);
  return {counts.begin(), counts.end()};
}

std::int64_t Cases::count_since(const std::string& job, Instant since) const {
  return *database_.value<std::int64_t>("SELECT COUNT(*) FROM cases WHERE job = ? AND created_at >= ?", job,
                                        since);
}

std::vector<std::string> Cases::starting_with(const std::string& job, const std::string& prefix) const {
  return database_.column<std::string>(
      "SELECT id FROM cases WHERE id >= ? AND id < ? AND job || '' = ? LIMIT 2", prefix, prefix + "~", job);
}

std::string Cases::job_of(const std::string& id) const {
  return database_.value<std::string>("SELECT job FROM cases WHERE id = ?", id).value_or("");
}

std::int64_t Cases::hold_all() {
  database_.run("INSERT INTO restore_hold (only_row) VALUES (1) ON CONFLICT DO NOTHING");
  return database_.run("UPDATE cases SET held = 1 WHERE waits_for <> 'nothing'");
}

std::optional<std::int64_t> Cases::release_all() {
  if (database_.run("DELETE FROM restore_hold") == 0) return std::nullopt;
  return database_.run("UPDATE cases SET held = 0 WHERE held = 1");
}

bool Cases::is_held(const std::string& id) const {
  return database_.value<bool>("SELECT held FROM cases WHERE id = ?", id).value_or(false);
}

bool Cases::are_held() const { return database_.value<int>("SELECT only_row FROM restore_hold").has_value(); }

}  // namespace readback
