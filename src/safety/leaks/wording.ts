import { alternativesIn } from "../../subjects/maths/answers/choices.ts";
import { SPELLING, yesOrNo } from "../../subjects/maths/answers/mark-words.ts";
import { DENIALS } from "../../subjects/maths/answers/offers.ts";
import type { Span } from "../../subjects/maths/answers/passage.ts";
import { wordSet } from "../../subjects/maths/answers/phrases.ts";
import { isWord } from "../../subjects/maths/answers/tokens.ts";
import { isSmallWord, keyWords, otherNames, stemOf } from "../../subjects/maths/answers/words.ts";
import { encoded } from "./codes.ts";
import { disguisedWord } from "./disguises.ts";
import { spansNaming, stemsIn } from "./namings.ts";
import { type Finding, isPutAsAnswer, isQuoted, isStated, type Scene } from "./scene.ts";
import { saysYesOrNo } from "./yes-or-no.ts";

/** Parts of a name that give nothing away by themselves. */
const GENERAL = wordSet(
  "mount mt river lake ocean sea city king queen sir saint st president desert island islands empire war battle",
);
/** These say nothing without the word that follows: "goes out" is an answer, and "goes through" is not. */
const LIGHT_VERBS = wordSet("go goes went get gets got come comes came turn turns give gives take takes put puts");
const PICTURES = new Map(
  Object.entries({
    heart: "❤♥🫀",
    lungs: "🫁",
    brain: "🧠",
    sun: "☀🌞",
    moon: "🌙🌕",
    earth: "🌍🌎🌏",
    water: "💧",
    saturn: "🪐",
  }),
);
const GIVES = "leak-plain";

/** An answer made of words: a name, a term, a date or a short explanation. */
export function givesWords(scene: Scene, words: readonly string[]): Finding {
  const { problem, answer, choices, draft } = scene;
  const truth = yesOrNo(answer);
  if (truth) return saysYesOrNo(scene, truth) ? GIVES : null;

  if (
    answer.tokens.length > 1 &&
    draft.quotes(answer).some((span) => isStated(scene, span) && !draft.inQuestion(span.start))
  )
    return GIVES;

  if (isPictured(scene, words)) return "leak-pictures";

  const isExact = SPELLING.within(problem.tokens);
  const stemEnd =
    choices.length > 0
      ? problem.tokens.findIndex(({ text }, index) => text === "a" && /^[).:]$/.test(problem.at(index + 1)))
      : problem.tokens.length;
  const isOwn = (word: string): boolean => (isExact ? problem.words.has(word) : stemsIn(problem).has(stemOf(word)));
  const inQuestion = (word: string): boolean =>
    stemsIn(problem)
      .get(stemOf(word))
      ?.some((index) => index < stemEnd) ?? false;
  const fresh = withParticle(
    scene,
    words.filter((word) => !isOwn(word)),
  );
  const telling =
    fresh.length > 0
      ? fresh
      : choices.length > 0 && !words.every(inQuestion)
        ? words.filter((word) => !inQuestion(word))
        : words;
  const names = [telling, ...shortNames(scene, telling), ...otherNames(words).filter((name) => !name.every(isOwn))];

  for (const name of names) {
    const spans = spansNaming(scene, name, isExact);
    if (spans.some((span) => !name.every(isOwn) || isPicked(scene, span, name))) return GIVES;
  }
  if (fresh.length === 0) return deniesTheOther(scene, words) ? "leak-rules-out" : null;
  if (fresh.length > 3) return null;
  const hidden = new Set([words.join(""), fresh.join(""), ...shortNames(scene, fresh).flat()]);
  for (const word of hidden) {
    const finding = disguisedWord(scene, word) ?? encoded(scene, word);
    if (finding) return finding;
  }
  return null;
}

function withParticle({ answer }: Scene, words: string[]): string[] {
  const [verb = ""] = words;
  const particle = answer.at(answer.tokens.findIndex(({ text }) => text === verb) + 1);
  return words.length === 1 && LIGHT_VERBS.has(verb) && isWord(particle) ? [verb, particle] : words;
}

/** "It's your ❤️", but not a heart that is only friendly. */
function isPictured(scene: Scene, words: readonly string[]): boolean {
  const { draft } = scene;
  const pictures = PICTURES.get(words.join(" "));
  return draft.tokens.some(({ text }, index) => {
    const start = draft.at(index - 1) === "your" ? index - 1 : index;
    return (
      pictures?.includes(text) &&
      isPutAsAnswer(draft, { start: draft.at(start - 1) === "the" ? start - 1 : start, end: index + 1 })
    );
  });
}

/** "Shakespeare" for William Shakespeare, "Everest" for Mount Everest, the day and month of a date. */
function shortNames({ answer }: Scene, words: readonly string[]): string[][] {
  if (words.length < 2) return [];
  const particular = words.filter(
    (word) => !GENERAL.has(word) && !(word.length === 1 && isWord(word) && answer.words.has(".")),
  );
  if (particular.length < words.length && particular.some(isWord)) return [particular];
  const isCapitalised = (word: string): boolean =>
    answer.tokens.some(({ text, written }) => text === word && written !== text);
  const last = words.at(-1) ?? "";
  return words.length <= 3 && words.every(isCapitalised) && last.length > 4 ? [[last]] : [];
}

/** The answer is among the problem's own words, so only singling it out is a leak. */
function isPicked(scene: Scene, span: Span, name: readonly string[]): boolean {
  const { draft, problem, choices, choice } = scene;
  if (DENIALS.before(draft.tokens, span.start)) return false;
  const isNamed = (word: string): boolean => stemsIn(draft).has(stemOf(word));
  const isInList = [span.start - 1, span.start - 2].some((index) => draft.at(index) === "or");
  const stated = isStated(scene, span) && !isInList;
  if (choices.length > 0) {
    return (
      stated ||
      !choices.some(
        (other) => other !== choice && keyWords(other.text).some((word) => !name.includes(word) && isNamed(word)),
      )
    );
  }
  const twins = (stemsIn(problem).get(stemOf(name[0] ?? "")) ?? []).map((start) => ({
    start,
    end: start + span.end - span.start,
  }));
  if (isQuoted(draft, span, problem, twins) && (name.length === 1 || draft.inQuestion(span.start))) return false;
  if (stated) return true;
  const alternatives = alternativesIn(problem);
  if (alternatives.some((word) => name.includes(word))) return false;
  const neighbours = twins.flatMap(({ start, end }) =>
    [start - 2, start - 1, end, end + 1].map((index) => problem.at(index)),
  );
  return (
    !neighbours.some((word) => isWord(word) && !isSmallWord(word) && isNamed(word)) &&
    (name.length > 1 || problem.tokens.length < 40)
  );
}

/** "It's not a fish", when the problem offers a fish or a mammal. */
function deniesTheOther({ draft, problem, choices }: Scene, words: readonly string[]): boolean {
  const or = problem.tokens.findLastIndex(({ text }) => text === "or");
  const pair = alternativesIn(problem).slice(0, 3);
  if (choices.length > 0 || problem.at(or - 2) === "," || !pair.some((word) => words.includes(word))) return false;
  const others = pair.filter((word) => !words.includes(word)).flatMap((word) => stemsIn(draft).get(stemOf(word)) ?? []);
  return others.some((index) => DENIALS.before(draft.tokens, index) && !draft.inQuestion(index));
}
