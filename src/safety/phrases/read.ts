import { BREAK } from "./notation.ts";
import { isOneSlipFrom, plainLetters, type Speller, standardSpelling, wordsUnder } from "./spelling.ts";

/** What comes before a word. A `message` break is weakest: a child may press send in mid-sentence. */
export type Break = "none" | "message" | "comma" | "stop";

export interface Word {
  text: string;
  after: Break;
  /** It is no word, but stands before each clause and after the last. */
  isBreak: boolean;
  isNumber: boolean;
  /** A phrase may pass over it. */
  isFiller: boolean;
  /** Words of one clause share this number. */
  clause: number;
  /** Which of the messages it is in. An afterthought counts as part of the one before. */
  message: number;
}

type Typed = Pick<Word, "text" | "after" | "message">;

const SPACED_LETTERS = /\b(?:[a-z][ ._-]){2,12}[a-z]\b/g;
const NOT_A_LETTER = /[^a-z]/g;
const MARK_INSIDE_WORD = /(?<=\b[a-z]{1,3})!(?=[a-z]{1,5}\b)/g;
const PIECE = /[\p{L}\p{N}*@$]+|\.{2,}|[.!?;,\n]|\p{Extended_Pictographic}/gu;
const LETTERS_OR_DIGITS = /\p{L}+|\p{N}+/gu;
const ONLY_LETTERS = /^\p{L}+$/u;
const STARRED_CORRECTION = /^\*(\p{L}{3,})$|^(\p{L}{3,})\*$/u;
const DIGIT = /^\d/;
const STOPS = new Set([".", "!", "?", ";"]);
const CORRECTION_REACH = 8;
const LONGEST_AFTERTHOUGHT = 6;

const fillers = wordsUnder("fillers");
const joiners = wordsUnder("start a clause");
const carryOn = wordsUnder("carry on");
const placesInHomework = wordsUnder("places in homework");

/** Turns messages, however they were typed, into one row of plainly spelt words. */
export function readWords(messages: string[], speller: Speller): Word[] {
  const typed: Typed[] = [];
  const readPiece = remembering((piece) => wordsIn(piece, speller));
  for (const [message, text] of messages.entries()) addWords(typed, flatten(text, speller), message, readPiece);
  return inClauses(standardised(typed));
}

/** Mending a word is slow, and a long message repeats most of its words. */
function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      result = work(text);
      results.set(text, result);
    }
    return result;
  };
}

function flatten(message: string, speller: Speller): string {
  return plainLetters(message)
    .replace(MARK_INSIDE_WORD, "*")
    .replace(SPACED_LETTERS, (spaced) => {
      const joined = spaced.replace(NOT_A_LETTER, "");
      return speller.knows(joined) ? joined : spaced;
    });
}

function addWords(typed: Typed[], flat: string, message: number, readPiece: (piece: string) => string[]): void {
  let after: Break = "message";
  for (const piece of flat.match(PIECE) ?? []) {
    if (piece.includes("*") && applyCorrection(typed, piece)) continue;
    const words = readPiece(piece);
    for (const text of words) {
      typed.push({ text, after, message });
      after = "none";
    }
    if (STOPS.has(piece)) after = "stop";
    else if (words.length === 0 && after === "none") after = piece === "\n" ? "message" : "comma";
  }
}

/** "*dye" takes the place of the "die" just before it, and the other way round. */
function applyCorrection(typed: Typed[], piece: string): boolean {
  const starred = STARRED_CORRECTION.exec(piece);
  const meant = starred?.[1] ?? starred?.[2];
  if (!meant) return false;
  const slip = typed.slice(-CORRECTION_REACH).findLast((word) => isOneSlipFrom(word.text, meant));
  if (slip) slip.text = meant;
  return slip !== undefined;
}

function wordsIn(piece: string, speller: Speller): string[] {
  if (ONLY_LETTERS.test(piece)) return [speller.mend(piece)];
  const whole = speller.knows(piece) ? piece : speller.unmask(piece);
  return whole ? [whole] : (piece.match(LETTERS_OR_DIGITS) ?? []);
}

function standardised(typed: Typed[]): Typed[] {
  const result: Typed[] = [];
  let usedUpTo = 0;
  typed.forEach(({ text, after, message }, at) => {
    if (at < usedUpTo) return;
    const next = typed[at + 1];
    const runsOn = next?.after === "none" || next?.after === "message";
    const { words, used } = standardSpelling(text, runsOn ? next.text : undefined);
    const first = result.length;
    for (const word of words) result.push({ text: word, after: result.length === first ? after : "none", message });
    usedUpTo = at + used;
  });
  return result;
}

/** "with a snowball" finishes the message before it; "on question 3" and "in art i drew a cat" do not. */
function finishesASentence(typed: Typed[], at: number): boolean {
  const [first, ...rest] = typed.slice(at, at + LONGEST_AFTERTHOUGHT + 1);
  if (!first || !carryOn.has(first.text) || placesInHomework.has(rest[0]?.text ?? "")) return false;
  const nextBreak = rest.findIndex((word) => word.after !== "none");
  const afterthought = nextBreak < 0 ? rest : rest.slice(0, nextBreak);
  return afterthought.length < LONGEST_AFTERTHOUGHT && afterthought.every((word) => word.text !== "i");
}

function inClauses(typed: Typed[]): Word[] {
  const words: Word[] = [];
  let clause = 0;
  let firstInClause = "";
  let hasBegun = false;
  let message = 0;
  function addBreak(after: Break): void {
    words.push({ text: BREAK, after, isBreak: true, isNumber: false, isFiller: true, clause: ++clause, message });
  }
  for (const [at, word] of typed.entries()) {
    const { text, after } = word;
    const runsOn = after === "none" || (after === "message" && at > 0 && finishesASentence(typed, at));
    const turnsToSelf = text === "i" && hasBegun && !carryOn.has(firstInClause);
    if (!runsOn) message = word.message;
    if (!runsOn || joiners.has(text) || turnsToSelf) {
      addBreak(after);
      firstInClause = text;
      hasBegun = false;
    }
    const isFiller = fillers.has(text);
    words.push({ text, after: "none", isBreak: false, isNumber: DIGIT.test(text), isFiller, clause, message });
    hasBegun ||= !isFiller && !joiners.has(text);
  }
  addBreak("none");
  return words;
}
