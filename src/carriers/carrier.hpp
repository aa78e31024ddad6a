#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/phone_number.hpp"
#include "base/time.hpp"
#include "calls/reach.hpp"
#include "calls/script.hpp"
#include "ledger/attempt.hpp"
#include "ledger/second_look.hpp"

namespace readback {

namespace report {

// The call exists and is not final.
struct Underway {
  bool queued = false;  // It can still be cancelled.
};

// The call is final.
struct Ended {
  Reach reach = Reach::answered;
  std::string trouble;
  std::optional<Duration> duration;
  std::optional<Claim> claim;  // Only one that passed the carrier's own checks.
  Transcript transcript;
  bool still_on_line = false;  // All is said but our goodbye.
  std::optional<Help> help;
};

// The carrier made no call for this request, and would answer the same again.
struct Refused {
  std::string reason;
  bool carrier_wide = false;  // It would refuse any other call too.
};

// Nothing was learned, and asking again may help.
struct Setback {
  // How long it is worth asking again.
  enum class Patience { brief, usual, whole_call };

  std::string reason;
  bool may_have_rung = true;
  Patience patience = Patience::usual;
  std::optional<Duration> retry_after;
};

// The call may have rung, and the carrier cannot say what came of it.
struct Lost {
  std::string reason;
  bool keep_asking = false;
};

}  // namespace report

// What a carrier's answer to one request means.
struct Report {
  std::variant<report::Underway, report::Ended, report::Refused, report::Setback, report::Lost> news;
  std::string call_id;   // The carrier's id for the call, when the answer gave one.
  bool guessed = false;  // It was picked from a list, so a webhook may name another.
};

// A record of a call other than the one that gave its result.
struct OtherRecord {
  std::string source;
  Check same_call;
  Transcript transcript;
  bool partial = false;  // Some of it is known to be missing.
  bool worth_asking_again = false;
};

// What a carrier needs to know of an intent.
struct CallTicket {
  // Another call to the same number. It has no id when its own create got no reply.
  struct Neighbour {
    std::string call_id;
    Instant sent_at;
  };

  std::string key;      // Never used for two calls.
  std::string request;  // From `Carrier::prepare`.
  std::string call_id;  // Empty until a report gave it.
  PhoneNumber number;
  Instant sent_at;
  std::vector<Neighbour> neighbours;    // Only for finding a call that has no id.
  std::function<bool()> is_still_ours;  // For a create to ask at the last moment.
};

struct CarrierLimits {
  std::string account;  // Carriers on one account share its lines and its pace.
  int concurrency = 1;
  int kept_for_urgent = 0;     // Of those lines.
  bool one_at_a_time = false;  // Whatever the account allows.
  Duration pace{};             // The least time between two new calls.
  Duration resend_window{};    // How long a create may be sent again under its key. Zero when never.
  Duration poll_interval = 2s;
  Duration first_poll = 250ms;   // The pauses double from this to the interval.
  Duration patience = 30s;       // With a carrier that is down or throttles us.
  Duration call_timeout = 300s;  // A call that is not final by then is unknown.
};

// A company that places calls. The engine's thread uses it, outside any transaction; each `done` is called
// once, at once or from the transport's `wait`.
class Carrier {
 public:
  using Done = std::function<void(Report)>;

  virtual ~Carrier() = default;

  virtual CarrierLimits limits() const = 0;

  // The exact request for a call, with a slot where the number goes. It touches no network.
  virtual std::string prepare(const std::string& case_id, const std::string& key, const Script& script,
                              const Terms& terms) const = 0;

  virtual void create(const CallTicket& ticket, Done done) = 0;
  // With no `call_id`, it looks for the call that an unanswered create may have made.
  virtual void poll(const CallTicket& ticket, Done done) = 0;
  virtual void cancel(const CallTicket& ticket, Done done) = 0;

  // Adds what webhooks have told of a call. It runs in the transaction that puts the call on record.
  virtual void complete(const std::string& /*key*/, report::Ended& /*call*/) {}

  // For the second look at a call that is final.
  virtual void other_records(const CallTicket& ticket,
                             std::function<void(std::vector<OtherRecord>)> done) = 0;
};

}  // namespace readback
