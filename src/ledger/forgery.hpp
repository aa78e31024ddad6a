#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "ledger/verifier.hpp"

// What somebody with the signing key could do to a copy of the ledger. It exists to show what verification
// catches even so.
namespace readback {

// Changes a record and its personal part (null when it has none). Setting the record to null removes it.
using RecordEdit = std::function<void(Json& record, Json& personal)>;

// Takes an export's lines in order, edits them, and makes every hash and the signature fit again.
class Forger {
 public:
  Forger(SigningKey key, RecordEdit edit) : key_(std::move(key)), edit_(std::move(edit)) {}

  // Nothing for a line that is removed.
  std::optional<std::string> rewrite(std::string_view text);

 private:
  SigningKey key_;
  RecordEdit edit_;
  Head head_;
};

struct Forgery {
  std::int64_t record = 0;
  Json before;
  Json after;
  Verification verification;
};

// Rewrites a verdict to blame somebody else, for choice one who was rung and did not take it, and verifies
// the result. The database is not touched. Nothing when there is no verdict.
std::optional<Forgery> try_forgery(Database& database, const SigningKey& key);

Json forgery_report(const Forgery& forgery);

}  // namespace readback
