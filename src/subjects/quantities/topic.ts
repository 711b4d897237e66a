import type { Spelling, Wording } from "../../domain/words.ts";
import { phraseOr, worded } from "../../domain/words.ts";
import type { Dice } from "../dice.ts";
import type { Diagram } from "../maths/diagram.ts";
import { valueLike } from "../maths/other-numbers.ts";
import { type Method, oncePerQuestion, phrase } from "../maths/teaching.ts";
import type { Exercise, Pupil, Topic } from "../subject.ts";
import { type Amount, exactly, givenText, isShort, type Precision, valueIn } from "./amount.ts";
import { answerText, isMultipleOfPi, type Key, markAmount } from "./answer.ts";
import { type Asking, askingIn } from "./asking.ts";
import { type Formula, formulaFrom } from "./formula.ts";
import { givensOf, lessonFor, otherValues, toldOf } from "./lesson.ts";
import { CONSTANTS, type Plan, planFor, type Table } from "./plan.ts";
import type { Quantity } from "./quantities.ts";
import { nameOf } from "./quantities.ts";

/** A topic that is a table of formulae. Its `formula-idea-ID` message is the idea behind them. */
interface FormulaTopic extends Omit<Topic, "read"> {
  tables: (Omit<Table, "formulae" | "mistakes"> & { formulae: string[]; mistakes?: Record<string, string> })[];
  picture?(plan: Plan): Diagram | null;
  /** Where a class is taught another way than by the formula. */
  teach?(plan: Plan, pupil: Pupil): Partial<Method> | null;
}

type Solver = (asking: Asking | null) => Exercise | null;

const askingOnce = oncePerQuestion(askingIn);

/** `solve` is for a reader that finds the givens in some other way. */
export function formulaTopic({ tables, picture, teach, ...topic }: FormulaTopic): Topic & { solve: Solver } {
  const parsed = tables.map((table) => ({
    ...table,
    formulae: table.formulae.map(formulaFrom),
    mistakes: Object.entries(table.mistakes ?? {}).map(([id, text]): [string, Formula] => [id, formulaFrom(text)]),
  }));
  const solve: Solver = (asking) => {
    const plan = asking && planFor(asking, parsed);
    if (!asking || !plan) return null;
    const idea = phrase(`formula-idea-${topic.id}`);
    const exercise = exerciseFrom(plan, asking, idea, picture?.(plan) ?? null);
    if (!exercise || !teach) return exercise;
    const taught: Exercise["teach"] = (pupil) => {
      const own = teach(plan, pupil);
      // Hints about the formula would be of no use in a lesson that has none.
      return {
        ...exercise.teach(pupil),
        ...(own?.rule && { hints: [own.rule, idea], spareFinish: undefined }),
        ...own,
      };
    };
    return { ...exercise, teach: taught };
  };
  return { ...topic, readsSentences: true, solve, read: (question) => solve(askingOnce(question)) };
}

function exerciseFrom(plan: Plan, asking: Asking, idea: Wording, diagram: Diagram | null): Exercise | null {
  const { precision, pi } = asking;
  const { wanted, known, answer, isUnitFixed } = plan;
  if (precision?.kind === "pi" && !isShort(answer.value) && !isMultipleOfPi(answer.value)) return null;
  const isFall = wanted === "deceleration" || (wanted === "percentage" && (known.new ?? 0) < (known.original ?? 0));
  const mayBeDecimal = wanted === "efficiency";
  const others = otherValues(wanted, plan, pi ? [] : undefined).map((value) =>
    valueIn({ value, unit: plan.unitFor(wanted) }, answer.unit),
  );
  const key: Key = { ...answer, precision, others, isFall, isUnitFixed, mayBeDecimal };
  return {
    statement: statementOf(plan, asking),
    answer: answerText(key),
    hides: precision?.kind === "pi" && !isShort(answer.value) ? [] : undefined,
    ...((pi || CONSTANTS.some((one) => plan.givens.has(one))) && keepingConstants(plan, asking)),
    mark: (reply) => markAmount(reply, key),
    teach: ({ found }) => ({ ...lessonFor(plan, key, pi ?? Math.PI, idea, found), diagram }),
  };
}

/** Other amounts, with the same g, π or heat capacity. */
function keepingConstants(plan: Plan, asking: Asking): Pick<Exercise, "another" | "statesFacts"> {
  const another = (dice: Dice): string => {
    const givens = [...plan.givens].map(([quantity, { value, unit }]): [Quantity, Amount] => [
      quantity,
      { value: CONSTANTS.includes(quantity) ? value : valueLike(exactly(value), dice).valueOf(), unit },
    ]);
    return worded("en", statementOf({ ...plan, givens: new Map(givens) }, asking));
  };
  return { another, statesFacts: true };
}

/** "Cylinder: radius = 3 cm, height = 10 cm. Find the volume, to 1 decimal place". */
function statementOf(plan: Plan, { precision, pi }: Asking): Wording {
  const { table, wanted, answer } = plan;
  const piGiven = pi ? `, π = ${isShort(pi) ? pi : "22/7"}` : "";
  const givens: Spelling = (language) => givensOf(plan)(language) + piGiven;
  const told = toldOf([...plan.givens].map(([quantity, amount]) => [nameOf(quantity), givenText(amount)]));
  const saysUnit = answer.unit !== null && !["percent", "angle", "money", "years"].includes(answer.unit.measure);
  const what = saysUnit
    ? phrase("formula-in-unit", { what: nameOf(wanted), unit: answer.unit?.symbol ?? "" })
    : nameOf(wanted);
  // A few questions read badly as a list of givens, and have a sentence of their own.
  const own = `formula-question-${table.setting}-${wanted}-from-${[...plan.givens.keys()].sort().join("-")}`;
  const amounts = Object.fromEntries([...plan.givens].map(([quantity, amount]) => [quantity, givenText(amount)]));
  const id = phraseOr(own, "") && !saysUnit ? own : "formula-question";
  const question = table.setting
    ? phrase(id, { ...amounts, setting: phrase(`setting-${table.setting}`), givens, what })
    : phrase("formula-question-told", { givens: told, what });
  return withPrecision(question, precision);
}

export function withPrecision(question: Wording, precision: Precision | null): Wording {
  if (!precision) return question;
  if (precision.kind === "pi") return phrase("formula-in-terms-of-pi", { question });
  return { id: `formula-to-${precision.kind}`, values: { question, count: precision.count } };
}
