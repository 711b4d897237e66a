import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { answersStep, mark, sameValue, slipBehind } from "../../subjects/mark.ts";
import { isNear, isRounded, shapeOf } from "../../subjects/maths/likeness.ts";
import { bareList } from "../../subjects/maths/replies.ts";
import type { Lesson, Step } from "../../subjects/subject.ts";
import { resultsIn, withWay } from "../found.ts";
import { namesOperation, numbersIn, opensWith, operationsSaid, says } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { isArithmetic, keyResults, resultsFound, stagesOf, stepsLeft, workedResults } from "../route.ts";
import type { Scene } from "../scene.ts";
import { waypointAt, waypointsOf } from "../waypoints.ts";
import { namesAnswer, offers } from "./claims.ts";
import { hasMissed } from "./method.ts";
import { isOperationAsked, RELATION } from "./operations.ts";

// Whether a message answers a step: the one on the table, a later one, or one of another written method.

const VALUE =
  /(?:(?<!(?:[\d)]|\d[a-z]|\b[a-z]) ?)[-−])?(?:[£$€]?\d+(?:[./]\d+)*(?:[a-z]\b)?|\b[a-z](?=\^|[²³]))(?:\^\d|[²³])?/g;
/** The numbers of 3n + 2 or (x − 7)(x − 7) are not results of their own. */
const EXPRESSION = /(?<![a-z])[a-z](?:²|\^2)? ?[-+−] ?\d|\d ?[-+−] ?\d*[a-z](?![a-z])/i;
const NAME_WITH_DIGITS = /\b[a-z]+\d\w*/gi;

/** The digits of "H2O2" and "cm3" are no results. */
export function hasOnlyNames(text: string): boolean {
  return /\d/.test(text) && !/\d/.test(text.replace(NAME_WITH_DIGITS, ""));
}

export function isExpression(text: string): boolean {
  return EXPRESSION.test(text);
}

/** The question on the table, as a step. A model's has no id in the lesson, and code may not be sure of its answer. */
export function stepAsked(scene: Scene, task: Problem): { step: Step; isSure: boolean } | null {
  const { asked, inHand } = scene.talk;
  if (inHand !== task.id) return null;
  if (asked?.kind === "open" && asked.expects !== null) {
    return { step: { id: "", ask: asked.question, answer: asked.expects, hint: "", slips: [] }, isSure: asked.isSure };
  }
  const step = asked?.kind === "step" && lessonOf(scene, task)?.steps.find(({ id }) => id === asked.stepId);
  return step ? { step, isSure: true } : null;
}

/** A slip's hint asks for another go, and a child may take it at the step that they had reached. */
function stepInMind(scene: Scene, task: Problem): ReturnType<typeof stepAsked> {
  const [step] =
    hasMissed(scene) && scene.talk.inHand === task.id && !task.item ? stepsLeft(lessonOf(scene, task), task) : [];
  return stepAsked(scene, task) ?? (step && scene.talk.asked?.kind === "answer" ? { step, isSure: true } : null);
}

/** "9, so do I take it away?" answers first and then goes on talking. */
function openingValue(text: string): string {
  const [, value = "", rest = ""] = /^([-£$€]?[\d./]*\d),? (\D{5,}(?:\d+ \D{4,})?)$/.exec(text) ?? [];
  return says(rest, "heard-not") || says(rest, "heard-of-a-part") ? "" : value;
}

export function reply(task: Problem, text: string, step: Step | null, kept: string | null, isJudged = true): TaskMove {
  return { kind: "reply", task, text, step, kept, isJudged };
}

/** In 12 ÷ 2 × 3, "2 × 3 is 6" has the step's value by chance: it is another part of the sum, done out of turn. */
function isOtherSum(scene: Scene, task: Problem, step: Step, text: string): boolean {
  const [theirs] = findProblems(text);
  if (!theirs?.claimed || !task.statement.includes(theirs.problem) || step.ask.includes(theirs.problem)) return false;
  return isArithmetic(task.statement) && !waypointsOf(scene, task).some(({ doing }) => doing === theirs.problem);
}

/** 39√7 holds the √7 that a step asks for, and is a try at the whole answer with a number of its own. */
function isWholeTry(task: Problem, step: Step, text: string): boolean {
  const marked = markOf(task, text);
  const numbers = marked.verdict === "wrong" && "given" in marked ? numbersIn(marked.given) : [];
  const known = numbersIn(`${task.statement} ${step.ask} ${step.answer}`);
  const isLikeAnswer =
    numbers.length === numbersIn(task.answer ?? "").length && !/[,\p{L}]{2}| /u.test(task.answer ?? "");
  return (
    isLikeAnswer &&
    numbers.length > numbersIn(step.answer).length &&
    numbers.length > 1 &&
    numbers.some((one) => !known.includes(one))
  );
}

/** Whether a message ends in one side of a line: "so 15", for 3x = 15. */
function isSideIn(text: string, line: string): boolean {
  const last = /(?:^|\b(?:so|is|get|gives|leaves|its) )(-?[\d./]+)\W*$/.exec(text)?.[1] ?? "";
  return line.split(RELATION).some((side) => sameValue(side.trim(), last));
}

/** A right reply to the question on the table comes before any other reading. */
export function rightReply(scene: Scene, task: Problem, text: string): TaskMove | null {
  const unasked = lessonOf(scene, task)?.steps.find((step) => step.isUnasked && answersStep(step, text) !== null);
  const isOffered = unasked && !opensWith(text, "heard-why") && markOf(task, text).verdict !== "right";
  if (isOffered) return reply(task, text, unasked, answersStep(unasked, text));
  // After a miss, a bare number is another go at the answer.
  const asked = /\d/.test(text) && !openingValue(text) ? stepAsked(scene, task) : stepInMind(scene, task);
  // "24 48 72", after "what are the multiples of 24?", has not picked one of them.
  const isList =
    asked?.step.accepts !== undefined &&
    /^\d+(?:[ ,]+\d+){2,}$/.test(text) &&
    numbersIn(task.answer ?? "").length === 1;
  if (
    !asked ||
    opensWith(text, "heard-why") ||
    namesAnswer(text, task) ||
    (!isList && !asked.step.mayEqualAnswer && markOf(task, text).verdict === "right")
  )
    return null;
  // Nobody copies every digit from a calculator.
  const isNearEnough = /\d\.\d{3}/.test(text) && isRounded(text, asked.step.answer);
  const kept = isNearEnough
    ? asked.step.answer
    : (answersStep(asked.step, text) ?? (openingValue(text) ? answersStep(asked.step, openingValue(text)) : null));
  // "Times, 84" answers the step and then the task, rightly or not.
  const [result = ""] = /\p{N}/u.test(asked.step.answer) ? [] : resultsIn(text, task).slice(-1);
  if (kept === null || "given" in markOf(task, result)) return null;
  if (isWholeTry(task, asked.step, text)) return null;
  if (isOtherSum(scene, task, asked.step, text)) return { kind: "about", task, text, term: null };
  // "Add 3 to both sides" leads to the next line, and it is for the child to write it.
  const isMove = namesOperation(text) || /^[-+×÷*/] ?\d/.test(text);
  const isOnlyPlan = RELATION.test(kept) && isMove && !isSideIn(text, kept);
  if (isOnlyPlan && !RELATION.test(text)) {
    // Any move on both sides is true, and a good one leaves the line as short as the lesson's.
    const isShorter = numbersIn(kept).length <= numbersIn(asked.step.answer).length;
    return isShorter ? { kind: "method", task, text, stance: "sound" } : null;
  }
  return reply(task, text, asked.step, kept, asked.isSure);
}

/** The step that "4 × 9" answers as a pair of factors, though it looks like a new sum. */
export function pairAsked(scene: Scene, task: Problem, text: string): Step | undefined {
  const left = /^\d+ ?[×x*] ?\d+$/.test(text) ? stepsLeft(lessonOf(scene, task), task) : [];
  return left.find((step) => step.accepts && answersStep(step, text)?.includes("×"));
}

/** A list that answers a step still to do, or a slip at the step on the table, where nothing else could be meant. */
export function plainReply(scene: Scene, task: Problem, text: string): TaskMove | null {
  if (opensWith(text, "heard-why") || namesAnswer(text, task) || markOf(task, text).verdict === "right") return null;
  // "3 × 10", for the factors of 30, is no new sum.
  const marked = markOf(task, text);
  if ("part" in marked && marked.part?.includes(", ") && /\d ?[×x*] ?\d/.test(text))
    return { kind: "answer", task, text, isPlain: true };
  const left = bareList(text).length > 1 ? stepsLeft(lessonOf(scene, task), task).slice(0, 2) : [];
  const answered =
    pairAsked(scene, task, text) ?? left.find((step) => bareList(step.answer).length > 1 && step.accepts?.(text));
  if (answered) return reply(task, text, answered, answersStep(answered, text));
  const step = stepAsked(scene, task)?.step;
  return step && slipBehind(step.slips, text)?.isSure ? reply(task, text, step, null) : null;
}

/** "It disappears" is a way to say 0, and "it stays the same" to give one of the question's own numbers again. */
function saysItsValue({ statement }: Problem, { answer }: Step, text: string): boolean {
  if (says(text, "heard-not") || opensWith(text, "heard-asking-word")) return false;
  if (answer === "0") return says(text, "heard-vanishes");
  const given = statement.match(/[-−]?\d+(?:\.\d+)?/g) ?? [];
  return says(text, "heard-unchanged") && given.some((number) => sameValue(number, answer));
}

/** "Add" or "left", where the question on the table is answered by a word and that is one of its choices. */
export function choiceMade(scene: Scene, task: Problem, text: string): TaskMove | null {
  // "But it has a plus in it" argues, and makes no choice.
  const isArguing = hasMissed(scene) && opensWith(text, "heard-objecting");
  const asked = /\d/.test(text) || isArguing ? null : stepAsked(scene, task);
  if (!asked) return null;
  const { step, isSure } = asked;
  if (saysItsValue(task, step, text)) return reply(task, text, step, step.answer, isSure);
  // Counting on is a fair way to take away.
  if (says(text, "heard-counting-on") && operationsSaid(step.answer).includes("subtract"))
    return { kind: "method", task, text, stance: "sound" };
  const isRight = slipBehind(step.slips, text) ? false : isOperationAsked(step, text);
  return isRight === null ? null : reply(task, text, step, isRight ? step.answer : null, isSure);
}

/** A result further along the way than the buddy had asked for. */
export function laterStep(lesson: Lesson | null, task: Problem, text: string, given: string | null): TaskMove | null {
  // The question's own 1/5 is worth the 3/15 of a step, and is no progress.
  if (given?.includes("/") && task.statement.split(/[^\d/]+/).includes(given)) return null;
  // Another route counts only where it could not be the answer: any split of a number is a route, and most are misses.
  const left = stepsLeft(lesson, task);
  for (const step of [...left, ...(lesson?.steps ?? [])]) {
    // "Up, so 4700" has gone past the step that a word answers.
    const kept = /\d/.test(step.answer) || resultsIn(text, task).length === 0 ? answersStep(step, text) : null;
    const isNoAnswer = given !== null && shapeOf(given) !== shapeOf(task.answer ?? "") && step === left[0];
    const isUsual =
      given === null || mark({ problem: "", answer: step.answer, childAnswer: given }).verdict !== "wrong";
    if (kept !== null && (isUsual || isNoAnswer)) return reply(task, text, step, kept);
  }
  // A number that the question on the table has just shown them is no find.
  if (given === null || numbersIn(left[0]?.ask ?? "").includes(given)) return null;
  const result = [...keyResults(task), ...workedResults(lesson)].find((one) => sameValue(one, given));
  return result ? reply(task, text, null, result) : null;
}

function asWorking(task: Problem, text: string, results: string[]): TaskMove {
  const lines = results.map((result) => ({ text: result, verdict: "holds" as const, results: [result] }));
  const working = { lines, firstWrong: null, wrongPart: null, slip: null, final: null, solved: false };
  return { kind: "working", task, text, working };
}

/** "25 root 2" is one value, and no list. */
function holdsRoot(text: string): boolean {
  return text.includes("√") || says(text, "heard-do-root");
}

/** "140 and 21" gives two steps at once. It is no list of guesses. */
export function severalSteps(lesson: Lesson | null, task: Problem, text: string): TaskMove | null {
  if (holdsRoot(text) || hasOnlyNames(text)) return null;
  const amounts = isExpression(text) ? [] : (text.match(/\d+(?:[.,/]\d+)*/g) ?? []);
  const results = amounts.flatMap((amount) => {
    const move = laterStep(lesson, task, amount, amount);
    return move?.kind === "reply" && move.kept && !sameValue(amount, task.answer ?? "") ? [move.kept] : [];
  });
  const isGiven = (amount: string): boolean =>
    lesson?.steps.some(({ ask }) => numbersIn(ask).includes(amount)) ?? false;
  const strays = amounts.filter((amount) => !results.some((result) => sameValue(result, amount)) && !isGiven(amount));
  const isAllKnown = results.length === amounts.length || (strays.length === 0 && !markedOver(task, amounts));
  return results.length > 1 && isAllKnown ? asWorking(task, text, results) : null;
}

function markedOver({ answer }: Problem, amounts: string[]): boolean {
  return amounts.some((amount) => sameValue(amount, answer ?? ""));
}

/** The amounts or terms that a message is made of. "3 places" of a point stands for the 1000 that moves it. */
function valuesIn(text: string, given: string | null): string[] {
  const [count, ...others] = numbersIn(text);
  if (says(text, "heard-places") && /^[1-9]$/.test(count ?? "") && others.length === 0) {
    return [`1${"0".repeat(Number(count))}`];
  }
  const isMarked = given !== null && others.length === 0 && (count === undefined || given.includes(count));
  return isMarked ? [given] : (text.match(VALUE) ?? []);
}

/** Every value in the message is true on some fair route, and one at least is more than a copy of the question. */
export function onTheWay(scene: Scene, task: Problem, text: string, given: string | null): TaskMove | null {
  if (hasOnlyNames(text)) return null;
  const waypoints = waypointsOf(scene, task);
  const step = stepAsked(scene, task)?.step;
  const values =
    says(text, "heard-places") && numbersIn(text).join() === step?.answer ? [step.answer] : valuesIn(text, given);
  if (values.length > 1 && (isExpression(text) || slipBehind(step?.slips ?? [], text))) return null;
  const [amount, ...others] = numbersIn(task.answer ?? "");
  if (
    others.length === 0 &&
    numbersIn(text).includes(amount ?? "") &&
    !numbersIn(task.statement).includes(amount ?? "")
  )
    return null;
  if (holdsRoot(text)) return null;
  if (says(text, "heard-or") || values.some((value) => sameValue(value, task.answer ?? ""))) return null;
  const worked = stagesOf(lessonOf(scene, task)).flatMap(({ result }) =>
    /[-−]/.test(result) ? [] : numbersIn(result),
  );
  const isIn = (value: string, source: string): boolean => numbersIn(source).includes(numbersIn(value).join());
  const resultOf = (value: string): string | undefined => {
    const asked = step && sameValue(value, step.answer) ? step.answer : undefined;
    const small = says(text, "heard-places") ? waypointAt(waypoints, `1/${value}`) : undefined;
    // "24 and 25", for 24/40 and 25/40.
    const inLine = values.length > 1 && !step && worked.includes(value) ? value : undefined;
    return asked ?? (waypointAt(waypoints, value) ?? small)?.result ?? inLine;
  };
  const fractions: string[] = task.statement.match(/\d+\/\d+/g) ?? [];
  const isShown = (value: string): boolean =>
    isIn(value, step?.ask ?? "") || (isIn(value, task.statement) && !waypointAt(waypoints, value)?.isInLesson);
  const isCopy = (value: string): boolean =>
    fractions.includes(value) || (/^[£$€]?[\d.]+$/.test(value) && isShown(value));
  // "1/5, because 5 is bigger" makes a choice.
  if (fractions.includes(values[0] ?? "") && says(text, "heard-reason")) return null;
  const results = values.filter((value) => !isCopy(value)).map(resultOf);
  const last = results.at(-1);
  if (last === undefined || results.includes(undefined)) return null;
  return step && results.includes(step.answer) ? reply(task, text, step, step.answer) : reply(task, text, null, last);
}

/** "14 − 8 is 6" and "300 40 60 8" begin the sum by a written method. The lesson changes to follow them. */
export function byAnotherWay(scene: Scene, task: Problem, text: string): TaskMove | null {
  const lesson = lessonOf(scene, task);
  const numbers = numbersIn(text);
  const isOneNumber = numbers.length === 1;
  // One bare number says too little of how they got it.
  if (!lesson?.ways || numbers.length === 0 || isOneNumber || offers(text) || resultsFound(task).length > 0)
    return null;
  if (numbers.some((number) => isNear(number, task.answer)) || severalSteps(lesson, task, text)) return null;
  for (const way of lesson.ways) {
    const theirs = withWay(task, way);
    const taught = lessonOf(scene, theirs);
    const [first] = taught?.steps ?? [];
    const kept = first?.accepts ? answersStep(first, text) : null;
    const move = first && kept !== null ? reply(theirs, text, first, kept) : severalSteps(taught, theirs, text);
    if (move) return move;
  }
  return null;
}
