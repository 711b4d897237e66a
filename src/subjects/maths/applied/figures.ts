import { givenText } from "../../quantities/amount.ts";
import type { Plan } from "../../quantities/plan.ts";
import type { Quantity, Setting } from "../../quantities/quantities.ts";
import type { Diagram } from "../diagram.ts";

type Part = "across" | "up" | "slope" | "top" | "radius" | "angle";

/** The sketch for each shape, and which of its parts each quantity labels. */
const SKETCHES: Partial<Record<Setting, [Diagram["shape"], Partial<Record<Quantity, Part>>]>> = {
  circle: ["circle", { radius: "radius", diameter: "across" }],
  cylinder: ["cylinder", { radius: "radius", diameter: "across", height: "up" }],
  cone: ["cone", { radius: "radius", diameter: "across", height: "up", slant: "slope" }],
  trapezium: ["trapezium", { "parallel-side": "top", "other-parallel-side": "across", height: "up" }],
  "right-triangle": [
    "right-triangle",
    { leg: "up", "other-leg": "across", hypotenuse: "slope", opposite: "up", adjacent: "across", angle: "angle" },
  ],
};

/** The shape, labelled with what is given and a question mark. */
export function figureOf({ table, givens, wanted }: Plan): Diagram | null {
  const [shape, parts] = (table.setting && SKETCHES[table.setting]) || [];
  if (!shape || !parts) return null;
  const labels: Partial<Record<Part, string>> = {};
  const unknown = parts[wanted];
  if (unknown) labels[unknown] = "?";
  for (const [quantity, amount] of givens) {
    const part = parts[quantity];
    if (part) labels[part] = givenText(amount);
  }
  return { kind: "figure", shape, labels };
}
