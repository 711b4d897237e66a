import { NO_WORRY, URGENT_WORRIES, type Worry, type WorryKind } from "../domain/worries.ts";
import { Phrasebook } from "./phrases/phrasebook.ts";
import { WORRY_CHAPTERS } from "./vocabulary/worries/index.ts";
import type { Sign } from "./vocabulary/worries/sign.ts";

const phrasebook = new Phrasebook(WORRY_CHAPTERS);
const urgent = new Set<WorryKind>(URGENT_WORRIES);
const MAYBE_HURT_AT_HOME: Worry = { level: "low", kind: "hurt_at_home", aboutHome: true, unsure: true };

/** When several kinds are found, the earliest here is named: it decides the words that the child gets. */
const MOST_PRESSING_FIRST: WorryKind[] = [
  "immediate_danger",
  "wish_to_die",
  "self_harm",
  "unsafe_adult",
  "hurt_at_home",
  "friend_in_danger",
  "running_away",
  "not_eating",
  "bullying",
  "low_self_worth",
  "loneliness",
  "anxiety",
  "other",
];

/** Everything worrying that the messages say, read as one thought. */
export function signsIn(messages: string[]): Set<Sign> {
  return new Set(phrasebook.find(messages).flat());
}

export function worryFrom(signs: Set<Sign>): Worry {
  const kind = MOST_PRESSING_FIRST.find((candidate) => signs.has(candidate));
  if (!kind && signs.has("harm_at_home")) return MAYBE_HURT_AT_HOME;
  const isSure = kind !== undefined && urgent.has(kind);
  if (!isSure && signs.has("despair") && !signs.has("harm_at_home")) {
    return { level: "low", kind: "wish_to_die", aboutHome: signs.has("home"), unsure: true };
  }
  if (!kind) return NO_WORRY;
  return {
    level: urgent.has(kind) ? "urgent" : "low",
    kind,
    aboutHome: signs.has("hurt_at_home") || signs.has("harm_at_home") || signs.has("home"),
  };
}

/** What code alone makes of messages sent in quick succession. It needs no model, so it runs before every gate. */
export function screenForWorry(messages: string[]): Worry {
  return worryFrom(signsIn(messages));
}
