import { type Fact, isInPast, isNamed, MONEY } from "./facts.ts";
import { isOneOf, LOSSES } from "./lexicon.ts";
import type { Story } from "./story.ts";
import { isOperation, type Operation, partsOf, type Term } from "./terms.ts";
import { isTime } from "./things.ts";

// A sum can use every number and still answer some other question. Each doubt is one way to see that it has.

type Doubt = (sum: Operation, story: Story) => boolean;

const DOUBTS: Doubt[] = [
  isUncompared,
  addsOtherSorts,
  addsOtherTimes,
  addsWhatIsDenied,
  addsPartToWhole,
  addsOtherDeeds,
  isOfUnclearTime,
  dropsPeriod,
  dropsOwners,
  losesGift,
  fillsWhatIsAsked,
  takesAwaySpares,
  isNoStory,
  comparesAcrossTimes,
  undoesItself,
  addsRate,
  packsByTime,
  addsWhatIsSupposed,
  addsGroupSize,
  addsSizeAsked,
  comparesWithSupposed,
];

export function isDoubtful(sum: Operation, story: Story): boolean {
  return DOUBTS.some((doubt) => doubt(sum, story));
}

function amountsIn(term: Term, { facts, rates }: Story): Fact[] {
  const parts = operandsIn(term);
  return [...facts, ...rates].filter((fact) => parts.includes(fact.term));
}

function operandsIn(term: Term): Term[] {
  return isOperation(term) ? [term, ...operandsIn(term.left), ...operandsIn(term.right)] : [term];
}

/** The pairs of amounts that end up added together. */
function addedPairs(sum: Operation, story: Story): [Fact, Fact][] {
  const additions = partsOf(sum)
    .filter(isOperation)
    .filter(({ kind, purpose }) => kind === "add" && !purpose);
  return additions.flatMap(({ left, right }) =>
    amountsIn(left, story).flatMap((one) =>
      amountsIn(right, story).flatMap((other): [Fact, Fact][] => [
        [one, other],
        [other, one],
      ]),
    ),
  );
}

/** "How many more than…" ends in a difference. */
function isUncompared({ kind }: Operation, { question }: Story): boolean {
  return question.than !== null && kind !== "subtract" && kind !== "divide";
}

/** The question wants green peaches, and the red ones have been counted too. */
function addsOtherSorts(sum: Operation, story: Story): boolean {
  const { labels, cues } = story.question;
  const isAsked = (sort: string): boolean => labels.includes(sort);
  if (cues.has("not") || story.facts.some((fact) => fact.than)) return false;
  return addedPairs(sum, story).some(
    ([one, other]) =>
      one.thing === other.thing &&
      one.sorts.some((sort) => isAsked(sort) && !other.sorts.includes(sort)) &&
      other.sorts.some((sort) => !isAsked(sort) && !one.sorts.includes(sort)),
  );
}

/** The question is about today, and yesterday has been counted too. */
function addsOtherTimes(sum: Operation, story: Story): boolean {
  const { times, verb } = story.question;
  if (isOneOf(["is", "has"], verb ?? "is") || story.facts.some((fact) => fact.than)) return false;
  const isAsked = (fact: Fact): boolean => fact.times.some((time) => times.includes(time));
  return addedPairs(sum, story).some(([one, other]) => isAsked(one) && other.times.length > 0 && !isAsked(other));
}

/** "5 did not grow" is never more of them. */
function addsWhatIsDenied(sum: Operation, story: Story): boolean {
  return addedPairs(sum, story).some(([one, other]) => one.cues.has("not") && other.action !== one.action);
}

/** A quarter of the price is not paid on top of it, unless the story says that it goes up. */
function addsPartToWhole(sum: Operation, story: Story): boolean {
  const isRise = story.facts.some(({ kind, verb, cues }) => kind === "share" && (verb === "gains" || cues.has("more")));
  const additions = operandsIn(sum)
    .filter(isOperation)
    .filter(({ kind }) => kind === "add");
  const isOfIt = (part: Term, whole: Term): boolean =>
    isOperation(part) &&
    part.purpose !== "compare" &&
    part.right === whole &&
    part.left.kind === "given" &&
    Boolean(part.left.share);
  return !isRise && additions.some(({ left, right }) => isOfIt(right, left) || isOfIt(left, right));
}

/** What he scored is no total of what he missed. */
function addsOtherDeeds(sum: Operation, { question, facts, rates }: Story): boolean {
  const isChange = isOneOf(["gains", "loses"], question.verb);
  const isDeed = isChange || (question.kind === "how-many" && question.verb === "does");
  const deeds = facts.filter(({ verb }) => !isOneOf(["is", "has"], verb ?? "is"));
  const isUntold =
    (isChange || deeds.length > 0) &&
    deeds.every(({ action, verb }) => action !== question.action && verb !== question.verb);
  return isDeed && isUntold && sum.kind === "add" && !sum.purpose && rates.length === 0 && !question.cues.has("total");
}

/** Cats with kittens are animals too, as boxes of apples are not fruit. */
function dropsOwners(_: Operation, { question, rates, counted, lexicon }: Story): boolean {
  const isOpen = lexicon.collectives.has(question.thing ?? "") && !counted.has(question.thing);
  return isOpen && rates.some(({ per }) => lexicon.knowledge.some((known) => known.includes(per)));
}

/** What Bo loses may be what he was just given, and so no loss to the giver. */
function losesGift(_: Operation, { facts }: Story): boolean {
  return facts.some(({ who, verb }, at) => {
    const before = facts.slice(0, at);
    if (!isNamed(who) || !isOneOf(LOSSES, verb)) return false;
    const isGiven = before.some((gift) => gift.verb === "gives" && gift.labels.includes(who));
    return isGiven && before.every((fact) => fact.who !== who);
  });
}

/** After a change, "how many did he have" may mean before it or after. */
function isOfUnclearTime(_: Operation, { question, facts, lexicon }: Story): boolean {
  const isPast = isInPast(question, lexicon);
  const isChanged = facts.slice(1).some(({ verb }) => isOneOf(LOSSES, verb));
  const isPlain = question.cues.size === 0 && !question.each && !question.than;
  return isPast && isChanged && isPlain && question.verb === "has";
}

/** A length of time in the question, such as "in a year", has to be worked with. */
function dropsPeriod(_: Operation, { question, facts, rates }: Story): boolean {
  const periods = question.clause.words.filter(({ unit, role }) => role === "noun" && unit?.measures === "months");
  const used = [question, ...facts]
    .flatMap(({ thing, each }) => [thing, each?.thing])
    .concat(rates.map(({ per }) => per));
  const isRepeated = facts.some(({ thing }) => thing !== MONEY) && rates.length > 0;
  return isRepeated && periods.some(({ unit }) => !used.includes(unit?.symbol));
}

/** "Each tent holds 4" is multiplied to count people, never to count tents. */
function fillsWhatIsAsked(sum: Operation, story: Story): boolean {
  const { thing, kind } = story.question;
  const amounts = amountsIn(sum, story);
  const isCounted = amounts.some(
    (fact) => (!fact.isThingGuessed || fact.who === thing) && (fact.thing === thing || fact.contents === thing),
  );
  const holds = amounts.some(({ clause }) => clause.words.some(({ stem }) => stem === thing));
  return (
    kind === "how-many" &&
    sum.kind === "multiply" &&
    holds &&
    !isCounted &&
    !(sum.left.kind === "given" && sum.left.share)
  );
}

/** What is left over is part of how many there are. It comes off only to find what was used. */
function takesAwaySpares(sum: Operation, { question, facts }: Story): boolean {
  const asksForAll = isOneOf(["is", "has"], question.verb ?? "is") && !question.cues.has("left") && !question.than;
  return (
    asksForAll && sum.kind === "subtract" && facts.some(({ term, cues }) => term === sum.right && cues.has("left"))
  );
}

/** "What's 2 to the power of 5" tells of nothing that is counted or measured. */
function isNoStory(sum: Operation, story: Story): boolean {
  const isBare = ({ thing, isThingGuessed, term }: Fact): boolean => !term.unit && (thing === null || isThingGuessed);
  const amounts = amountsIn(sum, story);
  return amounts.length > 0 && amounts.every((fact) => isBare(fact) && fact.clause === story.question.clause);
}

/** "Sam is twice as old as Kit was" sets one time against another, and the ledger keeps only one. */
function comparesAcrossTimes(_: Operation, { facts }: Story): boolean {
  return facts.some(({ than, cues, clause }) => {
    const tenses = clause.words.filter(({ role }) => role === "is").map(({ written }) => written);
    return (than !== null || cues.has("times")) && new Set(tenses).size > 1;
  });
}

/** To multiply by 4 and then divide by the same 4 only gives back what was told. */
function undoesItself(sum: Operation): boolean {
  return operandsIn(sum).some(
    (term) =>
      term.kind === "divide" && term.left.kind === "multiply" && [term.left.left, term.left.right].includes(term.right),
  );
}

/** "35p a day" is never added to a plain amount, as if it came only once. */
function addsRate(sum: Operation, { rates }: Story): boolean {
  const additions = operandsIn(sum)
    .filter(isOperation)
    .filter(({ kind }) => kind === "add" || kind === "subtract");
  const isRate = (term: Term): boolean => rates.some((rate) => rate.term === term);
  return additions.some(
    ({ left, right, purpose }) =>
      !purpose && isRate(left) !== isRate(right) && [left, right].every(({ kind }) => kind === "given"),
  );
}

/** "…compared to buying them at $2 a pound" sets the story against another, with numbers of its own. */
function comparesWithSupposed(_: Operation, { question, facts, rates }: Story): boolean {
  return question.than !== null && [...facts, ...rates].some(({ clause }) => clause === question.clause);
}

/** The 4 of "teams of 4" is never more of the children. */
function addsGroupSize(sum: Operation, story: Story): boolean {
  return addedPairs(sum, story).some(([one]) => one.link === "of" && one.isThingGuessed && story.facts.includes(one));
}

/** "How many 2 cup servings are in 6 cups?" gives the size of each, which is added to nothing. */
function addsSizeAsked({ kind }: Operation, { question }: Story): boolean {
  const { words } = question.clause;
  const ask = words.findIndex(({ role }) => role === "how-many");
  const [first, second, third] = ask < 0 ? [] : words.slice(ask + 1);
  return kind === "add" && Boolean(first?.value || (second?.role === "of" && third?.value));
}

/** The 5 bags of "how many are in 5 bags" take the place of the story's bags, and are no more of them. */
function addsWhatIsSupposed(sum: Operation, story: Story): boolean {
  const { clause } = story.question;
  return addedPairs(sum, story).some(
    ([one, other]) =>
      one.clause === clause &&
      one.link !== null &&
      other.clause !== clause &&
      one.thing === other.thing &&
      story.facts.includes(other),
  );
}

/** "4 each day" makes no groups for some to be left over from. */
function packsByTime({ keeps, right }: Operation, { rates }: Story): boolean {
  return keeps === "remainder" && rates.some(({ term, per }) => term === right && isTime(per));
}
