import { countOf, decline, type Gist, isValue, means } from "../../cues/gist.ts";
import type { Kind } from "../../cues/kinds.ts";
import type { Piece } from "../../cues/pieces.ts";
import { answered, fact, sum } from "../../cues/worked.ts";
import { exactly, isSame } from "../../quantities/amount.ts";
import type { Exercise } from "../../subject.ts";
import { counting } from "../numbers.ts";
import { phrase } from "../teaching.ts";

const MOST_MULTIPLES = 12;
const TESTS = {
  multiple: (value: number, given: number) => value % given === 0,
  factors: (value: number, given: number) => given % value === 0,
  equivalent: isSame,
  odd: (value: number) => value % 2 === 1,
  even: (value: number) => value % 2 === 0,
  "square-numbers": (value: number) => Number.isInteger(Math.sqrt(value)),
  "cube-numbers": (value: number) => Math.round(Math.cbrt(value)) ** 3 === value,
};
const TEST_NAMES = Object.keys(TESTS) as (keyof typeof TESTS)[];

/** The number straight after "multiples of" or "equivalent to". */
function objectOf(sense: string, gist: Gist): Piece {
  const [word = decline()] = gist.words(sense);
  const link = gist.pieces[gist.pieces.indexOf(word) + 1];
  const object = link && gist.pieces[gist.pieces.indexOf(link) + 1];
  return link?.kind === "link" && object?.kind === "amount" ? (gist.spend([object])[0] ?? object) : decline();
}

export const fromAList: Kind<Exercise> = {
  needs: [TEST_NAMES, "ask"],
  allows: ["number", "fraction", "each"],
  read(gist) {
    const test = gist.oneOf(...TEST_NAMES);
    const given = ["multiple", "factors", "equivalent"].includes(test) ? objectOf(test, gist) : null;
    const list = gist.list(3);
    if (test !== "equivalent") for (const each of [...list, given ?? []].flat()) countOf(each.unit ? null : each);
    const picked = list.filter(({ value }) => TESTS[test](value, given?.value ?? 0)).map(({ text }) => text);
    if (picked.length === 0 || picked.length === list.length) decline();
    const shown = [list.map(({ text }) => `${text} ${picked.includes(text) ? "✓" : "✗"}`).join(", ")];
    const values = { list: list.map(({ text }) => text).join(", "), number: given?.text ?? "" };
    const outline = { id: "pick", question: `pick-${test}`, rule: phrase(`pick-rule-${test}`), values, shown };
    return answered(outline, picked.join(", "));
  },
};

export const multiplesBetween: Kind<Exercise> = {
  needs: ["multiple", "through"],
  allows: ["each", "number"],
  read(gist) {
    const [number, from, to] = [countOf(objectOf("multiple", gist), 2), gist.count(), gist.count()];
    const [first, last] = [Math.ceil(from / number), Math.floor(to / number)];
    // Schools differ on whether "between" takes in its ends.
    if (from % number === 0 || to % number === 0 || last <= first || last - first > MOST_MULTIPLES) decline();
    const outline = { id: "multiples-between", values: { number, from, to }, steps: { first: fact(first * number) } };
    return {
      ...answered(
        outline,
        counting(first, last)
          .map((times) => times * number)
          .join(", "),
        counting(first, last).map((times) => sum`${times} × ${number}`),
      ),
      hides: [],
    };
  },
};

export const areEquivalent: Kind<Exercise> = {
  needs: ["equivalent"],
  allows: ["fraction", "ratio"],
  read(gist) {
    const [first = decline(), second = decline(), third] = gist.spend(gist.pieces.filter(isValue));
    const sizes = [first, second].map(({ kind, parts: [a = 0, b = 0, c], value, unit }) => {
      if (kind === "ratio" && c === undefined) return fact(a / b).value;
      return kind === "amount" && !unit ? value : decline();
    });
    if (third || first.kind !== second.kind || !means(gist.pieces[0], "is", "filler") || gist.has("ask")) decline();
    const values = { first: first.text, second: second.text };
    const shown = [first, second].map(({ kind, text }, at) => {
      const { n, d, s } = exactly(sizes[at] ?? 0).simplify(1e-9);
      return `${text} → ${s * n}${kind === "ratio" ? ":" : "/"}${d}`;
    });
    const isEqual = isSame(sizes[0] ?? 0, sizes[1] ?? 0);
    return answered({ id: "same-value", rule: phrase("pick-rule-equivalent"), values, shown }, isEqual ? "yes" : "no");
  },
};
