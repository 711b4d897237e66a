import type { Wording } from "../../../domain/words.ts";
import type { Pupil, Step, Topic } from "../../subject.ts";
import { inColumns } from "../sums/columns.ts";
import { exerciseOn, has, sumIn, wholeNumbersOf } from "../sums/sum.ts";
import {
  byColumns,
  columnSlip,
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
  return byTheirWay(pupil, inJumps(a, b, pupil), {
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
  const crossesTen = b <= 10 && ones > 0 && ones < b;
  const jumps = crossesTen ? [ones, b - ones] : partsFound(pupil, b);
  const hops = jumps.map((jump, index) => {
    const from = a - sumOf(jumps.slice(0, index));
    return { sum: jump < 0 ? `${from} + ${-jump}` : `${from} − ${jump}`, from, to: from - jump };
  });
  const onTheWay = hops.slice(0, -1).map(({ sum, from, to }, index) => {
    return step(`jump-${index + 1}`, whatIs(sum), to, phrase("subtracting-hop", { from }));
  });
  const asked = crossesTen ? onTheWay : [splitStep(b), ...onTheWay];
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
    finish: tookTooMuch ? phrase("subtracting-put-back") : phrase("subtracting-finish", { b }),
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

/** 9 − 4 and 73 − 20 have nothing to split. */
function inOneJump(a: number, b: number): { steps: Step<Wording>[]; finish: Wording } {
  const unit = b > 5 && b < 10 ? 5 : 10 ** (String(b).length - 1);
  if (b <= unit) return { steps: [], finish: phrase("maths-finish") };
  const ask = inTurn(phrase("subtracting-opening", { b }), whatIs(`${a} − ${unit}`));
  return {
    steps: [step("first-hop", ask, a - unit, phrase("subtracting-hop", { from: a }))],
    finish: phrase("subtracting-finish", { b }),
  };
}
