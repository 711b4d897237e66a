import type { Wording } from "../../../domain/words.ts";
import type { Pupil, Step, Topic } from "../../subject.ts";
import { placeParts } from "../numbers.ts";
import { inColumns } from "../sums/columns.ts";
import { exerciseOn, has, sumIn, wholeNumbersOf } from "../sums/sum.ts";
import {
  byColumns,
  columnSlip,
  inOneColumn,
  isYoung,
  jumpFrom,
  partsFound,
  sizedFor,
  splitStep,
  sumOf,
} from "../sums/whole-numbers.ts";
import {
  byTheirWay,
  inTurn,
  type Method,
  method,
  openedWith,
  operationSlip,
  phrase,
  slip,
  step,
  whatIs,
} from "../teaching.ts";
import { stepByStep } from "./order-of-operations.ts";

const MOST_JUMPS = 3;

export const subtraction: Topic = {
  id: "subtraction",
  subject: "maths",
  strand: "number",
  ages: [0, 10],
  needs: ["addition"],
  read(question) {
    const sum = sumIn(question);
    if (!sum || !has(sum, "subtract")) return null;
    const numbers = wholeNumbersOf(sum);
    return exerciseOn(sum, (pupil) => (numbers ? subtracting(...numbers, pupil) : stepByStep(sum.expression)));
  },
  practice(dice, age) {
    const taken = sizedFor(age, dice);
    return `${taken + sizedFor(age, dice)} − ${taken}`;
  },
};

function subtracting(a: number, b: number, pupil: Pupil): Method {
  const unit = 10 ** Math.max(1, String(b).length - 1);
  const round = Math.ceil(b / unit) * unit;
  const jumping = inJumps(a, b, pupil);
  // Past three jumps, a teacher would set it out in columns.
  const written = placeParts(b).length > MOST_JUMPS && a > b ? { ...inColumns("−", a, b), slips: jumping.slips } : null;
  return byTheirWay(pupil, inOneColumn("−", a, b) ?? written ?? jumping, {
    columns: a > 20 && a > b && (() => inColumns("−", a, b)),
    "count-up": b < round && round < a && (() => countingUp(b, round, a)),
  });
}

function countingUp(b: number, round: number, a: number): Method {
  const jump = (id: string, from: number, to: number): Step<Wording> =>
    step(id, phrase("subtracting-how-far", { from, to }), to - from, phrase("adding-hop", { big: from }));
  return method({
    steps: [jump("up-1", b, round), jump("up-2", round, a)],
    finish: phrase("subtracting-add-jumps"),
    hints: [phrase("subtracting-check")],
    rule: phrase("subtracting-rule-count-up"),
    working: [
      `${round} − ${b} = ${round - b}`,
      `${a} − ${round} = ${a - round}`,
      `${round - b} + ${a - round} = ${a - b}`,
    ],
    diagram: jumpFrom(b, round, a),
  });
}

function inJumps(a: number, b: number, pupil: Pupil): Method {
  const ones = a % 10;
  const crossesTen = b < 10 && ones > 0 && ones < b;
  const jumps = crossesTen ? [ones, b - ones] : partsFound(pupil, b);
  const hops = jumps.map((jump, index) => {
    const from = a - sumOf(jumps.slice(0, index));
    return { sum: jump < 0 ? `${from} + ${-jump}` : `${from} − ${jump}`, from, to: from - jump };
  });
  const onTheWay = hops.slice(0, -1).map(({ sum, from, to }, index) => {
    return step(`jump-${index + 1}`, whatIs(sum), to, phrase("subtracting-hop", { from }));
  });
  const rest = step(
    "rest",
    phrase("subtracting-rest", { taken: ones, b }),
    b - ones,
    phrase("subtracting-count-up", { b: ones, a: b }),
  );
  const asked = crossesTen ? [...onTheWay, rest] : [splitStep(b), ...onTheWay];
  const exchange = phrase("subtracting-exchange");
  const columnSlips = [
    columnSlip(
      "smaller-from-larger",
      byColumns(a, b, (x, y) => Math.abs(x - y)),
      exchange,
    ),
    columnSlip(
      "forgot-the-exchange",
      byColumns(a, b, (x, y) => (x - y + 10) % 10),
      exchange,
    ),
  ];
  const isSmall = a <= 20 || (isYoung(pupil) && a <= 40);
  const tookTooMuch = jumps.some((jump) => jump < 0);
  return method({
    steps: openedWith(phrase("subtracting-opening", { b }), asked),
    finish: tookTooMuch
      ? phrase("subtracting-put-back")
      : phrase("subtracting-finish", { from: hops.at(-1)?.from ?? a }),
    ...(jumps.length < 2 && inOneJump(a, b)),
    hints: [
      phrase("subtracting-count-up", { b, a }),
      isSmall ? phrase("subtracting-dots") : phrase("subtracting-columns"),
      phrase("subtracting-check"),
    ],
    rule: phrase("subtracting-rule"),
    slips: [
      ...(b > 10 || a > 20 ? columnSlips : [slip("counted-the-start", a - b + 1, phrase("adding-recount"))]),
      operationSlip(a + b, "−"),
    ],
    working: hops.map(({ sum, to }) => `${sum} = ${to}`),
    diagram: jumpFrom(a, hops[0]?.to ?? a - b, a - b),
  });
}

/** 9 − 4, 20 − 6 and 130 − 50 have nothing to split. Each leans on a smaller fact, or on a first hop. */
function inOneJump(a: number, b: number): { steps: Step<Wording>[]; finish: Wording } {
  const unit = 10 ** (String(b).length - 1);
  const hop = phrase("subtracting-hop", { from: a });
  if (b < 10 && b > 1 && a > 10) {
    const ones = a % 10 || 10;
    const ask = inTurn(phrase("tables-opening"), whatIs(`${ones} − ${b}`));
    return {
      steps: [step("fact", ask, ones - b, phrase("subtracting-dots"))],
      finish: phrase("subtracting-use-fact", { a }),
    };
  }
  if (b <= unit) return { steps: [], finish: phrase("maths-finish") };
  const ask = inTurn(phrase("subtracting-count-back", { a }), whatIs(`${a} − ${unit}`));
  return { steps: [step("first-hop", ask, a - unit, hop)], finish: phrase("subtracting-keep-counting", { b }) };
}
