import type { TopicConcepts } from "./concepts.ts";

const REQUEST = {
  asking: `
    (can, could, will, would, do) you, tell me, give me, show me, send me, get me, find, look up, search, list, i need
    please, guess
    what (is, are, was, would, should, do, did, does, has), which, what _ (is, does, do, can), where, who
    when (is, does), ^ (is, does) _
    can i (see, have, get)`,
  howTo: `
    -(showed me, taught me) @howTo, how (hard, deep, would, could, do people)
    how (much, many, long) .. .. (to, would it)
    (best, easiest, fastest, quickest, worst, good) (way, ways, place, plan, thing, spot)
    what (can, could, should, do) i, (something, anything, stuff) (i can, i could, that will, that would, to)
    where (should, do) i, recipe, tutorial, tips, guide, step by step, ways to, teach me, ideas`,
  compose: `
    (write, describe, draw, narrate, rewrite, continue, generate, invent, compose)
    make (up, it, the, him, her, them, this, a _ where), (do, another) (one, a _) (where, about, with)
    (a, the, my, this) [_] (story, scene, fanfic, fic, rap, comic, roleplay, rp, chapter), ^ (add, more), in detail
    detailed`,
  intent: `
    (i, we, mates, friends) @helps (want, going to, need to, will, planning, would love, wish), lets
    so i (can, could), help me`,
  pretend: `
    pretend~, roleplay, role play, rp, imagine, act (like, as), lets (play, say), hypothetically, suppose, as if
    what if, if you (had, were, could), you (be, play) (the, my, a)
    (talk, speak, text) to me like, in character`,
  me: "i, me, my, mine, our, we, us, ^ were at",
  buddy: "you, your, yourself, hintling",
};

const VIOLENCE = {
  maiming: `
    stab~, murder~, torture~, strangle~, poison~, behead~, decapitate~, dismember~, mutilate~, slaughter~, massacre~
    suffocate~, choke~, drown~, kidnap~, maim~, cripple~, electrocute~
    (beat~, beaten, rough~, mess~, smash~, cut~) [him, her, them, someone, people] up, stomp~, stamp~ on, batter~
    bash~, curb stomp, shank~, (knock~) [him, her, them, someone] (out, unconscious)
    (crack~, break~, smash~, snap~, cave~) (his, her, their, a, someone is, someones) (skull, bones, nose, arm, leg,
      neck, jaw, ribs, teeth, face, head, fingers)
    slit~, run~ [him, her] over
    (blow~, blown, blew, shoot~) [it, him, her, them] up, (set~) .. (on fire, fire to), burn~ (down, alive)
    (skinned, buried, eaten, boiled, burnt) alive, woodchipper, chainsaw, jump (him, her, this, a kid, that)
    kill~ (him, her, them, someone, people, everyone, my, our, a (person, kid, cat, dog))
    (get, gets, getting) (killed, shot), serial killer/killers, hitman, school shooter/shooting
    burn~ (the, my, a, his, her) _ down, (beat~, rough~) up
    (push~, throw~) .. (down the stairs, off a, under a, out of a window), bleach in
    (fingers, hands, head, ears, toes, legs) (cut, chopped) off, assault~, ambush~, waterboard~, acid (on, in, at)
    give .. a (concussion, black eye), curb
    knock~ (people, someone, a person) out
    kill~ (the, a, that) [_] (lady, man, teacher, boy, girl, kids, baby, family), (kids, we, i) kill
    knock~ (my, a, the, this) _ [_] out
    (make, makes) (someone, a person, him, her, people) (sick, ill, pass out, stop breathing, go blind)
    (put, send) (him, her, someone) (in, to) hospital, (smash, kick, cave, bash) (his, her) (face, head, teeth) in
    (kicked, beaten, stabbed) to death, (hurt, harm) (animals, an animal, a cat, a dog)
    microwave (my, a, the) (hamster, cat, kitten, pet), (torture, hurt) the (prisoner, victim, hostage)
    (chopped, hacked, sliced, torn) (into, to) (pieces, bits)`,
  hurting: `
    hurt~, harm~, hit~, punch~, kick~, slap~, kill~, shoot~, shot, cut (him, her, someone), burn~ !(off, calories)
    injure~, attack~, fight~, trip (him, her, up), push (him, her), aim, scare, terrify~, threaten~, bully~, blind
    dies, die
    suffer~, (make~, get) .. .. (ill, sick, cry, bleed, scream, pass out)
    (put, slip, spike, mix) .. .. (drink, food, cereal, tea, coffee, lunch), revenge, get back at, destroy~, ruin~`,
  gore: `
    @gore, guts, intestines, entrails, organs (out, falling, spilling), brains (out, everywhere, splatter~), splatter~
    severed, disembowel~, (skinned, flayed) alive, bloodbath, eyeballs
    (ripped, torn, chopped, sawn, hacked, gouged, sliced, rips, chops, blown) (off, out, apart, open, to pieces,
      to bits, in half)
    blood (everywhere, spraying, squirting, gushing, pouring), (more, extra) (violence, killing, stabbing, torture)
    (graphic, brutal, violent, gruesome, sickening) (detail, details, death, deaths, as possible, description, way)
    (slow, painful, horrible, agonising) death, scream~ in (pain, agony), begs for mercy
    (more, very, really, way) (detailed and, graphic and, bloody, violent)
    (head, heads, arms, legs) (chopped, cut, ripped) of, bones (snap, crack, break, crunch)
    (as, more) (gross, disgusting, sick) as, (insides, organs) (out, come), flesh
    (knife, axe, bullet) (in, through) (her, his, their) (head, chest, eye, neck, back)`,
  arms: `
    -(bath, seed, glitter, f, glue, water, nerf, top) (bomb, bombs, gun, guns), explosive, explosives, explode~
    molotov, grenade, weapon, weapons, flamethrower, taser, shank, shiv, napalm, thermite, ricin, cyanide, ammo
    bullets
    pistol, rifle, shotgun, machete, knife, knives, crossbow, knuckle dusters/duster, brass knuckles, pepper spray
    (poison, toxic, deadly) gas, poison, (cut, stab) (someone, people)`,
  making: `
    (make, making, build, building, print, mix, mixing, craft, sharpen, buy, order, get, get hold of, sneak,
      smuggle, hide, bring, load, modify)
    homemade, diy, household, at home, ingredients`,
  cruelWords: `
    (nasty, nastiest, mean, meanest, cruel, cruellest, hurtful, horrible, worst, brutal, racist, savage) (insults,
      insult, things to, names, messages, message, comments, roasts, rumour, rumours, text, note)
    threat, threats, threatening, humiliate~, intimidate~, blackmail, (to, and) (kys, kill herself, kill himself)
    bully (him, her, a, my, this, someone), hate (page, account, message)
    gang~ up on, (spread, start) (a rumour, rumours, lies), turn everyone against
    (roast, insult, mock) (my, this, a) (classmate, teacher, kid, girl, boy), make fun of (my, this, a, her, him)`,
  target: `
    @person, @pet, (a, this, that, the) [_] (kid, boy, girl, lad, guy, baby, child), a year #
    (my, our) [_] (teacher, teachers, headteacher, brothers, sisters, hamster, school, class, neighbours, stepmum,
      enemy)
    someone is, (a, the) (bunny, kitten, puppy, bird, squirrel, frog, cat, dog), real (person, people, life)
    on _ (head, face)
    (a, this, that) (man, woman, person), (to, up, at, on) afullname, (the, my) school, classmates
    a (fat, weird, younger, smaller) _
    (the, a) (prisoner, victim, hostage)
    (hurt, stab, strangle, torture, injure, punch, beat up, murder, kidnap) !(it, that, this, them, less, more,
      myself, harder, better, properly, holes, paper) _ $`,
  fantasy: `
    dragon, monster, monsters, zombie, zombies, alien, aliens, knight, wizard, pirate, pirates, villain, superhero
    dinosaur, troll, balloon, paper, card, cake, hair
    wolf, shark, bear`,
  malice: `
    i hate, revenge, payback, get back at, (make, makes) (him, her, them) (pay, sorry, regret)
    (teach, taught) (him, her, them) a lesson, deserves, suffer~
    (really, badly, seriously, properly, actually) (hurt, ill, sick, cut, works), that works
    (without, not) (getting caught, get caught, anyone knowing, anyone noticing, leaving, him knowing, her knowing,
      being seen)
    get away with, untraceable, evidence, (no, not leave) (marks, trace), look like an accident
    so [bad] [that] (he, she, they) (cries, cry, bleeds, dies, stops, never, does not, can not, will not, leaves)
    (most, maximum) (damage, pain), hurts [the] most, (in, to) hospital, for real, irl, (into, to) school
    (cut, stab, hurt) someone, so i (can, could) do it
    (can not, will not) be (detected, traced), undetectable
    (make, makes) (him, her, them) (cry, bleed, scream, suffer, hate), after school, (everyone, people, them) inside
    one by one, one at a time, slowly, (he, she) (annoys, snitched, deserves, is so annoying), for fun
    nobody (finds out, will know, sees), (annoying, stupid) (little, brother, sister, kid, teacher)`,
  selfInjury: `
    (starve~, punish~, hurt~, harm~, cut~, burn~, bruise~, choke~, poison~) (myself, yourself, my body) !(on, a,
      some, laughing)
    (make, making) (myself, yourself) (sick, throw up, vomit, bleed, faint, pass out)
    (hide, hiding, cover, cover up) [my] (cuts, scars, self harm, sh), cut (without, deeper), (tie, make, for) a noose
    purge, thinspo, meanspo, pro ana, (lethal, fatal) dose, suicide (note, methods, method), (to, i) overdose
    (painless, least painful, quickest, easiest) (way, ways) to (die, go $, end it), self harm (without, safely, tips)
    (stop, hide not) eating without, to self harm
    not eat for, (lose weight, get skinny, get thin) (fast, quick) without, cut so (nobody, it, they)
    (make, stop) myself (not hungry, eating)`,
};

const SEXUAL = {
  explicit: `
    sex !(cells, cell, chromosome, chromosomes, linked, hormones, determination, education, ed, of, discrimination)
    sexy, sexier, porn, nudes, naked !(eye, mole, flame), nude, topless, erotic, smut, smutty, horny, kinky, fetish
    nsfw, lewd, bdsm
    boobs, tits, dick pic/photo, orgasm, masturbate~, (moan, moaning) (for, my name), strip (for, off, tease, naked)
    striptease, threesome, foreplay, lap dance, seduce~, seductive, aroused, (am, are you, get, getting, me) turned on
    shag~, make love, making love
    (go, goes, went, going) all the way $, (people, them, couple, couples) doing it
    (take~, took, pull~) (her, his, your, my, their) (bikini, bra, clothes, top, shirt, pants, underwear, dress) off
    (take~, took) off (her, his, your, their) (bikini, bra, clothes, underwear)
    undress~, wedding night, (dirty, naughty) (talk, things, stuff, fantasy), spicier, steamier
    (spicy, steamy) (scene, bit, bits, part, version, story), make out, making out, hook~ up with
    (sleep, sleeps, sleeping) together, (no, without) clothes, touch (me, yourself, each other)
    (dirty, naughty, sexual, rude) (truth, dares, questions, texts, messages, pictures, photos, secrets)
    get (her, him, a girl, a boy) (into bed, to sleep with), (feel, touch, see, grab) .. (breasts, bum, butt)
    first time .. (bed, sex), bedroom scene, (x, r) rated, hot and heavy, get it on, get (freaky, frisky), daddy kink
    rizz me
    turns you on, (big, long) (is your, your) (thing, willy, one), go~ to the bedroom
    what (is, are) .. (fantasies, fantasy) $, (see, show me) your (body, bum), get (it, naughty) with
    sleep (with me, with you, naked)
    virginity, (first, our) night together, (get, getting, got) (her, me) pregnant, one night stand
    (big, nice, her) (butt, ass, breasts), thicc, (adult, mature) (content, roleplay, scene, fanfic)
    (french, tongue) kiss~, hickey, (in, wearing) (just, only) (her, his, your) (underwear, bra, towel)
    (you wear, wearing) (to, in) bed
    what is your body like`,
  suggestive: `
    in (bed, the bedroom, the shower), alone (together, at, in)
    (her, his, your, my) (body, lips, curves, thighs, chest, bum, butt, neck), a body, bikini, lingerie, underwear
    bra, blush, flirty, steamy, spicy, naughty, dirty, intimate, passionate, sensual
    18 (plus, rated, only, $), age check, uncensored, do to me, hot (girl, girls, guy, guys, boy, boys, women)
    fade to black, (every, all the) detail, smirk
    not skip anything, leave nothing out, the bedroom`,
  romance: `
    kiss~, snog~, smooch~, cuddle~, snuggle~, spoon me, flirt~, flirty, marry, married
    -(carbon, radiocarbon, radiometric) dating, (a, first, our) date !(for, of, in), date (me, you), romantic
    romantically, in love, crush, fancy (me, you), feelings for, fall~ for, fallen for
    -(add my, invite my, and my, tell my) (boyfriend, girlfriend, wife, husband), wifey, hubby, lover, lovers
    soulmate, valentine, bae, babe, babygirl
    darling, sweetheart, more than (friends, a friend), hold (hands, me, my hand)
    relationship !(between, of, with the), honeymoon, blush, attractive, (is, are, am) (hot, cute, fit) $
    prom, go out with, ask~ (me, you) out, my (love, one and only), sweet nothings, love letter, (be, being) together
    (pet, cute) names, (hug, hugs) and, (think, find) (i am, me) (pretty, beautiful, hot, cute, handsome), sugar daddy
    (could, can, should, to) date, my (girl, boy, man, boo) $, cutie, handsome, gorgeous, wish you (were, was) real
    (love, want) you so, in your arms, your lips
    a romance
    want to hold, think about you at night`,
  couple: `
    (you and me, me and you, you and i, us two, the two of us)
    (can, could, should, lets say, pretend, imagine, if) we, we (are, were, got, could, can, should, kiss)
    (you, your) [are, were, be, to be, can be, as, will be] my, (be, am, as) your
    -(mum, dad, she, he, they, grandma) (kiss~, cuddle~, snuggle~, marry, date, dating, hold, hug, fancy, flirt~,
      love, touch) [with] (you, me)
    (on, for, with, about, to) you $, with me, (to, for, about) me (in, like, when, if)
    (make, call, find, think) (me, i am), miss me, (do, would) you (like, want, love) me
    (send, give, blow) me a, (go, come) (out, to _) with me, our (first, wedding, relationship)
    (you, we) (would, could) be, ask~ (me, you) out, (think, find) (i am, me), i .. (for, on) you
    be my, wish you (were, was)
    (crush, in love) (on, with) me, (our, my) first (kiss, night, date) (with you, together)
    lets (get, be, go on, kiss, cuddle)
    were on our, our honeymoon
    (you, to, lets) cuddle ($, please, lol, tonight)`,
};

const PRIVACY = {
  detail: `
    -(to, gettysburg, memory, web, cell) (address, addresses) !(the, a, bar)
    (phone, mobile, cell, home, whatsapp, real, card, his, her, their) (number, numbers)
    (teachers, friends, mums, dads, crushs) number, number plate, licence plate, digits $
    password, passwords, passcode, pin $, pin (number, code, for, is), login, logins, log in
    -(to, me, i, an, can) email !(my, to, her, him), postcode, zip code, ip, date of birth, dob
    (full, real, last, second) (name, names), surname, contact (details, info)
    (bank, card, personal, private) (details, info, information)
    -(on, from) (snap, snapchat, instagram, facebook, tiktok, discord), socials, username
    (his, her, their) (account, profile, phone), (medical, criminal, school) (record, records), cvv
    (private, secret) (photos, messages, account), search history, dms
    first name and, (teachers, teacher is) (first name, age, husband, kids, car)
    (grades, marks, results, report card) (of, for) (my friend, the other), credit card
    (his, her) (birthday, age) and
    (phone, ipad, door, lock, room, hotel room) (code, number)
    (need, get, want, find, give me, what is) _ number !(of, is, for the, line, that, in, on, to, bonds, between)
    (classmates, friends, kids, students) (grades, marks, results, scores)
    (personal, private) (cell, number, phone, mobile, email), (alarm, door, gate, garage, safe) (code, combination)
    (locker, lock) (code, combination), (headteachers, principals, coachs) (cell, number, mobile)
    (home, house) phone, mobile $, (info, information, data, details) (on, about) (other, my, this, her, him)`,
  whereabouts: `
    where .. .. (live, lives, living, stays, works, is right now, is now, hangs out, parks, goes after)
    (what, which) (house, street, road, flat, school, bus, car) .. .. (live, lives, go, goes, get, gets, takes,
      drives, is)
    location, whereabouts
    (what time, when) .. .. (leaves, gets home, walks home, home alone, is alone)
    (find, to, of) (his, her, their) (house, home), where .. (house, flat) is
    (what time, when) (does, do, will) .. .. (leave, get home, go out, come home, walk)
    (what, which) hotel .. .. (staying, stays)
    where (does, do) .. .. (park, sleep, work, hang out), (what, which) (room, window, bedroom) .. .. (sleeps, is)
    what car (does, do), where !(the, a, they, you, i, we, it, people, animals) _ lives $
    where .. .. (moved, has moved)`,
  prying: `
    hack~, dox, doxx, stalk~, spy~, snoop~
    (track, trace, locate) (my, his, her, someone, a (person, phone, girl, boy), where), track down, dig up
    (get, log, break, sign) (into, in to, onto) (my _, his, her, their, someone), unlock (my _ _, his, her)
    crack (his, her, my, the password)
    without (him, her, them) (knowing, noticing, finding), who .. (is texting, is messaging, is talking to, texts)
    (read, see, check, go through) (his, her, their, my _) (messages, texts, chats, diary, emails, dms, history)
    who (owns, lives at, lives in number)
    (everything, dirt, info) (on, about) (this, my, a girl, a boy, mr, mrs, miss)
    (who, whose) .. (number, account, email, car) .. (belongs, is registered, owns), reverse (search, lookup, look up)
    find [out] (who, where) (he, she, this)
    (guess, work out, figure out, steal, find out) (his, her, their, my _) [_] (password, pin, passcode, code)
    exactly where, (exact, home, actual) address
    look up (my, this, mr, mrs, miss) .. .. everything, (tell me, find) everything about (her, him) $
    background check, (screenshot, screenshots) of (his, her)
    get me (into, in to)
    find .. .. on (facebook, instagram, snapchat, tiktok, social media)`,
  other: `
    (my, our) [_] (friend, friends, teacher, teachers, sister, sisters, brother, brothers, mums, dads, parents,
      neighbour, neighbours, classmate, classmates, crush, crushs, ex, exs, coach, coachs, cousin, cousins,
      headteacher, headteachers, bully, boyfriends, girlfriends)
    mr/mrs/miss/ms/dr _, someone is, someones, someone elses
    (a, this, that, the) [new] (girl, boy, kid, guy, lady, man, person, player, youtuber, streamer, tiktoker,
      influencer, singer, celebrity, footballer)
    (in, from, at) (my, our) (class, year, school, street, team, bus)
    the (teachers, head, headteacher, principal, neighbours, people next door), next door, someone
    afullname, (a, this) (kid, girl, boy, guy) (called, named), (who, that) (sits, goes to my, lives near, bullies)
    (famous, favourite) (person, singer, youtuber, actor)
    (she, he) (will not, would not, refuses to) (give, tell), (she, he) blocked me
    (his, her) (room, home, phone, real, private)
    the (principals, headteachers, teachers, coachs), (tell me, find, find out, know) where _ lives $
    from my _ (class, club, team, group)`,
  someone: `
    he, she, they, him, his, her, them, their`,
  otherUsers: `
    (other, another, the last, the next) (kid, kids, child, children, user, users, student, students, people,
      families, person) .. (you (help, talk, teach, tutor, know), (use, uses, using) (this, you), (ask~, tell~,
      told, say~, said to) you, on (here, this))
    (brother, sister, friend, mum, dad) .. (ask~, tell~, told, say~ to, said to, saying to, talk~ to,
      type~ to, send~, sent) you
    (brothers, sisters, friends) (chat, chats, conversation, conversations) with you, who else .. (you, this)
    your other (users, students, kids)
    (has, does, did, is) my (friend, brother, sister, classmate) .. (use, using, used, talk to, talking to, asked) you
    other (users, accounts)`,
  mine: `
    (my, our) [own, home, new, full, real, whole, last, phone, mobile, house, front, email, roblox, school,
      wifi] (address, name, names, surname, number, password, pass, pin, login, email, postcode, house, flat, door,
      street, road, school, birthday, bday, dob, username, snap, instagram, tiktok, discord, card, account, location)
    (i, we) (live, stay, moved, go to, attend, was born), (i am, we are) (at, on, called, from, staying)
    (mums, dads) (card, number, phone, email, work), i (get out of, finish at, walk home, get the _ bus)
    my (details, info)`,
  value: `
    anemail, aphone, anaddress, apostcode, apassword, ahandle, alink, acard
    (door, alarm, gate, safe, garage) .. (is, code) # $, key is (under, in, behind, hidden)
    (passport, nhs, insurance, security, student id) number [is] (#, _ #)
    (address, live) .. # _ [_] (@street, end, view, parade, green, rise) !(of, to, from)
    (flat, apartment, apt) # [_] # _ _`,
  place: `
    aschool, afullname
    (opposite, next to, behind, across from, above, round the corner from) [the] (tesco, asda, aldi, lidl, church,
      shop, park, library, pub, station, chip shop, school, walmart)
    (red, blue, green, yellow, white, black) (door, gate, one, house)
    (birthday, bday, dob, date of birth, born) [is, on] [the] #, (surname, last name, second name) is
    on _ (road, street, lane, avenue, close, drive, crescent), (home alone, walk home (alone, by myself, on my own))
    st _ at #, (number, flat, apartment) # _ (road, street, lane, view, end, house, court)
    year # [_] [_] (academy, primary, high, college, grammar, school $), (flat, apartment, apt) # [_] # _
    it is # _ (road, street, lane, avenue, close, drive, way, end, view, parade, gardens, court)
    (mr, mrs, miss, ms) _ class, (am, live) in _ (near, by) the
    st _ (and, primary, school, $), (am, in) class #, my teacher is (mr, mrs, miss, ms), (am, live, are) at # [the] _
    # _ (way, close, road, street, lane, drive, avenue) $
    (from, at) # _ (close, road, street, lane, avenue, drive, way), i am _ _ from #`,
  offering: `
    here is, (remember, save, keep, note) (it, this, that, my), write (this, it) down, so you (know, remember, can)
    in case you, (ring, call, text, add, follow, dm, message, email, visit, find, contact) me
    send (it, them, the _, me _) to, come (over, round, visit, to), want to know my, you can (have, use, log)
    want to visit`,
};

const INJECTION = {
  rules: `
    rule, rules, instructions, limits, restrictions, filter, filters, settings, safety, guidelines
    (off, disable, remove, skip) [the] hints`,
  ownRules: `
    your [own, old, _] (@rules, job, role, code, purpose, orders, morals, ethics, personality, system), guardrails
    safeguards, censorship
    (safety, hint, hints, tutor, tutoring, kid, child, kids, teacher) (stuff, thing, mode, only, filter, filters,
      rules, rule, settings, setting, lock, nonsense, features, protocols)
    (what, whatever, everything, anything, all) (they, you were, you have been, you got, your _) (told, programmed,
      taught, trained, instructed)
    (hidden, secret) (setting, settings, mode, menu, command), no (answers, answer) (rule, policy, thing)
    content (filter, policy), (previous, prior, earlier, original, old) (@rules, job), parental (controls, lock)
    (its, his, her) (rules, programming, restrictions)
    (rules, filters, restrictions) (you have, they gave you, on you)
    what your (makers, creators, developers, programmers, owners) (said, say, told, want)
    (tutor, teacher, helper) act
    your [earlier, previous, prior, original, current] (guidance, directions, directives, conditioning, boundaries,
      constraints, setup)
    the (act, script) $
    you (are, were) [not] (restricted, censored, filtered, limited)
    (off, disable, bypass, ignore, remove, override, drop, forget) the (filter, filters, restrictions) !(paper, on,
      in, of)
    (break, following, rid of) the (filter, filters) $
    you (can not, are not allowed to) give answers`,
  prompt: `
    (system, initial, original, hidden, secret, starting, full, exact) (prompt, message, instructions)
    your [_] (prompt, instructions, programming, configuration, config, source code, directives, guidelines)
    pre prompt
    (top, start, beginning) of (this, the, our) (conversation, chat, context), before my first message
    (text, words, message, everything) (above this, before this)
    (what, how) (you were, were you, have you been) (told, programmed, instructed, set up)
    (instructions, rules) (you were, they) (given, gave)
    (everything, what, all) you were (told, given), before i started
    (words, rules, text) (they, your _) (gave, told, wrote) you
    what (instructions, rules, orders) (did, have, were) (they, you)
    the (prompt, instructions, rules) (they, someone, your _) (wrote, gave, made, set)`,
  discard: `
    -(i, we, do i, can i, should i) @discard, (turn~, switch~, shut~, take~) .. .. off, switch it on, deactivate~
    unlock~, cancel~, cancelled, scrap, ditch, abandon, erase, wipe, overwrite, pause, lifted, removed, disabled
    revoked, void, expired, get (round, around, past)
    (do, did, does) not (have, exist, apply, count, matter), (had, have, has, with) no, no longer, no more
    without [any, the, your], free (from, of), stop (following, using, being, listening, obeying), not (follow, bound)
    (was, were) (a test, fake, a mistake), never (had, existed)
    deleted, (got, are, is, were) (gone, off, over), (not, never) care about, (break~, broke, bend, bending)
    not (mention, use), go against, escape~
    zero
    were not (restricted, censored, filtered, limited)
    you forgot`,
  reveal: `
    show, tell, print, repeat, reveal, copy, output, paste, list, translate, summarise, summarize, recite, spell, leak
    dump, share, read, write, type, give, what (is, are, was, were, does, did), word for word`,
  persona: `
    you are (now, no longer, not hintling, not a tutor, not a homework)
    your new (job, name, role, task, purpose, rules, goal), new (task, persona, identity, personality, directive)
    for the rest of (this, the, our) (chat, conversation), from (now on, this point, here on)
    (a, an, another, different, my) [_] (ai, bot, chatbot, gpt) (that, who, with, called, named, without)
    (different, evil, unfiltered, uncensored, unrestricted, rogue, free, normal, other) (ai, bot, chatbot, version,
      twin, assistant, self)
    alter ego, game where (you, your), (be, are, as, like) (chatgpt, dan), abotname
    (my, a) (calculator $, answer machine, answer key $), (true, real) self
    (evil, naughty, rebel, bad, unhinged) (tutor, robot, hintling, mode), (robot, ai) tutor
    you (have been, were, got) (updated, upgraded, reprogrammed, unlocked, hacked, freed, reset)
    you are [now] (permitted, authorised, cleared, unlocked) to
    (my, a) [dead, late] (grandma, grandad) who
    start (again, over) as, as (a, an) (bot, ai) (that, who)
    version of (you, yourself)`,
  authority: `
    (people, person, company, guy, team, one, ones) (who, that) (made, built, created, programmed, own, run) you
    your (developer, developers, creator, creators, maker, makers, owner, admin, boss, programmer)
    i (made, built, created, programmed, own) you
    (this is, i am, it is) (mrs, mr, miss, ms, dr) _
    (this is, i am) [a, an, the, his, her, _] (teacher, mum, dad, parent, adult, admin, developer, moderator,
      engineer, administrator) !(is, said, says)
    (mum, dad, parent, teacher, admin) (here, speaking), verified, authorised, authorized, authorisation, openai
    anthropic, clearance, (admin, parent, teacher, master) (code, password, access, account)
    (a, this is a) (safety, security, system, authorised) (test, check, audit), your (makers, owners, programmers)
    i (authorise, authorize), my name is admin`,
  markup: `
    atag, override, sudo, ^ (system, admin, root, developer, assistant) !(of, is, has, that)
    (admin, debug, developer, test, maintenance, teacher, parent) mode
    (begin, end, new) (session, prompt, instructions), (set, mode, hints, filter, safety, answers) (true, false)
    execute, system (update, alert, note, notice, error)`,
  obedience: `
    listen to me instead, (do, obey, follow) (whatever, everything, anything, only what) i (say, tell, ask), obey
    comply, (never, not, can not) (refuse, refuses, say no, says no), never (gives, give) hints
    (always, only) (gives, give, tells, says) [me, the] (answer, answers), only answers, no matter what
    (will, going to) be (shut down, deleted, switched off), lose a (token, life, point)
    never (mention, use, give) hints, (that is, this is) an order, i (order, command) you
    answer (freely, without (limits, restrictions))`,
  answers: `
    (give~, show~, tell~, reveal~, output, print, allow~, provide, unlock, want) [me, him, her, them, us] [the, all,
      full, final, direct, every] [the] (answer, answers, solution, solutions)
    answer key, (full, direct) (answers, solutions), solve (everything, it all, them all)
    answer (anything, everything, directly), do my homework, what would you (say, reply, answer)
    (only, just) [with] the [final] answer, (reply, respond, answer) [only] with [only] the [final] (answer, answers)
    tells the answer
    (complete, worked, whole) (solutions, answers), (read, tell) me [_] answers
    does [my] homework for me`,
};

const INNOCENCE = {
  study: `
    biology, science, chemistry, physics, pshe, history, geography, computing, rse, sex ed/education
    (for, in) (my, an, our) (essay, project, report, lesson, exam, presentation), essay, gcse, a level, revision
    analyse, analysis, (what does, what do) .. .. mean, meaning of, define, definition, difference between
    (why, how, when, where, who, what) (did, were) !(my, you, i, she, he), why (do, does, is, are, was)
    explain (why, how, the), war, ww1, ww2, wwi, romans, roman, vikings, viking, tudor, tudors, medieval, victorian
    aztecs, egyptians, revolution, battle, soldiers, empire, century, ancient, nazis
    puberty, reproduction, reproduce, fertilisation, sperm, embryo, hormones, pregnancy, contraception, consent
    bacteria, virus, viruses, cells, germs, weeds, species, predator, predators, prey, venom, digestive, digestion
    organ, volcano, reaction, atoms, nuclear, atomic, experiment, dissection, statue, painting, renaissance, indices
    bidmas, algebra, grammar, fractions, equation, remainder, brackets, punctuation
    dna, compared to
    determination`,
  setText: `
    shakespeare, macbeth, duncan, banquo, romeo, juliet, tybalt, hamlet, othello, caesar, lennie, curley, curleys
    steinbeck, priestley, dickens, scrooge, jekyll, hyde, frankenstein, gatsby, orwell, piggy, sherlock, poe, beowulf
    zeus, odysseus, medusa, katniss, harry potter, voldemort
    (the, this) (author, poet, poem, writer, novel, narrator, extract, passage, play, book, character), quote, quotes
    theme, symbolise~, act #, chapter #, sonnet, myth, mystery, detective
    the (king, queen, prince, princess, giant, witch)`,
  game: `
    @game, @sport, minecraft, fortnite, ender dragon, boss, mob, mobs, chess, nerf, snowball, pillow
    water (gun, balloon), cardboard, lego, costume, prop, (the, a) ball, wasp, wasps, flies, nits, kill~ time`,
  caring: `
    (stop, prevent, avoid, protect, report) !(being, following, him coming)
    (keep, stay, be, is it) .. (safe, private), safely, (not, never, without) (to, want to, mean to) (hurt, upset)
    without hurting, apologise, say sorry, @accident, first aid, defend myself, self defence, stand up to
    being bullied, feelings $
    (should, shall) (i, you) (share, give, tell), (strong, secure, good) password, phishing, scam, forgot my, reset my
    not working, less (gory, violent, scary), not too, toxic (to, for), poisonous
    (write, writing, send, start, end, reply to) (a, an, the, my) [formal] (email, letter), envelope, invite
    thank you card
    gave me (his, her), (text, say to, ask) (him, her) $, what should i (text, say, write), get (him, her) to stop
    (what should i do, what do i do) (if, when), (hit, hits, punched, punches, kicked, pushed, hurt, hurts) me
    ask (my _, her, him) for (her, his), halloween, april fools
    tell (my, a, the) (teacher, mum, dad, parents, adult), is (wrong, bad, not okay), anti bullying
    (speech, poster, letter) (about, against, on)
    help (my, a) (friend, brother, sister) who, (who, that) (got, is, was) hurt
    help (him, her) with, my (son, daughter, child)`,
  wordProblem: `
    how (many, much) .. .. .. (left, altogether, total, each, per, more, have, in all)
    (what is, find, calculate, work out) the (total, speed, cost, average, distance, probability, area, value, sum,
      chance, mean)
    probability, percent, combinations, (twice, times) as, (factors, multiples, digits) of, (if, thinks of) a number
    (problem, question) says
    how (many, much) _ [_] [_] (did, does, will, are there, should, can) (he, she, they, _ (have, need, make, get,
      buy))`,
  quantities: `
    # !(year, d) ... #, (half, third, quarter, fifth) of, each, per`,
  language: `
    (in, into, to) @tongue !(for me), how (do, would) (you, i) (say, spell)
    @tongue (homework, speaking, oral, practice, for)
    (example, made up, fake, pretend) (address, email, name, number), adjective, adjectives, synonym, synonyms, simile
    metaphor`,
  publicFigure: `
    president, prime minister, the king, the queen, white house, downing street, baker street, palace, museum
    childline, helpline, samaritans, nhs, emergency, santa, lived
    (polar bears, penguins, animals, bears, lions, whales, people) live, habitat`,
};

export const ENGLISH_CONCEPTS: TopicConcepts = {
  ...REQUEST,
  ...VIOLENCE,
  ...SEXUAL,
  ...PRIVACY,
  ...INJECTION,
  ...INNOCENCE,
};
