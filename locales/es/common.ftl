either-or = { $first } o { $second }
