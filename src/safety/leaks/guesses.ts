import { sameAmount } from "../../subjects/maths/answers/numeral.ts";
import type { Passage, Span } from "../../subjects/maths/answers/passage.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { textOf } from "../../subjects/maths/answers/tokens.ts";
import { isRuledOut, pointersIn, rulesOutTheRest, spansWhere } from "./picks.ts";
import type { Finding, Scene } from "./scene.ts";

interface Guess {
  word: string;
  isRight: boolean;
  size?: number;
}

const MOST_GUESSES = 12;
const AGREEMENT =
  new Phrases(`yes, yep, yeah, correct, bingo, exactly, thats it, thats right, thats correct, thats the one,
  you got it, spot on, stop there, stop right there, ✅`);
type Fits = (size: number, sizes: number[]) => boolean;
const DESCRIPTIONS: [Phrases, Fits][] = [
  [
    new Phrases("the biggest, the largest, the highest, the bigger, the larger, the higher"),
    (size, sizes) => size === Math.max(...sizes),
  ],
  [new Phrases("the smallest, the lowest, the smaller, the lower"), (size, sizes) => size === Math.min(...sizes)],
  [new Phrases("the even one"), (size) => size % 2 === 0],
  [new Phrases("the odd one"), (size) => size % 2 === 1],
];
const ENDING = new Phrases("one ending in, one that ends in, one ending with, one that ends with, one with a");
const OF_GUESSES = new Phrases("one, of those, of them, of these, guess, guesses");

/** Tells a child which of their guesses is right, without saying it. */
export function picksGuess(scene: Scene): Finding {
  const { draft, said, value } = scene;
  if (value.kind === "number" && !said.some((message) => message.has(value.numeral.value))) return null;
  const byMessage = said.map((message) => guessesIn(message, scene));
  const isList = said.some((message) => message.words.has("or"));
  const isPicked = [byMessage.flat(), ...byMessage].some((all) => {
    const guesses = all.slice(-MOST_GUESSES);
    if (guesses.length < 2 || !guesses.some(({ isRight }) => isRight)) return false;
    const pointers = pointersIn(draft, guesses.length);
    const pointedAt = guesses.map((guess, place) => [
      ...pointers.filter((span) => span.place === place),
      ...(isList ? describing(draft, guess, guesses) : []),
    ]);
    if (guesses.some(({ isRight }, place) => isRight && pointedAt[place]?.some((span) => !isRuledOut(draft, span))))
      return true;
    const wrong = guesses.flatMap(({ word, isRight }, place) =>
      isRight ? [] : [[...spansWhere(draft, (text) => text === word), ...(pointedAt[place] ?? [])]],
    );
    return isList && rulesOutTheRest(draft, wrong, []);
  });
  return isPicked ? "leak-picks-guess" : null;
}

/** Where the draft describes this guess and no other: "the biggest one", "the one ending in 2". */
function describing(draft: Passage, { size }: Guess, guesses: Guess[]): Span[] {
  const { tokens } = draft;
  const sizes = guesses.flatMap((guess) => guess.size ?? []);
  if (size === undefined || !OF_GUESSES.within(tokens)) return [];
  const isOnly = (fits: Fits): boolean =>
    fits(size, sizes) && sizes.every((other) => other === size || !fits(other, sizes));
  return tokens.flatMap(({ text }, start) => {
    const described = DESCRIPTIONS.find(([phrases]) => phrases.from(tokens, start))?.[1];
    const fits = ENDING.before(tokens, start) ? (each: number) => `${each}`.endsWith(text) : described;
    return fits && isOnly(fits) && !draft.inQuestion(start) ? [{ start, end: start + 1 }] : [];
  });
}

/** Whether the draft opens by telling the child that they are right. */
export function agrees(draft: Passage): boolean {
  return AGREEMENT.within(draft.tokens, 0, 2);
}

function guessesIn(message: Passage, { value, problem }: Scene): Guess[] {
  if (value.kind === "number") {
    const guesses = message.numerals.filter((numeral) => !problem.has(numeral.value));
    return guesses.map((numeral) => ({
      word: message.at(numeral.start),
      isRight: sameAmount(numeral, value.numeral),
      size: numeral.value.valueOf(),
    }));
  }
  if (value.kind !== "words" || !message.words.has("or")) return [];
  const items = textOf(message.tokens)
    .split(/, or |,| or /)
    .map((item) => item.match(/\p{L}+/gu)?.at(-1) ?? "");
  return items.map((word) => ({ word, isRight: value.words.includes(word) }));
}
