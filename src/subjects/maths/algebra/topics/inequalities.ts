import { phrase, type Wording } from "../../../../domain/words.ts";
import { decline } from "../../../cues/gist.ts";
import type { Exercise, Lesson } from "../../../subject.ts";
import { NO_ANSWER } from "../../answers/verdict.ts";
import { counting } from "../../numbers.ts";
import { heardPhrases } from "../../phrases.ts";
import { choiceAnswer } from "../answers/expression.ts";
import { isSolved, regionAnswer } from "../answers/region.ts";
import { setAnswer } from "../answers/values.ts";
import { bounded } from "../engine/effort.ts";
import { isFactorised } from "../engine/forms.ts";
import { parseStatement } from "../engine/parse.ts";
import { edgesOf, type Interval, regionOf, writtenInterval } from "../engine/regions.ts";
import type { Style } from "../engine/tidy.ts";
import {
  equationOf,
  gapOf,
  has,
  hasLetters,
  lettersOf,
  MIRRORED,
  type Statement,
  type Tree,
  whole,
} from "../engine/tree.ts";
import { estimateOf, polynomialOf, sameValue } from "../engine/value.ts";
import { written, writtenStatement } from "../engine/write.ts";
import { algebraIn, algebraKind, only } from "../givens.ts";
import { type Answer, answering, type Judgement } from "../marking.ts";
import { balancingLesson } from "../methods/balancing/lesson.ts";
import { isLinear } from "../methods/balancing/route.ts";
import { factorised } from "../methods/factoring.ts";
import { solveStatement, solvingIn } from "../reading.ts";
import { forAge, quadratic, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf, type Steps, slip, step, unasked } from "../teaching.ts";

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
    return {
      statement: solveStatement(writtenStatement(line)),
      ...answering(regionAnswer(name, region, styleFor(line))),
      teach: ({ found }) => lessonOn(line, name, region, found),
    };
  },
  kinds: [
    algebraKind({
      needs: [["whole", "number"]],
      allows: ["solution", "equation", "another-task", "more", "less"],
      read(gist) {
        const line = chained(algebraIn(gist).map((text) => parseStatement(text) ?? decline()));
        const name = only(lettersOf(...line.sides));
        if (!gist.has("whole") || line.signs.length === 0 || line.signs.includes("=")) return null;
        const end = gist.anyOneOf("biggest", "smallest");
        return end ? extreme(line, name, end) : listing(line, regionOf([line], name));
      },
    }),
  ],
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

/** x > 1 and x ≤ 4 are 1 < x ≤ 4. */
function chained(lines: Statement[]): Statement {
  if (lines.length === 1 || !lines.every(isSolved)) return only(lines);
  const name = only(lettersOf(...lines.flatMap(({ sides }) => sides)));
  return parseStatement(writtenInterval(only(regionOf(lines, name)), name)) ?? decline();
}

function styleFor({ sides }: Statement): Style {
  return { inDecimals: !sides.some((side) => has(side, "quotient")) };
}

function lessonOn(line: Statement, name: string, region: Interval[], found: Record<string, string>): Lesson<Wording> {
  const isOneWay = line.sides.length === 2 || line.sides.filter(hasLetters).length === 1;
  return isLinear(line, name) && isOneWay ? balancingLesson(line, name, found) : byEdges(line, name, region);
}

/** Quadratic and absolute-value inequalities: find where the sides are equal, then try a number in each stretch. */
function byEdges(line: Statement, name: string, region: Interval[]): Lesson<Wording> {
  const edges = edgesOf(region);
  const turned = { ...line, signs: line.signs.map((sign) => MIRRORED[sign]) };
  const level = writtenStatement({ ...line, signs: line.signs.map(() => "=") });
  const [left = whole(0), right = left] = line.sides;
  const isFactors = (reply: Tree): boolean => isFactorised(reply) && sameValue(reply, gapOf({ left, right }));
  const factors = bounded(() => factorised(polynomialOf(gapOf({ left, right }))));
  const factoring =
    factors && isFactors(factors)
      ? [unasked(step("factorise", { part: level }, choiceAnswer(factors, isFactors)))]
      : [];
  const isBetween = region.length === 1 && region[0]?.from && region[0].to;
  return lessonOf("edges", {
    approaches: edges.length === 2 ? [{ names: isBetween ? "heard-approach-between" : "heard-approach-outside" }] : [],
    steps:
      edges.length > 0 && line.sides.length === 2
        ? [...factoring, step("edges", { line: level }, setAnswer(edges, [name]))]
        : [],
    slips: slip("inequality-direction", () =>
      regionOf([turned], name)
        .map((part) => writtenInterval(part, name))
        .join(" or "),
    ),
  });
}

/** The first and last whole numbers in an interval. */
function wholeEnds({ from, to }: Interval): { smallest: number; biggest: number } {
  const [low, high] = [from ? estimateOf(from.value) : -Infinity, to ? estimateOf(to.value) : Infinity];
  return {
    smallest: from?.isIncluded ? Math.ceil(low) : Math.floor(low) + 1,
    biggest: to?.isIncluded ? Math.floor(high) : Math.ceil(high) - 1,
  };
}

/** The steps that get the letter alone, for a question that goes on from there. */
function stepsToRegion(line: Statement, region: Interval[], found: Record<string, string>): Steps {
  const [name = ""] = lettersOf(...line.sides);
  if (isSolved(line)) return [];
  const { steps, finish, rule } = lessonOn(line, name, region, found);
  const solved = step("region", {}, inAnyForm(regionAnswer(name, region, styleFor(line))));
  return [...steps.filter(({ id }) => id !== "plan"), { ...solved, ask: finish, hint: rule }];
}

/** Where the whole numbers are wanted, a rounded end will do. */
function inAnyForm(answer: Answer): Answer {
  return {
    ...answer,
    judge(said) {
      const judgement = answer.judge(said);
      return judgement === "wrong_form" && said.statements.every(isSolved) ? "right" : judgement;
    },
  };
}

function extreme(line: Statement, name: string, end: "biggest" | "smallest"): Exercise | null {
  const region = regionOf([line], name);
  const ends = wholeEnds(only(region));
  if (!Number.isSafeInteger(ends[end]) || ends.smallest > ends.biggest) return null;
  return {
    statement: phrase(`algebra-task-${end}-integer`, { inequality: writtenStatement(line) }),
    answer: written(whole(ends[end] + 0)),
    equationFor: () => writtenStatement(line),
    // An inequality is on the way to the number.
    mark: (reply) => (/[<>≤≥]/.test(reply) && !/ so |,|\n/.test(reply) ? NO_ANSWER : null),
    teach: ({ found }) =>
      lessonOf("integers", {
        steps: stepsToRegion(line, region, found),
        finish: phrase(`algebra-finish-${end}-integer`),
        slips: slip("included-an-end", () => String(ends[end] + (end === "biggest" ? 1 : -1))),
      }),
  };
}

function listing(line: Statement, region: Interval[]): Exercise | null {
  const [interval, second] = region;
  if (!interval?.from || !interval.to || second) return null;
  const [low, high] = [estimateOf(interval.from.value), estimateOf(interval.to.value)];
  const { smallest, biggest } = wholeEnds(interval);
  if (biggest < smallest || biggest - smallest >= MOST_LISTED) return null;
  const inequality = writtenStatement(line);
  const all = setAnswer(counting(smallest, biggest).map(whole), lettersOf(...line.sides));
  // "-2 -1 0" is no sum.
  const prepare = (reply: string): string => reply.replace(/(?<=\d)[ ,]+(?=- ?\d|\d)/g, ", ");
  return {
    statement: phrase("algebra-task-integers", { inequality }),
    ...answering({ ...all, prepare, judge: (said) => all.judge(said).replace("guess_list", "wrong") as Judgement }),
    hides: [],
    equationFor: () => inequality,
    teach: ({ found }) =>
      lessonOf("integers", {
        steps: stepsToRegion(line, region, found),
        slips: slip("included-an-end", () => counting(Math.ceil(low), Math.floor(high)).join(", ")),
        diagram: isSolved(line)
          ? {
              kind: "number-line",
              from: low,
              to: high,
              filled: [interval.from, interval.to].map((end) => end?.isIncluded === true),
            }
          : null,
      }),
  };
}
