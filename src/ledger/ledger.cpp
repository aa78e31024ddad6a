#include "ledger/ledger.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/error.hpp"

namespace readback {
namespace {

constexpr const char* next_key_suffix = ".next";

template <typename... Arguments>
std::vector<Record> records_where(Database& database, const std::string& condition,
                                  const Arguments&... arguments) {
  using std::string;
  std::vector<Record> records;
  for (auto& [seq, hash, bytes, person, personal] :
       database.rows<std::int64_t, string, string, string, string>(
           "SELECT ledger.seq, hash, record, COALESCE(person_id, ''), COALESCE(content, 'null') FROM ledger "
           "LEFT JOIN ledger_personal ON ledger_personal.seq = ledger.seq WHERE " +
               condition,
           arguments...)) {
    Json record = parse_stored_json(bytes);
    records.push_back(
        {seq,
         text_member(record, "time"),
         text_member(record, "case"),
         std::move(hash),
         {text_member(record, "type"), std::move(record["data"]), parse_stored_json(personal), person}});
  }
  return records;
}

}  // namespace

Json LedgerReader::opening() const {
  const auto record = database_.value<std::string>("SELECT record FROM ledger WHERE seq = 1");
  return record ? member(Json::parse(*record, nullptr, false), "data") : Json();
}

std::optional<Mode> LedgerReader::mode() const { return from_name<Mode>(text_member(opening(), "mode")); }

std::optional<PublicKey> LedgerReader::public_key() const {
  return PublicKey::from_hex(
      database_.value<std::string>("SELECT public_key FROM ledger_checkpoint").value_or(""));
}

std::vector<Record> LedgerReader::records_of(const std::string& case_id) const {
  return records_where(database_, "case_id = ? ORDER BY ledger.seq", case_id);
}

std::vector<Record> LedgerReader::records_of_type(const std::string& type, std::int64_t after,
                                                  std::int64_t last) const {
  // Members are in order of their names, so the type is the last.
  return records_where(database_, "ledger.seq > ? AND ledger.seq <= ? AND record LIKE ? ORDER BY ledger.seq",
                       after, last, fmt::format(R"(%"type":"{}"}})", type));
}

std::vector<Record> LedgerReader::records_before(std::int64_t seq, int most) const {
  return records_where(database_, "ledger.seq < ? ORDER BY ledger.seq DESC LIMIT ?", seq, most);
}

Head LedgerReader::head() const {
  auto last = database_.structs<Head, std::int64_t, std::string>(
      "SELECT seq, hash FROM ledger ORDER BY seq DESC LIMIT 1");
  return last.empty() ? Head{} : std::move(last.front());
}

std::optional<std::string> LedgerReader::checkpoint() const {
  return database_.value<std::string>("SELECT line FROM ledger_checkpoint");
}

void LedgerReader::export_lines(const std::function<void(std::string_view)>& write) const {
  // One statement, so that both are of one moment. A record beyond the checkpoint is exported, and fails.
  const auto [last, signed_line] =
      database_
          .rows<std::int64_t, std::optional<std::string>>(
              "SELECT (SELECT COALESCE(MAX(seq), 0) FROM ledger), (SELECT line FROM ledger_checkpoint)")
          .front();
  for (std::int64_t done = 0; done < last;) {
    const auto page = database_.rows<std::int64_t, std::string, std::string, std::string>(
        "SELECT ledger.seq, hash, record, COALESCE(content, '') FROM ledger "
        "LEFT JOIN ledger_personal ON ledger_personal.seq = ledger.seq "
        "WHERE ledger.seq > ? AND ledger.seq <= ? ORDER BY ledger.seq LIMIT 512",
        done, last);
    for (const auto& [seq, hash, record, personal] : page) write(ChainLine{hash, record, personal}.text());
    done = page.empty() ? last : std::get<0>(page.back());
  }
  if (signed_line) write(*signed_line);
}

void Ledger::begin(Database& database, const std::string& key_path, Mode mode) {
  if (!std::filesystem::exists(key_path)) SigningKey::create(key_path);
  const SystemClock clock;
  SystemRandom random;
  Ledger ledger(database, key_path, clock, random);
  database.transaction([&] {
    ledger.append("", {.type = record_type::ledger_opened,
                       .data = {{"format", ledger_format},
                                {"mode", mode},
                                {"public_key", ledger.key_->public_key().hex()}}});
  });
}

SigningKey signing_key_of(Database& database, const std::string& key_path) {
  const auto wanted = LedgerReader(database).public_key();
  if (!wanted) return SigningKey::load(key_path);
  for (const std::string& path : {key_path, key_path + next_key_suffix}) {
    if (!std::filesystem::exists(path)) continue;
    if (SigningKey key = SigningKey::load(path); key.public_key().hex() == wanted->hex()) return key;
  }
  throw BadInput(
      fmt::format("{}: {}{}", key_path,
                  std::filesystem::exists(key_path) ? "not the key that signs this ledger" : "is missing",
                  database.is_postgres() ? "; every node needs the same one" : ""));
}

Ledger::Ledger(Database& database, const std::string& key_path, const Clock& clock, Random& random)
    : LedgerReader(database),
      key_path_(key_path),
      clock_(clock),
      random_(random),
      key_(std::make_shared<SigningKey>(signing_key_of(database, key_path))) {}

std::int64_t Ledger::append(const std::string& case_id, Entry entry) {
  const std::string time = format_time(clock_.now());
  std::string personal;
  if (!entry.personal.is_null()) {
    entry.personal["salt"] = random_.id();
    personal = to_line(entry.personal);
  }
  Head last = head();
  Json record = Json::object();
  record["time"] = time;
  record["type"] = std::move(entry.type);
  record["case"] = case_id;
  record["data"] = std::move(entry.data);
  const std::string bytes = link_record(std::move(record), personal, last);
  database_.run("INSERT INTO ledger (seq, case_id, hash, record) VALUES (?, ?, ?, ?)", last.seq, case_id,
                last.hash, bytes);
  if (!personal.empty()) {
    database_.run("INSERT INTO ledger_personal (seq, person_id, content) VALUES (?, ?, ?)", last.seq,
                  entry.person, personal);
  }
  database_.before_commit("checkpoint", [&database = database_, key = key_, path = key_path_, last, time] {
    const auto sign = [&](const SigningKey& signer) {
      return database.run(
                 "INSERT INTO ledger_checkpoint (only_row, line, public_key) VALUES (1, ?, ?) "
                 "ON CONFLICT (only_row) DO UPDATE SET line = excluded.line "
                 "WHERE ledger_checkpoint.public_key = excluded.public_key",
                 Checkpoint::sign(last, time, signer).text(), signer.public_key().hex()) > 0;
    };
    if (sign(*key)) return;
    // It was rotated since we read it.
    *key = signing_key_of(database, path);
    sign(*key);
  });
  return last.seq;
}

std::size_t Ledger::erase(const std::string& person) {
  std::vector<std::int64_t> erased;
  database_.transaction([&] {
    erased = database_.column<std::int64_t>(
        "SELECT seq FROM ledger_personal WHERE person_id = ? AND person_id <> '' ORDER BY seq", person);
    record_erasure(erased);
  });
  return erased.size();
}

std::size_t Ledger::erase_older_than(Instant time) {
  std::vector<std::int64_t> erased;
  // Records are in order of time, so most looks end at the first.
  for (const std::int64_t seq :
       database_.column<std::int64_t>("SELECT seq FROM ledger_personal ORDER BY seq LIMIT 1000")) {
    if (parse_time(record(seq).time) >= time) break;
    erased.push_back(seq);
  }
  record_erasure(erased);
  return erased.size();
}

void Ledger::record_erasure(const std::vector<std::int64_t>& records) {
  for (const std::int64_t seq : records) database_.run("DELETE FROM ledger_personal WHERE seq = ?", seq);
  if (!records.empty()) append("", {.type = record_type::ledger_erased, .data = {{"records", records}}});
}

void Ledger::follow_key() {
  if (public_key().value().hex() != key_->public_key().hex()) *key_ = signing_key_of(database_, key_path_);
}

void Ledger::rotate_key() {
  const std::string next_path = key_path_ + next_key_suffix;
  database_.transaction([&] {
    const SigningKey old_key = signing_key_of(database_, key_path_);
    const auto next = [&] {
      return std::filesystem::exists(next_path) ? SigningKey::load(next_path) : SigningKey::create(next_path);
    };
    // An earlier rotation got no further than its commit, or was made on another node.
    if (next().public_key().hex() == old_key.public_key().hex())
      std::filesystem::rename(next_path, key_path_);
    *key_ = next();
    const std::string public_key = key_->public_key().hex();
    append("", {.type = record_type::key_changed,
                .data = {{"public_key", public_key},
                         {"signature", old_key.sign(key_change_message(head(), public_key))}}});
    database_.run("UPDATE ledger_checkpoint SET public_key = ?", public_key);
  });
  std::filesystem::rename(next_path, key_path_);
}

}  // namespace readback
