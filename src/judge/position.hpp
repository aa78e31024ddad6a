#pragma once

#include <cstdint>
#include <optional>

#include "judge/conversation.hpp"

namespace readback {

enum class Stand : std::uint8_t { none, agreed, doubtful, declined, callback, reschedule };

// Where the recipient stands on the ask, phrase by phrase. The last clear position wins, with two
// exceptions that keep a yes honest. Some phrases *bind* the rest of their reply: no yes counts after "if" or
// "I can't" until a word such as "actually" releases it. Others *shake* a yes: after "wait" or a stray "not"
// it counts again only when something steadies it.
class Position {
 public:
  explicit Position(Ask ask) : ask_(ask) {}

  // The question that a bare yes would answer in this exchange. When the agent has only answered the
  // recipient's own question, the ask is still open.
  Topic topic_of(const Exchange& exchange) const;

  void start_reply(const Exchange& exchange, Topic topic);
  void hear(const Phrase& phrase);
  void finish_reply();

  // For what only one ask understands.
  void take(Stand stand, const Phrase& phrase);
  void agree_by(const Phrase& phrase);
  void steady();
  void note_asked() { asked_ = true; }
  // The question has changed, so nothing said so far answers it.
  void reopen();

  Stand stand() const { return shaken_by_ != nullptr ? Stand::doubtful : stand_; }
  // The words that made the stand. Null when there is none.
  const Phrase* cause() const { return shaken_by_ != nullptr ? shaken_by_ : cause_; }

 private:
  // What holds for the reply being heard.
  struct ReplyState {
    const Exchange* exchange = nullptr;
    Topic topic = Topic::none;
    bool follows_question = false;  // The agent has just answered a question of theirs.
    std::optional<Family> bound_by;
    bool took_stand = false;
    bool said_no = false;    // Only a commitment counts after it.
    bool said_not = false;   // A bare yes does not count after it.
    bool digressed = false;  // They have gone on to their plans, or to an opt-out.
    bool corrected = false;  // They changed their number, and may go on to say why.

    bool is_about_ask() const { return topic == Topic::main || topic == Topic::implied; }
  };

  bool answers_ask(const Phrase& yes) const;
  void hear_yes(const Phrase& phrase);
  void hear_yes_to_other_question(const Phrase& phrase);
  void hear_no(const Phrase& phrase);
  void hear_refusal(const Phrase& phrase);
  void hear_doubt(const Phrase& phrase);
  bool hear_doubt_after_yes(const Phrase& phrase);
  void hear_negator(const Phrase& phrase);
  void hear_turn(const Phrase& phrase);
  void shake(const Phrase& phrase);

  Ask ask_;
  Stand stand_ = Stand::none;
  const Phrase* cause_ = nullptr;
  const Phrase* shaken_by_ = nullptr;
  bool asked_ = false;     // The ask has been put.
  bool prompted_ = false;  // The yes answered an explicit question.
  ReplyState reply_;
};

}  // namespace readback
