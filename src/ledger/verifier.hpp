#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ledger/checked_record.hpp"
#include "store/database.hpp"

namespace readback {

struct VerifyOptions {
  std::optional<PublicKey> key;    // Any that it has had. Without it, those that it names itself.
  std::optional<Checkpoint> head;  // Published earlier; the ledger must still hold it.
  const Judge* rejudge = nullptr;
};

struct RecordNote {
  std::int64_t seq = 0;
  std::string text;
};

struct Verification {
  std::optional<RecordNote> fault;  // The first. The counts below stop there.
  std::string mode;
  bool only_opened = false;  // The fault is that there is nothing to check yet.
  std::int64_t records = 0;
  std::int64_t verdicts = 0;
  std::int64_t attempts = 0;
  std::int64_t quotes = 0;
  std::int64_t erased = 0;
  std::int64_t keys = 0;
  std::vector<std::int64_t> restores;  // The records at which a new epoch starts.
  std::vector<RecordNote> rejudged;
};

// Takes a ledger's lines in order. Checks the chain and its signatures, and derives every result and
// verdict again from what they rest on.
class Verifier {
 public:
  explicit Verifier(VerifyOptions options) : options_(std::move(options)) {}

  // False once there is a fault; later lines are then passed over.
  bool add(CheckedRecord record);
  bool add(std::string_view line) { return add(check_record(line, options_.rejudge)); }

  Verification finish();

 private:
  struct Case {
    Tally tally;
    std::vector<recorded::Intent> open_intents;
    // The record that made an owner or resolved it, until a verdict says so.
    std::int64_t awaiting_verdict = 0;
  };

  // Each returns what is wrong, or nothing.
  std::string check_link(const CheckedRecord& record) const;
  std::string take(CheckedRecord& record);
  std::string take_opening(const recorded::Opening& opening);
  std::string take_key(const std::string& hex);
  std::string take_key_change(const recorded::KeyChange& change, const CheckedRecord& record);
  std::string take_call(std::uint64_t case_id, recorded::Call& call, bool erased);
  std::string take_verdict(std::uint64_t case_id, const Verdict& verdict);
  std::optional<RecordNote> check_checkpoint(const Checkpoint& checkpoint);
  std::optional<RecordNote> check_ending() const;

  void forget_if_over(std::uint64_t case_id);

  VerifyOptions options_;
  Verification result_;
  Head head_;
  std::int64_t signed_through_ = 0;
  std::optional<PublicKey> signer_;
  bool had_given_key_ = false;
  bool signed_published_head_ = false;
  std::vector<bool> missing_personal_;  // By record.

  // Under short digests, as their intents are: a million records may leave a few hundred thousand open.
  std::unordered_map<std::uint64_t, Case> cases_;
};

// Verifies an exported ledger on several cores, in memory that grows with its open cases only.
Verification verify_file(const std::string& path, const VerifyOptions& options);

Verification verify_stored(Database& database, const VerifyOptions& options);

Json verification_report(const Verification& verification);

}  // namespace readback
