import type { Mark } from "./marks.ts";

/** Word keeps the Symbol font's signs at private code points. */
const SYMBOL_FONT: Record<string, string> = {
  "\uf070": "π",
  "\uf0b0": "°",
  "\uf0b4": "×",
  "\uf0b7": "•",
  "\uf0b8": "÷",
  "\uf0d6": "√",
};
/** TeX prints an accent apart from its letter. */
const ACCENTS: Record<string, string> = { "´": "\u0301", "`": "\u0300", "¨": "\u0308", ˆ: "\u0302", "˜": "\u0303" };
const DOT_ABOVE = /˙|\u0307/;

/** TeX's font of tall signs does not say which characters they are. Each comes in four sizes. */
const TALL_SIGNS: Record<string, number[]> = {
  "(": [0, 16, 18, 32],
  ")": [1, 17, 19, 33],
  "[": [2, 104, 20, 34],
  "]": [3, 105, 21, 35],
  "√": [112, 113, 114, 115],
};

export function tallSign(code: number): string {
  return Object.entries(TALL_SIGNS).find(([, codes]) => codes.includes(code))?.[0] ?? "\ufffd";
}

function plainLetters(text: string): string {
  return text
    .replace(/[\u{1d400}-\u{1d7ff}ℎ\ufb00-\ufb06]/gu, (letter) => letter.normalize("NFKC"))
    .replace(/[\uf028-\uf03e]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xf000))
    .replace(/[\p{Co}\p{Cc}]/gu, (sign) => SYMBOL_FONT[sign] ?? "\ufffd")
    .replace(/\p{Cf}/gu, "");
}

function follows(word: Mark, glyph: Mark): boolean {
  const gap = (glyph.left - word.right) / word.size;
  const isLevel = Math.abs(glyph.baseline - word.baseline) < 0.05 * word.size;
  const isSameSize = Math.abs(glyph.size / word.size - 1) < 0.05;
  // A root's sign and what is under its bar must each be a mark of their own.
  return isLevel && isSameSize && gap > -0.3 && gap < 0.1 && !/√/.test(word.text + glyph.text);
}

/** Joins glyphs, in the order that they were drawn, into words. */
export function wordsOf(glyphs: Mark[]): Mark[] {
  const words: Mark[] = [];
  for (const [index, glyph] of glyphs.entries()) {
    const isOver = (accent?: Mark, letter?: Mark) =>
      accent && letter && accent.text in ACCENTS && letter.left < accent.right - 0.2 * letter.size;
    if (isOver(glyph, glyphs[index + 1]) || glyph.text.trim() === "") continue;
    const before = glyphs[index - 1];
    const accent = before && isOver(before, glyph) ? ACCENTS[before.text] : "";
    const text = plainLetters(accent ? (glyph.text.replace("ı", "i") + accent).normalize() : glyph.text);
    const sure = !DOT_ABOVE.test(text);
    const word = words.at(-1);
    if (word && follows(word, glyph))
      Object.assign(word, { text: word.text + text, right: glyph.right, sure: word.sure && sure });
    else if (text) words.push({ ...glyph, text, sure });
  }
  return words;
}
