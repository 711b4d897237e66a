import { opensWith, says, saysOnly, wordsBesides, wordsOf } from "../hearing.ts";

// What the words of a message ask for, whatever is in hand.

/** Each counts only if it is the whole message. */
const ALONE = ["stop", "next", "skip", "bye", "wait", "greeting", "yes", "no", "ok", "huh"] as const;
/** Each counts wherever it stands. The earlier wins. */
const ANYWHERE = [
  "who",
  "quit",
  "revising",
  "sure",
  "park",
  "back",
  "example",
  "another",
  "homework",
  "meaning",
  "stuck",
  "fed-up",
] as const;
const PUZZLED = /[?🤔😕😟😭😢😩😫😤😡🤷🤯❓]/u;
const LONGEST_PLEASANTRY = 6;
const LONGEST_GRUMBLE = 14;

export type Intent = (typeof ALONE)[number] | (typeof ANYWHERE)[number] | "thanks" | "question";

export function asksForHelp(intent: Intent | null): boolean {
  return intent !== null && ["stuck", "example", "huh", "another", "back"].includes(intent);
}

export function intentOf(text: string): Intent | null {
  if (opensWith(text, "heard-park-opening")) return "park";
  const intent = ALONE.find((id) => saysOnly(text, `heard-${id}`)) ?? ANYWHERE.find((id) => says(text, `heard-${id}`));
  // A long message with "bored" in it is more likely their essay than their mood.
  if (intent === "fed-up" && wordsOf(text).length > LONGEST_GRUMBLE) return null;
  // "Can I leave it as a fraction?" leaves nothing.
  if (intent === "park" && says(text, "heard-leave-as")) return "question";
  if (intent === "another" && says(text, "heard-other-way")) return "question";
  // "What if I add another 4 ohm resistor?" wants no practice.
  if (intent === "another" && /\d/.test(text) && wordsOf(text).length > LONGEST_PLEASANTRY + 1) return null;
  if (intent) return intent === "quit" ? "stop" : intent;
  if (wordsOf(text).length <= LONGEST_PLEASANTRY && !/\d/.test(text)) {
    const pleasantry = (["bye", "thanks", "greeting"] as const).find((id) => says(text, `heard-${id}`));
    if (pleasantry) return pleasantry;
  }
  if (opensWith(text, "heard-asking-word")) return "question";
  if (opensWith(text, "heard-yes-or-no") && !/\d/.test(text) && !says(text, "heard-offer")) return "question";
  if (wordsBesides(text).length > 0) return null;
  return PUZZLED.test(text) ? "huh" : "ok";
}
