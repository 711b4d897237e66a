import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { sameValue, slipBehind } from "../../subjects/mark.ts";
import { isWrittenAsAnswer } from "../../subjects/near-miss.ts";
import type { FoundProblem } from "../../subjects/search.ts";
import { fallsShort, resultsIn, withOwnRoute, withWay } from "../found.ts";
import { fromPhrase, lengthAt, numbersIn, opensWith, says, wordsOf } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { withoutNames, withoutUnit } from "../names.ts";
import { isArithmetic, resultsFound, stagesLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { waypointsOf } from "../waypoints.ts";
import { isPlainSum, ownClaim } from "./claims.ts";
import { readConclusion, readSecondThought } from "./conclusion.ts";
import { isLessonsIdea } from "./idea.ts";
import { doubtsItsLook } from "./in-words.ts";
import { hasMissed, isShortRemark, isStuckInColumn, readApproach, readMethod, readTooBig } from "./method.ts";
import { EASY_NUMBER, leadsNowhere, twoMovesIn } from "./operations.ts";
import { byAnotherWay, isExpression, pairAsked, plainReply, rightReply } from "./steps.ts";
import { belongingOf, ideaIn, isMadeOfTask, withEqualsSign, workingIn } from "./working.ts";

// Working, or a right reply. These are read before any new question is looked for, so they never open one.

/** "3.4 × 10³" and "2 × 2 × 3" read as sums, and are just what some questions want. */
function isAnswerLikeSum(task: Problem, text: string): boolean {
  const sums = findProblems(text);
  if (sums.length === 0 || sums.some(({ claimed }) => claimed !== null)) return false;
  // A ratio reads as a division once it is typed with spaces: "1 : 4".
  const answer = task.answer?.replaceAll(":", " : ") ?? "";
  // So does a row of points, as brackets to multiply: "(0,1) (1,3)".
  return (findProblems(answer).length > 0 || /^\(.+,.+\) ?\(/.test(text)) && "given" in markOf(task, text);
}

/** In "half of that is 10", "that" is what they found last. */
function withLastResult(task: Problem, text: string): string {
  const last = resultsFound(task).at(-1) ?? "";
  const pieces = text.split(" ");
  const words = pieces.map((piece) => wordsOf(piece).join(""));
  const place = words.findIndex((_, start) => lengthAt(words, start, "heard-using-that") > 0);
  if (place < 0 || !/^[£$€]?[\d./]+$/.test(last)) return text;
  return pieces.with(place + lengthAt(words, place, "heard-using-that") - 1, last).join(" ");
}

/** "Can I do 100 + 47 and take 1?" on 99 + 47 is a plan for it, though it holds a sum of its own. */
function isPlanInOtherNumbers(task: Problem, text: string): boolean {
  const own = numbersIn(task.statement);
  const [sum, ...others] = findProblems(text);
  const sharesOne = sum !== undefined && numbersIn(sum.problem).some((number) => own.includes(number));
  const goesOn = wordsOf(text).length > wordsOf(sum?.problem ?? "").length + 3 || says(text, "heard-going-to");
  const isOwnPlan = says(text, "heard-own-plan") && !says(text, "heard-new-question") && isShortRemark(text);
  return isOwnPlan && sharesOne && goesOn && others.length === 0 && !opensWith(text, "heard-asks-outright");
}

/** "4 × 180", just after finding 4, is their next step whatever it comes to. */
function goesOnFromResult(task: Problem, text: string): boolean {
  const [sum, ...others] = findProblems(text);
  const [last] = numbersIn(resultsFound(task).at(-1) ?? "");
  if (!sum || others.length > 0 || sum.claimed !== null || says(text, "heard-new-question")) return false;
  return (
    last !== undefined && numbersIn(sum.problem).includes(last) && !/[=a-z]{2}|=/.test(sum.problem.replace(" of ", ""))
  );
}

/** "78/750 = x/100, so 10.4" is their way into "78% of 750". Solved rightly, it must not be praised as a new question. */
function setsUpTheTask(task: Problem, text: string): boolean {
  const own = numbersIn(task.statement);
  const isSetUp = ({ problem }: FoundProblem): boolean =>
    problem.includes("=") && own.every((number) => problem.split(/[^\d.]+/).includes(number));
  return own.length > 1 && !task.statement.includes("=") && findProblems(text).some(isSetUp);
}

/** "What times 6 is 48" puts 48 ÷ 6 another way, with no number of its own. */
function restatesTask(task: Problem, text: string): boolean {
  const [sum, ...others] = findProblems(text);
  const sizes = (words: string): string => numbersIn(words).toSorted().join();
  const isGap =
    sum?.claimed === null && others.length === 0 && sum.problem.includes("=") && !task.statement.includes("=");
  return isGap && sizes(sum.problem) === sizes(task.statement) && markOf(task, sum.answer).verdict === "right";
}

/** A sum with one of the task's numbers may be the first step of a written method, or the sum behind a known slip. */
function readSumBeside(scene: Scene, task: Problem, text: string): TaskMove | null {
  const [sum, ...others] = findProblems(text);
  const lesson = lessonOf(scene, task);
  const used = numbersIn(sum?.problem ?? "");
  const isShared = used.some((number) => [task.statement, ...resultsFound(task)].flatMap(numbersIn).includes(number));
  if (!sum || !lesson || others.length > 0 || sum.claimed !== null || !isShared) return null;
  // "No wait, that's 7 × 6" says where their last try came from.
  if (hasMissed(scene) && sameValue(sum.answer, task.tries.at(-1)?.given ?? "") && !isPlainSum(text))
    return { kind: "method", task, text, stance: "spotted" };
  for (const theirs of (lesson.ways ?? []).map((way) => withWay(task, way))) {
    const [first] = lessonOf(scene, theirs)?.steps ?? [];
    const opensIt = used.every((number) => numbersIn(first?.ask ?? "").includes(number)) && sum.problem.includes("÷");
    if (opensIt && sum.problem !== task.statement) return { kind: "method", task: theirs, text, stance: "way" };
  }
  // After one bare sum, another is simply the next question.
  const isSlip =
    !isArithmetic(task.statement) &&
    (isArithmetic(sum.problem) || isMadeOfTask(scene, task, text)) &&
    slipBehind(lesson.slips, sum.answer);
  const isLost =
    isMadeOfTask(scene, task, text) &&
    !says(text, "heard-because") &&
    !hasMissed(scene) &&
    leadsNowhere(scene, task, sum);
  return isSlip || isLost ? { kind: "method", task, text, stance: "astray" } : null;
}

/** "n − 4" holds the −4 that a step asks for, and is a well-known wrong answer all the same. */
function isOnlySlip(scene: Scene, task: Problem, text: string): boolean {
  const lesson = lessonOf(scene, task);
  const slip = lesson && !text.includes("\n") ? slipBehind(lesson.slips, text) : null;
  if (!lesson || !slip || numbersIn(text).length !== numbersIn(slip.value).length) return false;
  const isPlainNumber = numbersIn(slip.value).length < 2 && !isExpression(slip.value);
  const isSame = (result: string): boolean =>
    sameValue(result, slip.value) || (!isExpression(text) && `${numbersIn(result)}` === `${numbersIn(text)}`);
  const results = [
    ...lesson.steps.map(({ answer }) => answer),
    ...waypointsOf(scene, task).map(({ result }) => result),
  ];
  return !isPlainNumber && !results.some(isSame) && markOf(task, text).verdict !== "right";
}

/** A sum with no result. */
function readSum(scene: Scene, task: Problem, text: string, isAsking: boolean): TaskMove | null {
  const isWhy = opensWith(text, "heard-why") && (isMadeOfTask(scene, task, text) || ideaIn(scene, task, text) !== null);
  if (isWhy || isStuckInColumn(scene, task, text)) {
    const move = isWhy ? null : readMethod(scene, task, text);
    return move?.kind === "method" && move.stance === "way" ? move : { kind: "about", task, text, term: null };
  }
  const isUnable = says(text, "heard-cannot") && !says(text, "heard-cannot-take") && findProblems(text).length === 1;
  const [stuckOn = ""] = numbersIn(text).slice(-1);
  if (isUnable && task.tries.some(({ given }) => numbersIn(given).includes(stuckOn)))
    return { kind: "stuck", task, wants: "more" };
  const isTelling = hasMissed(scene) && says(text, "heard-did") && isMadeOfTask(scene, task, text);
  if (doubtsItsLook(task, text)) return { kind: "about", task, text, term: null };
  const sum = isTelling ? null : ideaIn(scene, task, text);
  if (sum !== null && says(text, "heard-what-for")) return { kind: "about", task, text, term: null };
  const isLost = isAsking || says(text, "heard-asks-how");
  if (sum !== null) return isLost ? { kind: "stuck", task, wants: "more" } : { kind: "idea", task, sum };
  if (isAsking) return null;
  const aside = says(text, "heard-new-question") ? null : readSumBeside(scene, task, text);
  if (aside) return aside;
  if (goesOnFromResult(task, text)) return { kind: "method", task, text, stance: "untried" };
  if (!isMadeOfTask(scene, task, text)) {
    return isPlanInOtherNumbers(task, text) ? { kind: "method", task, text, stance: "untried" } : null;
  }
  if (says(text, "heard-cannot-take")) return readMethod(scene, task, text) ?? { kind: "stuck", task, wants: "more" };
  if (opensWith(text, "heard-yes-or-no") && says(text, "heard-reason"))
    return { kind: "about", task, text, term: null };
  const toDo = stagesLeft(lessonOf(scene, task), task).map(({ doing }) => doing);
  const sums = findProblems(text).map(({ problem }) => problem);
  if (sums.length > 1 && sums.every((sum) => toDo.includes(sum)))
    return { kind: "method", task, text, stance: "sound" };
  const remark = readMethod(scene, task, text);
  if (remark || says(text, "heard-because") || says(text, "heard-so"))
    return remark ?? { kind: "method", task, text, stance: "untried" };
  return { kind: "unsure", task, text, between: ["working", "new"] };
}

export function readProgress(scene: Scene, task: Problem, written: string): TaskMove | null {
  // "It doesn't go into 2, 3, 5 or 7, so it's prime" ends in an answer that is no number.
  const reason = fromPhrase(written, "heard-reason");
  const claim = fromPhrase(written, "heard-therefore") || (reason && written.slice(0, -reason.length));
  const conclusion = /\d/.test(task.answer ?? "0") ? "" : claim;
  if (conclusion && "given" in markOf(task, conclusion))
    return { kind: "answer", task, text: conclusion, isPlain: true };
  const isOneLine = !written.includes("\n") && written.split("=").length <= (task.answer ?? "").split("=").length;
  const isFinishedAlgebra = isExpression(written) && isOneLine && markOf(task, written).verdict === "right";
  if (isFinishedAlgebra || isWrittenAsAnswer(task.answer, written))
    return { kind: "answer", task, text: written, isPlain: true };
  if (isOnlySlip(scene, task, written)) return { kind: "answer", task, text: written, isPlain: true };
  const concluded = readSecondThought(task, written) ?? readConclusion(task, written);
  if (concluded) return concluded;
  const own = ownClaim(written);
  const hasWorking = numbersIn(written).length > numbersIn(task.statement).length + 2;
  if (own && !hasWorking && "given" in markOf(task, own) && !rightReply(scene, task, own))
    return { kind: "answer", task, text: own, isPlain: true };
  const tooBig = readTooBig(scene, task, written);
  if (tooBig) return tooBig;
  const planned = task.solvedBy === "code" && !says(written, "heard-did") ? twoMovesIn(scene, task, written) : null;
  if (planned?.opening) return { kind: "idea", task, sum: planned.opening };
  if (planned && resultsIn(written, task).every((one) => EASY_NUMBER.test(one)))
    return { kind: "method", task, text: written, stance: isLessonsIdea(scene, task, written) ? "shared" : "untried" };
  const text = withEqualsSign(scene, task, withLastResult(task, withoutUnit(task, withoutNames(task, written))));
  const working = task.item && task.item.kind !== "maths" ? null : workingIn(task, text);
  const belonging = working && belongingOf(scene, task, text, working);
  const isOneTrueLine = !working || (working.lines.length === 1 && working.firstWrong === null);
  const hasSum = findProblems(text).length > 0;
  const isAsking = hasSum && opensWith(text, "heard-asks-outright");
  const isBareSum = hasSum && !working;

  const mayReply = isOneTrueLine && !isAsking && (belonging !== "new" || pairAsked(scene, task, text) !== undefined);
  const reply = mayReply
    ? (rightReply(scene, task, text) ?? plainReply(scene, task, text) ?? byAnotherWay(scene, task, text))
    : null;
  // A true line that is not the step's own is theirs to go on from. Taking it for the step would do the rest for them.
  const isOtherLine = reply?.kind === "reply" && working?.lines[0]?.verdict === "holds" && fallsShort(text, reply.kept);
  if (working && isOtherLine) return { kind: "working", task, text, working };
  // "20 × 7" comes to the step's answer, and does not give it.
  if (reply && (reply.kind !== "reply" || !isBareSum || reply.step?.accepts || reply.kept === null)) return reply;
  const approach = working ? null : readApproach(scene, task, written);
  if (approach) return approach;
  if (working && belonging === "working") return { kind: "working", task, text, working };
  if (restatesTask(task, text)) return { kind: "method", task: withOwnRoute(task), text, stance: "sound" };
  const beside = !isAsking && belonging === "unsure" ? readSumBeside(scene, task, text) : null;
  if (beside) return beside;
  if (belonging === "unsure") return { kind: "unsure", task, text, between: ["working", "new"] };
  if (!isAsking && setsUpTheTask(task, text)) return { kind: "unsure", task, text, between: ["working", "new"] };
  if (!isAsking && isAnswerLikeSum(task, text)) return { kind: "answer", task, text, isPlain: true };
  return readSum(scene, task, text, isAsking);
}
