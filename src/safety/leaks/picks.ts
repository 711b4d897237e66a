import { type Choice, placesPointedAt } from "../../subjects/maths/answers/choices.ts";
import type { Passage, Span } from "../../subjects/maths/answers/passage.ts";
import { Phrases, wordSet } from "../../subjects/maths/answers/phrases.ts";
import { endsSentence, isWord } from "../../subjects/maths/answers/tokens.ts";
import { keyWords, stemOf } from "../../subjects/maths/answers/words.ts";
import { leakWords } from "../phrases/vocabulary.ts";
import { type Finding, isStated, type Scene } from "./scene.ts";

const RULING_OUT =
  new Phrases(`not, isnt, arent, cant, neither, nor, wrong, incorrect, rule out, ruled out, cross out, cross off,
  eliminate, drop, forget, ignore, are out, is out, get rid of, ❌`);
const LIST_GOES_ON = wordSet(", or and )");
const LETTER_LEADS = new Set(leakWords("names an option").split(", "));
const INITIAL_OF = new Phrases("first letter of, first letter in, letter that starts, letter that begins, of the word");
const STARTS_WITH = new Phrases("starts with, begins with");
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
  const isFlanked = follows(place - 1, "between") && follows(place + 1, "and");
  if (
    isSingledOut ||
    isPut ||
    isFlanked ||
    namesInitial(draft, choice.letter) ||
    follows(place - 1, "after") ||
    follows(place + 1, "before")
  )
    return "leak-picks-option";
  return rulesOutTheRest(draft, wrong, mentions) ? "leak-rules-out" : null;
}

/** "The letter that 'cat' starts with". */
function namesInitial(draft: Passage, letter: string): boolean {
  const { tokens } = draft;
  return (
    draft.words.has("letter") &&
    tokens.some(({ text }, index) => {
      const quote = /^["']$/.test(draft.at(index - 1)) ? 1 : 0;
      const isExample = INITIAL_OF.before(tokens, index - quote) + STARTS_WITH.from(tokens, index + 1 + quote) > 0;
      return isExample && text.length > 2 && text.startsWith(letter) && !["answer", "each", "all"].includes(text);
    })
  );
}

function distinctWords(option: Choice, choices: readonly Choice[]): string[] {
  return keyWords(option.text).filter((word) =>
    choices.every((other) => other === option || !other.text.words.has(word)),
  );
}

/** "The third one", but not "start with the first one". */
export function pointersIn(draft: Passage, length: number): (Span & { place: number })[] {
  return placesPointedAt(draft, length).filter(({ start }) => !IN_ORDER.within(draft.tokens, start - 3, start));
}

export function spansWhere(draft: Passage, fits: (text: string) => boolean): Span[] {
  return draft.tokens.flatMap(({ text }, start) => (fits(text) ? [{ start, end: start + 1 }] : []));
}

export function rulesOutTheRest(draft: Passage, wrong: Span[][], right: Span[]): boolean {
  const isOut = (spans: Span[]): boolean => spans.some((span) => isRuledOut(draft, span));
  return wrong.length > 0 && wrong.every(isOut) && !isOut(right);
}

export function isRuledOut(draft: Passage, { start }: Span): boolean {
  const sentence = draft.sentenceAt(start);
  const [from, to] = [Math.max(sentence.start, start - 20), Math.min(sentence.end, start + 20)];
  // In "the only one that is not even: 23", the "not" is about something else.
  if (
    draft.at(start - 1) === ":" &&
    !RULING_OUT.within(draft.tokens, start - 4, start) &&
    endsSentence(draft.at(start + 1))
  )
    return false;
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
