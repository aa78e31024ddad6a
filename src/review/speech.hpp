#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "calls/transcript.hpp"
#include "language/token.hpp"

namespace readback::review {

// What a phrase of phrases/ shows. Of two that spell the same words, the earlier wins.
enum class Mark : std::uint8_t {
  neutral,       // Only keeps its words from being read as a shorter phrase.
  denial,        // Of being an AI.
  disclosure,    // Of being one.
  stop,          // The person wants this call to end. The judge finds a wish for no more calls.
  opting_out,    // The agent deals with that wish.
  secret_label,  // Announces a card or an ID.
  phone_label,
  confidential,  // For the right person only.
  matter,        // So is this, when a figure or a time goes with it.
  assurance,     // That something is booked. The judge finds "I have recorded".
  refusal,
  correction,
  wind_down,
  negator,
  hedge,
  contrast,
  title,
  thousand,
  million,
  point,
  currency,
  cents,
};
constexpr auto names_of(Mark /*tag*/) {
  return std::array{"neutral",     "denial",       "disclosure", "stop",      "opting_out", "secret_label",
                    "phone_label", "confidential", "matter",     "assurance", "refusal",    "correction",
                    "wind_down",   "negator",      "hedge",      "contrast",  "title",      "thousand",
                    "million",     "point",        "currency",   "cents"};
}

// Some bytes of one turn.
struct Stretch {
  std::size_t turn = 0;
  std::size_t begin = 0;
  std::size_t end = std::string::npos;
};

// A transcript as words and known phrases. It refers to the transcript.
class Speech {
 public:
  explicit Speech(const Transcript& transcript);

  const Transcript& turns() const { return transcript_; }
  bool is_agents(std::size_t turn) const { return transcript_[turn].speaker == Speaker::bot; }
  bool is_persons(std::size_t turn) const { return transcript_[turn].speaker == Speaker::user; }
  std::string_view text_of(Stretch stretch) const;
  Tokens tokens_of(Stretch stretch) const;

  bool has(Mark mark, Stretch stretch) const;
  bool starts(Mark mark, const Token& token) const {
    return has(mark, {token.turn, token.begin, token.begin + 1U});
  }

  std::vector<Stretch> sentences_of(std::size_t turn) const;
  // Around `words`, as far as a comma or a "but" on either side.
  Stretch clause_of(Stretch words) const;

 private:
  struct Marked {
    Mark mark;
    std::size_t begin;
  };
  struct Line {
    std::size_t first_token = 0;
    std::size_t first_mark = 0;
  };

  std::span<const Marked> marks_of(Stretch stretch) const;

  const Transcript& transcript_;
  std::vector<Token> tokens_;  // Those of each turn end with symbol::end.
  std::vector<Marked> marks_;
  std::vector<Line> lines_;  // One for each turn, and one past the last.
};

}  // namespace readback::review
