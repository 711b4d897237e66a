test-offer = Coming up on { $day }: { $title }. Would you like a plan to get ready? It's a few minutes on a few days.
test-make-plan = Make a plan
test-ask-topics = { $title }: what will it be on? Type the topics, or tap one.
test-type-topics = { $title }: what will it be on? Type the topics.
test-left-out = I can't set questions on { $topics }, so use your class notes for that.
test-too-many = A plan holds { $most } topics, so I've left out { $topics }.
test-plan = Your plan for { $title } on { $day }. It's on { $topics }.
test-line-check = { $day }: a quick check of what you know
test-line-practice = { $day }: five minutes of practice
test-line-mock = { $day }: a practice test
test-start-check = Start the check
test-start-practice = Start practice
test-start-mock = Start the practice test
test-add-topic = Add a topic
test-drop = No plan, thanks
test-dropped = That's fine, no plan. /practice is there if you want it.
test-gone = I have no plan for that test any more. /practice is there if you want it.
test-remind = Five minutes for { $title } on { $day }? Whenever you're ready.
test-remind-mock = { $title } is tomorrow. Here's a practice test if you'd like it, and then a good night's sleep.
test-mock-result =
    { $name } did a practice test for { $title }.
    { $result }
    { $readiness }
test-ready = Looks ready
test-nearly = Nearly ready
test-not-yet = Not ready yet
test-unknown = Too soon to say
test-none = The calendar has no test for { $name } in the next { $days } days.
heard-school-test = test, tests, exam, exams, quiz, assessment, mock, mocks, sats
heard-test-science = science, physics, chemistry
heard-test-other-subject = biology, history, geography, reading, grammar, music, computing
heard-test-ready = ready, prepared
heard-other-test = eye, blood, hearing, driving, covid, allergy, sight, dentist, doctor, mot, swimming, piano, violin, pub, match, results
heard-test-and = and, plus, also
heard-test-lead =
    its on, it is on, its about, it is about, it will be on, itll be on, i think, on, about, the, my, for, mostly, some,
    stuff, can you, can u, help me, i need to, i want to, what should i, how do i, me, to, tomorrow
heard-test-prepare = revise, study, prepare, get ready, practise, plan
heard-test-no-topic =
    dont know, dunno, idk, not sure, no idea, forgot, nothing, everything, hello, thanks, thank you, yes, yeah, nope,
    bye, stop, help, hint, later, wait, what, quiz me, test me
