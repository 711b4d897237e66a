import type { Clause } from "./clauses.ts";
import type { Party } from "./facts.ts";
import { ASKS, isOneOf, type Lexicon, type Verb } from "./lexicon.ts";
import { isFilled, labelsOf, type Phrase, phrasesOf } from "./phrases.ts";
import type { Word } from "./words.ts";

// Who does what in a clause.

const HELPING: Verb[] = ["is", "has"];

export function subjectIn({ words }: Clause): string | null {
  const phrases = phrasesOf(words);
  return nameOf(subjectOf(phrases, verbOf(phrases)));
}

/** "Has eaten" is eating, "wants to buy" is buying, and "flew away" is a loss whatever the verb. */
export function verbOf(phrases: Phrase[]): Word | null {
  const verbs = phrases.flatMap((phrase) => phrase.verbs);
  const main = verbs.filter(({ role }) => !isOneOf(HELPING, role));
  // In "the price goes up", it is the going up that matters.
  const change = main.find(({ role }) => main[0]?.role === "costs" && isOneOf(["gains", "loses"], role));
  // In "5 get eaten", getting only makes a passive.
  const passive = phrases
    .map((phrase) => phrase.verbs)
    .find(([first, second]) => first?.role === "gains" && second?.role === "loses");
  const verb =
    change ??
    passive?.[1] ??
    main.find(({ role }) => role !== "does") ??
    main[0] ??
    verbs.at(-1) ??
    unlistedVerb(phrases);
  const isAway = phrases.some(({ cues }) => cues.includes("away")) && !isOneOf(["shares", "gives"], verb?.role);
  return isAway ? { role: "loses", stem: verb?.stem ?? "" } : verb;
}

/** The "skips" of "Tom skips 12" or "she skips 12" is taken out of its phrase. */
function unlistedVerb(phrases: Phrase[]): Word | null {
  const at = phrases.findIndex(({ amount }) => amount);
  const [further, before] = [phrases[at - 2], phrases[at - 1]];
  // So is the "crawl" of "7 crawl away" or "7 crawl into the grass".
  const { nouns = [], cues = [], amount } = phrases[at] ?? {};
  const isMoving =
    cues.includes("away") ||
    (at === 0 &&
      !amount?.unit &&
      nouns.length === 1 &&
      isOneOf(["in", "to"], phrases[1]?.link) &&
      !phrases.some((one) => one.article === "each" || one.article === "a"));
  const action = isMoving && amount?.value?.gt(1) && !nouns.at(-1)?.isPlural ? nouns.pop() : undefined;
  if (action) return { role: "does", stem: action.stem };
  const hasSubject = before && before.link === null && (before.nouns.length > 1 || further?.pronoun);
  const word = hasSubject && !phrases[at]?.link ? before.nouns.pop() : undefined;
  return word ? { role: "does", stem: word.stem } : null;
}

/** The "slips" of "…and slips 1 m" is no name. */
export function verbAfterAnd({ isJoined }: Clause, [first, second]: Phrase[], lexicon: Lexicon): Word | null {
  const word = first?.nouns[0];
  const isBare = first && !first.link && !first.article && !first.amount && second?.amount && !second.link;
  if (!isJoined || !isBare || !word || !(word.isPlural || lexicon.isInflected(word.written ?? ""))) return null;
  first.nouns.pop();
  return { role: "does", stem: word.stem };
}

/** The first phrase that is no amount and has no preposition, with any that "and" or "of" ties to it. */
export function subjectOf(phrases: Phrase[], verb: Word | null): Phrase[] {
  const verbAt = phrases.findLastIndex(({ verbs }) => verbs.length > 0);
  const first = phrases.find(({ amount }) => amount);
  const isAsked = isOneOf(ASKS, first?.amount?.role);
  const start = phrases.findIndex((phrase, at) => {
    if (!isFilled(phrase) || phrase.amount || phrase.link || phrase.pronoun?.role === "him") return false;
    if (isAsked)
      return (
        !(phrase.isAdded && phrases[at - 1]?.amount) &&
        !(phrase.article === null && verb?.role === "is" && phrase.nouns[0]?.isPlural)
      );
    if (first && at > phrases.indexOf(first)) return false;
    if (verbAt < 0 && phrase.article === "a" && phrases[at + 1]?.link) return false;
    return at < verbAt || (verbAt < 0 && first) || phrase.pronoun || (verb?.role !== "gives" && phrase.article !== "a");
  });
  if (start < 0) return [];
  const end = phrases.findIndex((phrase, at) => at > start && !(phrase.isAdded && !phrase.amount));
  return phrases.slice(start, end < 0 ? undefined : end);
}

export function nameOf(subject: Phrase[]): string | null {
  const [first, second] = subject;
  if (second) return "they";
  if (!first || first.pronoun) return first?.pronoun?.role ?? null;
  return first.article === "each" ? null : labelsOf(first).join(" ") || null;
}

/** A question may set one action against another: "how many more did he buy than he ate". */
export function partyOf(phrases: Phrase[], hasActions: boolean): Party {
  const verbs = hasActions ? phrases.flatMap((phrase) => phrase.verbs) : [];
  const actions = verbs.filter(({ role }) => !isOneOf(HELPING, role)).map(({ stem }) => stem);
  const [first] = phrases;
  return {
    who: first?.isPlace ? null : nameOf(phrases.slice(0, 1)),
    labels: [...phrases.flatMap(labelsOf), ...actions],
  };
}
