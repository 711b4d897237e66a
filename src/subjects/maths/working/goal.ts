import type { Wording } from "../../../domain/words.ts";
import type { Slip } from "../../subject.ts";
import type { Expression } from "../expression.ts";
import type { Piece } from "./reading/pieces.ts";
import type { Side } from "./reading/sides.ts";
import type { Statement } from "./reading/statements.ts";
import { areSame, isAmong, isClose, type Point, placesIn, sampleValue, valueAt } from "./values.ts";

const ROUNDING = 0.005;

/** What working is checked against. */
export interface Goal {
  /** The sum to work out or rewrite, if the task is one. */
  expression: Expression | null;
  /** The sum stands among unknown words. Working is checked against it, but its value is never called the answer. */
  isPresumed: boolean;
  /** The words ask for algebra in another form: "without brackets". */
  isRewriting: boolean;
  /** The equations or inequality to solve, or the formula to rearrange. */
  equations: Statement[];
  /** The ratio to simplify or share by. */
  ratio: Side | null;
  /** What the letters stand for: solutions, given values, or samples where any value would do. */
  points: Point[];
  /** Null for plain arithmetic, where every x is a times sign. */
  letters: ReadonlySet<string> | null;
  /** The answer, in its parts: one for 161, two for "£8 and £12". */
  answers: Side[];
  /** The sum itself, or else the answer where it is one number or expression. */
  target: Expression | null;
  /** What a closing question asks for: the "sale price" of "What is the sale price?". */
  name: string | null;
  /** The x of a closing "Find x". */
  letterAsked: string | null;
  givens: number[];
  /** The same, as they are written. */
  givenTexts: string[];
  /** What the task's own lesson or key finds, which the tutor may have asked for. */
  steps: number[];
  /** What right methods find on the way, each as its sample value. */
  route: number[];
  slips: { slip: Slip<Wording>; value: Expression }[];
  /** It has a ratio in it. */
  isSharing: boolean;
  hasUnits: boolean;
  hasClock: boolean;
  isEstimate: boolean;
  /** The words of its closing question that say what is wanted: "girls", "not walk". */
  wanted: Piece[];
  /** All of its words. */
  words: Piece[];
}

export function isTarget(expression: Expression, { target }: Goal): boolean {
  return target !== null && areSame(target, expression);
}

/** The answer as one number, or its sample value. NaN where it has several parts. */
export function answerOf({ target, answers }: Goal): number {
  const only = target ?? (answers.length === 1 ? answers[0]?.expression : null);
  return only ? sampleValue(only) : Number.NaN;
}

/** It is written in the very unit that the answer is. */
export function isInAnswersUnit({ text, units: [unit] }: Side, { answers: [answer] }: Goal): boolean {
  const named = (amount: string): string =>
    amount
      .normalize("NFKC")
      .toLowerCase()
      .replace(/^[-\d.,]+|[ ^]/g, "");
  return !!unit && unit === answer?.units[0] && (unit !== "thing" || named(text) === named(answer.text));
}

/** 15% of 80, or 2/5 of 45. */
export function isShareTask({ expression }: Goal): boolean {
  return expression?.kind === "multiply" && expression.written === "of";
}

/** It gives a share of something, or what a rise or a cut has made of it, and asks for the whole. */
export function asksForWhole(goal: Goal): boolean {
  const [share = 0, amount = 0, other] = goal.givens.toSorted((a, b) => a - b);
  const isShare = share < 1 && other === undefined && !goal.expression;
  return isShare && isAmong(amount / answerOf(goal), [share, 1 + share, 1 - share]);
}

export function isOnRoute(expression: Expression, { route }: Goal): boolean {
  const value = sampleValue(expression);
  const mayBeRounded = expression.kind === "number" && placesIn(value) > 0;
  const isRounded = (found: number): boolean =>
    mayBeRounded && Math.abs(value / found - 1) < ROUNDING && placesIn(found) > 4;
  return route.some((found) => isClose(found, value) || isRounded(found));
}

/** The lesson's own name for this wrong answer, which the child may have rounded. */
export function knownSlipFor(expression: Expression, { slips }: Goal): Slip<Wording> | null {
  const isLong = (value: Expression): boolean =>
    value.kind === "number" ? /\.\d\d/.test(value.text) : placesIn(valueAt(value)) > 1;
  const isNear = (value: Expression): boolean =>
    isLong(value) && Math.abs(valueAt(expression) / valueAt(value) - 1) < ROUNDING;
  return slips.find(({ value }) => areSame(value, expression) || isNear(value))?.slip ?? null;
}
