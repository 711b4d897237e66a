measures-in-unit = { $sum } en { $unit }
