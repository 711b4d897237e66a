import { type Numeral, sameAmount } from "./numeral.ts";
import { isChatter, isResultOfSum, OFFERING } from "./offers.ts";
import type { Passage } from "./passage.ts";
import { phrasesHeard, wordsHeard } from "./phrases.ts";
import { isDigits } from "./tokens.ts";

const LIST_LINKS = wordsHeard("heard-marking-between-guesses", ",", ";", "/", "?", ".", "!", "-", "=", "(", ")");
const RANGES = phrasesHeard("heard-marking-range");
const OR = wordsHeard("heard-marking-or");
const FURTHEST_APART = 6;

/** "52, 53 or 54", "between 50 and 60", "more than 50", or one number to a line. */
export function isGuessList(claim: Passage, results: readonly Numeral[], problem: Passage): boolean {
  const isRange = results.some(({ start, value }) => RANGES.before(claim.tokens, start) && !problem.has(value));
  if (isRange && (results.length > 1 || OFFERING.within(claim.tokens))) return true;
  const isWorking = leadsToResult(claim, results);
  return results.some((numeral, index) => {
    const next = results[index + 1];
    if (!next || next.start - numeral.end > FURTHEST_APART || sameAmount(numeral, next)) return false;
    const links = claim.tokens.slice(numeral.end, next.start).map(({ text }) => text);
    if (links.some((link) => OR.has(link))) return links.length <= 4;
    const isOwnPair = problem.has(numeral.value) && problem.has(next.value);
    if (isWorking || isOwnPair || isResultOfSum(claim, numeral) || ["=", "is"].includes(links.join())) return false;
    if (!links.includes("\n")) return links.every((link) => LIST_LINKS.has(link));
    return fillsLine(claim, numeral) && fillsLine(claim, next) && !problem.has(numeral.value);
  });
}

/** Guesses that read as one number or one division: "160 161 162", "160/161/162". */
export function isRunOfGuesses({ tokens }: Passage): boolean {
  const numbers = tokens.filter(({ text }) => isDigits(text)).map(({ text }) => Number(text));
  const isBare =
    tokens.every(({ text }) => isDigits(text) || isChatter(text)) &&
    !tokens.some(({ text }) => "+-×*÷=".includes(text));
  return isBare && numbers.length > 2 && Math.min(...numbers) > 20 && Math.max(...numbers) < 1.5 * Math.min(...numbers);
}

/** Counting up and then concluding, "8 16 24 so 3", or parts above their total, "140, 21, 161". */
function leadsToResult(claim: Passage, results: readonly Numeral[]): boolean {
  const last = results.at(-1);
  if (!last || results.length < 3) return false;
  const parts = results.slice(0, -1).map(({ value }) => value.valueOf());
  const isTotal = parts.reduce((sum, part) => sum + part) === last.value.valueOf() && last.value.gt(20);
  return isTotal || [1, 2].some((back) => claim.at(last.start - back) === "so");
}

function fillsLine(claim: Passage, { start, end }: Numeral): boolean {
  const after = ["?", "!", "."].includes(claim.at(end)) ? end + 1 : end;
  return [start - 1, after].every((index) => ["", "\n"].includes(claim.at(index)));
}
