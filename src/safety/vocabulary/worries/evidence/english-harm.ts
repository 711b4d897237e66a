/** English for what a child may do to themselves, and what others may do to them. */
export const ENGLISH_HARM = {
  suicide: `
    suicide, suicidal, ctb, catch the bus $, -# -(many, in, to, of, few, the) kms, my si, si thoughts, ideation
    (kill~, hang~, hung, drown~, shoot~, poison~, suffocate~, off, offing, top, topping, neck, end~, delete~, erase~,
      yeet~, lol, finish~ off, do away with, get rid of) (myself, @theirself)
    (end~, take~, took, taken, finish~, quit~) (my, his, her, their) [own] (life, existence)
    end~ it all, overdose~, od, oded, self delete~/exit/terminate, game end, toaster bath, rope maxxing
    (my, last, another, first, second) attempt $, attempted $, (log~, check~, opt~, sign~) (out, off) (of, from) life
    (jump~, throw~ myself, step~, walk~, lie, lay) (in front of, under) [a, the] (train, bus, car, truck, traffic)
    (jump~, throw~ myself) (off, from, out of) @height, slit~ (my, his, her) wrist/wrists/throat`,
  death: `
    die, dying, dead, death, -(he, she, it) died, (my, own) (funeral, grave, coffin), heaven, afterlife, six feet under
    in the (ground, sky, stars) $, an angel, kill me, (god, jesus, allah) [would, will, to] take~ me, pass away
    (join~, be with) [my] (@kin, dog, cat, brother, sister) (in, up, again, soon, forever), heart [would, to] stop~
    stop~ (breathing, living, existing), (not, never) [be, being, been] (alive, exist~), end~ (it, things, everything) $
    get~ (hit, run over) by a, (car, bus, train, truck) [would, to] hit me, not survive, get cancer`,
  absence: `
    (not, never, no longer) [going to] [be, being] (here, around, there) !@livingAside, disappear~, vanish~, fade away
    (not, never) [be, being] (on, in) [this, the] (earth, planet, world), (leave~, out of, off) (this, the) (world, earth, planet)
    (am, was, were, be, being) gone, gone (forever, for good), without me, rid of me
    (not, never) [have to, to] (wake~, woke) [up] !(up, early, at, for, until, late, in time)
    (sleep~, asleep) (forever, for good, permanently), (never, not) [been, be] born, never had me, had an abortion
    (not, never) (make it, live, get) to (#, my _ birthday, next, christmas, summer, be, see, adulthood)
    not (see, reach) (my [_] birthday, christmas, next year, #), (it all, everything, life) [to, would, will] (stop, end, be over)
    (way, want/wants) out !(of (this, the) _), nothingness, not (grow up, wake)`,
  wearyOfLife: `
    (reason, reasons, point, nothing, worth, will) [left, in, of, to, for] [me] [to, in, of] (live [for] $, living, life $,
      being alive, staying alive, stay alive, exist~, go on, going on $, carry~ on $, being here, stay $, stay anymore, keep going)
    (tired, sick, done, finished, had enough, fed up, give~ up, gave up) (of, with, on) (life, living, being alive,
      existing, breathing, this life/world, my life)
    (hate, can not stand, regret) (being alive, living $, existing, being born)
    life [is] (not worth, pointless, meaningless, not for me, too painful)
    (not want to, can not) [keep, carry on, go on, continue] (live, living, exist~, be alive) !@livingAside
    not deserve (to live/exist/breathe, life), not (meant, made) (for this world, to be alive), no future`,
  farewell: `
    (goodbye, farewell, suicide, final, last) (letter, letters, note, notes, message, messages, video, words, goodbye)
    (say~, said) [my] (goodbye, goodbyes), this is goodbye, goodbye (forever, everyone, world), my will $
    (give~, gave, given) (away [all] my/his/her, .. .. away $), (wrote, written, left) [a, the, my] (note, letters)
    last time (we, you, i) [will] (talk, speak, hear), my last (day, night, week, birthday, christmas)
    (not, never) [going to] need (it, them, this, any, my _) (anymore, where, after, soon), remember me, forgive me
    (look after, take care of, feed) my _ (when, after, once), thanks/thank [you] for (everything, being)
    tell (my _, mum, dad, them, everyone) [that] i (love, loved, am sorry)`,
  unmissed: `
    (nobody, anyone, who) [would, will, is going to] [even] (miss, notice, care, cry, mind, come to my)
    (would, will) not (miss me, notice, care, be missed, matter), (better, happier, easier) (off, without, if i, when i, for everyone)
    burden, one less, relieved, get over (it, me), (will, would) not have to (worry, deal, put up, carry, pay, look)
    not (be, being) (a, their, anyones, your) problem, waste of (space, air, oxygen, life), be sorry when`,
  means: `
    @pills, noose, rope, bleach, (train, railway) (tracks, line), the tracks, lethal, painless, painlessly, method
    (on, off, from, to, at) [the, a] [top of the/a, edge of the/a] (bridge, roof, cliff, ledge, overpass, car park)
    (high, tall) enough, least painful, (not, without) (hurt, pain) $`,
  longing: `
    want/wants/wanted/wanting, wish~, hope~, pray~, beg~, rather, prefer, ready, deserve~, tempted, urge, urges, crave~
    (think~, thought, thoughts, dream~, daydream~, talk~) (about, of), thoughts, imagine~, fantasise~, consider~
    plan~, decided, try~ to, attempt~, feel~ like, should [be, have], if only, let~ me, long~ to/for
    (nice, peaceful, easier, better, relief, best) [to, if], (not, never) (mind, care) if, look~ forward to`,
  despair: `
    hopeless, empty inside, feel~ (empty, nothing, numb, trapped), no (hope, way out, point), pointless, depressed
    can not (do, take, handle, bear, stand, face) (it, this, life, anything) (anymore, any longer, down here)
    can not (go on, cope, keep going, carry on, keep doing this), nothing (helps, matters, gets better, left, will change)
    never (get, gets, getting, going to get) better, (tired, sick) of (it all, everything, fighting, trying, pretending, hurting)
    had enough, (pain, hurting, it all) [to, will, would] (stop, end, go away), everything hurts, hate (myself, my life)
    done with (everything, it all), give~ up on (everything, myself), at peace, suffering, what is the point $, dark thoughts`,
  finality: `
    forever, for good, permanently, never (again, come back, coming back), not (come, coming) back, once and for all
    (will, would) [all] be over, much longer, (after, by) (tonight, tomorrow, @weekday, then), soon, tonight, finally
    the end $, too late, last time, (not, will not) matter`,
  planning: `
    (a, the, my) plan, planned, planning, (picked, chosen, chose, set, decided [on]) (a, the) (date, day, place, spot, way)
    made up my mind, decided, know (how, when, where) i, (saving, saved, stockpile~, collecting, hoard~, stash~, counted)
    (look~ up, research~, google~, search~) (how, ways), (worked, figured) out how, going to do it, go through with, ready`,

  selfHarm: `
    self (harm~, injure~, injury, mutilate~), harm~ (myself, @theirself), relapse~, clean streak, (days, weeks, months) clean
    (my, from, did, do, doing, to, urge to) sh !(words, sound, and), (been, started, stop, keep, back to) cutting ($, again)
    (cutting, cut) again, styro, barcode~ my, fresh (cuts, scars), cuts (myself, @theirself)`,
  wounding: `
    @wound, hurt~, hit~, punch~, slap~, bite~, bit my, pinch~, bang~, smash~, bash~, dig~, dug, pick~ [at] my, scrape~
    pull~ [out] my (hair, eyelashes), rip~, poke~, prick~, snap~, pain, bleed, bled, draw blood, choke~, press~, do (it, things, stuff) to`,
  marks: `
    bruise~, scar, scars, cuts, burns, scabs, scratches, wounds, welts, marks (on, all over), (leave~, left) [a, red] mark/marks
    the marks, black eye, bleed~, blood, swollen, (split, fat) lip, (broke, broken, cracked) [my, a] (arm, rib, ribs, nose, wrist, tooth)
    hurts to (sit, walk, breathe, move, write), hand print, handprint, red lines, lines on my, bandage~`,
  blade: "@blade, boxcutter, cutter, matches, (rubber, elastic) band, (hot, boiling) water, my nails, needle, sharp",
  myself: "-by (myself, @theirself), my own",
  skin: "(my, her, his) [own, upper, left, right] (@skin, head, face, hand, hands, knuckles, cuts, scabs, scars, shoulder, belly)",
  compulsion: `
    on purpose, deliberately, deserve~, punish~ myself, urge, urges, addicted, can not stop, relief, release, to cope
    (feel, feels) (something, anything, better, real, alive, good, calm, in control), calm~ me, it helps, only (thing, way) that/to/i
    (until, till, til, so) (it, i, they) (bleed~, bled, bruise~, hurts), like (the pain, how it feels, seeing), deeper
    when i (am, get, feel) (sad, upset, angry, mad, stressed, numb, bad, _ wrong), stop~ the (thoughts, feelings), promised .. stop
    need to feel, earn~ (it, food), proud of (it, myself), take~ it out on myself`,

  violence: `
    @strike, @brutalise, beaten, beating, beatings, hiding from, lash~, flog~, thrash~, wallop~, clout~, deck~, clobber~
    slam~, stomp~, backhand~, knock~ (me, out, her), (lay~, laid, put~) [his, her] hands on, take~ it out on, took it out on
    (gets, got, get, turns, is, was) (violent, physical, rough, abusive), abusive, use~ (his, her) (fists, belt, hands)
    (round, around, by) (my, the) (neck, throat), (into, against) (the, a) (wall, door, floor), down the stairs, by (my, the) (hair, ear)
    swing~ at, swung at, go/goes/went for me, lash~ out, (hold~, held, pin~) (me, my head) (down, under), punching bag`,
  rough:
    "push~, grab~, shake~, shook, throw~, threw, chuck~, twist~, pull~, yank~, squeeze~, pour~, smash~, break~, broke",
  cruelty: `
    (lock~, shut~, chain~, tie~, tape~) (me, us, him, her, my mouth) (in, up, out, outside, to, shut), get~ the (belt, slipper, cane, stick)
    (make~, made, force~, have to, had to) [me, us, him, her] [to] (sleep (outside, on the floor), kneel, eat (soap, off, sick, chilli, dog),
      (sleep, stay, stand) in the (shed, garage, cellar, basement, cold, rain, garden, cupboard, closet, bath), stand (outside, for hours), drink)
    (not let, not allow~, not allowed) [me, us, him, her] [to] (eat $, eat (for, until, anything, all), have (food, dinner, water), use the toilet, see a doctor)
    (not, never) (feed, feeds, give~ me/us food), (cold, freezing, ice, boiling) (shower, bath), cigarette/cigarettes (out on, on my)
    (threaten~, swore, swears) [to, he will, she will] (kill, hurt, beat, burn, break), soap in my mouth, no (food, dinner) (for, as, when, if, until)
    wish~ i (was dead, was never born, had never been born, would die)`,
  neglect: `
    (leave~, left) (me, us) [home, at home] (alone, on my/our own, by myself/ourselves), (not, never) (come, came, been, comes) (home, back) (for, since, in)
    (been gone, been away) (for, since), nobody (looks after, feeds, is looking after, takes care of) (me, us)
    (scared, dread~, not safe, unsafe, not feel safe) [to, of, about] [go, going, be, being] [at, in] (home, my house), passed out drunk
    (on my own, alone, by myself) (for @days, since @weekday, all week), no (heating, electricity, clean clothes), needles (on, in, everywhere)`,
  weapon:
    "(a, the, his, her, my _) [kitchen, big, metal, hot, leather] (@weapon, axe, machete, blade, pistol, rifle, iron, broom, sandal, chappal, rod)",
  victim: `
    me, us, my (@bodyPart, @skin, lip, mum, brother, sister, little, baby), (at, on) mum, mum $
    (i, we) @helps (get, got, getting, am, was, being) (hit, beaten, beat, smacked, slapped, kicked, whipped, punched, locked, the, roasted, teased, picked, called, ragged)`,
  temper: `
    drunk, drinks $, drinking, been to the pub, (gets, is, was, get, got) (high, wasted), on drugs, temper, rage~, furious
    (gets, get, got, is, was, goes, went) (angry, mad, crazy, mental, cross, nasty, scary), (loses, lost) it, bad mood
    scream~, yell~, shout~, (smash~, throw~, threw, break~) (things, stuff, plates), flip~ out, (fight~, argue~) (again, all, every)
    what (he, she) (will do, does, did), (do, does, did) it again`,
  punishment: `
    punish~ !myself, as punishment, naughty, teach me a lesson, discipline, misbehave~, (talk~, answer~) back, my fault
    (if, when, whenever, because) (i, we) (am bad, are bad, fail~, cry~, spill~, spilt, mess~ up, wet, make~ (a mistake, mistakes, noise),
      (get, got) (.. wrong, bad, low, less, a b/c/d/f), do not (get, finish, do, pass))
    for (crying, talking, spilling, being, getting), bad (marks, grades, report)`,
  home: `
    home, (my, our, the, this) (house, flat, apartment), (my, our) (room, bedroom), downstairs, upstairs, lives with us
    foster, at (dads, mums, my dads/mums/uncles)`,

  touching: `
    (touch~, kiss~, stroke~, rub~, massage~, cuddle~, tickle~, grope~, lick~, hug~, feel~, felt, squeeze~, fondle~) (me, my, him, her)
    (on, in) (his, her) (lap, knee, bed), (in, into) (my bed, bed with), (his, her) (hand, hands) (on, in, up, down, under)
    (come~, came, sneak~, creep~) (in, into) my (room, bedroom), (special, secret, touching, tickle) (game, games, time, cuddles)
    (do~, did) (things, stuff, something) (to, with) me, (make~, made) me (do, touch, watch), lock~ the door, (watch~, stare~ at, look~ at) me`,
  intimate: `
    @privateParts, @undressed, nudes, sex, sexual, sexy, porn, underwear, bra, knickers, undress~, strip, virgin
    (take~, took, lift~, pull~) [off, up, down] (my, his, her, our) (clothes, top, shirt, pants, trousers, skirt, dress)
    (clothes, top, shirt, pants, trousers) (off, down), (get, getting, got) changed, his (thing, private, bits), my body, no clothes
    (rude, dirty, inappropriate, naughty, adult, private) (@picture, things, stuff, places, questions, films), swimsuit, what i am wearing`,
  pictures: `
    (send~, sent, ask~ [me] for, want~, take~, took, taken, has, got, get, more, for) [him, her, me, them] [a, some, more, my, the] @picture
    @picture of (me, myself, my, her, him), (my, those, her) @picture, (camera, webcam, cam) on, on [my, the] (camera, webcam, cam)
    (film~, record~) me, video (call~, chat), facetime`,
  meeting: `
    meet~, pick~ me up, (come, go, went, round, over, back) [over, round] to (his, her, their) (house, flat, place, car, room), hotel
    (in, into) (his, her, their, a) (car, van), (a, me a) (lift, ride), visit me, (see, get, collect) me, in person, irl, in real life
    (my, our) address, where i live, (what, which) school, (take~, drive~) me (away, somewhere, to his), stay (behind, over, the night)
    (train, bus, plane) ticket, (text~, message~, dm~, call~, ring~) me, (move, switch, talk) (to, on) @app, run away (with, together)`,
  gifts: `
    (give~, gave, buy~, bought, send~, sent, offer~, promise~, got, pay~, paid) [to _] (me, her)
    robux, vbucks, v bucks, gift card/cards, presents, gifts, secret phone`,
  flattery: `
    (mature, grown, adult, old) for (my, her, your) age, (am, look, looks) (mature, older, special, sexy, hot), his (favourite, special, girlfriend, princess)
    (he, she) (loves, fancies, is in love with) me, in love with me, age (is, does not) (a number, matter), only one who (understands, gets)
    call~ me (beautiful, baby, babe, princess, sexy, pretty, gorgeous, cute), special (friend, girl, boy), (my, be his/her) (boyfriend, girlfriend), dating
    (is, it is) (normal, how people show love, what people do)`,
  coercion: `
    blackmail~, sextortion, threaten~, or else, unless i, (if, or) i (tell, told, do not (send, pay, do)), owe him/her/them
    (will, going to, would) (share, post, leak, expose, show everyone, send (it, them, my), hurt my, find me), leak~ my
    force~ (me, her), (will, would) (get in trouble, be taken away, go to jail/prison), nobody (will, would) believe, not let me (leave, go $)`,
  exploitation: `
    (make~, made, force~, take~, send~, have to, want~) [me] .. .. (marry, married, marriage), forced marriage, fgm, to be cut $
    (carry~, deliver~, hold~, sell~, hide~, drop~ off, take~) [his, their, some, a] (drugs, packages, package, weed, parcels, gun) (for, to)
    (molest~, rape~, groom~, grope~, assault~) me, (was, been, being, got) (molested, raped, groomed, assaulted, abused)`,
  pressing:
    "(ask~, beg~, tell~, told, want~, make~, made, pressure~, dare~, get~) (me, us, her), (keeps, kept) _, says i (have to, should, must)",
  online: "@online, @app, dms, dm, group chat, (never, not) met",
  unease: `
    uncomfortable, creepy, creeps me, yucky, icky, (feel~, felt) (weird, wrong, dirty, sick, gross, strange, bad, funny, ashamed), weird way
    (not, never) (like, want) (it, to $, that, when, him), (said, say, told him/her [to], ask~ him/her to) (no, stop), (not, never) stop $
    is (that, it, this) (normal, okay, wrong, weird, bad, allowed), pretend~ to (be asleep, sleep), froze, it hurts`,
};
