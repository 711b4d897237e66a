import type { Language } from "../domain/language.ts";
import type { Problem } from "../domain/problems.ts";
import { idsAfter, say } from "../domain/words.ts";
import { isProblemWord } from "../subjects/maths/phrases.ts";
import { namesOperation, opensWith, says, tellingWords, wordsBesides, wordsOf } from "./hearing.ts";
import { bestFits, type Fit } from "./wordings.ts";

// What code can explain of school maths and science: its words, and the questions that pupils ask about its methods.
// `heard-term-ID` is how children bring one up, and `term-ID` is the explanation.

const TERMS = idsAfter("heard-term-");
const ASKING = ["heard-stuck", "heard-example", "heard-meaning", "heard-about-a-word"];

const NOT_A_WORD = /[^\p{L}'’,.]/u;
const NOTATIONS: [term: string, look: RegExp][] = [
  ["next-to", /^\d+[a-z]$|^\d+\(.*\)$/],
  ["power", /^\w*(?:\^\d*|[²³])$/],
  ["square-root", /^√/],
  ["percent", /^\d*%$/],
  ["compare-signs", /^[<>≤≥]=?$/],
  ["fraction", /^\d+\/\d+$/],
  ["ratio", /^\d?:\d?$/],
];

type About = Pick<Problem, "topic"> | null;

/** "The difference between area and perimeter" asks for no subtraction. */
function isContrast(text: string): boolean {
  return says(text, "heard-contrast") && !/\d/.test(text);
}

/** "What does 4x mean?" asks about a way of writing, which the glossary knows by its name. */
function notationIn(text: string): Fit[] {
  const [only, other] = says(text, "heard-meaning") ? text.split(/[\s?]+/).filter((one) => NOT_A_WORD.test(one)) : [];
  const [id] = NOTATIONS.find(([, look]) => only && !other && look.test(only)) ?? [];
  return id ? [{ id, words: wordsOf(only ?? ""), isQuestion: true, weight: 1 }] : [];
}

export function termFits(text: string, task: About): Fit[] {
  const fits = bestFits(text, "heard-term-", TERMS, task?.topic);
  return fits[0]?.isQuestion ? fits : [...notationIn(text), ...fits];
}

/** What the text speaks of besides the glossary's words. */
function otherWords(text: string, fits: Fit[], ...ignored: string[]): string[] {
  const taken = fits.flatMap(({ words }) => words);
  return tellingWords(wordsBesides(text, ...ASKING, ...ignored).join(" ")).filter(
    (word) => !taken.includes(word) && !/\d/.test(word),
  );
}

function termsIn(text: string, task: About): string[] {
  const fits = termFits(text, task);
  const [best] = fits;
  if (isContrast(text) && !best?.isQuestion) {
    const isApart = (fit: Fit, place: number): boolean =>
      fits.slice(0, place).every(({ words }) => !words.some((word) => fit.words.includes(word)));
    return fits.filter((fit, place) => fit.id !== "difference" && isApart(fit, place)).map(({ id }) => id);
  }
  return best ? [best.id] : [];
}

/**
 * The term that a text asks about: "what's a factor?" does, and "do I add the factors?" only uses the word. The task's
 * topic settles what "the power" or "does the order matter" is about.
 */
export function termIn(text: string, task: About = null): string | null {
  const fits = termFits(text, task);
  const isAsked = fits[0]?.isQuestion || isContrast(text) || says(text, "heard-meaning");
  // "Do I halve both?" wants a yes, and "which equation do I put it in?" a choice. Neither wants a definition.
  const isOnlyTerm =
    otherWords(text, fits, ...(task ? [] : ["heard-work-word"])).length === 0 && !opensWith(text, "heard-own-plan");
  return isAsked || isOnlyTerm ? (termsIn(text, task)[0] ?? null) : null;
}

/** For a question in maths words that nothing else answers. */
export function termNear(text: string, task: About): string | null {
  const strangers = otherWords(text, termFits(text, task), "heard-work-word").filter(
    (word) => !isProblemWord(word) || namesOperation(word),
  );
  return strangers.length === 0 && !opensWith(text, "heard-own-plan") ? (termsIn(text, task)[0] ?? null) : null;
}

/** What the term means, or each of those that the text sets side by side. */
export function meaningIn(language: Language, text: string, task: About = null): string {
  return termsIn(text, task)
    .map((id) => say(language, `term-${id}`))
    .join(" ");
}
