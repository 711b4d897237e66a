import type { Wording } from "../../../domain/words.ts";
import type { Step } from "../../subject.ts";
import { inTurn, type Method, method, phrase, step, whatIs } from "../teaching.ts";
import { orInParts } from "./whole-numbers.ts";

// Sums set out in columns, as schools teach them.

interface Column {
  sum: string;
  result: number;
  /** What to say before asking it. */
  advice: Wording | null;
  /** How an exchange made its top number. */
  exchanged?: Wording;
}

function digitsFromRight(number: number): number[] {
  return [...String(number)].map(Number).reverse();
}

function carrying(count: number, worked: (place: number) => [sum: string, value: number]): Column[] {
  const columns: Column[] = [];
  let carry = 0;
  for (let place = 0; place < count; place++) {
    const [sum, value] = worked(place);
    const advice = carry > 0 ? phrase("columns-carried") : null;
    columns.push({ sum: carry > 0 ? `${sum} + ${carry}` : sum, result: value + carry, advice });
    carry = Math.floor((value + carry) / 10);
  }
  return columns;
}

function exchanging(a: number, b: number): Column[] {
  const [tops, bottoms] = [digitsFromRight(a), digitsFromRight(b)];
  const columns: Column[] = [];
  let lent = 0;
  for (const [place, digit] of tops.entries()) {
    const bottom = bottoms[place] ?? 0;
    const needsTen = digit - lent < bottom;
    const top = digit - lent + (needsTen ? 10 : 0);
    const exchange = phrase(tops[place + 1] === 0 ? "columns-exchange-further" : "columns-exchange");
    const changed = phrase(digit === 0 ? "columns-passed-along" : "columns-lent");
    const advice = needsTen && digit >= lent ? exchange : lent > 0 ? changed : null;
    const how = needsTen ? (lent > 0 ? "columns-gave-and-got" : "columns-got-ten") : "columns-gave-one";
    const exchanged = top === digit ? undefined : phrase(how, { digit, top });
    if (top > 0 || place < tops.length - 1)
      columns.push({ sum: `${top} − ${bottom}`, result: top - bottom, advice, exchanged });
    lent = Number(needsTen);
  }
  return columns;
}

function columnsOf(sign: "+" | "−" | "×", a: number, b: number): Column[] {
  if (sign === "−") return exchanging(a, b);
  const [tops, bottoms] = [digitsFromRight(a), digitsFromRight(b)];
  return carrying(Math.max(tops.length, bottoms.length), (place) => {
    const [top = 0, bottom = 0] = [tops[place], bottoms[place]];
    return sign === "+" ? [`${top} + ${bottom}`, top + bottom] : [`${top} × ${b}`, top * b];
  });
}

function columnStep({ sum, result, advice }: Column, place: number): Step<Wording> {
  const where = phrase(place === 0 ? "columns-first" : "columns-next");
  const ask = inTurn(advice ? inTurn(where, advice) : where, whatIs(sum));
  const asked = step(`column-${place + 1}`, ask, result, phrase("columns-only-this"));
  return orInParts(asked, sum, [result % 10, Math.floor(result / 10)]);
}

/** For "×", `b` has one digit. */
export function inColumns(sign: "+" | "−" | "×", a: number, b: number): Method {
  const columns = columnsOf(sign, a, b);
  return method({
    steps: columns.map(columnStep),
    finish: phrase("columns-read-off"),
    hints: [phrase("columns-line-up")],
    rule: phrase(sign === "−" ? "columns-rule-exchange" : "columns-rule-carry"),
    working: columns.flatMap(({ sum, result, exchanged }, place) => [
      ...(exchanged ? [exchanged] : []),
      `${sum} = ${result}`,
      ...(result > 9 && place < columns.length - 1
        ? [phrase("columns-write-and-carry", { digit: result % 10, carry: Math.floor(result / 10) })]
        : []),
    ]),
  });
}

/** Short division, from the left. */
export function busStop(a: number, b: number): Method {
  const places: { held: number; times: number; left: number }[] = [];
  let carried = 0;
  for (const digit of String(a)) {
    const held = carried * 10 + Number(digit);
    carried = held % b;
    if (held >= b || places.length > 0) places.push({ held, times: Math.floor(held / b), left: carried });
  }
  const steps = places.map(({ held, times, left }, place) => {
    // In 288 ÷ 12, the 24 to be divided is also the answer, and so cannot be shown.
    const where = phrase(place === 0 ? "bus-stop-first" : "bus-stop-next");
    const ask = inTurn(where, phrase("bus-stop-fit", { b, held }));
    const spareAsk = inTurn(where, phrase("bus-stop-fit-that", { b }));
    const asked = step(`digit-${place + 1}`, ask, times, phrase("dividing-table", { b, a: held }));
    return orInParts({ ...asked, spareAsk }, `${held} ${b}`, [times, left]);
  });
  return method({
    steps,
    finish: phrase("bus-stop-read-off"),
    hints: [phrase("dividing-keep-track")],
    rule: phrase("bus-stop-rule"),
    working: places.flatMap(({ held, times, left }, place) => [
      ...(place > 0 && held > 9
        ? [phrase("bus-stop-carried", { carried: Math.floor(held / 10), digit: held % 10, held })]
        : []),
      `${held} ÷ ${b} = ${times}${left > 0 ? ` r ${left}` : ""}`,
    ]),
  });
}
