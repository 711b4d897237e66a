import { heard } from "../../domain/words.ts";
import { anyOf, folded } from "../maths/phrases.ts";

/** "600 words" means about that many. */
const LEEWAY = 0.1;
const SHORTEST_PIECE = 20;
const CONTEXT = 24;
const COUNT = String.raw`\d{1,2}[,. ]\d{3}|\d{2,4}`;
const TO = anyOf(heard("heard-writing-to"));
const WORDS = anyOf(heard("heard-writing-words"));
const ASKED = new RegExp(String.raw`(?<![\d,.])(?:(${COUNT}) ?(?:[-–−]|${TO}) ?)?(${COUNT})(\+)?[ -]?(?=\p{L})`, "gu");
const OPENS_WITH_WORDS = new RegExp(`^${WORDS}`, "u");
const AT_MOST = new RegExp(anyOf(heard("heard-writing-at-most")), "u");
const AT_LEAST = new RegExp(anyOf(heard("heard-writing-at-least")), "u");

/** How long a brief wants the piece to be, in words. */
export interface Length {
  kind: "about" | "between" | "least" | "most";
  low: number;
  high: number;
}

function countIn(digits: string): number {
  return Number(digits.replace(/\D/g, ""));
}

/** The last that the brief names, since a child may correct themselves. */
export function lengthAskedFor(brief: string): Length | null {
  const text = folded(brief);
  const after = (match: RegExpExecArray): string => text.slice(match.index + match[0].length).slice(0, CONTEXT);
  const match = [...text.matchAll(ASKED)].findLast((one) => OPENS_WITH_WORDS.test(after(one)));
  if (!match) return null;
  const [, from, to = "", plus] = match;
  const high = countIn(to);
  if (high < SHORTEST_PIECE) return null;
  if (from && countIn(from) < high) return { kind: "between", low: countIn(from), high };
  const around = `${text.slice(Math.max(0, match.index - CONTEXT), match.index)} ${after(match)}`;
  const kind = AT_MOST.test(around) ? "most" : plus || AT_LEAST.test(around) ? "least" : "about";
  return { kind, low: high, high };
}

/** How many words to add or, below zero, to cut. Zero when the length will do. */
export function wordsToGo(count: number, { kind, low, high }: Length): number {
  const leeway = kind === "about" ? LEEWAY * high : 0;
  if (kind !== "most" && count < low - leeway) return low - count;
  return kind !== "least" && count > high + leeway ? high - count : 0;
}
