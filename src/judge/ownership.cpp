#include <fmt/core.h>

#include "base/text.hpp"
#include "judge/asks.hpp"
#include "judge/eta.hpp"

namespace readback {
namespace {

// "I'll take it tomorrow".
bool postpones(const Phrase& phrase, const Reply& reply) {
  if (phrase.family != Family::when ||
      !before(phrase, families::links | Families{Family::roughly}).is({Family::commit, Family::contrast})) {
    return false;
  }
  const When& when = reply.times[phrase.when];
  return when.days_ahead != 0 && !when.clock;
}

// Whether what shook the answer was only about its number. After "but" and unknown words, a number that
// nothing leads up to does not show that: "but Raj has to agree, ten minutes".
bool explains_shake(const Phrase& eta, const Phrase* shaken_by) {
  return shaken_by == nullptr || shaken_by->family != Family::contrast || !before(eta).is(families::content);
}

}  // namespace

Reading read_ownership(const Hearing& hearing) {
  Position position(Ask::ownership);
  Eta eta;
  for (const Exchange& exchange : hearing.exchanges) {
    position.start_reply(exchange, position.topic_of(exchange));
    eta.start_reply(exchange);
    for (const Phrase& phrase : exchange.reply.spoken()) {
      position.hear(phrase);
      if (postpones(phrase, exchange.reply)) position.take(Stand::doubtful, phrase);
      if (eta.hear(phrase) && explains_shake(phrase, position.cause())) position.steady();
      if (position.cause() == &phrase && phrase.is({Family::deny, Family::retract, Family::callback})) {
        eta.withdraw();
      }
    }
    position.finish_reply();
    if (position.stand() == Stand::callback || position.stand() == Stand::declined) eta.withdraw();
  }
  if (position.stand() != Stand::agreed) return unconfirmed(hearing, position.stand(), position.cause());

  Reading reading{.reason = "They took it, but did not settle a number of minutes in their own words.",
                  .evidence = {hearing.conversation.quote(position.cause()->words, Role::commitment)}};
  if (eta.said() == nullptr) return reading;
  reading.outcome = Outcome::yes;
  reading.minutes = eta.said()->duration.minutes;
  reading.reason = fmt::format("They took it, and gave {}.",
                               counted(static_cast<std::size_t>(*reading.minutes), "minute"));
  reading.evidence.push_back(hearing.conversation.quote(words_of_estimate(*eta.said()), Role::eta));
  return reading;
}

}  // namespace readback
