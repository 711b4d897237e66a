# Questions that are read by their cues, with their lessons. Each task must read back as the same question.

algebra-task-find-letter = Use { $line } to find { $name } when { $values }
algebra-ask-put-in = Put { $values } into { $line }. Which equation do you get?
algebra-hint-put-in = Copy the equation, with each value in place of its letter.
algebra-rule-put-in = Put in what you know, then solve for the letter that is left.
algebra-idea-put-in = { algebra-idea-equation }
algebra-task-solve-first = If { $line }, what is { $expression }?
algebra-rule-solve-first = Find the letter first, then put it into what is asked for.
algebra-idea-solve-first = { algebra-idea-equation }
algebra-finish-setting-up = Now use that to find what the question asks for. What do you get?
slip-stopped-at-the-letter = stopped at the letter's value
algebra-slip-stopped-at-the-letter = That's what the letter is worth. Read again what the question asks for.

# Positions in a sequence.

algebra-task-is-term = Is { $number } a term of the sequence { $sequence }?
algebra-task-which-term = Which term of the sequence { $sequence } is { $number }?
algebra-task-first-more = Find the first term greater than { $number } in the sequence { $sequence }
algebra-task-first-less = Find the first term less than { $number } in the sequence { $sequence }
algebra-ask-position = Suppose the nth term comes to { $number }. Which equation says that?
algebra-hint-position = Write the rule on the left, and { $number } on the right.
algebra-rule-position = Set the nth term equal to the number, and solve for n. A term's position must be a whole number.
algebra-idea-position = The letter n counts the places in the sequence.
algebra-finish-is-term = Can that be a position in the sequence? So is { $number } a term?
algebra-finish-first-more = Use the first whole position that gets past { $number }. What is the term there?
algebra-finish-first-less = { algebra-finish-first-more }
algebra-rule-trying = Try positions in the rule until you reach the number or pass it.
algebra-idea-trying = If a term is far too small, jump several positions ahead.
algebra-finish-trying = Try some positions in the rule. What do you find?

# Whole numbers in an inequality.

algebra-task-biggest-integer = Find the largest integer that satisfies { $inequality }
algebra-task-smallest-integer = Find the smallest integer that satisfies { $inequality }
algebra-finish-biggest-integer = What is the largest whole number that fits?
algebra-finish-smallest-integer = What is the smallest whole number that fits?

# Points and lines.

algebra-task-on-line = Is the point { $point } on the graph of { $line }?
algebra-task-in-region = Is { $point } a solution of { $line }?
algebra-rule-on-line = Put in the point's x and y, and see whether what you get is true.
algebra-idea-on-line = In a point, x comes first and y comes after it.
algebra-finish-on-line = So does { $point } fit { $line }?
algebra-ask-side = What is { $part } when { $values }?
algebra-hint-side = Put each number in place of its letter. A number next to a letter multiplies it.
algebra-task-letter-on-line = The point { $point } is on { $line }. Find { $name }
algebra-task-are-parallel = Are the lines { $first } and { $second } parallel?
algebra-task-are-perpendicular = Are the lines { $first } and { $second } perpendicular?
algebra-task-how-related = Are the lines { $first } and { $second } parallel, perpendicular or neither?
algebra-rule-related = Parallel lines have the same gradient. For a perpendicular line, turn the gradient upside down and change its sign.
algebra-idea-related = Sketch both lines, and compare how steep they are.
algebra-ask-own-gradient = What is the gradient of { $line }?
algebra-hint-own-gradient = { algebra-rule-read-line }
algebra-finish-are-parallel = Compare the gradients. Are the lines parallel?
algebra-finish-are-perpendicular = Multiply the gradients. Are the lines perpendicular?
algebra-finish-how-related = Compare the gradients, and multiply them. What does that say about the lines?
choice-parallel = parallel
heard-choice-parallel = parallel, parralel, paralel, parrallel
choice-perpendicular = perpendicular
heard-choice-perpendicular = perpendicular, perp, perpindicular
choice-neither = neither
heard-choice-neither = neither, niether
algebra-task-gradient-parallel = Find the gradient of a line parallel to { $line }
algebra-task-gradient-perpendicular = Find the gradient of a line perpendicular to { $line }
algebra-line-of-gradient = a line with gradient { $gradient }
algebra-finish-parallel = How steep is the line you are given? So what gradient does a parallel line have?
algebra-finish-perpendicular = What gradient does a perpendicular line have?
algebra-task-both-parts = Find the gradient and y-intercept of { $line }
algebra-rule-both-parts = In y = mx + c, the gradient is m and the line crosses the y-axis at c.
algebra-idea-both-parts = Each number keeps the sign in front of it.
algebra-finish-both-parts = Compare it with y = mx + c. What is the gradient, and what is the intercept?
algebra-task-table = Make a table of values of { $line } for x = { $inputs }
algebra-rule-table = Put each x into the equation in turn, to find its y.
algebra-idea-table = Put brackets round a negative number before you multiply it.
algebra-finish-table = Do the rest the same way. What are all the y values, in order?

# Parabolas.

symmetry-line-question = Find the axis of symmetry of y = { $curve }
symmetry-line-rule = The line of symmetry is half way between the roots, at x = −b/(2a).
turning-smallest = Find the minimum value of { $curve }
turning-biggest = Find the maximum value of { $curve }
root-count-question = How many real solutions does { $curve } = 0 have?
root-count-rule = The sign of the discriminant, b² − 4ac, says how many solutions there are.
root-count-value = Pick out a, b and c, with their signs. What is b² − 4ac?
root-count-finish = How many square roots does that number have? So how many solutions are there?
crossing-x-axis = Where does y = { $curve } cross the x-axis?
crossing-y-axis = Where does y = { $curve } cross the y-axis?
crossing-opening = On the x-axis y is nothing, so solve { $curve } = 0.
crossing-rule = { algebra-rule-intercept }
crossing-x = What is x at every point of the y-axis?
crossing-finish = Put that into the equation. What is y?

# Equivalent expressions.

algebra-task-equivalent = Are { $first } and { $second } equivalent?
algebra-ask-tidy = Multiply out and tidy { $part }. What do you get?
algebra-hint-tidy = { algebra-hint-balance-brackets }
algebra-rule-equivalent = Write each as simply as you can, and compare them term by term.
algebra-idea-equivalent = Try the same number in each.
algebra-finish-equivalent = Compare them. Are they the same?

# Forming equations from a story.

topic-forming-equations = forming equations
heard-topic-forming-equations = forming equations, forming and solving equations, forming and solving, writing equations
story-practice-consecutive = The sum of { $a } consecutive numbers is { $b }. What is the largest?
algebra-rule-forming = Write what the question says as an equation, solve it, then check what was asked for.
algebra-idea-forming = Try a guess first. Whatever you do to check your guess, do to the letter.
algebra-ask-number-puzzle = Call the number { $name }. Which equation says the same as the words?
algebra-hint-number-puzzle = Start with { $name }, and do to it what the words say, a step at a time.
algebra-ask-consecutive = Call the smallest number { $name }, and write the rest using { $name }. Which equation gives their total?
algebra-hint-consecutive = How much do you add to { $name } to get the next number? Write each like that, then add them up.
algebra-ask-angle-total = What must these angles add up to?
algebra-hint-angle-total = Think how much of a full turn they would make, side by side.
algebra-ask-angle-sum = Which equation says that the angles add up to that?
algebra-hint-angle-sum = { algebra-hint-whole-total }
algebra-ask-equal-angles = What do you know about angles like these? Write it as an equation.
algebra-hint-equal-angles = These angles are equal, so put an equals sign between them.
algebra-ask-around = Add up all the sides. Which equation gives the perimeter?
algebra-hint-around = Sketch the shape and label every side, even those that are the same.
algebra-ask-area = Which equation gives the area?
algebra-hint-area = Put the sides into the shape's area formula, with brackets round any sum.
algebra-ask-compared = Let { $name } be the number for “{ $what }”, and write the rest using { $name }. Which equation gives the total?
algebra-hint-compared = Write each amount using { $name } first. Then add them, and set that equal to the total.
algebra-ask-compared-sides = Call the { $what } { $name }, and write the other side using { $name }. Which equation gives the perimeter?
algebra-hint-compared-sides = { algebra-hint-around }
algebra-ask-two-numbers = Call the smaller number { $name }, and write the other using { $name }. Which equation gives their sum?
algebra-hint-two-numbers = The larger number is { $name } plus the difference.
algebra-ask-mean = Which equation gives the mean?
algebra-hint-mean = Add them all, and divide by how many there are.
algebra-ask-fee = Call the number you want { $name }. Which equation gives the total cost?
algebra-hint-fee = Which amount is paid again and again? Multiply that by { $name }, and add the amount that is paid only at the start.
algebra-ask-two-plans = Call the number you want { $name }. Which equation says that the costs are equal?
algebra-hint-two-plans = { algebra-hint-fee }
algebra-ask-bill = Let { $first } be the price for “{ $one }”, and { $second } for “{ $other }”. Which equation gives the first total?
algebra-hint-bill = Multiply each letter by how many were bought, and add.
algebra-ask-next-bill = And which equation gives the other total?
algebra-hint-next-bill = { algebra-hint-bill }
algebra-rule-in-letters = Work it out as you would with numbers, keeping the letter in, and then tidy up.
algebra-idea-in-letters = Pretend the letter is an easy number. What would you do with it?
algebra-finish-around-expression = Add up every side, and collect like terms. What do you get?
algebra-finish-area-expression = Put the sides into the shape's area formula. What do you get?
algebra-finish-own-expression = Start from the letter, and do to it what the words say. What do you get?
algebra-finish-cost-expression = How do you get a cost from a price and how many are bought? Write that with the letters.
algebra-ask-whole-total = Which equation gives the total?
algebra-hint-whole-total = Write them all with plus signs between, then an equals sign and the total.
algebra-finish-positive-root = Solve that. Only a positive value makes sense here, so what is { $name }?

# More about lines, terms and words.

algebra-task-intercept-through = Find the y-intercept of the line through { $first } and { $second }
algebra-task-common-factor = Find the highest common factor of { $terms }
algebra-ask-numbers-in-common = Start with the numbers. What is the highest common factor of { $numbers }?
algebra-hint-numbers-in-common = What is the biggest number that goes into each?
algebra-rule-terms-in-common = Find what the numbers have in common, then the lowest power of each letter that they share.
algebra-idea-terms-in-common = Write each term out as a product, and ring what is in all of them.
algebra-finish-terms-in-common = Now add the letters that every term has. What do you get?
in-symbols-equation = Write an equation for: { $words }
in-symbols-inequality = Write an inequality for: { $words }
algebra-task-positive-root = Find the positive solution of { $line }
algebra-finish-positive = Solve that. Which solution is positive?

# Pictures.

diagram-axes = Axes with no scale.
diagram-straight-line = A straight line is drawn.
diagram-parabola = A parabola is drawn.
diagram-point = The point { $point } is marked.
diagram-inequality = A number line, with a bar from { $from } to { $to }. A filled end counts, and a hollow end does not.
story-practice-rectangle-in-x = A rectangle has sides x and x + { $a }. Its perimeter is { $b }. Find x.

# Where the usual question would hit on the answer.

algebra-your-line = your last line
algebra-spare-balance = Now get { $name } by itself. What do you find?
algebra-spare-elimination = Add or subtract the equations so that a letter goes, and solve what is left. What do you find?
algebra-spare-replacing = { algebra-rule-replacing } { maths-finish }
algebra-finish-second-letter = Solve that. What is { $name }?
algebra-slip-wrong-pair = Check the product and the sum of your numbers, signs and all. Do both come out right?

# Differentiating.

algebra-task-differentiate = Differentiate { $expression }
algebra-ask-derivative = Take a term at a time. What does { $part } become?
algebra-hint-derivative = { algebra-rule-differentiate }
algebra-rule-differentiate = Multiply each term by its power, then lower the power a step. A plain number disappears.
algebra-idea-differentiate = The derivative says how steep the graph is. A plain number is flat.
algebra-finish-differentiate = Put the terms together. What is the derivative?
slip-kept-the-constant = kept the constant when differentiating
algebra-slip-kept-the-constant = What happens to a plain number when you differentiate?

# Following the child's route.

heard-way-quadratic-formula = quadratic formula, the formula
heard-way-factorising = factorising, factorise, factoring
algebra-spare-by-factors = Which values make a factor come to nothing?
algebra-finish-in-pairs = Now factorise the terms in pairs. What do you get?
algebra-ask-gaps = What are the gaps between the terms?
algebra-hint-gaps = { algebra-hint-gap }
algebra-ask-rest = Take { $part } away from each term. Which numbers are left?
algebra-hint-rest = { algebra-hint-left-over }
algebra-ask-rule-of-rest = What is the rule for what is left after taking away { $part }?
algebra-hint-rule-of-rest = { algebra-rule-linear-sequence }

# Choosing a point, and the parts of an expression.

algebra-task-which-point = Which of { $points } is on { $line }?
algebra-finish-which-point = Put each point's x and y into the equation in turn. Which point fits?
constant-term-question = Find the constant term in { $expression }
constant-term-rule = The constant is the term with no letter in it, sign and all.
term-count-question = How many terms are in { $expression }?
term-count-rule = Terms are the pieces between the plus and minus signs.
algebra-ask-consecutive-product = Call the smaller number { $name }, and write the other using { $name }. Which equation gives their product?
algebra-hint-consecutive-product = How much do you add to { $name } to get the next number? Put that in brackets, and multiply.

# From two terms, and from a midpoint.

algebra-ask-jumps = How many jumps are there from the term { $from } to the term { $to }?
algebra-hint-jumps = Take the earlier position from the later.
algebra-ask-each-jump = Those jumps take you from { $from } to { $to }. How much is added each time?
algebra-hint-each-jump = Share the whole change equally between the jumps.
other-end-question = The midpoint is { $middle }. A line starts at { $end }. Find the other end
other-end-rule = See how far it is from the end to the midpoint, and go the same again.
other-end-x = Go from { $end } to { $middle }, then the same again. Which x do you reach?
other-end-y = And which y?
algebra-ask-b-squared = What is b²?
algebra-hint-b-squared = Multiply { $b } by itself.
algebra-ask-four-ac = What is 4ac, with its sign?
algebra-hint-four-ac = Here a is { $a } and c is { $c }.
algebra-ask-same-gradient = How do the gradients of parallel lines compare?
algebra-ask-naming = How can you write each amount with the letter?
algebra-hint-naming = { algebra-idea-in-letters }
slip-missed-some-sides = left some sides out of a perimeter
algebra-slip-missed-some-sides = How many sides does the shape have? Have you added them all?
heard-algebra-clearing = cross multiply, cross multiplying, cross multiplication, multiply by denominator, multiply by denominators, times by bottom, times by bottoms
angles-the-each = each angle
turning-from-square = Which x makes the bracket come to nothing, and what is y then? So what is the answer?
other-end-finish = Put them together. Which point is the other end?

# Why the rules work.

algebra-rule-put-in-why = A letter only holds the place of a number, so the equation stays true with that number in it.
algebra-rule-on-line-why = A graph is made of exactly the points whose x and y make its equation true.
algebra-rule-position-why = The letter n counts places, and there is no place between a term and the next.
algebra-rule-related-why = Lines that are equally steep never meet. Turning a line through a right angle swaps across with up, and uphill with downhill.
algebra-rule-forming-why = A letter lets you write down what you know about a number before you know the number.
