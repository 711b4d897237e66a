import { heard, phrase } from "../../../../domain/words.ts";
import { decline } from "../../../cues/gist.ts";
import type { Kind } from "../../../cues/kinds.ts";
import type { Exercise } from "../../../subject.ts";
import { anyOf } from "../../phrases.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { solutionsAnswer } from "../answers/values.ts";
import { CALCULUS_KINDS } from "../cued/calculus.ts";
import { isCollected, isLowestFraction, isSimplest, isTidyTerm } from "../engine/forms.ts";
import { divided, isOrdinary, minus, type Polynomial, times } from "../engine/polynomial.ts";
import { polynomialTree, termTree, tidied } from "../engine/tidy.ts";
import { has, lettersOf, negative, quotient, sum, type Tree, termsOf, unsigned, whole } from "../engine/tree.ts";
import { polynomialOf } from "../engine/value.ts";
import { operand, written } from "../engine/write.ts";
import { rewritingFor } from "../family.ts";
import { algebraIn, treeFrom } from "../givens.ts";
import { answering } from "../marking.ts";
import { bracketsExercise } from "../methods/brackets.ts";
import { shown } from "../methods/factoring.ts";
import { puttingIn } from "../methods/putting-in.ts";
import { solutionOf } from "../methods/setting-up.ts";
import { chain } from "../methods/terms.ts";
import { statementFor } from "../reading.ts";
import { forAge, quadratic, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf, type Steps, slip, step } from "../teaching.ts";

const REMAINDER = new RegExp(`,? ${anyOf(heard("heard-algebra-remainder"))} ?(.+)$`, "i");
const MOST_ROUNDS = 4;

/** The remainder theorem: dividing by x − a leaves what the polynomial is worth at a. */
const remainder: Kind<Exercise> = {
  needs: ["remainder", "divide"],
  allows: ["expression"],
  read(gist) {
    const [top = decline(), bottom = decline(), more] = algebraIn(gist).map(treeFrom);
    const { name, value } = solutionOf({ left: bottom, right: whole(0) });
    if (
      more ||
      lettersOf(top).join() !== name ||
      !isOrdinary(polynomialOf(top)) ||
      gist.pieces.some(({ text }) => text === "into")
    )
      decline();
    const { answer, teach } = puttingIn(top, { [name]: value });
    const values = { top: written(top), bottom: written(bottom), name };
    const zero = step(
      "makes-zero",
      values,
      solutionsAnswer(name, [value]),
      slip("signs-of-roots", () => written(tidied(negative(value)))),
    );
    return {
      statement: phrase("algebra-task-remainder", values),
      answer,
      teach(pupil) {
        const { steps, slips, working } = teach(pupil);
        return lessonOf("remainder", { steps: [zero, ...steps], slips, working });
      },
    };
  },
};

export const polynomials = algebraTopic({
  id: "polynomials",
  ages: [14, 17],
  needs: ["expanding", "index-laws"],
  followUps: { "cue-gradient": ({ answer }) => `work out ${answer} when` },
  read(question) {
    const { tree, instruction } = rewritingFor("polynomials", question) ?? {};
    if (!tree) return null;
    if (tree.kind !== "quotient") {
      const isAdding = termsOf(tree).every((term) => unsigned(term).kind === "sum" || !has(term, "sum"));
      return bracketsExercise(tree, isAdding ? "add-polynomials" : "expand");
    }
    if (has(tree.bottom, "sum")) return longDivision(tree.top, tree.bottom);
    return instruction !== "divide" && isLowestFraction(tree)
      ? null
      : byOneTerm(tree.top, tree.bottom, instruction === "divide");
  },
  kinds: [...CALCULUS_KINDS, remainder],
  practice(dice, age) {
    const any = (): number => signed(dice, 1, 7);
    const trinomial = (): string => `(${terms([dice.between(1, 5), "x²"], [any(), "x"], any())})`;
    const [size, root] = [dice.between(2, 6), any()];
    return forAge(dice, age, [
      [0, () => `Simplify ${trinomial()} ${dice.pick(["+", "-"])} ${trinomial()}`],
      [14, () => `Divide (${terms([size * dice.between(2, 6), "x³"], [size * any(), "x²"])})/(${size}x)`],
      [15, () => `Expand (${terms([1, "x"], root)})${trinomial()}`],
      [16, () => `Divide (${quadratic(1, root, dice.between(1, 3), any())})/(${terms([1, "x"], root)})`],
    ]);
  },
});

function byOneTerm(top: Tree, bottom: Tree, wantsEachTerm: boolean): Exercise {
  const tree = quotient(top, bottom);
  const answer = tidied(tree);
  const parts = termsOf(top).map((term) => quotient(term, bottom, true));
  return {
    statement: statementFor(wantsEachTerm ? "divide" : "simplify", tree),
    ...answering(expressionAnswer(answer, wantsEachTerm ? isCollected : isSimplest, tree)),
    teach: () =>
      lessonOf("divide-terms", {
        steps: parts.map((part, place) =>
          step(`quotient-${place}`, { part: written(part) }, expressionAnswer(tidied(part))),
        ),
        slips: slip("divided-one-term", () => written(tidied(sum(...parts.slice(0, 1), ...termsOf(top).slice(1))))),
        working: chain(tree, written(sum(...parts)), written(answer)),
      }),
  };
}

function longDivision(top: Tree, bottom: Tree): Exercise | null {
  const tree = quotient(top, bottom);
  const [dividend, divisor] = [polynomialOf(top), polynomialOf(bottom)];
  const { result, remainder } = divided(dividend, divisor);
  const isDone = remainder.length === 0 || lettersOf(tree).length === 1;
  if (!isOrdinary([...dividend, ...divisor]) || result.length === 0 || !isDone) return null;

  const left = polynomialTree(remainder);
  const fraction = left.kind === "negative" ? negative(quotient(left.inner, bottom)) : quotient(left, bottom);
  const answer = sum(...termsOf(polynomialTree(result)), ...(remainder.length > 0 ? [fraction] : []));
  const isDivided = (reply: Tree): boolean =>
    termsOf(reply).filter(isTidyTerm).length >= result.length && termsOf(reply).length <= termsOf(answer).length;
  return {
    statement: statementFor("divide", tree),
    ...answering({
      ...expressionAnswer(answer, isDivided, tree),
      prepare: (reply) => reply.replace(REMAINDER, (_, rest: string) => ` + (${rest})/${operand(bottom)}`),
    }),
    teach: () =>
      lessonOf("long-division", {
        steps: divisionSteps(dividend, divisor, result),
        finish: phrase("algebra-finish-long-division"),
      }),
  };
}

function divisionSteps(dividend: Polynomial, divisor: Polynomial, result: Polynomial): Steps {
  let rest = dividend;
  return result.slice(0, MOST_ROUNDS).flatMap((term, round) => {
    const taken = times([term], divisor);
    const firsts = { top: shown(rest.slice(0, 1)), bottom: shown(divisor.slice(0, 1)) };
    const values = { term: shown([term]), divisor: shown(divisor), rest: shown(rest) };
    rest = minus(rest, taken);
    return [
      step(`goes-into-${round}`, firsts, expressionAnswer(termTree(term))),
      ...(rest.length > 0 ? [step(`take-off-${round}`, values, expressionAnswer(polynomialTree(rest)))] : []),
    ];
  });
}
