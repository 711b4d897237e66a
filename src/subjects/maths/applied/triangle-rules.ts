import type { Phrase } from "../../../domain/words.ts";
import { decline } from "../../cues/gist.ts";
import { measured, type Sum, sum } from "../../cues/worked.ts";
import { givenText, numberText, type Precision } from "../../quantities/amount.ts";
import { DEGREES, raisedUnit, type Unit } from "../../quantities/units.ts";
import type { Exercise } from "../../subject.ts";
import { phrase } from "../teaching.ts";
import { ofAngle } from "../trigonometry.ts";
import { calculated, inverse } from "./calculated.ts";

// The sine rule, the cosine rule and ½ab sin C. A side goes by the corner that it faces.

export interface Part {
  kind: "side" | "angle" | "area";
  corner: string;
  /** As the question writes it: "BC", "a" or "∠A". */
  name: string;
}

export interface Triangle {
  corners: string[];
  givens: (Part & { value: number; unit: Unit | null })[];
  wanted: Part;
}

/** What is shared by every lesson on one triangle. */
interface Setting {
  outline: { question: string; values: { triangle: string; givens: string; what: Phrase | string } };
  unit: Unit | null;
  precision: Precision | null;
}

export function solved(triangle: Triangle, precision: Precision | null): Exercise {
  const { corners, givens, wanted } = triangle;
  const values = {
    triangle: corners.join(""),
    givens: givens.map((given) => `${given.name} = ${givenText(given)}`).join(", "),
    what: wanted.kind === "area" ? phrase("triangle-its-area") : wanted.name,
  };
  const setting = { outline: { question: "triangle-question", values }, unit: checkedUnit(triangle), precision };
  const corner = wanted.kind === "area" ? allOfKind("angle", triangle)[0]?.corner : wanted.corner;
  const [b = 0, c = 0] = corners.filter((other) => other !== corner).map((other) => sizeOf("side", other, triangle));
  const [a, angle] = [sizeOf("side", corner, triangle), sizeOf("angle", corner, triangle)];
  if (b && c && angle) return (wanted.kind === "area" ? areaBetween : sideFacing)(b, c, angle, setting);
  if (a && b && c && wanted.kind === "angle") return angleFacing(a, b, c, setting);
  return bySineRule(triangle, setting);
}

function allOfKind(kind: Part["kind"], { givens }: Triangle): Triangle["givens"] {
  return givens.filter((given) => given.kind === kind);
}

/** Zero if it is not given. */
function sizeOf(kind: Part["kind"], corner: string | undefined, triangle: Triangle): number {
  return allOfKind(kind, triangle).find((given) => given.corner === corner)?.value ?? 0;
}

/** The unit of its sides. Declines a triangle that cannot be, or whose sides are in several units. */
function checkedUnit(triangle: Triangle): Unit | null {
  const { givens, wanted } = triangle;
  const [unit = null, ...units] = allOfKind("side", triangle).flatMap((side) => side.unit ?? []);
  const turned = allOfKind("angle", triangle).reduce((total, { value }) => total + value, 0);
  const isRepeated = new Set([...givens, wanted].map(({ kind, corner }) => kind + corner)).size < 4;
  const isOneLength = !unit || (unit.measure === "length" && units.every(({ symbol }) => symbol === unit.symbol));
  return isRepeated || turned >= 180 || !isOneLength || givens.some(({ value }) => value <= 0) ? decline() : unit;
}

function ratioOf(ratio: "sin" | "cos", degrees: number): { text: string; value: number } {
  return { text: `${ratio}(${numberText(degrees)}°)`, value: ofAngle(ratio, degrees) };
}

function areaBetween(b: number, c: number, angle: number, { outline, unit, precision }: Setting): Exercise {
  const sin = ratioOf("sin", angle);
  const area = calculated(`1/2 × ${b} × ${c} × ${sin.text}`, (b * c * sin.value) / 2);
  const steps = { half: sum`${b} × ${c} ÷ 2` };
  return measured(
    { ...outline, id: "sine-area", steps, pieces: [b * c, sin.value] },
    area,
    unit && raisedUnit(unit, 2),
    precision,
  );
}

function sideFacing(b: number, c: number, angle: number, { outline, unit, precision }: Setting): Exercise {
  const cos = ratioOf("cos", angle);
  const [squares, taken] = [sum`${b}² + ${c}²`, calculated(`2 × ${b} × ${c} × ${cos.text}`, 2 * b * c * cos.value)];
  const steps = {
    squares: { ...squares, values: { sum: squares.text } },
    taken: { ...taken, values: { sum: taken.text } },
  };
  const square = sum`${squares} − ${taken}`;
  const slips = { "wrong-order-in-rule": Math.sqrt(Math.abs((squares.value - 2 * b * c) * cos.value)) };
  const lesson = {
    id: "cosine-side",
    steps: { ...steps, square },
    pieces: [b * b, c * c, 2 * b * c, cos.value],
    slips,
  };
  return measured({ ...outline, ...lesson }, sum`√${square}`, unit, precision);
}

function angleFacing(a: number, b: number, c: number, { outline, precision }: Setting): Exercise {
  const top = sum`${b}² + ${c}² − ${a}²`;
  const cosine = sum`${top} ÷ ${2 * b * c}`;
  if (Math.abs(cosine.value) >= 1) decline();
  const steps = {
    top: { ...top, values: { sum: top.text } },
    cosine: { ...cosine, values: { sum: `2 × ${b} × ${c}` } },
  };
  return measured(
    { ...outline, id: "cosine-angle", steps, pieces: [a * a, b * b, c * c, 2 * b * c] },
    inverse("cos", cosine.value),
    DEGREES,
    precision,
  );
}

function bySineRule(triangle: Triangle, { outline, unit, precision }: Setting): Exercise {
  const { kind, corner } = triangle.wanted;
  const angleAt = (one: string): number => sizeOf("angle", one, triangle);
  const [first, second] = allOfKind("angle", triangle);
  const third = first && second ? sum`180 − ${first} − ${second}` : null;
  const facing = (one: string): number => angleAt(one) || (third?.value ?? 0);
  const known = allOfKind("side", triangle).find((side) => side.corner !== corner && facing(side.corner)) ?? decline();
  const sin = ratioOf("sin", facing(known.corner));
  const values = { ...outline.values, side: known.name, angle: `${numberText(facing(known.corner))}°` };
  if (kind === "side" && third) {
    const own = ratioOf("sin", facing(corner));
    const shared = calculated(`${known.value} ÷ ${sin.text}`, known.value / sin.value);
    const steps: Record<string, Sum> = angleAt(corner) && angleAt(known.corner) ? { shared } : { third, shared };
    const slips = { "misarranged-formula": (known.value * sin.value) / own.value };
    const last = calculated(`${known.value} × ${own.text} ÷ ${sin.text}`, (known.value * own.value) / sin.value);
    return measured(
      { ...outline, id: "sine-side", values, steps, slips, pieces: [sin.value, own.value, known.value * own.value] },
      last,
      unit,
      precision,
    );
  }
  const side = sizeOf("side", corner, triangle);
  // Facing a longer side, the angle could be acute or obtuse.
  if (kind !== "angle" || !side || side >= known.value) decline();
  const sine = calculated(`${side} × ${sin.text} ÷ ${known.value}`, (side * sin.value) / known.value);
  return measured(
    {
      ...outline,
      id: "sine-angle",
      values,
      steps: { sine },
      pieces: [sin.value, side * sin.value, sin.value / known.value],
    },
    inverse("sin", sine.value),
    DEGREES,
    precision,
  );
}
