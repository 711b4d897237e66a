either-or = { $first } ou { $second }
