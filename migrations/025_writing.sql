-- A piece of writing keeps its stage and its drafts apart from its brief.
alter table problems add column writing jsonb not null default 'null';

update problems
set writing = '{"stage": "ideas", "replies": 0, "drafts": [], "draftCount": 0, "childSaid": [], "tutorSaid": []}'
where solved_by = 'open_ended' and closed_at is null;
