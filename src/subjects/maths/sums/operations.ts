import type { Wording } from "../../../domain/words.ts";
import type { Step } from "../../subject.ts";
import { type Operation, parseExpression } from "../expression.ts";
import { choiceIn } from "../replies.ts";
import { choosing, step } from "../teaching.ts";

export const OPERATIONS = ["add", "subtract", "multiply", "divide"];

/** Asks which operation is needed. Its name, its sign or a sum that uses it will all do. */
export function operationStep(id: string, ask: Wording, kind: Operation["kind"], hint: Wording): Step<Wording> {
  return choosing(step(id, ask, kind, hint), OPERATIONS, "wrong-operation", operationIn);
}

function operationIn(reply: string): string | null {
  const used = parseExpression(reply)?.kind;
  return used && OPERATIONS.includes(used) ? used : choiceIn(reply, OPERATIONS);
}
