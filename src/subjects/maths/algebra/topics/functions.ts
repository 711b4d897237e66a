import { type Phrase, phrase } from "../../../../domain/words.ts";
import type { Exercise } from "../../../subject.ts";
import { heardPhrases, heardWords } from "../../phrases.ts";
import { equationAnswer, expressionAnswer, holdsFor } from "../answers/expression.ts";
import { solutionsAnswer } from "../answers/values.ts";
import { beyond, bounded } from "../engine/effort.ts";
import { parseTree } from "../engine/parse.ts";
import { coefficientOf, degreeIn, scaled } from "../engine/polynomial.ts";
import { clearedOf, solutionsOf } from "../engine/solutions.ts";
import { ratioTree, tidied } from "../engine/tidy.ts";
import {
  equationOf,
  has,
  hasLetters,
  letter,
  lettersOf,
  partsOf,
  product,
  quotient,
  root,
  substituted,
  type Tree,
  whole,
} from "../engine/tree.ts";
import { over, ratioOf } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { answering } from "../marking.ts";
import { balancingLesson } from "../methods/balancing/lesson.ts";
import { isLinear } from "../methods/balancing/route.ts";
import { puttingIn } from "../methods/putting-in.ts";
import { forAge, signed, terms } from "../setting.ts";
import { algebraTopic, lessonOf, slip, step } from "../teaching.ts";

interface Definition {
  name: string;
  input: string;
  rule: Tree;
}

/** f(3), fg(x) or f⁻¹(x). The functions are in the order written, so the last is applied first. */
interface Call {
  functions: Definition[];
  isInverse: boolean;
  argument: Tree;
}

const inverseOf = heardPhrases("heard-algebra-inverse");
const imageOf = heardPhrases("heard-algebra-image");
const preimageOf = heardPhrases("heard-algebra-preimage");
const GLUE = new RegExp(
  `,|(?<![a-z])(?:${heardWords("heard-algebra-function-words")
    .sort((a, b) => b.length - a.length)
    .join("|")})(?![a-z(⁻])`,
);
const NEXT_DEFINITION = /(?<=[\d²³x)]) (?=[fgh] ?\([a-z]\) = )/g;
const DEFINITION = /^([fgh]) ?\(([a-z])\) = (.+)$/;
const CALL = /^\(?([fgh](?: ?[∘o(]? ?[fgh])?)\)? ?(⁻¹|\^\(?-1\)?|-1)? ?\((.+)\)$/;
/** The output of the function that is being undone. */
const OUTPUT = "y";

export const functions = algebraTopic({
  id: "functions",
  ages: [14, 17],
  needs: ["substitution", "rearranging"],
  read({ text }) {
    if (!/[fgh] ?\([a-z]\) =/.test(text)) return null;
    const [inverted] = inverseOf(text) ?? [];
    const pieces = (inverted ?? inSymbols(text))
      .replace(NEXT_DEFINITION, ", ")
      .split(GLUE)
      .map((piece) => piece.trim())
      .filter((piece) => !/^[fgh]?$/.test(piece));
    const definitions: Definition[] = [];
    const asked: string[] = [];
    for (const piece of pieces) {
      const [, name = "", input = "", body = ""] = DEFINITION.exec(piece) ?? [];
      const rule = parseTree(body);
      if (rule && lettersOf(rule).join() === input && !definitions.some((each) => each.name === name))
        definitions.push({ name, input, rule });
      else asked.push(piece);
    }
    const [first] = definitions;
    if (first && inverted && asked.length === 0) asked.push(`${first.name}⁻¹(${first.input})`);
    // The x of "find x when f(x) = 7" adds nothing to its equation.
    const tasks = asked.some((piece) => piece.includes(" = "))
      ? asked.filter((piece) => piece !== first?.input)
      : asked;
    const [wanted = "", target, more] = tasks.length === 1 ? (tasks[0]?.split(" = ") ?? []) : [];
    const call = more ? null : callIn(wanted, definitions);
    if (!call) return null;
    const given = definitions.map(({ name, input, rule }) => `${name}(${input}) = ${written(rule)}`).join(", ");
    if (target) return solving(call, parseTree(target) ?? beyond(), given);
    const statement = phrase("algebra-task-function", { given, wanted: writtenCall(call) });
    return call.isInverse ? inverse(call, statement) : applying(call, statement);
  },
  practice(dice, age) {
    const linear = (): string => terms([dice.between(2, 6), "x"], signed(dice, 1, 9));
    const square = terms([1, "x²"], signed(dice, 1, 9));
    return forAge(dice, age, [
      [0, () => `f(x) = ${linear()}. Find f(${dice.between(2, 9)})`],
      [14, () => `f(x) = ${square}. Find f(${signed(dice, 2, 6)})`],
      [15, () => `f(x) = ${linear()}, g(x) = ${square}. Find fg(${dice.between(2, 5)})`],
      [15, () => `f(x) = ${linear()}. Find f⁻¹(x)`],
      [16, () => `f(x) = ${linear()}, g(x) = ${square}. Find gf(x)`],
    ]);
  },
});

/** "The image of 7" is f(7), and its preimage solves f(x) = 7. */
function inSymbols(text: string): string {
  const [[call] = [], other] = [...text.matchAll(/[fgh] ?\([a-z]\)(?= =)/g)];
  const [image, preimage] = [imageOf(text), preimageOf(text)];
  if (!call || other) return text;
  if (image) return `${image[0]}, ${call[0]}(${image[1]})`;
  return preimage ? `${preimage[0]}, ${call} = ${preimage[1]}` : text;
}

function callIn(text: string, definitions: Definition[]): Call | null {
  const [, names = "", inverse, inside = ""] = CALL.exec(text) ?? [];
  const argument = parseTree(names.includes("(") ? inside.replace(/\)$/, "") : inside);
  const called = (names.match(/[fgh]/g) ?? []).map(
    (name) => definitions.find((each) => each.name === name) ?? beyond(),
  );
  if (!argument || called.length === 0 || (inverse && called.length > 1)) return null;
  const namesFunction = definitions.some(({ name }) => lettersOf(argument).includes(name));
  return namesFunction ? null : { functions: called, isInverse: inverse !== undefined, argument };
}

function writtenCall({ functions: called, isInverse, argument }: Call): string {
  return called.reduceRight((inner, { name }) => `${name}${isInverse ? "⁻¹" : ""}(${inner})`, written(argument));
}

function applied(called: Definition[], argument: Tree): Tree {
  return called.reduceRight((value, { input, rule }) => substituted(rule, { [input]: value }), argument);
}

/** (2x + 1)² is a fair way to leave a function, but a number must be worked out. */
function isFinished(reply: Tree): boolean {
  return hasLetters(reply) || partsOf(reply).length <= 4;
}

function applying({ functions: called, argument }: Call, statement: Phrase): Exercise | null {
  const [outer = beyond(), inner] = called;
  if (!inner && !hasLetters(argument))
    return { statement, ...puttingIn(outer.rule, { [outer.input]: tidied(argument) }) };
  if (!inner && written(argument) === outer.input) return null;
  const filled = applied(called, argument);
  const answer = bounded(() => tidied(filled)) ?? (hasLetters(filled) ? filled : beyond());
  const middle = inner ? applied([inner], argument) : argument;
  const values = { outer: outer.name, inner: `${inner?.name}(${written(argument)})` };
  const show = (tree: Tree): string => written(tidied(tree));
  return {
    statement,
    ...answering(expressionAnswer(answer, isFinished)),
    teach: () =>
      lessonOf("function", {
        approaches: inner ? [{ names: "heard-approach-inside", takes: [inner.name, written(argument)] }] : [],
        steps: inner
          ? [
              step(
                "inner-function",
                values,
                expressionAnswer(tidied(middle), () => true),
              ),
            ]
          : [],
        slips: [
          ...slip("functions-in-wrong-order", () => show(applied(called.toReversed(), argument))),
          ...slip(
            "multiplied-functions",
            () => inner && show(product(called.map((each) => applied([each], argument)))),
          ),
        ],
        working: [
          ...(inner ? [`${values.inner} = ${written(middle)}`] : []),
          `${outer.name}(${written(middle)}) = ${written(filled)}`,
        ],
      }),
  };
}

function inverse({ functions: [only = beyond()], argument }: Call, statement: Phrase): Exercise | null {
  const { input, rule } = only;
  const equation = { left: letter(OUTPUT), right: rule };
  if (input === OUTPUT || has(rule, "absolute")) return null;
  const polynomial = clearedOf(equation, input);
  const degree = degreeIn(polynomial, input);
  const [multiplier, rest] = [coefficientOf(polynomial, input, degree), coefficientOf(polynomial, input, 0)];
  if (![1, 3].includes(degree) || multiplier.length + rest.length < polynomial.length) return null;
  const value = ratioTree(over(scaled(rest, -1), multiplier));
  const undone = degree === 1 ? value : root(value, degree);
  const filled = substituted(undone, { [OUTPUT]: argument });
  const answer = bounded(() => ratioTree(ratioOf(filled))) ?? filled;
  if (!hasLetters(argument) && !holdsFor(equation, { [OUTPUT]: argument, [input]: answer })) return null;
  const finished = expressionAnswer(answer, isFinished);
  const swapped = { left: argument, right: substituted(rule, { [input]: letter(OUTPUT) }) };
  const isTrue = (reply: typeof equation): boolean =>
    holdsFor(reply, { [OUTPUT]: answer }) || holdsFor(reply, { [input]: hasLetters(argument) ? undone : answer });
  return {
    statement,
    ...answering({
      ...finished,
      letters: [input, OUTPUT],
      judge(said) {
        const [judgement, line] = [finished.judge(said), said.statements.map(equationOf).at(-1)];
        return judgement === "wrong" && line && isTrue(line) ? "part" : judgement;
      },
    }),
    teach: () =>
      lessonOf("inverse", {
        steps: [
          step(
            "swap",
            { rule: written(rule), output: written(argument), input },
            equationAnswer(swapped, isTrue, [input, OUTPUT]),
          ),
        ],
        approaches: [{ names: "heard-approach-swap", takes: [input, OUTPUT] }],
        slips: slip("inverse-as-one-over", () => written(quotient(whole(1), applied([only], argument)))),
      }),
  };
}

function solving(call: Call, target: Tree, given: string): Exercise | null {
  const equation = { left: applied(call.functions, call.argument), right: target };
  const [name, other] = lettersOf(equation.left, target);
  if (call.isInverse || !name || other) return null;
  const solutions = solutionsOf(equation, name);
  if (solutions === "all") return null;
  const wanted = `${writtenCall(call)} = ${written(target)}`;
  const isTrue = (reply: typeof equation): boolean =>
    solutions.length > 0 && solutions.every((value) => holdsFor(reply, { [name]: value }));
  const answer = equationAnswer(
    equation,
    (reply) => writtenEquation(reply) === writtenEquation(equation) || isTrue(reply),
  );
  return {
    statement: phrase("algebra-task-function-solve", { given, wanted }),
    ...answering(solutionsAnswer(name, solutions)),
    equationFor: () => writtenEquation(equation),
    teach({ found }) {
      const line = { sides: [equation.left, equation.right], signs: ["=" as const] };
      const onward = isLinear(line, name) ? balancingLesson(line, name, found) : null;
      const steps = [step("as-equation", { line: wanted }, answer), ...(onward?.steps ?? [])];
      return lessonOf("function-solve", { steps, finish: onward?.finish, slips: onward?.slips });
    },
  };
}
