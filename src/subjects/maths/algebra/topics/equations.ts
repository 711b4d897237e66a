import type { Dice } from "../../../dice.ts";
import { withOtherNumbers } from "../../other-numbers.ts";
import { solutionsAnswer } from "../answers/values.ts";
import { parseStatement } from "../engine/parse.ts";
import { solutionsOf } from "../engine/solutions.ts";
import { equationOf, gapOf, has, isPlainNumber, type Statement } from "../engine/tree.ts";
import { writtenEquation } from "../engine/write.ts";
import { answering, markAgainst } from "../marking.ts";
import { balancingLesson } from "../methods/balancing/lesson.ts";
import { isLinear } from "../methods/balancing/route.ts";
import { solveStatement, unknownIn } from "../reading.ts";
import { forAge, signed, solvedBy, terms } from "../setting.ts";
import { algebraTopic } from "../teaching.ts";
import { verbalsIn } from "../verbal.ts";

const LONE_FRACTION = /^(?:[a-z] ?= ?)?[-−]?\d+\/\d+$/i;

export const equations = algebraTopic({
  id: "equations",
  ages: [10, 17],
  needs: ["missing-numbers", "algebra"],
  read(question) {
    const unknown = unknownIn(question);
    if (!unknown) return null;
    const { equation, name, rounding } = unknown;
    const line: Statement = { sides: [equation.left, equation.right], signs: ["="] };
    if (!isLinear(line, name)) return null;
    const solutions = solutionsOf(equation, name);
    const [value] = solutions === "all" ? [] : solutions;
    // Unasked, 2(x + 3) = 2x + 6 is a line of working, and so is 2(x + 3) = 2x + 3.
    if (!value && !question.isAsked) return null;
    const style = { inDecimals: !has(gapOf(equation), "quotient") };
    const lesson = {
      statement: solveStatement(writtenEquation(equation), { rounding }),
      teach: ({ found }: { found: Record<string, string> }) => balancingLesson(line, name, found),
      another(dice: Dice): string {
        const varied = parseStatement(withOtherNumbers(writtenEquation(equation), dice, "same-size"));
        return `Solve ${solvedBy(equationOf(varied ?? line) ?? equation, { [name]: dice.between(2, 12) })}`;
      },
    };
    const answer = solutionsAnswer(name, solutions, style, rounding);
    if (!value || rounding || !isPlainNumber(value)) return { ...lesson, ...answering(answer) };
    // The general marker knows more ways of giving one number, but takes the 7/3 of 3x = 7 for a sum still to be done.
    const isOwn = (reply: string): boolean =>
      LONE_FRACTION.test(reply) ||
      verbalsIn(reply).length > 0 ||
      (/\.\d/.test(reply) && markAgainst(answer, reply).verdict === "wrong_form");
    return { ...lesson, answer: answer.text, mark: (reply) => (isOwn(reply) ? markAgainst(answer, reply) : null) };
  },
  practice(dice, age) {
    const [a, b, c] = [dice.between(3, 9), dice.between(1, 12), dice.between(1, 2)];
    const x = age < 13 ? dice.between(2, 12) : signed(dice, 2, 9);
    return `Solve ${forAge(dice, age, [
      [0, () => dice.pick([`x + ${b} = ${x + b}`, `${a}x = ${a * x}`])],
      [11, () => `${terms([a, "x"], b)} = ${a * x + b}`],
      [12, () => dice.pick([`${terms([a, "x"], -b)} = ${a * x - b}`, `x/${a} + ${b} = ${x + b}`])],
      [13, () => `${a}(x + ${b}) = ${a * (x + b)}`],
      [13, () => `${terms([a, "x"], b)} = ${terms([c, "x"], (a - c) * x + b)}`],
      [14, () => `${a}(x - ${b}) = ${terms([c, "x"], a * (x - b) - c * x)}`],
      [15, () => `(${terms([c + 1, "x"], a * b - (c + 1) * x)})/${a} = ${b}`],
    ])}`;
  },
});
