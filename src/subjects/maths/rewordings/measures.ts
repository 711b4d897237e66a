import { countOf, decline, type Gist, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import { givenText } from "../../quantities/amount.ts";
import type { Rewording } from "./rewording.ts";

/** Beside ounces, pounds are a weight. */
const poundsAndOunces: Rewording = {
  needs: [["in", "to", "how-many"]],
  allows: ["change"],
  read(gist) {
    const [amount, unit] = [gist.take("amount"), gist.maybe("unit") ?? decline()];
    if (/pounds?$/.test(amount.text) && unit.unit?.symbol === "oz") return `convert ${amount.value} lb to oz`;
    return amount.unit?.symbol === "oz" && unit.text === "pounds" ? `convert ${amount.text} to lb` : decline();
  },
};

const converting: Rewording = {
  needs: [["in", "to", "how-many"]],
  allows: ["change", "equivalent"],
  read(gist) {
    const unit = gist.unit() ?? decline();
    const amounts = gist.all("amount");
    if (amounts.length === 0 || amounts.length > 2 || amounts.some((each) => each.unit?.measure !== unit.measure))
      decline();
    const [first, second] = amounts;
    if (first && second && gist.neighbour(first, 1) !== second) decline();
    return `convert ${amounts.map(({ text }) => text).join(" ")} to ${unit.symbol}`;
  },
};

/** "1 cm stands for 5 km", "£1 = €1.16": two amounts that are the same thing, and a third to change. */
const exchanging: Rewording = {
  needs: [["is", "worth", "scale", "exchange"]],
  allows: ["change", "distance", "real", "equivalent", "each", "how-many", "how-long"],
  inStories: true,
  read(gist) {
    gist.pairOfPlaces();
    const amounts = gist.all("amount");
    const at = amounts.findIndex((amount, index) => areEquated(gist, amount, amounts[index + 1]));
    const [pair, [now, other]] = [amounts.slice(at, at + 2), amounts.toSpliced(at, 2)];
    const from = pair.find(({ unit }) => unit?.symbol === now?.unit?.symbol);
    const to = pair.find(({ unit }) => unit?.symbol !== now?.unit?.symbol);
    if (at < 0 || !now || other || !from?.unit || from.unit.measure !== to?.unit?.measure) decline();
    const asked = gist.asking.findLast(({ kind }) => kind === "unit")?.unit;
    gist.all("unit");
    const isWanted = !asked || asked.symbol === to.unit.symbol;
    return isWanted
      ? `Direct proportion: ${givenText(from)} goes with ${givenText(to)}. What goes with ${givenText(now)}?`
      : decline();
  },
};

function areEquated(gist: Gist, first: Piece, second: Piece | undefined): boolean {
  const link = second ? gist.pieces.slice(gist.pieces.indexOf(first) + 1, gist.pieces.indexOf(second)) : [];
  const senses = gist.has("scale", "exchange") ? ["is", "worth", "to"] : ["is", "worth"];
  return (
    link.length <= 5 &&
    link.some((piece) => means(piece, ...senses)) &&
    !link.some((piece) => piece.kind === "stop" || means(piece, "ask", "and"))
  );
}

const CENTS = { "quarter-coin": 25, dime: 10, nickel: 5 };

const coins: Rewording = {
  needs: [["dime", "nickel"], "ask"],
  allows: ["total", "value", "worth"],
  inStories: true,
  read(gist) {
    const heaps = Object.entries(CENTS).flatMap(([coin, cents]) =>
      gist.has(coin) ? [countOf(gist.before(coin)) * cents] : [],
    );
    const pennies = gist.maybe(
      "amount",
      (count) => /^penn/.test(gist.neighbour(count, 1)?.text ?? "") || /penn/.test(count.text),
    );
    if (gist.has("cost", "change", "need")) decline();
    const all = [...heaps, ...(pennies ? [pennies.value] : [])];
    if (gist.has("how-many")) return gist.asks("cents") ? `work out ${all.join(" + ")}` : decline();
    return all.map((cents) => `$${(cents / 100).toFixed(2)}`).join(" + ");
  },
};

const halfOrWhole: Rewording = {
  needs: ["radius", "diameter"],
  read(gist) {
    const wanted = gist.asking.find((piece) => means(piece, "radius", "diameter")) ?? decline();
    const [given, other] = means(wanted, "radius") ? ["diameter", "radius"] : ["radius", "diameter"];
    return `Circle: ${given} = ${gist.amount("length", "number").text}. Find the ${other}`;
  },
};

export const MEASURE_REWORDINGS = [halfOrWhole, coins, converting, poundsAndOunces, exchanging];
