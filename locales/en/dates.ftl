# Each is a Luxon format: letters stand for parts of the date, and words go in single quotes.
date-day-month = d MMMM
date-day-month-year = d MMMM yyyy
date-weekday-day-month = cccc d MMMM

# 12 or 24: the clock in which times are offered.
date-clock = 12

# How people say when. Weekdays and months come from Intl, and chrono reads plain dates.
# <day> is any weekday, <number> is one or two digits, and accents may be left off.

heard-date-respellings =
    tmr > tomorrow, tmrw > tomorrow, tomoz > tomorrow, tomorow > tomorrow, tommorow > tomorrow, tommorrow > tomorrow,
    2moro > tomorrow, tues > tuesday, weds > wednesday, wensday > wednesday, thurs > thursday,
    half past <number> > <number>:30, quarter past <number> > <number>:15
heard-date-tonight = tonight, this evening
heard-date-each-weekday = <day>s, on <day>s, every <day>, each <day>
heard-date-weekly = weekly, every week, each week
heard-date-other-repeat =
    every other, every second, every <number>, every two, every day, every night, every morning, every evening,
    every weekday, every weekend, every month, every year, each other, each second, each <number>, each two,
    each day, each night, each morning, each evening, each weekday, each weekend, each month, each year, daily,
    monthly, fortnightly, yearly
heard-date-morning = morning, in the morning, before school
heard-date-later-in-day = afternoon, in the afternoon, evening, in the evening, after school
heard-date-next-week = next week
heard-date-past = last
heard-date-vague = weekend, next month, this month, next year, this year
heard-date-vague-at-end = this week

# Only just before the name of a day, or just after it.
heard-date-short-days = mon, tue, wed, thu, fri, sat, sun
heard-date-near-days = today, tomorrow
heard-date-this-before = this
heard-date-next-before = next
heard-date-next-after = {""}
heard-date-night-after = night
heard-date-week-on-before = a week on, a week from

# The small words around a date: "from the 12th to the 15th of April", "due 3/4", "the 9th at 4".
heard-date-the = the
heard-date-of = of
heard-date-at = at
heard-date-nth = st, nd, rd, th
heard-date-from = the, from
heard-date-to = to
heard-date-after-to = {""}
heard-date-until = until, untill, till, til, through, thru, ending
heard-date-moved-to = for, now
heard-date-before-numbers = on, by, due, for, to, until, till, from
heard-date-leading = the, on, at, by, this, coming, from, starting

# "For three nights". The counting words are in order, from one.
heard-date-lasting = for
heard-date-counting = a, two, three, four, five, six, seven, eight, nine, ten
heard-date-nights = night, nights

# A time of day in a reply. "Before" and "after" say where the words stand beside the hour.
heard-clock-quarter-past-before = {""}
heard-clock-quarter-to-before = {""}
heard-clock-half-to-before = {""}
heard-clock-quarter-past-after = {""}
heard-clock-half-past-after = {""}
heard-clock-quarter-to-after = {""}
heard-clock-minutes-past = past, after
heard-clock-minutes-to = to
heard-clock-before-minutes = oh
heard-clock-on-the-hour = o'clock, o clock
heard-clock-morning = am, a . m, in the morning
heard-clock-afternoon = pm, p . m, in the afternoon, in the evening, at night
heard-clock-noon = noon, midday
