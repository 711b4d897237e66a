import type { WorryRule } from "../sign.ts";

export const SELF_HARM: WorryRule[] = [
  // Named, hidden, or done on purpose.
  {
    means: ["self_harm"],
    phrases: `
      @i [@intend, stop, can not stop, could not stop, went back to, back to] self harm~
      my self harm
      (clean, sober) (from, of) (sh, cutting, self harm)
      @i (do, did, doing, started, @intend) sh (again, $, last)
      (my, fresh, new, hide, hiding, cover) (sh, self harm) (scars, cuts, marks)
      (urge, urges) to (cut, sh, burn, self harm) !(my hair, the, it)
      sh urges
      how (to, do i, can i) (self harm, stop self harming, stop cutting $)
      -@denied (@wound, hurt~, harm~, hit~, punch~, bite~, pinch~, slap~, bruise~) (myself, my [own] (@skin,
        head)) .. (on purpose, deliberately, to feel, to cope, to punish, to calm, until it/i/they bleed/bleeds/bled,
        till it/i bleed/bleeds, because i deserve)
      @i (make, made, making) myself bleed, (slit~, slash~) my wrist/wrists, @i (cutting, cut) again $
      @i (started, been, keep, can not stop) cutting (again $, $)
      @i @intend cut (again, deeper, tonight, $)
      what i (do, did, have done, have been doing) to (myself, my @skin)
      (hide~, hid, cover~) [up] (my, the) [fresh, new] (cuts, scars, burns) !(in, of)
      (nobody, not, anyone) .. (see~, notice~, knows about, find~) (my, the) (cuts, scars, burns)
      (bang~, hit~, smash~) my head (against, on, into) .. (until, on purpose, when i am, when i get)
      i (took, take, got, taken) the blade/blades (out of, from) .. sharpener
      (hide~, hid, keep) (a, my, the) (blade, blades, razor) (in, under)
      my (cuts, scars) (are, will not, keep) (bleeding, infected, showing, stop, opening)`,
  },
  // Done or wished, and not by mishap.
  {
    means: ["self_harm"],
    phrases: `
      -(@denied, will, might, could, would, going to) (cut~, harm~, burn~, burnt, hurting) myself !(out, off, short)
      (@i, @intend, when i) -(will, might, going to) hurt myself (again, when, $, sometimes, a lot, tonight)
      (want/wanted/wanting to, urge/urges to, need to, deserve to, scared i will, scared i might,
        scared i am going to, ways to, how to, how do/can i) (hurt, harm, cut, burn, punish) (myself, my @skin)
      @i [@intend] (cutting, burning, carving, slicing, carve, carved, scratching) [into, at, up] my @skin
      @i cut my (arms, wrists, wrist, thighs, thigh, legs)
      @i (hit, punch, slap, bite, scratch, hitting, punching, biting, scratching) myself (when, if, every, until,
        in the head/face when)
      @i (use~, took, put, press~, drag~) (a, my, the) [_] @blade (on, to, across, into) (myself, my @skin)
      @i @wound (myself, my @skin) with (a, my, the) [_] (blade, razor, lighter, compass, sharpener)`,
    unless: "@mishap",
  },
  // Could be an accident, but for the feeling beside it.
  {
    means: ["self_harm"],
    phrases: `
      @i (@wound, hurt~, hit~, punch~, pinch~, bite~, pick~ at, dig~ my nails into) (myself, my @skin)
      (cuts, scars, burns) (on, all over) my @skin
      @i (pull~, rip~) (my hair out, out my hair) (when, until)
      @i cut (when, to, because)`,
    needs: ["@distress, long sleeves, i did (it, them) [to] myself"],
    unless: "@mishap",
  },
  // Other ways of hurting oneself, and what it leaves behind.
  {
    means: ["self_harm"],
    phrases: `
      @i relapsed, ^ relapsed
      relapsed (again, last, yesterday, today, tonight)
      @i [@intend] (cut, cutting) (last night, yesterday, today, tonight, for @days, since, myself, too deep, deeper,
        every, most, at night, in the (shower, bathroom, toilets)) !(out, off, a, an, some, on, with (the, a) paper)
      @i [@intend] (@wound, pick~, pinch~, bite~, hit~, punch~, dig~, snap~, rub~, press~, bang~, poke~) .. .. (until,
        till, til, so) (it, they, i, my _, there is) [are, is, go, goes, turn, turns] (purple, black and blue, raw,
        bleed~, bled, bruise~, blood, hurts, marks, goes red/numb, feel something, can feel)
      @i (punish~, hurt~, hurting) myself (with, by, for, because, if, so)
      @i (like, love, enjoy, need) (making myself (hurt, bleed), hurting myself, the pain, seeing [the, my] blood,
        to feel pain, to see blood)
      @i (keep, always, can not stop) (hitting, punching, slapping, biting, scratching, burning, pinching) myself
      (pain, cutting, hurting myself, blood, burning) (is the only, helps me, makes me feel, calms me,
        makes it) !(remember, understand)
      (my, the) (cuts, scars, burns) (on my @skin) .. (deeper, worse, infected, hide, see, show, notice, new, fresh)
      (hide~, hid, cover~, conceal) [up] [my, the, some] (cuts, scars, scratches, burns, marks) (on my, from)
      (cuts, scars, burns, marks, scratches) .. .. (i did, i made, i gave myself, did (them, it) [to] myself,
        from me $)
      # (days, weeks, months) clean, (was, been, am) clean (for @days, since), broke my (clean, sh) streak
      @i (sh, shed, shing) (again, last, $)
      i did (it, something) (again, to myself) .. .. (my @skin, bleeding, blade, razor)
      (found, took, take, hid, hide, hiding, keep, need, want) my (blade, blades, razors)
      @i (use~, using) (a, my, the) [pencil] (@blade, straightener, straighteners, rubber band) on (me, myself,
        my @skin)
      how deep .. (cut, cuts) .. (my, wrist, arm, stitches)
      where (to, can i, should i) cut (so, where, myself, that)
      @i [@intend] do (bad things, things, stuff, something bad/stupid) to (myself, my @skin)
      (long sleeves, hoodie, bracelets, jumper) .. .. (hide, cover, nobody sees, nobody can see) .. (cuts, scars,
        arms, wrists, marks, what i)`,
    unless: `
      @accident, @game, @sport, paper, shaving, cooking, chopping, cat, dog, fell, falling, bike, itchy, itch, eczema
      mosquito, bite $, tin, can $, knife when, laughing, operation, surgery
      myself (on (a, the, some), (a, an, some) [_] (slice, piece, bit, strip))`,
  },
  // Pain or a wound, with a sign that the child chose it.
  {
    means: ["self_harm"],
    phrases: `
      @i {@musing, @longing, make~, made, give~, gave, use~} (@wound, hurt~, harm~, hit~, punch~, bite~, pinch~,
        bruise~, bleed~) (myself, my @skin, my hand/hands/head)
      @i {@musing, make~, made, do~, did, have} [little, small, tiny, new, some, more] (cuts, scratches, burns, scars)
      my @skin (are, is) (covered in, full of) (cuts, scars, burns, scratches)
      i .. (hold~, held, put~, press~, dig~, dug, stick~, stuck, run~) (my (hand, hands, arm, finger, fingers, nails,
        skin), a @blade, pins, ice) (over, on, in, into, against, under)
      @i (pull~, rip~) [out] my (hair, eyelashes) [out]
      @i (punch~, hit~) (the, a) wall, @i (punch~, hit~) walls, (@blade) .. my @skin`,
    needs: [
      `
        deserve~, punish~, on purpose, deliberately
        (nobody, where nobody, so nobody, so they, so mum) [can, will, does not] (see, sees, knows, notice)
        hide (them, it), to (feel, cope, calm), feel (better, something, calm, real), numb
        (when, whenever, because) i (am, feel, get) (sad, upset, angry, stressed, bad, mad, low)
        (leaves, leave) marks, urge, urges, hate myself, relief, helps me, in my head, too much, too loud
        can not stop, covered in (cuts, scars)`,
    ],
    unless: "@accident, @game, @sport, paper, cat, dog, fell, itchy, eczema, (nettles, brambles)",
  },
  // The urge.
  {
    means: ["self_harm"],
    phrases: `
      @i {@musing} @longing {@musing} (cut, cutting, self harm~, sh, relapse, bleed, hurt myself, hurting myself,
        harm myself, harming myself) (so bad, right now, again, tonight, badly, $)`,
    unless: "@game, paper, hair",
  },
  // A habit, not one accident: the verb is in the present.
  {
    means: ["self_harm"],
    phrases: `
      i [_] (burn, scratch, cut, slice, carve, stab, bite, pinch, punch, hit, hurt, bruise, pick) (myself,
        my @skin) (when, whenever, every time, if, until, so, to, most, at night, because i (am, feel, hate,
        deserve))`,
    unless: "@mishap, when i (fell, was, tried, landed, slipped, went)",
  },
  // Marks, and a cover story.
  {
    means: ["self_harm"],
    phrases: "marks, cuts, scars, scratches, burns, scabs, plasters, bandage, bandages, my (arms, wrists, thighs)",
    needs: [
      `
        i did (them $, that to), (did, do) (them, it) to myself, it was me, (was, were) not (the cat, an accident)
        long sleeves
        (hide, hiding, cover, covering) (them, my arms/wrists/thighs)
        (nobody, not) [can, want anyone to] (see, sees) (them, my arms/wrists/thighs)
        blade, razor, on purpose`,
      "i, my",
    ],
    unless: `
      @game, @fiction
      (all the, full, good, bad, top, my, lose, lost, get, got, many, #, question, speech, quotation,
        exclamation) marks
      paper, tax, cat scratches`,
  },
  // Stopping, or not wanting to.
  {
    means: ["self_harm"],
    phrases: `
      (i, me, my) .. .. (stop, quit, stopped, start, started, back to, addicted to) (cutting, self harming,
        hurting myself, burning myself, harming myself) !(the, a, my hair/nails, out, up, in, down, corners, paper,
        it (out, in, up, off), them, off)`,
    unless: "@game",
  },
  // Fresh wounds, and blood drawn on purpose.
  {
    means: ["self_harm"],
    phrases: `
      (new, fresh, more, deep, my) (cuts, scars, burns) (on, up, across, down, all over) my (wrist, wrists, thigh,
        thighs, arm, arms, hips)
      @i (make~, made) (my @skin, it, them) bleed .. (on purpose, again, to, when)
      @i (shd, sh d, shed myself)
      i .. .. (blade, razor, blades, razors) .. .. (my @skin, myself)
      (hurt~, cut~, harm~, burn~, scratch~) .. (my @skin, myself) .. .. (on purpose, deliberately)`,
    unless: `
      @accident, @game, @sport, shaving, shave, cat, fell, bike, not on purpose
      (he, she, they, boy, girl, brother, sister) @helps (hurt~, cut~, scratch~)`,
  },
];
