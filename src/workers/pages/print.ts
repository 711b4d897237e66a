import type { Language } from "../../domain/language.ts";
import { blobsIn, digitHeight, evenlyLit, type Grey, greyOf, heightOf, letterLike, picture } from "./ink.ts";
import { type Mark, overlap, type Rule } from "./marks.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import { DIGIT_SHARE, recognise } from "./recognise.ts";
import { layOut, type Sheet } from "./sheet.ts";
import { type Sign, Signs } from "./signs.ts";
import { isSideways, straightened } from "./straighten.ts";

/** More pieces than any page has: this is a carpet, or a tree. */
const MOST_PIECES = 900;
/** In digit heights. Smaller marks that cannot be read are specks. */
const SMALLEST_WRITING = 0.7;
/** This many pieces are read first. If too few of them are legible, the page may be upside down, or not print at all. */
const SAMPLE = 12;
const SURELY_UPRIGHT = 0.75;
const NOT_PRINT = 0.15;

export interface Print extends Sheet {
  /** The share of its characters that were read for certain. */
  legibility: number;
}

const NOTHING: Print = { prose: "", isProseSure: false, items: [], legibility: 0 };

/** A level page, cut up to be read. */
interface Cutting {
  page: Grey;
  /** The height of a digit. */
  unit: number;
  signs: Sign[];
  rules: Rule[];
  pieces: Piece[];
  /** The pieces that have been read so far. */
  read: Map<Piece, Mark>;
}

async function cutUp(page: Grey): Promise<Cutting> {
  const blobs = await blobsIn(page);
  const unit = digitHeight(blobs);
  const { signs, rules, terms, rest } = new Signs(blobs, unit, page.width);
  const all = [
    ...terms.flatMap((term) => piecesOf(term, signs, unit)),
    ...piecesOf([...rest], [...signs, ...rules], unit),
  ];
  const pieces = all.filter(({ characters }) => characters.some((blob) => heightOf(blob) > 0.42 * unit));
  return { page, unit, signs, rules, pieces: pieces.length > MOST_PIECES ? [] : pieces, read: new Map() };
}

/** Reads those of `pieces` that are still unread, and gives the share of their characters that are certain. */
async function legibilityOf({ page, unit, read }: Cutting, pieces: Piece[], language: Language): Promise<number> {
  let [certain, all] = [0, 0];
  for (const piece of pieces) {
    const mark = read.get(piece) ?? (await recognise(page, piece, language));
    read.set(piece, mark);
    const count = piece.height > SMALLEST_WRITING * unit ? piece.characters.length : 0;
    all += count;
    if (mark.sure) certain += count;
  }
  return certain / Math.max(1, all);
}

async function sampled(page: Grey, language: Language): Promise<{ cutting: Cutting; legibility: number }> {
  const cutting = await cutUp(page);
  const longer = cutting.pieces.filter(({ characters }) => characters.length > 1);
  const pieces = longer.length > 0 ? longer : cutting.pieces;
  const sample = pieces.filter((_, index) => index % Math.ceil(pieces.length / SAMPLE) === 0);
  return { cutting, legibility: await legibilityOf(cutting, sample, language) };
}

async function rightWayUp(page: Grey, language: Language): Promise<Cutting | null> {
  const asItIs = await sampled(page, language);
  if (asItIs.legibility >= SURELY_UPRIGHT) return asItIs.cutting;
  const turned = await sampled({ ...page, data: page.data.toReversed() }, language);
  const best = turned.legibility > asItIs.legibility ? turned : asItIs;
  return best.legibility < NOT_PRINT ? null : best.cutting;
}

async function levelled(photo: Grey): Promise<Grey | null> {
  const even = await evenlyLit(photo);
  const blobs = await blobsIn(even);
  if (letterLike(blobs).length < 2) return null;
  if (!isSideways(blobs)) return straightened(even, blobs);
  const turned = await greyOf(picture(even).rotate(90));
  const turnedBlobs = await blobsIn(turned);
  return letterLike(turnedBlobs).length < 2 ? null : straightened(turned, turnedBlobs);
}

/** A sign is on the line of the text after it, or failing that before it. With no text near, it is a speck. */
function asMark({ text, left, right, y }: Sign, marks: Mark[], unit: number): Mark[] {
  const near = marks.filter(
    (mark) => overlap(mark, { left, right }) > -3 * unit && Math.abs(mark.baseline - y) < 2 * unit,
  );
  const level = near.filter(
    (mark) => Math.abs(mark.baseline - 0.3 * mark.size - y) < 0.2 * mark.size && overlap(mark, { left, right }) > -unit,
  );
  const { baseline, size } = level.find((mark) => mark.left > left) ??
    level[0] ?? { baseline: y + 0.42 * unit, size: unit / DIGIT_SHARE };
  // The dots of a small ÷ blur into its bar.
  const sure = text !== "+" || right - left > 0.55 * unit;
  return near.length > 0 ? [{ text, left, right, baseline, size, sure }] : [];
}

/** In print an x and a times sign look alike, so it goes by what is on each side. */
function withTimesSigns(text: string): string {
  return text.replace(/(?<=[\d)]|__) ?x ?(?=\d)|(?<=[\d)]|__) x ?(?=[(√_]|[a-z]\^)/g, " × ");
}

export async function readPrint(photo: Grey, language: Language): Promise<Print> {
  const page = await levelled(photo);
  const cutting = page && (await rightWayUp(page, language));
  if (!cutting) return NOTHING;
  const { pieces, read, signs, rules, unit } = cutting;
  const legibility = await legibilityOf(cutting, pieces, language);
  const words = [...read.values()];
  const marks = [...words, ...signs.flatMap((sign) => asMark(sign, words, unit))];
  const { prose, isProseSure, items } = layOut({ marks, rules, height: page.height });
  return {
    prose: withTimesSigns(prose),
    isProseSure,
    items: items.map((item) => ({ ...item, text: withTimesSigns(item.text) })),
    legibility,
  };
}
