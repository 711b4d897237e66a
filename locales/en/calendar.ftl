calendar-action-add = Add to the calendar
calendar-action-move = Move on the calendar
calendar-action-remove = Remove from the calendar
calendar-action-import = Import dates

## Dates

calendar-date-format = cccc d MMMM yyyy
calendar-at = { $day } at { $time }
calendar-stretch = { $first } to { $last }
calendar-weekly = { $start }, every week
calendar-weekly-until = { $start }, every week until { $last }
calendar-except = { $repeat }, but not { $gaps }
calendar-this-date-only = { $event } (this date only)

## Lists

calendar-description = See what's coming up, or add, move or remove something
calendar-usage = { "[" }add|move|remove WHAT WHEN]
calendar-coming-up = Coming up:
calendar-nothing = Nothing is on the calendar.
calendar-nothing-then = Nothing is on the calendar ({ $days }).
calendar-and-more = And { $count } more.
calendar-show-more = Show more
calendar-reminder = ⏰ Reminder
calendar-how-to-title = To change it
calendar-how-to =
    /calendar add science test on Friday
    /calendar move science test to Monday
    /calendar remove science test
calendar-not-understood = I found nothing called that. To see some days, try /calendar next week or /calendar June.
calendar-decided-answer = Code answered from the family's calendar.

## Changes

calendar-too-long = That's too long for the calendar. Give me a short name and a day.
calendar-just-once = Just once
calendar-every-week = Every week
calendar-all-of-them = All of them ({ $count })
calendar-every-date = { $titles }: all { $count } dates
calendar-reply-which = Which do you mean?
calendar-reply-which-of-many = Which do you mean? For a later one, say it again with its date.
calendar-reply-vague = I need its name and one day. Say it like this: "add science test on Friday to the calendar".
calendar-reply-repeat = I can repeat things once a week, one day at a time, like this: "remind me to read every Tuesday at 5pm".
calendar-reply-end = I need a first day and a later last day, like this: "add camp from 12 April to 16 April".
calendar-reply-past = That time has already gone by. Tell me again with the new date.
calendar-reply-unknown = I can't find that among the things you can change. /calendar shows what's there.
calendar-reply-already = That's on the calendar already.
calendar-changed-since = "{ $title }" has changed since this was asked. Decline, and ask again.
calendar-undo-later-first = "{ $title }" has been changed or removed since. Undo that later change first.

## A school's file

calendar-school-dates-title = School dates
calendar-school-dates = Send me the school's .ics file, with a child's name as its caption.
calendar-the-dates = The dates
calendar-new = New
calendar-changed = Changed
calendar-removed = Removed
calendar-untitled = Untitled
calendar-for-everyone = These are for the whole family, as the caption names no one child. For one child, decline and send the file with their name.
calendar-left-out =
    Left out: { $named }{ $more ->
        [0] .
       *[other] , and { $more } more.
    }
calendar-yours-kept =
    Your own moves and cancellations stay. The file has { $named }{ $more ->
        [0] .
       *[other] , and { $more } more.
    }
calendar-flaw-zone = { $title } (its time zone is unknown)
calendar-flaw-repeat = { $title } (I can't follow how it repeats)
calendar-flaw-date = { $title } (it has no real date)
calendar-flaw-line = { $title } (one of its lines is broken)
calendar-nothing-new = Those dates are on the calendar already.
calendar-no-dates = I found no dates in the coming year.
calendar-one-file = Send me one calendar file at a time.
calendar-file-too-big = That calendar is over 2 MB. Export just this school year.
calendar-file-too-many = That's more than { $most } dates in a year. Export one class or one term.
calendar-file-not-utf8 = That calendar isn't saved as UTF-8, so its words would be garbled. Export it again as UTF-8.
calendar-file-unreadable = I can't read that as a calendar: it is cut short, or isn't an .ics file. Download it again.
calendar-decided-file = Code read a calendar file.

## The link for a calendar app

calendar-subscribe = Subscribe in a calendar app
calendar-link = Add this link to your calendar app as a subscription. Anyone who has it can read the family's calendar.
calendar-link-label = Family calendar
calendar-link-exists = Your family has a calendar link already, and I keep no copy. A new one stops the old one working.
calendar-new-link = Make a new link
