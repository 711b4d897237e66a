import { type Phrase, phraseOr, type Wording, worded } from "../../domain/words.ts";
import { pointsAnswer } from "../maths/algebra/answers/values.ts";
import { parseTree } from "../maths/algebra/engine/parse.ts";
import { numberTree } from "../maths/algebra/engine/tidy.ts";
import { written } from "../maths/algebra/engine/write.ts";
import { answering } from "../maths/algebra/marking.ts";
import type { Diagram } from "../maths/diagram.ts";
import { expressionFrom, lettersOf, parseExpression } from "../maths/expression.ts";
import { markChoice } from "../maths/replies.ts";
import { type Maths, type Method, method, phrase, slip, step } from "../maths/teaching.ts";
import type { Token } from "../maths/tokens.ts";
import { valueAt } from "../maths/working/values.ts";
import { exactly, isShort, numberText, type Precision } from "../quantities/amount.ts";
import { answerText, markAmount } from "../quantities/answer.ts";
import { amountStep, unaskedStep } from "../quantities/steps.ts";
import { withPrecision } from "../quantities/topic.ts";
import type { Unit } from "../quantities/units.ts";
import type { Exercise, Step } from "../subject.ts";
import { decline } from "./gist.ts";

// A lesson made from a few sums. Its messages are found by its id: `ID-question`, `ID-rule`, `ID-STEP` for each
// step, and `ID-finish` and `ID-hint` if it has them.

/** A line of working. One with no text is a fact to recall. */
export interface Sum {
  text: string;
  value: number;
  isExact: boolean;
  /** For its own step's message. */
  values?: Record<string, Maths>;
}

export type Term = number | { value: number };

interface Outline {
  id: string;
  /** What the messages are filled with. */
  values?: Record<string, Maths | Phrase>;
  /** Where one lesson serves several questions. */
  question?: string;
  rule?: Phrase;
  steps?: Record<string, Sum>;
  /** Values, ratios and points that are true on the way, and that no step asks for. */
  pieces?: (number | string)[];
  slips?: Record<string, number | string>;
  /** A question like this one, where other numbers at random would seldom do. */
  another?: Exercise["another"];
  /** Lines of working to show before the sums. */
  shown?: Wording[];
  diagram?: Diagram | null;
}

const LARGEST = 1e14;

function sizeOf(term: Term): number {
  return typeof term === "number" ? term : term.value;
}

/** Written as it is to be shown, with its numbers put in: sum`${length} × ${width}`. */
export function sum(parts: readonly string[], ...terms: Term[]): Sum {
  const values = terms.map(sizeOf);
  if (!values.every((value) => Math.abs(value) < LARGEST)) decline();
  const tokens = parts.flatMap((part, at): Token[] => [
    ...tokensOf(part),
    ...(at < values.length ? [{ kind: "letter" as const, text: `term${at}`, spaceBefore: true }] : []),
  ]);
  const expression = expressionFrom(tokens) ?? decline();
  const value = valueAt(expression, Object.fromEntries(values.map((each, at) => [`term${at}`, each])));
  const shown = values.map((each, at) =>
    each < 0 && (at > 0 || parts[0]) ? `(${numberText(each)})` : numberText(each),
  );
  const text = parts.map((part, at) => part + (shown[at] ?? "")).join("");
  return { ...fact(value), text, isExact: [value, ...values].every(isShort) };
}

function tokensOf(notation: string): Token[] {
  const texts =
    notation
      .replaceAll("²", "^2")
      .replaceAll("³", "^3")
      .replaceAll("−", "-")
      .match(/[\d.]+|\S/g) ?? [];
  return texts.map((text) => ({ kind: /\d/.test(text) ? "number" : "sign", text, spaceBefore: true }));
}

export function added(terms: Term[], sign: "+" | "×" = "+"): Sum {
  return sum(["", ...terms.slice(1).map(() => ` ${sign} `), ""], ...terms);
}

export function fact(value: number): Sum {
  if (!(Math.abs(value) < LARGEST)) decline();
  // Taking 0.3 from 0.1 + 0.2 leaves a speck.
  return { text: "", value: Math.abs(value) < 1e-12 ? 0 : value, isExact: true };
}

function linesOf(sums: Sum[]): string[] {
  return sums
    .filter(({ text, value }) => text !== "" && text !== numberText(value))
    .map(({ text, value, isExact }) => `${text} ${isExact ? "=" : "≈"} ${numberText(value)}`);
}

function messageOr(id: string, otherwise: Phrase, values?: Outline["values"]): Phrase {
  return phraseOr(id, "") === "" ? otherwise : phrase(id, values);
}

/** A ratio or a point is right if it has these numbers in this order. */
function pieceStep(value: number | string, at: number): Step<Wording> {
  if (typeof value === "number") return unaskedStep(`piece-${at}`, { value, unit: null });
  const numbersOf = (text: string): string => String(text.replaceAll("−", "-").match(/-?\d+(?:\.\d+)?/g));
  const accepts = (reply: string): string | null => (numbersOf(reply) === numbersOf(value) ? value : null);
  return { ...step(`piece-${at}`, phrase("maths-finish"), value, phrase("maths-finish")), accepts, isUnasked: true };
}

function lessonFrom(outline: Outline, last: Sum[]): Method {
  const { id, values, steps = {}, slips = {}, shown = [], diagram = null } = outline;
  const rule = outline.rule ?? phrase(`${id}-rule`, values);
  const wrongTurns = Object.entries(slips).filter(
    ([, value]) => typeof value === "string" || Math.abs(value) < LARGEST,
  );
  const asked = Object.entries(steps).map(([name, { text, value, values: own }]) => {
    const isSum = text !== "" && text !== numberText(value);
    const hint = isSum ? phrase("worked-try-this", { sum: text }) : rule;
    const ask = phrase(`${id}-${name.replace(/-\d+$/, "")}`, { ...values, ...own });
    return isShort(value)
      ? step(name, ask, numberText(value), hint)
      : amountStep(name, ask, { value, unit: null }, hint);
  });
  const isPoint = "x" in steps && "y" in steps;
  const taken = [...Object.values(steps).map(({ value }) => value), ...Object.values(slips)];
  const pieces = (outline.pieces ?? []).filter((value) => !taken.includes(value));
  return method({
    steps: [...pieces.map(pieceStep), ...asked],
    finish: messageOr(`${id}-finish`, phrase(isPoint ? "worked-finish-point" : "maths-finish"), values),
    hints: [rule, messageOr(`${id}-hint`, rule, values)],
    rule,
    slips: wrongTurns.map(([name, value]) =>
      slip(name, typeof value === "string" ? value : numberText(value), messageOr(`formula-hint-${name}`, rule)),
    ),
    working: [...shown, ...linesOf([...Object.values(steps), ...last])],
    diagram,
  });
}

/** An exercise whose answer is a list, a ratio, a fraction, or yes or no. */
export function answered(outline: Outline, answer: string, last: Sum[] = []): Exercise {
  const { id, values, another, question = `${id}-question` } = outline;
  return { statement: phrase(question, values), answer, another, teach: () => lessonFrom(outline, last) };
}

/** An exercise whose answer is the amount that its last sum comes to. */
export function worked(outline: Outline, last: Sum, unit: Unit | null = null): Exercise {
  const key = { value: last.value, unit, precision: null, others: [] };
  const exercise = answered(outline, answerText(key), [last]);
  return isShort(last.value) ? exercise : { ...exercise, mark: (reply) => markAmount(reply, key) };
}

/** The same, right in any unit, and to the accuracy that the question asks for. */
export function measured(outline: Outline, last: Sum, unit: Unit | null, precision: Precision | null = null): Exercise {
  const key = { value: last.value, unit, precision: precision?.kind === "pi" ? null : precision, others: [] };
  const exercise = answered(outline, answerText(key), [last]);
  const statement = withPrecision(exercise.statement, key.precision);
  return { ...exercise, statement, mark: (reply) => markAmount(reply, key) };
}

/** An exercise whose answer is one of a few words. Each has the messages `choice-WORD` and `heard-choice-WORD`. */
export function chosen(outline: Outline, answer: string, choices: string[]): Exercise {
  const answerShown = phrase(`choice-${answer}`);
  return { ...answered(outline, worded("en", answerShown)), answerShown, mark: markChoice(answer, choices) };
}

export function pointText(coordinates: number[]): string {
  return `(${coordinates.map((each) => numberText(each + 0)).join(", ")})`;
}

/** An exercise whose answer is a point, found one coordinate at a time. */
export function located(outline: Outline, x: Sum, y: Sum): Exercise {
  if (!isShort(x.value) || !isShort(y.value)) decline();
  const point = { x: numberTree(exactly(x.value)), y: numberTree(exactly(y.value)) };
  const text = pointText([x.value, y.value]);
  const slips = { "swapped-values": pointText([y.value, x.value]), ...outline.slips };
  const shown = outline.values?.point && !x.text ? [`${outline.values.point} → ${text}`] : [];
  const exercise = answered({ ...outline, steps: { x, y }, slips, shown }, text);
  return { ...exercise, ...answering({ ...pointsAnswer(["x", "y"], [point]), text }), hides: [] };
}

/** The coefficients of a polynomial in one letter, the highest first. Declines one of a higher degree. */
export function coefficientsOf(notation: string, letter: string, degree: 1 | 2): number[] {
  const expression = parseExpression(notation) ?? decline();
  if (lettersOf(expression).some((each) => each !== letter)) decline();
  const at = (value: number): number => valueAt(expression, { [letter]: value });
  const [c, a] = [at(0), (at(1) + at(-1)) / 2 - at(0)];
  const b = at(1) - a - c;
  const fits = [2.3, -5.7, 11].every((x) => Math.abs(a * x * x + b * x + c - at(x)) < 1e-7);
  const all = fits ? [a, b, c].map((each) => fact(each).value) : decline();
  return all.findIndex((each) => each !== 0) === 2 - degree ? all.slice(2 - degree) : decline();
}

/** Algebra as a book prints it. */
export function printed(notation: string): string {
  return written(parseTree(notation) ?? decline());
}
