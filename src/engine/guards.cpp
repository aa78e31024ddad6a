#include "engine/guards.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace readback {

std::optional<Instant> window_opening(const CallPolicy::Window& window, const cctz::time_zone& zone,
                                      Instant now) {
  const auto on = [&](cctz::civil_day day, Duration time) {
    return from_local(cctz::civil_second(day) + whole_seconds(time), zone);
  };
  const cctz::civil_day today(to_local(now, zone));
  if (window.is_shut_on && window.is_shut_on(today)) return on(today + 1, window.opens);
  if (now < on(today, window.opens)) return on(today, window.opens);
  if (now >= on(today, window.closes)) return on(today + 1, window.opens);
  return std::nullopt;
}

Clearance Guards::check(const Intent& intent, const CallPolicy& policy, const CarrierLimits& limits,
                        bool needed, Instant now) const {
  if (!needed) return event::Blocked{Guard::not_needed, "The call is no longer needed."};
  if (intent.open_sends > 0 && now - intent.created_at > limits.resend_window) {
    return event::Blocked{Guard::too_late, "It is too late to send the request again."};
  }
  if (auto blocked = forbidden(intent, policy, now)) return *std::move(blocked);

  if (policy.window) {
    const auto opening = window_opening(*policy.window, person_of_(intent)->zone, now);
    if (opening) return Hold{Hold::Until::window_opens, *opening};
  }
  if (now < policy.not_before) return Hold{Hold::Until::line_is_free, policy.not_before};
  if (const auto hold = wait_for_line(intent.carrier, limits, intent.id, policy.urgent, now)) return *hold;
  if (const auto busy_until = database_.value<Instant>(
          "SELECT MAX(slot_until) FROM intents WHERE slot_until > ? AND contact_id + 0 = ? AND id <> ?", now,
          intent.contact, intent.id)) {
    return Hold{Hold::Until::person_is_free, *busy_until};
  }
  // Last, since a call that is under way may yet be refused and give its share back.
  if (over_budget(intent, policy, now)) {
    return event::Blocked{Guard::budget, fmt::format("The budget of {} (--max-calls) is spent.",
                                                     counted(*budget_.most_calls, "call"))};
  }
  return Clear{};
}

bool Guards::may_contact(const Intent& intent, CallPolicy policy, Instant now) const {
  policy.calls_a_week.reset();
  return !forbidden(intent, policy, now) &&
         !(policy.window && window_opening(*policy.window, person_of_(intent)->zone, now));
}

std::optional<event::Blocked> Guards::forbidden(const Intent& intent, const CallPolicy& policy,
                                                Instant now) const {
  const auto blocked = [&](Guard guard, std::string_view cause) {
    return event::Blocked{guard, fmt::format("{} {}.", intent.person, cause)};
  };
  const std::optional<Person> person = person_of_(intent);
  if (!person) return blocked(Guard::nobody_to_call, "is no longer known");
  const PhoneNumber number = contacts_.number(intent.contact);
  if (person->do_not_call || people_.must_not_call(number))
    return blocked(Guard::do_not_call, "is marked do_not_call");
  if (contacts_.has_opted_out(intent.contact, intent.job)) {
    return blocked(Guard::opted_out, "asked not to be called again");
  }
  if (policy.calls_a_week && Intents(database_).count_week_of_calls(intent.contact, intent.job, intent.id,
                                                                    now) >= policy.calls_a_week) {
    return blocked(Guard::frequency_cap, "has had this week's calls");
  }
  return std::nullopt;
}

bool Guards::over_budget(const Intent& intent, const CallPolicy& policy, Instant now) const {
  if (!budget_.most_calls) return false;
  const auto spent =
      budget_.per_day
          ? database_.value<std::int64_t>(
                "SELECT COUNT(*) FROM intents WHERE created_at > ? AND charged_to IS NOT NULL AND id <> ?",
                now - 24h, intent.id)
          : database_.value<std::int64_t>("SELECT COUNT(*) FROM intents WHERE charged_to = ? AND id <> ?",
                                          run_id_, intent.id);
  const std::int64_t most = *budget_.most_calls;
  const std::int64_t kept_back = policy.urgent ? 0 : (most * budget_.urgent_share_percent + 99) / 100;
  return spent >= most - kept_back;
}

std::optional<Hold> Guards::wait_for_line(const std::string& carrier, const CarrierLimits& limits,
                                          const std::string& intent_id, bool urgent, Instant now) const {
  const auto [taken, own, first_free] =
      database_
          .rows<int, int, std::optional<Instant>>(
              "SELECT COUNT(*), COUNT(CASE WHEN carrier = ? THEN 1 END), MIN(slot_until) FROM intents "
              "WHERE slot_until > ? AND account || '' = ? AND id <> ?",
              carrier, now, limits.account, intent_id)
          .front();
  if (taken >= limits.concurrency - (urgent ? 0 : limits.kept_for_urgent) ||
      (limits.one_at_a_time && own > 0))
    return Hold{Hold::Until::line_is_free, *first_free};
  if (limits.pace == 0s) return std::nullopt;
  const auto latest =
      database_.value<Instant>("SELECT MAX(sent_at) FROM intents WHERE account = ? AND sent_at > ?",
                               limits.account, now - limits.pace);
  return latest ? std::optional(Hold{Hold::Until::line_is_free, *latest + limits.pace}) : std::nullopt;
}

}  // namespace readback
