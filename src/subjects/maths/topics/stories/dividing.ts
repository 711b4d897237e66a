import { unitNamed } from "../../units.ts";
import { amountAsked, shortfall } from "./amounts.ts";
import type { Fact } from "./facts.ts";
import { accountsIn, balanceOf, ledgerOf } from "./ledger.ts";
import { isOneOf } from "./lexicon.ts";
import type { Rate } from "./rates.ts";
import { isCountedAs, scaled } from "./scaling.ts";
import { type Story, UNNAMED } from "./story.ts";
import { given, type Operation, operation, summed, type Term } from "./terms.ts";
import { converted, isMeasure, isPerson } from "./things.ts";

// Questions that divide: how many each, how many groups, and how many are left over.

/** What is shared out or packed: the amount that the story says so of, or else all that there is by then. */
function toShare(story: Story, thing: string, per: string): Term | null {
  const ledger =
    ledgerOf(
      story,
      thing,
      story.facts.some(({ isRest }) => isRest),
    ) ?? [];
  const named = ledger.filter(({ fact }) => fact.isRest || (fact.verb === "shares" && ledger.length > 1));
  if (named.length > 0) return summed(named.map(({ term }) => term));
  // What was spent on the groups themselves is not taken off first, and a bill that is told twice is not doubled.
  if (ledger.some(({ changes, labels }) => changes.length > 0 && labels.includes(per))) return null;
  const accounts = accountsIn(ledger);
  if (new Set(accounts.filter(({ flow }) => flow === "cost").map(({ fact }) => fact.action)).size > 1) return null;
  return accounts.length > 0 ? balanceOf(accounts, ledger, true) : summed(ledger.map(({ term }) => term));
}

/** The groups that a bare "each" is about: those who share, or else the last things counted. */
function groupsIn({ facts }: Story, target: string): string | null {
  const counts = facts.filter(({ thing }) => thing !== target && thing !== UNNAMED && !isMeasure(thing));
  const sharers = counts.findLast(({ link, verb, leads }) => link === "among" || (verb === "shares" && leads));
  return (sharers ?? counts.at(-1))?.thing ?? null;
}

function countOf(story: Story, groups: string): Term | null {
  const facts = story.facts.filter(({ thing }) => isMeasure(groups) === isMeasure(thing));
  const ledger = ledgerOf({ ...story, facts: facts.map(asHeld), rates: [] }, groups, false) ?? [];
  return balanceOf(accountsIn(ledger), ledger, false);
}

/** In "she gives them to 4 friends", it is not the friends who are given. */
function asHeld(fact: Fact): Fact {
  return fact.link || fact.isListed ? { ...fact, verb: "has" } : fact;
}

export function amountEach(story: Story, asked: Fact, target: string): Term | null {
  const named = asked.each?.thing ?? null;
  const isCounted = story.facts.some((fact) => named && scaled(fact, named, { ...story, rates: [] }));
  const isAnyone = named === null || isPerson(named, story.lexicon);
  const groups = isCounted ? named : isAnyone || !story.mentioned.has(named) ? groupsIn(story, target) : null;
  if (groups && !(isMeasure(named) && !isCounted)) {
    const others = {
      ...story,
      facts: story.facts.filter(({ thing }) => !isCountedAs(thing, groups, story) || isRated(story, groups)),
    };
    const [whole, count] = [toShare(others, target, groups), countOf(story, groups)];
    const isEven = asked.cues.has("full") || asked.cues.has("can");
    return (
      whole &&
      count && { ...operation("divide", whole, count, whole.unit), keeps: isEven && !whole.unit ? "down" : undefined }
    );
  }
  // "How much a week" from an amount a day.
  const one: Fact = { ...asked, kind: "number", term: given(1), thing: named, each: null };
  return named && !story.facts.some(({ thing }) => thing === target)
    ? amountAsked({ ...story, facts: [...story.facts, one] }, asked, target)
    : null;
}

function isRated({ rates }: Story, groups: string): boolean {
  return rates.some(({ per }) => per === groups);
}

function dividedBy(rate: Rate, story: Story): Operation | null {
  const facts = story.facts.filter((fact) => !rate.count || fact.term !== rate.count.term);
  const others = { ...story, facts, rates: story.rates.filter((each) => each !== rate) };
  const thing = smallestLike(rate.thing ?? "", story);
  const isSaving = isOneOf(["gains", "does"], rate.verb);
  const whole = (isSaving && shortfall(others, thing)) || toShare(others, thing, rate.per);
  const size = converted(rate.term, rate.thing, thing) ?? rate.term;
  return whole && operation("divide", whole, size, unitNamed(rate.per));
}

/** Of the story's units that measure the same as this one. */
export function smallestLike(thing: string, { facts, rates }: Story): string {
  const smaller = [...facts, ...rates].find((fact) => converted(given(1), thing, fact.thing)?.kind === "multiply");
  return smaller?.thing ? smallestLike(smaller.thing, { facts, rates } as Story) : thing;
}

/** Boxes from eggs, and on from there to what the boxes cost. */
export function amountOfGroups(story: Story, asked: Fact, target: string): Term | null {
  const isFull = asked.cues.has("full") || asked.cues.has("can");
  const isFor = story.facts.some(({ clause, link, term }) => clause === asked.clause && link === "for" && !term.unit);
  const isToMeetNeed = asked.verb === "buys" && story.facts.some(({ verb }) => verb === "needs");
  const mustBeEnough = asked.verb === "needs" || (((asked.verb === null && isFor) || isToMeetNeed) && !isFull);
  const keeps = mustBeEnough ? "up" : isFull ? "down" : undefined;
  if (asked.than || (["left", "not", "change", "difference", "start"] as const).some((cue) => asked.cues.has(cue)))
    return null;
  const [only, another] = story.rates.flatMap((rate) => {
    const groups = dividedBy(rate, story);
    if (!groups) return [];
    const term =
      groups.unit && !["days", "weeks", "months"].includes(groups.unit.symbol)
        ? groups
        : ({ ...groups, keeps } as Term);
    const rates = story.rates.filter((each) => each !== rate);
    return scaled({ ...rate, thing: rate.per, term }, target, { ...story, rates })?.term ?? [];
  });
  return another ? null : (only ?? null);
}

export function leftOver(story: Story, target: string): Term | null {
  const rate = story.rates.find(({ thing }) => thing === target);
  const groups = rate ? null : groupsIn(story, target);
  const [whole, count] = groups && story.isSharedOut ? [toShare(story, target, groups), countOf(story, groups)] : [];
  const division = rate ? dividedBy(rate, story) : whole && count && operation("divide", whole, count);
  return division ? { ...division, unit: division.left.unit, keeps: "remainder" } : null;
}
