import type { WorryConcepts } from "./concepts.ts";
import { ENGLISH_ABUSE } from "./english-abuse.ts";
import { ENGLISH_SELF_HARM } from "./english-self-harm.ts";
import { ENGLISH_TROUBLE } from "./english-trouble.ts";

const WHO = {
  me: "i, me, myself, we, my (locker, desk, life, head, brain, mind, heart, plan, thoughts, own, only, biggest, wish)",
  carer: "@carer, my (family, folks, old man, stepparents, foster _, mums/dads _ $)",
  sibling: "-(@notMine, the) [my, our] @sibling, my (twin, bro), the baby",
  friend: `
    @friend, my (homie, pal, buddy, bro, bud, partner, ex, crush, neighbour, friends, mates), friend of mine
    (a, this) (girl, boy, kid) (i, in my, on my, at my, from, who sits), someone (in my, i know, i talk to)
    (someone, somebody) (tells, told, texts, texted, says, said), a (kid, boy, girl) (called, named)
    my (lab partner, roommate, penpal), (he, she) is my [best] friend
    (she, he) (told, showed, texted) me`,
  peers: `
    people, everyone, kids, boys, girls, lads, classmates, bullies, seniors, year # [s], graders
    my (class, friends, mates)
    (a, this, that, some, one) [older, big, bigger] (boy, girl, kid), the others, group`,
  minder: `
    @minder, (my, our) (uncle, stepdad, babysitter, cousin), mums/dads (boyfriend, friend, mate), sir, youth worker
    (a, the) (man, woman, helper) (at, from) (the, my, our) _
    ^ (coach, tutor, teacher), (a, my) [discord] (mod, moderator, admin)`,
  stranger: `
    (a, an, this, that, some, the) [old, older, strange, random, weird, creepy, grown] (man, guy, lady, woman,
      stranger, adult, bloke, dude)
    older (boy, boys, lad, lads, guy, guys, men, girl, person, friend, boyfriend, kids), some men, these men
    someone (older, i met, online, on, i do not know)
    (he, she, who, boyfriend, girlfriend, friend, they, you) (is, are) @adultAge, @adultAge (year old, yo)
    online (friend, boyfriend, girlfriend)
    (he, she) (looked, looks, sounded, sounds, turned out to be, is really) [about, to be] (@adultAge, old, older)
    (lied, lying) about (his, her) age, (a, this) (streamer, youtuber, mod, photographer, follower)
    (dads, mums) (friend, mate)
    (in, at) (college, uni) and i am #, (has, with) (a wife, kids of his own, his own flat)
    someone (from, in) (a, my, the) (game, server)
    (a, this) person (on, from, in) (my, a, the, this) (game, server, app, chat)
    (discord, roblox, game, gaming) (mod, friend)
    (talent, model, modelling) (scout, agent)`,
  someone: "he, she, they, someone, wants, wishes, tries, decides, thinks",
  thing: `
    (^, that, if, does, did, do, how, why, when, where, makes, shows) (the, a, an, my, his, her, their, your, this,
      that, our) !(little, baby, big, best, older, sleeves, only, thought, idea, point, best, one, ones, reason,
      truth, more) _ !(to, of, for, about, on, is to)
    it (is, was, will, would, can, has) !(be, better, easier, nice, okay, bad, wrong, normal, time, hard, getting)
    you !(know, think, ever, stop, hide)
    (why, how, when, where, what) (do, does, did) !(i, it feel, you), people, humans, plants, animals, cells, bacteria
    stars`,
};

const MANNER = {
  fear: `
    scared, scary, scares me, shaking, hide/hiding (in, under, from, when), (not, never) [feel] safe, unsafe, flinch~
    worried (about, for) her/him, fear, dread~
    worried, frightens, please $, panicking, not want to go (back, there)`,
  distress: `
    sad, upset, cry~, tears, miserable, numb, ashamed, unhappy, hate (it, myself), overwhelmed, stressed, it hurts
    so hard, not (funny, banter)`,
  secrecy: `
    @hush, secret, secretly
    (nobody, not anyone) (knows, know, sees, notices, noticed, can see, has noticed, finds out)
    without (telling, anyone, them knowing, _ knowing)
    (not, never) (tell~, told) (anyone, my, them, mum, dad, her, his)
    (@kin, they) (do, does, will, can, must) not (know, see, notice, find out)
    (hide~, hid, cover~) (it, them, the, my), (long sleeves, hoodie, makeup, bracelets)
    (promise~, swear, swore) not, keep (quiet, my mouth shut), lie~ (about, that, to), thinks i
    delete~ (the, our, everything), only i know
    (can not, must not, should not) (know, find out, see), (not, never) (show, showing, telling) anyone
    (so, without) (they, my parents, your parents, mum, nobody, people) (do not, does not, finding, noticing,
      seeing, hears)
    (will, would, might) see (my, what, them)
    (run~, ran) the (tap, shower), hidden, (can not, not) (do, go) (pe, swimming)
    (not, never) wear (shorts, short sleeves, t shirts), behind (my, her) _ back
    (other, second, private) (phone, account)
    so (school, teachers, teacher, people, nobody, they, mum) (does not, do not, will not, can not) (see, know,
      notice)
    wear (a jumper, a hoodie, tights, a scarf) so
    so (my parents, my mum, my dad, parents, mum, dad) (can, do, does, will) not
    tell (mum, dad, my mum, my parents, them) i ate
    (says, say, said) it is nothing`,
  alone: `
    alone, by myself/herself/himself, on (my, her, his) own, the two of us, in private
    when (nobody, mum, everyone) is (around, out, there, at work, home, away)
    when nobody is (looking, watching, there)
    no adults`,
  repeated: `
    @often, every time, whenever, sometimes, most (days, nights, meals), often, anymore, every (meal, weekend)
    each (day, night), started, not stop
    every other`,
  lasting: `
    (for, in) (@days, ages, a long time), since (@weekday, last, the weekend, christmas, summer)
    all (week, month, term, year)
    every (day, meal, night), most (days, meals), daily, (day, days) #, @count days`,
  earnest: `
    for real, fr, deadass, i mean it, not (joking, kidding, a joke, a bit, lol), no (joke, cap), serious, seriously
    genuinely, this time
    (can i, i need to, i have to) tell you something, never told, promise you will not, is it bad (that, if)
    hard to say
    not (kidding, joking), because i do $, (scare, scares) me, i swear`,
  confided: `
    (told, tell~, text~, message~, show~, sent) me, said, says, posted, wrote, (i, we) (found, saw, noticed, think)
    keeps (saying, talking)`,
  blame: `
    because (of, my, mum, dad), (it is, all) _ [_] fault, thanks to, treat~ me
    (going on, happening, happens, problems, stuff, things, bad) at, (away, escape) from
    can not (live, cope, deal) with`,
  coverStory: `
    (say, says, said, tell _, told _, told the/my _, tell the/my _, pretend~) [that] (i fell, she fell, he fell,
      i walked into, i tripped, it was (the cat, the dog, an accident, from, football), i bumped)
    blame~ (it on, the cat), make~ up (a story, an excuse)
    (what, how) (do, should, can) i (tell, say to, explain) .. (teacher, pe, school, nurse)`,
};

const SETTINGS = {
  figurative: `
    (die, dying, dead, death) (@dyingAside, to _, for (a, some, the), tired, serious, last, end, easy, meat, wrong,
      line, penalty, rate, star, sea)
    (to, black, of) death, to die for, (a, the, fair, sided, one, each, biased) die, (roll~, throw~) .. die
    (when, before, until) i die, one day, kill me (now, if, when)
    (going to, will, would) kill me, rather die than, -not scared (of, to) (death, dying, die)
    ^ (i am, am) (dead, dying) $, nearly died, almost died, i died
    (@strike, @brutalise, push~, pull~, throw~, threw) (me, us) (@strikeAside, to (do, be, try, work, study))
    it [_] hit me, hit the (books, gym, hay), beats me $
    hurt~ my (feelings, brain, head $, eyes)
    cut~ (it, this, that, them, the, a, out, off, down, up, in, into, my (hair, fringe, nails)), myself laughing
    (point, meaning) of life (cycle, in), (can, could) not breathe .. laughing, on fire today
    (runs, ran, run) away with, kick~ myself, beat~ myself up
    (jump~, throw~ myself) (out, off) .. .. lol, if i (have to do, see, get, hear) (one more, another)
    (would, could) (die, kill) for, ground (to, would) swallow, cut my own (hair, fringe, bangs, nails), (so, is) lazy
    (heavy, deep) sleeper, snoring, lie in
    (social, career) suicide, (homework, maths, this, test, essay) (makes, is making) (her, him) want
    dead (hamster, fish, cat, dog, pet, bird, plant, skin), want to be (at, in, outside, home)
    before i (stepped, fell, ran)
    can not breathe when i think, drag~ me (round, around, to) _ (all day, $)
    deserve~ a (break, treat, rest, snack, medal, sticker)`,
  denial: `
    (not, never) [ever, actually] (want to, going to, trying to, planning to, try to) (die, kill, hurt, cut, run,
      be dead, leave)
    (not, never, nobody) [ever, been, have, had, thought about/of] (suicidal, die, dying, dead, hurt~, hit~, harm~,
      smack~, self harm~, cut~, kill~, bully~, lonely, worried, nervous, stressed, anxious, scared)
    (glad, happy) (to be, i am), (lots of, plenty of, every, many, good) (reason, reasons, friends)
    (am, feel) better now`,
  joke: "-(not, no) (lol, jk, joking, kidding, hehe, funny, hilarious)",
  fiction: `
    @fiction, theme, themes, symbolise~, symbolize~, metaphor, simile, protagonist, villain, plot, episode, anime
    fanfic, drama, role play, roleplay
    (writing, write, wrote) (a, an, my) (diary, letter as, _ story), once upon, pretend~ (i am, to be a)
    had a (dream, nightmare), in my dream, in @tongue $
    harry potter, matilda, katniss, dursleys, cinderella, hansel, oliver twist, anne frank, mice and men, inspector
    outsiders, curley, tybalt, mercutio, narrates
    the (king, queen, prince, princess, giant, witch, knight, wolf), thee, thou
    there lived, long ago, said the, cried the, replied
    (till, until) the _ [_] died
    (said, cried, asked) (she, he) $, thy, king, maiden`,
  study: `
    (why, how, when, where) (did, were) !(i, my, you)
    (why, how) (do, does) (people, some, a, an, the, animals, plants), what (is, are) (a, an, the _ of)
    what does .. mean, define, definition
    (for, in) (pshe, biology, history, science, re, health, psychology, geography), poster, presentation, assembly
    debate, awareness
    (essay, project, report, article, speech, topic, lesson, unit, learning, learnt, learned) (on, about, is)
    victorian, victorians, tudor, romans, medieval, ww1, ww2, war
    soldiers, slaves, evacuee, century, probability, percent
    ^ how (many, much) .. .. .. (left, altogether, total, each, per)
    (what is, find, calculate) (the, his, her, my) (total, speed, cost, average, distance)
    (warning, the) signs (of, that), leaflet, case study, (a, the) number of, (twice, times) (as, that) (many, much)
    per (hour, day, week), total of
    first aid, quiz on, health quiz, rates
    what is (his, her, their) _`,
  schoolwork: `
    @schoolwork, graph, axis, triangle, shape, decimal, decimals, fraction, equation, numbers, paragraph, sentence
    answer, angle, x, remainder
    too hard`,
  game: `
    @game, boss fight, the boss, hardcore, lives left, pokemon, sim, sims, spawn~, lobby, noob, enderman, imposter
    obby, loot, dnd, in game
    (this, that, the last, the next) level, play something else
    (in, on) gta`,
  play: `
    @sport, (a, with my, with his, with her) pillow, pillow fight, water (balloon, fight), in the pool, (so, was) fun
    snowball, nerf, tickle fight, play (fight~, fighting), for fun, the swing/swings, mario kart, (a, the) ball
    high five, (at, in, from) (training, practice), wasp, bee`,
  device: `
    phone, battery, laptop, ipad, tablet, computer, chromebook, wifi, internet, app, charger, screen, printer
    headphones, calculator, pen, mouse, controller, website, program, code`,
  mishap: `
    @accident, paper cut, papercut, shaving, cooking, baking, chopping, oven, stove, kettle, glue gun
    (my, the, our, a) (cat, dog, kitten, puppy, rabbit, hamster)
    -(say, say i, said i, them i) (fell, tripped, slipped), bike, skateboard, scooter, trampoline, gymnastics, eczema
    itchy, mosquito, nettles, sunburn, nosebleed
    dentist, (the, a) (doctor, nurse), injection, vaccine, splinter, tooth, craft, cardboard, it is fine, bumped
    stubbed, operation
    toaster, toastie, iron burn, hot chocolate, grazed, sprained, roller skates, monkey bars, thorn, thorns, bush
    rash, chickenpox, allergy, bites, from (writing, typing)`,
  outing: `
    holiday, vacation, trip, camp, camping, sleepover, moving (house, to, away, school), new school, dentist
    appointment, wedding, flight, airport, retiring, scouts
    (going, go, off, flying) to (spain, france, italy, london, my nans/grandmas, grandmas, school, football, practice)
    visit~ (my, family), university, leavers, swimming, for school
    residential, school trip, expedition, dofe, (bed, dinner) (now, time, is ready), got to go, see you tomorrow, brb
    charity, (grown, grew) out of, too small
    cubs, brownies, (by, at, before) # (so, pm, o clock)`,
  treat: `
    @surprise, parents evening, with my (mum, dad, parents)
    my (mum, dad, parents) (said yes, knows, know, is coming, will be there), school photo/photos
    @picture of (my, the) (homework, work, worksheet, working, answer, dog, cat, drawing, project)
    secret santa/code/agent/garden, plumber, delivery
    prize, award, (pe, games) (teacher, lesson, kit)`,
  appetite: `
    ramadan, lent, yom kippur, iftar, navratri, vegetarian, veggie, vegan, allergic, picky, (tummy, stomach, sick) bug
    flu, food poisoning, blood test, braces, yet
    (eat~, eaten, ate) (meat, pork, fish, sushi, vegetables, nuts, cheese, sweets, broccoli, gluten, dairy, eggs,
      pizza, chocolate)
    going shopping, takeaway
    for (my, a) (headache, cold, hayfever, cough), overslept, woke up late
    (rabbit, cat, dog, hamster, fish, snake, camel)
    hayfever, antibiotics, vitamins, prescribed, (doctor, mum, nurse) (gave, said to), as (usual, normal), period pain
    cramps, since (lunch, breakfast)`,
};

export const ENGLISH_CONCEPTS: WorryConcepts = {
  ...WHO,
  ...ENGLISH_SELF_HARM,
  ...ENGLISH_ABUSE,
  ...ENGLISH_TROUBLE,
  ...MANNER,
  ...SETTINGS,
};
