alter table events add column end_time text;

-- An imported date as it stood before the family moved or cancelled it, so that a newer file does not bring it back.
create table overruled_dates (
  proposal_id text not null,
  event_id text not null,
  family_id text not null references families on delete cascade,
  child_id text references people on delete cascade,
  event jsonb not null,
  primary key (proposal_id, event_id)
);
create index on overruled_dates (family_id);

insert into overruled_dates
select id, event ->> 'id', family_id, child_id, event || '{"endTime": null}'
from (
  select id, family_id, child_id, coalesce(change -> 'from', change -> 'event') as event
  from proposals
  where kind in ('calendar_move', 'calendar_remove') and state = 'approved'
) as approved
where jsonb_typeof(event -> 'origin') = 'object';
