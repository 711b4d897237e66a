# How people talk about the calendar. In a wording, (a|b) is either, [a|b] is optional, <name> takes any words and §
# stands for the words that say when.

-can-you = [can you|could you|will you|can we|can i] [please]
-calendar = (my|the|our|his|her|their) (calendar|calender|diary|planner)
-i-have = (i've got|i have got|i have|i've|i got|we've got|we have got|we have|there is|there's) [a|an|my|the|some]
-move = { -can-you } (move|change|reschedule|postpone) [my|our|the] <title>
-has-moved = [my|our|the] <title> [has been|has|was|got|is] (moved|changed|rescheduled|postponed)

heard-calendar-add =
    - { -can-you } (add|put) [my|a|an|the] <title> [is] [for] § (to|on|in|into) { -calendar }
    - { -can-you } (add|put) [my|a|an|the] <title> (to|on|in|into) { -calendar } [for] §
    - { -can-you } (add|put) (to|on|in) { -calendar }:? <title> [is] §
    - { -can-you } (add|put) [my|a|an|the] <title> (to|on|in|into) { -calendar }
heard-calendar-bare-add =
    - { -can-you } add [my|a|an|the] <title> [is|for] §
heard-calendar-remind =
    - { -can-you } remind <who> (to|about|of|that) [my|the] <title> §
    - { -can-you } remind <who> § (to|about|of|that) [my|the] <title>
    - §,? remind <who> (to|about|of|that) [my|the] <title>
    - { -can-you } (set|add) a reminder (to|for|about) <title> §
heard-calendar-own-news =
    - (my|our) <title> (is|are) due [in] [for] §
    - (my|our) <title> (is|are|will be|starts) §
    - { -i-have } <title> [coming up|for] §
    - §,? { -i-have } <title>
    - (i need to|i have to|i must) hand in [my|our|the] <title> §
heard-calendar-any-news =
    - [the] <title> [is|are] §
heard-calendar-child-news =
    - <who> (has got|has) [a|an|his|her|their] <title> §
heard-calendar-move-from =
    - { -move } §
    - { -has-moved } §
heard-calendar-move =
    - { -move } (to|until|till|for) §
    - { -has-moved } (to|until) §
    - [my|our|the] <title> is now §
heard-calendar-remove =
    - { -can-you } (remove|delete|take) [my|our|the] <title> [§] (from|off|out of) { -calendar }
    - { -can-you } (remove|delete|cancel) [my|our|the] <title> [§]
    - [my|our|the] <title> [§] (is|was|has been|got) (cancelled|canceled|called off) [§]
heard-calendar-what-is-on =
    - (what's|what is|what) [homework is|homework] (due|coming up|happening) [for] [<span>]
    - (what's|what is|what) (on|in) { -calendar } [for] [<span>]
    - (what's|what is) on [for] <span>
    - what [homework|tests] (do i have|have i got|do we have|have we got) [due|on|coming up] [for] [<span>]
    - what (does|has) <who> (have|got) [due|on|coming up] <span>
    - [is] [there] anything (due|on|coming up) [for] [<span>]
    - (do i have|have i got) (anything|any homework|homework|any tests|a test) [due|on|coming up] [for] [<span>]
    - { -can-you } (show|show me|see|check) { -calendar } [for] [<span>]
heard-calendar-when-is =
    - (when is|when's|when are|what day is|what time is) [my|our|the] [next] <title> [due]
heard-calendar-this-week =
    - (this|the) week
heard-calendar-next-week =
    - next week
heard-calendar-weekend =
    - [at|on] (this|the) weekend
heard-calendar-this-month =
    - [this|the] month
heard-calendar-next-month =
    - [the] next month
heard-calendar-all-to-come =
    - (soon|next|all|list|show|everything|upcoming)
heard-calendar-command-add =
    - (add|new) <words>
heard-calendar-command-move =
    - move <words>
heard-calendar-command-remove =
    - (remove|delete|cancel) <words>
heard-calendar-occasions =
    test, tests, exam, exams, mock, mocks, quiz, assessment, sats, gcse, homework, hw, assignment, coursework,
    essay, project, report, presentation, worksheet, spellings, due, deadline, trip, club, practice, training,
    rehearsal, lesson, lessons, class, match, game, tournament, concert, recital, play, assembly, fair, appointment,
    dentist, doctor, swimming, football, soccer, piano, violin, guitar, ballet, dance, gymnastics, karate, scouts,
    choir, tutoring, pe, party, sports, parents, camp
heard-calendar-not-in-titles =
    how, what, why, when, which, who, if, but, because, so, help, no, not, t, dont, cant, isnt, didnt, need,
    understand, stuck, question, questions, answer, answers, scared, worried, nervous, hard, was, had, is, are, i,
    it, me, you, add, move, moved, reschedule, postpone, cancel, cancelled, canceled, remove, delete
heard-calendar-signs =
    add, changed, rescheduled, postponed, calendar, calender, diary, planner, remind, reminder, move, reschedule,
    postpone, change, cancel, remove, delete, moved, cancelled, canceled, coming, happening, got, have, on, when
heard-calendar-amounts = minutes, hours, days, weeks, months, years, number, numbers, total, up, together
heard-calendar-little-words = my, the, a, an, our, s, for, on, of, all
heard-calendar-before-date = is, to, for
heard-calendar-in-month = in, for, during

# A word about time is part of a title unless one of these ties it to the date.
heard-calendar-leads =
    on, by, this, next, last, every, each, weekly, from, to, until, till, til, due, is, are, for, of, in, at,
    through, coming, and, or
heard-calendar-parts-of-day = morning, afternoon, evening, night, weekend
heard-calendar-part-of-day-leads = in the, on the, at the, this, next, every, each, at, last
heard-calendar-days-from-now = today, tomorrow, tonight, tmrw, tmr, tomoz
heard-calendar-named-days =
    pancake tuesday, shrove tuesday, ash wednesday, maundy thursday, good friday, easter saturday, easter sunday,
    easter monday, palm sunday, mothering sunday, remembrance sunday, black friday, bank holiday monday
