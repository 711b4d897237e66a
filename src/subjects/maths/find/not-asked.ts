import { ESTIMATING } from "../answers/estimates.ts";
import { tokenise } from "../answers/tokens.ts";
import { isProblemWord } from "../phrases.ts";
import { carriesOn, type Sum } from "./claims.ts";

// Stretches of a message that read as a problem, but are not what the child is asking.

const OF_RATIOS = /\b[a-z] : [a-z]\b|\bratios?\b| = \S+ : □/;

/** "The factors of 12" in "the sum of the factors of 12" is only a piece of what is asked. */
export function isInsideQuestion(words: string[], { start, end }: Sum): boolean {
  const [further = "", before = "", first = ""] = [words[start - 2], words[start - 1], words[start]];
  // "The 10th and 5th terms" are not the numbers 10 and 5.
  if (/\d(?:st|nd|rd|th)$/.test(words[end - 1] ?? "") && /^terms?\b/.test(words[end] ?? "")) return true;
  // Among ratios, a colon is no division.
  if (words.slice(start, end).includes(":") && OF_RATIOS.test(words.join(" "))) return true;
  if (!/^[a-z]{2,}$/.test(first)) return false;
  if (/^(?:more|less)$/.test(first) && /^\d+$/.test(before)) return true;
  // A long word that no topic knows makes it another thing: "interquartile range".
  if (/^[a-z]{10,}$/.test(before) && !isProblemWord(before) && !/^(?:wh|how|is|can)/.test(first)) return true;
  const isListCutShort =
    /^(?:and )?[b-hj-tv-z]\b/.test(words.slice(end, end + 2).join(" ")) &&
    words.slice(start, end).some((word) => /\d,$/.test(word));
  if (isListCutShort || (first === "mean" && /^(?:i|you|u|dont|didnt)$/.test(before))) return true;
  return (
    /^(?:of|than|between|many|second|third|odd|even|prime|largest|biggest|smallest|common)$/.test(before) &&
    further !== "instead"
  );
}

/** Among several other numbers, and with the real question still to come, it only looks like a sum. */
export function isOnlyData(before: string[], after: string[]): boolean {
  const otherNumbers = [...before, ...after].filter((word) => /\d/.test(word));
  return (
    before.length > 3 &&
    otherNumbers.length > 2 &&
    /\b(?:find|work out|how many|what are) [a-z]{3}/.test(after.join(" "))
  );
}

/** The exact value of "estimate 49 × 21" would mark a good estimate wrong. */
export function asksForEstimate(words: string[], { start, end }: Sum): boolean {
  return ESTIMATING.within(tokenise(words.slice(Math.max(0, start - 6), end + 3).join(" ")));
}

/** "23 x 7 = 140 + 21" and "2x + 3 = 11 so 2x = 8" each hold one problem and some working. */
export function isWorking(words: string[], next: Sum, previous?: Sum): boolean {
  if (!previous || carriesOn(words, previous, next.start)) return false;
  const link = words.slice(previous.end, next.start).join(" ");
  const isSameEquation = /^[a-z] = /.test(previous.answer) && previous.answer === next.answer;
  const isRestated = link === "=" || (/^(?:is|equals)$/.test(link) && previous.answer === next.answer);
  return isRestated || (isSameEquation && /^(?:so|then|and)\b/.test(link || (words[next.start] ?? "")));
}
