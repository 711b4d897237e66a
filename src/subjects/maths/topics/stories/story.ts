import { isMoney } from "../../units.ts";
import { subjectIn } from "./actors.ts";
import { hasNumbersBeforeChat, hasOwnAnswer, opensWithLabel, restatesAnswer } from "./asides.ts";
import { factsIn } from "./clause-facts.ts";
import { type Clause, clausesOf, isAsk, isVerb } from "./clauses.ts";
import { type Fact, isInPast, isNamed, isQuestion, MONEY } from "./facts.ts";
import { type Cue, isOneOf, type Lexicon } from "./lexicon.ts";
import { type Rate, withRates } from "./rates.ts";
import { isMeasure } from "./things.ts";
import { type Word, withoutNumber } from "./words.ts";

// Fills in what a story leaves unsaid: who "she" is, and what "3 more" are.

export interface Story {
  facts: Fact[];
  rates: Rate[];
  question: Fact;
  /** Every noun and quality outside the question. */
  mentioned: Set<string>;
  /** Everything that has an amount or a rate. */
  counted: Set<string | null>;
  /** Something is shared out, though perhaps in a clause with no number. */
  isSharedOut: boolean;
  lexicon: Lexicon;
}

const MOST_FACTS = 7;
const MOST_LABELS = 5;
const LONGEST_NAME = 2;
const CHANGES = ["gains", "loses", "gives", "buys", "sells", "spends", "pays"] as const;
const ASKED_BY_WHAT: Cue[] = ["total", "difference", "change", "left", "fraction", "percentage", "profit"];
const COMPARING: Cue[] = ["more", "fewer", "greater", "times"];
/** What is counted where the story never says. */
export const UNNAMED = "?";
const SHARERS = "÷";

/** Null if any word might change the sum in a way that no fact records. */
export function storyOf(words: Word[], lexicon: Lexicon): Story | null {
  if (hasOwnAnswer(words) || hasNumbersBeforeChat(words)) return null;
  const clauses = clausesOf(words);
  const told: Fact[] = [];
  let subject: string | null = null;
  for (const clause of clauses) {
    const facts = factsIn(clause, lexicon);
    if (!facts || clause.words.some(({ role }) => role === "doubt")) return null;
    const isSetting = facts.every(({ kind }) => kind === "article");
    if (isSetting && !isHarmless(clause, facts, told)) return null;
    if (!facts.every(isPlainlyTold)) return null;
    if (isSetting) subject = told.some(({ kind }) => kind === "number") ? subject : (subjectIn(clause) ?? subject);
    for (const fact of facts) told.push(following(fact, told.at(-1), subject));
    const last = told.at(-1);
    // In "she reads her book. The book has 80 pages", a later "she" is not the book.
    const isObject =
      subject && last?.verb === "has" && told.some(({ thing, clause }) => thing === last.who && clause !== last.clause);
    if (!isSetting && last?.who && last.who !== "there" && !last.isToHim && !isObject) subject = last.who;
  }
  const [question, another] = told.filter(isQuestion);
  if (!question || another || told.length > 2 * MOST_FACTS) return null;
  if (told.some((fact, at) => fact !== question && mayCoverList(fact, told[at - 1]))) return null;
  for (const [at, fact] of told.entries()) shareVerb(fact, told[at + 1]);
  question.thing = unitAskedFor(words) ?? question.thing;
  for (const fact of told) fact.labels.push(...(fact.who?.split(" ") ?? []).filter(isNamed));
  for (const fact of told) fact.thing ??= thingMeant(fact, told, question, lexicon);
  nameWhatIsPriced(told, question);
  if (asksForStart(question, told, lexicon)) question.cues.add("start");
  const sorted = withRates(told, question, lexicon);
  if (!sorted || sorted.facts.length > MOST_FACTS) return null;
  if (opensWithLabel(told) || restatesAnswer(told, question, words)) return null;
  // "At 3" may be a time.
  if (sorted.facts.some(({ link, isThingGuessed, kind }) => kind === "number" && link === "at" && isThingGuessed))
    return null;
  if (told.some((fact) => isAgainstStranger(fact, clauses))) return null;
  const others = clauses.filter((clause) => clause !== question.clause).flatMap((clause) => clause.words);
  const isSharedOut = words.some(({ role }) => isOneOf(["shares", "among", "equally"], role));
  if (!pricesAreOfBought(sorted.facts, clauses)) return null;
  const isToSharers = question.who === "they" && question.cues.size === 0 && question.verb === "gains";
  if (isToSharers && told.some(({ link }) => link === "among")) question.each ??= { thing: null, isFirst: false };
  const mentioned = new Set(others.flatMap(({ stem }) => [stem, withoutNumber(stem)]));
  const counted = new Set([...sorted.facts, ...sorted.rates].map(({ thing }) => thing));
  return { ...sorted, question, counted, isSharedOut, mentioned, lexicon };
}

/** "A 25% deposit" is money, and "a pen is 20p, how many can I buy" asks about pens. */
function nameWhatIsPriced(told: Fact[], question: Fact): void {
  const [price, next] = told.filter(({ kind }) => kind !== "article");
  if (price?.thing !== MONEY || !isOneOf(["costs", "is"], price.verb)) return;
  if (next?.kind === "share" && next.verb === "pays") next.thing = MONEY;
  if (question.kind === "how-many" && question.verb === "buys") question.thing ??= price.holders[0]?.thing ?? null;
}

/** "Kate had some money… How much did she have?" and "…8 are left. How many were made?" need no "at first". */
function asksForStart(question: Fact, told: Fact[], lexicon: Lexicon): boolean {
  const facts = told.filter((fact) => fact !== question);
  if (question.cues.size > 0 || question.each) return false;
  const isPast = isInPast(question, lexicon);
  if (question.verb === "has") return isPast && facts[0]?.kind === "some";
  const isRunDown = facts.some(({ verb }) => verb === "loses" || verb === "sells") && facts.at(-1)?.cues.has("left");
  const hasStock = facts
    .slice(0, -1)
    .some(({ verb, thing }) => thing === question.thing && !isOneOf(["loses", "sells", "gives"], verb));
  return isOneOf(["gains", "buys"], question.verb) && Boolean(isRunDown) && !hasStock;
}

/** "Tom collects stamps" and "he shares them out" are. "He loses them" and "Mia has more" are not. */
function isHarmless({ words, isJoined, opensSentence }: Clause, objects: Fact[], before: Fact[]): boolean {
  if (words.some(({ role }) => isOneOf([...COMPARING, "than", "profit"], role))) return false;
  // "Each school sends a coach" is a rate with no number.
  if (objects.length > 0 && words.some(({ role }) => role === "each") && before.some(({ kind }) => kind === "number"))
    return false;
  // More of a list, or of the question.
  const goesOn =
    !opensSentence && before.length > 0 && objects.length === 0 && words.some(({ role }) => role === "noun");
  if (goesOn && ((isJoined && !words.some(isVerb)) || before.slice(-1).some(isQuestion))) return false;
  const isUnderWay = before.some(({ kind }) => kind === "number") && !before.some(isQuestion);
  return !isUnderWay || objects.length > 0 || !words.some((word) => isVerb(word) && isOneOf(CHANGES, word.role));
}

/** The more words there are that the lexicon does not know, the likelier it is that one of them matters. */
function isPlainlyTold({ labels, who, than, cues, each, kind, verb, clause }: Fact): boolean {
  if (new Set(labels).size > MOST_LABELS || (who?.split(" ").length ?? 0) > LONGEST_NAME) return false;
  if (kind === "what")
    return (
      verb === "costs" ||
      ASKED_BY_WHAT.some((cue) => cues.has(cue)) ||
      (cues.has("now") && (labels.length > 0 || clause.words.some(({ phrase = [] }) => phrase.length > 1)))
    );
  if (than && !than.who && than.labels.length === 0) return false;
  if (than && kind === "number" && !COMPARING.some((cue) => cues.has(cue))) return false;
  return (
    !(than && cues.has("total")) &&
    !(
      kind === "number" &&
      each &&
      clause.words.some(({ role }) => role === "equally") &&
      !isOneOf(["shares", "packs", "does"], verb)
    )
  );
}

/** In "8 books and 10 toys on each shelf", or "…in total", the last words may be about the whole list. */
function mayCoverList({ isListed, cues, each }: Fact, before: Fact | undefined): boolean {
  const isEachOfLast =
    each?.thing && !each.isFirst && before && !before.each && before.thing !== each.thing && before.thing !== MONEY;
  return isListed && (cues.has("total") || Boolean(isEachOfLast));
}

/** "Twice as long as the night class", where nothing else speaks of one. */
function isAgainstStranger({ than, clause, kind }: Fact, clauses: Clause[]): boolean {
  if (!than || than.labels.length < 2 || kind !== "number") return false;
  const elsewhere = clauses.filter((other) => other !== clause).flatMap(({ words }) => words.map(({ stem }) => stem));
  return than.labels.filter((label) => !elsewhere.includes(label)).length > 1;
}

/** In "3 boys and 9 girls are in a club", the verb is the boys' too. */
function shareVerb(fact: Fact, next: Fact | undefined): void {
  const isWaiting = fact.kind === "number" && fact.verb === null && fact.leads && !fact.isThingGuessed;
  if (!isWaiting || next?.kind !== "number" || !next.leads || !next.clause.isJoined) return;
  Object.assign(fact, { verb: next.verb, action: next.action });
  next.isListed = true;
}

/** "…in kg?" or "Give your answer in metres." */
function unitAskedFor(words: Word[]): string | null {
  const asking = words.slice(words.findIndex(isAsk));
  const { unit } = asking.find(({ role, unit }, at) => role === "noun" && unit && asking[at - 1]?.role === "in") ?? {};
  return unit && !isMoney(unit) ? unit.symbol : null;
}

/** Once things are bought, a price is theirs only if they are among them. */
function pricesAreOfBought(facts: Fact[], clauses: Clause[]): boolean {
  const buying = facts.filter(({ verb }) => verb === "buys").map(({ clause }) => clause);
  const said = clauses.filter(
    (clause) =>
      buying.includes(clause) || clause.words.some(({ role }) => role === "buys") || !clause.words.some(isVerb),
  );
  const bought = said.flatMap(({ words }) => words.map(({ stem }) => stem));
  const prices = facts.filter(({ verb, thing, who }) => verb === "costs" && thing === MONEY && isNamed(who));
  return (
    buying.length === 0 ||
    prices.every(({ labels, cues }) => cues.has("total") || labels.some((label) => bought.includes(label)))
  );
}

/** "…and 5 pears" has the verb of the clause before, and "…and eats 3" its subject. */
function following(fact: Fact, before: Fact | undefined, subject: string | null): Fact {
  const isAsked = fact.clause.words.some(isAsk);
  const who = fact.who === "he" || (!fact.who && !fact.leads && !isAsked) ? subject : fact.who;
  const than = fact.than && isOneOf(["he", "him"], fact.than.who) ? { ...fact.than, who: subject } : fact.than;
  if (fact.verb || isQuestion(fact)) return { ...fact, who, than };
  if (fact.leads && fact.cues.has("left") && fact.clause.words.every(({ role }) => role !== "there"))
    return { ...fact, verb: "loses", action: "left", cues: new Set() };
  const { words } = fact.clause;
  const hasOwnVerb = fact.leads && fact.labels.length > 1 && words.at(-1)?.role === "noun" && !words.at(-1)?.isPlural;
  if (
    !before ||
    (isQuestion(before) && before.clause === fact.clause) ||
    !fact.clause.isJoined ||
    (hasOwnVerb && words.length < 4 && fact.qualities.length === 0)
  )
    return { ...fact, who, than, verb: fact.leads && before && !fact.each && !isQuestion(before) ? "does" : null };
  const { verb, action, leads } = before;
  const each = fact.each ?? (before.each?.isFirst ? before.each : null);
  return {
    ...fact,
    who: fact.who ? who : before.who,
    than,
    verb,
    action,
    leads: leads && !fact.who && !isQuestion(before),
    each,
  };
}

function thingMeant(fact: Fact, facts: Fact[], question: Fact, lexicon: Lexicon): string | null {
  if (fact === question) return null;
  if (fact.link === "among") return SHARERS;
  const at = facts.indexOf(fact);
  const isAmount = (other: Fact): boolean =>
    other.kind !== "article" && (other !== question || at < facts.indexOf(other));
  const [before, after] = [facts.slice(0, at).filter(isAmount).reverse(), facts.slice(at + 1).filter(isAmount)];
  const isInOne = fact.holders.some(
    ({ thing, article }) => article === "a" && before.some((one) => one.thing === thing),
  );
  if (fact.each || (isInOne && fact.who === "there") || isOneOf(["of", "with"], fact.link))
    return contentsMeant(fact, before, after, question, lexicon);
  const [last] = before;
  const isPart = fact.kind !== "number" || fact.cues.has("times");
  const named =
    fact.cues.has("times") || fact.than ? before.find(({ thing }) => fact.labels.includes(thing ?? "")) : undefined;
  if (named) return named.thing;
  if (last?.thing === MONEY && !isPart) {
    if (fact.verb === "spends" && fact.link === null) return MONEY;
    const priced = last.each?.thing ?? last.holders[0]?.thing;
    return before.find(({ thing }) => !isMeasure(thing))?.thing ?? priced ?? UNNAMED;
  }
  if (isPart && isOneOf(["spends", "pays", "costs"], fact.verb)) return MONEY;
  // "I'm 8" is an age, whatever is counted next.
  const isAge = !last && fact.who !== null && fact.who !== "there" && (fact.verb ?? "is") === "is" && !fact.leads;
  if (isAge) return after.find(({ thing }) => isMeasure(thing))?.thing ?? UNNAMED;
  const counted = before.find(({ link }) => !isOneOf(["for", "among", "in", "to"], link));
  return counted?.thing ?? after.find(({ thing, each }) => thing && !each)?.thing ?? question.thing ?? UNNAMED;
}

/** What "boxes of 6" and "each holds 6" have in them: anything but boxes. */
function contentsMeant(fact: Fact, before: Fact[], after: Fact[], question: Fact, { kinds }: Lexicon): string {
  const named = fact.each?.thing ?? fact.holders.find(({ link }) => link)?.thing;
  const container = named ?? before[0]?.thing;
  // "Folders come in packs of 10."
  const subject = [...before, question, ...after].find(({ thing }) => thing === fact.who && fact.link === "of");
  // "13 boys and 15 girls in groups of 4" are groups of children.
  const listed = before[0]?.isListed ? before.slice(0, 2).map(({ thing }) => thing) : [];
  const [kind] =
    kinds.find(([, ...members]) => listed[0] !== listed[1] && listed.every((one) => members.includes(one ?? ""))) ?? [];
  const things = [
    subject?.thing,
    kind,
    before[0]?.contents,
    ...[...before, question, ...after].map(({ thing }) => thing),
  ];
  const isContents = (thing?: string | null): boolean => Boolean(thing) && thing !== container && thing !== MONEY;
  return things.find(isContents) ?? UNNAMED;
}
