import type { Wording } from "../../../../domain/words.ts";
import { countOf, decline, type Gist, means } from "../../../cues/gist.ts";
import type { Kind } from "../../../cues/kinds.ts";
import type { Exercise, Step } from "../../../subject.ts";
import type { Mark } from "../../answers/verdict.ts";
import { oneHeard } from "../../phrases.ts";
import { bareReply, listOffered, markChoice, markedAs } from "../../replies.ts";
import { sumOf } from "../../sums/whole-numbers.ts";
import { type Maths, method, phrase, step } from "../../teaching.ts";
import { isEndless, isIn, membersOf, type NumberSet, nameOf, PROPERTY_NAMES, setIn } from "./sets.ts";

// What can be asked of a set of numbers: whether one is in it, all of it, its largest, its total.

const MOST_LISTED = 25;
const FIRST_FEW = 3;
const TURNED_ROUND = new RegExp(String.raw`^(?:does|can)\b|\b${oneHeard("heard-word-is-it")}\b`);

/** "Is 64 a cube number", "53 is it prime". Without the question's word order it only tells. */
export function asksYesOrNo({ pieces }: Gist): boolean {
  const texts = pieces.map(({ text }) => text).join(" ");
  if (/^is it\b/.test(texts)) return false;
  const isTurnedRound = means(pieces[0], "is") || TURNED_ROUND.test(texts);
  return isTurnedRound || (texts.endsWith("?") && !pieces.some((piece) => means(piece, "ask")));
}

export const fromASet: Kind<Exercise> = {
  needs: [[...PROPERTY_NAMES, "goes-into"]],
  allows: ["number", "whole", "each"],
  read(gist) {
    const set = setIn(gist);
    if (asksYesOrNo(gist)) return isMember(set, gist);
    const wanted = gist.anyOneOf("biggest", "smallest", "how-many", "total") ?? nextDoor(set, gist);
    const firstFew = gist.has("first") ? (gist.after("first") ?? gist.before("first")) : null;
    const place = gist.maybe("ordinal") ?? gist.after("term");
    if (gist.left("amount").length > 1 && !wanted && !firstFew && !place) return fromAList(set, gist);
    if (place && !wanted && !firstFew) return nth(set, countOf(place, 2, MOST_LISTED));
    if (place) decline();
    if (firstFew) return theFirst(set, countOf(firstFew, 2, MOST_LISTED), wanted);
    if (wanted || gist.has("first")) return oneNumber(set, wanted ?? "smallest");
    const count =
      examplesWanted(gist) || (hasOwnTopic(set, "multiple") && gist.has("ask") && !gist.has("or") && FIRST_FEW);
    return count ? examples(set, count) : everyOne(set);
  },
};

/** "The next prime after 50" is the smallest above it, and "the even number before 100" the largest below. */
function nextDoor({ limits }: NumberSet, gist: Gist): "smallest" | "biggest" | null {
  if (gist.has("next", "only")) return "smallest";
  const isOne = gist.pieces.some(({ text }) => /^(?:last|number|prime|prime number)$/.test(text));
  if (!isOne || limits?.id !== "below" || !gist.has("before")) return null;
  gist.spend(gist.pieces.filter(({ text }) => text === "last"));
  return "biggest";
}

/** These have lessons of their own, which a rewording leads to. */
function hasOwnTopic({ properties, limits }: NumberSet, ...names: string[]): boolean {
  return !limits && names.includes(properties.map(({ name }) => name).join());
}

function isMember(set: NumberSet, gist: Gist): Exercise {
  gist.has("through");
  const number = gist.count(0, 10_000);
  const isEither = gist.has("or") || gist.has("not");
  if (isEither || set.limits || hasOwnTopic(set, "prime", "square-numbers", "multiple", "factors")) decline();
  const [head] = set.properties;
  // Zero is even, but books differ on what else it is.
  if (number === 0 && head.name !== "even" && head.name !== "odd") decline();
  const nearby = membersOf({ properties: [head], limits: null }, number).filter((member) => member < number);
  const before = nearby.at(-1);
  const isByLastDigit = head.name === "odd" || head.name === "even";
  const lastDigit = step("last-digit", phrase("factors-last-digit"), number % 10, phrase("factors-last-digit-hint"));
  const ask = phrase("set-just-before", { set: nameOf({ properties: [head], limits: null }), number });
  const steps = isByLastDigit ? [lastDigit] : before ? [step("before", ask, before, ruleFor(set))] : [];
  const exercise = asking("is", set, { number }, isIn(set, number) ? "yes" : "no", number > 9 ? steps : []);
  const byName = markChoice(number % 2 === 0 ? "even" : "odd", ["odd", "even"]);
  return isByLastDigit && set.properties.length === 1 ? { ...exercise, mark: byName } : exercise;
}

function fromAList(set: NumberSet, gist: Gist): Exercise {
  const list = gist.list().map((each) => countOf(each.unit ? null : each));
  const isNot = gist.has("not");
  const picked = list.filter((value) => isIn(set, value) !== isNot);
  if (picked.length === 0 || !gist.has("ask") || (isNot && set.properties.length > 1)) decline();
  const ticked = list.map((value) => `${value} ${isIn(set, value) ? "✓" : "✗"}`).join(", ");
  const exercise = asking(isNot ? "which-not" : "which", set, { list: list.join(", ") }, picked.join(", "), [], ticked);
  return { ...exercise, hides: [] };
}

function nth(set: NumberSet, place: number): Exercise {
  const members = membersOf(set, place);
  if (members.length < place) decline();
  return asking("nth", set, { place }, String(members.at(-1)), [listStep(set)], members.join(", "));
}

function theFirst(set: NumberSet, count: number, wanted: string | null): Exercise {
  const members = membersOf(set, count);
  if (members.length < count || (wanted ? wanted !== "total" : hasOwnTopic(set, "multiple"))) decline();
  if (!wanted) return listing("first", set, { count }, members);
  return asking("first-total", set, { count }, String(sumOf(members)), [listStep(set)], members.join(" + "));
}

function oneNumber(set: NumberSet, wanted: "biggest" | "smallest" | "how-many" | "total"): Exercise {
  const members = membersOf(set, wanted === "smallest" ? 1 : Number.POSITIVE_INFINITY);
  const isCounted = wanted === "how-many" || wanted === "total";
  if (members.length === 0 || (wanted !== "smallest" && isEndless(set))) decline();
  if (endsIn(set).length > 0 || (isCounted && members.length > MOST_LISTED)) decline();
  const answer = { biggest: members.at(-1), smallest: members[0], "how-many": members.length, total: sumOf(members) };
  const shown = members.slice(-MOST_LISTED).join(wanted === "total" ? " + " : ", ");
  const exercise = asking(wanted, set, {}, String(answer[wanted]), isCounted ? [listStep(set)] : [], shown);
  return isCounted ? exercise : { ...exercise, hides: [exercise.answer] };
}

/** Schools differ on whether "between" takes in its ends. These are the ends that would then be members. */
function endsIn({ properties, limits }: NumberSet): number[] {
  const ends = limits?.id === "between" ? [limits.from, limits.to] : [];
  return ends.filter((end) => isIn({ properties, limits: null }, end));
}

function everyOne(set: NumberSet): Exercise {
  if (isEndless(set) || hasOwnTopic(set, "factors", "factors,prime")) decline();
  const members = membersOf(set, MOST_LISTED + 1);
  if (members.length === 0 || members.length > MOST_LISTED) decline();
  const withEnds = [...members, ...endsIn(set)];
  const mark = (reply: string): Mark | null => {
    const given = numbersOffered(reply);
    const isAll = given.length === withEnds.length && withEnds.every((member) => given.includes(member));
    return isAll ? markedAs(true, given.join(", ")) : null;
  };
  return { ...listing("all", set, {}, members), mark };
}

/** "Write down a multiple of 7", "give two factors of 12". */
function examplesWanted(gist: Gist): number | null {
  const count = gist.maybe("amount", (amount) => means(gist.neighbour(amount, 1), "example", ...PROPERTY_NAMES));
  const isOne = gist.pieces.some(
    ({ text }, at) => /^(?:an?|one)$/.test(text) && gist.pieces.slice(0, at).every(({ kind }) => kind === "link"),
  );
  const isExample = gist.has("example");
  // "What is a prime number?" asks what the words mean.
  const asksMeaning = /^(?:what|whats)$/.test(gist.pieces[0]?.text ?? "");
  return gist.has("ask") && !asksMeaning ? (count ? countOf(count, 2, 6) : Number(isOne || isExample)) : null;
}

function examples(set: NumberSet, count: number): Exercise {
  const members = membersOf(set, count);
  if (members.length < count) decline();
  const mark = (reply: string): Mark | null => {
    const given = numbersOffered(reply);
    if (given.length < count || /[a-z]{4}/.test(bareReply(reply))) return null;
    const areAllIn = given.every((value) => isIn(set, value) || endsIn(set).includes(value));
    return markedAs(areAllIn, given.join(", "));
  };
  return {
    ...asking(count > 1 ? "examples" : "example", set, { count }, members.join(", "), []),
    mark,
    hasOthers: true,
  };
}

function numbersOffered(reply: string): number[] {
  return [...new Set(listOffered(bareReply(reply)).map((value) => value.valueOf()))];
}

function listing(id: string, set: NumberSet, values: Record<string, Maths>, members: number[]): Exercise {
  const first = step("first", phrase("set-which-first"), members[0] ?? 0, ruleFor(set));
  return { ...asking(id, set, values, members.join(", "), members.length > 1 ? [first] : []), hides: [] };
}

/** Any few of its members show that the child has started the right list. */
function listStep(set: NumberSet): Step<Wording> {
  const usual = membersOf(set, FIRST_FEW).join(", ");
  const accepts = (reply: string): string | null => {
    const given = numbersOffered(reply);
    return given.length > 1 && given.every((value) => isIn(set, value)) ? usual : null;
  };
  return { ...step("list", phrase("set-start-a-list", { set: nameOf(set) }), usual, ruleFor(set)), accepts };
}

function ruleFor({ properties }: NumberSet): Wording {
  return phrase(`set-rule-${properties[0].name}`);
}

function asking(
  id: string,
  set: NumberSet,
  values: Record<string, Maths>,
  answer: string,
  steps: Step<Wording>[],
  ...working: string[]
): Exercise {
  const hints = [...new Set(set.properties.map(({ name }) => name))].map((name) => phrase(`set-rule-${name}`));
  const finish = phrase(id === "is" ? "factors-so-what" : "set-keep-going");
  return {
    statement: phrase(`set-ask-${id}`, { ...values, set: nameOf(set) }),
    answer,
    teach: () => method({ steps, finish, hints, rule: ruleFor(set), working }),
  };
}
