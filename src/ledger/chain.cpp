#include "ledger/chain.hpp"

#include <fmt/core.h>

#include "base/crypto.hpp"

namespace readback {
namespace {

constexpr std::string_view before_hash = R"({"hash":")";
constexpr std::string_view before_record = R"(","record":)";
// No record holds these bytes: inside a JSON string the quotes would be escaped, and no member has the name.
constexpr std::string_view before_personal = R"(,"personal":)";
constexpr std::size_t hash_length = 64;

std::string signed_message(const Head& head, std::string_view time) {
  return fmt::format("readback checkpoint {} {} {}", head.seq, head.hash, time);
}

}  // namespace

std::string ChainLine::text() const {
  return fmt::format("{}{}{}{}{}{}}}", before_hash, hash, before_record, record,
                     personal.empty() ? "" : before_personal, personal);
}

std::optional<ChainLine> ChainLine::split(std::string_view line) {
  constexpr std::size_t record_start = before_hash.size() + hash_length + before_record.size();
  if (line.size() <= record_start || !line.starts_with(before_hash) || !line.ends_with('}') ||
      !line.substr(0, record_start).ends_with(before_record)) {
    return std::nullopt;
  }
  const std::string_view rest = line.substr(record_start, line.size() - record_start - 1);
  const auto* mark = static_cast<const char*>(
      memmem(rest.data(), rest.size(), before_personal.data(), before_personal.size()));
  const std::size_t record_size =
      mark != nullptr ? static_cast<std::size_t>(mark - rest.data()) : rest.size();
  ChainLine parts{.hash = line.substr(before_hash.size(), hash_length),
                  .record = rest.substr(0, record_size)};
  if (mark != nullptr) parts.personal = rest.substr(record_size + before_personal.size());
  if (mark != nullptr && parts.personal.empty()) return std::nullopt;
  return parts;
}

std::string link_record(Json record, std::string_view personal, Head& head) {
  record["seq"] = ++head.seq;
  record["prev"] = head.hash;
  if (!personal.empty()) record["personal_hash"] = sha256_hex(personal);
  std::string bytes = to_line(record);
  head.hash = sha256_hex(bytes);
  return bytes;
}

Checkpoint Checkpoint::sign(Head head, std::string time, const SigningKey& key) {
  std::string signature = key.sign(signed_message(head, time));
  return {std::move(head), std::move(time), std::move(signature)};
}

bool Checkpoint::signed_by(const PublicKey& key) const {
  return key.verifies(signed_message(head, time), signature);
}

std::string Checkpoint::text() const {
  return to_line(
      {{"checkpoint", {{"seq", head.seq}, {"hash", head.hash}, {"time", time}, {"signature", signature}}}});
}

std::optional<Checkpoint> Checkpoint::read(const Json& line) {
  const Json& body = member(line, "checkpoint");
  if (!member(body, "seq").is_number_integer()) return std::nullopt;
  return Checkpoint{{body["seq"].get<std::int64_t>(), text_member(body, "hash")},
                    text_member(body, "time"),
                    text_member(body, "signature")};
}

std::string key_change_message(const Head& head, std::string_view new_key) {
  return fmt::format("readback key {} {} {}", head.seq, head.hash, new_key);
}

}  // namespace readback
