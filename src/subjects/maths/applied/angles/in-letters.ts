import { heard, type Wording } from "../../../../domain/words.ts";
import { decline } from "../../../cues/gist.ts";
import { added, fact, measured, sum } from "../../../cues/worked.ts";
import { isShort } from "../../../quantities/amount.ts";
import { DEGREES } from "../../../quantities/units.ts";
import type { Exercise, Step } from "../../../subject.ts";
import { sum as inAll, whole } from "../../algebra/engine/tree.ts";
import { treeFrom } from "../../algebra/givens.ts";
import { bySettingUp, type SetUp } from "../../algebra/methods/setting-up.ts";
import { terms as linearTerms } from "../../algebra/setting.ts";
import { anyOf } from "../../phrases.ts";
import { phrase, step } from "../../teaching.ts";
import { degrees, EQUAL_PAIRS, type Said, TOTALS } from "./facts.ts";

const LINEAR = /^(\d+(?:\.\d+)?)?([a-z])(?:([-+])(\d+(?:\.\d+)?))?$/;
/** The x of "find the value of x" is no further angle. */
const ASKED_LETTER = new RegExp(
  String.raw`(${anyOf(heard("heard-formula-ask"))}(?: \p{L}{2,}){0,4}) [xyn]\b(?! ?[-+°])`,
  "giu",
);
const ALGEBRA =
  /(?<![\p{L}\d.'’])(?:\d+(?:\.\d+)?)?(?:[xn]|y(?! [x\d]))(?![\p{L}'’])(?: ?[-+−] ?\d+(?:\.\d+)?(?![\p{L}\d]))?/gu;
/** An angle as so many x and a number. */
interface Term {
  text: string;
  times: number;
  plus: number;
}

/** The angles that have a letter in, if any is more than the letter alone, and the question without them. */
export function termsIn(written: string): { terms: Term[]; rest: string } {
  const told = written.replace(ASKED_LETTER, "$1");
  const found = told.match(ALGEBRA) ?? [];
  const terms = found.map((term): Term => {
    const text = term.replaceAll(" ", "").replace("−", "-");
    const [, times = "1", , sign = "+", plus = "0"] = LINEAR.exec(text) ?? decline();
    return {
      text: text.replace(/[yn]/, "x").replace("+", " + ").replace("-", " − "),
      times: Number(times),
      plus: Number(sign + plus),
    };
  });
  const isAlgebra = terms.length > 1 || terms.some(({ text }) => text !== "x");
  if (isAlgebra && new Set(found.join("").match(/[xyn]/g)).size > 1) decline();
  return { terms: isAlgebra ? terms : [], rest: told.replace(ALGEBRA, " ") };
}

/** "The angles of a triangle are x, 2x and x + 20". */
export function withAlgebra(place: string, terms: Term[], known: number[], { says, asks }: Said): Exercise | null {
  const numbers = [...known, ...(says("right") && place === "triangle" && !known.includes(90) ? [90] : [])];
  const all = [...terms, ...numbers.map((plus) => ({ text: degrees(plus), times: 0, plus }))];
  const isEqual = EQUAL_PAIRS.includes(place);
  const { total = 0, count = all.length } = isEqual ? { count: 2 } : (TOTALS[place] ?? decline());
  const [more = decline(), fewer = decline()] = all.toSorted((a, b) => b.times - a.times);
  const letters = isEqual ? sum`${more.times} − ${fewer.times}` : added(terms.map(({ times }) => times));
  const constants = all.map(({ plus }) => plus).filter(Boolean);
  const plain = added(constants.length > 0 ? constants : [0]);
  const left = isEqual ? sum`${fewer.plus} − ${more.plus}` : sum`${total} − ${plain}`;
  const x = sum`${left} ÷ ${letters}`;
  const sizes = all.map(({ times, plus }) => times * x.value + plus);
  const extreme = ["largest", "smallest"].find(asks);
  if (all.length !== count || !isShort(x.value) || sizes.some((size) => size <= 0)) return null;
  const asked = extreme ?? (asks("each") ? "each" : null);
  const what = asked ? phrase(`angles-the-${asked}`) : "x";
  const values = {
    where: phrase(`angles-${place}`),
    list: all.map(({ text }) => text).join(", "),
    what,
  };
  const angles = all.map(({ times, plus }) => treeFrom(linearTerms([times, "x"], plus)));
  const [first = decline(), second = first] = angles;
  const setUp: SetUp = isEqual
    ? { method: "equal-angles", equation: { left: first, right: second } }
    : { method: "angle-sum", equation: { left: inAll(...angles), right: whole(total) }, first: [totalStep(total)] };
  if (asked === "each") return { statement: phrase("angle-sum-question", values), ...bySettingUp(setUp, angles) };
  const size = extreme ? Math[extreme === "largest" ? "max" : "min"](...sizes) : x.value;
  const wanted = extreme ? angles.filter((_, at) => at === sizes.indexOf(size)) : undefined;
  const { teach, equationFor, mark } = bySettingUp(setUp, wanted);
  const exercise = measured({ id: "angle-sum", values }, fact(size), DEGREES);
  return { ...exercise, teach, equationFor, mark: (reply) => mark?.(reply) ?? exercise.mark?.(reply) ?? null };
}

function totalStep(total: number): Step<Wording> {
  return step("total", phrase("algebra-ask-angle-total"), total, phrase("algebra-hint-angle-total"));
}
