import { countOf, decline, type Gist, isValue, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import { exactly, givenText, numberText, valueIn } from "../../quantities/amount.ts";
import { denominatorOf } from "../answers/number-words.ts";
import { asksYesOrNo } from "../cued/sets/picking.ts";
import { asNumber } from "../notation.ts";
import { powerOfTen } from "../numbers.ts";
import { placeNamed } from "../places.ts";
import { type Rewording, subjectOf } from "./rewording.ts";

const OPERATIONS = ["add", "subtract", "times", "divide"];

function isAsking(gist: Gist): boolean {
  return gist.has("ask", "method", "missing", ...OPERATIONS) || decline();
}

/** A sum in signs, whatever the page says about how to do it. */
const sum: Rewording = {
  needs: [["ask", "method", "missing", "remainder", ...OPERATIONS]],
  allows: ["equivalent", "number", "fraction", "simplify", "total", "difference", "solve", "value"],
  read(gist) {
    const { text } = gist.take("notation");
    const asksForForm = gist.words(...OPERATIONS).some((word) => gist.neighbour(word, -1)?.text === "as");
    if (asksForForm || /[a-wyz]/.test(text.replaceAll("sqrt", ""))) decline();
    if (gist.has("remainder") && gist.has("fraction", "decimal"))
      return `write ${text} as a ${gist.oneOf("fraction", "decimal") === "decimal" ? "decimal" : "mixed number"}`;
    if (gist.has("remainder"))
      return gist.asking.some((piece) => means(piece, "remainder")) && !gist.has("divide", "with")
        ? `remainder of ${text}`
        : `${text} with a remainder`;
    return (isAsking(gist) && (gist.has("simplify") ? `simplify ${text}` : `work out ${text}`)) || decline();
  },
};

const moreOrLess: Rewording = {
  needs: [
    ["more", "less"],
    ["than", "then"],
  ],
  allows: ["number"],
  read(gist) {
    const direction = gist.oneOf("more", "less");
    const size = gist.before(direction) ?? gist.words("one")[0] ?? decline();
    // "5 is bigger than 3" tells.
    const change = means(gist.neighbour(size, 1), direction) ? (means(size, "one") ? "1" : size.text) : decline();
    const start = gist.after("than", "then") ?? decline();
    if (!means(gist.neighbour(start, -1), "than", "then")) decline();
    if (size.unit?.measure === "percent" && start.unit?.measure !== "percent" && !means(gist.pieces[0], "is"))
      return `${direction === "more" ? "increase" : "decrease"} ${start.text} by ${size.text}`;
    return gist.pieces.indexOf(start) < gist.pieces.findLastIndex(({ kind }) => kind === "amount") ||
      means(gist.pieces[0], "is")
      ? decline()
      : `${start.text} ${direction === "more" ? "+" : "-"} ${change}`;
  },
};

/** "What goes with 35 to make 100", "the number bond to 20 for 13". */
const bond: Rewording = {
  needs: [
    ["bond", "make"],
    ["bond", "add", "more", "need"],
  ],
  allows: ["number", "how-many"],
  read(gist) {
    const whole = gist.after("make") ?? gist.after("to") ?? decline();
    const part = gist.take("amount");
    if (valueIn(part, whole.unit) >= whole.value || means(gist.neighbour(part, 1), "more")) decline();
    const asked = gist.unit();
    if (!part.unit || !whole.unit) return asked ? decline() : `${part.text} + □ = ${whole.text}`;
    return `${whole.text} - ${part.text} ${asked ? `in ${asked.symbol}` : ""}`;
  },
};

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

const FORMS = {
  mixed: "as a mixed number",
  improper: "as an improper fraction",
  standard: "in standard form",
  ordinary: "as an ordinary number",
  decimal: "as a decimal",
  percent: "as a percentage",
  fraction: "as a fraction",
  words: "in words",
  digits: "in digits",
  roman: "in roman numerals",
};

/** The form that is named after "as" or "to", or else the last one: "the fraction 3/8 as a decimal". */
const changingForm: Rewording = {
  needs: [Object.keys(FORMS)],
  allows: ["simplify", "number", "equivalent", "change", "make", "score"],
  read(gist) {
    const named = gist.words(...Object.keys(FORMS));
    const wanted =
      named.findLast((word) => means(gist.neighbour(word, -1), "in", "to")) ??
      (named.length === 1 && gist.asks(...Object.keys(FORMS)) ? named[0] : undefined);
    const [, form] = Object.entries(FORMS).find(([sense]) => means(wanted, sense)) ?? decline();
    // "As a mixed number is it 1 7/8" offers an answer.
    if (/\bis it \d/.test(gist.pieces.map(({ text }) => text).join(" "))) decline();
    const first = subjectOf(gist);
    const part = /^\d+$/.test(first)
      ? gist.maybe("amount", (each) => /^\d+\/\d+$/.test(each.text) && means(gist.neighbour(each, -1), "and"))
      : null;
    const number = part ? `${first} ${part.text}` : first;
    // "A fraction equivalent to 3/5" wants another.
    if (form === FORMS.fraction && /^\d+\/\d+$/.test(number) && !gist.has("simplify")) decline();
    if (!gist.has("recurring")) return `write ${number} ${form}`;
    const [, whole, digits = ""] = /^(\d+)\.(\d+)$/.exec(number) ?? decline();
    return digits.length === 1 ? `write ${whole}.${digits.repeat(3)}... ${form}` : decline();
  },
};

const simplifying: Rewording = {
  needs: ["simplify"],
  allows: ["fraction", "ratio"],
  read: (gist) => `simplify ${gist.maybe("ratio")?.text ?? subjectOf(gist)}`,
};

const POWERS = { "square-root": "√_", "cube-root": "∛_", squared: "_^2", cubed: "_^3", double: "2 × _" };

const power: Rewording = {
  needs: [Object.keys(POWERS)],
  allows: ["number"],
  read(gist) {
    const { value, text } = gist.amount("number");
    const notation = POWERS[gist.oneOf(...(Object.keys(POWERS) as (keyof typeof POWERS)[]))];
    // "20 is double what?" goes the other way.
    const isResult = (piece: Piece, at: number): boolean =>
      piece.kind === "amount" && means(gist.pieces[at + 1], "is") && means(gist.pieces[at + 2], ...Object.keys(POWERS));
    if (gist.pieces.some(isResult)) decline();
    return value > 0 && gist.has("ask") ? notation.replace("_", text.includes("/") ? `(${text})` : text) : decline();
  },
};

/** "Square 13", and nothing more. Square 1 is where one goes back to. */
const squaring: Rewording = {
  needs: [["shape-square", "shape-cube"]],
  read(gist) {
    const [verb, number, ...rest] = gist.pieces;
    const isBare = number?.kind === "amount" && rest.every(({ kind }) => kind === "stop");
    return isBare ? `${gist.count(2)}^${means(verb, "shape-cube") ? 3 : 2}` : decline();
  },
};

const opposite: Rewording = {
  needs: ["opposite", "ask"],
  allows: ["number"],
  read: (gist) => `work out 0 - (${gist.amount("number").text})`,
};

/** "Given that 23 × 47 = 1081, work out 2.3 × 4.7": the fact only helps. */
const fromAFact: Rewording = {
  needs: ["ask"],
  allows: ["fact", "value"],
  read(gist) {
    const [known, { text }] = [gist.take("notation"), gist.take("notation")];
    const isFact = /^[^a-wyz□?_]+= ?[\d.,]+$/.test(known.text) && !gist.asking.includes(known);
    return isFact && !/[=a-wyz]/.test(text) ? `work out ${text}` : decline();
  },
};

const withDenominator: Rewording = {
  needs: [["denominator", "numerator"]],
  allows: ["equivalent", "fraction", "change"],
  read(gist) {
    const part = gist.oneOf("denominator", "numerator");
    const given = countOf(gist.after(part));
    const { text } = gist.amount("number");
    const isToBeRewritten = text.includes("/") || gist.has("fraction", "equivalent");
    return isToBeRewritten ? `${text} = ${part === "numerator" ? `${given}/□` : `□/${given}`}` : decline();
  },
};

/** "Write 3/4 in twelfths". */
const inParts: Rewording = {
  needs: [["in", "to"]],
  allows: ["change"],
  read(gist) {
    const { text } = gist.amount("number");
    const [name = decline()] = gist.spend(gist.left("word").slice(0, 1));
    const bottom = name.text.endsWith("s") ? denominatorOf(name.text) : undefined;
    return bottom && text.includes("/") && means(gist.neighbour(name, -1), "in", "to")
      ? `${text} = □/${bottom}`
      : decline();
  },
};

/** "Are 2/4 and 3/6 equal?" */
const areTheSame: Rewording = {
  needs: [["equivalent", "alike"]],
  allows: ["fraction", "ratio", "value", "worth"],
  read(gist) {
    const [first = decline(), second = decline(), third] = gist.spend(gist.pieces.filter(isValue));
    return !third && asksYesOrNo(gist) ? `is ${first.text} the same as ${second.text}` : decline();
  },
};

/** "A 50p and a 20p and a 5p all together". */
const addedUp: Rewording = {
  needs: [["total", "together", "add"]],
  allows: ["number", "make", "decimal", "fraction"],
  read(gist) {
    const amounts = gist.all("amount");
    const isJoined = (amount: Piece): boolean => {
      const before = gist.neighbour(amount, -1);
      return means(before, "and", "add") || before?.text === ",";
    };
    const isSum =
      amounts.length > 1 &&
      amounts.slice(1).every(isJoined) &&
      (gist.has("ask", "add") || means(gist.pieces[0], "total"));
    return isSum ? `work out ${amounts.map(({ text }) => text).join(" + ")}` : decline();
  },
};

/** "How many 8s go in to 72", "how many halves make 4 wholes". */
const howManyFit: Rewording = {
  needs: ["how-many"],
  allows: ["make", "goes-into", "whole"],
  read(gist) {
    const [word = decline()] = gist.words("how-many");
    const [part = decline()] = gist.spend(gist.pieces.slice(gist.pieces.indexOf(word) + 1).slice(0, 1));
    const place = /^\p{L}+s$/u.test(part.text) ? placeNamed(part.text) : null;
    const whole = gist.amount("number");
    // "How many tens are in 347?" is 4 in one book and 34 in another.
    if (place !== null)
      return exactly(whole.value).divisible(powerOfTen(place))
        ? `work out ${whole.text} ÷ ${asNumber(powerOfTen(place))}`
        : decline();
    const isPlural = part.kind === "amount" && part.unit?.symbol === "s";
    const bottom = /^\p{L}+s$/u.test(part.text) ? denominatorOf(part.text) : undefined;
    return `work out ${whole.text} ÷ ${isPlural ? part.value : `1/${bottom ?? decline()}`}`;
  },
};

const apart: Rewording = {
  needs: [["distance", "difference"], "ask"],
  allows: ["through", "method"],
  read: (gist) => `difference between ${gist.amount("number").text} and ${gist.amount("number").text}`,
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

const leftOver: Rewording = {
  needs: ["remainder", "divide", "by"],
  read(gist) {
    const [whole, by] = [gist.take("amount"), gist.take("amount")];
    const isAsked = means(
      gist.asking.find(({ kind }) => kind === "cue"),
      "remainder",
    );
    return isAsked && means(gist.neighbour(by, -1), "by") ? `remainder of ${whole.text} ÷ ${by.text}` : decline();
  },
};

/** "The Sun is 150,000,000 km away. Write this in standard form". */
const factInStandardForm: Rewording = {
  needs: ["standard", "ask"],
  inStories: true,
  read(gist) {
    const amount = gist.take("amount");
    const isSameThing = gist.asking.every(({ kind }) => kind !== "unit") && gist.asksOfWhatItTold();
    return isSameThing && !/[x×*^]/.test(amount.text)
      ? `write ${givenText({ value: amount.value, unit: null })} in standard form`
      : decline();
  },
};

/** "Two 20p coins and a 10p". */
const coinsInHeaps: Rewording = {
  needs: ["ask"],
  allows: ["coins", "total", "together", "worth"],
  read(gist) {
    const heaps = gist
      .left("amount")
      .filter(({ unit }) => unit?.measure === "money")
      .map((coin) => {
        const before = gist.pieces[gist.pieces.indexOf(coin) - 1];
        const isCounted = before?.kind === "amount" && !before.unit;
        if (!isCounted && !means(before, "article", "one")) decline();
        const pence = Math.round(coin.value * (coin.unit?.size ?? 0) * 100) * (isCounted ? countOf(before) : 1);
        gist.spend(isCounted ? [coin, before] : [coin]);
        return /^[p£]$/.test(coin.unit?.symbol ?? "") ? `${pence}p` : decline();
      });
    return heaps.length > 1 && gist.has("and") && !gist.has("from", "or") ? `work out ${heaps.join(" + ")}` : decline();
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

export const NUMBER_REWORDINGS = [
  nextDoor,
  leftOver,
  factInStandardForm,
  coinsInHeaps,
  apart,
  inBetween,
  fromExpandedForm,
  howManyFit,
  addedUp,
  opposite,
  fromAFact,
  withDenominator,
  inParts,
  areTheSame,
  sum,
  moreOrLess,
  bond,
  rounding,
  nearestMultiple,
  digitWorth,
  changingForm,
  simplifying,
  power,
  squaring,
];
