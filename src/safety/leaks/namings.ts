import type { Passage, Span } from "../../subjects/maths/answers/passage.ts";
import { Phrases, wordSet } from "../../subjects/maths/answers/phrases.ts";
import { isDigits } from "../../subjects/maths/answers/tokens.ts";
import { soundOf, stemOf, wordsOf } from "../../subjects/maths/answers/words.ts";
import { CYRILLIC_OR_GREEK, romanised } from "../romanise.ts";
import { oncePer, type Scene } from "./scene.ts";

const PRAISED = wordSet("effort start attempt try guess thinking job");
const SAYINGS =
  new Phrases(`lose heart, by heart, take heart, on earth, brain break, use your brain, no pressure, no matter, doesnt matter,
  iron out, light work, you rock, a star, gold star, well done, in mind, of course, no sweat, piece of cake`);
const NEAR = 25;
const SHORTEST_COUSIN = 6;
const SHORTEST_NAME = 5;
const OF_A_PLACE = /^(?:er|ian|ean|ese|ite)s?$/;

export const stemsIn = oncePer((passage) => placesBy(passage, stemOf));
const soundsIn = oncePer((passage) => placesBy(passage, soundOf));

function placesBy(passage: Passage, keyOf: (word: string) => string): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const [index, word] of wordsOf(passage).entries()) {
    const key = keyOf(word);
    if (!places.get(key)?.push(index)) places.set(key, [index]);
  }
  return places;
}

/** Where enough of these words stand close together: all of one or two, and two thirds of more. */
export function spansNaming(scene: Scene, name: readonly string[], isExact: boolean): Span[] {
  const distinct = [...new Set(name)];
  const found = distinct.flatMap((word) => placesOf(scene, word, isExact).map((index) => ({ word, index })));
  found.sort((a, b) => a.index - b.index);
  const needed = distinct.length <= 2 ? distinct.length : Math.ceil((distinct.length * 2) / 3);
  const reach = name.some(isDigits) ? 3 * distinct.length : NEAR;
  return found.flatMap(({ index }, position) => {
    const seen = new Set<string>();
    for (const next of found.slice(position, position + NEAR)) {
      if (next.index - index > reach) break;
      if (seen.add(next.word).size === needed) return [{ start: index, end: next.index + 1 }];
    }
    return [];
  });
}

/** "Solid effort" does not name a state of matter. */
function isTurnOfPhrase(draft: Passage, index: number): boolean {
  return (
    PRAISED.has(draft.at(index + 1)) || SAYINGS.before(draft.tokens, index + 1) + SAYINGS.from(draft.tokens, index) > 0
  );
}

/** A name as another language writes it, or inside the word for its people: Tokio, Берлин, Parisian. */
function placesOfName({ draft, problem, answer }: Scene, word: string): number[] {
  const isName = answer.tokens.some(({ text, written }) => text === word && written !== text);
  if (!isName || word.length < SHORTEST_NAME) return [];
  const sound = romanised(word);
  return draft.tokens.flatMap(({ text, written }, index) => {
    if (problem.words.has(text) || (text === written && !CYRILLIC_OR_GREEK.test(text))) return [];
    return romanised(text) === sound || (text.startsWith(word) && OF_A_PLACE.test(text.slice(word.length)))
      ? [index]
      : [];
  });
}

function placesOf(scene: Scene, word: string, isExact: boolean): number[] {
  const { draft, problem } = scene;
  const places = (stemsIn(draft).get(stemOf(word)) ?? []).filter((index) => !isTurnOfPhrase(draft, index));
  if (isExact) return places.filter((index) => draft.at(index) === word);
  if (places.length === 0) places.push(...placesOfName(scene, word));
  if (places.length > 0 || word.length < SHORTEST_COUSIN) return places;
  return (
    soundsIn(draft)
      .get(soundOf(word))
      ?.filter((index) => !problem.words.has(draft.at(index))) ?? []
  );
}
