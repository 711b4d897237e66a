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
