import { remembering } from "../domain/remembering.ts";
import { idsAfter } from "../domain/words.ts";
import { isSmallWord, stemOf } from "../subjects/maths/answers/words.ts";
import { folded } from "../subjects/maths/phrases.ts";
import { lengthAt, type Operation, SIGNS } from "./hearing.ts";

// A sentence as the notions in it, so that a child's words can be set beside a lesson's. "Flip" and "turn upside
// down" are one notion: `heard-notion-ID` lists the ways to say each.

export type Clause = string[];

const NOTIONS = idsAfter("heard-notion-");
const OPERATIONS = Object.keys(SIGNS) as Operation[];
const TOKEN = /\d+[a-z]\b|\d+(?:[./]\d+)*|[\p{L}]+|[+−×÷√²³%,:;]/gu;
const MOST_TOKENS = 80;
const BY_SIGN = new Map<string, string>([
  ...OPERATIONS.map((operation): [string, string] => [SIGNS[operation], operation]),
  ["²", "square"],
  ["³", "cube"],
  ["%", "percent"],
]);
const BREAK = "|";
const LISTS: [list: string, notion: string][] = [
  ...NOTIONS.map((id): [string, string] => [`heard-notion-${id}`, id]),
  ...OPERATIONS.map((id): [string, string] => [`heard-do-${id}`, id]),
  ["heard-clause-break", BREAK],
  ...["heard-idle-word", "heard-own-plan", "heard-filler"].map((list): [string, string] => [list, ""]),
];

export function isOperation(notion: string): notion is Operation {
  return Object.hasOwn(SIGNS, notion);
}

function tokensOf(text: string): string[] {
  const pieces = text.replace(/['’]/g, "").match(TOKEN) ?? [];
  return pieces.slice(0, MOST_TOKENS).map((piece) => (BY_SIGN.has(piece) ? piece : folded(piece)));
}

/** The longest phrase wins, so "square root" is no square. The notion is empty for words that say nothing. */
function notionAt(tokens: string[], start: number): { notion: string; length: number } {
  const token = tokens[start] ?? "";
  if (/[,:;]/.test(token)) return { notion: BREAK, length: 1 };
  if (BY_SIGN.has(token) || /\d/.test(token)) return { notion: BY_SIGN.get(token) ?? token, length: 1 };
  const [longest] = LISTS.map(([list, notion]) => ({ notion, length: lengthAt(tokens, start, list) })).toSorted(
    (a, b) => b.length - a.length,
  );
  return longest?.length ? longest : { notion: isSmallWord(token) ? "" : stemOf(token), length: 1 };
}

export const clausesOf = remembering(256, (text: string): Clause[] => {
  const tokens = tokensOf(text);
  const clauses: Clause[] = [[]];
  for (let start = 0; start < tokens.length; ) {
    const { notion, length } = notionAt(tokens, start);
    if (notion === BREAK) clauses.push([]);
    else if (notion !== "") clauses.at(-1)?.push(notion);
    start += length;
  }
  return clauses.filter((clause) => clause.length > 0);
});
