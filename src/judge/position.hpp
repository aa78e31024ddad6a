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

  // `topic` is what a bare yes would now answer.
  void start_reply(const Exchange& exchange, Topic topic);
  void hear(const Phrase& phrase);
  void finish_reply();

  // For what only one ask understands.
  void take(Stand stand, const Phrase& phrase);
  void agree_by(const Phrase& phrase);
  void steady() { if (!bound_by_) shaken_by_ = nullptr; }
  void note_asked() { asked_ = true; }
  // The question has changed, so nothing said so far answers it.
  void reopen();

  Stand stand() const { return shaken_by_ != nullptr ? Stand::doubtful : stand_; }
  // The words that made the stand. Null when there is none.
  const Phrase* cause() const { return shaken_by_ != nullptr ? shaken_by_ : cause_; }
  bool is_shaken() const { return shaken_by_ != nullptr; }

 private:
  void hear_yes(const Phrase& phrase);
  bool answers_ask(const Phrase& phrase) const;
  void hear_no(const Phrase& phrase);
  void hear_refusal(const Phrase& phrase);
  void hear_doubt(const Phrase& phrase);
  void hear_negator(const Phrase& phrase);
  void hear_turn(const Phrase& phrase);
  void shake(const Phrase& phrase);

  Ask ask_;
  Stand stand_ = Stand::none;
  const Phrase* cause_ = nullptr;
  const Phrase* shaken_by_ = nullptr;
  bool asked_ = false;     // The ask has been put.
  bool prompted_ = false;  // The yes answered an explicit question.

  // Of the reply being heard.
  const Exchange* exchange_ = nullptr;
  Topic topic_ = Topic::none;
  std::optional<Family> bound_by_;
  bool said_no_ = false; // Only a commitment counts after it.
 bool said_not_ = false; // A bare yes does not count after it.
 bool opted_out_ = false;
  bool stand_is_new_ = false;
};

}  // namespace readback
