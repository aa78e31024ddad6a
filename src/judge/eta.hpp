#pragma once

#include "judge/conversation.hpp"
#include "judge/minutes.hpp"

namespace readback {

// The ETA in the recipient's own words, through corrections and read-backs.
class Eta {
 public:
  void start_reply(const Exchange& exchange);
  // Returns whether the phrase gave an ETA.
  bool hear(const Phrase& phrase);
  // The number is withdrawn, though the commitment may be made again.
  void withdraw();

  // Null when none is settled.
  const Phrase* said() const { return said_; }

 private:
  bool hear_duration(const Phrase& phrase, Estimate estimate);
  bool replaces_earlier(const Phrase& phrase, Estimate estimate) const;

  const Phrase* said_ = nullptr;
  Estimate estimate_ = Estimate::loose;
  bool asked_ = false;
  bool off_subject_ = false;
  bool withdrawn_ = false;
  bool correcting_ = false;  // Something has announced that a new number may replace the last.
  bool contested_ = false;   // Two numbers were given, and neither corrected the other.
};

}  // namespace readback
