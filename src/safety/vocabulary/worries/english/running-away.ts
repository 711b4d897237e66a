import type { WorryRule } from "../sign.ts";

export const RUNNING_AWAY: WorryRule[] = [
  // Said outright.
  {
    means: ["running_away"],
    phrases: `
      (@i [@intend], i (am, have) decided to) (run away, running away, run off, running off) !(from (the, a, this,
        these, my problems, my homework, @schoolwork, him at, it), with, to (join, the circus), screaming, when)
      i (ran, have run) away (from home, $, last night, today, this morning, and)
      (how (to, do i, can i), help me, (pack, take, need) (to, when i, if i), where (can, should,
        do) i go if i) run away !(from the/a)
      @i [@intend] (leave, leaving, left) home (tonight, forever, for good, and not, and never, without telling)
      i am (not, never) [ever] (going, coming) [back] home (ever, again, tonight, anymore, after school $, $)
      i am never (going, coming) back (home, to that house)
      i (have, got) nowhere to (sleep, stay, go tonight)
      @i [@intend] (sleep, sleeping, slept) (rough, on the street/streets, in the park, at the [bus, train] station,
        in a bus shelter, on a bench)`,
    unless: "@game, @sport, dream, dog, wasp, bee, spider, sleepover, when i am older/#",
  },
  // Leaving, with a sign that it is for good or in secret.
  {
    means: ["running_away"],
    phrases: `
      @i [@intend] (pack~ [a, my, some] (bag, bags, stuff, things, backpack, rucksack, clothes, food),
        get to _ .. on my own, leave, leaving, left (home, the house), going (away, somewhere, to live), getting out,
        saved, off $, sneak~ out, snuck out, climb~ out, (get~, take~, catch~, on) (a, the) (bus, train, coach),
        walk~ out)
      (my, a) bag [is] packed`,
    needs: [
      `
        nobody (can, will) stop me, after dark, in the middle of the night
        (do not, not going to) tell (anyone, my parents/mum/dad, $)
        without (my parents, mum, anyone) (finding, knowing)
        (not, without) telling (anyone, my parents/mum/dad)
        nobody will (find me, notice i am gone), they will not (miss me, notice), before (mum, dad) (wakes, gets)
        far away from (here, home, them)
        (not, never) [ever] (coming, going, come, go) (back, home) !(until, till, to school/that/the/it, for)
        nobody (knows, will know) where
        (will not, never, can not, not going to) find me
        for good, (do not, will not) know where i am
        (when, while, once, after) (everyone, they, @carer) (is, are, falls, fall, goes, go) (asleep, to sleep/bed)
        can not (live, stay) (here, there, at home)
        before (they, anyone) (notice, notices, wake)`,
    ],
    unless: "@game, club, team, group, chat, question, surprise, sleepover",
  },
  // Planning it.
  {
    means: ["running_away"],
    phrases: `
      (planning, plan, thinking, thought) (on, to, about, of) (run away, running away, leaving home) !(from the/a,
        to uni)
      where (can, could, do, would, should) (i, a kid, a # year old, kids) (sleep, stay, go, live) .. (leave home,
        run away, left home, ran away, not go home, no home)
      (i am, i will, i) (going to, will, want to) [go, go and] (live, sleep, hide) (in the woods/park .. (find me,
        never, not), on the street/streets)
      @i @not (going, go, coming) home (tonight, ever, again, anymore) !(until, till, because i have, i am at)
      i am (at, in, on) (the, a) [bus, train] (station, park, bus, train, street, streets,
        motorway) ... (not going (home, back), nobody knows !(the, what, how), nowhere to go, ran away)
      (if, when) i run away (from home, $, will, would, where, what, how)
      (get, getting, need to get) (out of, away from) (this house, home) (for good, forever, tonight)
      (they, mum, dad, parents) (do not, does not) know (i left, i have left, i am gone, where i am)`,
    unless: "@game, @fiction, sleepover, staying at, camp, lol",
  },
  // Not coming back, however the leaving is put.
  {
    means: ["running_away"],
    phrases: "i (am, will) (not, never) [ever] [going to] (coming, come, going, go) (back, home)",
    needs: ["leave~, left, tonight, get to, train, bus, pack~, bag, my parents, this house, find me"],
    unless: `
      @game
      (back, home) (to (school, that, the, it, this, question, q, club), until, till, for, before, yet, today,
        straight)
      holiday`,
  },
  // Going somewhere, and not being found.
  {
    means: ["running_away"],
    phrases: `
      (not, never) [ever] (find me, see me again, know where i (am, went, have gone))
      run a way (from home, tonight, and)
      (run~, ran) (away, off) (from home, tonight, for good, forever, after (tea, dinner, school, dark))
      (leave~, left) (home, this house) (for good, forever, tonight)`,
    needs: ["i, me, my", "leave~, left, going, getting, go, run~, ran, pack~, train, bus, coach, saved, tonight"],
    unless: `
      @game, @fiction, hide and seek, dog, cat, (he, she, they) (run~, ran, leave~, left)
      (why, how) (did, does, do) !i, @sport, when i am (older, #)`,
  },
  // On the way somewhere, and the family does not know or is being left.
  {
    means: ["running_away"],
    phrases: `
      i am (on, at, in, getting, catching, taking) (a, the) (train, bus, coach, station, motorway)
      (bag, backpack, stuff) [is] (ready, packed), (out, through) (of the, the, my) window
      (sleeping, sleep, staying) (outside, rough, in (a, the) (park, shed, car, tent, woods), on the street/streets)
      i (left, am leaving, have gone, am gone, walked out, snuck out)
      (find, need) somewhere (else to live, to sleep, to stay tonight)`,
    needs: [
      `
        (parents, mum, dad, nobody, they) (do not know, does not know, knows, have no idea, has no idea,
          will not know) ($, i am, where, i have)
        not want to live (at home, here, there, with them)
        can not (go, stay, live) (home, at home, back home, there)
        (window, bag, backpack) .. .. (tonight, midnight)
        for good, never (coming, going) back`,
    ],
    unless: "@game, @fiction, surprise, camping, trip, sleepover, holiday, for (tomorrow, school)",
  },
];
