CREATE TABLE practice (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  settings TEXT NOT NULL
);

-- An erased client keeps an empty row, so that their id never stands for somebody else.
CREATE TABLE clients (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  contact_id BIGINT REFERENCES contacts (id),
  locale TEXT,
  notes TEXT NOT NULL,
  no_offers BIGINT NOT NULL,
  unreachable BIGINT NOT NULL,
  waiting_place BIGINT
);
CREATE INDEX clients_by_name ON clients (name_key);
CREATE INDEX clients_by_contact ON clients (contact_id);
CREATE INDEX clients_waiting ON clients (waiting_place) WHERE waiting_place IS NOT NULL;

-- A row is cancelled and never deleted. `revision` rises across the table with every change.
CREATE TABLE appointments (
  id INTEGER PRIMARY KEY,
  client_id BIGINT REFERENCES clients (id),
  title TEXT NOT NULL,
  starts_at BIGINT NOT NULL,
  ends_at BIGINT NOT NULL,
  reason TEXT NOT NULL,
  cancelled BIGINT NOT NULL,
  confirmed BIGINT NOT NULL,
  reminded BIGINT NOT NULL,
  all_day BIGINT NOT NULL,
  blocks BIGINT NOT NULL,
  series_id BIGINT,
  source TEXT UNIQUE,
  changed_at BIGINT NOT NULL,
  revision BIGINT NOT NULL
);
CREATE INDEX appointments_by_start ON appointments (starts_at, cancelled);
CREATE INDEX appointments_long ON appointments (ends_at) WHERE ends_at - starts_at > 86400000;
CREATE INDEX appointments_by_client ON appointments (client_id, starts_at) WHERE client_id IS NOT NULL;
CREATE INDEX appointments_by_series ON appointments (series_id) WHERE series_id IS NOT NULL;
CREATE INDEX appointments_by_revision ON appointments (revision);

-- Times that are on offer in a call.
CREATE TABLE holds (
  case_id TEXT NOT NULL,
  starts_at BIGINT NOT NULL,
  ends_at BIGINT NOT NULL
);

CREATE TABLE campaigns (
  id INTEGER PRIMARY KEY,
  status TEXT NOT NULL,
  approval TEXT UNIQUE,
  slot_starts_at BIGINT,
  state TEXT NOT NULL
);
CREATE INDEX campaigns_by_status ON campaigns (status);
CREATE INDEX campaigns_by_slot ON campaigns (slot_starts_at) WHERE slot_starts_at IS NOT NULL;

-- In calling order. Each gets a case of its own when its turn comes.
CREATE TABLE recipients (
  id INTEGER PRIMARY KEY,
  campaign_id BIGINT NOT NULL REFERENCES campaigns (id),
  client_id BIGINT NOT NULL REFERENCES clients (id),
  status TEXT NOT NULL,
  awaits_review BIGINT NOT NULL,
  state TEXT NOT NULL
);
CREATE INDEX recipients_by_campaign ON recipients (campaign_id, status);
CREATE INDEX recipients_by_client ON recipients (client_id);
CREATE INDEX recipients_for_review ON recipients (id) WHERE awaits_review = 1;

CREATE TABLE follow_ups (
  id INTEGER PRIMARY KEY,
  recipient_id BIGINT NOT NULL REFERENCES recipients (id),
  status TEXT NOT NULL,
  due_at BIGINT NOT NULL,
  tries BIGINT NOT NULL
);
CREATE INDEX follow_ups_by_status ON follow_ups (status, due_at);
CREATE INDEX follow_ups_by_recipient ON follow_ups (recipient_id);
