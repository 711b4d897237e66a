-- A code and its link are one invitation. Those already given out count as one for each person.
alter table pairing_codes add column invitation_id text;
update pairing_codes set invitation_id = person_id;
alter table pairing_codes alter column invitation_id set not null;

-- In a child's web chat: the device that wrote a message or is answered by it, and whether others may show it.
alter table web_messages
  add column device_id text,
  add column privacy text not null default 'shared' check (privacy in ('shared', 'unjudged', 'confided'));
create index on web_messages (chat_id) where privacy = 'unjudged';

-- A try-out chat belongs to the child's stand-in, whose id is the chat's.
insert into people (id, family_id, role, name, age, token, settings, created_at)
  select 'try-' || id, family_id, role, '', age, -1 - token, '{}', created_at from people
  where 'try-' || id in (select chat_id from web_messages union select chat_id from outbox);
update web_messages set person_id = chat_id where chat_id = 'try-' || person_id;
update inbox set person_id = chat_id where chat_id = 'try-' || person_id and done_at is null;
