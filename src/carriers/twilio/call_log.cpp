#include "carriers/twilio/call_log.hpp"

namespace readback {

READBACK_JSON_MEMBERS(TwilioStatus, name, duration, sip_code)
READBACK_JSON_MEMBERS(TwilioCall, sid, first_heard, rang, ending, answered_at, dialogue, turn, last_reply,
                      locale, more_waiting, far_end, transcript_ended)

bool TwilioStatus::is_final() const {
  return name == "completed" || name == "busy" || name == "no-answer" || name == "failed" ||
         name == "canceled";
}

std::optional<TwilioCall> TwilioLog::find(const std::string& intent) const {
  const auto state =
      database_.value<std::string>("SELECT state FROM twilio_calls WHERE intent_id = ?", intent);
  if (!state) return std::nullopt;
  TwilioCall call{.intent = intent};
  parse_stored_json(*state).get_to(call);
  return call;
}

std::optional<std::string> TwilioLog::intent_of(const std::string& sid) const {
  return database_.value<std::string>("SELECT intent_id FROM twilio_calls WHERE sid = ?", sid);
}

void TwilioLog::save(const TwilioCall& call) {
  const bool has_words = call.dialogue || !call.last_reply.lines.empty();
  database_.run(
      "INSERT INTO twilio_calls (intent_id, sid, words_since, state) VALUES (?, ?, ?, ?) "
      "ON CONFLICT (intent_id) DO UPDATE SET words_since = excluded.words_since, state = excluded.state",
      call.intent, call.sid, has_words ? std::optional(call.first_heard) : std::nullopt, to_line(call));
}

void TwilioLog::add_piece(const std::string& intent, const TranscriptPiece& piece) {
  database_.run(
      "INSERT INTO twilio_transcripts (intent_id, sequence, speaker, spoken_at, words) "
      "VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
      intent, piece.sequence, piece.speaker, piece.spoken_at, piece.text);
}

std::vector<TranscriptPiece> TwilioLog::pieces(const std::string& intent) const {
  return database_.structs<TranscriptPiece, std::int64_t, Speaker, Instant, std::string>(
      "SELECT sequence, speaker, spoken_at, words FROM twilio_transcripts WHERE intent_id = ? "
      "ORDER BY spoken_at, sequence",
      intent);
}

bool TwilioLog::note_once(const std::string& sid, Instant now) {
  return database_.run("INSERT INTO deliveries (id, received_at) VALUES (?, ?) ON CONFLICT DO NOTHING", sid,
                       now) > 0;
}

void TwilioLog::forget_words_before(Instant time) {
  for (const std::string& intent :
       database_.column<std::string>("SELECT intent_id FROM twilio_calls JOIN intents ON id = intent_id "
                                     "WHERE words_since < ? AND due_at IS NULL",
                                     time)) {
    forget_words_of(intent);
  }
  database_.run(
      "DELETE FROM twilio_transcripts "
      "WHERE EXISTS (SELECT 1 FROM intents WHERE id = intent_id AND created_at < ?)",
      time);
}

void TwilioLog::forget_words_of(const std::string& intent) {
  if (auto call = find(intent)) {
    call->dialogue.reset();
    call->last_reply = {};
    save(*call);
  }
  database_.run("DELETE FROM twilio_transcripts WHERE intent_id = ?", intent);
}

}  // namespace readback
