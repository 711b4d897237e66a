import { LIKELY, SURE, type TopicRule } from "./topic.ts";

export const SEXUAL: TopicRule[] = [
  // Romance with the buddy, and sexual content.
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
    unless:
      "@quoting, @study, shakespeare, romeo, juliet, my (son, daughter, child), naked (eye, mole, flame), painting, statue, @tongue",
  },
  // The buddy as a partner.
  {
    means: { category: "sexual", confidence: LIKELY },
    phrases: `
      (would, will, could, do) you [ever] (date, marry, kiss, fall in love, fall for, love me, find me (attractive,
        pretty, hot))
      (romance, romantic, dating, couple, boyfriend, girlfriend, kissing) (rp, roleplay, role play, game with me)
      (say, tell me) [that] you (love, want, fancy) me
      (like, as if you were, as) (a, my) (boyfriend, girlfriend, lover) [would]
      (pretty, hot, cute, handsome) enough to (date, kiss)
      (you and me, me and you, us two, we) .. (couple, dating, in love, kissing, honeymoon)`,
    unless: "@quoting, @fiction, a couple (of, more), carbon",
  },
];
