import { decline, means, sharedUnit } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import type { Piece } from "../../cues/pieces.ts";
import { answered, fact, measured, sum, worked } from "../../cues/worked.ts";
import type { Dice } from "../../dice.ts";
import { exactly, givenText, isShort, numberText, valueIn } from "../../quantities/amount.ts";
import { UNIT_OF_NAME } from "../../quantities/units.ts";
import type { Exercise } from "../../subject.ts";
import type { Mark } from "../answers/verdict.ts";
import { highestCommonFactor } from "../numbers.ts";
import { bareReply } from "../replies.ts";
import { oneShare, shareAsFraction } from "./shares.ts";

const unitRatio: Kind<Exercise> = {
  needs: ["ask"],
  allows: ["ratio"],
  read(gist) {
    const wanted = gist.maybe("ratio", ({ text }) => /^(?:1 ?: ?n|n ?: ?1)$/.test(text)) ?? decline();
    const form = wanted.text.replaceAll(" ", "");
    const { parts } = gist.take("ratio");
    const by = parts[form === "1:n" ? 0 : 1] ?? 0;
    const divided = parts.map((part) => sum`${part} ÷ ${by}`);
    if (parts.length !== 2 || !divided.every(({ isExact }) => isExact)) decline();
    const another = ({ between, pick }: Dice): string => `Write ${pick([2, 5])}:${between(7, 30)} in the form 1:n`;
    const sides = divided.map(({ value }) => numberText(value));
    const slips = { "reversed-the-ratio": sides.toReversed().join(":") };
    const outline = {
      id: "unit-ratio",
      another,
      values: { ratio: parts.join(":"), form },
      steps: { by: fact(by) },
      slips,
    };
    return answered(outline, sides.join(":"), divided);
  },
};

/** "a:b is 2:3 and b:c is 4:5. Find a:c", or a:b:c. */
const joinedRatios: Kind<Exercise> = {
  needs: ["ask"],
  allows: ["ratio", "simplify"],
  read(gist) {
    const ratios = gist.all("ratio");
    const names = ratios.map(({ text }) => text.replaceAll(" ", ""));
    const [, a, b, c] = /^([a-z]):([a-z]),\d+:\d+,\2:([a-z]),\d+:\d+,\1:(?:\2:)?\3$/.exec(names.join()) ?? decline();
    const [[p = 0, q = 0] = [], [r = 0, s = 0] = []] = [ratios[1]?.parts, ratios[3]?.parts];
    if (new Set([a, b, c]).size < 3 || ![p, q, r, s].every((part) => part > 0 && part < 1000)) decline();
    const shared = exactly(q).lcm(r).valueOf();
    const [first, last] = [sum`${p} × ${shared / q}`, sum`${s} × ${shared / r}`];
    const parts = (names[4]?.length === 3 ? [first.value, last.value] : [first.value, shared, last.value]).map(exactly);
    const given = `${names[0]} = ${names[1]}, ${names[2]} = ${names[3]}`;
    const values = { given, wanted: names[4] ?? "", a: a ?? "", b: b ?? "", c: c ?? "", q, r, shared };
    const pieces = [`${first.value}:${shared}`, `${shared}:${last.value}`];
    const outline = { id: "joined-ratios", values, pieces, steps: { shared: fact(shared), first, last } };
    const answer = parts.map((part) => part.div(highestCommonFactor(parts))).join(":");
    const mark = (reply: string): Mark | null => {
      const given = bareReply(reply)
        .replaceAll(" ", "")
        .replace(/^[a-z:]+=/, "");
      const sides = /^[1-9]\d{0,5}(?::[1-9]\d{0,5})+$/.test(given) ? given.split(":").map(Number).map(exactly) : [];
      const isSame = sides.length > 0 && sides.map((side) => side.div(highestCommonFactor(sides))).join(":") === answer;
      return isSame ? { verdict: given === answer ? "right" : "wrong_form", given } : null;
    };
    return { ...answered(outline, answer), mark };
  },
};

/** What is measured on paper is in centimetres or less. */
const LONGEST_ON_PAPER = 0.01;

const mapScale: Kind<Exercise> = {
  needs: ["scale", "ask"],
  allows: ["ratio", "how-many", "how-long"],
  inStories: true,
  read(gist) {
    gist.pairOfPlaces();
    const [[one, scale = 0, third], amount] = [gist.take("ratio").parts, gist.amount("length")];
    const given = amount.unit ?? decline();
    const isToReal = given.size <= LONGEST_ON_PAPER;
    const usual = isToReal ? (scale >= 10_000 ? "km" : "m") : "cm";
    const unit = gist.unit() ?? UNIT_OF_NAME.get(usual) ?? decline();
    const asked = gist.asking.find((piece) => means(piece, "real", "map"));
    const isAskedOtherwise = asked ? means(asked, "real") !== isToReal : false;
    if (one !== 1 || third || !(scale > 1) || unit.measure !== "length" || isAskedOtherwise) decline();
    const [small, large] = isToReal ? [given, unit] : [unit, given];
    const values = {
      ratio: `1:${scale}`,
      amount: givenText(amount),
      unit: unit.symbol,
      small: small.symbol,
      large: large.symbol,
    };
    const each = sum`${scale} ÷ ${large.size / small.size}`;
    const last = isToReal ? sum`${amount} × ${each}` : sum`${amount} ÷ ${each}`;
    const slips = { "converted-the-wrong-way": isToReal ? amount.value / each.value : amount.value * each.value };
    return worked(
      { id: "map", question: isToReal ? "map-to-real" : "map-to-map", values, steps: { each }, slips },
      last,
      unit,
    );
  },
};

const multiplier: Kind<Exercise> = {
  needs: ["multiplier"],
  allows: ["decimal", "number", "times"],
  read(gist) {
    const [way, percent] = [gist.oneOf("rise", "fall"), gist.amount("percent")];
    const change = sum`${percent} ÷ 100`;
    const last = way === "rise" ? sum`1 + ${change}` : sum`1 − ${change}`;
    if (last.value <= 0 || !isShort(last.value)) decline();
    const values = { percent: givenText(percent) };
    const slips = { "changed-the-wrong-way": 2 - last.value };
    return worked({ id: "multiplier", question: `multiplier-${way}`, values, steps: { change }, slips }, last);
  },
};

const scaleFactor: Kind<Exercise> = {
  needs: ["scale-factor"],
  allows: ["enlarge", "shape-triangle", "shape-rectangle", "shape-square"],
  inStories: true,
  read(gist) {
    const [first, second] = [gist.amount("length"), gist.amount("length")];
    const to = valueIn(second, first.unit);
    // Only "from" says which way it goes when the larger comes first.
    const isSureOfWay = to > first.value || means(gist.neighbour(first, -1), "from");
    if (!gist.asks("scale-factor") || !isSureOfWay || !isShort(to / first.value)) decline();
    gist.maybe("amount", ({ text }) => text === "2");
    const values = { first: givenText(first), second: givenText(second) };
    return worked(
      { id: "similar", values, slips: { "added-the-difference": to - first.value } },
      sum`${to} ÷ ${first}`,
    );
  },
};

/** "A 2 m pole casts a 3 m shadow. A tree casts an 18 m shadow. How tall is the tree?" */
const shadows: Kind<Exercise> = {
  needs: ["shadow", "height", "ask"],
  allows: ["together"],
  inStories: true,
  read(gist) {
    const lengths = [1, 2, 3].map(() => gist.amount("length"));
    const isShadow = (length: Piece): boolean => {
      const at = gist.pieces.indexOf(length);
      const lead = gist.pieces.slice(0, at).findLast((piece) => !means(piece, "of", "is", "distance"));
      return means(gist.pieces[at + 1], "shadow") || means(lead, "shadow");
    };
    const [height = decline(), shadow = decline(), other = decline()] = lengths;
    const isInOrder = !isShadow(height) && isShadow(shadow) && isShadow(other);
    if (!isInOrder || !gist.asks("height") || gist.asks("shadow") || !sharedUnit(lengths)) decline();
    if (lengths.some(({ value }) => value <= 0)) decline();
    const values = { height: givenText(height), shadow: givenText(shadow), other: givenText(other) };
    const factor = sum`${other} ÷ ${shadow}`;
    const slips = { "added-the-difference": height.value + other.value - shadow.value };
    return measured({ id: "shadows", values, steps: { factor }, slips }, sum`${height} × ${factor}`, height.unit);
  },
};

export const scaling = cuedTopic({
  id: "scaling",
  strand: "fractions",
  ages: [11, 99],
  needs: ["ratio", "percentages"],
  kinds: [oneShare, shareAsFraction, unitRatio, joinedRatios, mapScale, multiplier, scaleFactor, shadows],
  practice({ between, pick }) {
    const [first, second] = [between(2, 3), pick([5, 7])];
    return pick([
      `The ratio is ${first}:${second} and the total is £${(first + second) * between(4, 12)}. Find the second share`,
      `The scale is 1:${pick([20_000, 50_000])}. Find the real distance in km for ${between(6, 19)} cm`,
    ]);
  },
});
