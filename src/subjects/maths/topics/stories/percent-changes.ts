import { givenText } from "../../../quantities/amount.ts";
import { isAsk, isVerb } from "./clauses.ts";
import { type Figure, figuresIn, sentenceAround } from "./figures.ts";
import { isOneOf } from "./lexicon.ts";
import type { Telling } from "./telling.ts";
import type { Word } from "./words.ts";

// One amount that goes up or down by a percentage, once or year on year. Each is put as its topic's own question.

interface Change {
  amount: Figure;
  percent: string;
  years: Figure | undefined;
  /** Empty if the story asks nothing. */
  question: Word[];
  /** Whether these words, or else the whole story, have a phrase of this list. */
  says(list: string, among?: Word[]): boolean;
}

const OTHER_SUMS = [
  "times",
  "than",
  "difference",
  "change",
  "not",
  "rest",
  "some",
  "shares",
  "among",
  "fraction",
] as const;
const MOST_UNTOLD = 2;
/** For a story of this shape that would be misread by its labels alone. */
export const UNSAFE = "";

function changeIn({ words, lexicon }: Telling): Change | null {
  const figures = figuresIn(words);
  const share = figures.find(({ at }) => words[at]?.share?.endsWith("%"));
  const [years, ...again] = figures.filter(({ unit }) => unit?.measure === "years");
  const [amount, other] = figures.filter((each) => each !== share && each.unit?.measure !== "years");
  if (!share || !amount || other || amount.isShare || again.some(({ value }) => value !== years?.value)) return null;
  const says = (list: string, among = words): boolean => lexicon.says(among.flatMap(spellingOf), list);
  const isOtherSum = (word: Word): boolean =>
    isOneOf(OTHER_SUMS, word.role) || (word.role === "doubt" && !says("of-changes", [word]));
  const asks = words.filter(isAsk);
  const question = asks[0] ? sentenceAround(words, words.indexOf(asks[0])) : [];
  const told = words.filter((word) => !question.includes(word)).map(({ stem }) => stem);
  const untold = question.filter(({ role, stem }) => role === "noun" && !told.includes(stem));
  if (words.some(isOtherSum) || asks.length > 1 || untold.length > MOST_UNTOLD) return null;
  const isOtherPeriod = words.some(({ role, unit }) => role === "noun" && unit && unit.symbol !== "years");
  if (years && isOtherPeriod) return null;
  return { amount, percent: words[share.at]?.share ?? "", years, question, says };
}

function spellingOf({ phrase, written, stem }: Word): string[] {
  return phrase ?? [written ?? stem];
}

function directionOf({ says }: Change, words: Word[]): "rise" | "fall" | null {
  // Tax goes on a price, and comes off pay.
  if (says("tax") && says("earnings")) return "fall";
  // Only a value is lost by a percentage: a game may be lost too.
  const isFall = says("fall") || (says("value") && words.some(({ role }) => role === "loses"));
  if (says("rise") === isFall) return null;
  return says("rise") ? "rise" : "fall";
}

/** "£2000 at 3% compound interest for 4 years", "it loses 20% of its value each year". */
export function growthIn(telling: Telling): string | null {
  const change = changeIn(telling);
  // A list of givens with no question does not say whether the interest is wanted, or the total.
  const { pieces, lexicon } = telling;
  const endsInGiven = pieces.includes("=") && pieces.slice(-3).some((piece) => /^\d/.test(piece));
  if (endsInGiven && !telling.words.some(isAsk) && lexicon.says(pieces, "compound")) return UNSAFE;
  if (!change?.years) return null;
  const { amount, percent, years, question, says } = change;
  const { words } = telling;
  const isYearly = words.some(
    ({ role }, at) => isOneOf(["each", "a"], role) && words[at + 1]?.unit?.symbol === "years",
  );
  const direction = directionOf(change, telling.words);
  const isSimple = says("simple");
  const isGrowing = says("compound") || (isYearly && direction !== null) || says("depreciates");
  // Saving the same sum every year is another question.
  const toRate = words.slice(
    amount.at,
    words.findIndex(({ share }) => share),
  );
  const isPeriod = ({ role }: Word, at: number): boolean =>
    isOneOf(["each", "a"], role) && Boolean(toRate[at + 1]?.unit);
  if (says("interest") && toRate.every(({ role }) => role !== "stop") && toRate.some(isPeriod)) return UNSAFE;
  const isResult =
    isAfterChange(change, words) && words.findIndex(({ share }) => share) < amount.at && !says("interest");
  if ((!isSimple && !isGrowing) || isResult || says("original", question) || says("rate", question)) return null;
  const isInterestAsked =
    says("interest", question.slice(0, 4)) || ((isSimple || says("interest-on")) && question.length === 0);
  if (!isInterestAsked && (says("gap", question) || says("interest", question.slice(0, 6)))) return null;
  const setting = isSimple ? "Simple interest" : direction === "fall" ? "Depreciation" : "Compound interest";
  const givens = `starting amount = ${givenText(amount)}, yearly rate = ${percent}, number of years = ${years.value} years`;
  if (isSimple && !isInterestAsked && !says("new", question)) return null;
  return `${setting}: ${givens}. Find the ${isInterestAsked ? "interest" : "final amount"}`;
}

/** "It rose by 20% to 1440", "it is now £45", "£68 after a discount". */
function isAfterChange({ amount, says, question }: Change, words: Word[]): boolean {
  const around = sentenceAround(words, amount.at).filter((word) => !question.includes(word));
  const at = around.findIndex((word) => words.indexOf(word) === amount.at);
  const start = around.findLastIndex(({ role }, place) => place < at && role === "and") + 1;
  const end = around.findIndex(({ role }, place) => place > at && (role === "and" || role === "he"));
  const clause = around.slice(start, end < 0 ? undefined : end);
  return words[amount.at - 1]?.role === "to" || says("after-change", clause);
}

/** "Enrolment was 450 and rose by 20%", "£60 with 25% off". */
export function percentChangeIn(telling: Telling): string | null {
  const change = changeIn(telling);
  const direction = change && directionOf(change, telling.words);
  if (!change || !direction || change.years || change.says("interest")) return null;
  const { amount, percent, question, says } = change;
  const { words } = telling;
  const isEach = (word: Word): boolean => word.role === "each" || (word.role === "noun" && Boolean(word.unit));
  const isOfOnePeriod =
    new Set(words.filter(({ role, unit }) => role === "noun" && unit).map(({ stem }) => stem)).size <= 1;
  if (!isOfOnePeriod || (question.some(isEach) && !words.slice(amount.at, amount.at + 4).some(isEach))) return null;
  const lead = words.slice(Math.max(0, amount.at - 3), amount.at);
  const isGap =
    says("gap", lead.slice(-1)) || says("saving", lead) || says("gap", words.slice(amount.at + 1, amount.at + 2));
  // In "the discount is £8", the amount is neither the old price nor the new.
  const isNamed = lead.at(-1)?.role === "is" && ["rise", "fall"].some((list) => says(list, lead.slice(-2, -1)));
  if (isNamed && !isAfterChange(change, words)) return null;
  const isOfAnother = ({ role, stem, unit }: Word, at: number): boolean =>
    role === "noun" &&
    !unit &&
    question[at - 1]?.role === "a" &&
    words.filter((word) => word.stem === stem).length === 1;
  if (question.some(isOfAnother)) return UNSAFE;
  // What a seller takes is the new amount, and what it cost them is the original.
  const isTrade = says("trade");
  const isSold = isTrade && words.slice(0, amount.at).findLast(isVerb)?.role === "sells";
  const isCostAsked =
    isTrade && question.some(({ role }) => isOneOf(["costs", "buys", "pays"], role)) && !says("selling", question);
  const isOriginalAsked = isCostAsked || (says("original", question) && !says("gap", question));
  const isNew =
    isSold ||
    isAfterChange(change, words) ||
    (isOriginalAsked && !isTrade && !says("original", sentenceAround(words, amount.at)));
  const wanted = isOriginalAsked ? "original amount" : wantedAfter(change);
  const given = isGap ? "change" : isNew ? "new amount" : "original amount";
  if (wanted === given) return question.length > 0 ? UNSAFE : null;
  if (!wanted || (given === "change" && wanted !== "original amount")) return null;
  const setting = direction === "rise" ? "Increase" : "Decrease";
  return `${setting}: ${given} = ${givenText(amount)}, percentage = ${percent}. Find the ${wanted}`;
}

function wantedAfter({ question, says }: Change): "change" | "new amount" | null {
  if (says("rate", question)) return null;
  if (says("gap", question) || says("saving", question)) return "change";
  const opening = question.slice(0, 5);
  const namesChange = says("rise", opening) || says("fall", opening);
  if (says("tax", question.slice(1, 2))) return "change";
  if (namesChange && !says("after-change", opening)) return says("new", question) ? null : "change";
  return question.length === 0 || says("new", question) ? "new amount" : null;
}
