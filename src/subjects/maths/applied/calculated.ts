import { decline } from "../../cues/gist.ts";
import type { Sum } from "../../cues/worked.ts";
import { isShort, numberText } from "../../quantities/amount.ts";
import { angleWith, type Ratio } from "../trigonometry.ts";

/** A line of working with a sine, cosine or tangent in it, which `sum` cannot work out. */
export function calculated(text: string, value: number): Sum {
  return Number.isFinite(value) ? { text, value, isExact: isShort(value) } : decline();
}

/** The line that finds the angle with this ratio. */
export function inverse(ratio: Ratio, value: number): Sum {
  return calculated(`${ratio}⁻¹(${numberText(value)})`, angleWith(ratio, value));
}
