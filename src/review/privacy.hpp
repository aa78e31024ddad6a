#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "review/leaves.hpp"
#include "review/speech.hpp"

namespace readback::review {

// Something that was redacted. It is never stored.
struct Secret {
  std::size_t turn = 0;
  std::string value;  // Digits, or an e-mail address.
  bool is_card_or_id = false;
};

struct RedactedSpeech {
  Speech speech;
  std::vector<Secret> secrets;
};

// Redacts `turns` in place. Beyond what `redact` does, it follows a number that is dictated over several
// turns, and hides the short ones that were asked for as a card or an ID.
RedactedSpeech redact_turns(Transcript& turns);

Json redacted_value(const Leaf& leaf);

// An id is full of digits, so only what is plainly a phone number or an address goes.
std::string redacted_id(std::string_view id);

}  // namespace readback::review
