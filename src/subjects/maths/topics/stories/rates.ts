import { isWhole } from "../../numbers.ts";
import { isVerb } from "./clauses.ts";
import { type Fact, type Holder, isNamed, isQuestion, MONEY } from "./facts.ts";
import { isOneOf, type Lexicon, OCCASIONS } from "./lexicon.ts";
import { operation, worthOf } from "./terms.ts";
import { converted, isKindOf, isMeasure, isPerson, isTime } from "./things.ts";

// Sorts a story's facts into amounts and rates: "6 in each box", "boxes of 6", "a pen costs 45p", "3 pens cost 90p".

export interface Rate extends Fact {
  per: string;
  /** The amount that it was said of, if any: the 3 pens of "3 pens at 45p". */
  count: Fact | null;
}

interface Sorted {
  facts: Fact[];
  rates: Rate[];
}

export function withRates(told: Fact[], question: Fact, lexicon: Lexicon): Sorted | null {
  const isCounted = (thing: string, besides: Fact): boolean =>
    told.some(
      (fact) =>
        fact !== besides &&
        !isOneOf(["how-much", "what"], fact.kind) &&
        (fact.kind !== "article" ||
          isBought(fact, besides) ||
          (fact.clause === question.clause && besides !== question)) &&
        (isKindOf(fact.thing, thing, lexicon) || isKindOf(thing, fact.thing, lexicon) || fact.each?.thing === thing),
    );
  const isBought = (article: Fact, price: Fact): boolean =>
    article.verb === "buys" && price !== question && article.clause !== price.clause;
  const amounts = told.filter((fact) => !isOnlyOne(fact, told, isCounted));
  const rates: Rate[] = [];
  for (const fact of amounts.filter(({ kind }) => kind !== "article")) {
    const holder = fact.holders.find(
      (each) => isForOne(each, fact) && (isCounted(each.thing, fact) || isGrouping(each, fact)),
    );
    const per =
      fact.each?.thing ?? holder?.thing ?? (fact.each && (nearestCount(fact, amounts) ?? fact.holders[0])?.thing);
    if (fact === question) question.each = per ? { thing: per, isFirst: false } : question.each;
    else if (per) rates.push({ ...fact, per, count: countOf(fact, per, holder, amounts) });
    else if (fact.each) return null;
    // "The boxes hold 6" may be each or in all.
    else if (
      fact.verb === "has" &&
      !fact.cues.has("total") &&
      !question.each &&
      fact.holders.some(
        (each) => each.isPlural && !each.link && each.thing !== fact.thing && isCounted(each.thing, fact),
      )
    )
      return null;
  }
  if (rates.length === 0) rates.push(...unspokenRate(amounts, question, lexicon));
  // In "a piece of string is 3 m long… how many 20 cm pieces", the first piece is the whole.
  const [whole, size] = rates;
  const isCutUp = whole && size && whole.per === size.per && whole.per === question.thing && !whole.each;
  const plainCounts = amounts.filter(({ kind, clause }) => kind === "number" && clause !== question.clause);
  const isCutInto =
    whole &&
    !size &&
    !whole.each &&
    whole.who === whole.per &&
    plainCounts.some(({ thing, link }) => thing === whole.per && link === "in");
  if (isCutInto && whole.thing !== MONEY && whole.verb === "is") rates.shift();
  // "She earns £900 a month" is a plain amount where no other length of time comes up.
  if (isOfOnePeriod(rates, told)) {
    for (const fact of told.filter(({ each }) => each?.thing === rates[0]?.per)) fact.each = null;
    rates.length = 0;
  }
  if (isCutUp && whole.thing !== MONEY && !size.isListed && whole.action !== size.action) rates.shift();
  const plain = amounts.filter((fact) => fact !== question && !rates.some(({ term }) => term === fact.term));
  if (rates.some((rate) => rate.kind !== "number" || rate.than || rate.cues.has("times") || rate.per === rate.thing))
    return null;
  const facts = withoutArticles(plain, rates, question);
  for (const price of facts?.filter((fact, at) => isForSeveral(fact, facts.slice(0, at), rates)) ?? [])
    price.cues.add("total");
  return facts && withPairs({ facts, rates: [...rates] }, question, lexicon);
}

/** The first of two numbers may be for one of the second, with no word to say so. */
function unspokenRate(amounts: Fact[], question: Fact, lexicon: Lexicon): Rate[] {
  const [one, other, third] = amounts.filter(({ kind }) => kind === "number");
  if (!one || !other || third) return [];
  const per = (fact: Fact, thing: string | null): Rate[] => (thing ? [{ ...fact, per: thing, count: null }] : []);
  // "It costs £4. She goes 6 times."
  if ((one.thing === OCCASIONS) !== (other.thing === OCCASIONS))
    return per(one.thing === OCCASIONS ? other : one, OCCASIONS);
  // "A lift holds 8. How many trips?"
  const [room, rival] = [one, other].filter(
    ({ verb, holders, leads }) => isOneOf(["has", "is"], verb) && holders.length > 0 && !leads,
  );
  if (room && !rival && one.thing === other.thing && lexicon.says([question.thing ?? ""], "trips"))
    return per(room, question.thing);
  // "It costs £7 to swim. How much for 9 children?"
  const isFee =
    one.thing === MONEY && one.verb === "costs" && !isNamed(one.who) && !one.leads && isPerson(other.thing, lexicon);
  const isAskedFor =
    other.clause === question.clause && question.kind !== "how-many" && !question.each && other.link !== "among";
  return isFee && isAskedFor ? per(one, other.thing) : [];
}

function isOfOnePeriod(rates: Rate[], told: Fact[]): boolean {
  const [first] = rates;
  if (!first || !isTime(first.per) || rates.some(({ per }) => per !== first.per)) return false;
  const periods = told.flatMap(({ clause }) => clause.words).filter(({ unit }) => unit && isTime(unit.symbol));
  const isShared = told.some(({ kind }) => kind === "share");
  return (
    isShared &&
    periods.every(({ unit, value }) => unit?.symbol === first.per && !value) &&
    told.every(({ thing }) => thing !== first.per)
  );
}

/** "3 notebooks and a pen for £6.20". */
function isForSeveral({ thing, link, clause }: Fact, before: Fact[], rates: Rate[]): boolean {
  const other = before.findLast((fact) => fact.clause !== clause);
  const isUnpriced = other?.verb === "buys" && other.thing !== MONEY && !rates.some(({ count }) => count === other);
  return thing === MONEY && link === "for" && clause.isJoined && isUnpriced && !clause.words.some(isVerb);
}

/** In "one box holds 6" and "how much is 1 pen", the 1 only says "each". */
function isOnlyOne(fact: Fact, told: Fact[], isCounted: (thing: string, besides: Fact) => boolean): boolean {
  const { thing, clause } = fact;
  if (fact.kind !== "number" || !worthOf(fact.term)?.equals(1) || !thing || thing === MONEY) return false;
  const [other, third] = told.filter((each) => each.clause === clause && each !== fact && each.kind !== "article");
  if (!other || third || other.each || other.isListed || other.thing === thing || fact.verb === "buys") return false;
  const isPriced = told.some((each) => each.each?.thing === thing);
  if (!isCounted(thing, fact) || (isQuestion(other) && isPriced)) return false;
  other.each = { thing, isFirst: false };
  other.labels.push(...fact.labels);
  return true;
}

/** "A box holds 6" and "pens cost 45p" speak of one. "The boxes hold 24" and "3 pens for 90p" do not. */
function isForOne({ thing, article, isPlural, link }: Holder, fact: Fact): boolean {
  if (thing === fact.thing || fact.cues.has("total") || fact.than) return false;
  if (link) return link !== "for" || fact.each !== null;
  if (fact.each || article === "a") return true;
  const isPrice = fact.thing === MONEY || (isQuestion(fact) && fact.verb === "costs");
  if (isPrice && isOneOf(["costs", "is", "sells"], fact.verb)) return article === null || !isPlural;
  return article === null && fact.verb === "has" && isPlural;
}

/** "Into bags of 5" and "into 8 cm pieces" make groups, though nothing else may speak of them. */
function isGrouping({ link, isPlural, article }: Holder, { clause, term }: Fact): boolean {
  const isSplit = !term.unit || clause.words.some(({ role }) => role === "in");
  return link === "of" && isPlural && article === null && isSplit;
}

/** What a bare "each" is each of: those who share, or else the last things counted. */
function nearestCount(fact: Fact, facts: Fact[]): Fact | undefined {
  const counts = facts.filter(
    (each) => each !== fact && !each.each && each.thing !== fact.thing && each.kind !== "article" && !isQuestion(each),
  );
  const things = counts.filter(
    ({ thing, clause }) => !isMeasure(thing) || (fact.thing === MONEY && clause === fact.clause),
  );
  const before = things.filter((each) => facts.indexOf(each) < facts.indexOf(fact));
  if (isQuestion(fact)) return undefined;
  const beside = things.find(({ clause }) => clause === fact.clause);
  return (before.at(-1)?.clause === fact.clause ? before.at(-1) : beside) ?? before.at(-1) ?? things[0];
}

function countOf(fact: Fact, per: string, holder: Holder | undefined, facts: Fact[]): Fact | null {
  const counts = facts.filter((each) => each.thing === per && !isQuestion(each) && !each.each);
  const before = counts.findLast((each) => facts.indexOf(each) < facts.indexOf(fact));
  const beside = before?.clause === fact.clause ? before : counts.find(({ clause }) => clause === fact.clause);
  const refersBack = !fact.each?.thing && !holder;
  return beside ?? (refersBack ? (before ?? null) : null);
}

/** "A pen" is 1 pen where pens have a price, or come and go. Elsewhere it only describes the amount beside it. */
function withoutArticles(facts: Fact[], rates: Rate[], question: Fact): Fact[] | null {
  const kept: Fact[] = [];
  for (const [at, fact] of facts.entries()) {
    const hasRate = rates.some(({ per }) => per === fact.thing || converted(fact.term, fact.thing, per));
    const isAsked = fact.clause === question.clause && question.each?.thing !== fact.thing;
    const comesOrGoes = isOneOf(["gains", "loses", "gives", "buys", "sells"], fact.verb) && fact.link === null;
    const isOfStock = kept.some(({ thing }) => thing === fact.thing);
    const ownPrice = facts[at + 1]?.clause === fact.clause && facts[at + 1]?.thing === MONEY ? facts[at + 1] : null;
    const isPer = rates.some(({ per, clause }) => per === fact.thing && clause === fact.clause) && fact.link === "in";
    const isOne = hasRate ? !isPer && (isAsked || comesOrGoes || isMeasure(fact.thing)) : comesOrGoes && isOfStock;
    if (fact.kind !== "article" || isOne) {
      kept.push(fact.kind === "article" ? Object.assign(fact, { kind: "number" }) : fact);
      continue;
    }
    const described = ownPrice ?? [...facts, ...rates, question].find((each) => isBeside(each, fact));
    const isUnpriced = fact.verb === "buys" && fact.link === null && !described && rates.length > 0;
    if (isUnpriced) return null;
    described?.labels.push(...fact.labels);
    for (const cue of fact.cues) described?.cues.add(cue);
  }
  return kept;
}

function isBeside(fact: Fact, article: Fact): boolean {
  return fact.clause === article.clause && fact.kind !== "article";
}

/** Two amounts in one clause are a rate if the story goes on to another amount of either: "3 pens cost 90p… 5 pens". */
function withPairs({ facts, rates }: Sorted, question: Fact, lexicon: Lexicon): Sorted | null {
  let left = facts;
  for (const [at, first] of facts.entries()) {
    const second = facts[at + 1];
    const isPair = second?.clause === first.clause && !second.isListed && second.thing !== first.thing;
    if (!isPair || first.kind !== "number" || second.kind !== "number" || first.clause === question.clause) continue;
    const [amount, count] = isPerSecond(first, second) ? [first, second] : [second, first];
    const isScaled = facts.some(
      (fact) =>
        fact.clause !== first.clause &&
        (fact.clause === question.clause || fact.thing !== MONEY) &&
        (fact.clause === question.clause || (fact.verb === "buys" && first.verb !== "buys") || fact.verb === "needs") &&
        !(fact.thing === MONEY && question.cues.has("change")) &&
        [amount, count].some(({ thing }) => thing === fact.thing || converted(fact.term, fact.thing, thing)),
    );
    // More workers take less time.
    const isWork =
      [first, second].some(({ thing }) => isTime(thing)) &&
      (first.leads ||
        (first.verb === "has" && !first.link && !first.term.unit && !second.link) ||
        [first, second].some(({ thing }) => isPerson(thing, lexicon)));
    if (isScaled && isWork) return null;
    if (isScaled && count.thing) {
      const term = operation("divide", amount.term, count.term, amount.term.unit);
      rates.push({ ...amount, term, per: count.thing, count: null });
      left = left.filter((fact) => fact !== first && fact !== second);
    } else if (amount.thing === MONEY && (amount.link === "for" || count.leads)) {
      amount.term.covers = [count.term];
      amount.labels.push(...count.labels);
    }
  }
  return { facts: left, rates };
}

/** Pence for each pen, and otherwise whichever way round comes out whole. */
function isPerSecond(first: Fact, second: Fact): boolean {
  if (first.thing === MONEY || second.thing === MONEY) return first.thing === MONEY;
  const share = worthOf(operation("divide", first.term, second.term));
  if (share && (isWhole(share) || (!share.equals(0) && isWhole(share.inverse())))) return isWhole(share);
  return isMeasure(first.thing);
}
