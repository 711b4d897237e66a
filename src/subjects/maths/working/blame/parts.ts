import Fraction from "fraction.js";
import { type Expression, partsOf } from "../../expression.ts";
import { type Finding, isCopied, resultsOf } from "../findings.ts";
import { answerOf, type Goal, isOnRoute, isShareTask, isTarget } from "../goal.ts";
import { gatheredBy } from "../progress.ts";
import { expressionsOf } from "../reading/statements.ts";
import { fractionsIn, number, numbersIn, termsOf, type Written } from "../terms.ts";
import { areSame, isAmong, isClose, lettersIn, placesIn, sampleValue, valueAt } from "../values.ts";

// An answer is often put together from parts that were found one by one: a top and a bottom, or term by term.

/** The earliest finding that gives a wrong part of what the last finding states. */
export function wrongPartIn(findings: Finding[], whole: Expression, goal: Goal): number | null {
  const givers = wrongPartsOf(whole, goal).map((part) =>
    findings.slice(0, -1).findLastIndex(({ statement, outcome }) => {
      return (
        !!outcome && !statement.isHedged && areSame(outcome, part) && !(isCopied(statement, goal) && statement.runsOn)
      );
    }),
  );
  const found = givers.filter((at) => at >= 0);
  return found.length > 0 ? Math.min(...found) : null;
}

/** Of the rows or parts that add up to a wrong answer, the one that would have to make up the difference. */
export function wrongAddendIn(findings: Finding[], wrong: number, goal: Goal): number | null {
  const parts = [...findings.slice(0, -1).entries()].flatMap(([at, { statement, truth, outcome }]) => {
    const isFromTask = at === 0 && isCopied(statement, goal);
    const isPart = outcome && !isFromTask && !isTarget(outcome, goal) && statement.isLast;
    return isPart ? [{ at, value: sampleValue(outcome), isTrue: truth.is === "true" }] : [];
  });
  const total = parts.reduce((sum, { value }) => sum + value, 0);
  if (parts.length < 2 || !isClose(total, wrong)) return null;
  const isMendedInto = (known: number[], value: number): boolean =>
    !isAmong(value, known) && isAmong(value + answerOf(goal) - wrong, known);
  const claims = parts.filter(({ isTrue }) => !isTrue);
  const isProduct = goal.expression?.kind === "multiply" && !isShareTask(goal);
  // A true sum may still be the wrong piece: the 5 × 6 of 15 × 16, after 10 × 16.
  const [found] = [claims, isProduct ? parts.toReversed() : []].flatMap((suspects) =>
    [goal.steps, goal.route].flatMap((known) => suspects.filter(({ value }) => isMendedInto(known, value))),
  );
  return found?.at ?? null;
}

function wrongPartsOf(whole: Expression, goal: Goal): Expression[] {
  if (!goal.target) return [];
  if (lettersIn(whole).length > 0) return wrongTermsOf(whole, goal);
  if (whole.kind !== "number") {
    const wrong = fractionsIn(whole).filter((fraction) => fraction === whole || !isOnRoute(fraction, goal));
    const fresh = wrong.filter(({ top, bottom }) => !goal.givenTexts.includes(`${top}/${bottom}`));
    const beside = whole.kind === "fraction" && whole.whole > 0n ? [{ ...whole, whole: 0n }] : [];
    return [
      ...beside.filter((fraction) => !isOnRoute(fraction, goal)),
      ...fresh.flatMap((fraction) => wrongTopOrBottom(fraction, goal)).map(number),
    ];
  }
  // The 89 of 8.89, for 6.4 + 2.85. With the places lined up, it would be a fair count of hundredths.
  const isAdded = goal.expression?.kind === "add" || goal.expression?.kind === "subtract";
  const decimals = whole.text.split(".")[1] ?? "";
  const isRagged = new Set(goal.givenTexts.map((text) => text.split(".")[1]?.length)).size > 1;
  return isAdded && isRagged && decimals.length > 1 ? [number(Number(decimals))] : [];
}

function wrongTermsOf(whole: Expression, goal: Goal): Expression[] {
  const terms = termsOf(whole);
  if (terms.length > 1) return terms.filter((term) => !isOnRoute(term, goal));
  const right = goal.answers.flatMap(({ expression }) => numbersIn(expression));
  const isKnown = (value: number): boolean => isAmong(value, [...right, ...goal.givens]);
  const strangers = right.length > 0 ? numbersIn(whole).flatMap((one) => (isKnown(one) ? [] : number(one))) : [];
  const rightTerms = goal.answers.flatMap(({ expression }) => takenAwayIn(expression));
  return [...strangers, ...takenAwayIn(whole).filter((term) => !rightTerms.some((one) => areSame(one, term)))];
}

/** The −3 of (x + 4)(x − 3). */
function takenAwayIn(product: Expression): Expression[] {
  const terms = partsOf(product).flatMap((part) => (part.kind === "brackets" ? termsOf(part.inner) : []));
  return terms.filter((term) => valueAt(term) < 0);
}

/** Over a bottom that the answer can be written with, only the top is wrong. */
function wrongTopOrBottom({ top, bottom }: Written, goal: Goal): number[] {
  const answer = answerOf(goal);
  if (!Number.isFinite(answer) || answer === 0) return [];
  const hasRightTop = top > 1n && top === new Fraction(answer).n;
  if (placesIn(answer * Number(bottom)) === 0 && !hasRightTop) return [Number(top)];
  return top % new Fraction(answer).n === 0n ? [Number(bottom)] : [Number(top), Number(bottom)];
}

/** In a sum of several operations, the first result that no right order finds and that a later line builds on. */
export function outOfOrderIn(findings: Finding[], goal: Goal): number | null {
  const operations = goal.expression ? partsOf(goal.expression).filter((part) => "left" in part) : [];
  if (new Set(operations.map(({ kind }) => kind)).size < 2) return null;
  // Two of the task's numbers may have been put together in the head.
  const pairs = goal.givens.slice(1).flatMap((one, at) => [1, -1].map((sign) => (goal.givens[at] ?? 0) + sign * one));
  const at = findings.findIndex(({ statement, truth, outcome }, index) => {
    const [sum] = expressionsOf(statement);
    if (!sum || !outcome || truth.is !== "true") return false;
    if (isOnRoute(outcome, goal)) return isRaisedTooSoon(sum, findings.slice(index + 1), goal);
    const later = findings
      .slice(index + 1)
      .flatMap((one) => expressionsOf(one.statement).slice(0, 1).flatMap(numbersIn));
    const next = findings[index + 1]?.statement;
    const isCarriedOn = !!next && gatheredBy(next, findings.slice(index, index + 1)).length > 0;
    return (
      (isCarriedOn || isAmong(Math.abs(valueAt(outcome)), later)) &&
      numbersIn(sum).every((one) => isAmong(one, [...goal.givens, ...pairs, ...resultsOf(findings.slice(0, index))]))
    );
  });
  return at < 0 ? null : at;
}

/** The 2 × 3 of 2 × 3² would do as a first step, had its result not then been squared. */
function isRaisedTooSoon(sum: Expression, later: Finding[], { expression: task }: Goal): boolean {
  const basesIn = (whole: Expression): number[] =>
    partsOf(whole).flatMap((part) => (part.kind === "power" ? valueAt(part.left) : []));
  const raised = later.flatMap(({ statement }) => expressionsOf(statement)).flatMap(basesIn);
  return !!task && sum.kind === "multiply" && isAmong(valueAt(sum), raised) && !isAmong(valueAt(sum), basesIn(task));
}
