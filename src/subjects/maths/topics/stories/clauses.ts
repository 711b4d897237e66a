import { ASKS, isOneOf, LINKS, PRONOUNS, VERBS } from "./lexicon.ts";
import type { Word } from "./words.ts";

// Children leave out punctuation, so a clause also ends where a second verb or the question begins.

export interface Clause {
  words: Word[];
  /** It follows "and" or a comma, so it may borrow from the clause before. */
  isJoined: boolean;
  opensSentence?: boolean;
}

const BREAKS = ["stop", "comma", "and", "then"] as const;

export function isAmount({ role }: Word): boolean {
  return isOneOf(["number", "some", "rest", ...ASKS], role);
}

export function isVerb({ role }: Word): boolean {
  return isOneOf(VERBS, role);
}

export function isAsk({ role }: Word): boolean {
  return isOneOf(ASKS, role);
}

export function clausesOf(words: Word[]): Clause[] {
  const stretches: Clause[] = [{ words: [], isJoined: false }];
  let waiting: Word[] = [];
  for (const [at, word] of words.entries()) {
    const last = stretches.at(-1)?.words ?? [];
    if (isAsk(word) && last.some((each) => isAmount(each) || isVerb(each))) {
      stretches.push({ words: [word], isJoined: false });
    } else if (!isOneOf(BREAKS, word.role) || (word.role === "and" && joinsNouns(last, words.slice(at + 1)))) {
      last.push(...waiting, word);
      waiting = [];
    } else {
      // "On Monday, she…" is the start of what follows.
      const isAfterQuestion = !stretches.at(-1)?.opensSentence && stretches.at(-2)?.words.some(isAsk);
      if (word.role !== "stop" && !isAfterQuestion && !last.some((each) => isAmount(each) || isVerb(each)))
        waiting.push(...last.splice(0));
      if (word.role === "stop") last.push(...waiting.splice(0));
      stretches.push({
        words: [],
        isJoined: isOneOf(["and", "comma"], word.role) || (word.role === "then" && words[at - 1]?.role === "and"),
        opensSentence: word.role === "stop",
      });
    }
  }
  return stretches.filter((each) => each.words.length > 0).flatMap(atVerbs);
}

/** "Tom and Mia have", or "how many cats and dogs". */
function joinsNouns(before: Word[], after: Word[]): boolean {
  if (before.some(isAsk)) return true;
  if (!before.some((word) => isVerb(word) || word.role === "number")) return before.length > 0;
  const end = after.findIndex((word) => isOneOf(BREAKS, word.role) || isAsk(word));
  const next = after.slice(0, end < 0 ? undefined : end);
  return next.length > 0 && !next.some((word) => isVerb(word) || isAmount(word) || word.role === "a");
}

function atVerbs(clause: Clause): Clause[] {
  const { words } = clause;
  if (words.some(isAsk)) return [clause];
  for (const at of words.keys()) {
    const start = secondClauseAt(words, at);
    if (start === null) continue;
    const rest = atVerbs({ words: words.slice(start), isJoined: false });
    return [{ ...clause, words: words.slice(0, start) }, ...rest];
  }
  return [clause];
}

/** Where the clause starts whose verb is here, if the words before have an amount and a verb of their own. */
function secondClauseAt(words: Word[], at: number): number | null {
  const [before, verb, after] = [words.slice(0, at), words[at], words.slice(at + 1)];
  if (!verb || !isVerb(verb) || !before.some(isAmount)) return null;
  const start = subjectStart(before);
  const [first, subject] = [before.slice(0, start), before.slice(start)];
  if (!first.some(isAmount)) return null;
  if (subject.some(isAmount)) return first.some(isVerb) || !after.some(isAmount) ? start : null;
  // The boxes of "6 juice boxes cost…" are what is counted.
  const isCounted =
    subject.length === 1 && subject[0]?.isPlural && first.at(-1)?.role === "noun" && !first.at(-1)?.isPlural;
  const hasOwnSubject = !isCounted && subject.some(({ role }) => role !== "each");
  return after.some(isAmount) && (first.some(isVerb) || hasOwnSubject) ? start : null;
}

/** Steps back from a verb over "she", "each box", "his mum" or "3 of them". */
function subjectStart(words: Word[]): number {
  let start = words.length;
  const take = (...roles: Word["role"][]): boolean => {
    const isTaken = roles.some((role) => role === words[start - 1]?.role);
    if (isTaken) start--;
    return isTaken;
  };
  const isOwnAmount = (at: number): boolean =>
    words.slice(0, at).some(isAmount) && !isOneOf(LINKS, words[at - 1]?.role) && words[at]?.role === "number";

  while (take("more", "now", "not", "him", "helper", "wish"));
  const led = words.findLastIndex((word, at) => isAmount(word) && at < start);
  const between = words.slice(led + 1, start).map(({ role }) => role);
  const isOfAmount = between.length <= 1 || isOneOf(["of", "more", "quality"], between[0]);
  const isName = words[start - 1]?.role === "noun" && !words[start - 1]?.isPlural;
  const hasPronoun = between[0] !== "of" && between.some((role) => isOneOf([...PRONOUNS, "there", "each"], role));
  if (isOfAmount && isOwnAmount(led) && !hasPronoun && !(isName && between.length > 1 && between[0] !== "of"))
    return led;

  if (!take(...PRONOUNS, "there")) {
    const isCounted =
      words[start - 2]?.role === "number" && !words[start - 2]?.unit && (!isName || words[start - 2]?.value?.equals(1));
    if (!isCounted && !isOneOf(LINKS, words[start - 2]?.role)) take("noun");
    while (take("quality"));
    if (isOneOf(LINKS, words[start - 2]?.role)) return words.length;
    take("a", "the", "each");
  }
  take("now", "start", "total");
  return start;
}
