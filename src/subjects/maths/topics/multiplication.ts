import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Pupil, Slip, Step, Topic } from "../../subject.ts";
import { placeParts } from "../numbers.ts";
import { inColumns } from "../sums/columns.ts";
import { exerciseOn, has, sumIn, wholeNumbersOf } from "../sums/sum.ts";
import { columnSlip, isYoung, partsFound, splitStep, sumOf } from "../sums/whole-numbers.ts";
import {
  byTheirWay,
  type Method,
  method,
  openedWith,
  operationSlip,
  phrase,
  placeSlips,
  slip,
  step,
  whatIs,
} from "../teaching.ts";
import { movingDigits } from "./decimals.ts";
import { stepByStep } from "./order-of-operations.ts";
import { fromEasierFact, tablesIn } from "./times-tables.ts";

export const multiplication: Topic = {
  id: "multiplication",
  subject: "maths",
  strand: "number",
  ages: [8, 13],
  needs: ["times-tables"],
  read(question) {
    const sum = sumIn(question);
    if (!sum || !has(sum, "multiply")) return null;
    const numbers = wholeNumbersOf(sum);
    return exerciseOn(sum, (pupil) => (numbers ? multiplying(...numbers, pupil) : stepByStep(sum.expression)));
  },
  practice({ between, pick }, age, wish = "") {
    const tables = tablesIn(wish);
    if (tables.length > 0) return `${between(2, 12)} × ${pick(tables)}`;
    if (age <= 8) return `${between(13, 19)} × ${between(2, 5)}`;
    return `${between(13, 99)} × ${age <= 10 ? between(3, 9) : between(11, 39)}`;
  },
};

function multiplying(a: number, b: number, pupil: Pupil): Method {
  const [big, small] = [Math.max(a, b), Math.min(a, b)];
  if (small <= 1) return fromEasierFact(a, b);
  // Long multiplication splits the shorter number, which leaves fewer parts to add.
  const toSplit = [small, big].find((number) => placeParts(number).length > 1);
  const isByTens = [a, b].some((number) => /^10+$/.test(String(number)));
  const lesson = toSplit && !isByTens ? partitioning(toSplit, (a * b) / toSplit, pupil) : roundNumbers(a, b);
  const usual = { ...lesson, slips: [...lesson.slips, operationSlip(a + b, "×")] };
  if (!toSplit || isByTens) return usual;
  return byTheirWay(pupil, usual, {
    grid: () => inGrid(a, b),
    columns: small < 10 ? () => inColumns("×", big, small) : () => usual,
  });
}

function inGrid(a: number, b: number): Method {
  const boxes = placeParts(a).flatMap((row) => placeParts(b).map((column) => ({ row, column })));
  const steps = boxes.map(({ row, column }, place) => partStep(`box-${place + 1}`, row, column));
  return method({
    steps: openedWith(phrase("multiplying-grid-opening"), steps),
    finish: phrase("multiplying-add-boxes"),
    hints: [phrase("multiplying-every-part", { number: a, by: b })],
    rule: phrase("multiplying-rule"),
    working: [
      ...boxes.map(({ row, column }) => `${row} × ${column} = ${row * column}`),
      `${boxes.map(({ row, column }) => row * column).join(" + ")} = ${a * b}`,
    ],
  });
}

function roundNumbers(a: number, b: number): Method {
  const [x = 1, y = 1] = [a, b].map((number) => Number(String(number).replace(/0+$/, "")));
  const scale = (a / x) * (b / y);
  const withoutZeros = step("without-zeros", whatIs(`${x} × ${y}`), x * y, phrase("tables-swap"));
  const tens = [a, b].findLast((number) => /^10+$/.test(String(number)));
  if (tens) return movingDigits("multiply", new Fraction((a * b) / tens), new Fraction(tens));
  return method({
    steps: openedWith(phrase("maths-without-zeros"), [withoutZeros]),
    finish: phrase("multiplying-move-digits"),
    hints: [phrase("multiplying-each-digit"), phrase("multiplying-chart")],
    rule: phrase("multiplying-rule-round"),
    slips: placeSlips(new Fraction(a * b), "place-value"),
    working: [`${x} × ${y} = ${x * y}`, `${x * y} × ${scale} = ${a * b}`],
  });
}

/** Follows the child's own split, of either number. */
function partitioning(usual: number, other: number, pupil: Pupil): Method {
  const parts = partsFound(pupil, usual);
  const number = sumOf(parts);
  const by = number === usual ? other : usual;
  const sizes = [...new Set(parts.map(Math.abs))];
  const joined = (values: number[]): string => values.join(" + ").replace("+ -", "− ");
  return method({
    steps: [splitStep(usual, other), ...sizes.map((part, index) => partStep(`part-${index + 1}`, part, by))],
    finish: parts.some((part) => part < 0) ? phrase("multiplying-take-extra") : phrase("maths-add-parts"),
    hints: [
      phrase("multiplying-in-head"),
      phrase("multiplying-grid", { number, by }),
      phrase("multiplying-every-part", { number, by }),
    ],
    rule: isYoung(pupil) ? phrase("multiplying-rule-young") : phrase("multiplying-rule"),
    slips: partitionSlips(usual, other),
    working: [
      `${number} = ${joined(parts)}`,
      ...sizes.map((part) => `${part} × ${by} = ${part * by}`),
      `${joined(parts.map((part) => part * by))} = ${number * by}`,
    ],
    diagram: { kind: "array", rows: by, columns: number, splitAfter: parts[0] },
  });
}

function partStep(id: string, part: number, by: number): Step<Wording> {
  const digits = Number(String(part).replace(/0+$/, ""));
  const hint =
    digits < part
      ? phrase("multiplying-round-part", { part, by })
      : by > 12
        ? phrase("multiplying-split-again", { by, part })
        : phrase("tables-count-in-steps", { size: by, count: part });
  const lostZero = slip("place-value", digits * by, phrase("multiplying-digit-worth"));
  return step(id, whatIs(`${part} × ${by}`), part * by, hint, lostZero, operationSlip(part + by, "×"));
}

function partitionSlips(number: number, by: number): Slip<Wording>[] {
  const [first = 0] = placeParts(number);
  const digits = [...String(number)].map(Number);
  const everyPart = phrase("multiplying-every-part", { number, by });
  const withoutCarrying = digits.map((digit, index) => (index ? (digit * by) % 10 : digit * by)).join("");
  const matchingPlaces = first * (placeParts(by)[0] ?? 0) + (number % 10) * (by % 10);
  return [
    by < 10
      ? columnSlip("forgot-to-carry", withoutCarrying, phrase("multiplying-carry"))
      : { ...slip("missed-part-products", matchingPlaces, everyPart), way: "grid" },
    slip("multiplied-one-part", first * by + number - first, everyPart),
    slip("place-value", sumOf(digits) * by, phrase("multiplying-digit-worth")),
  ];
}
