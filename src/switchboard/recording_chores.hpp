#pragma once

#include "engine/courier.hpp"
#include "switchboard/recordings.hpp"
#include "switchboard/webhook.hpp"

namespace readback {

// Moves each recording from Twilio, which would keep it for ever, into the data directory.
class RecordingChores {
 public:
  // All three must outlive it, and it the courier's use.
  RecordingChores(const Board& board, Recordings& recordings, Courier& courier);

  void take_webhook(const Webhook& webhook, const Intent& intent);
  // Whether Twilio should have one ready shortly.
  bool awaits_any() const;

 private:
  void expect(const Intent& intent, const std::string& sid, const std::string& seconds);
  void watch_for_lost_callback(const Entry& attempt);
  void search(const Chore& chore, Courier::Done done);
  void fetch(const Chore& chore, Courier::Done done);
  void remove_at_twilio(const Chore& chore, Courier::Done done);

  const Board& board_;
  Recordings& recordings_;
  Casework& casework_;
  TwilioRest& twilio_;
};

}  // namespace readback
