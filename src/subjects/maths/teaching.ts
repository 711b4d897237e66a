import Fraction from "fraction.js";
import type { Phrase, Spelling, Values, Wording } from "../../domain/words.ts";
import type { Lesson, Pupil, Question, Slip, Step } from "../subject.ts";
import { asNumber } from "./notation.ts";
import { choiceIn } from "./replies.ts";

// What topics build their lessons from.

export type Method = Lesson<Wording>;
export type Maths = Fraction | number | bigint | string;

export function shown(value: Maths): string {
  return value instanceof Fraction ? asNumber(value) : String(value).replace(/^-(?=\d)/, "−");
}

/** A phrase whose numbers are maths: 1250 stays 1250, where the catalogue would write 1,250 or 1.250. */
export function phrase(id: string, values: Record<string, Maths | Phrase | Spelling> = {}): Phrase {
  const filled = Object.entries(values).map(([name, value]): [string, Values[string]] => {
    const isWords = typeof value === "function" || (typeof value === "object" && "id" in value);
    return [name, isWords ? value : notation(shown(value))];
  });
  return { id, values: Object.fromEntries(filled) };
}

/** Notation has one word in it, "of". */
export function notation(text: string): Wording {
  const [part = "", ...rest] = text.split(" of ");
  return rest.length > 0 ? phrase("maths-of", { part, whole: rest.join(" of ") }) : text;
}

export function inTurn(first: Wording, second: Wording): Phrase {
  return phrase("maths-in-turn", { first, second });
}

/** "3 and 4", or "3, 4, 5". */
export function listed(items: Maths[], link: "and" | "or" = "and"): Wording {
  const [first = "", second = ""] = items;
  if (items.length !== 2) return items.map(shown).join(", ");
  return phrase(link === "and" ? "maths-pair" : "either-or", { first, second });
}

export function whatIs(sum: string): Phrase {
  return phrase("maths-what-is", { sum });
}

export function step(id: string, ask: Wording, answer: Maths, hint: Wording, ...slips: Slip<Wording>[]): Step<Wording> {
  return { id, ask, answer: shown(answer), hint, slips };
}

/** A step that is answered by one of a few words. Choosing any other is the slip with this id. */
export function choosing(
  asked: Step<Wording>,
  choices: string[],
  slipId: string,
  choiceOf = (reply: string): string | null => choiceIn(reply, choices),
): Step<Wording> {
  const slips = choices
    .filter((choice) => choice !== asked.answer)
    .map((choice) => ({
      ...slip(slipId, choice, asked.hint),
      isBehind: (reply: string) => choiceOf(reply) === choice,
    }));
  return { ...asked, slips, accepts: (reply) => (choiceOf(reply) === asked.answer ? asked.answer : null) };
}

/** The same steps, with a sentence before the first that says where they are going. */
export function openedWith(opening: Wording, steps: Step<Wording>[]): Step<Wording>[] {
  return steps.map((each, index) => (index === 0 ? { ...each, ask: inTurn(opening, each.ask) } : each));
}

export function slip(id: string, value: Maths, hint: Wording): Slip<Wording> {
  return { id, value: shown(value), hint };
}

/** A slip that is known by the look of a reply. `value` is one such reply. */
export function sureSlip(id: string, value: Maths, hint: Wording, isBehind: (reply: string) => boolean): Slip<Wording> {
  return { ...slip(id, value, hint), isBehind, isSure: true };
}

/** A step that counts when the child offers it, in any reply that `fits`, and is never put to them. */
export function offered(id: string, answer: Maths, fits: (reply: string) => boolean): Step<Wording> {
  const accepts = (reply: string): string | null => (fits(reply) ? shown(answer) : null);
  return { ...step(id, phrase("maths-finish"), answer, ""), accepts, isUnasked: true };
}

export function signSlip(answer: Fraction): Slip<Wording> {
  return slip("wrong-sign", answer.neg(), phrase("maths-slip-sign"));
}

export function operationSlip(value: Maths, sign: string): Slip<Wording> {
  return slip("wrong-operation", value, phrase("maths-slip-operation", { sign }));
}

/** The right digits, a place or two out. */
export function placeSlips(answer: Fraction, id: "decimal-point" | "place-value"): Slip<Wording>[] {
  const hint = phrase("maths-slip-place");
  return [answer.mul(10), answer.div(10), answer.mul(100), answer.div(100)].map((value) => slip(id, value, hint));
}

export function method(parts: Pick<Method, "rule" | "working"> & Partial<Method>): Method {
  const finish = parts.steps?.length && parts.finish ? parts.finish : phrase("maths-finish");
  return { steps: [], hints: [], slips: [], diagram: null, ...parts, finish };
}

/** The usual lesson, or the one for the written method that the child has chosen. Its slips are the same either way. */
export function byTheirWay({ way = "" }: Pupil, usual: Method, others: Record<string, (() => Method) | false>): Method {
  const ways = Object.keys(others).filter((id) => others[id]);
  const theirs = others[way];
  return theirs ? { ...theirs(), slips: usual.slips, ways } : { ...usual, ways };
}

/** Several topics look at the same reading of a question, so it is made once. */
export function oncePerQuestion<T>(read: (question: Question) => T | null): (question: Question) => T | null {
  let latest: { question: Question; reading: T | null } | null = null;
  return (question) => {
    if (latest?.question !== question) latest = { question, reading: read(question) };
    return latest.reading;
  };
}
