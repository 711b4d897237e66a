-- People outside the family whom someone has named, kept so that a later message hides them too.
create table acquaintances (
  person_id text not null references people on delete cascade,
  name text not null,
  kind text not null,
  expires_at timestamptz not null,
  primary key (person_id, name)
);
