import { isAsk, isVerb } from "./clauses.ts";
import { type Figure, figuresIn, namesAfter, sentenceAround } from "./figures.ts";
import { isOneOf } from "./lexicon.ts";
import type { Telling } from "./telling.ts";
import type { Word } from "./words.ts";

// "5 pens cost £2. How much do 8 cost?": two amounts that go together, and a new one of the first.

/** When the first is `from`, the second is `to`. What is the second when the first is `now`? */
export interface Proportion<Amount = Figure> {
  isInverse: boolean;
  from: Amount;
  to: Amount;
  now: Amount;
}

const OTHER_SUMS = [
  ...["more", "fewer", "greater", "times", "than", "difference", "left", "change", "not", "away", "rest", "some"],
  ...["start", "full", "fraction", "percentage", "profit", "doubt"],
] as const;
const CHANGES = ["gains", "loses", "gives", "sells", "spends", "buys"] as const;
const MOST_UNTOLD = 1;

export function proportionIn(telling: Telling): Proportion | null {
  const { words, pieces, lexicon } = telling;
  const figures = figuresIn(words);
  const ask = words.findLastIndex(isAsk);
  const isRecipe = lexicon.says(pieces, "recipe");
  if (ask < 0 || figures.length < 3 || (figures.length > 3 && !isRecipe) || words.findIndex(isAsk) < ask) return null;
  if (words.some(isOtherSum) || figures.some(({ value, isShare }) => isShare || value === 0)) return null;
  const [told, now] = [figures.slice(0, -1), figures.at(-1)];
  const from = now && matchOf(now, told);
  const question = sentenceAround(words, ask);
  const [to, other] = told.filter((figure) => figure !== from && isAskedFor(figure, from, question));
  if (!now || !from || !to || other || Math.max(from.at, to.at) > ask) return null;
  // Nothing grows in proportion to its age.
  if ([from, to].some(({ labels }) => lexicon.says(labels, "age"))) return null;
  const isStated = isRecipe || lexicon.says(pieces, "in-proportion");
  if (!isStated && !(arePaired(from, to, words) && isAnotherCase(now, from, words))) return null;
  if (question.some(({ role }) => role === "total") && now.at < ask) return null;
  if (asksOfUntold(question, words)) return null;
  const isInverse = isSharedWork(from, to, telling);
  if (isInverse === null) return null;
  // "1 part juice to 4 parts water" holds in any unit.
  const isRatio = !from.unit && !to.unit && now.unit;
  return {
    isInverse,
    from: isRatio ? { ...from, unit: now.unit } : from,
    to: isRatio ? { ...to, unit: now.unit } : to,
    now,
  };
}

/** "For every 2" pairs two amounts. Any other "each", or "a day", gives a rate. */
function isOtherSum({ role }: Word, at: number, words: Word[]): boolean {
  const next = words[at + 1];
  return (
    isOneOf(OTHER_SUMS, role) ||
    (role === "each" && !next?.value) ||
    (role === "a" && Boolean(next?.unit && !next.value))
  );
}

/** The one told amount that is of the same thing. The 8 of "how much do 8 cost" counts whatever was counted. */
function matchOf(now: Figure, told: Figure[]): Figure | null {
  const shared = (figure: Figure): number => figure.labels.filter((label) => now.labels.includes(label)).length;
  const alike = told.filter(({ unit }) => unit?.measure === now.unit?.measure);
  const among = alike.length > 0 || !told.every(({ unit }) => !unit) ? alike : told;
  const best = among.filter((figure) => shared(figure) === Math.max(...among.map(shared)));
  const [only, other] = best.length > 1 ? best.filter(({ labels }) => labels.length === 0) : best;
  if (!only || other) return null;
  const isOtherThing = only.labels.length > 0 && now.labels.length > 0 && shared(only) === 0;
  return isOtherThing && (!now.unit || alike.length === 0 || now.unit.measure !== "time") ? null : only;
}

function isAskedFor({ unit, labels }: Figure, from: Figure | null | undefined, question: Word[]): boolean {
  const [ask] = question;
  const names = namesAfter(question, 0);
  const isMoney = unit?.measure === "money";
  const isPriced = question.some(({ role }) => isOneOf(["costs", "pays", "money"], role));
  const inUnit = question.find(({ role, unit }) => role === "noun" && unit)?.unit;
  if (inUnit) return inUnit.symbol === unit?.symbol || (inUnit.measures === "time" && isSameTime(inUnit.size, unit));
  const own = labels.filter((label) => !from?.labels.includes(label));
  if (names.length > 0 && ask?.role !== "what")
    return names.some(({ stem, written }) => own.includes(stem) || written === unit?.symbol);
  if (ask?.role === "how-many") return !unit;
  if (ask?.role === "how-big") return unit !== null && !isMoney;
  if (isPriced) return isMoney;
  return (
    unit !== null &&
    (ask?.role === "how-much" || question.some(({ stem }) => own.includes(stem)) || unit.measure === "mass")
  );
}

function isSameTime(seconds: number, unit: Figure["unit"]): boolean {
  return unit?.measure === "time" && unit.size === seconds;
}

/** They are in one clause, and it is not "3 boxes of 6" or "3 pens at 45p", which tell of one. */
function arePaired(one: Figure, other: Figure, words: Word[]): boolean {
  const between = words.slice(Math.min(one.at, other.at) + 1, Math.max(one.at, other.at));
  const isSplit = between.some(({ role }) => isOneOf(["stop", "and", "then"], role));
  return between.length > 0 && !isSplit && !isOneOf(["of", "at", "with"], between.at(-1)?.role);
}

/** The new amount is what is wanted or supposed, and not something more that happens in the story. */
function isAnotherCase(now: Figure, from: Figure, words: Word[]): boolean {
  const [own, first] = [sentenceAround(words, now.at), sentenceAround(words, from.at)];
  const isNewDeed = ({ role, stem }: Word): boolean =>
    isOneOf(["loses", "gives", "sells"], role) && !first.some((word) => word.stem === stem);
  if (own.some(isAsk)) return !own.some(isNewDeed) && !own.some(({ role }) => role === "now");
  const isWanted = own.some(({ role }) => isOneOf(["needs", "wish", "buys"], role));
  return isWanted && !first.some(({ role }) => isOneOf(CHANGES, role) && role !== "gains" && role !== "loses");
}

function asksOfUntold(question: Word[], words: Word[]): boolean {
  const told = words.filter((word) => !question.includes(word)).map(({ stem }) => stem);
  return (
    question.filter(({ role, stem, unit }) => role === "noun" && !unit && !told.includes(stem)).length > MOST_UNTOLD
  );
}

/** More workers take less time, and more mouths empty a store sooner. Null if a count and a time may go either way. */
function isSharedWork(from: Figure, to: Figure, { words, lexicon }: Telling): boolean | null {
  const [time, count] = from.unit?.measure === "time" ? [from, to] : [to, from];
  if (time.unit?.measure !== "time" || count.unit) return false;
  const [before, after] = [words[count.at - 1], words[count.at + 1]];
  const sentence = sentenceAround(words, count.at);
  const isServed = before?.role === "for" || (before?.role === "noun" && words[count.at - 2]?.role === "to");
  const isTaken = before !== undefined && isVerb(before) && lexicon.says([before.stem], "lasts");
  const isSubject = !isServed && (!before || isTaken || isOneOf(["stop", "then", "comma", "of", "with"], before.role));
  const isWorker = [after?.stem ?? "", ...count.labels].some((stem) => lexicon.says([stem], "workers"));
  if (!isWorker) return isSubject ? null : false;
  if (sentence.some(({ stem }) => lexicon.says([stem], "own-pace"))) return null;
  const isStore = sentence.some(({ stem }) => lexicon.says([stem], "stores"));
  return isSubject || isStore ? true : null;
}
