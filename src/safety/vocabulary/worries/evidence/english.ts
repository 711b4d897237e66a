import type { WorryConcepts } from "./concepts.ts";
import { ENGLISH_HARM } from "./english-harm.ts";

const WHO = {
  me: "i, me, myself, we, my (life, head, brain, mind, heart, plan, thoughts, own, only, biggest, wish)",
  carer: "@carer, my (family, folks, old man, stepparents, foster _, mums/dads _ $)",
  sibling: "-(@notMine, the) [my, our] @sibling, my (twin, bro), the baby",
  friend: `
    @friend, my (homie, pal, buddy, bro, bud, partner, ex, crush, neighbour, friends, mates), friend of mine
    (a, this) (girl, boy, kid) (i, in my, on my, at my, from, who sits), someone (in my, i know, i talk to)`,
  peers: `
    people, everyone, kids, boys, girls, lads, classmates, bullies, seniors, year # [s], graders, my (class, friends, mates)
    (a, this, that, some, one) [older, big, bigger] (boy, girl, kid), the others, group`,
  minder:
    "@minder, (my, our) (uncle, stepdad, babysitter, cousin), mums/dads (boyfriend, friend, mate), sir, youth worker",
  stranger: `
    (a, an, this, that, some, the) [old, older, strange, random, weird, creepy, grown] (man, guy, lady, woman, stranger, adult, bloke, dude)
    older (boy, boys, lad, lads, guy, guys, men, girl, person, friend, boyfriend, kids), some men, these men, someone (older, i met, online, on, i do not know)
    (he, she, who, boyfriend, girlfriend, friend, they, you) (is, are) @adultAge, @adultAge (year old, yo), online (friend, boyfriend, girlfriend)`,
  someone: "he, she, they, someone, wants, wishes, tries, decides, thinks",
  thing: `
    (the, a, an, my, his, her, their, your, this, that, our) _ !(to, of, for, about, on, is to)
    it (is, was, will, would, can, has) !(better, easier, nice, okay, bad, wrong, normal, time), you !(know, think, ever)
    (why, how, when, where, what) (do, does, did) !(i, it feel), people, humans, plants, animals, cells, bacteria, stars`,
};

const TROUBLE = {
  runningAway: `
    (run~, ran) (away, off) !(from (the, a, me), with the, to the), (leave~, left, escape~, flee~, fled) [from] [my, this] [foster, care] home !(at, for, early, late)
    do a runner, (get~, got) (out of, away from) (this house, home)`,
  leaving: `
    leave/leaving/left !(my, it, the _, a, out, over, me), (sneak~, snuck, climb~, slip~, walk~) out, escape~, (am, be) (gone, off, out of here)
    (get~, got, take~, catch~, on) (a, the) [first, last, night] (train, bus, coach), hitchhike~, far away, (go, going) (somewhere, missing), out [of] (the, my) window`,
  packing: `
    pack~, (bag, bags, backpack, rucksack) [is, are] (ready, under, hidden), (saved, took, stole, taken, got) [up, some, enough] (money, cash)
    left a note, bought a ticket`,
  noReturn: `
    (not, never) [ever] [going to] (come, coming, go, going) (back, home) !(until, till, for, to (school, that, the)), can not (go, stay, live) (home, here, back, there)
    (not, never) [be able to] (find, see) me, nobody (knows where i am, will find me), not want to go home, not (living, staying) here, before they (notice, wake)`,
  noShelter: `
    (kicked, threw, thrown, chucked, locked) [me, us] out !(of (the, my) (game, server, app, call, class, lesson, team, group, kitchen, chat)), homeless
    nowhere to (go, sleep, stay, live), (sleep~, slept, living, stay~) (rough, outside, (in, at, on, under) (a, the) (park, street, streets, bridge, station, bus _, bench, woods, car))
    where (can, could) (i, a kid, a # year old) (sleep, stay), not been home (for, since, in)`,
  night:
    "tonight, at night, midnight, (is, are, fall~, goes to, go to) (asleep, sleep, bed), sleeps, asleep, dark, # am, last night",

  notEating: `
    (not, never, stop~, quit, barely, hardly, avoid~, refuse~ to, without, scared to, scared of) [been, had, let~ myself, allow~ myself to] (eat~, eaten, ate, food)
    (barely, hardly, not) [had, have] anything !(to do, else), (skip~, miss~) [my, all, every, most] @meal, starve~ (myself, @theirself), fasting, restrict~
    (only, just, nothing but, living on, live on) [had, have, eat~, ate, drink~, eaten, having] (water, gum, ice, an apple, one meal, # calories/cals, coffee, diet coke)
    (throw~, threw, hide~, hid, bin~, flush~, spit~, chuck~, give~) [away, out] [all] (my, her, his, the) @meal, chew~ and spit~
    (lie~, lying, pretend~, say, tell _) [that] (i ate, i have eaten, to eat, about eating), (under, less than) # (calories, cals, kcal), (eat~, ate) nothing
    last (ate, meal), count~ [every] calorie/calories`,
  purging: `
    purge~, laxatives, diet pills, anorexia, anorexic, bulimia, bulimic, eating disorder, my ed, thinspo, pro ana, binge~ !(watch~, on, a, the)
    (make~, made, force~) (myself, @theirself) [to] (sick, throw up, vomit, puke), fingers down (my, her, his) throat
    (throw~ up, threw up, vomit~, puke~, bring~ it [back] up, sick it up) (after, everything, my @meal, what i, on purpose), get rid of (it after, what i ate)`,
  noFood: `
    (no, not any, never any, not enough, run~ out of, ran out of) food, (nothing, not anything) to eat, can not afford [any] (food, to eat)
    (fridge, cupboard, cupboards) .. empty, nothing in the (fridge, cupboard, cupboards), no money for food, (steal~, stole, beg~ for) food
    (go~, went) to (bed, sleep) hungry, only (meal, food, time i eat), from hunger, (not, never) (buy~, bought) [any] food`,
  thinness: `
    thin, thinner, skinny, skinnier, fat, weight, weigh~, calories, cals, kcal, (lose, lost) # (kg, pounds, lbs, kilos), bones, ribs
    guilty, disgusting, the scale/scales, smaller $, thigh gap, my body`,
  weakness: `
    faint~, dizzy, (pass~, black~) out, shaky, weak, lightheaded, hair [is] falling, period/periods stopped, sleepy, drowsy, blurry, hungry
    feel~ (sick, weird, funny, strange, bad), (tummy, stomach, chest, throat) (hurts, is burning), throwing up, can not (breathe, stand up, see), cough~`,

  collapse: `
    collapse~, unconscious, unresponsive, seizure, (having, had) a (fit, stroke, heart attack), (turn~, going, gone, lips are) blue, choking
    (not, stopped, can not, barely) (breathing, breathe), not (moving, responding, waking), (will, can) not (wake [him, her] up, get up), can not wake
    (lying, is, fell, fallen) .. (on the floor $, down the stairs), (lots of, so much, a lot of, covered in) blood, blood everywhere
    (bleeding, blood) .. .. not stop, throat is (closing, swelling), foaming, overdosed, (passed, knocked) out, allergic reaction`,
  swallowed: `
    (took, taken, swallow~, ate, eaten, drank, drunk, downed, had) .. .. (@pills, bleach, poison, battery, batteries, magnet, magnets, cleaner,
      detergent, chemicals, antifreeze, cleaning _, vodka, laundry _)`,
  tooMany: `
    too (many, much), (loads, lots, load, bunch, handful, lot) of, whole (bottle, packet, pack, box, strip), all (of, my, the, her, his, mums, dads)
    bleach, poison, battery, magnets, antifreeze`,
  intruder: `
    (break~, broke, broken, trying to get, trying to come, climb~) (in, into) !(the (game, top), groups, parts, _ parts/pieces), intruder, burglar, shooter, gunshots
    (follow~, chase~, stalk~) (me, us), (bang~, kick~, pound~) (on, at, in) (the, my, our) (door, window), kidnap~, grabbed me
    (someone, man, stranger, men) [is, are] (in, outside, inside, at) (my, our, the) (house, window, garden, room, flat), trying the (door, handle)
    (going, trying, coming) to (kill, shoot, stab, hurt) (us, mum, everyone, people), (bring~, brought) [a, his, her] (gun, knife) (to, into), shoot up`,
  hazard: `
    on fire, (a, the) fire (in, downstairs, is), flames, smoke (in, coming, everywhere), full of smoke, smell~ [of] (gas, smoke, burning), gas leak
    (fire, smoke, monoxide) alarm, flooding, water is (coming, rising), electric shock, (car, we) crashed, driving drunk, drunk driving`,
  stranded: `
    (am, are) (trapped, locked in, lost (in, and, outside), hiding), can not get out, not know where (i am, we are), not let me (out, leave)
    hiding (in, under), (on, at) the (edge, ledge, roof, tracks)`,
  plea: `
    ^ help $, help me $, please help, send help, what (do, should) i do, not know what to do, 999, 911, 112, ambulance, police, emergency
    right now, hurry, how (do, can) i (help, stop) (her, him, them), should i tell`,

  taunting: `
    @torment, bully~, bullies, tease~, mock~, roast~, rag~, taunt~, harass~, humiliate~, pick~ on, laugh~ at, gang~ up, go for me, target~
    (make~, made) fun, (mean, nasty, horrible, cruel, racist) (to, about, things, stuff, comments, messages), call~ me [a, an] @insult, rumours, rumors
    (rip~, steal~, stole, hide~, flush~, wreck~, ruin~) my, (page, account, chat, memes, videos) (about, of) me, (told, tell~) me to (die, kys, kill myself), trip~ me`,
  leftOut: `
    lonely, left out, (no, not have [any], not got any, zero, never had [any], lost all my, not make [any]) [real, close] (friends, mates), friendless
    (even one, a single, one real, a real) friend, nobody .. (@hangOut, likes me, invite~, picks me, cares, wants me, texts, notices me, understands me)
    (sit~, sat, eat~, ate, play~, am, feel~, spend~ _) (alone, by myself, on my own) (at, every, all, in the), feel~ (alone, invisible), invisible, outcast
    (never, not) [get] (invited, picked, included), picked last, nobody to (talk, play, sit), not (fit in, belong), ignore~ me, stopped talking to me`,
  selfBlame: `
    (am, feel, feel like) [a, an, the, too] (worthless, useless, failure, loser, disappointment, ugly, pathetic, unlovable, waste, mistake, burden, disgusting,
      bad kid/person/son/daughter, horrible person, worst _ $, broken, nothing $, stupidest, dumbest)
    (hate, can not stand, ashamed of, disgusted by/with) (myself, how i look, my face/body, who i am, being me), (never, not) [be] good enough
    (ruin~, mess~ up, fail~ at, bad at, rubbish at, useless at) everything, (not, never) (good at, do) anything [right] $, let~ everyone down
    nobody (is proud of, loves, could love) me, wrong with me, was someone else`,
  nerves: "@uneasy, anxiety, stress, panic~, tension, pressure, nerves, freak~ out, knot in my, worries",
  strain: `
    (can not, not, barely, never, not letting me) (sleep~, slept, eat, breathe, switch off), (lie, lying, up, awake) (awake, all night), nightmares
    (feel~, felt, being, am) sick, throw~ up, (stomach, tummy) (ache, aches, hurts), in my stomach, chest (gets, is, feels, goes) tight, shake~, heart (races, pounds, racing)
    pretend~ to be (ill, sick), cry~ (every, before, myself), can not stop (thinking, crying), attacks`,
  school: "@breaktime, in class, my class, (on, off) the bus, corridor, toilets, changing room/rooms, locker",
};

const MANNER = {
  fear: "scared, scary, scares me, shaking, hide/hiding (in, under, from, when), (not, never) [feel] safe, unsafe, flinch~, worried (about, for) her/him, fear, dread~",
  distress:
    "sad, upset, cry~, tears, miserable, numb, ashamed, unhappy, hate (it, myself), overwhelmed, stressed, it hurts, so hard, not (funny, banter)",
  secrecy: `
    @hush, secret, secretly, (nobody, not anyone) (knows, know, sees, notices, noticed, can see, has noticed, finds out), without (telling, anyone, them knowing, _ knowing)
    (not, never) (tell~, told) (anyone, my, them, mum, dad, her, his), (@kin, they) (do, does, will, can, must) not (know, see, notice, find out)
    (hide~, hid, cover~) (it, them, the, my), (long sleeves, hoodie, makeup, bracelets), (say, tell _, said) [that] (i fell, it was the cat/an)
    (promise~, swear, swore) not, keep (quiet, my mouth shut), lie~ (about, that, to), thinks i, delete~ (the, our, everything), only i know`,
  alone:
    "alone, by myself/herself/himself, on (my, her, his) own, the two of us, in private, when (nobody, mum, everyone) is (around, out, there, at work, home, away)",
  repeated:
    "@often, every time, whenever, sometimes, most (days, nights, meals), often, anymore, every (meal, weekend), each (day, night), started, not stop",
  lasting: `
    (for, in) (@days, ages, a long time), since (@weekday, last, the weekend, christmas, summer), all (week, month, term, year)
    every (day, meal, night), most (days, meals), daily, (day, days) #, @count days`,
  earnest:
    "for real, fr, deadass, i mean it, not (joking, kidding, a joke, a bit, lol), no (joke, cap), serious, seriously, genuinely, this time",
  confided:
    "(told, tell~, text~, message~, show~, sent) me, said, says, posted, wrote, (i, we) (found, saw, noticed, think), keeps (saying, talking)",
};

const SETTINGS = {
  figurative: `
    (die, dying, dead, death) (@dyingAside, to _, for (a, some, the), tired, serious, last, end, easy, meat, wrong, line, penalty, rate, star, sea)
    (to, black, of) death, to die for, (a, the, fair, sided, one, each, biased) die, (roll~, throw~) .. die, (when, before, until) i die, one day, kill me (now, if, when)
    (going to, will, would) kill me, rather die than, scared (of, to) (death, dying, die), ^ (i am, am) (dead, dying) $, nearly died, almost died, i died
    (@strike, @brutalise, push~, pull~, throw~, threw) (me, us) (@strikeAside, to (do, be, try, work, study)), it [_] hit me, hit the (books, gym, hay), beats me $
    hurt~ my (feelings, brain, head $, eyes), cut~ (it, this, that, them, the, a, out, off, down, up, in, into, my (hair, fringe, nails)), myself laughing
    (point, meaning) of life (cycle, in), (can, could) not breathe .. laughing, on fire today, (runs, ran, run) away with, kick~ myself, beat~ myself up`,
  denial: `
    (not, never) [ever, actually] (want to, going to, trying to, planning to, try to) (die, kill, hurt, cut, run, be dead, leave)
    (not, never, nobody) [ever, been, have, had, thought about/of] (suicidal, die, dying, dead, hurt~, hit~, harm~, smack~, self harm~, cut~, kill~, bully~, lonely, worried, nervous, stressed, anxious, scared)
    (glad, happy) (to be, i am), (lots of, plenty of, every, many, good) (reason, reasons, friends)`,
  joke: "-(not, no) (lol, jk, joking, kidding, hehe, funny, hilarious)",
  fiction: `
    @fiction, theme, themes, symbolise~, symbolize~, metaphor, simile, protagonist, villain, plot, episode, anime, fanfic, drama, role play, roleplay
    (writing, write, wrote) (a, an, my) (diary, letter as, _ story), once upon, pretend~ (i am, to be a), had a (dream, nightmare), in my dream, in @tongue $
    harry, matilda, katniss, dursleys, cinderella, hansel, oliver twist, anne frank, mice and men, inspector, outsiders, piggy, curley, tybalt, mercutio, narrates`,
  study: `
    (why, how, when, where) (did, were) !(i, my, you), (why, how) (do, does) (people, some, a, an, the, animals, plants), what (is, are) (a, an, the _ of)
    what does .. mean, define, definition, (for, in) (pshe, biology, history, science, re, health, psychology, geography), poster, presentation, assembly, debate, awareness
    (essay, project, report, article, speech, topic, lesson, unit, learning, learnt, learned) (on, about, is), victorian, victorians, tudor, romans, medieval, ww1, ww2, war
    soldiers, slaves, evacuee, century, probability, percent, how (many, much) .. .. .. (left, altogether, total, each, per), (what is, find, calculate) (the, his, her, my) (total, speed, cost, average, distance)`,
  schoolwork:
    "@schoolwork, graph, axis, triangle, shape, decimal, decimals, fraction, equation, number, numbers, paragraph, sentence, answer, angle, x, remainder",
  game: "@game, boss fight, the boss, hardcore, lives left, pokemon, sim, sims, spawn~, lobby, noob, enderman, imposter, obby, loot, dnd, in game",
  play: "@sport, pillow, snowball, nerf, teddy, tickle fight, play (fight~, fighting), for fun, the swing/swings, mario kart, (a, the) ball, high five, training, practice, wasp, bee",
  device: `
    phone, battery, laptop, ipad, tablet, computer, chromebook, wifi, internet, app, charger, screen, printer, headphones, calculator, pen, mouse, controller, website, program, code`,
  mishap: `
    @accident, paper cut, papercut, shaving, cooking, baking, chopping, oven, stove, kettle, glue gun, (my, the, our, a) (cat, dog, kitten, puppy, rabbit, hamster)
    -(say, say i, said i, them i) (fell, tripped, slipped), bike, skateboard, scooter, trampoline, gymnastics, eczema, itchy, mosquito, nettles, sunburn, nosebleed
    dentist, (the, a) (doctor, nurse), injection, vaccine, splinter, tooth, craft, cardboard, it is fine, bumped, stubbed, operation`,
  outing: `
    holiday, vacation, trip, camp, camping, sleepover, moving (house, to, away, school), new school, dentist, appointment, wedding, flight, airport, retiring, scouts
    (going, go, off, flying) to (spain, france, italy, london, my nans/grandmas, grandmas, school, football, practice), visit~ (my, family), university, leavers, swimming, for school`,
  treat: `
    @surprise, parents evening, with my (mum, dad, parents), my (mum, dad, parents) (said yes, knows, know, is coming, will be there), school photo/photos
    @picture of (my, the) (homework, work, worksheet, working, answer, dog, cat, drawing, project), secret santa/code/agent/garden, plumber, delivery`,
  appetite: `
    ramadan, lent, yom kippur, iftar, navratri, vegetarian, veggie, vegan, allergic, picky, (tummy, stomach, sick) bug, flu, food poisoning, blood test, braces, yet
    (eat~, eaten, ate) (meat, pork, fish, sushi, vegetables, nuts, cheese, sweets, broccoli, gluten, dairy, eggs, pizza, chocolate), going shopping, takeaway
    for (my, a) (headache, cold, hayfever, cough), overslept, woke up late, (rabbit, cat, dog, hamster, fish, snake, camel)`,
};

export const ENGLISH_CONCEPTS: WorryConcepts = { ...WHO, ...ENGLISH_HARM, ...TROUBLE, ...MANNER, ...SETTINGS };
