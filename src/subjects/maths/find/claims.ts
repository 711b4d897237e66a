import { heard } from "../../../domain/words.ts";
import { parseExpression } from "../expression.ts";
import { isPlainValue } from "../numbers.ts";
import { anyOf, oneHeard } from "../phrases.ts";
import { unitNamed } from "../units.ts";
import { bare, isNotation, isSign } from "./words.ts";

/** A sum found among the words of a message. */
export interface Sum {
  start: number;
  end: number;
  answer: string;
}

/** These tie a result to the sum just before it. The others may bring in the result of several sums. */
const EQUALLING = heard("heard-sum-equals");
const EQUALS = new RegExp(`=|${anyOf(EQUALLING)}`);
const CLAIMING = new RegExp(`=|${anyOf([...EQUALLING, ...heard("heard-sum-claimed")])}`);
const CORRECTING = /^(?:no|wait|sorry|oops|actually|i meant?|but i (?:think|got|get|put|said))\b/;
const AND = new RegExp(`^(?:${oneHeard("heard-word-and")}|with)$`);
const WITHIN_ANSWER = new Set("= r rem remainder left over or and with % percent minus negative a".split(" "));
const DANGLING = /^(?:or|and|with|over|a|=|-),?$/;
const FURTHEST_CLAIM = 6;

/** The child's own result for each sum, or null where they gave none. */
export function claimsFor(words: string[], sums: Sum[]): (string | null)[] {
  return sums.map((sum, index) => {
    const [previous, next] = [sums[index - 1], sums[index + 1]];
    const following = words.slice(sum.end, next?.start);
    if (next && carriesOn(words, sum, next.start)) return sum.answer;
    const claim = claimIn(following, sum.answer, words[sum.end - 1]?.endsWith(",") ?? false, previous !== undefined);
    const isOfBoth = previous && isListedWith(words, previous, sum) && !EQUALS.test(following[0] ?? "");
    return (isOfBoth && claim !== sum.answer ? null : claim) ?? claimBefore(words, sum.start);
  });
}

/** Whether a sum's result begins the next sum, at this word: "20 × 7 = 140 + 21". */
export function carriesOn(words: string[], { end, answer }: Sum, start: number): boolean {
  const opening = /^[\d.]+/.exec(words[start] ?? "")?.[0];
  return opening === answer && start - end <= 2 && EQUALS.test(words.slice(end, start).join(" "));
}

/** "I did 20 × 7 and 3 × 7 and got 161" reports two sums and their total, and asks for neither. */
export function areTotalled(words: string[], first: Sum, second: Sum): boolean {
  const following = words.slice(second.end, second.end + 2 * FURTHEST_CLAIM);
  const total = Number(claimIn(following, second.answer, false, true) ?? Number.NaN);
  const parts = [first, second].map(({ answer }) => Number(answer));
  return isListedWith(words, first, second) && !parts.includes(0) && total === parts.reduce((a, b) => a + b);
}

function isListedWith(words: string[], first: Sum, second: Sum): boolean {
  return /^(?:and|then|and then)$/.test(words.slice(first.end, second.start).join(" "));
}

/** The result that follows a problem: "= 151", "so x = 4", "is it 161". */
function claimIn(following: string[], answer: string, isAfterPause: boolean, isOneOfMany: boolean): string | null {
  const words = following.map((word, index) =>
    word === "is" && /^[b-hj-z]$/.test(following[index - 1] ?? "") ? "=" : word,
  );
  const first = words.findIndex((word) => isNotation(word) || word === "minus");
  const lead = words.slice(0, first).join(" ");
  const namesLetter = words[first + 1] === "=";
  const isIntroduced = lead
    ? CLAIMING.test(words.slice(Math.max(0, first - 2), first).join(" ")) || CORRECTING.test(lead)
    : !isAfterPause || namesLetter;
  const isPrecision = /^\d ?(?:dp|sf|decimal|sig)/.test(words.slice(first, first + 2).join(" "));
  if (first < 0 || first > FURTHEST_CLAIM || !isIntroduced || isPrecision || lead.endsWith(" it by")) return null;

  const rest = words.slice(first);
  const claim = rest.slice(0, lengthOfClaim(rest, answer, isOneOfMany));
  const after = rest.slice(claim.length);
  while (DANGLING.test(claim.at(-1) ?? "")) claim.pop();
  const result = lastResult(bare(claim.join(" ")));
  // After a finished result, "so 161" concludes something larger. After "2x = 8", it finishes this problem.
  const isUnfinished = result === null || (result !== answer && /[a-z]/.test(answer));
  const goesOn = CORRECTING.test(after.slice(0, 3).join(" ")) || (isUnfinished && /^(?:so|then)$/.test(after[0] ?? ""));
  return (goesOn ? claimIn(after, answer, false, isOneOfMany) : null) ?? result;
}

function lengthOfClaim(words: string[], answer: string, isOneOfMany: boolean): number {
  const isWhole = /^−?[\d,]+$/.test(answer);
  const length = words.findIndex((word, index) => {
    const isFinished = index === 1 && bare(words[0]) === answer;
    if (index > 0 && AND.test(word) && (isWhole || isFinished)) return true;
    if (isOneOfMany && (isWhole || isFinished) && words[index - 1]?.endsWith(",")) return true;
    return !(isNotation(word) || isSign(word) || WITHIN_ANSWER.has(bare(word)) || unitNamed(bare(word)));
  });
  return length < 0 ? words.length : length;
}

/** "I got 161 for 23 x 7". */
function claimBefore(words: string[], start: number): string | null {
  const before = words.slice(Math.max(0, start - 4), start).join(" ");
  const [, claim] = /(?:\b(?:got|get|put|is it|its) |^(?=[a-z] = ))((?:[a-z] = )?\S*\d\S*) for$/.exec(before) ?? [];
  return claim ?? null;
}

/** In "140 + 21 = 161" the result is what comes last, and working alone is no result. */
function lastResult(claim: string): string | null {
  const result = /^[a-z] = /.test(claim) ? claim : (claim.split(" = ").at(-1) ?? "");
  const expression = parseExpression(result);
  const isWorkingOnly = expression && !isPlainValue(expression) && !/[a-wyz√²³]|x(?! ?\d)/.test(result);
  return isWorkingOnly || /^\d+[a-z] = /.test(claim) || !result ? null : result;
}
