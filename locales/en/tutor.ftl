## Labels

tutor-label-problem = Your problem
tutor-label-heard = I heard
tutor-label-hint = Hint
tutor-label-show-me = Show me
tutor-label-ask-parent = Ask a parent
tutor-label-another = Try another
tutor-label-try-one = Let me try
tutor-label-example = A similar problem
tutor-label-one-worked = An example
tutor-label-working = Step by step
tutor-label-right = Right
tutor-label-look-again = Look again at
tutor-label-unmarked = I couldn't mark
tutor-label-read-right = Yes, that's it
tutor-label-misread = No, I'll type it
tutor-meant-answer = My answer
tutor-meant-step = A step
tutor-meant-working = My working
tutor-meant-new = A new question

## Verdicts. Only a task's final answer is ever called right.

tutor-right = Yes, that's right! Well done.
tutor-right-with = Yes, { $answer } is right! Well done.
tutor-right-also = Yes, that's right! Well done. You can also write it as { $answer }.
tutor-not-yet = Not quite the answer yet.
tutor-right-sum-slip = That's the sum to do, but the result isn't quite there yet.
tutor-only-a-piece = That's a piece on the way, but not the whole answer yet.
tutor-not-quite = Not quite.
tutor-tried-already = Not quite: you've tried that already.
tutor-partly = You have part of it, but not all of it yet.
tutor-step-named =
    { $turn ->
        [0] Good, that step works: { $part }.
        [1] Exactly: { $part }.
       *[2] Good: { $part }.
    }
tutor-step-holds =
    { $turn ->
        [0] Good, that step works.
        [1] Good, you're on track.
       *[2] Nice, keep going.
    }
tutor-well-said =
    { $turn ->
        [0] Good thinking.
       *[1] Good, that's the idea.
    }
tutor-on-the-way = Good, that's a useful piece: { $part }.
tutor-needed = Good, you need that { $part }, but it isn't the whole answer yet.
tutor-lines-hold = Good, those steps all work.
tutor-holds-up-to =
    { $count ->
        [one] “{ $part }” is good.
       *[other] It's good as far as “{ $part }”.
    }
tutor-line-wrong = Look again at line { $number }: “{ $line }”.
tutor-part-wrong = Look again at “{ $part }”.
tutor-line-place-wrong = Look again at step { $number } of your working.
tutor-some-line-wrong = Check your working from the top.
tutor-true-sum = That sum is true.
tutor-noted = OK.
tutor-wrong-form = So close: the value is the same, but the question wants it written another way. Can you finish it off?
tutor-same-value = That's the same value too.
tutor-rounded = It's close, but it has been rounded. Can you give it exactly?
tutor-lost-brackets = As it's typed, only the last part is divided. How can you show that the whole top is?
tutor-lost-range = You've found the boundary. Is it only that value, or a whole range? Look at the sign in the question.
tutor-other-unit = Your number is good, so look again at the unit. What is being measured?
tutor-part = Good, that's part of it. What else does the question need?
tutor-part-too = Good, that belongs too. Is there any more?
tutor-guess-list = That's a few guesses at once, so I won't pick from them. Work it through, then send me just your best answer.
tutor-too-fast = Let's slow down: I won't mark guesses for a moment. Work it through, then send me your working.
tutor-cannot-mark = I can't be sure about that answer. Can you tell me how you got it, or send just the answer?
tutor-which-number = Does { $written } mean { $asWhole } or { $asDecimal }? Send it again, written that way.
tutor-answer-or-step = Is that your answer, or a step?
tutor-working-or-new = Is that working for this problem, or a new question?

## Ways on. None holds a number, so none can be an answer.

tutor-what-next = What would you do next?
tutor-how-many-steps = How many steps of counting does it take to get there?
tutor-put-together = How does that fit with what you found before?
tutor-where-start = Where would you start?
tutor-what-get = What do you get?
tutor-your-go = What do you think it is?
tutor-try-again = Can you have another go?
tutor-line-again = Can you try that part again?
tutor-good-plan = Good plan.
tutor-whole-answer = So what's your whole answer now?
tutor-that-mends-it = Yes, that's the bit to change.
tutor-as-a-sum = I'm not sure how that fits in. Send it as a sum and I'll check it, or try this.
tutor-not-sure-meant = I'm not sure what you mean, so here's a little help.
tutor-test-with-numbers = I can't tell from words alone, so let's test it with the numbers.
tutor-try-or-mine = Try your way, and I'll check the numbers. Or here is the way I know.
tutor-fits-rule = Here's the rule, to check your idea by.
tutor-may-help = I'm not sure I've understood your question, but this may help.
tutor-thats-the-idea = Yes, that's the idea.
tutor-good-so-far = Yes, you're on track so far.
tutor-not-so-far = Not yet, but we can sort it out.
tutor-so-far = So far you have { $found }.
tutor-with-that = Try again with that in mind.
tutor-break-down = No problem, we can break that sum down.
tutor-another-way = I'd do something else here.
tutor-yes-plan = Yes, good plan.
tutor-comes-to = What does that come to?
tutor-that-way = Good, let's do it that way.
tutor-go-again = Have another go with that in mind. What do you get now?
tutor-hold-it-against = Does your last try fit with that? Have another go.
tutor-i-see = Thanks, that helps me see what you did.
tutor-this-part = It's this part.
tutor-sure = Yes, I'm sure: I worked it out exactly.
tutor-not-done = There's still a bit more to do.
tutor-exchange = When the top digit is too small, you can't turn the digits round. Swap one from the next column for ten in this one.
tutor-put-it-in = Put { $given } into { $equation }: one side makes { $left } and the other { $right }, so they don't match.
tutor-any-number = An answer can be negative, a fraction or a decimal, so trust your steps.
tutor-fairly-sure = I think so, but I can make mistakes on this kind of question, so check your book too.
tutor-after-right = Yes, that's the same answer.
tutor-after-wrong = That isn't the same, and the answer that you found is the right one. If it's for a new question, type all of it.
tutor-checked = Yes, that fits. Checking like that is a great habit.
tutor-puzzled = I'm not sure what you mean. I can help with a question, check your work, or quiz you with /quiz.
tutor-other-way = There's often more than one good way. If it always gives the same answer, use the way that you find easiest.
tutor-realising = Good thinking. Noticing things like that is how it sticks.
tutor-main-idea = I'm not sure I've understood. If it's a new question, type all of it. Here's the idea behind the last one. { $idea }
tutor-simplest = The simplest way to write it is { $answer }.
tutor-after-other-form = That's worth the same, but the question wants it written the way that you finished with.
tutor-keep-it = I'd write { $answer }. If your teacher likes it written a certain way, follow that.
tutor-cannot-say = I can't answer that one, sorry. If it's a new problem, type all of it.
tutor-no-more-reasons = That's the best I can explain it. It's a good question for your teacher.
tutor-news = Thanks for telling me!
tutor-unread = I can see some maths there, but not what to do with it. Can you type the whole question, just as it's written?
tutor-cut-short = I'm not sure what you need. Is it a new question? Type all of it, with its numbers, and we'll do it together.
tutor-guessed = I think you mean the problem below. If not, type yours out.
tutor-step-known = You have that part, but it isn't the whole answer yet.
tutor-send-first = Let's start with the first question. What does it say?
tutor-still-no-telling = Nice try! I still won't tell, but I'll help with every step.
tutor-try-it = Try that, and I'll check it. What do you get?
tutor-work-it-out = Work that out, and send me the sum with its result.
tutor-no-telling = I'll keep the answer back, because I think you can get there.
tutor-smaller = Let's take a smaller step.
tutor-hard-before = These have been tricky, so we'll go gently.
tutor-firm = You've been doing well at these. Have a go by yourself first: what do you get?
tutor-slip-again = This slip has come up before ({ $slip }), so it's worth watching for.
tutor-see-example = Here's a similar problem, worked out. Can you do yours the same way?
tutor-no-example = I can't show you an example without giving it away.
tutor-no-picture = I have no picture for this, but you could sketch it on paper.
tutor-explaining = Let's go through it together.
tutor-explaining-again = Let's see it with other numbers first, and then with yours.
tutor-after-explaining = Ask me if a step doesn't make sense, or try another.
tutor-answer-is = The answer is { $answer }.
tutor-approach-asks = Read it again slowly. What exactly is it asking for?
tutor-approach-facts = What does the question tell you? Try listing the facts.
tutor-approach-draw = Could you draw it, or say it in your own words?
tutor-approach-numbers = Now look at its numbers. What does each of them stand for?
tutor-approach-smaller = Try the same question with smaller, easier numbers. What would you do with those?
tutor-noted-no-key = OK, keep that in mind.
tutor-sums-true-go-on = That sum is true. The question has more numbers in it. What do you do next?
tutor-test-own-answer = I can't tell if that's the answer, but you can test it. Put it back into the question: does everything fit? Send me your sums, and I'll check those.
tutor-approach-sum = Try drawing what happens. Which sum would you do first? Send it with its result and I'll check it.
tutor-small-pieces = Let's take it slowly. What have you tried so far?
tutor-once-more = Just like before:
tutor-we-are-on = We're on “{ $problem }”.
tutor-last-time = Last time we were on { $problem }.
tutor-back-to = Now back to your other problem. What do you get?
tutor-which-next = Which is next?
tutor-all-done = That's everything that you sent me, all done.
tutor-offer-another = Want to try another on your own?
tutor-try-this = Try this by yourself:
tutor-no-practice = I can't make another like that just now. Send me your next question, or try /quiz.
tutor-already-done = We've finished that problem. If this is for a new one, type the question too and I'll check it.
tutor-parent-closed = A parent has put that problem away, so we can leave it.
tutor-old-button = That question is finished, so the button has gone quiet. What would you like to do next?
tutor-parked = OK, we'll leave that for now. What would you like to do instead?

## What the buddy cannot help with

tutor-cannot-check = I can't check the answer to this kind of question just now, but I can check your sums.
tutor-sums-true-no-key = Your arithmetic is true. Does it answer what the question asks? If so, have a grown-up take a look.
tutor-cannot-check-answer = I can't tell if that's the answer, so do show it to a grown-up. What shall we do next?
tutor-no-more-ideas = That's all the help I have for this, so it needs a grown-up. Shall we do another question meanwhile?
tutor-cannot-help-task = I can't help with that question just now, sorry. Try your book, or ask a parent. What else have you got?
tutor-cannot-help = I can't help with that just now, sorry. Try your book, or ask a parent. I can do maths and science sums: type the question as it's written.
tutor-cannot-help-again = That needs a grown-up too. Shall I ask a parent for you, or have you another question?
tutor-cannot-solve = Sorry, I can't work out that kind of maths just now. If the question is worded another way in your book, type it like that. Or I can ask a parent.
tutor-cannot-solve-again = That's beyond me too, sorry. Shall I ask a parent for you, or have you another question?

## Sheets and material

tutor-choose = Here's what I've got. Which shall we start with? If I've misread any, send its number and type it out.
tutor-doubtful = I'm not sure that I read the ones marked ❓ properly, so please check them.
tutor-and-more = …and { $count } more
tutor-confirm-reading = Here's how I read your page. Have I got it?
tutor-type-it = Sorry about that. Type the question as it's written, with its number and your answer if you have them.
tutor-all-right = Yes, they're all right! Well done.
tutor-marked = I've marked them.
tutor-start-with = Let's start with { $problem }
tutor-material-what = I've got all of that. What's the question, or what do you need to do with it?
tutor-material-kept = Got it, I'll keep that with your question.
tutor-material-too-long = That would make more than { $most } words, which is all I can keep, so I've left this part out. Can you send just the part you need?

## Talk about no task

tutor-greeting = Hi!
tutor-working-on = What are you working on?
tutor-thanks = Any time!
tutor-ok = OK!
tutor-no = That's fine.
tutor-fed-up = That's fair, it can feel like hard work. We can go one small step at a time, or you can take a break.
tutor-comes-from = { $number } comes from this smaller question: “{ $ask }” { $hint }
tutor-why-add = You add because the amounts join to make a total.
tutor-why-subtract = You take away to find what is left, or the gap between amounts.
tutor-why-multiply = You multiply because the same amount comes several times over.
tutor-why-divide = You divide because an amount is split into equal parts.
tutor-here-you =
    { $operation ->
        [add] Here you add.
        [subtract] Here you take away.
        [multiply] Here you multiply.
       *[divide] Here you divide.
    }
tutor-from-place = The { $number } is a part of { $whole }, which is { $parts }.
tutor-from-sum = The { $number } comes from “{ $sum }”.
tutor-from-question = The { $number } is in the question.
tutor-easy-choice = I picked { $number } because it's easy to work with here. Other pieces get you to the same answer.
tutor-carry-on = Carry on from there, or press Hint if it doesn't lead anywhere. What do you get?
tutor-other = I didn't quite follow that.
tutor-in-full = If it's a question, type all of it, with its numbers.
tutor-number = Which question is that for? Tap its number first, then send your answer.
tutor-wait = Take your time. Tell me when you're ready.
tutor-bye = Bye for now! Come back whenever you like.
tutor-who = I'm { $buddy }, a computer program: an AI, not a person. I help with homework, and your parents can read our chats.
tutor-ready-for-more = Send me your next question whenever you like.
tutor-here = Is there anything else for today?
tutor-send-question = Let's do it together. What's the question? Type it just as it's written, or send a photo.
tutor-got-one = Have you got a question with that in it?
tutor-term-shown = Here's an example. Would you like a go, or have you got a question of your own?
tutor-another-shown = Here's another. The best way to get it is to try one, and I'll help with each step. Shall we?
tutor-like-a-go = Would you like a go?
tutor-topic-shown = Here's how it goes, on an example of mine. Would you like a go? Or send me a sum from your homework.
tutor-send-one = Let's learn it by doing. Send me a sum from your homework, just as it's written, or have a go at mine.
tutor-plan-how = For a date, try /calendar. To offer a job at home, try /chore.
tutor-revising-young =
    Little and often works best:
    • Do a few minutes each day, not lots the night before.
    • Cover your book and say what you remember, then check.
    • Come back to the tricky bits tomorrow.
    • Teach it to someone at home.
    What's your test on? Send /quiz and I'll ask you some questions.
tutor-revising =
    Here's a revision plan that works:
    • List the topics, and start with those you find hardest.
    • Spread short sessions over the days you have, with breaks.
    • Test yourself with the book shut. That beats re-reading.
    • Come back to each topic a few days later, and mix them up.
    • Finish with past questions, and sleep well before the day.
    Which topic worries you most?
tutor-revising-other = Start there, then. I can't teach that topic just now, but try this: write all that you remember about it, check your book for the gaps, and turn each gap into a question for tomorrow.

## Asking a parent to come and help

tutor-hand-asked = I've asked a parent to give you a hand. What shall we do while you wait?
tutor-hand-wanted = { $name } would like a hand with some homework that I can't help with.

## Quizzes

quiz-about = Practise with a short quiz
quiz-usage = [TOPIC]
quiz-stop-about = Leave a quiz, or say goodbye
quiz-skip = Skip
quiz-again = Another round
quiz-carry-on = Carry on with my quiz
quiz-review = Try my missed ones again
quiz-mixed = a mix of maths
quiz-why = Why
quiz-question = Question { $number } of { $total }
quiz-menu = What shall we practise? Pick one.
quiz-menu-or-any = What shall we practise? Pick one, or name any topic, like /quiz volcanoes.
quiz-writing = Hintling is writing your quiz…
quiz-begin = Quiz time! Have a go, and send /stop whenever you like.
quiz-resume = Here's where we'd got to in your quiz.
quiz-no-model = I can't write a quiz on that just now. I can do maths, or a word list.
quiz-cannot-write = I couldn't make a good quiz on that. Try another topic, or pick one of these.
quiz-name-topic = A quiz needs just a topic, in a few words. If that's homework, send it without /quiz and I'll help.
quiz-too-close = That quiz would be too close to your homework. Finish that first, or pick another with /quiz.
quiz-nothing-due = Nothing needs another go today. Pick something new!
quiz-list-gone = I can't find that word list. You can pick something else.
quiz-right =
    { $turn ->
        [0] That's right!
        [1] Yes, well done!
       *[2] You've got it!
    }
quiz-pick-one = I can't mark that. Tap the answer you think is closest.
quiz-answer-was = The answer is: { $answer }
quiz-another-day = We'll try it again another day.
quiz-set-aside = That question is too close to your homework, so we'll leave it.
quiz-helping = Here's a little help. What do you think now?
quiz-rule-out = You can rule out “{ $choice }”.
quiz-refocus = Let's save that for later and get back to our quiz! For something else, send /stop first.
quiz-homework-first = Homework first? Just send me the question, and the quiz will wait.
quiz-score = You got { $right } out of { $total }.
quiz-all-right = You got there on every one. Brilliant!
quiz-most-right = Nice work!
quiz-some-right = Thanks for having a go. Practice makes it easier!
quiz-stopped = Quiz stopped. Come back any time.
quiz-drift-todo = { $name } went off topic during a quiz. It may be worth asking how it went, or what was on their mind.
quiz-fill-gaps = Which word from your list is this? Type the whole word.
quiz-missing-letters = The missing letters, in ABC order: { $letters }.
quiz-what-means = On your list, what goes with "{ $word }"?
language-for-model = British English
tutor-to-find = Good, all right so far. { $count ->
    [one] There is { $count } more to find.
    *[other] There are { $count } more to find.
    }
tutor-what-else = What else belongs in the list?
