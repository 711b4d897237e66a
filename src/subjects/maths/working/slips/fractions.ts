import type { Expression, Operation } from "../../expression.ts";
import type { Rule } from "../rule.ts";
import { bare, number, over, times } from "../terms.ts";
import { operated, valueAt } from "../values.ts";

interface Parts {
  whole: number;
  top: number;
  bottom: number;
}

function partsIn(written: Expression): Parts | null {
  const expression = bare(written);
  if (expression.kind === "number") return { whole: valueAt(expression), top: 0, bottom: 1 };
  if (expression.kind !== "fraction") return null;
  return { whole: Number(expression.whole), top: Number(expression.top), bottom: Number(expression.bottom) };
}

type Give = (a: Parts, b: Parts, combine: (left: number, right: number) => number) => number[];

/** A rule about one operation with a fraction on at least one side. */
function onFractions(id: string, kinds: Operation["kind"][], give: Give): Rule {
  return {
    id,
    apply(expression) {
      if (!("left" in expression) || !kinds.includes(expression.kind)) return [];
      const [a, b] = [partsIn(expression.left), partsIn(expression.right)];
      if (!a || !b || !(a.top || b.top)) return [];
      return give(a, b, (left, right) => operated(expression.kind, left, right)).map(number);
    },
  };
}

function onFraction(id: string, give: (parts: Parts) => number[]): Rule {
  return {
    id,
    apply(expression) {
      const parts = expression.kind === "fraction" ? partsIn(expression) : null;
      return parts ? give(parts).map(number) : [];
    },
  };
}

function sizeOf({ whole, top, bottom }: Parts): number {
  return whole + top / bottom;
}

const FACTORS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12];

export const FRACTION_SLIPS: Rule[] = [
  onFractions("added-bottoms", ["add"], (a, b) =>
    a.top && b.top ? [a.whole + b.whole + (a.top + b.top) / (a.bottom + b.bottom)] : [],
  ),
  onFractions("subtracted-bottoms", ["subtract"], (a, b) =>
    a.top && b.top ? [a.whole - b.whole + Math.abs((a.top - b.top) / (a.bottom - b.bottom))] : [],
  ),
  onFractions("smaller-fraction-from-larger", ["subtract"], (a, b) => [
    a.whole - b.whole + Math.abs(a.top / a.bottom - b.top / b.bottom),
  ]),
  onFractions("whole-as-top", ["add", "subtract"], (a, b, combine) =>
    (a.top && b.top) || (a.whole && b.whole) ? [] : [combine(a.whole + a.top, b.whole + b.top) / (a.bottom * b.bottom)],
  ),
  onFractions("changed-bottom-only", ["add", "subtract"], (a, b, combine) => {
    const lowest = [1, ...FACTORS].map((factor) => a.bottom * factor).find((multiple) => multiple % b.bottom === 0);
    return [lowest ?? a.bottom * b.bottom, a.bottom * b.bottom].flatMap((bottom) => {
      const [first, second] = [a.whole + a.top / bottom, b.whole + b.top / bottom];
      return [combine(first, second), combine(sizeOf(a), second), combine(first, sizeOf(b))];
    });
  }),
  onFractions("forgot-to-flip", ["divide"], (a, b) => [sizeOf(a) * sizeOf(b)]),
  onFractions("dropped-the-remainders", ["divide"], (a, b) =>
    a.top && b.top && !a.whole && !b.whole ? [Math.floor(a.top / b.top) / Math.floor(a.bottom / b.bottom)] : [],
  ),
  onFractions("flipped-the-wrong-one", ["divide"], (a, b) => [sizeOf(b) / sizeOf(a), 1 / (sizeOf(a) * sizeOf(b))]),
  onFractions("flipped-to-multiply", ["multiply"], (a, b) => [sizeOf(a) / sizeOf(b), sizeOf(b) / sizeOf(a)]),
  onFractions("multiplied-top-and-bottom", ["multiply"], (a, b) => (a.top && b.top ? [] : [sizeOf(a.top ? a : b)])),
  onFractions("kept-the-bottom", ["multiply", "divide"], (a, b, combine) =>
    a.top && b.top && a.bottom === b.bottom ? [combine(a.top, b.top) / a.bottom] : [],
  ),
  onFractions("wholes-and-parts-apart", ["multiply"], (a, b) => [
    (a.whole || 1) * (b.whole || 1) + (a.top ? a.top / a.bottom : 1) * (b.top ? b.top / b.bottom : 1),
  ]),
  {
    id: "one-share-only",
    apply(expression) {
      if (expression.kind !== "multiply" || expression.left.kind !== "fraction") return [];
      return [times(over(1, Number(expression.left.bottom)), expression.right)];
    },
  },
  onFraction("mixed-number", ({ whole, top, bottom }) =>
    whole
      ? [
          (whole + top) / bottom,
          (whole * top) / bottom,
          (whole * top + bottom) / bottom,
          Number(`${whole}${top}`) / bottom,
        ]
      : [],
  ),
  onFraction("fraction-as-digits", ({ top, bottom }) => [
    Number(`${top}.${bottom}`),
    Number(`0.${top}${bottom}`),
    Number(`0.${bottom}`),
  ]),
  onFraction("wrong-way-round", ({ whole, top, bottom }) => (whole ? [] : [bottom / top])),
  onFraction("changed-bottom-only", ({ whole, top, bottom }) =>
    FACTORS.map((factor) => whole + top / (bottom * factor)),
  ),
  onFraction("changed-top-only", ({ whole, top, bottom }) => FACTORS.map((factor) => whole + (top * factor) / bottom)),
  onFraction("added-to-top-and-bottom", ({ whole, top, bottom }) =>
    FACTORS.map((factor) => whole + (top + bottom * (factor - 1)) / (bottom * factor)),
  ),
];
