import type { Problem } from "../../domain/problems.ts";
import { say, worded } from "../../domain/words.ts";
import { findProblems } from "../../subjects/find.ts";
import { sameValue, slipBehind } from "../../subjects/mark.ts";
import { solve } from "../../subjects/solve.ts";
import type { Working, WorkingLine } from "../../subjects/subject.ts";
import { isEquation, keptFor, resultsIn, withBreakdown, withFound, withOwnRoute, withSteps } from "../found.ts";
import { numbersIn } from "../hearing.ts";
import { judge } from "../judge.ts";
import { lessonOf, shortened, slipName } from "../lessons.ts";
import { isGuessing, isNew, markOf, withTry } from "../marking.ts";
import { namesAnswer } from "../read/claims.ts";
import { hasMissed } from "../read/method.ts";
import { ROUTE, resultsFound, stepsLeft, workedResults } from "../route.ts";
import type { Scene } from "../scene.ts";
import type { Asked } from "../talk.ts";
import { slipOnly } from "../waypoints.ts";
import { noteOn, planJudged, planOnlyMarking, planSolved } from "./answers.ts";
import { planHelp } from "./helping.ts";
import { type Plan, sentences } from "./plan.ts";
import { planOnward, praiseFor } from "./steps.ts";
import { hinting, ownGo, ownSum } from "./ways-on.ts";

// What follows working: which lines hold, the first that does not, and its slip. The mended line is never supplied.

const LONGEST_QUOTE = 60;

function quoted(text: string): string {
  return shortened(text, LONGEST_QUOTE);
}

/** Copying the question out is no step. */
function isQuestion(line: string, { statement }: Problem): boolean {
  const bare = (text: string): string => text.replace(/^\p{L}{2,} | /gu, "").replaceAll("−", "-");
  return bare(line) === bare(statement);
}

function isWorked(scene: Scene, task: Problem, result: string): boolean {
  return workedResults(lessonOf(scene, task)).some((one) => sameValue(one, result));
}

/** What the child has done is kept, so that no hint is about it. On a route of their own, the lesson follows them. */
function withProgress(scene: Scene, task: Problem, lines: WorkingLine[]): Problem {
  const holding = lines.filter(({ verdict }) => verdict === "holds");
  const results = lines.filter(({ verdict }) => verdict !== "follows").flatMap((line) => line.results);
  const usable = [...holding.flatMap((line) => line.results), ...holding.map(({ text }) => text)];
  const stepped = withSteps(scene, task, usable);
  const noted = results
    .filter((one) => usable.includes(one))
    .reduce((one, kept) => withFound(one, null, kept), stepped);
  const reached = holding.at(-1)?.results.at(-1) ?? "";
  const isStep = lessonOf(scene, stepped)?.steps.some((step) => keptFor(step, reached) !== null);
  const onward = /[=<>≤≥]/.test(reached) && !isStep ? solve(reached) : null;
  const isOwnRoute =
    onward !== null && onward.problem !== task.statement && sameValue(onward.answer, task.answer ?? "");
  if (isOwnRoute) return { ...noted, found: { [ROUTE.reached]: onward.problem } };
  const isOffLesson =
    holding.length > 0 && !holding.some((line) => line.results.some((one) => isWorked(scene, task, one)));
  return isOffLesson ? withOwnRoute(noted) : noted;
}

/** Their own words for the place, and its number too if they wrote on several lines. */
function verdictsOn({ language }: Scene, task: Problem, text: string, working: Working, wrong: WorkingLine): string[] {
  const { lines, firstWrong, wrongPart } = working;
  const number = firstWrong ?? 1;
  const before = lines.slice(0, number - 1).filter((line) => line.verdict === "holds" && !isQuestion(line.text, task));
  const [soundPart] = wrong.results.filter(
    (result) => wrong.text.includes(result) && !wrongPart?.includes(result) && !resultsFound(task).includes(result),
  );
  const sound = soundPart ?? before.at(-1)?.text;
  const count = soundPart ? 1 : before.length;
  const praise = sound && say(language, "tutor-holds-up-to", { part: quoted(sound), count });
  const part = text.includes("\n") || !/[-+×*/÷]/.test(wrongPart ?? "") ? wrong.text : (wrongPart ?? "");
  // Working that came with its problem has that line above it, so our count would not be theirs.
  const named =
    text.includes("\n") && task.workedAt !== null
      ? say(language, "tutor-line-wrong", { line: quoted(wrong.text), number })
      : say(language, "tutor-part-wrong", { part: quoted(part) });
  const notYet = say(language, "tutor-not-quite");
  return [
    sentences(notYet, praise, named),
    sentences(notYet, named),
    sentences(notYet, say(language, "tutor-line-place-wrong", { number })),
    sentences(notYet, say(language, "tutor-some-line-wrong")),
  ];
}

/** After "17 × 3 is 41", a bare 51 mends that line. It is no go at the whole task. */
function sumToMend(scene: Scene, task: Problem, wrong: WorkingLine): Asked | null {
  const sum = falseSumIn(wrong);
  return sum && !sameValue(sum.answer, task.answer ?? "") ? ownSum(scene, sum.problem, sum.answer) : null;
}

function falseSumIn({ text }: WorkingLine): { problem: string; answer: string } | null {
  const sum = findProblems(text).find(({ answer, claimed }) => claimed !== null && !sameValue(answer, claimed));
  return sum && !sum.problem.includes("=") ? sum : null;
}

/** The task's last sum, taught by its own lesson. */
function withSumBrokenDown(scene: Scene, task: Problem, wrong: WorkingLine): Problem {
  const sum = falseSumIn(wrong);
  const isLast = sum && sum.problem !== task.statement && markOf(task, sum.answer).verdict === "right";
  if (!isLast || task.item || ROUTE.within in task.found) return task;
  // In writing that sum, they have already chosen its operation.
  const choices = stepsLeft(lessonOf(scene, task), task).filter(({ answer }) => !/\d/.test(answer));
  const chosen = choices.reduce((one, step) => withFound(one, step, step.answer), task);
  return withBreakdown(chosen, sum.problem);
}

function planWrongLine(scene: Scene, task: Problem, text: string, working: Working, wrong: WorkingLine): Plan {
  const { language, now } = scene;
  const { lines, final, firstWrong } = working;
  const [step] = stepsLeft(lessonOf(scene, task), task);
  const slip = working.slip
    ? { id: working.slip.id, hint: worded(language, working.slip.hint) }
    : slipBehind(step?.slips ?? [], wrong.text);
  const isFinalRight = final !== null && judge(scene, task, final).verdict === "right";
  const given = isFinalRight ? wrong.text : (final ?? text);
  // One wrong sum on the way is a slip on a step, not a go at the whole task.
  const isAttempt = task.answer !== null && !isFinalRight && (final !== null || lines.length > 1);
  const real = isAttempt && isNew(task, given);
  const tried = withTry(withProgress(scene, task, lines), now, { given, real, slip: slip?.id });
  const checked = say(language, "found-lines", {
    count: text.includes("\n") ? lines.length : 1,
    number: firstWrong ?? 1,
  });
  const named = slip && say(language, "found-slip", { slip: slipName(slip.id) });
  // Asking for the line once more would bring the same slip, so it is taken in smaller steps.
  const isRepeated = !!slip && task.hints.includes(slip.hint);
  const plan = planHelp(scene, isRepeated ? withSumBrokenDown(scene, tried, wrong) : tried, {
    effort: real ? "missed" : "nothing",
    slip,
    askAgain: !isRepeated,
    verdicts: verdictsOn(scene, task, text, working, wrong),
    findings: [sentences(checked, named), checked, say(language, "found-some-line")],
    marking: `Their working first goes wrong at "${quoted(wrong.text)}". Code has told them that. Do not mend the line.`,
    mark: "wrong",
  });
  const mending = sumToMend(scene, task, wrong);
  const offers = plan.offers.map((offer) =>
    mending && offer.asked?.kind === "answer" ? { ...offer, asked: mending } : offer,
  );
  return { ...plan, offers };
}

/** 80 × 0.1 may be a slip's whole answer, and is a fair first step all the same. */
function isAnotherRoute(scene: Scene, task: Problem, lines: WorkingLine[]): boolean {
  const used = lines.flatMap(({ text }) => numbersIn(text));
  const held = [...resultsFound(task), ...(resultsFound(task).length > 0 ? [] : [task.statement])].flatMap(numbersIn);
  return !hasMissed(scene) && !held.every((number) => used.includes(number));
}

export function planWorking(scene: Scene, task: Problem, text: string, working: Working): Plan {
  const { language, now } = scene;
  const { lines, firstWrong, final } = working;
  const holding = lines.filter(({ verdict }) => verdict === "holds");
  // A guess dressed as a sum is still a guess. Lines that build up to an answer are not.
  if (holding.length < 2 && final !== null && isGuessing(scene, task)) return planOnlyMarking(scene, task, "too_fast");
  const wrong = lines[(firstWrong ?? 0) - 1];
  if (wrong) return planWrongLine(scene, task, text, working, wrong);
  if (working.solved) return planSolved(scene, task, final ?? "", lines.length > 1 ? "found-all-lines" : "found-right");

  // 1/2 + 1/2 = 1 is true, and is the very slip that pupils make on two coins.
  const reached = lines.at(-1)?.results.at(-1) ?? "";
  if (
    final === null &&
    /\d ?[-+−×x*÷] ?\S*\d/.test(text) &&
    !isEquation(text) &&
    slipOnly(lessonOf(scene, task), reached) &&
    !isAnotherRoute(scene, task, lines)
  )
    return planJudged(scene, task, judge(scene, task, reached));

  const progressed = withProgress(scene, task, lines);
  const isStep = final !== null && Object.values(progressed.found).some((kept) => sameValue(kept, final));
  if (final !== null && (!isStep || namesAnswer(text, task))) {
    return planJudged(scene, progressed, judge(scene, task, final));
  }
  const isUnfinished =
    markOf(task, text).verdict === "wrong_form" && stepsLeft(lessonOf(scene, task), task).length === 0;
  if (isUnfinished && !/[-+=]/.test(text.replace(/\(.*?\)/g, "")))
    return planOnlyMarking(scene, progressed, "wrong_form", noteOn(task, text));
  if (holding.length > 0) {
    // The 10 of "5x = 3x + 10" does not answer a step that comes to 2x = 10.
    const ticked = isEquation(text) ? progressed : withSteps(scene, progressed, resultsIn(text, task));
    const tried = withTry(ticked, now, { given: text, step: true });
    const [only] = holding.length === 1 ? holding : [];
    const praise = only ? praiseFor(scene, task, tried, quoted(only.text)) : [say(language, "tutor-lines-hold")];
    const plan = planOnward(scene, tried, praise, say(language, "found-lines-hold", { count: holding.length }));
    // They are already at work on the last question, and need not hear it again.
    const isUnderWay =
      scene.talk.asked?.kind === "answer" && plan.offers[0]?.asked?.kind === "answer" && !hasMissed(scene);
    const isSame = isUnderWay && lessonOf(scene, tried)?.finish === lessonOf(scene, task)?.finish;
    return isSame ? { ...plan, offers: [ownGo(scene, tried, "tutor-what-next"), ...plan.offers] } : plan;
  }
  // Straight after a miss, a true sum off the route is what led them astray. At other times it may be a route of their own.
  const isAstray = scene.talk.mark === "wrong";
  const result = lines.at(-1)?.results.at(-1);
  const noted = isAstray
    ? task
    : withSteps(scene, result ? withFound(task, null, result) : task, resultsIn(text, task));
  const plan = planHelp(scene, isAstray ? noted : withOwnRoute(noted), {
    effort: "nothing",
    verdicts: [say(language, "tutor-true-sum")],
    findings: [say(language, "found-aside")],
    marking: "Their sum is true, and code has said so, but it is not on the key's route. It may be another good route.",
    mark: "aside",
  });
  const lesson = lessonOf(scene, task);
  const isTurnedRound = task.tries.at(-1)?.slip === "smaller-from-larger";
  const rule = isAstray && (isTurnedRound ? say(language, "tutor-exchange") : lesson?.rule);
  const reminders = rule ? plan.offers.map((offer) => hinting(rule, offer, "think-rule")) : [];
  return { ...plan, offers: [...reminders, ownGo(scene, task, "tutor-carry-on")] };
}
