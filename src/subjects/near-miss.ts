import { isRounded, shapeOf } from "./maths/likeness.ts";

// Answers whose working was done, and only whose writing is off. None is a failed attempt.

/** The message `tutor-ID` says what is off. */
export type NearMiss = "rounded" | "other-unit" | "lost-range" | "lost-brackets";

const AMOUNT_WITH_UNIT = /^([\d.]+) ?\p{L}[\p{L}/²³]*(?:\^?[23])?$/u;
const RANGE = /^([a-z]) [<>≤≥] (.+)$/;
const MONEY = /^[£$€](\d+\.\d\d)$/;

function bare(text: string): string {
  return text.replace(/[ ()]/g, "").replaceAll("−", "-");
}

/** "x = 5" or "5", for x > 5. */
function isOnlyBoundary(answer: string, given: string): boolean {
  const [, letter, boundary] = RANGE.exec(answer) ?? [];
  return boundary !== undefined && [`${letter}=${boundary}`, boundary].some((one) => bare(one) === bare(given));
}

/** "20 cm" for 20 cm², or "560" for £5.60. */
function isInOtherUnit(answer: string, given: string): boolean {
  const pounds = MONEY.exec(answer)?.[1];
  if (pounds) return given === String(Math.round(Number(pounds) * 100));
  const [number, wanted] = [given, answer].map((text) => AMOUNT_WITH_UNIT.exec(text)?.[1]);
  return shapeOf(answer) !== "algebra" && number !== undefined && number === wanted;
}

export function nearMiss(answer: string | null, given: string): NearMiss | null {
  if (answer === null) return null;
  if (isRounded(given, answer)) return "rounded";
  if (isOnlyBoundary(answer, given)) return "lost-range";
  if (!given.includes("(") && answer.includes(")/") && bare(given) === bare(answer)) return "lost-brackets";
  return isInOtherUnit(answer, given) ? "other-unit" : null;
}

function sorted(list: string): string[] {
  return (list.replaceAll("−", "-").match(/-?\d+(?:[./]\d+)*/g) ?? []).toSorted();
}

/** Whether the text holds the answer's own list of numbers, in any order. */
export function isSameList(answer: string | null, text: string): boolean {
  const wanted = sorted(answer ?? "");
  return Boolean(answer?.includes(", ")) && wanted.length > 2 && wanted.join() === sorted(text).join();
}

/** A chemical equation, a sum with its sign filled in, a whole list, or a formula that has lost its brackets looks like working and is the answer. */
export function isWrittenAsAnswer(answer: string | null, text: string): boolean {
  const isReaction = answer?.includes("→") && /→|[-=]>/.test(text) && !/\p{L}{5}/u.test(text);
  const isFilledIn =
    /^[^a-z]+=[^a-z]+$/.test(answer ?? "") && bare(text).replace(/[x*]/, "×").replace("/", "÷") === bare(answer ?? "");
  return isReaction || isFilledIn || isSameList(answer, text) || nearMiss(answer, text) === "lost-brackets";
}
