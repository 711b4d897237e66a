import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Exercise, Question, Step, Topic } from "../../subject.ts";
import { type Mark, UNSURE } from "../answers/verdict.ts";
import { itemsIn, listIn, type NumberList } from "../lists.ts";
import { asFixed, asNumber, exponentOf, placesOf } from "../notation.ts";
import { ascending, counting, isCounting, lowestCommonMultiple, plainValueIn } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { digitAt } from "../places.ts";
import { bareReply, choiceIn, markedAs, numberOffered, numbersIn } from "../replies.ts";
import { comparable } from "../sums/amounts.ts";
import { sizedFor } from "../sums/whole-numbers.ts";
import { listed, type Method, method, phrase, slip, step } from "../teaching.ts";

export const comparing: Topic = {
  id: "comparing",
  subject: "maths",
  strand: "number",
  ages: [0, 11],
  needs: ["place-value"],
  read: (question) => readOrder(question) ?? readAmounts(question) ?? readClaim(question) ?? readSign(question),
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
    const list = listIn(read(text)?.[0]);
    // When two are equal, no one order is right.
    if (!list || list.values.length < 2 || new Set(list.values.map(String)).size < list.values.length) continue;
    const sorted = ascending(list.values).map((value) => list.shown[list.values.indexOf(value)] ?? "");
    const picked = pick(sorted);
    const isChoice = picked.length === 1;
    const byLength = list.shown.toSorted((a, b) => Number(a.replace(".", "")) - Number(b.replace(".", "")));
    const slips = [
      slip("longer-is-bigger", pick(byLength).join(", "), phrase("comparing-more-digits")),
      slip("wrong-end", pick(sorted.toReversed()).join(", "), phrase("comparing-read-again")),
    ];
    return {
      statement: phrase(`comparing-${name}`, { list: listed(list.shown, isChoice ? "or" : "and") }),
      answer: picked.join(", "),
      hides: isChoice ? picked : [],
      mark: (reply) => (isChoice && list.values.length === 2 ? markComparison(reply, list.values) : null),
      teach: () => ({
        ...sideBySide(list),
        slips: list.shown.every((each) => each.startsWith("0.")) ? slips : slips.slice(1),
      }),
    };
  }
  return null;
}

/** "Which is longer: 2 m or 150 cm?" */
function readAmounts({ text }: Question): Exercise | null {
  const order = ORDERS.slice(2).find(({ read }) => read(text));
  const items = order ? itemsIn(order.read(text)?.[0] ?? "") : [];
  const pair = items.length === 2 ? comparable(items) : null;
  if (!order || !pair || pair.part.equals(pair.whole)) return null;
  const { part, whole, shown } = pair;
  const [answer = ""] = order.pick(part.lt(whole) ? [shown.part, shown.whole] : [shown.whole, shown.part]);
  return {
    statement: phrase(`comparing-${order.name}`, { list: listed([shown.part, shown.whole], "or") }),
    answer,
    hides: [answer],
    teach: () =>
      method({
        hints: [phrase("measures-more-or-fewer"), phrase("measures-hint-everyday")],
        rule: phrase("measures-same-unit"),
        working: [ascending([part, whole]).map(asNumber).join(" < ")],
      }),
  };
}

const isBigger = heardPhrases("heard-is-bigger");
const isSmaller = heardPhrases("heard-is-smaller");

function readClaim({ text }: Question): Exercise | null {
  const bigger = isBigger(text);
  const list = listIn((bigger ?? isSmaller(text))?.join(", "));
  const [a, b, third] = list?.values ?? [];
  if (!list || !a || !b || third) return null;
  const [first = "", second = ""] = list.shown;
  return {
    statement: phrase(bigger ? "comparing-is-bigger" : "comparing-is-smaller", { first, second }),
    answer: relationOf(a, b) === (bigger ? "more" : "less") ? "yes" : "no",
    mark: (reply) => markComparison(reply, [a, b]),
    teach: () => sideBySide(list),
  };
}

const withSign = heardPhrases("heard-compare");
/** "<, > or =", which may have lost its last sign as a blank for the answer. */
const SIGNS_OFFERED = /[<>=](?:,? (?:[a-z]{1,4} )?[<>=])+(?: (?:or|and|o|ou|oder)$)?/;
const SIGNS = { less: "<", same: "=", more: ">" };

/** "3/4 □ 2/3", to be filled with <, > or =. */
function readSign({ text }: Question): Exercise | null {
  const list = listIn(withSign(text.replace(SIGNS_OFFERED, "signs"))?.join(", "));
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
    teach: () => ({ ...sideBySide(list), hints: [phrase("comparing-wide-end"), ...sideBySide(list).hints] }),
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

function sideBySide({ values, shown }: NumberList): Method {
  const bottom = lowestCommonMultiple(values.map(({ d }) => new Fraction(d)));
  const hasFraction = shown.some((each) => each.includes("/"));
  const places = Math.max(...values.map((value) => placesOf(value) ?? 0));
  const alike = (value: Fraction): string =>
    hasFraction ? `${asNumber(value.mul(bottom))}/${bottom}` : asFixed(value, places);
  const lineUp = phrase("comparing-line-up");
  const sorted = ascending(values);
  return method({
    steps: hasFraction ? [commonBottom(bottom)] : firstDifference(values, places, lineUp),
    finish: phrase(hasFraction ? "comparing-now-tops" : "comparing-now-answer"),
    hints: [
      hasFraction ? phrase("comparing-same-bottom") : lineUp,
      phrase("comparing-number-line"),
      phrase("comparing-more-digits"),
    ],
    rule: phrase("comparing-rule"),
    working: [
      ...values.flatMap((value, index) => (shown[index] === alike(value) ? [] : [`${shown[index]} = ${alike(value)}`])),
      sorted.map(alike).join(sorted[0]?.equals(sorted[1] ?? 0) ? " = " : " < "),
    ],
  });
}

function commonBottom(lowest: Fraction): Step<Wording> {
  const accepts = (reply: string): string | null => {
    const offered = numberOffered(reply);
    return offered && isCounting(offered) && offered.divisible(lowest) ? String(offered) : null;
  };
  return { ...step("bottom", phrase("comparing-common-bottom"), lowest, phrase("comparing-common-hint")), accepts };
}

function firstDifference(values: Fraction[], places: number, hint: Wording): Step<Wording>[] {
  const negatives = values.filter((value) => value.lt(0)).length;
  if (negatives > 0)
    return [step("negatives", phrase("comparing-how-many-negative"), negatives, phrase("comparing-below-zero"))];
  const highest = Math.max(0, ...values.map((value) => (value.equals(0) ? 0 : exponentOf(value))));
  const columns = counting(-places, highest).map((place) => values.map((value) => digitAt(value, place).valueOf()));
  const differing = columns.findLast((digits) => new Set(digits).size > 1);
  return differing ? [step("first-difference", phrase("comparing-biggest-digit"), Math.max(...differing), hint)] : [];
}
