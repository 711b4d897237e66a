import { decline, type Gist, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import type { Rewording } from "./rewording.ts";

// Temperatures and heights that rise and fall.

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

export const LEVEL_REWORDINGS = [temperatureChange, temperatureGap, level];
