import type { Dice } from "../../../dice.ts";
import type { Exercise, Question } from "../../../subject.ts";
import { equationAnswer, expressionAnswer, holdsFor } from "../answers/expression.ts";
import { solutionsAnswer } from "../answers/values.ts";
import { isCompletedSquare } from "../engine/forms.ts";
import { degreeIn, isOrdinary } from "../engine/polynomial.ts";
import { solutionsOf } from "../engine/solutions.ts";
import { numberTree } from "../engine/tidy.ts";
import { type Equation, lettersOf, negative, product, sum, type Tree } from "../engine/tree.ts";
import { polynomialOf } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { answering } from "../marking.ts";
import { completed, halvingSteps, numbersOf, oneSided, toZeroSteps } from "../methods/quadratic.ts";
import { rewritingIn, solveStatement, statementFor, unknownIn } from "../reading.ts";
import { forAge, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf, slip, step } from "../teaching.ts";

/** "in the form (x + p)² + q", whatever its letters. */
const SQUARE_FORM =
  /^(?:[a-z]+ )*?(?=[^a-z]|[a-z](?![a-z]))(.+?),? (?:[a-z]{2,} ){1,3}[a-z]?\([a-z] ?[-+] ?[a-z]\)² ?[-+] ?[a-z]$/;

export const completingTheSquare = algebraTopic({
  id: "completing-the-square",
  ages: [15, 17],
  needs: ["quadratics", "surds"],
  read(question) {
    const inForm = SQUARE_FORM.exec(question.text)?.[1];
    const { tree, instruction } = rewritingIn(inForm ?? question.text) ?? {};
    return tree && (inForm || instruction === "square") ? rewriting(tree) : solving(question);
  },
  practice: (dice, age) =>
    forAge(dice, age, [
      [0, () => `Complete the square for ${example(dice, 1)}`],
      [16, () => `Solve ${example(dice, 1)} = 0 by completing the square`],
      [16, () => `Complete the square for ${example(dice, dice.between(2, 3))}`],
    ]),
});

function example(dice: Dice, a: number): string {
  return terms([a, "x²"], [2 * a * signed(dice, 1, 6), "x"], -dice.between(1, 9));
}

function rewriting(tree: Tree): Exercise | null {
  const [name = "", other] = lettersOf(tree);
  const polynomial = polynomialOf(tree);
  if (other || !isOrdinary(polynomial) || degreeIn(polynomial, name) !== 2) return null;
  const numbers = numbersOf(polynomial, name);
  if (numbers.b.equals(0) || isCompletedSquare(tree)) return null;
  const { a, c } = numbers;
  const { shift, square, rest } = completed(numbers, name);
  const size = a.abs().equals(1) ? square : product([numberTree(a.abs()), square]);
  const plus = (number: typeof rest): Tree =>
    sum(a.lt(0) ? negative(size) : size, ...(number.equals(0) ? [] : [numberTree(number)]));
  return {
    statement: statementFor("square", tree),
    ...answering(expressionAnswer(plus(rest), isCompletedSquare, tree)),
    teach: () =>
      lessonOf("complete-square", {
        steps: halvingSteps(numbers, name),
        slips: [
          ...slip("kept-the-extra", () => written(plus(c))),
          ...slip("added-the-extra", () => written(plus(c.add(a.mul(shift).mul(shift))))),
        ],
      }),
    another: (dice) => `Complete the square for ${example(dice, a.equals(1) ? 1 : dice.between(2, 3))}`,
  };
}

function solving(question: Question): Exercise | null {
  const unknown = unknownIn(question);
  if (unknown?.method !== "square") return null;
  const { equation, name } = unknown;
  const polynomial = oneSided(equation);
  const solutions = solutionsOf(equation, name);
  if (!isOrdinary(polynomial) || degreeIn(polynomial, name) !== 2 || solutions === "all") return null;
  const numbers = numbersOf(polynomial, name);
  if (numbers.b.equals(0)) return null;
  const { square, rest } = completed(numbers, name);
  const isGood = (reply: Equation): boolean =>
    isCompletedSquare(reply.left) &&
    solutions.length > 0 &&
    solutions.every((value) => holdsFor(reply, { [name]: value }));
  const usual = { left: square, right: numberTree(rest.neg().div(numbers.a)) };
  const squared = equationAnswer(usual, (reply) => writtenEquation(reply) === writtenEquation(usual) || isGood(reply));
  return {
    statement: solveStatement(writtenEquation(equation), unknown),
    ...answering(solutionsAnswer(name, solutions, {}, unknown.rounding)),
    teach: () =>
      lessonOf("by-square", {
        steps: [
          ...toZeroSteps(equation),
          ...halvingSteps(numbers, name),
          step("square-alone", { line: writtenEquation(equation) }, squared),
        ],
      }),
  };
}
