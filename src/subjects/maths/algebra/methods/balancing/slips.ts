import { bounded } from "../../engine/effort.ts";
import { styleOf, tidied } from "../../engine/tidy.ts";
import { has, hasLetters, quotient, type Statement, sum, type Tree, termsOf } from "../../engine/tree.ts";
import { writtenStatement } from "../../engine/write.ts";
import { BRACKET_SLIPS } from "../terms.ts";

import { changed, type Turn } from "./route.ts";

/** The lines that known slips give in place of a turn's result. */
export function wrongTurns({ line, stage, move, result }: Turn): [string, Statement][] {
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
