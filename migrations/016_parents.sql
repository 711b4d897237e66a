-- A todo as a phrase, so that each parent reads it in their own language. Null where `text` is all there is.
alter table todos add column phrase jsonb;

-- Null for an account that was paired before this was kept.
alter table accounts add column paired_at timestamptz;

-- Every off-topic refusal was once summed up as one in a quiz. A quiz's own summary is worded differently.
update turns set detail = jsonb_set(detail, '{decision,summary}', '"Refused: Off topic"')
where detail #>> '{decision,summary}' = 'Refused: Off topic in a quiz';
update ledger set reasoning_summary = 'Refused: Off topic' where reasoning_summary = 'Refused: Off topic in a quiz';
