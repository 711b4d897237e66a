import { type Phrase, type Spelling, say, type Wording } from "../../domain/words.ts";
import type { Diagram } from "../maths/diagram.ts";
import { type Expression, partsOf } from "../maths/expression.ts";
import { written } from "../maths/notation.ts";
import { operationStep } from "../maths/sums/operations.ts";
import { type Method, method, phrase, step } from "../maths/teaching.ts";
import { bare } from "../maths/working/terms.ts";
import type { Step } from "../subject.ts";
import { type Amount, amountText, givenText, isSame, isShort, numberText } from "./amount.ts";
import { answerText, type Key, markAmount } from "./answer.ts";
import { evaluated, type Formula, inputsOf, shownWith } from "./formula.ts";
import type { Plan } from "./plan.ts";
import type { Quantity } from "./quantities.ts";
import { slipsFor } from "./slips.ts";

const MOST_INNER_STEPS = 3;
/** The last × or ÷ that is outside brackets. */
const LAST_SIGN = /[×÷](?=(?:[^×÷()]|\([^)]*\))*$)/;

export function nameOf(quantity: Quantity): Phrase {
  return phrase(`quantity-${quantity}`);
}

/** Change the units, find what is missing on the way, then work the formula from the inside out. */
export function lessonFor(plan: Plan, key: Key, pi: number, hint: Wording, diagram: Diagram | null): Method {
  const { learnt, needed } = plan.stages.at(-1) ?? {};
  if (!learnt || !needed) throw new Error("A plan has at least one stage.");
  const rule = phrase("formula-rule", { formula: inWords(learnt) });
  const inner = innerSteps(needed, plan, pi, rule);
  const steps = [
    ...conversions(plan).map(({ quantity, from, to }) => {
      const ask = phrase("formula-convert", { amount: givenText(from), unit: to.unit?.symbol ?? "" });
      return amountStep(`convert-${quantity}`, ask, to, phrase("formula-hint-did-not-convert"));
    }),
    ...plan.stages.slice(0, -1).map((stage) => {
      const ask = phrase("formula-first-find", { name: nameOf(stage.needed.subject) });
      const found = amountOf(stage.needed.subject, plan);
      return amountStep(stage.needed.subject, ask, found, phrase("formula-rule", { formula: inWords(stage.learnt) }));
    }),
    ...(inner.length > 0 ? inner : choosingStep(learnt, needed, hint)),
  ];
  const isConverted = key.unit?.size !== plan.unitFor(plan.wanted)?.size;
  const finish = phrase(isConverted ? "formula-finish-and-convert" : "formula-finish", {
    formula: inWords(needed),
    unit: key.unit?.symbol ?? "",
  });
  return method({
    steps,
    finish,
    hints: [hint, rule, phrase("formula-hint-list"), phrase("formula-hint-sensible")],
    rule,
    slips: slipsFor(plan, key, pi),
    working: workingOf(plan, key),
    diagram,
  });
}

/** A step whose answer is an amount, right in any unit or fair rounding. */
export function amountStep(id: string, ask: Wording, amount: Amount, hint: Wording): Step<Wording> {
  const answer = amountText(amount);
  const isRight = (reply: string): boolean =>
    markAmount(reply, { ...amount, precision: null, others: [] })?.verdict === "right";
  return { ...step(id, ask, answer, hint), accepts: (reply) => (isRight(reply) ? answer : null) };
}

function amountOf(quantity: Quantity, { known, unitFor }: Plan): Amount {
  return { value: known[quantity] ?? Number.NaN, unit: unitFor(quantity) };
}

function conversions(plan: Plan): { quantity: Quantity; from: Amount; to: Amount }[] {
  const all = [...plan.givens].map(([quantity, from]) => ({ quantity, from, to: amountOf(quantity, plan) }));
  return all.filter(({ from, to }) => !isSame(from.value, to.value));
}

function inWords(formula: Formula): Spelling {
  return (language) => {
    const name = (quantity: Quantity): string => say(language, `quantity-${quantity}`);
    return `${name(formula.subject)} = ${sideOf(formula, name)}`;
  };
}

function sideOf({ expression, inverseOf }: Omit<Formula, "subject">, show: (quantity: Quantity) => string): string {
  const text = written(shownWith(expression, show));
  return inverseOf ? `${inverseOf}⁻¹(${text})` : text;
}

function inNumbers(formula: Omit<Formula, "subject">, { known }: Plan): string {
  const isAngle = (quantity: Quantity): boolean =>
    quantity === "angle" && /sin|cos|tan/.test(written(formula.expression));
  return sideOf(formula, (quantity) => numberText(known[quantity] ?? 0) + (isAngle(quantity) ? "°" : ""));
}

/** The powers, brackets and ratios inside a formula, innermost first. */
function innerSteps(formula: Formula, plan: Plan, pi: number, hint: Wording): Step<Wording>[] {
  const isWorthAsking = (part: Expression): boolean =>
    part !== formula.expression &&
    ["power", "brackets"].includes(part.kind) &&
    inputsOf({ expression: part }).length > 0 &&
    isShort(evaluated({ expression: part }, plan.known, pi));
  const parts = partsOf(formula.expression).filter(isWorthAsking);
  const inOrder = parts.toSorted((a, b) => partsOf(a).length - partsOf(b).length).slice(0, MOST_INNER_STEPS);
  return (formula.inverseOf ? [formula.expression] : inOrder).map((part, index) => {
    const inside = { expression: bare(part) };
    const ask = phrase(index === 0 ? "formula-start-with" : "maths-what-is", {
      formula: inWords(formula),
      sum: inNumbers(inside, plan),
    });
    return amountStep(`part-${index}`, ask, { value: evaluated(inside, plan.known, pi), unit: null }, hint);
  });
}

/** The formula with its last sign left out. One that had to be turned round is first shown as it is learnt. */
function choosingStep(learnt: Formula, needed: Formula, hint: Wording): Step<Wording>[] {
  const { kind } = needed.expression;
  if (kind !== "multiply" && kind !== "divide") return [];
  const gapped: Spelling = (language) => inWords(needed)(language).replace(LAST_SIGN, "□");
  const message = learnt.subject === needed.subject ? "formula-which-operation" : "formula-turned-round";
  return [operationStep("operation", phrase(message, { formula: inWords(learnt), gapped }), kind, hint)];
}

function workingOf(plan: Plan, key: Key): Wording[] {
  const equals = ({ value }: Amount): string => (isShort(value) ? "=" : "≈");
  const changed = conversions(plan).map(({ from, to }) => `${givenText(from)} ${equals(to)} ${amountText(to)}`);
  const stages = plan.stages.flatMap(({ learnt, needed }) => {
    const found = amountOf(needed.subject, plan);
    const isExact = [found, ...inputsOf(needed).map((input) => amountOf(input, plan))].every(({ value }) =>
      isShort(value),
    );
    const sum = `${inNumbers(needed, plan)} ${isExact ? "=" : "≈"} ${amountText(found)}`;
    return needed === learnt && needed.subject === plan.wanted
      ? [sum]
      : [phrase("maths-as-it-is", { text: inWords(needed) }), sum];
  });
  const found = amountOf(plan.wanted, plan);
  const isChanged = !isSame(found.value, key.value);
  return [...changed, ...stages, ...(isChanged ? [`${amountText(found)} ${equals(key)} ${answerText(key)}`] : [])];
}
