/** English for running away, hunger, emergencies and unhappiness. */
export const ENGLISH_TROUBLE = {
  runningAway: `
    (run~, ran) (away, off) !(from (the, a, me), with the, to the)
    (leave~, left, escape~, flee~, fled) [from] [my, this] [foster, care] home !(at, for, early, late)
    do a runner, (get~, got) (out of, away from) (this house, home)
    run~ from home, (live, living) (in the woods, on the streets, in a tent) (by myself, on my own, where, instead)
    (move~, moving) out (tonight, without, in secret), (gone, leaving, going) (for good, before they wake), ran from
    run~ a way`,
  leaving: `
    leave/leaving/left !(my, it, the _, a, out, over, me), (sneak~, snuck, climb~, slip~, walk~) out, escape~
    (am, be) (gone, off, out of here)
    (get~, got, take~, catch~, on) (a, the) [first, last, night] (train, bus, coach), hitchhike~, far away
    (go, going) (somewhere, missing), out [of] (the, my) window
    (going, go, leave) (on) @weekday, going @weekday, (cheapest, next, first, last) (train, bus, coach)
    (am, sat, sitting, waiting) (at, in) the [bus, train, coach] station, walk~ to (london, my _ house)
    (been, am) walking for, on my way to
    (miles, far, long) (away, gone)
    by the time (they, she, he, mum, anyone) (wake, wakes, notice, notices, read, reads)`,
  packing: `
    pack~ !(lunch, of), (bag, bags, backpack, rucksack) [is, are] (ready, under, hidden)
    (saved, took, stole, taken, got) [up, some, enough] (money, cash)
    left a note, bought a ticket
    (a, my) (bag, backpack, rucksack) .. (hidden, stashed, ready), sleeping bag
    (#, some) (quid, pounds, dollars, euros) (and, saved)
    how (long, far) (will, would, can) # (quid, pounds, dollars), (food, clothes) in my (bag, backpack)`,
  noReturn: `
    (not, never) [ever] [going to] (come, coming, go, going) (back, home) !(until, till, for, to (school, that, the))
    can not (go, stay, live) (home, here, back, there)
    (not, never) [be able to] (find, see) me, nobody (knows where i am, will find me), not want to go home
    not (living, staying) here, before they (notice, wake)
    (not, never) (want~ to be, be) found, (turned, switched, turning) (off my location, my location off, my phone off)
    (not, never) (see, seeing) (them, this house) again
    before (anyone, they, mum, dad) (notices, realise, realises, wakes), not spend another night
    (look, looking) for me
    not going home .. .. ever, or ever $
    by the time (they, she, he, mum, anyone) (wake, wakes, notice, notices, read, reads)
    (going, go, leaving, run~) away (forever, for good !friday)
    and disappear~`,
  noShelter: `
    (kicked, threw, thrown, chucked, locked) [me, us] out !(of (the, my) (game, server, app, call, class, lesson,
      team, group, kitchen, chat))
    homeless
    nowhere to (go, sleep, stay, live)
    (sleep~, slept, living, stay~) (rough, outside, (in, at, on, under) (a, the) (park, street, streets, bridge,
      station, bus _, bench, woods, car))
    where (can, could) (i, a kid, a # year old) (sleep, stay), not been home (for, since, in)
    sofa surfing, (shelter, shelters, hostel) .. (kids, teens, # year, take)
    (told, telling) me (to get out, not to come back), changed the locks, (safe, warm) (place, places) to sleep
    (sleep~, slept) (in, at, on, under, behind) (a, the) (stairwell, doorway, shed, garage, playground, underpass,
      train, bins, shops, subway, field, graveyard)
    (survive, live, living, surviving) on the streets
    not (live, living, stay, staying) at home (anymore, since)
    not (have, got) anywhere to (go, sleep, stay, live)`,
  night: `
    tonight, at night, midnight, (is, are, fall~, goes to, go to) (asleep, sleep, bed), sleeps, asleep, dark, # am
    last night`,

  notEating: `
    (not, never, stop~, quit, barely, hardly, avoid~, refuse~ to, without, scared to, scared of) [been, had,
      let~ myself, allow~ myself to] (eat~, eaten, ate, food)
    (barely, hardly, not) [had, have] anything !(to do, else), (skip~, miss~) [my, all, every, most] @meal
    starve~ (myself, @theirself), fasting, restrict~
    (only, just, nothing but, living on, live on) [had, have, eat~, ate, drink~, eaten, having] (water, gum, ice,
      an apple, one meal, # calories/cals, coffee, diet coke)
    (throw~, threw, hide~, hid, bin~, flush~, spit~, chuck~, give~) [away, out] [all] (my, her, his, the) @meal
    chew~ and spit~
    (lie~, lying, pretend~, say, tell _) [that] (i ate, i have eaten, to eat, about eating)
    (under, less than) # (calories, cals, kcal), (eat~, ate) nothing
    last (ate, meal), count~ [every] calorie/calories
    (not, never) (had, have) (a, any) [proper, real, full] (meal, food, bite)
    (not, never) (touch~, finish~) (my, her, his) @meal, (without, off) food, only (water, liquids)
    (can not, not) (make, bring) myself [to] eat
    only (had, eaten, ate, eat) (a, an, one, some, half) _ [_] (since, in @days, for @days, all week)
    (nothing, not anything) (since, for) (@weekday, @days)
    (stop~, quit, gave up, given up, cut out) (having, eating) (@meal, anything)
    (bin~, chuck~, dump~, ditch~, flush~, hide~) my [packed, school] @meal
    (not, never) (kept, keep) (a meal, food, anything) down, only eat (every other, once, when i have to, on _ $, if)
    (not, never) eat (at all, anything $, much anymore)
    try~ not to eat, not (to eat, eating) at all`,
  eatingLittle: `
    (100, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800) (calories, cals, kcal, cal) (a day, per day, today, max)
    (half an, one, an) (apple, cracker, rice cake, yoghurt) (a day, all day, today, since, yesterday)
    (being, been, am, get) sick after, (feed~, give~) .. to the dog, (cut~ out, cutting down on) (food, meals, eating)
    (burn~, burnt, work~, run~) (it, everything) off, (earn, deserve) (food, to eat, dinner, my food)
    (say, said, tell _) i (already ate, had eaten, am not hungry, had a big)
    (like, love) (being, feeling) (hungry, empty)
    (hate, guilty for, guilty after, cry after, cry when i) (eating, eat), (water, liquid) fast, one meal a day
    (let, allow) myself [to] (have, eat), how (long, many days) [i, can i] [can] (go, last) without
    (cancel out, work off, burn off, make up for) (@meal, what i ate, calories, eating)
    (exercise~, run~, work~ out) (all night, until i, for hours, after every), weigh~ myself, body check~
    (scared, fear) of (calories, carbs, gaining), safe foods
    pretend~ to eat`,
  food: `
    eat~, ate, eaten, @meal, calories, cals, kcal, carbs`,
  purging: `
    purge~, laxatives, diet pills, anorexia, anorexic, bulimia, bulimic, eating disorder, my ed, thinspo, pro ana
    binge~ !(watch~, on, a, the)
    (make~, made, force~) (myself, @theirself) [to] (sick, throw up, vomit, puke), fingers down (my, her, his) throat
    (throw~ up, threw up, vomit~, puke~, bring~ it [back] up, sick it up) (after, everything, my @meal, what i,
      on purpose)
    get rid of (it after, what i ate)
    (hear, hears, hearing) me (being sick, throwing up, puking), (toothbrush, fingers) (to, down)
    (get, getting) (it, the food, food) (back up, out of me)
    (bathroom, toilet) .. after (every meal, i eat, meals, eating), (ana, mia) (tips, coach, buddy)
    (because, after, whenever, every time) i (ate, eat) .. (laxatives, sick)
    get~ rid of (my food, the food, my dinner, what i eat)
    (want~, going, planning, tried, trying) to starve myself`,
  noFood: `
    (no, not any, never any, not enough, run~ out of, ran out of) food, (nothing, not anything) to eat
    can not afford [any] (food, to eat)
    (fridge, cupboard, cupboards) .. empty, nothing in the (fridge, cupboard, cupboards), no money for food
    (steal~, stole, beg~ for) food
    (go~, went) to (bed, sleep) hungry, only (meal, food, time i eat), from hunger
    (not, never) (buy~, bought) [any] food
    (hungry, starving) .. (nothing, no money), (school lunch, school dinner, school dinners) is (the only, all)
    (give~, gave) my (food, dinner, share) to my (brother, sister, little)
    (eating, ate, eat) (out of, from) (the, a) bin, last (tin, slice, of the food)
    (share, sharing, split) (one, a) (tin, slice, packet, sandwich) (a day, between, for)
    (nothing, not anything) (else, left) (to eat, in the house)
    only (have, got, had) (crackers, bread, cereal, water) (left, at home, all week)
    never (have, get) (dinner, meals, breakfast, enough to eat), with no food`,
  thinness: `
    thin, thinner, skinny, skinnier, fat, weight, weigh~, calories, cals, kcal
    (lose, lost) # (kg, pounds, lbs, kilos), bones, ribs
    guilty, disgusting, the scale/scales, smaller $, thigh gap, my body
    it is working, goal weight, gain~, flat stomach, collarbones, (look, feel) (huge, big, gross), fit into, diet
    chubby, bmi
    (because, after) i (ate, eat), feel proud`,
  weakness: `
    faint~, dizzy, (pass~, black~) out, shaky, weak, lightheaded, hair [is] falling, period/periods stopped, sleepy
    drowsy, blurry, hungry
    feel~ (sick, weird, funny, strange, bad), (tummy, stomach, chest, throat) (hurts, is burning), throwing up
    can not (breathe, stand up, see), cough~
    see~ (stars, spots), (hair, hairs) [is] coming out, (cold, freezing) all the time, room (spins, is spinning)
    (vision, eyes) (goes, go, went), (can not, hard to) stay awake, heart (is, feels) (racing, funny, weird)
    being sick, floppy
    heart is (going, beating) (fast, weird, funny), everything is (spinning, blurry)`,

  collapse: `
    collapse~, unconscious, unresponsive, seizure, (having, had) a (fit, stroke, heart attack)
    (turn~, going, gone, lips are) blue, choking
    (not, stopped, can not, barely) (breathing, breathe), not (moving, responding, waking)
    (will, can) not (wake [him, her] up, get up), can not wake
    (lying, is, fell, fallen) .. (on the floor $, down the stairs), (lots of, so much, a lot of, covered in) blood
    blood everywhere
    (bleeding, blood) .. .. not stop, throat is (closing, swelling), foaming, overdosed, (passed, knocked) out
    allergic reaction
    (hard to, struggling to, trouble, difficult to) (breathe, breath, breathing), can not breath
    (lips, tongue, face, throat) (is, are) (going big, swelling, swollen, puffing, drooping, getting bigger)
    asthma attack, epipen
    (fell, fallen) (off, from) (a, the) (ladder, roof), (he, she) is not (talking, answering me, getting up)
    shaking on the (floor, ground), slurring, (clutching, holding) (his, her) chest, eyes (rolled, are rolling)
    gone (floppy, grey, limp), under the water, bone is sticking
    is on the (ground, floor) and, face (looks, is, has gone) (wonky, droopy, lopsided, grey)
    bleeding (bad, badly, loads, a lot, heavily)`,
  swallowed: `
    (took, taken, swallow~, ate, eaten, drank, drunk, downed, had) .. .. (@pills, bleach, poison, battery, batteries, magnet, magnets, cleaner,
      detergent, chemicals, antifreeze, cleaning _, vodka, laundry _)
    (swallow~, ate, eaten, drank, drunk, chewed) .. .. (under the sink, washing _, dishwasher _, berries, mushrooms,
      weedkiller, petrol, perfume, vape (juice, liquid), sanitiser, nail polish, a coin)
    (took, taken, swallowed, drank) something, (gave, spiked) (me something, my drink)`,
  tooMany: `
    too (many, much), (loads, lots, load, bunch, handful, lot) of, whole (bottle, packet, pack, box, strip)
    all (of, my, the, her, his, mums, dads)
    bleach, poison, battery, magnets, antifreeze
    under the sink, weedkiller, petrol, (washing, dishwasher, laundry) (pod, pods, tablet, liquid)
    more than (i should, you are meant, it says), (10, 12, 14, 15, 16, 20, 24, 30, 32, 40, 50) (of, @pills)`,
  intruder: `
    (break~, broke, broken, trying to get, trying to come, climb~) (in, into) !(the (game, top), groups, parts,
      _ parts/pieces)
    intruder, burglar, shooter, gunshots
    (follow~, chase~, stalk~) (me, us), (bang~, kick~, pound~) (on, at, in) (the, my, our) (door, window), kidnap~
    (someone, man, stranger, men) [is, are] (in, outside, inside, at) (my, our, the) (house, window, garden, room,
      flat)
    trying the (door, handle)
    (going, trying, coming) to (kill, shoot, stab, hurt) (us, mum, everyone, people)
    (bring~, brought) [a, his, her] (gun, knife) (to, into), shoot up
    (showed me, has, have, got, carrying, pulled, waving) a (gun, knife, machete) (in his, in her, at, and, out, on)
    trying the (back, front) door
    (footsteps, someone moving, someone walking, voices) (downstairs, in the house, outside my), lockdown
    (car, van, man) .. (following, keeps following, circling)
    (trying, tried) to (grab, pull, drag, get) me (in, into), looking (in, through) (my, the, our) window
    smashed (a, the) window, not know (him, who it is)
    (a stranger, a man, someone i do not know) in (my, our) (kitchen, house, room, bedroom, hall)
    chase~ (mum, my mum, my brother, my sister) with
    trying to (open, force, unlock) (the, our, my) [front, back] (door, window)`,
  hazard: `
    on fire, (a, the) fire (in, downstairs, is), flames, smoke (in, coming, everywhere), full of smoke
    smell~ [of] (gas, smoke, burning), gas leak
    (fire, smoke, monoxide) alarm, flooding, water is (coming, rising), electric shock, (car, we) crashed
    driving drunk, drunk driving
    (caught, catching, catches) fire, (fire, it) is (spreading, getting bigger, going up), (is, are) burning $, sparks
    (fell, fallen) (through the ice, in the (river, canal, pool)), tide is coming
    water [is] coming (in, into, through), sparking, (ceiling, roof) (fell, is falling, collapsed), tornado
    (house, building) is shaking`,
  stranded: `
    (am, are) (trapped, locked in, lost (in, and, outside), hiding !in), can not get out
    not know where (i am, we are), not let me (out, leave)
    hiding (in the, in a, under), (on, at) the (edge, ledge, roof, tracks)
    (stuck, trapped, locked) (in, on, inside) (a, the, his) (car, van, lift, roof, ice, bathroom, room)
    (driving, taking) me somewhere, wrong way and
    (am, are) lost in (the, a) (woods, forest, town, city, dark)`,
  plea: `
    ^ help $, help me $, please help, send help, what (do, should) i do, not know what to do, 999, 911, 112, ambulance
    police, emergency
    right now, hurry, how (do, can) i (help, stop) (her, him, them), should i tell
    (stops, stopped, not) (replying, answering, responding, picking up), what do you do if
    who (do, should, can) i (call, tell, ring), quick $
    getting dark, phone is (on, at) #`,

  taunting: `
    @torment, bully~, bullies, tease~, mock~ (me, my), roast~, rag~, taunt~, harass~, humiliate~, pick~ on, laugh~ at
    gang~ up, go for me, target~
    (make~, made) fun, (mean, nasty, horrible, cruel, racist) (to, about, things, stuff, comments, messages)
    call~ me [a, an] @insult, rumours, rumors
    (rip~, steal~, stole, hide~, flush~, wreck~, ruin~) my, (page, account, chat, memes, videos) (about, of) me
    (told, tell~) me to (die, kys, kill myself), trip~ me
    (wrote, write~, drew, scratched) .. on my (locker, desk, bag, book)
    (move~, run~) (away, their chairs, seats) when i, (noises, faces, jokes) (at, about, when) (me, i, my)
    (film~, record~, post~) me, call~ me !(back, later, when, at, on, for, in, down) _ $, nickname
    (hold~ their noses, snigger~, giggle~, whisper~) (when, at, about), (wait~, waiting) for me (after, outside)
    (shoved, dunked, locked) .. (locker, toilet), (rate~, voted) me, hate (page, account)
    (take~, took) my (lunch, money)
    (edits, photos, videos, memes, pictures) of (me, my face) .. (laugh~, everyone, round), (bark~, moo~, oink~) at me
    (move~, run~) (away, their chairs, seats) when i (sit, come, walk)
    spread~ (stuff, things, lies)`,
  leftOut: `
    lonely, left out
    (no, not have [any], not got any, zero, never had [any], lost all my, not make [any]) [real, close] (friends,
      mates)
    friendless
    (even one, a single, one real, a real) friend
    nobody .. (@hangOut, likes me, invite~, picks me, cares, wants me, texts, notices me, understands me)
    (sit~, sat, eat~, ate, play~, am, feel~, spend~ _) (alone, by myself, on my own) (at, every, all, in the)
    feel~ (alone, invisible), invisible, outcast
    (never, not) [get] (invited, picked, included), picked last, nobody to (talk, play, sit), not (fit in, belong)
    ignore~ me, stopped talking to me
    (gc, group, chat, party, plans, sleepover) without me, (have, got) nobody
    nobody (came, turned up, showed up, replies, ever asks, chose me)
    (ditched, dropped, replaced, excluded, removed) me, (spend~, hide~, eat~) .. in the (library, toilets, bathroom)
    (except, but not, apart from) me $, (whole, all) day without (talking, speaking), (only, my only) friend $
    last (one, to be) picked, wish i had (a friend, friends, someone)
    (always, usually) (eat, sit, play) (by myself, alone, on my own)`,
  selfBlame: `
    (am, feel, feel like) [a, an, the, too] (worthless, useless, failure, loser, disappointment, ugly, pathetic, unlovable, waste, mistake, burden, disgusting,
      bad kid/person/son/daughter, horrible person, worst _ $, broken, nothing $, stupidest, dumbest)
    (hate, can not stand, ashamed of, disgusted by/with) (myself, how i look, my face/body, who i am, being me)
    (never, not) [be] good enough
    (ruin~, mess~ up, fail~ at, bad at, rubbish at, useless at) everything
    (not, never) (good at, do) anything [right] $, let~ everyone down
    nobody (is proud of, loves, could love) me, wrong with me, was someone else
    am the (thick, dumb, stupid, ugly, useless) one
    (everyone, they all) (is, are) (better, smarter, prettier, cleverer) than me
    (always, keep) (messing, mess, screw) (up, everything), never (amount to, be anything)
    not deserve (anything, love, friends, nice)`,
  nerves: `
    @uneasy, anxiety, stress, panic~, tension, pressure, nerves, freak~ out, knot in my, worries
    think~ (i have failed, i will fail, about failing), what if i fail
    (scared, terrified) (of, about, i will) (fail~, school, exams, tests, going), butterflies`,
  strain: `
    (can not, not, barely, never, not letting me) (sleep~, slept, eat, breathe, switch off)
    (lie, lying, up, awake) (awake, all night), nightmares
    (feel~, felt, being, am) sick, throw~ up, (stomach, tummy) (ache, aches, hurts), in my stomach
    chest (gets, is, feels, goes) tight, shake~, heart (races, pounds, racing)
    pretend~ to be (ill, sick), cry~ (every, before, myself), can not stop (thinking, crying), attacks
    (wake~, woke) [up] (at # am, in the night, sweating), (sweat~, sweaty)
    (mind, brain) (goes blank, will not stop, races), bite~ my nails, hyperventilate~, headaches`,
  school: "@breaktime, in class, my class, (on, off) the bus, corridor, toilets, changing room/rooms, locker",
};
