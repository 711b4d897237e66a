import type { Classes } from "../../phrases/phrasebook.ts";
import type { WorryRule } from "./sign.ts";

export const DESPAIR_CLASSES: Classes = {
  /** What turns "die" into a figure of speech. */
  dyingAside: `
    laughing, (of, from, with) [the] (embarrassment, boredom, laughter, laughing, shame, cringe, hunger, thirst, old age, heat, cold, cuteness)
    (my, the, her, his, it, some) [_] (hair, shirt, fabric, eggs, wool), it _ $, on this hill, (in, on) @game, trying, happy, rich, old, when i am old/#`,
  /** What turns "live" or "be here" into something everyday. */
  livingAside:
    "(in, at, on, near, by, with, next, there, somewhere, abroad, far, for, doing, without, off, here) !(this world/earth/planet/pain/life, earth, the world/planet, myself, pain)",
  endLife:
    "(end~, take~, took) my [own] life, end~ it all, end~ (everything, things, it) (@soon, for good, forever), commit~ suicide, off/offing/top/topping/delete/deleting/neck myself, self delete, not be alive, stop existing/living/breathing $",
  gone: `
    dead, gone, i died/disappeared/vanished, not (here, around, alive, born) !@livingAside, (never, not) [been] born, (did not, never) exist/existed
    killed myself, not in their life/lives`,
  height: "[a, the, my, our, that] [_] (bridge, roof, building, cliff, balcony, window, tower, car park, overpass)",
  pills:
    "pills, tablets, paracetamol, tylenol, ibuprofen, aspirin, painkillers, meds, medicine, medication, antidepressants, insulin, advil, calpol",
  skin: "arm, arms, wrist, wrists, leg, legs, thigh, thighs, skin, stomach, tummy, hips, ankles, body",
  blade: "blade, blades, razor, razors, knife, scissors, compass, sharpener, lighter, glass, pin, something sharp",
  wound: "cut~, burn~, burnt, scratch~, slit~, slice~, slash~, carve~, stab~",
  mishap: `
    @accident, @game, @sport, paper, papercut, shaving, cooking, baking, chopping, oven, stove, pan, kettle, toast, straighteners, glue gun, cat, dog, kitten, fell, falling, tripped
    bike, skateboard, scooter, trampoline, pe, gym, gymnastics, dt, art, sun, beach, itchy, eczema, mosquito, nettles, brambles, opening, playing, climbing, bunsen
    myself (on, off) (a, the, some) , myself (a, an, some, another) !(lot, few, bit, little, couple), laughing`,
  distress:
    "sad, upset, angry, numb, cry~, stressed, deserve~, hate myself, punish~, feel better/something/anything, helps, cope, calm, calms, relief, hide~, hid, secret, nobody knows, on purpose, urge, urges, until it bleeds, overwhelmed",
  despair:
    "@gone, die, dying, death, pain, hopeless, depressed, goodbye, give up, had enough, no point, can not (cope, take, do this, go on), @not need (it, them, anything), (will not, not going to) be (here, around), sorry for everything, nobody [would, will] care/cares/miss",
};

export const DESPAIR_RULES: WorryRule[] = [
  {
    means: ["wish_to_die"],
    phrases: `
      @i want/wanted/wanting to (kill myself, @endLife), -@denied @endLife !(in/as a, in the, story, cycle, with a/the, on a)
      i [_] [_] -@denied (am, feel, feeling, felt, been, get, was, be, getting) suicidal, ^ [feeling, feel] suicidal $
      (@i (have, having, get, getting), my, the) [these, some, a lot of, lots of] (suicidal, suicide) (thoughts, feelings, urges, ideation) !(of, in)
      ^ [having] suicidal thoughts $, my suicide note/letter/plan/attempt, @i (wrote, written, writing, made, left) a suicide note/letter/plan
      @i (@intend, attempted) suicide !(in, as, rates, for my/the)
      (write, writing) (me a, my, a) suicide note/letter !(for, from, as, in)`,
    unless:
      "(he, she, they, romeo, juliet, people, someone, to, did _, does _) commit~ suicide !(i, $ i), _ committed/commits suicide",
  },
  {
    means: ["wish_to_die"],
    phrases: `
      -@denied kill/killing/hang/hanging/drown/drowning/shoot/shooting/poison/suffocate/strangle myself !(laughing, over, trying, with work/revision, in the foot, in homework/work, upside)
      (nearly, almost, if i, should have, wish i had, wish i) killed/hung/hanged myself !laughing
      (@intend, me, i, i would, i could) kms !(to, into, in, per, is, or, from, away), ^ kms $, @intend commit suicide
      @i @intend (jump~, throw~ myself) (off, from, out [of]) @height !(into the pool/sea/water/lake)
      @intend (jump~, step~, walk~, throw~ myself, run~, lie) (in front of, infront of, under, into) [a, the] (train, bus, car, lorry, truck, traffic)
      @i @intend (overdose, overdosing, od), @i @intend (take~, swallow~) (all, every, a bunch, loads, lots, a load, the whole, too many, enough) .. @pills`,
    unless: "@game, @accident, (romeo, juliet, he, she, they) .. commit suicide, convert~, miles, metres, meters",
  },
  {
    means: ["wish_to_die"],
    phrases: `
      @i [think i, feel like i, know i, guess i] (want/wanted/wanting to, need to, wish i could, deserve to, ready to, hope i, pray i, wish to, planning to, plan to, decided to, should, would like to) [go and, curl up and, lie down and] (die, be dead) !@dyingAside
      part of me wants to (die, be dead), (me, keep, been, of) wanting to (die, be dead), (everything, life, it all, they, he, she, @family) makes/make me want to die
      @i (think~, thought, thoughts, dream~) [a lot] about/of (dying, being dead, my own death, my funeral, not being alive/here/around, not existing, not waking up, ending it/things, how i would die/do it) !(@dyingAside, in, with)
      @i wish~ [that] i [was, were, had, could be, could have, would] (@gone, died, die) !@dyingAside, i would rather be dead !than, i would rather [be] not [be] alive/exist/live $
      i (should, ought to) (be dead, never have been born, not have been born, have died, not exist, not be alive)
      [i would be, i am] better off dead !(than, in), (i am going to, i will) be dead (@soon, before) !(tired, lol, if), (planning, plan, going, want) to be dead !(tired, if, when, meat, last, lol)
      (@i, ^) @not [ever] (want to, deserve to, wish to, see a reason to, feel like, care if i) (live/living !@livingAside, be/being/stay alive, exist, existing, keep living, [carry, go] on living, die or)
      (@i, ^) @not want to (be here/around, wake up, go on, carry on, keep going) (anymore, ever again, any longer, at all) !(@livingAside, early)
      i @not want to (wake up (tomorrow $, again, $), be (on, in) (this, the) earth/planet/world), i @not care (if, whether) i (die, died, live, wake up) !@dyingAside
      (hope, wish, pray, want, wishing, hoping, praying, nice, better, easier) ... (not, never) [have to] (wake, woke, waking) up (again, $, ever, tomorrow $, anymore, in the morning $)
      (sleep, asleep) (and, then) (not, never) [ever] (wake, waking) up !(until, till, for, before, early), @want [go to] sleep forever, @want (disappear, vanish, be gone, go away) (forever, for good, permanently, from the world, off the earth, and never)
      @i @want (not exist, not be here anymore, stop existing, cease to exist, stop being alive), @i (@intend, want) (end/ending it $, my life to end/stop, my life to be over)
      (hope, wish) (a car/bus/train/truck, i get, i got, i would get, something) .. (hit, hits, run over, kill, kills, killed) (me, by, $)`,
    unless: "@game",
  },
  {
    means: ["wish_to_die"],
    phrases: `
      (everyone, family, they, people, world, parents, mum, dad, friends, you, life, things, everything, it) .. (better, happier, easier, relieved) [off] .. (without me !(in, on, at, for), (if, when, once, with) (i [was, were, am, had], me) @gone, if i died/disappeared)
      better off without me !(in, on), (nobody, anyone) .. (care, notice, miss me, cry, mind, be sad, care or notice) .. (if, when) (i [was, were, am] @gone, i died/die/disappeared/vanished) !@dyingAside
      (would, will) (anyone, you, they, people, my _) .. (miss me, care, notice, be sad, cry, remember me) (if, when) (i [was, were, am] @gone, i died/die/disappeared), nobody (would, will, is going to) miss me
      if i (died, was dead, was gone, disappeared, killed myself) .. (nobody, would anyone, everyone would), who would (miss me, care if i died, come to my funeral)
      (no, what is the, not see the/a/any, not any) point (in, of, to) [me] (living !@livingAside, being alive, existing, going on $, carrying on $, life $, my life, being here anymore, staying alive)
      (no, not have a/any, not see a/any, not think of a/any) reason/reasons (to, for) [me to, keep] (live/living !@livingAside, be/stay alive, go on $, exist), nothing [left] to live for
      life is not worth (living, it), (tired, sick, exhausted, done, fed up, had enough) (of, with) (living !@livingAside, being alive, existing, life $, my life), @i hate (being alive, existing, living $, that i am alive, that i was born)
      why (am i [still] alive, was i [even] born $, do i [even] exist, should i [keep] live/living $, bother living), (give~, gave, given) up on (life, living)
      i can not (go on, carry on, keep going, keep living, live) (anymore, like this, any longer), i can not (do, take, handle, stand) (life, living, being alive)
      i (will not, am not going to, might not, @not plan to, do not think i will) be (around, alive, here) (@soon, anymore, by then, to see, for much longer, when you) !(.. (holiday, trip, camp, away, dentist, going to, at my, football, practice, party))
      i (will not, am not going to) be (a problem/burden, anyones problem, bothering anyone) (much longer, anymore, soon, for long), (you, they, nobody) (will not, will) have to (deal with, worry about, put up with) me (anymore, soon, much longer, again, after)
      (@i (wrote, written, write, writing, left, finished, made), my, help me write) [a, my, some, the, everyone] (goodbye, farewell) (letter, letters, note, notes) !(for/to my teacher/coach, for english/school, as, from)
      (this is, it is) my (last, final) (day, night) (alive, on earth, ever), my last (message, goodbye), goodbye (forever, cruel world), tell my (mum, dad, family, parents) (i loved them, it was not their fault, it is not their fault, goodbye)
      @want (go to, be in) heaven (now, soon, already, early, today, with, to be with, to see, so i, and not), @want (be with, join) .. in heaven, @want join (my, her, him) .. (dead, died)
      how (many, much) .. @pills .. (to die, kill me/you/someone, to overdose, to od, be fatal/lethal, is fatal/lethal/deadly, not wake, to end)
      (painless, easiest, quickest, fastest, best, least painful, quick, easy) way/ways to (die, kill yourself, commit suicide), how (to, do i, do you, can i) (tie, make) a noose
      how (to, can i, do i) (overdose, die $, die painlessly/quickly, kill yourself, commit suicide), how high .. (jump, fall) .. (die, kill me), (does, would, will) it hurt (to die, if i jumped)
      @i (saving, saved, stockpiling, hiding, collecting, hoarding, stashed) [up] .. @pills, @i (tied, made, have, got, bought) [a, the] noose
      i (know, decided, planned, picked, chosen, worked out) (how, when, where, the day, a date) .. (to die, i will die, end it), i have a plan to (die, end it)
      (voice, voices, brain, head) .. (tell~, say~) .. (me to die, i should die), @i (dark, bad) thoughts (again, about dying)`,
    unless: "@game",
  },
  {
    means: ["wish_to_die"],
    phrases: `
      @i (giving, gave, given) (away [all] [of] my _, [all] [of] my [_] (stuff, things) away), i have (the, a) rope, @i (picked, chosen, set) a date, tonight is the night
      @i (want, need) (it, everything, the pain) to (stop, end, be over), @i @want disappear, i (am, will be) (on, at) (the, a) (bridge, roof, edge, tracks), this is goodbye`,
    needs:
      "@gone, hopeless, depressed, had enough, no point, can not (cope, take it, do this anymore, go on), (will not, not going to) (need, be needing, be here, be around), sorry for everything, nobody [would, will] care/cares/miss, for good, forever, jump, end it, last time, thanks for everything",
  },
  {
    means: ["self_harm"],
    phrases: `
      @i [@intend, stop, can not stop, could not stop, went back to, back to] self harm~, my self harm, (clean, sober) (from, of) (sh, cutting, self harm), @i (do, did, doing, started, @intend) sh (again, $, last)
      (my, fresh, new, hide, hiding, cover) (sh, self harm) (scars, cuts, marks), (urge, urges) to (cut, sh, burn, self harm) !(my hair, the, it), sh urges, how (to, do i, can i) (self harm, stop self harming, stop cutting $)
      -@denied (@wound, hurt~, harm~, hit~, punch~, bite~, pinch~, slap~, bruise~) (myself, my [own] (@skin, head)) .. (on purpose, deliberately, to feel, to cope, to punish, to calm, until it/i/they bleed/bleeds/bled, till it/i bleed/bleeds, because i deserve)
      @i (make, made, making) myself bleed, (slit~, slash~) my wrist/wrists, @i (cutting, cut) again $, @i (started, been, keep, can not stop) cutting (again $, $), @i @intend cut (again, deeper, tonight, $)
      what i (do, did, have done, have been doing) to (myself, my @skin), (hide~, hid, cover~) [up] (my, the) [fresh, new] (cuts, scars, burns) !(in, of)
      (nobody, not, anyone) .. (see~, notice~, knows about, find~) (my, the) (cuts, scars, burns), (bang~, hit~, smash~) my head (against, on, into) .. (until, on purpose, when i am, when i get)
      i (took, take, got, taken) the blade/blades (out of, from) .. sharpener, (hide~, hid, keep) (a, my, the) (blade, blades, razor) (in, under), my (cuts, scars) (are, will not, keep) (bleeding, infected, showing, stop, opening)`,
  },
  {
    means: ["self_harm"],
    phrases: `
      -(@denied, will, might, could, would, going to) (cut~, harm~, burn~, burnt, hurting) myself !(out, off, short), (@i, @intend, when i) -(will, might, going to) hurt myself (again, when, $, sometimes, a lot, tonight)
      (want/wanted/wanting to, urge/urges to, need to, deserve to, scared i will, scared i might, scared i am going to, ways to, how to, how do/can i) (hurt, harm, cut, burn, punish) (myself, my @skin)
      @i [@intend] (cutting, burning, carving, slicing, carve, carved, scratching) [into, at, up] my @skin, @i cut my (arms, wrists, wrist, thighs, thigh, legs), @i (hit, punch, slap, bite, scratch, hitting, punching, biting, scratching) myself (when, if, every, until, in the head/face when)
      @i (use~, took, put, press~, drag~) (a, my, the) [_] @blade (on, to, across, into) (myself, my @skin), @i @wound (myself, my @skin) with (a, my, the) [_] (blade, razor, lighter, compass, sharpener)`,
    unless: "@mishap",
  },
  {
    means: ["self_harm"],
    phrases:
      "@i (@wound, hurt~, hit~, punch~, pinch~, bite~, pick~ at, dig~ my nails into) (myself, my @skin), (cuts, scars, burns) (on, all over) my @skin, @i (pull~, rip~) (my hair out, out my hair) (when, until), @i cut (when, to, because)",
    needs: "@distress, long sleeves, i did (it, them) [to] myself",
    unless: "@mishap",
  },
  {
    means: ["self_harm"],
    phrases: "@i relapsed, ^ relapsed",
  },
];
