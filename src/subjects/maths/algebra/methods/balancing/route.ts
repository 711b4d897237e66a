import Fraction from "fraction.js";
import { beyond } from "../../engine/effort.ts";
import { isCollected } from "../../engine/forms.ts";
import { coefficientOf, degreeIn, numberIn } from "../../engine/polynomial.ts";
import { numberTree, styleOf, tidied } from "../../engine/tidy.ts";
import {
  bottomsOf,
  has,
  hasLetters,
  letter,
  MIRRORED,
  negative,
  partsOf,
  product,
  quotient,
  type Statement,
  sum,
  type Tree,
  termsOf,
  unsigned,
} from "../../engine/tree.ts";
import { estimateOf, numberOf, polynomialOf } from "../../engine/value.ts";
import { opened } from "../terms.ts";

// Linear equations and inequalities: do the same to every side. The next step is chosen from the line that the child
// has reached, so any route is followed.

export interface Move {
  sign: "+" | "-" | "×" | "÷";
  amount: Tree;
}

interface Stage {
  name: string;
  /** How much of this kind of work the line still has. */
  left(line: Statement): number;
  /** Nothing for a stage that only rewrites each side. */
  move?(line: Statement, name: string): Move;
  rewrite?(side: Tree): Tree;
}

const MOST_STEPS = 8;

export const STAGES: Stage[] = [
  {
    name: "fractions",
    left({ sides }) {
      const count = bottomsOf(...sides).length;
      const isSimple = count === 1 && !sides.flatMap(termsOf).some((term) => has(term, "sum"));
      const isOneStep = sides.flatMap(termsOf).length <= 2 || sides.flatMap(termsOf).filter(hasLetters).length === 1;
      const letterHasNone = bottomsOf(...sides.flatMap(termsOf).filter(hasLetters)).length === 0;
      const isBare = sides.flatMap(termsOf).length <= 2 && !sides.some((side) => has(side, "sum"));
      return isOneStep && (isSimple || letterHasNone || isBare) ? 0 : count;
    },
    move({ sides }) {
      const bottoms = sides.flatMap(termsOf).map((term) => product(bottomsOf(term)));
      const multiple = bottoms.reduce((common, bottom) => common.lcm(numberOf(bottom).n), new Fraction(1));
      return { sign: "×", amount: numberTree(multiple) };
    },
  },
  {
    name: "brackets",
    left: ({ sides }) =>
      sides
        .flatMap(termsOf)
        .flatMap(partsOf)
        .filter((part) => part.kind === "sum").length,
    rewrite: opened,
  },
  {
    name: "collect",
    left: ({ sides }) => sides.filter((side) => !isCollected(side)).length,
    rewrite: (side) => tidied(side),
  },
  {
    name: "letters",
    left: ({ sides }) => Math.max(0, sides.filter(hasLetters).length - 1),
    move({ sides }, name) {
      const slopes = sides.filter(hasLetters).map((side) => partOf(side, name, 1));
      const least = slopes.reduce((a, b) => (a.lt(b) ? a : b));
      return takingAway(tidied(product([numberTree(least), letter(name)]), styleOf(...sides)));
    },
  },
  {
    name: "numbers",
    left: ({ sides }) =>
      sides
        .filter(hasLetters)
        .flatMap(termsOf)
        .filter((term) => !hasLetters(term)).length,
    move: ({ sides }, name) => takingAway(numberTree(partOf(sides.find(hasLetters), name, 0), styleOf(...sides))),
  },
  {
    name: "undo",
    left: ({ sides }) => sides.filter((side) => hasLetters(side) && side.kind !== "letter").length,
    move({ sides }, name) {
      const slope = partOf(sides.find(hasLetters), name, 1);
      if (slope.d === 1n || styleOf(...sides).inDecimals)
        return { sign: "÷", amount: numberTree(slope, styleOf(...sides)) };
      return { sign: "×", amount: numberTree(slope.inverse()) };
    },
  },
];

function partOf(side: Tree | undefined, name: string, index: number): Fraction {
  return numberIn(coefficientOf(polynomialOf(side ?? beyond()), name, index)) ?? beyond();
}

function takingAway(amount: Tree): Move {
  return { sign: amount.kind === "negative" ? "+" : "-", amount: unsigned(amount) };
}

export function changed(side: Tree, { sign, amount }: Move): Tree {
  if (sign === "×") return product([side, amount]);
  return sign === "÷" ? quotient(side, amount) : sum(side, sign === "+" ? amount : negative(amount));
}

export function moved({ sides, signs }: Statement, move: Move): Statement {
  const turns = "×÷".includes(move.sign) && estimateOf(move.amount) < 0;
  const style = styleOf(...sides);
  return {
    sides: sides.map((side) => tidied(changed(side, move), style)),
    signs: turns ? signs.map((sign) => MIRRORED[sign]) : signs,
  };
}

export function isLinear({ sides }: Statement, name: string): boolean {
  const isPlain = (side: Tree): boolean =>
    !bottomsOf(side).some(hasLetters) &&
    !partsOf(side).some((part) => ["root", "absolute"].includes(part.kind) && hasLetters(part));
  if (!sides.every(isPlain)) return false;
  const [first, ...others] = sides;
  return others.every((side) => {
    const gap = polynomialOf(sum(side, negative(first ?? side)));
    return degreeIn(gap, name) <= 1 && gap.every(({ powers }) => powers[name]?.equals(1) ?? true);
  });
}

export interface Turn {
  line: Statement;
  stage: Stage;
  move?: Move;
  result: Statement;
}

function turnFrom(line: Statement, name: string): Turn | null {
  const stage = line.sides.some(hasLetters) && STAGES.find((each) => each.left(line) > 0);
  if (!stage) return null;
  const move = stage.move?.(line, name);
  const result = move ? moved(line, move) : { ...line, sides: line.sides.map((side) => stage.rewrite?.(side) ?? side) };
  return { line, stage, move, result };
}

/** The turns from a line to its answer. `reached` gives the line that the child got to instead at a turn. */
export function routeFrom(
  start: Statement,
  name: string,
  reached: (id: string) => Statement | null,
): Map<string, Turn> {
  const route = new Map<string, Turn>();
  for (let turn = turnFrom(start, name); turn && route.size < MOST_STEPS; ) {
    const id = route.has(turn.stage.name) ? `${turn.stage.name}-${route.size}` : turn.stage.name;
    route.set(id, turn);
    turn = turnFrom(reached(id) ?? turn.result, name);
  }
  return route;
}

/** Of the lines that a child has written, the one with least left to do. */
export function furthestOf(lines: Statement[], name: string): Statement | undefined {
  const left = (line: Statement): number => routeFrom(line, name, () => null).size;
  return lines
    .filter((line) => left(line) > 0)
    .reduce<Statement | undefined>((best, line) => (best && left(best) < left(line) ? best : line), undefined);
}
