# What each word does in a story problem. A word that is in no list is taken for a noun or a name.
# Verbs and nouns are matched by their stems, so one form of each is enough.

## The forms of words

heard-story-endings = ings, ing, ies, ied, eys, eds, ey, ys, es, ed, ie, s, e, y, yings, ying, yed
heard-story-doubling-endings = ing, ed
heard-story-currency = $
heard-story-plurals = s, children, people, men, sheep, fish, feet, teeth, geese, mice
# Which of two nouns in a row is the one counted: "first" or "last", and "joined" if they make one word.
heard-story-counted-noun = last
# The usual form, then those that are irregular or often misspelt.
heard-story-forms =
    child children childs childrens childern chidren childen kid kids, person people ppl peple poeple, shelf shelves,
    loaf loaves, man men, woman women, leaf leaves, knife knives, mouse mice, goose geese, tooth teeth, pupil student students,
    bicycle bike bikes, sell sold, eat ate eaten, find found, win won, make made, catch caught, drink drank drunk, run ran,
    swim swam swum, write wrote written, drive drove driven, throw threw thrown, ride rode ridden, fly flew flies flown,
    see saw seen, draw drew drawn, give gave given givs, take took taken, spend spent, pay paid payed, use used using,
    go goes went gone going, come came, grow grew grown, keep kept, hold held, choose chose chosen, bring brought, send sent,
    lend lent, steal stole stolen, fall fell fallen, build built, blow blew, sit sat, stand stood, spill spilt, burn burnt,
    feed fed, sleep slept, wear wore, die died, each eech evry, much mutch, how hw, more moor, than thn, with wiv,
    year years yrs yr, week wk wks, what whats wat wats wot, friend freind freinds frend frends, piece peice peices, left lef,
    there ther theres, and n, have hav haev, has haz, octopus octopus octopuses, bus buses busses,
    lose lost loses looses loose losing, buy bought buyed buyes baught bort bys, many meny mani manny mny menny,
    share shair shairs shaired sher shers, they thay, does dose duz dos dus, read reed,
    altogether altogther alltogether altogeva, break broke broken brake brakes
# An idiom, then the plain words that it is read as.
heard-story-rewordings =
    daily > each day, weekly > each week, monthly > each month, hourly > each hour, by how many > how many more,
    by how much > how much more, have to begin with > have at first, have to start with > have at first,
    dimes > 10 cents coins, nickels > 5 cents coins, quarters > 25 cents coins, quarters of > quarters of,
    three quarters > 3/4, a certain number of > some, than the number of > than, than those > than, checked out > borrowed,
    check out > borrow, checks out > borrows, theres > there is, more to go > are left, many to go > many are left,
    cannot > can not, cant > can not, what is the smallest number of > how many, what is the least number of > how many,
    what is the fewest number of > how many, what is the total number of > how many total,
    what is the greatest number of > how many full, what is the largest number of > how many full,
    what is the most > how many full, cut by > reduced by, of what is left > of the rest, of what was left > of the rest,
    shares what is left > shares the rest, shared what was left > shared the rest, of us > people, a fiver > £ 5,
    a tenner > £ 10, quid > pounds, bucks > dollars, are free > are empty, the same distance each > equally each,
    the same amount each > equally each, the same number each > equally each, the same number in each > equally in each,
    the same amount in each > equally in each, shared by > shared between, seats are taken > seats are occupied,
    puts the same number into > shares them into, puts the same number in > shares them in, left out > left over,
    seats are full > seats are occupied, go back > leave, goes back > leaves, went back > leave, come back > arrive,
    came back > arrive, half a dozen > 6, what is the weight of > how heavy is, what is the mass of > how heavy is,
    what is the length of > how long is, what is the height of > how tall is,
    gives an equal number to each of > shares them between, gives the same number to each of > shares them between,
    give your answer in > in, write your answer in > in, i red > i read, he red > he read, she red > she read, i by > i buy,
    their are > there are, their is > there is, their were > there were, more then > more than, less then > less than,
    get of > get off, got of > got off, per annum > each year, annually > each year, a fortnight > 2 weeks, a way > away,
    to the nearest penny > ., to the nearest cent > ., every night > each day, each night > each day, a night > each day,
    every morning > each day, each morning > each day, every evening > each day, each evening > each day, thats > this is,
    work out how > how, find how > how, find out how > how, calculate how > how, work out the number of > how many,
    find the number of > how many, calculate the number of > how many, work out the total number of > how many total,
    find the total number of > how many total, is saving for > wants to buy, is saving up for > wants to buy,
    is saving to buy > wants to buy, is saving up to buy > wants to buy, call out fee > fee, call out charge > fee,
    what percent > what percentage, what per cent > what percentage, monthly payments > payments, weekly payments > payments,
    monthly instalments > instalments, on rent > on housing, her rent > her housing, his rent > his housing,
    years ago was that > years, till > until, into pairs > into pairs of 2, in pairs > in pairs of 2, pay back > pay,
    repay > pay, square metres > sqm, square meters > sqm, square feet > sqft, the year > year, im on page > . i read,
    am on page > read, is on page > has read, nights > days, mornings > days, evenings > days, per night > each day,
    each dose > each doses, sit ups > situps, push ups > pushups, press ups > pressups, the same rate > this rate,
    the same speed > this rate, the same pace > this rate

## Verbs

heard-story-is = is, are, was, were, be, been, r, weigh, measure, stand for, represent, equals, last, sit, stand, live, born, am
heard-story-has =
    has, have, had, having, got, ive, own, hold, contain, seat, carry, fit, start with, begin with, began with, come in, take,
    weighing, worth
heard-story-does =
    read, run, walk, swim, cycle, drive, travel, ride, fly, jog, hike, go, play, choose, vote, like, prefer, wear, see, count,
    write, draw, paint, plant, work, practise, practice, watch, sleep, study, visit, keep, jump, throw, climb, type, print,
    solve, answer, learn, finish, complete, pass, wash, cut, pour, feed, invite, attend, serve, deliver, sing, dance, skip,
    fold, knit, spot, move, post, fail
heard-story-gains =
    get, gain, find, pick, win, collect, receive, earn, bake, make, catch, add, arrive, come, join, land, hatch, grow, save,
    bring, gather, build, cook, produce, lay, raise, harvest, is given, was given, are given, were given, gets given, get on,
    got on, get in, got in, climb on, board, enter, put in, pour in, blow up, are delivered, were delivered, is delivered,
    move in, go up, increase, borrow, steal, grab, score, are born
heard-story-loses =
    lose, eat, use, drop, break, drink, pop, burst, leave, go home, escape, die, melt, spill, burn, crack, smash,
    remove, leak, sink, rot, waste, reduce, go down, decrease, fall, go missing, wilt
heard-story-gives = give, lend, send, hand, donate
heard-story-remains = remain, end up with, end with, stay
heard-story-needs = need, want, require, must, call for, until, has to, have to, will it take, does it take, would it take
heard-story-shares = share, divide, split, distribute, deal
heard-story-packs = put, pack, arrange, sort, place, fill, stack, organise, organize, load, grouped
heard-story-buys = buy, order, purchase, hire, rent, afford
heard-story-sells = sell
heard-story-spends = spend
heard-story-pays = pay, hand over
heard-story-costs = cost, price, charge, bill comes to
# What one person gains by these, whoever had the things loses.
heard-story-taking = take, borrow, steal, grab
# After a number or an article, these verbs are nouns.
heard-story-also-nouns =
    pack, drink, plant, seat, drop, stack, load, place, board, paint, vote, run, ride, stand, walk, jump, fly, play,
    study, answer, print, work, order, share, cook, pass, watch, skip, spot, post, dance, visit, hand, move, score,
    throw, type, sink, fall, win, cycle, save, last, count, group, cut, wash

## Questions

heard-story-how-many = how many, what number of, how many of
heard-story-how-much = how much, how much of
heard-story-how-big = how long, how far, how tall, how high, how heavy, how old, how wide, how deep, how big, for how long
heard-story-what = what, how, find the, find out, work out, calculate, find its, find his, find her, find their

## Small words

heard-story-a = a, an
heard-story-the = the, his, their, my, our, your, its, these, those, this, that
heard-story-each = each, every, per, apiece, a single, for each, for every
heard-story-he = he, she, it, who, which, hes, shes
heard-story-him = him, her, them
heard-story-possessives = her
heard-story-they = they, we, us, both
heard-story-me = i, me, you, u, im
heard-story-there = there
heard-story-and = and, plus, but, while, as well as
heard-story-then = then, if, so, when, after, after that, later, because, before
heard-story-of = of
heard-story-with = with, containing, holding
heard-story-at = at
heard-story-for = for
heard-story-from = from
heard-story-to = to
heard-story-in = in, on, into, onto, by, over, during, near, under, inside, across, around, through
heard-story-among = between, among, amongst
heard-story-than = than, as, compared to, compared with

## Words that say what kind of amount it is

heard-story-total = altogether, all together, total, in total, in all, together, between them, a total of, combined, overall
heard-story-now = now, at the end, in the end, end up, finally, new price, sale price
heard-story-left = left, left over, leftover, still, remaining, spare, ok, unsold, unbroken, uneaten, unread, alive, available
heard-story-start =
    at first, at the start, at the beginning, to start with, to begin with, originally, initially, start with, in the beginning, start off with
heard-story-change = change, get back
heard-story-not = not, arent, isnt, dont, doesnt, didnt, werent, wasnt, hasnt, havent
heard-story-full = full, complete, completely, whole, maximum, greatest, most
heard-story-can = can, could, able
heard-story-wish = wants to, want to, wanted to, would like to, hopes to, aims to
heard-story-away = away, off, out
heard-story-equally = equally, evenly, fairly, equal, same number of, same amount of
heard-story-more = more, another, extra, further, additional, a further
heard-story-greater =
    older, taller, longer, heavier, higher, bigger, wider, deeper, farther, larger, more than that, more than this, faster,
    slower, quicker, dearer, more expensive
heard-story-fewer =
    fewer, less, younger, shorter, lighter, cheaper, smaller, lower, lesser, less than that, fewer than that, less than this,
    fewer than this
heard-story-times = times, as many, as much, as old, as long, as far, as tall, as heavy, as high
heard-story-difference = difference, difference between
heard-story-some = some, several, a few, a number of
heard-story-rest = rest, remainder, the others, the remaining
heard-story-half = half, a half
heard-story-twice = twice, double, doubled, doubles
heard-story-thrice = triple, treble, tripled, trebled, triples, trebles
heard-story-percent = percent, per cent
heard-story-money = money, pocket money, cash, savings
heard-story-when =
    today, yesterday, tomorrow, tonight, last week, this week, next week, last month, this month, last year, this year,
    last night, this morning, this afternoon, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
    first half, second half
heard-story-title = mr, mrs, miss, ms, dr
heard-story-quality =
    red, blue, green, yellow, black, white, pink, purple, brown, grey, gray, gold, silver, big, small, large, little, medium,
    old, new, first, second, third, fourth, top, bottom, ripe, plain, empty, absent, present, male, female, right, wrong,
    correct
# These change nothing.
heard-story-helper = do, does, did, will, would, should
# These put a question in the past.
heard-story-past = did
heard-story-filler =
    also, already, just, only, very, all, ones, up, down, long, tall, high, wide, deep, number of, amount of, length of,
    mass of, weight of, height of, distance, length, mass, weight, height, note, notes, other, next, again, exactly, identical,
    own, one day, going to, decides to, decided to, manages to, so far, enough, at once
# Chat, which ends a clause as a full stop does.
heard-story-stop =
    can you help me with, can you help me, can u help me, can you help, can u help, help me with, help me, help, please,
    pls, plz, hi, hey, hello, i need help with, i need help, im stuck on, im stuck, i am stuck, i dont get it,
    i dont get this, i dont get, i dont understand, idk, my homework, it says, the question is, this one, what do i do,
    how do i do this, how do i do it, what is the answer, thanks, show your working, my homework says, my homework is,
    the question says
# A story with one of these is left unread, since they change the sum in ways that no fact records.
heard-story-doubt =
    ago, average, mean, median, ratio, probability, chance, area, perimeter, volume, angle, speed, scale, except, including,
    excluding, without, discount, interest, tax, free, same, back, no, none, never, nor, neither, or, either, once, yearly,
    weekday, weekdays, weekend, weekends, school day, school days, every other, round trip, himself, herself, themselves,
    myself, itself, everyone, everybody, estimate, about, roughly, approximately, nearest, least, square, squared, cubic, pm,
    oclock, instead, twin, twins, consecutive, apart, respectively, minus, sum, product, digit, digits, why, explain,
    remainder of, temperature, degrees, pattern, sequence, different, ways, combinations, possible, quarters, dime, nickel,
    return, returns, returned, to dry, to boil, answer is, anser is, fortnight, fortnightly, density, pressure, radius,
    diameter, diagonal, hypotenuse, ladder, pole, base, shadow, north, south, east, west, bearing

## What everyone knows

heard-story-collectives = animals, pets, fruit, items, things, vehicles, flowers, creatures, objects, toys, birds, insects, vegetables, snacks, trees
# Measures that are never converted.
heard-story-sizes = miles, pounds, steps, blocks, laps, lengths, floors, stones, cups, teaspoons, tablespoons
# A noun, then those that it takes in. People come first.
heard-story-kinds =
    
    people children adults boys girls men women pupils teachers parents friends passengers players guests visitors fans helpers staff crew babies runners swimmers customers seats members workers builders painters,
    children boys girls pupils friends, pupils boys girls children,
    seats people children adults boys girls pupils teachers parents passengers helpers staff, friends children people,
    chairs people children adults pupils teachers parents guests,
    passengers people children adults men women pupils teachers parents helpers staff fans, spaces cars vehicles,
    vehicles cars vans lorries buses trucks motorbikes taxis, birds ducks geese swans hens robins sparrows pigeons
heard-story-opposites =
    boys girls, men women, male female, absent present, adults children, right wrong, correct wrong, empty *, occupied empty,
    full empty, pass fail, empty people, empty passengers
# So many of a thing for each of the nouns after it. A star is anything.
heard-story-knowledge =
    2 legs chickens hens ducks birds people children geese farmers, 6 legs ants insects beetles bees ladybirds flies, 8 legs spiders octopuses,
    4 legs dogs cats cows sheep pigs horses goats rabbits lions elephants tables chairs, 2 wheels bicycles motorbikes motorcycles scooters,
    3 wheels tricycles trikes, 4 wheels cars vans, 2 * pairs, 2 eyes people children, 10 fingers people children, 5 fingers hands
heard-story-numbered = class, year, room, grade, group, team, table, day, week, level, page, question, stage

## "I think of a number"

heard-story-to-think =
    think of a number, thought of a number, think of number, pick a number, choose a number, start with a number,
    a number
heard-story-to-add = add, plus, add on
heard-story-to-subtract = subtract, take away, takeaway, minus, take, take off
heard-story-to-multiply = multiply, times
heard-story-to-divide = divide, share
heard-story-to-halve = halve
heard-story-to-result = answer, result, total, equals, give, number, answer is
# Endings that a misspelt verb may have had, and further words that it may have been.
heard-story-inflections = es, s, ed
heard-story-spellings =
    minutes, metres, litres, apples, sweets, boxes, packets, ben, bed, bean, pear, plane, ready, flight, sam, pet, hat
# Proportion: words that state it, those who share a job or a store, and the verbs that such a story uses.
heard-story-recipe = recipe, ingredients
heard-story-in-proportion = for every, same rate, this rate, that rate, parts, proportional
heard-story-workers =
    workers, builders, men, people, painters, machines, pumps, taps, pipes, hoses, gardeners, cleaners, robots, printers,
    decorators, bricklayers, farmers, diggers, tractors, friends, volunteers, chefs, bakers, labourers, laborers, workmen,
    women, students, children, horses, cows, dogs, cats, sheep, goats, chickens, hens, rabbits, pigs, soldiers, campers,
    sailors, plumbers, carpenters, lorries, trucks, pickers, staff
heard-story-lasts = take, last, feed, need
heard-story-stores = last, feed, food, hay
# Best buys.
heard-story-best-buy =
    better value, best value, better buy, best buy, better deal, best deal, value for money, cheaper per, works out cheaper,
    better offer
heard-story-special-offer = free, half price, discount, same
# Percentage change and interest.
heard-story-rise =
    increase, rise, rose, risen, raise, go up, grow, vat, tax, tip, markup, marked up, profit, service charge, appreciates,
    gains
heard-story-fall =
    decrease, fall, drop, reduce, reduction, discount, off, go down, depreciate, depreciation, loss, marked down, shrink, cut,
    sale
heard-story-of-changes = interest, discount, tax, profit, including, yearly, once, ago
heard-story-interest = interest
heard-story-simple = simple
heard-story-compound = compound
heard-story-depreciates = depreciate, depreciation
heard-story-rate = percent, rate, percentage, years will, many years, how long, multiplier
heard-story-original =
    original, originally, before, normal, usual, full price, last year, last month, last week, at first, at the start,
    to start with, old price, ago, without, excluding, invest, did it cost, was the price, was it
heard-story-new =
    now, new, after, sale price, in the sale, pay, cost, this year, this month, this week, next year, total, altogether, worth,
    value, price, final, end, account, be, is it, are they, bill, have, sell, balance, left
heard-story-after-change =
    now, after, sale price, reduced price, new price, including, includes, this year, sold for, sells it for, sold it for
heard-story-gap = by, more, less, extra, fewer, cheaper
heard-story-saving = save, taken off, knocked off
heard-story-fraction = fraction
heard-story-percentage = percentage
heard-story-profit = profit
# What a lift or a ferry makes, once for each time that it is filled.
heard-story-trips = trips, journeys, loads, crossings, lengths, laps
# Pronouns that stand for the noun just before them.
heard-story-who = who, which
heard-story-value = value, worth
# What things are shared into, where whoever shares them gets none.
heard-story-containers = bags, boxes, plates, bowls, baskets, jars, pots, tables, groups, cups, piles, teams
# What each person needs one of.
heard-story-tickets = tickets, entry, admission, fare
heard-story-age = old
# Verbs that add to what is there, whoever does it.
heard-story-adding = add, pour, put
heard-story-tax = tax
heard-story-earnings = earn, wage, salary, income, is paid, gets paid
heard-story-trade = profit, loss
heard-story-selling = sell
# What takes as long however many do it.
heard-story-own-pace = walk, run, swim, sleep, travel, drive, fly, cycle, climb, watch, play, sing, read, wait, cross
heard-story-interest-on = interest on

heard-story-chat = help, stuck, idk, hi, hey, hello, homework, question, problem, please, pls, thanks, dont, ugh, ok, this

story-practice-gain = Mia has { $a } stickers. She gets { $b } more. How many stickers does she have now?
story-practice-loss = A farmer has { $a } eggs. He sells { $b }. How many eggs does he have left?
story-practice-groups = There are { $a } boxes. Each box holds { $b } pencils. How many pencils are there altogether?
story-practice-sharing = Leo shares { $a } grapes equally between { $b } children. How many grapes does each child get?
story-practice-two-step = Ana buys { $a } packs. Each pack has { $b } cards. She loses { $c } cards. How many cards does she have left?
story-operation = Picture what happens with the { $a } and the { $b }. Do you add, take away, multiply or divide?
story-next-operation = Now use the { $a } and the { $b }. Do you add, take away, multiply or divide?
story-do-it = So what is { $sum }?
story-hint-add = The amounts are being put together to make a bigger one. Which sum does that?
story-hint-subtract = You know the whole amount and a part of it. You want the other part. Which sum finds that?
story-hint-multiply = The same amount comes again and again. Which sum counts that quickly?
story-hint-divide = Something is being split into equal groups. Which sum does that?
story-picture = Draw the story, or act it out with counters. Then tell me which sum it is.
story-bar = Draw a bar for the whole amount, and mark the parts that you know.
story-rule = Think what happens to the amounts: they may be joined, taken away, compared, repeated or shared.
story-ask-add = Start with the { $a } and the { $b }. What do they make together?
story-ask-subtract = Picture the { $a }. What is left without the { $b }?
story-ask-multiply = There are { $a } lots of { $b }. What does that come to?
story-ask-divide = Split the { $a } equally, using the { $b }. What does that give?
story-ask-boxes = Draw the smallest amount as a box, and the others in boxes of the same size. How many boxes are there altogether?
story-hint-boxes = “Times as many” tells you how many boxes the bigger amount has. Count the small amount's box too.
story-ask-up = How many lots of { $b } does it take to cover all { $a }?
story-ask-down = How many whole lots of { $b } fit into { $a }?
story-ask-share = What is { $a } of { $b }?
story-ask-times = One amount is { $b } times the other. You know the { $a }. What is the amount that you aren't told?
story-ask-convert = The units need to match. What is { $a } in { $unit }?
story-ask-undo = Work backwards. After “{ $done }” it came to { $a }. What was it before that?
story-hint-share = Split the whole into equal parts first. Then take as many parts as you need.
story-hint-difference = Line the amounts up side by side. You want the gap between them. Which sum finds a gap?
story-hint-shortfall = You know how much is there, and how much it has to reach. Which sum finds the gap?
story-hint-compare = Read the comparing sentence again, and see which amount is the bigger. Which sum gets you to the amount that you aren't told?
story-hint-undo = You know how it ends, so play the story backwards. Which sum undoes what happened?
story-hint-convert = It takes more of a small unit, and fewer of a big unit. Which sum do you need?
story-convert-operation = The units need to change. Do you multiply or divide by { $b }?
story-ask-parts = You need { $a }. Into how many equal parts do you split the { $b }?
story-hint-parts = Draw a bar for the whole. How many pieces of that size would fill it?
story-finish-part = Now split { $b } into those parts. How much is in each?
story-finish-share = Now use that to find { $a }. What do you get?
story-rule-undo = Start from the end, and undo each step with its opposite.
story-finish-up = Now do that. If anything is left over, it needs a place too. What is your answer?
story-finish-down = Now do that. Only whole ones count. What is your answer?
story-finish-remainder = Now do that. What is left over?
story-slip-up = Check that against the story: what is left over needs a place too, and you can only have whole ones.
story-slip-down = Check that against the story: only whole ones count, and what is left over is too little for another.
story-slip-remainder = The question asks about what doesn't fit into the equal groups.
story-with-over = { $sum } is { $whole }, with { $over } left over.
story-keep-up = What is left over needs one more.
story-keep-down = What is left over is too little for another.
story-keep-remainder = The question asks for what is left over.
slip-left-over = misread what to do with the remainder
story-practice-tickets = { $a } tickets cost £{ $b }. How much do { $c } tickets cost?
story-practice-workers = { $a } workers take { $b } days to build a wall. How long would { $c } workers take?
proportion-hint-direct = The two amounts grow together: twice as much of the first goes with twice as much of the other.
proportion-hint-inverse = With more to share it, it is over sooner. With fewer, it takes longer.
story-implied-each = How many each?
story-implied-left = How many are left?
story-implied-now = How many now?
story-implied-total = How many altogether?
best-buy-rule = To compare offers, find what the same amount costs in each.
best-buy-offer = { $size } for { $price }
best-buy-each = Take the offer of { $size } for { $price }. What does { $one } cost there?
best-buy-finish = Now compare those prices. Which offer is the better value?
heard-offer-first = first, 1st
heard-offer-second = second, 2nd
heard-offer-last = last, third, 3rd
heard-offer-small = small, smaller, smallest, little
heard-offer-large = big, bigger, biggest, large, larger, largest
change-ask-gap = First find the change. By how much did it go up or down?
change-hint-gap = Take the smaller amount from the larger.
change-finish-percentage = Now compare that with the original { $original }. What percentage of it is the change?
change-rule-percentage = Divide the change by the original amount, and write that as a percentage.
change-ask-part = First find the change. What is { $percent } of { $original }?
change-hint-part = Find a tenth or a hundredth of the amount first, and build up from there.
change-finish-multiplier = Now use that on the { $original }. What is the new amount?
change-rule-new = Find the percentage of the original amount. Add it on for a rise, or take it off for a fall.
change-ask-kept = The { $now } is the amount after the change. What percentage of the original amount is it?
change-hint-kept-rise = Start from the whole amount as a percentage, and put the { $percent } on.
change-hint-kept-fall = Start from the whole amount as a percentage, and take the { $percent } off.
change-ask-one = So { $kept } is { $now }. What is 1%?
change-hint-one = Split it into { $kept } equal parts.
change-finish-original = Now build up to the whole. What was the original amount?
change-finish-undo = The original amount was multiplied by { $multiplier } to make { $now }. Undo that. What was it?
change-rule-original = The percentage is of the original amount, so work back: find what share is there now, and divide by it.
interest-ask-year = Start with a single year. What is { $percent } of { $original }?
interest-ask-all = It is the same every year. How much interest is that in { $years } years?
interest-finish-total = So how much is there in the end?
interest-finish-interest = How much of that is interest?
interest-rule-simple = Simple interest is worked out on the starting amount, so it is the same every year.
interest-rule-compound = Each year's change is worked out on what is there by then. So multiply by the same multiplier once for every year.
interest-ask-rise = It grows by { $percent } each year. What do you multiply by to do that for a single year?
interest-ask-fall = It loses { $percent } each year. What do you multiply by to do that for a single year?
interest-ask-compound = Now carry on to the end of the { $years } years. What does the { $original } come to?
story-hint-portion = The whole is everything that there is, counted together.
story-ask-whole = First find the whole. Out of how many is it?
story-rule-portion = Write the part over the whole. For a percentage, turn that into hundredths.
story-rule-steps = Take the story a step at a time. Each result is a number for the next step.
story-finish-fraction = Now put the part that is asked about over the whole. What fraction is that?
story-finish-percent = Now put the part that is asked about over the whole. What is that as a percentage?
story-finish-add = So start at { $a }, and add the { $b }. What do you get?
story-finish-subtract = So start at { $a }, and take away the { $b }. What do you get?
story-finish-multiply = So multiply the { $a } by the { $b }. What do you get?
story-finish-divide = So divide the { $a } by the { $b }. What do you get?
change-ask-way = Do you add that to the { $original }, or take it away?
change-slip-original = The { $percent } was a share of the original amount, not of the { $now }. So you have to work backwards.
interest-ask-after = How much is there at the end of year { $year }?
change-rule-original-why = The percentage was taken of the original amount. The same percentage of the new amount is a different size, so putting it back on, or taking it off, doesn't get you to the start.
change-rule-percentage-why = A change is measured against where it started, so the original amount is the whole that you divide by.
change-rule-new-why = The percentage says how big the change is. The new amount is the old amount with that change made to it.
interest-rule-compound-why = The multiplier keeps the whole amount and makes the change in a single step. Each year starts from the last, so it is used again and again: that is a power.
interest-rule-simple-why = Simple interest is not added to the amount that earns it, so every year earns the same.
best-buy-rule-why = A bigger pack costs more but holds more. Prices can only be compared fairly for the same amount.
story-rule-add = The amounts are put together, so this is adding.
story-rule-subtract = You want what is left, or the gap between two amounts, so this is taking away.
story-rule-multiply = The same amount comes again and again, so this is multiplying.
story-rule-divide = An amount is split into equal groups, so this is dividing.
story-other-sum = That sum doesn't match what happens in the story.
story-ask-more = First find the amount that you aren't told. It is { $b } more than the { $a }. What is it?
story-ask-less = First find the amount that you aren't told. It is { $b } less than the { $a }. What is it?
