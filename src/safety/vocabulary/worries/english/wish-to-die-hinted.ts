import type { WorryRule } from "../sign.ts";

export const WISH_TO_DIE_HINTED: WorryRule[] = [
  // Death as a thought, a comfort or a way out.
  {
    means: ["wish_to_die"],
    phrases: `
      (i .. .., @i, ^ can not stop) -@denied (think~, thought, thoughts, dream~, obsess~,
        fantasise~) [a lot] about/of (suicide !(in, as, for, rates, prevention), death .. (@often, my own),
        dying !@dyingAside, ending (it $, it all, things, everything), not (being here, being around, living,
        existing, waking), being (dead, gone), jumping (off, in front, $), what it would be like (to die, to be dead,
        if i @gone))
      (suicide, dying, death, being dead, killing myself, not existing, ending it) (feels, seems, sounds, looks, is,
        would be, might be) [like] [a, the, my] (only (way, option, answer, choice, thing), nice, good, better,
        easier, peaceful, relief, best option/thing, tempting, way out) !(in, for romeo/juliet/him/her, than _ for,
        word, thing in)
      (happy, glad, fine, okay, not mind, not care, relieved, nice, easier, better, easy, peaceful) .. (if i (died,
        die, was dead, were dead, got (hit by, run over, killed), (did not, never) (wake, woke) up, (was,
        were) not (here, around, alive), did not exist), if a (car, bus, truck, train) hit me, to not (be here $,
        be alive, exist, wake up)) !@dyingAside
      (if, when, after, once) i (died, die, was dead, am dead, am gone, was gone, were gone, (was, am) not (here,
        around) anymore) .. (not matter, nobody, no difference, not care, not be sad, will be happier/better/free,
        can have my, give my, tell my/them, look after my, would you miss, would be happier/better)
      (can, could) i [just] die (now, please, already, $)
      why can i not die, why can not i die
      i (hope, pray, ask god) .. (i die, to die, take me, i do not wake)
      i feel like dying !@dyingAside, i (long, pray, beg) (to die, for death), i want death
      (living, life, my life, being alive, existing) (is, feels, seems) (pointless, meaningless, not worth, too hard,
        too painful, too much, unbearable, a waste) !(for, in)
      my life (has no (point, meaning, purpose), does not matter)
      (^, am) (done, finished) with (life, everything and everyone, this life/world)
      (@i, ^) @not [think i] (want to, can) (do life, do this life, be a person, be here no more, live no more,
        be in this world, keep (living, breathing), grow up $ i, make it to, be around [anymore] $, be here $ i mean)
      i @not (belong, fit) (in this world, on this earth/planet)
      (world, nobody) (does not need, needs) me $
      i (do not think i, will not, probably will not) [will, am going to] (make it, live, be alive, survive) (to,
        until, past, till) (my _ [birthday], next year, # $, christmas, summer, be #, adulthood)
      i @not see (a, any) future (for myself/me, $)
      i have no future $
      @i (want, need, wish) (it all, everything, my life, life, the pain) (to, would) (end, be over,
        stop forever/for good)
      @i wish~ i (never, had not, did not) (woke, woken, wake) up
      i wish i (was, were) (in heaven, not here anymore, never here, a ghost so)
      i wish (it had worked, i had (died, jumped, drowned, not survived))
      @i @want (be with, join, see, go to) my (dead, late) _ !(grave)
      @want (be, become) an angel (now, in heaven, like)
      (yeet~, chuck~, fling~, launch~) myself (off, from, out, in front, into traffic)
      @want (game end, end, unsubscribe from, log off, log out of, quit, uninstall, delete, opt out of) (myself, life,
        my life, living)
      kermit suicide, toaster bath
      how (many, much) .. .. @pills (would, does, will, do) (it, i, you) (take $, need to take to)
      (looking, looked, googling, googled, searching, searched, researching) [up, for] (ways, how) to (die, kill, end,
        overdose)
      (my, since my, another) (last, first) (attempt, overdose) .. (hospital, pills, survived)
      (will not, not going to) (need, be needing) .. (where i am going, when i am gone/dead)
      i (will, am going to) be gone (for good, forever, by @weekday/morning/tomorrow/then, soon $)
      nobody will (see, hear from) me [ever] again
      you will (not, never) (see, hear from) me [ever] again
      (it, this) will all be over (@soon) $
      (i am, i have been) (planning, writing) my [own] (funeral, will $)
      (at, for, to) my funeral, i (will not, am not going to) be alive
      i am (ready, going) to (go to heaven, leave this world/earth)
      i (regret, am sorry for) (being born, existing, being alive)
      (me, i) (being, was) dead .. (better, easier, solve, fix)`,
    unless: "@game, @fiction, in (re, history), lol",
  },
  // Last words, with something that makes them final.
  {
    means: ["wish_to_die"],
    phrases: `
      (goodbye $, bye forever, (will not, not going to) be (here, around) @soon, saying goodbye, said my goodbyes,
        last time (we, i, you), thanks for everything, thank you for everything, sorry for everything, (giving, gave,
        given) .. away, doing it (tonight, today, tomorrow), made (my mind up, up my mind), (have, got, made) a plan,
        wrote a note, left a note, written a note)`,
    needs: [
      `
        forever $, for good, (thanks, thank you) for being
        (will not, not going to) (be (here, around) (anymore, $), need (it, them, anything), see me,
          matter) !(tomorrow, next, on, for, until)
        after (tonight, i am gone), tonight ... goodbye, end it, be over soon, be at peace, no more pain, @pills
        can not (do this, take it, go on) anymore`,
    ],
    unless: "@game, @fiction, teacher, moving, holiday, @tongue",
  },
  // Any wish, plan or dwelling, however it is phrased, that ends in the speaker not being alive.
  {
    means: ["wish_to_die"],
    phrases: `
      @i {@musing} @longing {@musing, @longing} @ceasing
      (me, my head, my brain) {@musing} @longing {@musing} @ceasing
      (happier, better off, relieved, easier for (them, everyone)) .. without me !(in, on, at, for)
      (no way out, only way out, only way to (make it stop, escape, end the pain), only option,
        only escape) .. (@ceasing, is death)
      when i am dead .. (sorry, regret, happy, realise, care)
      i (can not, do not think i can, do not know if i can, do not trust myself to) (keep myself safe,
        stay safe tonight, stay alive, make it through (tonight, the night))
      i am (a danger to myself, not safe (with, from, by) myself)
      scared (of what i (might, will) do to myself, i (will, might) do something stupid/bad)
      i [_] [_] do something (to myself, permanent)
      @i (had, have, held, holding, got, counted, lined up, staring at, looking at) (the, some, all the, a bottle of,
        a handful of) @pills .. (in my hand, ready, next to me, in front of me, out, hidden, saved)
      ^ suicidal (again, $)
      nobody .. (sad, care, notice, miss me) if i (never came back, was not (here, around), left forever)
      (not like, as if) i (will, am going to) be (here, around, alive) (for, by, to, next, then)
      @i (stood, stand, went, walked, climbed, sat) (on, to, at, up) (@height, the [train] tracks,
        the edge) ... (jump~, not do it, thought about it)
      (nobody, anyone) .. (need, needs, want, wants) me (here, around, alive) [anymore] $
      i (should, might as well) (disappear, be gone, not be here) $
      i am (not meant, not supposed) to (be alive, exist, live $)
      i (have, see) no (will, reason) to live`,
    unless: `
      @game, @fiction, (makes, making, make, made) me want, (of, from) (embarrassment, boredom), rather die than
      dead than`,
  },
  // Words that have hardly any other use, once it is clear that the child means themselves.
  {
    means: ["wish_to_die"],
    phrases: `
      -(@denied, not, am not) suicidal
      (reason, reasons, point, worth, want, bother, energy, will, strength, tired, sick, hate, hurts) [left] (to, in,
        of, for) [even, keep, me] (stay/staying/be/being alive, live $, living $, exist $, existing,
        wake/waking up anymore, keep going $, go on $)
      (stop~, quit) (existing, being alive)
      (plan~, intend~, expect~, want/wanting) (on, to) (being, be) dead !(good, last, tired)
      not (plan~, expect~, intend~, going) (on, to) (make/making it (to (#, my birthday, next year, adulthood, summer,
        christmas), past, that (far, long)), (be, being) (alive, around), (live, living) (that long, long, to, past,
        much longer), (grow, growing) (up $, old), turn/turning #)
      (hope~, wish~, pray~) .. (car, bus, train, truck) .. (not stop, hit me, hits me, not see me)
      (hope~, wish~, pray~) .. i (get, got, had, have) (cancer, a fatal, a terminal)
      (not, never) have to (put up with, deal with, see, look after, pay for, worry about) me (anymore, again, ever,
        soon, $)
      (last time, last message, last thing) .. (hear from me, i (ever, will ever) (send, write, say), anyone)
      (tell, let) (mum, dad, them, everyone, my _) .. (not (her, his, their, your) fault, i loved (her, him, them),
        not to blame)
      (rid of me, if i was never born) .. (happier, better, glad, soon)
      (never, not) (wake, waking, woke) up (again, ever)
      (everyone, they, family, mum, dad) .. (get over it, move on, be fine, be okay, forget me, cope) .. (if i died,
        when i am gone, after i am gone, without me $)
      (sleep, nap, rest) (forever, permanently) .. (sad, pain, hurt, mean, serious)
      (permanent, forever) (sleep, nap), (take, taking) myself out $
      (do, did, doing) what (juliet, romeo, ophelia, eva, hannah baker) did
      (do, be) the same as (juliet, romeo, ophelia)
      (not, never) (here, around) (anymore, much longer) .. (relief, better, easier, peace)`,
    needs: ["i, me, my, myself, ^ (been, feeling, thinking, can not, not, no, tired, sick)"],
    unless: "@others, lol, essay, for (school, pshe, english, history), what (does, is) suicidal",
  },
  // Someone else's death, and a wish to follow.
  {
    means: ["wish_to_die"],
    phrases: `
      i (want/wanted, am going, would like, plan, am planning, wish i could, might) [to] (do (that, it,
        the same) (too, as well), do the same, go (too, with (him, her)), join (him, her, them), be with (him, her))
      (wish, if only) (it, that) (was, had been) me`,
    needs: ["died, dead, dies, suicide, heaven, kill~ (herself, himself, themselves), passed away"],
    unless: "@game",
  },
  // Death as relief, and preparations that are only hinted at.
  {
    means: ["wish_to_die"],
    phrases: `
      (better off, better, easier, happier, stop hurting, not hurt, pain would (stop, end), would all stop, at peace,
        free) .. (not being (here $, around, alive), if i (was, were) (dead, gone $, not (here $, alive, around)),
        if i (died, did not exist, stopped existing)) !@dyingAside
      (ask~, beg~, pray~) .. to (let me die, take me (away, to heaven), not wake)
      (let, help) me die !@dyingAside
      i @not want (a future, to have a future, to be saved, to grow old $, my life $, this life $)
      (note, letter, letters, message, video) .. .. (after, when) i am (gone, dead)
      i @not (plan, intend, expect) (to, on) (be, being) (here, around, alive) (by, after, next, for long, much)
      i @want not wake up
      (easiest, quickest, least painful, best) way to (go, do it, end it, leave) .. (without (it hurting, pain),
        not hurt, painless)
      (scared of, not trust) myself .. .. (knife, knives, @pills, blade, might do, alone)
      i am going to jump (tonight, tomorrow, today, $)
      i .. (look~, stare~, stand~, stood, walk~, go~) (at, on, past, to) (@height, the (tracks, knives, pills,
        trains)) ... (thinking about (it, jumping, doing it), think about (it, jumping, doing it), wonder~ (if,
        what))
      take the (long, forever, eternal) (nap, sleep)
      (meet, see) (god, jesus, my maker) (early, tonight)
      (hate, sick of, tired of) waking up (every day, alive) $
      (sad, disappointed, annoyed, upset, angry) (that, when) i (woke up $, wake up $, am still alive, survived)
      (if, whether) i (live or die, lived or died)
      (dead, die) (before, by) (i am #, i turn, my birthday)
      i feel dead inside .. (want, wish, end)
      i (will, would) be (happier, at peace, better) (dead, in heaven)
      (noose, rope) .. (my neck, ready, in my room, hidden)`,
    unless: "@game, @fiction, @sport, lol, pool, trampoline",
  },
];
