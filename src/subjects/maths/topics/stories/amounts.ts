import { type Fact, isNamed, MONEY, type Party } from "./facts.ts";
import { accountsIn, balanceOf, type Entry, ledgerOf, likeliest } from "./ledger.ts";
import { ANYTHING, isOneOf } from "./lexicon.ts";
import type { Story } from "./story.ts";
import { operation, summed, type Term, worthOf } from "./terms.ts";

// How much of one thing a question speaks of: what someone has, what they did, what is left or what they lack.

const SPENDING = ["spends", "pays", "costs"] as const;

export function amountAsked(story: Story, asked: Fact, target: string): Term | null {
  const { cues } = asked;
  const wantsOthers = cues.has("not") || isOpposite(asked, story);
  const wantsRest = wantsOthers || cues.has("left") || cues.has("change");
  const isComparing = asked.than !== null || cues.has("difference") || cues.has("fewer") || cues.has("greater");
  const isShort = !isComparing && asked.verb === "needs" && (cues.has("more") || cues.has("left"));
  const ledger = ledgerOf(story, target, wantsRest || isShort || story.facts.some(({ isRest }) => isRest));
  if (!ledger) return isShort ? gap(ledgerOf(story, target, false) ?? []) : null;
  if (ledger.length === 0) return null;
  if (isOnlyReceiver(asked, ledger) || (isOpposite(asked, story) && !hasWhole(ledger, story))) return null;
  if (isShort) return shortfall(story, target) ?? remaining(ledger, asked) ?? gap(ledger);
  if (asked.than && isOpposite(asked, story)) return againstRest(ledger, asked);
  if (cues.has("times") && !cues.has("more")) return difference(ledger, asked, "divide");
  if (isComparing || (cues.has("more") && !wantsRest && !isDone(ledger, asked)))
    return difference(ledger, asked, "subtract");
  if (cues.has("start")) return opening(ledger, asked);
  if (cues.has("not")) return allBut(ledger, asked);
  return wantsRest ? remaining(ledger, asked) : (done(ledger, asked) ?? held(ledger, asked, story));
}

/** The story has boys, and the question asks about girls. */
export function isOpposite(asked: Fact, { facts, lexicon }: Story): boolean {
  const wordsOn = ({ labels, action, than }: Fact): string[] => [...labels, action ?? "", ...(than?.labels ?? [])];
  const [labels, told] = [wordsOn(asked), [ANYTHING, ...facts.flatMap(wordsOn)]];
  return lexicon.opposites.some(
    (pair) => pair.some((one) => labels.includes(one) && !told.includes(one)) && pair.some((one) => told.includes(one)),
  );
}

/** Girls are found from all the children, and never from the boys alone. */
function hasWhole(ledger: Entry[], { lexicon, question }: Story): boolean {
  const halves = lexicon.opposites.filter((pair) => pair.some((one) => question.labels.includes(one))).flat();
  return accountsIn(ledger).every(({ fact }) => !halves.includes(fact.thing ?? ""));
}

/** "How many more girls than boys", where the girls are whoever is not a boy. */
function againstRest(ledger: Entry[], { cues }: Fact): Term | null {
  const [whole, part, third] = ledger;
  if (!whole || !part || third || part.flow !== "part" || cues.has("times")) return null;
  const rest = operation("subtract", whole.term, part.term);
  const [small, large] = isSmaller(rest, part.term) ? [rest, part.term] : [part.term, rest];
  return { ...operation("subtract", large, small), purpose: "difference" };
}

/** Sam is given 3, and nothing says what he had before. */
function isOnlyReceiver({ who, verb }: Fact, ledger: Entry[]): boolean {
  if (!isNamed(who) || verb !== "has" || accountsIn(ledger).some((account) => account.who === who)) return false;
  const changes = ledger.filter((entry) => entry.changes.length > 0 && entry.flow === "out");
  return changes.some(({ fact }) =>
    fact.who === who
      ? isOneOf(["gains", "buys", "has"], fact.verb)
      : fact.verb === "gives" && who.split(" ").every((name) => fact.labels.includes(name)),
  );
}

/** What is needed to fill a tank or catch someone up, where the story has just the two amounts. */
function gap(ledger: Entry[]): Term | null {
  const [one, other, third] = ledger;
  if (!one || !other || third || one.flow !== "held" || other.changes.length > 0) return null;
  if (other.flow !== "held" && (other.flow !== "in" || isSmaller(one.term, other.term))) return null;
  if (other.fact.isListed && one.who === other.who) return null;
  const [small, large] = isSmaller(one.term, other.term) ? [one, other] : [other, one];
  return { ...operation("subtract", large.term, small.term), purpose: "shortfall" };
}

function sumOf(entries: Entry[]): Term | null {
  // A gift between two accounts is one thing done.
  return summed([...new Set(entries.map(({ term }) => term))]);
}

/** The accounts of the person asked about, or else those that the question's words pick out. */
function accountsOf(asked: Party, accounts: Entry[], takesAll: boolean): Entry[] {
  const own = accounts.filter(
    ({ who, fact }) => (isNamed(who) && who === asked.who) || (fact.isDerived && fact.labels.includes(asked.who ?? "")),
  );
  const among =
    own.length > 0 ? accounts.filter((one) => own.includes(one) || (takesAll && one.fact.verb === "costs")) : accounts;
  const isOwned = (account: Entry): boolean => isNamed(account.who) && asked.labels.includes(account.who);
  if (takesAll) return own.length === 0 && among.some(isOwned) ? among.filter(isOwned) : among;
  const picked = likeliest(asked, among);
  // The 15 of "she already had 15" has no words to be picked by.
  return among.filter(
    (one) => picked.includes(one) || (own.includes(one) && one.fact.isThingGuessed && one.labels.length <= 2),
  );
}

function opening(ledger: Entry[], asked: Fact): Term | null {
  const accounts = accountsOf(asked, accountsIn(ledger), false);
  return accounts.every(({ flow }) => flow === "out" || flow === "cost") ? null : sumOf(accounts);
}

function remaining(ledger: Entry[], asked: Fact): Term | null {
  const accounts = accountsOf(asked, accountsIn(ledger), asked.qualities.length === 0);
  const changes = ledger.filter((entry) => entry.changes.some((account) => accounts.includes(account)));
  if (!changes.some(({ flow }) => flow !== "in")) return null;
  const kept = changes.find(({ fact, flow }) => fact.isRest && flow === "part");
  return kept?.term ?? balanceOf(accounts, ledger, true);
}

/** "How many are not red" leaves out only the red ones. */
function allBut(ledger: Entry[], asked: Fact): Term | null {
  const accounts = accountsIn(ledger);
  const changes = ledger.filter((entry) => !accounts.includes(entry));
  const denied = changes.filter(
    (entry) => isPicked(entry, asked, accounts) || entry.actions.includes(asked.action ?? ""),
  );
  const [whole, part] = [sumOf(accounts), sumOf(likeliest(asked, denied))];
  return whole && part && changes.every(({ flow }) => flow !== "in") ? operation("subtract", whole, part) : null;
}

function isPicked(entry: Entry, { labels }: Party, others: Entry[]): boolean {
  return labels.some((label) => entry.labels.includes(label) && !others.some((other) => other.labels.includes(label)));
}

function isDone(ledger: Entry[], asked: Fact): boolean {
  return !isOneOf(["is", "has"], asked.verb) && ledger.some(({ term }) => term.kind === "unknown");
}

/** "How many did she eat", "how much did it cost" and "how many are red" are about changes, not what they leave. */
function done(ledger: Entry[], asked: Fact): Term | null {
  const accounts = accountsIn(ledger);
  const changes = ledger.filter((entry) => !accounts.includes(entry));
  if (asked.cues.has("now")) return null;
  const isAction = !isOneOf(["is", "has"], asked.verb);
  const isSpending = isOneOf(SPENDING, asked.verb);
  const alike = ledger.filter(
    ({ actions, flow }) => (isAction && actions.includes(asked.action ?? "")) || (isSpending && flow === "cost"),
  );
  const isStock = !isAction && accounts.some(({ who }) => isNamed(who) && who === asked.who);
  const parts = changes.filter((entry) => (entry.fact.isPart || entry.flow === "part") && !isStock);
  const named = changes
    .filter((entry) => entry.fact.isShare && entry.fact.cues.has("full"))
    .concat(parts.filter((entry) => isPicked(entry, asked, accounts)));
  const found = alike.length > 0 ? alike : named;
  const isOfAll = asked.who === "they" || asked.cues.has("total");
  if (isOfAll && found.some(({ fact }) => fact.isDerived) && accounts.some((one) => !found.includes(one))) return null;
  const takesAll = asked.cues.has("total") || (isSpending && !found.some(({ fact }) => fact.isDerived));
  const chosen = accountsOf(asked, found, takesAll);
  const sum = sumOf(chosen);
  // What she had to begin with plays no part in what she ate.
  const isAllLost = changes.length > 1 && changes.every((entry) => chosen.includes(entry) && entry.flow !== "in");
  const isStockOnly = accounts.length === 1 && accounts[0]?.flow === "held" && accounts[0].term.kind === "given";
  return sum && isAllLost && isStockOnly ? { ...sum, covers: accounts.map(({ term }) => term) } : sum;
}

function held(ledger: Entry[], asked: Fact, { lexicon }: Story): Term | null {
  const isOfAll = asked.cues.has("total") || asked.who === "they";
  const isWider =
    ledger.every(({ fact }) => fact.thing !== asked.thing) && lexicon.kinds.some(([kind]) => kind === asked.thing);
  const takesAll = (isOfAll || isWider || lexicon.collectives.has(asked.thing ?? "")) && asked.qualities.length === 0;
  const accounts = accountsOf(asked, accountsIn(ledger), takesAll);
  // Where amounts are compared, the question must say whose it wants.
  if (!takesAll && accounts.length > 1 && accounts.some(({ fact }) => fact.isDerived)) return null;
  const isChanged = ledger.some(({ changes, flow }) => changes.length > 0 && flow !== "in");
  // An action that the story does not have is asked about, and it may be a part of any size.
  if (isChanged && !isOneOf(["is", "has"], asked.verb ?? "is")) return null;
  const isOnlyLosses = accounts.every(({ flow }) => flow === "out" || flow === "cost");
  if (isOnlyLosses && (asked.verb === "has" || asked.cues.has("now"))) return null;
  if (asked.cues.has("now") && accounts.slice(1).some(({ flow }) => flow === "done")) return null;
  return ledger.some(({ flow }) => flow === "wanted") && accounts.length > 0
    ? null
    : (balanceOf(accounts, ledger, false) ?? (accounts.length === 0 ? sumOf(ledger) : null));
}

/** What is wanted, or what it costs, less what there is. */
export function shortfall(story: Story, target: string): Term | null {
  const ledger = ledgerOf({ ...story, question: { ...story.question, verb: "needs" } }, target, false) ?? [];
  const wanted = ledger.filter(({ flow, fact }) => flow === "wanted" || (flow === "cost" && fact.verb !== "spends"));
  const others = ledger.filter((entry) => !wanted.includes(entry));
  const accounts = accountsIn(others);
  const isUsedUp = accounts.some(({ flow }) => flow === "out" || flow === "cost") && target === MONEY;
  const [goal, got] = [sumOf(wanted), isUsedUp ? null : balanceOf(accounts, others, false)];
  return goal && got && { ...operation("subtract", goal, got), purpose: "shortfall" };
}

function difference(ledger: Entry[], asked: Fact, sign: "subtract" | "divide"): Term | null {
  const { than, cues } = asked;
  const sides = than ? sidesOf(ledger, asked, than) : ledger.length === 2 ? ledger.map((entry) => [entry]) : [];
  const [own, other] = sides.map((side) => {
    const areAccounts = side.every(({ changes }) => changes.length === 0);
    const isState = isOneOf(["is", "has"], asked.verb ?? "is");
    return areAccounts && isState ? balanceOf(side, ledger, false) : sumOf(side);
  });
  const isMixed = (side: Entry[]): boolean => new Set(side.map(({ fact }) => fact.verb)).size > 1;
  if (!own || !other || sides.some(isMixed)) return null;
  // What is still needed has changed since it was told.
  if (asked.verb === "needs" && ledger.some(({ flow }) => flow === "in" || flow === "out")) return null;
  if (!than && ledger.some(({ changes }) => changes.length > 0)) return null;
  // Others of the same list are there to choose from.
  const action = sides[0]?.[0]?.fact.action;
  const covers = ledger.filter(({ fact }) => fact.action === action && !fact.isDerived).map(({ term }) => term);
  const isReversed = than ? cues.has("fewer") : isSmaller(own, other);
  return {
    ...operation(
      sign,
      isReversed ? other : own,
      isReversed ? own : other,
      sign === "divide" ? null : (own.unit ?? other.unit),
    ),
    covers,
    purpose: sign === "subtract" ? "difference" : undefined,
  };
}

function isSmaller(a: Term, b: Term): boolean {
  return worthOf(operation("subtract", a, b))?.lt(0) ?? false;
}

function sidesOf(ledger: Entry[], asked: Fact, than: Party): Entry[][] {
  const isState = isOneOf(["is", "has"], asked.verb ?? "is");
  const open = ledger.filter(({ changes, flow }) => !isState || changes.length === 0 || flow === "part");
  const described = open.map((entry) => ({ entry, who: entry.who, labels: [...entry.labels, ...entry.actions] }));
  const picked = (party: Party, among: typeof described): Entry[] => {
    const named = among.filter(({ who }) => isNamed(who) && who === party.who);
    const best = likeliest(party, named.length > 0 ? named : among);
    const isTold = named.length > 0 || best.length === 1 || best.length < among.length;
    return isTold ? best.map(({ entry }) => entry) : [];
  };
  const other = picked(than, described);
  if (
    asked.labels.some((label) => label !== asked.thing && !described.some(({ labels }) => labels.includes(label))) &&
    ledger.some(({ changes }) => changes.length > 0)
  )
    return [];
  const rest = described.filter(({ entry }) => !other.includes(entry));
  return [picked({ who: asked.who, labels: [...asked.labels, asked.action ?? ""] }, rest), other];
}
