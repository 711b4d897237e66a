maths-in-each = { $en }{ $es ->
    *[other] { "" }
    }{ $fr ->
    *[other] { "" }
    }{ $de ->
    *[other] { "" }
    }
maths-finish = So what is the answer to the whole question?
maths-conclusion = So the answer is { $answer }
maths-word-remainder = remainder
maths-word-or = or
maths-word-and = and
maths-word-yes = yes
maths-word-no = no
maths-hint-easier = Try the same thing with easier numbers first, and watch what you do.
maths-hint-small-steps = Write each small step on its own line.
maths-hint-read-again = Read it again slowly and mark what you know.
heard-before-reply = um, umm, ummm, erm, er, uh, hmm, oh, ohh, ah, ok, okay, so, well, yes, yeah, yep, easy, wait, maybe, probably, its, it is, is it, isit, it, itd be, it would be, would it be, could it be, thats, that is, is that, i think, i reckon, i guess, i got, i get, ive got, i have, i did, i put, i make it, answer is, answer, you get, u get, you can do, you could do, you can use, could be, they could be, they both go into, both go into, split it into, split into, into, how about, what about, like, just, do, use
heard-after-reply = i think, i guess, maybe, right, is that right, is it, innit, lol, probably, then, please, not sure, idk
heard-maths = math, maths, mathematics, arithmetic, mental maths
heard-not-a-topic = periodic, round table, tudor times, roman times, victorian times, cell division
maths-slip-sign = Look at the sign again. Should the result be positive or negative?
maths-slip-operation = Look at the sign again. What does { $sign } tell you to do?
maths-slip-place = Check the place of each digit. Roughly how big should the result be?
maths-of = { $part } of { $whole }
maths-in-turn = { $first } { $second }
maths-pair = { $first } and { $second }
maths-what-is = What is { $sum }?
maths-now-do-it = Now do that. What do you get?
maths-as-it-is = { $text }
diagram-bar = Bar (equal parts: { $parts }; coloured: { $shaded }).
diagram-labelled-bar = Bar “{ $label }” (equal parts: { $parts }; coloured: { $shaded }).
diagram-number-line = A number line showing { $numbers }.
diagram-arrow = An arrow leaves { $from } and reaches { $to }.
diagram-array = Dots in a grid (rows: { $rows }; columns: { $columns }).
diagram-split = Blue columns: { $blue }. Orange columns: { $orange }.
diagram-balance = Level scales, with { $left } on the left and { $right } on the right.
