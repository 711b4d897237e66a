import { isPercent, placesIn, readingsOf, sameAmount } from "./amounts.ts";
import type { Question } from "./answer.ts";
import { isInAskedForm, ROUNDED } from "./forms.ts";
import { isWorking } from "./formulas.ts";
import { amountOf, isWhole, type Numeral } from "./numerals.ts";
import { ASKING, isGuessList, isIntroduced, isOffered, resultsIn } from "./offers.ts";
import type { Passage } from "./passage.ts";
import { type Unit, unitAt } from "./units.ts";
import { GUESS_LIST, type Mark, marked, NO_ANSWER, UNSURE, type Verdict } from "./verdict.ts";

/** Marks a claim against an answer that is one number, or that is not known. */
export function markNumber(claim: Passage, question: Question, answer: Numeral | null): Mark {
  const { problem } = question;
  const results = resultsIn(claim, question).filter((numeral) => !restatesDivision(numeral, problem, answer));
  const isOwn = (numeral: Numeral): boolean =>
    problem.sized(numeral.value).some((own) => own.value.equals(numeral.value));
  const fresh = results.filter((numeral) => !isOwn(numeral));
  const isRestated = fresh.length === 0 && results.length > 1 && !results.some((each) => isIntroduced(claim, each));
  if (isRestated && !claim.words.has("or")) return comparison(claim, results, question, answer);
  const offered = results.filter((numeral) => isOffered(claim, numeral, question));
  if (isGuessList(claim, results, question) && (offered.length > 0 || !ASKING.within(claim.tokens))) return GUESS_LIST;

  const given = finalOf(claim, offered, isOwn);
  if (!given) return unfinishedSum(claim, question, answer);
  if (!answer) return UNSURE;
  const verdict = judge(given, answer, problem);
  if (verdict !== "wrong") return marked(verdict, claim, given);

  const checked = isOwn(given) && checkedBackwards(claim, given, problem);
  if (checked) return marked(judge(checked, answer, problem), claim, checked);
  // With several numbers in play, the right one may be the one that was meant.
  const hasRight = results.some((other) => other !== given && !isOwn(other) && sameAmount(other, answer));
  const isSplit =
    given.pieces?.some((piece) => piece.equals(answer.value)) && !given.unit && given.value.gt(answer.value.mul(2));
  return hasRight || isSplit ? UNSURE : marked("wrong", claim, given);
}

export function judge(given: Numeral, answer: Numeral, problem: Passage): Verdict | "unsure" {
  const asked = inAskedUnits(answer, given, problem);
  if (asked.some((each) => sameAmount(given, each) && !isStrayPercent(given, each))) {
    return isInAskedForm(given, answer, problem) ? "right" : "wrong_form";
  }
  if (answer.otherValue?.equals(given.value) && answer.otherValue.lt(answer.value.div(1000))) return "unsure";
  if (given.unit && answer.unit && given.unit.measures !== answer.unit.measures) return "wrong";
  const amounts = readingsOf(given).map((reading) =>
    answer.unit || isPercent(given) ? amountOf(reading) : reading.value,
  );
  const inPence =
    answer.unit?.measures === "money" &&
    !given.unit &&
    [100, 0.01].some((rate) => given.value.equals(answer.value.mul(rate)));
  if (inPence) return given.value.gt(answer.value) === answer.unit?.size.equals(1) ? "right" : "unsure";
  const isClose =
    isRounding(given.value, answer.value) ||
    isRounding(answer.value, given.value) ||
    amounts.some((amount) => isRounding(amount, amountOf(answer)));
  return isClose && !ROUNDED.within(problem.tokens) ? "unsure" : "wrong";
}

/** An answer that came without its unit takes the problem's; a child's number may be in any unit that the problem uses. */
function inAskedUnits(answer: Numeral, given: Numeral, problem: Passage): Numeral[] {
  const units = problem.tokens.flatMap((_, index): Unit | never[] => unitAt(problem.tokens, index)?.unit ?? []);
  const { unit } = answer;
  if (!unit)
    return [
      answer,
      ...units.filter((each) => each.measures === given.unit?.measures).map((each) => ({ ...answer, unit: each })),
    ];
  if (given.unit || isPercent(answer)) return [answer];
  const others = units.filter((each) => each.measures === unit.measures && !problem.has(given.value));
  return [answer, ...others.map((each) => ({ ...answer, unit: each, value: amountOf(answer).div(each.size) }))];
}

/** "9%" is not 9, unless the problem wanted a percentage; `inAskedUnits` has then given the answer that unit. */
function isStrayPercent(given: Numeral, answer: Numeral): boolean {
  return isPercent(given) && !answer.unit && !amountOf(given).equals(answer.value);
}

function isRounding(short: Numeral["value"], long: Numeral["value"]): boolean {
  const places = placesIn(short);
  if (places === null || places === 0 || (places === 1 && short.abs().lt(1))) return false;
  const longer = placesIn(long);
  return (
    (longer === null || longer > Math.max(places, 2)) &&
    long
      .sub(short)
      .abs()
      .mul(10n ** BigInt(places))
      .lt(1)
  );
}

function finalOf(claim: Passage, offered: Numeral[], isOwn: (numeral: Numeral) => boolean): Numeral | undefined {
  const introduced = offered.filter((numeral) => isIntroduced(claim, numeral));
  const fresh = offered.filter((numeral) => !isOwn(numeral));
  if (introduced.length === 0 && offered.length > 1 && ASKING.within(claim.tokens)) return undefined;
  const last = offered.at(-1);
  const standsAlone = last && claim.sentenceAt(last.start).start === last.start;
  if (last && (standsAlone || introduced.includes(last))) return last;
  return fresh.at(-1) ?? introduced.at(-1) ?? (ASKING.within(claim.tokens) ? undefined : last);
}

/** "144/12" only repeats 144 ÷ 12. */
function restatesDivision({ terms }: Numeral, problem: Passage, answer: Numeral | null): boolean {
  if (!terms || (answer && !isWhole(answer.value))) return false;
  const own = problem.numerals.flatMap((numeral) => numeral.terms ?? numeral.value.valueOf());
  return terms.every((term) => own.includes(term));
}

/** Only the problem's own numbers: the problem again, unless it is a verdict on them ("0.7 is bigger than 0.65"). */
function comparison(claim: Passage, [first]: Numeral[], { problem }: Question, answer: Numeral | null): Mark {
  if (!first || !answer || !problem.has(answer.value) || ASKING.within(claim.tokens)) return NO_ANSWER;
  if (!["is", ">", "<"].includes(claim.at(first.end))) return NO_ANSWER;
  return sameAmount(first, answer) && problem.words.has(claim.at(first.end + 1))
    ? marked("right", claim, first)
    : UNSURE;
}

/** For 161 ÷ 7, "7 × 23 = 161" offers 23. */
function checkedBackwards(claim: Passage, total: Numeral, problem: Passage): Numeral | undefined {
  const sum = claim.formulaAt(total.start - 2);
  const fresh = sum?.value?.equals(total.value) ? sum.numerals.filter(({ value }) => !problem.has(value)) : [];
  return fresh.length === 1 ? fresh[0] : undefined;
}

function unfinishedSum(claim: Passage, { problem }: Question, answer: Numeral | null): Mark {
  const sum = claim.formulas.findLast((formula) => isWorking(formula) && formula.value);
  if (!sum || sum.numerals.every(({ value }) => problem.has(value)) || ASKING.within(claim.tokens)) return NO_ANSWER;
  const [low, high] = sum.numerals;
  const isRange = sum.operators.join() === "-" && low && high?.value.gt(low.value) && claim.tokens[high.start]?.joined;
  if (isRange && isIntroduced(claim, sum)) return GUESS_LIST;
  return answer && sum.value?.equals(answer.value) && isIntroduced(claim, sum)
    ? marked("wrong_form", claim, sum)
    : NO_ANSWER;
}
