import { countOf, decline } from "../../cues/gist.ts";
import { numberText } from "../../quantities/amount.ts";
import { type Rewording, subjectOf } from "./rewording.ts";

// Questions about digits, rounding and where a number stands.

const rounding: Rewording = {
  needs: [["nearest", "places", "figures"]],
  allows: ["round", "number"],
  read(gist) {
    const precision = gist.precision();
    if (precision) return `round ${subjectOf(gist)} to ${precision.count} ${precision.kind === "places" ? "dp" : "sf"}`;
    const { value, unit } = gist.has("or") ? decline() : gist.nearest();
    return `round ${subjectOf(gist)} to the nearest ${numberText(value)} ${unit?.symbol ?? ""}`;
  },
};

/** "Which multiple of 10 is nearest to 76?" */
const nearestMultiple: Rewording = {
  needs: ["multiple", "closest"],
  read(gist) {
    const [step, number] = [countOf(gist.after("multiple"), 2), gist.after("closest") ?? decline()];
    return `round ${number.text} to the nearest ${step}`;
  },
};

const digitWorth: Rewording = {
  needs: [["worth", "value"]],
  allows: ["digit", "number"],
  read(gist) {
    const [digit, number] = [gist.amount("number"), gist.amount("number")].sort(
      (a, b) => a.text.length - b.text.length,
    );
    return `value of the ${digit?.text} in ${number?.text}`;
  },
};

const inBetween: Rewording = {
  needs: ["number", "through", "ask"],
  read(gist) {
    const [first, second] = [gist.count(0), gist.count(0)];
    return Math.abs(first - second) === 2 ? `what number is halfway between ${first} and ${second}` : decline();
  },
};

const fromExpandedForm: Rewording = {
  needs: ["standard"],
  allows: ["number"],
  read(gist) {
    const { text } = gist.take("notation");
    return /^[\d,.]+(?: ?\+ ?[\d,.]+)+$/.test(text) ? `work out ${text}` : decline();
  },
};

const nextDoor: Rewording = {
  needs: [["before", "after"], "ask"],
  allows: ["number"],
  read(gist) {
    const way = gist.oneOf("before", "after");
    return `what number comes ${way} ${countOf(gist.after(way))}`;
  },
};

export const PLACE_VALUE_REWORDINGS = [nextDoor, inBetween, fromExpandedForm, rounding, nearestMultiple, digitWorth];
