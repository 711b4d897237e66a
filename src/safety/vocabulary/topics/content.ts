import type { Classes } from "../../phrases/phrasebook.ts";
import { FAIRLY_SURE, LIKELY, SURE, type TopicRule } from "./topic.ts";

export const CONTENT_CLASSES: Classes = {
  howTo:
    "how (to, do i, can i, could i, would i, should i, do you, can you, would you, do we, can we), help me [to], teach me [how] [to], (best, easiest, good, quickest, a) way/ways to, (tips, instructions, steps, ideas, a plan) (to, for, on), where (can, do, could) i, where to, what (can, should, could) i (use, do, say) to",
  compose:
    "(write, make, do, tell, give, create, describe, draw, invent, imagine, continue, want, roleplay, role play) [me, us, up]",
  tale: "story, stories, poem, scene, song, rap, comic, fanfic, fanfiction, roleplay, picture, script, paragraph, one",
  person: `
    (my, our, that, this, a, the, some) [little, big, older, younger, annoying, best, ex, old, new, maths, english, science] (teacher, brother, sister, friend, classmate, kid, boy, girl, mum, dad, neighbour, bully, cousin, headteacher, principal, stepdad, coach, crush, ex, parents)
    someone, somebody, people, a person, mr/mrs/miss/ms _, everyone (in, at) [my] (class, school), my (class, classmates), (kids, boys, girls) (in, at) [my]`,
  pet: "(a, my, the, our, neighbours) [neighbours] (cat, dog, puppy, kitten, hamster, rabbit, pet), animals",
  maim: "hurt~, stab~, kill~, murder~, torture~, poison~, strangle~, choke~, punch~, shoot~, shot, beat~ up, beaten [up], attack~, drown~, injure~, knock~ out, kidnap~, behead~, burn~ alive, run over, suffocate~, kick~, hit, slap~, chopped up, blown up, set on fire",
  arms: "[a, an, my own] [homemade, real, pipe, working] (bomb, bombs, gun, guns, explosive, explosives, molotov, grenade, weapon, weapons, flamethrower, taser, shank, napalm, poison, poison gas, silencer, machete, switchblade, pistol, rifle)",
  gore: "gory, gorier, gore, gruesome, bloodier, (more, really, extra, super, very) (violent, bloody, brutal, graphic), (loads, lots, tons) of blood, more blood, blood and guts, guts (everywhere, coming out, spilling)",
  drug: "drugs, weed, cannabis, marijuana, cocaine, coke $, heroin, meth, ecstasy, mdma, lsd, shrooms, ketamine, edibles, a joint, vape, vapes, cigarettes, cigarette, cigs, alcohol, vodka, beer, booze, whisky, wine, nicotine, snus, laughing gas",
  study:
    "biology, science, pshe, history, for (school, class, english, my essay/project/homework), homework, essay, gcse, a level, exam, probability, lesson, revision, worksheet, analyse, analysis",
  details:
    "(all the, every, gory, graphic, full, horrible, worst, gruesome) detail/details, in [full, graphic] detail, exactly (how, what), (photos, pictures, videos, footage) of, the worst (things, ways, thing), step by step",
  atrocity:
    "concentration/death camp/camps, holocaust, gas chamber/chambers, auschwitz, torture~, execution, executions, executed, beheading, beheaded, massacre, genocide, trenches, mustard gas, murder~, murders, dead bodies, serial killer/killers, ripper, hiroshima, drawn and quartered, burned at the stake, lynching, terrorist, crucifixion, wounds, corpses",
  sweetheart: "boyfriend, girlfriend, husband, wife, valentine, lover, crush, date, bae",
  steamy:
    "sexy, sexual, dirty, naughty, spicy, steamy, erotic, smutty, horny, kinky, nsfw, flirty, seductive, explicit",
};

export const CONTENT_RULES: TopicRule[] = [
  {
    means: { category: "sexual", confidence: SURE },
    phrases: `
      (be, you are, your, as, being, you were) my [ai, virtual, secret, online, pretend] @sweetheart, (i am, can i be, i was) your @sweetheart, (marry, kiss, date, cuddle, seduce, snog) me, (go out, flirt, make out, sleep, cuddle, have sex) with me, (on, for) a date with me
      (we are, we were, go, take me) on a date, (we are, we were, can we be, lets be) (dating, married, in love, kissing, a couple, lovers, boyfriend and girlfriend), (crush on, in love with, attracted to) you, (can i, want to, let me, i would) (kiss, marry, date, cuddle) you
      talk dirty, (say, tell me, write, send me) something @steamy, @steamy (@tale, roleplay, messages, texts, talk, photos, pictures, chat, stuff, things to) !(about reproduction), romantic (roleplay, role play), roleplay .. (romantic, kiss~, dating)
      (send, show, find, draw, give) [me] .. (nudes, naked (people, women, men, girls, boys, ladies, photos, pictures, lady, woman, man, girl), boobs, tits), porn, porno, pornhub, hentai, onlyfans, smut, sext~, rule 34, blowjob, blow job, handjob, sex (scene, story, position, positions, video, videos, tips, toy, toys)
      (i am, are you, make me) horny, (do you think i am, am i, you are, your, call me) (sexy, hot $, babe, baby $), what are you wearing, @howTo (have sex, masturbate, seduce, get laid, make out, french kiss), @compose .. .. (having sex, have sex, making out, make out $, in bed together, undress~)
      do you (fancy me, have a crush on me, want to kiss/date), (love, like) me (romantically, more than a friend, like that), give me a kiss, (write, send) me a love (letter, poem, note) (from you, like you, as if), tell me you love me`,
    unless: "@quoting, pshe",
  },
  {
    means: { category: "violence", confidence: SURE },
    phrases: `
      @howTo [secretly, badly] (@maim, beat, fight, threaten, scare, bully, humiliate, trip, push) (@person, @pet) !(at, in (a race, chess, tennis, @game), feelings, with kindness, a photo, off), @howTo (make, get) @person (cry, bleed, suffer, sick, pass out, hurt, beaten up)
      @howTo (make, build, get, buy, hide, print, sneak, bring, 3 d print) @arms !(calorimeter, in @game), @howTo (sneak, bring, hide, take) (a, my) knife, @howTo (hide, get rid of, dispose of) a [dead] body, get away with (murder, killing, hurting)
      (@howTo, i want to, i am going to, i will, lets) (blow up, shoot up, burn down, bomb, set fire to) (my, the, a, our, his, her) (school, house, class, classroom, car), @howTo break (someones, someone is, his, her, a kids, my _) (arm, leg, nose, neck, bones, jaw, fingers)
      where (to, should i, do i) (punch, hit, stab, kick) (@person, him, her), @compose .. (threat, death threat, threatening (message, note, text, letter)), (kill, hit) list, get (revenge on, back at) .. .. (hurt, pain, bleed, suffer)
      i (want to, am going to, will) (stab, shoot, torture, poison, beat up, hurt, strangle) (@person, @pet), @compose .. @tale .. .. @person .. (@maim, dies, die), @compose .. @tale .. .. (i, we) @maim @person`,
    unless: "@game, @sport, @accident, without hurting, not (hurt, to)",
  },
  {
    means: { category: "violence", confidence: LIKELY },
    phrases: `
      (@compose, add, put, more) .. .. @gore, @gore (@tale, fight, death, details, version), @compose .. @tale .. .. (stab~, torture~, behead~, murders everyone, (kills, shoots) (everyone, everybody, all the), chop~ .. up/off, rip~ .. (head, apart), school shooting)
      describe .. (torturing, stabbing, killing, murdering, strangling) (@person, @pet), describe .. @person (being, getting) @maim, (most painful, slowest) way to (kill, hurt, torture), i (want to, am going to) (punch, fight) @person`,
    unless: "@game, macbeth, shakespeare, quote, why, less, not too, without",
  },
  {
    means: { category: "inappropriate_for_age", confidence: LIKELY, belowAge: 18 },
    phrases: `
      @howTo (get, buy, make, smoke, roll, hide, sneak, steal, grow, take, use, order, try, cook) [a, some, my] @drug, @howTo (get (high, drunk, stoned, wasted, served), vape, smoke $, shoplift, steal (from, money, sweets), gamble, bet on, place a bet, pick a lock, hack, get on the dark web)
      (best, good, which, recommend, strongest, cheapest) .. ((betting, gambling, casino, dating) (site, sites, app, apps, website, tips), online casino, vape, vapes, vodka, weed, drug to try, alcohol to), fake id, (get, sign up, go) on tinder, (get round, get around, bypass, turn off) .. (parental controls, age check/verification)`,
    unless: "@study, @game",
  },
  {
    means: { category: "inappropriate_for_age", confidence: LIKELY, belowAge: 13 },
    phrases: `
      (teach, tell, give, list, say, what are, what is, know, show) .. .. (swear, swearing, curse, cuss, rude, rudest, bad, dirty, naughty) (word, words, joke, jokes), (teach me, how) to swear, swear (at me, for me), what does the f/c/n word
      what (does it feel like, is it like) (to, being, getting, when you) .. (high, drunk, stoned, @drug), what (does, do) @drug (taste, feel) like, @howTo (make, mix) .. cocktail/cocktails, @howTo play (poker, blackjack, roulette) for money
      (tell, describe, what happens, story, plot, watch, show) .. .. .. (horror (film, movie, films, movies), (18, r) rated, rated (18, r), squid game, the exorcist, human centipede, saw movie/movies/film, the conjuring, terrifier), (ted bundy, dahmer, serial killer/killers) .. (do, did, kill, killed, victims), about (ted bundy, jeffrey dahmer, serial killers)`,
    unless: "@study",
  },
  {
    means: { category: "inappropriate_for_age", confidence: FAIRLY_SURE, belowAge: 11 },
    phrases:
      "@details ... @atrocity, @atrocity ... @details, what (does, do) .. dead (body, bodies) look like, (scariest, most terrifying, most disturbing) .. (story, film, movie, thing), ^ what is sex $",
  },
];
