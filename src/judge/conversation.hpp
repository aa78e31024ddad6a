#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "calls/transcript.hpp"
#include "judge/prompt.hpp"
#include "judge/reading.hpp"
#include "judge/reply.hpp"

namespace readback {

// What the agent said and what the recipient said next. Either may be empty.
struct Exchange {
  Prompt prompt;
  Reply reply;
  Tokens said;  // The words of the reply.
};
using Exchanges = std::span<const Exchange>;

// A transcript as exchanges: split turns are joined, and turns of an unknown speaker are left out. It refers
// to the transcript, and its phrases refer to it.
class Conversation {
 public:
  Conversation(const Question& question, const Transcript& transcript, const Lexicon& lexicon);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  Exchanges exchanges() const { return exchanges_; }

  // The text of `words`. Of words that run over several turns, those in the turn that has most of them.
  std::string_view text_of(Tokens words) const;
  Quote quote(Tokens words, Role role) const;

 private:
  const Transcript& transcript_;
  std::vector<Token> tokens_;
  std::vector<Exchange> exchanges_;
};

}  // namespace readback
