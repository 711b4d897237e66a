import { decline, type Gist, means } from "../cues/gist.ts";
import { type Kind, readKinds } from "../cues/kinds.ts";
import type { Piece } from "../cues/pieces.ts";
import { measured, sum } from "../cues/worked.ts";
import { mentions } from "../maths/replies.ts";
import { givenText, valueIn } from "../quantities/amount.ts";
import { type Measure, UNIT_OF_NAME } from "../quantities/units.ts";
import type { Exercise, Topic } from "../subject.ts";

// Physics that turns on a word, such as a direction, and so fits no table of formulae.

/** Each direction is followed by its opposite. */
const DIRECTIONS = ["left", "right", "up", "down", "forwards", "backwards"];

export function withKinds(topic: Topic, kinds: Kind<Exercise>[]): Topic {
  return { ...topic, read: (question) => readKinds(kinds, question, (exercise) => exercise) ?? topic.read(question) };
}

/** Which direction is named between this force and the next. */
function directionOf(force: Piece, gist: Gist): number {
  const rest = gist.pieces.slice(gist.pieces.indexOf(force) + 1);
  const word = rest.find((piece) => piece.kind === "amount" || means(piece, ...DIRECTIONS));
  const direction = DIRECTIONS.findIndex((sense) => means(word, sense));
  return direction < 0 ? decline() : direction;
}

/** Declines forces that are not along one line. */
function pointSameWay(first: Piece, second: Piece, gist: Gist): boolean {
  const [one, other] = [directionOf(first, gist), directionOf(second, gist)];
  const isInLine = Math.floor(one / 2) === Math.floor(other / 2) && gist.words(...DIRECTIONS).length === 2;
  return isInLine ? one === other : decline();
}

export const resultantForce: Kind<Exercise> = {
  needs: ["resultant", "ask"],
  inStories: true,
  read(gist) {
    const [first, second] = [gist.amount("force"), gist.amount("force")];
    const said = gist.anyOneOf("same-way", "opposite-ways");
    const isSameWay = said ? said === "same-way" : pointSameWay(first, second, gist);
    // An answer with a direction in it is more than a number.
    if (!gist.asks("resultant") || gist.has("direction") || first.unit?.size !== second.unit?.size) decline();
    const [small = 0, large = 0] = [first.value, second.value].sort((a, b) => a - b);
    const [total, difference] = [sum`${large} + ${small}`, sum`${large} − ${small}`];
    const [answer, slip] = isSameWay ? [total, difference] : [difference, total];
    const outline = {
      id: "resultant",
      question: isSameWay ? "resultant-same-way" : "resultant-opposite-ways",
      values: { first: givenText(first), second: givenText(second) },
      slips: { "wrong-operation": slip.value },
    };
    return small > 0 ? measured(outline, answer, first.unit) : decline();
  },
};

export const runningCost: Kind<Exercise> = {
  needs: ["per-kwh", "ask"],
  inStories: true,
  read(gist) {
    const [power, time, price] = [gist.amount("power"), gist.amount("time"), gist.amount("money")];
    const isPrice = means(gist.pieces[gist.pieces.indexOf(price) + 1], "per-kwh");
    if (!isPrice || !gist.asks("cost") || [power, time, price].some(({ value }) => value <= 0)) decline();
    const kilowatts = valueIn(power, UNIT_OF_NAME.get("kw") ?? decline());
    const energy = sum`${kilowatts} × ${valueIn(time, UNIT_OF_NAME.get("h") ?? decline())}`;
    const values = { power: givenText(power), time: givenText(time), price: givenText(price) };
    return measured({ id: "running-cost", values, steps: { energy } }, sum`${energy} × ${price}`, price.unit);
  },
};

/** The same amounts may come with another question: the moment itself, or how far the sound travels. */
function askedForPartner(gist: Gist): void {
  const textOf = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join(" ");
  if (mentions(textOf(gist.asking), "heard-science-otherwise")) decline();
  // "By 2 m³" and "1 m from the end" are not the amounts that go into the sum.
  const isChange = gist.left("amount").some((amount) => means(gist.neighbour(amount, -1), "by"));
  if (isChange || mentions(textOf(gist.pieces), "heard-science-elsewhere")) decline();
}

/** Of three amounts, the first two belong together, and their product stays the same. */
function keepingProduct(id: string, measures: [Measure, Measure]): Kind<Exercise> {
  return {
    needs: [id, "ask"],
    allows: ["science", "left", "right", "another", "new"],
    inStories: true,
    read(gist) {
      askedForPartner(gist);
      const [first, second, now] = [0, 1, 2].map(() => gist.amount(...measures)) as [Piece, Piece, Piece];
      const [alike, other] = first.unit?.measure === now.unit?.measure ? [first, second] : [second, first];
      if (first.unit?.measure === second.unit?.measure || [first, second, now].some(({ value }) => value <= 0))
        decline();
      const [product, size] = [sum`${alike} × ${other}`, valueIn(now, alike.unit)];
      const values = { first: givenText(first), second: givenText(second), now: givenText(now) };
      const slips = { "misarranged-formula": (other.value * size) / alike.value };
      return measured({ id, values, steps: { product }, slips }, sum`${product} ÷ ${size}`, other.unit);
    },
  };
}

export const lever = keepingProduct("lever", ["force", "length"]);
export const gasLaw = keepingProduct("gas-law", ["pressure", "volume"]);

export const echo: Kind<Exercise> = {
  needs: ["echo", "ask"],
  allows: ["science", "after", "back"],
  inStories: true,
  read(gist) {
    askedForPartner(gist);
    const [speed, time] = [gist.amount("speed"), gist.amount("time")];
    if (speed.unit?.symbol !== "m/s" || speed.value <= 0 || time.value <= 0) decline();
    const both = sum`${speed} × ${valueIn(time, UNIT_OF_NAME.get("s") ?? null)}`;
    const outline = { id: "echo", values: { speed: givenText(speed), time: givenText(time) }, steps: { both } };
    return measured({ ...outline, pieces: [time.value / 2] }, sum`${both} ÷ 2`, UNIT_OF_NAME.get("m") ?? null);
  },
};

export const reactionRate: Kind<Exercise> = {
  needs: ["reaction-rate"],
  allows: ["science", "mean"],
  inStories: true,
  read(gist) {
    const [made, time] = [gist.amount("volume", "mass"), gist.amount("time")];
    if (made.value <= 0 || time.value <= 0) decline();
    // Minutes may be left as they are or turned into seconds, so only seconds have one answer.
    const symbol = time.unit?.symbol === "s" ? `${made.unit?.symbol}/s` : decline();
    const values = { made: givenText(made), time: givenText(time) };
    const slips = { "misarranged-formula": time.value / made.value };
    const exercise = measured({ id: "reaction-rate", values, slips }, sum`${made} ÷ ${time}`, null);
    const mark: Exercise["mark"] = (reply) => exercise.mark?.(reply.replace(/ ?(?:cm|dm|ml|g).*$/i, "")) ?? null;
    return { ...exercise, answer: `${exercise.answer} ${symbol}`, mark };
  },
};
