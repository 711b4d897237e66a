import type Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Exercise, Question, Slip, Topic } from "../../subject.ts";
import { placesPointedAt } from "../answers/choices.ts";
import { passageOf } from "../answers/passage.ts";
import { type Mark, NO_ANSWER, UNSURE } from "../answers/verdict.ts";
import { itemsIn } from "../lists.ts";
import { ascending, counting, plainValueIn } from "../numbers.ts";
import { heardPhrases, oneHeard } from "../phrases.ts";
import { bareList, bareReply, choiceIn, listsJust, markedAs, mentions, numbersIn } from "../replies.ts";
import { type Sizes, sizesOf } from "../sums/sizes.ts";
import { sizedFor } from "../sums/whole-numbers.ts";
import { listed, phrase, slip, step, sureSlip } from "../teaching.ts";
import { sideBySide } from "./side-by-side.ts";

export const comparing: Topic = {
  id: "comparing",
  subject: "maths",
  strand: "number",
  ages: [0, 11],
  needs: ["place-value"],
  followUps: { "follow-gap": ({ givens }) => `difference between ${givens.join(" and ")}` },
  read: (question) => readOrder(question) ?? readClaim(question) ?? readSign(question),
  practice(dice, age) {
    const number = (index: number): number => {
      if (age <= 8) return sizedFor(age + 1, dice);
      return index % 2 === 0 ? dice.between(1, 9) / 10 : dice.between(11, 99) / 100;
    };
    const numbers = counting(0, 3).map(number);
    const choosing = `Which is ${dice.pick(["bigger", "smaller"])}: ${numbers.slice(0, 2).join(" or ")}?`;
    return dice.pick([choosing, `Put ${numbers.join(", ")} in ascending order`]);
  },
};

/** Each picks its answer from the numbers, smallest first. */
const ORDERS = Object.entries({
  ascending: (sorted: string[]) => sorted,
  descending: (sorted: string[]) => sorted.toReversed(),
  biggest: (sorted: string[]) => sorted.slice(-1),
  smallest: (sorted: string[]) => sorted.slice(0, 1),
}).map(([name, pick]) => ({ name, pick, read: heardPhrases(`heard-${name}`) }));

function readOrder({ text }: Question): Exercise | null {
  for (const { name, pick, read } of ORDERS) {
    const [items] = read(text) ?? [];
    const list = items ? sizesOf(itemsIn(items)) : null;
    // When two are equal, no one order is right.
    if (!list || new Set(list.values.map(String)).size < list.values.length) continue;
    const sorted = ascending(list.values).map((value) => list.shown[list.values.indexOf(value)] ?? "");
    const picked = pick(sorted);
    const isChoice = picked.length === 1;
    const byLength = list.shown.toSorted((a, b) => Number(a.replace(".", "")) - Number(b.replace(".", "")));
    const wholes = new Set(list.values.map((value) => value.floor().valueOf()));
    const areDecimals = wholes.size === 1 && list.shown.every((each) => /^[\d.]+$/.test(each));
    const slips = [
      ...(areDecimals ? [slip("longer-is-bigger", pick(byLength).join(", "), phrase("comparing-more-digits"))] : []),
      ...byLooks(list, pick),
      slip(
        "wrong-end",
        pick(sorted.toReversed()).join(", "),
        phrase(isChoice ? "comparing-other-end" : "comparing-read-again"),
      ),
    ];
    const isUpwards = picked[0] === sorted[0];
    const first = step(
      "first",
      phrase(`comparing-first-${isUpwards ? "smallest" : "biggest"}`),
      picked[0] ?? "",
      phrase("comparing-line-up"),
      ...picked
        .slice(1)
        .map((later) =>
          sureSlip("wrong-end", later, phrase("comparing-look-again"), (reply) => reply === later.replace("−", "-")),
        ),
    );
    return {
      statement: phrase(`comparing-${name}`, { list: listed(list.shown, isChoice ? "or" : "and") }),
      answer: picked.join(", "),
      hides: isChoice && !list.needs.includes("working-out") ? picked : [],
      mark: (reply) => (isChoice ? markChosen(reply, list, picked[0]) : markOrder(reply, picked)),
      teach(pupil) {
        const lesson = sideBySide(list, pupil, isChoice ? picked[0] : undefined);
        const steps = [...lesson.steps.filter(({ id }) => !id.startsWith("first-")), first];
        return {
          ...lesson,
          ...(!isChoice && { steps, finish: phrase("comparing-whole-list") }),
          slips: isChoice ? slips : byOrder(slips, picked),
        };
      },
    };
  }
  return null;
}

/** The marker takes a list in any order, so these are known by their order, and stand for their first numbers. */
function byOrder(slips: Slip<Wording>[], right: string[]): Slip<Wording>[] {
  const orderOf = (list: string): string => bareList(list.replaceAll("−", "-")).join();
  const known = slips
    .filter(({ value }) => value !== right.join(", "))
    .map((each) => ({
      ...each,
      value: each.value.replace(/, [^,]*$/, ""),
      isBehind: (reply: string) => orderOf(reply) !== "" && orderOf(reply) === orderOf(each.value),
    }));
  const swapped = slip("did-not-order-the-list", right.slice(1).join(", "), phrase("comparing-neighbours"));
  return [
    ...known,
    { ...swapped, isBehind: (reply) => listsJust(reply, bareList(right.join(", ").replaceAll("−", "-"))) },
  ];
}

/** The order that comes of going by the bottom numbers alone, or of leaving out the minus signs. */
function byLooks({ shown, values }: Sizes, pick: (sorted: string[]) => string[]): Slip<Wording>[] {
  const by = (sizeOf: (value: Fraction) => number): string => {
    const sizes = values.map(sizeOf);
    return pick(shown.toSorted((a, b) => (sizes[shown.indexOf(a)] ?? 0) - (sizes[shown.indexOf(b)] ?? 0))).join(", ");
  };
  if (values.some((value) => value.lt(0)))
    return [
      slip(
        "wrong-sign",
        by((value) => value.abs().valueOf()),
        phrase("comparing-minus-turns-it"),
      ),
    ];
  const bottoms = new Set(values.map(({ d }) => d));
  return shown.every((each) => /^\d+\/\d+$/.test(each)) && bottoms.size === shown.length
    ? [
        slip(
          "bigger-bottom-is-bigger",
          by(({ d }) => Number(d)),
          phrase("comparing-smaller-pieces"),
        ),
      ]
    : [];
}

/** "The second one" picks as well as its number does. */
function markChosen(reply: string, { shown, values }: Sizes, chosen = ""): Mark | null {
  const passage = passageOf(reply);
  const [pointed, other] = /\d(?!st|nd|rd|th)/.test(reply) ? [] : placesPointedAt(passage, shown.length);
  if (pointed && !other && !mentions(reply, "heard-denial"))
    return markedAs(shown[pointed.place] === chosen, shown[pointed.place] ?? "");
  return values.length === 2 ? markComparison(reply, values) : null;
}

/** Every number is in an ordering, so one alone earns nothing unless it is the first. */
function markOrder(reply: string, ordered: string[]): Mark | null {
  const bare = bareReply(reply).replaceAll("-", "−");
  const items = bare.split(/,? (?:and |then |[<>] )?|,/);
  const isWholeList = items.length === ordered.length && ordered.every((each) => items.includes(each));
  if (isWholeList) return markedAs(items.join() === ordered.join(), items.join(", "));
  const place = ordered.indexOf(bare);
  // The second may be a wrong start, or may follow on from a right one.
  return place > 1 ? markedAs(false, bare) : place === 1 ? NO_ANSWER : null;
}

/** Each is the relation that makes the answer yes. */
const CLAIMS = Object.entries({ bigger: "more", smaller: "less", same: "same" }).map(([name, relation]) => {
  return { name, relation, read: heardPhrases(`heard-is-${name}`) };
});

function readClaim({ text }: Question): Exercise | null {
  const claim = CLAIMS.find(({ read }) => read(text));
  const list = claim ? sizesOf(claim.read(text) ?? []) : null;
  const [a, b] = list?.values ?? [];
  if (!claim || !list || !a || !b) return null;
  // "Is 23 × 7 = 161?" is a child's answer to a sum, to be marked.
  if (text.includes("=") && list.needs.filter((need) => need === "working-out").length === 1) return null;
  const [first = "", second = ""] = list.shown;
  return {
    statement: phrase(`comparing-is-${claim.name}`, { first, second }),
    answer: relationOf(a, b) === claim.relation ? "yes" : "no",
    mark: (reply) => markComparison(reply, [a, b]),
    teach: (pupil) => sideBySide(list, pupil),
  };
}

const withSign = heardPhrases("heard-compare");
/** "<, > or =", which may have lost its last sign as a blank for the answer. */
const SIGNS_OFFERED = new RegExp(
  String.raw`(?:\( ?)?[<>=](?:,? (?:[a-z]{1,4} )?[<>=])+(?: (?:and|${oneHeard("heard-word-or")})$| ?\))?`,
);
const SIGNS = { less: "<", same: "=", more: ">" };

/** "3/4 □ 2/3", to be filled with <, > or =. */
function readSign({ text }: Question): Exercise | null {
  const list = sizesOf(withSign(text.replace(SIGNS_OFFERED, "signs")) ?? []);
  const [a, b, third] = list?.values ?? [];
  if (!list || !a || !b || third) return null;
  const [first = "", second = ""] = list.shown;
  const relation = relationOf(a, b);
  const mark = (reply: string): Mark | null =>
    judgeComparison(reply, a, b) ?? (plainValueIn(bareReply(reply)) ? UNSURE : null);
  return {
    statement: phrase("comparing-sign", { first, second }),
    answer: `${first} ${SIGNS[relation]} ${second}`,
    hides: [],
    mark,
    teach(pupil) {
      const lesson = sideBySide(list, pupil);
      return { ...lesson, hints: [phrase("comparing-wide-end"), ...lesson.hints] };
    },
  };
}

/** A sign or a word that compares the two numbers. With neither named, it is about the first. */
function judgeComparison(reply: string, a: Fraction, b: Fraction): Mark | null {
  const bare = /^\s*=\s*$/.test(reply) ? "=" : bareReply(reply);
  const said = choiceIn(bare, Object.keys(SIGNS));
  const [subject = a, object = subject.equals(a) ? b : a] = numbersIn(bare);
  const isAboutThese = [subject, object].every((each) => each.equals(a) || each.equals(b));
  return said && isAboutThese ? markedAs(said === relationOf(subject, object), bare) : null;
}

/** "0.5 is bigger" settles any question about two numbers, whichever way round it was asked. */
function markComparison(reply: string, [a, b]: Fraction[]): Mark | null {
  const isPlainClaim = /^[-\d./]+ (?:\p{L}+ ){0,2}[\p{L}<>]+(?: [-\d./]+)?$/u.test(bareReply(reply));
  return a && b && isPlainClaim ? judgeComparison(reply, a, b) : null;
}

function relationOf(a: Fraction, b: Fraction): keyof typeof SIGNS {
  if (a.equals(b)) return "same";
  return a.lt(b) ? "less" : "more";
}
