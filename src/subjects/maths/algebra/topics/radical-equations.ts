import type { Wording } from "../../../../domain/words.ts";
import type { Lesson } from "../../../subject.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { setAnswer, solutionsAnswer } from "../answers/values.ts";
import { bounded } from "../engine/effort.ts";
import { linearRootOf, solutionsOf } from "../engine/solutions.ts";
import { styleOf, tidied } from "../engine/tidy.ts";
import {
  type Equation,
  gapOf,
  hasLetters,
  letter,
  negative,
  partsOf,
  power,
  replaced,
  type Tree,
  whole,
} from "../engine/tree.ts";
import { estimateOf, polynomialOf } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { answering } from "../marking.ts";
import { clearedAnswer, uncheckedSlip } from "../methods/clearing.ts";
import { solveStatement, unknownIn } from "../reading.ts";
import { forAge } from "../setting.ts";
import { algebraTopic, lessonOf, slip, step } from "../teaching.ts";

const STAND_IN = "_";

/** Equations with the letter under a root, or between absolute-value bars. */
export const radicalEquations = algebraTopic({
  id: "radical-equations",
  ages: [15, 17],
  needs: ["equations", "surds"],
  read(question) {
    const unknown = unknownIn(question);
    if (!unknown) return null;
    const { equation, name, rounding } = unknown;
    const gap = gapOf(equation);
    const isFractionalPower = partsOf(gap).some(
      (part) => part.kind === "power" && hasLetters(part.base) && estimateOf(part.exponent) % 1 > 0,
    );
    if (radicalsIn(gap).length === 0 && !isFractionalPower) return null;
    const solutions = solutionsOf(equation, name);
    if (solutions === "all" || (solutions.length === 0 && !question.isAsked)) return null;
    return {
      statement: solveStatement(writtenEquation(equation), { rounding }),
      ...answering(solutionsAnswer(name, solutions, styleOf(gap), rounding)),
      teach: () => lessonFor(equation, name),
    };
  },
  practice(dice, age) {
    const [a, b, root] = [dice.between(2, 5), dice.between(1, 6), dice.between(4, 9)];
    return `Solve ${forAge(dice, age, [
      [0, () => `√(x + ${b}) = ${root}`],
      [15, () => `√(${a}x + ${(root * root) % a || a}) + ${b} = ${root + b}`],
      [16, () => `|x - ${b}| = ${root}`],
      [16, () => `√(x + ${root * (root - 1)}) = x`],
    ])}`;
  },
});

function radicalsIn(tree: Tree): (Tree & { inner: Tree })[] {
  return partsOf(tree).flatMap((part) =>
    (part.kind === "root" || part.kind === "absolute") && hasLetters(part) ? [part] : [],
  );
}

function lessonFor(equation: Equation, name: string): Lesson<Wording> {
  const [radical] = radicalsIn(gapOf(equation));
  const method = radical?.kind === "absolute" ? "absolute" : "radical";
  const standing = replaced(gapOf(equation), (part) => (part === radical ? letter(STAND_IN) : undefined));
  const other = radicalsIn(standing).length === 0 && bounded(() => linearRootOf(polynomialOf(standing), STAND_IN));
  if (!radical || !other) return lessonOf(method, {});

  const values = {
    part: written(radical),
    inner: written(radical.inner),
    line: writtenEquation({ left: radical, right: other }),
  };
  const isAlone = radical === equation.left || radical === equation.right;
  const isolating = isAlone
    ? []
    : [step("power-alone", { ...values, line: writtenEquation(equation) }, expressionAnswer(other))];
  if (radical.kind !== "root") {
    const hasTwo = !hasLetters(other) && estimateOf(other) > 0;
    const cases = hasTwo ? [step("two-cases", values, setAnswer([other, negative(other)]))] : [];
    return lessonOf(method, { steps: [...isolating, ...cases] });
  }
  const raised = { left: radical.inner, right: tidied(power(other, whole(radical.index))) };
  const oneSide = { left: radical.inner, right: other };
  const answer = clearedAnswer(equation, raised, (gap) => radicalsIn(gap).length === 0);
  return lessonOf(method, {
    steps: [
      ...isolating,
      step(
        "unroot",
        values,
        answer,
        slip("one-side-only", () => writtenEquation(oneSide)),
      ),
    ],
    slips: [
      ...uncheckedSlip(raised, name),
      ...slip("one-side-only", () => solutionsAnswer(name, solutionsOf(oneSide, name)).text),
    ],
  });
}
