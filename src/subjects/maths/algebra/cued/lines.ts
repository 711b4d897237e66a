import { heard, phrase } from "../../../../domain/words.ts";
import { decline, type Gist } from "../../../cues/gist.ts";
import type { Kind } from "../../../cues/kinds.ts";
import type { Exercise } from "../../../subject.ts";
import type { Mark } from "../../answers/verdict.ts";
import { mark as markAnyAnswer } from "../../mark.ts";
import { counting } from "../../numbers.ts";
import { anyOf, oneHeard } from "../../phrases.ts";
import { choiceIn, markChoice } from "../../replies.ts";
import { openedWith } from "../../teaching.ts";
import { expressionAnswer, formulaAnswer } from "../answers/expression.ts";
import { pointsAnswer, writtenValue } from "../answers/values.ts";
import { parseStatement } from "../engine/parse.ts";
import { degreeIn } from "../engine/polynomial.ts";
import { TRUE_FOR } from "../engine/regions.ts";
import { numberTree, tidied } from "../engine/tidy.ts";
import { type Equation, gapOf, hasLetters, lettersOf, type Statement, substituted, type Tree } from "../engine/tree.ts";
import { numberOf, polynomialOf } from "../engine/value.ts";
import { written, writtenEquation, writtenStatement } from "../engine/write.ts";
import {
  algebraIn,
  algebraKind,
  askedPlainly,
  coordinatesIn,
  equationFrom,
  isLetter,
  only,
  treeFrom,
} from "../givens.ts";
import { answering, markAgainst } from "../marking.ts";
import {
  asHeight,
  findingIntercept,
  gradientBeside,
  type Line,
  lineIn,
  lineTree,
  numberStep,
  show,
  sketchOf,
} from "../methods/lines.ts";
import { withValues } from "../methods/putting-in.ts";
import { bySettingUp, solutionOf } from "../methods/setting-up.ts";
import { lessonOf, type Steps, slip, step } from "../teaching.ts";

const WHICH = new RegExp(`^${oneHeard("heard-word-which")}$`);

// Questions about a line whose equation is given.

const RELATIONS = ["parallel", "perpendicular"] as const;
const MOST_IN_TABLE = 9;
const NAMED = Object.entries({ m: "heard-cue-gradient", c: "heard-cue-intercept" }).map(
  ([name, message]) =>
    [new RegExp(`(?:y ?- ?)?${anyOf(heard(message))}(?: [a-z]{2,3}| ?[=:])?`), ` , ${name} = `] as const,
);

const SAME_GRADIENT: Steps[number] = {
  id: "same",
  ask: phrase("algebra-ask-same-gradient"),
  answer: "=",
  hint: phrase("algebra-hint-parallel"),
  slips: [],
  accepts: (reply) => (/\d/.test(reply) ? null : choiceIn(reply, ["same"]) && "="),
};

type Point = Record<"x" | "y", Tree>;

function pointText({ x, y }: Point): string {
  return `(${written(x)}, ${written(y)})`;
}

function fits({ sides, signs: [sign = "="] }: Statement, point: Point): boolean {
  const [left = decline(), right = decline(), third] = sides.map((side) => numberOf(substituted(side, point)));
  return third ? decline() : TRUE_FOR[sign].includes(left.compare(right));
}

function graphsIn(gist: Gist): Statement[] {
  const lines = algebraIn(gist).map((text) => parseStatement(text) ?? decline());
  return lines.length > 0 && lines.every(({ sides }) => lettersOf(...sides).join() === "x,y") ? lines : decline();
}

/** What each side comes to at the point. */
function sideSteps(lines: Statement[], point: Point): Steps {
  const sides = lines.flatMap((line) => line.sides).filter((side) => hasLetters(side) && side.kind !== "letter");
  return sides.map((side, place) => {
    const given = lettersOf(side).map((name) => `${name} = ${written(point[name === "x" ? "x" : "y"])}`);
    const values = { part: written(side), values: given.join(", ") };
    return numberStep(`side-${place}`, values, numberOf(substituted(side, point)));
  });
}

const onLine = algebraKind<Exercise>({
  needs: [["line", "solution", "is", "whether", "appear", "through"]],
  allows: ["equation", "right"],
  read(gist) {
    const [point, lines] = [coordinatesIn(gist), graphsIn(gist)];
    if (gist.has("ask") && !gist.has("whether", "if")) decline();
    const line = lines.map(writtenStatement).join(", ");
    const values = { point: pointText(point), line };
    const steps = sideSteps(lines, point);
    return {
      statement: phrase(/[<>≤≥,]/.test(line) ? "algebra-task-in-region" : "algebra-task-on-line", values),
      answer: lines.every((each) => fits(each, point)) ? "yes" : "no",
      teach: () => lessonOf("on-line", { steps, finish: phrase("algebra-finish-on-line", values) }),
    };
  },
});

const whichPoint = algebraKind<Exercise>({
  needs: ["ask"],
  allows: ["equation", "solution"],
  read(gist) {
    const points = gist.left("point").map(() => coordinatesIn(gist));
    const line = only(graphsIn(gist));
    if (points.length < 2 || !WHICH.test(gist.asking[0]?.text ?? "")) decline();
    const point = only(points.filter((each) => fits(line, each)));
    return {
      statement: phrase("algebra-task-which-point", {
        points: points.map(pointText).join(", "),
        line: writtenStatement(line),
      }),
      answer: pointText(point),
      mark: (reply) => markAgainst(pointsAnswer(["x", "y"], [point]), reply),
      hides: [],
      teach: () => lessonOf("on-line", { finish: phrase("algebra-finish-which-point") }),
    };
  },
});

/** "(k, 11) is on y = 2x + 3", or "y = 2x + c goes through (3, 10)". */
const letterOnLine = algebraKind<Exercise>({
  needs: ["ask"],
  allows: ["equation"],
  read(gist) {
    const [point, stated] = [coordinatesIn(gist), equationFrom(only(algebraIn(gist)))];
    askedPlainly(gist);
    const equation = withValues(stated, point);
    const { name } = solutionOf(equation);
    if (!gist.asking.some(({ text }) => text === name) || !lettersOf(gapOf(stated)).includes("y")) decline();
    const shown = { point: pointText(point), line: writtenEquation(stated), name };
    const values = { ...shown, values: `x = ${written(point.x)}, y = ${written(point.y)}` };
    return {
      statement: phrase("algebra-task-letter-on-line", shown),
      ...bySettingUp({ method: "put-in", rule: "put-in", values, equation }),
    };
  },
});

function gradientStep(id: string, { text, gradient }: Line): Steps[number] {
  return numberStep(id, { line: text }, gradient);
}

const related = algebraKind<Exercise>({
  needs: [[...RELATIONS]],
  allows: ["equation", "each", "another"],
  read(gist) {
    const [first = decline(), second = decline(), third] = algebraIn(gist).map(lineIn);
    const isParallel = first.gradient.equals(second.gradient);
    if (third || (isParallel && first.intercept.equals(second.intercept))) decline();
    gist.maybe("amount", ({ text }) => text === "2");
    const truth = isParallel
      ? "parallel"
      : first.gradient.mul(second.gradient).equals(-1)
        ? "perpendicular"
        : "neither";
    const asked = RELATIONS.filter((relation) => gist.has(relation));
    const task = asked.length > 1 && gist.has("not", "or") ? "how-related" : `are-${only(asked)}`;
    const steps = [gradientStep("own-gradient-1", first), gradientStep("own-gradient-2", second)];
    const exercise = {
      statement: phrase(`algebra-task-${task}`, { first: first.text, second: second.text }),
      teach: () => lessonOf("related", { steps, finish: phrase(`algebra-finish-${task}`) }),
    };
    if (asked.length === 1) return { ...exercise, answer: truth === asked[0] ? "yes" : "no" };
    const mark = markChoice(truth, [...RELATIONS, "neither"]);
    return { ...exercise, answer: truth, answerShown: phrase(`choice-${truth}`), mark };
  },
});

const besideLine = algebraKind<Exercise>({
  needs: ["gradient", [...RELATIONS]],
  allows: ["another"],
  read(gist) {
    const relation = gist.oneOf(...RELATIONS);
    const stated = gist.maybe("notation");
    const line = stated && gist.has("equation", "gradient") ? lineIn(stated.text) : null;
    const own = line?.gradient ?? numberOf(treeFrom(gist.amount("number").text));
    const { gradient, slips } = gradientBeside(relation, own);
    const given = line ? [gradientStep("own-gradient", line)] : [];
    const steps = relation === "parallel" ? [SAME_GRADIENT] : given;
    return {
      statement: phrase(`algebra-task-gradient-${relation}`, {
        line: line?.text ?? phrase("algebra-line-of-gradient", { gradient: show(own) }),
      }),
      answer: show(gradient),
      teach: () => lessonOf("related", { steps, slips, finish: phrase(`algebra-finish-${relation}`) }),
    };
  },
});

const bothParts = algebraKind<Exercise>({
  needs: [["gradient", "letter"]],
  allows: ["equation", "y-axis"],
  read(gist) {
    const { text, gradient, intercept } = lineIn(only(algebraIn(gist)));
    const letters = gist.pieces.filter(isLetter).map((piece) => piece.text);
    const isAsked = (gist.has("gradient") && gist.has("intercept")) || /^m,[bc]$/.test(letters.join());
    if (!isAsked || gist.has("x-axis")) decline();
    const parts = pointsAnswer(["m", "c"], [{ m: numberTree(gradient), c: numberTree(intercept) }]);
    const prepare = (reply: string): string => {
      const named = NAMED.reduce((sofar, [words, name]) => sofar.replace(words, name), reply);
      return asHeight(named).replace(/\bb ?=/, "c =");
    };
    const steps = [step("y-alone", { line: text }, formulaAnswer("y", lineTree(gradient, intercept)))];
    const slips = slip("swapped-gradient-and-intercept", () => `m = ${show(intercept)}, c = ${show(gradient)}`);
    return {
      statement: phrase("algebra-task-both-parts", { line: text }),
      ...answering({ ...parts, prepare }),
      teach: () =>
        lessonOf("both-parts", {
          steps: text.startsWith("y = ") ? [] : steps,
          slips,
          diagram: sketchOf([{ gradient, intercept }]),
        }),
    };
  },
});

/** "x = 0, 1, 2, 3", "x from −2 to 2" or "−2 ≤ x ≤ 2". */
function inputsIn(gist: Gist): Tree[] {
  const between = gist.maybe("notation", ({ text }) => /^-?\d+ ?≤ ?x ?≤ ?-?\d+$/.test(text));
  const named = gist.spend(gist.left("notation").filter(({ text }) => /^x ?= ?-?[\d.]+$/.test(text)));
  const given = [...(between ? [between] : []), ...named, ...gist.all("amount")];
  const numbers = given.flatMap(({ text }) => text.match(/-?[\d.]+/g) ?? []).map(Number);
  const [from = 0, to = 0] = numbers;
  const isSpan = numbers.length === 2 && (between || gist.has("to")) && to - from < MOST_IN_TABLE;
  const inputs = isSpan ? counting(from, to) : numbers;
  return inputs.length > 2 && inputs.length <= MOST_IN_TABLE ? inputs.map((x) => treeFrom(String(x))) : decline();
}

const table = algebraKind<Exercise>({
  needs: [["table", "ask"]],
  allows: ["equation", "each"],
  read(gist) {
    const inputs = inputsIn(gist);
    const equation = equationFrom(only(algebraIn(gist)));
    if (!gist.has("table") && !gist.asking.some(({ text }) => text === "y")) decline();
    return tableOf(equation, inputs, "table");
  },
});

/** Drawing is done on paper. What can be taught here is its table of values. */
const drawing: Kind<Exercise> = {
  needs: [["plot", "line"]],
  allows: ["equation", "table", "first", "value", "expression"],
  read(gist) {
    if (!gist.has("plot") && !/^(?:graph|draw)$/.test(gist.pieces[0]?.text ?? "")) decline();
    const hasInputs = gist.left("amount").length > 0 || gist.left("notation").length > 1;
    const given = hasInputs ? inputsIn(gist) : null;
    const equation = equationFrom(only(algebraIn(gist)));
    const isStraight = degreeIn(polynomialOf(equation.right), "x") === 1;
    const exercise = tableOf(
      equation,
      given ?? (isStraight ? counting(0, 3) : counting(-2, 2)).map((x) => treeFrom(String(x))),
      "plot",
    );
    const mark = (reply: string): Mark => {
      const heights = reply.replace(/\( ?[-−]?[\d.]+ ?, ?([^()]+)\),?/g, "$1,").replace(/,$/, "");
      const marked = markAnyAnswer({ problem: "", answer: exercise.answer, childAnswer: heights });
      return marked.verdict === "right"
        ? { ...marked, note: `algebra-note-plot-${isStraight ? "line" : "curve"}` }
        : marked;
    };
    return { ...exercise, mark };
  },
};

function tableOf(equation: Equation, inputs: Tree[], method: "table" | "plot"): Exercise {
  if (written(equation.left) !== "y" || lettersOf(equation.right).join() !== "x") decline();
  const outputs = inputs.map((x) => tidied(substituted(equation.right, { x })));
  const steps = inputs.slice(0, 2).map((x, place) => {
    const values = { part: written(equation.right), values: `x = ${written(x)}` };
    return step(`side-${place}`, values, expressionAnswer(outputs[place] ?? x));
  });
  return {
    statement: phrase(`algebra-task-${method}`, {
      line: writtenEquation(equation),
      inputs: inputs.map(written).join(", "),
    }),
    answer: outputs.map((y) => writtenValue(y, { inDecimals: true })).join(", "),
    hides: [],
    teach: () =>
      lessonOf("table", { steps: method === "plot" ? openedWith(phrase("algebra-plot-opening"), steps) : steps }),
  };
}

const interceptFromPoints = algebraKind<Exercise>({
  needs: [["intercept", "y-axis"]],
  allows: ["meet"],
  read(gist) {
    const [a, b] = [coordinatesIn(gist), coordinatesIn(gist)];
    const change = (axis: "x" | "y") => numberOf(b[axis]).sub(numberOf(a[axis]));
    const gradient = change("x").equals(0) ? decline() : change("y").div(change("x"));
    const values = { first: pointText(a), second: pointText(b) };
    const given = { gradient: show(gradient), point: values.first, x: written(a.x), y: written(a.y) };
    const answer = expressionAnswer(numberTree(numberOf(a.y).sub(gradient.mul(numberOf(a.x)))));
    return {
      statement: phrase("algebra-task-intercept-through", values),
      ...answering({ ...answer, prepare: asHeight }),
      equationFor: (working) => findingIntercept(gradient, { x: numberOf(a.x), y: numberOf(a.y) }, working),
      teach: () =>
        lessonOf("line", {
          steps: [numberStep("gradient", values, gradient)],
          finish: phrase("algebra-ask-constant", given),
        }),
    };
  },
});

export const LINE_KINDS = [
  interceptFromPoints,
  related,
  besideLine,
  bothParts,
  letterOnLine,
  onLine,
  whichPoint,
  drawing,
  table,
];
