#pragma once

#include <optional>
#include <string>

#include "base/names.hpp"
#include "base/time.hpp"

// One stage's notice to one household, and the states that it may be in.
namespace readback::outreach {

using EventId = std::int64_t;
using HouseholdId = std::int64_t;

// The last two have no set time: an operator announces them.
enum class NoticeStage { advance, imminent, shutoff, restored, cancelled };
constexpr auto names_of(NoticeStage /*tag*/) {
  return std::array{"advance", "imminent", "shutoff", "restored", "cancelled"};
}

enum class State {
  waiting,
  calling,
  in_review,
  unknown,
  language_callback,
  not_reached,  // Only where no visit follows.
  visit_prepared,
  visit_approved,
  visit_failed,
  informed_at_door,
  confirmed,
  confirmed_by_operator,
  removed,
};
constexpr auto names_of(State /*tag*/) {
  return std::array{"waiting",          "calling",           "in_review",
                    "unknown",          "language_callback", "not_reached",
                    "visit_prepared",   "visit_approved",    "visit_failed",
                    "informed_at_door", "confirmed",         "confirmed_by_operator",
                    "removed"};
}

// Those that the end of a stage must not leave a household in.
inline constexpr std::array open_states{State::waiting, State::calling, State::in_review, State::unknown,
                                        State::language_callback};
inline constexpr std::array visit_states{State::visit_prepared, State::visit_approved, State::visit_failed};

constexpr bool has_heard(State state) { return state >= State::informed_at_door && state != State::removed; }
constexpr bool is_settled(State state) { return state >= State::informed_at_door; }

// The one table of allowed transitions. No notice is stored against it.
bool may_move(State from, State to);

// Why it is not confirmed.
enum class Reason {
  none,
  never_dialled,
  no_answer,
  busy,
  voicemail,
  call_later,
  unconfirmed,
  contradicted,
  result_unknown,
  wrong_number,
  refused,
  do_not_call,
  language,
  bad_row,
  our_failure,
};
constexpr auto names_of(Reason /*tag*/) {
  return std::array{"none",       "never_dialled", "no_answer",    "busy",           "voicemail",
                    "call_later", "unconfirmed",   "contradicted", "result_unknown", "wrong_number",
                    "refused",    "do_not_call",   "language",     "bad_row",        "our_failure"};
}

// These also keep the later stages from ringing.
constexpr bool ends_calling(Reason reason) {
  return reason == Reason::wrong_number || reason == Reason::refused;
}

// The furthest that any call got.
enum class Contact { none, rung, voicemail, live };
constexpr auto names_of(Contact /*tag*/) { return std::array{"none", "rung", "voicemail", "live"}; }

enum class VisitResult { informed, notice_left, nobody_home, wrong_address };
constexpr auto names_of(VisitResult /*tag*/) {
  return std::array{"informed", "notice_left", "nobody_home", "wrong_address"};
}

// The rung of a call to a number that has been corrected since.
inline constexpr int before_first_rung = -1;

struct HouseholdNotice {
  EventId event = 0;
  NoticeStage stage = NoticeStage::advance;
  HouseholdId household = 0;
  State state = State::waiting;
  Reason reason = Reason::never_dialled;
  Contact contact = Contact::none;
  int rung = 0;  // The next or current one, from 0.
  int calls = 0;
  int failures = 0;  // Ours, on this rung.
  Instant due;
  std::string case_id;   // Empty until its turn is near.
  std::string intent;    // The latest call, or the one that confirmed it.
  std::string evidence;  // Their words, or an operator's.
  std::string by;
  std::string approved_by;
  std::optional<VisitResult> visit_result;
};

}  // namespace readback::outreach
