import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Pupil, Step } from "../../subject.ts";
import { asFixed, asNumber, exponentOf, placesOf } from "../notation.ts";
import { ascending, counting, isCounting, lowestCommonMultiple } from "../numbers.ts";
import { digitAt, placeName, placeStep } from "../places.ts";
import { choiceIn, listsJust, numberOffered, numbersIn } from "../replies.ts";
import type { Sizes } from "../sums/sizes.ts";
import { inTurn, type Method, method, notation, offered, phrase, step, sureSlip, whatIs } from "../teaching.ts";
import { asAmount, quantityIn } from "../units.ts";
import { paddingStep } from "./decimals.ts";
import { howManyMake } from "./measures.ts";

// The lesson for comparing numbers: write them alike, then look for the first difference.

/** A step cannot ask for the value of the `chosen` one, which would be the answer. */
export function sideBySide(list: Sizes, pupil: Pupil, chosen?: string): Method {
  const { values, shown, unit, needs } = list;
  const forms = new Set(shown.filter((each) => /[./%]/.test(each)).map((each) => /[./%](?=\d*$)/.exec(each)?.[0]));
  const isMixed = forms.size > 1 && values.every((value) => placesOf(value) !== null);
  if (!needs.some(Boolean) && !isMixed) return likeWithLike(list, pupil);
  const changes = values.flatMap((value, at) => {
    const [sum = "", result] = [shown[at], asAmount(value, unit)];
    const inUnit = unit
      ? phrase("measures-match-units", { from: sum, unit: unit.symbol })
      : phrase("comparing-as-decimal", { sum });
    return sum === result || (!needs[at] && needs.some(Boolean))
      ? []
      : [{ sum, result, ask: needs[at] === "working-out" ? whatIs(sum) : inUnit }];
  });
  const rule = phrase(needs.includes("converting") ? "measures-same-unit" : "comparing-same-form");
  const asked = changes
    .filter(({ sum }) => sum !== chosen)
    .map(({ ask, result }, at) => step(`change-${at + 1}`, ask, result, rule));
  const large = needs.includes("converting") ? quantityIn(chosen ?? "")?.unit : undefined;
  return method({
    steps: asked.length > 0 || !large || !unit ? asked : [howManyMake(large, unit)],
    finish: phrase(asked.length < changes.length ? "comparing-now-the-rest" : "comparing-now-answer"),
    hints: [rule, phrase("comparing-number-line")],
    rule,
    working: changes.map(({ sum, result }) => notation(`${sum} = ${result}`)),
  });
}

function likeWithLike({ values, shown }: Sizes, { found }: Pupil): Method {
  const lowest = lowestCommonMultiple(values.map(({ d }) => new Fraction(d)));
  const bottom = new Fraction(found.bottom ?? lowest);
  const hasFraction = shown.some((each) => each.includes("/"));
  const places = Math.max(...values.map((value) => placesOf(value) ?? 0));
  const alike = (value: Fraction): string =>
    hasFraction ? `${asNumber(value.mul(bottom))}/${bottom}` : asFixed(value, places);
  const lineUp = phrase("comparing-line-up");
  const sorted = ascending(values);
  const isAlike = new Set(shown.map((each) => each.split("/")[1])).size === 1;
  const tops = shown.map((each) => each.split("/")[0] ?? "");
  const theirTops = {
    ...step("tops", lineUp, tops[0] ?? "", lineUp),
    isUnasked: true,
    accepts: (reply: string) => (tops.includes(reply) ? reply : null),
  };
  const inColumns = hasFraction ? [] : [...padding(values, places), ...firstDifference(values, places)];
  const isByDigits = inColumns.some(({ id }) => id === "first-difference");
  return method({
    steps: hasFraction
      ? isAlike
        ? [theirTops]
        : [commonBottom(lowest), ...rewriting(values, shown, bottom, found.rewrite)]
      : inColumns,
    finish: phrase(
      found.tops
        ? "comparing-whole-fraction"
        : hasFraction
          ? "comparing-now-tops"
          : isByDigits
            ? "comparing-now-digits"
            : "comparing-now-answer",
    ),
    hints: [
      ...(values.some((value) => value.lt(0))
        ? [inTurn(phrase("comparing-colder"), phrase("comparing-now-answer"))]
        : []),
      hasFraction ? phrase(isAlike ? "comparing-now-tops" : "comparing-same-bottom") : lineUp,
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
    const given = numberOffered(reply);
    return given && isCounting(given) && given.divisible(lowest) ? String(given) : null;
  };
  return { ...step("bottom", phrase("comparing-common-bottom"), lowest, phrase("comparing-common-hint")), accepts };
}

/** Every fraction over one bottom. A child who sends one of a pair is asked for the other. */
function rewriting(values: Fraction[], shown: string[], bottom: Fraction, kept = ""): Step<Wording>[] {
  const tops = values.map((value) => value.mul(bottom));
  const rewritten = tops.map((top) => `${asNumber(top)}/${bottom}`);
  const changed = rewritten.filter((each) => !shown.includes(each));
  const answer = tops.map(asNumber).join(", ");
  const fractionsIn = (reply: string): string[] => reply.match(/\d+\/\d+/g) ?? [];
  const isOverOneBottom = (reply: string): boolean =>
    fractionsIn(reply).length === values.length &&
    new Set(fractionsIn(reply).map((each) => each.split("/")[1])).size === 1;
  const accepts = (reply: string): string | null => {
    const given = fractionsIn(reply).filter((each) => !shown.includes(each));
    if (listsJust(reply, tops) || (isOverOneBottom(reply) && listsJust(reply, values))) return answer;
    // "6/8 is bigger" has gone on to the answer.
    if (given.length === 0 || given.some((each) => !changed.includes(each)) || choiceIn(reply, ["more", "less"]))
      return null;
    return changed.every((each) => each === kept || given.includes(each))
      ? answer
      : values.length === 2
        ? (given[0] ?? null)
        : null;
  };
  const hint = phrase("fractions-same-to-top");
  const isMiss = (reply: string): boolean =>
    isOverOneBottom(reply) || (/^\d+\/\d+$/.test(reply) && reply.endsWith(`/${bottom}`) && !rewritten.includes(reply));
  const missed = sureSlip("changed-bottom-only", values.map(({ n }) => `${n}/${bottom}`).join(", "), hint, isMiss);
  const asking = (id: string, ask: string): Step<Wording> => ({
    ...step(id, phrase(ask, { bottom }), answer, hint, missed),
    accepts,
    mayEqualAnswer: values.length === 2,
  });
  const other = changed.includes(kept) ? [asking("rewrite-other", "comparing-rewrite-other")] : [];
  return [asking("rewrite", "comparing-rewrite"), ...other];
}

/** 0.5 as 0.500 shows that more digits do not make a number bigger. The shortest stands for them all. */
function padding(values: Fraction[], places: number): Step<Wording>[] {
  const [shortest] = values
    .filter((value) => value.gt(0) && placesOf(value) !== places)
    .sort((a, b) => (placesOf(a) ?? 0) - (placesOf(b) ?? 0));
  if (!shortest) return [];
  const ask = phrase("comparing-pad", { value: shortest, places });
  return [{ ...paddingStep(shortest, places), ask }];
}

function firstDifference(values: Fraction[], places: number): Step<Wording>[] {
  if (values.some((value) => value.lt(0))) return [];
  const highest = Math.max(0, ...values.map((value) => (value.equals(0) ? 0 : exponentOf(value))));
  const digitsAt = (place: number): Fraction[] => values.map((value) => digitAt(value, place));
  const place = counting(-places, highest).findLast((each) => new Set(digitsAt(each).map(String)).size > 1);
  if (place === undefined || !placeName(place)) return [];
  const digits = digitsAt(place);
  const isDigits = (reply: string): boolean =>
    !numbersIn(reply).some((one) => values.some((value) => value.equals(one))) &&
    (listsJust(reply, digits) || digits.some((digit) => reply === String(digit)));
  return [
    placeStep("first-difference", phrase("comparing-which-column"), place, phrase("place-chart")),
    offered("first-digits", digits.join(", "), isDigits),
  ];
}
