-- The single-use links that /dashboard sends.
create table parent_links (
  digest text primary key,
  person_id text not null references people on delete cascade,
  expires_at timestamptz not null
);

-- "I've seen this" on the parent page. Kept apart from the alert, which may already name a trusted adult.
create table alert_readers (
  alert_id text primary key references alerts on delete cascade,
  person_id text references people on delete set null
);

-- The last Sunday (YYYY-MM-DD) whose digest has been dealt with.
create table digests (
  family_id text primary key references families on delete cascade,
  sunday text not null
);
