either-or = { $first } oder { $second }
