import type Fraction from "fraction.js";
import type { Phrase } from "../../domain/words.ts";
import { counting, powerOfTen } from "./numbers.ts";
import { heardWords } from "./phrases.ts";
import { phrase } from "./teaching.ts";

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
