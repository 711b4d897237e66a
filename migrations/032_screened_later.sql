-- The learned screen was behind when this message came, so its turn asks instead.
alter table inbox add column awaits_screen boolean not null default false;
