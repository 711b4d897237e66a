import { phrase } from "../../../../domain/words.ts";
import { decline } from "../../../cues/gist.ts";
import type { Exercise } from "../../../subject.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { isCollected } from "../engine/forms.ts";
import { indexOf, isOrdinary, type Polynomial, plus, scaled, times, variable } from "../engine/polynomial.ts";
import { polynomialTree } from "../engine/tidy.ts";
import { lettersOf } from "../engine/tree.ts";
import { polynomialOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { algebraIn, algebraKind, only, treeFrom } from "../givens.ts";
import { answering } from "../marking.ts";
import { lessonOf, slip, step } from "../teaching.ts";

const MOST_STEPS = 3;

function derivativeOf(polynomial: Polynomial): Polynomial {
  return plus(...polynomial.map((term) => scaled(times([term], variable("x", -1)), indexOf(term, "x"))));
}

/** The derivative of a polynomial in x. */
export const differentiating = algebraKind<Exercise>({
  needs: [["differentiate", "ask"]],
  read(gist) {
    const isAsked = gist.maybe("notation", ({ text }) => text === "dy/dx") || gist.has("differentiate");
    const tree = isAsked ? treeFrom(only(algebraIn(gist)).replace(/^(?:y|f\(x\)) ?= ?/, "")) : decline();
    const polynomial = polynomialOf(tree);
    if (lettersOf(tree).join() !== "x" || !isOrdinary(polynomial)) decline();
    const answerFor = (part: Polynomial) => expressionAnswer(polynomialTree(plus(derivativeOf(part))), isCollected);
    const prepare = (reply: string): string => reply.replace(/dy ?\/ ?dx ?=?|y ?=/, "");
    const steps = polynomial
      .slice(0, MOST_STEPS)
      .map((term, place) => step(`derivative-${place}`, { part: written(polynomialTree([term])) }, answerFor([term])));
    const number = polynomial.filter((term) => indexOf(term, "x").equals(0));
    const slips = slip("kept-the-constant", () => written(polynomialTree(plus(derivativeOf(polynomial), number))));
    return {
      statement: phrase("algebra-task-differentiate", { expression: written(tree) }),
      ...answering({ ...answerFor(polynomial), prepare }),
      teach: () => lessonOf("differentiate", { steps, slips }),
    };
  },
});
