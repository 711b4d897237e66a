import type Fraction from "fraction.js";
import { remembering } from "../../domain/remembering.ts";
import { heard } from "../../domain/words.ts";
import type { Numeral } from "./answers/numeral.ts";
import { ASKING } from "./answers/offers.ts";
import { passageOf } from "./answers/passage.ts";
import { type Mark, NO_ANSWER, UNSURE } from "./answers/verdict.ts";
import { anyOf, oneHeard } from "./phrases.ts";
import { plainWording } from "./wording.ts";

// For topics that judge a reply themselves.

const LONGEST_CHOICE = 5;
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

/** Whole numbers in a row, where "2,3" is two of them and 1,200 is one. */
export function listOffered(reply: string): Fraction[] {
  return numbersIn(reply.replace(/(?<=\d),(?!\d{3}\b)/g, ", "));
}

const BETWEEN_NUMBERS = new RegExp(`,? (?:(?:${oneHeard("heard-word-and")}|then|&) )?|,`);

/** The numbers of a reply that is nothing but a list of them: "1 2 3 and 6". */
export function bareList(reply: string): Fraction[] {
  const items = reply.split(BETWEEN_NUMBERS);
  return items.every((item) => /^-?\d+(?:[./]\d+)?$/.test(item)) ? items.flatMap(numbersIn) : [];
}

/** Whether a reply lists just these numbers, in any order. */
export function listsJust(reply: string, wanted: (Fraction | number)[]): boolean {
  const sorted = (values: (Fraction | number)[]): string => values.map(String).toSorted().join();
  return [listOffered(reply), bareList(reply)].some((given) => sorted(given) === sorted(wanted));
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

/** The one of several choices that a reply picks. The message `heard-choice-WORD` has the ways of saying each. */
export function choiceIn(reply: string, choices: string[]): string | null {
  const [choice = null, other] = choices.filter((each) => mentions(reply, `heard-choice-${each}`));
  return other || mentions(reply, "heard-denial") ? null : choice;
}

/** Marks an answer that is one of a few words. A longer message that has one may only be asking about it. */
export function markChoice(answer: string, choices: string[]): (reply: string) => Mark | null {
  return (reply) => {
    const bare = bareReply(reply);
    const choice = choiceIn(bare, choices);
    if (!choice) return null;
    const isQuestion = ASKING.within(passageOf(bare).tokens);
    if (isQuestion) return NO_ANSWER;
    return choice === answer || bare.split(" ").length <= LONGEST_CHOICE ? markedAs(choice === answer, bare) : UNSURE;
  };
}
