-- When a child's age was last set. Null means when they were added.
alter table people add column age_set_at timestamptz;
