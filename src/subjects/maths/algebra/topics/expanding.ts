import { rewritingFor } from "../family.ts";
import { bracketsExercise } from "../methods/brackets.ts";
import { forAge, signed, terms } from "../setting.ts";
import { algebraTopic } from "../teaching.ts";

export const expanding = algebraTopic({
  id: "expanding",
  ages: [11, 16],
  needs: ["algebra"],
  read(question) {
    const rewriting = rewritingFor("expanding", question);
    return rewriting && bracketsExercise(rewriting.tree, "expand");
  },
  practice(dice, age) {
    const outside = (): number => dice.between(2, 9);
    const bracket = (most = 1): string => `(${terms([dice.between(1, most), "x"], signed(dice, 1, 9))})`;
    return `Expand ${forAge(dice, age, [
      [0, () => `${outside()}(x + ${dice.between(1, 9)})`],
      [12, () => `${outside()}${bracket(5)}`],
      [13, () => `${outside()}x${bracket(4)}`],
      [13, () => `${outside()}${bracket(3)} ${dice.pick(["+", "-"])} ${outside()}${bracket()}`],
      [14, () => bracket() + bracket()],
      [15, () => bracket(4) + bracket(3)],
      [15, () => `${bracket(3)}²`],
    ])}`;
  },
});
