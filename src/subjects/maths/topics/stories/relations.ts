import { INVERSES } from "../../expression.ts";
import { type Fact, isNamed, type Party } from "./facts.ts";
import { accountsIn, balanceOf, ledgerOf, likeliest } from "./ledger.ts";
import { isOneOf } from "./lexicon.ts";
import { scaled } from "./scaling.ts";
import type { Story } from "./story.ts";
import { operation, type Sign, summed, type Term } from "./terms.ts";

// Amounts that are told by way of another: "3 more than Tom", "twice as many", "a third of them", "the rest".

const MOST_COMPARISONS = 2;

/** The same story with a term for every amount. Null if one cannot be tied to another. */
export function withRelations(story: Story): Story | null {
  let facts: Fact[] | null = withComparisons({ ...story, facts: withOffsets(withWholesFirst(story.facts)) });
  for (let at = 0; facts && at < facts.length; at++) {
    const fact: Fact | undefined = facts[at];
    if (fact?.kind !== "share" && fact?.kind !== "rest") continue;
    facts = withPart(fact, { ...story, facts });
  }
  return facts && { ...story, facts };
}

/** "3 of his 12 shots" and "a third of the 30 children" name the whole after its part. */
export function withWholesFirst(facts: Fact[]): Fact[] {
  // "She has read 2/3 of her book. The book has 180 pages."
  const [share, later] = facts;
  if (share?.kind === "share" && later?.kind === "number" && later.verb === "has" && later.who === share.thing)
    return [later, { ...share, thing: later.thing }, ...facts.slice(2)];
  const at = facts.findIndex((fact, place) => isWholeOf(facts[place + 1], fact));
  const [part, next] = [facts[at], facts[at + 1]];
  if (!part || !next) return facts;
  const whole: Fact = { ...next, verb: "has", action: null, leads: false, link: null, labels: [next.thing ?? ""] };
  const labels = [...part.labels, ...next.labels];
  const isPart = part.kind === "number" || part.isPart;
  return withWholesFirst(facts.toSpliced(at, 2, whole, { ...part, thing: next.thing, labels, isPart }));
}

function isWholeOf(whole: Fact | undefined, part: Fact): boolean {
  if (whole?.clause !== part.clause || whole.link !== "of" || whole.kind !== "number") return false;
  return part.kind === "share" || (part.kind === "number" && (part.isThingGuessed || part.thing === whole.thing));
}

/** "3 more than twice as many as Bob" is one comparison with Bob. */
function withOffsets(facts: Fact[]): Fact[] {
  const at = facts.findIndex(({ link, cues }) => link === "than" && cues.has("times"));
  const [gap, multiple] = [facts[at - 1], facts[at]];
  const sign =
    gap && (gap.cues.has("fewer") ? "subtract" : gap.cues.has("more") || gap.cues.has("greater") ? "add" : null);
  if (!gap || !multiple || !sign || gap.clause !== multiple.clause || gap.kind !== "number") return facts;
  const { who = null, labels = [] } = multiple.than ?? {};
  const named = facts.find((fact) => fact.who !== gap.who && isNamed(fact.who) && labels.includes(fact.who));
  const thing = gap.isThingGuessed ? multiple.thing : gap.thing;
  const than = named ? { who: named.who, labels: [named.who ?? ""] } : { who, labels };
  const offset = { sign, term: gap.term } as const;
  return facts.toSpliced(at - 1, 2, {
    ...gap,
    thing,
    term: multiple.term,
    kind: multiple.kind,
    cues: multiple.cues,
    than,
    offset,
  });
}

export function unknownLike(fact: Fact, changes: Partial<Fact>): Fact {
  const term: Term = { kind: "unknown", unit: fact.term.unit };
  return { ...fact, kind: "number", term, cues: new Set(), than: null, link: null, each: null, ...changes };
}

/** "Mia has 3 more" compares her with the one before. "She buys 3 more" does not. */
function signOf(fact: Fact, before: Fact | undefined): Sign | null {
  const { cues, than, who, verb } = fact;
  if (cues.has("times") || (fact.kind === "share" && than && !cues.has("more") && !cues.has("fewer")))
    return cues.has("fewer") ? "divide" : "multiply";
  if (cues.has("fewer")) return "subtract";
  const isOther = isNamed(who) && who !== before?.who && !fact.isToHim;
  const isComparing = than || (isOther && (verb === before?.verb || isOneOf(["has", "is", "costs"], verb)));
  return cues.has("greater") || (cues.has("more") && isComparing) ? "add" : null;
}

function withComparisons(story: Story): Fact[] | null {
  const signs = new Map(story.facts.map((fact, at) => [fact, signOf(fact, story.facts[at - 1])]));
  let facts = story.facts;
  const comparing = facts.filter((fact) => signs.get(fact));
  if (
    comparing.length > MOST_COMPARISONS ||
    comparing.some((fact) => facts.some((other) => other !== fact && other.clause === fact.clause))
  )
    return null;
  for (let open = facts.filter((fact) => signs.get(fact)); open.length > 0; ) {
    const known = facts.filter((fact) => !open.includes(fact));
    const solved = open.map((fact) => compared(fact, signs.get(fact) ?? "add", { ...story, facts: known }, facts));
    const at = solved.findIndex((fact) => fact !== null);
    const [fact, found] = [open[Math.max(0, at)], solved[at]];
    if (!fact) return null;
    if (found) {
      facts = facts.map((each) => (each === fact ? found : each));
      open = open.filter((each) => each !== fact);
    } else if (fact.than && !facts.some(({ term }) => term.kind === "unknown")) {
      // Neither side is known, so the story must go on to give their total.
      facts = facts.flatMap((each) => (each === fact ? [unknownLike(fact, otherSide(fact, story)), each] : each));
    } else return null;
  }
  return facts;
}

/** The side of a comparison that is not known, worked out from the side that is. */
function compared(fact: Fact, sign: Sign, known: Story, all: Fact[]): Fact | null {
  const { than } = fact;
  const earlier = all.slice(0, all.indexOf(fact)).filter((each) => known.facts.includes(each));
  const previous = earlier.findLast(({ thing }) => thing === fact.thing) ?? earlier.at(-1);
  const others = than ? spokenOf(than, known.facts, fact) : previous ? [previous] : [];
  const own = others.length > 0 || !than ? [] : spokenOf(ownSide(fact, than), known.facts, fact);
  const base = amountOf([...others, ...own], fact, known);
  // Nobody has more than themselves.
  if (!base || (isNamed(fact.who) && others.some((other) => isSameAmount(other, fact)))) return null;
  const plain = { ...fact, kind: "number" as const, cues: new Set<never>(), than: null, link: null };
  const thing = fact.isThingGuessed && own.length + others.length === 1 ? (base.thing ?? fact.thing) : fact.thing;
  const isShareOfIt = fact.kind === "share" && (sign === "add" || sign === "subtract");
  if (others.length === 0 && isShareOfIt) return null;
  const gap = isShareOfIt ? operation("multiply", fact.term, base.term, base.term.unit) : fact.term;
  const { offset } = fact;
  const unit = base.term.unit ?? gap.unit ?? offset?.term.unit;
  const evened = offset ? operation(INVERSES[offset.sign], base.term, offset.term) : base.term;
  const plainly =
    others.length > 0 ? operation(sign, base.term, gap, unit) : operation(INVERSES[sign], evened, gap, unit);
  const term =
    offset && others.length > 0 ? operation(offset.sign, { ...plainly, purpose: "compare" }, offset.term) : plainly;
  // "This is 3 times as many as Eva" is about whatever was done before.
  const { verb, action } = fact.verb === "is" && own[0] ? own[0] : fact;
  const side = others.length > 0 ? { thing } : { thing, verb, action, ...otherSide(fact, known) };
  return { ...plain, ...side, isDerived: true, term: { ...term, purpose: "compare" } };
}

function isSameAmount(one: Fact, other: Fact): boolean {
  const isAlike = one.who === other.who && one.thing === other.thing;
  return isAlike && (other.than?.labels ?? []).some((label) => !one.labels.includes(label));
}

function ownSide({ who, labels, thing }: Fact, than: Party): Party {
  return { who: than.labels.includes(thing ?? "") ? null : who, labels };
}

/** In "more girls than boys" the other side is a thing, and in "more than Tom" an owner. */
function otherSide(fact: Fact, { question, mentioned, lexicon }: Story): Partial<Fact> {
  const { who = null, labels = [] } = fact.than ?? {};
  const noun = labels.at(-1) ?? null;
  const isThing = noun !== null && (noun === question.thing || (!isNamed(fact.who) && who !== null && !fact.term.unit));
  if (isThing && (mentioned.has(noun) || lexicon.collectives.has(noun))) return { thing: noun, labels };
  return { who: who ?? fact.who, labels: [...labels, ...(fact.thing ? [fact.thing] : [])] };
}

/** The facts about someone or something, among those that can be set against this one. */
function spokenOf(party: Party, facts: Fact[], fact: Fact): Fact[] {
  const telling = party.labels.filter((label) => label !== fact.thing || fact.than?.labels.includes(label));
  const named = facts.filter(({ who }) => isNamed(who) && who === party.who);
  const owned = isNamed(party.who) && party.who === fact.who && facts.some(({ who }) => isNamed(who));
  const isOwn = party.labels === fact.labels;
  const alike = facts.filter(({ labels, thing }) =>
    isOwn && !isNamed(party.who)
      ? thing === fact.thing
      : telling.length > 0 && telling.every((one) => labels.includes(one)),
  );
  const found = named.length > 0 || owned ? named : alike;
  const same = found.filter(({ thing }) => thing === fact.thing);
  return likeliest(party, same.length > 0 ? same : found);
}

/** In the comparison's own thing where they can be, as 3 bags can be in marbles. */
function amountOf(facts: Fact[], { thing }: Fact, story: Story): { term: Term; thing: string | null } | null {
  const [only, another] = facts;
  if (!only || only.kind === "share" || only.kind === "rest") return null;
  const terms = facts.flatMap((fact) => scaled(fact, thing ?? "", story)?.term ?? []);
  const sum = terms.length === facts.length && facts.every(({ verb }) => verb === only.verb) ? summed(terms) : null;
  if (sum) return { term: sum, thing };
  return another || only.term.unit ? null : { term: only.term, thing: only.thing };
}

/** A share is of the whole, unless it is of what is left. A whole that is not given is the unknown. */
function withPart(fact: Fact, story: Story): Fact[] | null {
  const { facts } = story;
  const at = facts.indexOf(fact);
  // "A 20% rise" is no part of what there is.
  if (fact.kind === "share" && fact.verb === "gains" && !fact.clause.words.some(({ role }) => role === "of"))
    return null;
  const before = { ...story, facts: facts.slice(0, at) };
  const named = before.facts.filter((each) => each.isPart && !fact.isThingGuessed && each.thing !== fact.thing);
  const [within] = named.filter(({ labels }) => labels.includes(fact.thing ?? ""));
  const ledger = ledgerOf(before, fact.thing ?? "", true);
  if (!ledger) return null;
  if (ledger.length === 0 && !within) {
    if (fact.kind === "rest" || at > 0) return null;
    const whole = unknownLike(fact, { verb: "has", action: null, leads: false, labels: [], isListed: false });
    return withPart(fact, { ...story, facts: [whole, ...facts] });
  }
  const accounts = accountsIn(ledger);
  const own = accounts.filter(({ who }) => isNamed(who) && who === fact.who);
  const of = likeliest(fact, own.length > 0 ? own : accounts);
  const changes = ledger.filter((entry) => entry.changes.length > 0);
  const isOfRest = fact.kind === "rest" || fact.contents === "rest" || !changes.some((entry) => entry.fact.isShare);
  // After "she eats 4", "half of them" are half of what is left. After "4 are red", nobody can say.
  if (isOfRest && fact.kind === "share" && fact.contents !== "rest" && changes.some(({ flow }) => flow === "part"))
    return null;
  const base = within?.term ?? balanceOf(of, isOfRest ? ledger : [], true);
  if (!base) return null;
  const isShare = fact.kind === "share";
  const term = isShare ? operation("multiply", fact.term, base, base.unit) : base;
  return facts.with(at, { ...fact, kind: "number", term, isPart: true, isShare, isRest: !isShare });
}
