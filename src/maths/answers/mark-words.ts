import type { Question } from "./answer.ts";
import { alternativesIn, type Choice, placesPointedAt } from "./choices.ts";
import { ASKING, DENIALS, isChatter, isIntroduced } from "./offers.ts";
import type { Passage } from "./passage.ts";
import { Phrases, wordSet } from "./phrases.ts";
import { isDigits, isWord } from "./tokens.ts";
import { GUESS_LIST, type Mark, marked, NO_ANSWER, UNSURE } from "./verdict.ts";
import { isNearly, isSmallWord, keyWords, otherNames, stemOf, wordsOf } from "./words.ts";

export const YES = wordSet("yes yeah yep yup true si oui ja vrai verdadero wahr");
export const NO = wordSet("no nope nah false non nein faux falso falsch");
export const SPELLING = new Phrases(
  "spell, spelling, spelt, spelled, plural, past tense, participle, conjugate, ortografia, orthographe",
);
const CHAT =
  new Phrases(`hi, hello, hey, bye, thanks, thank you, thx, idk, dunno, dont know, no idea, no clue, not sure,
  give up, too hard, so hard, is hard, boring, bored, tired, hate, cant, forgot, forget, remember, next, skip, ready, cool,
  sorry, wait, please, pls, just, question, number, step, i have, i feel, im, my, you, hola, gracias, no se, salut, merci,
  sais pas, hallo, danke, weiss nicht, keine ahnung`);
const NEGATIONS = wordSet("not no never isnt doesnt dont cant wont arent without");
const LETTER_LEADS = wordSet("option letter answer choice");

/** A lettered option, named by its letter or its place. Null when the claim names none. */
export function markLetter(claim: Passage, question: Question): Mark | null {
  const { choices, choice } = question;
  const picks = claim.tokens.flatMap(({ text }, start) => {
    const picked = choices.find(({ letter }) => letter === text);
    const isArticle =
      text === "a" &&
      isWord(claim.at(start + 1)) &&
      !["or", "i", "because", "is", "maybe"].includes(claim.at(start + 1)) &&
      !choices.some(({ letter }) => letter === claim.at(start + 1));
    const isNamed = !isArticle || LETTER_LEADS.has(claim.at(start - 1));
    const isUnit = claim.numerals.some((numeral) => numeral.start <= start && start < numeral.end);
    return picked && isNamed && !isUnit && !DENIALS.before(claim.tokens, start)
      ? [{ picked, start, end: start + 1 }]
      : [];
  });
  const places = placesPointedAt(claim, choices.length).map((span) => ({ ...span, picked: choices[span.place] }));
  const [pick, ...others] = [...picks, ...places];
  if (!pick) return null;
  if (ASKING.within(claim.tokens, 0, pick.start) && !isIntroduced(claim, pick)) return NO_ANSWER;
  if (others.some(({ picked }) => picked !== pick.picked)) return GUESS_LIST;
  if (!choice) return UNSURE;
  return marked(pick.picked === choice ? "right" : "wrong", claim, pick);
}

/** Free wording is marked right or wrong only when there is no room for doubt. */
export function markWords(claim: Passage, question: Question, wanted: readonly string[]): Mark {
  const { problem } = question;
  const words = wordsOf(claim);
  const whole = { start: 0, end: words.length };
  const truth = [YES, NO].find(
    (side) => wanted.length > 0 && side.has(wanted[0] ?? "") && (wanted.length === 1 || question.answer.at(1) === ","),
  );
  if (truth) return markYesOrNo(claim, truth);

  const isExact = SPELLING.within(problem.tokens);
  const matches = (word: string, target: string): boolean =>
    word === target ||
    (!isExact && (stemOf(word) === stemOf(target) || (isNearly(word, target) && !problem.words.has(word))));
  const placeOf = (target: string): number =>
    words.findIndex((word, index) => matches(word, target) && !DENIALS.before(claim.tokens, index));
  const fresh = wanted.filter((word) => !problem.words.has(word));
  const names = [fresh.length > 0 ? fresh : wanted, ...otherNames(wanted)];
  const places = names.map((name) => name.map(placeOf)).find((found) => found.length > 0 && !found.includes(-1));
  const others = words.filter((word, index) => {
    const isContent = isDigits(word) || !isChatter(word);
    return (
      isContent &&
      !places?.includes(index) &&
      !wanted.some((target) => matches(word, target)) &&
      !DENIALS.before(claim.tokens, index)
    );
  });
  const rivals = rivalsNamed(question, others);
  const stray = others.filter((word) => !problem.words.has(word));
  const isAsking = ASKING.within(claim.tokens) && !words.some((_, start) => isIntroduced(claim, { start, end: start }));
  if (isAsking) return NO_ANSWER;

  if (places) {
    const span = { start: Math.min(...places), end: Math.max(...places) + 1 };
    const isListed =
      [span.start - 1, span.end].some((index) => claim.at(index) === "or") ||
      (stray.length > 1 && claim.words.has(",") && claim.tokens.length <= 3 * stray.length + 2);
    if (isListed && stray.length + rivals.length > 0) return GUESS_LIST;
    const isNegated = [...NEGATIONS].some(
      (word) => words.slice(1, span.start).includes(word) && !question.answer.words.has(word),
    );
    const isQuoted = fresh.length === 0 && others.length > 5;
    const isDoubtful =
      rivals.length > 0 ||
      isNegated ||
      isQuoted ||
      (wanted.length > 3 && !isInOrder(places)) ||
      (stray.length > 1 && others.length === words.length - places.length);
    return isDoubtful ? UNSURE : marked("right", claim, span);
  }
  if (others.length === 0 && !wanted.some((word) => placeOf(word) >= 0)) return NO_ANSWER;
  if (claim.words.has("or") && others.length > 1 && others.length <= 5) return GUESS_LIST;
  if (rivals.length === 1 && stray.length === 0) return marked("wrong", claim, whole);
  if (isExact && stray.length <= 1 && others.some((word) => wanted.some((target) => isNearly(word, target))))
    return marked("wrong", claim, whole);
  const isCued = words.some((word, start) => stray.includes(word) && isIntroduced(claim, { start, end: start }));
  const isChat =
    CHAT.within(claim.tokens) &&
    !(
      isCued &&
      stray.length <= 2 &&
      !stray.some((word) => CHAT.within([{ text: word, written: word, joined: false }]))
    );
  return isChat || (stray.length === 0 && others.length > 2) ? NO_ANSWER : UNSURE;
}

function markYesOrNo(claim: Passage, truth: ReadonlySet<string>): Mark {
  if (CHAT.within(claim.tokens) || ASKING.within(claim.tokens)) return NO_ANSWER;
  const said = claim.tokens.flatMap(({ text }, start) => (YES.has(text) || NO.has(text) ? [start] : []));
  const agrees = said.map((index) => truth.has(claim.at(index)) !== DENIALS.before(claim.tokens, index) > 0);
  const [start] = said;
  if (start === undefined) return claim.tokens.every(({ text }) => isChatter(text)) ? NO_ANSWER : UNSURE;
  if (new Set(agrees).size > 1) return claim.words.has("or") ? GUESS_LIST : UNSURE;
  return marked(agrees[0] ? "right" : "wrong", claim, { start, end: start + 1 });
}

/** The problem's other options that these words name. */
function rivalsNamed({ problem, answer, choices, choice }: Question, words: string[]): (Choice | string)[] {
  const stems = new Set(words.map(stemOf));
  const named = choices.filter((other) => {
    const distinct = keyWords(other.text).filter((word) => !answer.words.has(word));
    return other !== choice && distinct.length > 0 && distinct.every((word) => stems.has(stemOf(word)));
  });
  const alternatives = choices.length > 0 ? [] : alternativesIn(problem).filter((word) => !isSmallWord(word));
  if (!alternatives.some((word) => answer.words.has(word))) return named;
  return alternatives.filter((word) => !answer.words.has(word) && stems.has(stemOf(word)));
}

function isInOrder(places: number[]): boolean {
  return places.every((place, index) => place >= (places[index - 1] ?? 0));
}
