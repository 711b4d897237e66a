-- One row for each login that a browser holds: its web chat, or the parent page.
create table devices (
  id text primary key,
  digest text not null unique,
  person_id text not null references people on delete cascade,
  kind text not null check (kind in ('chat', 'parent_page')),
  -- Set for a chat, so that unpairing the web account ends every one of its devices.
  channel text check ((kind = 'chat') = (channel is not null)),
  -- The chat login in the same browser, so that unpairing a lost phone ends its parent page too.
  beside_id text references devices on delete cascade,
  public_key text not null,
  name text not null,
  created_at timestamptz not null,
  seen_at timestamptz not null,
  expires_at timestamptz,
  foreign key (channel, person_id) references accounts on delete cascade
);
create index on devices (person_id);

create table web_messages (
  chat_id text not null,
  id text not null,
  person_id text not null references people on delete cascade,
  position integer not null,
  revision integer not null,
  author text not null check (author in ('person', 'buddy')),
  shown boolean not null,
  card jsonb not null,
  sealed jsonb,
  about jsonb,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  primary key (chat_id, id)
);
create unique index on web_messages (chat_id, position);
create unique index on web_messages (chat_id, revision);
create index on web_messages (person_id);
