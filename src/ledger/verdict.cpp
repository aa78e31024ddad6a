#include "ledger/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace readback {
namespace {

std::string objection_to_eta(const Attempt& attempt) {
  const Reading& reading = attempt.reading;
  if (!reading.quotes(Role::eta) || !reading.minutes) return "They gave no ETA.";
  if (attempt.terms.allows(*reading.minutes)) return "";
  return fmt::format("Their ETA of {} minutes is outside {} to {}.", *reading.minutes,
                     attempt.terms.least_minutes, attempt.terms.most_minutes);
}

std::string objection_to_time(const Attempt& attempt) {
  const auto read = time_agreed(attempt.reading, attempt.terms);
  const auto claimed =
      attempt.claim->at || attempt.claim->outcome == Outcome::moved ? attempt.claim->at : attempt.terms.slot;
  if (!read || !claimed) return "They agreed, but not to one exact day and time.";
  return read == claimed ? ""
                         : fmt::format("We read {}, but the carrier reports {}.", format_civil(*read),
                                       format_civil(*claimed));
}

// Why the judge's yes is still no acknowledgement, or empty when it is one.
std::string objection_to_yes(const Attempt& attempt) {
  const Reading& reading = attempt.reading;
  const Ask ask = attempt.terms.ask;
  // A notice is for the household, so whoever lives there may acknowledge it.
  if (ask != Ask::receipt && !reading.quotes(Role::identity)) return "They never confirmed who they are.";
  if (!reading.quotes(Role::commitment)) return "No commitment is quoted.";
  if (std::string objection = ask == Ask::ownership ? objection_to_eta(attempt) : ""; !objection.empty())
    return objection;
  if (!attempt.claim)
    return fmt::format("We read a yes, but the carrier's word is missing. {}", attempt.trouble);
  if (ask == Ask::booking ? !confirms(attempt.claim->outcome) : attempt.claim->outcome != Outcome::yes) {
    return attempt.trouble.empty()
               ? fmt::format("We read a yes, but the carrier reports {}.", name_of(attempt.claim->outcome))
               : attempt.trouble;
  }
  if (ask == Ask::ownership && attempt.claim->minutes != *reading.minutes) {
    return fmt::format("We read {} minutes, but the carrier reports {}.", *reading.minutes,
                       attempt.claim->minutes);
  }
  if (ask == Ask::receipt && attempt.claim->confidence != Confidence::high)
    return fmt::format("We read a yes, but the carrier's confidence is {}.",
                       attempt.claim->confidence ? name_of(*attempt.claim->confidence) : "missing");
  return ask == Ask::booking ? objection_to_time(attempt) : "";
}

Finding weigh_answer(const Attempt& attempt) {
  if (!attempt.named)
    return {Result::not_named, "The call was about other incidents: the agent never named this one."};
  const std::string& reason = attempt.reading.reason;
  const bool wants_another_time = attempt.claim && attempt.claim->outcome == Outcome::reschedule;
  switch (attempt.reading.outcome) {
    case Outcome::moved:
    case Outcome::yes: {
      std::string objection = objection_to_yes(attempt);
      if (objection.empty()) return {Result::acknowledged, reason};
      return {Result::unconfirmed, std::move(objection)};
    }
    case Outcome::no:
      // A decline can end a ladder or cancel a visit, so it too needs the carrier not to have heard
      // otherwise.
      if (attempt.claim && attempt.claim->outcome != Outcome::no &&
          attempt.claim->outcome != Outcome::callback && !wants_another_time) {
        return {
            attempt.claim->outcome == Outcome::voicemail ? Result::voicemail : Result::unconfirmed,
            fmt::format("We read a refusal, but the carrier reports {}.", name_of(attempt.claim->outcome))};
      }
      // To turn down each time on offer is not to cancel.
      return {wants_another_time ? Result::reschedule : Result::declined, reason};
    case Outcome::reschedule:
      return {attempt.claim && confirms(attempt.claim->outcome) ? Result::unconfirmed : Result::reschedule,
              reason};
    case Outcome::callback:
      return {Result::callback, reason};
    case Outcome::voicemail:
      return {Result::voicemail, reason};
    case Outcome::wrong_person:
      return {Result::wrong_person, reason};
    default:
      if (wants_another_time) return {Result::reschedule, reason};
      if (!attempt.reading.quotes(Role::commitment) && attempt.claim &&
          attempt.claim->outcome == Outcome::voicemail)
        return {Result::voicemail, "Nobody answered a question, and the carrier heard a machine."};
      return {Result::unconfirmed,
              attempt.trouble.empty() ? reason : fmt::format("{} {}", reason, attempt.trouble)};
  }
}

std::size_t count_of(const Tally& tally, Result result) {
  return static_cast<std::size_t>(std::ranges::count(tally.tries, result, &Tally::Try::result));
}

}  // namespace

Finding weigh(const Attempt& attempt) {
  switch (attempt.reach) {
    case Reach::answered:
      return weigh_answer(attempt);
    case Reach::no_answer:
      return {Result::no_answer, "Nobody picked up."};
    case Reach::busy:
      return {Result::busy, "The line was busy."};
    case Reach::rejected:
      return {Result::rejected, "The call was rejected without being answered."};
    case Reach::never_rang:
      return {Result::never_rang, attempt.trouble};
    case Reach::unknown:
      break;
  }
  return {Result::unknown, attempt.trouble};
}

void Tally::add_intent(const std::string& intent, const std::string& person) {
  tries.push_back({.intent = intent, .person = person});
}

void Tally::add_result(const Attempt& attempt, Result result) {
  // What is said after the trouble is over makes nobody its owner.
  if (resolved) return;
  std::erase_if(tries, [&](const Try& earlier) { return earlier.intent == attempt.intent; });
  if (result != Result::not_named)
    tries.push_back({attempt.intent, attempt.person, result, attempt.reading.minutes});
}

void Tally::confirm_by_hand(const std::string& person) {
  tries.push_back({.person = person, .result = Result::acknowledged});
}

void Tally::contradict(const std::string& intent) {
  const auto found = std::ranges::find(tries, intent, &Try::intent);
  if (!resolved && found != tries.end()) found->result = Result::unconfirmed;
}

void Tally::reopen() {
  std::erase_if(tries, [](const Try& earlier) { return earlier.result != Result::unknown; });
}

bool Tally::settled() const {
  return resolved || count_of(*this, Result::acknowledged) > 0 ||
         (decline_is_final && count_of(*this, Result::declined) > 0);
}

std::optional<Verdict> Tally::verdict() const {
  const auto first_yes = std::ranges::find(tries, Result::acknowledged, &Try::result);
  if (first_yes != tries.end()) {
    return Verdict{resolved ? Standing::resolved : Standing::acknowledged, first_yes->person,
                   first_yes->minutes, first_yes->intent.empty()};
  }
  if (resolved) return Verdict{Standing::resolved};
  if (count_of(*this, Result::unknown) > 0) return Verdict{Standing::unknown};
  const std::size_t rang = tries.size() - count_of(*this, Result::never_rang);
  if (rang == 0) return std::nullopt;
  const bool declined = settled() || count_of(*this, Result::declined) == rang;
  return Verdict{declined ? Standing::declined : Standing::unacknowledged};
}

}  // namespace readback
