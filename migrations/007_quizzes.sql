-- The quiz that a child is in. A parent who tries the child's chat gets one of their own.
create table quizzes (
  child_id text not null references people on delete cascade,
  try_out boolean not null,
  state jsonb not null,
  active_at timestamptz not null,
  expires_at timestamptz not null,
  primary key (child_id, try_out)
);

-- Missed questions, each with its place in the spaced schedule.
create table quiz_reviews (
  child_id text not null references people on delete cascade,
  key text not null,
  source text not null,
  question jsonb not null,
  memory jsonb not null,
  due_at timestamptz not null,
  expires_at timestamptz not null,
  primary key (child_id, key)
);

-- A list with no child is for every child in the family.
create table word_lists (
  id text primary key,
  family_id text not null references families on delete cascade,
  child_id text references people on delete cascade,
  title text not null,
  entries jsonb not null,
  created_at timestamptz not null
);
create index on word_lists (family_id);
