import Fraction from "fraction.js";
import type { Dice } from "../../dice.ts";
import { asNumber, asPolynomial } from "../notation.ts";
import { polynomialFrom } from "../polynomial.ts";
import type { Topic } from "../problem.ts";

/** Writes a problem as a worksheet would. The solver then answers it, so no recipe holds an answer. */
type Recipe = (dice: Dice, age: number) => string;

function sizedFor(age: number, { between }: Dice): number {
  if (age <= 6) return between(2, 9);
  if (age === 7) return between(6, 40);
  return age === 8 ? between(15, 99) : between(100, age <= 10 ? 999 : 9999);
}

function tableFor(age: number, { between, pick }: Dice): number {
  return age <= 7 ? pick([2, 5, 10]) : between(3, age === 8 ? 8 : 12);
}

/** A proper fraction in its lowest terms. */
function fractionWith(bottom: number, { pick }: Dice): Fraction {
  const tops = Array.from({ length: bottom - 1 }, (_, index) => new Fraction(index + 1, bottom));
  return pick(tops.filter((each) => each.d === BigInt(bottom)));
}

export function quadraticWith(letter: string, lead: number, p: number, q: number): string {
  const terms = [
    [letter + letter, lead],
    [letter, lead * q + p],
    ["", p * q],
  ] as const;
  return asPolynomial(polynomialFrom(terms.map(([letters, value]) => [letters, new Fraction(value)])));
}

function fractions(dice: Dice, age: number): string {
  const { between, pick } = dice;
  const bottom = pick(age <= 8 ? [2, 3, 4] : [3, 4, 5, 6, 8, 10]);
  const [a, b] = [fractionWith(bottom, dice), fractionWith(pick([2, 3, 4, 5, 6]), dice)];
  const [larger, smaller] = (a.gt(b) ? [a, b] : [b, a]).map((each) => each.toFraction());
  const [scale, alike] = [between(2, 6), pick([5, 7, 9, 11])];
  const choices = [
    `${a.toFraction()} of ${bottom * between(2, age <= 8 ? 6 : 12)}`,
    `${between(1, (alike - 1) / 2)}/${alike} + ${between(1, (alike - 1) / 2)}/${alike}`,
    `Simplify ${Number(a.n) * scale}/${bottom * scale}`,
    `${a.toFraction()} + ${b.toFraction()}`,
    `${larger} ${a.equals(b) ? "+" : "−"} ${smaller}`,
    `${a.toFraction()} × ${b.toFraction()}`,
    `${a.toFraction()} ÷ ${b.toFraction()}`,
  ];
  return pick(choices.slice(age >= 12 ? 3 : 0, Math.max(1, age - 6) + (age >= 10 ? 1 : 0)));
}

function equations({ between, pick }: Dice, age: number): string {
  const [x, y, a, b, c] = [between(2, 12), between(1, 9), between(2, 9), between(1, 15), between(1, 4)];
  const choices = [
    `x + ${b} = ${x + b}`,
    `${a}x = ${a * x}`,
    `${a}x + ${b} = ${a * x + b}`,
    `${a}x − ${c} = ${a * x - c}`,
    `${a}(x + ${y}) = ${a * (x + y)}`,
    `${a + c + 1}x + ${b} = ${a}x + ${(c + 1) * x + b}`,
    `${a}x + y = ${a * x + y} and x − y = ${x - y}`,
    `${quadraticWith("x", 1, -x, pick([y, -y]))} = 0`,
  ];
  const level = Math.min(Math.max(age - 11, 0), 4);
  return pick(choices.slice(level, level + 3 + (level === 4 ? 1 : 0)));
}

function algebra({ between, pick }: Dice, age: number): string {
  const [a, b, c, d] = [between(2, 9), between(2, 9), between(2, 7), between(2, 7)];
  const choices = [
    `Simplify ${a}a + ${b}b + ${c}a + ${d}b`,
    `Work out ${a}x + ${b} when x = ${c}`,
    `Expand ${a}(x ${pick(["+", "−"])} ${b})`,
    `Factorise ${a}x + ${a * b}`,
    `Expand (x + ${c})(x ${pick(["+", "−"])} ${d})`,
    `Factorise ${quadraticWith("x", 1, c, pick([d, -d]))}`,
  ];
  return pick(age <= 12 ? choices.slice(0, 3) : choices.slice(age >= 15 ? 2 : 0, age >= 14 ? 6 : 4));
}

export const RECIPES: Record<Topic, Recipe> = {
  addition: (dice, age) => `${sizedFor(age, dice)} + ${sizedFor(age, dice)}`,
  subtraction(dice, age) {
    const taken = sizedFor(age, dice);
    return `${taken + sizedFor(age, dice)} − ${taken}`;
  },
  "times-tables": (dice, age) => `${dice.between(2, age <= 8 ? 10 : 12)} × ${tableFor(age, dice)}`,
  multiplication({ between }, age) {
    if (age <= 8) return `${between(13, 19)} × ${between(2, 5)}`;
    return `${between(13, 99)} × ${age <= 10 ? between(3, 9) : between(11, 39)}`;
  },
  division(dice, age) {
    const by = tableFor(age, dice);
    return `${by * dice.between(2, age <= 9 ? 10 : 40)} ÷ ${by}`;
  },
  "missing-numbers"(dice, age) {
    const [a, b, table] = [sizedFor(Math.min(age, 8), dice), sizedFor(Math.min(age, 8), dice), tableFor(age, dice)];
    const choices = [`${a} + □ = ${a + b}`, `${a + b} − □ = ${a}`, `□ × ${table} = ${table * dice.between(2, 10)}`];
    return dice.pick(choices.slice(0, age <= 7 ? 2 : 3));
  },
  "order-of-operations"({ between, pick }) {
    const [a, b, c] = [between(2, 12), between(2, 9), between(2, 9)];
    return pick([`${a} + ${b} × ${c}`, `(${a} + ${b}) × ${c}`, `${a + b * c} − ${b} × ${c}`, `${a} + ${b * c} ÷ ${c}`]);
  },
  negatives({ between, pick }, age) {
    const [a, b] = [between(2, 12), between(2, 12)];
    const choices = [
      `${a} − ${a + b}`,
      `−${a} + ${b}`,
      `−${a} − ${b}`,
      `${a} − (−${b})`,
      `−${a} × ${b}`,
      `−${a} × (−${b})`,
    ];
    return pick(choices.slice(0, age <= 11 ? 3 : 6));
  },
  decimals({ between, pick }, age) {
    const tenths = (): number => between(1, 9) * 10 + between(1, 9);
    const [a, b] = [new Fraction(tenths(), 10), new Fraction(tenths(), age <= 9 ? 10 : pick([10, 100]))];
    const choices = [
      `${a} + ${b}`,
      `${asNumber(a.add(b).add(1, 100))} − ${b}`,
      `${a} × ${between(2, 9)}`,
      `${a} × 0.${between(2, 9)}`,
    ];
    return pick(choices.slice(0, Math.max(1, age - 8)));
  },
  fractions,
  percentages({ between, pick }, age) {
    const [percent, amount] = [pick(age <= 10 ? [10, 25, 50] : [5, 15, 20, 30, 35, 40, 60, 75]), between(2, 15) * 20];
    return pick(
      [`${percent}% of ${amount}`, `Increase ${amount} by ${percent}%`, `Decrease ${amount} by ${percent}%`].slice(
        0,
        age <= 12 ? 1 : 3,
      ),
    );
  },
  ratio({ between, pick }) {
    const [[a, b], scale] = [
      pick([
        [1, 2],
        [2, 3],
        [1, 4],
        [3, 4],
        [2, 5],
        [3, 5],
        [4, 5],
        [3, 7],
      ] as const),
      between(2, 12),
    ];
    return pick([`Simplify the ratio ${a * scale}:${b * scale}`, `Share ${(a + b) * scale} in the ratio ${a}:${b}`]);
  },
  powers({ between, pick }, age) {
    const base = between(3, age <= 11 ? 10 : 15);
    return pick(
      [`${base}²`, `${between(2, 6)}³`, `√${base * base}`, `${between(2, 3)}^${between(4, 5)}`].slice(
        0,
        age <= 10 ? 2 : 4,
      ),
    );
  },
  rounding({ between, pick }, age) {
    if (age <= 10)
      return `Round ${between(11, age <= 8 ? 99 : 999) * 10 + between(1, 9)} to the nearest ${pick([10, 100])}`;
    return `Round ${between(1, 40)}.${between(100, 999)}${between(1, 9)} to ${between(1, 2)} decimal places`;
  },
  factors({ between, pick }, age) {
    const [[a, b], shared] = [
      pick([
        [2, 3],
        [3, 4],
        [2, 5],
        [3, 5],
        [4, 5],
      ] as const),
      between(2, age <= 10 ? 4 : 9),
    ];
    return `${pick(["HCF", "LCM"])} of ${a * shared} and ${b * shared}`;
  },
  comparing(dice, age) {
    const pair =
      age <= 8
        ? [sizedFor(age + 1, dice), sizedFor(age + 1, dice)]
        : [dice.between(1, 9) / 10, dice.between(11, 99) / 100];
    return `Which is ${dice.pick(["bigger", "smaller"])}: ${pair.join(" or ")}?`;
  },
  sequences(dice, age) {
    const [start, gap] = [dice.between(1, age <= 7 ? 10 : 40), tableFor(age, dice)];
    return `Find the next number in ${[0, 1, 2, 3].map((index) => start + index * gap).join(", ")}`;
  },
  averages({ between, pick }) {
    const values = Array.from({ length: 4 }, () => between(2, 20));
    const fifth = 5 - (values.reduce((sum, value) => sum + value) % 5) + 5 * between(0, 3);
    return `Find the ${pick(["mean", "mean", "median", "range"])} of ${[...values, fifth].join(", ")}`;
  },
  money({ between, pick }, age) {
    if (age <= 7) return `${between(2, 9) * 5}p + ${between(2, 9) * 5}p`;
    const price = (): string => `£${between(1, 4)}.${between(2, 19) * 5}`;
    return pick([`${price()} + ${price()}`, `£${pick([5, 10])} − ${price()}`, `${price()} × ${between(2, 5)}`]);
  },
  measures({ between, pick }, age) {
    const [from, to] = pick([
      ["m", "cm"],
      ["km", "m"],
      ["kg", "g"],
      ["l", "ml"],
      ["cm", "mm"],
    ] as const);
    return `Convert ${between(2, 9)}${age <= 9 ? "" : `.${between(1, 9)}`} ${from} to ${to}`;
  },
  area({ between, pick }, age) {
    const [a, b] = [between(3, 7), between(8, 12)];
    const choices = [
      `area of a rectangle ${b} cm by ${a} cm`,
      `perimeter of a rectangle ${b} cm by ${a} cm`,
      `area of a triangle with base ${2 * a} cm and height ${b} cm`,
    ];
    return pick(choices.slice(0, age <= 10 ? 2 : 3));
  },
  equations,
  algebra,
};
