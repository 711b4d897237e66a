# How questions are put. In a phrase, _ is a gap, <a|b> a choice of words and (a|b) a choice that may be left out.
# Gaps are read from left to right unless they are numbered. "The", "find" and "what is" have been taken off already.

-give-answer = (and) (give|giving|write|leave|leaving|express) (your answer|answer|it)
-write = (write|convert|change|turn|express|put|rewrite)
-as = { -give-answer } <as|to|into|in> (a|an)
-simplest = (in its simplest form|in simplest form|in lowest terms|in its lowest terms)
heard-form-mixed = { -write } _ { -as } <mixed number|mixed fraction> { -simplest }
heard-form-improper = { -write } _ { -as } <improper fraction|top heavy fraction|top-heavy fraction> { -simplest }
heard-form-decimal = { -write } _ { -as } <decimal|decimals|decimal number|ordinary number|normal number|recurring decimal|repeating decimal|decimal form> { -simplest }
heard-form-percentage = { -write } _ { -as } <percentage|percent|%> { -simplest }
heard-form-standard = { -write } _ { -as } <standard form|standard index form|scientific notation> { -simplest }
heard-form-fraction = { -write } _ { -as } <fraction|simplified fraction> { -simplest }
heard-form-remainder =
    _ { -give-answer } <with|using|as|including> (a|any) (whole number and|quotient and) (a) <remainder|remainders>,
    quotient and remainder <of|for|when> _
heard-form-left-over = remainder <when|of|for> _
heard-form-simplest =
    (write|express|put|reduce|simplify) _ { -give-answer } <in|to> (its) <simplest form|lowest terms|simplest terms>,
    (fully) <simplify|reduce|cancel|cancel down> (fraction) _ (fully|completely|as far as possible),
    <simplest form|lowest terms|simplest terms> of _,
    _ <simplified|and simplify|simplify your answer>
heard-sum =
    <add|add together|add up|sum of|total of> _ <and|&|with> _ (together),
    add _ <to|onto|on to> _,
    _ more than _,
    _ and _ <added together|altogether>
heard-sum-of-many = <add|add together|add up|sum of|total of> _ and _ (together)
heard-taking-away =
    <subtract|take|take away|minus> _2 (away) <from|off> _1,
    _2 <less|fewer> than _1,
    how <many|much> <more|bigger|greater> is _1 than _2
heard-difference = difference <between|of> _ and _
heard-product =
    product of _ and _,
    <multiply|times> _ <by|and|with> _ (together)
heard-quotient =
    <divide|share|split> _ (equally) <by|between|among> _,
    quotient of _ and _,
    how many times does _2 <go|fit> <into|in> _1,
    how many _2 (are|are there|go) <in|into|make> _1
heard-double =
    <double|double of|twice> _,
    _ doubled
heard-triple = <triple|treble> _
heard-half =
    halve _,
    _ halved
heard-square = <square|square of> _
heard-cube = cube of _
heard-reciprocal = reciprocal of _
heard-absolute-value = absolute value of _
heard-remainders = remainder, remainders
heard-in-unit =
    how many _2 <are there in|are in|in|is|make|makes|are> _1,
    (convert|change|write|express|turn) _ { -give-answer } <to|into|in> _,
    _ = (□) _,
    _ <is|=> how many _
heard-increase =
    increase _ by _,
    _ increased by _,
    add _2 <to|onto> _1
heard-decrease =
    <decrease|reduce> _ by _,
    _ <decreased|reduced> by _,
    (take) _2 off (of) _1
heard-as-percent-of =
    (write|express) _ <as a percentage of|as a percent of|as a % of|is what percent of|is what percentage of> _,
    (write|express) _ out of _ <as a|as|in> <percentage|percent|%>,
    what <percentage|percent|%> of _2 is _1,
    what <percentage|percent|%> is _ (out) of _
heard-simplify-ratio =
    <simplify|reduce> (ratio) _ (fully|to its simplest form),
    (write|express) (ratio) _ <in its simplest form|in simplest form|in lowest terms|simplified>
heard-share-in-ratio = <share|divide|split> _ <in ratio|into ratio|in a ratio> (of) _
heard-temperature-rises = (at night|at midnight|in morning|morning|this morning) <temperature|it> (outside|at night|at midnight|in morning) <is|was> _ (at night|at midnight|in morning|outside) (and|but) (then) (by noon|by midday|by morning|during day) (it|temperature) (then) <rises|rose|goes up|went up|increases|increased|warms up|has risen|had risen> (by) _ <what is|whats|what was> (new) <temperature|it> (now|then)
heard-temperature-falls = (at noon|at midday|in evening|evening) <temperature|it> (outside|at noon|at midday|in evening) <is|was> _ (at noon|at midday|in evening|outside) (and|but) (then) (by midnight|at night|overnight|during night) (it|temperature) (then) <falls|fell|drops|dropped|goes down|went down|decreases|decreased|has fallen|had fallen> (by) _ (overnight|at night) <what is|whats|what was> (new) <temperature|it> (now|then)
heard-denial = not, isnt, dont, or, idk
heard-choice-left = left, down, back, backwards, lower, colder
heard-choice-right = right, up, forward, forwards, higher, warmer
heard-choice-negative = negative, neg, minus
heard-choice-positive = positive, pos, plus
