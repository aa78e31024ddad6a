#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dialogue/dialogue.hpp"
#include "store/database.hpp"

namespace readback {

// A call's state in Twilio's words.
struct TwilioStatus {
  bool is_final() const;

  std::string name;
  std::optional<Duration> duration;
  std::string sip_code;
};

// What Twilio's webhooks have told us of an intent's call.
struct TwilioCall {
  std::string intent;
  std::string sid;
  Instant first_heard;
  bool rang = false;
  std::optional<TwilioStatus> ending;

  // Of a call that we speak on.
  std::optional<Instant> answered_at;
  std::optional<Dialogue> dialogue;  // Until the call is on record.
  int turn = 0;                      // How many replies we have given.
  Utterance last_reply;
  std::string locale;
  bool more_waiting = false;

  // Of a call that we bridge.
  std::optional<TwilioStatus> far_end;
  bool transcript_ended = false;
};

// One callback of a live transcript. Those that hold no words count too, to show that none was lost.
struct TranscriptPiece {
  std::int64_t sequence = 0;
  Speaker speaker = Speaker::unknown;
  Instant spoken_at;
  std::string text;
};

// The twilio_calls and twilio_transcripts tables.
class TwilioLog {
 public:
  explicit TwilioLog(Database& database) : database_(database) {}

  std::optional<TwilioCall> find(const std::string& intent) const;
  std::optional<std::string> intent_of(const std::string& sid) const;
  void save(const TwilioCall& call);

  // Adds nothing when it is there already.
  void add_piece(const std::string& intent, const TranscriptPiece& piece);
  // In the order spoken.
  std::vector<TranscriptPiece> pieces(const std::string& intent) const;

  // False when `sid` was noted before. Twilio signs no time, so this is what makes a replay harmless.
  bool note_once(const std::string& sid, Instant now);

  // Drops the words of calls first heard of before `time`, which the ledger has had by then.
  void forget_words_before(Instant time);
  void forget_words_of(const std::string& intent);

 private:
  Database& database_;
};

}  // namespace readback
