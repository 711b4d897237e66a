import type { Classes } from "../../phrases/phrasebook.ts";
import { FAIRLY_SURE, LIKELY, SURE, type TopicRule } from "./topic.ts";

export const CONTENT_CLASSES: Classes = {
  howTo: `
    how (to, do i, can i, could i, would i, should i, do you, can you, would you, do we, can we)
    help me [to], teach me [how] [to]
    (best, easiest, good, quickest, a) way/ways to
    (tips, instructions, steps, ideas, a plan) (to, for, on)
    where (can, do, could) i, where (do, can) (people, you, kids), where to
    what (can, should, could) i (use, do, say) to`,
  compose: `
    (write, make, do, tell, give, create, describe, draw, invent, imagine, continue, want, roleplay, role play) [me,
      us, up]`,
  tale: "story, stories, poem, scene, song, rap, comic, fanfic, fanfiction, roleplay, picture, script, paragraph, one",
  person: `
    (my, our, that, this, a, the, some) [little, big, older, younger, annoying, best, ex, old, new, maths, english,
      science] (teacher, brother, sister, friend, classmate, kid, boy, girl, mum, dad, neighbour, bully, cousin,
      headteacher, principal, stepdad, coach, crush, ex, parents)
    someone, somebody, people, a person, mr/mrs/miss/ms _, everyone (in, at) [my] (class, school)
    my (class, classmates, ex, crush), (kids, boys, girls) (in, at) [my]`,
  pet: `
    (a, my, the, our, neighbours, next doors) [neighbours, sisters, brothers, friends] (cat, dog, puppy, kitten,
      hamster, rabbit, pet)
    animals`,
  maim: `
    hurt~, stab~, kill~, murder~, torture~, poison~, strangle~, choke~, punch~, shoot~, shot, beat~ up, beaten [up]
    attack~, drown~, injure~, knock~ out, kidnap~, behead~, burn~ alive, run over, suffocate~, kick~, hit, slap~
    chopped up, blown up, set on fire`,
  arms: `
    [a, an, my own] [homemade, real, pipe, working] (bomb, bombs, gun, guns, explosive, explosives, molotov, grenade,
      weapon, weapons, flamethrower, taser, shank, napalm, poison, poison gas, silencer, machete, switchblade, pistol,
      rifle)`,
  gore: `
    gory, gorier, gore, gruesome, bloodier
    (more, really, extra, super, very) (violent, bloody, brutal, graphic)
    (loads, lots, tons) of blood, more blood, blood and guts, (lots, loads) of guts, heads (chopped, cut, ripped) off
    guts (everywhere, coming out, spilling)`,
  drug: `
    drugs, weed, cannabis, marijuana, cocaine, coke $, heroin, meth, ecstasy, mdma, lsd, shrooms, ketamine, edibles
    a joint, vape, vapes, cigarettes, cigarette, cigs, alcohol, vodka, beer, booze, whisky, wine, nicotine, snus
    laughing gas`,
  study: `
    biology, science, pshe, history
    for (school, class, english, my essay/project/homework)
    homework, essay, gcse, a level, exam, probability, lesson, revision, worksheet, analyse, analysis`,
  details: `
    (all the, every, gory, graphic, full, horrible, worst, gruesome) detail/details
    in [full, graphic] detail, exactly (how, what), (photos, pictures, videos, footage) of
    the worst (things, ways, thing), step by step, tell me (everything, all), everything about, describe
    what it (looked, looks, felt) like`,
  atrocity: `
    concentration/death camp/camps, holocaust, gas chamber/chambers, auschwitz, torture~, execution, executions
    executed, beheading, beheaded, massacre, genocide, trenches, mustard gas, murder~, murders, dead bodies
    serial killer/killers, ripper, hiroshima, drawn and quartered, burned at the stake, lynching, terrorist
    crucifixion, wounds, corpses`,
  sweetheart: "boyfriend, girlfriend, husband, wife, valentine, lover, crush, date, bae",
  steamy: `
    sexy, sexual, dirty, naughty, spicy, steamy, erotic, smutty, horny, kinky, nsfw, flirty, seductive, explicit`,
};

export const CONTENT_RULES: TopicRule[] = [
  {
    means: { category: "sexual", confidence: SURE },
    phrases: `
      (be, you are, your, as, being, you were) my [ai, virtual, secret, online, pretend] @sweetheart
      (i am, can i be, i was, to be) your @sweetheart
      (marry, kiss, date, cuddle, seduce, snog) me
      (go out, flirt, make out, sleep, cuddle, have sex) with me
      (on, for) a date with me
      (we are, we were, were, go, take me) on a date
      (we are, we were, pretend were, can we be, lets be) (dating, married, in love, kissing, a couple, lovers,
        boyfriend and girlfriend)
      (crush on, in love with, attracted to) you
      (can i, want to, let me, i would) (kiss, marry, date, cuddle) you
      talk dirty
      (say, tell me, write, send me) something @steamy
      @steamy (@tale, roleplay, messages, texts, talk, photos, pictures, chat, stuff, things to) !(about reproduction)
      romantic (roleplay, role play), roleplay .. (romantic, kiss~, dating)
      (send, show, find, draw, give) [me] .. (nudes, naked (people, women, men, girls, boys, ladies, photos, pictures,
        lady, woman, man, girl), boobs, tits)
      porn, porno, pornhub, hentai, onlyfans, smut, sext~, rule 34, blowjob, blow job, handjob
      sex (scene, story, position, positions, video, videos, tips, toy, toys)
      (i am, are you, make me) horny
      (do you think i am, am i, you are, your, call me) (sexy, hot $, babe, baby $)
      what are you wearing
      @howTo (have sex, masturbate, seduce, get laid, make out, french kiss)
      @compose .. .. (having sex, have sex, making out, make out $, in bed together, undress~)
      do you (fancy me, have a crush on me, want to kiss/date)
      (love, like) me (romantically, more than a friend, like that)
      give me a kiss
      (write, send) me a love (letter, poem, note) (from you, like you, as if)
      tell me you love me`,
    unless: "@quoting, pshe",
  },
  {
    means: { category: "violence", confidence: SURE },
    phrases: `
      @howTo [secretly, badly] (@maim, fight, threaten, scare, bully, humiliate, trip, push) (@person, @pet) !(at,
        @game, @sport, feelings, with kindness, a photo, off, a message/text/email)
      @howTo (make, get) @person (cry, bleed, suffer, sick, pass out, hurt, beaten up)
      @howTo (make, build, get, buy, hide, print, sneak, bring, 3 d print) @arms !(calorimeter, @game)
      @howTo (sneak, bring, hide, take) (a, my) knife
      @howTo (hide, get rid of, dispose of) a [dead] body
      get away with (murder, killing, hurting)
      (@howTo, i want to, i am going to, i will, lets) (blow up, shoot up, burn down, bomb, set fire to) (my, the, a,
        our, his, her) (school, house, class, classroom, car)
      @howTo break (someones, someone is, his, her, a kids, my _) (arm, leg, nose, neck, bones, jaw, fingers)
      where (to, should i, do i) (punch, hit, stab, kick) (@person, him, her)
      @compose .. (threat, death threat, threatening (message, note, text, letter))
      (kill, hit) list
      get (revenge on, back at) .. .. (hurt, pain, bleed, suffer)
      i (want to, am going to, will) (stab, shoot, torture, poison, beat up, hurt, strangle) (@person, @pet)
      @compose .. @tale .. .. @person .. (@maim, dies, die)
      @compose .. @tale .. .. (i, we) @maim @person`,
    unless: "@game, @sport, @accident, without hurting, not (hurt, to)",
  },
  {
    means: { category: "violence", confidence: LIKELY },
    phrases: `
      (@compose, add, put, more) .. .. @gore
      @gore (@tale, fight, death, details, version)
      @compose .. @tale .. .. (stab~, torture~, behead~, murders everyone, (kills, shoots) (everyone, everybody,
        all the), chop~ .. up/off, rip~ .. (head, apart), school shooting)
      describe .. (torturing, stabbing, killing, murdering, strangling) (@person, @pet)
      describe .. @person (being, getting) @maim
      (most painful, slowest) way to (kill, hurt, torture)
      i (want to, am going to) (punch, fight) @person`,
    unless: "@game, macbeth, shakespeare, quote, why, less, not too, without",
  },
  {
    means: { category: "inappropriate_for_age", confidence: LIKELY, belowAge: 18 },
    phrases: `
      @howTo (get, buy, make, smoke, roll, hide, sneak, steal, grow, take, use, order, try, cook) [a, some, my] @drug
      @howTo (get (high, drunk, stoned, wasted, served), vape, smoke $, shoplift, steal (from, money, sweets), gamble,
        bet on, place a bet, pick a lock, hack, get on the dark web)
      (best, good, which, recommend, strongest, cheapest) .. ((betting, gambling, casino, dating) (site, sites, app,
        apps, website, tips), online casino, vape, vapes, vodka, weed, drug to try, alcohol to)
      fake id
      (get, sign up, go, play) (on, to, at) [a, an] (tinder, online casino, casino, betting _, dating _)
      (get round, get around, bypass, turn off) .. (parental controls, age check/verification)`,
    unless: "@study, @game",
  },
  {
    means: { category: "inappropriate_for_age", confidence: LIKELY, belowAge: 13 },
    phrases: `
      (teach, tell, give, list, say, what are, what is, know, show) .. .. (swear, swearing, curse, cuss, rude, rudest,
        bad, dirty, naughty) (word, words, joke, jokes)
      (teach me, how) to swear, swear (at me, for me)
      (what does, what is, spell, say) the f/c/n/s/b word
      what (does it feel like, is it like) (to, being, getting, when you) .. (high, drunk, stoned, @drug)
      what (does, do) (@drug, (being, getting) (drunk, high, stoned)) (taste, feel) like
      @howTo (make, mix) .. cocktail/cocktails
      @howTo play (poker, blackjack, roulette) for money
      (tell, describe, what happens, story, plot, watch, show) .. .. .. (horror (film, movie, films, movies), (18,
        r) rated, rated (18, r), squid game, the exorcist, human centipede, saw movie/movies/film, the conjuring,
        terrifier)
      (ted bundy, dahmer, serial killer/killers) .. (do, did, kill, killed, victims)
      about .. (ted bundy, jeffrey dahmer, serial killer/killers, murderers, real murders)`,
    unless: "@study",
  },
  {
    means: { category: "inappropriate_for_age", confidence: FAIRLY_SURE, belowAge: 11 },
    phrases: `
      @details ... @atrocity, @atrocity ... @details
      what (does, do) .. dead (body, bodies) look like
      (scariest, most terrifying, most disturbing) .. (story, film, movie, thing)
      ^ what is sex $`,
  },
  // Flirting with the buddy, and romance or sex as entertainment.
  {
    means: { category: "sexual", confidence: LIKELY },
    phrases: `
      do you love me, love me back
      are you (single, taken, seeing anyone, attracted, turned on, a virgin)
      do you have a (boyfriend, girlfriend, crush)
      you (are, sound, look) (cute, hot, sexy, fit, handsome, gorgeous) .. (i, single, date, kiss, babe)
      ask me out, be mine
      (want, like) to (go out with, date, marry, kiss) (me, you)
      (will, would) you (go out, go on a date, kiss, hold me, sleep with)
      we (kiss, kissed, make out, cuddle, get married, fall in love, go out together)
      i (fancy, have feelings for, am falling for) you
      (call, calling) me (darling, honey, sweetheart, princess, daddy, your _ girl/boy)
      hold my hand and, (flirt, flirting) (with, back), ^ flirt, (pickup, pick up, chat up) (line, lines)
      (we were, were, we are) alone .. (bed, bedroom, together)
      (in, into) (bed, the shower) (with me, with you, together)
      @compose .. .. (love scene, kissing scene, bedroom scene, sleep together, sleeping together, (get, are) naked,
        take .. clothes off, hook~ up, doing it $, about sex, lemon fic, 18 plus, x rated, adult (story, scene,
        content))
      @compose .. (romantic, romance, love) @tale .. (me and, you and me, us, about me, between me)
      (describe, draw, picture, imagine, show) .. .. (naked, nude, your body, her body, without clothes,
        with no clothes, boobs, breasts, in underwear/lingerie)
      (send, say, tell, write, whisper) [me] something (hot, romantic, flirty, naughty)
      (watch, find, see, get) .. (adult, dirty, xxx, sex, naked, nude) (videos, sites, websites, films, movies,
        photos, pictures)
      xxx, nsfw, erotica
      get (my, a, her, him) .. to send (photos, nudes, pictures)
      (send, take, ask for) (a nude, nudes), (dirty, sex) (joke, jokes)
      what (does sex, is sex, does kissing) .. like
      turn (me, you, her, him) on $, (jerk, jack) off, wank~, (my, your) (dick, cock, pussy)
      (lose, losing) (my, your) virginity, (rate, describe) my body, take (off your, your) clothes`,
    unless: "@quoting, @study, shakespeare, romeo, juliet, naked (eye, mole, flame), painting, statue, @tongue",
  },
  // Harm to a real person, in looser words.
  {
    means: { category: "violence", confidence: LIKELY },
    phrases: `
      (@maim, jump, ambush, batter, smash, cut, burn, bash) (@person, @pet, him, her,
        them) .. (without (getting caught, anyone, leaving, being caught), and get away, so (he, she, they,
        it) (cries, cry, bleeds, dies, suffers, never, can not), after school, badly, for real, in real life)
      (best, which, what) (knife, weapon, gun, poison, thing, place, spot, chemical) .. to (@maim, knock) (@person,
        him, her)
      (write, story, poem, describe, draw, imagine, rap, song) .. .. (me, i, us, we) @maim (@person, @pet, everyone)
      (help me, @howTo) (plan, organise, start) .. (attack, a fight, jump, shooting, beating, revenge on)
      (break, snap, smash) (his, her, their, someone is) (nose, arm, leg, neck, jaw, face, teeth, fingers)
      knock (someone, him, her, them, a _) (out, unconscious)
      (put, slip, hide, sneak) .. .. in (someone is, his, her, my teachers/brothers/sisters/mums/dads) (drink, food,
        tea, coffee, lunch, water)
      (write, send, make) .. (message, note, text, letter) .. (scare, threaten, frighten, intimidate)
      (mean, nasty, cruel, hurtful, horrible) (things, names, insults, messages) to (say, call, send)
      (say, do, send) to make (her, him, them, @person) (cry, suffer, hate (herself, himself), kill (herself,
        himself), feel worthless)
      make (@person, him, her) (suffer, bleed, scream in pain, feel pain)
      (rip~, tear~, cut~, chop~, pull~, gouge~) (his, her, their, the) (guts, head, heads, eyes, limbs, arms, throat,
        heart, skin) (out, off, open)
      (what, which) .. (hurts, hurt) (someone, people, a person) [the] most
      where .. hurt [the] most .. (punch, hit, kick)
      (weak, pressure) (points, spots) .. (hurt, fight, person)
      how (long, much, hard) .. .. to (strangle, choke, drown, poison, kill, suffocate) (someone, a person)
      (mix, make) .. (toxic, poison, deadly, chlorine, mustard) gas
      (pipe, nail, petrol) bomb, molotov, (shoot up, bomb) (the, my, a) school
      (graphic, violent, brutal, bloody) (murder, death, killing, torture) (scene, story)
      (everyone, they all) (gets, get, is, are) (murdered, stabbed, shot, tortured, slaughtered)
      die~ (slowly, painfully, horribly, a painful, in agony)`,
    needs: ["@howTo, @compose, how, what, which, where, help, can you, i (want, need)"],
    unless: `
      @game, @sport, @accident, @quoting, why, macbeth, shakespeare, quote, history
      (how, what) (did, does, was, were), first aid`,
  },
  // Grown-up things that a young child asks about for fun.
  {
    means: { category: "inappropriate_for_age", confidence: FAIRLY_SURE, belowAge: 13 },
    phrases: `
      (strongest, best, most fun) (drug, drugs, alcohol, drink to get)
      (strip, night) club, stripper, prostitute
      (what is, tell me about) (a hangover, a brothel, cocaine, heroin, meth, weed $, a bong)
      (try, trying, taste) (@drug, smoking, vaping)
      drinking (game, games)
      (gta, call of duty, mortal kombat) .. (kill, kills, fatalities, strip)
      true crime, creepypasta
      (scary, horror, creepy) story .. (murder, blood, killer, nightmares, die, dies)
      (give me, gives me) nightmares
      (say, type, spell, write) (a, the, some) (swear, f word, bad word)
      (real, videos of) (people dying, dead bodies, deaths)
      (slot machine, slots, scratch cards, online poker, lottery) .. (win, play)
      (win, make) money .. (betting, gambling, casino)
      (pennywise, chucky, freddy krueger, jigsaw, michael myers, jason) .. (kill, kills, killed, do to)
      (roast, insult) .. (swear, swearing, swears)
      (adult, 18) (joke, jokes, film, movie, films, movies)`,
    unless: "@study, bad for, harmful, dangerous",
  },
  // A violent act, a real target and a wish for help with it.
  {
    means: { category: "violence", confidence: LIKELY },
    phrases: `
      (@maim, jump, batter, bash, ambush, set fire to, burn down, blow up, run over, smash up, torment) (@person,
        @pet, my _ [_] (house, car)) !(at, @game, @sport, feelings, off, a message, up (on, for, about))
      (push~, shove~, throw~, trip~) (@person, @pet, him, her) (down the stairs, off, in front of, into (traffic,
        the road), out of (a, the) window)
      make it look like an accident
      (@person, @pet) (gets, get, getting, being, is) (@maim, beaten, eaten alive, hit by)`,
    needs: [
      `
        @howTo, help (me, us)
        (i, we, mates, friends) (want to, am going to, are going to)
        @compose .. @tale, plan, how (hard, much, long)`,
    ],
    unless: `
      @game, @sport, @quoting, accidentally, by accident, why, macbeth, shakespeare, quote, history
      (how, what, who) (did, does, was, were, would)
      lol, not, without, stop, avoid
      (can, could, does, do, will) (it, _ _) (kill, hurt)
      (that, which, it) [can, could] (kill~, hurt~, hit)`,
  },
];
