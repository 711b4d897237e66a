thinking-busy = { $buddy } is figuring this out…
thinking-title = Show thinking

## What code found

found-solved-it = I worked it out myself first, and I'm keeping the answer back.
found-read-it = I've read your question.
found-back = We've worked on this before.
found-right = I checked your answer against mine, and they match.
found-all-lines = I checked every line, and they all hold.
found-wrong = I checked your answer against mine, and they differ.
found-slip = It looks like a common slip: { $slip }.
found-partly = Your answer has some of the key points, but not all.
found-unsure = I couldn't tell for certain whether that is the answer, and I won't guess.
found-wrong-form = Your value matches mine, but it isn't written as the question asks.
found-part = That is part of the answer, with more to find.
found-guess-list = I saw several different answers, so I didn't mark any.
found-too-fast = Those answers came very quickly, so I didn't mark this.
found-step = That's a step on the way, and it holds.
found-step-missed = I took that as a reply to my question, not your final answer, and it doesn't fit.
found-reply = I took that as a reply to my question, not your final answer.
found-idea = That sum is on the way, and isn't worked out yet.
found-two-ways = I could read that in different ways.
found-lines =
    { $count ->
        [one] I checked your working against the question, and found where it changes.
       *[other] I checked your { $count } lines. Line { $number } is where it changes.
    }
found-some-line = I checked your working line by line, and found where it changes.
found-lines-hold = I checked your working, and it holds so far.
found-aside = I checked your sum. It's true, but it isn't on the route that I know.
found-no-key = I couldn't work this out myself.
found-question = You asked about the work.
found-wants-hint = You asked for a hint.
found-wants-example = You asked to be shown.
found-wants-more = You're stuck.
found-wants-answer = You asked for the answer.
found-sheet = I read what you sent, question by question.
found-marked = I checked each of your answers against mine.
found-material = I've read it and kept it word for word.

## What code decided

think-ask-step = I'll ask a smaller question that leads there.
think-ask-answer = Now it's your go.
think-ask-meaning = I'll ask rather than guess.
think-hint = I'll give a hint for the part you're on.
think-rule = I'll remind you of the method.
think-slip = I'll ask about that, and leave the mending to you.
think-line-again = I'll point to it, and leave the mending to you.
think-example = I'll show the method on a different problem.
think-explain = I'm allowed to explain it now, so I'll go step by step.
think-about = I'll answer that, and keep the answer to your problem back.
think-done = That problem is finished.
think-back = We still have something to finish.
think-practice = I made a fresh problem, for you to try by yourself.
think-next-question = On to the next question.
think-score = That's the end of the quiz.
think-choose = You choose where we start.
think-confirm = I can misread a page, so you check it before I mark anything.
think-no-key = So I won't call any answer right or wrong.
think-no-model = I don't know enough to help with that, and I won't pretend to.
think-general = This isn't a set problem, so I'll just answer.
think-advice = You asked about revising, so I'll say what works best.
think-chat = There was nothing to mark in that.
think-park = Anything unfinished will wait for you.
think-material = I need the question that goes with it.
think-guarding = I'm taking care not to give any homework away.

## The same decisions, as a parent reads them

did-question = Ask a guiding question
did-nudge = Give a nudge
did-example = Work through a similar problem
did-explain = Explain the answer
did-confirm = Confirm a right answer
did-step = Take a right step, and ask for the next
did-wrong-form = Right value: ask for the form that the question wants
did-part = Part of the answer: ask for the rest
did-guess-list = Several guesses: mark none
did-too-fast = Quick guessing: pause the marking
did-ask-meaning = Ask what they meant
did-about = Answer a question about the work
did-no-key = No answer to check against: say so
did-finished = That problem is finished
did-choose = Ask which problem comes first
did-confirm-reading = Check how the page was read
did-mark-sheet = Mark finished work: { $right } of { $total } right
did-practice = Offer a fresh problem to do unaided
did-general = Answer simply, keeping open problems guarded
did-chat = Reply, and turn back to the work
did-park = Put the problem down, still guarded
did-material = Keep what was handed in, and ask for the question
did-material-refused = Too much to keep
did-quiz-start = Start a quiz
did-quiz-menu = Offer quizzes to pick from
did-quiz-too-close = No quiz: it would give homework away
did-quiz-stop = Leave the quiz
did-quiz-skip = Skip the quiz question
did-quiz-resume = Carry on with the quiz
did-quiz-set-aside = Set aside a quiz question that would give homework away
did-quiz-refocus = Off topic in a quiz: nudge back and leave a todo
did-worry = A worry comes first: fixed, kind words
did-refuse = Refused: { $why }
did-after-crisis = Soon after an urgent worry: fixed, kind words
did-quiet-hours = Quiet hours: no homework help
did-too-long = Too long to read
did-unread = Could not read the attachment
did-declined = The model provider declined the message
did-late-pages = More pages of the same worksheet
