import { type Fact, isNamed, isQuestion, MONEY, type Party } from "./facts.ts";
import { isOneOf, type Lexicon, LOSSES } from "./lexicon.ts";
import type { Rate } from "./rates.ts";
import { scaled } from "./scaling.ts";
import type { Story } from "./story.ts";
import { operation, summed, type Term } from "./terms.ts";

// Everything that a story says of one thing: the amounts that there are, and what is added to or taken from each.

/** `part` is some of what there is. `done` may be a part or an amount of its own: only the question can tell. */
export type Flow = "held" | "in" | "out" | "cost" | "wanted" | "part" | "done";

export interface Entry extends Party {
  fact: Fact;
  term: Term;
  flow: Flow;
  actions: string[];
  /** The entries that it changes, one or all of them. Empty if it is an amount of its own. */
  changes: Entry[];
}

/** Null if the story leaves unclear whose amount changes. `isAfterRest` says that what is not taken is asked for. */
export function ledgerOf(story: Story, target: string, isAfterRest: boolean): Entry[] | null {
  const { sorts } = story.question;
  const isOfSort = (fact: Fact): boolean => fact.sorts.some((sort) => sorts.includes(sort));
  const isOtherSort = (fact: Fact): boolean =>
    fact.sorts.length > 0 &&
    !isOfSort(fact) &&
    !story.question.than &&
    !story.question.cues.has("not") &&
    story.facts.some(
      (other) =>
        isOfSort(other) && other.thing === fact.thing && !other.isPart && !other.isDerived && !isQuestion(other),
    );
  // A price that is paid off in parts is a stock that runs down.
  const isPaidOff = ({ verb, kind, isRest, cues }: Fact): boolean =>
    verb === "pays" && (kind === "rest" || isRest === true || cues.has("left"));
  const isOwed =
    [...story.facts, story.question].some(isPaidOff) ||
    (isAfterRest &&
      story.facts.at(-1)?.verb === "pays" &&
      story.facts[0]?.verb === "costs" &&
      !story.question.cues.has("change") &&
      story.question.cues.size === 0);
  const all = story.facts.flatMap((fact): Entry[] => {
    if (isOtherSort(fact)) return [];
    const { term, rates = [] } = scaled(fact, target, story) ?? {};
    if (!term) return [];
    const sources = [fact, ...rates];
    const flow = isOwed && fact.verb === "costs" ? "held" : flowOf(fact, rates, target, story.question);
    const [labels, actions] = [
      sources.flatMap((each) => [...each.labels, each.thing ?? ""]),
      sources.flatMap(({ action }) => action ?? []),
    ];
    return [{ fact, term, flow, who: fact.who, labels, actions, changes: [] }];
  });
  // The money that pays for things is often named after them.
  const purses = all.some(({ flow }) => flow === "cost") ? all.filter(({ flow }) => flow === "held") : [];
  const ledger: Entry[] = [];
  for (const entry of new Set([...purses, ...all])) {
    // If one thing happens and the question is what is left, that thing took some away.
    const isOnlyEvent = all.length === 2 && story.question.cues.has("left") && story.question.verb !== "needs";
    const isTaking = story.lexicon.taking.has(entry.fact.action ?? "") || (isOnlyEvent && isTakenBy(entry));
    const placed = place(entry, accountsIn(ledger), isAfterRest, isTaking, story.lexicon);
    if (!placed) return null;
    ledger.push(...placed);
  }
  return ledger;
}

export function accountsIn(ledger: Entry[]): Entry[] {
  return ledger.filter(({ changes, flow }) => changes.length === 0 && flow !== "wanted");
}

function flowOf(fact: Fact, rates: Rate[], target: string, question: Fact): Flow {
  const verbs = [fact.verb, ...rates.map(({ verb }) => verb)];
  const has = (...kinds: Fact["verb"][]): boolean => verbs.some((verb) => kinds.includes(verb));
  const isAsked = fact.clause === question.clause;
  if (target === MONEY) {
    const isHandedOver = question.cues.has("change") && (has("pays", "gives", "loses") || isAsked);
    if (rates.length === 0 && (isHandedOver || isOneOf(["with", "from"], fact.link))) return "held";
    if (has("sells") && !has("buys")) return "in";
    const isPrice = has("is") && (rates.length > 0 || isNamed(fact.who)) && fact.link !== "in" && !fact.leads;
    if (has("buys", "spends", "pays", "costs") || (fact.link === "for" && rates.length === 0) || isPrice) return "cost";
  }
  const isShort = question.verb === "needs" && question.cues.has("more");
  if (isShort && (fact.cues.has("wish") || fact.verb === "needs") && !fact.isPart) return "wanted";
  if (fact.verb === "needs" && !fact.isPart) return rates.length > 0 || question.verb !== "needs" ? "done" : "wanted";
  if (has(...LOSSES)) return "out";
  if (fact.isPart) return "part";
  if (has("gains", "buys") || fact.cues.has("more")) return "in";
  const isDoing =
    (has("does", "shares", "packs", "needs") && !(fact.clause === question.clause && fact.action === null)) ||
    (isOneOf(["is", "has"], fact.verb) && fact.leads && fact.clause !== question.clause);
  // "A book with 80 pages" has them, whatever is done to it.
  const isContents = fact.link === "with" && rates.length === 0 && fact.holders.some(({ article }) => article === "a");
  return isDoing && !isContents ? "done" : "held";
}

/** The entry as it goes in the ledger. A gift from one account to another goes in twice. */
function place(
  entry: Entry,
  accounts: Entry[],
  isAfterRest: boolean,
  mayTake: boolean,
  lexicon: Lexicon,
): Entry[] | null {
  const { flow, fact } = entry;
  const stocks = accounts.filter((account) => account.flow !== "cost" && account.flow !== "out");
  const [first] = stocks;
  // "Nan gives me £10" is how the story's stock comes to be.
  if (!first && fact.verb === "gives" && fact.isToHim && flow === "out") return [{ ...entry, flow: "in", who: null }];
  if (!first || flow === "wanted") return [entry];
  const own = stocks.filter(({ who }) => isNamed(who) && who === entry.who);
  const changing = (among: Entry[], as: Flow = flow): Entry => ({
    ...entry,
    flow: as,
    changes: likeliest(entry, among),
  });
  const isAlike = stocks.some((stock) => stock.fact.action === fact.action && stock.fact.leads === fact.leads);

  const isTaking = mayTake && (flow === "in" || flow === "held") && !isAlike;
  const isBorrowed = entry.who === null && fact.clause.words.some(({ role }) => role === "is") && flow === "in";
  const isByOther = own.length === 0 && isNamed(entry.who);
  if (isTaking && fact.leads && isBorrowed) return [changing(stocks, "out")];
  if (isByOther && (isTaking || (fact.isFromThem && flow === "in"))) return [changing(stocks, "out")];
  // "He takes 3 to school" may leave him with more, fewer or the same.
  if (isTaking && flow === "held" && !fact.clause.words.some(({ role }) => role === "from")) return null;
  // "He has 60", after he is given some, is how it came out.
  const isGrown = own.some(
    (stock) => stock.flow === "in" && stock.fact.cues.has("more") && stock.fact.thing === fact.thing,
  );
  if (flow === "held" && isGrown) return null;
  if (fact.verb === "gives" && flow === "out") {
    const takers = stocks.filter((stock) => !own.includes(stock) && isTaker(stock, entry));
    const isFromStock = own.length === 0 && takers.length === 0;
    if (isFromStock) return isNamed(entry.who) && isNamed(first.who) ? null : [changing(stocks)];
    return [...(own.length > 0 ? [changing(own)] : []), ...(takers.length > 0 ? [changing(takers, "in")] : [])];
  }
  if (flow === "out" || flow === "cost" || flow === "part") return [changing(own.length > 0 ? own : stocks)];
  // People who come take up seats.
  if (
    flow === "in" &&
    isAfterRest &&
    fact.leads &&
    stocks.every(({ labels }) => !labels.includes(fact.thing ?? "")) &&
    mayTake
  )
    return [changing(stocks, "part")];
  if (flow === "in") {
    // What is picked from a tree is lost to the tree.
    const isSource = ({ who }: Entry): boolean =>
      who?.split(" ").some((name) => fact.labels.includes(name) && (!entry.who?.startsWith(name) || name !== who)) ??
      false;
    if (fact.clause.words.some(({ role }) => role === "from") && stocks.some(isSource)) return null;
    // Whoever adds water, it is the jug that has more.
    const isAdding = stocks.length === 1 && lexicon.says([fact.action ?? ""], "adding");
    const isOthers =
      own.length === 0 && isNamed(entry.who) && stocks.every(({ who }) => isNamed(who)) && !fact.isToHim && !isAdding;
    return [isOthers || isAlike ? entry : changing(own.length > 0 ? own : stocks)];
  }
  const isSameThing = stocks.some((stock) => stock.fact.thing === fact.thing);
  const isItem = isAlike && (fact.isListed || !isSameThing);
  if (isAfterRest && !isItem)
    return flow === "done" || fact.thing !== first.fact.thing ? [changing(stocks, "part")] : null;
  return flow === "held" || isAlike || stocks.every((stock) => stock.flow === "done") ? [entry] : null;
}

function isTakenBy({ flow, fact }: Entry): boolean {
  return flow === "in" && !fact.cues.has("more") && !fact.isToHim;
}

function isTaker({ who }: Entry, gift: Entry): boolean {
  if (!isNamed(who)) return false;
  return gift.fact.isToHim || who.split(" ").every((name) => gift.labels.includes(name));
}

/** Those that share most words with it: "3 red ones pop" changes the red balloons. */
export function likeliest<One extends Party>({ labels }: Party, among: One[]): One[] {
  const fit = (one: One): number => new Set(one.labels.filter((label) => labels.includes(label))).size;
  const best = Math.max(...among.map(fit));
  return among.filter((one) => fit(one) === best);
}

/** What these accounts come to once they have been changed. Null if a change may or may not be to them. */
export function balanceOf(accounts: Entry[], ledger: Entry[], takesParts: boolean): Term | null {
  const touching = ledger.filter(({ changes }) => changes.some((account) => accounts.includes(account)));
  if (touching.some(({ changes }) => changes.some((account) => !accounts.includes(account)))) return null;
  const isSpent = ({ flow }: Entry): boolean => flow === "cost" || flow === "out";
  if (accounts.some(isSpent) && !accounts.every(isSpent)) return null;
  const changes = touching.filter(({ flow }) => takesParts || flow !== "part");
  // Prices are added up before they are paid.
  const bill = summed(changes.filter(({ flow }) => flow === "cost").map(({ term }) => term));
  const start = summed(accounts.map(({ term }) => term));
  if (!start) return null;
  const stock = changes
    .filter(({ flow }) => flow !== "cost")
    .reduce((sum, { flow, term }) => operation(flow === "in" ? "add" : "subtract", sum, term), start);
  return bill ? operation("subtract", stock, bill) : stock;
}
