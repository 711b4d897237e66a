import { decline, type Gist, means } from "../../cues/gist.ts";
import { symbolsFor } from "../../cues/in-words.ts";
import type { Rewording } from "./rewording.ts";

const INSTRUCTIONS = {
  expand: "expand",
  factorise: "factorise",
  "complete-square": "complete the square for",
  rationalise: "rationalise",
  simplify: "simplify",
};
const IS_VALUE = /^[a-z] ?= ?-?[\d./]+$/;

/** On a phone, x² comes out as x2. It is a power only where a plain x follows. */
function algebraIn(gist: Gist): string[] {
  return gist
    .all("notation")
    .map(({ text }) => text.replace(/(?<![a-z])([a-z])2(?= ?[-+] ?\d*(?:\1|\d+(?: ?=|$)))/, "$1^2"));
}

function only(items: string[]): string {
  return items.length === 1 ? (items[0] ?? "") : decline();
}

/** The letter that follows "find", or stands by itself. */
function letterIn(gist: Gist, algebra: string[]): string | null {
  const letters = gist.pieces.filter(({ text }) => /^[a-z]$/.test(text) && algebra.some((each) => each.includes(text)));
  const [letter = null, other] = new Set(gist.spend(letters).map(({ text }) => text));
  return other ? null : letter;
}

const rewriting: Rewording = {
  needs: [Object.keys(INSTRUCTIONS)],
  allows: ["expression"],
  read(gist) {
    const [first, second] = Object.entries(INSTRUCTIONS).filter(([sense]) => gist.has(sense));
    return first && (!second || second[0] === "simplify") ? `${first[1]} ${only(algebraIn(gist))}` : decline();
  },
};

const rearranging: Rewording = {
  needs: ["subject"],
  allows: ["equation", "expression"],
  read(gist) {
    const formula = only(algebraIn(gist));
    return `make ${letterIn(gist, [formula]) ?? decline()} the subject of ${formula}`;
  },
};

/** "x is 5". */
function valuesInWords(gist: Gist): string[] {
  return gist.left("amount").flatMap((amount) => {
    const [letter, is] = gist.pieces.slice(Math.max(0, gist.pieces.indexOf(amount) - 2));
    const isValue = letter && /^[a-z]$/.test(letter.text) && means(is, "is") && !amount.unit;
    return isValue ? `${letter.text} = ${gist.spend([amount])[0]?.text}` : [];
  });
}

const substituting: Rewording = {
  needs: [["ask", "substitute"]],
  allows: ["value", "expression", "equation", "cost"],
  read(gist) {
    const algebra = [...algebraIn(gist), ...valuesInWords(gist)];
    const [values, expression] = [
      algebra.filter((each) => IS_VALUE.test(each)),
      only(algebra.filter((each) => !IS_VALUE.test(each))),
    ];
    if (values.length === 0) decline();
    const [, subject] = /^([a-z]) ?=/.exec(expression) ?? [];
    const wanted =
      gist.asking
        .slice(1, 5)
        .find(({ text }, at, near) => /^[a-z]$/.test(text) && expression.includes(text) && !means(near[at + 1], "is"))
        ?.text ?? subject;
    if (expression.includes("="))
      return `use ${expression} to find ${wanted ?? decline()} when ${values.join(" and ")}`;
    return wanted ? decline() : `evaluate ${expression} when ${values.join(" and ")}`;
  },
};

const solving: Rewording = {
  needs: [["ask", "solve", "equation"]],
  allows: ["value"],
  read(gist) {
    const algebra = algebraIn(gist);
    if (
      algebra.length === 0 ||
      algebra.length > 2 ||
      !algebra.every((each) => /[=<>≤≥]/.test(each) && !IS_VALUE.test(each))
    )
      decline();
    const letter = letterIn(gist, algebra);
    if (letter && algebra.length > 1) decline();
    const method = gist.has("factorise")
      ? " by factorising"
      : gist.has("complete-square")
        ? " by completing the square"
        : "";
    const precision = gist.precision();
    const rounding = precision
      ? ` to ${precision.count} ${precision.kind === "places" ? "decimal places" : "significant figures"}`
      : "";
    return `solve ${algebra.join(" and ")}${letter ? ` for ${letter}` : ""}${method}${rounding}`;
  },
};

const termFromRule: Rewording = {
  needs: ["term"],
  allows: ["nth", "sequence", "rule"],
  read: (gist) => `nth term is ${only(algebraIn(gist))}, find the ${gist.take("ordinal").value}th term`,
};

const whichTerm: Rewording = {
  needs: ["term", "ask"],
  allows: ["nth", "sequence", "rule", "value"],
  read(gist) {
    const [rule, value] = [only(algebraIn(gist)), gist.amount("number")];
    const isAsked = gist.asking[0]?.text === "which" && means(gist.asking[1], "term");
    return isAsked && /^[^a-mo-z=]+$/.test(rule) ? `solve ${rule} = ${value.text}` : decline();
  },
};

const slopeForm: Rewording = {
  needs: ["slope-form"],
  allows: ["equation", "line", "subject", "change"],
  read: (gist) => `make y the subject of ${only(algebraIn(gist))}`,
};

const LINE_WORDS = ["line", "equation", "coordinates", "through"];

function pointsIn(gist: Gist): string {
  return `${gist.take("point").text} and ${gist.take("point").text}`;
}

const betweenPoints: Rewording = {
  needs: [["midpoint", "distance", "gradient"]],
  allows: ["line", "coordinates", "through"],
  read(gist) {
    const wanted = gist.oneOf("midpoint", "distance", "gradient");
    return `${wanted} ${wanted === "midpoint" ? "of" : "between"} ${pointsIn(gist)}`;
  },
};

const partOfLine: Rewording = {
  needs: [["gradient", "intercept", "x-axis", "y-axis"]],
  allows: LINE_WORDS,
  read(gist) {
    const line = only(algebraIn(gist));
    if (gist.has("gradient")) return gist.has("intercept") ? decline() : `gradient of ${line}`;
    const axis = gist.has("intercept") ? gist.oneOf("x-axis", "y-axis") : decline();
    return `${axis.charAt(0)} intercept of ${line}`;
  },
};

const equationOfLine: Rewording = {
  needs: ["equation"],
  allows: LINE_WORDS,
  read(gist) {
    gist.maybe("notation", ({ text }) => /^y ?= ?mx ?\+ ?[bc]$/.test(text));
    const relation = gist.anyOneOf("parallel", "perpendicular");
    if (relation)
      return `equation of the line ${relation} to ${only(algebraIn(gist))} through ${gist.take("point").text}`;
    const gradient = gist.after("gradient");
    if (!gradient) return `equation of the line through ${pointsIn(gist)}`;
    const intercept = gist.words("y-axis").some((word) => means(word, "intercept")) && gist.after("intercept");
    return `equation of the line with gradient ${gradient.text} through ${intercept ? `(0, ${intercept.text})` : gist.take("point").text}`;
  },
};

/** "Three more than twice a number is 19". */
const numberInWords: Rewording = {
  needs: ["number", "is", "ask"],
  read(gist) {
    const told = gist.pieces.slice(0, gist.pieces.indexOf(gist.asking[0] ?? decline()));
    const words = gist.spend(told).filter((piece) => piece.kind !== "stop" && !means(piece, "if"));
    const is = words.findIndex((piece) => means(piece, "is"));
    const isAsked = gist.asking.every((piece) => piece.kind !== "cue" && piece.kind !== "word");
    return is > 1 && isAsked
      ? `solve ${symbolsFor(words.slice(0, is))} = ${symbolsFor(words.slice(is + 1))}`
      : decline();
  },
};

export const ALGEBRA_REWORDINGS = [
  numberInWords,
  rewriting,
  rearranging,
  substituting,
  solving,
  termFromRule,
  whichTerm,
  slopeForm,
  betweenPoints,
  partOfLine,
  equationOfLine,
];
