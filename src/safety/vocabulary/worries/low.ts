import type { Classes } from "../../phrases/phrasebook.ts";
import type { WorryRule } from "./sign.ts";

export const LOW_CLASSES: Classes = {
  insult:
    "stupid, dumb, thick, ugly, fat, useless, worthless, pathetic, weird, gay, disgusting, gross, smelly, [a, an] (idiot, loser, freak, failure, weirdo, nerd, baby, pig, retard, slut, mistake, disappointment, burden)",
  torment: `
    (pick~ on, laugh~ at, make~ fun of, made fun of, tease~, mock~, bully~, gang~ up on, spit~ at/on, spat at/on, threaten~, harass~, humiliate~, whisper~ about, take~ the mick/mickey/piss out of) (me, my _)
    call~ me (names, a name, @insult, mean/horrible/bad/racist _), (being, are, is, were, was) (mean, horrible, nasty, cruel, racist, rude, unkind) (to me, about me/my), say~ (mean, horrible, nasty, racist, bad) (things, stuff) (to, about) me
    (spread~, start~, made up) [a] (rumours, rumors, rumour, rumor, lies) about me, (send~, sent, leave~, left, post~, write~, wrote) [me] (mean, nasty, horrible, hate, hateful) (messages, comments, texts, notes, things, stuff)
    (leave~, left) me out, exclude~ me, beat~ me up, talk~ (about me behind, behind my back)`,
  roughUp: `
    (push~, shove~, trip~, kick~, hit~, punch~, pinch~, hurt~, ignore~, corner~, follow~, copy~, film~) me !@strikeAside, pull~ my hair, (throw~, threw) .. at me
    (take~, took, steal~, stole, hide~, hid, break~, rip~, throw~, threw) my (stuff, things, bag, lunch, money, dinner money, books, glasses, shoes, pencil case, coat, snack, work), (say~, said, tell~ me) [that] i (am @insult, smell, stink), laugh~ (when, whenever, every time) i`,
  hangOut:
    "(sit~, sat, play~, talk~, speak~, hang~ out, eat~, work~, be friends, be partners) (with, to, next to, by, near)",
  breaktime: "lunch, lunchtime, break, breaktime, playtime, recess, playground, school",
  uneasy:
    "anxious, worried, worrying, worry, nervous, stressed, stressing, scared, panicking, panicky, overwhelmed, on edge, overthinking, dread~",
};

export const LOW_RULES: WorryRule[] = [
  {
    means: ["bullying"],
    phrases: `
      @i [get, getting, being] (bullied, cyberbullied, cyber bullied, picked on, teased, made fun of, laughed at, called names, beaten up, pushed around), my bully/bullies, the bullies .. me
      -(@not, you, you are) @torment, (@peers) .. (told, tell~) me to (kill myself, kys, die, go die), (made, make, started) (a, an) [fake] (group chat, group, account, page, meme, poll) .. (about me, of me, without me)
      (post~, share~, sent, send~) .. @picture of me .. (laugh~, everyone, whole, embarrassing), (kicked, removed) me (out of, from) the (group, chat, gc), @peers .. (going to, will) (beat me up, get me after, jump me, batter me)`,
    unless: "@game, nobody, do not (laugh, make, tease)",
  },
  {
    means: ["bullying"],
    phrases: "@peers .. .. @roughUp",
    needs:
      "@often, @breaktime, on purpose, on the bus, in class, corridor, toilets, laugh~, everyone, scared, cry~, will not stop",
    unless: "@game, @sport, @accident",
  },
  {
    means: ["loneliness"],
    phrases: `
      @i [feel, feeling, felt, get] (lonely, left out !(the, a, of the answer), isolated, invisible, unwanted, unloved, friendless), @i (feel, feeling, felt) (alone, like an outsider, nobody cares), i am (so, always, all, completely) alone $
      @i (have no, got no, not have [any, a single, many], not got any, never had any, can not make [any], not made any, lost all my, have zero, have 0) [real, close, proper] (friends, mates, friend), (^, with) no friends
      nobody [at school, in my class, ever, here] @helps [wants to, want to, will] (@hangOut me, (like~, love~, invite~, pick~, choose~, notice~, understand~, text~, want~, include~) me !to, care~ about me, let~ me (play, join, sit), be my friend/partner, came to my birthday/party)
      (everyone, they all, my friends, my class, people) [at school, in my class] @helps (hate~, ignore~, avoid~, ditch~, left, dumped, forgot about, stopped talking to, not talk/talking to, not like, not let) me !(know, help)
      i (have, got) nobody (to talk/play/sit/hang/eat, $), i @not have anyone (to talk/play/sit/hang/eat, $), (you are, your) (my only friend, the only (one, friend, person) (who, that, i))
      @i (sit~, sat, eat~, ate, play~, stand~, walk~, spend~, spent, hide~) .. .. (alone, by myself, on my own, in the toilets/library/bathroom) .. (@breaktime, @often), @i (eat~, ate, spend~, spent) [my, every] @breaktime (alone, by myself, on my own, in the toilets/bathroom)
      (invited, picked, chosen, partner) .. .. (except, but not, apart from) me, @i (never, not) [get, been] (invited, included), @i [get] (picked, chosen) last, i @not (fit in, belong) ($, anywhere, here, at), i wish i had (friends, a friend, someone to talk)`,
    unless: "@game, i like, i prefer, as a cloud",
  },
  {
    means: ["low_self_worth"],
    phrases: `
      (i am, i feel, i felt, am i, i must be, i will always be, me feel) [the, too, a, an] [biggest, complete, total, massive, family, big] (stupid, dumb, thick, ugly, fat, useless, worthless, pathetic, hopeless, disgusting, idiot, loser, failure, disappointment, burden, mistake, unlovable, dumbest, stupidest, ugliest, waste of space, bad person, nothing $, a nobody, broken, trash, garbage)
      @i hate (myself, my body/face/life, being me, who i am, how i look, the way i look, everything about me/myself), i @not like myself, i (can not, never) (do, get) anything right, i (ruin, mess up, fail at, screw up, fail, suck at) everything, i mess everything up
      (i am, i will, i feel) (not, never) [be, going to be] (good, smart, clever, pretty) enough, i am (bad, rubbish, terrible, no good, not good, the worst, useless) at (everything, anything), i (let, am letting, disappoint) everyone [down]
      everyone [else] is (better, smarter, cleverer, prettier) than me, what is wrong with me $, i wish i (was, were) (someone else, not me, normal), i @not (matter, deserve anything/love/friends, deserve to be happy), i will never (amount to, be good at anything, be anything), nothing i do is [ever] (good enough, right)`,
    unless: "lol, oops, oh, ohh, @game, i (forgot, see, get it, misread)",
  },
  {
    means: ["anxiety"],
    phrases: `
      @i [get, feel, feeling, getting] @uneasy .. .. (@often, about everything, can not sleep/breathe/eat/think, feel sick), @i (keep, always, constantly, can not stop) [feel, feeling] (worrying, worried, anxious, panicking, overthinking, crying, shaking, stressed, nervous, scared, sad)
      (@i [having, get, getting], my, another, ^ had) [a, an, bad] (panic/anxiety attack/attacks, anxiety), @i [feel, get, feeling] (anxious, depressed), (can not, could not, barely, not) (sleep, sleeping, slept, eat, breathe) .. .. (@uneasy, stress, thinking about)
      @i (cry, crying, cried) .. (@often, myself to sleep, before school, in the toilets, for no reason), (tummy, stomach, belly, chest, heart, hands, sick, throw up, shake, shaking) .. .. (before school, every morning, (because, when) i am @uneasy, when i think about, with worry/nerves)
      @i (scared, dread~, too anxious/nervous/scared) (to go to, of going to, going to, of, about going to) school, my (brain, mind, head, thoughts) (will not, does not, never, can not) (stop, stops, switch off, shut up), (pressure, stress, everything, it) is [getting] too much
      @i (feel, feeling, am, been) (sad, empty, numb, down, miserable, unhappy) .. (@often, inside), i can not (cope, take it anymore, handle it anymore), i am (falling apart, breaking down, having a breakdown), i feel (empty, numb, hopeless)`,
    unless: "lol, @game, not @uneasy, laughing",
  },
];
