import { type Expression, partsOf } from "../expression.ts";
import { isPlainValue } from "../numbers.ts";
import { type Goal, isInAnswersUnit, isShareTask, isTarget } from "./goal.ts";
import {
  divisionIn,
  hasLetters,
  isConversion,
  isNextShare,
  isShare,
  type Link,
  type Setting,
  valuesOf,
} from "./link.ts";
import { IT } from "./reading/prose.ts";
import { isLone, type Side } from "./reading/sides.ts";
import { bare } from "./terms.ts";
import { areSame, isAmong, isClose, isRoundedTo, lettersIn, placesIn, valueAt } from "./values.ts";

const UNIT_SIZES = [10, 60, 100, 1000, 3600, 10_000, 1_000_000];

/** Not true as it stands, but children write such things and mean something true. */
export function isDoubtful(link: Link, setting: Setting): boolean {
  const [left] = valuesOf([link.before.expression], setting);
  const right = valueAt(link.after.expression, setting.point);
  if (Number.isFinite(left) && link.after.expression.kind === "fraction" && link.after.expression.bottom === 0n)
    return false;
  if (left === undefined || !Number.isFinite(left) || !Number.isFinite(right)) return !isRootOfNegative(link, setting);
  // "+ 50 = 700" carries on from something that is not in this message.
  if (setting.results.length === 0 && lettersIn(link.before.expression).includes(IT)) return true;
  if (isRough(link, left, right, setting) || isAboutTime(link, setting.goal)) return true;
  if (hasLetters(link) || isConversion(link)) return false;
  if (isPairing(link, setting) || isWholeTimes(link, setting.goal) || isFractionMove(link, setting)) return true;
  const isShareAsAmount = isNextShare(link.before.expression, setting) && isClose(left * 100, right);
  return !isShareAsAmount && changesUnit(link, left / right, setting.goal);
}

function isRootOfNegative({ before, after }: Link, { point }: Setting): boolean {
  const roots = [before, after].flatMap(({ expression }) => partsOf(expression));
  return (
    roots.some((part) => part.kind === "squareRoot" && valueAt(part.inner, point) < 0) &&
    Object.keys(point).length === 1
  );
}

function isRough({ sign, before, after }: Link, left: number, right: number, { goal, results }: Setting): boolean {
  const error = Math.abs(left - right) / Math.max(Math.abs(left), Math.abs(right));
  if (sign === "≈" || (goal.isEstimate && !isLone(after))) return error < 0.5;
  // A measure is rounded as the child sees fit, and is judged when it is given as the answer.
  const isScaled = !["add", "subtract"].includes(before.expression.kind) && !isLone(before);
  if (!goal.expression && isScaled && placesIn(left) > 0 && isRoundedTo(left, right)) return true;
  // An earlier rounding spoils the last digits.
  return error < 0.005 && placesIn(left) > 4 && (results.some((one) => placesIn(one) > 0) || Math.abs(left) > 100);
}

function isAboutTime(link: Link, goal: Goal): boolean {
  const sides = [link.before, link.after];
  const isTimed = sides.some(({ units }) => units.some((unit) => unit !== "thing" && unit.measures === "time"));
  const looksLikeClock = sides.some(({ text }) => /\d[.:]\d\d/.test(text));
  return (
    (goal.hasClock && !isConversion(link)) || (isTimed && looksLikeClock && !goal.expression && !isConversion(link))
  );
}

/** "3 pens = 45p", "5 = 20", "2:3 = 5 parts": an equals sign that means "goes with". */
function isPairing(link: Link, setting: Setting): boolean {
  const { goal } = setting;
  const { before, after, isLast } = link;
  if (before.remainder !== null) return true;
  if (after.remainder !== null) return divisionIn(before) === null;
  if (after.parts) return before.parts?.length !== after.parts.length;
  // The colon is a ratio's here, and no division sign.
  if (before.parts)
    return !goal.expression && (goal.answers.length > 1 || goal.ratio !== null || after.units.length > 0);
  if (!isLone(before)) return false;
  const isTheTask = goal.expression && isPlainValue(goal.expression) && areSame(goal.expression, before.expression);
  if (isTheTask) return false;
  if (before.units.length === 0 && divisionIn(before) && !isShare(before.expression)) return false;
  if ([before, after].some(({ expression }) => isRatioLike(bare(expression)))) return pairsShare(link, setting);
  return isLone(after) || !isLast || before.units.length > 0;
}

function isRatioLike(expression: Expression): boolean {
  return expression.kind === "fraction" || isShare(expression);
}

/** 3/4 = 3/12 and 0.35 = 35/10 rewrite a number, and can be judged. So can 10% = 7, once the whole is known. */
function pairsShare({ before, after }: Link, setting: Setting): boolean {
  const { goal } = setting;
  const [from, to] = [bare(before.expression), bare(after.expression)];
  const isDecimal = (side: Side): boolean => side.units.length === 0 && /^\d*[.,]\d+$/.test(side.text);
  if (!isRatioLike(from)) return !isDecimal(before);
  if (isRatioLike(to)) return from.kind === "percent" && to.kind === "percent";
  if (from.kind === "percent")
    return (goal.target === null && !hasShownWhole(setting)) || isAmong(valueAt(to), goal.givens);
  return !isShareTask(goal) && (!isDecimal(after) || goal.hasUnits);
}

/** The problem has one amount, and the child has found a tenth of it. */
function hasShownWhole({ goal, results }: Setting): boolean {
  const [whole, other] = goal.givens.filter((given) => given > 1);
  return whole !== undefined && other === undefined && isAmong(whole / 10, results);
}

/** "9 ÷ 4 = 2" on the way through a long division, or when counting boxes. */
function isWholeTimes({ before, after }: Link, goal: Goal): boolean {
  const division = before.expression.kind === "divide" || !goal.expression ? divisionIn(before) : null;
  if (!division?.every(Number.isInteger) || goal.equations.length > 0 || after.remainder !== null) return false;
  return Math.floor(division[0] / division[1]) === valueAt(after.expression);
}

/** 3 × 45 = £1.35, or 12 ÷ 80 = 15%. */
function changesUnit({ before, after }: Link, ratio: number, goal: Goal): boolean {
  if (isInAnswersUnit(after, goal) && isTarget(before.expression, goal)) return false;
  // "1/5 of 2 = 400", where the 2 is kilograms and the lesson works in grams.
  const isShareTaken = before.expression.kind === "multiply" && before.expression.written === "of";
  const isConverted =
    goal.hasUnits && isAmong(1 / ratio, [100, 1000]) && isAmong(valueAt(after.expression), goal.steps);
  if (isShareTaken && isConverted) return true;
  const named = (side: Side): string => [...new Set(side.units.map((unit) => unit === "thing" || unit.symbol))].join();
  const mayChange = named(before) !== named(after) || new Set(before.units).size > 1;
  const hasPerCent = [before, after].some(({ expression }) =>
    partsOf(expression).some(({ kind }) => kind === "percent"),
  );
  const sizes = mayChange && !goal.expression ? UNIT_SIZES : hasPerCent || mayChange ? [100, 1000] : [];
  return sizes.some((size) => isClose(ratio, size) || isClose(ratio, 1 / size));
}

/** "5/6 × 2 = 10/12" does the same to top and bottom, and "4/5 → 5/4" turns a fraction over. */
function isFractionMove({ before, after }: Link, { goal, results }: Setting): boolean {
  const [from, to] = [before.expression, after.expression];
  if (to.kind !== "fraction") return false;
  if (from.kind === "fraction") return from.top === to.bottom && from.bottom === to.top && goal.givens.length > 1;
  const isScaling = (from.kind === "multiply" || from.kind === "divide") && from.right.kind === "number";
  if (!isScaling) return false;
  const isSameSize = isAmong(valueAt(to), valuesOf([from.left], { goal, results, point: {} }));
  return isSameSize && !isAmong(valueAt(from.right), goal.givens);
}
