import { type Fact, MONEY } from "./facts.ts";
import { ANYTHING } from "./lexicon.ts";
import type { Rate } from "./rates.ts";
import type { Story } from "./story.ts";
import { operation, summed, type Term, worthOf } from "./terms.ts";
import { converted, isKindOf, isMeasure, isPerson, knownRate } from "./things.ts";

// What an amount of one thing comes to in another: 3 boxes in eggs, 2 weeks in days, 5 dogs in legs.

export interface Scaled {
  term: Term;
  /** The story's own rates that it went through. */
  rates: Rate[];
}

/** Whether the one asked about takes in this thing. "Animals" does, unless the story counts animals itself. */
export function isCountedAs(thing: string | null, target: string, { counted, rates, lexicon }: Story): boolean {
  if (isKindOf(thing, target, lexicon)) return true;
  const isOpen = lexicon.collectives.has(target) && !counted.has(target);
  return isOpen && !isMeasure(thing) && !rates.some(({ per }) => per === thing);
}

export function scaled(fact: Fact, target: string, story: Story, through: Rate[] = []): Scaled | null {
  const { term, thing } = fact;
  if (isCountedAs(thing, target, story)) return { term, rates: through };
  const ways = ratesFor(fact, story, through).flatMap((rate) => {
    const count = converted(term, thing, rate.per) ?? term;
    const next = { ...fact, thing: rate.thing, labels: rate.labels, term: times(count, rate.term) };
    return scaled(next, target, story, [...through, rate]) ?? [];
  });
  const [first, ...others] = ways;
  // "Each has 3 red and 4 blue" are both in the box. Other rates for one thing are rivals.
  if (others.some(({ rates }) => !rates[through.length]?.isListed)) return null;
  if (first) return { term: summed(ways.map((way) => way.term)) ?? first.term, rates: first.rates };
  const known =
    knownRate(target, thing, story.lexicon) ?? (fact.contents === target && knownRate(ANYTHING, thing, story.lexicon));
  const found = known ? times(term, known) : converted(term, thing, target);
  return found && { term: found, rates: through };
}

function times(count: Term, each: Term): Term {
  const isOne = count.kind === "given" && worthOf(count)?.equals(1);
  if (isOne && each.kind !== "unknown") return { ...each, covers: [count, each] };
  return operation("multiply", count, each, each.unit);
}

/** Its own rates if it has any. Otherwise those that name it best: the price of large pizzas for "3 large pizzas". */
function ratesFor(fact: Fact, story: Story, used: Rate[]): Rate[] {
  const open = story.rates.filter((rate) => !used.includes(rate));
  const own = open.filter(({ count }) => count?.term === fact.term);
  const general = open.filter(({ count, thing }) => !count || (thing !== MONEY && own.length === 0));
  const exact = general.filter((rate) => !own.includes(rate) && isRateOf(rate, fact, story));
  const near =
    own.length + exact.length > 0 ? exact : general.filter(({ per }) => converted(fact.term, fact.thing, per));
  const fit = (rate: Rate): number => new Set(rate.labels.filter((label) => fact.labels.includes(label))).size;
  const isBest = (rate: Rate): boolean =>
    rate.isListed && !rate.count && rate.each?.isFirst
      ? true
      : near.every((rival) => rival.thing !== rate.thing || fit(rival) <= fit(rate));
  return [...own, ...near.filter(isBest)];
}

function isRateOf({ per }: Rate, { thing }: Fact, story: Story): boolean {
  const { lexicon, facts } = story;
  const isTicketEach =
    isPerson(thing, lexicon) && lexicon.says([per], "tickets") && facts.every((fact) => fact.thing !== per);
  return isTicketEach || isCountedAs(thing, per, story) || isKindOf(per, thing, story.lexicon);
}
