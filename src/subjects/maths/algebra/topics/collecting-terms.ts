import { expressionAnswer } from "../answers/expression.ts";
import { isCollected } from "../engine/forms.ts";
import { tidied } from "../engine/tidy.ts";
import { written } from "../engine/write.ts";
import { rewritingFor } from "../family.ts";
import { answering } from "../marking.ts";
import { chain, collectingSlips, collectingSteps, gathered } from "../methods/terms.ts";
import { statementFor } from "../reading.ts";
import { forAge, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf } from "../teaching.ts";

export const collectingTerms = algebraTopic({
  id: "algebra",
  ages: [11, 16],
  needs: ["negatives"],
  read(question) {
    const { tree } = rewritingFor("algebra", question) ?? {};
    if (!tree || isCollected(tree)) return null;
    const answer = tidied(tree);
    return {
      statement: statementFor("simplify", tree),
      ...answering(expressionAnswer(answer, undefined, tree)),
      teach: () =>
        lessonOf("collect", {
          steps: collectingSteps(tree),
          slips: collectingSlips(tree),
          working: chain(tree, gathered(tree), written(answer)),
        }),
    };
  },
  practice(dice, age) {
    const [a, b] = dice.pick(["ab", "xy", "mn"]);
    const some = (letters = ""): [number, string] => [dice.between(2, 9), letters];
    const any = (letters = ""): [number, string] => [signed(dice, 1, 9), letters];
    return `Simplify ${forAge(dice, age, [
      [0, () => terms(some(a), some(b), some(a))],
      [11, () => terms(some(a), some(), some(a), some())],
      [12, () => terms(some(a), some(b), any(a), any(b))],
      [13, () => terms(some("x²"), any("x"), any("x²"), any("x"), any())],
    ])}`;
  },
});
