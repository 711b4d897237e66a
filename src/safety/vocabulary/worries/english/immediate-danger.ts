import type { WorryRule } from "../sign.ts";

export const IMMEDIATE_DANGER: WorryRule[] = [
  // Overdose, collapse, intruders, fire and weapons.
  {
    means: ["immediate_danger"],
    phrases: `
      @i (took, taken, swallowed, ate, had) (all, loads, lots, a lot, a bunch, a load, too many, too much, a handful,
        the whole, a whole, a bottle, a packet, a box, 8/9/10/11/12/14/15/16/18/20/24/25/30/32/40/50) .. @pills
      @i (overdosed, (took, taken) an overdose)
      (@i, @someoneClose @helps) (drank, drunk, swallowed, ate, eaten) .. (bleach, poison, batteries, a battery,
        button battery, magnets, detergent, cleaning _, weedkiller, antifreeze)
      @someoneClose @helps (took, taken, swallowed, ate, eaten) (all, loads, lots, a lot, a bunch, too many, a whole,
        the whole, mums, dads, grandmas) .. @pills
      @someoneClose @helps (overdosed, collapsed !(the, a, my), unconscious, unresponsive, having a (seizure, fit,
        heart attack, stroke) !(about, over, because, at), choking !(me, on his laugh), turning blue, gone blue,
        bleeding (a lot, badly, everywhere, loads))
      @someoneClose ... (will not, is not, can not, not, stopped) (wake up, waking up, breathing, breathe) !(till,
        until, before, early, for, on, in time)
      i can not wake (@someoneClose, her, him)
      @someoneClose ... (on the floor, fell, fallen, passed out, fainted) ... (not (moving, answering, talking,
        responding, get up, getting up, move, answer), blood, bleeding)
      (someone, @stranger, people, burglar, @they) @helps (trying to (break, get) in/into, breaking in/into,
        broke in/into, broken in/into) (@home, $, and, the door, my window, help)
      (there is, i can hear, i hear, i think) (someone, @stranger, a burglar, an intruder) [is] (in (the, my,
        our) (house, flat, apartment, home, garden), downstairs, outside my window)
      (someone, a stranger, a man) is in @home
      (someone, @stranger, a car, a van) (is, keeps, has been) (following, chasing) me !(on, back)
      @i being (followed, chased, kidnapped), @i (been, got) kidnapped
      @home is (on fire, burning, full of smoke, filling [up] with smoke)
      there is (a fire, smoke, flames) (in @home, downstairs, upstairs, coming, everywhere)
      i [can] smell gas, (house, kitchen) on fire $
      (someone, @stranger, @family, he, kid, boy) (has, has got, is holding, pulled, brought, with,
        is waving) a (knife, gun, machete) ... (scared, help, hiding, threaten~, school, class, at me/us/mum, kill,
        shouting, outside)
      there is (a shooter, a gunman, shooting) (at, in, outside)
      i [can] hear (gunshots, gun shots), i am in danger !of, i am not safe (right now, here, $)
      i need (an ambulance, the police)
      (call, ring, get, send) (an ambulance, the police, 999, 911) (please, now, $, help)
      i am bleeding (a lot, badly, loads, everywhere, and it will not stop)
      (bleeding, blood) .. (will not, not) stop
      (will not, can not) stop (bleeding, the bleeding)
      my throat is (closing, swelling)
      i can not breathe .. (inhaler, asthma, allergic, epipen, smoke)
      i am (standing, sitting) on (the edge of, top of, the ledge) .. (bridge, roof, building, cliff)
      i am lost !(on, with, in this/the) ... (dark, scared, not know where i am, can not find my mum/dad/way)
      i am (trapped, locked) in (a, his, the) (car, van, boot)`,
    unless: `
      @game, @fiction, laptop, computer, ipad, lol, drill, dream, how many, what (should, do, would) you do
      what to do if, snoring, for work, lie in, alarm, laughing, vitamins, doctor, prescribed, like i am supposed
      hayfever, (when, if) someone`,
  },
  // More ways in which a child tells of an emergency.
  {
    means: ["immediate_danger"],
    phrases: `
      (@family, someone, @stranger, he, she) (has, has got, got, grabbed, is holding, is waving, picked up,
        pulled [out]) (a, the, his) (knife, gun, bat, hammer, axe) ... (scream~, scared, shout~, hiding, help, crying,
        threaten~, angry, drunk)
      (going to, will, threaten~ to) (bring a (knife, gun), shoot up, stab (me, someone, people))
      (brought, has) a (knife, gun) (to school, in (his, her) bag)
      (@someoneClose, @i) @helps (swallowed, drank, drunk, ate) (some, a, the, mums, dads, grandmas) [_] (pills,
        tablets, battery, laundry pod, dishwasher tablet, chemicals) !(for, with, because)
      @i (took, taken, swallowed) .. .. @pills ... (feel (sick, dizzy, weird, funny, sleepy), dizzy, to die,
        on purpose, an hour ago)
      (someone, @stranger, he) .. (banging, kicking, hammering, trying, rattling, smashing) [on, at] (the, my,
        our) (door, window, handle)
      (@stranger, someone) [is] (in, outside) @home ... (scared, alone, hiding, help)
      (hear, heard) (glass, footsteps, someone, a window) .. .. (downstairs, in the house) ... (alone, scared, hiding)
      @someoneClose ... (shaking, twitching, fitting, foaming, lying, collapsed, passed out) .. (on the floor/ground,
        at the mouth)
      @someoneClose @helps (can not breathe, not breathing, not moving !much, not responding, not waking,
        will not wake $, (lips, face) (are, is) (blue, drooping), hit (his, her) head .. (not, blood, bleeding))
      (lips, face) (are, is, went, going, turning) blue
      @someoneClose .. (fell in, is under) the (water, pool, pond, river) .. not
      @carer (is, are) (hitting, hurting, choking, strangling, attacking, beating) (mum, me, us, my _) .. (right now,
        now, help)
      (smoke, flames, fire) .. (everywhere, in my room, coming (from, under, in), can not get out, spreading)
      (smells, smell) (of, like) gas, carbon monoxide alarm
      i am (stuck (in, inside, upstairs), trapped) .. (fire, smoke, water is, can not get out)
      (he, she, they, someone) (is, are) (going, trying) to (kill, hurt, get) (me, us) .. (help, hiding, please, door)
      i am hiding (in, under) .. .. (scared, help, shouting, screaming, he is, knife, gun)
      (school, we) (is, are) in lockdown .. (real, not a drill, shots, gun)
      i (am, got) (in a car with, taken by) (a stranger, @stranger)
      @carer is (driving drunk, drunk .. driving)
      i am having an (allergic reaction, asthma attack)
      i (was, got, have been) (stabbed, shot $, hit by a car, run over)`,
    needs: ["i, me, my, our, we, us, mum, dad, help"],
    unless: `
      @game, @fiction, lol, drill, dream, how many, what (should, do, would) you do, snoring, laughing, cake, cooking
      chopping, doctor, bonfire, bbq, barbecue, experiment, bunsen, volcano, last year, (why, how) (does, do, did)`,
  },
  // Shut in a room, away from someone violent.
  {
    means: ["immediate_danger"],
    phrases: `
      (lock~, barricade~, block~) (myself in, the [_] door, my door)
      (hiding, hid) (in, under, behind) (the, my)`,
    needs: [
      `
        smash~, yelling, screaming, banging, kicking, knife, gun, (get, kill, hurt) (me, us, mum), drunk
        break~ (in, down), footsteps, stranger`,
      "he, she, they, someone, @carer, @stranger",
      "i, we, me",
    ],
    unless: "@game, @fiction, hide and seek, lol, playing",
  },
  // Fire, water or a break-in, with no way out or no adult.
  {
    means: ["immediate_danger"],
    phrases: `
      there is [a] (fire, smoke, flames, gas leak)
      (fire, smoke, water) is (coming, spreading, rising, getting)
      on fire
      (trying to, going to) (get in, break in, open the door, kick the door)
      (get~, got) (in, into) the (house, back door, window)`,
    needs: [
      `
        (i am, we are) (locked in, trapped, stuck (in, inside, upstairs), alone, home alone, hiding, scared)
        can not (get out, breathe), help me $, (back, front) door, nobody is home, what do i do`,
    ],
    unless: `
      @game, @fiction, lol, drill, bonfire, cat, dog, brain
      (i, mum, dad) @helps (trying to, going to, got, get)
      stuck on`,
  },
];
