#include "line/store.hpp"

#include "inbox/inbox.hpp"

namespace readback::line {

template <typename... Arguments>
std::vector<Session> LineStore::sessions(const std::string& condition, const Arguments&... arguments) const {
  return database_.structs<Session, std::string, std::string, std::string, std::string, bool, Instant,
                           std::optional<EndReason>>(
      "SELECT trace, tenant, call_sid, caller, is_synthetic, started_at, end_reason FROM line_sessions "
      "WHERE " +
          condition,
      arguments...);
}

void LineStore::open(const Session& session) {
  database_.run(
      "INSERT INTO line_sessions (trace, tenant, call_sid, caller, is_synthetic, started_at) "
      "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (trace) DO NOTHING",
      session.trace, session.tenant, session.call_sid, session.caller, session.is_synthetic,
      session.started_at);
}

bool LineStore::end(const std::string& trace, EndReason reason) {
  return database_.run("UPDATE line_sessions SET end_reason = ? WHERE trace = ? AND end_reason IS NULL",
                       reason, trace) > 0;
}

void LineStore::add_record(const Session& session, Duration duration, const Json& details) {
  database_.run(
      "INSERT INTO line_records (trace, tenant, duration_ms, details, archive, words_since) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      session.trace, session.tenant, duration.count(), to_line(details), Archived::pending,
      session.started_at);
  database_.run(
      "INSERT INTO line_counts (tenant, calls) VALUES (?, 1) "
      "ON CONFLICT (tenant) DO UPDATE SET calls = line_counts.calls + 1",
      session.tenant);
}

void LineStore::set_archived(std::int64_t record, Archived state) {
  database_.run("UPDATE line_records SET archive = ? WHERE id = ?", state, record);
}

void LineStore::remove(const Session& session) {
  const std::int64_t records = database_.run("DELETE FROM line_records WHERE trace = ?", session.trace);
  database_.run("UPDATE line_counts SET calls = calls - ? WHERE tenant = ?", records, session.tenant);
  database_.run("DELETE FROM line_sessions WHERE trace = ?", session.trace);
  Inbox(database_).remove_all(session.trace);
}

bool LineStore::erase_words(const std::string& trace) {
  const auto records = database_.rows<std::int64_t, std::string>(
      "SELECT id, details FROM line_records WHERE trace = ? AND words_since IS NOT NULL", trace);
  for (const auto& [id, text] : records) {
    Json details = parse_stored_json(text);
    details["transcript"] = Json::array();
    database_.run("UPDATE line_records SET details = ?, words_since = NULL, archive = ? WHERE id = ?",
                  to_line(details), Archived::pending, id);
  }
  return !records.empty();
}

std::int64_t LineStore::erase_words_before(Instant time) {
  const auto traces =
      database_.column<std::string>("SELECT trace FROM line_records WHERE words_since < ? LIMIT 100", time);
  for (const std::string& trace : traces) erase_words(trace);
  return std::ssize(traces);
}

std::vector<Session> LineStore::sessions_of(const std::string& tenant, const std::string& call_sid) const {
  return sessions("tenant = ? AND call_sid = ? ORDER BY started_at", tenant, call_sid);
}

std::optional<Session> LineStore::session(const std::string& trace) const {
  return first_of(sessions("trace = ?", trace));
}

std::vector<Session> LineStore::open_since_before(Instant time) const {
  return sessions("end_reason IS NULL AND started_at < ?", time);
}

std::vector<std::int64_t> LineStore::records(const std::string& tenant, const std::string& call_sid,
                                             std::int64_t before, int most) const {
  if (call_sid.empty())
    return database_.column<std::int64_t>(
        "SELECT id FROM line_records WHERE tenant = ? AND id < ? ORDER BY id DESC LIMIT ?", tenant, before,
        most);
  return database_.column<std::int64_t>(
      "SELECT id FROM line_records "
      "WHERE trace IN (SELECT trace FROM line_sessions WHERE tenant = ? AND call_sid = ?) AND id < ? "
      "ORDER BY id DESC LIMIT ?",
      tenant, call_sid, before, most);
}

std::vector<std::int64_t> LineStore::records_in(Archived state) const {
  return database_.column<std::int64_t>(
      "SELECT id FROM line_records WHERE archive <> 'done' AND archive = ? ORDER BY id", state);
}

std::int64_t LineStore::count(const std::string& tenant) const {
  return database_.value<std::int64_t>("SELECT calls FROM line_counts WHERE tenant = ?", tenant).value_or(0);
}

Json LineStore::report(const Session& session) {
  return {{"trace", session.trace},
          {"tenant", session.tenant},
          {"call_sid", session.call_sid},
          {"caller", session.caller.empty() ? Json() : Json(session.caller)},
          {"synthetic", session.is_synthetic},
          {"started_at", format_time(session.started_at)},
          {"end_reason", session.end_reason}};
}

Json LineStore::report(std::int64_t record) const {
  const auto row = first_of(database_.rows<std::string, std::int64_t, std::string, Archived>(
      "SELECT trace, duration_ms, details, archive FROM line_records WHERE id = ?", record));
  if (!row) return nullptr;
  const auto& [trace, duration_ms, details, archive] = *row;
  Json whole = report(session(trace).value());
  whole.update(parse_stored_json(details));
  whole.update({{"id", record},
                {"duration_ms", duration_ms},
                {"archive", archive},
                {"card", Inbox(database_).find(trace, call_card)}});
  return whole;
}

void describe_line_item(Database& database, const std::string& case_id, Json& item) {
  const auto session = LineStore(database).session(case_id);
  item["line"] = session
                     ? Json{{"tenant", session->tenant}, {"call_sid", session->call_sid}, {"trace", case_id}}
                     : Json();
  if (session) item["incident"] = nullptr;
}

}  // namespace readback::line
