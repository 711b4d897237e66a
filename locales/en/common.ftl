either-or = { $first } or { $second }
