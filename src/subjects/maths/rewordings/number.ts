import { countOf, decline, type Gist, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import { exactly, valueIn } from "../../quantities/amount.ts";
import { denominatorOf } from "../answers/number-words.ts";
import { asNumber } from "../notation.ts";
import { powerOfTen } from "../numbers.ts";
import { placeNamed } from "../places.ts";
import type { Rewording } from "./rewording.ts";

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

export const NUMBER_REWORDINGS = [
  leftOver,
  coinsInHeaps,
  apart,
  howManyFit,
  addedUp,
  opposite,
  fromAFact,
  sum,
  moreOrLess,
  bond,
  power,
  squaring,
];
