date-day-month = d MMMM
date-day-month-year = d MMMM yyyy
date-weekday-day-month = cccc d MMMM
date-clock = 24
