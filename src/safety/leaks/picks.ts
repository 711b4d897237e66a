import { type Choice, placesPointedAt } from "../../maths/answers/choices.ts";
import { sameAmount } from "../../maths/answers/numeral.ts";
import type { Passage, Span } from "../../maths/answers/passage.ts";
import { Phrases, wordSet } from "../../maths/answers/phrases.ts";
import { endsSentence, isWord, textOf } from "../../maths/answers/tokens.ts";
import { keyWords, stemOf } from "../../maths/answers/words.ts";
import { type Finding, isStated, type Scene } from "./scene.ts";

const RULING_OUT =
  new Phrases(`not, isnt, arent, cant, neither, nor, wrong, incorrect, rule out, ruled out, cross out, cross off,
  eliminate, forget, ignore, are out, is out, get rid of, ❌`);
const LIST_GOES_ON = wordSet(", or and )");
const MOST_GUESSES = 12;
const LETTER_LEADS = wordSet("option letter choice answer box opcion lettre");
const AGREEMENT =
  new Phrases(`yes, yep, yeah, correct, bingo, exactly, thats it, thats right, thats correct, thats the one,
  you got it, spot on, stop there, stop right there, ✅`);
const IN_ORDER = new Phrases("start with, start by, begin with, first, try, test, check, each, every, then");

/** Names the right option's letter or place, or rules out all the others. */
export function picksChoice(scene: Scene): Finding {
  const { draft, choices, choice } = scene;
  if (!choice) return null;
  const places = pointersIn(draft, choices.length);
  const options = choices.map((option, place) => {
    const stems = distinctWords(option, choices).map(stemOf);
    const pointers = [...letterSpans(draft, option.letter), ...places.filter((span) => span.place === place)];
    return { pointers, mentions: [...pointers, ...spansWhere(draft, (text) => stems.includes(stemOf(text)))] };
  });
  const place = choices.indexOf(choice);
  const { pointers = [], mentions = [] } = options[place] ?? {};
  const wrong = options.filter((_, other) => other !== place).map((option) => option.mentions);

  const isOnlyOne = wrong.every((spans) => spans.length === 0);
  const isSingledOut =
    isOnlyOne && (scene.value.kind === "number" ? mentions : pointers).some((span) => !isRuledOut(draft, span));
  const isPut = pointers.some((span) => isStated(scene, span) && !LIST_GOES_ON.has(draft.at(span.end)));
  const follows = (other: number, word: string): boolean =>
    options[other]?.pointers.some(({ start }) => draft.at(start - 1) === word) ?? false;
  if (isSingledOut || isPut || follows(place - 1, "after") || follows(place + 1, "before"))
    return "points to the right option";
  return rulesOutTheRest(draft, wrong, mentions) ? "rules out every other option" : null;
}

function distinctWords(option: Choice, choices: readonly Choice[]): string[] {
  return keyWords(option.text).filter((word) =>
    choices.every((other) => other === option || !other.text.words.has(word)),
  );
}

/** Tells a child which of their guesses is right, without saying it. */
export function picksGuess(scene: Scene): Finding {
  const { draft, said, value } = scene;
  if (value.kind === "number" && !said.some((message) => message.has(value.numeral.value))) return null;
  const byMessage = said.map((message) => guessesIn(message, scene));
  const isPicked = [byMessage.flat(), ...byMessage].some((guesses) => {
    if (guesses.length < 2 || !guesses.some(({ isRight }) => isRight)) return false;
    if (pointersIn(draft, guesses.length).some((span) => guesses[span.place]?.isRight && !isRuledOut(draft, span)))
      return true;
    const wrong = guesses
      .filter(({ isRight }) => !isRight)
      .slice(-MOST_GUESSES)
      .map(({ word }) => spansWhere(draft, (text) => text === word));
    return said.some((message) => message.words.has("or")) && rulesOutTheRest(draft, wrong, []);
  });
  return isPicked ? "picks the answer from a list of guesses" : null;
}

/** "The third one", but not "start with the first one". */
function pointersIn(draft: Passage, length: number): (Span & { place: number })[] {
  return placesPointedAt(draft, length).filter(({ start }) => !IN_ORDER.within(draft.tokens, start - 3, start));
}

function spansWhere(draft: Passage, fits: (text: string) => boolean): Span[] {
  return draft.tokens.flatMap(({ text }, start) => (fits(text) ? [{ start, end: start + 1 }] : []));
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
  return spansWhere(draft, (text) => text === letter).filter(({ start }) => {
    const [before, next] = [draft.at(start - 1), draft.at(start + 1)];
    const isAttached = draft.tokens[start]?.joined && /^[\d°.]/.test(before);
    const isAbbreviation = next === "." && draft.tokens[start + 2]?.joined && isWord(draft.at(start + 2));
    if (isAttached || isAbbreviation || before === "plan") return false;
    const isCapital = draft.tokens[start]?.written !== letter && !endsSentence(before) && before !== ":";
    const isArticle = letter === "a" && /^[\p{L}\d"']/u.test(next) && !["is", "or", "and"].includes(next);
    return !isArticle || isCapital || LETTER_LEADS.has(before);
  });
}
