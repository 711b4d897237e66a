import type Fraction from "fraction.js";
import { heard } from "../../domain/words.ts";
import type { Numeral } from "./answers/numeral.ts";
import { passageOf, remembering } from "./answers/passage.ts";
import type { Mark } from "./answers/verdict.ts";
import { anyOf } from "./phrases.ts";
import { plainWording } from "./wording.ts";

// For topics that judge a reply themselves.

const OPENING = new RegExp(`^(?:(?:${anyOf(heard("heard-before-reply"))}|=),? ?)+`);
const CLOSING = new RegExp(`(?:,? ${anyOf(heard("heard-after-reply"))})+$`);

/** "Um is it twelve?" is "12". */
export function bareReply(reply: string): string {
  const plain = plainWording(reply);
  return plain.replace(OPENING, "").replace(CLOSING, "") || plain;
}

export function numeralsIn(reply: string): Numeral[] {
  return passageOf(reply).numerals;
}

export function numbersIn(reply: string): Fraction[] {
  return numeralsIn(reply).map(({ value }) => value);
}

/** The one number that a reply puts forward. It may repeat the numbers that it was asked about: "4 × 6 is 24". */
export function numberOffered(reply: string, asked: (Fraction | bigint | number)[] = []): Fraction | null {
  const distinct = numbersIn(reply).filter((value, index, all) => all.findIndex((one) => one.equals(value)) === index);
  const fresh = distinct.length > 1 ? distinct.filter((value) => !asked.some((own) => value.equals(own))) : distinct;
  return fresh.length === 1 ? (fresh[0] ?? null) : null;
}

const patternFor = remembering(256, (message) => {
  const literal = heard(message).map((entry) => entry.replace(/[.*+?^$()|[\]\\]/g, "\\$&"));
  return new RegExp(anyOf(literal));
});

/** Whether a reply has any of the phrases of a `heard-` message. */
export function mentions(reply: string, message: string): boolean {
  return patternFor(message).test(reply);
}

export function markedAs(isRight: boolean, given: string): Mark {
  return { verdict: isRight ? "right" : "wrong", given };
}
