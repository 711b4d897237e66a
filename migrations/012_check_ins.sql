-- A child is asked whether they are OK when the screen is unsure of a worry.
create table check_ins (
  id text primary key,
  child_id text not null references people on delete cascade,
  kind text not null,
  about_home boolean not null,
  -- The message that sounded heavy, to be tutored after all if it was homework.
  said text not null,
  said_at timestamptz not null,
  asked_at timestamptz not null,
  outcome text check (outcome in ('ok', 'homework', 'not_ok', 'silence')),
  expires_at timestamptz not null
);
create index on check_ins (child_id, asked_at);
create index on check_ins (asked_at) where outcome is null;

alter table alerts add column unanswered boolean not null default false;
