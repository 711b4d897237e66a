import { mentions } from "../replies.ts";

const SIGNS_BY_TOPIC = { addition: "+", subtraction: "−", multiplication: "×", division: "÷" };

/** The ÷ of "dividing fractions". */
export function signWished(wish: string): string | null {
  return Object.entries(SIGNS_BY_TOPIC).find(([topic]) => mentions(wish, `heard-topic-${topic}`))?.[1] ?? null;
}
