## More of the glossary: methods, and the questions that pupils ask about them. `tutor/wordings.ts` reads the lists.

## Number

heard-term-square-number = square number, square numbers, perfect square
term-square-number = A square number is what you get when a whole number is multiplied by itself.
heard-term-cube-number = cube number, cube numbers, cubed, cube root
term-cube-number = To cube a number, multiply it by itself and then by itself again. A cube root undoes that.
heard-term-odd-even = odd, even number, even numbers, odd/even + know/tell
term-odd-even = An even number can be put into pairs with none left over, and an odd number can't. The last digit tells you which it is.
heard-term-digit = digit, digits
term-digit = A digit is a single symbol in a number, as a letter is in a word.
heard-term-place-value = place value, tens and ones, tenths, hundredths
term-place-value = What a digit is worth depends on its place. Each place is worth ten times the place to its right.
heard-term-sum = sum, total, altogether
term-sum = The sum, or total, is what you get when you add.
heard-term-quotient = quotient, divisor, dividend
term-quotient = In a division, the dividend is what you share, the divisor is what you divide by, and the quotient is the result.
heard-term-of = does of mean, of means, word of
term-of = In maths, “of” means multiply: half of something is a half times it.
heard-term-double = double, doubling, twice
term-double = To double a number, add it to itself.
heard-term-halve = halve, halving, half
term-halve = To halve a number, share it into a pair of equal parts.
heard-term-inverse = inverse, opposite operation
term-inverse = An inverse operation undoes another. Taking away undoes adding, and dividing undoes multiplying.
heard-term-number-line = number line
term-number-line = A number line shows numbers in order. Jump right to add, and left to take away.
heard-term-number-bonds = number bond, number bonds
term-number-bonds = Number bonds are pairs that add up to the same total.
heard-term-array = array, arrays
term-array = An array is things set out in equal rows, so that you can count them by multiplying.
heard-term-negative = negative number, negative numbers, minus numbers
term-negative = Negative numbers are below zero, like a freezing temperature. The further below zero, the smaller they are.
heard-term-decimal = decimal, decimals, decimal point
term-decimal = The decimal point parts the wholes from the pieces: tenths come first after it, then hundredths.
heard-term-decimal-places = decimal place, decimal places, dp
term-decimal-places = Decimal places are the digits after the point.
heard-term-recurring = recurring, repeating decimal
term-recurring = In a recurring decimal, the same digits repeat for ever.
heard-term-fraction = fraction, fractions
term-fraction = A fraction is part of a whole. The bottom says how many equal pieces there are, and the top says how many you have.
heard-term-irrational = irrational, rational
term-irrational = A rational number can be written as a fraction. An irrational number, such as π, can't.
heard-term-surd = surd, surds
term-surd = A surd is a root that doesn't come out exactly, so it is left with its root sign.
heard-term-standard-form = standard form, scientific notation
term-standard-form = Standard form writes a number with a single digit before the point, times a power of ten. The power counts the places that the digits move.
heard-term-ascending = ascending, descending
term-ascending = Ascending means smallest first. Descending means biggest first.
heard-term-compare-signs =
    greater than, less than sign, more than sign, crocodile, sign/symbol/signs + way round/bigger/greater
term-compare-signs = The wide end of < or > opens towards the bigger number. A line underneath means “or equal to”.
heard-term-prime-factors = prime factor, prime factors, factor tree, factor trees
term-prime-factors = Keep splitting the number into pairs that multiply, until only primes are left. Those are its prime factors.
heard-term-bus-stop = bus stop, short division, long division
term-bus-stop = Divide a digit at a time, from the left, and carry any remainder on to the next digit.
heard-term-grid = grid method, box method, long multiplication
term-grid = Split the numbers into tens and ones, multiply every part by every part, and add up the results.
heard-term-columns = column method, column addition, column subtraction
term-columns = Line the digits up by their places, and work a column at a time from the right.
heard-term-rounding = rounding, round numbers, round up/round down + when/why/know/if/does, go up/goes up + when/why/if + #rounding
term-rounding = Look at the digit just after the place that you want. If it's five or more, round up. Exactly halfway goes up, because everyone has agreed that it does.
heard-term-one-prime = 1/one + prime + why/isnt/not/count
term-one-prime = A prime has exactly two factors. One has only a single factor, so it isn't prime.
heard-term-prime-test = prime + know/tell/check/find out/test
term-prime-test = Try dividing by each prime in turn, smallest first. Once the prime times itself is bigger than your number, you can stop.
heard-term-by-zero = divide by 0, divide by zero, divided by zero, divided by 0, dividing by zero
term-by-zero = You can't divide by zero: no number of empty groups makes anything, so there is no answer.
heard-term-times-zero = times 0/times zero/times by 0/times by zero/multiply by 0/multiply by zero + why/anything/always
term-times-zero = No groups of something is nothing, so anything times zero is zero.
heard-term-biggest-number = biggest/largest/highest + number + ever/world/there is, infinity, whats the biggest number
term-biggest-number = There is no biggest number! Whichever you think of, you can always add more.
heard-term-tables-trick = trick/tricks/remember/learn/memorise + times table/times tables/tables/#times-tables
term-tables-trick = Start from a fact that you know, such as times five or times ten, and add or take away a group. Saying the tricky facts aloud each day makes them stick.
heard-term-times-ten = add a zero/add a 0/add zero/add zeros/add 0/move the point/move the decimal
term-times-ten = Multiplying by ten moves every digit a place to the left. That looks like adding a zero for whole numbers, but not for decimals.
heard-term-any-order =
    order/way round/swap/other way + matter/matters/same/can i + #addition/#multiplication/#times-tables/#factorising/#expanding/#algebra/#factors
term-any-order = No, it makes no difference here: you can add or multiply in any order.
heard-term-fixed-order =
    order/way round/swap/other way + matter/matters/same/can i + #subtraction/#division/#ratio/#coordinates/#order-of-operations
term-fixed-order = The order matters here: the other way round would mean something different.
heard-term-minus-times =
    minus/negative/minuses/negatives + times/multiply/multiplied/divide/divided + minus/negative/minuses/negatives + why/whats/what/always/again/plus/positive
term-minus-times = When you multiply or divide, signs that are the same make a positive, and different signs make a negative. Each minus turns you round on the number line.
heard-term-two-minuses =
    two minuses/2 minuses/two negatives/2 negatives/double negative/minus a minus/minus minus/take away a negative/sub
    tract a negative/minus a negative,
    turn into/become/becomes/change to/changes to + plus/add + why + #substitution/#negatives/#expanding
term-two-minuses = Taking away a negative is like taking away a debt: you end up better off. That needs the minuses side by side. A minus at the very start only says that you begin below zero.
heard-term-longer-decimal = longer/more digits/more numbers + bigger/biggest/smaller
term-longer-decimal = A longer decimal needn't be bigger. Give them all the same number of places with zeros, then compare.
heard-term-end-zero = zero/0/zeros + end + need/matter/put/write/same
term-end-zero = A zero on the end of a decimal doesn't change its value. Keep it for money, or if the question asks for that many places.

## Fractions, percentages and ratio

heard-term-add-bottoms = add/plus/take/subtract/minus + bottom/bottoms/denominator/denominators
term-add-bottoms = The bottoms aren't added or taken away: they only name the size of the pieces. Make them the same, then work with the tops.
heard-term-same-bottoms = bottom/bottoms/denominator/denominators + same/common + why/have to/need/must
term-same-bottoms = To add or take away, the pieces must be the same size, so the bottoms must match. To multiply or divide, they needn't.
heard-term-top-too = top/tops/numerator + too/as well/also/change + why/have to/need/do i + #fractions
term-top-too = Whatever you multiply or divide the bottom by, do the same to the top. That keeps the fraction worth the same.
heard-term-flip = flip/upside down/keep change flip/kfc + why/which/when/whats/mean
term-flip = Only the fraction that you divide by is turned over. Dividing asks how many pieces fit, and turning it over says how many fit into each whole.
heard-term-small-divisor = bigger/smaller + why + get/got/gets/getting/make/makes + #decimals/#fractions
term-small-divisor = Multiplying by less than a whole takes only part of the amount, so it shrinks. Dividing by less than a whole asks how many small pieces fit, and lots do.
heard-term-fully-simplified = know/tell + simplest/simplified/lowest, know/tell + finished/done/stop + #fractions/#ratio
term-fully-simplified = It's as simple as it goes when no number bigger than one divides into both parts.
heard-term-simplify-fraction = half/halve/divide + both/top and bottom + #fractions, simplify/cancel + fraction/fractions + how
term-simplify-fraction = You can divide the top and the bottom by any number that goes into both. Keep going until nothing does.
heard-term-fraction-to-decimal = fraction/fractions + decimal/decimals
term-fraction-to-decimal = To turn a fraction into a decimal, divide the top by the bottom. To go back, write the decimal as tenths or hundredths, then simplify.
heard-term-to-percent = fraction/fractions/decimal/decimals + percent/percentage/percentages
term-to-percent = A percentage counts hundredths. Turn the fraction into a decimal, then multiply by a hundred. Divide by a hundred to go back.
heard-term-percent-calculator = calculator + percent/percentage/percentages/#percentages
term-percent-calculator = On a calculator, divide the percentage by a hundred, then multiply by the amount.
heard-term-multiplier = multiplier, multipliers
term-multiplier = A multiplier does a percentage change in a single step. Add the percentage to a hundred, or take it off, and write that as a decimal.
heard-term-discount = discount, percent off, sale price
term-discount = A discount is taken off the price. Find the discount first, then subtract it.
heard-term-compound-interest = compound interest, simple interest
term-compound-interest = Simple interest is the same each year. Compound interest is worked out on the new total each year, so it grows.
heard-term-proportion = proportion, proportional
term-proportion = In direct proportion, amounts grow together at the same rate. In inverse proportion, one grows as the other shrinks.

## Algebra

heard-term-expression = expression, expressions
term-expression = An expression is numbers and letters with no equals sign, so you can tidy it but not solve it.
heard-term-equation = equation, equations
term-equation = An equation says that both sides are equal. To solve it, find the value of the letter that makes that true.
heard-term-forming = write/make/form/put/turn + equation/algebra + as/into/an
term-forming = Call the unknown number n. Write what is done to it, in order, and put that equal to the result.
heard-term-term = a term, term mean, terms
term-term = A term is a single number in a sequence, or a piece of an expression between its plus and minus signs.
heard-term-nth-letter =
    n + stand/mean/means/is n/whats n + #nth-term/#sequences, whats n/what is n/whats the n + #nth-term/#sequences
term-nth-letter = The n is a term's place in the sequence: first, second, third and so on.
heard-term-substitute = substitute, substitution, substituting, sub in
term-substitute = To substitute is to put a number in place of its letter.
heard-term-subject = the subject, rearrange, rearranging
term-subject = The subject of a formula is the letter that stands alone on its side.
heard-term-inequality = inequality, inequalities
term-inequality = An inequality says that a side is bigger or smaller, so its answer is a whole range of numbers.
heard-term-flip-sign =
    flip/swap/change/turn/switch/reverse + sign/symbol/inequality + #inequalities/inequality,
    flip/flips/turn round/switch + why + #inequalities,
    flip/flips/turn round/switch/swap + divide/times/multiply/when + minus/negative + #inequalities
term-flip-sign = The sign turns round only when you multiply or divide both sides by a negative number.
heard-term-both-sides = both sides + why/have to
term-both-sides = An equation is a balance. It stays level only if you do the same to both sides.
heard-term-letters-both-sides = both sides + x/xs/letter/letters/unknown/unknowns + if/when/on
term-letters-both-sides = With the letter on both sides, take the smaller lot of it from each side first. Then solve as usual.
heard-term-other-order =
    first/other way/different way/order + could i/can i/could you/matter + #equations/#rearranging/#inequalities
term-other-order = Any order works, as long as you do the same thing to the whole of each side. Undoing the last operation first is usually easiest.
heard-term-next-to = next to + letter/x/bracket/brackets + mean/means
term-next-to = A number next to a letter or a bracket multiplies it. The times sign is just left out.
heard-term-unlike-terms =
    add/together/combine/collect + different letters/x and y/a and b/letters and numbers/x squared and x
term-unlike-terms = Only terms with exactly the same letters can be put together. The others stay side by side.
heard-term-minus-bracket = minus/negative + outside/front/before + bracket/brackets/#expanding
term-minus-bracket = A minus outside a bracket multiplies everything inside, so every sign in there changes.
heard-term-double-brackets = double brackets, two brackets, foil
term-double-brackets = Multiply each term in the first bracket by each term in the second, then collect like terms.
heard-term-two-squares = difference of two squares, difference of squares
term-two-squares = A square take away a square factorises into a sum times a difference: a² − b² = (a + b)(a − b).
heard-term-quadratic = quadratic, quadratics
term-quadratic = A quadratic has a squared letter as its highest power.
heard-term-quadratic-formula = quadratic formula
term-quadratic-formula = For ax² + bx + c = 0, x = (−b ± √(b² − 4ac)) ÷ 2a.
heard-term-two-answers = two/2/both + answers/solutions + why/are there/always
term-two-answers = A quadratic can have a pair of solutions, since either bracket can be zero. Its curve can cross the axis twice.
heard-term-simultaneous = simultaneous
term-simultaneous = Simultaneous equations are true at the same time, so the same values must fit them both.
heard-term-add-or-subtract = add/subtract/minus + when/know/or + #simultaneous-equations/simultaneous
term-add-or-subtract = If the matching terms have the same sign, subtract the equations. If their signs differ, add them.
heard-term-function = function, functions
term-function = A function is a rule that turns each input into an output. f(x) is what comes out when x goes in.
heard-term-line-equation = y mx c, mx c, intercept, whats c/what is c/whats m/what is m + #straight-lines
term-line-equation = In y = mx + c, m is the gradient, and c is the intercept: where the line crosses the y-axis.
heard-term-parallel-gradient = parallel/perpendicular + gradient/gradients/slope/#straight-lines
term-parallel-gradient = Parallel lines have the same gradient. For a perpendicular line, turn the gradient upside down and change its sign.
heard-term-coordinates = coordinates, coordinate, axis, axes
term-coordinates = Coordinates say how far across, then how far up: x comes before y.
heard-term-power-zero = power of 0, power of zero, power 0, power zero
term-power-zero = Each step down in a power divides by the number, so any number but zero to the power of zero is one.
heard-term-negative-power = negative/minus + power/powers/index/indices/exponent/exponents
term-negative-power = A negative power means dividing instead of multiplying: it is one over the positive power.
heard-term-fraction-power = fraction/fractional/half + power/powers/index/indices/exponent
term-fraction-power = In a fractional power, the bottom gives a root and the top gives a power.
heard-term-index-laws = add/times/multiply/subtract/take + powers/indices/exponents + when/why/or/do i/do you
term-index-laws = With the same base, add the powers to multiply and subtract them to divide. For a power of a power, multiply them.
heard-term-not-doubling = squared/square/squaring + times 2/times by 2/double/times two
term-not-doubling = Squaring multiplies a number by itself, which isn't the same as doubling it.

## Shape and measures

heard-term-angle-kinds = acute, obtuse, reflex
term-angle-kinds = An acute angle is smaller than a right angle. An obtuse angle is bigger, but less than a straight line. A reflex angle is bigger still.
heard-term-right-angle = right angle, right angles
term-right-angle = A right angle is a quarter turn, like the corner of a square: 90°.
heard-term-angle-sums =
    angles + add up/add to/sum/total + straight line/point/triangle/quadrilateral/why/always,
    180/360 + always/why + #angles, quadrilateral + #angles
term-angle-sums = Angles on a straight line, or in a triangle, add up to 180°. Round a point, or in a four-sided shape, they make 360°.
heard-term-polygon-angles = interior, exterior, interior angle, exterior angle
term-polygon-angles = An interior angle is inside a corner of the shape. An exterior angle is how far you turn at that corner as you walk round the outside.
heard-term-parallel-angles = alternate, corresponding, co interior, cointerior, vertically opposite
term-parallel-angles = Between parallel lines, alternate (Z) and corresponding (F) angles are equal, and co-interior (C) angles make a straight line. Vertically opposite angles are equal too.
heard-term-parallel = parallel, perpendicular
term-parallel = Parallel lines stay the same distance apart and never meet. Perpendicular lines meet at a right angle.
heard-term-polygon = polygon, polygons, regular
term-polygon = A polygon is a flat shape with straight sides. It is regular if all its sides and angles are equal.
heard-term-quadrilateral = quadrilateral, quadrilaterals
term-quadrilateral = A quadrilateral is any flat shape with four straight sides.
heard-term-trapezium = trapezium, trapezoid, parallelogram, rhombus
term-trapezium = A trapezium has a pair of parallel sides. A parallelogram has two pairs, and a rhombus is a parallelogram with equal sides.
heard-term-square-rectangle = square + rectangle + is/difference/same
term-square-rectangle = A square is a special rectangle: it has the same right angles, and its sides are all equal.
heard-term-triangle-kinds = isosceles, equilateral, scalene, triangle/triangles + type/types/kind/kinds/sort/called
term-triangle-kinds = See how many of its sides or angles are equal. All equal is equilateral, a pair is isosceles, and none is scalene.
heard-term-vertex = vertex, vertices, edge, edges, face, faces
term-vertex = Faces are the flat sides of a solid. Edges are where faces meet, and vertices are the corners.
heard-term-prism = prism, cross section
term-prism = A prism is the same shape all the way through. Its volume is the area of that shape times its length.
heard-term-paired-faces = double/twice/times 2/times by 2/two of each + why + #volume
term-paired-faces = Each face of a cuboid has a matching face opposite it, so every rectangle counts twice.
heard-term-symmetry = symmetry, symmetrical
term-symmetry = A line of symmetry folds a shape into halves that match exactly.
heard-term-congruent = congruent, similar shapes, similar triangles, scale factor
term-congruent = Congruent shapes are the same shape and size. Similar shapes are the same shape, with every length multiplied by the same scale factor.
heard-term-pi = pi, π
term-pi = Pi (π) is how many diameters fit round any circle: about 3.14.
heard-term-circle-formulae =
    circle/circles/#circles + formula/formulas/formulae, circle + area/circumference + how/find/work out
term-circle-formulae = A circle's area is π × radius², and its circumference is π × diameter. The diameter is twice the radius.
heard-term-triangle-area = triangle + area + formula/how/why, half/halve/divide by 2 + why + #area/#area-formulae
term-triangle-area = A triangle is half of a rectangle, so its area is base × height, halved. Use the height that goes straight up from the base.
heard-term-rectangle-area = rectangle/square + area + formula/how
term-rectangle-area = A rectangle's area is its length times its width.
heard-term-trapezium-area = trapezium/trapezoid + area/formula
term-trapezium-area = Add the parallel sides, halve that, and multiply by the height between them.
heard-term-square-units = squared/cubed/cm2/cm3/m2/m3/little 2/little 3 + why + #area/#area-formulae/#volume/#circles
term-square-units = An area counts little squares, so it is in square units, such as cm². A volume counts little cubes, so it is in cubic units, such as cm³.
heard-term-pythagoras = pythagoras, pythagorean, pythag
term-pythagoras = Pythagoras was a Greek thinker. His rule is that the squares of a right-angled triangle's shorter sides add up to the square of the longest.
heard-term-only-right-angled =
    all triangles/any triangle/every triangle/other triangles/isnt right angled/not right angled + #pythagoras/#trigonometry/pythagoras
term-only-right-angled = This works only in right-angled triangles.
heard-term-shorter-side =
    short side/shorter side/other side/subtract/take away/minus + if/when/know + #pythagoras/pythagoras
term-shorter-side = For the longest side, add the squares. For a shorter side, take the smaller square from the bigger. Then find the square root.
heard-term-remainder-sign = r + mean/means/stand for/whats/what is + #division
term-remainder-sign = The r is short for remainder: what is left over when you have made as many equal groups as you can.
heard-term-why-root =
    square root/root/sqrt + divide by 2/divide by two/divide/dividing/halve/half + why/not/instead,
    square root/root/sqrt + why + #pythagoras/#area
term-why-root = Squaring multiplies a number by itself, and only a square root undoes that. Dividing would only undo multiplying by a fixed number.
heard-term-trig-sides = opposite, adjacent, which side is, which side is which
term-trig-sides = The hypotenuse faces the right angle. The opposite side faces the angle that you are using, and the adjacent side is beside that angle.
heard-term-inverse-trig = inverse/shift/the angle + how/need/if/button + #trigonometry
term-inverse-trig = To get from a ratio back to its angle, use sin⁻¹, cos⁻¹ or tan⁻¹. On most calculators, press SHIFT first.
heard-term-sine-rule = sine/cosine/sin/cos + rule/rules + when/which/know/use/whats/what
term-sine-rule = The sine and cosine rules work in any triangle. Use the sine rule when you know a side and the angle facing it, and otherwise the cosine rule.
heard-term-degree-mode = calculator + radians/degrees/mode/different/wrong/said/says/gives + #trigonometry
term-degree-mode = Check that your calculator is set to degrees: look for a small D or DEG on its screen.
heard-term-metric = metric, kilo, centi, milli, same + kg/grams/litres/ml + #measures
term-metric = Kilo means a thousand, centi a hundredth and milli a thousandth. That is the same for metres, grams and litres.
heard-term-convert-which-way = times/multiply + divide + when/know/or + #measures
term-convert-which-way = Going to a smaller unit, you need more of them, so multiply. Going to a bigger unit, divide.
heard-term-clock = tell the time, telling the time, big hand, little hand, long hand, short hand
term-clock = The short hand shows the hour. The long hand shows the minutes, and each number on the clock is five more.
heard-term-clock-24 = 24 hour, am and pm, am or pm
term-clock-24 = Times before midday are am, and times after it are pm. The 24-hour clock counts on past twelve instead of starting again.

## Data

heard-term-probability = probability
term-probability = Probability says how likely something is: the ways that it can happen, out of all the equally likely ways.
heard-term-and-or = add + times/multiply + when/know/or + #probability/probability
term-and-or = For this or that, add the probabilities. For this and then that, multiply them.
heard-term-many-modes = mode/modes + two/2/no/none/more than/tie/same
term-many-modes = If several numbers tie for most often, each is a mode. If none repeats, there is no mode.
heard-term-two-middles = middle + two/2/even/pair, odd/even + number of/amount of + #averages
term-two-middles = An odd number of values has a single middle, and that is the median. When a pair shares the middle, the median is halfway between them.
heard-term-frequency = frequency, tally
term-frequency = The frequency is how many times something happens. For a wave, it is how many pass each second.
heard-term-outlier = outlier, outliers
term-outlier = An outlier is a value that is far from all the rest.

## Science

heard-term-speed = speed/velocity + formula/equation/how/triangle, formula triangle + #speed, velocity
term-speed = Speed is distance ÷ time. So distance is speed × time, and time is distance ÷ speed. Velocity is speed in a given direction.
heard-term-force = force, forces, resultant
term-force = A force is a push or a pull, in newtons. The overall force on something is its mass times its acceleration.
heard-term-floating = float, floats, sink, sinks, float/sink + water/would/will
term-floating = Something floats in water if it is less dense than water, which is 1 g/cm³. If it is denser, it sinks.
heard-term-kinetic = kinetic, kinetic + formula/equation
term-kinetic = Kinetic energy is the energy of movement: ½ × mass × speed².
heard-term-potential = potential energy, gpe
term-potential = Gravitational potential energy is stored by lifting something: mass × g × height.
heard-term-gravity = whats g, what is g, gravity, gravitational field
term-gravity = The letter g is how hard gravity pulls on each kilogram. On Earth it is about 9.8 N/kg, but use the value in your question if it gives one.
heard-term-watt-power = power + #electricity/#energy
term-watt-power = Power is how much energy is transferred each second, in watts. In a circuit it is voltage × current.
heard-term-ohms-law = ohms law, resistance, voltage, current
term-ohms-law = Voltage pushes a current round a circuit, and resistance holds it back: voltage = current × resistance.
heard-term-series = series + parallel/circuit/circuits/resistors, parallel + circuit/circuits/resistors/#electricity
term-series = In series there is a single loop, so the same current goes through everything and resistances add. In parallel the current splits between branches, which each get the full voltage.
heard-term-pressure = pressure
term-pressure = Pressure is force ÷ area: the same force on a smaller area presses harder.
heard-term-mole = mole, moles, formula mass, molar mass
term-mole = A mole is a fixed, huge number of particles, and weighs the formula mass in grams. So moles = mass ÷ formula mass.
heard-term-balancing =
    balance/balancing + chemical/chemistry/equations/#balancing, little numbers/small numbers + change + #balancing,
    little/small + number/numbers + #balancing
term-balancing = Each side must have the same number of each atom. Change only the big numbers in front, since the small numbers say what the substance is.
heard-term-upper-bound = upper/round up + why/but + #accuracy, rounds up/round to/rounds to + why/but + #accuracy
term-upper-bound = { bound-rule-why }
heard-term-axes = x axis/y axis/axis/axes + which/whats/what/where/mean
term-axes = The x-axis goes across, and the y-axis goes up and down.
