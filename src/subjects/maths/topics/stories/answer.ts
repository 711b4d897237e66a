import { placesOf } from "../../notation.ts";
import { isWhole } from "../../numbers.ts";
import { isMoney, unitNamed } from "../../units.ts";
import { amountAsked, isOpposite } from "./amounts.ts";
import { amountEach, amountOfGroups, leftOver, smallestLike } from "./dividing.ts";
import { isDoubtful } from "./doubts.ts";
import { type Fact, isNamed, MONEY } from "./facts.ts";
import { growthBetween, isYear, plainDifference, profitOn, yearsBetween } from "./gaps.ts";
import { ANYTHING, type Cue, isOneOf, LOSSES } from "./lexicon.ts";
import { portionAsked, reducedPrice, wholeAsked } from "./portions.ts";
import type { Rate } from "./rates.ts";
import { unknownLike, withRelations } from "./relations.ts";
import { scaled } from "./scaling.ts";
import { type Story, UNNAMED } from "./story.ts";
import { hasUnknown, isOperation, partsOf, solvedFor, type Term, withUnknownAs, worthOf } from "./terms.ts";
import { isMeasure, isPerson, isSize, isTime } from "./things.ts";
import { withoutNumber } from "./words.ts";

// The one sum that answers a story. It must use every number, and make sense at every step.

const MOST_OPERATIONS = 5;
const MOST_UNTOLD = 1;

export function sumFor(told: Story): Term | null {
  const numbers = [
    ...told.facts.filter((fact) => !isBeside(fact, told)),
    ...told.rates.filter((rate) => !isBesideRate(rate, told)),
  ]
    .flatMap(({ term }) => partsOf(term))
    .filter(({ kind }) => kind === "given");
  const isSound = (sum: Term | null): sum is Term =>
    sum !== null && isOperation(sum) && isSensible(sum, numbers) && !isDoubtful(sum, told);
  const special = specialSum(told);
  if (special !== undefined) return special && isOperation(special) && isSensible(special, numbers) ? special : null;
  const results = told.facts.filter((fact) => isResult(fact, told));
  const [result, another] = results;
  const isStock = result && !another && isOnlyStock(result, told);
  const isTariff = tariffIn(told) && told.facts.some((fact) => isBill(fact, told) && fact !== told.facts[0]);
  const direct = (results.length === 0 || isStock) && !isTariff ? withRelations(withoutVagueness(told)) : null;
  const forwards = direct && !asksOfUntold(direct) ? sumsFor(direct, direct.question).filter(isSound) : [];
  const { who } = told.question;
  const isOfStranger =
    isNamed(who) && told.question.verb === "costs" && !who.split(" ").some((name) => told.mentioned.has(name));
  if (isOfStranger && forwards.length === 0) return null;
  const ending = result ?? told.facts.findLast((fact) => isBill(fact, told));
  const sums = forwards.length > 0 || !ending || another ? forwards : backwards(told, ending).filter(isSound);
  if (sums.length === 0 && results.length === 0) return [plainDifference(told)].find(isSound) ?? null;
  const [sum] = sums;
  return sum && sums.every((each) => worthOf(each)?.equals(worthOf(sum) ?? 0)) ? sum : null;
}

/** The sum for a question that no ledger answers. Undefined for any other question. */
function specialSum(story: Story): Term | null | undefined {
  const { question, facts, rates } = story;
  const has = (cue: Cue): boolean => [question, ...facts, ...rates].some(({ cues }) => cues.has(cue));
  if (has("profit")) return question.cues.has("profit") && !has("percentage") ? profitOn(story) : null;
  if (has("fraction") || has("percentage"))
    return question.kind === "what" ? portionAsked(story, has("fraction") ? "fraction" : "percent") : null;
  return facts.some(isYear)
    ? yearsBetween(story)
    : (growthBetween(story) ?? wholeAsked(story) ?? reducedPrice(story) ?? undefined);
}

/** The pears of "14 apples and 8 pears" may go unused, if the question and all that happens are about apples. */
function isBeside(fact: Fact, { facts, rates, question, lexicon }: Story): boolean {
  const { thing, who, action } = fact;
  const asked = facts.filter((each) => each.thing === question.thing);
  const isAlike = asked.some((each) => each.who === who && each.action === action && (each.isListed || fact.isListed));
  const isPlain = facts.every((each) => each.kind === "number" && !each.isThingGuessed && !each.than);
  const isAkin = [thing, question.thing].some((each) => isPerson(each, lexicon) || lexicon.collectives.has(each ?? ""));
  const isHolding = fact.contents !== null || isMeasure(thing) || question.labels.includes(thing ?? "");
  return isAlike && isPlain && rates.length === 0 && !isAkin && !isHolding && !question.than && !question.each;
}

/** So may the apples of "each child has 2 apples and 4 plums". */
function isBesideRate(rate: Rate, { rates, question, lexicon }: Story): boolean {
  const asked = rates.find(({ thing, per }) => thing === question.thing && per === rate.per);
  const isAkin = [rate.thing, question.thing].some(
    (each) => isPerson(each, lexicon) || lexicon.collectives.has(each ?? ""),
  );
  const isPlain = !rate.isThingGuessed && !isMeasure(rate.thing) && !question.labels.includes(rate.thing ?? "");
  return asked !== undefined && asked.thing !== rate.thing && (asked.isListed || rate.isListed) && isPlain && !isAkin;
}

/** "Now she has 12", "there are 40 altogether" and "he gets 35p change" say how things came out. */
function isResult(fact: Fact, { facts }: Story): boolean {
  const { cues, verb } = fact;
  const isState = isOneOf(["is", "has", "remains"], verb ?? "is");
  if (fact.kind !== "number" || cues.has("times") || cues.has("more") || cues.has("fewer") || fact.than) return false;
  if (cues.has("change") || cues.has("total") || (isState && (cues.has("now") || cues.has("left")))) return true;
  const before = facts.slice(0, facts.indexOf(fact)).filter(({ thing }) => thing === fact.thing);
  const isChanged = before.some((each) => isOneOf([...LOSSES, "gains"], each.verb) && each !== before[0]);
  return isState && !fact.leads && !fact.isListed && !cues.has("start") && isChanged && before[0]?.who === fact.who;
}

/** "There are 40 altogether" may open a story as well as end one. */
function isOnlyStock(result: Fact, story: Story): boolean {
  const before = story.facts.slice(0, story.facts.indexOf(result));
  if (story.question.cues.has("start") || result.cues.has("change")) return false;
  const later = story.facts.slice(before.length + 1);
  if (
    later.some(
      (fact) => fact.action === result.action && fact.thing === result.thing && !isOneOf(["is", "has"], fact.verb),
    )
  )
    return false;
  if (story.facts.some((fact) => fact.than || fact.cues.has("times") || (result.who === "they" && isNamed(fact.who))))
    return false;
  return !before.some((fact) => scaled(fact, result.thing ?? "", story)) && !story.facts.some(({ isPart }) => isPart);
}

/** "£3 plus £2 a mile… How many miles?" */
function tariffIn({ question, rates, facts }: Story): boolean {
  const isBesideFee = ({ isListed }: Rate): boolean =>
    isListed || facts.some((fee) => fee.isListed && fee.thing === MONEY);
  return rates.some((rate) => rate.thing === MONEY && rate.per === question.thing && isBesideFee(rate));
}

/** "He spends £8", after the things that he buys. */
function isBill(fact: Fact, story: Story): boolean {
  if (tariffIn(story)) return fact.thing === MONEY && isOneOf(["pays", "costs", "is"], fact.verb) && !fact.isListed;
  const isBare = fact.labels.every((label) => fact.who?.includes(label)) && fact.link === null;
  const isSum = fact.thing === MONEY && isOneOf(["spends", "pays", "costs"], fact.verb) && isBare;
  return isSum && !story.question.cues.has("change");
}

/** "Some children are on a trip" only sets the scene. "Some get off" does not. */
function withoutVagueness(story: Story): Story {
  const first = story.facts.findIndex(({ kind }) => kind !== "some");
  const isScene = (fact: Fact, at: number): boolean =>
    fact.kind === "some" && (at < first || !story.facts.some((other) => other !== fact && other.thing === fact.thing));
  return { ...story, facts: story.facts.filter((fact, at) => !isScene(fact, at)) };
}

/** A question about someone or something that the story never mentions cannot be its total. */
function asksOfUntold(story: Story): boolean {
  const { question, facts, rates, mentioned } = story;
  if (isOpposite(question, story) || question.cues.has("not")) return false;
  const units = question.clause.words.filter(({ unit }) => unit).map(({ stem }) => stem);
  const told = new Set([
    ...units,
    ...[...facts, ...rates].flatMap(({ labels, who }) => [...labels, ...labels.map(withoutNumber), who]),
  ]);
  const untold = question.labels.filter(
    (label) => !told.has(label) && label !== question.thing && label !== question.each?.thing,
  );
  const isStranger =
    isNamed(question.who) &&
    question.who.split(" ").every((name) => untold.includes(name)) &&
    facts.some(({ who }) => isNamed(who));
  if (
    isStranger &&
    !question.each &&
    !mentioned.has(question.who ?? "") &&
    !(question.verb === "costs" && question.cues.has("total"))
  )
    return true;
  if (untold.filter((label) => !mentioned.has(label)).length > MOST_UNTOLD) return true;
  if (question.qualities.some((quality) => !mentioned.has(quality))) return true;
  const isPlain = rates.length === 0 && !question.each && question.cues.size === 0 && question.verb !== "costs";
  return isPlain && untold.length > 0 && !facts.some(({ isDerived, isPart }) => isDerived || isPart);
}

/** The things that a question may be counting. */
function targetsOf(story: Story, { kind, thing, verb, cues, each }: Fact): string[] {
  const { facts, rates, mentioned } = story;
  const things = [...new Set([...facts, ...rates].map((fact) => fact.thing ?? "").concat(rates.map(({ per }) => per)))];
  const isPaying =
    isOneOf(["pays", "costs"], verb) || cues.has("change") || (verb === "spends" && things.includes(MONEY));
  if (thing === null && isPaying) return [MONEY];
  const isLabel =
    thing !== null &&
    !isMeasure(thing) &&
    !things.includes(thing) &&
    (facts.some(({ labels, contents }) => labels.includes(thing) || contents === thing) ||
      rates.some(({ labels }) => labels.includes(thing)) ||
      (kind !== "how-many" && (mentioned.has(thing) || things.every(isMeasure))) ||
      isOpposite(story.question, story));
  if (thing !== null && !isLabel) return [thing];
  const measures = things.filter(isMeasure).map((one) => smallestLike(one, story));
  const counts = things.filter((one) => !isMeasure(one));
  const fitting =
    kind === "how-big"
      ? things.filter((one) => one === UNNAMED || isSize(one, story.lexicon))
      : kind === "how-much" && measures.length > 0
        ? measures
        : things;
  const isTimed = kind !== "how-big" && rates.some(({ per }) => isTime(per));
  const asked = fitting.filter(
    (one) => one !== each?.thing && !(isTimed && rates.some(({ per }) => per === one && isTime(per))),
  );
  const isMixed =
    isOneList(facts) &&
    !story.isSharedOut &&
    thing === null &&
    kind !== "how-big" &&
    counts.length > 1 &&
    rates.length === 0 &&
    !each;
  return [
    ...new Set([
      ...asked.map((one) => smallestLike(one, story)),
      ...(isMixed ? [ANYTHING] : []),
      ...(isLabel ? [thing] : []),
    ]),
  ];
}

/** Different things are counted together only if they are told alike: not "I have 3 questions. Tom has 15 cars". */
function isOneList(facts: Fact[]): boolean {
  const [first] = facts;
  const named = facts.filter(({ isThingGuessed }) => !isThingGuessed);
  const areAlike = named.every(
    ({ verb, isListed, thing }) => isListed || verb === first?.verb || thing === first?.thing,
  );
  const areCounted = named.every(({ term }) => term.noun !== undefined || worthOf(term)?.equals(1));
  return areAlike && areCounted && facts.every(({ who }) => (who === "me") === (first?.who === "me"));
}

function sumsFor(story: Story, asked: Fact): (Term | null)[] {
  const isComparing =
    asked.than !== null &&
    !isMeasure(asked.thing) &&
    story.facts.some(({ thing }) => thing && asked.than?.labels.includes(thing));
  const isListing = asked.others.length > 0;
  // "How many more girls are there" need not say "than boys".
  const [one, other, third] = story.facts;
  const isPair = other?.isListed && !third && one?.thing !== other.thing && !isMeasure(other.thing);
  const isAgainstOther = isPair && asked.verb !== "needs" && (asked.cues.has("more") || asked.cues.has("fewer"));
  const targets = isComparing || isListing || isAgainstOther ? [ANYTHING] : targetsOf(story, asked);
  return targets.flatMap((target) => {
    if (asked.each && !asked.than) return [amountEach(story, asked, target)];
    const over = asked.cues.has("left") ? leftOver(story, target) : null;
    return [amountAsked(story, asked, target), amountOfGroups(story, asked, target), over];
  });
}

/** The story says how it ended, so the unknown is somewhere on the way. */
function backwards(told: Story, result: Fact): (Term | null)[] {
  const { question } = told;
  const facts = told.facts.filter((fact) => fact !== result);
  const story = withRelations({ ...told, facts });
  const unknown = story?.facts.find(({ term }) => hasUnknown(term));
  const asked: Fact = {
    ...result,
    cues: new Set([...result.cues].filter((cue) => cue !== "now" || result.verb !== "remains")),
  };
  const solved = (open: Story | null): Term | null => {
    const all = open ? [...open.facts, ...open.rates].flatMap(({ term }) => partsOf(term)) : [];
    if (!open || new Set(all.filter(({ kind }) => kind === "unknown")).size !== 1) return null;
    const target = open.facts.some(
      (fact) =>
        scaled(fact, result.thing ?? "", open) && hasUnknown(scaled(fact, result.thing ?? "", open)?.term ?? fact.term),
    )
      ? result.thing
      : ANYTHING;
    const side = amountAsked({ ...open, question: asked }, asked, target ?? "");
    return side && hasUnknown(side) ? solvedFor(side, result.term) : null;
  };
  if (story && unknown) {
    const goesOn = told.facts.slice(told.facts.indexOf(result)).some(({ verb }) => isOneOf([...LOSSES, "gains"], verb));
    if (goesOn && result.verb !== "gains" && !isOneOf(LOSSES, result.verb) && !question.cues.has("start")) return [];
    const found = solved(story);
    const sums = sumsFor(story, question);
    return found ? sums.map((sum) => sum && withUnknownAs(sum, found)) : [];
  }
  if (
    question.than ||
    (["left", "total", "not", "now", "change", "difference"] as const).some((cue) => question.cues.has(cue))
  )
    return [];
  const thing =
    question.thing ??
    (question.each || told.rates.length === 0 || question.kind !== "how-many"
      ? result.thing
      : (told.rates[0]?.per ?? null));
  const term: Term = { kind: "unknown", unit: thing === result.thing ? result.term.unit : unitNamed(thing ?? "") };
  const open = unknownLike(question, { thing, term, who: question.who ?? result.who });
  if (question.each) {
    const per = question.each.thing ?? facts.findLast((fact) => !isMeasure(fact.thing) && fact.thing !== thing)?.thing;
    return per && story ? [solved({ ...story, rates: [...story.rates, { ...open, per, count: null }] })] : [];
  }
  const isFirst =
    question.cues.has("start") ||
    (facts.every(({ verb }) => isOneOf(LOSSES, verb)) && !result.cues.has("total") && !isOneOf(LOSSES, question.verb));
  const first: Fact = { ...open, verb: "has", leads: false };
  const last: Fact =
    question.cues.has("more") && isOneOf(["is", "has", "does"], open.verb) ? { ...open, verb: "gains" } : open;
  return [solved(withRelations({ ...told, facts: isFirst ? [first, ...facts] : [...facts, last] }))];
}

function isSensible(sum: Term, numbers: Term[]): boolean {
  const parts = partsOf(sum);
  const steps = parts.filter(isOperation);
  if (!isOperation(sum) || steps.length > MOST_OPERATIONS || !numbers.every((number) => parts.includes(number)))
    return false;
  const hasDecimals = numbers.some(
    (number) => number.kind === "given" && !number.unit && !number.share && !isWhole(number.value),
  );
  return steps.every((step) => {
    const value = worthOf(step);
    if (!value?.gt(0)) return false;
    if (step.form) return step.form === "fraction" || (placesOf(value) ?? 9) <= 3;
    if (step.keeps === "remainder" && value.equals(worthOf(step.left) ?? 0)) return false;
    return step.unit || hasDecimals
      ? (placesOf(value) ?? 9) <= (step.unit && isMoney(step.unit) ? 2 : 3)
      : isWhole(value);
  });
}
