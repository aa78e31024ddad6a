#include "engine/progress.hpp"

#include <algorithm>

#include "base/variants.hpp"

namespace readback {
namespace {

using event::Fault;
using Patience = report::Setback::Patience;

constexpr Duration brief_patience = 5s;
constexpr Duration time_for_goodbye = 15s;
constexpr Duration first_pause = 250ms;
constexpr Duration longest_pause = 8s;
constexpr Duration longest_reconciliation = 24h * 30;

Conclusion settle(Intent& intent, report::Ended call, Fault fault = Fault::passing) {
  intent.due_at = intent.slot_until = std::nullopt;
  if (intent.call_id.empty() && intent.open_sends == 0) intent.charged_to.reset();
  return {std::move(call), fault, intent.unknown};
}

// Frees the line and tells the case, once. With `ask_again_at`, the intent goes on being reconciled.
std::optional<Conclusion> give_up(Intent& intent, const std::string& reason,
                                  std::optional<Instant> ask_again_at) {
  intent.due_at = ask_again_at;
  intent.slot_until.reset();
  if (std::exchange(intent.unknown, true)) return std::nullopt;
  return Conclusion{{Reach::unknown, reason}};
}

// Ever more slowly, as the call grows old.
std::optional<Instant> next_reconciliation(const Intent& intent, Instant now) {
  const Duration age = now - intent.created_at;
  if (age > longest_reconciliation) return std::nullopt;
  return now + std::clamp<Duration>(age / 10, 10s, 15min);
}

std::optional<Conclusion> follow(Intent& intent, bool should_cancel, const CarrierLimits& limits,
                                 Instant now) {
  if (should_cancel) {
    intent.errand = Errand::cancel;
    intent.due_at = now;
    if (intent.slot_until) intent.slot_until = std::max(*intent.slot_until, now + brief_patience);
    return std::nullopt;
  }
  const Instant deadline = intent.placed_at + limits.call_timeout;
  if (now >= deadline || !intent.slot_until) {
    return give_up(
        intent, "The call was not final after " + std::to_string(whole_seconds(limits.call_timeout)) + " s.",
        next_reconciliation(intent, now));
  }
  // Quickly at first, since a call that fails does so at once; slowly once it has outlasted most calls.
  const Duration age = now - intent.placed_at;
  const Duration pause =
      age > 2min ? 2 * limits.poll_interval : std::clamp(age, limits.first_poll, limits.poll_interval);
  intent.due_at = std::min(now + pause, deadline);
  return std::nullopt;
}

std::optional<Conclusion> retry(Intent& intent, const report::Setback& setback, const CarrierLimits& limits,
                                Instant now) {
  const bool creating = intent.call_id.empty();
  if (creating && !setback.may_have_rung) --intent.open_sends;
  const bool never_rang = creating && intent.open_sends == 0;
  if (!may_create(intent, limits)) intent.errand = Errand::poll;

  if (intent.setbacks++ == 0) intent.first_setback = now;

  const Duration patience = setback.patience == Patience::brief   ? brief_patience
                            : setback.patience == Patience::usual ? limits.patience
                                                                  : limits.call_timeout;
  Instant deadline = intent.first_setback + patience;
  if (!creating) deadline = std::min(deadline, intent.placed_at + limits.call_timeout);
  const Instant allowed_at = now + setback.retry_after.value_or(0s);
  // A carrier that names a time is given as long as a call would take.
  const bool asks_too_much = allowed_at > intent.first_setback + std::max(patience, limits.call_timeout);

  if (now < deadline && !asks_too_much && !intent.unknown && !(never_rang && intent.has_fallback)) {
    const Duration backoff = std::min(first_pause * (1 << std::min(intent.setbacks, 8)), longest_pause);
    intent.due_at = std::max(allowed_at, std::min(now + backoff, deadline));
    return std::nullopt;
  }
  if (never_rang) return settle(intent, {Reach::never_rang, setback.reason}, Fault::whole_carrier);
  return give_up(intent, setback.reason, next_reconciliation(intent, now));
}

std::string after_doubt(const std::string& reason) {
  return "An earlier request may have placed the call. " + reason;
}

}  // namespace

std::optional<Conclusion> advance(Intent& intent, const Report& report, const CarrierLimits& limits,
                                  bool needed, Instant now) {
  const Errand done = intent.errand;
  if (intent.call_id.empty() && !report.call_id.empty()) {
    intent.call_id = report.call_id;
    intent.call_id_guessed = report.guessed;
    intent.placed_at = now;
    intent.slot_until = now + limits.call_timeout;
  }
  intent.errand = intent.call_id.empty() ? Errand::create : Errand::poll;
  if (!std::holds_alternative<report::Setback>(report.news)) intent.setbacks = 0;

  using Told = std::optional<Conclusion>;
  return match(
      report.news,
      [&](const report::Underway& call) -> Told {
        const bool given_up = !needed || !intent.slot_until || now >= intent.placed_at + limits.call_timeout;
        return follow(intent, call.queued && given_up && done != Errand::cancel, limits, now);
      },
      [&](const report::Ended& call) -> Told {
        Conclusion ended = settle(intent, call);
        // Or their next call would find them busy.
        if (call.still_on_line) intent.slot_until = now + time_for_goodbye;
        return ended;
      },
      [&](const report::Setback& setback) -> Told { return retry(intent, setback, limits, now); },
      [&](const report::Lost& lost) -> Told {
        if (!may_create(intent, limits)) intent.errand = Errand::poll;

        return give_up(intent, lost.reason,
                       lost.keep_asking ? next_reconciliation(intent, now) : std::nullopt);
      },
      [&](const report::Refused& refusal) -> Told {
        // A key that is mended can still find out what the earlier request did.
        if (--intent.open_sends > 0 && refusal.carrier_wide) {
          return give_up(intent, after_doubt(refusal.reason), next_reconciliation(intent, now));
        }
        return withdraw(intent, refusal.reason,
                        refusal.carrier_wide ? Fault::whole_carrier : Fault::this_call);
      });
}

std::optional<Conclusion> withdraw(Intent& intent, const std::string& reason, Fault fault) {
  if (intent.open_sends > 0) return give_up(intent, after_doubt(reason), std::nullopt);
  return settle(intent, {Reach::never_rang, reason}, fault);
}

}  // namespace readback
