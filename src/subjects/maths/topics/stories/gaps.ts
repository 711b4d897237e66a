import { type Fact, MONEY } from "./facts.ts";
import { isOneOf } from "./lexicon.ts";
import { type Story, UNNAMED } from "./story.ts";
import { operation, summed, type Term, worthOf } from "./terms.ts";
import { isMeasure } from "./things.ts";

// Questions that set two amounts against each other with no "than": growth, years between dates, and profit.

const [FIRST_YEAR, LAST_YEAR] = [1000, 2100];

function gapBetween(one: Fact, other: Fact): Term {
  const [small, large] = worthOf(one.term)?.lt(worthOf(other.term) ?? 0) ? [one, other] : [other, one];
  return { ...operation("subtract", large.term, small.term), purpose: "difference" };
}

export function isYear({ term, link, isThingGuessed }: Fact): boolean {
  const value = term.kind === "given" && !term.unit && !term.share ? term.value.valueOf() : 0;
  return isThingGuessed && isOneOf(["in", "from", "to"], link) && value >= FIRST_YEAR && value <= LAST_YEAR;
}

/** "Born in 1987. How old in 2020?" */
export function yearsBetween({ facts, question, rates }: Story): Term | null {
  const [one, other, third] = facts;
  const isAsked = question.thing === "years" || (question.kind === "how-big" && question.thing === null);
  if (!one || !other || third || rates.length > 0 || !isAsked || !facts.every(isYear)) return null;
  return gapBetween(one, other);
}

/** "He is 132 cm tall. Last year he was 127 cm. How much has he grown?" */
export function growthBetween({ facts, question, rates }: Story): Term | null {
  const [one, other, third] = facts;
  const isState = (fact: Fact): boolean =>
    fact.kind === "number" && isOneOf(["is", "has", "costs"], fact.verb) && !fact.than && !fact.leads;
  if (!one || !other || third || rates.length > 0 || !facts.every(isState) || question.cues.has("total")) return null;
  const isOneThing = one.thing === other.thing && one.thing !== UNNAMED && (one.who === other.who || !other.who);
  const isAtTwoTimes = one.times.join() !== other.times.join();
  if (!isOneThing || !isAtTwoTimes || !isOneOf(["gains", "loses"], question.verb)) return null;
  return gapBetween(one, other);
}

/** Two amounts of one thing, and a question about what is left or by how much they differ. Any verb will do. */
export function plainDifference({ facts, question, rates, mentioned }: Story): Term | null {
  const [one, other, third] = facts;
  const isPlain = (fact: Fact): boolean =>
    fact.kind === "number" && !fact.than && [...fact.cues].every((cue) => cue === "away");
  if (!one || !other || third || rates.length > 0 || !facts.every(isPlain) || question.each) return null;
  const isOneThing = one.thing === other.thing && one.thing !== UNNAMED && [null, one.thing].includes(question.thing);
  const isTold = question.labels.every((label) => mentioned.has(label) || label === question.thing);
  if (!isOneThing || !isTold || one.clause === other.clause || isOneOf(["gains", "buys"], other.verb) || other.isToHim)
    return null;
  const isSmaller = worthOf(one.term)?.lt(worthOf(other.term) ?? 0);
  const { cues } = question;
  if (cues.has("left") || cues.has("not")) {
    // The second must be something that happens to the first, and not another amount beside it.
    const isBeside =
      other.isListed ||
      (isOneOf(["is", "has"], other.verb) && other.verb === one.verb && other.action === one.action && !other.leads);
    return isSmaller || isBeside || one.verb === "loses" || one.verb === "gives"
      ? null
      : operation("subtract", one.term, other.term);
  }
  const isCompared = cues.has("greater") || cues.has("fewer") || cues.has("difference");
  if (!isCompared || one.verb !== other.verb) return null;
  return gapBetween(one, other);
}

/** What things were sold for, less what they cost. */
export function profitOn({ facts, rates }: Story): Term | null {
  const counts = facts.filter(({ thing }) => !isMeasure(thing));
  const amountOf = (isSale: boolean): Term | null => {
    const isOfSide = ({ verb, thing }: Fact): boolean => thing === MONEY && (verb === "sells") === isSale;
    const sold = counts.filter(({ verb }) => verb === "sells");
    const [count, other] = isSale && sold.length > 0 ? sold : counts.filter((each) => !sold.includes(each));
    const priced = rates
      .filter(isOfSide)
      .map(({ term }) => (count && !other ? operation("multiply", count.term, term) : null));
    const terms = [...facts.filter(isOfSide).map(({ term }) => term), ...priced.flatMap((term) => term ?? [])];
    return priced.includes(null) || priced.length > 1 ? null : summed(terms);
  };
  const isTrade = [...facts, ...rates].every(
    ({ kind, verb }) => kind === "number" && isOneOf(["buys", "sells", "costs", "pays", "spends", "gains"], verb),
  );
  const [takings, cost] = [amountOf(true), amountOf(false)];
  return isTrade && takings && cost ? { ...operation("subtract", takings, cost), purpose: "difference" } : null;
}
