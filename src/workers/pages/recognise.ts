import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import Tesseract from "tesseract.js";
import type { Language } from "../../domain/language.ts";
import { say } from "../../domain/words.ts";
import { type Grey, picture } from "./ink.ts";
import type { Mark } from "./marks.ts";
import type { Piece } from "./pieces.ts";

/** Tesseract's confidence in a word, out of 100. A misread digit matters more than a misread letter. */
const SURE_OF_A_NUMBER = 70;
const SURE_OF_A_WORD = 45;
const SURE_OF_A_SCRAP = 88;
/** A word loses confidence for a doubtful space beside it, and its characters do not. */
const SURE_OF_A_CHARACTER = 96;
const ILLEGIBLE = 15;
const MARGIN = 10;
// In font sizes.
export const DIGIT_SHARE = 0.7;
const SMALL_LETTER_SHARE = 0.48;

interface Guess {
  text: string;
  confidence: number;
  sure: boolean;
}

const AS_A_LINE = { tessedit_pageseg_mode: Tesseract.PSM.SINGLE_LINE };
/** Tesseract finds no line in a character or two, so it is told to read whatever is there. */
const AS_IT_IS = { tessedit_pageseg_mode: Tesseract.PSM.RAW_LINE };
const AS_MATHS = { ...AS_IT_IS, tessedit_char_whitelist: "0123456789().,%Qxy " };

const engines = new Map<Language, Promise<Tesseract.Worker>>();

/** Its data comes from an installed package, so nothing is fetched or cached. */
async function startEngine(language: Language): Promise<Tesseract.Worker> {
  const code = say(language, "tesseract-language");
  const data = dirname(createRequire(import.meta.url).resolve(`@tesseract.js-data/${code}`));
  const options = { langPath: join(data, "4.0.0_best_int"), cacheMethod: "none" };
  const engine = await Tesseract.createWorker(code, Tesseract.OEM.LSTM_ONLY, options);
  await engine.setParameters({ tessedit_do_invert: "0", user_defined_dpi: "300" });
  return engine;
}

/** The piece alone on white, with the soft edge of its ink. */
function cutOut(page: Grey, { characters: blobs, left, right, baseline, height: tall }: Piece): Grey {
  const top = Math.round(Math.min(baseline - 1.3 * tall, ...blobs.map((blob) => blob.top - 3)));
  const bottom = Math.round(Math.max(baseline + 0.4 * tall, ...blobs.map((blob) => blob.bottom + 3)));
  const [width, height] = [right - left + 2 * MARGIN, bottom - top];
  const data = new Uint8Array(width * height).fill(255);
  for (const index of blobs.flatMap(({ pixels }) => pixels)) {
    const at = (Math.floor(index / page.width) - top) * width + (index % page.width) - left + MARGIN;
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1])
        data[at + down * width + across] = page.data[index + down * page.width + across] ?? 255;
    }
  }
  return { data, width, height };
}

/** Puts right the letters that Tesseract sees in numbers and signs. */
function asMaths(text: string): string {
  return text
    .replace(/^[‘_] ?(?!.*’)/, "")
    .replace(/[—–]/g, "−")
    .replace(/(?<=\d|^\(?Q?)[lI|](?=[\d).]|$)/g, "1")
    .replace(/(?<=\d)[Oo](?!\p{L})/gu, "0")
    .replace(/(?<!\p{L})(?:[xX]{2}|X)(?!\p{L})/gu, "x");
}

/** Tesseract's spaces cannot be trusted to tell "1. 25" from "1.25", so in a sum they are measured. */
function respaced(text: string, { characters, height }: Piece): string {
  const printed = [...text.replaceAll(" ", "")];
  if (printed.length !== characters.length || /\p{L}{2}/u.test(text)) return text;
  const middles = characters.map(({ left, right }) => (left + right) / 2);
  const stepTo = (index: number) => ((middles[index] ?? 0) - (middles[index - 1] ?? 0)) / height;
  const isSpaceBefore = (index: number): boolean => {
    if (/[.,]/.test(printed[index - 1] ?? "")) return stepTo(index) > 1.35 * stepTo(index - 1);
    return index > 0 && stepTo(index) > (printed[index - 1] === ")" ? 0.7 : 1.05) && printed[index] !== "%";
  };
  return printed.map((character, index) => (isSpaceBefore(index) ? ` ${character}` : character)).join("");
}

function isSure({ text, confidence, symbols }: Tesseract.Word): boolean {
  const isEachSure = symbols.every((symbol) => symbol.confidence >= SURE_OF_A_CHARACTER);
  return isEachSure || confidence >= (/\d/.test(text) ? SURE_OF_A_NUMBER : SURE_OF_A_WORD);
}

async function guess(engine: Tesseract.Worker, image: Buffer, piece: Piece, how: object): Promise<Guess> {
  const { data } = await engine.recognize(image, how, { blocks: true });
  const words = (data.blocks ?? []).flatMap(({ paragraphs }) =>
    paragraphs.flatMap(({ lines }) => lines.flatMap((line) => line.words)),
  );
  const text = respaced(asMaths(data.text.trim()), piece);
  // A scribble can pass for a few letters, with no sentence round them to show that they are a word.
  const isScrap = /^\p{L}{1,3}$/u.test(text) && text !== "x";
  const isConfident = isScrap ? data.confidence >= SURE_OF_A_SCRAP : words.every(isSure);
  // Numbers seldom touch, so in a sum each character should have ink of its own.
  const addsUp = /\p{L}{2}/u.test(text) || text.replaceAll(" ", "").length === piece.characters.length;
  // A clear + was found by its shape, so one here may be a ÷. A raised 2 that touches its letter is read as "?".
  const isOdd = /[+«»#©|~@®\\^]|[?*] ?[\p{Ll}\d]/u.test(text);
  return {
    text,
    confidence: words.length > 0 ? data.confidence : 0,
    sure: text !== "" && isConfident && addsUp && !isOdd,
  };
}

/** Reads a piece in up to three ways, and stops at the first that is sure. */
export async function recognise(page: Grey, piece: Piece, language: Language): Promise<Mark> {
  if (!engines.has(language)) engines.set(language, startEngine(language));
  const engine = (await engines.get(language)) as Tesseract.Worker;
  const image = await picture(cutOut(page, piece)).normalise({ lower: 0, upper: 100 }).png().toBuffer();
  let best: Guess = { text: "\ufffd", confidence: ILLEGIBLE, sure: false };
  for (const how of piece.characters.length > 5 ? [AS_A_LINE, AS_IT_IS] : [AS_IT_IS, AS_A_LINE, AS_MATHS]) {
    const next = await guess(engine, image, piece, how);
    if (next.sure || next.confidence > best.confidence) best = next;
    if (best.sure) break;
  }
  const { text, sure } = best;
  const isSmall = /^[^\p{Lu}\dbdfhijklt]+$/u.test(text) && /\p{Ll}/u.test(text);
  const size = piece.height / (isSmall ? SMALL_LETTER_SHARE : DIGIT_SHARE);
  // A PDF's marks include the small space on each side of a letter, and the same code lays out both.
  const bearing = 0.04 * size;
  return { text, left: piece.left - bearing, right: piece.right + bearing, baseline: piece.baseline, size, sure };
}
