# Small words that several readers of questions look for. Lists, with commas between.

heard-word-and = and
heard-word-or = or
heard-word-a = a, an
heard-word-which = which
heard-word-any = a, an, any
heard-after-a-choice = because, cos, coz, as, than
# "In 60 throws".
heard-before-tries = in, on, of, with
# Parts of words.
heard-within-percent = cent
heard-within-rate = rate
heard-word-is-it = is it
heard-word-degrees = degrees, degrees c, degrees celsius
heard-word-remainder = r, rem, remainder
heard-short-title = mr, mrs, ms, dr
heard-before-the-hour = {""}
heard-after-the-minutes = {""}
heard-nth-ending = th
heard-word-general = general
heard-ordinal-ending = st, nd, rd, th
heard-word-recurring = recurring, repeating, reoccurring
heard-word-as = as, to, into, in
# Where the metal comes last: "cloruro de sodio".
heard-salt-link = {""}
# Beside one of these, 1.250 may not mean what it does in English.
heard-sum-not-in-english = {""}
heard-sum-equals = is, equals, makes, gives, comes to, thats, that's
heard-sum-claimed = its, it, so, got, get, be, think, answer
heard-word-point = point
heard-ends-like-a-number =
    per cent, this one, that one, next one, which one, last one, another one, other one, hard one, first one, no one
# What a book prints before a number.
heard-label-page = page, pages, pg, pp, chapter, chapters, questions
# These count only before a colon, since a shape has them too.
heard-label-page-or-side = {""}
heard-label-item = question, q, problem, exercise, ex
heard-label-number = number, no
# Labels on a sheet, which within a question may be ordinary words.
heard-label-item-on-a-sheet = qn, num, task, part
heard-label-marks = mark, marks, point, points
heard-count-of-sides = two, three
heard-other-name-for-sin = {""}
# Printed raised after a number, but no power.
heard-raised-ending = st, nd, rd, th
# Parts of the names of number bases.
heard-within-base = bas, bin, hex, oct
# Never a product of two letters.
heard-two-letter-word = {""}
# Number words that a question more often means in English.
heard-number-but-english = {""}
heard-after-a-root = of
