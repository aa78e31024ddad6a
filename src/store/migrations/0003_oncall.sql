-- One row for each firing of an alert. `alert_key` and `group_key` are digests of the sender's own.
CREATE TABLE alerts (
  id BIGINT PRIMARY KEY,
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
CREATE INDEX alerts_by_case ON alerts (case_id, resolved_at, id);
