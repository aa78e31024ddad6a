#include "switchboard/recordings.hpp"

#include "base/files.hpp"
#include "base/limits.hpp"

namespace readback {
namespace {

void record_for_each_case(Casework& casework, const std::string& intent, const char* type, Json data) {
  data["intent"] = intent;
  for (const Cover& cover : casework.intents.get(intent).covers)
    casework.record(cover.case_id, {.type = type, .data = data});
}

}  // namespace

bool Recordings::expect(const Intent& intent, const std::string& sid) {
  return database_.run(
             "INSERT INTO recordings (intent_id, sid, person_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
             intent.id, sid, intent.person) > 0;
}

bool Recordings::is_known(const std::string& intent) const {
  return database_.value<int>("SELECT 1 FROM recordings WHERE intent_id = ?", intent).has_value();
}

void Recordings::write(const std::string& sid, std::string_view audio) const {
  std::filesystem::create_directories(directory_);
  write_private_file(path_of(sid), audio);
}

void Recordings::keep(Casework& casework, const std::string& intent, Json facts, Instant now) {
  database_.run("UPDATE recordings SET kept_since = ? WHERE intent_id = ?", now, intent);
  record_for_each_case(casework, intent, recording_record, std::move(facts));
}

std::optional<std::string> Recordings::read(const std::string& intent) const {
  const auto sid = database_.value<std::string>(
      "SELECT sid FROM recordings WHERE intent_id = ? AND kept_since IS NOT NULL", intent);
  if (!sid || !std::filesystem::exists(path_of(*sid))) return std::nullopt;
  return read_file(path_of(*sid), limits::http_body_bytes);
}

void Recordings::delete_older_than(Casework& casework, Instant time) {
  delete_each(casework,
              database_.column<std::string>("SELECT intent_id FROM recordings WHERE kept_since <= ?", time));
}

std::size_t Recordings::delete_those_of(Casework& casework, const std::string& person) {
  const auto intents = database_.column<std::string>(
      "SELECT intent_id FROM recordings WHERE person_id = ? AND kept_since IS NOT NULL", person);
  delete_each(casework, intents);
  return intents.size();
}

void Recordings::delete_each(Casework& casework, const std::vector<std::string>& intents) {
  for (const std::string& intent : intents) {
    std::filesystem::remove(
        path_of(*database_.value<std::string>("SELECT sid FROM recordings WHERE intent_id = ?", intent)));
    database_.run("UPDATE recordings SET kept_since = NULL WHERE intent_id = ?", intent);
    record_for_each_case(casework, intent, recording_deleted_record, Json::object());
  }
}

}  // namespace readback
