import { means } from "../cues/gist.ts";
import { isValue, type Part, partsOf, textOf } from "./parts.ts";

/** A question that is over. `answer` is there only if the child has seen it. */
export interface Last {
  statement: string;
  topic: string | null;
  answer: string | null;
}

/** What a finished question leaves for the next one to lean on. */
export interface Finished extends Last {
  parts: Part[];
  /** Where its asking starts, if that comes after what it gives: "Circle: radius = 5 cm. | Find the area". Else 0. */
  asking: number;
  /** Where its longest run of notation starts and ends: a list, an expression or a number. */
  maths: [start: number, end: number];
  /** What "it" can be, the fullest first: "a rectangle 8 cm by 5 cm". */
  things: string[];
}

export const PRECISION = ["cue-nearest", "cue-places", "cue-figures"];
/** The atomic masses that follow a question in chemistry. */
const REFERENCE = / \([A-Z][a-z]? = [^()]*\)$/;
const SHORTEST_LIST = 3;
const LONGEST_PRODUCT = 2;

function isNotation(part: Part): boolean {
  const isProduct = part.kind === "word" && part.text.trim().length <= LONGEST_PRODUCT;
  return isValue(part) || isProduct || (part.kind === "sign" && !/[.?:]/.test(part.text));
}

export function isList(run: Part[]): boolean {
  const isListed = (part: Part): boolean => isValue(part) || part.text === "," || means(part, "link-and");
  return run.filter(isValue).length >= SHORTEST_LIST && run.every(isListed);
}

export function isAlgebra(run: Part[]): boolean {
  const hasLetters = run.some((part) => part.kind === "word" || part.kind === "formula");
  return hasLetters && run.every(isNotation) && !(run.length === 1 && isValue(run[0]));
}

/** Where "to 2 decimal places" or "to the nearest 10" starts, or else the end. */
export function precisionIn(parts: Part[]): number {
  const word = parts.findLastIndex((part) => means(part, ...PRECISION));
  const start = parts.findLastIndex((part, at) => at < word && means(part, "link-to"));
  return start < 0 ? parts.length : start;
}

function askingIn(parts: Part[]): number {
  const start = parts.findLastIndex((part) => means(part, "link-ask") || /^ how\b/i.test(part.text));
  return parts.slice(0, Math.max(0, start)).some((part) => isValue(part) || part.text === ".") ? start : 0;
}

function mathsIn(parts: Part[]): [number, number] {
  const condition = parts.findIndex((part, at) => at > 0 && means(part, "link-if"));
  const limit = Math.min(precisionIn(parts), condition < 0 ? parts.length : condition);
  let best: [number, number] = [0, 0];
  let start = 0;
  for (const [at, part] of parts.slice(0, limit).entries()) {
    if (!isNotation(part)) start = at + 1;
    else if (at + 1 - start >= best[1] - best[0] && parts.slice(start, at + 1).some(isValue)) best = [start, at + 1];
  }
  return best;
}

function thingsIn(parts: Part[], [start, end]: Finished["maths"]): string[] {
  // A sum is no thing: "it" is its answer.
  if (parts.every(({ kind }) => kind !== "word" && kind !== "glue")) return [];
  const of = parts.findIndex((part) => means(part, "link-of"));
  const isNamedFirst = of > 0 && !parts.slice(0, of).some(isValue);
  const described = isNamedFirst ? [textOf(parts.slice(of + 1, precisionIn(parts)))] : [];
  const shape = parts.find(({ senses }) => senses.some((sense) => sense.startsWith("shape-")));
  const alone = end > 0 ? [textOf(parts.slice(start, end))] : shape ? [`a${shape.text}`] : [];
  return [...new Set([...described, ...alone])];
}

/** The answer as it stands, and then as a bare number. None if it is unseen, or in words. */
export function answersOf({ answer }: Last): string[] {
  const result = answer?.replace(/^[a-z] = (?=[^=]+$)/, "");
  const [value, more] = partsOf(result ?? "");
  const isOneNumber = !more && !/\p{L} \d/u.test(result ?? "");
  return result && /\d/.test(result) ? [...new Set([result, (isOneNumber && value?.figure) || result])] : [];
}

export function finishedFrom(last: Last): Finished {
  const parts = partsOf(last.statement.replace(REFERENCE, ""));
  const asking = askingIn(parts);
  const maths = mathsIn(parts);
  return { ...last, parts, asking, maths, things: asking > 0 ? [] : thingsIn(parts, maths) };
}
