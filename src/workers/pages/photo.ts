import sharp from "sharp";
import { PlainError } from "../../domain/errors.ts";
import type { Language } from "../../domain/language.ts";
import { LIMITS } from "../../domain/limits.ts";
import { blobsIn, digitHeight, evenlyLit, type Grey, greyOf, heightOf, letterLike } from "./ink.ts";
import { type Mark, overlap } from "./marks.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import { DIGIT_SHARE, recognise } from "./recognise.ts";
import { layOut, type Sheet } from "./sheet.ts";
import { type Sign, Signs } from "./signs.ts";
import { straightened } from "./straighten.ts";
import { tooBig, unclear } from "./unread.ts";

type Image = ReturnType<typeof sharp>;

/** Not SVG, which is a program rather than a photo. */
const PHOTO_FORMATS = ["jpeg", "png", "webp", "gif", "heif", "tiff"];
const LONGEST_SIDE = 2800;
/** Providers shrink anything larger. */
const LONGEST_SIDE_FOR_A_MODEL = 1568;
/** More pieces than any page has: this is a carpet, or a tree. */
const MOST_PIECES = 900;
/** In digit heights. Smaller marks that cannot be read are specks. */
const SMALLEST_WRITING = 0.7;
const NOTHING: Print = { prose: "", isProseSure: false, items: [], legibility: 0 };

interface Print extends Sheet {
  /** The share of its characters that were read for certain. */
  legibility: number;
}

export interface Photographed extends Print {
  /** Drawn afresh, which leaves behind the place, the time and the phone that a photo carries. */
  jpeg: Uint8Array;
}

async function open(bytes: Uint8Array): Promise<Image> {
  const { format, compression, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
  if (width * height > LIMITS.pixels) tooBig();
  if (!PHOTO_FORMATS.includes(format)) unclear();
  if (compression !== "hevc") return sharp(bytes, { failOn: "error" }).autoOrient();
  // sharp can measure an iPhone's HEIC, and cannot decode it.
  const { default: decode } = await import("heic-decode");
  const { data, ...size } = await decode({ buffer: bytes });
  return sharp(data, { raw: { ...size, channels: 4 } });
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
  return near.length > 0 ? [{ text, left, right, baseline, size, sure: true }] : [];
}

/** In print an x and a times sign look alike, so it goes by what is on each side. */
function withTimesSigns(text: string): string {
  return text.replace(/(?<=[\d)]|__) ?x ?(?=\d)|(?<=[\d)]|__) x ?(?=[(√_]|[a-z]\^)/g, " × ");
}

async function readPrint(photo: Grey, language: Language): Promise<Print> {
  const even = await evenlyLit(photo);
  const found = await blobsIn(even);
  if (letterLike(found).length < 2) return NOTHING;
  const page = straightened(even, found);
  const blobs = await blobsIn(page);
  const unit = digitHeight(blobs);
  const { signs, rules, terms, rest } = new Signs(blobs, unit, page.width);
  const pieces = [
    ...terms.flatMap((term) => piecesOf(term, signs, unit)),
    ...piecesOf([...rest], [...signs, ...rules], unit),
  ].filter(({ characters }) => characters.some((blob) => heightOf(blob) > 0.42 * unit));
  if (pieces.length > MOST_PIECES) return NOTHING;
  const marks: Mark[] = [];
  for (const piece of pieces) marks.push(await recognise(page, piece, language));
  const count = (some: Piece[]) =>
    some.reduce((sum, { characters, height }) => sum + (height > SMALLEST_WRITING * unit ? characters.length : 0), 0);
  const legibility = count(pieces.filter((_, index) => marks[index]?.sure)) / Math.max(1, count(pieces));
  const sheet = layOut({
    marks: [...marks, ...signs.flatMap((sign) => asMark(sign, marks, unit))],
    rules,
    height: page.height,
  });
  const items = sheet.items.map((item) => ({ ...item, text: withTimesSigns(item.text) }));
  return { ...sheet, prose: withTimesSigns(sheet.prose), items, legibility };
}

function fitted(image: Image, side: number): Image {
  return image.clone().flatten({ background: "white" }).resize(side, side, { fit: "inside", withoutEnlargement: true });
}

/** Reads the print in a photo, on this computer. */
export async function readPhoto(bytes: Uint8Array, language: Language): Promise<Photographed> {
  const [grey, jpeg] = await open(bytes)
    .then((image) =>
      Promise.all([greyOf(fitted(image, LONGEST_SIDE)), fitted(image, LONGEST_SIDE_FOR_A_MODEL).jpeg().toBuffer()]),
    )
    .catch((error) => (error instanceof PlainError ? Promise.reject(error) : unclear()));
  return { ...(await readPrint(grey, language)), jpeg };
}
