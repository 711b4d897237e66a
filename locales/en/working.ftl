# The words that join a child's working. src/subjects/maths/working/reading/vocabulary.ts gives each list its part.

heard-working-plus = added, adding, add on, added on, and add, plused
heard-working-minus = took, took away, taking away, take off, took off, subtracted, subtracting, minused
heard-working-times = timesed, timesd, timsed, tims, timez, multiplied, multiplying, multiplyed, sets of
heard-working-divide = dividing, devide, devided, divded by, divied by, share, shared, split between
heard-working-over = out of
heard-working-equals = is, goes, equals, equal, equal to, is equal to, eqauls, equels, makes, make, gives, gives you, gives me, gave me, thats, its, are, was, comes to, leaves, becomes, would be, will be, must be, has to be, should be, is the same as, is same as, the same as, which is, witch is, wich is, simplifies to, cancels to, cancels down to, reduces to
heard-working-about = about, roughly, approximately, approx, around, nearly, rounds to, rounded to
heard-working-got = got, get, i got, i get, and got, and get, and i got, and i get, to get, to make, you get, and you get, we get, and thats, and its, and it is, and it was
heard-working-answer = answer, ans, anser, awnser, answr, answers, solution, final
heard-working-so = so, therefore, altogether, in total, total, together, add them, add them up, add them all up, add them together, add it all up, add it up, added up, all together, in all
heard-working-and = and, n
heard-working-or = or
heard-working-to = to, onto, on to, with, up to
heard-working-from = from, away from, off, off of
heard-working-by = by, between
heard-working-into = into, s into, goes into, go into, in to, goes in to, goes in, go in, s in, fits into, fits in
heard-working-in = in
heard-working-it = it, that, this, which
heard-working-filler = the, another
heard-working-double = double, doubled, twice, doubling
heard-working-half = half, a half, halve, halved, halfed, halving
heard-working-remainder = r, rem, remainder, remainder of, with remainder, with a remainder of, remainer, remander
heard-working-left = left, left over, leftover, remaining, spare
heard-working-helping = does, did, will, has, have, had, he, she, they, there, be, gets, many, much, costs, pay, pays
heard-working-new = new
heard-working-bigger = bigger, more, larger, greater, higher, biggest, largest, greatest, highest
heard-working-smaller = smaller, less, lower, smallest, lowest
heard-working-aim = to get, to make, to find
heard-working-not = not, dont, doesnt, didnt, arent, isnt, cant, wont
heard-working-once = once
heard-working-restating = same as
heard-working-sides = to both sides, from both sides, off both sides, on both sides, both sides, to each side, from each side, off each side, each side
heard-working-method = show, explain, method, working, workings, your, you, i, me, my, need, help, please, pls, can, do, way, quick, in your head, mentally, without a calculator, no calculator, use, using, column, columns, grid, long multiplication, long division, short division, bus stop, chunking, partitioning, number line, a common denominator, counting up, counting on, counting back, column addition, column subtraction, written, mental, steps, with, a, an, division, multiplication, addition, subtraction
heard-working-pause = then, next, now, after that, again, check, checking, because, but, finally, last, lastly
heard-working-then = then, next, after that, finally
heard-working-multiplier = multiplier
heard-working-rule-added-bottoms = add the bottom, added the bottom, add the denominators, added the denominators, add the tops and the bottoms, add the tops and bottoms, add top and bottom, add across
heard-working-rule-subtracted-bottoms = take away the bottom, subtract the bottom, subtract the denominators, take away the tops and the bottoms, subtract the tops and the bottoms
heard-working-rule-flipped-the-wrong-one = flip the first, flipped the first, turn the first, flip both, flip them both
heard-working-rule-left-to-right = left to right, add first, adding first, addition first, take away first, subtraction first
heard-working-rule-perimeter-for-area = all the sides, add the sides, add up the sides
heard-working-common-factor = common factor, hcf, gcf
heard-working-common-denominator = common denominator, denominator, lcm, lcd, lowest common multiple, least common multiple, common bottom
heard-working-more = more, extra
heard-working-one = one
heard-working-twist = round, rounding, nearest, digit, digits, place, true, false, mistake, error, correct, right, says, said, thinks, compare, same, between, inverse, opposite, reciprocal, missing, after, before, each, per, how many, how much
heard-working-carry = carry, carried, carrying
heard-working-hedge = more, less, than, bigger, smaller, tens, hundreds, thousands, tenths, hundredths, halves, thirds, quarters, fifths, sixths, eighths, twelfths, hundred, thousand, million, not, isnt, doesnt, cant, sin, cos, tan, log, something, ish, borrow, with the carry, with the carried, one, two, three, four, five, six, seven, eight, nine, ten
heard-working-suppose = if, try, tried, trying, suppose, guess, guessed, thought, dont think, do not think, not sure
heard-working-correction = no, nope, wait, oops, sorry, i mean, i meant, too big, too small, too high, too low, wrong, actually, hang on, hold on, whoops, my bad, mistake, scratch that, ignore that, start again, try again, redo, not right, doesnt work, didnt work, shouldve, correction, typo
heard-working-asking = what, whats, wats, wat, solve, how, why, next question, new question
heard-working-label = step, line, equation, eq, eqn, question, q
heard-working-instruction = work out, calculate, evaluate, find, value, fully, when, where, given, for, compute, write, as, decimal, fraction, percentage, expression, mixed number, convert, get rid of, remove, without, put, change, turn, express, completely
heard-working-rewrite = simplify, expand, factorise, factorize, factor, brackets, simplest form, reduce, tidy up, multiply out, collect, like terms, cancel, cancel down, lowest terms, rewrite, simplified, simplifying, simpler, expanded, expansion, factorised, factored, factors, common factor, highest common factor, greatest common factor, hcf, gcf, bracket, parentheses, distribute, distributive, tidy, combine, gather, terms, equivalent, product, single, complete the square, in the form, take out, pull out
heard-working-form = in the form
heard-working-crossed = crossed out, cross that out, crossed off, rubbed out, scribbled out, struck out
heard-working-negative = minus, negative
heard-working-check = check, checking, to check, check it, proof
heard-working-accuracy = decimal place, decimal places, dp, significant, sf, sig
heard-working-estimate = estimate, estimating, estimation

# Each slip's name, for a parent, and a hint that aims at it without mending it.

slip-left-to-right = worked left to right, ignoring the order of operations
working-hint-left-to-right = Adding and multiplying don't take turns from left to right. Which gets done first?

slip-wrong-order = did the operations in the wrong order
working-hint-wrong-order = Look at the order you worked in. Which part has to be done first?

slip-ignored-brackets = ignored the brackets
working-hint-ignored-brackets = What do the brackets tell you to do first?

slip-negative-signs = mixed up the signs with negative numbers
working-hint-negative-signs = Look at each minus sign. What does it do here? A number line may help.

slip-smaller-from-larger = took the smaller digit from the larger in each column
working-hint-smaller-from-larger = In a column, the top digit is too small to take from. What can you do instead of swapping them round?

slip-decimals-as-whole-numbers = treated the digits after the point as a whole number
working-hint-decimals-as-whole-numbers = What is each digit after the point worth? Work a column at a time, from the right.

slip-points-not-lined-up = did not line up the decimal points
working-hint-points-not-lined-up = Write the numbers above each other. Are the decimal points in line?

slip-forgot-to-carry = forgot to carry
working-hint-forgot-to-carry = A column came to more than a single digit. Where does the extra go?

slip-forgot-the-exchange = exchanged, but left the next column unchanged
working-hint-forgot-the-exchange = You exchanged from the next column. What is left in that column afterwards?

slip-missing-place-zero = multiplied by the tens digit as if it were ones
working-hint-missing-place-zero = Look at the tens digit you multiplied by. What is it really worth?

slip-missed-part-products = left out part of the multiplication
working-hint-missed-part-products = Each part of the first number has to meet each part of the other. Draw a grid: is every box filled?

slip-multiplied-one-part = split the number but multiplied only part of it
working-hint-multiplied-one-part = You split the number up. Has every part been multiplied?

slip-adjusted-the-wrong-way = rounded, then adjusted the wrong way
working-hint-adjusted-the-wrong-way = You used a rounder number to make it easier. Did that give you too much, or too little?

slip-remainder-as-decimal = wrote the remainder as a decimal
working-hint-remainder-as-decimal = What is left over isn't the same as tenths. What still has to happen to it?

slip-missing-zero-in-quotient = skipped a place when dividing
working-hint-missing-zero-in-quotient = In a column, the number didn't go in at all. What keeps that place in your answer?

slip-power-as-times = multiplied by the index
working-hint-power-as-times = What does the small raised number tell you to do? Try writing it out in full.

slip-root-as-half = halved instead of taking the square root
working-hint-root-as-half = A square root undoes squaring. If you multiply your number by itself, do you get back?

slip-percent-as-amount = used the percentage as a plain number
working-hint-percent-as-amount = A percentage is a share of the amount. What does "per cent" mean?

slip-wrong-way-round = divided the wrong way round
working-hint-wrong-way-round = Which number is being divided, and which are you dividing by?

slip-wrong-operation = used a different operation
working-hint-wrong-operation = Look at the sign again. What does it ask you to do?

slip-place-value = had the right digits in the wrong places
working-hint-place-value = Make a rough estimate. Is your number about the right size?

slip-times-table = slipped on a times table fact
working-hint-times-table = Check that times table fact. Can you count on from a fact you're sure of?

slip-added-bottoms = added the bottoms
working-hint-added-bottoms = The bottom number says how big the pieces are. Can you add pieces before they're the same size?

slip-subtracted-bottoms = subtracted the bottoms
working-hint-subtracted-bottoms = The bottom number says how big the pieces are. Does taking some away change their size?

slip-smaller-fraction-from-larger = took the smaller fraction from the larger, whichever came first
working-hint-smaller-fraction-from-larger = There isn't enough in the fraction part to take from. Where could you get more pieces?

slip-changed-bottom-only = changed the bottom of a fraction but not the top
working-hint-changed-bottom-only = You changed the bottom of a fraction. What has to happen to its top, so that it's worth the same?

slip-changed-top-only = did not change the top and bottom of a fraction alike
working-hint-changed-top-only = Did you do the same thing to the top and to the bottom?

slip-added-to-top-and-bottom = added to the top and bottom to make an equal fraction
working-hint-added-to-top-and-bottom = Adding to the top and bottom changes a fraction's size. What keeps it the same?

slip-forgot-to-flip = multiplied without turning the second fraction over
working-hint-forgot-to-flip = When a division becomes a multiplication, something else changes too. What?

slip-flipped-the-wrong-one = turned the wrong fraction over
working-hint-flipped-the-wrong-one = Which fraction are you dividing by? Is that the fraction you turned over?

slip-flipped-to-multiply = turned a fraction over when multiplying
working-hint-flipped-to-multiply = What does the top of the fraction do here, and what does the bottom do?

slip-multiplied-top-and-bottom = multiplied both the top and the bottom by the whole number
working-hint-multiplied-top-and-bottom = If you have more of the pieces, does the size of each piece change?

slip-kept-the-bottom = kept the bottom the same, as when adding
working-hint-kept-the-bottom = Keeping the bottom is for adding and taking away. What happens to the bottoms here?

slip-wholes-and-parts-apart = multiplied the wholes and the fractions separately
working-hint-wholes-and-parts-apart = Mixed numbers are tricky to multiply in pieces. What could you turn them into first?

slip-one-share-only = found a single share and stopped
working-hint-one-share-only = You've found a single share. How many shares does the top of the fraction ask for?

slip-mixed-number = slipped when changing a mixed number
working-hint-mixed-number = How many of those pieces make each whole?

slip-fraction-as-digits = copied a fraction's digits into a decimal
working-hint-fraction-as-digits = The line in a fraction isn't a decimal point. Which operation does it stand for?

slip-bracket-sign = got a sign wrong when multiplying out a bracket
working-hint-bracket-sign = Look at the sign in front of the bracket and the sign inside it. What do they make together?

slip-first-term-only = multiplied only one term in the bracket
working-hint-first-term-only = What's outside the bracket multiplies everything inside it. Did every term get multiplied?

slip-added-to-bracket = added the number outside the bracket
working-hint-added-to-bracket = A number written against a bracket has a hidden sign. Which?

slip-squared-each-term = squared each term of the bracket by itself
working-hint-squared-each-term = Squaring means the whole bracket times itself. What do you get if you write it out that way?

slip-missed-middle-terms = multiplied only the first terms and the last terms
working-hint-missed-middle-terms = Each term in the first bracket multiplies each term in the other. Which pairs are missing?

slip-joined-unlike-terms = joined terms that are not alike
working-hint-joined-unlike-terms = Only like terms can be put together. Are those terms the same kind?

slip-added-the-powers = changed the power when collecting like terms
working-hint-added-the-powers = When you collect like terms you're counting them. Does the letter part change?

slip-added-instead-of-multiplied = added when multiplying terms
working-hint-added-instead-of-multiplied = These terms are multiplied. What happens to the numbers, and what to the letters?

slip-index-laws = mixed up the index laws
working-hint-index-laws = Write the powers out in full and count. What happens to the indices?

slip-changed-the-base = changed the base as well as the index
working-hint-changed-the-base = Write the powers out in full. Does the base change?

slip-power-of-part-only = raised only part of the bracket to the power
working-hint-power-of-part-only = The power belongs to everything in the bracket. What happens to the number in front?

slip-zero-or-negative-index = misread a zero or negative index
working-hint-zero-or-negative-index = List the powers going downwards. What happens at each step down?

slip-divided-one-term = divided only one term of the top
working-hint-divided-one-term = The whole of the top is being divided. Did every term get divided?

slip-hidden-times-sign = missed the hidden times sign
working-hint-hidden-times-sign = A number written against a letter has a hidden sign. Which?

slip-signs-in-brackets = had the signs the wrong way round
slip-wrong-pair = picked a pair with the wrong product or sum
working-hint-signs-in-brackets = Multiply it out and compare. Does the middle term have the right sign?

slip-term-sign = changed the sign of a term
working-hint-term-sign = Each term keeps the sign in front of it. Check them against the line before.

slip-signs-of-roots = read the solutions off the brackets with the wrong sign
working-hint-signs-of-roots = Put your value into its bracket. Does the bracket come to nothing?

slip-kept-the-sign = moved a term across without changing its sign
working-hint-kept-the-sign = To get rid of a term you do its opposite, to both sides. What is the opposite here?

slip-one-side-only = changed only one side of the equation
working-hint-one-side-only = An equation is a balance. Did you do the same to both sides?

slip-took-away-the-coefficient = took away the number in front of the letter
working-hint-took-away-the-coefficient = The number in front of the letter is multiplying it. What undoes multiplying?

slip-wrong-inverse = repeated an operation instead of undoing it
working-hint-wrong-inverse = What is being done to the letter? Which operation undoes that?

slip-not-every-term = multiplied or divided only some of the terms
working-hint-not-every-term = When you multiply or divide an equation, every term joins in. Was any left out?

slip-lost-a-minus = lost or gained a minus sign
working-hint-lost-a-minus = Follow the signs from the line before. Has a minus gone missing, or crept in?

slip-inequality-direction = got the inequality sign wrong
working-hint-inequality-direction = Try a number that fits this line. Does it fit the line before? Look at the inequality sign.

slip-remainder = slipped on a division with a remainder
working-hint-remainder = Multiply back and add what's left over. Do you get what you started with, and could another group fit?

slip-unit-size = slipped when changing units
working-hint-unit-size = How many of the smaller unit make the bigger? Should your number grow or shrink?

slip-adjusted-by-too-little = rounded, then adjusted by the wrong amount
working-hint-adjusted-by-too-little = You used a rounder number. How many extra groups did that give you, and how big is each?

slip-ratio-parts = did not change every part of a ratio alike
working-hint-ratio-parts = Did you multiply or divide every part of the ratio by the same number?

slip-turned-subtraction-round = turned a subtraction round
working-hint-turned-subtraction-round = Taking away doesn't work both ways round. Which term has the minus sign in front of it?

slip-squared-one-term = squared only one term of the bracket
working-hint-squared-one-term = The whole bracket is squared. What do you get if you write it out as bracket times bracket?

slip-dropped-the-remainders = divided tops and bottoms, and dropped the remainders
working-hint-dropped-the-remainders = Those numbers don't divide exactly. How could you turn this into a multiplication?

slip-whole-as-top = counted a whole number as pieces of the fraction
working-hint-whole-as-top = A whole is bigger than a piece. How many of those pieces make each whole?

working-hint-longer-is-bigger = More digits don't make a decimal bigger. What do you see if you compare the tenths first?

slip-other-operation = chose a sum that does not fit the question
working-hint-other-operation = That sum is worked out well, but does it fit the question? Should your number get bigger or smaller?

slip-misplaced-in-proportion = put the numbers of a proportion in the wrong places
working-hint-misplaced-in-proportion = Say what each number stands for. Do the tops go together, and the bottoms too?
slip-common-denominator = chose a denominator that does not suit both fractions
working-hint-common-denominator = Do both bottoms go into that number exactly?
slip-common-factor = chose a factor that is not common
working-hint-common-factor = Does that number go into both exactly?
slip-multiplier = chose the wrong multiplier for a percentage
working-hint-multiplier = What percentage of the amount do you want? How is that written as a decimal?
slip-stopped-short = gave a step on the way as the answer
working-hint-stopped-short = That number is a step on the way. What have you found, and what does the question ask for?
slip-share-out-of-step = slipped on a share of the amount
working-hint-share-out-of-step = How many of that share make the whole amount? Can you get it from a share that you know?
slip-divided-one-part = divided only one part of the number
working-hint-divided-one-part = You split the number up. Has every part been divided?
slip-share-of-the-wrong-amount = took the share of the amount given, which is not the whole
working-hint-share-of-the-wrong-amount = The amount you're given isn't the whole. What share of the whole is it?
slip-same-change-each-time = used the first change every time, instead of compounding
working-hint-same-change-each-time = The amount changes each time. Which amount should the next percentage be taken of?
slip-divided-by-one-part = divided by one number of the ratio, not by all the parts
working-hint-divided-by-one-part = The amount is shared among all the parts. How many parts are there altogether?

working-hint-added-under-root = { algebra-slip-added-under-root }
