practice-about = Five minutes of practice
practice-mixed = a mix of what's due
practice-table = { $table } times table
practice-described = { $what }, { $when }
practice-once = once, on { $day } at { $time }
practice-every-day = every day at { $time }
practice-school-days = Monday to Friday at { $time }
practice-weekly = every { $days } at { $time }
practice-now = once, now
practice-new = Set practice
practice-stop = Stop practice
practice-how = Tell me what to set, like “7 times table for { $name }, every school day at 5”, or use the buttons.
practice-unread = I can set one maths topic, spellings, vocabulary or a mix, and I couldn't read that as one.
practice-no-children = Add a child first, with /addchild.
practice-set-now = Practice you've set
practice-for-button = Set for { $name }
practice-stop-button = Stop { $number }
practice-ask-who = Who is it for?
practice-ask-what = What should { $name } practise?
practice-ask-when = When shall I remind { $name } about { $what }?
practice-no-limit = Practice is a few minutes each time. If it repeats, it goes on until you stop it with /practice.
practice-one-at-a-time = Let's set one first. Then tell me the next.
practice-quiet = { $time } is in { $name }'s quiet hours, when I send no reminders. Tell me again with another time, or change them in /settings.
practice-late = { $name } may be in bed at { $time }, and has no quiet hours to hold a reminder back. You can set them in /settings.
practice-last-done = { $name } last did this on { $day }: { $what }.
practice-not-done = { $name } hasn't done this yet: { $practice }.
practice-none-set = No practice is set for { $name }.
practice-stopped = Stopped. There will be no more reminders for it.
practice-gone = That practice isn't set any more.
practice-reminder = Your grown-up has set a few minutes of practice: { $what }. Whenever you're ready.
practice-start = Start
practice-result =
    { $name } did some practice: { $what }.
    { $result }
practice-score = { $solved } of { $problems } right, { $unaided } first time with no help.
practice-tricky = A tricky one: { $example }
heard-what-to-revise =
    what should i revise, what shall i revise, what do i need to revise, what do i revise, what can i revise,
    what to revise, what should i practise,
    what shall i practise, what do i need to practise, what should i work on, what do i need to work on,
    what should i study, what should i review, daily practice, my practice, practice time, can we practise,
    can i practise, lets practise, i want to practise, can we do some practice, can i do some practice, lets revise,
    can we revise
heard-revise-when = today, tonight, now, next, first, then, on, for maths, in maths, do you think
heard-practice-word = practice, practise, practised, practising, revise, revising, revision, drill, set, quiz, work on, working on, go over, brush up
heard-practice-linking =
    for, on, to, the, a, an, and, some, of, with, her, his, their, my, up, do, get, give, have, make, can you,
    could you, i want, id like, i would like, should, needs to, list, questions, after school, in the, afternoon,
    evening, night, nights, today, tonight, now, thanks, times, can, could, will, would, she, he, they, him, them,
    you, doing, does, learn, remind, reminder, to do, has to, must, need, needs, want, wants, like, more, extra,
    a bit of, a few, a little, quick, sums, each time, from now on, starting, after tea, after dinner,
    before bed, before tea, thank you, weekly, telling the, schedule, arrange
heard-practice-request = test, quiz, help, remind, give, get, make, have, send, ask, nudge, i want, id like, i would like
heard-practice-manage =
    stop, cancel, pause, remove, delete, no more, turn off, dont, change, move,
    what practice, which practice, show, show me, have i, did i, is set
heard-practice-doing = do
heard-practice-whether = did, has, have they, how did, how was
heard-practice-done = done, finish, finished, been, go, went, yet, any, yesterday, this week
heard-practice-amount = minutes, minute, mins, min, questions, sums, problems, words
heard-practice-until = until, till, til
heard-practice-for-a-while = this week, this term, this month, for a week
heard-practice-times-a-week = times a week, x a week, days a week, nights a week, times per week
heard-practice-twice-a-week = twice a week
heard-practice-through = to, through, thru
heard-practice-and = and
heard-practice-mixed = mix, mixed, mixture, anything, whatever is due, practice, practise
heard-practice-at = at, @
heard-practice-morning = morning, mornings, before school
heard-practice-tomorrow = tomorrow
heard-practice-each = every, each, weekly, every week, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays
heard-practice-school-days =
    school day, school days, schoolday, schooldays, school night, school nights, weekday, weekdays, week days,
    monday to friday, mon to fri, mon fri
heard-practice-weekends = weekend, weekends, at weekends, at the weekend
heard-practice-every-day =
    every day, everyday, each day, daily, every night, every evening,
    each evening, each night, each morning, nightly, every morning, every afternoon, a day
heard-practice-day-1 = monday, mondays, mon
heard-practice-day-2 = tuesday, tuesdays, tue, tues
heard-practice-day-3 = wednesday, wednesdays, wed
heard-practice-day-4 = thursday, thursdays, thu, thurs
heard-practice-day-5 = friday, fridays, fri
heard-practice-day-6 = saturday, saturdays, sat
heard-practice-day-7 = sunday, sundays, sun
