#include "judge/asks.hpp"

namespace readback {
namespace {

// So many words that no cue explains are the text of a notice, whatever it is about.
constexpr std::size_t words_of_a_notice = 9;
// Fewer will do when the agent goes on to ask whether they were heard.
constexpr std::size_t words_of_a_short_notice = 4;

}  // namespace

Reading read_receipt(const Hearing& hearing) {
  Position position(Ask::receipt);
  std::size_t words_so_far = 0;
  bool notice_read = false;
  for (const Exchange& exchange : hearing.exchanges) {
    const Prompt& prompt = exchange.prompt;
    Topic topic = position.topic_of(exchange);
    words_so_far += prompt.plain_words;
    const bool is_notice = (prompt.mentions_hazard || prompt.plain_words >= words_of_a_notice) &&
                           topic != Topic::identity && topic != Topic::other;
    notice_read = notice_read || is_notice || (prompt.asks_main && words_so_far >= words_of_a_short_notice);
    if (notice_read) position.note_asked();

    // A notice is acknowledged only once it has been read. With no question, only by words that say so.
    if (topic == Topic::main && !notice_read) topic = Topic::other;
    if (topic == Topic::none && is_notice && exchange.reply.families.has(Family::commit)) {
      topic = Topic::implied;
    }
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
