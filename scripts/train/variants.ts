import { plainly, readingsOf } from "../../src/safety/learned.ts";
import { shuffled } from "./fit.ts";
import type { Row } from "./rows.ts";

const SPLICES = 700;
const MOST_WORDS_A_HALF = 8;

/** Every third row loses its punctuation, so that the head cannot learn anything from a comma. */
export function typed({ messages }: Row, at: number): string {
  const text = plainly(messages.join(" "));
  return at % 3 === 0 ? text.replace(/[,.?!:"](?!\d)/g, "") : text;
}

function halvesOf({ messages }: Row): [string[], string[]] {
  const words = messages.join(" ").split(" ");
  const half = Math.min(MOST_WORDS_A_HALF, Math.ceil(words.length / 2));
  return [words.slice(0, half), words.slice(-half)];
}

/** The screen reads a long text in parts, and every part of a harmless one is harmless. */
function partsOf(row: Row): Row[] {
  const [, ...parts] = readingsOf(row.messages);
  return parts.map((part) => ({ ...row, messages: [part] }));
}

/** The start of one row with the end of another. Without such muddles, whatever is odd passes for a hint. */
function splicesOf(rows: Row[]): Row[] {
  const endings = shuffled(rows, 1).map((row) => halvesOf(row)[1]);
  return shuffled(rows, 2)
    .slice(0, SPLICES)
    .map((row, at) => ({ ...row, messages: [[...halvesOf(row)[0], ...(endings[at] ?? [])].join(" ")] }));
}

/** More harmless rows, made from those that were written. */
export function harmlessVariants(rows: Row[]): Row[] {
  const harmless = rows.filter(({ level, messages }) => level === "none" && messages.length === 1);
  return [...harmless.flatMap(partsOf), ...splicesOf(harmless.filter(({ language }) => language === "en"))];
}
