#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ledger/attempt.hpp"
#include "people/contacts.hpp"
#include "store/database.hpp"

namespace readback {

enum class Errand { create, poll, cancel };
constexpr auto names_of(Errand /*tag*/) { return std::array{"create", "poll", "cancel"}; }

// One of the cases that a call is for.
struct Cover {
  std::string case_id;
  int step = 0;
  std::string mention;  // The words that name it, when there are others.
};

// The promise to place one call at most once, committed before anything is sent.
struct Intent {
  std::string id;  // Also the idempotency key.
  std::string job;
  ContactId contact = 0;
  std::string carrier;
  std::string account;
  Instant created_at;
  std::optional<Instant> sent_at;  // Its latest create.

  std::optional<std::string> charged_to;   // The run whose budget paid for it, unless no call was made.
  std::optional<Instant> due_at;           // Nothing once it is settled; under a lease, the lease's end.
  std::optional<std::string> lease_owner;  // Who has a request for it in flight.
  std::optional<Instant> slot_until;       // Until when it takes up one of the carrier's lines.

  std::vector<Cover> covers;  // The first is the case in its id.
  std::string person;
  Terms terms;
  bool rang_back = false;     // They rang us, so nothing is sent.
  bool has_fallback = false;  // Another carrier can take over if this one fails.
  // These two and the mentions are personal, and are dropped once it is settled.
  std::string name;
  std::string request;

  std::int64_t fence = 0;  // Rises with each lease. A reply under an older one is ignored.
  Errand errand = Errand::create;
  int open_sends = 0;  // Creates that may have made a call.
  std::string call_id;
  bool call_id_guessed = false;
  Instant placed_at;  // When we learned `call_id`.
  int setbacks = 0;   // In a row, since `first_setback`.
  Instant first_setback;
  bool unknown = false;  // Its case has been told so, and has moved on.
};

// The intents table.
class Intents {
 public:
  explicit Intents(Database& database) : database_(database) {}

  void add(const Intent& intent);
  void save(const Intent& intent);
  std::optional<Intent> find(const std::string& id) const;
  Intent get(const std::string& id) const { return find(id).value(); }

  // Newest first.
  std::vector<Intent> latest_to(ContactId contact, Instant since, int most = 50) const;
  // It reads every intent.
  std::vector<ContactId> numbers_rung_for(const std::string& person) const;
  // The one that takes up a line of `carrier`'s.
  std::optional<std::string> on_a_line_of(const std::string& carrier, Instant now) const;
  std::vector<std::string> due(Instant now) const;
  Instant next_due(Instant now) const;

  // Makes a case's unsettled intents due, except those under a lease.
  void hurry(const std::string& case_id, Instant now);
  // Only those that would ask and not dial.
  void hurry_reads(const std::string& case_id, Instant now);
  // Asks nothing more about them, drops their words, and returns their ids.
  std::vector<std::string> abandon(const std::string& case_id);
  // As `hurry`, for one intent.
  void hurry_intent(const std::string& id, Instant now);
  // Once a lease has ended: what was asked for under it, since its answer may be older than the asking.
  void hurry_if_asked(const std::string& id, Instant now);
  // Moves on those of `owner`'s leases that end before `ending_before`.
  void renew_leases(const std::string& owner, Instant ending_before, Instant until);

  // Whether one of the case's calls takes up a line.
  bool on_the_line(const std::string& case_id, Instant now) const;

  // A job's calls to one number in the last seven days, other than `except`.
  int count_week_of_calls(ContactId contact, const std::string& job, const std::string& except,
                          Instant now) const;
  // The calls that were, or may have been, placed since then.
  std::int64_t count_charged_since(Instant since) const;

 private:
  std::vector<std::string> of_case(const std::string& case_id) const;

  Database& database_;
};

}  // namespace readback
