import { heard, say } from "../../../domain/words.ts";
import { anyOf, folded } from "../phrases.ts";

const ANGLE_WORD = `(?:Angle|${heard("heard-quantity-angle").join("|")}|∠)`;
const VERTEX = String.raw`(?:[A-Z](?=[A-Z]{2}\b))?([A-Z])[A-Z]?\b`;
const RIGHT_ANGLE = new RegExp(String.raw`${ANGLE_WORD}? ?\b${VERTEX}\W+(?:\p{Ll}+ )?90 ?(?:°|\p{Ll}+)`, "u");
const RIGHT_AT = new RegExp(`${anyOf(heard("heard-right-angle-at"))} ([a-z])\\b`);
const ANGLE = new RegExp(`${ANGLE_WORD} ?(?:at )?${VERTEX}`, "u");
const SIDE = /\b[A-Z]{2}\b/g;

/** "Angle B = 90°, AB = 5 cm, find AC" with each side called by its part. Null unless the right angle is given. */
export function withSidesNamed(question: string): string | null {
  const corner = RIGHT_ANGLE.exec(question)?.[1] ?? RIGHT_AT.exec(folded(question))?.[1]?.toUpperCase();
  const sides = question.match(SIDE) ?? [];
  const rest = question.replace(RIGHT_ANGLE, "");
  const vertex = ANGLE.exec(rest.replace(new RegExp(`at ${corner}\\b`), "").replace(/\b[Tt]riangle/g, ""))?.[1];
  if (!corner || new Set([corner, ...sides.join(""), ...(vertex ?? "")]).size !== 3 || vertex === corner) return null;

  const partOf = (side: string): string => {
    if (!side.includes(corner)) return "hypotenuse";
    return vertex === undefined ? "leg" : side.includes(vertex) ? "adjacent" : "opposite";
  };
  return `${say("en", "setting-right-triangle")}. ${rest.replace(SIDE, (side) => say("en", `quantity-${partOf(side)}`))}`;
}
