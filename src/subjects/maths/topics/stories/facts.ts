import { isMoney, type Unit, unitNamed, valueIn } from "../../units.ts";
import type { Clause } from "./clauses.ts";
import { ASKS, type Ask, type Cue, isOneOf, type Lexicon, type Link, VERBS, type Verb } from "./lexicon.ts";
import { headOf, isFilled, labelsOf, type Phrase, phrasesOf } from "./phrases.ts";
import { given, operation, type Term } from "./terms.ts";
import type { Word } from "./words.ts";

/** Someone or something that a story speaks of. */
export interface Party {
  /** A name, or the role of a pronoun. */
  who: string | null;
  labels: string[];
}

/** A noun that an amount may be for one of: the box of "a box holds 6" or "boxes of 6". */
export interface Holder {
  thing: string;
  article: Phrase["article"];
  isPlural: boolean;
  link: Link | null;
}

/** What a clause says of one amount. The question is a fact too, whose amount is not known. */
export interface Fact extends Party {
  kind: "number" | "share" | "some" | "rest" | "article" | Ask;
  term: Term;
  /** A noun's stem, a unit's symbol or MONEY. */
  thing: string | null;
  /** The sweets of "3 bags of sweets", or the role of "of the rest". */
  contents: string | null;
  verb: Verb | null;
  /** The verb's own stem. */
  action: string | null;
  cues: Set<Cue>;
  /** The word before it: "for" in "for 90p". */
  link: Link | null;
  /** It comes before its verb, as the subject: "5 are red". */
  leads: boolean;
  /** It is a further item of a list. */
  isListed: boolean;
  /** It is an amount for each of something, which may go unnamed. */
  each: { thing: string | null; isFirst: boolean } | null;
  holders: Holder[];
  than: Party | null;
  /** The clause has "him" or "her" as its object. */
  isToHim: boolean;
  /** It comes out of what has been spoken of: "5 of them", "5 from him". */
  isFromThem: boolean;
  /** When it happens: "Monday", "last week". */
  times: string[];
  clause: Clause;
  qualities: string[];
  /** What sets it apart from other amounts of its thing: "red", "of flour". */
  sorts: string[];
  /** Further things that a question counts: the dogs of "how many cats and dogs". */
  others: string[];
  isThingGuessed: boolean;
  isPart?: boolean;
  isShare?: boolean;
  isRest?: boolean;
  isDerived?: boolean;
  /** The "3 more" of "3 more than twice as many". */
  offset?: { sign: "add" | "subtract"; term: Term };
}

export const MONEY = "¤";
const MOST_RECAPPED = 4;
const HELPING: Verb[] = ["is", "has"];

export function isQuestion({ kind }: Fact): boolean {
  return ASKS.some((ask) => ask === kind);
}

export function isInPast({ clause }: Fact, { past }: Lexicon): boolean {
  return clause.words.some(({ written }) => past.has(written ?? ""));
}

export function isNamed(who: string | null): who is string {
  return who !== null && !["they", "there", "he", "him"].includes(who);
}

/** One fact for each amount in a clause. "A pen" is an amount for now, until the story shows whether pens are counted. */
export function factsIn(clause: Clause, lexicon: Lexicon): Fact[] | null {
  const phrases = phrasesOf(clause.words);
  const verb = verbOf(phrases) ?? verbAfterAnd(clause, phrases, lexicon);
  const subject = subjectOf(phrases, verb);
  const amounts = phrases.filter((phrase) => phrase.amount && !isBase(phrase, phrases) && !isRecap(phrase, phrases));
  for (const phrase of phrases.filter((each) => isRecap(each, phrases))) phrase.cues.push("total");
  const objects = phrases.filter((phrase) => isObject(phrase, phrases) && !subject.includes(phrase));
  const heads = phrases.filter((phrase) => amounts.includes(phrase) || objects.includes(phrase));
  const verbAt = phrases.findIndex(({ verbs }) => verbs.length > 0);
  const hims = phrases.filter((phrase) => isOneOf(["him", "me"], phrase.pronoun?.role) && !subject.includes(phrase));

  const facts = heads.map((head, place): Fact => {
    const [at, next] = [phrases.indexOf(head), heads[place + 1]];
    const before = phrases.slice(0, phrases.indexOf(heads[0] ?? head));
    const own = phrases.slice(at, next && phrases.indexOf(next));
    const thanAt = own.findIndex(({ link }) => link === "than");
    const told = [...before, ...(thanAt < 0 ? own : own.slice(0, thanAt))];
    const amount = amountOf(head, phrases[at + 1], lexicon);
    return {
      ...amount,
      isThingGuessed: amount.thing === null,
      qualities: head.qualities.concat(
        told.filter((phrase) => !isFilled(phrase)).flatMap(({ qualities }) => qualities),
      ),
      sorts: [head, ...own.slice(1, 2).filter(({ link }) => link === "of")]
        .flatMap(labelsOf)
        .filter((label) => label !== amount.thing),
      others: phrases[at + 1]?.isAdded && !phrases[at + 1]?.amount ? labelsOf(phrases[at + 1] ?? head) : [],
      who: nameOf(subject),
      labels: told.flatMap(labelsOf),
      verb: verb && isOneOf(VERBS, verb.role) ? verb.role : null,
      action: verb?.stem ?? null,
      cues: new Set([...(place === 0 ? before : []), ...own].flatMap(({ cues }) => cues)),
      link: head.link,
      leads: subject.length === 0 && head.link === null && (verbAt < 0 || at < verbAt),
      isListed: head.isAdded || (place === 0 && clause.isJoined && !verb),
      each: null,
      holders: holdersOf(head, phrases, subject, lexicon),
      than: thanAt < 0 ? null : partyOf(own.slice(thanAt), isOneOf(ASKS, head.amount?.role)),
      isToHim: hims.some(({ link }) => link !== "of" && link !== "from"),
      isFromThem: hims.some(({ link }) => link === "of" || link === "from") || isOfThe(head, phrases[at + 1]),
      times: told.flatMap(({ time }) => time ?? []),
      clause,
    };
  });
  const eaches = amounts.length > 0 ? phrases.filter((phrase) => isEach(phrase, phrases)) : [];
  if (!eaches.every((phrase) => markEach(phrase, phrases, heads, facts, lexicon))) return null;
  for (const cue of facts.flatMap(({ cues }) => [...cues])) facts.find(isQuestion)?.cues.add(cue);
  // "The change from £5" tells what was paid with, and not what came back.
  for (const fact of facts) if (isOneOf(["from", "with"], fact.link)) fact.cues.delete("change");
  if (verb?.role === "remains") facts.at(0)?.cues.add("left");
  const [first] = facts;
  const sharers = facts.find(({ link, verb }) => link === "with" && verb === "shares");
  // To share with 3 friends may make three shares or four.
  if (sharers && (sharers.thing === null || !lexicon.says([sharers.thing], "containers"))) return null;
  if (sharers) sharers.link = "among";
  if (first?.kind === "number" && heads[0]?.isAdded && subject.length > 0) {
    // "Tom and his 3 friends" are four.
    if (first.verb !== "shares" || subject.length > 1) return null;
    Object.assign(first, { term: operation("add", first.term, given(1)), link: "among", isListed: false });
  }
  if (first && !isQuestion(first) && subject.some(({ isAdded }) => isAdded)) {
    // "Tom and Mia each have 4" counts two people without a number.
    if (first.each) return null;
    if (isOneOf(["has", "gains", "does", "spends"], first.verb)) first.cues.add("total");
  }
  return facts;
}

function isOfThe({ nouns, amount }: Phrase, next: Phrase | undefined): boolean {
  return nouns.length === 0 && !amount?.unit && next?.link === "of" && next.article === "the";
}

export function subjectIn({ words }: Clause): string | null {
  const phrases = phrasesOf(words);
  return nameOf(subjectOf(phrases, verbOf(phrases)));
}

/** "Has eaten" is eating, "wants to buy" is buying, and "flew away" is a loss whatever the verb. */
function verbOf(phrases: Phrase[]): Word | null {
  const verbs = phrases.flatMap((phrase) => phrase.verbs);
  const main = verbs.filter(({ role }) => !isOneOf(HELPING, role));
  // In "the price goes up", it is the going up that matters.
  const change = main.find(({ role }) => main[0]?.role === "costs" && isOneOf(["gains", "loses"], role));
  // In "5 get eaten", getting only makes a passive.
  const passive = phrases
    .map((phrase) => phrase.verbs)
    .find(([first, second]) => first?.role === "gains" && second?.role === "loses");
  const verb =
    change ??
    passive?.[1] ??
    main.find(({ role }) => role !== "does") ??
    main[0] ??
    verbs.at(-1) ??
    unlistedVerb(phrases);
  const isAway = phrases.some(({ cues }) => cues.includes("away")) && !isOneOf(["shares", "gives"], verb?.role);
  return isAway ? { role: "loses", stem: verb?.stem ?? "" } : verb;
}

/** The "skips" of "Tom skips 12" or "she skips 12" is taken out of its phrase. */
function unlistedVerb(phrases: Phrase[]): Word | null {
  const at = phrases.findIndex(({ amount }) => amount);
  const [further, before] = [phrases[at - 2], phrases[at - 1]];
  // So is the "crawl" of "7 crawl away" or "7 crawl into the grass".
  const { nouns = [], cues = [], amount } = phrases[at] ?? {};
  const isMoving =
    cues.includes("away") ||
    (at === 0 &&
      !amount?.unit &&
      nouns.length === 1 &&
      isOneOf(["in", "to"], phrases[1]?.link) &&
      !phrases.some((one) => one.article === "each" || one.article === "a"));
  const action = isMoving && amount?.value?.gt(1) && !nouns.at(-1)?.isPlural ? nouns.pop() : undefined;
  if (action) return { role: "does", stem: action.stem };
  const hasSubject = before && before.link === null && (before.nouns.length > 1 || further?.pronoun);
  const word = hasSubject && !phrases[at]?.link ? before.nouns.pop() : undefined;
  return word ? { role: "does", stem: word.stem } : null;
}

/** The "slips" of "…and slips 1 m" is no name. */
function verbAfterAnd({ isJoined }: Clause, [first, second]: Phrase[], lexicon: Lexicon): Word | null {
  const word = first?.nouns[0];
  const isBare = first && !first.link && !first.article && !first.amount && second?.amount && !second.link;
  if (!isJoined || !isBare || !word || !(word.isPlural || lexicon.isInflected(word.written ?? ""))) return null;
  first.nouns.pop();
  return { role: "does", stem: word.stem };
}

/** The first phrase that is no amount and has no preposition, with any that "and" or "of" ties to it. */
function subjectOf(phrases: Phrase[], verb: Word | null): Phrase[] {
  const verbAt = phrases.findLastIndex(({ verbs }) => verbs.length > 0);
  const first = phrases.find(({ amount }) => amount);
  const isAsked = isOneOf(ASKS, first?.amount?.role);
  const start = phrases.findIndex((phrase, at) => {
    if (!isFilled(phrase) || phrase.amount || phrase.link || phrase.pronoun?.role === "him") return false;
    if (isAsked)
      return (
        !(phrase.isAdded && phrases[at - 1]?.amount) &&
        !(phrase.article === null && verb?.role === "is" && phrase.nouns[0]?.isPlural)
      );
    if (first && at > phrases.indexOf(first)) return false;
    if (verbAt < 0 && phrase.article === "a" && phrases[at + 1]?.link) return false;
    return at < verbAt || (verbAt < 0 && first) || phrase.pronoun || (verb?.role !== "gives" && phrase.article !== "a");
  });
  if (start < 0) return [];
  const end = phrases.findIndex((phrase, at) => at > start && !(phrase.isAdded && !phrase.amount));
  return phrases.slice(start, end < 0 ? undefined : end);
}

function nameOf(subject: Phrase[]): string | null {
  const [first, second] = subject;
  if (second) return "they";
  if (!first || first.pronoun) return first?.pronoun?.role ?? null;
  return first.article === "each" ? null : labelsOf(first).join(" ") || null;
}

/** A question may set one action against another: "how many more did he buy than he ate". */
function partyOf(phrases: Phrase[], hasActions: boolean): Party {
  const verbs = hasActions ? phrases.flatMap((phrase) => phrase.verbs) : [];
  const actions = verbs.filter(({ role }) => !isOneOf(HELPING, role)).map(({ stem }) => stem);
  const [first] = phrases;
  return {
    who: first?.isPlace ? null : nameOf(phrases.slice(0, 1)),
    labels: [...phrases.flatMap(labelsOf), ...actions],
  };
}

/** The "rest" of "half of the rest" is no amount of its own, and nor is the "one" of "each one". */
function isBase(phrase: Phrase, phrases: Phrase[]): boolean {
  const before = phrases[phrases.indexOf(phrase) - 1];
  if (phrase.amount?.role === "rest") return Boolean(before?.amount?.share);
  return before?.article === "each" && !isFilled(before) && !phrase.link && phrase.amount?.value?.equals(1) === true;
}

/** The "two" of "how many over the two days" only counts what has been told. */
function isRecap({ article, amount, nouns }: Phrase, phrases: Phrase[]): boolean {
  const isInQuestion = phrases.some((phrase) => isOneOf(ASKS, phrase.amount?.role));
  const isAlone = !phrases.some((phrase) => phrase.article === "each");
  const isFew = amount?.value?.equals(2) || (amount?.value?.lte(MOST_RECAPPED) && nouns.length === 0);
  return isInQuestion && isAlone && article === "the" && isFew === true && !amount?.share;
}

function isObject(phrase: Phrase, phrases: Phrase[]): boolean {
  const next = phrases[phrases.indexOf(phrase) + 1];
  if (phrase.link === "than") return false;
  const isContainer = next?.amount && isOneOf(["of", "with"], next.link);
  return (
    phrase.article === "a" && !phrase.amount && phrase.nouns.length > 0 && !isContainer && !isEach(phrase, phrases)
  );
}

/** "Each box", or the "a day" of "5 km a day". */
function isEach(phrase: Phrase, phrases: Phrase[]): boolean {
  if (phrase.article !== "a") return phrase.article === "each";
  const followsAmount = phrases.slice(0, phrases.indexOf(phrase)).some(({ amount }) => amount?.value);
  return followsAmount && !phrase.amount && !phrase.link && Boolean(phrase.nouns[0]?.unit) && phrase.verbs.length === 0;
}

function thingOf(word: Word | undefined): string | null {
  if (word?.role === "money" || (word?.unit && isMoney(word.unit))) return MONEY;
  return word?.unit?.symbol ?? (word?.role === "noun" ? word.stem : null);
}

function amountOf(
  phrase: Phrase,
  next: Phrase | undefined,
  { isHeadFirst, currency }: Lexicon,
): Pick<Fact, "kind" | "term" | "thing" | "contents"> {
  const { amount } = phrase;
  // "Two 20p coins" and "how many 40 cm pieces" have their noun after a size.
  const isSized =
    next?.amount?.unit && !next.link && !next.isAdded && next.verbs.length === 0 && phrase.nouns.length === 0;
  const noun = thingOf(headOf(isSized && !amount?.unit ? next : phrase, isHeadFirst));
  const isOfRest = amount?.share && next?.amount?.role === "rest";
  const after = next?.link === "of" && !next.amount ? thingOf(headOf(next, isHeadFirst)) : null;
  const named = [thingOf(amount ?? undefined), noun, after].filter((thing) => thing !== null);
  const [thing = null, contents = null] = new Set(named);
  const things = { thing, contents: isOfRest ? "rest" : contents };
  if (!amount) return { ...things, kind: "article", term: given(1, headOf(phrase, isHeadFirst)?.unit ?? null) };
  if (isOneOf([...ASKS, "some", "rest"], amount.role))
    return { ...things, kind: amount.role, term: { kind: "unknown", unit: null } };
  const head = headOf(phrase, isHeadFirst);
  const term = { ...termOf(amount, currency), noun: head?.isPlural && !amount.unit ? head.written : undefined };
  return { ...things, kind: amount.share ? "share" : "number", term };
}

/** Money is kept in its large unit, so that 45p and £2 need no converting. */
function termOf({ value, unit = null, share, isFraction }: Word, currency: string): Term {
  const large = unit && isMoney(unit) ? largeUnitOf(unit, currency) : null;
  return {
    ...given(value && unit && large ? valueIn({ value, unit }, large) : (value ?? 0), large ?? unit),
    share,
    form: isFraction && !share ? "fraction" : undefined,
  };
}

function largeUnitOf(unit: Unit, currency: string): Unit | null {
  return unit.symbol === "p" ? unitNamed("£") : unit.symbol === "cents" ? unitNamed(currency) : unit;
}

function holdersOf(head: Phrase, phrases: Phrase[], subject: Phrase[], { isHeadFirst }: Lexicon): Holder[] {
  const at = phrases.indexOf(head);
  const holders = (phrase: Phrase | undefined, link: Link | null): Holder[] => {
    const main = phrase && headOf(phrase, isHeadFirst);
    const nouns = main ? [main, ...(link || phrase.article !== "a" ? phrase.nouns : [])] : [];
    const isPlural = main?.isPlural ?? false;
    return nouns.map((noun) => ({ thing: thingOf(noun) ?? "", link, article: phrase?.article ?? null, isPlural }));
  };
  // A size may stand on either side of its noun with nothing between: "250 ml glasses", "pieces 5 cm long".
  const isSize = Boolean(head.amount?.unit) && head.verbs.length === 0 && !subject.includes(phrases[at - 1] ?? head);
  // "How many can be made with 36 beads" is not about groups of 36.
  const isMadeWith = head.link === "with" && head.verbs.length > 0 && isOneOf(ASKS, phrases[at - 1]?.amount?.role);
  if (isMadeWith) return [];
  const isAfter =
    isOneOf(["of", "with", "at", "for"], head.link) || (isSize && !head.link && phrases[at - 1]?.link === "in");
  const places = phrases.filter(
    ({ link, article, amount }, place) =>
      !amount && (link === "for" || (article === "a" && (link || phrases[place - 1]?.link === "to"))),
  );
  return [
    ...(head.amount?.unit ? holders(head, "of") : []),
    ...(isAfter ? holders(phrases.slice(0, at).findLast(isComplete), head.link ?? "of") : []),
    ...[...subject, ...places].flatMap((phrase) => holders(phrase, null)),
  ];
}

/** Not the "of sweets" of "3 bags of sweets". */
function isComplete(phrase: Phrase): boolean {
  return (isFilled(phrase) || phrase.article === "each") && (phrase.link !== "of" || phrase.amount !== null);
}

/** Gives an "each" to the amount that it belongs to. False if there is none. */
function markEach(each: Phrase, phrases: Phrase[], heads: Phrase[], facts: Fact[], lexicon: Lexicon): boolean {
  const at = phrases.indexOf(each);
  const counted = !isFilled(each) && phrases[at + 1]?.link === "of" ? phrases[at + 1] : each;
  const thing = counted ? thingOf(headOf(counted, lexicon.isHeadFirst)) : null;
  const others = facts.filter(
    (fact, place) => fact.kind !== "article" && heads[place] !== counted && (!thing || fact.thing !== thing),
  );
  const placeOf = (fact: Fact): number => phrases.indexOf(heads[facts.indexOf(fact)] ?? each);
  const [before, after] = [others.findLast((fact) => placeOf(fact) < at), others.find((fact) => placeOf(fact) > at)];
  const looksAhead =
    !thing && (!each.link || each.link === "at") && after && !isOneOf(["for", "to", "in", "from"], after.link);
  const owner = others.find(isQuestion) ?? (looksAhead ? after : (before ?? after));
  if (!owner || (owner.each?.thing && thing && owner.each.thing !== thing)) return false;
  owner.each = { thing: thing ?? owner.each?.thing ?? null, isFirst: placeOf(owner) > at };
  return true;
}
