import type { Exercise } from "../../../subject.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { isCollected, isTidyTerm } from "../engine/forms.ts";
import { tidied } from "../engine/tidy.ts";
import type { Tree } from "../engine/tree.ts";
import { layersOf } from "../engine/tree.ts";
import { written } from "../engine/write.ts";
import { answering } from "../marking.ts";
import { statementFor } from "../reading.ts";
import { lessonOf } from "../teaching.ts";
import { chain, expandingSlips, expandingSteps, gridFor, writtenOut } from "./terms.ts";

/** Getting rid of brackets, whether they are multiplied or only added and taken away. */
export function bracketsExercise(tree: Tree, method: "expand" | "add-polynomials"): Exercise {
  const answer = tidied(tree);
  return {
    statement: statementFor(method === "expand" ? "expand" : "simplify", tree),
    ...answering(expressionAnswer(answer, isCollected, tree)),
    teach: ({ found }) =>
      lessonOf(method, {
        steps: expandingSteps(tree, found),
        slips: expandingSlips(tree),
        approaches: [
          { names: "heard-algebra-rule-expand", takes: layersOf(tree).above.filter(isTidyTerm).map(written) },
        ],
        diagram: gridFor(tree),
        working: chain(tree, writtenOut(tree), written(answer)),
      }),
  };
}
