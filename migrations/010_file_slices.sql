-- A file is one row for each slice, and each row says how many there are.
alter table files
  add column slice integer not null default 0,
  add column slices integer not null default 1,
  drop constraint files_pkey,
  add primary key (id, slice);
