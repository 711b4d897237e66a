## The ways to say one notion, so that an idea in a child's words meets the lesson's. `tutor/notions.ts` reads them.

heard-notion-flip =
    flip, flipped, flipping, upside down, reciprocal, invert, keep change flip, keep flip change, kfc,
    flip the second, flip the second one, flip the second fraction, flip the last one
heard-notion-square = square, squared, squaring, times itself, times it by itself
heard-notion-cube = cube, cubed, cubing
heard-notion-top = top, tops, numerator, numerators, on top
heard-notion-bottom = bottom, bottoms, denominator, denominators
heard-notion-same = same, match, equal, common, alike, like terms
heard-notion-keep = keep, keeps, stay, stays, stay the same, stays the same, keep the same, leave
heard-notion-point = point, points, decimal point, decimal points, dot, dots
heard-notion-line-up = line up, lined up, line them up, lining up
heard-notion-order = in order, ordered, order them, sort them, smallest to biggest, smallest to largest, smallest first
heard-notion-middle = middle, centre, center
heard-notion-biggest = biggest, largest, highest, greatest
heard-notion-smallest = smallest, lowest, least
heard-notion-power = power, powers, index, indices, exponent, exponents, little number, little numbers
heard-notion-letter = letter, letters, x, xs, x terms, unknown, variable
heard-notion-alone = on its own, by itself, alone, isolate
heard-notion-same-side = same side, one side
heard-notion-both-sides = both sides, each side
heard-notion-collect = collect, collect them, group them, gather
heard-notion-cancel = cancel, cancel down, cancel out
heard-notion-pair = pair, pairs, two numbers, 2 numbers
heard-notion-part = part, parts, piece, pieces, bit, bits, one part, 1 part, each part
heard-notion-rise = rise, change in y, difference in y
heard-notion-run = run, change in x, difference in x
heard-notion-radius = radius, r
heard-notion-pi = pi, pie, π
heard-notion-percent = percent, per cent, percentage
heard-notion-how-many = how many, how many there are, the amount, number of them
heard-notion-first = first, to start, to start with
heard-notion-last = at the end, last, afterwards, to finish
heard-notion-first-of-two = the first, first one
heard-notion-both = both, both of them
heard-notion-around = round the outside, around the outside, all the way round, around, round the edge, the edge
heard-notion-multiply = multiplies, product, lots of
heard-notion-subtract = take away, take off, take them away, take it away, take it off
heard-notion-add = adds, add up, add them up, add on, add it on, sum
heard-notion-hedge = if, when, unless, or, either, no, dont, doesnt, without, nor

heard-idle-word =
    i, you, u, we, theyre, theres, need, gotta, got to, gonna, get, make, makes, find, put, turn, turned, come, comes,
    go, goes, look, use, number, numbers, all, every, everything, together, think, maybe, yeah, yes, thing, what,
    which, how much, way, as well, too, supposed, meant, basically, always
heard-clause-break = then, and, and then, after that, so, but
