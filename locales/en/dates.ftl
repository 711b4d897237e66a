# Each is a Luxon format: letters stand for parts of the date, and words go in single quotes.
date-day-month = d MMMM
date-day-month-year = d MMMM yyyy
date-weekday-day-month = cccc d MMMM
