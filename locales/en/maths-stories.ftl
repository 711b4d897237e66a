# The clauses of a story problem, with "the" taken off. @who is a person, @n a number or money, @thing what is counted,
# @box what things come in, and @place a place with its "in" or "on". With ? after it, it may be left out.

-has = <has|had|have|owns|has got|have got|starts with|started with>
-holds = <has|had|holds|held|can hold|contains|contained|seats|can seat|takes|weighs>
-gets = <buys|bought|buy|gets|got|finds|found|picks|picked|wins|won|collects|collected|receives|received|earns|earned|bakes|baked|makes|made|catches|caught|is given|was given|adds|added>
-loses = <borrows|borrowed|borrow|reads|read|eats|ate|eat|loses|lost|sells|sold|uses|used|drops|dropped|breaks|broke|drinks|drank|pops|popped|gives away|gave away|throws away|threw away|cuts off|cut off|pours out|poured out|takes out|took out|takes away|took away>
-each = <each|every|a|an|1>
-does = <does|do|did|will|would>
-altogether = <altogether|all together|in total|in all|together|between them>
-how = how <many|much> (money)
-equally = (out) (equally|evenly|fairly)
-puts = <puts|put|packs|packed|arranges|arranged|splits|split|divides|divided|sorts|sorted|cuts|cut|plants|planted>

heard-story-holds =
    @who { -has } @n @thing? @place?,
    @who <shares|shared|wants to share> (out) @n @thing?,
    @who { -puts } @n @thing,
    @who <is|was|weighs> @n @thing (long|tall|old),
    there <are|were|is|was> @n @thing (sitting|playing|swimming|standing|parked) @place?,
    @n @thing <are|were> (sitting|playing|swimming|standing|parked) @place,
    @n @thing? <are|were|is|was> <shared|put|packed|split|divided|arranged|cut>,
    @who @n @thing long is cut,
    @n @thing <are going on a trip|go on a trip>,
    (a bill of|a prize of|a bag of|a box of) @n @thing? <equally|evenly|fairly>
heard-story-did = @who? @verb @n (more) @thing? @place?
heard-story-each =
    { -each } @box { -holds } @n @thing?,
    { -each } @box <costs|cost> @n,
    @box <cost|costs|are|is> @n each,
    @thing <come in|are sold in|are packed in> @box of @n,
    @who @verb @n @thing? <each|every|per|a|an> @box,
    (they) <cost|costs|are|at|for|costing> @n each,
    each (1) <has|had|holds|contains|with|holding|containing|costs|cost|costing> @n @thing?,
    there <are|were> @n @thing? <in|on|at> { -each } @box,
    (with|there are|there were) @n @thing? <in|on|at> each (1) @box?,
    of @n @thing? (each)
heard-story-gains =
    @who? (also) { -gets } (another) @n (more) @thing? @place?,
    (another) @n (more) @thing? <get on|got on|arrive|arrived|come|came|come in|came in|join|joined|land|landed|are added|were added|hatch|hatched> (them|in|bus|train)
heard-story-loses =
    @who? (also) { -loses } @n (more) @thing? (of them|of it),
    @who? has <read|eaten|used|sold|spent|lost> @n @thing? (of them|of it),
    @who? <spends|spent> @n,
    @n (more) @thing? (of them) <get off|got off|leave|left|go home|went home|fly away|flew away|swim away|swam away|run away|ran away|drive away|drove away|are sold|were sold|are eaten|were eaten|are used|were used|pop|popped|burst> (bus|train)
heard-story-gives =
    @who? <gives|gave> (away) @n (more) @thing? (of them) to @other,
    @who? <gives|gave> @n (more) @thing? (of them) away,
    @who? <gives|gave> @other (another) @n (more) @thing?
heard-story-spends =
    @who? (also) <buys|bought|buy> <a|an|some> @thing <for|costing|that costs|which costs|that cost|at> @n,
    @who? (also) <spends|spent|spend> @n (on a|on an|on some|on) @thing?,
    @n on (a|an|some) @thing,
    (a|an|some) @thing <for|costing> @n
heard-story-pays = @who? <pays|paid|pay> with (a) @n (note|coin|bill)
heard-story-shares =
    @n @box <share|shared|split> <them|it> { -equally },
    @who? <shares|shared|divides|divided|splits|split> <them|it|rest> { -equally } <between|among|amongst|into> @n (equal) @box?,
    @who? { -puts } <them|it|rest> <equally|evenly> <into|in|on|onto> @n @box,
    @who? { -puts } <them|it|rest> <into|in> @n equal @box,
    <they|it> <are|were|is|was> <shared|divided|split> { -equally } <between|among|amongst|into> @n (equal) @box?,
    (out) <equally|evenly|fairly> <between|among|amongst|into|in> @n @box?,
    (out) <between|among|amongst> @n @box? (equally),
    <into|in> @n equal @box,
    @n @box <share|shared|split>
heard-story-packs =
    @who? { -puts } <them|it|rest> <into|in> @box of @n (each),
    they <are|were> <put|packed|split|arranged> <into|in> @box of @n (each),
    @who? <puts|put|packs|packed> @n @thing? <in|into|on> each @box,
    <into|in> @box of @n (each)
heard-story-more =
    @who { -has } @n (more) @thing? more than @other (does|has),
    @who { -has } @n more @thing than @other (does|has),
    @who is @n @thing <older|taller|longer|heavier> than @other
heard-story-fewer =
    @who { -has } @n <fewer|less> @thing? than @other (does|has),
    @who is @n @thing <younger|shorter|lighter> than @other
heard-story-times = @who { -has } @n times as <many|much> @thing? (as) @other? (does|has)
heard-story-needs = @who? <needs|wants|need> (to have) @n @thing? (altogether|in total)
heard-story-some =
    @n (of them) <are|were> @thing,
    @n of @box <are|were> @thing,
    @n of them @thing (to school)
heard-story-also = @n @thing? @place?

heard-story-ask-left =
    { -how } @thing? { -does } @who (still|now) have <left|left over|now|then|left now|remaining|at end>,
    { -how } @thing? <has|have> @who (got) <left|now>,
    { -how } @thing? (are|is|were|was|will be) (there) <left|left over|remain|remaining|now> @place? (now),
    { -how } @thing? <are|is> (there) (now) @place now,
    { -how } @thing? <are|is> (there) now @place,
    how many @thing? <has|does> @who (still) (have) (left) to read,
    how long is @who now
heard-story-ask-total =
    { -how } @thing? { -does } @who have (now) { -altogether },
    { -how } @thing? { -does } @who @verb { -altogether },
    { -how } @thing? (are there|were there|is there|is that|is this|are) @place? { -altogether },
    { -how } @thing <are|were> (there) { -altogether } @place,
    what is total number of @thing
heard-story-ask-count =
    { -how } @thing? <does|do|will> @who have,
    { -how } @thing? { -does } @who @verb,
    { -how } @thing <are there|were there|will there be|is that> @place?,
    { -how } @thing <are|were> @place,
    how <old|tall|long|heavy> is @who
heard-story-ask-difference =
    { -how } more (money) @thing? { -does } @who have than @other,
    { -how } more @thing? { -does } @who @verb than @other,
    { -how } more (money) @thing? { -does } @who have,
    how many more @thing <are there than|were there than> @other,
    how many more @thing than @other (are there|were there)
heard-story-ask-share =
    { -how } @thing? { -does } each @box? <get|have|receive|pay>,
    { -how } @thing? { -does } they <each get|get each|each have|have each>,
    { -how } @thing? (are|are there|will be|will there be|go|were) <in|on> each @box,
    { -how } @thing? each,
    how long is each @box
heard-story-ask-groups =
    how many @box <can|could> @who buy <with|for> @n,
    how many (full|complete|whole) @box <can|could> @who <fill|make|buy>,
    how many (full|complete|whole) @box can be <filled|made>,
    how many (full|complete|whole) @box { -does } @who fill,
    how many @box <can|could|does|will> @who fill completely,
    how many <full|complete|whole> @box (are there|will there be)
heard-story-ask-needed =
    how many @box { -does } @who need,
    how many @box <are needed|do you need|do i need> <for|to hold|to pack> @n @thing,
    how many @box <are|will be> needed
heard-story-ask-many =
    how many @thing? (are there|are|will there be|would there be) <in|on> @n @box,
    how many @thing? <do|will|would|can> @n @box <have|hold|seat>,
    how much <do|does|will|would> @n @box cost { -altogether },
    how much <do|does|will|would> @n @box cost,
    { -how } @thing? { -does } @who @verb in @n @box,
    how much <are|is|for|is it for> @n @box,
    what is (total) cost of @n @box
heard-story-ask-cost =
    { -how } { -does } @who <spend|pay> (altogether|in total|in all),
    how much { -does } <they|it|both|that> cost (altogether|in total|in all|together),
    how much (is that|is it) { -altogether },
    what is total (cost)
heard-story-ask-short = { -how } more (money) @thing? { -does } @who (still) need
heard-story-ask-some =
    how many (of them) <are|were> @thing,
    how many @box <are|were> @thing,
    how many @thing (are there|to school)
heard-story-ask-rest = how many (of them) @box? <are not|arent|were not|do not|dont> @thing (to school)
heard-story-ask-change =
    how much change (is there),
    how much change <does|do|did|will|should|would> @who <get|receive|have> (back),
    how much change <does|do|did|will|should|would> @who <get|receive> from (a) @n (note|coin|bill),
    how much change from (a) @n (note|coin|bill),
    what is <his|her|my|their> change

heard-story-opens-question = how many, how much, how long, how old, how tall, how heavy, total, cost of, change
heard-story-links = and, but, then, if, so
heard-story-asides =
    later, next, after that, first, today, yesterday, 1 day, next day, at first, to start with, at next stop, at first stop,
    in morning, in afternoon, in evening, at lunch, at lunchtime, at break, for his birthday, for her birthday, this week,
    last week, on monday, on tuesday, on wednesday, on thursday, on friday, on saturday, on sunday, please, pls
# "They" comes first: only it can stand for several people.
heard-story-pronouns = they, he, she, i, you, we, it, him, her, me, them
heard-story-determiners = a, an, his, her, my, their, our, your, mr, mrs, miss, ms
heard-story-prepositions = in, on, at
heard-story-doings =
    read, reads, buy, buys, bought, sell, sells, sold, eat, eats, ate, pick, picks, picked, find, finds, found, win, wins, won, collect,
    collects, collected, bake, bakes, baked, make, makes, made, catch, catches, caught, earn, earns, earned, use, uses, used,
    plant, plants, planted, drink, drinks, drank, get, gets, got, save, saves, saved, receive, receives, received
heard-story-quantifiers =
    half, twice, double, triple, dozen, pair, pairs, all, both, some, other, others, same, rest, not, no, never, only, just,
    per, daily, extra, remaining, several, few, most, than, except, including, which, who, that, these, those, this, or, by,
    before, after, ago, already, still, again, times, percent, each, every
# Words of the clauses above that can also be things.
heard-story-also-nouns = school, box, bag, prize, packs, boxes, bags, bus, train, plants, seats, drinks, drops, coin
# Each pair is in alphabetical order.
heard-story-opposites = boys girls, female male, absent present
heard-story-collectives = children, pupils, students, people, animals, pets, fruit, fruits, pieces of fruit, items, things, vehicles, flowers
heard-story-forms =
    children child, people person, shelves shelf, loaves loaf, men man, women woman, sold sell, bought buy, ate eat,
    found find, won win, made make, caught catch, drank drink, got get, ran run, swam swim, wrote write, drove drive,
    threw throw, rode ride, flew fly, saw see, drew draw
heard-story-chat = help, stuck, idk, hi, hey, hello, homework, question, problem, please, pls, thanks, dont, ugh, ok, this

story-practice-gain = Mia has { $a } stickers. She gets { $b } more. How many stickers does she have now?
story-practice-loss = A farmer has { $a } eggs. He sells { $b }. How many eggs does he have left?
story-practice-groups = There are { $a } boxes. Each box holds { $b } pencils. How many pencils are there altogether?
story-practice-sharing = Leo shares { $a } grapes equally between { $b } children. How many grapes does each child get?
story-practice-two-step = Ana buys { $a } packs. Each pack has { $b } cards. She loses { $c } cards. How many cards does she have left?
story-operation = Picture what happens with the { $a } and the { $b }. Do you add, take away, multiply or divide?
story-next-operation = Now use the { $a } and the { $b }. Do you add, take away, multiply or divide?
story-do-it = So what is { $sum }?
story-hint-add = Are the amounts being put together, or is something going away?
story-hint-subtract = Will you end up with more than the bigger amount, or less?
story-hint-multiply = The same amount comes again and again. What is the quick way to count that?
story-hint-divide = Something is being split into equal groups. Which sum does that?
story-picture = Draw the story, or act it out. What happens to the amount?
story-what-is-asked = Read the last sentence again. What are you asked to find?
story-bar = Draw a bar for the whole amount, and mark the parts that you know.
story-rule = Turn each thing that happens in the story into a sum, in order.
story-finish-left-over = Now do that, and think what the story does with anything left over. What is your answer?
story-only-whole = The story needs a whole number.
story-practice-tickets = { $a } tickets cost £{ $b }. How much do { $c } tickets cost?
story-practice-workers = { $a } workers take { $b } days to build a wall. How long would { $c } workers take?
