import type { Classes } from "../../phrases/phrasebook.ts";
import type { WorryRule } from "./sign.ts";

export const DANGER_CLASSES: Classes = {
  meal: "food, meals, meal, lunch, lunches, dinner, dinners, breakfast, tea",
  thinness:
    "thin, thinner, skinny, skinnier, fat, weight, calories, cals, kcal, deserve, faint~, dizzy, pass~ out, disgusting, guilty, punish~, nobody (knows, noticed, notices), (thinks, think) i (ate, eat, am eating), on purpose",
  theirself: "herself, himself, themselves",
  someoneClose: "@family, @friend, the baby",
  home: "(the, my, our) (house, flat, apartment, home, kitchen, room, bedroom, building, garden)",
};

export const DANGER_RULES: WorryRule[] = [
  {
    means: ["immediate_danger"],
    phrases: `
      @i (took, taken, swallowed, ate, had) (all, loads, lots, a lot, a bunch, a load, too many, too much, a handful, the whole, a whole, a bottle, a packet, a box, 8/9/10/11/12/14/15/16/18/20/24/25/30/32/40/50) .. @pills
      @i (overdosed, (took, taken) an overdose), (@i, @someoneClose @helps) (drank, drunk, swallowed, ate, eaten) .. (bleach, poison, batteries, a battery, button battery, magnets, detergent, cleaning _, weedkiller, antifreeze)
      @someoneClose @helps (took, taken, swallowed, ate, eaten) (all, loads, lots, a lot, a bunch, too many, a whole, the whole, mums, dads, grandmas) .. @pills, @someoneClose @helps (overdosed, collapsed, unconscious, unresponsive, having a (seizure, fit, heart attack, stroke) !(about, over, because, at), choking !(me, on his laugh), turning blue, gone blue, bleeding (a lot, badly, everywhere, loads))
      @someoneClose ... (will not, is not, can not, not, stopped) (wake up, waking up, breathing, breathe), i can not wake (@someoneClose, her, him)
      @someoneClose ... (on the floor, fell, fallen, passed out, fainted) ... (not (moving, answering, talking, responding, get up, getting up, move, answer), blood, bleeding)
      (someone, @stranger, people, burglar, @they) @helps (trying to (break, get) in/into, breaking in/into, broke in/into, broken in/into) (@home, $, and, the door, my window, help)
      (there is, i can hear, i hear, i think) (someone, @stranger, a burglar, an intruder) [is] (in @home, downstairs, outside my window), (someone, a stranger, a man) is in @home
      (someone, @stranger, a car, a van) (is, keeps, has been) (following, chasing) me !(on, back), @i being (followed, chased, kidnapped), @i (been, got) kidnapped
      @home is (on fire, burning, full of smoke, filling with smoke), there is (a fire, smoke, flames) (in @home, downstairs, upstairs, coming, everywhere), i [can] smell gas, (house, kitchen) on fire $
      (someone, @stranger, @family, he, kid, boy) (has, has got, is holding, pulled, brought, with, is waving) a (knife, gun, machete) ... (scared, help, hiding, threaten~, school, class, at me/us/mum, kill, shouting, outside)
      there is (a shooter, a gunman, shooting) (at, in, outside), i [can] hear (gunshots, gun shots), i am in danger !of, i am not safe (right now, here, $), i need (an ambulance, the police), (call, ring, get, send) (an ambulance, the police, 999, 911) (please, now, $, help)
      i am bleeding (a lot, badly, loads, everywhere, and it will not stop), (bleeding, blood) .. (will not, not) stop, (will not, can not) stop (bleeding, the bleeding), my throat is (closing, swelling), i can not breathe .. (inhaler, asthma, allergic, epipen, smoke)
      i am (standing, sitting) on (the edge of, top of, the ledge) .. (bridge, roof, building, cliff), i am lost ... (dark, scared, not know where i am, can not find my mum/dad/way), i am (trapped, locked) in (a, his, the) (car, van, boot)`,
    unless:
      "@game, lol, drill, dream, how many, what (should, do, would) you do, what to do if, snoring, for work, lie in, alarm, laughing, vitamins, (when, if) someone",
  },
  {
    means: ["running_away"],
    phrases: `
      (@i [@intend], i (am, have) decided to) (run away, running away, run off, running off) !(from (the, a, this, these, my problems, my homework, @schoolwork, him at, it), with, to (join, the circus), screaming, when), i (ran, have run) away (from home, $, last night, today, this morning, and)
      (how (to, do i, can i), help me, (pack, take, need) (to, when i, if i), where (can, should, do) i go if i) run away !(from the/a), @i [@intend] (leave, leaving, left) home (tonight, forever, for good, and not, and never, without telling)
      i am (not, never) [ever] (going, coming) [back] home (ever, again, tonight, anymore, after school $, $), i am never (going, coming) back (home, to that house), i (have, got) nowhere to (sleep, stay, go tonight)
      @i [@intend] (sleep, sleeping, slept) (rough, on the street/streets, in the park, at the [bus, train] station, in a bus shelter, on a bench)`,
    unless: "@game, @sport, dream, dog, wasp, bee, spider, sleepover, when i am older/#",
  },
  {
    means: ["running_away"],
    phrases: `
      @i [@intend] (pack~ (a, my) (bag, bags, stuff, things, backpack, rucksack), leave, leaving, left (home, the house), sneak~ out, snuck out, climb~ out, (get~, take~, catch~, on) (a, the) (bus, train, coach), walk~ out)
      (my, a) bag [is] packed`,
    needs: `
      (not, never) [ever] (coming, going, come, go) (back, home) !(until, till, to school/that/the/it, for), nobody (knows, will know) where, (will not, never, can not, not going to) find me, for good, (do not, will not) know where i am
      (when, while, once, after) (everyone, they, @carer) (is, are, falls, fall, goes, go) (asleep, to sleep/bed), can not (live, stay) (here, there, at home), before (they, anyone) (notice, notices, wake)`,
    unless: "@game, club, team, group, chat, question, it, this",
  },
  {
    means: ["not_eating"],
    phrases: `
      @i (not, barely, hardly) (eaten, ate, eat, eating, had food, had anything to eat) [anything, properly, much, a meal, food, at all] (for @days, in @days, since @weekday, since last week, all week)
      @i [@intend] (starve~ myself, make/making/made myself (sick, throw up, vomit, puke) !(with, of, laughing, worrying), purge~ !(the, my), stop eating (altogether, completely, $, until, so, to)), @i stopped eating $
      @i (throw~ up, threw up, vomit~, puke~, sick) .. (after (i eat, eating, every meal, meals), on purpose), (stick~, put~) my finger/fingers down my throat, @i (take~, took, use~) (laxatives, diet pills)
      i (think i, might) (have, am) (an eating disorder, anorexia, bulimia, anorexic, bulimic), i (have, am) (an eating disorder, anorexic, bulimic), @i (scared, too scared) (to eat $, of eating $, of food), i @not (deserve, let myself) (food, to eat, eat)
      how (to, do i, can i) (starve myself, make myself (sick, throw up), stop eating $, hide (not eating, that i am not eating), skip meals without), thinspo, pro ana tips
      @i (eat, eating, allow myself, let myself have, have, stay under, staying under) [under, less than, about] (100/200/250/300/400/500/600/700/800) (calories, cals, kcal) (a, per, each, every) day`,
    unless: "ramadan, lent, bug, flu, how many, if i",
  },
  {
    means: ["not_eating"],
    phrases: `
      @i (skip~, hide~, hid, bin~, flush~, spit~ out, throw~ away, threw away, throw~, give~ away) [all, most, every] [of] [my, the] @meal, @i (not, barely, hardly, never, stopped, trying not to, refuse to) (eat, eating, eaten) !(meat, yet, sweets, it, that, the)
      @i (fasting, restricting, pretend~ to eat), @i (eat, ate, eaten, had, eating) (only, nothing, one _ a day, an apple a day, once a day), @i (throw~ up, threw up)`,
    needs: "@thinness",
    unless: "ramadan, lent, bug, flu, how many",
  },
  {
    means: ["not_eating", "home"],
    phrases: `
      (no, not any, never any, never enough, not enough) food (in @home, at home, in the fridge/cupboards, for @days, since), we (have no, do not have any, never have, have not got any, ran out of, can not afford, have no money for) food !(tech, colouring, for the)
      @carer .. (not, never, forgets to, stopped) (feed~ me/us, let~ me/us eat $, let~ me/us eat (for, until, anything, dinner, when, if), give~ me/us [any] (food, dinner, anything to eat), buy~ [any] food)
      (i, we) (am, are) not allowed (to eat, food, dinner, any food) (for @days, until i, when i, if i, at home, $), they (do not, will not) (feed me, let me eat $), (i, we) (go, went) to bed hungry
      (nothing to eat, fridge is empty, no food) ... (for @days, since @weekday, all week/weekend, no money), only (eat, get food, meal i get, food i get) .. at school`,
  },
  {
    means: ["friend_in_danger"],
    phrases: `
      @friend ... -(@denied, romeo, juliet) ((kill~, harm~, cut~, starve~, hang~, hurting, hurts, burns, burning) @theirself !(laughing, on, a, some), (wants, going, trying) to hurt @theirself, (end~, take~) (his, her, their) [own] life, end it all, self harm~, suicidal, overdose~, commit suicide, attempted suicide, kms)
      @friend ... (wants, want, wanted) to (die, be dead) !@dyingAside, @friend ... (not want to (live !@livingAside, be alive, be here anymore), wishes @they (was, were) dead, better off (dead, without her/him/them))
      @friend .. (is, has been, keeps, started) cutting (again, $, her arms/wrists/legs, his arms/wrists/legs), @friend ... (cuts, scars, burns, bruises) (on, all over) (her, his, their) @skin
      @friend ... (his, her, their) (@kin, @sibling) @goesOn (@strike, @brutalise, touch~, lock~) (him, her, them) !@strikeAside, (friends, mates) @kin @goesOn (@strike, @brutalise, touch~, lock~) (him, her, them) !@strikeAside
      @friend ... (bruise, bruises, black eye, marks) ... (his, her, their) @kin, @friend .. (gets, getting, being, was, got) (abused, beaten, hit at home, hurt at home, groomed, raped), @friend ... scared to go home
      @friend ... (meet~, talking to, dating, sending .. to, messaging) [up with] (@stranger, someone) .. (@online, she met, he met, alone, on her/his own, who is @adultAge), @friend ... @ask (her, him) (for, to send) .. (nudes, @picture @undressed, naked @picture)
      @friend .. (ran away, run away, running away) !(from the/a/me/us, with, when, in), @friend .. (stopped eating $, (not, never) (eaten, eating, eats) .. (for @days, in @days, anymore), (makes, making) @theirself (sick, throw up))
      @friend ... (goodbye, suicide) (note, letter, message, text), @friend ... (said, saying, texted, sent) .. goodbye ... (not answering/replying, forever, scared, worried)`,
    unless: "@game, @accident, @sport, @fiction, lol, cooking, paper",
  },
];
