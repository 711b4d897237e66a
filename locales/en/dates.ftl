# Each is a Luxon format: letters stand for parts of the date, and words go in single quotes.
date-day-month = d MMMM
date-day-month-year = d MMMM yyyy
date-weekday-day-month = cccc d MMMM

# 12 or 24: the clock in which times are offered.
date-clock = 12
