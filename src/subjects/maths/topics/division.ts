import Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Dice } from "../../dice.ts";
import type { Pupil, Slip, Topic } from "../../subject.ts";
import { asNumber } from "../notation.ts";
import { placeParts } from "../numbers.ts";
import { valueLike } from "../other-numbers.ts";
import { mentions } from "../replies.ts";
import { isAboutRemainder } from "../sums/asked-forms.ts";
import { busStop } from "../sums/columns.ts";
import { exerciseOn, has, sumIn, wholeNumbersOf } from "../sums/sum.ts";
import { isYoung, leftOverStep, orInParts, tableFor } from "../sums/whole-numbers.ts";
import { byTheirWay, inTurn, type Method, method, operationSlip, phrase, slip, step, whatIs } from "../teaching.ts";
import { movingDigits } from "./decimals.ts";
import { stepByStep } from "./order-of-operations.ts";

export const division: Topic = {
  id: "division",
  subject: "maths",
  strand: "number",
  ages: [7, 13],
  needs: ["times-tables", "subtraction"],
  read(question) {
    const sum = sumIn(question);
    if (!sum || !has(sum, "divide")) return null;
    const numbers = wholeNumbersOf(sum);
    if (!numbers) return exerciseOn(sum, () => stepByStep(sum.expression));
    const [a, b] = numbers;
    const wantsRemainder = isAboutRemainder(sum.form);
    const isByTens = /^10+$/.test(String(b)) && (a > 100 || a % b > 0) && !wantsRemainder;
    const sharesRest = sum.form && !wantsRemainder && a > b && a % b > 0;
    const exercise = exerciseOn(sum, (pupil) =>
      isByTens
        ? movingDigits("divide", new Fraction(a), new Fraction(b))
        : { ...dividing(a, b, wantsRemainder, pupil), ...(sharesRest && { finish: phrase("dividing-share-rest") }) },
    );
    if (sum.form) return exercise;
    // A remainder is as good an answer as a decimal, to a child who has not met decimals.
    return a % b === 0
      ? { ...exercise, another: (dice) => exactDivision(a / b, b, dice) }
      : { ...exercise, hasOthers: a > b };
  },
  practice(dice, age, wish = "") {
    const by = tableFor(age, dice);
    const exact = by * dice.between(2, age <= 9 ? 10 : 40);
    return mentions(wish, "heard-remainders")
      ? `${exact + dice.between(1, by - 1)} ÷ ${by} with a remainder`
      : `${exact} ÷ ${by}`;
  },
};

function exactDivision(times: number, by: number, dice: Dice): string {
  const divisor = valueLike(new Fraction(by), dice);
  return `${asNumber(valueLike(new Fraction(times), dice).mul(divisor))} ÷ ${asNumber(divisor)}`;
}

/** An easy number of groups to take out first, which is never all of them. */
function firstChunk(times: number): number {
  const easy = [10 ** (String(times).length - 1), 10 ** (String(times).length - 1) / 2, 5, 2];
  const [leading = 0] = placeParts(times);
  if (times > 20 && leading < times) return leading;
  return easy.find((chunk) => chunk > 1 && chunk < times) ?? 0;
}

function dividing(a: number, b: number, wantsRemainder: boolean, pupil: Pupil): Method {
  const inGroups = takingOutGroups(a, b, wantsRemainder, pupil);
  return byTheirWay(pupil, inGroups, { "bus-stop": a > 10 * b && (() => busStop(a, b)) });
}

function takingOutGroups(a: number, b: number, wantsRemainder: boolean, pupil: Pupil): Method {
  const [times, left] = [Math.floor(a / b), a % b];
  // An early times table is counted through, with nothing to take out in chunks.
  const isInTable = left === 0 && times <= 12 && (b <= 5 || b === 10);
  const chunk = isInTable ? 0 : firstChunk(times);
  const opening = phrase("dividing-opening", { b, a });
  const inChunks = [
    step("chunk", inTurn(opening, whatIs(`${chunk} × ${b}`)), chunk * b, phrase("dividing-chunk-hint", { b })),
    step(
      "left",
      phrase("dividing-left", { taken: chunk * b, a }),
      a - chunk * b,
      phrase("subtracting-count-up", { b: chunk * b, a }),
    ),
  ];
  const toShare = a - chunk * b;
  const moreGroups = step(
    "more",
    phrase("dividing-more", { b, a }),
    times - chunk,
    phrase("dividing-table", { b, a: toShare }),
  );
  const inTenths = step("tenths", phrase("dividing-tenths", { b, a }), a * 10, phrase("dividing-tenths-hint"));
  const isPartOfOne = a < b && a > 0 && !wantsRemainder;
  const withLeftOver = [
    step(
      "groups",
      phrase("dividing-groups-in-all", { chunk }),
      times,
      phrase("worked-try-this", { sum: `${chunk} + ${times - chunk}` }),
    ),
    leftOverStep(
      "left-over",
      phrase("dividing-how-many-over", { a }),
      left,
      phrase("worked-try-this", { sum: `${a} − ${times * b}` }),
    ),
  ];
  const rest = new Fraction(left, b);
  const shared = [
    `${left} ÷ ${b} = ${asNumber(rest)}`,
    ...(times ? [`${times} + ${asNumber(rest)} = ${asNumber(rest.add(times))}`] : []),
  ];
  return method({
    steps: isPartOfOne
      ? [inTenths]
      : chunk
        ? [...inChunks, orInParts(moreGroups, `${toShare} ${b}`, [times - chunk, left]), ...(left ? withLeftOver : [])]
        : [],
    finish: isPartOfOne
      ? phrase("dividing-share-tenths", { b })
      : left
        ? phrase("dividing-write-both")
        : phrase("dividing-finish", { chunk }),
    hints: [
      ...(isInTable ? [phrase("missing-count-in", { from: b, to: a })] : []),
      phrase("dividing-table", { b, a }),
      phrase("dividing-fairly"),
      left && !wantsRemainder ? phrase("dividing-share-rest") : phrase("dividing-big-groups"),
    ],
    rule: isYoung(pupil) ? phrase("dividing-rule-young") : phrase("dividing-rule"),
    slips: divisionSlips(a, b, wantsRemainder),
    working: [
      ...(chunk ? [`${chunk} × ${b} = ${chunk * b}`, `${a} − ${chunk * b} = ${toShare}`] : []),
      ...(times ? [`${times - chunk} × ${b} = ${(times - chunk) * b}`] : []),
      ...(chunk ? [`${chunk} + ${times - chunk} = ${times}`] : []),
      ...(left && times ? [`${a} − ${times * b} = ${left}`] : []),
      ...(left ? (wantsRemainder ? [] : shared) : [`${a} ÷ ${b} = ${times}`]),
    ],
    diagram: { kind: "fraction-bars", bars: [{ parts: b, shaded: 1, label: String(a) }] },
  });
}

function divisionSlips(a: number, b: number, wantsRemainder: boolean): Slip<Wording>[] {
  const [times, left] = [Math.floor(a / b), a % b];
  const check = phrase("dividing-check", { b, a });
  const exact = [
    slip("one-group-out", times + 1, check),
    slip("one-group-out", times - 1, check),
    slip("dropped-a-zero", String(times).replace(/(?<=.)0/, ""), check),
  ];
  const inexact = [
    slip("left-out-the-remainder", times, phrase("dividing-left-over")),
    slip("remainder-as-decimal", `${times}.${left}`, check),
  ];
  return [
    ...(left ? (wantsRemainder ? [] : inexact) : exact),
    ...(a < b && a > 0 ? [slip("wrong-way-round", new Fraction(b, a), check)] : []),
    operationSlip(a - b, "÷"),
    operationSlip(a * b, "÷"),
  ];
}
