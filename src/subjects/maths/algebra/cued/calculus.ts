import type Fraction from "fraction.js";
import { phrase } from "../../../../domain/words.ts";
import { decline, type Gist } from "../../../cues/gist.ts";
import type { Kind } from "../../../cues/kinds.ts";
import type { Exercise } from "../../../subject.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { isCollected } from "../engine/forms.ts";
import { degreeIn, indexOf, isOrdinary, type Polynomial, plus, scaled, times, variable } from "../engine/polynomial.ts";
import { polynomialTree } from "../engine/tidy.ts";
import { lettersOf, substituted, type Tree } from "../engine/tree.ts";
import { numberOf, polynomialOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { algebraIn, algebraKind, only, treeFrom, valuesIn } from "../givens.ts";
import { type Answer, answering } from "../marking.ts";
import { numberStep, show } from "../methods/lines.ts";
import { lessonOf, passingOverAlgebra, type Steps, slip, step } from "../teaching.ts";

const MOST_STEPS = 3;
const CONSTANT = / ?\+ ?[ck]\b/i;

function derivativeOf(polynomial: Polynomial): Polynomial {
  return plus(...polynomial.map((term) => scaled(times([term], variable("x", -1)), indexOf(term, "x"))));
}

function integralOf(polynomial: Polynomial): Polynomial {
  return plus(...polynomial.map((term) => scaled(times([term], variable("x")), indexOf(term, "x").add(1).inverse())));
}

/** Takes the question's one polynomial in x. */
function polynomialIn(gist: Gist): { expression: string; polynomial: Polynomial } {
  const tree = treeFrom(only(algebraIn(gist)).replace(/^(?:y|f\(x\)) ?= ?| ?dx$/g, ""));
  const polynomial = polynomialOf(tree);
  return lettersOf(tree).join() === "x" && isOrdinary(polynomial)
    ? { expression: written(tree), polynomial }
    : decline();
}

/** Takes each "x = 2", and each number that stands alone. */
function inputsIn(gist: Gist): Tree[] {
  const named = valuesIn(gist).map((text) => /^x ?= ?(.+)/.exec(text)?.[1] ?? decline());
  return [...named, ...gist.all("amount").map(({ text }) => text)].map(treeFrom);
}

/** The result, with any "dy/dx =" before it or "+ c" after it. */
function answerFor(result: Polynomial): Answer {
  const prepare = (reply: string): string => reply.replace(/dy ?\/ ?dx ?=?|y ?=/, "").replace(CONSTANT, "");
  return { ...expressionAnswer(polynomialTree(plus(result)), isCollected), prepare };
}

function termSteps(name: string, polynomial: Polynomial, change: (part: Polynomial) => Polynomial): Steps {
  return polynomial
    .slice(0, MOST_STEPS)
    .map((term, place) =>
      step(`${name}-${place}`, { part: written(polynomialTree([term])) }, answerFor(change([term]))),
    );
}

/** Going term by term is done once they have written the whole result. */
function stepsTo(name: string, polynomial: Polynomial, change: (part: Polynomial) => Polynomial, found: object): Steps {
  const whole = step(`whole-${name}`, {}, answerFor(change(polynomial)));
  return [...(polynomial.length > 1 && !(whole.id in found) ? termSteps(name, polynomial, change) : []), whole];
}

function valueAt(polynomial: Polynomial, x: Tree): Fraction {
  return numberOf(substituted(polynomialTree(polynomial), { x }));
}

const differentiating = algebraKind<Exercise>({
  needs: [["differentiate", "ask"]],
  read(gist) {
    if (!gist.maybe("notation", ({ text }) => text === "dy/dx") && !gist.has("differentiate")) decline();
    const { expression, polynomial } = polynomialIn(gist);
    const number = polynomial.filter((term) => indexOf(term, "x").equals(0));
    const slips = slip("kept-the-constant", () => written(polynomialTree(plus(derivativeOf(polynomial), number))));
    const steps = termSteps("derivative", polynomial, derivativeOf);
    return {
      statement: phrase("algebra-task-differentiate", { expression }),
      ...answering(answerFor(derivativeOf(polynomial))),
      teach: () => lessonOf("differentiate", { steps, slips }),
    };
  },
});

const gradientOfCurve = algebraKind<Exercise>({
  needs: ["gradient"],
  read(gist) {
    const x = only(inputsIn(gist));
    const { expression, polynomial } = polynomialIn(gist);
    if (degreeIn(polynomial, "x") < 2) decline();
    const values = { expression, x: written(x) };
    const slips = slip("height-for-gradient", () => show(valueAt(polynomial, x)));
    return {
      statement: phrase("algebra-task-curve-gradient", values),
      answer: show(valueAt(derivativeOf(polynomial), x)),
      mark: passingOverAlgebra,
      teach: ({ found }) =>
        lessonOf("differentiate", {
          steps: stepsTo("derivative", polynomial, derivativeOf, found),
          slips,
          finish: phrase("algebra-finish-curve-gradient", values),
        }),
    };
  },
});

const integrating: Kind<Exercise> = {
  needs: ["integrate"],
  allows: ["expression", "through", "line"],
  read(gist) {
    gist.spend(gist.pieces.filter(({ text }) => text === "with respect to x"));
    const [from, to, more] = inputsIn(gist);
    const { expression, polynomial } = polynomialIn(gist);
    if (from) return to && !more ? definite(expression, polynomial, from, to) : decline();
    const answer = answering(answerFor(integralOf(polynomial)));
    const steps = termSteps("integral", polynomial, integralOf);
    const raisedOnly = [polynomial, polynomial.slice(0, 1)].map((part) => times(part, variable("x")));
    const slips = [
      ...slip("differentiated-instead", () => written(polynomialTree(derivativeOf(polynomial)))),
      ...raisedOnly.flatMap((wrong) => slip("did-not-divide-by-power", () => written(polynomialTree(wrong)))),
    ];
    return {
      statement: phrase("algebra-task-integrate", { expression }),
      ...answer,
      answer: `${answer.answer} + c`,
      mark(reply) {
        const mark = answer.mark?.(reply) ?? null;
        if (mark?.verdict !== "right") return mark;
        if (CONSTANT.test(reply)) return { ...mark, given: `${mark.given} + c` };
        return { ...mark, verdict: "wrong_form", note: "algebra-note-constant" };
      },
      teach: () => lessonOf("integrate", { steps, slips }),
    };
  },
};

function definite(expression: string, polynomial: Polynomial, from: Tree, to: Tree): Exercise {
  const [low, high] = [valueAt(integralOf(polynomial), from), valueAt(integralOf(polynomial), to)];
  const stepsFrom = (found: object): Steps => [
    ...stepsTo("integral", polynomial, integralOf, found),
    numberStep("at-limit-1", { x: written(to) }, high),
    numberStep("at-limit-2", { x: written(from) }, low),
  ];
  const slips = slip("wrong-way-round", () => show(low.sub(high)));
  const finish = phrase("algebra-finish-limits", { from: written(from), to: written(to) });
  return {
    statement: phrase("algebra-task-integrate-between", { expression, from: written(from), to: written(to) }),
    answer: show(high.sub(low)),
    mark: passingOverAlgebra,
    teach: ({ found }) => lessonOf("integrate", { steps: stepsFrom(found), slips, finish, spareFinish: finish }),
  };
}

export const CALCULUS_KINDS = [differentiating, gradientOfCurve, integrating];
