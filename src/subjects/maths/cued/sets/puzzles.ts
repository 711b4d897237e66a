import { countOf, decline, type Gist, means } from "../../../cues/gist.ts";
import type { Kind } from "../../../cues/kinds.ts";
import { answered } from "../../../cues/worked.ts";
import { exactly, isSame } from "../../../quantities/amount.ts";
import type { Exercise } from "../../../subject.ts";
import type { Mark } from "../../answers/verdict.ts";
import { asFraction, asNumber } from "../../notation.ts";
import { counting } from "../../numbers.ts";
import { oneHeard } from "../../phrases.ts";
import { bareReply, listOffered, markedAs, numberOffered } from "../../replies.ts";
import { phrase } from "../../teaching.ts";
import { isIn, nameOf, PROPERTY_NAMES, setIn } from "./sets.ts";

// Numbers to be picked out or hunted for. A reply is tested against what was asked, as there may be many right ones.

const RELATIONS = {
  equivalent: isSame,
  more: (value: number, given: number) => value > given && !isSame(value, given),
  less: (value: number, given: number) => value < given && !isSame(value, given),
};
const RELATION_NAMES = Object.keys(RELATIONS) as (keyof typeof RELATIONS)[];
const ANY = new RegExp(`^${oneHeard("heard-word-any")}$`);

/** "Which of these are greater than 1/2?" */
const byRelation: Kind<Exercise> = {
  needs: [RELATION_NAMES, "ask"],
  allows: ["number", "fraction", "decimal", "each"],
  read(gist) {
    const relation = gist.oneOf(...RELATION_NAMES);
    const [word = decline()] = gist.words(relation === "equivalent" ? relation : "than");
    const given = gist.after(...word.senses) ?? decline();
    const list = gist.list(3);
    const picked = list.filter(({ value }) => RELATIONS[relation](value, given.value)).map(({ text }) => text);
    const hasUnits = [given, ...list].some(({ unit }) => unit);
    if (picked.length === 0 || hasUnits || gist.pieces.indexOf(given) - gist.pieces.indexOf(word) > 2) decline();
    const shown = [list.map(({ text }) => `${text} ${picked.includes(text) ? "✓" : "✗"}`).join(", ")];
    const values = { list: list.map(({ text }) => text).join(", "), number: given.text };
    const rule = phrase(relation === "equivalent" ? "pick-rule-equivalent" : "pick-rule-compare");
    return answered({ id: "pick", question: `pick-${relation}`, rule, values, shown }, picked.join(", "));
  },
};

/** "Write a number between 0.4 and 0.5". */
const anyBetween: Kind<Exercise> = {
  needs: [["number", "fraction", "decimal"], "through", "ask"],
  read(gist) {
    const ends = [gist.amount("number"), gist.amount("number")].sort((a, b) => a.value - b.value);
    const [low = decline(), high = decline()] = ends;
    const isAny = gist.pieces.some(({ text }) => ANY.test(text));
    if (!isAny || gist.has("whole") || isSame(low.value, high.value)) decline();
    const middle = exactly((low.value + high.value) / 2).simplify(1e-9);
    const mark = (reply: string): Mark | null => {
      const offered = numberOffered(bareReply(reply))?.valueOf();
      const isBetween = (value: number): boolean =>
        RELATIONS.more(value, low.value) && RELATIONS.less(value, high.value);
      return offered === undefined ? null : markedAs(isBetween(offered), bareReply(reply));
    };
    const outline = { id: "any-between", values: { low: low.text, high: high.text } };
    const answer = ends.some(({ text }) => text.includes("/")) ? asFraction(middle) : asNumber(middle);
    return { ...answered(outline, answer), mark, hasOthers: true };
  },
};

const LINKS = {
  total: (a: number, b: number) => a + b,
  times: (a: number, b: number) => a * b,
  difference: (a: number, b: number) => Math.abs(a - b),
};
const LARGEST_IN_A_PAIR = 200;

function linksIn(gist: Gist): { name: keyof typeof LINKS; result: number }[] {
  return (["total", "times", "difference"] as const).flatMap((name) => {
    const senses = name === "total" ? [name, "add"] : [name];
    return gist.has(...senses) ? [{ name, result: countOf(gist.after(...senses), 1, 10_000) }] : [];
  });
}

/** "Which two numbers have a sum of 11 and a product of 28?", "find two primes that add to make 20". */
const pair: Kind<Exercise> = {
  needs: [["total", "add", "times"], "ask"],
  allows: ["number", "whole", "make", "together", "up"],
  read(gist) {
    const two = gist.maybe(
      "amount",
      (each) => each.value === 2 && means(gist.neighbour(each, 1), "number", ...PROPERTY_NAMES),
    );
    const links = two ? linksIn(gist) : decline();
    const set = gist.has(...PROPERTY_NAMES) ? setIn(gist) : null;
    // Algebra finds two numbers from their sum and their difference.
    if (set ? links.length !== 1 : links.length !== 2 || !links.some(({ name }) => name === "times")) decline();
    const fits = (a: number, b: number): boolean =>
      links.every(({ name, result }) => LINKS[name](a, b) === result) && (!set || (isIn(set, a) && isIn(set, b)));
    const numbers = counting(1, LARGEST_IN_A_PAIR);
    const first = numbers.find((a) => numbers.some((b) => fits(a, b))) ?? decline();
    const mark = (reply: string): Mark | null => {
      const given = listOffered(
        bareReply(reply)
          .split(" = ")[0]
          ?.replace(/[+×x*]/, ", ") ?? "",
      ).map((each) => each.valueOf());
      const [a = 0, b = 0] = given;
      return given.length === 2 ? markedAs(fits(a, b), given.join(", ")) : null;
    };
    const told = links.map(({ name, result }) => phrase(`pair-${name}`, { result }));
    const facts = told.reduce((first, second) => phrase("maths-pair", { first, second }));
    const outline = { id: "pair", values: { set: set ? nameOf(set) : phrase("pair-numbers"), facts } };
    return { ...answered(outline, `${first} and ${numbers.find((b) => fits(first, b))}`), mark, hasOthers: true };
  },
};

export const PUZZLES = [byRelation, anyBetween, pair];
