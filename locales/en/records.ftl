records-command = Get the record of every exchange as a spreadsheet
records-usage = [CHILD] [PERIOD]
records-unclear = I couldn't tell which child or period you meant. Send /export on its own for everything.
records-children = Children: { $names }.
records-periods = Periods: today, last week, this month, 30 days, March, 2026-03-01 to 2026-03-15.
records-your-family = your family
records-file =
    The record for { $scope }: { $rows } { $rows ->
        [one] row
       *[other] rows
    }.
records-part = Part { $part } of { $parts }.
records-range = { $from } to { $to }
records-two-dates = { $text } could be { $dates }. Please write the month's name.
records-backwards = That period ends before it starts. Put the earlier date first.
heard-period-all = all, everything, everyone, all time, csv
heard-period-filler = the, for, from, in, on, of
heard-period-today = today
heard-period-yesterday = yesterday
heard-period-this = this
heard-period-last = last
heard-period-since = since
heard-period-to = to, until
heard-period-day = day, days
heard-period-week = week, weeks
heard-period-month = month, months
heard-period-year = year, years

## The archive

archive-sent = Everything that I keep about { $name }, as files that any computer can open.
archive-too-big = That's too much to send in this chat. Send /dashboard, and download it under Chats.
archive-title = { $name }: { $part }. Times are in { $zone }.
archive-chats = chats
archive-problems = problems
archive-chores = chores
archive-calendar = calendar
archive-portfolio = portfolio
archive-requests = requests
archive-alerts = alerts
archive-todos = things to follow up
archive-lists = word lists
archive-tries = tries
archive-try-right = Right
archive-try-wrong = Not right
archive-try-helped = Had help
archive-try-gave_up = Left without an answer
archive-try-question = Question
archive-try-slip = Slip
archive-empty = Nothing was kept.
archive-material = Material
archive-problem-open = Not finished
archive-problem-solved = Solved
archive-problem-explained = Explained
archive-problem-parent = Closed by a parent
archive-done = Done { $when }
