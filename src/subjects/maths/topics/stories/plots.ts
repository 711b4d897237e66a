import type { Asking, Clause, Story, StoryWords } from "./grammar.ts";
import { areSameKind, isAmong, isMoney, isSamePlace, nameIn, stemOf } from "./names.ts";

// The few plots that primary story problems have. Each must use every fact, so a story with a number to ignore is not read.

/** An amount from the story, or a sum of them. */
export type Part = string | { kind: "add" | "subtract" | "multiply" | "divide"; left: Part; right: Part };

type Plot = (story: Story) => Part | null;

const PLOTS: Plot[] = [runningTotal, separateAmounts, comparison, manyOfOne, shopping, shortfall, partOfWhole];

export function sumsFor(story: Story): Part[] {
  const facts = story.facts.map(inFull);
  // A fraction is always a fraction of something, which only some clauses say.
  if ([...facts, story.question].some(({ kind, n }) => n?.includes("/") && !["loses", "gives", "some"].includes(kind)))
    return [];
  return PLOTS.flatMap((plot) => plot({ ...story, facts }) ?? []);
}

/** The "and 3 pears" of "Tom has 5 apples and 3 pears" borrows the rest from the clause before. */
function inFull(fact: Clause, index: number, facts: Clause[]): Clause {
  const before = fact.kind === "also" ? facts.slice(0, index).findLast(({ kind }) => kind !== "also") : undefined;
  const canRepeat = before && ["holds", "did", "gains", "loses"].includes(before.kind);
  return canRepeat ? { ...before, n: fact.n, thing: fact.thing ?? before.thing, place: fact.place } : fact;
}

function operation(kind: "add" | "subtract" | "multiply" | "divide", left: Part = "", right: Part = ""): Part {
  return { kind, left, right };
}

function addedUp(parts: Part[]): Part | null {
  return parts.length > 0 ? parts.reduce((left, right) => operation("add", left, right)) : null;
}

interface Pile {
  part: Part;
  things: (string | undefined)[];
  owner: Clause;
  /** The facts that are not yet used. */
  rest: Clause[];
}

/** What there is at the start: so many things, or so many boxes with so many in each. */
function openingOf(facts: Clause[], words: StoryWords): Pile | null {
  const [first, second] = facts;
  const [count, rate] = first?.kind === "each" || first?.kind === "shares" ? [second, first] : [first, second];
  if (!count || !["holds", "gains"].includes(count.kind)) return null;
  const isFull =
    rate?.kind === "each" &&
    !isMoney(rate) &&
    !isMoney(count) &&
    count.thing &&
    areSameKind(count.thing, rate.box, words);
  if (isFull && isAmong(count.thing, rate.box, words)) {
    return {
      part: operation("multiply", count.n, rate.n),
      things: [rate.thing ?? count.thing?.split(" of ")[1] ?? "?"],
      owner: count,
      rest: facts.slice(2),
    };
  }
  const rest = facts.filter((fact) => fact !== count);
  return { part: count.n ?? "", things: [count.thing], owner: count, rest };
}

/** Whether a fact adds to the owner's pile or takes from it. Null if it is about something else. */
function directionOf(fact: Clause, owner: Clause, isOwnersTurn: boolean, words: StoryWords): "add" | "subtract" | null {
  const name = nameIn(owner.who, words);
  const isOwner = (who?: string): boolean => (nameIn(who, words) ? nameIn(who, words) === name : isOwnersTurn);
  if (fact.kind === "gives") {
    const isToOwner = fact.other !== undefined && (nameIn(fact.other, words) ?? name) === name;
    if (!owner.who) return null;
    if (isOwner(fact.who)) return isToOwner && nameIn(fact.other, words) ? null : "subtract";
    return isToOwner && nameIn(fact.who, words) ? "add" : null;
  }
  if (!isSamePlace(fact.place, owner.place)) return null;
  if (fact.kind === "gains") return isOwner(fact.who) && (owner.who || !fact.who) ? "add" : null;
  // Anyone can take from what is nobody's: the cakes on a plate, the pages of a book.
  const isNobodys = !owner.who || /^an? /.test(owner.who);
  return fact.kind === "loses" && (isOwner(fact.who) || isNobodys) ? "subtract" : null;
}

/** A pile grows and shrinks, and may then be shared out. */
function runningTotal({ facts, question, words }: Story): Part | null {
  const pile = openingOf(facts, words);
  if (!pile || question.n) return null;
  const { owner, rest } = pile;
  const ending = rest.find(({ kind }) => ["shares", "packs", "each"].includes(kind));
  const changes = rest.filter((fact) => fact !== ending);
  if (ending && ending.kind !== "each" && ending !== rest.at(-1)) return null;
  let { part } = pile;
  let isOwnersTurn = true;
  const directions = new Set<string>();
  for (const change of changes) {
    const direction = directionOf(change, owner, isOwnersTurn, words);
    if (!direction) return null;
    const isFraction = change.n?.includes("/");
    if (isFraction && (change !== changes[0] || change.thing || direction === "add")) return null;
    part = operation(direction, part, isFraction ? operation("multiply", change.n, part) : change.n);
    directions.add(direction);
    const subject = nameIn(change.who, words);
    if (subject) isOwnersTurn = subject === nameIn(owner.who, words);
  }
  const things = [...pile.things, ...changes.map(({ thing }) => thing)];
  if (!things.every((thing) => things.every((other) => areSameKind(thing, other, words)))) return null;
  if (ending) return sharedOut(part, things, ending, question, words);

  const asked = nameIn(question.who, words);
  const isOfOwner =
    (!asked || !nameIn(owner.who, words) || asked === nameIn(owner.who, words)) &&
    isSamePlace(question.place, owner.place);
  const isOfPile =
    things.every((thing) => isAmong(thing, question.thing, words)) && (things.some(Boolean) || isMoney(owner));
  // "How many did he buy altogether?" counts only what was bought.
  const isHoldings =
    !question.verb || (changes.length === 0 && owner.kind === "gains" && isSameVerb(owner, question, words));
  const fits =
    question.kind === "left" || question.kind === "count" || (question.kind === "total" && !directions.has("subtract"));
  return fits && isOfOwner && isOfPile && isHoldings && typeof part !== "string" ? part : null;
}

function sharedOut(
  part: Part,
  things: Pile["things"],
  ending: Clause,
  question: Asking,
  words: StoryWords,
): Part | null {
  if (ending.kind === "shares") {
    const isAsked = question.kind === "share" && areSameKind(ending.box, question.box, words);
    return isAsked && things.every((thing) => isAmong(thing, question.thing, words))
      ? operation("divide", part, ending.n)
      : null;
  }
  const asksForBoxes = ["groups", "needed", "count"].includes(question.kind) && ending.box;
  const isAsked = asksForBoxes && isAmong(ending.box, question.box ?? question.thing ?? "?", words);
  const isSameThing = things.every((thing) => areSameKind(thing, ending.thing, words));
  return isAsked && isSameThing && !things.some((thing) => thing && areSameKind(thing, ending.box, words))
    ? operation("divide", part, ending.n)
    : null;
}

function isSameVerb(a: { verb?: string }, b: { verb?: string }, words: StoryWords): boolean {
  return stemOf(a.verb ?? "", words) === stemOf(b.verb ?? "", words);
}

/** Several amounts side by side, to add up or compare. */
function separateAmounts({ facts, question, words }: Story): Part | null {
  const [first, second] = facts;
  const isAlike = (fact: Clause): boolean => fact.kind === first?.kind && isSameVerb(fact, question, words);
  if (!first || !second || !["holds", "did"].includes(first.kind) || !facts.every(isAlike)) return null;
  const things = facts.map(({ thing }) => thing ?? first.thing);
  const names = facts.map(({ who }) => nameIn(who, words));
  const isOneKind = things.every((thing) => areSameKind(thing, first.thing, words));
  const isOfAll = isOneKind && things.every((thing) => isAmong(thing, question.thing, words));

  if (question.kind === "difference" && facts.length === 2) {
    const isOf = (label: string | undefined, index: number): boolean =>
      question.who
        ? isOfAll && nameIn(label, words) === names[index]
        : label !== undefined && isAmong(things[index] ?? "?", label, words);
    const labels = [question.who ?? question.thing, question.other];
    // With two people, "how many more does Ben have" needs no "than Tom".
    const isOther = (index: number): boolean => (question.other ? isOf(labels[1], index) : Boolean(names[index]));
    const [forwards, backwards] = [isOf(labels[0], 0) && isOther(1), isOf(labels[0], 1) && isOther(0)];
    if (forwards === backwards) return null;
    return forwards ? operation("subtract", first.n, second.n) : operation("subtract", second.n, first.n);
  }
  // "Tom has 5 apples. He has 3 red apples" may count the same apples twice.
  const labels = facts.map((fact, index) => [names[index] ?? names[0], things[index], fact.place].join());
  const isInside = (inner: Clause, outer: Clause): boolean =>
    inner !== outer &&
    inner.thing !== outer.thing &&
    Boolean(inner.thing && outer.thing) &&
    isAmong(inner.thing, outer.thing, words);
  const overlap =
    first.kind === "holds" &&
    (new Set(labels).size < facts.length || facts.some((a) => facts.some((b) => isInside(a, b))));
  const isCollective =
    words.collectives.includes(question.thing ?? "") &&
    !things.some((thing) => words.collectives.includes(thing ?? ""));
  const people = new Set(names.filter(Boolean));
  const asked = nameIn(question.who, words);
  const isOfEveryone =
    people.size > 1
      ? !question.who || question.who === words.pronouns[0]
      : !asked || people.size === 0 || people.has(asked);
  const isEverywhere = facts.every(({ place }) => isSamePlace(place, question.place));
  const isTotal = question.kind === "total" || (question.kind === "count" && people.size <= 1);
  const isCounted = isOfAll || isCollective || (!question.thing && question.kind === "total" && !facts.some(isMoney));
  return isTotal && isCounted && isOfEveryone && isEverywhere && !overlap
    ? addedUp(facts.map(({ n = "" }) => n))
    : null;
}

const OPPOSITES = { more: ["add", "subtract"], fewer: ["subtract", "add"], times: ["multiply", "divide"] } as const;

/** One person has more than another, or fewer, or so many times as many. */
function comparison({ facts, question, words }: Story): Part | null {
  const known = facts.find(({ kind }) => kind === "holds");
  const link = facts.find((fact) => fact !== known);
  if (
    facts.length !== 2 ||
    !known ||
    !link ||
    !(link.kind === "more" || link.kind === "fewer" || link.kind === "times")
  )
    return null;
  const [owner, who] = [nameIn(known.who, words), nameIn(link.who, words)];
  const other = nameIn(link.other, words) ?? (facts[0] === known ? owner : null);
  if (!owner || !who || !other || who === other || ![who, other].includes(owner) || known.place) return null;
  if (
    !areSameKind(known.thing, link.thing, words) ||
    ![known, link].every(({ thing }) => isAmong(thing, question.thing, words))
  )
    return null;
  const unknown = operation(OPPOSITES[link.kind][other === owner ? 0 : 1], known.n, link.n);
  if (question.verb || question.place) return null;
  if (question.kind === "total" && (!question.who || question.who === words.pronouns[0]))
    return operation("add", unknown, known.n);
  return question.kind === "count" && nameIn(question.who, words) === (other === owner ? who : other) ? unknown : null;
}

/** "A box holds 6 eggs. How many are in 4 boxes?" */
function manyOfOne({ facts: [rate, other], question, words }: Story): Part | null {
  if (other || rate?.kind !== "each" || !rate.box || !question.n) return null;
  if (question.kind === "groups") {
    const canBuy = isMoney(rate) && isMoney(question) && areSameKind(rate.box, question.box, words);
    return canBuy ? operation("divide", question.n, rate.n) : null;
  }
  if (question.kind === "needed") {
    const isAsked = areSameKind(rate.box, question.box, words) && areSameKind(rate.thing ?? "?", question.thing, words);
    return isAsked && !isMoney(rate) ? operation("divide", question.n, rate.n) : null;
  }
  if (question.kind !== "many" || !isSameVerb(rate, question, words)) return null;
  const isAsked =
    areSameKind(rate.box, question.box, words) &&
    isAmong(rate.box, question.box, words) &&
    isAmong(rate.thing ?? "?", question.thing, words);
  return isAsked ? operation("multiply", question.n, rate.n) : null;
}

/** "Kim has 18 beads. She needs 30. How many more does she need?" */
function shortfall({ facts, question, words }: Story): Part | null {
  const [has, needs] = ["holds", "needs"].map((wanted) => facts.find(({ kind }) => kind === wanted));
  if (facts.length !== 2 || !has || !needs || question.kind !== "short") return null;
  const people = new Set([has, needs, question].map(({ who }) => nameIn(who, words)).filter(Boolean));
  const isOneKind =
    areSameKind(has.thing, needs.thing, words) &&
    [has, needs].every(({ thing }) => isAmong(thing, question.thing, words));
  return isOneKind && people.size <= 1 ? operation("subtract", needs.n, has.n) : null;
}

/** Some of them are one thing. The question asks for those, or for the rest. */
function partOfWhole({ facts: [whole, some, other], question, words }: Story): Part | null {
  if (other || whole?.kind !== "holds" || some?.kind !== "some" || !isAmong(whole.thing, some.box, words)) return null;
  const part = some.n?.includes("/") ? operation("multiply", some.n, whole.n) : (some.n ?? "");
  const isSame = some.thing === question.thing && isAmong(whole.thing, question.box, words);
  const isOpposite = words.opposites.some((pair) => pair === [some.thing, question.thing].sort().join(" "));
  if (question.kind === "some" && isSame) return typeof part === "string" ? null : part;
  const isRest = (question.kind === "rest" && isSame) || (question.kind === "some" && isOpposite);
  return isRest ? operation("subtract", whole.n, part) : null;
}

/** Things are bought, and the question is what they cost or what is left. */
function shopping({ facts, question, words }: Story): Part | null {
  const purses = [
    ...facts.filter((fact) => fact.kind === "pays" || (fact.kind === "holds" && isMoney(fact))),
    ...(question.n ? [question] : []),
  ];
  const prices = facts.filter((fact) => fact.kind === "each" && isMoney(fact));
  const bought = facts.filter((fact) => fact.kind === "gains" && !isMoney(fact));
  const spent = facts.filter((fact) => fact.kind === "spends" && isMoney(fact));
  const buyers = new Set([...facts, question].map(({ who }) => nameIn(who, words)).filter(Boolean));
  const used = [purses.filter((purse) => purse !== question), prices, bought, spent].flat().length;
  if (used !== facts.length || buyers.size > 1 || !purses.every(isMoney)) return null;

  const priceOf = (item: Clause): Clause | undefined =>
    prices.find((price) =>
      price.box
        ? isAmong(item.thing ?? "?", price.box, words) ||
          (prices.length === 1 && isAmong(price.box, item.thing ?? "?", words))
        : facts.indexOf(price) === facts.indexOf(item) + 1,
    );
  const paid = bought.map(priceOf);
  const isPriced = paid.every(Boolean) && new Set(paid).size === prices.length && paid.length === prices.length;
  // With nothing said to be bought, "a pen costs 40p and a ruler costs 25p" is one of each.
  const isOneOfEach = bought.length + spent.length === 0 && (question.kind === "cost" || question.kind === "change");
  if (!isPriced && !isOneOfEach) return null;
  const cost = addedUp(
    isOneOfEach
      ? prices.map(({ n = "" }) => n)
      : [
          ...bought.map((item, index) => operation("multiply", item.n, paid[index]?.n)),
          ...spent.map(({ n = "" }) => n),
        ],
  );
  const [purse, another] = purses;
  if (!cost || another || question.thing) return null;
  if (question.kind === "cost") return !purse && typeof cost !== "string" ? cost : null;
  const asksWhatIsLeft = question.kind === "change" || (question.kind === "left" && purse?.kind === "holds");
  return purse && asksWhatIsLeft ? operation("subtract", purse.n, cost) : null;
}
