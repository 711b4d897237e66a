import type { Diagram } from "../diagram.ts";

/** Works each column of digits alone, with nothing carried or exchanged. */
export function byColumns(a: number, b: number, combine: (top: number, bottom: number) => number): number {
  const width = String(Math.max(a, b)).length;
  const [top, bottom] = [String(a).padStart(width, "0"), String(b).padStart(width, "0")];
  return Number([...top].map((digit, index) => combine(Number(digit), Number(bottom[index]))).join(""));
}

export function jumpFrom(start: number, landing: number, reach: number): Diagram {
  const [from, to] = [Math.min(start, reach), Math.max(start, reach)];
  const ends = { from: Math.max(0, Math.ceil(from / 10) * 10 - 10), to: Math.floor(to / 10) * 10 + 10 };
  return {
    kind: "number-line",
    ...ends,
    ...(landing === reach ? { marks: [start] } : { arrowFrom: start, arrowTo: landing }),
  };
}
