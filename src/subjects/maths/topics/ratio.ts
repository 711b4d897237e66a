import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Exercise, Pupil, Question, Step, Topic } from "../../subject.ts";
import type { Mark } from "../answers/verdict.ts";
import { asNumber } from "../notation.ts";
import { allOf, highestCommonFactor, isWhole, plainValueIn, total } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { bareReply, markedAs } from "../replies.ts";
import { type Method, method, phrase, slip, step } from "../teaching.ts";
import { amountIn, areAlike, asAmount } from "../units.ts";
import { cancellingSteps, factorLeft } from "./fractions/cancelling.ts";
import { changeStep } from "./measures.ts";

export const ratio: Topic = {
  id: "ratio",
  subject: "maths",
  strand: "fractions",
  ages: [11, 99],
  needs: ["fractions"],
  read: (question) =>
    readEqualRatios(question) ?? readSimplifying(question) ?? readSharing(question) ?? readOneKnown(question),
  practice({ between, pick }) {
    const [[a, b], scale] = [pick(SIMPLE_RATIOS), between(2, 12)];
    return pick([`Simplify the ratio ${a * scale}:${b * scale}`, `Share ${(a + b) * scale} in the ratio ${a}:${b}`]);
  },
};

const SIMPLE_RATIOS = [
  [1, 2],
  [2, 3],
  [1, 4],
  [3, 4],
  [2, 5],
  [3, 5],
  [4, 5],
  [3, 7],
] as const;
const simplifying = heardPhrases("heard-simplify-ratio");
const sharing = heardPhrases("heard-share-in-ratio");

/** The parts in one unit, and as they were written: 50p:£2 is 50 and 200. */
function ratioIn(text = ""): { parts: Fraction[]; shown: string; changes: Step<Wording>[] } | null {
  const amounts = text.includes(":") ? allOf(text.split(":").map((part) => amountIn(part.trim()))) : null;
  const unit = amounts?.[0]?.unit ?? null;
  const isAlike = amounts?.every((each) => (unit && each.unit ? areAlike(unit, each.unit) : unit === each.unit));
  if (!amounts || !isAlike || !amounts.every(({ value }) => value.gt(0))) return null;
  const smallest = Math.min(...amounts.map((each) => each.unit?.size ?? 1));
  const to = amounts.find((each) => each.unit?.size === smallest)?.unit;
  return {
    changes: amounts.flatMap(({ value, unit: from }, at) =>
      to && from && from !== to ? [{ ...changeStep({ value, unit: from }, to), id: `change-${at + 1}` }] : [],
    ),
    parts: amounts.map((each) => each.value.mul(each.unit?.size ?? 1).div(smallest)),
    shown: amounts.map((each) => asAmount(each.value, each.unit)).join(":"),
  };
}

function asRatio(parts: Fraction[]): string {
  return parts.map(asNumber).join(":");
}

function readSimplifying({ text }: Question): Exercise | null {
  const given = ratioIn(simplifying(text)?.[0]);
  if (!given) return null;
  const { parts, shown, changes } = given;
  const answer = asRatio(parts.map((part) => part.div(highestCommonFactor(parts))));
  return {
    statement: phrase("ratio-simplify", { ratio: shown }),
    answer,
    // The 4 of 1:4 may also be the number to divide by.
    hides: [],
    teach(pupil) {
      const lesson = simplified(parts, pupil);
      return {
        ...lesson,
        // A factor means nothing until the units match.
        steps: [...changes, ...(changes.every(({ id }) => id in pupil.found) ? lesson.steps : [])],
      };
    },
    another({ between, pick }) {
      const scale = between(2, 9);
      const scaled = pick(SIMPLE_RATIOS).map((part) => part * scale);
      return `Simplify the ratio ${scaled.join(":")}`;
    },
  };
}

const equalRatios = heardPhrases("heard-equal-ratios");
const areEqual = heardPhrases("heard-is-same");
const GAP = /^[□a-z]$/;

/** "3:5 = 12:□", or "is 2:3 the same as 8:12". */
function readEqualRatios({ text }: Question): Exercise | null {
  const sides = text.includes(":") ? (areEqual(text) ?? equalRatios(text)) : null;
  const rows = sides?.map((side) => side.replace(/^ratios? /, "").split(/ ?: ?/)) ?? [];
  const [known, other = []] = rows[0]?.some((part) => GAP.test(part)) ? rows.toReversed() : rows;
  const parts = known?.length === other.length ? ratioIn(known.join(":"))?.parts : null;
  const given = other.map((part) => (GAP.test(part) ? null : plainValueIn(part)));
  const at = given.findIndex(Boolean);
  const [from, to] = [parts?.[at], given[at]];
  if (!parts || !from || !to?.gt(0) || given.some((value, place) => !value && !GAP.test(other[place] ?? "")))
    return null;
  const scaled = parts.map((part) => part.mul(to).div(from));
  const fits = given.every((value, place) => !value || scaled[place]?.equals(value));
  const missing = scaled.filter((_, place) => !given[place]);
  const [first = "", second = ""] = rows.map((row) => row.map((part) => (GAP.test(part) ? "□" : part)).join(":"));
  const teach = (): Method => scaling(parts, from, to);
  if (missing.length > 0) {
    const added = parts.filter((_, place) => !given[place]).map((part) => asNumber(part.add(to).sub(from)));
    const slips = [slip("added-the-difference", added.join(", "), phrase("ratio-rule-equal"))];
    const exercise = { statement: `${first} = ${second}`, answer: missing.map(asNumber).join(", ") };
    const mark = (reply: string): Mark | null =>
      bareReply(reply).replaceAll(" ", "") === asRatio(scaled) ? markedAs(true, asRatio(scaled)) : null;
    return fits
      ? { ...exercise, mark, teach: () => ({ ...teach(), finish: phrase("missing-same-to-other"), slips }) }
      : null;
  }
  const statement = phrase("comparing-is-same", { first, second });
  return areEqual(text) ? { statement, answer: fits ? "yes" : "no", teach } : null;
}

function scaling(parts: Fraction[], from: Fraction, to: Fraction): Method {
  const isDivided = to.lt(from);
  const by = isDivided ? from.div(to) : to.div(from);
  const ask = phrase(isDivided ? "missing-divided-by" : "missing-multiplied-by", { from, to });
  return method({
    steps: [step("scale", ask, by, phrase("missing-scale-hint"))],
    finish: phrase("ratio-same-to-other"),
    hints: [phrase("ratio-like-fraction")],
    rule: phrase("ratio-rule-equal"),
    working: parts.map(
      (part) => `${asNumber(part)} ${isDivided ? "÷" : "×"} ${asNumber(by)} = ${asNumber(part.mul(to).div(from))}`,
    ),
  });
}

function readSharing({ text }: Question): Exercise | null {
  const [amountText = "", ratioText] = sharing(text) ?? [];
  const parts = ratioIn(ratioText)?.parts;
  // What is shared may be named: "72 sweets".
  const amount = parts && (amountIn(amountText) ?? amountIn(amountText.replace(/(?<=\d) [a-z]{3,}s$/, "")));
  if (!amount || !parts) return null;
  const shares = parts.map((part) => asAmount(amount.value.mul(part).div(total(parts)), amount.unit));
  return {
    statement: phrase("ratio-share", { amount: asAmount(amount.value, amount.unit), ratio: asRatio(parts) }),
    answer: shares.join(shares.length === 2 ? " and " : ", "),
    // One part is a share too when the ratio has a 1 in it, and the lesson has to pass through it.
    hides: shares.filter((_, at) => !parts[at]?.equals(1)),
    teach: () => shared(amount.value, parts),
  };
}

const oneKnown = heardPhrases("heard-ratio-one-known");

/** "The ratio of boys to girls is 2:3. There are 12 boys. How many girls?" */
function readOneKnown({ text }: Question): Exercise | null {
  const [first = "", second = "", ratioText, counted = "", asked = ""] = oneKnown(text) ?? [];
  const [a, b, third] = ratioIn(ratioText)?.parts ?? [];
  const [, count, named = ""] = /^([1-9]\d{0,5}) ([a-z ]+)$/.exec(counted) ?? [];
  const sideOf = (words: string): number =>
    [first, second].findIndex(
      (name) => `${words} `.startsWith(`${name} `) || name.startsWith(`${words} `) || name === words,
    );
  if (
    !a ||
    !b ||
    third ||
    !count ||
    /\d/.test(first + second + asked) ||
    sideOf(named) < 0 ||
    sideOf(asked) !== 1 - sideOf(named)
  )
    return null;
  const [known, wanted] = sideOf(named) === 0 ? [a, b] : [b, a];
  const each = new Fraction(count).div(known);
  if (!isWhole(each.mul(wanted))) return null;
  const boxes = phrase("ratio-boxes");
  const names = sideOf(named) === 0 ? { known: first, wanted: second } : { known: second, wanted: first };
  return {
    statement: phrase("ratio-one-known", { first, second, ratio: asRatio([a, b]), count, ...names }),
    answer: asNumber(each.mul(wanted)),
    teach: () =>
      method({
        steps: [step("one-part", phrase("ratio-parts-make", { count }), each, boxes)],
        finish: phrase("ratio-other-side"),
        hints: [boxes],
        rule: phrase("ratio-rule-one-known"),
        slips: [slip("reversed-the-ratio", known.mul(count).div(wanted), phrase("ratio-order"))],
        working: [
          `${count} ÷ ${asNumber(known)} = ${asNumber(each)}`,
          `${asNumber(wanted)} × ${asNumber(each)} = ${asNumber(each.mul(wanted))}`,
        ],
      }),
  };
}

function simplified(parts: Fraction[], pupil: Pupil): Method {
  const highest = highestCommonFactor(parts);
  return method({
    steps: cancellingSteps(parts, phrase("ratio-common-factor"), phrase("ratio-which-table"), pupil),
    finish: factorLeft(parts, pupil).gt(1) ? phrase("ratio-divide-and-again") : phrase("ratio-divide"),
    hints: [phrase("ratio-like-fraction")],
    rule: phrase("ratio-rule-simplify"),
    slips: [
      slip("reversed-the-ratio", asRatio(parts.map((part) => part.div(highest)).reverse()), phrase("ratio-order")),
    ],
    working: parts.map((part) => `${asNumber(part)} ÷ ${asNumber(highest)} = ${asNumber(part.div(highest))}`),
  });
}

function shared(amount: Fraction, parts: Fraction[]): Method {
  const count = total(parts);
  const each = amount.div(count);
  const boxes = phrase("ratio-boxes");
  const addUp = phrase("ratio-add-back");
  const byEachNumber = parts.map((part) => asNumber(amount.div(part))).join(", ");
  return method({
    steps: [
      step(
        "parts",
        phrase("ratio-how-many-parts"),
        count,
        phrase("ratio-parts-hint"),
        slip("counted-shares-not-parts", parts.length, phrase("ratio-parts-not-shares")),
      ),
      step("one-part", phrase("ratio-each-part", { amount }), each, boxes),
    ],
    finish: phrase("ratio-hand-out"),
    hints: [boxes, addUp],
    rule: phrase("ratio-rule-share"),
    slips: [slip("divided-by-each-part", byEachNumber, addUp)],
    working: [
      `${parts.map(asNumber).join(" + ")} = ${asNumber(count)}`,
      `${asNumber(amount)} ÷ ${asNumber(count)} = ${asNumber(each)}`,
      ...parts.map((part) => `${asNumber(part)} × ${asNumber(each)} = ${asNumber(part.mul(each))}`),
    ],
    diagram: {
      kind: "fraction-bars",
      bars: [{ parts: count.valueOf(), shaded: parts[0]?.valueOf() ?? 0, label: asNumber(amount) }],
    },
  });
}
