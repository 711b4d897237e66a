alter table problems
  add column origin text not null default 'homework' check (origin in ('homework', 'practice', 'quiz')),
  add column points jsonb not null default '[]',
  add column item jsonb not null default 'null',
  add column found jsonb not null default '{}',
  drop constraint problems_closed_as_check,
  add check (closed_as in ('solved', 'explained', 'parent', 'left'));

-- Where the talk with each child stands: the task in hand, the question on the table, any quiz.
create table talks (
  child_id text primary key references people on delete cascade,
  state jsonb not null,
  expires_at timestamptz not null
);

-- The question of a running quiz becomes a task. It keeps its round's id, which its buttons carry.
insert into problems (
  id, child_id, origin, statement, answer, steps, solved_by, subject, topic, item, rung, hints, tries, unlocked,
  opened_at, worked_at, expires_at
)
select
  round ->> 'id', child_id, 'quiz', item ->> 'prompt', item ->> 'answer', '[]',
  case item ->> 'kind' when 'maths' then 'code' else 'unverified' end,
  case item ->> 'kind' when 'maths' then 'maths' when 'spelling' then 'english' when 'vocabulary' then 'languages' else 'other' end,
  case when item ->> 'kind' in ('spelling', 'vocabulary') then item ->> 'kind' else split_part(item ->> 'source', ':', 2) end,
  item,
  case when (round ->> 'helped')::boolean then 'nudge' end,
  coalesce((
    select jsonb_agg(hint) from jsonb_array_elements(item -> 'hints') with ordinality as given (hint, place)
    where place <= (round ->> 'hintsGiven')::integer
  ), '[]'),
  coalesce((
    select jsonb_agg(jsonb_build_object('given', miss, 'at', active_at, 'real', true, 'step', false))
    from jsonb_array_elements(round -> 'misses') as miss
  ), '[]'),
  false, active_at, active_at, active_at + interval '18 months'
from quizzes, lateral (select state -> 'round' as round, state -> 'round' -> 'question' as item) as asked
where not try_out;

-- In hand is whatever the child worked on last.
insert into talks (child_id, state, expires_at)
select distinct on (problems.child_id)
  problems.child_id,
  jsonb_build_object(
    'inHand', problems.id,
    'at', problems.worked_at,
    'quiz', (quizzes.state - 'round' - 'language') || jsonb_build_object('taskId', quizzes.state -> 'round' -> 'id')
  ),
  problems.expires_at
from problems left join quizzes on quizzes.child_id = problems.child_id and not quizzes.try_out
where problems.worked_at is not null
order by problems.child_id, problems.worked_at desc;

drop table quizzes;
