import { phrase, type Wording } from "../../../../domain/words.ts";
import type { Gist } from "../../../cues/gist.ts";
import type { Dice } from "../../../dice.ts";
import type { Approach, Exercise, Lesson, Pupil } from "../../../subject.ts";
import { sureSlip } from "../../teaching.ts";
import { choiceAnswer, expressionAnswer } from "../answers/expression.ts";
import { solutionsAnswer } from "../answers/values.ts";
import { isFactorised } from "../engine/forms.ts";
import { degreeIn, isOrdinary } from "../engine/polynomial.ts";
import { isDefinedEverywhere, solutionsOf } from "../engine/solutions.ts";
import { numberTree, polynomialTree, styleOf, tidied } from "../engine/tidy.ts";
import { inSigns } from "../engine/tokens.ts";
import {
  type Equation,
  gapOf,
  has,
  hasLetters,
  isPlainNumber,
  layersOf,
  lettersOf,
  negative,
  partsOf,
  substituted,
  type Tree,
  termsOf,
} from "../engine/tree.ts";
import { estimateOf, numberOf, polynomialOf, sameValue } from "../engine/value.ts";
import { operand, written, writtenEquation } from "../engine/write.ts";
import { algebraIn, algebraKind, askedPlainly, equationFrom, only } from "../givens.ts";
import { answering } from "../marking.ts";
import { factoringSteps, factorised } from "../methods/factoring.ts";
import { numbersOf, oneSided, toZeroSteps } from "../methods/quadratic.ts";
import { type Method, solveStatement, type Unknown, unknownIn } from "../reading.ts";
import { forAge, quadratic, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf, type Slips, slip, step } from "../teaching.ts";

type Found = Record<string, string>;

export const quadratics = algebraTopic({
  id: "quadratics",
  ages: [14, 17],
  needs: ["equations", "factorising"],
  read(question) {
    const unknown = unknownIn(question);
    if (!unknown) return null;
    const { equation, name } = unknown;
    const gap = gapOf(equation);
    if (!isDefinedEverywhere(gap, name) || has(gap, "absolute")) return null;
    if (!isOrdinary(polynomialOf(gap)) || degreeIn(polynomialOf(gap), name) < 2) return null;
    // Unasked, (x + 3)² = x² + 9 and the like are lines of working.
    if (
      !question.isAsked &&
      hasLetters(equation.right) &&
      has(gap, "product") &&
      layersOf(equation.left).above.some(({ kind }) => kind === "sum")
    )
      return null;
    const solutions = solutionsOf(equation, name);
    if (solutions === "all") return null;
    const method = methodFor(unknown, solutions);
    return {
      statement: solveStatement(writtenEquation(equation), unknown),
      ...answering(solutionsAnswer(name, solutions, styleOf(gap), unknown.rounding)),
      teach: (pupil) => inTheirWay(unknown, solutions, pupil),
      another: method === "by-factors" ? factorable : undefined,
    };
  },
  kinds: [algebraKind({ needs: ["positive"], allows: ["solve", "solution", "equation"], read: positiveRoot })],
  practice: (dice, age) =>
    forAge(dice, age, [
      [0, () => squareRoots(dice)],
      [14, () => factorable(dice)],
      [15, () => `Solve ${quadratic(dice.between(2, 3), dice.pick([1, -1, 5]), 1, signed(dice, 1, 6))} = 0`],
      [
        16,
        () =>
          `Solve ${terms([dice.between(1, 3), "x²"], [signed(dice, 3, 9), "x"], -dice.between(1, 7))} = 0 to 2 decimal places`,
      ],
    ]),
});

function positiveRoot(gist: Gist): Exercise | null {
  askedPlainly(gist);
  const equation = equationFrom(only(algebraIn(gist)));
  const name = only(lettersOf(gapOf(equation)));
  const solutions = solutionsOf(equation, name);
  if (solutions === "all" || solutions.length !== 2 || !isOrdinary(polynomialOf(gapOf(equation)))) return null;
  const unknown = { equation, name, statements: [], wanted: null, method: null };
  return {
    statement: phrase("algebra-task-positive-root", { line: writtenEquation(equation) }),
    ...answering(solutionsAnswer(name, [only(solutions.filter((each) => estimateOf(each) > 0))])),
    teach: ({ found }) => ({
      ...quadraticLesson(unknown, solutions, found),
      finish: phrase("algebra-finish-positive"),
    }),
  };
}

function squareRoots(dice: Dice): string {
  const added = dice.between(1, 20);
  return `Solve x² + ${added} = ${dice.between(2, 10) ** 2 + added}`;
}

function factorable(dice: Dice): string {
  return `Solve ${quadratic(1, signed(dice, 1, 4), 1, signed(dice, 5, 9))} = 0`;
}

/** Both begin by moving everything to one side, and a child who has done only that is taken for the first. */
const WAYS: Record<string, Method> = { factorising: "factorising", "quadratic-formula": "formula" };
const LESSONS = { "by-factors": byFactors, "by-roots": byRoots, "by-formula": byFormula };

export function quadraticLesson(unknown: Unknown, solutions: Tree[], found: Found): Lesson<Wording> {
  return LESSONS[methodFor(unknown, solutions)](unknown, solutions, found);
}

/** Where the question names no method, the child may choose one. */
function inTheirWay(unknown: Unknown, solutions: Tree[], { found, way = "" }: Pupil): Lesson<Wording> {
  const isFree = !unknown.method && degreeIn(oneSided(unknown.equation), unknown.name) === 2;
  const lesson = quadraticLesson({ ...unknown, method: (isFree && WAYS[way]) || unknown.method }, solutions, found);
  return isFree ? { ...lesson, ways: Object.keys(WAYS) } : lesson;
}

function methodFor({ equation, name, method }: Unknown, solutions: Tree[]): keyof typeof LESSONS {
  const polynomial = oneSided(equation);
  const areRational = solutions.length > 0 && solutions.every(isPlainNumber);
  const isOnce = partsOf(gapOf(equation)).filter((part) => part.kind === "letter").length === 1;
  if (degreeIn(polynomial, name) > 2) return isOnce ? "by-roots" : "by-factors";
  if (method === "formula") return "by-formula";
  if (method === "factorising" && areRational) return "by-factors";
  if (isOnce) return "by-roots";
  return areRational ? "by-factors" : "by-formula";
}

function turnedSigns(name: string, id: string, solutions: Tree[]): Slips {
  return slip(id, () => solutions.map((value) => `${name} = ${written(tidied(negative(value)))}`).join(" or "));
}

function byFactors({ equation, name }: Unknown, solutions: Tree[], found: Found): Lesson<Wording> {
  const polynomial = oneSided(equation);
  const [expanded, factors] = [polynomialTree(polynomial), factorised(polynomial)];
  const oneTurned = solutions.flatMap((turned) =>
    turnedSigns(
      name,
      "sign-of-one-root",
      solutions.map((value) => (value === turned ? value : tidied(negative(value)))),
    ),
  );
  const slips = [...turnedSigns(name, "signs-of-roots", solutions), ...(solutions.length === 2 ? oneTurned : [])];
  if (written(equation.right) === "0" && isFactorised(equation.left)) {
    const brackets = layersOf(equation.left).above.filter(hasLetters);
    return lessonOf("by-factors", {
      slips,
      spareFinish: phrase("algebra-spare-by-factors"),
      working: [brackets.map((bracket) => `${written(bracket)} = 0`).join(", ")],
    });
  }
  const isFactors = (reply: Tree): boolean =>
    isFactorised(reply) && [expanded, negative(expanded)].some((each) => sameValue(reply, each));
  const answer = { ...choiceAnswer(factors, isFactors), prepare: (reply: string) => reply.replace(/ ?= ?0$/, "") };
  const dividing = solutions.some((value) => written(value) === "0") ? [dividingBy(name)] : [];
  const onTheWay = factoringSteps(polynomial, found).filter(({ id }) => !id.includes("inside"));
  return lessonOf("by-factors", {
    spareFinish: phrase("algebra-spare-by-factors"),
    steps: [...toZeroSteps(equation), ...onTheWay, step("factorise", { part: written(expanded) }, answer)].map(
      (each) => ({ ...each, slips: [...dividing, ...each.slips] }),
    ),
    slips,
    approaches: written(equation.right) === "0" ? [] : towardsZero(equation),
  });
}

/** Dividing x² = 5x by x loses the solution 0. */
function dividingBy(name: string): Slips[number] {
  const isBehind = (reply: string): boolean =>
    new RegExp(`[÷/] ?(?:[a-z]{2,} )*${name}\\b(?![²^])`).test(inSigns(reply));
  return sureSlip("divided-by-the-letter", "□", phrase("algebra-slip-divided-by-the-letter"), isBehind);
}

/** "Take 15" and "make it equal 0". */
function towardsZero({ right }: Equation): Approach[] {
  const takes = [...termsOf(right).map(written), "0"];
  const names = termsOf(right).some(({ kind }) => kind === "negative") ? [] : ["heard-approach-take"];
  return ["heard-approach-move", "heard-approach-zero", ...names].map((each) => ({ names: each, takes }));
}

/** The letter appears once, so what was done to it can be undone. */
function byRoots({ equation, name }: Unknown, solutions: Tree[]): Lesson<Wording> {
  const raised = partsOf(gapOf(equation)).find((part) => part.kind === "power" && hasLetters(part));
  const [first] = solutions;
  const isAlone = raised === equation.left || raised === equation.right;
  if (!raised || !first || isAlone) return lessonOf("by-roots", { slips: halving(equation.right) });
  const value = tidied(substituted(raised, { [name]: first }));
  return lessonOf("by-roots", {
    steps: [step("power-alone", { part: written(raised), line: writtenEquation(equation) }, expressionAnswer(value))],
    slips: halving(value),
  });

  function halving(square: Tree): Slips {
    return slip("root-as-half", () => `${name} = ${written(numberTree(numberOf(square).div(2)))}`);
  }
}

function byFormula({ equation, name }: Unknown, solutions: Tree[]): Lesson<Wording> {
  const numbers = numbersOf(oneSided(equation), name);
  const [a = "", b = "", c = ""] = Object.values(numbers).map((value) => operand(numberTree(value)));
  const square = numbers.b.mul(numbers.b);
  const fourAC = numbers.a.mul(numbers.c).mul(4);
  const discriminant = numberTree(square.sub(fourAC));
  const values = { line: `${written(polynomialTree(oneSided(equation)))} = 0`, a, b, c };
  const steps = [
    ...toZeroSteps(equation),
    step("coefficient-b", values, {
      ...expressionAnswer(numberTree(numbers.b)),
      prepare: (reply) => /\bb ?(?:=|is) ?(-? ?[\d.]+)/.exec(reply)?.[1] ?? reply,
    }),
    step(
      "b-squared",
      values,
      expressionAnswer(numberTree(square)),
      slip("negative-signs", () => numbers.b.lt(0) && written(numberTree(square.neg()))),
    ),
    step("four-ac", values, expressionAnswer(numberTree(fourAC))),
    step("discriminant", values, expressionAnswer(discriminant), [
      ...slip("negative-signs", () => numbers.b.lt(0) && written(numberTree(square.neg().sub(fourAC)))),
      ...slip("sign-of-four-ac", () => written(numberTree(square.add(fourAC)))),
    ]),
  ];
  const lesson = lessonOf("by-formula", { steps, slips: turnedSigns(name, "forgot-minus-b", solutions) });
  const [minusB, twoA] = [numbers.b.neg(), numbers.a.mul(2)].map((value) => written(numberTree(value)));
  const filled = `${name} = (${minusB} ± √${operand(discriminant)})/${twoA}`;
  return { ...lesson, working: [...lesson.working, solutions.length > 0 ? filled : phrase("algebra-worked-no-root")] };
}
