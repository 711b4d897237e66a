# The words of a follow-up: "what if it was inversely?". `follow-glue` are those that say nothing of their own.
heard-follow-glue =
    whats, wat, wats, wot, how many, how much, find, work out, calculate, is, was, were, are, equals, would, will, does,
    did, has, have, had, i, we, you, u, my, me, when, if, same, number, numbers, letters, only, instead, them, their,
    those, these, need, want, about, also, use, using, ones, thats, answer, getting, rolling, sum, asks, says, said, cool, yay, thanks,
    yes, yeah, great, as, into, do, get, suppose, say, result, out, each, between,
    a, an, the, of, in, on, at, to, for, from, by, with, and, or, be, been, they, he, she, him, her, his, your, some, hence, wants, thank, thx, cheers
heard-follow-what-about = what about, how about, instead
heard-follow-if = what if, and if, but if, if, suppose
heard-follow-then = then, and then, after that
heard-follow-self = i, im, ive, my, we
heard-follow-redo = do, try, make
heard-follow-it = it, its, them, their, those, the same number, that number, the number
heard-follow-its = its, their
heard-follow-that = that, thats, the answer, my answer, the result
heard-follow-opens = how many, how much, is, as, in, into, to, a, an, the, not
heard-follow-how = how many, how much, how far, how long, how fast, what fraction, what percentage, what percent
heard-follow-instead-of = instead of, not, rather than
heard-follow-becomes = change, swap, becomes, became, replace, changed
heard-follow-light-verb =
    goes, go, went, going, take, takes, took, lasts, lasted, cost, costs, starts, started, weighs, weighed, travels,
    travelled, leaves, paid, pay, gave, make, made
heard-follow-alters = round, simplify, square, cube, square root, convert, increase, decrease, again, back, as, in, into
heard-follow-joins = add, added, include, plus, another, extra, an extra, put in, as well
heard-follow-leaves = without, remove, take out, take away, leave out, no
heard-follow-gains = gets, got, finds, found, buys, bought, wins, won, gains, earns, picks, get on, gets on, got on, come, arrive
heard-follow-loses =
    loses, lost, eats, ate, eat, spends, spent, sells, sold, uses, used, gives away, gave away, gives, breaks, break, broke, get off,
    gets off, got off, fly away, leave
heard-follow-directly = directly, direct, direct proportion
heard-follow-inversely = inversely, inverse, inverse proportion, indirectly
heard-follow-simple = simple interest, simple
heard-follow-interior = interior, inside
heard-follow-exterior = exterior, outside
heard-follow-lower = lower bound, lower
heard-follow-upper = upper bound, upper
heard-follow-after-that = after that, after it, one after, one after that, the one after, the one after that
heard-follow-next = next term
heard-follow-back = back, turn it back, change it back, convert it back, the other way, the other way round, backwards
heard-follow-gap = by how much, by how many, how much bigger, how much smaller, the difference, cheaper, dearer, more expensive, how much less, difference, how much extra
heard-lead-to-question =
    second part says, second part wants, second part asks, second part is, second bit is, second bit says, last part is,
    last part says, how do i write, how do you write, how would i write, how do i put, how would you write, where is, wheres
heard-part-word = part, question
heard-follow-group = boys, girls, men, women, adults, children
heard-follow-angle-sum = all the angles, all of the angles, all angles, all its angles, add up, altogether, total, in total, they all, all add up
heard-follow-happens = happen, happens, happening, land, lands, landing, times, expect, expected
heard-follow-rest = left, left over, the rest, remaining, remains, whats left over
heard-follow-off = take it off, take that off, take it away, take that away, sale price, whats left, discount, off
heard-follow-on = add it on, add that on, add it back on, put it on
heard-follow-short-of = how many more, how much more, reach
