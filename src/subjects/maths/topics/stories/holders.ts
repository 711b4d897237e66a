import { isMoney } from "../../units.ts";
import { type Fact, type Holder, isQuestion, MONEY } from "./facts.ts";
import { ASKS, isOneOf, type Lexicon, type Link } from "./lexicon.ts";
import { headOf, isFilled, type Phrase } from "./phrases.ts";
import type { Word } from "./words.ts";

// What an amount is for each of: "a box holds 6", "5 km a day".

/** "Each box", or the "a day" of "5 km a day". */
export function isEach(phrase: Phrase, phrases: Phrase[]): boolean {
  if (phrase.article !== "a") return phrase.article === "each";
  const followsAmount = phrases.slice(0, phrases.indexOf(phrase)).some(({ amount }) => amount?.value);
  return followsAmount && !phrase.amount && !phrase.link && Boolean(phrase.nouns[0]?.unit) && phrase.verbs.length === 0;
}

export function thingOf(word: Word | undefined): string | null {
  if (word?.role === "money" || (word?.unit && isMoney(word.unit))) return MONEY;
  return word?.unit?.symbol ?? (word?.role === "noun" ? word.stem : null);
}

export function holdersOf(head: Phrase, phrases: Phrase[], subject: Phrase[], { isHeadFirst }: Lexicon): Holder[] {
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
export function markEach(each: Phrase, phrases: Phrase[], heads: Phrase[], facts: Fact[], lexicon: Lexicon): boolean {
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
