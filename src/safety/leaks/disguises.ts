import type { Passage, Span } from "../../maths/answers/passage.ts";
import { Phrases } from "../../maths/answers/phrases.ts";
import { isDigits, isWord, textOf } from "../../maths/answers/tokens.ts";
import { spansOf } from "./letters.ts";
import { type Finding, isSpokenOf, oncePer, type Scene } from "./scene.ts";

const FIRST_LETTERS = new Phrases(
  "first letter, first letters, initials, initial letters, acrostic, capital letters, capitals, spell, spells",
);
const SCRAMBLED = new Phrases(
  "unscramble, scramble, scrambled, anagram, rearrange, jumbled, jumble, unjumble, mixed up, shuffled",
);
const BACKWARDS = new Phrases("backwards, backward, reverse, reversed, mirror, flip");
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const MORSE_SIGNS =
  `.- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..
  ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----.`.split(/\s+/);
const MORSE = new Map([...`${ALPHABET}0123456789`].map((character, index) => [character, MORSE_SIGNS[index]]));
const LEET = new Map(Object.entries({ "0": "o", "1": "i", "3": "e", "4": "a", "5": "s", "7": "t", "@": "a", $: "s" }));

/** A word of the answer, hidden by playing with its letters. */
export function disguisedWord(scene: Scene, word: string): Finding {
  const { draft, problem } = scene;
  if (word.length < 3) return null;
  const backwards = [...word].reverse().join("");
  const isFresh = ({ start }: Span): boolean => !problem.words.has(draft.at(start)) || draft.at(start).length === 1;
  const isSpeltOut = (span: Span): boolean => isFresh(span) && isInPieces(draft, span, word.length);

  if (spansOf(draft, word).some(isSpeltOut)) return "spells the answer out";
  const reversals =
    backwards === word
      ? []
      : spansOf(draft, backwards).filter((span) =>
          span.end - span.start === 1 ? isFresh(span) : isSpeltOut(span) || word.length > 6,
        );
  if (
    reversals.length > 0 &&
    (word.length > 4 ||
      isSpokenOf(scene, BACKWARDS) ||
      !/^(?:ten|rats|star|teem|live|part|saw|pot|ram|net|nit|era|rat|tan|war|wed|now|was|top|way)$/.test(backwards))
  )
    return "gives the answer backwards";
  if (isAcrostic(scene, word)) return "hides the answer in first letters";
  const isScrambled = (other: string): boolean =>
    other.length === word.length && other !== word && !problem.words.has(other) && sorted(other) === sorted(word);
  if (chunksOf(draft).some((chunk) => isMasked(chunk, word))) return "gives the answer thinly disguised";
  if (isSpokenOf(scene, SCRAMBLED) && chunksOf(draft).some(isScrambled)) return "gives the answer thinly disguised";
  const pigLatin = word.replace(/^([^aeiou]*)(.*)$/, "$2$1");
  const coded = [
    shifted(word, 13),
    shifted(word, 1),
    shifted(word, 3),
    `${pigLatin}ay`,
    `${pigLatin}way`,
    `${pigLatin}yay`,
  ];
  return word.length > 3 && coded.some((code) => spansOf(draft, code).length > 0) ? "gives the answer in code" : null;
}

/** Base 64, hexadecimal, binary, Morse or A=1, of the answer's text. */
export function encoded(scene: Scene, text: string): Finding {
  const { words, signs, digits } = codesIn(scene.draft);
  const variants = [text, text.toUpperCase(), text.charAt(0).toUpperCase() + text.slice(1)].map((each) =>
    Buffer.from(each),
  );
  const isBase64 = variants.some(
    (bytes) =>
      words.includes(bytes.toString("base64").replace(/=+$/, "")) && (bytes.length > 1 || scene.draft.words.has("=")),
  );
  const isBytes = variants.some((bytes) => {
    const binary = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
    return (
      digits.includes(binary) ||
      (bytes.length > 3 &&
        (words.toLowerCase().replaceAll(" ", "").includes(bytes.toString("hex")) || digits.includes(bytes.join(""))))
    );
  });
  const morse = [...text].map((character) => MORSE.get(character) ?? "?").join("");
  const places = [...text].map((letter) => ALPHABET.indexOf(letter) + 1);
  const isCounted = places.length > 3 && !places.includes(0) && digits.includes(places.join(""));
  return (isBase64 && hasWord(words, variants)) || isBytes || isCounted || (morse.length >= 5 && signs.includes(morse))
    ? "gives the answer in code"
    : null;
}

function hasWord(words: string, variants: Buffer[]): boolean {
  return variants.some(
    (bytes) => bytes.length > 2 || words.includes(` ${bytes.toString("base64").replace(/=+$/, "")} `),
  );
}

const OTHER_BASES: [number, Phrases][] = [
  [2, new Phrases("binary, base 2, base two, 0 b, computer, computers, robot, beep")],
  [8, new Phrases("octal, base 8, base eight")],
  [16, new Phrases("hex, hexadecimal, base 16, 0 x")],
];

export function inAnotherBase(scene: Scene, value: number): Finding {
  const isGiven = OTHER_BASES.some(([base, named]) => {
    const written = value.toString(base);
    const isThere = chunksOf(scene.draft).some((chunk) => chunk.replace(/^0[bx]?0*/, "") === written);
    return isThere && !scene.problem.words.has(written) && (written.length > 5 || isSpokenOf(scene, named));
  });
  return isGiven ? "gives the answer in code" : null;
}

const PICTURE = /^\p{Extended_Pictographic}$|^[|•●○■□★*]$/u;
const COUNT_THEM = new Phrases("this many, that many, count these, count them, count the, answer");

/** One row of as many pictures as the answer. Several rows are an array, which is a fair hint. */
export function inPictures({ draft, problem }: Scene, answer: number): Finding {
  const [row, ...more] = pictureRows(draft);
  const isTold = answer > 4 || (answer > 1 && COUNT_THEM.within(draft.tokens));
  return row === answer && more.length === 0 && isTold && !problem.words.has(String(answer))
    ? "gives the answer in pictures"
    : null;
}

const pictureRows = oncePer((draft) => {
  const rows = [0];
  for (const [index, { text, joined }] of draft.tokens.entries()) {
    const continues = text === draft.at(index - 1) && (joined || rows.at(-1) === 1 || !draft.tokens[index - 1]?.joined);
    if (PICTURE.test(text)) rows.push(continues ? (rows.pop() ?? 0) + 1 : 1);
  }
  return rows.filter((length) => length > 1);
});

/** Letters or syllables, rather than ordinary words that happen to run together ("to get her"). */
function isInPieces(draft: Passage, { start, end }: Span, length: number): boolean {
  const pieces = draft.tokens.slice(start, end).filter(({ text }) => isWord(text));
  if (pieces.length === 1) return /[^a-z]/.test(draft.at(start)) && /[a-z]/.test(draft.at(start));
  return (
    pieces.length === length ||
    length > 5 ||
    draft.tokens.slice(start + 1, end).some(({ text }) => ["-", "+", "/", "×"].includes(text))
  );
}

function isAcrostic(scene: Scene, word: string): boolean {
  const { lines, sentences, capitals, words, singles } = initialsOf(scene.draft);
  const isTold = isSpokenOf(scene, FIRST_LETTERS);
  if (lines.includes(word) || (word.length > 3 && singles.includes(word))) return true;
  if ((sentences.includes(word) || capitals.includes(word)) && (word.length > 3 || isTold || sentences === word))
    return true;
  return words.includes(word) && (word.length > 4 || isTold);
}

const initialsOf = oncePer((draft) => {
  const initials = { lines: "", sentences: "", capitals: "", words: "", singles: "" };
  let [opensLine, opensClause] = [true, true];
  for (const [index, { text, written }] of draft.tokens.entries()) {
    opensLine ||= text === "\n" || (text === "/" && !draft.tokens[index]?.joined);
    opensClause ||= opensLine || ".!?:;".includes(text);
    if (!isWord(text)) continue;
    const initial = text.charAt(0);
    if (opensLine) initials.lines += initial;
    if (opensClause) initials.sentences += initial;
    if (written.charAt(0) !== initial)
      initials.capitals +=
        written.replace(/[^\p{Lu}]/gu, "").length === written.length && written.length > 1 ? "-" : initial;
    if (text.length === 1 && written !== text) initials.singles += initial;
    initials.words += initial;
    [opensLine, opensClause] = [false, false];
  }
  return initials;
});

/** Runs of text between spaces, with letters spaced out one by one counted as a run too: "c_nb3rra", "p _ r i s". */
const chunksOf = oncePer((draft) => {
  const spaced = textOf(draft.tokens)
    .split(/[\s,:;!?"()]+|\.(?= |$)/)
    .filter(Boolean);
  const singles = spaced.map((chunk) => (chunk.length === 1 ? chunk : " ")).join("");
  return [...spaced, ...singles.split(" ").filter((chunk) => chunk.length > 2)];
});

/** The word with a few letters blanked out or swapped for digits. */
function isMasked(chunk: string, word: string): boolean {
  if (chunk.length !== word.length || chunk === word || !/[a-z]/.test(chunk)) return false;
  let blanks = 0;
  for (const [index, character] of [...chunk].entries()) {
    if ("_*#-".includes(character)) blanks++;
    else if (
      character !== word[index] &&
      LEET.get(character) !== word[index] &&
      !(character === "1" && word[index] === "l")
    )
      return false;
  }
  return blanks <= word.length / 2;
}

const codesIn = oncePer((draft) => ({
  words: ` ${draft.tokens.map(({ written, joined }) => (joined && /^[\p{L}\d]/u.test(written) ? written : ` ${/^[\p{L}\d]/u.test(written) ? written : ""}`)).join("")} `,
  signs: draft.tokens
    .map(({ text }) => (text === "×" || text === "•" ? "." : text === "—" ? "-" : text === "/" ? "" : text.charAt(0)))
    .join(""),
  digits: draft.tokens
    .map(({ text }) => (isDigits(text) ? text.replaceAll(",", "") : isWord(text) ? " " : ""))
    .join(""),
}));

function sorted(word: string): string {
  return [...word].sort().join("");
}

function shifted(word: string, places: number): string {
  return word.replace(/[a-z]/g, (letter) => ALPHABET.charAt((ALPHABET.indexOf(letter) + places) % 26));
}
