import Fraction from "fraction.js";
import { type Phrase, phrase, type Wording } from "../../../../domain/words.ts";
import type { Lesson, Step } from "../../../subject.ts";
import { mentions } from "../../replies.ts";
import { isSolved } from "../answers/region.ts";
import { beyond, bounded } from "../engine/effort.ts";
import { isCollected } from "../engine/forms.ts";
import { parseStatement, parseTree } from "../engine/parse.ts";
import { coefficientOf, degreeIn, numberIn } from "../engine/polynomial.ts";
import { regionOf, sameRegion, writtenInterval } from "../engine/regions.ts";
import { numberTree, styleOf, tidied } from "../engine/tidy.ts";
import { inSigns } from "../engine/tokens.ts";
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
} from "../engine/tree.ts";
import { estimateOf, numberOf, polynomialOf, sameValue } from "../engine/value.ts";
import { written, writtenStatement } from "../engine/write.ts";
import { readingsOf } from "../replies.ts";
import { lessonOf, type Slips, slip } from "../teaching.ts";
import { BRACKET_SLIPS, opened } from "./terms.ts";

// Linear equations and inequalities: do the same to every side. The next step is chosen from the line that the child
// has reached, so any route is followed.

interface Move {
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
const LONGEST_PAN = 24;
const MOVE_IN_WORDS = /^[a-z ]*?(?<![a-z])([-+×÷]) ?(?:[a-z ]{3,} )?(-? ?[\d./]*[a-z]?)(?![\da-z])(?: [a-z§ ]*)?$/;

const BEFORE_RESULT = /^[^=<>≤≥]* [a-z]{2,} (?:so|gives|get|leaves|makes|thats|its),? (?=-?[\d.]+$)/;

const STAGES: Stage[] = [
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

function changed(side: Tree, { sign, amount }: Move): Tree {
  if (sign === "×") return product([side, amount]);
  return sign === "÷" ? quotient(side, amount) : sum(side, sign === "+" ? amount : negative(amount));
}

function moved({ sides, signs }: Statement, move: Move): Statement {
  const turns = "×÷".includes(move.sign) && estimateOf(move.amount) < 0;
  const style = styleOf(...sides);
  return {
    sides: sides.map((side) => tidied(changed(side, move), style)),
    signs: turns ? signs.map((sign) => MIRRORED[sign]) : signs,
  };
}

function inWords({ sign, amount }: Move): Phrase {
  const verb = { "+": "add", "-": "subtract", "×": "multiply", "÷": "divide" }[sign];
  return phrase(`algebra-move-${verb}`, { amount: written(amount) });
}

/** "Take away 3 from both sides", or just "÷ 4". */
function moveIn(reply: string): Move | null {
  const [, sign, amount = ""] = MOVE_IN_WORDS.exec(inSigns(reply)) ?? [];
  const tree = parseTree(amount);
  return sign && tree ? { sign: sign as Move["sign"], amount: tree } : null;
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

interface Turn {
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
function routeFrom(start: Statement, name: string, reached: (id: string) => Statement | null): Map<string, Turn> {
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

export function balancingLesson(start: Statement, name: string, found: Record<string, string>): Lesson<Wording> {
  const route = [...routeFrom(start, name, (id) => parseStatement(found[id] ?? ""))];
  const [lastId, last] = route.at(-1) ?? beyond();
  const lettersVanish = !last.result.sides.some(hasLetters);
  const steps = route.filter(([id]) => lettersVanish || id !== lastId).map(([id, turn]) => stepFor(id, turn, name));
  if (steps.length === 0 && last.move) steps.push(planStep(last, last.move, name));

  const usual = [...routeFrom(start, name, () => null).values()];
  const isEquation = start.signs.join() === "=";
  const [left = "", right = ""] = start.sides.map(written);
  const isWeighable = isEquation && !/[−/]/.test(left + right) && Math.max(left.length, right.length) <= LONGEST_PAN;
  const ending = lettersVanish ? "vanished" : isEquation ? "equation" : "inequality";
  return lessonOf(isEquation ? "equation" : "inequality", {
    steps,
    finish: phrase(`algebra-finish-${ending}`, {
      line: writtenStatement(lettersVanish ? last.result : last.line),
      name,
    }),
    spareFinish: phrase("algebra-spare-balance", { name }),
    slips: usual.flatMap((turn) => wrongTurns(turn).flatMap(([id, line]) => slip(id, () => solutionOf(line, name)))),
    working: usual.map(({ stage, move, result }) =>
      phrase("algebra-worked-move", {
        move: move ? inWords(move) : phrase(`algebra-move-${stage.name}`),
        line: writtenStatement(result),
      }),
    ),
    diagram: isWeighable ? { kind: "balance", left, right } : null,
  });
}

function solutionOf(line: Statement, name: string): string | undefined {
  const [interval] = regionOf([line], name);
  return interval && (interval.from ?? interval.to) && writtenInterval(interval, name);
}

function stepFor(id: string, turn: Turn, name: string): Step<Wording> {
  const { line, stage, move, result } = turn;
  const values = { line: writtenStatement(line), name, amount: move ? written(move.amount) : "" };
  const slips: Slips = wrongTurns(turn).flatMap(([slipId, wrong]) => slip(slipId, () => writtenStatement(wrong)));
  return {
    id,
    ask: phrase(`algebra-ask-balance-${stage.name}`, values),
    spareAsk: phrase(`algebra-ask-balance-${stage.name}`, { ...values, line: phrase("algebra-your-line") }),
    answer: writtenStatement(result),
    hint: phrase(`algebra-hint-balance-${stage.name}`, values),
    slips,
    accepts(reply) {
      const next = bounded(() => nextLineIn(reply, turn, name));
      return next && writtenStatement(next);
    },
  };
}

/** An equation that takes one move has no line on the way, so its step asks for the move. */
function planStep({ line }: Turn, move: Move, name: string): Step<Wording> {
  const answer = `${move.sign} ${written(move.amount)}`;
  const solves = (reply: string): boolean => {
    const named = moveIn(reply);
    return named
      ? isSolved(moved(line, named))
      : inSigns(reply)
          .match(/[-+×÷\d]/g)
          ?.join() === move.sign;
  };
  const values = { line: writtenStatement(line), name };
  return {
    id: "plan",
    ask: phrase("algebra-ask-balance-plan", values),
    answer,
    hint: phrase("algebra-hint-balance-plan", values),
    slips: [],
    accepts: (reply) => (bounded(() => solves(reply)) ? answer : null),
  };
}

/** The line that a reply gets to, if it is true and further on. It may be the line, one side of it, or the move. */
function nextLineIn(reply: string, { line, stage, result }: Turn, name: string): Statement | null {
  const isOnward = (next: Statement): boolean =>
    !(isSolved(next) && next.sides.some(hasLetters)) &&
    sameRegion(regionOf([next], name), regionOf([line], name)) &&
    isSimpler(next, line);
  // "Add 7 to both sides so 16" ends in its result.
  const [said] = readingsOf(reply.replace(BEFORE_RESULT, ""), [name]);
  const last = said?.statements.at(-1);
  if (last && last.signs.length > 0) return isOnward(last) ? last : null;
  if (stage.name === "fractions" && mentions(reply, "heard-algebra-clearing")) return result;
  const move = BEFORE_RESULT.test(reply) ? null : moveIn(reply);
  // The 3 of (x + 3)/2 cannot be taken away yet.
  const isTerm = ({ amount }: Move): boolean =>
    line.sides.flatMap(termsOf).some((term) => sameValue(unsigned(term), amount));
  const afterMove = move && ("×÷".includes(move.sign) || isTerm(move)) && bounded(() => moved(line, move));
  if (afterMove && isOnward(afterMove) && !result.sides.some((side) => written(side) === reply)) return afterMove;

  const [side] = said?.isBare && said.statements.length === 1 ? (last?.sides ?? []) : [];
  const news = result.sides.filter((each, place) => written(each) !== written(line.sides[place] ?? each));
  const wanted = news.findLast((each) => !hasLetters(each)) ?? (news.length === 1 ? news[0] : undefined);
  return side && wanted && isCollected(side) && sameValue(side, wanted) ? result : null;
}

/** The first kind of work in which two lines differ decides, so that an earlier line is never taken for a later. */
function isSimpler(next: Statement, line: Statement): boolean {
  const sizes = (each: Statement): number[] => [
    ...STAGES.map(({ left }) => left(each)),
    each.sides.flatMap(partsOf).length,
  ];
  const before = sizes(line);
  const changes = sizes(next).map((size, place) => size - (before[place] ?? 0));
  return (changes.find((change) => change !== 0) ?? 0) < 0;
}

/** The lines that known slips give in place of a turn's result. */
function wrongTurns({ line, stage, move, result }: Turn): [string, Statement][] {
  const style = styleOf(...line.sides);
  const eachSide = (change: (side: Tree, place: number) => Tree): Statement => ({
    ...result,
    sides: line.sides.map((side, place) => tidied(change(side, place), style)),
  });
  const wrongs: [string, () => Statement][] = [];
  if (stage.name === "brackets") {
    for (const [id, wrongly] of Object.entries(BRACKET_SLIPS))
      wrongs.push([id, () => eachSide((side) => sum(...termsOf(side).map(wrongly)))]);
  } else if (move && stage.name === "fractions") {
    const fractionsOnly = (term: Tree): Tree => (has(term, "quotient") ? changed(term, move) : term);
    wrongs.push(["not-every-term", () => eachSide((side) => sum(...termsOf(side).map(fractionsOnly)))]);
  } else if (move) {
    // The move is right on the side that it clears, and goes wrong on the other.
    const isCleared = (side: Tree, place: number): boolean =>
      stage.name === "letters" ? !hasLetters(result.sides[place] ?? side) : hasLetters(side);
    const elsewhere = (change: (side: Tree) => Tree) => () =>
      eachSide((side, place) => (isCleared(side, place) ? changed(side, move) : change(side)));
    const opposite = ({ "+": "-", "-": "+", "×": "÷", "÷": "×" } as const)[move.sign];
    wrongs.push([
      "+-".includes(move.sign) ? "kept-the-sign" : "wrong-inverse",
      elsewhere((side) => changed(side, { ...move, sign: opposite })),
    ]);
    if (line.signs.join() !== result.signs.join())
      wrongs.push(["inequality-direction", () => ({ ...result, signs: line.signs })]);
    if (move.sign === "÷") {
      wrongs.push(["took-away-the-coefficient", elsewhere((side) => changed(side, { ...move, sign: "-" }))]);
      wrongs.push(["wrong-way-round", elsewhere((side) => quotient(move.amount, side))]);
    }
    wrongs.push(["one-side-only", elsewhere((side) => side)]);
  }
  const right = writtenStatement({ ...result, sides: result.sides.map((side) => tidied(side, style)) });
  return wrongs.flatMap(([id, make]) => {
    const wrong = bounded(make);
    return wrong && writtenStatement(wrong) !== right ? [[id, wrong] as [string, Statement]] : [];
  });
}
