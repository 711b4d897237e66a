import type { Family } from "../../domain/family.ts";
import type { WorryKind } from "../../domain/worries.ts";
import { helplineFor } from "../../safety/helplines.ts";
import { screenForWorry } from "../../safety/worries.ts";
import { wordsOf } from "../actions/wording.ts";

/** How a parent speaks of a child's trouble; the children's screen listens for "I", not "she". Gravest first. */
const SIGNS: [WorryKind, string][] = [
  [
    "wish_to_die",
    `suicide, suicidal, kill herself, kill himself, kill themselves, killing herself, killing himself, wants to die,
     wanted to die, end her life, end his life, end their life, want to live, want to be alive, overdose`,
  ],
  [
    "self_harm",
    `self harm, self harming, self harms, self harmed, selfharm, cutting herself, cutting himself, cutting themselves,
     cuts herself, cuts himself, cuts on, hurting herself, hurting himself, hurting themselves, hurts herself,
     hurts himself, hurt herself, hurt himself, harming herself, harming himself`,
  ],
  ["unsafe_adult", "groomed, grooming, abused, abusing, touched her, touched him, nudes, sexting, sextortion"],
  ["not_eating", "anorexia, anorexic, bulimia, eating disorder, stopped eating, not eating, starving herself"],
  ["running_away", "run away, running away, ran away"],
  ["bullying", "bully, bullies, bullied, bullying, cyberbullying, cyberbullied, picked on, picking on"],
  ["anxiety", "depressed, panic attack, panic attacks, no friends, lonely, hates herself, hates himself"],
];

const MILDER: WorryKind[] = ["bullying", "loneliness", "low_self_worth", "anxiety"];

const GENTLE_STEPS =
  "I'm sorry, that's hard to see. Pick a calm moment, listen more than you talk, and tell them it isn't their fault. Keep a note of what happens, and ask their teacher what the school will do. If it's affecting their sleep, eating or mood, talk to their doctor.";
const URGENT_STEPS =
  "I'm so sorry. You're right to take this seriously, and you don't have to handle it alone. Stay close and calm, ask plainly what is going on, and listen without blame: asking does not make it worse. Put anything dangerous out of reach, and speak to a doctor or a helpline today.";

export function concernIn(text: string): WorryKind | null {
  const spaced = ` ${wordsOf(text).join(" ")} `;
  const isSaid = (phrase: string): boolean => spaced.includes(` ${phrase.trim()} `);
  return SIGNS.find(([, phrases]) => phrases.split(",").some(isSaid))?.[0] ?? screenForWorry([text]).kind;
}

/** What is said when no model can say it better. */
export function firstSteps(kind: WorryKind): string {
  return MILDER.includes(kind) ? GENTLE_STEPS : URGENT_STEPS;
}

export function helplinePanel(family: Family, kind: WorryKind): { title: string; text: string } {
  return { title: "Someone to talk to", text: helplineFor(family.settings.country, kind).text };
}
