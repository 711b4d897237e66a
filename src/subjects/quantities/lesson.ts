import { type Phrase, type Spelling, say, type Wording } from "../../domain/words.ts";
import { type Expression, partsOf } from "../maths/expression.ts";
import { written } from "../maths/notation.ts";
import { operationStep } from "../maths/sums/operations.ts";
import { choosing, inTurn, type Method, method, openedWith, phrase, step } from "../maths/teaching.ts";
import { bare } from "../maths/working/terms.ts";
import type { Step } from "../subject.ts";
import { type Amount, amountText, givenText, isSame, isShort, numberText } from "./amount.ts";
import { answerText, type Key, markAmount } from "./answer.ts";
import { evaluated, type Formula, inputsOf, isRatio, RATIO_NAMES, shownWith } from "./formula.ts";
import type { Plan } from "./plan.ts";
import type { Quantity } from "./quantities.ts";
import { isRecalled } from "./recall.ts";
import { slipsFor } from "./slips.ts";

const MOST_INNER_STEPS = 3;

type Stage = Plan["stages"][number];
type Conversion = { quantity: Quantity; from: Amount; to: Amount };

export function nameOf(quantity: Quantity): Phrase {
  return phrase(`quantity-${quantity}`);
}

/** Change the units, find what is missing on the way, then work the formula from the inside out. */
export function lessonFor(plan: Plan, key: Key, pi: number, idea: Wording, knowsFormula: boolean): Method {
  const last = plan.stages.at(-1);
  if (!last) throw new Error("A plan has at least one stage.");
  const rule = ruleFor(last.learnt, plan);
  const inner = innerSteps(last.needed, plan, pi).filter(({ answer }) => answer !== numberText(key.value));
  const own = ratioSteps(last, plan, inner) ?? (inner.length > 0 ? inner : null);
  const isIntroduced = knowsFormula || plan.table.said?.[last.learnt.subject] === "trigonometry";
  const steps = [
    recallStep(last, plan, rule),
    ...conversions(plan).map(conversionStep),
    ...plan.stages.slice(0, -1).map(({ learnt, needed: { subject } }) => {
      const ask = phrase("formula-first-find", { name: nameOf(subject) });
      return amountStep(subject, ask, amountOf(subject, plan), ruleFor(learnt, plan));
    }),
    ...(own ? (isIntroduced ? own : openedWith(introduction(last, plan), own)) : choosingStep(last, rule)),
  ];
  return method({
    steps,
    finish: finishFor(last, plan, key, inner),
    hints: [introduction(last, plan), idea, phrase("formula-hint-list")],
    rule,
    slips: slipsFor(plan, key, pi),
    working: workingOf(plan, key),
  });
}

function ruleFor(formula: Formula, { table }: Plan): Phrase {
  const said = table.said?.[formula.subject];
  return phrase(said ? `formula-said-${said}` : "formula-rule", { formula: inWords(formula) });
}

/** The formula as it is learnt, and then the way round that is needed. */
function introduction({ learnt, needed }: Stage, plan: Plan): Wording {
  const rule = ruleFor(learnt, plan);
  if (needed === learnt) return rule;
  const isPythagoras = plan.table.said?.[learnt.subject] === "pythagoras";
  return inTurn(
    rule,
    isPythagoras ? phrase("formula-shorter-side") : phrase("formula-turned", { formula: inWords(needed) }),
  );
}

function finishFor({ learnt, needed }: Stage, plan: Plan, key: Key, inner: Step<Wording>[]): Wording {
  const [name, unit] = [nameOf(needed.subject), key.unit?.symbol ?? ""];
  const formula = inWords(needed);
  if (key.unit?.size !== plan.unitFor(plan.wanted)?.size)
    return phrase("formula-finish-and-convert", { formula, unit });
  if (needed.inverseOf) return phrase("formula-finish-inverse", { ratio: needed.inverseOf });
  const isSquared = needed.expression.kind === "squareRoot" && inner.at(-1)?.answer === numberText(key.value ** 2);
  if (isSquared) return phrase("formula-finish-root", { name });
  const isSaid = needed === learnt && inner.length > 0 && plan.table.said?.[learnt.subject];
  return isSaid ? phrase("formula-finish-said", { name }) : phrase("formula-finish", { formula });
}

/** "Is it f = ma?" is a step well done, though nobody asked for it. */
function recallStep({ learnt, needed }: Stage, plan: Plan, rule: Wording): Step<Wording> {
  const answer = "□";
  const accepts = (reply: string): string | null =>
    reply === answer || isRecalled(reply, learnt, needed, plan.known) ? answer : null;
  return { ...step("formula", phrase("formula-which"), answer, rule), accepts, isUnasked: true };
}

function conversionStep({ quantity, from, to }: Conversion): Step<Wording> {
  const ask = phrase("formula-convert", { amount: givenText(from), unit: to.unit?.symbol ?? "" });
  const [large, small] = to.value > from.value ? [from, to] : [to, from];
  const same = amountText({ value: small.value / large.value, unit: small.unit });
  const hint = phrase("formula-hint-same-amount", { unit: large.unit?.symbol ?? "", same });
  return amountStep(`convert-${quantity}`, ask, to, hint);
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

function conversions(plan: Plan): Conversion[] {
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

/** The powers and brackets inside a formula, innermost first, or else the start of a longer chain. */
function innerSteps(formula: Formula, plan: Plan, pi: number): Step<Wording>[] {
  const sizeOf = (expression: Expression): number => evaluated({ expression }, plan.known, pi);
  const inside = partsOf(formula.expression).filter(
    (part) => part !== formula.expression && inputsOf({ expression: part }).length > 0 && isShort(sizeOf(part)),
  );
  const innermostFirst = inside.toSorted((a, b) => partsOf(a).length - partsOf(b).length);
  const grouped = innermostFirst.filter(({ kind }) => kind === "power" || kind === "brackets");
  const chained = innermostFirst.filter((part) => "left" in part).slice(-1);
  const parts = formula.inverseOf ? [formula.expression] : grouped.length > 0 ? grouped : chained;
  return parts.slice(-MOST_INNER_STEPS).map((part, index) => {
    const ask = phrase(index === 0 ? "formula-start-with" : "maths-what-is", {
      sum: inNumbers({ expression: bare(part) }, plan),
    });
    const hint = phrase(part.kind === "power" ? "formula-hint-power" : "formula-hint-piece");
    return amountStep(`part-${index}`, ask, { value: sizeOf(part), unit: null }, hint);
  });
}

/** In a right-angled triangle, the first thing to settle is sin, cos or tan. */
function ratioSteps({ learnt }: Stage, plan: Plan, inner: Step<Wording>[]): Step<Wording>[] | null {
  if (plan.table.said?.[learnt.subject] !== "trigonometry") return null;
  const [ratio = ""] = partsOf(learnt.expression).flatMap((part) =>
    part.kind === "letter" && isRatio(part.name) ? [part.name] : [],
  );
  const [other = learnt.subject] = inputsOf(learnt);
  const ask = phrase("formula-which-ratio", { first: nameOf(learnt.subject), second: nameOf(other) });
  return [choosing(step("ratio", ask, ratio, phrase("formula-sohcahtoa")), RATIO_NAMES, "wrong-trig-ratio"), ...inner];
}

/** For a formula that is one × or ÷. If it has to be turned round, it is first shown as it is learnt. */
function choosingStep({ learnt, needed }: Stage, rule: Wording): Step<Wording>[] {
  const { kind } = needed.expression;
  const [first, second] = inputsOf(needed);
  if ((kind !== "multiply" && kind !== "divide") || !first || !second || partsOf(needed.expression).length > 3)
    return [];
  const ask = phrase("formula-which-operation", {
    name: nameOf(needed.subject),
    first: nameOf(first),
    second: nameOf(second),
  });
  if (learnt === needed) return [operationStep("operation", ask, kind, rule)];
  return [operationStep("operation", inTurn(rule, ask), kind, phrase("formula-turned", { formula: inWords(needed) }))];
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
    const isTold =
      needed.subject === plan.wanted && (needed === learnt || plan.table.said?.[learnt.subject] === "pythagoras");
    return isTold ? [sum] : [phrase("maths-as-it-is", { text: inWords(needed) }), sum];
  });
  const found = amountOf(plan.wanted, plan);
  const isChanged = !isSame(found.value, key.value);
  return [...changed, ...stages, ...(isChanged ? [`${amountText(found)} ${equals(key)} ${answerText(key)}`] : [])];
}
