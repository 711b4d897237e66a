import { expressionFrom } from "../maths/expression.ts";
import type { Token } from "../maths/tokens.ts";
import { ofAngle, type Ratio } from "../maths/trigonometry.ts";
import { isClose, valueAt } from "../maths/working/values.ts";
import { evaluated, type Formula, inputsOf, type Known } from "./formula.ts";
import { QUANTITIES, type Quantity } from "./quantities.ts";
import { has, type Item, tagged, Vocabulary } from "./sentence.ts";

// Whether a child has written the formula: "f = ma", "pi r squared", "half base times height", "12 x sin 35".

const SIGNS = {
  times: "×",
  over: "÷",
  plus: "+",
  minus: "-",
  squared: "^ 2",
  cubed: "^ 3",
  half: "0.5",
  root: "√",
  equals: "=",
};
const VOCABULARY = new Vocabulary([
  ...Object.keys(SIGNS).map((sign) => `recall-${sign}`),
  ...QUANTITIES.map((quantity) => `quantity-${quantity}`),
  "recall-filler",
]);
const LONGEST_RUN_OF_LETTERS = 4;
const LONGEST_REPLY = 80;
const MOST_READINGS = 32;
const RATIO_OF_DEGREES = /(sin|cos|tan) ?\(?(\d+(?:\.\d+)?)°?\)?/g;

/** What is kept of each. Neither has a number, which the tutor would take for a result. */
export const RECALLED = { formula: "□", withNumbers: "□ □" };

/** `knowns` are the question's values, with each g that a school may use. */
export function recalled(reply: string, learnt: Formula, needed: Formula, knowns: Known[]): string | null {
  // A plain sum is the tutor's to read, unless it has a g of its own.
  if (reply.length > LONGEST_REPLY || (knowns.length === 1 && !/[a-wyzπ]/.test(reply))) return null;
  const inputs = inputsOf(learnt);
  // Awkward values, so that only the formula itself holds: 2πr and πr² agree when r is 2.
  const trial: Known = Object.fromEntries(inputs.map((quantity, at) => [quantity, 7.3 / (at + 1.1)]));
  trial[learnt.subject] = evaluated(learnt, trial);
  const [first = learnt.subject] = inputsOf(needed);
  // "Times 10" leaves out what is multiplied.
  const readings = readingsOf(reply, [learnt.subject, ...inputs]).map((pieces) =>
    /^[×÷]$/.test(pieces[0] ?? "") ? [first, ...pieces] : pieces,
  );
  const holdsAt = (values: Known, formulae: Formula[]): boolean =>
    readings.some((pieces) => holds(pieces, values, formulae));
  // "v-u/t" is typed as it looks on paper.
  readings.push(...readings.filter((pieces) => !/\d/.test(reply) && pieces.includes("÷")).map(withTopBracketed));
  if (holdsAt(trial, [learnt, needed])) return RECALLED.formula;
  const hasNumbers =
    /\d/.test(reply) && (reply.search(RATIO_OF_DEGREES) >= 0 || !/\b[a-wyz]\b|[a-wyz]\d|pi ?r/.test(reply));
  if (!hasNumbers || !knowns.some((known) => holdsAt(known, [needed]))) return null;
  // "cos 40 = x/10" has still to be turned round.
  return /^[^=]*(?:sin|cos|tan)[^=]*=/.test(reply) ? RECALLED.formula : RECALLED.withNumbers;
}

function withTopBracketed(pieces: string[]): string[] {
  const [start, end] = [pieces.indexOf("=") + 1, pieces.lastIndexOf("÷")];
  return [...pieces.slice(0, start), "(", ...pieces.slice(start, end), ")", ...pieces.slice(end)];
}

function holds(pieces: string[], values: Known, formulae: Formula[]): boolean {
  const at = pieces.indexOf("=");
  const sides = (at < 0 ? [pieces] : [pieces.slice(0, at), pieces.slice(at + 1)]).map((side) => sizeOf(side, values));
  const [first = Number.NaN, second] = sides;
  if (pieces.length < 3 || new Set(pieces.filter((piece) => piece !== "=")).size < 2) return false;
  return second === undefined
    ? formulae.some(({ subject }) => isClose(first, values[subject] ?? 0))
    : isClose(first, second);
}

/** Letters side by side are multiplied, and the 2 of "r2" is a power. */
function sizeOf(pieces: string[], values: Known): number {
  const isValue = (piece = ""): boolean => /^[\dπa-z]/.test(piece);
  const spelt = pieces.flatMap((piece, at) => {
    const before = pieces[at - 1] ?? "";
    if (/^[23]$/.test(piece) && /^[a-z]/.test(before)) return ["^", piece];
    return (isValue(before) || before === ")") && (isValue(piece) || piece === "(") ? ["×", piece] : [piece];
  });
  const tokens = spelt.map((text): Token => {
    return { kind: /^\d/.test(text) ? "number" : isValue(text) ? "letter" : "sign", text, spaceBefore: true };
  });
  const expression = expressionFrom(tokens);
  return expression ? valueAt(expression, values as Record<string, number>) : Number.NaN;
}

/** A letter may stand for two of the formula's quantities, so there can be several. */
function readingsOf(reply: string, quantities: Quantity[]): string[][] {
  const plain = reply
    .replace(RATIO_OF_DEGREES, (_, ratio: Ratio, angle) => ` (${ofAngle(ratio, Number(angle)).toFixed(15)}) `)
    .replace(/pi(?=[a-z]?\b|[a-z]\d)/g, " π ")
    .replace(/(?<=\d)(?= ?[a-z])/g, " · ");
  let readings: string[][] = [[]];
  for (const choices of VOCABULARY.read(plain).flatMap((item) => meaningsOf(item, quantities))) {
    readings = readings
      .flatMap((start) => choices.map((choice) => [...start, ...choice.split(" ")]))
      .slice(0, MOST_READINGS);
  }
  return readings;
}

/** For each piece of an item, what it may mean. */
function meaningsOf(item: Item, quantities: Quantity[]): string[][] {
  const { text, amount } = item;
  const named = quantities.filter((quantity) => has(item, `quantity-${quantity}`));
  const sign = Object.entries(SIGNS).find(([name]) => has(item, `recall-${name}`))?.[1];
  if (amount) return [[String(amount.value)]];
  if (text === "x") return [["×", ...quantities]];
  if (sign) return [[sign]];
  if (named.length > 0) return [named];
  if (/^(?:[π()]|\^\d)$/.test(text)) return [[text.replace("^", "^ ")]];
  if (text === "·" || tagged(item, "recall-").length > 0) return [];
  const pieces = text.includes(" ") ? text.split(" ") : text.length <= LONGEST_RUN_OF_LETTERS ? [...text] : [];
  if (pieces.length < 2) return [[]];
  return pieces.flatMap((piece) => VOCABULARY.read(piece)).flatMap((piece) => meaningsOf(piece, quantities));
}
