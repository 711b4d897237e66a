# How to check an answer, and a quicker way to it. An id ends in an operation, a topic or a strand.
tip-checking-add = Undo it: { $answer } − { $b } should bring you back to { $a }.
tip-checking-subtract = Undo it: { $answer } + { $b } should bring you back to { $a }.
tip-checking-multiply = Undo it: { $answer } ÷ { $b } should bring you back to { $a }.
tip-checking-divide = Undo it: { $answer } × { $b } should bring you back to { $a }.
tip-checking-equations = Put your answer in place of the letter, and work out each side. They should come out the same.
tip-checking-simultaneous-equations = Put your two values into both equations. They have to fit each one.
tip-checking-inequalities = Pick a number that your answer allows and one that it doesn't, and try both in the question. Only the first should work.
tip-checking-factorising = Multiply your brackets out again. You should get back to the question.
tip-checking-algebra = Pick a small number for each letter. Put it into the question and into your answer: both should give the same.
tip-checking-nth-term = Try your rule on the first few positions. It should give the terms that you were given.
tip-checking-percentages = Compare with an easy piece, like a half or a tenth of the amount. Is your answer about the size you'd expect?
tip-checking-ratio = The parts should still be in the same ratio. If you shared something out, they should add back up to it.
tip-checking-averages = Tick off each number to see that none got lost. An average always lies between the smallest and the biggest.
tip-checking-shape = Sketch it roughly to size, and see if your answer looks sensible. Then check its units.
tip-checking-balancing = Count each kind of atom on the left and on the right. The counts should match.
tip-checking-science = Put your answer back into the formula, and see if it gives a number from the question. Then check the units.
tip-quicker-addition = If a number is close to a round one, add the round number and then put the difference right. For long numbers, use columns.
tip-quicker-subtraction = You can count up from the smaller number to the bigger, in jumps to round numbers. Then there's nothing to borrow.
tip-quicker-times-tables = Swap the two numbers if you know the other table better, or start from a fact that you know and go one step on.
tip-quicker-multiplication = Try doubling one number and halving the other, or use a round number nearby and put the difference right. Columns take the least writing.
tip-quicker-division = If both numbers are even, halve them both first. For long numbers, short division (the bus stop) is quickest.
tip-quicker-fractions = Keep the numbers small: cancel as early as you can, and when you need a common bottom, pick the smallest.
tip-quicker-percentages = Write the percentage as a decimal, and it takes just one multiplication or division. That's quickest with a calculator.
tip-quicker-equations = If the letter is there only once, cover its term and ask what must be hidden. Still write the steps down, as they earn marks.
tip-quicker-quadratics = Factorising is quickest when the numbers are friendly. The quadratic formula takes longer, but always works.
tip-quicker-factors = Look for factors in pairs, and stop when the pairs meet. For big numbers, split them into primes first.
tip-quicker-averages = Put the list in order first. When you add, look for pairs that make a round number.
tip-quicker-area = Once you know the formula, write it down, put the numbers in, and work it out in one line.

heard-one-with = one with brackets, one with x on both, one with letters on both, one with negative, one with negatives, one with minus, one with decimals, one with a decimal, one with a remainder, one with remainders
heard-with-brackets = brackets, bracket
heard-with-both-sides = both sides
heard-with-negatives = negative, negatives, minus numbers, minuses
heard-with-decimals = decimal, decimals
heard-with-remainder = remainder, remainders
heard-the-same = the same
heard-earlier-one = the first one, the one before, the other one, the previous one, the first question, the earlier one
heard-used-to-miss = always get, usually get that, got it wrong in, got that wrong in, never get that, never remember, used to get
heard-always = always work, always do, do i always, do you always, do u always, every time, for any, for every, for all, with any, work for other, works for other
heard-could-i = can i, could i, cant i, couldnt i, can you just, cant you, could you just, can we just, couldnt you, would it work
heard-method-word =
    in my head, fingers, column, columns, count, counted, counting, number line, formula, grid, bus stop, carry,
    carried, carrying, borrow, borrowed, borrowing, exchange, exchanged, bar model, factor tree, graph, method,
    chunking, partition, partitioned, elimination, substitution
heard-whats-the = whats the, what is the, wats the, whats that, what is that, what was the
heard-of-the-doing = rule, step, steps, first line, second line, last line, trick, idea, point of, happens to, happened to, where did
heard-you-or-me = i, you, u, we, wrong
heard-asks-for-result = what, whats, wat, wats, wot, wots, where, wheres
heard-why-not = why not, why isnt, why cant, why is it not, why wasnt, why wouldnt
heard-writing-it = write, put, leave, unit, units, mark, marks, ok, sign, answer, simplify, round, matter
tutor-try-that-way = Try it and see. If it comes to the same answer, and does with other numbers too, it's a good way.
tutor-own-way = It got you to the right answer. Use whichever way you find easiest.
tutor-used-to-miss = Well, you got it this time. Doing one more soon will help it stick.
tutor-always-works = The same method works for every question of this kind.
tutor-earlier-answer = For “{ $problem }”, you found { $answer }, and that's right.
heard-item-word = number, question, no
