-- Lets a turn be recorded in one statement. It waits for any alert that is being raised, and then sees it.
create function told_of_home(child text, is_try_out boolean, since timestamptz) returns boolean language plpgsql as $$
begin
  perform from people where id = child for no key update;
  return exists (
    select from alerts where child_id = child and try_out = is_try_out and about_home and mentioned_at > since
  ) or exists (select from check_ins where child_id = child and about_home and asked_at > since);
end $$;
