import { choiceAnswer } from "../answers/expression.ts";
import { solutionsAnswer } from "../answers/values.ts";
import { solutionsOf } from "../engine/solutions.ts";
import { styleOf, tidied } from "../engine/tidy.ts";
import { bottomsOf, type Equation, gapOf, has, hasLetters, product, sum, type Tree, termsOf } from "../engine/tree.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { answering } from "../marking.ts";
import { clearedAnswer, uncheckedSlip } from "../methods/clearing.ts";
import { commonDenominatorOf, isCommonDenominator } from "../methods/denominators.ts";
import { solveStatement, unknownIn } from "../reading.ts";
import { forAge, terms } from "../setting.ts";
import { algebraTopic, lessonOf, slip, step } from "../teaching.ts";

export const rationalEquations = algebraTopic({
  id: "rational-equations",
  ages: [14, 17],
  needs: ["equations", "algebraic-fractions"],
  read(question) {
    const unknown = unknownIn(question);
    if (!unknown) return null;
    const { equation, name, rounding } = unknown;
    const gap = gapOf(equation);
    if (!bottomsOf(gap).some(hasLetters) || has(gap, "root") || has(gap, "absolute")) return null;
    const solutions = solutionsOf(equation, name);
    if (solutions.length === 0 && !question.isAsked) return null;
    return {
      statement: solveStatement(writtenEquation(equation), { rounding }),
      ...answering(solutionsAnswer(name, solutions, styleOf(gap), rounding)),
      teach() {
        const fractions = [equation.left, equation.right].flatMap(termsOf);
        const multiplier = commonDenominatorOf(fractions);
        const multiplied = (chosen: (term: Tree) => boolean): Equation => {
          const side = (tree: Tree): Tree =>
            tidied(sum(...termsOf(tree).map((term) => (chosen(term) ? product([term, multiplier]) : term))));
          return { left: side(equation.left), right: side(equation.right) };
        };
        const cleared = multiplied(() => true);
        const values = { line: writtenEquation(equation), amount: written(multiplier) };
        const missed = slip("not-every-term", () => writtenEquation(multiplied((term) => has(term, "quotient"))));
        return lessonOf("rational", {
          steps: [
            step(
              "clearer",
              values,
              choiceAnswer(multiplier, (reply) => isCommonDenominator(reply, fractions), [name]),
            ),
            step(
              "cleared",
              values,
              clearedAnswer(equation, cleared, (reply) => !bottomsOf(reply).some(hasLetters)),
              missed,
            ),
          ],
          slips: uncheckedSlip(cleared, name),
        });
      },
    };
  },
  practice(dice, age) {
    const [x, a, b] = [dice.between(2, 9), dice.between(2, 6), dice.between(1, 5)];
    return `Solve ${forAge(dice, age, [
      [0, () => `${a * x}/x + ${b} = ${a + b}`],
      [14, () => `${a * (x + b)}/(x + ${b}) = ${a}`],
      [15, () => `${x + b}/(x + ${b}) = ${2 * x - 1}/(${terms([2, "x"], -1)})`],
      [16, () => `x + ${a * x}/x = ${a + x}`],
    ])}`;
  },
});
