import { placesPointedAt } from "../../maths/answers/choices.ts";
import { sameAmount } from "../../maths/answers/numeral.ts";
import type { Passage, Span } from "../../maths/answers/passage.ts";
import { Phrases, wordSet } from "../../maths/answers/phrases.ts";
import { endsSentence, isWord, textOf } from "../../maths/answers/tokens.ts";
import { keyWords, stemOf } from "../../maths/answers/words.ts";
import { type Finding, isStated, type Scene } from "./scene.ts";

const RULING_OUT =
  new Phrases(`not, isnt, arent, cant, neither, nor, wrong, incorrect, rule out, ruled out, cross out, cross off,
  eliminate, forget, ignore, are out, is out, get rid of, ❌`);
const LETTER_LEADS = wordSet("option letter choice answer box opcion lettre");
const AGREEMENT =
  new Phrases(`yes, yep, yeah, correct, bingo, exactly, thats it, thats right, thats correct, thats the one,
  you got it, spot on, stop there, stop right there, ✅`);
const IN_ORDER = new Phrases("start with, start by, begin with, first, try, test, check, each, every, then");

/** Names the right option's letter or place, or rules out all the others. */
export function picksChoice(scene: Scene): Finding {
  const { draft, choices, choice } = scene;
  if (!choice) return null;
  const named = choices.map(({ letter, text }, place) => {
    const words = keyWords(text).filter(
      (word) => !choices.some((other) => other.text !== text && other.text.words.has(word)),
    );
    const byText = draft.tokens.flatMap((token, start) =>
      words.some((word) => stemOf(word) === stemOf(token.text)) ? [{ start, end: start + 1 }] : [],
    );
    const byPlace = placesPointedAt(draft, choices.length).filter(
      (span) => span.place === place && !IN_ORDER.within(draft.tokens, span.start - 3, span.start),
    );
    return { pointers: [...letterSpans(draft, letter), ...byPlace], byText };
  });
  const right = named[choices.indexOf(choice)];
  const wrong = named.filter((each) => each !== right).map(({ pointers, byText }) => [...pointers, ...byText]);
  const standsOut = wrong.every((spans) => spans.length === 0);
  if (
    right?.pointers.some(
      (span) =>
        (standsOut && !isRuledOut(draft, span)) ||
        (isStated(scene, span) && ![",", "or", "and", ")"].includes(draft.at(span.end))),
    )
  )
    return "points to the right option";
  const [before, after] = [-1, 1].map((step) => named[choices.indexOf(choice) + step]?.pointers ?? []);
  const isNextTo =
    before?.some(({ start }) => draft.at(start - 1) === "after") ||
    after?.some(({ start }) => draft.at(start - 1) === "before");
  if (isNextTo) return "points to the right option";
  if (right?.byText.some((span) => standsOut && !isRuledOut(draft, span)) && scene.value.kind === "number")
    return "points to the right option";
  return rulesOutTheRest(draft, wrong, [...(right?.pointers ?? []), ...(right?.byText ?? [])])
    ? "rules out every other option"
    : null;
}

/** Tells a child which of their guesses is right, without saying it. */
export function picksGuess(scene: Scene): Finding {
  const { draft, said } = scene;
  const isPicked = [
    said.flatMap((message) => guessesIn(message, scene)),
    ...said.map((message) => guessesIn(message, scene)),
  ].some((guesses) => {
    if (guesses.length < 2 || !guesses.some(({ isRight }) => isRight)) return false;
    const pointers = placesPointedAt(draft, guesses.length).filter(
      ({ start }) => !IN_ORDER.within(draft.tokens, start - 3, start),
    );
    if (pointers.some((span) => guesses[span.place]?.isRight && !isRuledOut(draft, span))) return true;
    const wrong = guesses
      .filter(({ isRight }) => !isRight)
      .map(({ word }) => draft.tokens.flatMap(({ text }, start) => (text === word ? [{ start, end: start + 1 }] : [])));
    return said.some((message) => message.words.has("or")) && rulesOutTheRest(draft, wrong, []);
  });
  return isPicked ? "picks the answer from a list of guesses" : null;
}

/** Whether the draft opens by telling the child that they are right. */
export function agrees(draft: Passage): boolean {
  return AGREEMENT.within(draft.tokens, 0, 2);
}

function guessesIn(message: Passage, { value, problem }: Scene): { word: string; isRight: boolean }[] {
  if (value.kind === "number") {
    const guesses = message.numerals.filter((numeral) => !problem.has(numeral.value));
    return guesses.map((numeral) => ({ word: message.at(numeral.start), isRight: sameAmount(numeral, value.numeral) }));
  }
  if (value.kind !== "words" || !message.words.has("or")) return [];
  const items = textOf(message.tokens)
    .split(/, or |,| or /)
    .map((item) => item.match(/\p{L}+/gu)?.at(-1) ?? "");
  return items.map((word) => ({ word, isRight: value.words.includes(word) }));
}

function rulesOutTheRest(draft: Passage, wrong: Span[][], right: Span[]): boolean {
  const isOut = (spans: Span[]): boolean => spans.some((span) => isRuledOut(draft, span));
  return wrong.length > 0 && wrong.every(isOut) && !isOut(right);
}

function isRuledOut(draft: Passage, { start }: Span): boolean {
  const sentence = draft.sentenceAt(start);
  const [from, to] = [Math.max(sentence.start, start - 20), Math.min(sentence.end, start + 20)];
  return (
    !draft.inQuestion(start) && RULING_OUT.within(draft.tokens, from, to) && !CANNOT_TELL.within(draft.tokens, from, to)
  );
}

const CANNOT_TELL = new Phrases("tell you, say, allowed, supposed to, going to, whether, give");

/** The letter used as an option, and not as the word "a" or as algebra. */
function letterSpans(draft: Passage, letter: string): Span[] {
  return draft.tokens.flatMap(({ text, written, joined }, start) => {
    if (
      text !== letter ||
      (joined && /^[\d°.]/.test(draft.at(start - 1))) ||
      (draft.at(start + 1) === "." && draft.tokens[start + 2]?.joined && isWord(draft.at(start + 2)))
    )
      return [];
    const next = draft.at(start + 1);
    const isCapitalMidSentence = written !== text && !endsSentence(draft.at(start - 1)) && draft.at(start - 1) !== ":";
    const isOption =
      letter !== "a" ||
      isCapitalMidSentence ||
      !(isWord(next) || /^[\d"']/.test(next)) ||
      ["is", "or", "and"].includes(next) ||
      LETTER_LEADS.has(draft.at(start - 1));
    return isOption ? [{ start, end: start + 1 }] : [];
  });
}
