#include <utility>

#include "judge/asks.hpp"

namespace readback {

Reading read_receipt(const Hearing& hearing) {
  Position position(Ask::receipt);
  const Exchange* previous = nullptr;
  Topic topic = Topic::none;
  bool notice_read = false;
  for (const Exchange& exchange : hearing.exchanges) {
    const Prompt& prompt = exchange.prompt;
    topic = topic_in_force(exchange, std::exchange(previous, &exchange), topic);
    // A notice is acknowledged only once it has been read. With no question, only by words that say so.
    const bool is_notice = prompt.reads_notice && topic != Topic::identity && topic != Topic::other;
    notice_read = notice_read || is_notice || (topic == Topic::main && !prompt.reads_back);
    if (topic == Topic::main && !notice_read) topic = Topic::other;
    if (is_notice && topic == Topic::none && exchange.reply.families.has(Family::commit))
      topic = Topic::implied;
    if (notice_read) position.note_asked();

    position.start_reply(exchange, topic);
    for (const Phrase& phrase : exchange.reply.spoken()) position.hear(phrase);
    position.finish_reply();
  }
  if (position.stand() != Stand::agreed) return unconfirmed(hearing, position.stand(), position.cause());
  return {.outcome = Outcome::yes,
          .reason = "They acknowledged the notice.",
          .evidence = {hearing.conversation.quote(position.cause()->words, Role::commitment)}};
}

}  // namespace readback
