-- The only place that holds a phone number. A row never changes, so an intent stays pinned to its number.
CREATE TABLE contacts (
  id BIGINT PRIMARY KEY,
  number TEXT NOT NULL UNIQUE
);

CREATE TABLE opt_outs (
  contact_id BIGINT NOT NULL REFERENCES contacts (id),
  job TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (contact_id, job)
);

-- An open case always waits for something: its turn to dial, a timer, a call, or a named person.
CREATE TABLE cases (
  id TEXT PRIMARY KEY,
  job TEXT NOT NULL,
  priority BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  waits_for TEXT NOT NULL,
  due_at BIGINT,
  person TEXT,
  dials BIGINT NOT NULL,
  state TEXT NOT NULL,
  CHECK (waits_for IN ('call', 'nothing') OR due_at IS NOT NULL OR person IS NOT NULL)
);
CREATE INDEX cases_due ON cases (waits_for, priority, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX cases_by_age ON cases (job, created_at, id);

-- `due_at` is NULL once an intent is settled. While `lease_owner` is set it is the end of the lease.
CREATE TABLE intents (
  id TEXT PRIMARY KEY,
  case_id TEXT NOT NULL REFERENCES cases (id),
  job TEXT NOT NULL,
  contact_id BIGINT NOT NULL REFERENCES contacts (id),
  carrier TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  charged_to TEXT,
  due_at BIGINT,
  lease_owner TEXT,
  slot_until BIGINT,
  state TEXT NOT NULL
);
CREATE INDEX intents_due ON intents (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX intents_holding_slots ON intents (slot_until) WHERE slot_until IS NOT NULL;
CREATE INDEX intents_by_case ON intents (case_id);
CREATE INDEX intents_by_age ON intents (created_at);
CREATE INDEX intents_by_payer ON intents (charged_to);
CREATE INDEX intents_by_contact ON intents (contact_id, created_at);

CREATE TABLE inbox (
  id BIGINT PRIMARY KEY,
  case_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  message TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  done_at BIGINT
);
CREATE INDEX inbox_by_case ON inbox (case_id);
