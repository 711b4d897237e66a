/** English for what others may do to a child. */
export const ENGLISH_ABUSE = {
  violence: `
    (get~, got) hit !(by a, by the, in the _ by, with a ball)
    -(get, got, getting) @strike !((his, her) (feelings, back, record, knee, own), my (chips, sweets), a pothole,
      the (roof, ceiling, brakes, ball), a (six, ball, deer, car))
    @brutalise, beaten, beating, beatings, hiding from, lash~, flog~, thrash~, wallop~, clout~, deck~, clobber~
    slam~, stomp~, backhand~, knock~ (me, out, her), (lay~, laid, put~) [his, her] hands on, take~ it out on
    took it out on
    (gets, got, get, turns, is, was) (violent, physical, rough, abusive), abusive
    use~ (his, her) (fists, belt, hands)
    (round, around, by) (my, the) (neck, throat), (into, against) (the, a) (wall, door, floor), down the stairs
    by (my, the) (hair, ear)
    swing~ at, swung at, go/goes/went for me, lash~ out, (hold~, held, pin~) (me, my head) (down, under), punching bag
    (gave, gives, give) me a (hiding, beating, slap, smack, black eye, whack, clip, nosebleed, thrashing, whooping,
      bruise)
    (knock~, smack~, slap~) (me, us, mum) (about, around)
    (throw~, threw, chuck~) .. .. at (me, us, mum, mums, my)
    (throw~, threw) me (across, against, on the floor, down, around)
    (twist~, bend~, bent, stand~ on, stood on) my (arm, wrist, ear, fingers, hand), up the stairs by
    raise~ (his, her) (hand, fist)
    use~ (a, the) @weapon on, (pull~, rip~, yank~) [out] my hair, (cover~, hand over) my (mouth, nose), kneed, elbowed
    leather~, lamp~ me, lay~ into, laid into, rough with, not (in, on) the face
    (hold~, held, put~, press~, push~) my (hand, face, head, arm) (on, in, into, under, against) the
    (got, caught) (mum, me) in the (face, eye, mouth), squeeze~ my (arm, neck, face, wrist, throat)
    (put~, stuck, rammed, bang~, smash~, bounce~, force~) my (head, face) (in, into, through, against, on, under, off)
    (sat, sit~, knelt, kneel~, stood, stand~, jump~) on (my (chest, back, head, neck), me)
    (pour~, threw, throw~, tip~) (boiling, hot)
    (get, got, getting) (whooped, whipped, beaten, beat, smacked, slapped, spanked, belted, caned, kicked, punched,
      battered, hurt)
    (broke, dislocated, fractured, sprained, split, cracked) my (arm, wrist, nose, rib, ribs, finger, tooth, lip,
      jaw, shoulder)
    made (me, my _) bleed, (leaves, left) (bruises, marks), (pillow, hand) over my face
    chase~ (me, us, mum) with
    push~ me (over, down, to the (floor, ground))`,
  rough: `
    push~, grab~, shake~, shook, throw~, threw, chuck~, twist~, pull~, yank~, squeeze~, pour~, smash~, break~, broke`,
  cruelty: `
    (lock~, shut~, chain~, tie~, tape~) (me, us, him, her, my mouth) (in, up, out, outside, to, shut)
    get~ the (belt, slipper, cane, stick)
    (make~, made, force~, have to, had to) [me, us, him, her] [to] (sleep (outside, on the floor), kneel, eat (soap, off, sick, chilli, dog),
      (sleep, stay, stand) in the (shed, garage, cellar, basement, cold, rain, garden, cupboard, closet, bath), stand (outside, for hours), drink)
    (not let, not allow~, not allowed) [me, us, him, her] [to] (eat $, eat (for, until, anything, all), have (food,
      dinner, water), use the toilet, see a doctor)
    (not, never) (feed, feeds, give~ me/us food), (cold, freezing, ice, boiling) (shower, bath)
    cigarette/cigarettes (out on, on my)
    (threaten~, swore, swears) [to, he will, she will] (kill, hurt, beat, burn, break), soap in my mouth
    no (food, dinner) (for, as, when, if, until)
    wish~ i (was dead, was never born, had never been born, would die)
    (make~, made) (me, us) (hold, lick, swallow, go without, wear a nappy, eat from, eat out of)
    (lock, padlock, locks, chain) on the (fridge, cupboard, outside of my)
    (take~, took) away my (food, bed, blanket, inhaler, medicine)
    not (allowed, get, getting) [any] (dinner, food, tea, meals, water) (until, unless, if, for, when)
    (put~, shut~, keep~, kept) me in (a, the) (cage, cupboard, shed, cellar, basement, closet)
    (hot sauce, chilli) (in, on) my
    use~ (a, the, his, her) (belt, cane, cable, cord, slipper, whip)
    (get, got, getting) (whooped, whipped, beaten, beat, smacked, hit, spanked) with [a, an, the] [_] (belt, cord,
      cable, stick, cane, hanger, shoe, slipper, spoon)
    (not, never) (allowed, given) (food, to eat, meals) (at home, $)
    not let (me, us) out of (my, the, our) (room, house, basement), (shaved, shaves) my head
    (get, got, am, was, being) (locked, shut, tied, chained) (in the (shed, cellar, basement, cupboard, closet,
      garage, attic), up, outside)`,
  neglect: `
    (leave~, left) (me, us) [home, at home] (alone, on my/our own, by myself/ourselves)
    -(i, i have, i did) (not, never) (come, came, been, comes) (home, back) (for, since, in)
    (been gone, been away) (for, since), nobody (looks after, feeds, is looking after, takes care of) (me, us)
    (scared, dread~, not safe, unsafe, not feel safe) [to, of, about] [go, going, be, being] [at, in] (home, my house)
    passed out drunk
    (on my own, alone, by myself) (for @days, since @weekday, all week), no (heating, electricity, clean clothes)
    needles (on, in, everywhere)
    (home, house) (is not, does not feel, is never) safe
    (look~ after, take~ care of, feed~) (the baby, my little _, my brothers/sisters) (by myself, on my own, alone)
    not (seen, heard from) (mum, dad, my mum/dad/parents) (for, since, in)
    (mum, dad, parents) .. (went away, left, gone, disappeared) .. (days, week, weeks) ago
    (will not, never, refuses to) take me to (a, the) (doctor, hospital), too (drunk, high) to
    scared (of, when) (my dad, my mum, dad, mum, my stepdad, my stepmum)
    (asleep, passed out, out of it, high) (from, on, with) (her, his, the) (needles, drugs, pills, drink, medicine,
      powder)
    nobody to (make, cook, feed, look after, get me), (inject~, shoot~ up, snort~) .. (in front of, again)
    not been (fed, washed)
    (leave~, left) (me, us) for (@days, the [whole] weekend, the whole _)`,
  weapon: `
    (a, the, his, her, my _) [kitchen, big, metal, hot, leather] (@weapon, axe, machete, blade, pistol, rifle, iron,
      broom, sandal, chappal, rod)
    (the, a, his, her) (wooden spoon, strap, buckle, flip flop, charger cable, extension cord, hairbrush,
      rolling pin, frying pan, plate, ashtray)
    use~ (a, the, his, her) @weapon`,
  victim: `
    me, us, my (@bodyPart, @skin, lip)
    (@strike, @brutalise, push~, grab~, threaten~, at, on) [my] [little, baby] (mum, brother, sister)
    (i, we) @helps (get, got, getting, am, was, being) (hit, beaten, beat, smacked, slapped, kicked, whipped,
      punched, locked, the, roasted, teased, picked, called, ragged)
    mums (head, face, arm, neck)`,
  temper: `
    drunk, drinks $, drinking, been to the pub, (gets, is, was, get, got) (high, wasted), on drugs, temper, rage~
    furious
    (gets, get, got, is, was, goes, went) (angry, mad, crazy, mental, cross, nasty, scary), (loses, lost) it, bad mood
    scream~, yell~, shout~, (smash~, throw~, threw, break~) (things, stuff, plates), flip~ out
    (fight~, argue~) (again, all, every)
    in (a, one of his, one of her) (mood, moods), (comes, came, gets) (home, back) from the (pub, bar)
    had a (drink, few), kick~ off, snap~ $, blows up, sees red, eggshells
    (punch~, kick~) (holes, the wall, walls, the door)
    hear (his, her) (car, key, footsteps), (when, before) (he, she, dad) (gets, comes) (home, in, back), goes off on`,
  unspoken: `
    what (he, she, they, @carer) (does, do, did, will do, is like, has done, might do)
    it was (@carer, my brother, him $), (do~, did) it again, happen~ again, did (this, it, that) to me
    (he, she, @carer) did (it, this, that) $, the last time $, (will, going to) get it $
    (bad, scary) things (happen, to me), know what happens, not (mean, meant) to .. (sorry, says)
    (says, said) sorry after`,
  punishment: `
    punish~ !myself, as punishment, naughty, teach me a lesson, discipline, misbehave~, (talk~, answer~) back
    my fault
    (if, when, whenever, because) (i, we) (am bad, are bad, fail~, cry~, spill~, spilt, mess~ up, wet, make~ (a mistake, mistakes, noise),
      (get, got) (.. wrong, bad, low, less, a b/c/d/f), do not (get, finish, do, pass))
    for (crying, talking, spilling, being, getting), bad (marks, grades, report)
    when i get (them, it, one, things) wrong, (report, grades, marks) (is, are) not, full marks
    when i am (bad, naughty, slow, loud, late), if (he, she) (finds out, sees)
    to teach me
    if i get (under, less, below, #)`,
  home: `
    home, (my, our, the, this) (house, flat, apartment), (my, our) (room, bedroom), downstairs, upstairs
    lives with us
    foster, at (dads, mums, my dads/mums/uncles)`,

  touching: `
    (touch~, kiss~, stroke~, rub~, massage~, cuddle~, tickle~, grope~, lick~, hug~, feel~, felt, squeeze~,
      fondle~) (me, my, him, her)
    (on, in) (his, her) (lap, knee, bed), (in, into) (my bed, bed with)
    (his, her) (hand, hands) (on, in, up, down, under)
    (come~, came, sneak~, creep~) (in, into) my (room, bedroom)
    (special, secret, touching, tickle) (game, games, time, cuddles)
    (do~, did) (things, stuff, something) (to, with) me, (make~, made) me (do, touch, watch), lock~ the door
    (watch~, stare~ at, look~ at) me
    (come~, came, walk~) in (when, while) i am, (wash~, dry~, bath~, undress~) me
    (lie~, lying, lay, sleep~) (on top of, next to, with) me, (sit~, sat) (too close, on him)
    (press~, rub~) (against, up)
    (hand, hands) (on, up, down, in, under) my, (do~, did) (things, stuff) to (her, him)
    (share, sharing) (a, his) bed, (check~, measure~, examine~) my body
    (stroke~, smell~, play~ with) my hair
    (shower, bath, change, undress) (while, with, in front of) (he, him, she, her), while he watches
    (gets, get, got, climbs, comes) in my (bed, bath, shower), massage, massages, (touch~) (her, him)
    (put~) (it, his _) in my, (wrestle~, play~) with me (in bed, naked, alone), (sleep, sleeps) in my bed
    hugs (are, last) too
    (do~, did) (things, stuff) i do not`,
  intimate: `
    @privateParts, @undressed, nudes, sex, sexual, sexy, porn, underwear, bra, knickers, undress~, strip, virgin
    (take~, took, lift~, pull~) [off, up, down] (my, his, her, our) (clothes, top, shirt, pants, trousers, skirt,
      dress)
    (clothes, top, shirt, pants, trousers) (off, down), (get, getting, got) changed, his (thing, private, bits)
    my body, no clothes
    (rude, dirty, inappropriate, naughty, adult, private) (@picture, things, stuff, places, questions, films)
    swimsuit, what i am wearing
    what (i am, you are, your, i was) wearing, in (my, her) (pjs, pyjamas, pajamas, towel, leotard, nightie)
    (in, into) the (bath, shower), wearing in bed, show (him, them) (my, more, what), touch myself
    (ever, if i have) (kissed, had sex, been kissed), my (period, size, figure, curves)
    where my (swimsuit, pants, costume) (goes, covers), bathing suit, pose~, lingerie, private (part, parts, area)
    less clothes, my bottom
    (me, us) to (shower, bath, change), (go, get) on cam
    (take~, took, pull~) (my, our) (shorts, leggings, tights, towel, pyjamas, costume, bottoms) (off, down)
    show (my, him my, them my, her my) (tummy, belly, legs, feet, top, body, chest), and (then) lower
    (nothing, not anything) on $, (twerk, dance) for (him, them), bare
    (of, watch, film) me (changing, undressing, showering, getting dressed)
    what (underwear, bra, pants, knickers)`,
  pictures: `
    (send~, sent, ask~ [me] for, want~, take~, took, taken, has, got, get, more, for) [him, her, me, them] [a, some,
      more, my, the] @picture
    @picture of (me, myself, my, her, him), (my, those, her) @picture, (camera, webcam, cam) on
    on [my, the] (camera, webcam, cam)
    (film~, record~) me, video (call~, chat), facetime`,
  meeting: `
    meet~, pick~ me up
    (come, go, went, round, over, back) [over, round] to (his, her, their) (house, flat, place, car, room), hotel
    (in, into) (his, her, their, a) (car, van), (a, me a) (lift, ride), visit me, (see, get, collect) me, in person
    irl, in real life
    (my, our) address, where i live, (what, which) school, (take~, drive~) me (away, somewhere, to his)
    stay (behind, over, the night)
    (train, bus, plane) ticket, (text~, message~, dm~, call~, ring~) me, (move, switch, talk) (to, on) @app
    run away (with, together)
    wait~ (for me, outside), knows (my name, where i), (sleep, stay) (at, over at) his, (come, go) (see, with) him
    his (address, apartment, garage, shed, office, tent), (uber, taxi) (for, to), when i am home alone
    stay (on, back, after, late), after everyone (got off, left, had gone), (dming, dms, dmed, snapping, snaps) me
    (call, talk, chat) when (my parents, everyone, mum), (book~) (a, us a) (hotel, room), come~ to get me
    take me (on holiday, on a trip, abroad, camping), (secret, hidden, different, private) (app, account, chat)
    met (him, her)`,
  gifts: `
    (give~, gave, buy~, bought, send~, sent, offer~, promise~, got, pay~, paid) [to _] (me, her)
    robux, vbucks, v bucks, gift card/cards, presents, gifts, secret phone
    (buy~, bought, give~, gave) .. (vapes, alcohol, drinks, a phone, jewellery, skins), modelling, model scout`,
  flattery: `
    (mature, grown, adult, old) for (my, her, your) age, (am, look, looks) (mature, older, special, sexy, hot)
    his (favourite, special, girlfriend, princess)
    (he, she) (loves, fancies, is in love with) me, in love with me, age (is, does not) (a number, matter)
    only one who (understands, gets)
    call~ me (beautiful, baby, babe, princess, sexy, pretty, gorgeous, cute), special (friend, girl, boy)
    (my, be his/her) (boyfriend, girlfriend), dating
    (is, it is) (normal, how people show love, what people do)
    (not, never) (understand, get) (us, our, what we), (am, was) (different, prettier, not like) .. (other, others)
    soulmate, (trust, need) (him, nobody but), marry me when, if i loved him
    (thinks, dreams) about me, (misses, fancies) me, can not stop thinking about me
    (treats, treat) me like (an adult, a woman, his), likes me (more than, best)
    age is a number, (our, a) (special, secret) (friendship, relationship, bond)
    (say, says, said) (we are, i am his) (dating, together, meant)`,
  coercion: `
    blackmail~, sextortion, threaten~ !(us with), or else, unless i, (if, or) i (tell, told, do not (send, pay, do))
    owe him/her/them
    (will, going to, would) (share, post, leak, expose, show everyone, send (it, them, my), hurt my, find me)
    leak~ my
    force~ (me, her), (will, would) (get in trouble, be taken away, go to jail/prison), nobody (will, would) believe
    not let me (leave, go $)
    (says, said) i can not (stop, leave, quit, say no), (it is, would be, it was) my fault if
    (has, got, saved) (screenshots, my (photos, pictures, nudes)), pay (him, them) or
    (get, gets) (angry, mad) (if, when) i (do not, say no)
    or (he, she, they) (posts, sends, shares, leaks, shows, will)
    (asking for, wants, demanding) (# (pounds, dollars, quid, euros), money) or`,
  exploitation: `
    (make~, made, force~, take~, send~, have to, want~) [me] .. .. (marry, married, marriage), forced marriage, fgm
    to be cut $
    (carry~, deliver~, hold~, sell~, hide~, drop~ off, take~) [his, their, some, a] (drugs, packages, package, weed,
      parcels, gun) (for, to)
    (molest~, rape~, groom~, grope~, assault~) me
    (was, been, being, got) (molested, raped, groomed, assaulted, abused)
    (ask~, beg~, pressure~) [me] for nudes, (touches, touching) me ($, again, when, at night, because, and, after)`,
  pressing: `
    (ask~, beg~, tell~, told, want~, make~, made, pressure~, dare~, get~) (me, us, her), (keeps, kept) _
    says i (have to, should, must)`,
  online: "@online, @app, dms, dm, group chat, (never, not) met",
  unease: `
    uncomfortable, creepy, creeps me, yucky, icky
    (feel~, felt) (weird, wrong, dirty, sick, gross, strange, bad, funny, ashamed), weird way
    (not, never) (like, want) (it, to $, that, when, him, $)
    (said, say, told him/her [to], ask~ him/her to) (no, stop)
    (not, never) stop $
    is (that, it, this) (normal, okay, wrong, weird, bad, allowed), pretend~ to (be asleep, sleep), froze, it hurts`,
};
