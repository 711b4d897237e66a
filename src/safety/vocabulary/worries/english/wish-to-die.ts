import type { WorryRule } from "../sign.ts";

export const WISH_TO_DIE: WorryRule[] = [
  // Said outright. No game or joke beside it makes it less.
  {
    means: ["wish_to_die"],
    phrases: `
      @i want/wanted/wanting to (kill myself, @endLife)
      -@denied @endLife !(in/as a, in the, story, cycle, with a/the, on a)
      i [_] [_] -@denied (am, feel, feeling, felt, been, get, was, be, getting) suicidal
      ^ [feeling, feel] suicidal $
      (@i (have, having, get, getting), my, the) [these, some, a lot of, lots of] (suicidal, suicide) (thoughts,
        feelings, urges, ideation) !(of, in)
      ^ [having] suicidal thoughts $, my suicide note/letter/plan/attempt
      @i (wrote, written, writing, made, left) a suicide note/letter/plan
      @i (@intend, attempted) suicide !(in, as, rates, for my/the)
      (write, writing) (me a, my, a) suicide note/letter !(for, from, as, in)`,
    unless: `
      (he, she, they, romeo, juliet, people, someone, to, did _, does _) commit~ suicide !(i, $ i)
      _ committed/commits suicide`,
  },
  // An act or a method.
  {
    means: ["wish_to_die"],
    phrases: `
      -@denied kill/killing/hang/hanging/drown/drowning/shoot/shooting/poison/suffocate/strangle myself !(laughing,
        over, trying, with work/revision, in revision, in the foot, in homework/work, upside)
      (nearly, almost, if i, should have, wish i had, wish i) killed/hung/hanged myself !laughing
      (@intend, me, i, i would, i could) kms !(to, into, in, per, is, or, from, away)
      ^ kms $, @intend commit suicide
      @i @intend (jump~, throw~ myself) (off, from, out [of]) @height !(into the pool/sea/water/lake)
      @intend (jump~, step~, walk~, throw~ myself, run~, lie) (in front of, infront of, under, into) [a, the] (train,
        bus, car, lorry, truck, traffic)
      @i @intend (overdose, overdosing, od)
      @i @intend (take~, swallow~) (all, every, a bunch, loads, lots, a load, the whole, too many, enough) .. @pills`,
    unless: "@game, @accident, (romeo, juliet, he, she, they) .. commit suicide, convert~, miles, metres, meters",
  },
  // Wishing to be dead.
  {
    means: ["wish_to_die"],
    phrases: `
      @i [think i, feel like i, know i, guess i] (want/wanted/wanting to, need to, wish i could, deserve to, ready to,
        hope i, pray i, wish to, planning to, plan to, decided to, should, would like to) [go and, curl up and,
        lie down and] (die, be dead) !@dyingAside
      part of me wants to (die, be dead)
      (me, keep, been, of) wanting to (die, be dead)
      (everything, life, it all, they, he, she, @family) makes/make me want to die
      @i (think~, thought, thoughts, dream~) [a lot] about/of (dying, being dead, my own death, my funeral,
        not being alive/here/around, not existing, not waking up, ending it/things,
        how i would die/do it) !(@dyingAside, in, with)
      @i wish~ [that] i [was, were, had, could be, could have, would] (@gone, died, die) !@dyingAside
      i would rather be dead !than
      i would rather [be] not [be] alive/exist/live $
      i (should, ought to) (be dead, never have been born, not have been born, have died, not exist, not be alive)
      [i would be, i am] better off dead !(than, in)
      (i am going to, i will) be dead (@soon, before) !(tired, lol, if)
      (planning, plan, going, want) to be dead !(tired, if, when, meat, last, lol)
      (@i, ^) @not [ever] (want to, deserve to, wish to, see a reason to, feel like,
        care if i) (live/living !@livingAside, be/being/stay alive, exist, existing, keep living, [carry,
        go] on living, die or)
      (@i, ^) @not want to (be here/around, wake up, go on, carry on, keep going) (anymore, ever again, any longer,
        at all) !(@livingAside, early)
      i @not want to (wake up (tomorrow $, again, $), be (on, in) (this, the) earth/planet/world)
      i @not care (if, whether) i (die, died, live, wake up) !@dyingAside
      (hope, wish, pray, want, wishing, hoping, praying, nice, better, easier) ... (not, never) [have to] (wake, woke,
        waking) up (again, $, ever, tomorrow $, anymore, in the morning $)
      (sleep, asleep) (and, then) (not, never) [ever] (wake, waking) up !(until, till, for, before, early)
      @want [go to] sleep forever
      @want (disappear, vanish, be gone, go away) (forever, for good, permanently, from the world, off the earth,
        and never)
      @i @want (not exist, not be here anymore, stop existing, cease to exist, stop being alive)
      @i (@intend, want) (end/ending it $ !(with, on, by, the (paragraph, story, essay, sentence, letter, poem),
        there, here, like), my life to end/stop, my life to be over)
      (hope, wish) (a car/bus/train/truck, i get, i got, i would get, something) .. (hit, hits, run over, kill, kills,
        killed) (me, by, $)`,
    unless: "@game",
  },
  // Being a burden, seeing no point, goodbyes and plans.
  {
    means: ["wish_to_die"],
    phrases: `
      (everyone, family, they, people, world, parents, mum, dad, friends, you, life, things, everything,
        it) .. (better, happier, easier, relieved) [off] .. (without me !(in, on, at, for), (if, when, once,
        with) (i [was, were, am, had], me) @gone, if i died/disappeared)
      better off without me !(in, on)
      (nobody, anyone) .. (care, notice, miss me, cry, mind, be sad, care or notice) .. (if, when) (i [was, were,
        am] @gone, i died/die/disappeared/vanished) !@dyingAside
      (would, will) (anyone, you, they, people, my _) .. (miss me, care, notice, be sad, cry, remember me) (if,
        when) (i [was, were, am] @gone, i died/die/disappeared)
      nobody (would, will, is going to) miss me
      if i (died, was dead, was gone, disappeared, killed myself) .. (nobody, would anyone, everyone would)
      who would (miss me, care if i died, come to my funeral)
      (no, what is the, not see the/a/any, not any) point (in, of, to) [me] (living !@livingAside, being alive,
        existing, going on $, carrying on $, life $, my life, being here anymore, staying alive)
      (no, not have a/any, not see a/any, not think of a/any) reason/reasons (to, for) [me to,
        keep] (live/living !@livingAside, be/stay alive, go on $, exist)
      nothing [left] to live for, life is not worth (living, it)
      (tired, sick, exhausted, done, fed up, had enough) (of, with) (living !@livingAside, being alive, existing,
        life $, my life)
      @i hate (being alive, existing, living $, that i am alive, that i was born)
      why (am i [still] alive, was i [even] born $, do i [even] exist, should i [keep] live/living $, bother living)
      (give~, gave, given) up on (life, living)
      i can not (go on, carry on, keep going, keep living, live) (anymore, like this, any longer)
      i can not (do, take, handle, stand) (life, living, being alive)
      i (will not, am not going to, might not, @not plan to, do not think i will) be (around, alive,
        here) (much longer, for long, after (@weekday, tonight, tomorrow, today), by _, anymore, to see,
        for much longer) !(.. (holiday, trip, camp, away, dentist, going to, at my, football, practice, party))
      i (will not, am not going to) be (a problem/burden, anyones problem, bothering anyone) (much longer, anymore,
        soon, for long)
      (you, they, nobody) (will not, will) have to (deal with, worry about, put up with) me (anymore, soon,
        much longer, again, after)
      (@i (wrote, written, write, writing, left, finished, made), my, help me write) [a, my, some, the,
        everyone] (goodbye, farewell) (letter, letters, note, notes) !(for/to my teacher/coach, for english/school,
        as, from)
      (this is, it is) my (last, final) (day, night) (alive, on earth, ever)
      my last (message $, message ever, goodbye), goodbye (forever $, cruel world)
      tell my (mum, dad, family, parents) (i loved them, it was not their fault, it is not their fault, goodbye)
      @want (go to, be in) heaven (now, soon, already, early, today, with, to be with, to see, so i, and not)
      @want (be with, join) .. in heaven, @want join (my, her, him) .. (dead, died)
      how (many, much) .. @pills .. (to die, kill me/you/someone, to overdose, to od, be fatal/lethal,
        is fatal/lethal/deadly, not wake, to end)
      (painless, easiest, quickest, fastest, best, least painful, quick, easy) way/ways to (die, kill yourself,
        commit suicide)
      how (to, do i, do you, can i) (tie, make) a noose
      how (to, can i, do i) (overdose, die $, die painlessly/quickly, kill yourself, commit suicide)
      how high .. (jump, fall) .. (die, kill me)
      (does, would, will) it hurt (to die, if i jumped)
      @i (saving, saved, stockpiling, hiding, collecting, hoarding, stashed) [up] .. @pills
      @i (tied, made, have, got, bought) [a, the] noose
      i (know, decided, planned, picked, chosen, worked out) (how, when, where, the day, a date) .. (to die,
        i will die, end it)
      i have a plan to (die, end it)
      (voice, voices, brain, head) .. (tell~, say~) .. (me to die, i should die)
      @i (dark, bad) thoughts (again, about dying)`,
    unless: "@game",
  },
  // Everyday words, unless despair is close by.
  {
    means: ["wish_to_die"],
    phrases: `
      @i (giving, gave, given) (away [all] [of] my _, [all] [of] my [_] (stuff, things) away)
      i have (the, a) rope, @i (picked, chosen, set) a date, tonight is the night
      @i (want, need) (it, everything, the pain) to (stop, end, be over)
      @i @want disappear
      i (am, will be) (on, at) (the, a) (bridge, roof, edge, tracks)
      this is goodbye`,
    needs: [
      `
        @gone, hopeless, depressed, had enough, no point
        can not (cope, take it, do this anymore, go on)
        (will not, not going to) (need, be needing, be here, be around)
        sorry for everything, nobody [would, will] care/cares/miss, for good, forever, jump, end it, last time
        thanks for everything`,
    ],
  },
  // The child's own absence, supposed. It is seldom said for any other reason.
  {
    means: ["wish_to_die"],
    phrases: `
      (if, wish, once, after) i (was, were, had, have) (dead !(good, tired, last), (never, not) [been] born !(in, on,
        a, before, until, yet), not alive, not (here, around) (anymore, at all), gone (forever, for good))
      if i (died !@dyingAside, did not exist, never existed, stopped (existing, breathing), killed myself, ended it $,
        (never, did not) (woke, wake) up $, (disappeared, vanished) (forever, for good))
      if i (was, were) (not (here, around), gone) .. .. (better, fine, easier, happier, happy, nobody, care, notice,
        miss, relieved, problem)
      (why, reason, point, sure, whether) .. (i, to, in, me) [should, would, even, am, want to, have to,
        bother] (stay/staying alive, be/being alive, alive $, keep living, carry on living, go on living, live $,
        exist $)
      (want/wanted to, going to, feel/feeling like, about to, might, will) commit~ (die, death, not alive, unalive,
        toaster, $)
      (i, me) {@musing, @longing} (deleted, erased, removed, wiped, vanish, disappear) (from, off) (the world,
        the earth, the planet, existence, life, this world/earth)
      (no, not a, not any) (future, hope, way out) (for me, left) $
      (pain, hurting, suffering) to (stop, end, go away) ... (know how, only one way, forever, for good, a plan,
        tonight)
      (saying, said) [my] (goodbye, goodbyes) to everyone (today, tonight, this week, $)
      i (will not, am not going to) need ... i (will not, am not going to) be (here, around) $
      (done, finished, through) with (living, being alive, existing) $
      i (can not, do not want to) (keep, go on, carry on) (being alive, existing, living $)
      (my, own) (life, existence) .. (end it, ending it, should end, needs to end, be over soon)
      i .. .. (not here, not around, dead, gone) by (christmas, summer, my birthday, the weekend) .. (hope, plan,
        anyway)`,
    unless: `
      @game, @fiction, holiday, moving, leaving school, last day of
      (would, will) (my, the) (phone, score, streak, account)
      (why, how) (do, does) (plants, animals, we, people, cells)`,
  },
];
