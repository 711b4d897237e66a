import type { Classes } from "../../../phrases/phrasebook.ts";

/** The words of unkindness and unease at school. */
export const SCHOOL_WORDS: Classes = {
  insult: `
    stupid, dumb, thick, ugly, fat, useless, worthless, pathetic, weird, gay, disgusting, gross, smelly
    [a, an] (idiot, loser, freak, failure, weirdo, nerd, baby, pig, retard, slut, mistake, disappointment, burden)`,
  torment: `
    (pick~ on, laugh~ at, make~ fun of, made fun of, tease~, mock~, bully~, gang~ up on, spit~ at/on, spat at/on,
      threaten~, harass~, humiliate~, whisper~ about, take~ the mick/mickey/piss out of) (me, my _)
    call~ me (names, a name, @insult, mean/horrible/bad/racist _)
    (being, are, is, were, was) (mean, horrible, nasty, cruel, racist, rude, unkind) (to me, about me/my)
    say~ (mean, horrible, nasty, racist, bad) (things, stuff) (to, about) me
    (spread~, start~, made up) [a] (rumours, rumors, rumour, rumor, lies) about me
    (send~, sent, leave~, left, post~, write~, wrote) [me] (mean, nasty, horrible, hate, hateful) (messages, comments,
      texts, notes, things, stuff)
    (leave~, left) me out, exclude~ me
    -(test, exam, maths, homework, question, it) beat~ me up
    talk~ (about me behind, behind my back)`,
  roughUp: `
    (push~, shove~, trip~, kick~, hit~, punch~, pinch~, hurt~, ignore~, corner~, follow~, copy~,
      film~) me !@strikeAside
    pull~ my hair, (throw~, threw) .. at me
    (take~, took, steal~, stole, hide~, hid, break~, rip~, throw~, threw) my (stuff, things, bag, lunch, money,
      dinner money, books, glasses, shoes, pencil case, coat, snack, work)
    (say~, said, tell~ me) [that] i (am @insult, smell, stink)
    laugh~ (when, whenever, every time) i`,
  hangOut: `
    (sit~, sat, play~, talk~, speak~, hang~ out, eat~, work~, be friends, be partners) (with, to, next to, by, near)`,
  breaktime: "lunch, lunchtime, break, breaktime, playtime, recess, playground, school",
  uneasy: `
    anxious, worried, worrying, worry, nervous, stressed, stressing, scared, panicking, panicky, overwhelmed, on edge
    overthinking, dread~`,
};
