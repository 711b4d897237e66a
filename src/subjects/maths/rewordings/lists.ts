import { countOf, decline, type Gist, isValue, means, sharedUnit } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import { asksYesOrNo } from "../cued/sets/picking.ts";
import { isEndless, membersOf, PROPERTY_NAMES, setIn } from "../cued/sets/sets.ts";
import { inARow, type Rewording } from "./rewording.ts";

const MOST_IN_A_SET = 12;
const AVERAGES = ["mean", "median", "mode", "range"];

/** A list without the unit that its amounts share. */
function numbersOf(list: Piece[]): string {
  const isPercent = list.some(({ unit }) => unit?.measure === "percent");
  const units = new Set(list.flatMap(({ unit }) => unit?.symbol ?? []));
  return isPercent || units.size !== 1 ? inARow(list) : list.map(({ value }) => value).join(", ");
}

const average: Rewording = {
  needs: [AVERAGES],
  allows: ["each", "number", "table"],
  inStories: true,
  read(gist) {
    const [name, list] = [gist.oneOf(...AVERAGES), gist.list(3)];
    const isGiven = gist
      .words(name)
      .some((word) => means(gist.neighbour(word, 1), "is") && gist.has("ask") && !gist.asks(name));
    const isAsked = gist.asks(name) || gist.left("word").length === 0;
    if (sharedUnit(list)) gist.unit();
    return isAsked && !isGiven && !gist.has("letter") ? `${name} of ${numbersOf(list)}` : decline();
  },
};

/** "The mean of the first five prime numbers". */
const ofASet: Rewording = {
  needs: [[...AVERAGES, "times"], PROPERTY_NAMES],
  read(gist) {
    const [name, set] = [gist.oneOf(...AVERAGES, "times"), setIn(gist)];
    const count = gist.has("first") ? countOf(gist.after("first"), 2, MOST_IN_A_SET) : null;
    const members = membersOf(set, count ?? MOST_IN_A_SET + 1);
    const isKnown = (count || !isEndless(set)) && set.limits?.id !== "between" && members.length <= MOST_IN_A_SET;
    if (!isKnown || !means(gist.neighbour(gist.words(name)[0] ?? decline(), 1), "of")) decline();
    return name === "times" ? `work out ${members.join(" × ")}` : `${name} of ${members.join(", ")}`;
  },
};

const inCommon: Rewording = {
  needs: [["hcf", "lcm"]],
  allows: ["number", "factors", "prime"],
  read: (gist) => `${gist.oneOf("hcf", "lcm")} of ${inARow(gist.list())}`,
};

/** "The smallest number that 6 and 8 both go into". */
const inCommonInWords: Rewording = {
  needs: [["smallest", "biggest"], ["goes-into", "multiple", "factors"], "number"],
  allows: ["whole"],
  read(gist) {
    const list = gist.list();
    if (gist.oneOf("smallest", "biggest") === "smallest")
      return gist.has("factors") ? decline() : `lcm of ${inARow(list)}`;
    const [link = decline()] = gist.words("goes-into", "factors");
    const dividesThem =
      gist.pieces.indexOf(link) < gist.pieces.indexOf(list[0] ?? link) && !/^divisible/.test(link.text);
    return dividesThem && !gist.has("multiple") ? `hcf of ${inARow(list)}` : decline();
  },
};

/** Things that repeat, and how long it is until they next happen together. */
const meeting: Rewording = {
  needs: ["each", "together", ["next", "again"]],
  allows: ["how-many", "how-long", "after", "before", "another", "first", "second", "third"],
  inStories: true,
  read(gist) {
    const periods = gist.left("amount").filter((amount) => means(gist.neighbour(amount, -1), "each"));
    const unit = sharedUnit(gist.spend(periods));
    gist.maybe("amount", ({ value }) => value === periods.length);
    const asked = gist.unit();
    const startsTogether = gist.words("together").length > 1;
    if (periods.length < 2 || !startsTogether || (asked && asked.symbol !== unit?.symbol)) decline();
    return `lcm of ${periods.map(({ value }) => value).join(", ")}`;
  },
};

const commonDenominator: Rewording = {
  needs: [["lcd", "common-denominator"]],
  allows: ["fraction"],
  read(gist) {
    // "Write them with a common denominator" wants the fractions.
    if (gist.has("with")) decline();
    const bottoms = gist.list().map(({ text }) => /^\d+\/(\d+)$/.exec(text)?.[1] ?? decline());
    return gist.has("lcd")
      ? `lcm of ${bottoms.join(", ")}`
      : `give an example of the multiples of ${bottoms.join(" and ")}`;
  },
};

const primeProduct: Rewording = {
  needs: ["prime-product"],
  allows: ["number", "index-form", "factors", "prime"],
  read: (gist) => `write ${gist.count()} as a product of primes`,
};

const factors: Rewording = {
  needs: ["factors"],
  allows: ["number"],
  read(gist) {
    const number = gist.count();
    const isTheFactor = means(
      gist.pieces.findLast(({ kind }) => kind !== "stop"),
      "of",
    );
    return gist.has("how-many") || isTheFactor || asksYesOrNo(gist)
      ? decline()
      : `${gist.has("prime") ? "prime " : ""}factors of ${number}`;
  },
};

const YES_OR_NO_ABOUT: Partial<Record<string, string>> = {
  prime: "a prime number",
  "square-numbers": "a square number",
  multiple: "a multiple of",
  factors: "a factor of",
};

/** "53 is it prime". */
const isOfAKind: Rewording = {
  needs: [[...Object.keys(YES_OR_NO_ABOUT), "goes-into"]],
  allows: ["number"],
  read(gist) {
    const {
      properties: [{ name, of }, other],
      limits,
    } = setIn(gist);
    if (other || limits || !asksYesOrNo(gist)) decline();
    return `is ${gist.count()} ${YES_OR_NO_ABOUT[name] ?? decline()} ${of || ""}`;
  },
};

const multiples: Rewording = {
  needs: ["multiple", "first"],
  read: (gist) => `first ${countOf(gist.after("first"))} multiples of ${gist.count()}`,
};

const ordering: Rewording = {
  needs: [
    ["order", "ascending", "descending", "first", "to"],
    ["ascending", "descending", "biggest", "smallest"],
  ],
  allows: ["number", "fraction", "decimal", "start", "temperature", "distance", "side", "value"],
  read(gist) {
    const [way] = gist.words("ascending", "descending", "biggest", "smallest");
    const isOrdering = gist.has("order", "ascending", "descending") || gist.words("biggest", "smallest").length === 2;
    const isUp = means(way, "ascending", "smallest");
    return isOrdering ? `order ${numbersOf(gist.list(3))} in ${isUp ? "ascending" : "descending"} order` : decline();
  },
};

const extreme: Rewording = {
  needs: ["ask", ["biggest", "smallest", "more", "less", "warmer", "colder"]],
  allows: ["number", "fraction", "decimal"],
  read(gist) {
    const isBiggest = ["biggest", "more", "warmer"].includes(
      gist.oneOf("biggest", "smallest", "more", "less", "warmer", "colder"),
    );
    return gist.has("how-many", "how-much", "make")
      ? decline()
      : `which is ${isBiggest ? "biggest" : "smallest"} ${numbersOf(gist.list())}`;
  },
};

/** The count in "what are the next two?" */
function isLastWord(amount: Piece, gist: Gist): boolean {
  return means(gist.neighbour(amount, -1), "next") && !/^[,\d]/.test(gist.neighbour(amount, 1)?.text ?? "");
}

const nextTerms: Rewording = {
  needs: ["next"],
  allows: ["sequence", "term", "number", "more"],
  read(gist) {
    const counted = gist.maybe(
      "amount",
      (amount) => means(gist.neighbour(amount, 1), "term", "number", "more") || isLastWord(amount, gist),
    );
    const blanks = gist
      .words("missing")
      .filter((blank) => !means(gist.pieces[gist.pieces.indexOf(blank) - 1], "missing"));
    const isBlankInside = blanks.some((blank) => gist.pieces.slice(gist.pieces.indexOf(blank)).some(isValue));
    const count = isBlankInside ? decline() : counted ? countOf(counted) : Math.max(1, blanks.length);
    if (gist.has("count-on", "count-back")) gist.maybe("amount", (jump) => means(gist.neighbour(jump, -1), "in"));
    const list = inARow(gist.list(3));
    return count > 1 ? `next ${count} terms in ${list}` : `next number in ${list}`;
  },
};

const termOfList: Rewording = {
  needs: [["term", "nth", "rule"]],
  allows: ["sequence", "number", "expression", "first"],
  read(gist) {
    const [place, list] = [gist.maybe("ordinal", ({ value }) => value > 1), inARow(gist.list(3))];
    if (place) return `${place.value}th term of ${list}`;
    return gist.has("nth")
      ? `nth term of ${list}`
      : gist.has("rule") && !gist.has("expression")
        ? `rule for ${list}`
        : decline();
  },
};

export const LIST_REWORDINGS = [
  average,
  ofASet,
  inCommon,
  inCommonInWords,
  meeting,
  commonDenominator,
  primeProduct,
  isOfAKind,
  factors,
  multiples,
  ordering,
  extreme,
  nextTerms,
  termOfList,
];
