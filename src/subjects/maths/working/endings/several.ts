import type { Expression } from "../../expression.ts";
import { written } from "../../notation.ts";
import type { Finding } from "../findings.ts";
import { type Goal, isOnRoute } from "../goal.ts";
import { isLone, type Side } from "../reading/sides.ts";
import { areSame } from "../values.ts";
import type { Ending, Marker } from "./ending.ts";

/** Shares of a ratio, a time, a list, or an answer that is not known. Only the marker can tell. */
export function severalValuesIn(findings: Finding[], goal: Goal, marker: Marker): Ending | null {
  const at = findings.findLastIndex(({ outcome }) => outcome !== null);
  const read = findings.filter(({ outcome }) => outcome !== null).map(({ statement }) => statement);
  const count = read.at(-1)?.sides.at(-1)?.parts ? 1 : Math.max(1, goal.answers.length);
  const statements = read.slice(-count);
  const values = statements.flatMap(({ sides }) => sides.slice(-1));
  if (values.length === 0 || !values.every((side) => isLone(side) || side.parts)) return null;

  // Shares may be set out as a ratio: £32 : £40.
  const [{ parts = null, units = [] } = {}] = values;
  const isShareAt = (part: Expression, place: number): boolean =>
    areSame(part, goal.answers[place]?.expression ?? part);
  const areShares =
    goal.answers.length > 1 && parts?.length === goal.answers.length && (units.length > 0 || parts.some(isShareAt));
  const text = values.flatMap((side) => (areShares ? side.text.split(":") : side.text)).join(" and ");
  const verdict = marker(text);
  if (verdict === "right" || findings[at]?.truth.is === "false") return verdict && { text, is: verdict, at };
  if (goal.answers.length === 0) return statements[0]?.opening === "answer" ? { text, is: "unfinished", at } : null;
  const standAlone = statements.every(
    ({ sides, isHedged }) => (sides.length === 1 || isShareOfRatio(sides, goal)) && !isHedged,
  );
  const hasOwnLine =
    (count > 1 || areShares) && read.filter(({ step }) => step === statements[0]?.step).length === count;
  const isDeclared = hasOwnLine || statements.some(({ opening }) => opening === "answer" || opening === "result");
  const isKnown = (value: Expression): boolean => isOnRoute(value, goal) || goal.givenTexts.includes(written(value));
  const areSteps = values.flatMap(({ expression, parts }) => (areShares && parts) || expression).every(isKnown);
  return verdict && standAlone && isDeclared && !areSteps ? { text, is: verdict, at } : null;
}

/** "3 parts = 36". */
function isShareOfRatio([parts, , more]: Side[], { givenTexts }: Goal): boolean {
  return !more && parts?.units[0] === "thing" && givenTexts.includes(written(parts.expression));
}
