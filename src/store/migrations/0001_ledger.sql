-- `record` holds the exact bytes that `hash` covers.
CREATE TABLE ledger (
  seq INTEGER PRIMARY KEY,
  case_id TEXT NOT NULL,
  hash TEXT NOT NULL,
  record TEXT NOT NULL
);
CREATE INDEX ledger_by_case ON ledger (case_id);

-- What a record says about a person. It stands beside the chain so that it can be erased.
CREATE TABLE ledger_personal (
  seq INTEGER PRIMARY KEY REFERENCES ledger (seq),
  person_id TEXT NOT NULL,
  content TEXT NOT NULL
);

-- The newest signed checkpoint.
CREATE TABLE ledger_checkpoint (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  line TEXT NOT NULL
);

CREATE TRIGGER ledger_no_update BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

CREATE TRIGGER ledger_no_delete BEFORE DELETE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

-- INSERT OR REPLACE would otherwise get past the two above.
CREATE TRIGGER ledger_only_at_the_end BEFORE INSERT ON ledger
WHEN NEW.seq <> (SELECT COALESCE(MAX(seq), 0) + 1 FROM ledger)
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

CREATE TRIGGER ledger_personal_no_update BEFORE UPDATE ON ledger_personal
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
