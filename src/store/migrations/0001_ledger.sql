-- `record` holds the exact bytes that `hash` covers.
CREATE TABLE ledger (
  seq INTEGER PRIMARY KEY,
  case_id TEXT NOT NULL,
  hash TEXT NOT NULL,
  record TEXT NOT NULL
);
CREATE INDEX ledger_by_case ON ledger (case_id, seq);

-- What a record says about a person. It stands beside the chain so that it can be erased.
CREATE TABLE ledger_personal (
  seq INTEGER PRIMARY KEY REFERENCES ledger (seq),
  person_id TEXT NOT NULL,
  content TEXT NOT NULL
);

CREATE INDEX ledger_personal_by_person ON ledger_personal (person_id) WHERE person_id <> '';

-- The newest signed checkpoint, and the key that must sign the next.
CREATE TABLE ledger_checkpoint (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  line TEXT NOT NULL,
  public_key TEXT NOT NULL
);

-- sqlite:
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
-- end

-- postgresql:
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' AND NEW.seq = (SELECT COALESCE(MAX(seq), 0) + 1 FROM ledger) THEN RETURN NEW; END IF;
  RAISE EXCEPTION 'the ledger is append-only';
END $$;
CREATE TRIGGER ledger_only_at_the_end BEFORE INSERT OR UPDATE OR DELETE ON ledger FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER ledger_no_truncate BEFORE TRUNCATE ON ledger EXECUTE FUNCTION refuse_change();
CREATE TRIGGER ledger_personal_no_update BEFORE UPDATE ON ledger_personal FOR EACH ROW EXECUTE FUNCTION refuse_change();
-- end
