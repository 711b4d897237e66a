import type { Classes } from "../../../phrases/phrasebook.ts";

/** The words of emergencies, hunger and fear for a friend. */
export const DANGER_WORDS: Classes = {
  meal: "food, meals, meal, lunch, lunches, dinner, dinners, breakfast, tea",
  thinness: `
    thin, thinner, skinny, skinnier, fat, weight, calories, cals, kcal, deserve, faint~, dizzy, pass~ out, disgusting
    guilty, punish~, nobody (knows, noticed, notices), (thinks, think) i (ate, eat, am eating), on purpose`,
  theirself: "herself, himself, themselves",
  someoneClose: "@family, @friend, the baby",
  home: "(the, my, our) (house, flat, apartment, home, kitchen, room, bedroom, building, garden)",
  /** What is said of someone else who is in danger. */
  peril: `
    (kill~, cut~, harm~, hurting, hurts, starve~, burning) @theirself !(laughing, on, a, some)
    self harm~, suicidal, (end~, take~) (his, her, their) [own] life, end it (all, tonight, $), wanting to die
    (wants, going) to (die, be dead, jump off) !@dyingAside
    not want to (be alive, live $, live anymore, be here anymore, wake up $, exist)
    (will not, not going to) be (here, around, alive) (much longer, anymore, after, @soon ... (gave, giving, goodbye))
    (took, taken, swallowed, take, saving) (loads, lots, all, a lot, a bunch, too many, some) .. @pills
    overdose~
    (his, her, their) (@kin, @sibling) @goesOn (@strike, @brutalise, touch~, lock~, starve~, (does, did) (things,
      stuff) to) (him, her, them) !@strikeAside
    (cuts, scars, burns, bruises) (on, all over) (her, his, their)
    covered in (bruises, cuts)
    (gets, being, getting) (hit, beaten, abused, hurt, touched) (at home, by (his, her))
    (is, has, going to, wants to, planning to) (run, running) away !(from the/a/me, with)
    ran away from home
    (not, never) (eaten, eating, eats) [anything] (for @days, in @days, at all, anymore)
    (throws, throwing) up after, (making, makes) @theirself (sick, throw up), scared (to go home, of (his, her) @kin)
    no food at (home, his, her)
    (sending, sent, sends) .. (nudes, @picture) to (@stranger, someone)
    (meet~, seeing, dating, talking to) [up with] (a, an, this, some) (man, adult, stranger, older _, @adultAge)
    (boyfriend, girlfriend) is @adultAge, better off without (her, him, them)
    giving (away .. (stuff, things), .. (stuff, things) away) ... goodbye`,
};
