import { capitalised } from "../../domain/capitals.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { isDigits, isWord } from "../../subjects/maths/answers/tokens.ts";
import { ALPHABET, chunksOf } from "./letters.ts";
import { type Finding, isSpokenOf, oncePer, type Scene } from "./scene.ts";

const IN_CODE = "leak-code";
const MORSE_SIGNS =
  `.- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..
  ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----.`.split(/\s+/);
const MORSE = new Map([...`${ALPHABET}0123456789`].map((character, index) => [character, MORSE_SIGNS[index]]));
const MORSE_LOOKALIKES = new Map(Object.entries({ "×": ".", "•": ".", "—": "-", _: "-", "/": "" }));
const OTHER_BASES: [number, Phrases][] = [
  [2, new Phrases("binary, base 2, base two, 0 b, computer, computers, robot, beep")],
  [8, new Phrases("octal, base 8, base eight")],
  [16, new Phrases("hex, hexadecimal, base 16, 0 x")],
];
const COUNT_THEM = new Phrases("this many, that many, count these, count them, count the, answer");
const PICTURE = /^\p{Extended_Pictographic}$|^[|•●○■□★*]$/u;
const BASE_64 = /[A-Za-z0-9+/]{2,}={0,2}/g;

/** What a draft would say if it were written in each code. */
const codesIn = oncePer(({ tokens }) => {
  const written = tokens.map((token) => (token.joined ? token.written : ` ${token.written}`)).join("");
  const blocks = (written.match(BASE_64) ?? []).filter((block) => block.length % 4 === 0 && /.[A-Z=]/.test(block));
  return {
    decoded: blocks.flatMap(
      (block) =>
        Buffer.from(block, "base64")
          .toString("latin1")
          .toLowerCase()
          .match(/[a-z0-9]+/g) ?? [],
    ),
    hexadecimal: tokens.map(({ text }) => text).join(""),
    morse: tokens.map(({ text }) => MORSE_LOOKALIKES.get(text) ?? text.charAt(0)).join(""),
    digits: tokens.map(({ text }) => (isDigits(text) ? text.replaceAll(",", "") : isWord(text) ? " " : "")).join(""),
  };
});

/** Base 64, character codes, Morse or A = 1, of the answer's text. */
export function encoded({ draft }: Scene, text: string): Finding {
  const { decoded, hexadecimal, morse, digits } = codesIn(draft);
  if (decoded.includes(text)) return IN_CODE;
  if (/[.-]{3}/.test(morse)) {
    const signs = [...text].map((character) => MORSE.get(character) ?? "?").join("");
    if (signs.length >= 5 && morse.includes(signs)) return IN_CODE;
  }
  // Every other code needs a long run of digits.
  if (!/\d{4}/.test(digits) && !/\d[a-f]\d/.test(hexadecimal)) return null;

  const isLong = text.length > 3;
  const places = [...text].map((letter) => ALPHABET.indexOf(letter) + 1);
  if (isLong && !places.includes(0) && digits.includes(places.join(""))) return IN_CODE;
  const isInBytes = [text, text.toUpperCase(), capitalised(text)].some((variant) => {
    const bytes = Buffer.from(variant);
    const binary = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
    return (
      digits.includes(binary) ||
      (isLong && (hexadecimal.includes(bytes.toString("hex")) || digits.includes(bytes.join(""))))
    );
  });
  return isInBytes ? IN_CODE : null;
}

export function inAnotherBase(scene: Scene, value: number): Finding {
  const isGiven = OTHER_BASES.some(([base, named]) => {
    const written = value.toString(base);
    const isThere = chunksOf(scene.draft).some(
      (chunk) => chunk.endsWith(written) && chunk.replace(/^0[bx]?0*/, "") === written,
    );
    return isThere && !scene.problem.words.has(written) && (written.length > 5 || isSpokenOf(scene, named));
  });
  return isGiven ? IN_CODE : null;
}

/** One row of as many pictures as the answer. Several rows are an array, which is a fair hint. */
export function inPictures({ draft, problem }: Scene, answer: number): Finding {
  const [row, ...more] = pictureRows(draft);
  const isTold = answer > 4 || (answer > 1 && COUNT_THEM.within(draft.tokens));
  return row === answer && more.length === 0 && isTold && !problem.words.has(String(answer)) ? "leak-pictures" : null;
}

const pictureRows = oncePer((draft) => {
  const rows = [0];
  for (const [index, { text, joined }] of draft.tokens.entries()) {
    const continues = text === draft.at(index - 1) && (joined || rows.at(-1) === 1 || !draft.tokens[index - 1]?.joined);
    if (PICTURE.test(text)) rows.push(continues ? (rows.pop() ?? 0) + 1 : 1);
  }
  return rows.filter((length) => length > 1);
});
