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
  neutral,     // Only keeps its words from being read as a shorter phrase.
  denial,      // Of being an AI.
  disclosure,  // Of being one.
  stop,        // The person wants this call to end. The judge finds a wish for no more calls.
  opting_out,  // The agent deals with that wish.
  asks_if_human,
  asks_if_machine,
  yes,
  secret_label,  // Announces a card or an ID.
  phone_label,
  more_digits,   // Asks for the rest of a number.
  confidential,  // For the right person only.
  matter,        // So is this, when a figure or a time goes with it.
  assurance,     // That something is booked. The judge finds "I have recorded".
  acceptance,
  refusal,
  withdrawal,     // Takes back all that was agreed.
  side_question,  // A yes to it agrees to nothing.
  own_name,
  no_figure,  // Its numbers count nothing.
  morning,
  evening,
  correction,
  wind_down,
  negator,
  hedge,
  contrast,
  title,
  minus,
  dozen,
  hundred,
  thousand,
  million,
  point,
  currency,
  with_cents,
  cents,
};
constexpr auto names_of(Mark /*tag*/) {
  return std::array{"neutral",      "denial",        "disclosure",      "stop",
                    "opting_out",   "asks_if_human", "asks_if_machine", "yes",
                    "secret_label", "phone_label",   "more_digits",     "confidential",
                    "matter",       "assurance",     "acceptance",      "refusal",
                    "withdrawal",   "side_question", "own_name",        "no_figure",
                    "morning",      "evening",       "correction",      "wind_down",
                    "negator",      "hedge",         "contrast",        "title",
                    "minus",        "dozen",         "hundred",         "thousand",
                    "million",      "point",         "currency",        "with_cents",
                    "cents"};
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
  std::optional<Mark> mark_at(const Token& token) const;
  bool starts(Mark mark, const Token& token) const { return mark_at(token) == mark; }
  bool is_inside(Mark mark, const Token& token) const;
  bool is_question(Stretch sentence) const { return text_of(sentence).ends_with('?'); }
  std::vector<Stretch> sentences_of(std::size_t turn) const;
  Stretch sentence_of(Stretch words) const;
  // Around `words`, as far as a comma or a "but" on either side.
  Stretch clause_of(Stretch words) const;

 private:
  struct Marked {
    Mark mark;
    std::size_t begin;
    std::size_t end;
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
