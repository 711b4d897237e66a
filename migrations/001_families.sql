-- Two conventions hold in every migration:
--   a row that belongs to a family or a person is deleted with them;
--   a row with an expires_at is deleted by the daily purge once that time has passed.

create table families (
  id text primary key,
  secret text not null,
  settings jsonb not null,
  next_token integer not null default 0,
  created_at timestamptz not null
);

create table people (
  id text primary key,
  family_id text not null references families on delete cascade,
  role text not null check (role in ('parent', 'child', 'adult')),
  name text not null,
  age integer check ((role = 'child') = (age is not null)),
  token integer not null,
  settings jsonb not null,
  session_id text,
  active_at timestamptz,
  chat_ms integer not null default 0,
  created_at timestamptz not null,
  unique (family_id, token)
);

create table accounts (
  channel text not null,
  account_id text not null,
  person_id text not null references people on delete cascade,
  name text not null,
  reachable boolean not null default true,
  seen_at timestamptz not null,
  primary key (channel, account_id)
);
create index on accounts (person_id);

create table pairing_codes (
  digest text primary key,
  person_id text not null references people on delete cascade,
  expires_at timestamptz not null
);

-- How often something has happened in a window of time: wrong guesses, notices already given.
create table tallies (
  key text primary key,
  count integer not null,
  expires_at timestamptz not null
);
