import { equationAnswer } from "../answers/expression.ts";
import { candidatesOf, solutionsOf } from "../engine/solutions.ts";
import { type Equation, gapOf, lettersOf, type Tree } from "../engine/tree.ts";
import { written } from "../engine/write.ts";
import type { Answer } from "../marking.ts";
import { statesValue } from "../reading.ts";
import { type Slips, slip } from "../teaching.ts";

// Clearing fractions or roots from an equation can bring in solutions that the first one does not have.

function listed(equation: Equation, name: string): string[] {
  const candidates = candidatesOf(equation, name);
  return candidates === "all" ? [] : candidates.map(written);
}

/** Any equation that is `isClear` and keeps the solutions, with no others but those that clearing brings in. */
export function clearedAnswer(original: Equation, usual: Equation, isClear: (gap: Tree) => boolean): Answer {
  const [name = ""] = lettersOf(gapOf(original));
  const solutions = solutionsOf(original, name);
  const allowed = [...listed(original, name), ...listed(usual, name)];
  return equationAnswer(usual, (reply) => {
    if (!isClear(gapOf(reply)) || statesValue(reply) || candidatesOf(reply, name) === "all") return false;
    const own = listed(reply, name);
    const keepsAll = solutions !== "all" && solutions.every((value) => own.includes(written(value)));
    return keepsAll && own.every((value) => allowed.includes(value));
  });
}

export function uncheckedSlip(cleared: Equation, name: string): Slips {
  return slip("kept-false-solution", () =>
    listed(cleared, name)
      .map((value) => `${name} = ${value}`)
      .join(" or "),
  );
}
