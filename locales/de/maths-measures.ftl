measures-in-unit = { $sum } in { $unit }
