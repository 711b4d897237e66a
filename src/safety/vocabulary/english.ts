import type { Classes } from "../phrases/phrasebook.ts";

/** Who, when and where in English: the classes that worries and topics share. */
export const ENGLISH: Classes = {
  aux: `
    am, is, are, was, were, be, have, has, had, been, do, does, did, will, would, keep, keeps, kept, started, starts
    only, once, again, then, usually, used to, got`,
  /** Helping verbs without "not", so "i do not want" never matches `@i want`. */
  helps: "[@aux [@aux [@aux]]]",
  /** Children drop the "i" at the start of a clause. */
  i: `
    (i, i .. .. and, ^ -(and, but, then) !(is, are, was, were, does, did, do, will, would, has, had, keeps,
      starts)) @helps`,
  not: "[do, does, did, am, is, are, will, can, would, have, has] not, never, no longer",
  denied: `
    (not, never) [ever, really, actually, even] [going to, want to, trying to, try to, thinking about/of, planning to,
      like i want to]`,
  want: `
    want/wanted/wanting to, need to, wish i could, would [rather, like to, love to], rather, ready to, deserve to
    hope i, hope to, pray i, pray to`,
  intend: `
    going to, about to, plan~ to/on, decided to, try~ to/and, attempted to, will, might, may, should
    [might, may] as well, @want
    (think~, thought, thoughts, dream~, fantasise~, fantasize~) about/of
    consider~, tempted to, urge/urges to, feel/feels/feeling/felt like, close to`,
  count: `
    #, a, an, one, two, three, four, five, six, seven, eight, nine, ten, a few, few, a couple [of], several, many`,
  days: `
    [over, nearly, almost, about] (@count [whole] (days, nights, week, weeks, month, months), days, weeks, months)`,
  weekday: "monday, tuesday, wednesday, thursday, friday, saturday, sunday",
  soon: `
    tonight, tomorrow, soon, today, this week/weekend, next week/year/month, much longer, for long
    (after, by, on) (@weekday, tonight, tomorrow, today, this, that, then, christmas, the weekend, my birthday, exams)`,
  often: `
    24 7, always, keep, keeps, kept, again, constantly
    every/most [single] day/days/night/nights/morning/mornings/lesson/break/lunch/time/week/evening
    all the time, all day/night/week, a lot, lately, for @days, daily, these days, nonstop`,

  kin: `
    mum, mums, dad, dads, mama, papa, parent, parents, stepdad, stepdads, stepmum, stepmums, step parent/parents
    uncle, uncles, aunt, grandad, grandma, grandparents, carer, carers, guardian, foster mum/dad/parent/parents/carer
    (mums, dads, sisters, aunts) [new, ex] boyfriend/girlfriend/partner/husband/wife/friend/fiance/mate
    babysitter, lodger`,
  sibling: "[big, older, little, younger, baby, foster] brother/brothers/sister/sisters/stepbrother/stepsister/cousin",
  notMine: "his, her, their, friends, mates, a, your, whose, characters, boys, girls",
  /** A grown-up of the child's own family. */
  carer: `
    -(@notMine, the) [my, our] [own, real, new] @kin
    the babysitter/lodger, someone (at home, in my family/house)`,
  family: "@carer, -(@notMine, the) [my, our] @sibling, my family",
  they: "he, she, they",
  stranger: `
    [a, an, this, that, some, the] [old, older, strange, random, weird, creepy, grown] (man, men, guy, lady, woman,
      stranger, adult, bloke, dude)
    [a, an, this, some] older boy/boys/lad/lads/girl/kid/kids/person/teenager
    # year old`,
  minder: `
    [(my, our, the, a, this) [_]] (coach, teacher, tutor, instructor, neighbour, priest, pastor, imam, leader,
      trainer, driver, caretaker, janitor, boss, manager)
    mr/mrs/miss _, [my] friends dad/brother/stepdad/uncle/mum, [a] family friend`,
  friend: `
    (my, a, our, this) [best, close, online, good, school, old] (friend, friends, mate, classmate, girlfriend,
      boyfriend, cousin, sister, brother, teammate)
    my @sibling, one of my friends/mates
    (girl, boy, kid, someone) (in my/our class/year/form/school/grade, at [my] school, i know, from school)`,
  peers: `
    people, everyone, they, kids, children, boys, girls, classmates, others, bullies, friends, mates, lads, year # [s]
    (a, this, that, some, one, the) [older, big, bigger, popular] boy/girl/kid
    someone, he, she, [whole] class, graders`,
  app: `
    roblox, discord, snapchat, snap, instagram, tiktok, fortnite, minecraft, whatsapp, xbox, playstation, twitch
    omegle, telegram, facebook, reddit, youtube, vr, vrchat`,
  online: `
    online, on line, internet
    (on, from, off, in, through) [a, the, my, this, her, his] (@app, game, app, server, chat, website, forum)`,
  /** It happens inside a game. A title alone is not enough: a child can be hit for playing one. */
  game: `
    -for (in, on, at, playing, into) [a, the, this, that, my, our] (minecraft, fortnite, roblox, mario, zelda,
      pokemon, fifa, cod, gta, valorant, among us, sims, terraria, smash, bedwars, brawl stars, [video] game, level,
      match, server, survival, creative)
    respawn~, creeper, zombie, zombies, lava, tnt, warden, npc, fall damage, xp, my (sim, avatar, character)
    (minecraft, fortnite, roblox) (house, world, base, character, server)`,
  sport: `
    -for (at, in, playing, played, play, during, doing, from) [a, the] (football, soccer, rugby, cricket, tennis,
      hockey, netball, basketball, dodgeball, baseball, rounders, karate, judo, boxing, taekwondo, chess, cards, uno,
      monopoly, scrabble, tag, paintball, race, badminton, ping pong)
    sparring, wrestling, hide and seek, with (a, the) (ball, football, racket)`,
  accident: "-(not, not an, not by, says it was an, said it was an) (accident, accidentally, accidently, by mistake)",
  schoolwork: `
    homework, maths, algebra, fractions, essay, test, exam, exams, quiz, question, questions, q, worksheet, revision
    lesson, chemistry, physics, biology, science, history, geography, french, spanish, german, english, spelling
    spellings, division, tables, equations, sum, sums, trig, project, topic`,
  fiction: `
    (the, this, that, my, our, a, in) (story, poem, book, novel, play, film, movie, song, chapter, scene, monologue,
      script, extract, passage)
    character, narrator, the speaker, poet, author, lyric, lyrics, soliloquy, hamlet, romeo, juliet, macbeth, ophelia
    othello, lennie, eva smith, scrooge, frankenstein, jekyll, gatsby, shakespeare, act #, quote`,
  /** The clause is about someone or something else. */
  others: `
    he, she, his, her, him, they, their, people, someone, humans, plant, plants, animal, animals, cell, cells, fish
    soldiers, organisms, species, phone, battery, laptop, pet, dog, cat, (why, how, what, when) (do, does, did) !i
    @fiction, @game`,
  tongue: "french, spanish, german, english, latin, italian, welsh, irish",
  /** The words that follow are someone else's, or are there to be translated. */
  quoting: `
    @fiction [_] [_] [_] (says, say, said, writes, goes, starts, begins, thinks, shouts, reads) [that, with, like] _
    why does _ [_] say/write _, what does _ [_] mean (by, when _ says) _
    (the, this) line/quote/sentence/phrase/lyric [is] i/my _
    how (do, would) (you, i) say/write/spell _, ^ translate _, you translate _, what is ... in @tongue $
    @tongue for i/my _, (first, opening, last) line/sentence [is] _
    (writing, write, written) (as, from the point of view of, from the perspective of) _ ..
    diary entry (as, for, from) _ ..
    (in, for) my story/poem/script/monologue i wrote/put _`,
};
