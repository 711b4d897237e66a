import { asNumber } from "../../notation.ts";
import { bounded } from "../engine/effort.ts";
import { isCollected, isTidyTerm } from "../engine/forms.ts";
import type { Point, Solutions } from "../engine/solutions.ts";
import { numberTree, type Style } from "../engine/tidy.ts";
import { has, hasLetters, isPlainNumber, layersOf, type Statement, type Tree, unsigned } from "../engine/tree.ts";
import { estimateOf, numberOf, sameValue } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import type { Answer, Judgement } from "../marking.ts";
import { verbalAnswer } from "./words.ts";

/** How a question wants its answers rounded. */
export interface Rounding {
  digits: number;
  isSignificant: boolean;
}

interface Value {
  name: string | null;
  tree: Tree;
}

export function writtenValue(value: Tree, style: Style): string {
  const number = bounded(() => numberOf(value));
  if (!number) return written(value);
  // 0.25 is as plain as 1/4, but 0.0625 is not as plain as 1/16.
  return written(numberTree(number, { inDecimals: style.inDecimals && asNumber(number.abs().mod(1)).length <= 6 }));
}

function rounded(value: Tree, { digits, isSignificant }: Rounding): string {
  const estimate = estimateOf(value);
  const wholeDigits = estimate === 0 ? 1 : Math.floor(Math.log10(Math.abs(estimate))) + 1;
  const places = isSignificant ? digits - wholeDigits : digits;
  // A rational value may lie exactly half way, where floating point could go either way.
  const size = bounded(() =>
    numberOf(value)
      .abs()
      .mul(`1${"0".repeat(Math.max(places, 0))}`)
      .valueOf(),
  );
  const units = Math.round(places >= 0 && size !== null ? size : Math.abs(estimate) * 10 ** places);
  return `${estimate < 0 && units > 0 ? "−" : ""}${(units / 10 ** places).toFixed(Math.min(Math.max(places, 0), 20))}`;
}

/** 1.41 for √2, rounded or cut short. */
export function isRoundingOf(reply: Tree, value: Tree): boolean {
  const size = unsigned(reply);
  const places = size.kind === "number" ? (size.text.split(".")[1]?.length ?? 0) : 0;
  const exact = estimateOf(value);
  const isLonger = Math.abs(exact * 10 ** places - Math.round(exact * 10 ** places)) > 1e-9;
  const units = Math.round(estimateOf(reply) * 10 ** places);
  const shortenings = [Math.round, Math.trunc].map((shorten) => shorten(exact * 10 ** places));
  return places > 0 && isLonger && units !== 0 && shortenings.includes(units);
}

/** The values that a message ends with, after any working. */
function valuesIn(statements: Statement[]): Value[] {
  const values = statements.map(({ sides, signs }) => {
    const [named, ...others] = sides.filter(hasLetters);
    const tree = sides.findLast((side) => !hasLetters(side));
    const isValue = signs.every((sign) => sign === "=") && others.length === 0 && (!named || named.kind === "letter");
    return tree && isValue ? { name: named?.kind === "letter" ? named.name : null, tree } : null;
  });
  const end = values.findLastIndex(Boolean);
  const start = values.findLastIndex((value, place) => !value && place < end);
  return values.slice(start + 1, end + 1).flatMap((value) => value ?? []);
}

function isFinishedValue(tree: Tree): boolean {
  const { above, below } = layersOf(tree);
  const isSurd = has(tree, "root") && [...above, ...below].every((part) => isCollected(part) || isTidyTerm(part));
  return isPlainNumber(tree) || isSurd;
}

function judgeValue(reply: Tree, value: Tree, rounding?: Rounding): Judgement {
  if (rounding && isPlainNumber(reply) && estimateOf(reply) === Number(rounded(value, rounding).replace("−", "-")))
    return "right";
  if (sameValue(reply, value))
    return !rounding && (isFinishedValue(reply) || written(reply) === written(value)) ? "right" : "wrong_form";
  return isRoundingOf(reply, value) ? "wrong_form" : "wrong";
}

/** The solutions of an equation, in any order. */
export function solutionsAnswer(name: string, solutions: Solutions, style: Style = {}, rounding?: Rounding): Answer {
  if (solutions === "all") return verbalAnswer("all numbers", [name]);
  if (solutions.length === 0) return verbalAnswer("no solution", [name]);
  const shown = solutions.map((value) => (rounding ? rounded(value, rounding) : writtenValue(value, style)));
  return { ...setAnswer(solutions, [name], rounding), text: shown.map((value) => `${name} = ${value}`).join(" or ") };
}

/** Numbers in any order. Some of them, and nothing else, is part of the answer. */
export function setAnswer(values: Tree[], letters: string[] = [], rounding?: Rounding): Answer {
  return {
    text: values.map(written).join(", "),
    letters,
    noteOn({ statements }) {
      const given = valuesIn(statements).map(({ tree }) => tree);
      if (rounding) return "formula-note-rounding";
      if (given.some((tree) => values.some((value) => isRoundingOf(tree, value)))) return "algebra-note-exact";
      return given.some((tree) => has(tree, "root")) ? "algebra-note-tidy-root" : undefined;
    },
    judge({ statements }) {
      const given = valuesIn(statements);
      if (given.length === 0) return "unsure";
      const table = given.map(({ tree }) => values.map((value) => judgeValue(tree, value, rounding)));
      const isFound = values.map((_, column) => table.some((row) => row[column] !== "wrong"));
      if (table.some((row) => row.every((each) => each === "wrong")))
        return given.length > values.length + 1 ? "guess_list" : "wrong";
      if (isFound.includes(false)) return "part";
      return table.every((row) => row.includes("right")) ? "right" : "wrong_form";
    },
  };
}

/** Values for several letters, named or in alphabetical order. There may be more than one such point. */
export function pointsAnswer(names: string[], points: Point[], style: Style = {}): Answer {
  const shown = (point: Point): string =>
    names.map((name) => `${name} = ${point[name] && writtenValue(point[name], style)}`).join(", ");
  const judgePoint = (given: Value[], point: Point): Judgement => {
    const results = given.map(({ name, tree }, place) => {
      const wanted = point[name ?? names[place] ?? ""];
      return wanted ? judgeValue(tree, wanted) : "wrong";
    });
    if (results.includes("wrong")) return "wrong";
    if (new Set(given.map(({ name }, place) => name ?? names[place])).size < names.length) return "part";
    return results.includes("wrong_form") ? "wrong_form" : "right";
  };
  return {
    text: points.map(shown).join(" or "),
    letters: names,
    judge({ statements }) {
      const values = valuesIn(statements);
      const [first] = values;
      if (!first) return "unsure";
      const isAnyValue = (tree: Tree): boolean =>
        points.flatMap(Object.values).some((value) => judgeValue(tree, value) !== "wrong");
      if (values.length === 1 && !first.name) return isAnyValue(first.tree) ? "part" : "wrong";
      // "x = 1 or x = 3, y = 2 or y = 6" does not say which go together.
      if (first.name && first.name === values[1]?.name)
        return values.every(({ tree }) => isAnyValue(tree)) ? "part" : "wrong";
      const groups = values.flatMap((_, at) => (at % names.length === 0 ? [values.slice(at, at + names.length)] : []));
      const table = groups.map((group) => points.map((point) => judgePoint(group, point)));
      if (table.some((row) => row.every((each) => each === "wrong"))) return "wrong";
      const isEach = (...good: Judgement[]): boolean =>
        points.every((_, column) => table.some((row) => good.includes(row[column] ?? "wrong")));
      if (isEach("right")) return "right";
      return isEach("right", "wrong_form") ? "wrong_form" : "part";
    },
  };
}
