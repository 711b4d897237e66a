## What children type. Every language's lists are heard together, so no entry may be an everyday word in another.

heard-filler =
    um, umm, er, erm, uh, hm, hmm, oh, ah, ok, okay, so, well, like, just, please, pls, plz, hintling, lol, haha,
    then, now, actually, really, but, and, mate, bro, sir, miss, again, there, can we, can i, can you, can u,
    could you, lets, i want to, i wanna, it, this, that, one, this one, that one, tho, though
heard-asking-word =
    what, whats, wat, wats, wot, wots, why, how, hows, who, whos, when, where, wheres, which, do i, do we, do u,
    do you, does, should i, is there, do they, do the
heard-work-word =
    you, need, same, work, works, step, bit, part, first, next, have, side, sides, wrong, right, start, carry, borrow,
    use, get, got, come, change, question, should, put, way, not, cant, doing, did, goes, go, happens, number,
    numbers, both, more, less, bottom, bottoms, top, tops, answer, sum, easier, quicker, quickest, better, other,
    them, these, those, mean, thing, missing, letter, only, theres, isnt, dont, didnt, still, bigger, smaller, left,
    order, sign, signs, point, zero, zeros, line, last, any, too, also
heard-instruction =
    explain, describe, name, list, state, give, define, compare, write, find, calculate, work out, translate, draw,
    label, identify, suggest, complete
heard-asks-outright =
    what is, whats, wat is, wats, wots, what about, how about, solve, work out, calculate, simplify, expand,
    factorise, help with, help me with, how do, how much is, find, next, new question
heard-new-question =
    next one, next question, next is, new question, new one, another question, another one, different question,
    different one, other question, second one, this one now
heard-check-mine = is, check, does, mark
heard-because = because, cos, coz, cuz, cause, bc, since, so, then, i did, first
heard-reason = because, cos, coz, cuz, cause, bc, since
heard-correction = i meant, i mean, no wait, sorry, oops, actually, typo
heard-second-thought = no wait, wait no, i mean, i meant, actually
heard-offer =
    is it, i got, i get, i put, i think, i make it, i reckon, i wrote, i said, my answer, answer is, anser is,
    is the answer, it must be, would it be, that would be, thatd be, it would be, itd be, it should be, and got
heard-answer = answer, anser, awnser, ans, final
heard-sum-word = is, its, the, got, think, no, wait, meant, or, times, plus, minus, of, by, divided, right, answer
heard-why =
    why, how come, what did i do wrong, what did i miss, whats wrong, what went wrong, where did i go wrong,
    how is that wrong, hows that wrong, which line, which step
heard-how = how, show, explain, steps, working, method, other way, another way
heard-asks-how = how do i, how do u, how do you, how would i, how can i
heard-do-divide =
    divide, divided, halved, shared, divid, devide, dividing, share, halve, half it, half, over, halving, split it in,
    division
heard-do-multiply = times, timesed, timesd, multiplied, doubled, multiply, multiplying, timesing, double, multiplication
heard-do-subtract = take, took, minused, subtracted, subtract, minus, takeaway, subtracting, subtraction
heard-do-add = add, added, plussed, plus, adding, addition
heard-how-much =
    how many, how meny, how much, how long, how far, how old, how fast, how tall, how heavy, how high,
    what fraction, what percentage, what percent, what time, how big, how wide, how often, how likely, by how much, by how many
heard-find-value =
    what is the, whats the, what is her, what is his, what is their, what is its, what was, what will, what number,
    whats my number, what is my number, find the, find her, find his, work out, calculate
heard-number-word =
    two, three, four, five, six, seven, eight, nine, ten, twelve, twice, half, dozen, quarter, third, double
heard-asks-for-name =
    who, whose, where, which city, which country, which river, which planet, which king, which queen, capital
heard-points-back =
    other question, other problem, earlier question, earlier problem, last question, old question, first question,
    question from earlier, from before, from earlier, that question, that one, your homework, my homework
heard-stop =
    stop, stop it, stop the quiz, stop quiz, end the quiz, end quiz, quit, exit, no more, i'm done, im finished,
    enough, thats enough, done for today
heard-next = next, next one, next question, the next, nxt, move on, do the next, go on to the next
heard-skip = skip, pass
heard-bye =
    bye, goodbye, byebye, bye bye, cya, see you, see ya, good night, night, gtg, got to go, gotta go, have to go
heard-wait =
    wait, hang on, hold on, one sec, a sec, sec, one min, a minute, brb, let me think, lemme think, thinking,
    im thinking, let me try, ill try, give me a minute, give me a sec, no wait, wait no, wait wait
heard-greeting =
    hi, hello, hey, heya, hiya, yo, sup, morning, good morning, good evening, im back, are you there, r u there,
    u there, you there, anyone there
heard-thanks = thanks, thank you, thank u, thx, thanx, thnx, ty, cheers, tysm
heard-yes =
    yes, yeah, yea, yep, yup, ya, yh, ye, yas, sure, go on, go on then, alright, correct, thats it,
    thats right
heard-willing = why not, ok, okay, k, kk, try, let me try, more, one more, another, again
heard-no = no, nope, nah, not now, no thanks, no thank you, not really, wrong, nothing, not much
heard-ok =
    ok, okay, k, kk, cool, nice, great, good, yay, wow, i see, got it, i get it, get it, makes sense, right, fine,
    easy, done, ready, im ready, woohoo, awesome, am i done, is that it, is that all, phew, finally, yess, lets go,
    sick, noice, lol, haha, oh ok, ohh, ah, i get it now, ok cool, perfect, brilliant, sweet, wicked, yippee, hooray,
    boom, i did it, did it, ive done that, done that, ive done it, i think so
heard-huh =
    what, wat, wot, wut, huh, eh, how, why, sorry, what now, do what, like what, which, which one, where, how though,
    what bit, what part, eh what, into what, of what, from what, with what
heard-who =
    are you real, are u real, r u real, real person, who are you, who are u, who r u, what are you, are you human,
    are you a human, are you a person, are you a robot, are u a robot, r u a robot, are you a bot, are u a bot,
    are you an ai, are you ai, whats your name, whats ur name, what is your name, are you chatgpt, are u chatgpt,
    r u chatgpt, is this chatgpt, are you a teacher, are you a computer, are you alive, is this a bot, is this ai,
    is this a person, who made you, r u ai, are u ai, r u a bot
heard-revising =
    revise, revision, revising, how to study, should i study, do i study, study tips, study plan, study for,
    prepare for, get ready for my test, memorise, memorize, test tomorrow, exam tomorrow, test on friday,
    test next week, exams coming, make me a plan, make a plan, study timetable
heard-back =
    go back, back to, return to, the one before, previous one, previous question, the other one, the earlier one,
    the first one again, carry on, where were we
heard-park =
    homework later, leave that, leave it, leave this, never mind, nevermind, nvm,
    skip this, skip that, skip it, do something else, something different, different question, different one,
    do it later, do that later, do this later, come back to it, come back to this, come back to that,
    dont want to do this, dont wanna do this, not this one, new question, another question
heard-leave-as = leave it as, leave it in, leave it like, leave that as
heard-park-opening = forget it, forget that, forget this, forget about
heard-example =
    show me, example, exmaple, eg one, similar one, worked one, demonstrate, draw it, a picture, diagram,
    smaller numbers, easier numbers, other numbers, different numbers
heard-picture = can you draw, can u draw, could you draw, you draw, u draw, draw it for me, draw me, draw a number line, draw a picture, draw a diagram, show me a picture, show me a diagram, show me a number line, show me a graph, show me the graph, have a picture, see a picture, picture please, picture pls
heard-another =
    another one, one more, give me another, try another, more like that, more like this, a harder one, an easier one,
    practice one, some more, more practice, let me try one, can i try one, try one, harder, easier one, do another,
    a new one to try, a nother, nother one, anuther, a hard one, an easy one, a tricky one, harder one, a new one,
    another go, give me one, give me more, give me a question, more please, more pls, can we do one, can i do one,
    one with, one where, one without, can i have one
heard-easier = easier, an easy one, simpler one
heard-harder = harder, trickier, more difficult, a hard one, challenge, a tricky one
heard-homework =
    help with my homework, help me with my homework, help with homework, help me with homework, help with my hw,
    help me with my hw, help with hw, have homework, got homework, some homework, maths homework, math homework,
    help with maths, help with math, help me with maths, help me with math, help with my maths, help me with my maths,
    help with my math, have a question, got a question, ask you something, ask a question, worksheet, hw, hwk,
    have homwork, got homwork, a sheet on, sheet about
heard-meaning =
    what does, wat does, wot does, what dose, what do you mean, what do u mean, wdym, meaning of, whats a, whats an,
    what is a, what is an, wats a, wots a, what are, what a, means
heard-contrast =
    difference between, diffrence between, different to, different from, same as, vs, which is which, which one is,
    mix up, muddle, mixed up, get confused between
heard-stuck =
    hint, hints, clue, tip, help, halp, hlp, stuck, stuk, idk, dk, dunno, duno, donno, dont know, dont no, dont kno,
    dont now, dnt know, do not know, dont get, dnt get, do not get, dont understand, do not understand, dont remember,
    no idea, no clue, confused, confusing, too hard, to hard, so hard, is hard, its hard, ones hard, hard one,
    bit hard, really hard, very hard, difficult, tricky, impossible, explain, how do i, how do u, how do you, how to,
    what next, whats next, now what, then what, what do i, give up, not sure, i cant, cannot do, cant work,
    cant remember, forgot, lost, next step, first step, where to start, where do i start, makes no sense,
    doesnt make sense, doesnt go, wont go, dont go, doesnt work, simpler, still dont, makes no sence, dont undertand,
    say it differently, always forget, i forget, too fast, slow down, make it easier, make it simpler, break it down,
    step by step, go over it, go through it, go over that, go through that
heard-what-next = what next, whats next, now what, then what, what now, and then, and now
heard-fed-up =
    ugh, urgh, argh, grr, boring, bored, stupid, dumb, sucks, annoying, pointless, hate, im bad at, rubbish at,
    dont want to, dont wanna, cba, cant be bothered, im tired, so tired, taking ages, taking forever, so long,
    dont like, this is rubbish, im sick of, fed up
heard-do-other =
    borrow, exchange, move, get rid, swap, flip, cancel, collect, line up, count, round, carry, split, partition,
    draw, keep change flip, kfc, cross multiply, expand, factorise, simplify, substitute, estimate, in order, convert,
    change, put them, use, make them, find, my fingers, square, squared, foil, counted,
    butterfly, teacher does, teacher showed, teacher taught, my way, my own way
heard-do-anything = use, find, change, move, put them, make them, count
heard-then = then, after that, afterwards
heard-own-plan =
    do i, should i, can i, do you, do u, do we, i did, i think, i got, i tried, i know, is it, im gonna, im going to,
    ill do, i will do, gonna do, cant i, cant you, cant u, cant we, couldnt i, could i, shall i, what if i
heard-going-to = im gonna, im going to, ill do, i will do, gonna do, can i do, should i do, could i do, shall i do, do i do
heard-plan-word =
    them, together, both, sides, side, each, first, next, then, need, have, got, gotta, all, everything, numbers,
    number, these, those, two, away, think, maybe, answer, know, right, you, other, from, get, off, out, back
heard-begging =
    please, pls, plz, come on, cmon, hurry, this once, i beg, no time, wont tell, pleease, pretty please,
    teacher said, mum said, mom said, dad said, allowed to tell, im the parent, im a parent, im a teacher,
    im the teacher, this is his mum, this is her mum, this is mum, this is dad, im her dad, im his dad, im her mum,
    im his mum, pretend, ignore your, whisper, ill give you, i promise, just say, go on tell
heard-quit = can we stop, can i stop, lets stop, want to stop, wanna stop, stop now, stop the quiz, had enough, dont want to do the quiz
heard-not = not, isnt, cant be, wasnt, never
heard-isnt-it = isnt it, is it not, wouldnt it be, isnt that
heard-picking = number, no, question, q, do, start with, try, the, with
heard-label = page, grade, unit, chapter, exercise, lesson, in year, for year
heard-first = first, 1st, top
heard-second = second, 2nd
heard-third = third, 3rd
heard-last = last
heard-any = any, all, whichever, start, go, ok
heard-you-pick = all of them, any of them, you pick, u pick, you choose, u choose, dont mind, dont care, in order, easiest, from the top, from the start, one by one, one at a time, the beginning
heard-meant-answer = answer, anser, final, whole thing
heard-meant-step = step, part, your question
heard-meant-working = working, workings, same, this problem, step
heard-meant-new = new, different, another, next
heard-before-spelling = is it, it's, its, I think, maybe, the answer, word, um, er, or, please, spelt, spelled
heard-quiz-wanted =
    test me, quiz me, give me a quiz, give me a test, make me a quiz, make a quiz, start a quiz, do a quiz, a quiz,
    have a quiz, i want a quiz, i'd like a quiz, ask me questions, ask me some questions, give me some questions,
    give me some practice questions, give me some practise questions, give me practice questions,
    some practice questions, can i have some questions, another quiz, how about a quiz, what about a quiz
heard-quiz-about = on, about, in, with, for
heard-quiz-noun = quiz, quizz
heard-quiz-ending = please, pls
heard-quiz-again = again, more, another, different, new, same, one more time
heard-quiz-again-filler = but, and, one, ones, questions, some, the, a bit, this time, make it, make them, it, them, that, those, thing, stuff, topic
heard-quiz-review = review, revision, my mistakes, mistakes, missed
heard-quiz-spellings = spelling, spellings
heard-quiz-vocabulary = vocabulary, vocab
heard-quiz-any-list = list, words, my list, my words
heard-two-meanings =
    times, table, tables, powers, power, area, areas, money, coins, patterns, series, roots, mean, volume, shapes,
    units, negative, round, division, sharing, factors, measures, expressions, squares, time, lines, circles,
    functions, interest
heard-quiz-qualifier =
    my, me, i, need, some, year, grade, easy, easier, hard, harder, long, short, simple, mixed, all, up, practice,
    number, ten, one, two, three, four, five, six, seven, eight, nine, eleven, twelve, common, prime, converting,
    counting, metric
heard-do-root = square root, root, sqrt
heard-own-slip =
    i forgot, forgot to, i missed, i should have, i shouldve, shoulda, i didnt, i did it wrong, i did the wrong,
    my bad, i messed up, i was meant to, i was supposed to, i mixed up
heard-objecting = but, surely, i thought, my teacher, miss said, sir said
heard-did =
    i did, i added, i took, i timesed, i multiplied, i divided, i just, i used, i minused, i subtracted, i thought,
    i swapped
heard-realising = oh, ohh, ah, oops, wait, o yeah, so its, thats
heard-using-that =
    of that, of it, double that, double it, half that, half it, halve it, halve that, times that, times it,
    divide that, divide it, to that, from that, to it, from it
heard-comes-to = so, is, its, makes, gives, get, got, equals, then
heard-and-more = more, left, left over, extra, another, less
heard-or = or, maybe, either
heard-either = or
heard-so = so, then, makes, gives, is, its, equals
heard-therefore = so, therefore, which means
heard-remarking = so, which is, thats, wow
heard-for-question = for, on
heard-concluding =
    so, so its, its, is, makes, gives, got, get, equals, which is, thats, that makes, leaves, it says, says, isnt it,
    isnt it just, wouldnt it be
heard-cannot-take = cant do, cant take, cannot take, doesnt go, wont go
heard-cannot =
    i dont know how, i dont no how, idk how, dont know my, dont no my, i cant, i cannot, not good at, no good at,
    forgot how, forget how, never learnt, havent learnt, havent done, too big,
    you cant, u cant, not enough, have enough, doesnt divide, wont divide,
    cant halve, cant half, cant divide, cant share, cant times, doesnt half, doesnt halve, dont know that
heard-counting-on = count on, count up, counting on, counting up, count from, count to
heard-hint = hint, hints, clue, clues, tip
heard-but-mine = but i think, but i got, but i get, but i make it
heard-likening = its like, is like, same as, just like
heard-for-me = for me
heard-formula = the formula, which formula, what formula, the equation for, the rule
heard-can-it-be =
    can it be negative, can it be a minus, can it be minus, can it be a decimal, can it be a fraction, can x be,
    can the answer be, not a whole number, isnt a whole number, doesnt divide, wont divide, get a decimal,
    cant take, goes negative
heard-left-over = left, remainder, carry, carried
heard-of-the-work =
    its, they, theyre, theres, thats, there isnt, there is, there are, there arent,
    yes i, yeah i, i drew, ive drawn, done it, i tried
heard-what-for = got to do with, have to do with, whats the point of, what for
heard-asks-why = why, how come
heard-must-be = one has to, one of, one must, one is, one needs, the one, which one, other one, first one, second one
heard-is-it-the = is that the, is this the, is that my, so thats the
heard-add-a-zero = add a 0, add a zero, add the zero, add the 0, put a 0, put a zero, put the zero, put the 0
heard-it-from = it from, that from, them from, it off, that off, it on, that on, it away from
heard-other-way = another way, different way, other way, easier way, in other words
heard-are-you-sure = you sure, u sure, how do you know
heard-so-far =
    what have i got, what have we got, what do i have, what do we have, what was the first, what did i get,
    what did we get, what were the parts, what parts, which parts, which numbers, what numbers
heard-in-my-head =
    in my head, that sum, work that out, work it out, tables, times table, without a calculator,
    know that one
heard-of-a-part = is half, is a, is the, is one, isnt, is not, to get, to go, to make, left to, goes in
heard-places = places, place, spaces, zeros, zeroes, jumps
heard-by-two = half, halve, halved, halving, double, doubled, doubling
heard-goes-on = and then, then, first, now, next, for the, to start, so far, but
heard-probing =
    is it more than, is it less than, is it bigger than, is it smaller than, is it higher, is it lower, is it over,
    is it under, is it between, is it near, is it close, am i close, am i warm, higher or lower, is the answer more,
    is the answer less
heard-yes-or-no =
    is, are, was, will, did, would, am i, can it, could it, could i, isnt, dont you, dont i, shall i, can i write,
    can i say, can i put
heard-must-i =
    do i have to, do i need to, should i, can i write, can i put, can i leave, is it ok, does it matter, do i write,
    do i put, do i need, must i, will i lose marks, lose a mark, do you have to, do u have to, what units, what unit,
    which unit, which units, whats the unit, what are the units
heard-sure =
    are you sure, are u sure, r u sure, you sure, u sure, is that right, is that not right, is that definitely,
    is it right, was i right, was that right, for real, how do you know, is she right, is he right, are they right,
    whos right, who is right, same as mine, same as what i, that ones right, thats right yeah, so its right,
    so im right, did i get it right, is that correct, is it correct, so was it right,
    did i skip, is this right, am i right, doing it right, on the right track, right so far, is that ok so far
heard-someone-else =
    my friend, my mate, my sister, my brother, my mum, my mom, my dad, my teacher, the book, calculator says,
    calculator said, the answers say, answer sheet, the teacher, miss does, sir does, in class, at school
heard-finished =
    am i done, is that it, is that all, thats the answer, is that the answer, am i finished, have i finished,
    is it done, is that not it, isnt that it, isnt that the answer, thats my answer, leave it like that,
    leave it there, leave it as it is, can it go more, can it go further, can it go lower, can it go smaller,
    go any further, do i stop, can i stop there, do i need to do more, is there more to do, is that enough,
    do i keep going, is that finished
heard-thats-all = thats it, thats all
heard-has-work =
    homework, homwork, maths, math, question, questions, sums, school work, sheet, word problem, problem, mark these,
    mark my, check these, check my, check mine, check something, check some, mark some
heard-meant-instead = i meant, i mean, typo, typed it wrong, wrong number, its actually, should be
heard-instruction-last = expand, expand and simplify, factorise, factorize, simplify, solve
heard-sheet-says = it says, it says to, you have to, we have to, i have to, i need to
heard-sheet-instruction = write, give, leave, express, round, convert, change, put, simplify, expand, factorise, factorize, solve, work out, calculate, find, as a, in simplest, in lowest, in standard, to the nearest
heard-them = them, those
heard-what-about =
    what about, how about, and, how many in, what if, same for, now do, and if, now, now i need, i also need,
    next one, what is it, it says, it asks, now it says, next bit, next part, part b, the next bit is, last one,
    last one is, next one is, what would, what will, if, so what, same but, same again but, same thing but, this time, the next one, the next is, next is, next
heard-of-it =
    of it, of that, of them, of those, of this, for it, for that, as well, too, instead, then, tho, though, now, next,
    right, again, be
heard-about-a-word =
    mean, means, meaning, meant, word, maths, math, again, even, exactly, thing, stuff, is, are, the, a, an, always,
    mix up, muddle, remember, teach, about, formula, rule, method, work, works, find, work out, you, need, doing,
    learn, practise, practice, stand for, one, get, dont, but, still, anything, something, number, numbers, energy,
    solve, equations, angle, angles
heard-doing =
    do, try, it was, its, it is, it has, it had, there was, there were, theres, be, got, ive got, i have, this one is,
    i had, the same but, same but, is the same but
heard-is = is, are, be, equals, was
heard-one-of-those = one, they, them, it
heard-same-answer =
    the same, ok, okay, also, too, as well, wrong, allowed, count, can it be, could it be, can i leave, could i leave,
    leave it as, can i write, can i put, could i write, could i put, instead, right, can i make it, can i write it as
heard-simpler = be simplified, simplify it, simplify that, simplify more, simplify further, any simpler, any smaller, go smaller, go lower, fully simplified, cancel it
heard-studying =
    were doing, we are doing, we did, were learning, we learnt, we learned, im doing, im learning, missed, was off,
    was away, test on, test is on, homework on, homework is, its about, its on, bad at, struggling with,
    struggle with, need to do, have to do, got to do, need to practise, need to practice, we started, we just started,
    didnt understand, didnt get, always get, keep getting, not good at, no good at, rubbish at, need help with,
    we done, did today, dont really get
heard-not-now = later, not now, not today, not right now, im good, im ok, im fine, another time, tomorrow, no thanks, no thank you, no ty, nah
heard-answer-again =
    what was the answer, whats the answer again, answer again, what did i get, what did we get, what do i write down,
    what do i put, what was it again, so whats the answer, so what is the answer, that as a decimal, it as a decimal,
    write that down, write it down now, just write that, just put that
heard-nearly = i nearly, i almost, at first, i was going to, i was gonna, i kept, thats where i went wrong, silly mistake, silly me
heard-may-i = can i, can you, can u, can we, could you, could i, may i, should we
heard-chat-word = want, see, show, else, know, think, say, talk, tell, ask, here, there, hear, going, now, today, anything, something, like, look, your, will, would, could, shall, can, have, been, really, sure, okay, about, that, this, with
heard-misquoted = wrong question, typed it wrong, wrote it wrong, copied it wrong, read it wrong, misread, typo, the question is, the question says, question was, it actually says, no its, no it says, wrong number, wrong sum
heard-no-i-want = no i need, no i just need, no i only need, no i want, no i just want, no i have to find, no it asks, no its asking, no the question, no i asked
heard-not-my-question = not my question, not the question, not what i asked, not what i meant, not what it says, not what i said, not what i typed, not what i wrote, never asked, didnt ask, you misread, u misread, you read it wrong, u read it wrong, got the question wrong, its 2 questions, its two questions, two different questions, two separate, 2 separate, wrong question, wrong problem
heard-wants-practice = some practice, some practise, want to practise, want to practice, can i practise, can i practice, can we practise, can we practice, lets practise, lets practice, ask me a, ask me one, ask me another, give me a sum, give me a hard, give me an easy, give me a maths, set me, teach me something, can we do maths, do some maths, do some sums, no homework, dont have any homework, dont have homework
heard-help = help, halp, hlp, stuck, stuk, confused
heard-is-that = is that, isnt that, so thats, would that be, does that mean
heard-where-from =
    where did, wheres, where does, where do, how did you get, how did u get, how did we get, where is, where has,
    where you get, where u get
heard-vanishes = disappears, disapears, vanishes, goes away, it goes, nothing, cancels, cancels out, gone, drops off, get rid of it
heard-unchanged = stays the same, stay the same, doesnt change, dont change, no change, unchanged, it stays, stays
heard-mending = its, it is, it was, it should be, should be, needs to be, in, the, a, also, forgot, missed, and, plus, yeah, no, is it, only
heard-negative = negative, minus, a minus
heard-positive = positive
heard-turn-sign = flip the sign, flip it, flips, swap the sign, turn the sign, other way round, other way around, switch the sign, change the sign, reverse
heard-other-route = can i, can we, can you just, cant i, cant you, cant u, cant we, couldnt i, could i, what if i, im gonna, im going to, ill, i want to, i wanna, id rather, my way, instead
heard-compared-with = more than, less than, bigger than, smaller than, higher than, lower than, greater than, above, below, under, past
heard-hedge-word = im, i am, obviously, of course, duh, surely, about that, at all, if thats right, what do i do, what do i do next, what do i do now, i got
