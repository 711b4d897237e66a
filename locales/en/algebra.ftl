## The topics' names, and what children call them.

topic-substitution = substitution
heard-topic-substitution = substitution, substituting, evaluating expressions
topic-expanding = expanding brackets
heard-topic-expanding = expanding brackets, expanding, expand, double brackets, multiplying out, distributive property, foil
topic-factorising = factorising
heard-topic-factorising = factorising quadratics, factoring quadratics, factorising, factorizing, factoring, factorise, factorisation
topic-polynomials = polynomials
heard-topic-polynomials = polynomials, polynomial, algebraic division
topic-index-laws = index laws
heard-topic-index-laws = index laws, laws of indices, rules of indices, negative indices, fractional indices, exponent rules, laws of exponents
topic-surds = surds
heard-topic-surds = surds, surd, radicals, rationalising, rationalizing
topic-algebraic-fractions = algebraic fractions
heard-topic-algebraic-fractions = algebraic fractions, rational expressions
topic-inequalities = inequalities
heard-topic-inequalities = inequalities, inequality
topic-simultaneous-equations = simultaneous equations
heard-topic-simultaneous-equations = simultaneous equations, simultaneous, sim equations, systems of equations, system of equations
topic-rearranging = rearranging formulae
heard-topic-rearranging = rearranging equations, rearranging, rearrange, changing the subject, change the subject, literal equations
topic-quadratics = quadratic equations
heard-topic-quadratics = quadratic equations, quadratic formula, quadratics
topic-completing-the-square = completing the square
heard-topic-completing-the-square = completing the square, complete the square, vertex form
topic-rational-equations = equations with algebraic fractions
heard-topic-rational-equations = equations with algebraic fractions, rational equations, fractional equations
topic-radical-equations = equations with roots or absolute values
heard-topic-radical-equations = equations with roots or absolute values, equations with roots, radical equations, absolute value equations
topic-functions = functions
heard-topic-functions = functions, function notation
topic-nth-term = the nth term
heard-topic-nth-term = nth term, nth terms, quadratic sequences, linear sequences, arithmetic sequences, geometric sequences
topic-straight-lines = straight lines
heard-topic-straight-lines = straight lines, straight line, linear graphs, gradients, gradient, slope, equation of a line, midpoints

## A question as it is shown. Each must read back as the same question.

algebra-task-simplify = Simplify { $expression }
algebra-task-expand = Expand { $expression }
algebra-task-factorise = Factorise { $expression }
algebra-task-divide = Divide { $expression }
algebra-task-work-out = { $expression }
algebra-task-square = Complete the square for { $expression }
algebra-task-rationalise = Rationalise the denominator of { $expression }
algebra-task-single-power = Write { $expression } as a single power
algebra-task-positive-indices = Write { $expression } with positive indices
algebra-task-single-fraction = Write { $expression } as a single fraction
algebra-task-substitute = Work out { $expression } when { $values }
algebra-task-solve = Solve { $algebra }
algebra-both = { $first } and { $second }
algebra-task-solve-by-factorising = Solve { $algebra } by factorising
algebra-task-solve-by-square = Solve { $algebra } by completing the square
algebra-task-solve-by-formula = Solve { $algebra } using the quadratic formula
algebra-task-to-places = { $task } to { $digits } d.p.
algebra-task-to-figures = { $task } to { $digits } s.f.
algebra-task-integers = List the integers that satisfy { $inequality }
algebra-task-subject = Make { $name } the subject of { $equation }
algebra-task-function = { $given }. Find { $wanted }
algebra-task-function-solve = { $given }. Solve { $wanted }
algebra-task-nth-term = Find the nth term of { $sequence }
algebra-task-term = Find term { $position } of the sequence { $sequence }
algebra-task-term-from = The nth term is { $formula }. Find term { $position }
algebra-task-midpoint = Find the midpoint of { $first } and { $second }
algebra-task-distance = Find the distance between { $first } and { $second }
algebra-task-gradient-between = Find the gradient of the line through { $first } and { $second }
algebra-task-gradient = Find the gradient of { $line }
algebra-task-y-intercept = Find the y-intercept of { $line }
algebra-task-x-intercept = Find the x-intercept of { $line }
algebra-task-line-through = Find the equation of the line through { $first } and { $second }
algebra-task-line-gradient = Find the equation of the line with gradient { $gradient } through { $point }
algebra-task-parallel = Find the equation of the line parallel to { $line } through { $point }
algebra-task-perpendicular = Find the equation of the line perpendicular to { $line } through { $point }

## Answers that are words.

maths-word-no-solution = no solution
maths-word-all-numbers = all numbers
maths-word-infinitely-many-solutions = infinitely many solutions
maths-word-does-not-factorise = does not factorise
maths-word-undefined = undefined
heard-algebra-no-solution = no solutions, no real solution, no real solutions, no real roots, no roots, isnt a solution, arent any solutions, doesnt have a solution, never true, contradiction, inconsistent, empty set, ∅
heard-algebra-all-numbers = all real numbers, all reals, all values, any number, any value, every number, any real number, always true, identity
heard-algebra-infinitely-many-solutions = infinitely many, infinite solutions, infinite number of solutions
heard-algebra-does-not-factorise = doesnt factorise, doesnt factor, does not factor, doesnt factorize, cant be factorised, cannot be factorised, cant be factored, cannot be factored, not factorable, is prime, its prime, irreducible
heard-algebra-undefined = not defined, no gradient

## Words in a child's reply.

heard-algebra-small-talk = and, or, either, both, equals, is, its, it, isit, solution, solutions, roots, factorised, simplified, expanded, nth, term, rule, comes, out, gives, leaves, ill, say, put, reckon, mine, becomes
heard-algebra-or = or
heard-algebra-is = is, could be, can be, must be, is equal to
heard-algebra-less = is less than, less than, is smaller than, smaller than, is under, is below
heard-algebra-more = is greater than, greater than, is more than, more than, is bigger than, bigger than, is larger than, is above
heard-algebra-at-most = is less than or equal to, less than or equal to, is smaller than or equal to, is at most, is no more than, is not more than, is no greater than
heard-algebra-at-least = is greater than or equal to, greater than or equal to, is more than or equal to, is bigger than or equal to, is at least, is no less than, is not less than
heard-algebra-remainder = remainder, rem, r

## Ways of asking. "The", and openings such as "find" and "solve", have been taken off. A gap is _, a choice <a|b>, and (a|b) may be left out.

heard-algebra-and = and
heard-algebra-expand = (fully) <expand and simplify|expand & simplify|expand|multiply out and simplify|multiply out|multiply and simplify|multiply|distribute|remove brackets|remove parentheses|use distributive property to simplify|use distributive property to expand|product> (fully|of|from|in) (expression|brackets|this|following|polynomials|binomials|monomials) _ (fully|and simplify|and simplify your answer|using foil)
heard-algebra-factorise = (fully|completely) <factorise|factorize|factor|factor out gcf from|factor out gcf|factor out greatest common factor from|factor greatest common factor from> (fully|completely|by grouping) (expression|this|following|quadratic|quadratic expression|trinomial|polynomial) _ (fully|completely|by grouping|into brackets|into 2 brackets)
heard-algebra-simplify = (fully) <simplify|collect like terms|combine like terms|collect terms|add|subtract|reduce> (fully|in|by collecting like terms) (expression|this|following|surd|fraction|algebraic fraction|rational expression|polynomials|radical) _ (fully|completely|by collecting like terms|as far as possible|if possible), _ simplified, (write|express|give) _ <in simplest surd form|in simplified surd form|in surd form|as a surd|in simplest radical form|in form a√b|in form k√2|in form k√3|in form k√5|in form a√2|in form a√3|in form a√5|in its simplest form|in simplest form>
heard-algebra-complete-square = (complete|completing) square <for|on|of|in> _, square _, <write|express|rewrite> _ <in completed square form|in vertex form|by completing square>
heard-algebra-rationalise = <rationalise|rationalize> (denominator) (and simplify) (of|in) _ (and simplify)
heard-algebra-single-power = (write|express|simplify|give) _ (leave your answer|leaving your answer|give your answer|giving your answer) <as a single power|as a power|in index form|in index notation|using a single exponent> (of 2|of 3|of 4|of 5|of 6|of 7|of 8|of 9|of 10),
    (write|express|simplify|give|leave) (each|these|them|it|your answer|your answers) <as a single power|as single powers|in index form|in index notation> _, _ <write|express|give|leave> (it) <as a single power|in index form|in index notation>
heard-algebra-positive-indices = <write|express|simplify|rewrite> _ (write your answer|give your answer|giving your answer) <with|using> (only|a) positive <indices|index|exponents|exponent|powers> (only)
heard-algebra-single-fraction = (write|express|simplify) _ as a single fraction (in its simplest form|in simplest form), <write|express> as a single fraction (in its simplest form) _
heard-algebra-divide = <divide|quotient> (of|polynomials|monomials) _
heard-algebra-divide-by = (use long division to) divide _ by _
heard-algebra-subtract-from = <subtract|take> _ from _
heard-algebra-add-to = add _ <to|and> _, sum of _ and _
heard-algebra-multiply-by = multiply _ by _, product of _ and _
heard-algebra-by-factorising = _ by <factorising|factoring|factorizing|factorisation>, (factorise and solve|factor and solve) by <factorising|factoring|factorizing> (solve) _, <factorise|factor> and (hence) solve _
heard-algebra-by-square = _ by completing square, by completing square (solve) _, (complete) square to solve _
heard-algebra-by-formula = _ <using|with|by|by using> (quadratic) formula, <use|using|by using> (quadratic) formula (to) (solve) _
heard-algebra-to-places = _ (give|giving|round|rounding) (your answers|your answer|your solutions|answers) (correct|rounded) to _ <decimal places|decimal place|dp|d.p>
heard-algebra-to-figures = _ (give|giving|round|rounding) (your answers|your answer|your solutions|answers) (correct|rounded) to _ <significant figures|sig figs|sf|s.f>
heard-algebra-equation-remark = (both|all|2) <solutions|roots|values> <of|to|for> (equation) _, <system of equations|system|quadratic equation|quadratic|linear equation|pair of simultaneous equations|pair of equations|proportion|algebraically|simultaneously> _, (system of equations|system) <by elimination|by substitution> _, _ <simultaneously|algebraically|by elimination|by substitution|find both solutions|give both solutions|and check|in surd form|give your answer in surd form|give your answers in surd form|leave your answer in surd form>
heard-algebra-letter-first = (for) _ (is|be) <if|when|where|given|given that|in|such that> _
heard-algebra-letter-last = (if|formula) _ <solve for|for|find|what is|whats|find value of|find values of|what is value of|work out> _
heard-algebra-subject = (rearrange to) make _ subject (of formula|of equation|of|in) _, (rearrange) (formula|equation) _2 (to) make _1 subject (of formula), rearrange (formula|equation) _2 <for|to find|to get> _1, change subject of (formula) _2 to _1
heard-algebra-integers = (list|write down|write|state) (all) (possible) <integers|integer values|integer solutions|whole numbers> (of x|of n|of y) <that satisfy|which satisfy|satisfying|such that|for which|for|of|in|to> (inequality) _
heard-algebra-values-last = (expression) _ <when|if|where|for|given that|given|with> _
heard-algebra-values-first = (if|when|given that|given|let) _2 <what is value of|what is|whats|find value of|work out value of|find|work out|evaluate|calculate> _1, substitute _2 <into|in> _1
heard-algebra-formula-values = (use formula|using formula|use|using|given|if) _ (to) <find value of|work out value of|find|work out|calculate|what is> _ <when|if|where|given> _
heard-algebra-inverse = inverse (function) (of|for) (function) _, _ <find|what is|work out> (its) inverse (function) (of f)
heard-algebra-image = _ <find|what is|whats> image of _ (under f|under g)
heard-algebra-preimage = _ <find|what is|whats> preimage of _ (under f|under g)
heard-algebra-function-words = and, if, when, where, for, given, given that, let, find, what is, whats, work out, evaluate, calculate, solve, value of, an expression for, function, functions, is defined by, is such that, are such that, simplify
heard-algebra-term-of = (write|write down) (an expression for|a formula for|formula for|a rule for|rule for|expression for) _ term (rule|formula) (of|for|in) (this) (linear|quadratic|arithmetic|geometric) (sequence) _, term _ (of|in) (sequence) _, (here are) (first 4 terms of|first 5 terms of) (a|an) (arithmetic|linear|quadratic|geometric) (sequence) (starts|begins|are|is) _2 <find|what is|whats|work out|write down> (an expression|a formula) (in terms of n) (for) _1 term (of this sequence|of sequence)
heard-algebra-term-from = nth term (of a sequence) <is given by|is|=> _ <find|what is|whats|work out|calculate> _ term, nth term is _ find term _, _2 term of (a) sequence <with nth term|whose nth term is> _1
heard-algebra-line-pair = (points) _ <and|to|&> _
heard-algebra-line-midpoint = (coordinates of) <midpoint|mid point|mid-point> (of) (line segment|line|segment) (joining|between|from|with endpoints) _
heard-algebra-line-distance = distance <between|from> _, length of <line segment|line|segment> <joining|between|from> _
heard-algebra-line-parallel = (write) (an equation|equation) <of|for> (a) (straight) line (that is|which is) parallel to (line) _ (and|that|which) (passes|passing|goes|going) through (point) _, (write) (an equation|equation) <of|for> (a) (straight) line (that|which) (passes|passing|goes|going) through (point) _2 (and|that|which) (is) parallel to (line) _1, (a) line parallel to _ (passing|going) through (point) _
heard-algebra-line-perpendicular = (write) (an equation|equation) <of|for> (a) (straight) line (that is|which is) perpendicular to (line) _ (and|that|which) (passes|passing|goes|going) through (point) _, (write) (an equation|equation) <of|for> (a) (straight) line (that|which) (passes|passing|goes|going) through (point) _2 (and|that|which) (is) perpendicular to (line) _1, (a) line perpendicular to _ (passing|going) through (point) _
heard-algebra-line-gradient-intercept = (write|write down) (an equation|equation) <of|for> (a) (straight) line with (a) <gradient|slope> (of) _ and (a) (y) intercept (of) _
heard-algebra-line-gradient-point = (write) (an equation|equation) <of|for> (a) (straight) line with (a) <gradient|slope> (of) _ (and|that|which) (passes|passing|goes|going) <through|containing> (point) _, (write) (an equation|equation) <of|for> (a) (straight) line (that|which) (passes|passing|goes|going) through (point) _2 <with|and has> (a) <gradient|slope> (of) _1
heard-algebra-line-through = (write) (an equation|equation) <of|for> (a) (straight) line (that|which) (passes|passing|goes|going) <through|joining|containing> _
heard-algebra-line-gradient = (write down|state) <gradient|slope> (of) (a) (straight) (line segment|line) (that|which) (passes|passing|goes|going) (through|between|joining|from|with equation) _
heard-algebra-line-y-intercept = (write down|state) (coordinates of) y intercept (of) (line) _, where does (line) _ cross y-axis
heard-algebra-line-x-intercept = (write down|state) (coordinates of) x intercept (of) (line) _, where does (line) _ cross x-axis

## Words beside some algebra which mean that solving or simplifying it is not what is asked.

heard-algebra-another-task = differentiate, derivative, integrate, discriminant, turning point, vertex, domain, asymptote, prove, sketch, plot, log, ln, sin, cos, tan, area, perimeter, coefficient of, degree of, integer, integers, whole number, for positive, for negative, is positive, positive root, positive solution, positive value, negative root, negative solution, sum of roots, product of roots, how many solutions, a solution, decimal place, decimal places, dp, significant figures, sf, in form, complex, parallel, perpendicular, whole numbers, how many real, in terms of, when y, when x, if x, if y, term, smallest, largest, greatest, least, terms of
heard-algebra-asks-for-more = what is, whats, find, work out, calculate, evaluate, value of, where, given that, for
