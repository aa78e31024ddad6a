-- `source` is the event's TOML, whose relative times count from `created_at`.
CREATE TABLE outreach_events (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  source TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  held_until BIGINT NOT NULL DEFAULT 0,
  trouble TEXT NOT NULL DEFAULT ''
);

-- Households up to `spread_through` have this stage's notice, and those up to `fed_through` a case if they
-- need one. `due_at` is NULL once it is over.
CREATE TABLE outreach_stages (
  event_id BIGINT NOT NULL REFERENCES outreach_events (id),
  stage TEXT NOT NULL,
  opens_at BIGINT NOT NULL,
  closes_at BIGINT NOT NULL,
  spread_through BIGINT NOT NULL,
  fed_through BIGINT NOT NULL,
  due_at BIGINT,
  PRIMARY KEY (event_id, stage)
);
CREATE INDEX outreach_stages_due ON outreach_stages (due_at) WHERE due_at IS NOT NULL;

-- `fault` is empty unless its row was bad, and it went straight to the visit list.
CREATE TABLE households (
  id INTEGER PRIMARY KEY,
  event_id BIGINT NOT NULL REFERENCES outreach_events (id),
  roster_id TEXT NOT NULL,
  name TEXT NOT NULL,
  contact_id BIGINT REFERENCES contacts (id),
  alternate_id BIGINT REFERENCES contacts (id),
  locale TEXT NOT NULL,
  timezone TEXT NOT NULL,
  address TEXT NOT NULL,
  fault TEXT NOT NULL,
  amended BIGINT NOT NULL,
  UNIQUE (event_id, roster_id)
);
CREATE INDEX households_by_contact ON households (contact_id) WHERE contact_id IS NOT NULL;
CREATE INDEX households_by_alternate ON households (alternate_id) WHERE alternate_id IS NOT NULL;
CREATE INDEX households_kept ON households (event_id) WHERE fault <> 'erased';

-- One stage's notice to one household.
CREATE TABLE notices (
  event_id BIGINT NOT NULL,
  stage TEXT NOT NULL,
  household_id BIGINT NOT NULL REFERENCES households (id),
  state TEXT NOT NULL,
  reason TEXT NOT NULL,
  contact TEXT NOT NULL,
  rung BIGINT NOT NULL,
  calls BIGINT NOT NULL,
  failures BIGINT NOT NULL,
  due_at BIGINT NOT NULL,
  case_id TEXT NOT NULL,
  intent_id TEXT NOT NULL,
  evidence TEXT NOT NULL,
  acted_by TEXT NOT NULL,
  approved_by TEXT NOT NULL,
  visit_result TEXT,
  PRIMARY KEY (event_id, stage, household_id),
  CHECK (state <> 'confirmed' OR (evidence <> '' AND intent_id <> '')),
  CHECK (state <> 'confirmed_by_operator' OR (evidence <> '' AND acted_by <> '')),
  CHECK (state NOT IN ('visit_approved', 'informed_at_door') OR approved_by <> '')
) WITHOUT ROWID;
CREATE INDEX notices_by_state ON notices (event_id, stage, state, household_id);
CREATE INDEX notices_with_words ON notices (event_id) WHERE evidence <> '' AND evidence <> '(erased)';

-- Kept in step with `notices`, so that a report costs the same for any roster.
CREATE TABLE notice_counts (
  event_id BIGINT NOT NULL,
  stage TEXT NOT NULL,
  state TEXT NOT NULL,
  reason TEXT NOT NULL,
  contact TEXT NOT NULL,
  households BIGINT NOT NULL,
  calls BIGINT NOT NULL,
  PRIMARY KEY (event_id, stage, state, reason, contact)
) WITHOUT ROWID;

-- Four codes, and what was done about them.
CREATE TABLE help_requests (
  household_id BIGINT PRIMARY KEY REFERENCES households (id),
  event_id BIGINT NOT NULL,
  kind TEXT NOT NULL,
  urgency TEXT NOT NULL,
  may_contact_provider BIGINT NOT NULL,
  danger BIGINT NOT NULL,
  asked_at BIGINT NOT NULL,
  handled_by TEXT,
  incident_id TEXT,
  stock_case_id TEXT
);
CREATE INDEX help_requests_by_event ON help_requests (event_id, handled_by, danger);
CREATE INDEX help_requests_paged ON help_requests (event_id) WHERE incident_id IS NOT NULL;

CREATE INDEX inbox_dangers ON inbox (id) WHERE done_at IS NULL AND kind = 'danger';
