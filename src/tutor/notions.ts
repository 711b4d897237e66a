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
const POWERS = ["square", "cube"];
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

/** "Square the 3" is "3 squared". */
function withPowerLast(clause: Clause): Clause {
  const [head = "", ...rest] = clause;
  return POWERS.includes(head) && rest.length === 1 ? [...rest, head] : clause;
}

function isInOrder(said: Clause, taught: Clause): boolean {
  return taught.reduce((met, notion) => met + Number(notion === said[met]), 0) === said.length;
}

/** In a formula, words that are not side by side say something else: the mass is not what is squared. */
function isRunOf(said: Clause, taught: Clause): boolean {
  const run = (clause: Clause): string => ` ${clause.filter((notion) => notion !== "multiply").join(" ")} `;
  return run(taught).includes(run(said)) && (!said.includes("multiply") || taught.includes("multiply"));
}

function isPartOf(said: Clause, taught: Clause): boolean {
  const isFormula = taught.filter((notion) => isOperation(notion) || POWERS.includes(notion)).length > 1;
  if (isFormula && said.length > 1) return isRunOf(withPowerLast(said), taught);
  // "Times by 7" is not 7 × 3, and two words of a long clause may say something else.
  const leavesOutNumber = taught.some((notion) => /\d/.test(notion) && !said.includes(notion));
  if (said.some(isOperation) && (leavesOutNumber || said.length * 2 <= taught.length)) return false;
  const isOneWay = said.includes("divide") || said.includes("subtract");
  return isOneWay ? isInOrder(said, taught) : said.every((notion) => taught.includes(notion));
}

/** "Divide by the bottom times by the top" is two moves with nothing between them. */
export function movesIn(clause: Clause): Clause[] {
  const second = clause.findIndex((notion, place) => place > 0 && isOperation(notion));
  return isOperation(clause[0] ?? "") && second > 0 ? [clause.slice(0, second), clause.slice(second)] : [clause];
}

/** Whether each clause that was said is part of one that is taught, in the same order. */
export function areAllIn(said: Clause[], taught: Clause[]): boolean {
  let from = 0;
  for (const clause of said) {
    const place = taught.findIndex((one, at) => at >= from && isPartOf(clause, one));
    if (place < 0) return false;
    from = place;
  }
  return true;
}
