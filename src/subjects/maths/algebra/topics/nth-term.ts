import { phrase, type Wording } from "../../../../domain/words.ts";
import type { Dice } from "../../../dice.ts";
import type { Exercise, Lesson } from "../../../subject.ts";
import { allOf } from "../../numbers.ts";
import { heardPhrases, oneHeard } from "../../phrases.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { positionInSequence } from "../cued/positions.ts";
import { parseTree } from "../engine/parse.ts";
import { numberTree, styleOf } from "../engine/tidy.ts";
import { lettersOf, substituted, type Tree, whole } from "../engine/tree.ts";
import { numberOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { answering } from "../marking.ts";
import { puttingIn } from "../methods/putting-in.ts";
import { ruleOf, stepsToRule } from "../methods/sequences.ts";
import { forAge, signed } from "../setting.ts";
import { algebraTopic, lessonOf, passingOverAlgebra } from "../teaching.ts";

const termOf = heardPhrases("heard-algebra-term-of");
const termFrom = heardPhrases("heard-algebra-term-from");
const NTH = new RegExp(`^(?:n ?-?${oneHeard("heard-nth-ending")}?|${oneHeard("heard-word-general")})$`);
const ORDINAL = new RegExp(String.raw`^([1-9]\d{0,3})${oneHeard("heard-ordinal-ending")}?$`);

export const nthTerm = algebraTopic({
  id: "nth-term",
  ages: [11, 17],
  needs: ["sequences", "substitution"],
  read({ text }) {
    const [stated, wantedFrom] = termFrom(text) ?? [];
    if (stated) return fromRule(parseTree(stated), wantedFrom);
    const [wanted = "", list = ""] = termOf(text) ?? [];
    const trees = allOf(list.split(list.includes(", ") ? ", " : /[, ]/).map(parseTree)) ?? [];
    const rule = ruleOf(trees);
    const sequence = trees.map(written).join(", ");
    const position = ORDINAL.exec(wanted)?.[1];
    if (!rule || (!position && !NTH.test(wanted))) return null;
    const lesson = (): Lesson<Wording> => lessonOf(rule.method, { steps: rule.steps(), slips: rule.slips() });
    const similar = (dice: Dice): string => EXAMPLES[rule.method](dice).join(", ");
    if (!position) {
      return {
        statement: phrase("algebra-task-nth-term", { sequence }),
        ...answering(expressionAnswer(rule.formula, () => true)),
        teach: lesson,
        another: (dice) => `Find the nth term of ${similar(dice)}`,
      };
    }
    return {
      statement: phrase("algebra-task-term", { position, sequence }),
      answer: written(
        numberTree(numberOf(substituted(rule.formula, { n: whole(Number(position)) })), styleOf(...trees)),
      ),
      mark: passingOverAlgebra,
      teach: () =>
        lessonOf(rule.method, {
          steps: stepsToRule(rule),
          finish: phrase("algebra-finish-term", { position }),
        }),
      another: (dice) => `Find term ${position} of ${similar(dice)}`,
    };
  },
  kinds: [positionInSequence],
  practice(dice, age) {
    const sequence = forAge(dice, age, [
      [0, () => EXAMPLES["linear-sequence"](dice).join(", ")],
      [13, () => EXAMPLES["linear-sequence"](dice, -1).join(", ")],
      [15, () => EXAMPLES["quadratic-sequence"](dice).join(", ")],
      [16, () => EXAMPLES["geometric-sequence"](dice).join(", ")],
    ]);
    return `Find the nth term of ${sequence}`;
  },
});

function firstTerms(term: (n: number) => number): number[] {
  return [1, 2, 3, 4, 5].map(term);
}

const EXAMPLES = {
  "linear-sequence"(dice: Dice, direction = 1): number[] {
    const [gap, start] = [dice.between(2, 9), direction > 0 ? dice.between(1, 12) : dice.between(30, 50)];
    return firstTerms((n) => start + direction * gap * (n - 1));
  },
  "quadratic-sequence"(dice: Dice): number[] {
    const [a, b, c] = [dice.between(1, 3), dice.between(0, 4), signed(dice, 1, 5)];
    return firstTerms((n) => a * n * n + b * n + c);
  },
  "geometric-sequence"(dice: Dice): number[] {
    const [start, ratio] = [dice.between(2, 7), dice.between(2, 4)];
    return firstTerms((n) => start * ratio ** (n - 1));
  },
};

function fromRule(formula: Tree | null, wanted = ""): Exercise | null {
  const position = ORDINAL.exec(wanted)?.[1];
  if (!formula || !position || lettersOf(formula).join() !== "n") return null;
  return {
    statement: phrase("algebra-task-term-from", { formula: written(formula), position }),
    ...puttingIn(formula, { n: whole(Number(position)) }),
  };
}
