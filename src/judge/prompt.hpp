#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "judge/lexicon.hpp"
#include "language/when.hpp"

namespace readback {

// The question that a bare yes or no would answer.
enum class Topic : std::uint8_t {
  none,
  identity,
  main,     // The ask itself.
  implied,  // A time was named as if on offer, with no question.
  eta,
  choose,  // Which day or time.
  release,
  change,
  call_later,
  stop_calling,
  negative,  // A yes says that all is not well.
  other,
};

// What the agent said between two replies.
struct Prompt {
  Topic topic = Topic::none;
  bool asks_identity = false;
  bool asks_main = false;
  bool asks_eta = false;
  bool changes_subject = false;  // Asks something known to be neither.
  bool reads_back = false;
  bool restates = false;  // Says what the recipient wants or will do.
  bool says_name = false;
  bool mentions_hazard = false;     // Has a word of a notice.
  std::size_t plain_words = 0;      // Those that no cue explains.
  bool books = false;               // Says that a time is booked.
  bool offers = false;              // Says that a time is free.
  bool turns_down = false;          // Says that a time is not.
  std::optional<int> minutes;       // An ETA that the agent proposed or read back.
  std::vector<When> times;          // Those named, less those turned down.
  std::optional<When> turned_down;  // The last that was.
  std::optional<std::uint32_t> claims_recorded_in_turn;
};

Prompt read_prompt(Tokens tokens, const Phrasebook<Cue>& book);

}  // namespace readback
