import { decline, type Gist, means } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import {
  answered,
  coefficientsOf,
  fact,
  located,
  pointText,
  printed,
  type Sum,
  sum,
  worked,
} from "../../cues/worked.ts";
import type { Exercise } from "../../subject.ts";
import { choiceAnswer, expressionAnswer } from "../algebra/answers/expression.ts";
import { solutionsAnswer } from "../algebra/answers/values.ts";
import { isCompletedSquare } from "../algebra/engine/forms.ts";
import { solutionsOf } from "../algebra/engine/solutions.ts";
import { numberTree, tidied } from "../algebra/engine/tidy.ts";
import { gapOf, sum as inAll, product, type Tree, whole } from "../algebra/engine/tree.ts";
import { polynomialOf, sameValue } from "../algebra/engine/value.ts";
import { written } from "../algebra/engine/write.ts";
import { algebraIn, algebraKind, equationFrom, only, treeFrom } from "../algebra/givens.ts";
import { answering } from "../algebra/marking.ts";
import { asHeight } from "../algebra/methods/lines.ts";
import { completed, numbersOf } from "../algebra/methods/quadratic.ts";
import { step } from "../algebra/teaching.ts";
import { quadratics } from "../algebra/topics/quadratics.ts";
import { verbalsIn } from "../algebra/verbal.ts";
import type { Diagram } from "../diagram.ts";
import { mark as markAnyAnswer } from "../mark.ts";
import { markedAs } from "../replies.ts";
import { openedWith, phrase } from "../teaching.ts";

interface Curve {
  curve: string;
  a: number;
  b: number;
  c: number;
}

/** It may come as y = …, as an equation to solve, or bare. */
function curveIn(gist: Gist): Curve {
  const text = only(algebraIn(gist)).replace(/^(?:y|f\(x\)) ?= ?| ?= ?0$/g, "");
  const curve = text.includes("=") ? written(tidied(gapOf(equationFrom(text)))) : printed(text);
  const [a = 1, b = 0, c = 0] = coefficientsOf(curve.replaceAll("−", "-"), "x", 2);
  return { curve, a, b, c };
}

function sketchOf({ a, b, c }: Curve): Diagram {
  return { kind: "graph", curves: [[a, b, c]] };
}

function turnOf({ a, b, c }: Curve): { x: Sum; y: Sum } {
  const x = sum`${-b} ÷ (2 × ${a})`;
  return { x, y: sum`${a} × ${x}² + ${b} × ${x} + ${c}` };
}

/** A child who completes the square reads the turn from that, and is asked nothing else. */
function bySquareToo(exercise: Exercise, { curve }: Curve): Exercise {
  const tree = treeFrom(curve);
  const numbers = numbersOf(polynomialOf(tree), "x");
  const { square: bracket, rest } = completed(numbers, "x");
  const usual = inAll(product([numberTree(numbers.a), bracket]), numberTree(rest));
  const isSquare = (reply: Tree): boolean =>
    (written(reply) === written(usual) || isCompletedSquare(reply)) && sameValue(reply, tree);
  const isGiven = isCompletedSquare(tree);
  const finish = phrase("turning-from-square");
  const square = { ...step("tidy", { part: curve }, choiceAnswer(usual, isSquare)), isUnasked: true };
  return {
    ...exercise,
    teach(pupil) {
      const lesson = exercise.teach(pupil);
      if (square.id in pupil.found || isGiven)
        return { ...lesson, steps: [], hints: [finish, ...lesson.hints], finish };
      const ways = ["completing-the-square"];
      const asked = { ...square, ask: phrase("turning-complete-it", { curve }), isUnasked: false };
      return ways.includes(pupil.way ?? "")
        ? { ...lesson, ways, steps: [asked], finish }
        : { ...lesson, ways, steps: [square, ...lesson.steps] };
    },
  };
}

function discriminantOf({ a, b, c }: Curve): Record<"square" | "product" | "whole", Sum> {
  const [square, fourAC] = [sum`(${b})²`, sum`4 × ${a} × ${c}`];
  return { square, product: fourAC, whole: sum`${square} − ${fourAC}` };
}

const turningPoint = algebraKind<Exercise>({
  needs: [["turning-point", "symmetry-line", "biggest", "smallest"]],
  allows: ["equation", "complete-square"],
  read(gist) {
    const given = curveIn(gist);
    const { x, y } = turnOf(given);
    const outline = { id: "turning", values: { curve: given.curve }, diagram: sketchOf(given) };
    if (gist.has("symmetry-line")) {
      if (gist.has("turning-point") || !x.isExact) decline();
      const exercise = answered({ ...outline, id: "symmetry-line", slips: { "wrong-sign": -x.value } }, "", [x]);
      return { ...exercise, ...answering(solutionsAnswer("x", [treeFrom(String(x.value))], { inDecimals: true })) };
    }
    const end = gist.anyOneOf("biggest", "smallest");
    if (end && (end === "smallest") !== given.a > 0) decline();
    if (gist.has("turning-point", "coordinates"))
      return bySquareToo(located({ ...outline, slips: { "wrong-sign": pointText([-x.value, y.value]) } }, x, y), given);
    if (gist.asking.some(({ text }) => text === "x")) decline();
    return bySquareToo(worked({ ...outline, question: `turning-${end}`, steps: { x } }, y), given);
  },
});

const discriminant = algebraKind<Exercise>({
  needs: [["discriminant", "how-many", "number"]],
  allows: ["equation", "solve", "solution"],
  read(gist) {
    if (
      !gist.has("discriminant", "how-many") &&
      !gist.words("number").some((word) => means(gist.neighbour(word, 1), "of"))
    )
      decline();
    const given = curveIn(gist);
    const { square, product, whole: value } = discriminantOf(given);
    const outline = { id: "discriminant", values: { curve: given.curve }, steps: { square, product } };
    if (!gist.has("how-many", "number", "type"))
      return worked({ ...outline, slips: { "wrong-sign": square.value + product.value } }, value);
    if (!gist.has("solve", "solution") || gist.has("type")) decline();
    const count = Math.sign(value.value) + 1;
    return {
      ...worked({ id: "root-count", values: outline.values, steps: { value } }, fact(count)),
      mark: (reply) =>
        verbalsIn(reply).includes("no solution") || /^none\b/i.test(reply) ? markedAs(count === 0, "0") : null,
    };
  },
});

/** "Show that it has no real roots" comes down to its discriminant. */
const withoutRoots: Kind<Exercise> = {
  needs: ["no-roots"],
  allows: ["equation", "expression", "discriminant", "show"],
  read(gist) {
    const given = curveIn(gist);
    const { square, product, whole: value } = discriminantOf(given);
    if (value.value >= 0) decline();
    const outline = {
      id: "discriminant",
      question: "no-roots-question",
      values: { curve: given.curve },
      steps: { square, product },
    };
    const exercise = worked(outline, value);
    return {
      ...exercise,
      mark(reply) {
        const marked = markAnyAnswer({ problem: "", answer: exercise.answer, childAnswer: reply });
        return marked.verdict === "right" ? { ...marked, note: "no-roots-shown" } : marked;
      },
    };
  },
};

const crossing = algebraKind<Exercise>({
  needs: [["x-axis", "y-axis"]],
  allows: ["equation", "intercept", "meet"],
  read(gist) {
    const given = curveIn(gist);
    const [{ curve, c }, diagram] = [given, sketchOf(given)];
    const axis = gist.oneOf("x-axis", "y-axis");
    const statement = phrase(`crossing-${axis}`, { curve });
    if (axis === "y-axis") {
      const answer = answering({ ...expressionAnswer(treeFrom(String(c))), prepare: asHeight });
      return { ...answered({ id: "crossing", steps: { x: fact(0) }, diagram }, answer.answer), ...answer, statement };
    }
    const onAxis = { ...step("on-axis", { axis: "x", other: "y" }, expressionAnswer(whole(0))), isUnasked: true };
    const roots = solutionsOf({ left: treeFrom(curve), right: whole(0) }, "x");
    const solving = quadratics.read({ text: `${curve.replaceAll("−", "-")} = 0`, isAsked: true }) ?? decline();
    const prepare = (reply: string): string => reply.replace(/\(([^()]+?)[,;] ?0 ?\)/g, " $1 , ");
    return {
      statement,
      ...answering({ ...solutionsAnswer("x", roots), prepare }),
      equationFor: () => `${curve} = 0`,
      teach(pupil) {
        const lesson = solving.teach(pupil);
        return {
          ...lesson,
          diagram,
          steps: [onAxis, ...openedWith(phrase("crossing-opening", { curve }), lesson.steps)],
        };
      },
    };
  },
});

export const quadraticGraphs = cuedTopic({
  id: "quadratic-graphs",
  strand: "algebra",
  ages: [15, 99],
  needs: ["quadratics", "straight-lines"],
  kinds: [turningPoint, withoutRoots, discriminant, crossing],
  practice({ between, pick }) {
    const curve = `x² ${pick(["+", "-"])} ${2 * between(2, 6)}x + ${between(1, 9)}`;
    return pick([`Find the turning point of y = ${curve}`, `Find the discriminant of ${curve}`]);
  },
});
