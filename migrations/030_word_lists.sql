-- What the words with meanings are for, once someone has said. Null until then.
alter table word_lists add column kind text;

-- A child may change or remove only the lists that they added.
alter table word_lists add column is_own boolean not null default false;
