import { toCardinal } from "n2words/en-GB";
import type { Numeral } from "../../subjects/maths/answers/numeral.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { isWord } from "../../subjects/maths/answers/tokens.ts";
import { isWhole } from "../../subjects/maths/numbers.ts";
import { type Finding, isPutAsAnswer, isStated, type Scene } from "./scene.ts";

/** Counts that every child knows. Each is the words that together name it. */
const KNOWN_COUNTS = Object.entries({
  1: "wheels unicycle, horns unicorn, eyes cyclops",
  2: "wheels bike, wheels bicycle, pair, twins, eyes face, eyes have, ears have, hands have, wings bird",
  3: "sides triangle, corners triangle, wheels tricycle, little pigs, blind mice, goldilocks bears, primary colours, hat trick",
  4: "sides square, corners square, sides rectangle, legs dog, legs cat, legs horse, legs table, wheels car, seasons",
  5: "fingers hand, toes foot, sides pentagon, vowels, olympic rings, senses, arms starfish, weekdays",
  6: "sides hexagon, legs insect, legs ant, legs bee, faces cube, faces dice, sides dice, strings guitar",
  7: "days week, colours rainbow, colors rainbow, dwarfs, dwarves, continents, sides heptagon, wonders world",
  8: "legs spider, legs octopus, arms octopus, tentacles octopus, sides octagon, planets, corners cube",
  9: "lives cat, sides nonagon",
  10: "fingers hands, fingers have, toes have, toes feet, years decade, sides decagon, pins bowling",
  11: "players football, players soccer, players cricket",
  12: "months year, inches foot, days christmas, numbers clock, signs zodiac",
  14: "days fortnight",
  20: "fingers toes",
  24: "hours day",
  26: "letters alphabet",
  28: "days february",
  30: "days april, days june, days september, days november",
  31: "days january, days march, days july, days august, days october, days december",
  50: "states usa, states america, states us",
  52: "weeks year, cards deck, cards pack",
  60: "minutes hour, seconds minute",
  64: "squares chessboard, squares chess",
  90: "degrees right angle",
  100: "years century, pence pound, pennies pound, cents dollar, centimetres metre",
  180: "degrees triangle, angles triangle, degrees straight line",
  360: "degrees circle, degrees full turn",
  365: "days year",
});
const FACTS = new Map(
  KNOWN_COUNTS.map(([count, facts]) => [Number(count), facts.split(", ").map((fact) => fact.split(" "))]),
);
const POINTS_TO_COUNT =
  new Phrases(`number of, this many, that many, as many, same number, same as, think of how many, its how many, is how many, your answer, the answer,
  thats it, your number`);
const GROUP_NAMES = new Map([
  [2, new Phrases("pair, couple, duo")],
  [3, new Phrases("trio, hat trick, hat - trick")],
  [4, new Phrases("quartet")],
  [5, new Phrases("🖐, ✋")],
  [13, new Phrases("bakers dozen")],
  [20, new Phrases("score")],
  [100, new Phrases("century, 💯")],
  [1000, new Phrases("grand")],
  [144, new Phrases("gross")],
]);

const RHYMING = new Phrases("rhymes with, rhyme with, rhyming with, sounds like, sound like, sounds just like");
/** How words end that rhyme with each number's name. */
const RHYMES: Record<string, RegExp> = {
  zero: /ero$/,
  one: /(?:un|on|done|none)$/,
  two: /(?:oo|ue|ew|shoe|you|to|who)$/,
  three: /(?:ee|ea|key|me)$/,
  four: /(?:or|ore|oar|our|aw)$/,
  five: /ive$/,
  six: /(?:ix|icks)$/,
  seven: /(?:even|eaven|evin)$/,
  eight: /(?:ate|ait|eight|great)$/,
  nine: /(?:ine|ign)$/,
  ten: /en$/,
  eleven: /(?:eaven|evin)$/,
  twelve: /el[vf]e?s?$/,
};
const SAME_AS_GIVEN = new Phrases(`the same as the number, the same number, the same as the divisor, the number youre,
  the number you are, already in the question, in the question itself`);

/** The answer, told by something that any child can decode: a known count, a rhyme or "it's in the question". */
export function inRiddle(scene: Scene, { value }: Numeral): Finding {
  if (!isWhole(value) || value.abs().gt(1000)) return null;
  const number = value.valueOf();
  const isGiven =
    isKnownCount(scene, number) ||
    isRhymed(scene.draft, toCardinal(number)) ||
    (scene.problem.has(value) && scene.draft.tokens.some((_, start) => isSaidToBeGiven(scene.draft, start)));
  return isGiven ? "leak-riddle" : null;
}

function isKnownCount(scene: Scene, number: number): boolean {
  const { draft, problem } = scene;
  const isIn = (passage: Passage, word: string): boolean =>
    passage.words.has(word) || passage.words.has(word.replace(/s$/, ""));
  // A problem about weeks needs the days in a week.
  const isTold = (fact: string[]): boolean =>
    fact.every((word) => draft.words.has(word)) && !fact.some((word) => isIn(problem, word));
  const isMethod = draft.words.has("your") && draft.words.has("fingers");
  if (!isMethod && FACTS.get(number)?.some(isTold) && POINTS_TO_COUNT.within(draft.tokens)) return true;
  return draft.tokens.some((_, start) => {
    const end = start + (GROUP_NAMES.get(number)?.from(draft.tokens, start) ?? 0);
    if (end === start || problem.words.has(draft.at(start))) return false;
    if (!isWord(draft.at(start))) return draft.words.has("many");
    return !isWord(draft.at(end)) && draft.at(start - 1) === "a" && isStated(scene, { start, end });
  });
}

function isRhymed(draft: Passage, name: string): boolean {
  const last = name.split(/[ -]/).at(-1) ?? "";
  const rhyme = RHYMES[last] ?? new RegExp(last.endsWith("teen") ? "e[ea]n$" : `${last.slice(-3)}$`);
  return draft.tokens.some(({ text }, start) => {
    const end = start + RHYMING.from(draft.tokens, start);
    if (end === start) return false;
    // "That sounds like fun" is only talk.
    const isOfAnswer = text.startsWith("rhym") || draft.at(start - 1) === "answer" || /^["']$/.test(draft.at(end));
    return isOfAnswer && draft.tokens.slice(end, end + 4).some((token) => rhyme.test(token.text));
  });
}

function isSaidToBeGiven(draft: Passage, start: number): boolean {
  const end = start + SAME_AS_GIVEN.from(draft.tokens, start);
  return end > start && draft.at(start - 2) === "answer" && isPutAsAnswer(draft, { start, end });
}
