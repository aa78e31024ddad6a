#include "ledger/verifier.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "base/error.hpp"
#include "base/in_order.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"
#include "base/variants.hpp"
#include "ledger/ledger.hpp"

namespace readback {
namespace {

// Short enough to need no memory of its own.
std::string short_id(const std::string& id) {
  return fmt::format("{:x}", std::hash<std::string>()(id) >> 4U);
}

std::string in_words(const std::optional<Verdict>& verdict) {
  if (!verdict) return "no verdict, since no phone rang";
  std::string words(name_of(verdict->standing));
  if (verdict->owner) words += fmt::format(" by {}", one_line(*verdict->owner, 64));
  if (verdict->eta_minutes) words += fmt::format(", ETA {} minutes", *verdict->eta_minutes);
  if (verdict->by_hand) words += ", by hand";
  return words;
}

}  // namespace

bool Verifier::add(CheckedRecord record) {
  if (result_.fault) return false;
  if (const auto* checkpoint = std::get_if<Checkpoint>(&record.content)) {
    result_.fault = check_checkpoint(*checkpoint);
    return !result_.fault;
  }
  std::string fault = check_link(record);
  if (fault.empty()) {
    head_ = {record.seq, std::move(record.hash)};
    fault = take(record);
  }
  if (fault.empty()) {
    ++result_.records;
  } else {
    result_.fault = {result_.records + 1, std::move(fault)};
  }
  return !result_.fault;
}

std::string Verifier::check_link(const CheckedRecord& record) const {
  if (!record.fault.empty()) return record.fault;
  if (record.seq != head_.seq + 1) {
    return fmt::format("it was removed or moved: record {} stands in its place", record.seq);
  }
  if (record.prev != head_.hash)
    return "it does not follow from the record before it: one of them was replaced";
  if ((record.seq == 1) != std::holds_alternative<recorded::Opening>(record.content)) {
    return "a ledger is opened by its first record and no other";
  }
  if (options_.head && options_.head->head.seq == record.seq && options_.head->head.hash != record.hash) {
    return "it is not the record that the published checkpoint signed: "
           "the ledger was rewritten at or before it";
  }
  return "";
}

std::string Verifier::take(CheckedRecord& record) {
  missing_personal_.resize(record.seq + 1);
  missing_personal_.back() = record.personal_is_missing;
  const std::uint64_t case_id = std::hash<std::string>()(record.case_id);
  std::string fault;
  match(
      record.content, [](const recorded::Other&) {}, [](const Checkpoint&) {},
      [&](const recorded::Opening& opening) { fault = take_opening(opening); },
      [&](const recorded::Erasure& erasure) {
        for (const std::int64_t seq : erasure.records) {
          if (seq < 1 || seq >= record.seq || !missing_personal_[seq]) continue;
          missing_personal_[seq] = false;
          ++result_.erased;
        }
      },
      [&](const recorded::KeyChange& change) { fault = take_key_change(change, record); },
      [&](const recorded::Restore&) { result_.restores.push_back(record.seq); },
      [&](const recorded::Rules& rules) { cases_[case_id].tally.decline_is_final = rules.decline_is_final; },
      [&](const recorded::Resolution&) {
        Case& resolved = cases_[case_id];
        resolved.tally.resolved = true;
        resolved.awaiting_verdict = record.seq;
      },
      [&](const recorded::Reopening&) { cases_[case_id].tally.reopen(); },
      [&](const recorded::Contradiction& look) { cases_[case_id].tally.contradict(short_id(look.intent)); },
      [&](const recorded::ByHand& confirmation) {
        Case& confirmed = cases_[case_id];
        confirmed.tally.confirm_by_hand(confirmation.person);
        confirmed.awaiting_verdict = record.seq;
      },
      [&](recorded::Intent& intent) {
        Case& calling = cases_[case_id];
        intent.id = short_id(intent.id);
        calling.tally.add_intent(intent.id, intent.person);
        calling.open_intents.push_back(std::move(intent));
      },
      [&](recorded::Call& call) { fault = take_call(case_id, call, record.personal_is_missing); },
      [&](const Verdict& verdict) { fault = take_verdict(case_id, verdict); });
  return fault;
}

std::string Verifier::take_opening(const recorded::Opening& opening) {
  if (opening.format > ledger_format) {
    throw BadInput(fmt::format("this ledger has format {}, and needs a newer Readback", opening.format));
  }
  result_.mode = one_line(opening.mode, 16);
  return take_key(opening.public_key);
}

std::string Verifier::take_key(const std::string& hex) {
  signer_ = PublicKey::from_hex(hex);
  if (!signer_) return "it names no valid key";
  ++result_.keys;
  had_given_key_ = had_given_key_ || (options_.key && options_.key->hex() == hex);
  signed_published_head_ = signed_published_head_ || (options_.head && options_.head->signed_by(*signer_));
  return "";
}

std::string Verifier::take_key_change(const recorded::KeyChange& change, const CheckedRecord& record) {
  if (!signer_->verifies(key_change_message({record.seq - 1, record.prev}, change.public_key),
                         change.signature))
    return "the old key did not sign this change of key";
  return take_key(change.public_key);
}

std::string Verifier::take_call(std::uint64_t case_id, recorded::Call& call, bool erased) {
  Attempt& attempt = call.attempt;
  attempt.intent = short_id(attempt.intent);
  Case& called = cases_[case_id];
  const auto intent = std::ranges::find(called.open_intents, attempt.intent, &recorded::Intent::id);
  if (intent == called.open_intents.end() || intent->person != attempt.person) {
    return "no earlier record holds an open intent to place this call";
  }
  if (attempt.terms != intent->terms) return "its terms are not those of its intent";
  const Result derived = weigh(attempt).result;
  if (derived != call.result) {
    return fmt::format("it says {}, but its claim and reading give {}", name_of(call.result),
                       name_of(derived));
  }
  if (derived != Result::unknown) called.open_intents.erase(intent);
  called.open_intents.shrink_to_fit();

  const auto before = called.tally.verdict();
  called.tally.add_result(attempt, derived);
  if (derived == Result::acknowledged && called.tally.verdict() != before)
    called.awaiting_verdict = head_.seq;
  ++result_.attempts;
  if (!erased) result_.quotes += std::ssize(attempt.reading.evidence);
  if (!call.rejudged.empty()) result_.rejudged.push_back({head_.seq, std::move(call.rejudged)});
  forget_if_over(case_id);
  return "";
}

std::string Verifier::take_verdict(std::uint64_t case_id, const Verdict& verdict) {
  Case& decided = cases_[case_id];
  if (const auto derived = decided.tally.verdict(); derived != verdict) {
    return fmt::format("it says {}, but its calls give {}", in_words(verdict), in_words(derived));
  }
  decided.awaiting_verdict = 0;
  ++result_.verdicts;
  forget_if_over(case_id);
  return "";
}

void Verifier::forget_if_over(std::uint64_t case_id) {
  const auto found = cases_.find(case_id);
  const Case& known = found->second;
  if (known.tally.resolved && known.awaiting_verdict == 0 && known.open_intents.empty()) cases_.erase(found);
}

std::optional<RecordNote> Verifier::check_checkpoint(const Checkpoint& checkpoint) {
  if (checkpoint.head.seq > head_.seq) {
    return RecordNote{head_.seq + 1,
                      fmt::format("it was removed: the checkpoint signs {} records", checkpoint.head.seq)};
  }
  if (head_.seq == 0 || checkpoint.head.seq != head_.seq || checkpoint.head.hash != head_.hash) {
    return RecordNote{head_.seq, "it is not the record that the checkpoint after it signs"};
  }
  if (!checkpoint.signed_by(*signer_)) return RecordNote{head_.seq, "its checkpoint's signature is wrong"};
  signed_through_ = head_.seq;
  return std::nullopt;
}

std::optional<RecordNote> Verifier::check_ending() const {
  if (head_.seq == 0) return RecordNote{1, "it is missing: the ledger is empty, so nothing was checked"};
  if (options_.key && !had_given_key_) return RecordNote{1, "it names another key than the one given"};
  if (options_.head && !signed_published_head_)
    return RecordNote{1, "its key did not sign the published checkpoint"};
  if (options_.head && options_.head->head.seq > head_.seq) {
    return RecordNote{head_.seq + 1, fmt::format("it was cut off: the published checkpoint signs {} records",
                                                 options_.head->head.seq)};
  }
  if (signed_through_ != head_.seq) {
    return RecordNote{head_.seq, "no signed checkpoint follows it: the end of the ledger was cut off"};
  }
  if (head_.seq == 1)
    return RecordNote{2, "it is missing: the ledger holds only its opening, so nothing was checked"};
  if (const auto missing = std::ranges::find(missing_personal_, true); missing != missing_personal_.end()) {
    return RecordNote{missing - missing_personal_.begin(),
                      "its names, quotes or transcript are gone, and no erasure is recorded"};
  }
  std::optional<RecordNote> first;
  for (const auto& [id, open] : cases_) {
    if (open.awaiting_verdict != 0 && (!first || open.awaiting_verdict < first->seq)) {
      first = {open.awaiting_verdict, "the verdict that must follow it was removed"};
    }
  }
  return first;
}

Verification Verifier::finish() {
  if (!result_.fault) {
    result_.fault = check_ending();
    result_.only_opened = head_.seq == 1 && signed_through_ == 1 && result_.fault->seq == 2;
  }
  return result_;
}

Verification verify_file(const std::string& path, const VerifyOptions& options) {
  const auto check_batch = [&options](const LineBatch& batch) {
    std::vector<CheckedRecord> checked;
    checked.reserve(batch.lines.size());
    for (const Line& line : batch.lines) checked.push_back(check_record(line.text, options.rejudge));
    return checked;
  };
  Verifier verifier(options);
  LineReader reader(path);
  std::atomic<bool> has_fault = false;
  const auto next = [&] {
    LineBatch batch = has_fault ? LineBatch() : reader.next();
    return batch.lines.empty() ? std::nullopt : std::optional(std::move(batch));
  };
  const auto deliver = [&](std::vector<CheckedRecord>& records) {
    for (CheckedRecord& record : records) {
      if (!verifier.add(std::move(record))) has_fault = true;
    }
  };
  work_in_order(threads_for_a_file(), next, [&] { return check_batch; }, deliver);
  return verifier.finish();
}

Verification verify_stored(Database& database, const VerifyOptions& options) {
  Verifier verifier(options);
  LedgerReader(database).export_lines([&](std::string_view line) { verifier.add(line); });
  return verifier.finish();
}

Json verification_report(const Verification& verification) {
  Json rejudged = Json::array();
  for (const RecordNote& note : verification.rejudged)
    rejudged.push_back({{"record", note.seq}, {"difference", note.text}});
  const auto& fault = verification.fault;
  return {{"verified", !fault},
          {"record", fault ? Json(fault->seq) : Json()},
          {"fault", fault ? Json(fault->text) : Json()},
          {"mode", from_name<Mode>(verification.mode)},
          {"records", verification.records},
          {"verdicts", verification.verdicts},
          {"attempts", verification.attempts},
          {"quotes", verification.quotes},
          {"erased", verification.erased},
          {"keys", verification.keys},
          {"restores", verification.restores},
          {"rejudged", std::move(rejudged)}};
}

}  // namespace readback
