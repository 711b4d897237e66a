import { decline, type Gist, means } from "../../cues/gist.ts";
import type { Kind } from "../../cues/kinds.ts";
import type { Piece } from "../../cues/pieces.ts";
import { added, answered, fact, type Sum, sum, worked } from "../../cues/worked.ts";
import { type Amount, exactly, givenText, isShort } from "../../quantities/amount.ts";
import { UNIT_OF_NAME } from "../../quantities/units.ts";
import type { Exercise } from "../../subject.ts";
import { stemOf } from "../answers/words.ts";
import { asFraction } from "../notation.ts";
import { phrase } from "../teaching.ts";

/** A side of a ratio by its place, or all of them together, or the gap between two. */
type Share = number | "total" | "difference";

const MOST_SIDES = 3;

function partsIn(gist: Gist): number[] {
  const { parts } = gist.take("ratio");
  return parts.length <= MOST_SIDES && parts.every((part) => Number.isInteger(part) && part > 0) ? parts : decline();
}

/** What the sides are called, from a row of names such as "Ali, Ben and Cy" or "red beads to blue beads". */
function namesIn(gist: Pick<Gist, "pieces">, count: number): string[] {
  const isWord = (piece: Piece | undefined): piece is Piece => piece?.kind === "word";
  const isJoint = (piece: Piece | undefined): boolean => means(piece, "and", "to") || /^[,:]$/.test(piece?.text ?? "");
  const { pieces } = gist;
  const rows = pieces.flatMap((piece, start) => {
    if (!isWord(piece) || !isJoint(pieces[start + 1])) return [];
    const later: Piece[] = [];
    for (let at = start + 1; isJoint(pieces[at]) && isWord(pieces[at + 1]); ) {
      later.push(pieces[++at] ?? piece);
      while (isWord(pieces[at])) at++;
    }
    const before = pieces[start - 1];
    const sharesNoun = pieces[start + 3]?.text === piece.text && isWord(before);
    const row = [sharesNoun ? before : piece, ...later].map(({ text }) => stemOf(text));
    return row.length === count ? [row] : [];
  });
  const [row = [], ...others] = rows;
  // A second row in another order leaves it unclear which the ratio follows.
  return others.every((other) => other.join() === row.join()) && new Set(row).size === row.length ? row : decline();
}

/** Which share some words are about. Null if they name none, or all. */
function shareIn(words: Piece[], gist: Gist, parts: number[]): Share | null {
  const names = namesIn(gist, parts.length);
  const sideOf = (piece: Piece): number => {
    if (piece.kind === "word") return names.indexOf(stemOf(piece.text));
    if (means(piece, "first")) return 0;
    if (piece.kind === "ordinal") return piece.value <= parts.length ? piece.value - 1 : -1;
    const isAboutShare =
      means(gist.neighbour(piece, 1), "share", "angle", "number") || gist.neighbour(piece, 1)?.kind === "word";
    if (isAboutShare && means(piece, "biggest", "larger")) return parts.indexOf(Math.max(...parts));
    return isAboutShare && means(piece, "smallest", "smaller") ? parts.indexOf(Math.min(...parts)) : -1;
  };
  const sides = [...new Set(gist.spend(words.filter((piece) => sideOf(piece) >= 0)).map(sideOf))];
  const says = (...senses: string[]): boolean =>
    gist.spend(words.filter((piece) => means(piece, ...senses))).length > 0;
  if (says("difference") || (sides.length === 2 && says("than") && says("more", "less")))
    return parts.length === 2 ? "difference" : decline();
  if (sides.length === 1) return sides[0] ?? null;
  if (sides.length > 0 && sides.length < parts.length) decline();
  return says("total") ? "total" : null;
}

function boxesOf(share: Share, parts: number[]): Sum {
  if (share === "total") return added(parts);
  return share === "difference" ? sum`${Math.max(...parts)} − ${Math.min(...parts)}` : fact(parts[share] ?? 0);
}

/** The share that an amount stands for: by the word after it, or else by its clause. */
function shareOf(amount: Piece, gist: Gist, parts: number[]): Share {
  const sentence = gist.sentenceOf(amount);
  const at = sentence.indexOf(amount);
  const ratioAt = sentence.findIndex(({ kind }) => kind === "ratio");
  const clause = gist.asking.includes(amount) ? sentence.slice(at) : sentence.slice(ratioAt < at ? ratioAt + 1 : 0);
  const next = sentence.slice(at + 1, at + 4);
  const end = next.findIndex((piece) => piece.kind !== "word" && !means(piece, "of"));
  const named = shareIn(next.slice(0, end < 0 ? undefined : end), gist, parts) ?? shareIn(clause, gist, parts);
  if (named !== null) return named;
  // Beside named sides, an amount of something that the ratio's own sentence never mentions may be anything.
  const isShared = sentence.some((piece) => means(piece, "share", "divide")) || (ratioAt >= 0 && at < ratioAt);
  return isShared || namesIn(gist, parts.length).length > 0 ? "total" : decline();
}

/** "The angles of a triangle are in the ratio 2:3:4" gives the total without a number. */
function anglesInRatio(gist: Gist, parts: number[]): Amount | null {
  const isTriangle =
    parts.length === 3 && gist.left("amount").length === 0 && gist.has("shape-triangle") && gist.has("angle");
  return isTriangle && !gist.has("side") && gist.left("word").length === 0
    ? { value: 180, unit: UNIT_OF_NAME.get("°") ?? null }
    : null;
}

export const oneShare: Kind<Exercise> = {
  needs: [["ratio", "share", "divide", "to", "mix"], "ask"],
  allows: ["how-many"],
  inStories: true,
  read(gist) {
    const parts = partsIn(gist);
    gist.maybe("amount", (count) => count.value === parts.length && means(gist.neighbour(count, 1), "number"));
    // With no word for it, only "boys to girls is 3:2" shows that 3:2 is a ratio and not a time.
    const isNamed = means(gist.neighbour(gist.pieces.find(({ kind }) => kind === "ratio") ?? decline(), -1), "is");
    if (
      !gist.has("ratio", "share", "divide") &&
      !((isNamed || gist.has("mix")) && namesIn(gist, parts.length).length > 0)
    )
      decline();
    const implied = anglesInRatio(gist, parts);
    const told = implied ? null : gist.take("amount");
    const amount = told ?? implied ?? decline();
    const { asking } = gist;
    const asked = told && asking.includes(told) ? asking.slice(0, asking.indexOf(told)) : asking;
    const wanted = shareIn(asked, gist, parts) ?? decline();
    const known = told ? shareOf(told, gist, parts) : "total";
    const [knownBoxes, wantedBoxes] = [boxesOf(known, parts), boxesOf(wanted, parts)];
    const each = sum`${amount} ÷ ${knownBoxes}`;
    if (known === wanted || !isShort(each.value) || amount.value <= 0 || amount.unit?.measure === "percent") decline();
    if (gist.unit() && !amount.unit) decline();
    const names = { known: phrase(`shares-${known}`), wanted: phrase(`shares-${wanted}`) };
    const values = { ratio: parts.join(":"), amount: givenText(amount), ...names };
    const slips = { "reversed-the-ratio": (amount.value / wantedBoxes.value) * knownBoxes.value };
    return worked(
      { id: "shares", values, steps: { parts: knownBoxes, each }, slips },
      sum`${wantedBoxes} × ${each}`,
      amount.unit,
    );
  },
};

/** "There are 12 boys and 18 girls. Write the ratio of boys to girls", as the two counts in the order asked for. */
export function countsAsRatio(gist: Gist): string {
  const words = gist.asking;
  const names = namesIn({ pieces: words.slice(words.findIndex((piece) => means(piece, "ratio"))) }, 2);
  const amounts = [gist.amount("number"), gist.amount("number")];
  const countOf = (name: string): string | undefined =>
    amounts.find((amount) => stemOf(gist.neighbour(amount, 1)?.text ?? "") === name)?.text;
  return names.length === 2 ? names.map((name) => countOf(name) ?? decline()).join(":") : decline();
}

export const shareAsFraction: Kind<Exercise> = {
  needs: ["ratio", "fraction"],
  allows: ["share", "total", "simplify"],
  inStories: true,
  read(gist) {
    const parts = partsIn(gist);
    const wanted = shareIn(gist.asking, gist, parts);
    if (typeof wanted !== "number" || !gist.asks("fraction")) decline();
    const [part = 0, all] = [parts[wanted], added(parts)];
    const values = { ratio: parts.join(":"), wanted: phrase(`shares-${wanted}`) };
    const slips = { "compared-the-parts": `${part}/${all.value - part}` };
    return answered(
      { id: "share-fraction", values, steps: { parts: all }, slips },
      asFraction(exactly(part).div(all.value)),
    );
  },
};
