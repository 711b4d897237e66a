progress-none = { $name } hasn't worked with me in the last { $days } days.
progress-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
progress-time = { $name } spent about { $minutes } with me in the last { $days } days
progress-no-problems = { $time }, on no set problems.
progress-solved =
    { $time }, and solved { $solved } of { $problems } { $problems ->
        [one] problem
       *[other] problems
    } ({ $unaided } unaided).
progress-topic = { $topic }: { $solved } of { $problems } solved
progress-topic-hard = { $topic }, { $hard } hard going
progress-stuck = Stuck on: { $problems }
progress-slips = A slip made more than once: { $problems }

## The Sunday digest

digest-heading = Your Sunday digest, { $from } to { $to }. There's more in /dashboard.
digest-lines =
    Time with me: { $time }. Solved: { $solved }
    Going well: { $well }
    Stuck on: { $stuck }
    Try at the table: { $idea }
    Coming up: { $coming }
digest-time = about { $minutes } min
digest-solved = { $solved } of { $problems }, { $unaided } unaided
digest-none = none
digest-nothing = nothing
digest-no-problems = no problems tried
digest-no-dates = nothing in the calendar
digest-and-more = { $items }, and { $count } more
digest-too-soon = too soon to say
