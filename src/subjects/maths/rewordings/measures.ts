import { countOf, decline, type Gist, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import { givenText } from "../../quantities/amount.ts";
import { asLength } from "../topics/time/spans.ts";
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

/** 3:45 is first taken for a ratio, and 3.45 for a decimal. */
function clocksIn(gist: Gist): Piece[] {
  const isClock = ({ kind, text }: Piece): boolean => kind === "clock" || /^[0-2]?\d[:.][0-5]\d$/.test(text);
  return gist.spend(gist.pieces.filter(isClock));
}

const timeBetween: Rewording = {
  needs: [["how-long", "how-many"]],
  allows: ["start", "end", "leave", "lasts", "wait", "then"],
  inStories: true,
  read(gist) {
    const [from, to, third] = clocksIn(gist);
    const unit = gist.unit();
    if (!from || !to || third || (gist.has("how-many") && unit?.measure !== "time")) decline();
    gist.all("unit");
    const [first] = gist.words("start", "end", "leave");
    const isEndFirst = means(first, "end") && gist.has("start");
    const isNowTold = gist
      .words("now")
      .some((word) => gist.sentenceOf(word).includes(to) && gist.pieces.indexOf(word) > gist.pieces.indexOf(from) + 1);
    const isNowLast = means(gist.neighbour(from, -1), "to") || means(gist.neighbour(to, -1), "from") || isNowTold;
    return isEndFirst || isNowLast ? decline() : `how long is it from ${from.text} to ${to.text}`;
  },
};

/** One time of day, and the lengths of time that follow it or lead up to it. */
const laterOrEarlier: Rewording = {
  needs: [["what-time", "after", "before"]],
  allows: ["start", "end", "leave", "lasts", "now", "then", "wait", "another"],
  inStories: true,
  read(gist) {
    const [clock, other] = clocksIn(gist);
    const [length = decline(), ...more] = gist.all("amount");
    if (!clock || other || !gist.has("ask") || [length, ...more].some(({ unit }) => unit?.measure !== "time"))
      decline();
    const direction = directionOf(clock, length, gist);
    if (more.length === 0) return `what time is ${length.text} ${direction} ${clock.text}`;
    const seconds = [length, ...more].reduce((sum, { value, unit }) => sum + value * (unit?.size ?? 0), 0);
    return `what time is ${asLength(seconds / 60)} ${direction} ${clock.text}`;
  },
};

function directionOf(clock: Piece, length: Piece, gist: Gist): string {
  const { asking, pieces } = gist;
  const told = (...senses: string[]): Piece[] => gist.words(...senses).filter((word) => !asking.includes(word));
  const next = gist.neighbour(length, 1);
  if (means(next, "after", "before") && asking.includes(length)) return gist.oneOf("after", "before");
  const isClockFirst = pieces.indexOf(clock) < pieces.indexOf(length);
  const isLate = gist.has("late");
  // "20 minutes after Sam" and "20 minutes late" do not say whose time the clock gives.
  if (told("after", "before").some((word) => word !== next || !means(word, "later"))) decline();
  if (gist.asks("before", "late")) decline();
  // What the clock is the time of: the nearest word before it, or else after.
  const events = told("start", "end", "leave");
  const event = events.findLast((word) => pieces.indexOf(word) < pieces.indexOf(clock)) ?? events[0];
  if (isLate)
    return gist.asks("end") && !gist.asks("due") && (!means(event, "end") || gist.has("due")) ? "after" : decline();
  if (means(next, "after")) return isClockFirst ? "after" : decline();
  if (gist.asks("start", "leave")) {
    // A journey that takes some time leads up to a start, and follows an ending.
    const isJourney = gist.asks("leave") && gist.words("lasts").some(({ text }) => /^t(?:ake|ook)/.test(text));
    if (isJourney && means(event, "start") && !gist.has("wait")) return "before";
    if (isJourney && /^(?:end|finish|close)/.test(event?.text ?? "")) decline();
    if (!means(event, "end"))
      return means(event, "start") && gist.asks("leave") && gist.has("wait") ? "after" : decline();
    return gist.has("wait") ? "after" : gist.has("lasts") ? "before" : decline();
  }
  const isAhead = asking.includes(length) && means(gist.neighbour(length, -1), "in");
  return gist.asks("end") || isAhead ? "after" : decline();
}

function temperaturesIn(gist: Gist): Piece[] {
  const amounts = gist.all("amount");
  // "In the day" is no unit here.
  gist.spend(gist.left("unit").filter(({ unit }) => unit?.measure === "time"));
  const isTemperature = gist.has("temperature", "celsius") || amounts.some(({ unit, value }) => unit && value < 0);
  const isInDegrees =
    amounts.some(({ unit }) => unit) && amounts.every(({ unit }) => !unit || unit.measure === "angle");
  return amounts.length === 2 && isTemperature && (isInDegrees || amounts.every(({ unit }) => !unit))
    ? amounts
    : decline();
}

const WARMER = ["rise", "up", "warmer"];
const COLDER = ["fall", "down", "colder"];

const temperatureChange: Rewording = {
  needs: [[...WARMER, ...COLDER]],
  allows: ["then", "now", "new", "start", "after"],
  inStories: true,
  read(gist) {
    const [first = decline(), second = decline()] = temperaturesIn(gist);
    const [word = decline(), other] = gist.words(...WARMER, ...COLDER);
    const isComparison =
      means(gist.neighbour(word, 1), "than") && gist.neighbour(word, -1) === first && gist.has("than");
    const [start, change] = isComparison ? [second, first] : [first, second];
    const isTold =
      (gist.pieces.indexOf(start) < gist.pieces.indexOf(word) && !gist.asking.includes(word)) || !gist.has("ask");
    const isBy = !means(gist.neighbour(change, -1), "to") && !means(gist.neighbour(start, -1), "by", "from");
    if (other || change.value <= 0 || !isBy || !(isComparison || isTold) || gist.has("how-many") || gist.asks("start"))
      decline();
    return `The temperature is ${start.value}°C and ${means(word, ...WARMER) ? "rises" : "falls"} by ${change.value}°C. What is the new temperature?`;
  },
};

/** A depth, a balance or a temperature that starts below zero or changes twice: each amount goes by its own word. */
const level: Rewording = {
  needs: [[...WARMER, ...COLDER, "pay-in", "withdraw"], "ask"],
  allows: ["then", "now", "new", "start", "after", "temperature", "celsius", "another"],
  inStories: true,
  read(gist) {
    gist.all("clock");
    const [start = decline(), ...changes] = gist.all("amount");
    const words = gist.words(...WARMER, ...COLDER, "pay-in", "withdraw");
    const at = (piece: Piece): number => gist.pieces.indexOf(piece);
    const isSigned = start.value < 0 || gist.has("temperature");
    const isOneUnit = new Set([start, ...changes].flatMap(({ unit }) => unit?.symbol ?? [])).size <= 1;
    if (!isSigned || !isOneUnit || words.length !== changes.length || gist.asks("start", "how-many", "how-much"))
      decline();
    const moves = changes.map((change, place) => {
      const word = words[place] ?? decline();
      const isBy =
        change.value > 0 && !means(gist.neighbour(change, -1), "to", "from") && change.unit?.measure !== "percent";
      if (!isBy || at(word) < at(start) || Math.abs(at(word) - at(change)) > 3 || gist.asking.includes(word)) decline();
      return `${means(word, ...WARMER, "pay-in") ? "+" : "-"} ${change.value}`;
    });
    return `work out ${start.value} ${moves.join(" ")}`;
  },
};

const temperatureGap: Rewording = {
  needs: [["difference", "how-many", "how-much"]],
  allows: ["then", "now", "than", "start", ...WARMER, ...COLDER],
  inStories: true,
  read(gist) {
    const [first = decline(), second = decline()] = temperaturesIn(gist);
    const isAsked = gist.asks("difference", "change", ...WARMER, ...COLDER);
    const isChange = (amount: Piece): boolean =>
      means(gist.neighbour(amount, -1), "by", ...WARMER, ...COLDER) ||
      means(gist.neighbour(amount, 1), ...WARMER, ...COLDER);
    return isAsked && ![first, second].some(isChange)
      ? `difference between ${first.value} and ${second.value}`
      : decline();
  },
};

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

const enlarged: Rewording = {
  needs: ["scale-factor", "enlarge"],
  allows: ["how-long", "after", "shape-rectangle", "shape-triangle", "shape-square"],
  inStories: true,
  read(gist) {
    const [length, factor] = [gist.amount("length"), gist.after("scale-factor") ?? decline()];
    const isNewAsked = gist.asks("new", "now", "enlarge") && !gist.asks("scale-factor");
    return isNewAsked && !factor.unit ? `work out ${length.text} × ${factor.text}` : decline();
  },
};

const fence: Rewording = {
  needs: ["around", "shape-rectangle"],
  allows: ["total", "how-many", "how-long"],
  inStories: true,
  read(gist) {
    const sides = [gist.amount("length"), gist.amount("length")];
    const isAsked = gist.asks("around") && !gist.has("cost") && !sides.some((side) => gist.asking.includes(side));
    const isGiven = gist
      .words("around")
      .some((word) => !gist.asking.includes(word) && gist.sentenceOf(word).some((piece) => sides.includes(piece)));
    return isAsked && !isGiven ? `perimeter of a rectangle ${sides.map(({ text }) => text).join(" by ")}` : decline();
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

export const MEASURE_REWORDINGS = [
  halfOrWhole,
  coins,
  enlarged,
  fence,
  converting,
  poundsAndOunces,
  exchanging,
  timeBetween,
  laterOrEarlier,
  temperatureChange,
  temperatureGap,
  level,
];
