-- Which process is answering whom, on a Postgres server. Losing it in a crash does no harm, so it is not logged.
create unlogged table serving (
  person_id text primary key,
  holder text not null,
  held_until timestamptz not null
);

-- Each of these holds a person's row and then reads. Only in a function does a read see what was committed while the
-- lock was awaited. The first two fail with 40001, which undoes whatever else their statement wrote.

create function hold_if_no_news(person text, since timestamptz, heard integer) returns void language plpgsql as $$
begin
  perform from people where id = person for no key update;
  if (select count(*) from inbox where person_id = person and received_at > since) <> heard then
    raise serialization_failure using message = 'Another message was stored first';
  end if;
end $$;

create function mark_done(person text, ids text[], moment timestamptz) returns void language plpgsql as $$
declare
  marked integer;
  has_cry boolean;
begin
  perform from people where id = person for no key update;
  with done as (update inbox set done_at = moment where id = any (ids) and done_at is null returning worry)
  select count(*), bool_or(worry ->> 'level' = 'urgent') into marked, has_cry from done;

  if marked <> cardinality(ids) then
    raise serialization_failure using message = 'Another turn answered first';
  end if;
  if not has_cry and exists (
    select from inbox where person_id = person and done_at is null and worry ->> 'level' = 'urgent'
  ) then
    raise serialization_failure using message = 'An urgent worry overtook this turn';
  end if;
end $$;

-- Writers take turns, so revisions commit in order and a reader who has seen one has missed none below it.
create function next_revision(person text, chat text) returns integer language plpgsql as $$
begin
  perform from people where id = person for no key update;
  return (select coalesce(max(revision), 0) + 1 from web_messages where chat_id = chat);
end $$;
