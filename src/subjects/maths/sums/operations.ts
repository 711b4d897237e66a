import type { Wording } from "../../../domain/words.ts";
import type { Step } from "../../subject.ts";
import { type Operation, parseExpression } from "../expression.ts";
import { choiceIn } from "../replies.ts";
import { step } from "../teaching.ts";

export const OPERATIONS = ["add", "subtract", "multiply", "divide"];

/** Asks which operation is needed. Its name, its sign or a sum that uses it will all do. */
export function operationStep(id: string, ask: Wording, kind: Operation["kind"], hint: Wording): Step<Wording> {
  const accepts = (reply: string): string | null => {
    const chosen = parseExpression(reply)?.kind;
    const named = chosen && OPERATIONS.includes(chosen) ? chosen : choiceIn(reply, OPERATIONS);
    return named === kind ? kind : null;
  };
  return { ...step(id, ask, kind, hint), accepts };
}
