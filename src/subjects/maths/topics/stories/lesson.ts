import type Fraction from "fraction.js";
import type { Wording } from "../../../../domain/words.ts";
import type { Exercise, Pupil, Slip, Step } from "../../../subject.ts";
import type { Diagram } from "../../diagram.ts";
import { valueOf as exactValue, INVERSES, parseExpression } from "../../expression.ts";
import { asMixed, asNumber, placesOf, SIGNS } from "../../notation.ts";
import { isWhole } from "../../numbers.ts";
import { numberOffered } from "../../replies.ts";
import { operationStep } from "../../sums/operations.ts";
import { inTurn, type Method, method, phrase, slip, step, sureSlip } from "../../teaching.ts";
import { asAmount, isMoney, unitNamed } from "../../units.ts";
import { plainWording } from "../../wording.ts";
import { addition } from "../addition.ts";
import { decimals } from "../decimals.ts";
import { division } from "../division.ts";
import { fractions } from "../fractions/fractions.ts";
import { multiplication } from "../multiplication.ts";
import { subtraction } from "../subtraction.ts";
import { timesTables } from "../times-tables.ts";
import { withoutAccents } from "./lexicon.ts";
import { following, operationsIn, routesThrough } from "./routes.ts";
import { given, isOperation, type Operation, type Term, worthOf } from "./terms.ts";

type Namer = (term: Term) => string;

const ARITHMETIC = [fractions, decimals, addition, subtraction, timesTables, multiplication, division];
const MOST_PARTS = 12;
const SMALL_MONEY: Record<string, string> = { "£": "p", $: "cents" };

/** What a term comes to, as a child would write it: 45p, £1.35, 3/8. */
export function shownOf(term: Term): string {
  const { unit } = term;
  const value = worthOf(term);
  if (!value) return "";
  if (term.kind === "given" && term.share) return term.share;
  if (term.form === "percent") return `${asNumber(value.mul(100))}%`;
  if (term.form && !isWhole(value)) return [asMixed(value), unit?.symbol].filter(Boolean).join(" ");
  const small = value.lt(1) ? unitNamed(SMALL_MONEY[unit?.symbol ?? ""] ?? "") : null;
  return small ? asAmount(value.mul(100), small) : asAmount(value, unit);
}

/** A number that the story does not give is found before it is used. */
function partsStep({ right }: Operation): Step<Wording>[] {
  const isCounted = right.kind === "given" && right.isCounted;
  return isCounted ? [step("boxes", phrase("story-ask-boxes"), shownOf(right), phrase("story-hint-boxes"))] : [];
}

/** Each sum on the way is a step. The last is asked only for its sign, since its result is the answer. */
export function lessonOf(sum: Operation, pupil: Pupil, ownWords: string[]): Method {
  const { found } = pupil;
  const idOf = (value: Fraction | null): string | undefined =>
    Object.keys(found).find((id) => isWorth(found[id] ?? "", value, sum));
  const route = following(sum, (value) => idOf(value) !== undefined);
  const operations = distinct(operationsIn(route));
  const last = operations.at(-1) ?? sum;
  const passed = operations.filter((each) => idOf(worthOf(each))).flatMap((each) => operationsIn(each).slice(0, -1));
  const others = operations.flatMap(routesThrough).map(({ first }) => first);
  const named = (term: Term): string => namedOf(term, ownWords);
  const steps = operations
    .filter((each) => each !== last && !passed.includes(each))
    .map((each) => resultStep(each, idOf(worthOf(each)) ?? `makes-${worthOf(each)}`, others, operations, named));
  // Once the sum is chosen, what is hard is the sum itself.
  const sumLesson = found.operation ? arithmeticOf(last)?.teach(pupil) : undefined;
  return method({
    steps: [...operations.flatMap(partsStep), ...steps, ...lastSteps(last, operations.length > 1, named)],
    finish: finishOf(last),
    hints: sumLesson?.hints ?? [hintFor(operations[0] ?? last), phrase("story-picture"), phrase("story-bar")],
    rule: sumLesson?.rule ?? ruleFor(last, operations.length),
    slips: [...roundingSlips(last), ...signSlips(last), ...(arithmeticOf(last)?.teach(pupil).slips ?? [])],
    working: operations.flatMap(linesOf),
    diagram: barOf(operations),
  });
}

/** The last sum as a question of its own, where its answer is the story's. */
function arithmeticOf(last: Operation): Exercise | undefined {
  if (last.keeps || last.purpose === "portion" || last.purpose === "convert" || isShare(last)) return undefined;
  const [a, b] = [last.left, last.right].map((side) =>
    side.form || last.form ? shownOf({ ...side, unit: null }) : asNumber(worthOf(side) ?? given(0).value),
  );
  const question = { text: plainWording(`${a} ${SIGNS[last.kind]} ${b}`), isAsked: true };
  return ARITHMETIC.map((topic) => topic.read(question)).find((exercise) => exercise !== null);
}

function ruleFor(last: Operation, count: number): Wording {
  if (last.purpose === "undo" || last.purpose === "portion") return phrase(`story-rule-${last.purpose}`);
  if (count > 1) return phrase("story-rule-steps");
  if (isShare(last)) return phrase("story-hint-share");
  return phrase(last.purpose === "compare" || last.purpose === "convert" ? "story-rule" : `story-rule-${last.kind}`);
}

/** "5 boxes", where the story has that word. */
function namedOf(term: Term, ownWords: string[]): string {
  const noun = term.unit || worthOf(term)?.equals(1) ? undefined : nounOf(term);
  const written = ownWords.findLast((word) => withoutAccents(word) === noun);
  return written ? `${shownOf(term)} ${written}` : shownOf(term);
}

function nounOf(term: Term): string | undefined {
  if (!isOperation(term)) return term.kind === "given" && term.share ? undefined : term.noun;
  const [left, right] = [nounOf(term.left), nounOf(term.right)];
  if (term.kind === "divide" || term.purpose) return undefined;
  if (term.kind === "multiply") return right;
  return left === right ? left : undefined;
}

/** A question about what happens in the story, from which the sign follows. */
function hintFor(each: Operation): Wording {
  if (isShare(each)) return phrase("story-hint-share");
  return phrase(`story-hint-${each.purpose ?? each.kind}`);
}

function finishOf(last: Operation): Wording {
  if (isShare(last) && !isOnePart(last)) return phrase("story-finish-share", { a: shownOf(last.left) });
  if (isShare(last)) return phrase("story-finish-part", { b: shownOf(last.right) });
  if (last.purpose === "convert") return phrase("maths-now-do-it");
  if (last.purpose === "portion") return phrase(`story-finish-${last.form}`);
  const isExact = last.keeps !== "remainder" && worthOf({ ...last, keeps: "remainder" })?.equals(0);
  return phrase(`story-finish-${(!isExact && last.keeps) || last.kind}`, {
    a: shownOf(last.left),
    b: shownOf(last.right),
  });
}

function barOf(operations: Operation[]): Diagram | null {
  const [share, another] = operations.filter(isShare);
  const value = share && !another && !shownOf(share.left).endsWith("%") ? worthOf(share.left) : null;
  if (!share || !value?.lt(1) || value.d > MOST_PARTS) return null;
  return {
    kind: "fraction-bars",
    bars: [{ label: shownOf(share.right), parts: Number(value.d), shaded: Number(value.n) }],
  };
}

function distinct(operations: Operation[]): Operation[] {
  const lines = operations.map(inSigns);
  return operations.filter((each, at) => lines.indexOf(inSigns(each)) === at);
}

function isShare({ kind, left }: Operation): boolean {
  return kind === "multiply" && left.kind === "given" && left.share !== undefined;
}

function isOnePart({ left }: Operation): boolean {
  return worthOf(left)?.n === 1n;
}

function inSigns({ kind, left, right }: Operation): string {
  return `${shownOf(left)} ${SIGNS[kind]} ${shownOf(right)}`;
}

function linesOf(each: Operation): Wording[] {
  if (each.purpose === "convert") return [`${shownOf(each.left)} = ${shownOf(each)}`];
  if (!each.keeps) return [`${inSigns(each)} = ${shownOf(each)}`];
  const [whole, over] = [
    shownOf({ ...each, keeps: "down" }),
    shownOf({ ...each, keeps: "remainder", unit: each.left.unit }),
  ];
  const division = phrase("story-with-over", { sum: inSigns(each), whole, over });
  return /^0(?![.,]\d)/.test(over) && each.keeps !== "remainder"
    ? [`${inSigns(each)} = ${whole}`]
    : [division, phrase(`story-keep-${each.keeps}`)];
}

/** Money may come in pounds or in pence, with its sign or without. */
function isWorth(reply: string, value: Fraction | null, { left, right, unit }: Operation): boolean {
  const offered = numberOffered(
    reply,
    [left, right].flatMap((side) => worthOf(side) ?? []),
  );
  const isInMoney = [unit, left.unit].some((each) => each && isMoney(each));
  return Boolean(offered && value && (offered.equals(value) || (isInMoney && offered.equals(value.mul(100)))));
}

function resultStep(each: Operation, id: string, others: Operation[], route: Operation[], named: Namer): Step<Wording> {
  const slips = signSlips(each);
  const isSlip = (other: Operation): boolean => slips.some(({ value }) => value === shownOf(other));
  const isOnRoute = (other: Operation): boolean => route.some((one) => shownOf(one) === shownOf(other));
  const rightReplies = [each, ...others.filter((other) => !isSlip(other) && !isOnRoute(other))];
  const hint = phrase(isShare(each) ? "story-hint-share" : "story-do-it", { sum: inSigns(each) });
  return {
    ...step(id, askFor(each, named), shownOf(each), hint, ...otherSums(each, rightReplies), ...slips),
    accepts(reply) {
      const meant = rightReplies.find((one) => isWorth(reply, worthOf(one), one));
      return meant ? shownOf(meant) : null;
    },
  };
}

function askFor(each: Operation, named: Namer): Wording {
  const [a, b] = [named(each.left), named(each.right)];
  if (each.purpose === "convert") return phrase("story-ask-convert", { a, unit: each.unit?.symbol ?? "" });
  if (each.purpose === "undo")
    return phrase("story-ask-undo", { a, done: `${SIGNS[INVERSES[each.kind]]} ${shownOf(each.right)}` });
  if (isShare(each)) return phrase("story-ask-share", { a, b });
  const isScaling = each.purpose === "compare" && (each.kind === "multiply" || each.kind === "divide");
  if (isScaling) return phrase("story-ask-times", { a, b: shownOf(each.right) });
  if (each.purpose === "compare")
    return phrase(`story-ask-${each.kind === "add" ? "more" : "less"}`, { a, b: shownOf(each.right) });
  const kind = each.keeps ?? each.kind;
  return phrase(`story-ask-${kind}`, { a: kind === "multiply" ? shownOf(each.left) : a, b });
}

function lastSteps(last: Operation, isLater: boolean, named: Namer): Step<Wording>[] {
  if (last.purpose !== "portion") return [lastStep(last, isLater, named)];
  const whole = step("whole", phrase("story-ask-whole"), shownOf(last.right), phrase("story-hint-portion"));
  return isOperation(last.right) ? [] : [whole];
}

function lastStep(last: Operation, isLater: boolean, named: Namer): Step<Wording> {
  const [a, b] = [named(last.left), named(last.right)];
  if (last.purpose === "convert")
    return operationStep("operation", phrase("story-convert-operation", { b }), last.kind, hintFor(last));
  if (!isShare(last)) {
    const ask = phrase(isLater ? "story-next-operation" : "story-operation", { a, b });
    const asked = operationStep("operation", ask, last.kind, hintFor(last));
    return { ...asked, slips: [...otherSums(last, []), ...asked.slips] };
  }
  if (isOnePart(last)) {
    const parts = phrase("story-ask-parts", { a, b });
    return step("parts", parts, worthOf(last.left)?.d ?? 1, phrase("story-hint-parts"));
  }
  // One part comes before several: a fifth before two fifths, and 10% or 1% before 30%.
  const [share, whole] = [worthOf(last.left), last.right];
  const bottom = a.endsWith("%") ? (share?.mul(10).d === 1n ? 10 : 100) : Number(share?.d ?? 1);
  const part = a.endsWith("%") ? `${100 / bottom}%` : `1/${bottom}`;
  const one = shownOf({ kind: "divide", left: whole, right: given(bottom), unit: whole.unit });
  return step("one-part", phrase("story-ask-share", { a: part, b }), one, phrase("story-hint-share"));
}

/** The step's own numbers with another sign between them: true arithmetic, and not what happens in the story. */
function otherSums(each: Operation, fair: Operation[]): Slip<Wording>[] {
  const [a, b] = [worthOf(each.left), worthOf(each.right)];
  if (!a || !b || each.form || isShare(each) || each.purpose === "convert") return [];
  const isOtherSum = (reply: string): boolean => {
    const sum = parseExpression(reply.split(/=| is | makes /)[0]?.replace(/[£$€]|(?<=\d)p\b/g, "") ?? "");
    if (!sum || !("left" in sum) || sum.kind === each.kind) return false;
    const used = [sum.left, sum.right].map(exactValue);
    const isOfThese = [a, b].every((value) => used.some((one) => one?.equals(value)));
    return isOfThese && !fair.some((other) => exactValue(sum)?.equals(worthOf(other) ?? 0));
  };
  const hint = inTurn(phrase("story-other-sum"), hintFor(each));
  return [
    sureSlip("wrong-operation", `${asNumber(a)} ${each.kind === "add" ? "×" : "+"} ${asNumber(b)}`, hint, isOtherSum),
  ];
}

/** What the other signs would give. */
function signSlips(each: Operation): Slip<Wording>[] {
  if (each.form) return [];
  const signs = (["add", "subtract", "multiply", "divide"] as const).filter((kind) => kind !== each.kind);
  return signs.flatMap((kind) => {
    const value = worthOf({ ...each, kind, keeps: undefined })?.abs();
    const isLikely = value && (placesOf(value) ?? 9) <= (each.unit ? 2 : 0) && !isShare(each);
    return isLikely ? [slip("wrong-operation", shownOf(given(value, each.unit)), hintFor(each))] : [];
  });
}

function roundingSlips(last: Operation): Slip<Wording>[] {
  if (!last.keeps) return [];
  const others = ([undefined, "up", "down", "remainder"] as const).map((keeps) => worthOf({ ...last, keeps }));
  const hint = phrase(`story-slip-${last.keeps}`);
  return others.flatMap((value) => (value ? [slip("left-over", asNumber(value), hint)] : []));
}
