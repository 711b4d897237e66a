import { answerOf, type Goal, isInAnswersUnit, isOnRoute, knownSlipFor } from "../goal.ts";
import { unusedGivens } from "../progress.ts";
import { isNumber, type Piece, plays } from "../reading/pieces.ts";
import { isLone } from "../reading/sides.ts";
import { expressionsOf, rankIn, type Statement } from "../reading/statements.ts";
import { numbersIn } from "../terms.ts";
import { isAmong, isClose, valueAt } from "../values.ts";
import { type Candidate, sourceOf, standsAlone } from "./candidate.ts";
import type { Ending } from "./ending.ts";

// What a child calls a number, set against what the question asks for.

/** How many times an amount grows when it is only put into another unit. */
const UNIT_CHANGES = [3.6, 10, 60, 100, 1000, 3600];
const ROUNDING = 0.005;

/** It is called what the question asks for. */
export function isCalledWhatIsAsked(candidate: Candidate, goal: Goal): boolean {
  return isNamedAsAsked(candidate, goal) || mistakesPartForRest(candidate, goal) || echoesVerb(candidate, goal);
}

/** "So the sale price is $20" or "mean = 40 ÷ 4 = 10", to a question that asks for just that. */
function isNamedAsAsked(candidate: Candidate, goal: Goal): boolean {
  const { side, statement } = candidate;
  if (statement.opening !== "result" || !statement.isLast || statement.name !== goal.name) return false;
  if (!standsAlone(statement)) return !mayGoOn(candidate, goal);
  // A number of the task is only being copied out, unless the task is to pick one.
  return !isAmong(valueAt(side.expression), goal.givens) || isAmong(answerOf(goal), goal.givens);
}

/** Children name a sum for where it is heading: "mean = 4 + 9 + 11 = 24", or "area =" for one piece of a shape. */
function mayGoOn({ side, statement, findings }: Candidate, goal: Goal): boolean {
  const [value, answer] = [valueAt(side.expression), answerOf(goal)];
  // A half or a double may be still to come, and a cone or a quarter circle is found from the whole shape.
  const scales = /[²³]$/.test(goal.answers[0]?.text ?? "") ? [2, 3, 4] : isInAnswersUnit(side, goal) ? [] : [2, 1 / 2];
  const isToBeScaled = scales.some((scale) => Math.abs(value / scale / answer - 1) < ROUNDING);
  const sum = expressionsOf(statement).at(-2);
  const isTotalling = sum?.kind === "add" && numbersIn(sum).every((one) => isAmong(one, goal.givens));
  if (isToBeScaled || isTotalling) return true;
  if (knownSlipFor(side.expression, goal) && !isAmong(value, goal.steps)) return false;
  const isStep = isOnRoute(side.expression, goal) && !isAmong(value, goal.givens);
  const isMeasured = goal.answers.some(({ units }) => units.length > 0);
  const mayBePiece = isMeasured && unusedGivens(findings, goal).length > 0;
  return isStep || mayBePiece || [value / answer, answer / value].some((ratio) => isAmong(ratio, UNIT_CHANGES));
}

/** "So 7/10 is larger", where the task is to choose between two numbers. Null when no choice is made. */
export function choiceIn({ side, statement }: Candidate, goal: Goal): Ending["is"] | null {
  const [value, asked] = [valueAt(side.expression), rankIn(goal.words)];
  // "How many more" offers no choice, though its answer may happen to be one of its numbers.
  const isOffered = goal.words.some((word) => plays(word, "or"));
  const isChoice = asked && isOffered && goal.givens.length === 2 && isAmong(answerOf(goal), goal.givens);
  if (!isChoice || !statement.rank || !statement.sides.every(isLone) || !isAmong(value, goal.givens)) return null;
  const isAnswer = isClose(value, answerOf(goal));
  if (statement.rank === asked) return isAnswer ? "right" : "wrong";
  return isAnswer ? "wrong" : "unfinished";
}

/** "8 eggs left" or "220 after the first year", where the problem speaks of nothing left and no first year. */
export function isOtherwiseNamed({ label, opening, sides }: Statement, { words }: Goal): boolean {
  const known = stemsOf(words);
  const isClause = label.length > (sides[0]?.units[0] === "thing" ? 0 : 1);
  return opening === null && isClause && stemsOf(label).some((word) => !known.includes(word));
}

function stemsOf(words: Piece[]): string[] {
  const roles = ["left", "not"] as const;
  return words.map((word) => roles.find((role) => plays(word, role)) ?? word.text.replace(/s$/, ""));
}

/** "So 12 are girls", where 12 are the boys. "The new price is £9", where £9 is the rise. */
function mistakesPartForRest({ side, statement, findings }: Candidate, goal: Goal): boolean {
  const [value, answer] = [valueAt(side.expression), answerOf(goal)];
  const isRise = goal.givens.some((given) => given < 1) && isAmong(answer - value, goal.givens);
  if (goal.expression || !(isRise || isAmong(answer + value, goal.givens)) || isAmong(value, goal.givens)) return false;
  // A subtraction may be the first of several.
  const [sum] = findings[sourceOf(side.expression, findings)]?.statement.sides ?? [];
  return sum?.expression.kind !== "subtract" && isWanted(statement.label, goal);
}

/** The child names it in the question's own words, and in no others but the "pupils" of "a class has 28 pupils". */
function isWanted(label: Piece[], { wanted, words }: Goal): boolean {
  const asked = stemsOf(wanted);
  const whole = words.findIndex(isNumber);
  const counted = stemsOf(words.slice(whole + 1, whole + 2));
  const said = stemsOf(label).filter((word) => asked.includes(word) || !counted.includes(word));
  if (plays(label[0], "new")) return label.length <= 2 && (asked.length === 0 || plays(wanted[0], "new"));
  const isEchoed = said.every((word) => asked.includes(word)) && said.includes(asked.at(-1) ?? "");
  return (
    isEchoed &&
    said.includes("not") === asked.includes("not") &&
    (asked.length < 2 || said.length > 1 || !plays(wanted[0], "new"))
  );
}

/** "You pay £63", to "What do you pay?". */
function echoesVerb({ side, statement, at }: Candidate, goal: Goal): boolean {
  const verb = statement.name.split(" ").at(-1)?.replace(/s$/, "");
  const asked = goal.words.findLast(({ kind }) => kind === "word");
  const isEchoed =
    plays(asked, "helping", "got") && asked?.text === verb && statement.isLast && statement.label.length === 0;
  const isKnown = isAmong(valueAt(side.expression), [...goal.steps, ...goal.givens]);
  return at > 0 && isEchoed && standsAlone(statement) && !isKnown;
}
