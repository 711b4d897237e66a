# How questions are put. In a phrase, _ is a gap, <a|b> a choice of words and (a|b) a choice that may be left out.
# Gaps are read from left to right unless they are numbered. "The", "find" and "what is" have been taken off already.

-give-answer = (and) (give|giving|write|leave|leaving|express) (your answer|answer|it)
-write = (write|convert|change|turn|express|put|rewrite)
-as = { -give-answer } <as|to|into|in> (a|an)
-simplest = (in its simplest form|in simplest form|in lowest terms|in its lowest terms)
heard-form-mixed = { -write } _ { -as } <mixed number|mixed fraction> { -simplest }
heard-form-improper = { -write } _ { -as } <improper fraction|top heavy fraction|top-heavy fraction> { -simplest }
heard-form-decimal = { -write } _ { -as } <decimal|decimals|decimal number|ordinary number|normal number|recurring decimal|repeating decimal|decimal form> { -simplest }
heard-form-percentage = { -write } _ { -as } <percentage|percent|%> { -simplest }, _ = □ %, _ = □%
heard-form-standard = { -write } _ { -as } <standard form|standard index form|scientific notation> { -simplest }
heard-form-fraction = { -write } _ { -as } <fraction|simplified fraction> { -simplest }
heard-form-remainder =
    _ { -give-answer } <with|using|as|including> (a|any) (whole number and|quotient and) (a) <remainder|remainders>,
    quotient and remainder <of|for|when> _,
    _ (and) <giving|give|showing|show|find> (a|any|the) (quotient and) (the) remainder
heard-form-left-over = remainder <when|of|for> _
heard-form-simplest =
    (write|express|put|reduce|simplify) _ { -give-answer } <in|to> (its) <simplest form|lowest terms|simplest terms>,
    (fully) <simplify|reduce|cancel|cancel down> (fraction) _ (fully|completely|as far as possible),
    <simplest form|lowest terms|simplest terms> of _,
    _ <simplified|and simplify|simplify your answer>,
    make _ <simpler|smaller>, can _ be simplified
heard-sum =
    <add|add together|add up|sum of|total of> _ <and|&|with> _ (together),
    add _ <to|onto|on to> _,
    _2 more than _1,
    _ and _ <added together|altogether>,
    _ and _ <make|makes> what
heard-sum-of-many = <add|add together|add up|sum of|total of> _ and _ (together)
heard-taking-away =
    <subtract|take|take away|minus> _2 (away) <from|off> _1,
    _2 <less|fewer> than _1,
    how <many|much> <more|bigger|greater|longer|taller|heavier|further|dearer|more expensive|higher|wider> is _1 than _2,
    how <many|much> <less|smaller|fewer|shorter|lighter|cheaper|less expensive|lower|narrower> is _2 than _1,
    how <many|much> <less|smaller|fewer> than _1 is _2,
    how <many|much> <more|bigger|greater> than _2 is _1,
    by how <many|much> is _1 <more|bigger|greater|larger> than _2,
    by how <many|much> is _2 <less|smaller> than _1,
    _ less _
heard-difference = difference <between|of> _ and _
heard-product =
    product of _ and _,
    _ times <bigger than|greater than|larger than|as big as|as much as> _,
    <multiply|times> _ <by|and|with> _ (together),
    make _ _ times <bigger|larger|greater>,
    <multiply|times> _ by _
heard-quotient =
    <divide|share|split> _ (equally) <by|between|among> _,
    quotient of _ and _,
    _2 times smaller than _1,
    how many times does _2 <go|fit> <into|in> _1,
    how many _2 (coins|pieces) (are|are there|go|do you need to|do i need to) <in|into|make> _1,
    _ shared into _,
    make _ _ times smaller,
    how many times <bigger|larger|greater> is _ than _,
    how many times smaller is _2 than _1,
    _ <divided|split|shared> into _ equal <parts|groups|pieces>
heard-double =
    <double|double of|twice> _,
    _ doubled
heard-triple = <triple|treble> _
heard-half =
    halve _,
    _ halved
heard-square = square of _
heard-cube = cube of _
heard-reciprocal = reciprocal of _
heard-absolute-value = absolute value of _
heard-remainders = remainder, remainders
heard-in-unit =
    how many _2 <are there in|are in|in|is|make|makes|are> _1,
    (convert|change|write|express|turn) _ { -give-answer } <to|into|in> _,
    _ = (□) _,
    _ <is|=> how many _,
    □ _2 = _1,
    (write|express) _ as a decimal in _
heard-increase =
    increase _ by _,
    _ increased by _,
    add _2 <to|onto> _1,
    make _ <bigger|larger> by _
heard-decrease =
    <decrease|reduce> _ by _,
    _ <decreased|reduced> by _,
    (take) _2 off (of) _1,
    make _ smaller by _,
    _ with _ off
heard-as-percent-of =
    (write|express) _ <as a percentage of|as a percent of|as a % of|is what percent of|is what percentage of> _,
    (write|express) _ out of _ <as a|as|in> <percentage|percent|%>,
    what <percentage|percent|%> of _2 is _1,
    what <percentage|percent|%> is _ (out) of _
heard-simplify-ratio =
    <simplify|reduce> (ratio) _ (fully|to its simplest form),
    (write|express) (ratio) _ <in its simplest form|in simplest form|in lowest terms|simplified>
heard-share-in-ratio = <share|divide|split> _ <in ratio|into ratio|in a ratio> (of) _
heard-temperature-rises = (at night|at midnight|in morning|morning|this morning) <temperature|it> (outside|at night|at midnight|in morning) <is|was> _ (at night|at midnight|in morning|outside) (and|but) (then) (by noon|by midday|by morning|during day) (it|temperature) (then) <rises|rose|goes up|went up|increases|increased|warms up|has risen|had risen> (by) _ <what is|whats|what was> (new) <temperature|it> (now|then|at noon|at midday|at midnight|in morning)
heard-temperature-falls = (at noon|at midday|in evening|evening) <temperature|it> (outside|at noon|at midday|in evening) <is|was> _ (at noon|at midday|in evening|outside) (and|but) (then) (by midnight|at night|overnight|during night) (it|temperature) (then) <falls|fell|drops|dropped|goes down|went down|decreases|decreased|has fallen|had fallen> (by) _ (overnight|at night) <what is|whats|what was> (new) <temperature|it> (now|then|at noon|at midday|at midnight|in morning)
heard-denial = not, isnt, dont, or, idk
heard-choice-left = left, down, back, backwards, lower, colder
heard-choice-right = right, up, forward, forwards, higher, warmer
heard-choice-negative = negative, neg, minus
heard-choice-positive = positive, pos, plus
-these = (these|these numbers|numbers|following numbers|following|this data|data set|data|these fractions|these decimals|fractions|decimals|this list|list)
-round = (round off|round|write) _ { -give-answer } (rounded|rounded off|off|correct) to
-list = (list|write|write down|name|give) (all|all of)
-put = (put|write|order|sort|arrange|list|place) { -these }
-which = (which|what) (of these|of these numbers|of these fractions|number|fraction|decimal|one) (is)
-sequence = (in|of|after|for) (this) (number|geometric|arithmetic|linear|quadratic) (sequence|pattern|series)
-then = (and) (it)
heard-change-from =
    (how much) change (do i get|will i get|do you get|would you get|is there) from _ (if) <i spend|you spend|after spending|spending|for|when you spend> _,
    (if) <i|you> <spend|spent> _2 (and) how much change (do i get|will i get|do you get|would you get|is there) from _1
heard-clock-words = am, pm, past, to, half, quarter, oclock, o clock, noon, midday, in the morning, afternoon, evening, an hour
heard-time-between =
    <how long|how much time|how many minutes|how many hours and minutes|time|elapsed time> (is it|is there|are there|is|passes) <from|between> _ <to|until|till|and> _,
    _3 <starts|started|begins|began|leaves|left|departs|opens> at _1 { -then } <ends|ended|finishes|finished|arrives|arrived|closes> at _2 how long <is|was|does|did> _4,
    _3 <leaves|left|departs> _4 at _1 { -then } <arrives|arrived|gets|reaches> _5 at _2 how long <is|was|does|did> _6,
    <how long|how many minutes> (is it|are there) <until|till|to> _2 <if it is|if its|from> (now) _1 (now),
    <it is|its> _1 (now) <how long|how many minutes> (is it|are there) <until|till|to> _2,
    (time) difference between _ and _
heard-time-after =
    <what time is it|what time is|what time will it be|time|time that is> _ <after|later than> _,
    (if) <it is|its|time is> (now) _2 (now) what time will it be <in|after> _1,
    _3 <starts|started|begins|began|leaves|left|departs|sets off> at _2 { -then } (journey|trip) <lasts|lasted|takes|took|runs|is> (for) _1 (long) (at) <what time|when> <does|did|will> _4 <end|finish|arrive>,
    (time) _2 <\+|plus|add> _1,
    <it is|its> _2 (now) what time <is it|will it be> in _1,
    what time is it if <its|it is> _ after _
heard-time-before =
    <what time is it|what time is|what time was it|time|time that is> _ <before|earlier than> _,
    (if) <it is|its|time is> (now) _2 (now) what time was it _1 <ago|earlier>,
    _3 <ends|ended|finishes|finished|arrives|arrived> at _2 { -then } (journey|trip) <lasts|lasted|takes|took> (for) _1 (at) <what time|when> <does|did> _4 <start|begin|leave>,
    _3 <lasts|lasted|takes|took> (for) _1 { -then } <ends|ended|finishes|finished|arrives|arrived> at _2 (at) <what time|when> <does|did> _4 <start|begin|leave>,
    (time) _2 <-|minus|take away> _1
heard-time-24-hour = (write|convert|change) _ <in|to|into|as|on|using> (a) <24 hour|24-hour|24 hr|24hr|24h|24 hours> (clock) (time|format)
heard-time-12-hour = (write|convert|change) _ <in|to|into|as|on|using> (a) <12 hour|12-hour|12 hr|12hr|12h|12 hours> (clock) (time|format),
    _ in <normal|am or pm|am and pm> time,
    _ <in|on> (a) normal clock,
    (write|convert|change) _ <using|with|in> <am or pm|am and pm>
heard-time-digital = (write) _ <in|as|on> (a) <digits|digital|numbers> (time|clock|form), write _ in figures
heard-days-in =
    how many days (are there|are) in (a|1) _,
    how many days does (a) _ have
heard-round-to-places = { -round } _ <decimal places|decimal place|decimals|dp|d.p|decimal>,
    { -write } _ { -as } decimal { -give-answer } (correct|rounded) to _ <decimal places|decimal place|dp|d.p>
heard-round-to-figures = { -round } _ <significant figures|significant figure|significant digits|sig figs|sig fig|sf|s.f>
heard-round-to-nearest =
    { -round } <nearest|closest> _,
    round _ to _ place
heard-add-to-make =
    (what|what number|how much|how many) (do i|do you|must i|must you|should i|do i need to|do you need to|must be|needs to be|should be) <add|added> to _ to <make|get|reach> _,
    how many more (do i need|do you need) (to get) from _ to _
heard-take-to-leave = (what|what number|how much|how many) (do i|do you|must i|must you|should i|must be|should be) <take|take away|subtract|taken|taken away|subtracted> from _ to <make|get|leave> _
heard-multiply-to-make = (what|what number) (do i|do you|must i|must you|should i) <multiply|times> _ by to <make|get> _
heard-highest-common-factor = <hcf|gcd|gcf|highest common factor|greatest common factor|greatest common divisor> (of|for) { -these } _
heard-lowest-common-multiple = <lcm|lowest common multiple|least common multiple|smallest common multiple> (of|for) { -these } _
heard-common-factors = { -list } common factors of _
heard-prime-product =
    (write|express) _ as (a) product of (its) <prime factors|primes|prime numbers> (in index form|using indices),
    prime <factorisation|factorization|factor decomposition|decomposition> of _
heard-prime-factors = { -list } prime factors of _
heard-is-prime = is _ (a) prime (number) (or not|or composite)
heard-says-prime = (is|its) (a) prime (number)
heard-says-not-prime = (no) (is|its|it is|it) <not|isnt> (a) (prime) (number), (no) (is|its) (a) composite (number)
heard-primes-between = { -list } <prime numbers|primes> <between|from> _ <and|to> _
heard-primes-below = { -list } <prime numbers|primes> <less than|below|under|smaller than> _
heard-next-prime = <next|first|smallest> prime (number) <after|above|greater than|bigger than> _
heard-which-prime =
    which (of) { -these } (number|one) <is|are> (a) prime (number|numbers) _,
    which of _ <is|are> (a) prime (number|numbers)
heard-factors-of = { -list } <factors|factor pairs> of _, <what|which> numbers <go into|divide into> _, { -list } factors for _
heard-first-multiples = { -list } first _ multiples of _
heard-is-multiple =
    is _ <a multiple of|divisible by> _,
    is _ in _ times table,
    can _ be divided (exactly) by _ (exactly)
heard-is-factor =
    is _2 a factor of _1,
    does _2 go into _1 (exactly),
    does _2 divide (into) _1 (exactly)
heard-odd-or-even = is _ (an) <odd or even|even or odd> (number)
heard-mean =
    <mean average|mean|average> (of|for) { -these } _,
    { -data } _ { -then-find } mean { -of-them }
heard-median =
    median (of|for) { -these } _,
    { -data } _ { -then-find } median { -of-them },
    middle <number|value> <of|in> { -these } _
heard-mode =
    mode (of|for) { -these } _,
    { -data } _ { -then-find } mode { -of-them }
heard-range =
    range <of|for> { -these } _,
    { -data } _ { -then-find } range { -of-them }
heard-biggest =
    { -which } <bigger|biggest|larger|largest|greater|greatest|more|higher|highest|longer|heavier|taller> (number|fraction) (of|out of) _,
    is _ <bigger|larger|greater>
heard-smallest =
    { -which } <smaller|smallest|less|least|lower|lowest|shorter|lighter> (number|fraction) (of|out of) _,
    is _ <smaller|less>
heard-ascending =
    { -put } { -upwards } _,
    { -put } _ { -upwards }
heard-descending =
    { -put } { -downwards } _,
    { -put } _ { -downwards }
heard-compare =
    compare _ <and|with|to> _ (using signs),
    (compare|use|put|write|insert|which sign) (using) (signs) (to compare|in box|in gap|goes in box) _ □ _ (use signs|using signs|signs),
    (use|put|write|insert) signs <between|to compare> _ and _,
    <put|write|use|insert|choose|fill in> (correct|right) <sign|symbol> (signs) <between|to compare> _ and _,
    (put|write|use|insert|choose) (correct|right) (sign|symbol) (signs) (in|to complete|to make it true) _ □ _
heard-next-number =
    (write|write down) <next number|next term|what comes next|what number comes next|what comes after> { -sequence } _,
    continue (this) (sequence|pattern) _,
    (here is a sequence|sequence) _ <what comes next|what is next|whats next|what is next number|what is next term|find next term|find next number>,
    (what is|whats) next _
heard-next-numbers =
    (write|write down|give) next _ <numbers|terms> { -sequence } _,
    (here is a sequence) _2 <what are|find|write|write down> next _1 <numbers|terms>
heard-fill-the-gaps = (fill) <gaps|gap|missing numbers|missing term|missing terms|sequence|pattern> { -sequence } _
heard-measure-area = area
heard-measure-perimeter = perimeter
heard-measure-volume = volume
heard-height = height, high, tall, hight, heigth
heard-about-a-shape = a, an, of, with, by, x, and, is, are, has, have, that, thats, which, its, it, whose, each, measuring, measures, what, whats, find, work, out, calculate, side, sides, length, lengths, width, breadth, depth, base, long, wide, deep, edge, edges, perpendicular, if, garden, field, room, lawn, playground, rug, tile
heard-shape-how-many = how many _, number of _, order of _
heard-shape-name =
    (what do you call|name of|name|name for) (a|an) <shape|polygon|2d shape> <with|that has> _ sides (called),
    (what do you call|name of|name|name for) (a|an) _ sided <shape|polygon> (called),
    <what|which> <shape|polygon|2d shape> has _ sides
heard-regular = regular, equilateral
heard-feature-sides = sides
heard-feature-vertices = vertices, vertex, corners, vertexes
heard-feature-faces = faces, face
heard-feature-edges = edges, edge
heard-feature-mirror-lines = lines of symmetry, line of symmetry, mirror lines, symmetry lines
heard-digit-worth =
    <value of|place value of> (digit|underlined digit) _ in (number) _,
    (what does|how much is) (digit) _ <worth|represent|stand for|mean> in (number) _,
    (digit) _ in (number) _ worth,
    in (number) _2 <what is value of|whats value of> (digit) _1,
    (number) _2 <what is value of|whats value of> (digit) _1
heard-digit-in-place =
    (what|which) <digit|number> is in _ <place|column|position> <of|in> (number) _,
    _ digit <of|in> (number) _,
    (number) _2 <what|which> digit is in _1 <place|column|position>
heard-how-many-of-a-place = how many _ (are there|are) in _
heard-made-of-places = (what|which|write) number <is made of|is made from|is made up of|has|is|with|that has> _
heard-partition =
    partition _ (into hundreds tens and ones|into tens and ones),
    (write) _ in expanded form,
    expanded form of _,
    how many <tens and ones|tens and units|hundreds tens and ones> (are|are there) in _
heard-in-words = (write|spell|say) (number) _ (out) in <words|word form>
heard-in-digits = (write) (number) _ <in|as|using> (a) <digits|figures|numerals|numbers|numeral>, write _ as a number
heard-to-roman =
    (write|convert|change) (number|year) _ <in|to|into|as|using> (a) roman <numerals|numeral|numbers>,
    roman <numeral|numerals> for _,
    roman <numeral|numerals> _
heard-from-roman =
    (write|convert|change|what number is) (roman numeral|roman numerals) _ <in|to|into|as> (a) (normal|ordinary) <digits|numbers|number|figures>,
    (what number is|what year is) _ in roman numerals,
    <what|which> <number|year> is (written as|shown by) _,
    (what number is) roman <numeral|numerals> _ (mean),
    _ <mean|stand for> in roman numerals,
    <what number is|what year is> _
heard-base-after-digits = (convert|change|write|express) _ (from|in) _ <to|into|in|as> (a) _ (number)
heard-base-before-digits = (convert|change|write|express) _2 (number) _1 <to|into|in|as> (a) _3 (number)
heard-write-in-base = (convert|change|write|express) _ <to|into|in|as> (a) _ (number)
heard-base-2 = binary
heard-base-8 = octal
heard-base-10 = decimal, denary
heard-base-16 = hexadecimal, hex
heard-choice-up = up, upwards, higher
heard-choice-down = down, downwards, lower, stays, same
heard-choice-before = before, morning, am
heard-choice-after = after, afternoon, evening, night, pm
heard-choice-odd = odd
heard-choice-even = even
heard-choice-less = <, less, smaller, lower
heard-choice-more = >, more, bigger, greater, larger, higher
heard-choice-same = =, same
heard-choice-add = +, add, adding, addition, plus, sum, count on
heard-choice-subtract = -, take, takeaway, taking, subtract, subtracting, subtraction, minus, difference, count back
heard-choice-multiply = ×, x, *, times, timesing, multiply, multiplying, multiplication
heard-choice-divide = ÷, /, divide, divided, devide, dividing, division, share, sharing
-upwards = (in) (order|order of size|size order) (from) <ascending order|increasing order|smallest to largest|smallest to biggest|smallest to greatest|least to greatest|lowest to highest|smallest first|starting with smallest|start with smallest>
-downwards = (in) (order|order of size|size order) (from) <descending order|decreasing order|largest to smallest|biggest to smallest|greatest to smallest|greatest to least|highest to lowest|largest first|biggest first|starting with largest|starting with biggest|start with largest>
heard-asking = what is, whats, wats, wat is, wot is, wots, what are, how much is, work out, workout, calculate, find, evaluate, solve,
    compute, complete, fill in, how do i do, how do you do, how do u do, how to do, what does
heard-before-a-question = please, pls, plz, hi, hey, hello, ok, okay, so, um, now, can you, can u, could you, how do i, how do you, how do u,
    how to, help me with, help me, help with, help, i need help with, i need to, tell me, answer to, value of, result of,
    missing number, this, these, following, equation, equations, simultaneous equations, simultaneous, inequality, in,
    use a multiplier to, using a multiplier, without a calculator, use a calculator to, use a written method to, use a number line to
heard-after-a-question = please, pls, plz, thanks, thank you, give exact value, give an exact answer, exactly, show your working,
    show your work, show working, include unit, include units, give units, without a calculator, in your head,
    find missing number, what is missing number,
    using a multiplier, using chunking, using a written method, using a number line, using a calculator, as far as it goes,
    is what, makes what, again
heard-plea = help, stuck
heard-equals = is equal to, equal to, equals, equal
heard-as-fraction-of =
    (write|express) _ as a fraction of _ { -simplest },
    what fraction of _2 is _1,
    what fraction is _ (out) of _
-data = (here are|these are) (some|my|his|her) (test) (scores|marks|numbers|ages|results|heights|data) (are|were)
-then-find = <what is|whats|what was|find|work out|calculate> (their)
-of-them = (score|mark|age|height|of these numbers|of numbers|of these|of scores)
heard-choice-double = double, doubles, doubling, doubled
heard-choice-halve = halve, halves, halving, halved, half
heard-sequence-rule =
    (term to term|term-to-term) rule { -sequence } _,
    (here is a sequence) _ <what is|whats|find> (term to term|term-to-term) rule
heard-number-after = <what|which> number <comes|is> (just|straight) after _
heard-number-before = <what|which> number <comes|is> (just|straight) before _
heard-nth-multiple = _ multiple of _
heard-is-bigger = is _ <bigger|greater|larger|more> than _
heard-is-smaller = is _ <smaller|less> than _
heard-halfway = (what|which) (number) (is|lies) (exactly) <halfway|half way|half-way|midway> between _ and _,
    middle of _ and _
heard-part-of-a-number = (if) _ of a number <is|=> _ <what is|whats|find> (whole) <number|it>, _2 is _1 of <what|which> (number)
heard-number-riddle =
    <i think|im thinking|i am thinking|think> of a number (and) _ (and) (my) <answer is|result is|i get|i got|i end up with> _ <what is|what was|whats|find> (my) (original|starting) number,
    <i think|im thinking|i am thinking|think> of a number (and) _ (and) (my) <answer is|result is|i get|i got|i end up with> _ what number (did i|am i) <think of|start with|thinking of>
heard-riddle-add = (i) <add|added|add on> _ (to it)
heard-riddle-subtract = (i) <subtract|subtracted|take away|took away|take off> _ (from it)
heard-riddle-multiply =
    (i) <multiply|multiplied|times> (it) by _,
    (i) <double|doubled> (it)
heard-riddle-divide =
    (i) <divide|divided> (it) by _,
    (i) <halve|halved> (it)
heard-is-square = is _ a <square number|perfect square>, is _ square
heard-regular-perimeter =
    perimeter of <a|an> _ <with|of|whose> <sides|side|side length> (of|are|of length) _ (long),
    <a|an> _ has <sides|a side|side length> (of|of length) _ <what is|whats|find|work out> (its) perimeter,
    each side of <a|an> _ is _ (long) <what is|whats|find|work out> (its) perimeter
heard-own-answer = i got, i get, i think its, i think it's, i think it is, i put, is it, my answer is
heard-ratio-one-known = ratio of _ to _ (in a class|in class|in a bag|in a school) is _ (if|and) there are _ how many _ (are there)
heard-chat-before =
    hi, hiya, hey, hello, yo, ok, okay, okk, k, kk, oh, um, umm, erm, ugh, so, and, but, also, well, right, now, then,
    next, anyway, wait, please, pls, plz, sorry, thanks, cool, yes, yeah, no, idk, can you, can u, could you,
    will you, help, help me, help with, with this, with this one, this one, this one is, next one, next question,
    last one, another one, one more question, quick question, new question, im stuck, stuck on, i cant do, i need to,
    i need to do, i have to, i have to do, i got to, ive got to, how to, how to do, how do i, how do you, how do u,
    how do i do, how do you do, how do u do, how would i, how would you, do you know, do u know, tell me, it says,
    it asks, my teacher said, heres one, homework, maths, math, what about, how about, i need, gotta, need to,
    sorry i meant, sorry i ment, can u tell me, can you tell me, one more, just one more, last one
heard-chat-after =
    please, pls, plz, plss, thanks, thx, thank you, help, help me, idk, lol, im stuck, i cant do it, i forgot,
    how do i do it, how do you do it, how do i do that, for me, its hard, im confused, again
heard-true-or-false = true or false, t or f
heard-usual-spellings = half haf harf haff hlaf, quarter quater qarter quorter qauter, quarters quaters qarters, many meny meney mny, which wich whitch witchh,
    what wot wat wut waht wht, whats wots wats wuts, double dubble duble dubbel, more mor, than thn, times tymes timez tmes, equals eqals equels,
    round rownd, nearest neerest nerest, smallest smalest, biggest bigest, bigger biger, smaller smaler, prime pryme, square sqare squre skware,
    squared sqared, number numba numbr, numbers numbrs, divided divded divid, sides sids, minutes minits minuts, does duz dus, have hav,
    halved halfed halfd, main mains
heard-plain-counts = two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty
heard-asking-again = the, a, an, its, their, as, to, into, then, also, nearest, find, work out, calculate, what is, whats, what's, how many
heard-other-measures = circumference, surface area
heard-nearest-places = 10, 100, 1000, ten, hundred, thousand, tenth, whole number
heard-answer-to-places = _ (and) (give your answer|giving your answer|round your answer|round it|rounding your answer) (correct|rounded) to _ <decimal places|decimal place|dp|d.p>
heard-answer-to-whole = _ (and) (give your answer|giving your answer|round your answer|round it) (correct|rounded) to nearest <whole number|integer|percent|whole percent>
heard-simplest-wanted = simplest form, simplest terms, lowest terms, lowest form, simplified, simplify your answer, and simplify, then simplify, simplify it, as simply as possible, cancel down
heard-simplest-answer = give your answer in its simplest form, give your answer in simplest form, give your answer in its lowest terms, give your answer in lowest terms, simplify your answer
heard-is-same = is _ <same as|same size as|same value as|same amount as|worth same as|equivalent to|=> _,
    are (ratios|fractions) _ and _ <equivalent|same|same size|=>,
    <does|do> _ = _,
    are (ratios) _ and _ in proportion
heard-equal-ratios = (equivalent) (ratio|ratios|proportion) _ = _
heard-around-a-shape = a, an, 1, does, do, has, have, got, are, there, is, on, in, of, for
heard-feature-parallels = pairs of parallel sides, pair of parallel sides, pairs of parallel lines, pair of parallel lines
heard-feature-right-angles = right angles
heard-feature-rotations = rotational symmetry
heard-truncate = truncate _ <to|after|at> _ <decimal places|decimal place|dp|d.p>, truncate _ to (a|an|nearest) <whole number|integer>
heard-weeks-in = how many weeks (are there|are) in (a|1) _
heard-numerator-of = numerator <of|in> (fraction) _
heard-denominator-of = denominator <of|in> (fraction) _
heard-any-equivalent = (write|write down|give|give me|name) (a|an|1|any) fraction (that is|which is|thats) <equivalent to|same as|=> _,
    (write|write down|give|give me|name) (a|an|1|any) equivalent fraction <to|for|of> _,
    (write|write down|give|give me|name) (a|an|1|any) <equivalent ratio to|equivalent ratio for|ratio equivalent to|ratio that is equivalent to> _
heard-in-two-units = (write|convert|change|express) _ <in|to|into|as> _ and _, how many _2 and _3 <is|are in|are there in|in> _1
heard-what-squared = <what|which> (number) <squared|times itself|times by itself|multiplied by itself> <is|=|makes|gives> _
heard-what-cubed = <what|which> (number) cubed <is|=|makes|gives> _
heard-is-simplest = is _ (already) <in its simplest form|in simplest form|in its lowest terms|in lowest terms|fully simplified>
heard-proper-or-improper = is _ (a|an) <proper or improper|improper or proper|proper or an improper> (fraction)
heard-missing-sign = (what|which) (missing) <sign|symbol|operation> (goes in box|is missing) (in) _
heard-missing-brackets = <put|add|insert|use|place> (in) (a pair of|1 pair of) <brackets|parentheses> (in|into) (to|so) (make|that) (this|it|each) (calculation|statement|sum|equation) (is) (correct|true|right) _ = _,
    <put|add|insert> <brackets|parentheses> <in|into> _ = _ to make it <correct|true|right>
heard-yes-or-no-question = is, does
heard-missing-digit = (missing) digit (is missing) (in) _
missing-rule-digit = Work backwards to find the number with the gap, then read off the missing digit.
heard-asked-of-each = round, simplify, convert, change, write, express, find the factors of, list the factors of
heard-each-of-them = each of these numbers, each of these fractions, each of these, each of the following, each number, each fraction, each decimal, these numbers, these fractions, these decimals, these percentages, the following, these, each
heard-shape-described = <what|which|name|name a|im a|i am a> (2d|3d|2-d|3-d) <shape|quadrilateral|solid|polygon> <has|with|that has|have> _,
    (what do you call|name of|name for) (a) (2d|3d) <shape|quadrilateral|solid|polygon> <with|that has> _ (called)
heard-feature-equal-sides = equal sides, equal side, sides of equal length, = sides
heard-feature-square-faces = square faces, square face
heard-feature-round-faces = circular faces, circular face, circle faces, round faces
heard-feature-curved-surfaces = curved surfaces, curved surface, curved face
heard-someone-says = says, said, thinks, claims, writes
heard-is-that-so = is he right, is she right, are they right, is he correct, is she correct, are they correct, do you agree
heard-whether = whether, know if, tell me if, check if, decide if, say if, work out if
heard-result-first-more = _ is _ more than <what|which> (number)
heard-result-first-less = _ is _ <less|fewer> than <what|which> (number)
heard-result-first-times = _ is <double|twice> <what|which> (number)
heard-how-many-fit = how many times does _ <go|fit> <into|in> _
heard-chat-vocabulary =
    i, im, ive, me, my, we, our, u, you, dont, do, not, cant, can, could, know, no, get, got, understand, it, its,
    this, that, thats, these, one, how, to, start, begin, what, where, why, help, stuck, confused, confusing, lost,
    so, really, very, totally, just, hard, tricky, idk, dunno, and, but, hw, homework, question, q, problem, sum,
    says, asks, is, goes, have, has, had, for, tomorrow, today, tonight, due, on, with, at, all, the, next, last,
    first, new, another, sheet, worksheet, book, from, need, pls, please, plz, thanks, thx, hi, hey, hello, ok, okay,
    yo, um, ugh, lol, tell, give, answer, hint, explain, show, way, forgot, remember, even, anyone, sure, idea, clue,
    mean, means, supposed, meant, work, out, solve, doing, here, heres, right, now, then, sorry, maths, math, science,
    teacher, gave, us, am, again, tho, though, either, bit, like, a
heard-chat-sign = help, stuck, says, it asks, hw, homework, worksheet, question, idk, dunno, confused, confusing, dont know, dont no, dont get, do not get, understand, do this, hard, tricky, dont tell, hint, explain, no idea, no clue, not sure, forgot, cant remember, next one, last one, im lost
heard-chat-opener = i, im, ive, idk, dunno, and, but, dont, pls, please, plz, help, can you, can u, how do, its, this is, no idea, not sure, so, just, give me, any, for my
