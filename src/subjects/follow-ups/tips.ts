import { idsAfter, phrase, type Wording } from "../../domain/words.ts";
import { topicCalled } from "../topics.ts";
import type { Last } from "./finished.ts";

// What a tutor says to "how do I check it?" and "is there a quicker way?".

export const TIPS = ["checking", "quicker"] as const;

const OPERATION_OF: Record<string, string> = { "+": "add", "−": "subtract", "×": "multiply", "÷": "divide" };
const AMOUNT = String.raw`[£$€]?[\d./]+p?`;
const ONE_SUM = new RegExp(`^(${AMOUNT}) ([+−×÷]) (${AMOUNT})$`);
const ONE_AMOUNT = new RegExp(`^${AMOUNT}$`);
/** Topics that another's tip is just as true of. */
const SAME_AS: Record<string, string> = {
  "checking-quadratics": "checking-equations",
  "checking-rational-equations": "checking-equations",
  "checking-radical-equations": "checking-equations",
  "checking-expanding": "checking-algebra",
  "checking-algebraic-fractions": "checking-algebra",
  "checking-area": "checking-shape",
  "quicker-percentage-change": "quicker-percentages",
  "quicker-area-formulae": "quicker-area",
  "quicker-volume": "quicker-area",
  "quicker-circles": "quicker-area",
};

/** A sum is undone with its own numbers, once its answer has been seen. */
function undoing({ statement, answer }: Last): Wording | null {
  const [, a, sign = "", b = ""] = ONE_SUM.exec(statement) ?? [];
  // Nothing undoes a multiplication by 0, and "÷ 1/2" reads as two divisions.
  const isAwkward = Number(b) === 0 || (sign === "×" && b.includes("/"));
  if (!a || !answer || !ONE_AMOUNT.test(answer) || isAwkward) return null;
  return phrase(`tip-checking-${OPERATION_OF[sign]}`, { a, b, answer });
}

/** Null where there is nothing to say that is not true of all maths. */
export function tipOn(kind: (typeof TIPS)[number], last: Last): Wording | null {
  const topic = topicCalled(last.topic ?? "");
  const ids = [topic?.id, topic?.strand].map((name) => SAME_AS[`${kind}-${name}`] ?? `${kind}-${name}`);
  // The algebra strand's name is also a topic's, whose tip is not true of the rest.
  const id = ids.slice(0, topic?.strand === "algebra" ? 1 : 2).find((one) => idsAfter("tip-").includes(one));
  return (kind === "checking" ? undoing(last) : null) ?? (id ? phrase(`tip-${id}`) : null);
}
