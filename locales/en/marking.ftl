# The words around an answer, which tell an offer from a question, a denial or chat. The comments are beside their use,
# in src/subjects/maths/answers/ and false-sums.ts. A hyphen has a space on each side.

heard-marking-denial =
    not, isnt, arent, wasnt, cant be, not a, not the, not an, isnt a, isnt the, instead of, rather than
heard-marking-offering =
    its, it is, is it, isit, was it, it was, it be, itd be, itll be, thats, that is, is that, that be, got, get,
    getting, gets, answer, answer is, answer be, answers, ans, ans is, think, thinking, reckon, guess, guess is, say,
    says, said, check if, check whether, put, wrote, maybe, perhaps, probably, equals, equal, equal to, makes, make,
    gives, gives me, leaves, comes to, came to, total is, there are, there is, theres, so, must be, would be,
    should be, will be, could be, might be, has to be, gotta be, how about, what about, left with, end up with,
    ended up with, go with, going with, pick, choose
heard-marking-asking =
    what, whats, wat, wats, how, hows, why, where, wheres, when, which, who, do i, do we, do you, should i, shall i,
    can i, can you, can u, can we, could you, would you, will you, help, hint, explain, tell me, show me, give me,
    gimme, stuck, confused, dont get, dont understand, do not understand, dont know how, idk how, i need, work out,
    calculate, solve
heard-marking-not-before-answer =
    by, add, take, take away, subtract, minus, plus, times, divide, multiply, carry, borrow, with, from, into, on,
    in, at, for, till, until, after, before, than, im, i am, i have, ive, i have got, ive got, i did, do, done,
    turned, turning, use, start, need
heard-marking-chatter =
    i, im, ive, me, my, you, u, ur, your, we, think, thought, know, guess, got, get, maybe, um, umm, ummm, uh, er,
    erm, hmm, hmmm, ok, okay, oh, ohh, ah, yes, yeah, yep, no, so, well, then, now, right, correct, sure, not,
    please, pls, plz, lol, haha, easy, answer, ans, final, definitely, probably, just, like, but, if, thats, miss,
    sir, thanks, left, altogether, total, each, all, together, duh, obviously, idk, dunno, though, tho, really,
    again, still, must, should, might
heard-marking-small-word =
    a, an, the, of, in, on, at, to, for, from, by, with, and, or, is, are, was, were, be, been, it, its, this, that,
    these, those, they, them, their, he, she, him, her, his, as, into, so, do, does, did, has, have, had, will,
    would, can, could, there, then, than, very, each, some, because, called, about, up, out, st, nd, rd, th, s, il,
    lo, di, che, e
heard-marking-correction =
    no, nope, nah, wait, actually, i mean, i meant, meant, sorry, oops, whoops, scratch that, hang on, hold on,
    but now, and now, now i, then i got, make that, change it to, change that to, changing it to, changing to,
    changed it to, changed my mind, second thoughts, correction, typo, nvm, never mind, instead, rather, jk,
    just kidding, but its, but it is, but i think its, but really, final answer
heard-marking-reason = because, becuase, becos, bc, bcs, cos, coz, cuz, cause, since
heard-marking-range =
    between, more than, less than, bigger than, smaller than, greater than, higher than, lower than, at least,
    at most, under, over, above, below
heard-marking-between-guesses =
    or, and, to, maybe, perhaps, either, is, it, its, possibly, even, um, could, be, might, how, what, about, i,
    think, x
heard-marking-or = or
heard-marking-yes = yes, yeah, yep, yup, true
heard-marking-no = no, nope, nah, false
heard-marking-about-spelling = spell, spelling, spelt, spelled, plural, past tense, participle, conjugate
heard-marking-chat =
    hi, hello, hey, bye, thanks, thank you, thx, idk, dunno, dont know, no idea, no clue, not sure, give up,
    too hard, so hard, is hard, boring, bored, tired, hate, cant, forgot, forget, remember, next, skip, ready, cool,
    sorry, wait, please, pls, just, question, number, step, i have, i feel, im, my, you
heard-marking-saying =
    high five, high - five, high 5, hi five, take five, give me five, gimme five, cloud nine, square one, no one,
    no - one, one by one, one - by - one, one at a time, one after, one another, one on one, one - to - one,
    two of us, or two, 10 / 10 for, 10 out of 10 for, ten out of ten for, 100 % sure, 100 percent sure, below zero,
    above zero, past zero, through zero, from zero, in half, into half, half way, half - way, other half, first half,
    second half, half the battle, in two, at once, a dozen times, third time, third way, third step, third hint,
    third try, ten frame, ten frames, a hundred square, hundred square, 100 square, top ten, top 10, three cheers,
    pick one, choose one, try one, do one, one sec, one second, one moment, 1 sec, 2 secs, two secs, one minute, 2 d,
    3 d
heard-marking-remainder = r, rem, remainder, remainders, remaining, left over, leftover, left
heard-marking-explanation = because, since
heard-marking-about-ratio = ratio, simplify, simplest, scale
heard-marking-wholes = whole, wholes, whole one, whole ones
heard-marking-equals = equals, is equal to, makes, is, is actually, gives, gives us
heard-marking-doubt =
    you wrote, you said, you got, you put, you had, you have, you say, you think, you thought, you calculated,
    you did, you found, you mentioned, you added, you multiplied, you subtracted, you divided, youve, your, if,
    whether, suppose, imagine, pretend, not, isnt, doesnt, cant, never, wrong, incorrect, false, mistake, error,
    slip, check, spot, instead of, rather than, true or, says, said, thinks, claims, wrote, about, roughly,
    approximately, nearly, almost, estimate, round, rounded, rounding, rounds, binary, base, mod, modulo, clock,
    oclock, carry
heard-marking-questioning = is, does, do you, would, could, can, will, why, how, what, should, did you get
heard-marking-challenge =
    are you sure, is that, is this, is it, does that look, does that seem, does that sound, do you think,
    do you agree, true or, right or, or, really, mistake, error, slip, wrong, not right, not quite, not true,
    not correct, check that, check it, check this
heard-marking-next-clause = so, and so, therefore, now, what next

heard-marking-in-order =
    order, ascending, descending, arrange, sort, sequence, next, coordinates, coordinate, point, midpoint,
    smallest to, largest to, ratio
heard-marking-around-numbers =
    about, approximately, approx, roughly, around, exactly, answer, total, x, y, ad, bc, bce, ce, each, per
heard-marking-month = january, february, march, april, may, june, july, august, september, october, november, december

heard-marking-an-option = one, option, choice, answer, guess, number, letter, word, try
heard-marking-last-but-one = second from last, second to last, second last, next to last, penultimate
heard-marking-article = a, an, the

heard-marking-recurring = recurring, repeating, reoccurring

heard-marking-estimate =
    estimate, estimating, estimation, approximate, approximately, approx, roughly, rough answer, about how much,
    about how many

heard-marking-simplify = simplify, simplified, simplest, lowest terms, reduce, cancel
heard-marking-expand = expand, multiply out, remove the brackets, collect
heard-marking-factorise = factorise, factorize, factor
heard-marking-round =
    round, rounded, nearest, decimal place, decimal places, dp, d . p, significant, sf, s . f, exact, exactly
heard-marking-give-the-unit =
    include the unit, include the units, include units, with units, with the unit, give the unit, give the units,
    state the units, correct unit, correct units
heard-marking-what-percent =
    percentage, what percent, what per cent, what %, as a %, a percent, the percent, to percent, in percent,
    many percent, percent increase, percent decrease, percent change
heard-marking-before-asked-unit = in, to, into, how many
# The form that a question asks for. In the lists below, _ stands for any entry of this one.
heard-marking-as = as a, as an, as, to a, to an, to, into a, into an, into, in
heard-marking-as-percentage = _ percentage, _ percent
heard-marking-as-decimal = _ decimal, _ decimals
heard-marking-as-fraction = _ fraction, what fraction
heard-marking-as-mixed = _ mixed
heard-marking-as-improper = _ improper, _ top - heavy, _ top heavy
heard-marking-as-standard = in standard form, in scientific notation, to standard form, to scientific notation
heard-marking-as-words = in words
heard-marking-as-digits = in digits, in figures, in numerals, as a number

heard-marking-place-in-a-book =
    question, questions, q, qn, qu, problem, exercise, ex, page, pages, p ., pg, chapter, section, lesson, worksheet,
    sheet, task, paragraph, figure, diagram, year, grade
heard-marking-stage =
    step, steps, hint, tip, clue, part, stage, level, method, example, rule, line, attempt, idea, strategy, unit
heard-marking-number = number
# "The number 4" is a number, where "number 4" is a label.
heard-marking-before-a-real-number =
    the, a, your, my, that, this, magic, lucky, secret, special, missing, mystery, favourite
# "Two quick steps" counts the conversation.
heard-marking-counted-in-talk =
    step, steps, way, ways, thing, things, hint, hints, tip, tips, clue, clues, question, questions, idea, ideas,
    option, options, choice, choices, method, methods, stage, stages, tries, attempts, guesses, goes, example,
    examples, problem, problems, sum, sums, numbers, fractions, digit, digits, terms, brackets, equations, sides,
    parts, answers, words, breaths, jobs, errors, mistakes, slips, checks, operations, columns, denominators,
    numerators, amounts, values
heard-marking-describes-talk =
    more, small, little, quick, easy, simple, short, tiny, different, other, last, final, big, deep, good, smaller,
    easier, separate, main, possible, bottom, top
heard-marking-described-by-a-count =
    number, numbers, problem, problems, question, equation, equations, plan, method, process, sum, answer
heard-marking-break =
    minute break, min break, minutes break, - minute break, minutes off, minute rest, minutes to rest,
    minutes to breathe, - minute rest
heard-marking-praise = stars for, gold stars, in a row !, right in a row, thumbs up
heard-marking-resting =
    take, give it, wait, rest, pause, come back, before dinner, before tea, before bed, see you, stop at
heard-marking-after-a-time = oclock, pm
heard-marking-precision = decimal place, decimal places, d . p, dp, significant, sig figs, s . f, sf
# "That one" and "one more" hold no number.
heard-marking-before-pronoun-one =
    this, that, which, the, each, every, any, another, other, next, last, first, second, third, new, similar,
    different, same, tricky, hard, harder, tough, easy, easier, simple, simpler, good, nice, great, fun, big, bigger,
    biggest, small, smaller, smallest, larger, largest, little, right, wrong, correct, whole, top, bottom, middle,
    fresh, quick, sneaky, clever, own, previous, practice, real, original, neither, either, wich, dis
heard-marking-after-pronoun-one =
    of, more, last, at a, side, bit, piece, part, column, row, place, day, time, try, go, look, by, to try, for you,
    like, you, that, together, yourself, on your own, tiny, small, little, quick, clever, smart, brave, detail, key,
    error, trick, mistake, slip, number, fraction, group, jump, hand, line, sentence, word, letter, bracket, term,
    equation
# Number words that are everyday words too.
heard-marking-number-or-word = {""}
# Number words that are also English words. They count only beside one of the next list.
heard-marking-number-or-english = {""}
heard-marking-not-english = spanish, french, german

heard-marking-remark-on-algebra = by, the, in, with, took me, question, out
heard-marking-as-a-power = power, index, indices, product

heard-marking-another-form = decimal, decimals, fraction, mixed, improper, simplify
heard-marking-bound =
    plus or minus, more than, less than, greater than, bigger than, smaller than, fewer than, at least, at most
heard-marking-to-places =
    decimal place, decimal places, dp, d . p, significant, sf, s . f, sig fig, sig figs, nearest tenth,
    nearest hundredth, nearest thousandth
heard-marking-nothing = nothing, none, nil

heard-marking-negation = not, no, never, isnt, doesnt, dont, cant, wont, arent, without
heard-marking-after-a-letter = or, i, because, is, maybe, and, b, c, d, right, then
heard-marking-before-a-letter = option, letter, answer, choice

heard-marking-protest = is it not, is the answer not, is that not, why not, why isnt it, if its not, if it isnt
heard-marking-thought-better =
    was gonna say, was going to say, was gonna put, was going to put, was gonna write, was going to write,
    was about to say, was about to put, nearly said, nearly put, nearly wrote, almost said, almost put, almost wrote,
    i thought, thought it was, used to think, at first i got, first i thought
heard-marking-someone-else = brother, sister, friend, mate, mum, mom, dad, he, she, they, everyone, calculator
heard-marking-reporting = says, said, got, thinks, put
heard-marking-own-view = i got, i get, i think, i put, i say, i said, i reckon, mine is
heard-marking-called-wrong = is wrong, was wrong, isnt right, wasnt right, is not right, was a mistake, was a typo
heard-marking-just-before-answer =
    like, about, around, just, maybe, probably, definitely, obviously, um, umm, erm, er, uh, exactly, roughly, only,
    a, an, the, really, actually, then, now, defo, prob
heard-marking-counted-in-chat =
    old, oclock, pm, am, ago, more, times, to go, questions, problems, pages, sheets, sums, tries, hints, in a row,
    change, brothers, sisters, times table, times tables
heard-marking-speaker = i, im, ive
heard-marking-when = in, at, on
heard-marking-exclaiming =
    omg, oh, ohh, ok, okay, um, umm, ummm, uh, er, erm, ugh, hmm, ah, wow, bruh, fine, yay, lol, yes, yeah, well
heard-marking-new-thought = i, im, ive, thats, that was, this is, now, how did, why did, sorry, can i, can we
heard-marking-hedging = i think, i guess, i reckon, i hope, probably, maybe, not sure, is that right, right ?
heard-marking-clause-end = but, and

heard-marking-half = half
# After "and", as in "dos y medio".
heard-marking-and-a-half = {""}

heard-marking-left-over = left, left over, leftover, remaining, spare, remainder
heard-marking-after-remainder = of, is

heard-marking-plus-or-minus = + or -, plus or minus, plus minus, positive or negative
# Names for one answer, with / between. In every language the English name comes first.
heard-marking-same-thing =
    carbon dioxide/co 2, water/h 2 o, oxygen/o 2, nitrogen/n 2, sodium chloride/nacl/table salt,
    gravity/gravitation/gravitational, tokyo/東京, sulfur/sulphur, london/londra, beijing/peking,
    united states/usa/united states of america/america, united kingdom/uk/britain,
    world war 2/world war ii/ww 2/wwii/second world war, world war 1/world war i/ww 1/wwi/first world war
