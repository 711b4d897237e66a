import { decline, type Gist, means } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import { answered, fact, sum, worked } from "../../cues/worked.ts";
import { type Amount, exactly, givenText, isSame, numberText, roundedTo, valueIn } from "../../quantities/amount.ts";
import type { Exercise } from "../../subject.ts";
import { regionAnswer } from "../algebra/answers/region.ts";
import { setAnswer } from "../algebra/answers/values.ts";
import { parseStatement } from "../algebra/engine/parse.ts";
import { regionOf } from "../algebra/engine/regions.ts";
import { treeFrom } from "../algebra/givens.ts";
import { answering } from "../algebra/marking.ts";
import { lettersOf, parseExpression } from "../expression.ts";
import { written } from "../notation.ts";
import { phrase } from "../teaching.ts";
import { valueAt } from "../working/values.ts";

/** A rounded amount, and the step that it was rounded to in its own unit. */
function roundedIn(gist: Gist): { amount: Amount; step: number; letter: string } {
  const precision = gist.precision();
  const nearest = precision ? null : gist.nearest();
  const [, named, digits] = /^([a-z]) ?= ?([\d.]+)$/.exec(gist.maybe("notation")?.text ?? "x") ?? [];
  const amount = digits ? { value: Number(digits), unit: null } : gist.take("amount");
  if (!(amount.value > 0) || (nearest?.unit && nearest.unit.measure !== amount.unit?.measure)) decline();
  const shift = precision?.kind === "figures" ? Math.floor(Math.log10(amount.value)) + 1 : 0;
  const step = nearest ? valueIn(nearest, amount.unit) : 10 ** (shift - (precision?.count ?? 0));
  // Just under 100, one significant figure is a smaller step than just over it.
  const changesStep = precision?.kind === "figures" && Number.isInteger(Math.log10(amount.value));
  if (changesStep || !exactly(amount.value).divisible(exactly(step))) decline();
  return { amount, step, letter: named ?? gist.pieces.findLast((piece) => means(piece, "letter"))?.text ?? "x" };
}

const bounds: Kind<Exercise> = {
  needs: [
    ["lower-bound", "upper-bound", "both-bounds", "interval", "smallest", "biggest"],
    ["nearest", "places", "figures"],
  ],
  allows: ["round"],
  inStories: true,
  read(gist) {
    const said = gist.oneOf("lower-bound", "upper-bound", "both-bounds", "interval", "smallest", "biggest");
    const { amount, step, letter } = roundedIn(gist);
    // A measurement can be as small as its lower bound, but never reaches its upper one.
    const isLeast = said === "smallest" && amount.unit && amount.unit.measure !== "money" && !gist.asks("whole");
    const wanted = isLeast && gist.asksOfWhatItTold() ? "lower-bound" : said;
    const half = sum`${step} ÷ 2`;
    const [lower, upper] = [sum`${amount} − ${half}`, sum`${amount} + ${half}`];
    const given = { amount: givenText(amount), step: givenText({ value: step, unit: amount.unit }) };
    const values = { ...given, rounded: phrase("accuracy-nearest", given), letter };
    const outline = { id: "bound", question: `accuracy-${wanted}`, values, steps: { half } };
    if (wanted === "interval") {
      const text = `${numberText(lower.value)} ≤ ${letter} < ${numberText(upper.value)}`;
      const region = regionOf([parseStatement(text) ?? decline()], letter);
      return {
        ...answered(outline, text, [lower, upper]),
        ...answering(regionAnswer(letter, region, { inDecimals: true })),
      };
    }
    if (wanted === "both-bounds") {
      const both = setAnswer([lower, upper].map(({ value }) => treeFrom(numberText(value))));
      const prepare = (reply: string): string => (reply.match(/-?\d+(?:\.\d+)?/g) ?? []).join(", ");
      const slips = { "whole-step": `${numberText(amount.value - step)}, ${numberText(amount.value + step)}` };
      return {
        ...answered({ ...outline, id: "bounds", rule: phrase("bound-rule"), slips }, both.text, [lower, upper]),
        ...answering({ ...both, prepare }),
      };
    }
    const isLower = wanted === "lower-bound" || wanted === "smallest";
    const slips = { "whole-step": amount.value + (isLower ? -step : step) };
    if (wanted.endsWith("bound")) return worked({ ...outline, slips }, isLower ? lower : upper, amount.unit);
    // Only among whole numbers is there a largest that rounds down.
    if (step % 2 !== 0 || !gist.has("whole", "number") || (amount.unit && !gist.has("whole"))) decline();
    return worked({ ...outline, slips }, isLower ? lower : sum`${amount} + ${half} − 1`, amount.unit);
  },
};

const NUMBER = /\d+(?:\.\d+)?/g;

function toFirstDigit(number: string): string {
  return roundedTo(Number(number), { kind: "figures", count: 1 });
}

/** There are several good ways to estimate, so the marker calls no estimate wrong that is near this one. */
const estimate: Kind<Exercise> = {
  needs: ["estimate"],
  allows: ["each", "number", "value", "round", "first", "result"],
  read(gist) {
    const expression = parseExpression(gist.take("notation").text) ?? decline();
    const text = written(expression);
    const { kind = "figures", count = 1 } = gist.precision() ?? {};
    const step = gist.has("nearest") ? gist.nearest().value : null;
    const isOtherRounding = (text.match(NUMBER) ?? []).some(
      (number) => step && Math.round(Number(number) / step) * step !== Number(toFirstDigit(number)),
    );
    if (kind !== "figures" || count !== 1 || isOtherRounding) decline();
    if (lettersOf(expression).length > 0 || /[\^√]|\d\/\d/.test(text)) decline();
    const easier = text.replace(NUMBER, toFirstDigit);
    const last = { ...fact(valueAt(parseExpression(easier) ?? decline())), text: easier };
    const roundings = (text.match(NUMBER) ?? [])
      .filter((number) => toFirstDigit(number) !== number)
      .map((number, at) => [`round-${at}`, { ...fact(Number(toFirstDigit(number))), values: { number } }]);
    if (roundings.length === 0) decline();
    return worked({ id: "estimate", values: { sum: text }, steps: Object.fromEntries(roundings) }, last);
  },
};

const rootBetween: Kind<Exercise> = {
  needs: ["through", "whole"],
  allows: ["number", "consecutive"],
  read(gist) {
    gist.maybe("amount", ({ text }) => text === "2");
    const digits = gist.has("square-root")
      ? gist.count()
      : /^(?:√|sqrt)\(?(\d+)\)?$/.exec(gist.take("notation").text)?.[1];
    const number = Number(digits ?? decline());
    const root = Math.floor(Math.sqrt(number));
    if (root * root === number) decline();
    const steps = { below: sum`${root}²`, above: sum`${root + 1}²` };
    return answered({ id: "root-between", values: { number }, steps }, `${root} and ${root + 1}`);
  },
};

const closest: Kind<Exercise> = {
  needs: ["closest", "ask"],
  allows: ["number", "fraction", "decimal"],
  read(gist) {
    const target = gist.after("closest") ?? decline();
    const list = gist.list();
    const gaps = list.map((each) => sum`${Math.max(each.value, target.value)} − ${Math.min(each.value, target.value)}`);
    const least = Math.min(...gaps.map(({ value }) => value));
    const [nearest = decline(), other] = list.filter((_, at) => isSame(gaps[at]?.value ?? 0, least));
    if (other || [target, ...list].some(({ unit }) => unit)) decline();
    const at = list.findIndex((each) => each !== nearest);
    const gap = gaps[at]?.isExact ? gaps[at] : undefined;
    const steps = { ...(gap && { gap: { ...gap, values: { number: list[at]?.text ?? "" } } }) };
    const values = { target: target.text, list: list.map(({ text }) => text).join(", ") };
    return answered({ id: "closest", values, steps }, nearest.text);
  },
};

export const accuracy = cuedTopic({
  id: "accuracy",
  strand: "number",
  ages: [12, 99],
  needs: ["rounding"],
  kinds: [bounds, estimate, rootBetween, closest],
  practice({ between, pick }, age) {
    const rounded = `${between(12, 95) * 10} has been rounded to the nearest 10`;
    const estimating = `Estimate ${between(21, 89)} × ${between(2, 8)}.${between(1, 9)} by rounding to 1 significant figure`;
    return age < 14 ? estimating : pick([estimating, `${rounded}. Find the ${pick(["lower", "upper"])} bound`]);
  },
});
