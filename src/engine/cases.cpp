#include "engine/cases.hpp"

#include <algorithm>

namespace readback {
namespace {

constexpr int urgent_priority = 0;
constexpr int usual_priority = 1;

}  // namespace

void Cases::save(const Case& work, bool urgent) {
  database_.run(
      "INSERT INTO cases (id, job, priority, created_at, waits_for, due_at, person, dials, state) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET waits_for = excluded.waits_for, "
      "due_at = excluded.due_at, person = excluded.person, dials = excluded.dials, state = excluded.state",
      work.id, work.job, urgent ? urgent_priority : usual_priority, work.created_at, name_of(work.next.wait),
      work.next.due, work.next.person, work.dials, to_line(work.state));
}

std::optional<Case> Cases::find(const std::string& id) const {
  auto found = database_.rows<std::string, Instant, std::string, std::optional<Instant>,
                              std::optional<std::string>, int, std::string>(
      "SELECT job, created_at, waits_for, due_at, person, dials, state FROM cases WHERE id = ?", id);
  if (found.empty()) return std::nullopt;
  auto& [job, created_at, waits_for, due, person, dials, state] = found.front();
  return Case{id,         std::move(job),
              created_at, {from_name<Next::Wait>(waits_for).value(), due, std::move(person)},
              dials,      Json::parse(state)};
}

std::vector<std::string> Cases::due(Next::Wait wait, Instant now) const {
  return database_.column<std::string>(
      "SELECT id FROM cases WHERE waits_for = ? AND priority IN (0, 1) AND due_at <= ? ORDER BY priority, "
      "due_at",
      name_of(wait), now);
}

Instant Cases::next_due(Instant now) const {
  Instant first = never;
  for (const Next::Wait wait : {Next::Wait::turn, Next::Wait::timer}) {
    for (const int priority : {urgent_priority, usual_priority}) {
      const auto due = database_.value<Instant>(
          "SELECT MIN(due_at) FROM cases WHERE waits_for = ? AND priority = ? AND due_at > ?", name_of(wait),
          priority, now);
      first = std::min(first, due.value_or(never));
    }
  }
  return first;
}

std::vector<std::string> Cases::newest(const std::string& job, int most) const {
  return database_.column<std::string>(
      "SELECT id FROM cases WHERE job = ? ORDER BY created_at DESC, id DESC LIMIT ?", job, most);
}

std::vector<std::string> Cases::starting_with(const std::string& prefix) const {
  return database_.column<std::string>("SELECT id FROM cases WHERE id >= ? AND id < ? LIMIT 2", prefix,
                                       prefix + "~");
}

}  // namespace readback
