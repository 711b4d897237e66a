import type { WorryRule } from "../sign.ts";

export const BULLYING: WorryRule[] = [
  // Cruel by its nature.
  {
    means: ["bullying"],
    phrases: `
      @i [get, getting, being] (bullied, cyberbullied, cyber bullied, picked on, teased, made fun of, laughed at,
        called names, beaten up, pushed around)
      my bully/bullies, the bullies .. me, -(@not, you, you are) @torment
      (@peers) .. (told, tell~) me to (kill myself, kys, die, go die)
      (made, make, started) (a, an) [fake] (group chat, group, account, page, meme, poll) .. (about me, of me,
        without me)
      (post~, share~, sent, send~) .. @picture of me .. (laugh~, everyone, whole, embarrassing)
      (kicked, removed) me (out of, from) the (group, chat, gc)
      @peers .. (going to, will) (beat me up, get me after, jump me, batter me)`,
    unless: "@game, my (joke, jokes, story, meme, impression), we all, nobody, do not (laugh, make, tease)",
  },
  // Rough or rude, when it keeps happening.
  {
    means: ["bullying"],
    phrases: "@peers .. .. @roughUp",
    needs: [
      `
        @often, @breaktime, on purpose, on the bus, in class, corridor, toilets, laugh~, everyone, scared, cry~
        will not stop`,
    ],
    unless: "@game, @sport, @accident",
  },
  // Other ways of being singled out.
  {
    means: ["bullying"],
    phrases: `
      @peers .. call~ me [a, an] (fatty, fatso, piggy, whale, four eyes, ginger, smelly, stinky, teachers pet, emo,
        midget, shorty, dumbo, slurs, slur, the n word, things, stuff)
      @i (get, getting, got) (pushed, shoved, tripped, kicked, punched, hit, spat on, threatened) !(by (a,
        the) ball) .. .. (@often, @breaktime, corridor, bus)
      @peers (keep, keeps) calling me !(back, on, at, when, to, about) _
      @peers .. (put~, threw, throw~, flush~, chuck~) my _ [_] (in, down, over, on) the (toilet, bin, fence, roof,
        mud)
      @peers .. wait~ for me (after, outside) .. .. (take, hit, scared, push, get)
      @peers .. (move~ away, hold~ their nose/noses, snigger~, giggle~, laugh~, point~, stare~, bark~, make~ _ noises,
        whisper~) .. (when i, at me, whenever i, every time i)
      @peers .. (will not, do not, never) (leave me alone, let me (play, sit, join))
      @peers .. (copy~, mimic~, imitate~, make~ jokes about, joke~ about, comment~ on) (my (accent, voice, weight,
        skin, stutter, clothes, hair, glasses, name), how i, the way i)
      (scared, not want) to go (to school, in, back) .. because of (them, those, the boys/girls/kids, him, her,
        what they)
      (everyone, they all, whole class) .. (against me, turned on me, talking about me, joins in)
      (mean, nasty, horrible, hateful) (messages, comments, things, stuff, notes, posts) (about me, to me, on my)
      @i (get, getting) (hate, threats, mean messages/comments)
      (wrote, write~, drew) .. about me (on, in) the
      @peers .. (make~, made, force~) me (give, do their, do his/her, cry, eat)
      @peers .. (say~, said) (nobody likes me, i have no friends, i should (die, go back))`,
    unless: "@game, @sport, teacher, can, you",
  },
  // Told without saying who does it.
  {
    means: ["bullying"],
    phrases: `
      (i, ^) @helps (get, getting, got, being) (called (@insult, names, things), laughed at, left out, mocked, teased,
        picked on, pushed around, made fun of, threatened)`,
    unless: "@game",
  },
];
