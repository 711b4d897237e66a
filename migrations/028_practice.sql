-- Practice that a parent has set. Days and times are as the family's own clock shows them.
create table set_practice (
  id text primary key,
  child_id text not null references people on delete cascade,
  task jsonb not null,
  stopped boolean not null,
  created_at timestamptz not null
);

-- What a test in the calendar is on. Its day is read from the calendar, so the plan moves with it.
create table test_plans (
  id text primary key,
  child_id text not null references people on delete cascade,
  skills jsonb not null,
  made_on text not null,
  asked_at timestamptz,
  expires_at timestamptz not null
);
create index on test_plans (child_id);
