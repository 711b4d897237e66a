import { edgesOf, type Interval, regionOf, sameRegion, writtenInterval } from "../engine/regions.ts";
import type { Style } from "../engine/tidy.ts";
import { has, hasLetters, isPlainNumber, lettersOf, type Statement } from "../engine/tree.ts";
import type { Answer } from "../marking.ts";
import { offersChoice } from "../replies.ts";
import { isRoundingOf, writtenValue } from "./values.ts";
import { verbalAnswer } from "./words.ts";

const END = String.raw` ?([-−+]?(?:∞|inf[a-z]*|oo|\d+(?:[./]\d+)?)) ?`;
const INTERVAL = new RegExp(String.raw`([([\]])${END}[,;]${END}([)[\]])`, "gi");
const UNION = /∪|(?<=[)\]]) ?u ?(?=[([])/gi;

/** The solutions of an inequality, written from either end or as intervals. */
export function regionAnswer(name: string, region: Interval[], style: Style = {}): Answer {
  const [first] = region;
  if (!first) return verbalAnswer("no solution", [name]);
  if (!first.from && !first.to) return verbalAnswer("all numbers", [name]);
  return {
    text: region.map((part) => writtenInterval(part, name, (value) => writtenValue(value, style))).join(" or "),
    letters: [name],
    prepare: (reply) => withoutIntervals(reply, name),
    judge(said) {
      const compared = said.statements.filter(({ sides }) => sides.length > 1 && lettersOf(...sides).join() === name);
      const last = compared.at(-1);
      if (!last) return said.statements.some(({ sides }) => sides.length > 1) ? "unsure" : "wrong";
      const solved = compared.slice(compared.findLastIndex((each) => !isSolved(each)) + 1);
      if (solved.length === 0) return sameRegion(regionOf([last], name), region) ? "wrong_form" : "wrong";
      // Two pieces with "and" between them are still the two pieces.
      const join = region.length > 1 || offersChoice(said) ? "some" : "every";
      if (sameRegion(regionOf(solved, name, join), region)) return "right";
      const exact = solved.map((line) => unrounded(line, region));
      if (sameRegion(regionOf(exact, name, join), region)) return "wrong_form";
      const pieces = region.length > 1 ? region : [{ from: first.from }, { to: first.to }];
      const isPiece = pieces.some((piece) => sameRegion(regionOf(solved, name), [piece]));
      return isPiece ? "part" : "wrong";
    },
  };
}

/** x < 5.33 stands for x < 16/3. */
function unrounded(line: Statement, region: Interval[]): Statement {
  const edges = edgesOf(region);
  return { ...line, sides: line.sides.map((side) => edges.find((edge) => isRoundingOf(side, edge)) ?? side) };
}

export function isSolved({ sides }: Statement): boolean {
  return sides.every(
    (side) => side.kind === "letter" || isPlainNumber(side) || (has(side, "root") && !hasLetters(side)),
  );
}

/** [2, ∞) is x ≥ 2. */
function withoutIntervals(reply: string, name: string): string {
  const isNumber = (end: string): boolean => /\d/.test(end);
  return reply
    .replace(/\\infty/g, "∞")
    .replace(/\\left|\\right|[a-z] ?∈/g, "")
    .replace(UNION, " or ")
    .replace(INTERVAL, (_, opening: string, from: string, to: string, closing: string) => {
      const lower = isNumber(from) ? `${from} ${opening === "[" ? "≤" : "<"} ` : "";
      const upper = isNumber(to) ? ` ${closing === "]" ? "≤" : "<"} ${to}` : "";
      return lower + name + upper;
    })
    .replace(/^ ?(?=[<>≤≥])/, `${name} `);
}
