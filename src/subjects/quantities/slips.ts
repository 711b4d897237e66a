import type { Wording } from "../../domain/words.ts";
import type { Expression } from "../maths/expression.ts";
import { phrase, slip } from "../maths/teaching.ts";
import { isRatio, RATIO_NAMES } from "../maths/trigonometry.ts";
import { type Rule, usedOnce, usedThroughout } from "../maths/working/rule.ts";
import { valueAt } from "../maths/working/values.ts";
import type { Slip } from "../subject.ts";
import { isShort, valueIn } from "./amount.ts";
import { answerText, DRIFT, type Key, markAmount } from "./answer.ts";
import { evaluated, inputsOf } from "./formula.ts";
import { followed, type Plan } from "./plan.ts";

// What goes wrong with any formula. Each id names `slip-ID` and `formula-hint-ID`.

const RULES: Rule[] = [
  {
    id: "forgot-the-root",
    apply: (part) => (part.kind === "squareRoot" || part.kind === "cubeRoot" ? [part.inner] : []),
  },
  { id: "doubled-for-squared", apply: (part) => (part.kind === "power" ? [{ ...part, kind: "multiply" }] : []) },
  { id: "forgot-the-power", apply: (part) => (part.kind === "power" ? [part.left] : []) },
  { id: "left-out-a-number", apply: withoutConstant },
  {
    id: "wrong-trig-ratio",
    apply: (part) =>
      part.kind === "letter" && isRatio(part.name) ? RATIO_NAMES.map((name) => ({ ...part, name })) : [],
  },
  {
    id: "misarranged-formula",
    apply(part) {
      if (part.kind === "divide")
        return [
          { ...part, kind: "multiply" },
          { ...part, left: part.right, right: part.left },
        ];
      if (part.kind === "multiply")
        return [
          { ...part, kind: "divide" },
          { kind: "divide", left: part.right, right: part.left },
        ];
      return part.kind === "add" || part.kind === "subtract"
        ? [{ ...part, kind: part.kind === "add" ? "subtract" : "add" }]
        : [];
    },
  },
];

function withoutConstant(part: Expression): Expression[] {
  if (part.kind !== "multiply" && part.kind !== "divide") return [];
  const isConstant = (side: Expression): boolean => Number.isFinite(valueAt(side));
  return [
    ...(isConstant(part.right) ? [part.left] : []),
    ...(isConstant(part.left) && part.kind === "multiply" ? [part.right] : []),
  ];
}

export function slipsFor(plan: Plan, key: Key, pi: number): Slip<Wording>[] {
  const { stages, known, wanted, givens, table } = plan;
  const [first, last] = [stages[0]?.needed, stages.at(-1)?.needed];
  if (!first || !last) return [];
  const asGiven = Object.fromEntries([...givens].map(([quantity, { value }]) => [quantity, value]));
  const [firstInput] = inputsOf(first);
  const skipped =
    stages.length > 1 && firstInput ? [evaluated(last, { ...known, [first.subject]: known[firstInput] }, pi)] : [];
  const mistakes = (table.mistakes ?? []).filter(([, { subject }]) => subject === wanted);

  const values: [id: string, values: number[]][] = [
    ["did-not-convert", [followed(stages, { ...known, ...asGiven }, pi)[wanted] ?? Number.NaN]],
    ...mistakes.map(([id, formula]): [string, number[]] => [id, [evaluated(formula, known, pi)]]),
    ["skipped-a-step", skipped],
    ["calculator-in-radians", table.said?.opposite ? inRadians(plan, pi) : []],
    [
      "another-formula",
      table.formulae.filter(({ subject }) => !(subject in known)).map((formula) => evaluated(formula, known, pi)),
    ],
    ...RULES.map((rule): [string, number[]] => {
      const expressions = [usedThroughout(rule, last.expression), ...usedOnce(rule, last.expression)];
      return [rule.id, expressions.map((expression) => evaluated({ ...last, expression }, known, pi))];
    }),
  ];
  return values.flatMap(([id, found]) => {
    const inAnswersUnit = found.map((value) => valueIn({ value, unit: plan.unitFor(wanted) }, key.unit));
    const distinct = inAnswersUnit.filter((value) =>
      isPlausible(id === "calculator-in-radians" ? Math.abs(value) : value, key, id === "did-not-convert"),
    );
    return distinct.map((value) => {
      const own = { ...key, value, precision: null, others: [] };
      // However they have rounded it.
      const isBehind = (reply: string): boolean => markAmount(reply, own)?.verdict === "right";
      return { ...slip(id, answerText(own), phrase(`formula-hint-${id}`)), ...(!isShort(value) && { isBehind }) };
    });
  });
}

function inRadians({ stages, known, wanted }: Plan, pi: number): number[] {
  const { angle } = known;
  if (angle === undefined) return [];
  return [
    wanted === "angle"
      ? (angle * Math.PI) / 180
      : (followed(stages, { ...known, angle: (angle * 180) / Math.PI }, pi)[wanted] ?? 0),
  ];
}

/** Wrong beyond any rounding, but not so wild that nobody would offer it. */
function isPlausible(value: number, key: Key, mayBeWild: boolean): boolean {
  const isWrong = [key.value, ...key.others].every((right) => Math.abs(value / right - 1) > DRIFT);
  return isWrong && value > 0.01 && Math.abs(Math.log10(value / key.value)) < (mayBeWild ? 7 : 2.5);
}
