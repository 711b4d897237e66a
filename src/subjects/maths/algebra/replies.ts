import { heard } from "../../../domain/words.ts";
import { isChatter } from "../answers/offers.ts";
import { isSmallWord } from "../answers/words.ts";
import { anyOf, folded, oneHeard } from "../phrases.ts";
import { readableMaths } from "../readable.ts";
import { plainWording } from "../wording.ts";
import { parseStatement, type Reading } from "./engine/parse.ts";
import { inSigns } from "./engine/tokens.ts";
import type { Statement } from "./engine/tree.ts";

/** The algebra in a message, on one way of reading it. */
export interface Said {
  statements: Statement[];
  /** Everything else. */
  words: string[];
  /** Nothing but algebra and small talk. */
  isBare: boolean;
}

const READINGS: Reading[] = ["usual", "literal", "loose"];
const SMALL_TALK = new Set(heard("heard-algebra-small-talk").map(folded));
const OR = new Set(heard("heard-algebra-or"));
const COMPARISONS = Object.entries({
  "≤": heard("heard-algebra-at-most"),
  "≥": heard("heard-algebra-at-least"),
  "<": heard("heard-algebra-less"),
  ">": heard("heard-algebra-more"),
  "=": heard("heard-algebra-is"),
}).map(([sign, words]) => [new RegExp(`(?<=(?<![a-z])[b-hj-z] )${anyOf(words)}(?= -?[\\d(√])`, "g"), sign] as const);

const RESTRICTION = /\(?[a-z] ?≠[^)]*\)?/g;
const SOLUTION_NUMBER = /(?<=[a-z])_?[1-4₁-₄](?= ?=)/g;
const FUNCTION_NAME = /\(?[fgh][fgh∘() ]{0,5}(?:⁻¹|\^\(?-1\)?|-1)? ?\(-?[a-z\d]+\)+ ?=|\b[atu]_?\(?[nₙ]\)? ?=/g;
const PLUS_OR_MINUS_SIGN = /±|\+ ?\/ ?-|\+-(?= ?(?:√|sqrt|root))|(?<=^|= ?)\+-/;
const [PLUS, MINUS] = [anyOf(heard("heard-reply-plus")), anyOf(heard("heard-reply-minus"))];
const PLUS_OR_MINUS_IN_WORDS = `(?:\\+|${PLUS}) ${anyOf([...OR])} (?:-|${MINUS})`;
const PLUS_OR_MINUS = new RegExp(`${PLUS_OR_MINUS_SIGN.source}|${PLUS_OR_MINUS_IN_WORDS}`);
const NEXT_EQUATION = /(?<=[=<>≤≥] ?[-\d./]+) (?=[a-z] ?[=<>≤≥])/g;
const ROOT_OF = new RegExp(`([√∛]) ?${oneHeard("heard-after-a-root")} `, "g");
const LETTER_RUN = /[a-z]+/g;
const PAUSE = /,(?!\d)|(?<!\d),|[^\da-zπ+\-×÷/^√∛∜()|=<>≤≥., ]/;

/** Every way of reading a message that gives different algebra. `letters` are those that the problem uses. */
export function readingsOf(message: string, letters: string[]): Said[] {
  const text = withoutLabels(folded(readableMaths(message)));
  const bothSigns = PLUS_OR_MINUS.test(text) ? ["+", "-"].map((sign) => text.replace(PLUS_OR_MINUS, sign)) : [text];
  const plain = bothSigns.map(inNotation).join(", ");
  const readings = new Map<string, Said>();
  // 2,3 is one number or two.
  for (const variant of new Set([plain, plain.replaceAll(",", ", ")])) {
    const { stretches, words } = stretchesOf(variant, letters);
    for (const reading of READINGS) {
      const statements = stretches.flatMap((stretch) => parseStatement(stretch, reading) ?? []);
      const isBare = statements.length === stretches.length && words.every(isSmallTalk);
      const key = JSON.stringify(statements, (name, value) => (name === "value" ? undefined : value));
      if (!readings.has(key)) readings.set(key, { statements, words, isBare });
    }
  }
  return [...readings.values()];
}

export function offersChoice({ words }: Said): boolean {
  return words.some((word) => OR.has(word));
}

/** The f(x) of "f(x) = …", the 1 and 2 of "x₁ = …, x₂ = …", and a note such as x ≠ 2. */
function withoutLabels(text: string): string {
  const unnumbered = /[a-z]_?[1₁] ?=/.test(text) ? text.replace(SOLUTION_NUMBER, "") : text;
  return unnumbered.replace(RESTRICTION, "").replace(FUNCTION_NAME, " ");
}

function inNotation(text: string): string {
  const compared = COMPARISONS.reduce((sofar, [words, sign]) => sofar.replace(words, sign), text);
  return inSigns(plainWording(compared)).replace(ROOT_OF, "$1").replace(NEXT_EQUATION, ", ");
}

function isSmallTalk(word: string): boolean {
  return isChatter(word) || isSmallWord(word) || SMALL_TALK.has(word);
}

function stretchesOf(text: string, letters: string[]): { stretches: string[]; words: string[] } {
  const words: string[] = [];
  const maths = text.replace(LETTER_RUN, (run: string, start: number) => {
    const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(start + run.length).slice(0, 2)];
    // The "a" of "is it a 4a" and the "y" of "2 y 3" are words.
    const isBeforeNumber = /^ \d/.test(after) && run !== "x";
    const touchesMaths = /[\d)]$|[-+×/=] ?$/.test(before) || /^ ?[+/^=<>≤≥]/.test(after);
    const isOwn = [...run].every((name) => letters.includes(name)) && (run.length === 1 || !isSmallTalk(run));
    const isStray = touchesMaths && run.length <= 2 && !/^(?:i|is|or|so|it)$/.test(run);
    if ((isOwn && !isBeforeNumber) || run === "x" || isStray) return run;
    words.push(run);
    return ";";
  });
  return { stretches: maths.split(PAUSE).map(trimmed).filter(Boolean), words };
}

/** Without the signs and brackets that were only punctuation. */
function trimmed(stretch: string): string {
  const text = stretch.replace(/^[ =.×÷]+|[-+×÷ =.]+$/g, "");
  const unclosed = text.split("(").length - text.split(")").length;
  if (unclosed === 1 && text.startsWith("(")) return text.slice(1);
  if (unclosed === -1 && text.endsWith(")")) return text.slice(0, -1);
  return /[\da-zπ]/.test(text) ? text : "";
}
