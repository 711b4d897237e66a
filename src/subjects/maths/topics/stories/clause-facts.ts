import { isMoney, type Unit, unitNamed, valueIn } from "../../units.ts";
import { nameOf, partyOf, subjectOf, verbAfterAnd, verbOf } from "./actors.ts";
import type { Clause } from "./clauses.ts";
import { type Fact, isQuestion } from "./facts.ts";
import { holdersOf, isEach, markEach, thingOf } from "./holders.ts";
import { ASKS, isOneOf, type Lexicon, VERBS } from "./lexicon.ts";
import { headOf, isFilled, labelsOf, type Phrase, phrasesOf } from "./phrases.ts";
import { given, operation, type Term } from "./terms.ts";
import type { Word } from "./words.ts";

// Reads a clause into its facts.

const MOST_RECAPPED = 4;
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
