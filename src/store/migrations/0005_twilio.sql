-- What Twilio's webhooks have told us of an intent's call, and the conversation while it lasts.
CREATE TABLE twilio_calls (
  intent_id TEXT PRIMARY KEY REFERENCES intents (id),
  sid TEXT NOT NULL UNIQUE,
  words_since BIGINT,
  state TEXT NOT NULL
);
CREATE INDEX twilio_calls_with_words ON twilio_calls (words_since) WHERE words_since IS NOT NULL;

-- The live transcript of a bridged call, redacted, until the second look has read it.
CREATE TABLE twilio_transcripts (
  intent_id TEXT NOT NULL REFERENCES intents (id),
  sequence BIGINT NOT NULL,
  speaker TEXT NOT NULL,
  spoken_at BIGINT NOT NULL,
  words TEXT NOT NULL,
  PRIMARY KEY (intent_id, sequence, speaker)
);

-- The audio is a file in recordings/. `kept_since` is NULL before it is fetched and after it is deleted.
CREATE TABLE recordings (
  intent_id TEXT PRIMARY KEY REFERENCES intents (id),
  sid TEXT NOT NULL,
  person_id TEXT NOT NULL,
  kept_since BIGINT
);
CREATE INDEX recordings_kept ON recordings (kept_since) WHERE kept_since IS NOT NULL;
