import { countOf, decline, type Gist, means } from "../../cues/gist.ts";
import type { Kind } from "../../cues/kinds.ts";
import type { Piece } from "../../cues/pieces.ts";
import { added, fact, sum, worked } from "../../cues/worked.ts";
import { numberText } from "../../quantities/amount.ts";
import type { Exercise } from "../../subject.ts";
import { phrase } from "../teaching.ts";

interface Row {
  value: number;
  times: number;
}

const FEWEST_ROWS = 3;

/** A table typed across, with "frequency" between its two rows, or down, as pairs under that heading. */
function rowsIn(gist: Gist): Row[] {
  const at = gist.pieces.findLastIndex(
    (piece, place) => means(piece, "frequency") && gist.pieces.slice(place).some(isNumber),
  );
  const [above, below] = [gist.pieces.slice(0, at), gist.pieces.slice(at + 1)].map(runsOf);
  gist.spend(gist.pieces.filter(({ text }) => text === "|"));
  const cells = above?.length ? acrossIn(above, below ?? []) : downIn(gist.pieces.slice(at + 1));
  const rows = cells.map(([value = decline(), times]) => ({ value: value.value, times: countOf(times, 0, 1000) }));
  gist.spend(cells.flat());
  const isRising = rows.every(({ value }, place) => place === 0 || value > (rows[place - 1]?.value ?? 0));
  return rows.length >= FEWEST_ROWS && isRising && rows.some(({ times }) => times > 0) ? rows : decline();
}

function isNumber({ kind, unit }: Piece): boolean {
  return kind === "amount" && !unit;
}

/** Numbers with only commas or bars between them. */
function runsOf(pieces: Piece[]): Piece[][] {
  const runs: Piece[][] = [[]];
  for (const piece of pieces) {
    if (isNumber(piece)) runs.at(-1)?.push(piece);
    else if (!/^[,;|]$/.test(piece.text) && !means(piece, "and")) runs.push([]);
  }
  return runs.filter(({ length }) => length > 1);
}

function acrossIn(above: Piece[][], [counts = []]: Piece[][]): Piece[][] {
  const values = above.at(-1) ?? [];
  return values.length === counts.length ? values.map((value, at) => [value, counts[at] ?? value]) : decline();
}

function downIn(pieces: Piece[]): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const piece of pieces) {
    if (isNumber(piece)) lines.at(-1)?.push(piece);
    else if (/^[,;.]$/.test(piece.text)) lines.push([]);
  }
  const filled = lines.filter(({ length }) => length > 0);
  return filled.every(({ length }) => length === 2) ? filled : decline();
}

export const fromATable: Kind<Exercise> = {
  needs: ["frequency", ["mean", "median", "mode", "range"]],
  inStories: true,
  read(gist) {
    const [wanted, rows] = [gist.oneOf("mean", "median", "mode", "range"), rowsIn(gist)];
    if (gist.words(wanted).some((word) => means(gist.neighbour(word, 1), "frequency"))) decline();
    const all = rows.flatMap(({ value, times }) => Array<number>(times).fill(value));
    const count = added(rows.map(({ times }) => times));
    // "The table shows 20 pupils".
    gist.maybe("amount", ({ value }) => value === count.value);
    const values = {
      list: rows.map(({ value }) => numberText(value)).join(", "),
      counts: rows.map(({ times }) => times).join(", "),
      average: phrase(`table-${wanted}`),
    };
    const outline = { id: "table", values, rule: phrase(`table-rule-${wanted}`) };
    const [least = 0, most = 0] = [all[0], all.at(-1)];
    const commonest = Math.max(...rows.map(({ times }) => times));
    if (wanted === "range") return worked({ ...outline, steps: { most: fact(most) } }, sum`${most} − ${least}`);
    if (wanted === "mode") {
      const [mode = decline(), other] = rows.filter(({ times }) => times === commonest);
      return other
        ? decline()
        : { ...worked({ ...outline, steps: { commonest: fact(commonest) } }, fact(mode.value)), hides: [] };
    }
    if (wanted === "median") {
      const middle = [Math.floor, Math.ceil].map((toWhole) => all[toWhole((all.length - 1) / 2)] ?? 0);
      const steps = { count, place: sum`(${count} + 1) ÷ 2` };
      return worked({ ...outline, steps }, fact(added(middle).value / 2));
    }
    const products = rows.map(({ value, times }) => sum`${value} × ${times}`);
    const total = { ...added(products), text: products.map(({ text }) => text).join(" + ") };
    const slips = { "divided-by-the-wrong-count": total.value / rows.length };
    return worked({ ...outline, steps: { total, count }, slips }, sum`${total} ÷ ${count}`);
  },
};
