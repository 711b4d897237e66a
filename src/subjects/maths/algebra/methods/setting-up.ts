import { phrase, type Wording } from "../../../../domain/words.ts";
import { unaskedStep } from "../../../quantities/steps.ts";
import type { Exercise, Lesson } from "../../../subject.ts";
import type { Mark } from "../../answers/verdict.ts";
import { choiceAnswer, equationAnswer, expressionAnswer } from "../answers/expression.ts";
import { setAnswer, solutionsAnswer, writtenValue } from "../answers/values.ts";
import { beyond, bounded } from "../engine/effort.ts";
import { parseStatement } from "../engine/parse.ts";
import { linearRootOf, solutionsOf } from "../engine/solutions.ts";
import { tidied } from "../engine/tidy.ts";
import {
  type Equation,
  equationOf,
  gapOf,
  hasLetters,
  isPlainNumber,
  letter,
  lettersOf,
  type Statement,
  substituted,
  sum,
  type Tree,
  termsOf,
} from "../engine/tree.ts";
import { estimateOf, polynomialOf, sameValue } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { type Answer, answering, markAgainst } from "../marking.ts";
import { statesValue } from "../reading.ts";
import { readingsOf } from "../replies.ts";
import { lessonOf, type Slips, type Steps, slip } from "../teaching.ts";
import { quadraticLesson } from "../topics/quadratics.ts";
import { balancingLesson } from "./balancing/lesson.ts";
import { furthestOf, isLinear } from "./balancing/route.ts";

// A question that comes down to a linear equation: write it, solve it by any route, and answer what was asked.

export interface SetUp {
  /** Names the step that asks for the equation. */
  method: string;
  /** Names the method, where there is no story to turn into algebra. */
  rule?: string;
  values?: Record<string, Wording>;
  equation: Equation;
  /** The question shows the equation, so there is none to write. */
  isGiven?: boolean;
  /** The letter is a length, so a negative solution is no answer. */
  isPositive?: boolean;
  /** The steps before the equation can be written. */
  first?: Steps;
  /** Other things that a child might let the letter stand for, in terms of ours. */
  others?: Tree[];
  /** What to ask once the letter is found, where that is not yet the answer. */
  lastly?: Wording;
  slips?: Slips;
}

const STYLE = { inDecimals: true };
const ANY_LETTER = [..."bcdhklmnptwxyz"];

function lineOf({ left, right }: Equation): Statement {
  return { sides: [left, right], signs: ["="] };
}

/** The letter of a linear equation, and what it is worth. Where it `isPositive`, a quadratic may have one too. */
export function solutionOf(equation: Equation, { isPositive = false } = {}): { name: string; value: Tree } {
  const [name, other] = lettersOf(gapOf(equation));
  if (!name || other || !(isPositive || isLinear(lineOf(equation), name))) beyond();
  const solutions = solutionsOf(equation, name);
  const [value, second] = solutions === "all" ? [] : solutions.filter((each) => !isPositive || estimateOf(each) > 0);
  return value && !second && isPlainNumber(value) ? { name, value } : beyond();
}

/** The same equation for each thing that the letter may stand for, written in this letter. */
function versionsOf(setUp: SetUp, theirs: string): Equation[] {
  const { equation, others = [] } = setUp;
  const { name } = solutionOf(equation, setUp);
  return [letter(name), ...others].map((meaning) => {
    const value = linearRootOf(polynomialOf(gapOf({ left: meaning, right: letter("_") })), name);
    const put = { [name]: substituted(value, { _: letter(theirs) }) };
    return { left: substituted(equation.left, put), right: substituted(equation.right, put) };
  });
}

function isVersion(setUp: SetUp, reply: Equation): boolean {
  const theirs = bounded(() => solutionOf(reply, setUp));
  return (
    !!theirs && versionsOf(setUp, theirs.name).some((each) => sameValue(solutionOf(each, setUp).value, theirs.value))
  );
}

export function equationFor(setUp: SetUp): (working: string) => string {
  const meant = (working: string): Equation => {
    const lines = working.split("\n").flatMap((line) => readingsOf(line, ANY_LETTER)[0]?.statements ?? []);
    const [theirs = beyond()] = lines.flatMap(
      (line) => bounded(() => solutionOf(equationOf(line) ?? beyond(), setUp)) ?? [],
    );
    const versions = versionsOf(setUp, theirs.name);
    return versions.find((each) => sameValue(solutionOf(each, setUp).value, theirs.value)) ?? versions[0] ?? beyond();
  };
  return (working) => writtenEquation(bounded(() => meant(working)) ?? setUp.equation);
}

function answerStep(id: string, ask: Wording, hint: Wording, answer: Answer, ...good: string[]): Steps[number] {
  const accepts = (reply: string): string | null => {
    const mark = markAgainst(answer, reply);
    return "given" in mark && ["right", ...good].includes(mark.verdict) ? mark.given : null;
  };
  return { id, ask, hint, answer: answer.text, slips: [], accepts };
}

function byPositiveRoot(equation: Equation, name: string, found: Record<string, string>): Lesson<Wording> {
  const solutions = solutionsOf(equation, name);
  const unknown = { equation, name, statements: [], wanted: null, method: null };
  const lesson = quadraticLesson(unknown, solutions === "all" ? [] : solutions, found);
  return { ...lesson, finish: phrase("algebra-finish-positive-root", { name }), slips: [] };
}

/** x + (x + 1) is written x + x + 1. */
function unbracketed({ left, right }: Equation): Equation {
  return { left: sum(...termsOf(left).flatMap(termsOf)), right };
}

/** The equation that the child has got to, if they have written one. */
function reachedIn(found: Record<string, string>, isGood: (reply: Equation) => boolean): Equation | undefined {
  const theirs = Object.values(found).flatMap(
    (text) => equationOf(parseStatement(text) ?? { sides: [], signs: [] }) ?? [],
  );
  const lines = theirs.filter(isGood).map(lineOf);
  const [name = ""] = lettersOf(...(lines[0]?.sides ?? []));
  const linear = lines.filter((line) => lettersOf(...line.sides).join() === name && isLinear(line, name));
  const line = furthestOf(linear, name) ?? lines[0];
  return (line && equationOf(line)) ?? undefined;
}

export function settingUpLesson(setUp: SetUp, found: Record<string, string>): Lesson<Wording> {
  const { method, first = [], lastly, slips = [] } = setUp;
  const usual = unbracketed(setUp.equation);
  const values = { name: solutionOf(usual, setUp).name, ...setUp.values };
  const isGood = (reply: Equation): boolean => !statesValue(reply) && isVersion(setUp, reply);
  const [ask, hint] = [phrase(`algebra-ask-${method}`, values), phrase(`algebra-hint-${method}`, values)];
  const answer = equationAnswer(usual, isGood, [values.name, ...ANY_LETTER]);
  const writing = setUp.isGiven ? [] : [answerStep("set-up", ask, hint, answer)];

  const equation = reachedIn(found, isGood) ?? usual;
  const { name, value } = solutionOf(equation, setUp);
  const solving = bounded(() =>
    isLinear(lineOf(equation), name)
      ? balancingLesson(lineOf(equation), name, {})
      : byPositiveRoot(equation, name, found),
  );
  const letterStep = lastly &&
    solving && {
      ...answerStep("letter", solving.finish, solving.rule, expressionAnswer(value), "wrong_form"),
      spareAsk: solving.spareFinish,
    };
  // The lesson starts again from each line that they reach, so its steps are told apart by that line.
  const from = isLinear(lineOf(equation), name) ? `:${writtenEquation(equation)}` : "";
  const onTheWay = (solving?.steps ?? [])
    .filter(({ id }) => id !== "plan")
    .map((step) => ({ ...step, id: step.id + from }));
  const side = {
    ...answerStep(
      "side",
      ask,
      hint,
      choiceAnswer(usual.left, (reply) => sameValue(reply, usual.left) && hasLetters(reply)),
    ),
    isUnasked: true,
  };
  // A child who undoes the story by arithmetic passes through the same numbers, with no equation.
  const undoing = onTheWay.slice(-1).flatMap(({ answer }) => /^[\d.]+[a-z] = ([\d.]+)$/.exec(answer)?.slice(1) ?? []);
  const undone = undoing.map((size) => unaskedStep("undone", { value: Number(size), unit: null }));
  if (equation === usual && "undone" in found && !lastly)
    return lessonOf("forming", { steps: undone, finish: phrase("algebra-finish-undone"), working: solving?.working });
  const opening = [
    ...(equation === usual && !lastly && !setUp.isGiven && first.length === 0 ? undone : []),
    ...first,
    ...(setUp.rule || usual.left.kind !== "sum" ? [] : [side]),
    ...writing,
  ].map((step) => (equation === usual ? step : { ...step, isUnasked: true, accepts: () => null }));
  return lessonOf(setUp.rule ?? "forming", {
    spareFinish: lastly ? undefined : solving?.spareFinish,
    steps: [...opening, ...onTheWay, ...(letterStep ? [letterStep] : [])],
    finish: lastly ?? solving?.finish ?? phrase("maths-finish"),
    slips: [...slips, ...(lastly ? [] : (solving?.slips ?? []))],
    working: [
      ...first.map(({ ask, answer }) => phrase("algebra-worked-step", { ask, answer })),
      writtenEquation(equation),
      ...(solving?.working ?? []),
    ],
  });
}

/** The exercise whose answer is what some expressions come to at the solution. By default, that is the letter. */
export function bySettingUp(setUp: SetUp, wanted?: Tree[]): Omit<Exercise, "statement"> {
  const { name, value } = solutionOf(setUp.equation, setUp);
  const at = (tree: Tree): Tree => tidied(substituted(tree, { [name]: value }));
  const results = (wanted ?? [letter(name)]).map(at);
  const text = results.map((result) => writtenValue(result, STYLE)).join(", ");
  const isLetter = results.length === 1 && sameValue(results[0] ?? value, value);
  const lastly = isLetter ? undefined : phrase("algebra-finish-setting-up");
  const slips = isLetter ? [] : slip("stopped-at-the-letter", () => written(value));
  const answer = { ...setAnswer(results, [name]), text };
  const common = {
    teach: ({ found }: { found: Record<string, string> }) =>
      bounded(() => settingUpLesson({ ...setUp, lastly, slips }, found)) ?? lessonOf("general", {}),
    equationFor: equationFor(setUp),
  };
  if (results.length > 1) return { ...common, ...answering(answer), hides: [] };
  // "x = 5" is on the way to the answer, and so are both roots of a quadratic.
  const both = bounded(() => solutionsAnswer(name, solutionsOf(setUp.equation, name)));
  const isOnTheWay = (reply: string): boolean =>
    !!both &&
    (both.text.includes(" or ") || (!isLetter && /^[a-z] ?=/i.test(reply))) &&
    markAgainst(both, reply).verdict === "right";
  const mark = (reply: string): Mark | null => (isOnTheWay(reply) ? { verdict: "unsure", part: reply.trim() } : null);
  return { ...common, answer: text, mark };
}
