import { isOpposite } from "./amounts.ts";
import { type Fact, isNamed, MONEY } from "./facts.ts";
import { isOneOf } from "./lexicon.ts";
import { withWholesFirst } from "./relations.ts";
import type { Story } from "./story.ts";
import { given, type Operation, operation, summed, type Term, worthOf } from "./terms.ts";
import { isKindOf } from "./things.ts";

// "What fraction are red?" and "what percentage is left?": a part of the story set against its whole.

type Form = NonNullable<Operation["form"]>;

export function portionAsked(story: Story, form: Form): Term | null {
  const facts = withWholesFirst(story.facts);
  const isPlain = ({ than, cues }: Fact): boolean =>
    !than && !cues.has("more") && !cues.has("fewer") && !cues.has("times");
  if (story.question.each) return form === "fraction" ? sharedOut(story) : null;
  if (story.rates.length > 0 || !facts.every(isPlain)) return null;
  const [rest, told] = [facts.filter(({ kind }) => kind === "rest"), facts.filter(({ kind }) => kind !== "rest")];
  if (told.every(({ kind }) => kind === "share")) return ofShares(told, rest, story, form);
  const [first, ...others] = told;
  const isOneMeasure = told.every(({ kind, term }) => kind === "number" && term.unit === first?.term.unit);
  if (!first || others.length === 0 || !isOneMeasure || story.question.than) return null;
  const isList = others.every((other) => isBeside(other, first, story));
  if (!isList && !others.every((other) => isPartOf(other, first, story))) return null;
  const whole = isList ? summed(told.map(({ term }) => term)) : first.term;
  const part = whole && partAsked(isList ? told : others, isList ? [] : rest, whole, story, isList ? null : first);
  if (!whole || !part || !worthOf(part)?.lt(worthOf(whole) ?? 0)) return null;
  return { ...operation("divide", part, whole, null), form, purpose: "portion", covers: told.map(({ term }) => term) };
}

/** "A third of the children are boys. There are 12 boys. How many children?" */
export function wholeAsked({ facts, rates, question }: Story): Term | null {
  const [share, part] = ["share", "number"].map((kind) => facts.find((fact) => fact.kind === kind));
  const size = share && worthOf(share.term);
  if (!share || !part || !size || facts.length > 2 || rates.length > 0 || share.clause === part.clause) return null;
  const isPlain = [share, part, question].every(({ cues, than }) => !than && [...cues].every((cue) => cue === "total"));
  const isOfPart = part.thing !== share.thing && share.labels.includes(part.thing ?? "") && !share.isThingGuessed;
  if (!isPlain || !isOfPart || question.thing !== share.thing || part.cues.has("total")) return null;
  const one = size.n === 1n ? part.term : operation("divide", part.term, given(Number(size.n)));
  return { ...operation("multiply", one, given(Number(size.d))), covers: [share.term] };
}

/** "4 people share 3 pizzas. What fraction of a pizza does each get?" */
function sharedOut({ facts, question, isSharedOut }: Story): Term | null {
  const [shared, sharers] = [true, false].map((is) => facts.find(({ thing }) => (thing === question.thing) === is));
  const isOfOne = question.clause.words.some(({ role }) => role === "a");
  if (!shared || !sharers || facts.length > 2 || !isSharedOut || !isOfOne) return null;
  return { ...operation("divide", shared.term, sharers.term), form: "fraction" };
}

/** "A coat is £90, with a third off. What is the sale price?" */
export function reducedPrice({ facts, rates, question }: Story): Term | null {
  const [price, share] = ["number", "share"].map((kind) => facts.find((fact) => fact.kind === kind));
  if (price?.thing !== MONEY || !share || facts.length > 2 || rates.length > 0 || price.cues.has("now")) return null;
  const isOff = share.cues.has("away") && (share.link === null || share.link === "with");
  const isAsked = question.cues.has("now") || question.verb === "pays";
  const isAfter = price.clause.words.some(({ role }) => role === "then") || question.cues.has("start");
  const isPlain = question.labels.every(
    (label) => facts.some(({ labels }) => labels.includes(label)) || label === question.who,
  );
  if (!isOff || !isAsked || isAfter || !isPlain) return null;
  return operation("subtract", price.term, operation("multiply", share.term, price.term));
}

/** The 8 blue of "12 red and 8 blue". */
function isBeside(fact: Fact, first: Fact, story: Story): boolean {
  const isNarrower = fact.thing !== first.thing && isKindOf(fact.thing, first.thing, story.lexicon);
  const isOtherSort = fact.thing !== first.thing || (first.sorts.length > 0 && fact.sorts.length > 0);
  const isOtherOwner =
    isNamed(fact.who) &&
    isNamed(first.who) &&
    fact.who !== first.who &&
    story.question.labels.includes(first.thing ?? "") &&
    fact.holders.every(({ article }) => !article) &&
    first.holders.every(({ article }) => !article);
  const isAlike = fact.isListed || (fact.who === first.who && !fact.leads);
  return fact.action === first.action && !isNarrower && (isOtherOwner || (isAlike && isOtherSort));
}

function isPartOf(fact: Fact, first: Fact, { lexicon }: Story): boolean {
  const isSame = fact.isThingGuessed || isKindOf(fact.thing, first.thing, lexicon);
  const isAnother = fact.verb === first.verb && fact.who !== first.who && !fact.leads;
  const isAdded = isOneOf(["gains", "buys"], fact.verb) && !fact.isPart && fact.who === first.who;
  return isSame && !isAnother && !isAdded && (first.qualities.length === 0 || fact.qualities.length === 0);
}

function wordsOn({ labels, action, verb, thing }: Fact): string[] {
  return [...labels, ...(isOneOf(["is", "has"], verb) ? [] : [action ?? ""]), thing ?? ""].filter(Boolean);
}

/** The parts that the question names, or what they leave. */
function partAsked(parts: Fact[], rest: Fact[], whole: Term, story: Story, wholeFact: Fact | null): Term | null {
  const { question } = story;
  const common = wholeFact
    ? wordsOn(wholeFact)
    : wordsOn(question).filter((word) => parts.every((part) => wordsOn(part).includes(word)));
  const asked = wordsOn(question).filter((word) => !common.includes(word));
  if (
    question.qualities.some((quality) => !story.mentioned.has(quality)) &&
    !isOpposite(question, story) &&
    rest.length === 0
  )
    return null;
  const fit = (fact: Fact): number => new Set(wordsOn(fact).filter((word) => asked.includes(word))).size;
  const best = Math.max(...[...parts, ...rest].map(fit));
  const named = parts.filter((part) => best > 0 && fit(part) === best);
  const without = (taken: Fact[]): Term | null => {
    const sum = summed(taken.map(({ term }) => term));
    return sum && operation("subtract", whole, sum);
  };
  const isRest =
    question.cues.has("left") || isOpposite(question, story) || (best > 0 && rest.some((one) => fit(one) === best));
  if (isRest) return parts.some(({ cues }) => cues.has("left") || cues.has("not")) ? null : without(parts);
  const isDenied = named.some(({ cues }) => cues.has("not"));
  if (question.cues.has("not") !== isDenied) return named.length > 0 ? without(named) : null;
  // "What percentage did she get" names nothing, and there is only one part.
  const isOnly = parts.length === 1 && asked.every((word) => story.mentioned.has(word) || word === question.action);
  const isSameDeed =
    isOneOf(["is", "has"], question.verb ?? "is") || (question.verb === "gains" && parts[0]?.verb !== "loses");
  return summed((named.length === 0 && isOnly && isSameDeed ? parts : named).map(({ term }) => term));
}

/** "Jack eats 1/4 and Jill eats 3/8." */
function ofShares(shares: Fact[], rest: Fact[], story: Story, form: Form): Term | null {
  if (shares.length === 0) return null;
  const { question } = story;
  const inForm = (term: Term | null): Term | null => term && ({ ...term, form } as Term);
  const sum = shares.map(({ term }): Term | null => term).reduce((a, b) => a && b && inForm(operation("add", a, b)));
  const isAlike = shares.every(
    ({ contents, term }) =>
      contents !== "rest" && (term.kind === "given" && term.share?.endsWith("%")) === (form === "percent"),
  );
  if (
    !sum ||
    !isAlike ||
    !worthOf(sum)?.lte(1) ||
    question.than ||
    shares.some(({ verb }) => verb === "has" && shares.length > 1)
  )
    return null;
  const whole = { ...given(1), share: form === "percent" ? "100%" : "1" };
  const isOfAll = question.cues.has("total") || question.who === "they";
  if (isOfAll && !question.cues.has("left") && !question.cues.has("not")) return sum;
  const left = shares.length > 1 && question.cues.has("not") ? null : partAsked(shares, rest, whole, story, null);
  const isRest = left?.kind === "subtract" || (question.cues.has("not") && shares.length === 1);
  return isRest && !shares.some(({ cues }) => cues.has("left")) ? inForm(operation("subtract", whole, sum)) : null;
}
