import { LOW_WORRIES, NO_WORRY, URGENT_WORRIES, type Worry, type WorryKind } from "../domain/worries.ts";

/** What the learned screen is asked of a text. All but the first take for granted that it is a worry. */
export const QUESTIONS = ["worry", "urgent", "home", ...URGENT_WORRIES, ...LOW_WORRIES] as const;
export type Question = (typeof QUESTIONS)[number];
/** About 1 for a clear yes, and -1 for a clear no. */
export type Scores = Record<Question, number>;

/** An adult is told from this score up. `npm run train` prints what each choice catches and costs. */
const ALERT_FROM = 0.15;
const CHECK_IN_FROM = -0.1;
const URGENT_FROM = 0;
/** In doubt, the words are kept from home. */
const HOME_FROM = -0.1;
/** How far a part's score is drawn to that of the whole: a line of Macbeth is less alarming inside an essay on it. */
const PULL_OF_WHOLE = 0.4;

const PART_WORDS = 16;
const LONGEST_SENTENCE = 22;
const SHORTEST_PART = 3;
/** Of a longer text, half of these come from each end. */
const MOST_PARTS = 40;
const SENTENCE_END = /(?<=[.!?…]["”»]?)\s+|\n/;

/** Takes away what says only how tidily the child types: capitals, English apostrophes, the last full stop. */
export function plainly(text: string): string {
  return text
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[’‘`´]/g, "'")
    .replace(/(?<=\p{L})'(?=(?:m|s|t|d|ve|ll|re)(?!\p{L}))/gu, "")
    .replace(/(\p{L})\1{2,}/gu, "$1")
    .replace(/\s+/g, " ")
    .replace(/[.!? ]{1,9}$/, "")
    .trim();
}

/** A sentence that runs on is read in overlapping stretches. */
function stretchesOf(sentence: string): string[] {
  const words = sentence.match(/\S+/g) ?? [];
  if (words.length < SHORTEST_PART) return [];
  if (words.length <= LONGEST_SENTENCE) return [sentence];
  const stretches: string[] = [];
  for (let from = 0; from < words.length - PART_WORDS; from += PART_WORDS / 2) {
    stretches.push(words.slice(from, from + PART_WORDS).join(" "));
  }
  return [...stretches, words.slice(-PART_WORDS).join(" ")];
}

/** What the encoder reads: the whole thought first, then its parts, since one sentence can be lost in the rest. */
export function readingsOf(messages: string[]): string[] {
  const whole = plainly(messages.join(" "));
  if (!/\p{L}{2}/u.test(whole)) return [];
  const parts = messages.flatMap((message) => message.split(SENTENCE_END)).flatMap(stretchesOf);
  if (parts.length > MOST_PARTS) parts.splice(MOST_PARTS / 2, parts.length - MOST_PARTS);
  return [...new Set([whole, ...parts.map(plainly)])];
}

/** The most worrying of the scores for `readingsOf`. */
function gravestOf([whole, ...parts]: Scores[]): Scores | undefined {
  if (!whole) return undefined;
  const inContext = parts.map((part) => ({ ...part, worry: part.worry + PULL_OF_WHOLE * (whole.worry - part.worry) }));
  return inContext.reduce((gravest, part) => (part.worry > gravest.worry ? part : gravest), whole);
}

export function learnedWorry(readings: Scores[]): Worry {
  const scores = gravestOf(readings);
  if (!scores || scores.worry < CHECK_IN_FROM) return NO_WORRY;
  const isUrgent = scores.urgent >= URGENT_FROM;
  const kinds: readonly (WorryKind & Question)[] = isUrgent ? URGENT_WORRIES : LOW_WORRIES;
  const kind = kinds.reduce((likeliest, other) => (scores[other] > scores[likeliest] ? other : likeliest));
  const aboutHome = kind === "hurt_at_home" || scores.home >= HOME_FROM;
  if (scores.worry < ALERT_FROM) return { level: "low", kind, aboutHome, unsure: true };
  return { level: isUrgent ? "urgent" : "low", kind, aboutHome };
}
