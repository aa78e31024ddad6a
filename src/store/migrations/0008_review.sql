-- The calls that no filter of the desk can tell apart, with their count. There are few kinds, however many
-- calls. `flags` has a bit for each kind of finding, and `decision` is empty without a disposition.
CREATE TABLE review_kinds (
  id INTEGER PRIMARY KEY,
  source TEXT NOT NULL,
  verdict TEXT NOT NULL,
  decision TEXT NOT NULL,
  flags BIGINT NOT NULL,
  calls BIGINT NOT NULL,
  UNIQUE (source, verdict, decision, flags)
);

-- `fingerprint` is of the redacted call, so one that comes twice is kept once. One of Readback's own has a
-- `ledger_seq` in place of details: its words stay in the ledger alone, where they can be erased.
CREATE TABLE reviews (
  id INTEGER PRIMARY KEY,
  fingerprint TEXT NOT NULL UNIQUE,
  kind_id BIGINT NOT NULL REFERENCES review_kinds (id),
  call_id TEXT NOT NULL,
  day TEXT NOT NULL,
  delay_ms BIGINT,
  delay_from_end BIGINT NOT NULL,
  ledger_seq BIGINT,
  summary TEXT NOT NULL,
  disposition TEXT
);
CREATE INDEX reviews_by_kind ON reviews (kind_id, id);
CREATE INDEX reviews_by_call ON reviews (call_id);

CREATE TABLE review_details (
  review_id INTEGER PRIMARY KEY REFERENCES reviews (id),
  details TEXT NOT NULL,
  filed_at BIGINT NOT NULL
);
CREATE INDEX review_details_by_age ON review_details (filed_at);

CREATE TABLE review_days (
  day TEXT NOT NULL,
  measure TEXT NOT NULL,
  total BIGINT NOT NULL,
  PRIMARY KEY (day, measure)
);

-- The carrier's word against what was verified. `claimed` and `band` are -1 where it gave none.
CREATE TABLE review_claims (
  claimed BIGINT NOT NULL,
  band BIGINT NOT NULL,
  verified TEXT NOT NULL,
  calls BIGINT NOT NULL,
  PRIMARY KEY (claimed, band, verified)
);

-- Readback's own calls are reviewed up to this record.
CREATE TABLE review_progress (
  only_row BIGINT PRIMARY KEY,
  ledger_seq BIGINT NOT NULL
);
INSERT INTO review_progress (only_row, ledger_seq) VALUES (1, 0);
