import { phrase, type Wording } from "../../../../domain/words.ts";
import type { Exercise, Lesson } from "../../../subject.ts";
import { heardPhrases } from "../../phrases.ts";
import { isSolved, regionAnswer } from "../answers/region.ts";
import { setAnswer } from "../answers/values.ts";
import { type Interval, regionOf, writtenInterval } from "../engine/regions.ts";
import { equationOf, has, hasLetters, lettersOf, MIRRORED, type Statement, whole } from "../engine/tree.ts";
import { estimateOf } from "../engine/value.ts";
import { writtenStatement } from "../engine/write.ts";
import { answering } from "../marking.ts";
import { balancingLesson, isLinear } from "../methods/balancing.ts";
import { solveStatement, solvingIn } from "../reading.ts";
import { forAge, quadratic, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf, slip, step } from "../teaching.ts";

const wholeNumbers = heardPhrases("heard-algebra-integers");
const MOST_LISTED = 20;

export const inequalities = algebraTopic({
  id: "inequalities",
  ages: [13, 17],
  needs: ["equations"],
  read({ text }) {
    if (!/[<>≤≥]/.test(text)) return null;
    const [listed] = wholeNumbers(text) ?? [];
    const [line, second] = solvingIn(listed ?? text)?.statements ?? [];
    const [name, other] = lettersOf(...(line?.sides ?? []));
    if (!line || second || !name || other || equationOf(line) || line.signs.includes("=")) return null;
    const region = regionOf([line], name);
    if (listed) return listing(line, region);
    if (isSolved(line)) return null;
    const isOneWay = line.sides.length === 2 || line.sides.filter(hasLetters).length === 1;
    return {
      statement: solveStatement(writtenStatement(line)),
      ...answering(regionAnswer(name, region, { inDecimals: !line.sides.some((side) => has(side, "quotient")) })),
      teach: ({ found }) =>
        isLinear(line, name) && isOneWay ? balancingLesson(line, name, found) : byEdges(line, name, region),
    };
  },
  practice(dice, age) {
    const [a, b, x] = [dice.between(2, 7), dice.between(1, 9), dice.between(2, 9)];
    const sign = dice.pick(["<", ">", "≤", "≥"]);
    return `Solve ${forAge(dice, age, [
      [0, () => `${a}x + ${b} ${sign} ${a * x + b}`],
      [14, () => `${terms([a + 2, "x"], -b)} ${sign} ${terms([2, "x"], a * x - b)}`],
      [14, () => `${b} - ${a}x ${sign} ${b - a * signed(dice, 2, 6)}`],
      [15, () => `${b - a} < ${a}x + ${b} ≤ ${a * x + b}`],
      [16, () => `${quadratic(1, -x, 1, b)} ${sign} 0`],
    ])}`;
  },
});

/** Quadratic and absolute-value inequalities: find where the sides are equal, then try a number in each stretch. */
function byEdges(line: Statement, name: string, region: Interval[]): Lesson<Wording> {
  const edges = region.flatMap(({ from, to }) => [from, to]).flatMap((end) => end?.value ?? []);
  const turned = { ...line, signs: line.signs.map((sign) => MIRRORED[sign]) };
  const level = writtenStatement({ ...line, signs: line.signs.map(() => "=") });
  return lessonOf("edges", {
    steps:
      edges.length > 0 && line.sides.length === 2 ? [step("edges", { line: level }, setAnswer(edges, [name]))] : [],
    slips: slip("inequality-direction", () =>
      regionOf([turned], name)
        .map((part) => writtenInterval(part, name))
        .join(" or "),
    ),
  });
}

function listing(line: Statement, [only, second]: Interval[]): Exercise | null {
  if (!only?.from || !only.to || second) return null;
  const [low, high] = [estimateOf(only.from.value), estimateOf(only.to.value)];
  const between = (least: number, most: number): number[] =>
    Array.from({ length: most - least + 1 }, (_, place) => least + place);
  const first = only.from.isIncluded ? Math.ceil(low) : Math.floor(low) + 1;
  const last = only.to.isIncluded ? Math.floor(high) : Math.ceil(high) - 1;
  if (last < first || last - first >= MOST_LISTED) return null;
  const inequality = writtenStatement(line);
  return {
    statement: phrase("algebra-task-integers", { inequality }),
    ...answering(setAnswer(between(first, last).map(whole), lettersOf(...line.sides))),
    teach: () =>
      lessonOf("integers", {
        slips: slip("included-an-end", () => between(Math.ceil(low), Math.floor(high)).join(", ")),
        diagram: isSolved(line) ? { kind: "number-line", from: low, to: high } : null,
      }),
  };
}
