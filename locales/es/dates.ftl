date-day-month = d 'de' MMMM
date-day-month-year = d 'de' MMMM 'de' yyyy
date-weekday-day-month = cccc d 'de' MMMM
date-clock = 24
