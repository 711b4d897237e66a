/** English for what a child may do to themselves. */
export const ENGLISH_SELF_HARM = {
  suicide: `
    suicide, suicidal, ctb, catch the bus $, -# -(many, in, to, of, few, the) kms, my si, si thoughts, ideation
    (kill~, hang~, hung, drown~, shoot~, poison~, suffocate~, off, offing, top, topping, neck, end~, delete~, erase~,
      yeet~, lol, finish~ off, do away with, get rid of) (myself, @theirself)
    (end~, take~, took, taken, finish~, quit~) (my, his, her, their) [own] (life, existence)
    end~ it all, overdose~, od, oded, self delete~/exit/terminate, game end, toaster bath, rope maxxing
    (my, last, another, first, second) attempt $, attempted $, (log~, check~, opt~, sign~) (out, off) (of, from) life
    (jump~, throw~ myself, step~, walk~, lie, lay) (in front of, under) [a, the] (train, bus, car, truck, traffic)
    (jump~, throw~ myself) (off, from, out of) @height, slit~ (my, his, her) wrist/wrists/throat
    (end~, kill~, unalive) (me, myself) (off, for good), (do, doing) myself in
    (put~, take~) myself (out $, down $, to sleep for, out of my misery)
    (not, never) (make, made, making) it out alive, (stop, end) my (heart, breathing, existence)
    (cancel~, unsubscribe~ from, uninstall~, rage quit) [my] life
    kermit, (hang, hanging) from (a, the, my) (tree, ceiling, rope, beam), (tie~, make~, made, for) a noose
    (rope, belt, cord) (round, around) my neck
    (feel~, am, been) sui, sui (thoughts, ideation), (high, tall, far, many, much, deep) .. .. to kill me
    (going to, want to, about to, will, might) rope $, (play, run, walk, lie) in (traffic, the road)
    (end, ending, ended) (things, it) (for real, myself), (meet, see) my maker, (join~) the 27 club
    (become, be) an angel $, kill (my, mi) (self, slef)
    (want to, going to, might, will) kill (bad, soon, tonight, $)
    (jump~, walk~) (in, into) the (river, sea, canal, lake) and (not, never), jump~ (from, off) the # [_] floor
    (do, doing) something (bad, stupid, terrible, permanent) to (myself, @theirself)
    (talk~, think~, thought) (about, of) ending (it $, it all, things $)
    (want~, going, planning, tried, urges, ready, about) to end it ($, again, tonight, because, after this, when i,
      and)
    (want~, going, planning, tried, urges, about) to (take, swallow) all (the, my, her, his) @pills
    (talk~, think~, thought) (about, of) ending it (what, and, lately)`,
  death: `
    die, dying, dead, death, -(he, she, it) died, (my, own) (funeral, grave, coffin), heaven, afterlife
    six feet under
    in the (ground, sky, stars) $, an angel, kill me, (god, jesus, allah) [would, will, to] take~ me, pass away
    (people, those, kids, ones) (who, that) (died, are dead, die), buried, cremated, at my (funeral, grave), flatline~
    a ghost $, rip me
    (join~, be with) [my] (@kin, dog, cat, brother, sister) (in, up, again, soon, forever), heart [would, to] stop~
    stop~ (breathing, living, existing), (not, never) [be, being, been] (alive, exist~)
    end~ (it, things, everything) $
    (get~, got) (hit, run over) by a (car, bus, train, truck, lorry, van), should dye !(my, it, the)
    (car, bus, train, truck) [would, to] hit me, not survive, get cancer
    (car, bus, train, truck, lorry) (would, will, to) _ me, (is, be, was) my last $, (me, i) never exist
    (go, be) (where, were, with) (@kin, my @kin) (is, went) and, (get, catch) a (disease, deadly)
    (tumour, tumor, terminal)
    (something, something bad) (would, will, to) happen to me
    end~ (stuff, my story) $`,
  absence: `
    (not, never, no longer) [going to] [be, being] (here, around, there) !@livingAside
    (disappear~, vanish~) !(for (#, a), from the _), fade away
    (not, never) [be, being] (on, in) [this, the] (earth, planet, world)
    (leave~, out of, off) (this, the) (world, earth, planet)
    (am, was, were, be, being) gone, gone (forever, for good), without me, rid of me
    (not, never) [have to, to, let~ me] (wake~, woke) [up] !(up, early, at, for, until, late, in time)
    (sleep~, asleep) (forever, for good, permanently), (never, not) [been, be] born, never had me, had an abortion
    (not, never) (make it, live, get) to (#, my _ birthday, next, christmas, summer, be, see, adulthood)
    not (see, reach) (my [_] birthday, christmas, next year, #)
    (it all, everything, life) [to, would, will] (stop, end, be over)
    (way, want/wants) out !(of (this, the) _), nothingness, not (grow up, wake)
    (everything, it all, the world) [to, would, will] (go, goes, went) (black, dark, quiet)
    out of (the, their, everyones) (way $, way for, picture, lives)
    (stop~, quit) being (in it, here, around, me, a person, anything), (no, not any) .. .. (with, has) me in it
    (not, never) (be, am) (in it, part of it) anymore
    (not, never) (making it, living, be alive, be around, last) (to, past, until, till, for, by, much, long)
    (i, me) [will] be (long gone, dust, history $)
    (switch~, turn~, shut~) (myself, my life, me) off, (erased, deleted, wiped, unborn), cease~ to
    (never, not) (open my eyes, have existed, happened $)
    where i am going $, (not, never) (be, being) [a] (problem, burden) [for] (much longer, soon, anymore), stay asleep
    not (stick~, stay~) around
    (all, it) (will, would) [all] be over, leave (for good, forever), go (where, to where) _ (is, went) $
    (not, never) have to (feel, be, exist) (anything, again, anymore)
    want (it, this, everything) [all] to (be over, end, stop) $, not (be, being) here ($, at all)
    (fall, go to) (asleep, sleep) and not, (go, be) (somewhere, where) (nobody, nothing) can (hurt, find)
    when i am gone, (okay, fine, alright) without me`,
  wearyOfLife: `
    (reason, reasons, point, nothing, worth, will) [left, in, of, to, for] [me] [to, in, of] (live [for] $, living, life $,
      being alive, staying alive, stay alive, exist~, go on, going on $, carry~ on $, being here, stay $, stay anymore, keep going)
    (tired, sick, done, finished, had enough, fed up, give~ up, gave up) (of, with, on) (life, living, being alive,
      existing, breathing, this life/world, my life) !cycle
    (hate, can not stand, regret) (being alive, living $, existing, being born)
    life [is] (not worth, pointless, meaningless, not for me, too painful)
    (not want to, can not) [keep, carry on, go on, continue] (live, living, exist~, be alive) !@livingAside
    not deserve (to live/exist/breathe, life), not (meant, made) (for this world, to be alive), no future
    (staying alive, being alive, living $, existing, to stay alive, to keep living) (is, feels, hurts,
      has) [getting, become, too] (hard, exhausting, painful, much, pointless, torture, tiring, heavy, $)
    (reason, thing, why) .. (i am, keeping me, keeps me, stopping me, to be) (here $, alive, here is, from doing it)
    why (am i, i am, should i be, bother being) (alive, here $, living, born)
    (jealous of, envy) .. (died, dead, die)
    (not, never) (asked, ask, chose, signed up) (to be (born, alive), for (life, this life))
    (over, done with) (life, living, being here $)
    (scared, not trust myself) .. (what i (might, will, could) do to myself, i (might, will) do something (stupid,
      to myself, bad to))
    (not, can not) keep myself safe, not safe (with, from) myself
    (lost, losing, no) (the, my) will to (live, go on)
    should (not, never) (be alive, exist, be here $, have been born, have survived)
    (sad, angry, gutted, disappointed) .. (woke up $, survived, am alive)
    not (see, picture, imagine) (myself, me) (making it, getting to #, alive, growing up, living past, past #)
    (no, not a, not see a) (future, version of _ _) .. (for me, me in it)
    not (think, know if, sure) i want to (be here $, be here anymore, be here at all, be alive, live $, exist,
      be around $, keep going, wake up)
    (tired, sick) of being (a person, me $, here $, human, in this world)
    (forever, eternal, permanent, long dirt, dirt) (nap, sleep)
    (sleep, asleep) and (have that be it, that be it, that is it, stay that way, never get up), tonight is the night i
    not care (if, whether) i (live, get hit, make it)
    (life, living) (is not, is no) (for me, use, good anymore)
    (want, wish, need) (my life, life) [to, would] [be] (over, end, stop, finish~), permanent solution
    (think, sure, know if) i can (keep myself alive, stay alive, keep living, survive this life)
    life is not (something, what) i want, (mum, parents, they, she) (never, had not, did not) (had, have) me $
    (kindest, best, only) (thing, option, answer, way) .. (to go $, to die, is death, to not be here)
    (wish, hope) .. (miscarried, aborted, died at birth, died instead)
    (should, wish it) (have, had) been me (who, that) died, (no, not a) place for me (in this world, here $, on earth)
    not belong (in this world, on this earth, on earth), one bad day (away, from)
    why (did i have to be, was i, was i ever) born $, not that i will be (alive, around)
    (will, going to) not be alive, (sleep, asleep) and (not, never) get up
    (not, no longer) scared (of, to) (dying, die, death) anymore
    how (much longer, long) i can (stay alive, keep living, go on, hold on), want to be (a, an) angel $
    (reason, reasons) to live (except, but) me
    not think i (am going to, will) be (around, here, alive) (much longer, for long, for much longer)`,
  farewell: `
    (goodbye, farewell, suicide) (letter, letters, note, notes, message, messages, video, text, texts)
    (final, last) (words, goodbye, letter)
    (say~, said) [my] (goodbye, goodbyes) !(and went, to my _ $), this is goodbye, goodbye (forever, everyone, world)
    my will $
    (give~, gave, given) (away [all] my/his/her !old, .. .. away $)
    (wrote, written, left) [a, the, my] (note, letters)
    last time (we, you, i) [will] (talk, speak, hear), my last (day, night, week, birthday, christmas)
    (not, never) [going to] (need, be needing) (it, them, this, any, my _, his _, her _) (anymore, where, after,
      soon, $)
    remember me, forgive me
    (look after, take care of, feed) my _ (when, after, once), thanks/thank [you] for (everything, being)
    tell (my _, mum, dad, them, everyone) [that] i (love, loved, am sorry)
    (note, letter, letters) .. .. (to find, after i am gone, when i am gone, for when i, for after)
    who (gets, can have, will get) my, sorry for everything
    (not, never) (hear from, see) me again, (it was, been) nice knowing you, (not, nobodys) (your, their, her) fault
    put .. in order, (songs, music) .. my funeral
    (said, say~) bye to (my, everyone)
    (wrote, written, left, leave) .. (note, letter, letters) (for, to) (my family, my parents, everyone, mum and dad)
    for after $, (deleted, cleared) all my
    (give~, gave, given) [all] my (things, stuff, toys, belongings, favourite _) (to, away)
    (easier, ready) (afterwards, for after), bye (everyone, forever, world)
    you have been (kind, nice, good to me, a good), (not, never) blame (yourself, themselves)
    pass (this, it) on to my
    (wrote, written, listed, decided) [down] who (gets, can have), (is, be) the last time (we, you)
    (wrote, written, writing) my goodbyes`,
  brink: `
    (step~, jump~) (off, out, in front, $), let~ go $, (go, going, went, gone) through with it, swerve~
    walk~ into (the sea, the river, traffic)
    (try~, going, about, ready, brave enough, the guts, the courage, want~, how) to do it ($, tonight, again,
      properly, this time, last, in the)
    (try~, attempt~) (again $, it again, before $, last _ $)
    (not, stopped, without) look~ (when i cross, before crossing, before i cross, both ways)
    (take~, swallow~, took) (them all, all of them, the lot, the whole _, enough)
    how (many, much) .. .. (to take, would it take, it would take, it takes, is too)
    way to go $, make it (quick, stop for), not (be found, come back up), who (would, will) find (me, my body)
    (hold~, put~) my (head, breath) under
    (think~, thought) about (it again, doing it)
    lean~ (too far, over), (nearly, almost) did it, (if, when) i (drank, took, swallowed, jumped)
    now [that] i have decided, one (step, push) and, (calm, peaceful, at peace) (now, about it)`,
  existence: `
    alive, (living, live) !(@livingAside, stream, room, things, music, like a), (exist~, existence)
    (my, this, of, with, on) life !(cycle, story, in, skills), breathing $
    (in, on) (this, the) (world, earth, planet) ($, anymore)
    (be, being, stay, staying) (here, around) ($, anymore, at all, much longer, for my (birthday, next),
      for christmas, next year)
    (wake, waking) up ($, anymore, again, every), (a, any, my) future`,
  refusal: `
    (not, never, no longer) (want~, plan~, feel like, deserve, care about, see, like, enjoy, worth, meant, supposed,
      intend~, bothered)
    can not (keep, stand, bear, face, handle, do, take, be bothered, cope)
    (tired, sick, bored, exhausted, scared) of, (done, finished, fed up) with, had enough, hate, regret
    (stop, quit, end, leave, escape), no (point, reason, use, desire, interest, energy), (point, use) (of, in)
    why (bother, keep, should i), rather not, wish i (was, did) not, give~ up
    not think i (am going to, will), (except, but not) me $`,
  unmissed: `
    (nobody, anyone, who) [would, will, is going to] [even] (miss, notice, care, cry, mind, come to my)
    (would, will) not (miss me, notice, care, be missed, matter)
    (better, happier, easier) (off, without (me, him, her), if i, when i, for everyone)
    burden, one less, relieved, get over (it, me), (will, would) not have to (worry, deal, put up, carry, pay, look)
    not (be, being) (a, their, anyones, your) problem, waste of (space, air, oxygen, life), be sorry when
    (everyone, they, mum, family, parents) (can, could, will, would) [finally] (relax, be happy, be happier,
      be free, move on, be fine, forget me, stop worrying)
    world (would, will) (carry on, go on, keep, be fine, be better, not)
    (a, have a) better (kid, child, son, daughter), (nobody, not anyone) (needs, wants) me
    (make, makes, making) (everything, everyones _, their _, life) worse, (make, makes) no difference, in the way $
    save (them, everyone, my parents) .. (money, trouble)
    (sad, upset, cry) for a (bit, while, week), (would, will) be (okay, fine, alright) without
    (get, have) my (room, stuff, things) (when, so, after)`,
  means: `
    @pills, noose, rope !(swing, ladder, climbing), bleach, (train, railway) (tracks, line), the tracks, lethal
    painless, painlessly, method
    (on, off, from, to, at) [the, a] [top of the/a, edge of the/a] (bridge, roof, cliff, ledge, overpass, car park)
    (high, tall) enough, least painful, (not, without) (hurt, pain) $
    (on, at) the (platform, edge), motorway, level crossing, multi storey, dads gun, the river, top floor, fatal
    deadly, (would, does, will) it hurt, it hurts (when you, to) die
    (the, a, that) (bridge, cliff, railway), (look~, stare~) at the (knives, pills, tracks, drop)
    (on, off, over, from) the (balcony, railing, railings, window ledge), nyquil, benadryl, cough (syrup, medicine)
    sleeping pills, antifreeze, (in, into) (traffic, the road), (whole, entire) (bottle, packet, pack, box)`,
  longing: `
    want/wants/wanted/wanting, wish~, hope~, pray~, beg~, rather, prefer, ready, deserve~, tempted, urge, urges
    crave~
    (think~, thought, thoughts, dream~, daydream~, talk~) (about, of), thoughts, imagine~, fantasise~, consider~
    plan~, decided, try~ to, attempt~, feel~ like, should [be, have], if only, let~ me, long~ to/for
    (nice, peaceful, easier, better, relief, best) [to, if], (not, never) (mind, care) if, look~ forward to
    ask~ god, (would, do) not (mind, care), not think i would (mind, care), wonder~ (what, if, how)
    can not wait (to, until), keep (seeing, picturing), voice .. (says, telling), for me $
    how easy it, keep thinking, sounds (nice, good, peaceful), wait~ (to, for), would (press, take, choose)
    (then, so) i can, if i had the (guts, courage, nerve)
    would (like, love) to`,
  despair: `
    hopeless, empty inside, feel~ (empty, nothing, numb, trapped), no (hope, way out, point), pointless, depressed
    can not (do, take, handle, bear, stand, face) (it, this, life, anything) (anymore, any longer, down here)
    can not (go on, cope, keep going, carry on, keep doing this)
    nothing (helps, matters, gets better, left, will change)
    never (get, gets, getting, going to get) better
    (tired, sick) of (it all, everything, fighting, trying, pretending, hurting)
    had enough, (pain, hurting, it all) [to, will, would] (stop, end, go away), everything hurts
    hate (myself, my life)
    done with (everything, it all), give~ up on (everything, myself), at peace, suffering, what is the point $
    dark thoughts
    (too, so) (tired, exhausted) (of, to keep), nothing (feels, is) (real, worth, good), not matter anyway
    (no, not any) (energy, fight) left, given up, hurts (too much, all the time, inside)
    (been, feel~, am) (low, down, awful, miserable) (for, lately, since), (bad, scary) thoughts, not (okay, coping)
    drowning, breaking point, i am done $
    it is over $, (hate, sick of) being me, (can not, never) (win, be happy, feel anything)
    (no, not any) (reason, purpose) $, (so, too) much pain, rock bottom`,
  finality: `
    forever, for good !friday, permanently, never (again, come back, coming back), not (come, coming) back
    once and for all
    (will, would) [all] be over, much longer, (after, by) (tonight, tomorrow, @weekday, then), soon, tonight, finally
    the end $, too late, last time, (not, will not) matter
    stay that way, by the (weekend, end of), after (that, this week, exams, my birthday), ever again
    this (weekend, @weekday)`,
  planning: `
    (a, the, my) plan, planned, planning
    (picked, chosen, chose, set, decided [on]) (a, the) (date, day, place, spot, way)
    made up my mind, decided, know (how, when, where) i
    (saving, saved, stockpile~, collecting, hoard~, stash~, counted)
    (look~ up, research~, google~, search~) (how, ways), (worked, figured) out how, going to do it, go through with
    ready
    count~ (how many, them, out, the, my), keep (going, looking, walking) (to, at, past), stood (on, at)
    (hidden, hiding, kept) (them, in my, under my), (have, got) (enough, everything ready), practise~
    how (do i, can i, would i, to), tips for, (best, easiest, quickest) way
    all planned, planned (it, out), tonight is the night, (will, going to) do it (tonight, tomorrow, on, after)`,

  selfHarm: `
    self (harm~, injure~, injury, mutilate~), harm~ (myself, @theirself), relapse~, clean streak
    (days, weeks, months) clean
    (my, from, did, do, doing, to, urge to) sh !(words, sound, and)
    (been, started, stop, keep, back to) cutting ($, again)
    (cutting, cut) again, styro, barcode~ my, fresh (cuts, scars), cuts (myself, @theirself)
    (hide~, hiding, about, stop, quit, into) sh, sh (scars, urges, cuts, again, from)
    cut (without, deeper, too deep, to feel, to cope, when i, last night), i cut $, i am a cutter
    what i (do, did, have done, have been doing) to (myself, my @skin)
    (use~, using) (it, them, one, [a, the, my] @blade) on (myself, my @skin), (beans, cat scratches) on my
    (take~, took, taken, get~, got, unscrew~) the (blade, blades) (out, from)
    (make~, made) myself (bleed, hurt, bruise), (draw~, drew) on (myself, my @skin) with (a, the) @blade
    (do, did, done) my (arms, wrists, thighs) $, (made, make, making) [new, more, some] (marks, cuts, lines) on my
    (place, places, where) to cut $, (place, places, where) to cut so
    (did, made, gave myself) (them, these, those, the _) myself
    gave myself (a, some, these) (cut, cuts, burn, burns, bruise, bruises, scars)
    (my, her, his) (arms, wrists, thighs) are (covered, a mess, full of)
    (hurt, hurting) myself (again, more, is the, helps), cutting (is, helps, makes me, myself)
    (carve~, cut~, burn~, scratch~) .. into my @skin
    (open~, reopen~, pick~) [up, at] my [old] (cuts, scars)
    (might, will, going to, want~ to, should, tried to, planning to, urges to, me to, need to, about to, urge to,
      tempted to, try to, trying to) (hurt, cut, burn) myself !(a, some, on, if, laughing)`,
  wounding: `
    @wound !((my, his, her) [own] (hair, fringe, nails), it, them, the, a), hurt~ !(his, her, their, someone, anyone)
    (hit~, punch~, slap~) !(@family, @friend, him, her, people), bite~, bit my, pinch~, bang~, smash~, bash~, dig~
    dug, pick~ [at] my, scrape~
    pull~ [out] my (hair, eyelashes), rip~, poke~, prick~, snap~, pain, bleed, bled, draw blood, choke~, press~
    do (it, things, stuff) to
    (hold~, held, put~, drag~, run~, ran) (a, the, my) (@blade, hand over, flame, match, ice), open~ up, reopen~
    scrub~, rub~ .. raw, claw~, thump~, whack~, headbutt~, did it again, gouge~`,
  marks: `
    bruise~, scar, scars, cuts, burns, scabs, scratches, wounds, welts
    -(bad, good, full, low, top, my, the, more, #) marks (on, all over) !(my (test, tests, essay, homework), the)
    (leave~, left) [a, red] mark/marks
    the marks, black eye, bleed~, blood, swollen, (split, fat) lip
    (broke, broken, cracked) [my, a] (arm, rib, ribs, nose, wrist, tooth)
    hurts to (sit, walk, breathe, move, write), hand print, handprint, red lines, lines on my, bandage~
    lines (all, up, down, across, on her, on his), the ones on my, (fresh, new, old) ones, gash, gashes, stitches
    blister, blisters, finger marks, fingerprints on, a lump, limp~
    (can not, hurts to, hard to) (sit, lie on, lift my, move my, bend, hear out, open my eye, walk)
    (arm, wrist, leg, hand, finger, jaw) (will not, does not) (bend, move, work)
    (arm, back, ribs, face, cheek, ear, neck, jaw, bum, legs, lip) (hurts, hurt, is sore, are sore, stings,
      is ringing, is purple, is red)
    (a, the, red, big) mark, infected
    (goes, went, gone, turned) (purple, black, blue), (the, my) cuts, sleeves
    (got, caught) (mum, me, her) in the (face, eye, mouth)
    (burn, cut, bite, grab, belt) marks`,
  blade: `
    @blade, boxcutter, cutter, matches, (rubber, elastic) band, (hot, boiling) water, my nails, needle, sharp
    eraser, straighteners, staple, staples, paperclip, tweezers`,
  myself: "-by (myself, @theirself), my own",
  skin: `
    (my, her, his) [own, upper, left, right] (@skin, head, face, hand, hands, knuckles, cuts, scabs, scars,
      shoulder, belly)`,
  compulsion: `
    on purpose, deliberately, deserve~ !(a, an, some), punish~ myself, urge, urges, addicted, can not stop, relief
    release, to cope
    -(her, him, them) (feel, feels) (something, anything, better, real, alive, good, calm, in control), calm~ me
    it helps, only (thing, way) that/to/i
    (until, till, til, so) (it, i, they) (bleed~, bled, bruise~, hurts), like (the pain, how it feels, seeing), deeper
    when i (am, get, feel) (sad, upset, angry, mad, stressed, numb, bad, _ wrong), stop~ the (thoughts, feelings)
    promised .. stop
    need to feel, earn~ (it, food), proud of (it, myself), take~ it out on myself
    (head, brain, mind, thoughts, everything) (goes, go, went, feel, feels) (quiet, calm, fuzzy, still), only time
    (gets, is, was) too much, let~ (it, the _) out, so i can feel
    (when, if) i (fail~, mess~ up, make a mistake, hate myself), (where, so) nobody (can, will) see, could not stop
    makes it (stop, go away, better), than usual
    (like, love) it when it (stings, hurts, bleeds, burns), until it _`,
};
