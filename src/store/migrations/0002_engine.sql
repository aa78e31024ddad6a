-- The only place that holds a phone number. A row never stands for another, so an intent stays pinned to it.
CREATE TABLE contacts (
  id INTEGER PRIMARY KEY,
  number TEXT NOT NULL UNIQUE
);

CREATE TABLE opt_outs (
  contact_id BIGINT NOT NULL REFERENCES contacts (id),
  job TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (contact_id, job)
);

-- The wishes of numbers that were erased, under an HMAC of each. Its key is made when it is first needed.
CREATE TABLE erased_opt_outs (
  number_hash TEXT NOT NULL,
  job TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (number_hash, job)
);
CREATE TABLE erasure_key (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  secret TEXT NOT NULL
);

-- An open case always waits for something: its turn to dial, a timer, a call, or a named person.
CREATE TABLE cases (
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  job TEXT NOT NULL,
  priority BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  waits_for TEXT NOT NULL,
  due_at BIGINT,
  lane TEXT,
  person TEXT,
  status TEXT NOT NULL,
  dials BIGINT NOT NULL,
  carrier_failures TEXT NOT NULL,
  held BIGINT NOT NULL, -- Since a restore.
  state TEXT NOT NULL,
  CHECK (waits_for IN ('call', 'nothing') OR due_at IS NOT NULL OR person IS NOT NULL)
);
CREATE INDEX cases_queued ON cases (lane, due_at, serial) WHERE lane IS NOT NULL AND held = 0;
CREATE INDEX cases_timed ON cases (due_at, serial) WHERE lane IS NULL AND due_at IS NOT NULL AND held = 0;
CREATE INDEX cases_with_timers ON cases (due_at, serial) WHERE lane IS NULL AND waits_for = 'timer' AND held = 0;
CREATE INDEX cases_by_status ON cases (job, status, serial);
CREATE INDEX cases_held ON cases (serial) WHERE held = 1;

-- It has a row from a restore until an operator releases the cases.
CREATE TABLE restore_hold (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1)
);


-- `due_at` is NULL once an intent is settled. While `lease_owner` is set it is the end of the lease.
CREATE TABLE intents (
  id TEXT PRIMARY KEY,
  job TEXT NOT NULL,
  contact_id BIGINT NOT NULL REFERENCES contacts (id),
  carrier TEXT NOT NULL,
  account TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  sent_at BIGINT,
  charged_to TEXT,
  due_at BIGINT,
  lease_owner TEXT,
  hurried BIGINT NOT NULL DEFAULT 0,
  slot_until BIGINT,
  state TEXT NOT NULL
);
CREATE INDEX intents_due ON intents (due_at) WHERE due_at IS NOT NULL;
-- It has all that the guards ask about the calls under way, so that they read no rows.
CREATE INDEX intents_holding_slots ON intents (slot_until, account, carrier, contact_id, id) WHERE slot_until IS NOT NULL;
CREATE INDEX intents_by_age ON intents (created_at);
CREATE INDEX intents_by_sending ON intents (account, sent_at);
CREATE INDEX intents_by_payer ON intents (charged_to) WHERE charged_to IS NOT NULL;
CREATE INDEX intents_by_contact ON intents (contact_id, created_at);

-- One call may cover several cases.
CREATE TABLE intent_cases (
  case_id TEXT NOT NULL REFERENCES cases (id),
  intent_id TEXT NOT NULL REFERENCES intents (id),
  PRIMARY KEY (case_id, intent_id)
) WITHOUT ROWID;

-- Work for the network that must outlive a crash. Each kind is done in order. Leased as intents are.
CREATE TABLE outbox (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  case_id TEXT NOT NULL,
  payload TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  due_at BIGINT NOT NULL,
  lease_owner TEXT,
  tries BIGINT NOT NULL
);
CREATE INDEX outbox_in_order ON outbox (kind, id);

CREATE TABLE inbox (
  id INTEGER PRIMARY KEY,
  case_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  message TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  done_at BIGINT
);
CREATE INDEX inbox_by_case ON inbox (case_id);
CREATE INDEX inbox_open ON inbox (id) WHERE done_at IS NULL;
