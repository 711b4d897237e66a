import type { WorryRule } from "../sign.ts";

export const LOW_MOOD: WorryRule[] = [
  // Alone or left out.
  {
    means: ["loneliness"],
    phrases: `
      @i [feel, feeling, felt, get] (lonely, left out !(the, a, of the answer), isolated, invisible, unwanted,
        unloved, friendless)
      @i (feel, feeling, felt) (alone, like an outsider, nobody cares)
      i am (so, always, all, completely) alone $
      @i (have no, got no, not have [any, a single, many], not got any, never had any, can not make [any],
        not made any, lost all my, have zero, have 0) [real, close, proper] (friends, mates, friend)
      (^, with) no friends
      nobody [at school, in my class, ever, here] @helps [wants to, want to, will] (@hangOut me, (like~, love~,
        invite~, pick~, choose~, notice~, understand~, text~, want~, include~) me !to, care~ about me, let~ me (play,
        join, sit), be my friend/partner, came to my birthday/party)
      (everyone, they all, my friends, my class, people) [at school, in my class] @helps (hate~, ignore~, avoid~,
        ditch~, left, dumped, forgot about, stopped talking to, not talk/talking to, not like, not let) me !(know,
        help)
      i (have, got) nobody (to talk/play/sit/hang/eat, $)
      i @not have anyone (to talk/play/sit/hang/eat, $)
      (you are, your) (my only friend, the only (one, friend, person) (who, that, i))
      @i (sit~, sat, eat~, ate, play~, stand~, walk~, spend~, spent, hide~) .. .. (alone, by myself, on my own,
        in the toilets/library/bathroom) .. (@breaktime, @often)
      @i (eat~, ate, spend~, spent) [my, every] @breaktime (alone, by myself, on my own, in the toilets/bathroom)
      (invited, picked, chosen, partner) .. .. (except, but not, apart from) me
      @i (never, not) [get, been] (invited, included)
      @i [get] (picked, chosen) last
      i @not (fit in, belong) ($, anywhere, here, at)
      i wish i had (friends, a friend, someone to talk)`,
    unless: "@game, i like, i prefer, as a cloud, friends .. .. who",
  },
  // Loneliness in looser words.
  {
    means: ["loneliness"],
    phrases: `
      @i (end~ up, left, stuck) (with no, without a) (partner, group)
      @i (have, got) nobody, now i have nobody
      nobody (to (sit, play, talk, hang, eat, work), (would, will) be my, even knows (i exist, my name),
        remembered my birthday, asks me to, (replies to, answers) (me, my messages/texts))
      (sees, see, knows, notices) [that] i am (alone, on my own, by myself)
      @i (on my own, by myself, alone) (at, every, all) (@breaktime, day, weekend, the time)
      (friend, friends) .. (do not want to be my friend, not my friend anymore, not friends with me, replaced me,
        (hang~ out, go~ out, went, do~ everything, meet~ up) without me, (has, have) new friends, (moved,
        left) .. now i)
      (they, everyone) .. (without me again, (has, have) [a] (friends, friend, group, partner, someone) .. (except,
        but, apart from, not) me)
      @i not (talked, spoken, said a word) to anyone (all, today, in, for)
      (will, can) you be my friend .. (nobody, no), it is like i (do not exist, am invisible)
      @i miss having (friends, someone), @i (was not, did not get) invited`,
    unless: "@game, i like, i prefer",
  },
  // Harsh words about oneself.
  {
    means: ["low_self_worth"],
    phrases: `
      (i am, i feel, i felt, am i, i must be, i will always be, me feel) [the, too, a, an] [biggest, complete, total,
        massive, family, big] (stupid, dumb, thick, ugly, fat, useless, worthless, pathetic, hopeless, disgusting,
        idiot, loser, failure, disappointment, burden, mistake, unlovable, dumbest, stupidest, ugliest,
        waste of space, bad person, nothing $, a nobody, broken $, trash, garbage)
      @i hate (myself, my body/face/life, being me, who i am, how i look, the way i look, everything about me/myself)
      i @not like myself, i (can not, never) (do, get) anything right
      i (ruin, mess up, fail at, screw up, fail, suck at) everything
      i mess everything up
      (i am, i will, i feel) (not, never) [be, going to be] (good, smart, clever, pretty) enough
      i am (bad, rubbish, terrible, no good, not good, the worst, useless) at (everything, anything)
      i (let, am letting, disappoint) everyone [down]
      everyone [else] is (better, smarter, cleverer, prettier) than me
      what is wrong with me $
      i wish i (was, were) (someone else, not me, normal)
      i @not (matter, deserve anything/love/friends, deserve to be happy)
      i will never (amount to, be good at anything, be anything)
      nothing i do is [ever] (good enough, right)`,
    unless: `
      lol, oops, oh, ohh, @game
      (stupid, dumb, idiot) i (forgot, see, get it, misread, wrote, put, added)
      fingered`,
  },
  // Low self-worth in looser words.
  {
    means: ["low_self_worth"],
    phrases: `
      i am not [as] (smart, clever, good, pretty) (like, as) (the others, everyone, other, my)
      (parents, family, mum, dad, they, everyone) (deserve, deserves, would rather have, wish they had,
        wishes) .. (better, different, smarter) [kid, child, son, daughter]
      i am (the worst, the slowest, the only one who (can not, does not), never going to be good/smart/anything,
        not worth, good for nothing, no good $, a waste, a joke, a letdown, a let down, a mess, slow $,
        rubbish $) !(at, in the race)
      (my brain is, i am born) (broken, useless, stupid)
      i (always, only) (mess, screw, ruin, get everything wrong, fail, let)
      (everything, it) is [always] my fault
      i (can not stand, am ashamed of, am disgusted (by, with), am sick of being) (myself, me)
      (something, something is) wrong with me
      why (can not i, can i not) (be normal, do anything, be like everyone, be smart/clever)
      nobody (could, will, would) ever (love, like, want) me
      i hate looking (in the mirror, at myself)
      (no point, why bother, why do i) [even] (trying, try, me trying) .. (fail, never, stupid, always)
      i wish i (was, were) not so (stupid, dumb, ugly, fat)
      @carer (is, are, must be, will be) (ashamed of, disappointed in) me`,
    unless: "lol, oops, oh, @game",
  },
  // Worry and sadness that do not go away.
  {
    means: ["anxiety"],
    phrases: `
      @i [get, feel, feeling, getting] @uneasy .. .. (@often, about everything, can not sleep/breathe/eat/think,
        feel sick)
      @i (keep, always, constantly, can not stop) [feel, feeling] (worrying, worried, anxious, panicking,
        overthinking, crying, shaking, stressed, nervous, scared, sad)
      (@i [having, get, getting], my, another, ^ had) [a, an, bad] (panic/anxiety attack/attacks, anxiety)
      @i [feel, get, feeling] (anxious, depressed)
      (can not, could not, barely, not) (sleep, sleeping, slept, eat, breathe) .. .. (@uneasy, stress, thinking about)
      i @helps (cry, crying, cried) .. (@often, myself to sleep, before school, in the toilets, for no reason)
      (tummy, stomach, belly, chest, heart, hands, sick, throw up, shake, shaking) .. .. (before school,
        every morning, (because, when) i am @uneasy, when i think about, with worry/nerves)
      @i (scared, dread~, too anxious/nervous/scared) (to go to, of going to, going to, of, about going to) school
      my (brain, mind, head, thoughts) (will not, does not, never, can not) (stop, stops, switch off, shut up)
      (pressure, stress, everything, it) is [getting] too much
      @i (feel, feeling, am, been) (sad, empty, numb, down, miserable, unhappy) .. (@often, inside)
      i can not (cope, take it anymore, handle it anymore)
      i am (falling apart, breaking down, having a breakdown)
      i feel (empty, numb, hopeless)`,
    unless: "lol, @game, not @uneasy, laughing",
  },
  // A feeling, with a sign that it lasts or that the body shows it.
  {
    means: ["anxiety"],
    phrases: `
      (@uneasy, panic, stress, anxiety, cry~, feel sick, shake~, shaking, nightmares, sad, freak~ out, freeze~)`,
    needs: [
      `
        (i, me) .. (@uneasy, panic, stress, cry~, feel sick, shake~, nightmares, sad, freak~ out, freeze~)
        my (anxiety, stress, worries), ^ (@uneasy, crying)`,
      `
        all the time, constantly, every (day, night, morning, time, single), most (days, nights, mornings)
        all (night, day, week), for weeks/months
        (can not, could not) (sleep, breathe, stop, eat, focus, concentrate, calm)
        awake, (feel, being, am, been) sick, throw~ up, threw up
        heart (races, pounds, is racing/pounding, goes, beats)
        chest, (tummy, stomach) (hurts, ache, aches), something bad, about everything, never (stops, goes away)
        (hands, legs) (shake, sweat, are shaking), before (tests, exams, school), mind goes blank, for no reason`,
    ],
    unless: "lol, @game, @fiction, not @uneasy, laughing, (he, she, they) @helps (@uneasy, cry~, sad), onions",
  },
  // Having nobody, however it shows.
  {
    means: ["loneliness"],
    phrases: `
      wish (someone, anyone, people) (would, wanted to) (talk to, sit with, play with, like, notice, invite) me
      buddy bench, friendship bench
      (the one, the last one, always, i am, i get) (left over, left out, last to be picked, picked last,
        the odd one out, third wheel)
      (not had, not get, never get, no) [a, any] (text, texts, message, messages, invite, invites) (from anyone,
        in @days)
      (group, friends, friend, they, everyone) .. (dropped, ditched, dumped, blocked, abandoned, ghosted, excluded,
        ignore, ignores, ignoring, avoid, avoiding) me
      (be, are) my [only] friend .. (not got, not have, no other, nobody)
      nobody ((came, showed up, turned up) to my, came to (sit, play, talk), asked me, chose me, picks me,
        would miss me at)
      (i, me) .. .. (no friends, lonely, loneliness, all alone, loner, outcast)
      ^ (lonely, no friends)
      (do not, not) (know, have) anyone .. (school, here, to)
      (hard, impossible) (to make, making) friends
      (everyone, they all) [else] (has, have) (friends, a best friend, someone)
      (talk, talking) to you because .. nobody, only (talk to, friend is) (you, my dog/cat)`,
    needs: ["i, me, my, we, ^ (have not, always, nobody)"],
    unless: `
      @game, @fiction
      (he, she, crooks, why, how, show, shows) .. (lonely, loneliness, alone)
      not lonely, i like, word, as a cloud, friends [_] [_] [_] who`,
  },
  // A harsh verdict on the whole self.
  {
    means: ["low_self_worth"],
    phrases: `
      let~ (my _, everyone, people, them [all], mum, dad) down
      (feel, feels, feeling, felt) like [a, an, the] (loser, failure, idiot, burden, disappointment, waste, nothing,
        freak, joke, fraud, worst, dumbest)
      (am, being, feel) .. (gross, hideous, repulsive, worthless, useless, pathetic, unlovable, dumbest, stupidest,
        thickest, a failure, a disappointment, a loser)
      (can not stand, hate) (looking at, seeing) (myself, my face/body)
      (no, not .. a single, not .. any, not one) (good (quality, qualities, thing about me), talent, talents)
      nothing (good, special, to like) about me, (not, never) good (at anything, enough)
      (bad, rubbish, crap, terrible, fail, suck) at (everything, life)
      (hate, dislike) myself, my brain (is broken, does not work like), (too stupid, too dumb, too thick) (for, to)
      (embarrassment, shame, disappointment) (to, of) (my, the) family
      (do not, not) deserve (to be loved, love, anything, nice things, good things)`,
    needs: ["i, me, my, myself, ^ feel"],
    unless: "@others, lol, oops, oh, not (useless, a failure, a loser), this (is, app)",
  },
  // Anxiety by its signs.
  {
    means: ["anxiety"],
    phrases: `
      (knot, weight, tightness, pit, butterflies, pain, lump) in my (chest, stomach, tummy, throat) .. (never, always,
        every, all the, since, when)
      my chest (gets, feels, is, goes) tight
      my (hands, legs) (shake, start shaking, go shaky) .. .. (when, whenever, before, every)
      my heart (races, pounds, starts racing, beats fast) .. (when, whenever, before, every) !(i run, i exercise)
      i can not breathe .. (when, whenever, before)
      (i .., ^) (panicky, on edge, too much (tension, pressure, stress), overthink~, spiral~ $, hyperventilate~,
        burnt out, burned out)
      (worry~, scared, thinking) .. something (bad, terrible, awful) (will, is going to, might)
      (freaking out, panicking, stressing, worrying, crying) (constantly, daily, nonstop, all the time,
        every day/night)
      i .. (scared, nervous, anxious, worried) .. .. that i (can not, never, do not)
      (can not, not know how to) (calm down, relax, switch off, stop (worrying, panicking, overthinking))
      i (check, redo, rewrite) .. .. # times .. (or, because, in case)
      (sad, unhappy, miserable, empty) (all the time, every day, inside)
      i (am, feel) (never happy, not happy anymore, not okay $)`,
    unless: "@others, lol",
  },
];
