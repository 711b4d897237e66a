import type { Language } from "../domain/language.ts";
import type { Problem } from "../domain/problems.ts";
import { idsAfter, say } from "../domain/words.ts";
import { isProblemWord } from "../subjects/maths/phrases.ts";
import { opensWith, says, tellingWords, wordsBesides } from "./hearing.ts";
import { bestFits, type Fit } from "./wordings.ts";

// What code can explain of school maths and science: its words, and the questions that pupils ask about its methods.
// `heard-term-ID` is how children bring one up, and `term-ID` is the explanation.

const TERMS = idsAfter("heard-term-");
const ASKING = ["heard-stuck", "heard-example", "heard-meaning", "heard-about-a-word", "heard-work-word"];

type About = Pick<Problem, "topic"> | null;

/** "The difference between area and perimeter" asks for no subtraction. */
function isContrast(text: string): boolean {
  return says(text, "heard-contrast") && !/\d/.test(text);
}

export function termFits(text: string, task: About): Fit[] {
  return bestFits(text, "heard-term-", TERMS, task?.topic);
}

/** What the text speaks of besides the glossary's words. */
function otherWords(text: string, fits: Fit[]): string[] {
  const taken = fits.flatMap(({ words }) => words);
  return tellingWords(wordsBesides(text, ...ASKING).join(" ")).filter(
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
  // "Do I halve both?" wants a yes, and no definition.
  const isOnlyTerm = otherWords(text, fits).length === 0 && !opensWith(text, "heard-own-plan");
  return isAsked || isOnlyTerm ? (termsIn(text, task)[0] ?? null) : null;
}

/** For a question in maths words that nothing else answers. */
export function termNear(text: string, task: About): string | null {
  const strangers = otherWords(text, termFits(text, task)).filter((word) => !isProblemWord(word));
  return strangers.length === 0 && !opensWith(text, "heard-own-plan") ? (termsIn(text, task)[0] ?? null) : null;
}

/** What the term means, or each of those that the text sets side by side. */
export function meaningIn(language: Language, text: string, task: About = null): string {
  return termsIn(text, task)
    .map((id) => say(language, `term-${id}`))
    .join(" ");
}
