#pragma once

#include "base/json.hpp"
#include "calls/transcript.hpp"

namespace readback {

READBACK_JSON_MEMBERS(Turn, speaker, text, offset_seconds)

// A carrier's list of turns. A speaker that we do not know is `unknown`, and so never evidence.
inline Transcript read_transcript(const Json& turns) {
  Transcript transcript;
  if (!turns.is_array()) return transcript;
  for (const Json& turn : turns) {
    const Json& offset = member(turn, "offset_seconds");
    transcript.push_back(
        {.speaker = from_name<Speaker>(text_member(turn, "speaker")).value_or(Speaker::unknown),
         .text = text_member(turn, "text"),
         .offset_seconds = offset.is_number_integer() ? std::optional(offset.get<int>()) : std::nullopt});
  }
  return transcript;
}

}  // namespace readback
