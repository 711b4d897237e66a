import type Fraction from "fraction.js";
import { type Phrase, say, type Wording } from "../../domain/words.ts";
import type { Step } from "../subject.ts";
import { counting, powerOfTen } from "./numbers.ts";
import { heardWords } from "./phrases.ts";
import { phrase, step, sureSlip } from "./teaching.ts";

// A place is known by its power of ten: 2 for the hundreds, −1 for the tenths.

const PLACES = counting(-3, 6);
const idOf = (place: number): string => (place < 0 ? `place-down-${-place}` : `place-${place}`);
const PLACE_OF_NAME = new Map(
  PLACES.flatMap((place) => heardWords(`heard-${idOf(place)}`).map((name) => [name, place])),
);

export function placeNamed(name: string): number | null {
  return PLACE_OF_NAME.get(name) ?? null;
}

export function placeName(place: number): Phrase | null {
  return PLACES.includes(place) ? phrase(idOf(place)) : null;
}

export function digitAt(value: Fraction, place: number): Fraction {
  return value.abs().div(powerOfTen(place)).floor().mod(10);
}

/** The place in "the tens", or "in the tens column". */
export function placeIn(reply: string): number | null {
  return placeNamed(reply.replace(/^(?:in |the )+| (?:column|colum|place)$/g, ""));
}

/** Asks for a column by its name. Naming any other is a slip. */
export function placeStep(id: string, ask: Wording, place: number, hint: Wording): Step<Wording> {
  const nameOf = (each: number): string => say("en", idOf(each));
  // A bare 10 is more likely a try at the task.
  const namedIn = (reply: string): number | null => (/\p{L}/u.test(reply) ? placeIn(reply) : null);
  const isOther = (reply: string): boolean => (namedIn(reply) ?? place) !== place;
  const other = sureSlip("place-value", nameOf(place === 0 ? 1 : 0), hint, isOther);
  return {
    ...step(id, ask, nameOf(place), hint, other),
    accepts: (reply) => (placeIn(reply) === place ? nameOf(place) : null),
  };
}
