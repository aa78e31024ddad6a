-- A session is written when its call starts, so that a call which a crash cuts off still gets its record.
-- `caller` is masked.
CREATE TABLE line_sessions (
  trace TEXT PRIMARY KEY,
  tenant TEXT NOT NULL,
  call_sid TEXT NOT NULL,
  caller TEXT NOT NULL,
  is_synthetic BIGINT NOT NULL,
  started_at BIGINT NOT NULL,
  end_reason TEXT
);
CREATE INDEX line_sessions_by_call ON line_sessions (tenant, call_sid);
CREATE INDEX line_sessions_open ON line_sessions (started_at) WHERE end_reason IS NULL;

-- `details` holds the timeline and the redacted transcript. `archive` is pending, done or failed.
CREATE TABLE line_records (
  id INTEGER PRIMARY KEY,
  trace TEXT NOT NULL REFERENCES line_sessions (trace),
  tenant TEXT NOT NULL,
  duration_ms BIGINT NOT NULL,
  details TEXT NOT NULL,
  words_since BIGINT, -- NULL once they are erased.
  archive TEXT NOT NULL
);
CREATE INDEX line_records_by_trace ON line_records (trace);
CREATE INDEX line_records_by_tenant ON line_records (tenant, id);
CREATE INDEX line_records_to_archive ON line_records (id) WHERE archive <> 'done';
CREATE INDEX line_records_with_words ON line_records (words_since) WHERE words_since IS NOT NULL;

CREATE TABLE line_counts (
  tenant TEXT PRIMARY KEY,
  calls BIGINT NOT NULL
);

-- `audio` names a file in probes/, until that is deleted.
CREATE TABLE probe_runs (
  id INTEGER PRIMARY KEY,
  scenario TEXT NOT NULL,
  summary TEXT NOT NULL,
  calls TEXT NOT NULL,
  audio TEXT
);
CREATE INDEX probe_runs_by_scenario ON probe_runs (scenario, id);
