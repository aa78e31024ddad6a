-- One row for each firing of an alert. `alert_key` and `group_key` are digests of the sender's own.
CREATE TABLE alerts (
  id INTEGER PRIMARY KEY,
  alert_key TEXT NOT NULL,
  group_key TEXT NOT NULL,
  firing TEXT NOT NULL,
  case_id TEXT NOT NULL REFERENCES cases (id),
  received_at BIGINT NOT NULL,
  resolved_at BIGINT,
  alert TEXT NOT NULL
);
CREATE INDEX alerts_by_key ON alerts (alert_key, id);
CREATE INDEX alerts_firing_by_group ON alerts (group_key, id) WHERE resolved_at IS NULL;
CREATE INDEX alerts_by_case ON alerts (case_id, resolved_at);

-- Payloads that were accepted and have not yet become alerts.
CREATE TABLE arrivals (
  id INTEGER PRIMARY KEY,
  payload TEXT NOT NULL
);

-- Signed payloads that were taken, so that a replay changes nothing.
CREATE TABLE deliveries (
  id TEXT PRIMARY KEY,
  received_at BIGINT NOT NULL
);

-- Overrides, and shifts imported from a calendar.
CREATE TABLE shifts (
  id INTEGER PRIMARY KEY,
  schedule_id TEXT NOT NULL,
  person_id TEXT NOT NULL,
  starts_at BIGINT NOT NULL,
  ends_at BIGINT NOT NULL,
  source TEXT NOT NULL,
  fetched BIGINT NOT NULL  -- From the calendar that the configuration names, and void without it.
);
CREATE INDEX shifts_by_end ON shifts (schedule_id, ends_at);

CREATE TABLE heartbeats (
  id TEXT PRIMARY KEY,
  last_seen BIGINT,
  missed BIGINT NOT NULL,
  watched_since BIGINT NOT NULL
);

-- Each incident's first acknowledgement that stands.
CREATE TABLE acknowledgements (
  case_id TEXT PRIMARY KEY REFERENCES cases (id),
  opened_at BIGINT NOT NULL,
  acknowledged_at BIGINT NOT NULL,
  person_id TEXT NOT NULL,
  by_hand BIGINT NOT NULL
);
CREATE INDEX acknowledgements_by_age ON acknowledgements (opened_at);
