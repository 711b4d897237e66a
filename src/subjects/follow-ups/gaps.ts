import { means } from "../cues/gist.ts";
import { lessonFor } from "../lesson.ts";
import { probability } from "../maths/applied/chance/probability.ts";
import { answersOf, type Finished } from "./finished.ts";
import { areAlike, isValue, type Part, partsOf } from "./parts.ts";
import { type Said, says } from "./said.ts";

// Follow-ups that ask for what lies between two amounts: a difference, the rest, or the chance of the opposite.

const ANY_PUPIL = { age: 12, language: "en", country: null, found: {} } as const;
const CHANGES = ["cue-up", "cue-down", "cue-rise", "cue-fall", "setting-rise", "setting-fall"];

/** The parts of a message that have none of these senses and are not among those known. */
function strangersIn({ words }: Said, known: Part[], ...senses: string[]): Part[] {
  const isKnown = (part: Part): boolean =>
    known.some((one) => (isValue(part) ? one.figure === part.figure : areAlike(one, part)));
  return words.filter((part) => part.kind !== "glue" && !means(part, "follow-light-verb", ...senses) && !isKnown(part));
}

/** "How much more to make £1?" */
export function shortOf(finished: Finished, said: Said): string[] {
  const [answer] = answersOf(finished);
  const [goal, other] = strangersIn(said, [], "follow-short-of", "clue-need").filter(({ kind }) => kind !== "sign");
  return answer && isValue(goal) && !other && says(said, "follow-short-of") ? [`${goal?.text} − ${answer}`] : [];
}

/** The two halves of the answer, or else the two results that a choice was made between. */
function resultsOf({ statement, answer }: Finished): Part[] {
  const isChoice = /^which\b/i.test(statement);
  const results = isChoice ? lessonFor(statement, ANY_PUPIL)?.steps.map((step) => step.answer) : answer?.split(" and ");
  const parts = (results ?? []).map((result) => partsOf(result));
  return parts.every((one) => one.length === 1 && isValue(one[0])) ? parts.flat() : [];
}

/** "How much cheaper?" */
export function gapBetween(finished: Finished, said: Said): string[] {
  if (finished.answer === null || !says(said, "follow-gap")) return [];
  const own = said.words.filter(isValue);
  const pair = own.length > 0 ? own : resultsOf(finished);
  const named = finished.parts.filter((part) => !isValue(part));
  const isAllItSays = strangersIn(said, [...named, ...own], "follow-gap", "link-than").length === 0;
  return isAllItSays && pair.length === 2 ? [`difference between ${pair.map(({ text }) => text).join(" and ")}`] : [];
}

/** "How much is left?" after a share of an amount, and "how much did it go up by?" after a change to one. */
export function restOf(finished: Finished, said: Said): string[] {
  const { parts } = finished;
  const [answer] = answersOf(finished);
  const values = parts.filter(isValue);
  const isShare = (part: Part | undefined): boolean => part?.kind === "fraction" || part?.unit?.measure === "percent";
  const [whole, other] = values.filter((part) => !isShare(part));
  if (!answer || !whole || other || values.length !== 2 || finished.asking > 0) return [];
  const saysOnly = (...senses: string[]): boolean =>
    says(said, ...senses) && strangersIn(said, [], ...senses).length === 0;
  const isChange = parts.some((part) => means(part, ...CHANGES));
  const isAsked = isChange
    ? says(said, "follow-how", "follow-gap") && saysOnly(...CHANGES, "follow-gap")
    : means(parts[parts.indexOf(whole) - 1], "link-of") && saysOnly("follow-rest");
  return isAsked ? [`difference between ${whole.text} and ${answer}`] : [];
}

/** "What about not red?" */
export function oppositeOf(finished: Finished, said: Said): string[] {
  const { statement, parts, asking, topic, answer } = finished;
  const isOpposite = says(said, "chance-not") && said.opening !== "what-if" && !/\bnot\b/.test(statement);
  if (topic !== probability.id || answer === null || !isOpposite) return [];
  const event = parts.slice(asking);
  const strangers = strangersIn(said, event, "chance-not", "chance-asks", "follow-happens");
  const ofChance = (chance: string): string =>
    `The probability that it happens is ${chance}. Find the probability that it does not`;
  if (!statement.includes("expect it in")) {
    // "Not heads" is not the opposite of "heads and a 6".
    const isUnnamed = strangersIn(said, [], "chance-not", "chance-asks", "follow-happens").length === 0;
    return isUnnamed && /probability of/.test(statement) && !says(said, "follow-how") ? [ofChance(answer)] : [];
  }
  // The question calls its event "it", so the child's own name for that is the one word that may be new.
  const isOfIt = strangers.length <= 1 && !strangers.some(isValue);
  const isLedIn = said.opening === "what-about" || means(said.parts[0], "link-and");
  const isAsking = isLedIn || says(said, "follow-how", "chance-asks", "follow-happens");
  const chance = parts.find(isValue)?.text ?? "";
  if (!isOfIt || !isAsking) return [];
  return [says(said, "chance-asks") ? ofChance(chance) : statement.replace("expect it in", "expect it not to in")];
}
