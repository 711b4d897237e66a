## The frame

page-skip = Skip to the page
page-sections = Sections
page-pages = Pages
page-waiting = waiting
page-sign-out = Sign out
page-go-back = Go back
page-cannot = This page can't do that.
page-more = More
page-previous = Back
page-everyone = Everyone
page-child = Child
page-today = Today
page-yesterday = Yesterday
page-done = Done
page-part-of = { $part } of { $whole }
page-no-children = No children yet
page-no-children-advice = Send me `/addchild Sam 9` in the chat, with your child's name and age.
page-section-homework = Homework
page-section-needs-you = Needs you
page-section-chats = Chats
page-section-family = Family
page-section-settings = Settings

## The way in

page-how-to-enter = Send me /dashboard in your own chat, and I'll give you a link.
page-dead_link = That link is no good now. Each works once, for { $minutes } minutes.
page-too_many_guesses = That's too many tries. Please wait a quarter of an hour.
page-out-of-date = That form is out of date
page-out-of-date-advice = Nothing was changed. Please open the page again and have another go.
page-open = Open the parent page
page-welcome = Welcome
page-welcome-advice = See how homework is going, and what needs you. If your children use this device, sign out when you're done.
page-for-parents = This page is for parents
page-signed-out = You've signed out
page-command = Open the parent page
page-link = Here is your parent page. The link works once, for { $minutes } minutes. Please keep it to yourself.
page-link-only-here = It opens only on the computer that runs Hintling. To use it from a phone on your home network, set HOST=0.0.0.0 and restart.

## This week

page-week = This week
page-week-byline = Age { $age } · last { $days } days
page-week-none = No homework with me this week. If { $name } has no device yet, send me `/pair { $name }`.
page-week-unaided = solved unaided
page-week-time = time, roughly
page-week-cost = cost
page-week-minutes = { $minutes } min
page-week-hours = { $hours } h { $minutes }
page-week-chart = Minutes a day
page-week-chart-spoken = { $name }'s time each day: { $days }.
page-week-topics = Topics
page-week-solved = { $solved } of { $problems } solved
page-week-also = Also: { $topics }
page-week-stuck = Got stuck on
page-week-urgent =
    You have { $count } urgent { $count ->
        [one] alert
       *[other] alerts
    }.
page-week-look = Look now

## Problems

page-problems = Open problems
page-problems-about = I keep back the answer to each of these. Unlock lets me explain it. Close means it's finished, so I stop guarding it. Your child is told either way.
page-problems-none = No open problems
page-problems-none-advice = A problem waits here until it is solved or explained, or for two weeks.
page-problems-help = Help so far: { $rung }
page-problems-no-help = No help yet
page-problems-tries =
    { $count } real { $count ->
        [one] try
       *[other] tries
    }
page-problems-unlock = Unlock
page-problems-is-unlocked = Unlocked
page-problems-unlocked = Unlocked. I can explain that one now.
page-problems-close = Close
page-problems-closed = Closed. You can undo that below.
page-problems-closed-lately = Closed in the last day

## Spending

page-spending = Spending
page-spending-none = Nothing is being spent
page-spending-none-advice = No model is set up, so my built-in tutor does the work, for free. `hintling setup` adds one.
page-spending-caps = Against your caps
page-spending-last-hour = Last hour
page-spending-about = The month starts again on { $day }. One session can cost up to { $cap }. { budget-rule }
page-spending-change = Change caps
page-spending-where = Where it went
page-spending-nothing-yet = Nothing has been spent this month.

## Needs you

page-needs-you = Waiting
page-needs-you-none = Nothing needs you
page-needs-you-none-advice = Alerts, requests to approve and things to follow up will wait here.
page-mend-place = Set your country
page-mend-devices = See accounts
page-mend-people = See people
page-alert = { $name } wrote something that may be about { $about }.
page-alert-danger = If anyone is in danger, call your emergency number.
page-alert-see = I've seen this
page-alert-seen = Marked as seen.
page-alert-seen-by = Seen by { $name }.
page-alert-an-adult = an adult
page-alert-not-found = I can't find that alert in your family.
page-alert-urgent = Urgent
page-alert-low = Worry
page-try-out = A parent's try-out
page-whole-family = The whole family
page-todos = To follow up
page-ticked = Ticked off.
page-approved = Approved.
page-declined = Declined.
page-undone = Undone.
page-decided = Dealt with
page-decided-none = Nothing here yet
page-decided-none-advice = What you approve stays here, with a button to undo it.

## Transcripts

page-chats = Transcripts
page-chats-show = Show
page-chats-all = All
page-chats-refused = Refused
page-chats-blocked = Blocked
page-chats-disliked = Disliked
page-chats-liked = Liked
page-chats-none = Nothing to read
page-chats-none-all = Each question will show here with my reply, and why I gave it.
page-chats-none-refused = I haven't had to refuse anything.
page-chats-none-blocked = No draft has been blocked.
page-chats-none-disliked = No reply has had a thumbs down.
page-chats-none-found = Nothing matches. Try fewer words, or a later day.
page-chats-search = Search
page-chats-day = Jump to a day
page-chats-find = Find
page-chats-bad-day = I couldn't read that date. Write it like 2026-03-31.
page-chats-around = See it in its chat
page-chats-newest = Newest
page-chats-newer = Newer
page-chats-older = Older
page-turn-asked = { $name } asked
page-turn-replied = Hintling replied
page-turn-no-words = No words: a photo or a file
page-turn-note = Note
page-turn-decided = Code decided
page-turn-drafts =
    { $count } { $count ->
        [one] draft
       *[other] drafts
    } they never saw
page-turn-unchecked = Held back, as it couldn't be checked
page-turn-thinking = Thinking
page-fact-wants = Read as
page-fact-subject = Subject
page-fact-pressure = Pushed for the answer
page-fact-worry = Worry
page-fact-labelled = Labelled by
page-fact-sure = Sure of the refusal
page-fact-level = Help level
page-fact-rung = Help allowed
page-fact-verdict = Their answer
page-fact-tries = Real tries
page-fact-skill = Skill
page-fact-writer = Written by
page-fact-tools = Tools
page-fact-tool-refused = { $tool } (refused: { $why })
page-fact-thinking = Thinking they saw

## The labels that a turn keeps. One with no message here is shown as it is stored.

page-label-yes = yes
page-label-no = no
page-label-none = none
page-label-low = low
page-label-urgent = urgent
page-label-code = code
page-label-code-and-model = code and model
page-label-model = model
page-label-built-in-tutor = built-in tutor
page-label-fixed-reply = fixed reply
page-label-right = right
page-label-wrong = wrong
page-label-help = help
page-label-hint = a hint
page-label-answer = an answer, or a wish for it
page-label-example = an example

## Refusals

page-refusals = Refusals
page-refusals-period = Period
page-refusals-days = { $days } days
page-refusals-year = A year
page-refusals-none = Nothing refused
page-refusals-none-advice = When I turn down a message that isn't homework or isn't suitable, it is counted here.
page-refusals-count =
    { $count } { $count ->
        [one] message
       *[other] messages
    } refused
page-refusals-read = Read them
page-refusals-change = Change thresholds

## Downloads

page-download = Download
page-download-csv = The record, as a spreadsheet
page-download-csv-about = Every exchange: what was said, what code decided, any blocked draft, the model and its cost. Children's records are kept for 18 months, and parents' for 13.
page-download-who = Who
page-download-when = When
page-download-all-time = All time
page-this-month = This month
page-last-month = Last month
page-this-year = This year
page-download-button = Download CSV
page-download-archive = Everything about one child
page-download-archive-about = One zip of plain text files: chats, drafts, problems, chores, dates and portfolio. It opens without Hintling.

## Family life

page-calendar = Calendar
page-calendar-coming = Coming up
page-calendar-none = Nothing coming up
page-calendar-none-advice = Tell me a date in the chat, like "add spelling test on Friday", or send me the school's calendar file.
page-chores = Chores
page-chores-to-do = To do
page-chores-for = for { $reward }
page-chores-none = No chores
page-chores-none-advice = Anyone can suggest one in the chat with `/chore`. It shows here once you approve it.
page-chores-how = To mark one done, send `/chores` in the chat.
page-portfolio = Portfolio
page-portfolio-none = No work saved yet
page-portfolio-none-advice = When a child is proud of something, they can ask me to put it here. You approve it first.

## Settings

page-people = People
page-children = Children
page-child-settings = A child's settings
page-child-age = Age { $age }
page-not-joined = Not joined yet
page-child-quiet = quiet { $from }–{ $to }
page-child-quiet-now = It's quiet time for { $name }.
page-child-subjects-about = For a subject that needs more help, or less.
page-change = Change
page-role-parent = Parent
page-role-adult = Trusted adult: alerts only
page-you = You
page-invite = To invite someone, send `/addchild`, `/addparent` or `/addadult` in the chat.
page-remove = Remove
page-removal = Remove someone
page-keep = Keep them
page-devices = Devices
page-unreachable = Can't be messaged
page-this-page = This page
page-unpair = Unpair
page-unpair-about = Unpairing deletes no chats.
page-general = General
page-limits = Limits
page-save = Save
page-not-saved = Not saved. { $label }: { $reason }
page-for-example = For example: { $example }.
page-turn-pressed = Pressed a button: { $button }
page-label-more = a wish for more help
page-label-nothing = being stuck
page-label-reply = a reply to my question
page-label-working = working
page-label-idea = an idea
page-label-unsure = unsure
page-label-about = a question about the work
page-label-take-up = taking up a problem
page-label-tasks = new work
page-label-material = material for the work
page-label-park = leaving it for later
page-label-misread = I had misread it
page-label-practise = practice
page-label-skip = skip
page-label-drift = off topic
page-label-stop = stop
page-label-general = a general question
page-label-chat = small talk
page-label-old-button = an old button
page-label-wrong-form = right, in the wrong form
page-label-part = one part of it
page-label-partly = partly right
page-label-guess-list = a list of guesses
page-label-choice = a choice
page-label-pick = a problem
page-label-meant = what they meant
page-label-ask = ask a parent
page-label-asktime = more time
page-label-choredone = chore done
page-label-chip = feedback
