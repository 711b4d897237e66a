import { type Phrase, phraseOr, type Spelling, say, type Wording } from "../../domain/words.ts";
import { type Expression, partsOf } from "../maths/expression.ts";
import { written } from "../maths/notation.ts";
import { replaced } from "../maths/numbers.ts";
import { choiceIn, numbersIn } from "../maths/replies.ts";
import { operationStep } from "../maths/sums/operations.ts";
import { choosing, inTurn, type Method, method, openedWith, phrase, slip, step, whatIs } from "../maths/teaching.ts";
import { RATIO_NAMES } from "../maths/trigonometry.ts";
import { bare } from "../maths/working/terms.ts";
import { SCHOOL_PIS, valueAt } from "../maths/working/values.ts";
import type { Pupil, Step } from "../subject.ts";
import { type Amount, amountText, givenText, isSame, isShort, numberText } from "./amount.ts";
import { answerText, type Key } from "./answer.ts";
import { evaluated, type Formula, inputsOf, type Known, shownWith } from "./formula.ts";
import { approachesTo, conversionApproach, diameterStep, formulaNames, pieceSteps } from "./other-routes.ts";
import { followed, GRAVITIES, type Plan } from "./plan.ts";
import { measureOf, nameOf, type Quantity } from "./quantities.ts";
import { RECALLED, recalled } from "./recall.ts";
import { slipsFor } from "./slips.ts";
import { amountStep } from "./steps.ts";
import type { Unit } from "./units.ts";

const MOST_INNER_STEPS = 3;

type Stage = Plan["stages"][number];
type Conversion = { quantity: Quantity; from: Amount; to: Amount };

/** Change the units, find what is missing on the way, then work the formula from the inside out. */
export function lessonFor(plan: Plan, key: Key, pi: number, idea: Wording, found: Pupil["found"]): Method {
  const recall = found["set-up"] ?? found.formula;
  const last = plan.stages.at(-1);
  if (!last) throw new Error("A plan has at least one stage.");
  const rule = ruleFor(last.learnt, plan);
  const isAnswer = (text: string): boolean =>
    [1, key.unit?.symbol === "%" ? 100 : 1].some((scale) => text === numberText(key.value / scale));
  const inner = innerSteps(last.needed, plan, pi, isAnswer);
  const earlier = [
    ...conversions(plan).map(conversionStep),
    ...plan.stages.slice(0, -1).map((stage) => stageStep(stage, plan)),
  ];
  const opening = introduction(last, plan);
  const working = [...earlier, ...inner];
  // Where choosing the ratio or the sign is the first step, giving the formula would take it from them.
  const chosen = ratioStep(last, plan) ?? (working.length === 0 && !recall ? choosingStep(last, plan, rule) : null);
  const steps = chosen ? [chosen, ...working] : recall ? working : openedWith(opening, working);
  const isSetUp = recall === RECALLED.withNumbers;
  const slips = slipsFor(plan, key, pi);
  const telling = [...steps.flatMap((each) => each.slips), ...slips.filter(({ id }) => id !== "another-formula")];
  const pieces = [...diameterStep(plan), ...pieceSteps(last.needed, plan, pi, [...steps, ...telling])];
  const isUnderWay = pieces.some(({ id }) => id in found);
  // A product that has every power in it has done the steps that ask for them.
  const isPast = pieces.some(({ id }) => id in found && id.startsWith("past"));
  const usual = isUnderWay
    ? phrase("formula-finish-said", { name: nameOf(plan.wanted) })
    : finishFor(last, plan, key, inner);
  return method({
    steps: [...recallSteps(last, plan, rule), ...pieces, ...(isSetUp || isPast ? [] : steps)],
    finish: isSetUp ? phrase("formula-work-it-out") : usual,
    approaches: [
      ...approachesTo(last.needed, plan),
      ...conversions(plan).map(conversionApproach),
      ...formulaNames(last),
    ],
    hints: [opening, phrase("formula-hint-values", { givens: givensOf(plan) }), idea],
    rule,
    spareFinish: phrase("formula-finish", { formula: inWords(last.needed) }),
    reason: reasonFor(last, plan),
    slips,
    working: workingOf(plan, key),
  });
}

/** Why the formula works, and what the answer's unit means. Not every one has a message. */
function reasonFor({ learnt }: Stage, { table, wanted }: Plan): Wording | undefined {
  const { subject } = learnt;
  const ids = [
    `formula-said-${table.said?.[subject]}-why`,
    `formula-why-${table.setting}-${subject}`,
    `formula-why-${subject}-from-${inputsOf(learnt)[0]}`,
    `formula-why-${subject}`,
  ];
  const why = ids.map((id) => phraseOr(id, "")).find(Boolean);
  const unit = phraseOr(`formula-unit-of-${measureOf(wanted)}`, "");
  return why && unit ? inTurn(why, unit) : why || undefined;
}

/** "radius = 3 cm, height = 10 cm". */
export function givensOf({ givens }: Plan): Spelling {
  return (language) =>
    [...givens]
      .map(([quantity, amount]) => `${say(language, `quantity-${quantity}`)} = ${givenText(amount)}`)
      .join(", ");
}

/** "The distance is 45 km and the time is 3 h". */
export function toldOf(givens: [name: Phrase, amount: string | number][]): Phrase {
  return givens
    .map(([name, amount]) => phrase("formula-told", { name, amount }))
    .reduce((first, second) => phrase("formula-told-both", { first, second }));
}

/** The values with each g that a school may use. Empty where g is given or not needed. */
function withEachGravity(plan: Plan): Known[] {
  if (!assumesGravity(plan)) return [];
  return GRAVITIES.map((gravity) => followed(plan.stages, { ...plan.known, gravity }, Math.PI));
}

function assumesGravity({ stages, givens }: Plan): boolean {
  return !givens.has("gravity") && stages.some(({ needed }) => inputsOf(needed).includes("gravity"));
}

function ruleFor(formula: Formula, { table }: Plan): Phrase {
  const said = table.said?.[formula.subject];
  return phrase(said ? `formula-said-${said}` : "formula-rule", { formula: inWords(formula) });
}

/** The formula as it is learnt, and then the way round that is needed. */
function introduction({ learnt, needed }: Stage, plan: Plan): Wording {
  const rule = assumesGravity(plan) ? inTurn(ruleFor(learnt, plan), phrase("formula-gravity")) : ruleFor(learnt, plan);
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
function recallSteps({ learnt, needed }: Stage, plan: Plan, rule: Wording): Step<Wording>[] {
  const knowns = assumesGravity(plan) ? withEachGravity(plan) : [plan.known];
  return Object.entries({ formula: RECALLED.formula, "set-up": RECALLED.withNumbers }).map(([id, answer]) => {
    const accepts = (reply: string): string | null =>
      reply === answer || recalled(reply, learnt, needed, knowns) === answer ? answer : null;
    return { ...step(id, phrase("formula-which"), answer, rule), accepts, isUnasked: true };
  });
}

function stageStep({ needed }: Stage, plan: Plan): Step<Wording> {
  const { subject } = needed;
  const ask = phrase("formula-first-find", { name: nameOf(subject) });
  const hint = phrase("formula-use", { formula: inWords(needed) });
  return amountStep(subject, ask, amountOf(subject, plan), hint, otherValues(subject, plan));
}

function conversionStep({ quantity, from, to }: Conversion): Step<Wording> {
  const ask = phrase("formula-convert", { amount: givenText(from), unit: unitName(to.unit) });
  const [large, small] = to.value > from.value ? [from, to] : [to, from];
  const same = amountText({ value: small.value / large.value, unit: small.unit });
  const hint = phrase(large === from ? "formula-hint-to-smaller" : "formula-hint-to-larger", {
    unit: large.unit?.symbol ?? "",
    same,
  });
  return amountStep(`convert-${quantity}`, ask, to, hint);
}

/** "In h" is hard to read. */
function unitName(unit: Unit | null): Wording {
  return phraseOr(`formula-name-of-${unit?.symbol}`, unit?.symbol ?? "");
}

/** What a quantity comes to with another school's π or g. */
export function otherValues(quantity: Quantity, plan: Plan, pis = SCHOOL_PIS): number[] {
  const withEachPi = pis.map((pi) => followed(plan.stages, plan.known, pi));
  return [...withEachPi, ...withEachGravity(plan)].map((other) => other[quantity] ?? Number.NaN);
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
function innerSteps(formula: Formula, plan: Plan, pi: number, isAnswer: (text: string) => boolean): Step<Wording>[] {
  const sizeOf = (expression: Expression): number => evaluated({ expression }, plan.known, pi);
  const isWorthAsking = (part: Expression): boolean => {
    const inputs = inputsOf({ expression: part });
    // Their g may be another, and a sixth of a circle is worth asking for though it recurs.
    const isSure = inputs.length > 0 && !(assumesGravity(plan) && inputs.includes("gravity"));
    const isUnderRoot = "inner" in formula.expression && part === formula.expression.inner;
    const isNeat = isSure && (isUnderRoot || isShort(sizeOf(part) * (part.kind === "brackets" ? 9 : 1)));
    return part !== formula.expression && isNeat && !isAnswer(numberText(sizeOf(part)));
  };
  const innermostFirst = partsOf(formula.expression)
    .filter(isWorthAsking)
    .toSorted((a, b) => partsOf(a).length - partsOf(b).length);
  const grouped = innermostFirst.filter(({ kind }) => kind === "power" || kind === "brackets");
  const chained = innermostFirst.filter((part) => "left" in part).slice(-1);
  const { expression } = formula;
  const terms =
    expression.kind === "add" && written(expression).includes("π") ? [expression.left, expression.right] : null;
  const parts = formula.inverseOf ? [expression] : (terms ?? (grouped.length > 0 ? grouped : chained));
  return parts.slice(-MOST_INNER_STEPS).map((part, index, asked) => {
    const ask = whatIs(inNumbers({ expression: bare(part) }, plan));
    // What they have found already goes in as a number: 25 − 9.
    const reduced = replaced(bare(part), (piece) =>
      asked.slice(0, index).includes(piece) ? { kind: "letter", name: numberText(sizeOf(piece)) } : undefined,
    );
    const others = SCHOOL_PIS.map((other) => evaluated({ expression: part }, plan.known, other));
    const asStep = amountStep(
      `part-${index}`,
      ask,
      { value: sizeOf(part), unit: null },
      hintFor(reduced, part, plan),
      others,
    );
    const doubled = part.kind === "power" ? numberText(sizeOf({ ...part, kind: "multiply" })) : asStep.answer;
    return { ...asStep, slips: [slip("doubled-for-squared", doubled, phrase("formula-hint-doubled-for-squared"))] };
  });
}

function hintFor(reduced: Expression, part: Expression, plan: Plan): Wording {
  const power = reduced.kind === "power" ? valueAt(reduced.right) : 0;
  const factor = "left" in reduced ? inNumbers({ expression: bare(reduced.left) }, plan) : "";
  const sum =
    power === 2 || power === 3 ? Array(power).fill(factor).join(" × ") : inNumbers({ expression: reduced }, plan);
  return sum === inNumbers({ expression: bare(part) }, plan)
    ? phrase("formula-hint-piece")
    : phrase("formula-hint-that-is", { sum });
}

/** In a right-angled triangle, the first thing to settle is sin, cos or tan. */
function ratioStep({ learnt }: Stage, plan: Plan): Step<Wording> | null {
  if (plan.table.said?.[learnt.subject] !== "trigonometry") return null;
  const ratio = RATIO_NAMES.find((name) => written(learnt.expression).includes(name)) ?? "";
  const [other = learnt.subject] = inputsOf(learnt);
  const ask = phrase("formula-which-ratio", { first: nameOf(learnt.subject), second: nameOf(other) });
  // "7 × sin 40" has gone on to a sum, which may be the wrong way round.
  const choiceOf = (reply: string): string | null =>
    numbersIn(reply).length > 1 ? null : choiceIn(reply, RATIO_NAMES);
  return choosing(step("ratio", ask, ratio, phrase("formula-sohcahtoa")), RATIO_NAMES, "wrong-trig-ratio", choiceOf);
}

/** For a formula that is one × or ÷. If it has to be turned round, it is first shown as it is learnt. */
function choosingStep({ learnt, needed }: Stage, plan: Plan, rule: Wording): Step<Wording> | null {
  const { kind } = needed.expression;
  const [first, second] = inputsOf(needed);
  const isOneSign = (kind === "multiply" || kind === "divide") && partsOf(needed.expression).length === 3;
  if (!isOneSign || !first || !second || assumesGravity(plan)) return null;
  const ask = phrase("formula-which-operation", {
    name: nameOf(needed.subject),
    first: nameOf(first),
    second: nameOf(second),
  });
  if (learnt === needed) return operationStep("operation", ask, kind, rule);
  return operationStep("operation", inTurn(rule, ask), kind, phrase("formula-turned", { formula: inWords(needed) }));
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
