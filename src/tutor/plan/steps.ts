import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { sameValue } from "../../subjects/mark.ts";
import { isEquation, resultsIn, withFound, withOwnRoute, withSteps } from "../found.ts";
import { numbersIn, says, wordsOf } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { withTry } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { operationOf } from "../read/operations.ts";
import { resultsFound, stagesOf, stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { waypointAt, waypointsOf } from "../waypoints.ts";
import { planHelp } from "./helping.ts";
import type { Offer, Plan } from "./plan.ts";
import { asFound, ledBy, ownGo, questions, smallerWays, soFar } from "./ways-on.ts";

// What follows something that is right on the way: it is kept, named, and the next question is asked.

const MOST_WORDS_QUOTED = 7;
const PLAIN_NUMBER = /^[\d.]+$/;

/** A right reply, and the task once it is kept. */
interface Taken extends Omit<Extract<TaskMove, { kind: "reply" }>, "kept"> {
  kept: string;
  done: Problem;
  /** The other results in the same message. */
  others: string[];
  isRepeat: boolean;
  isOwnRoute: boolean;
  /** A number that the lesson only uses is no result, and nothing is ticked off for it. */
  isOnlyUsed: boolean;
}

/** Goes on from a right step. Where code has the lesson it asks the next question itself, and no model is waited for. */
export function planOnward(scene: Scene, task: Problem, verdicts: string[], finding: string): Plan {
  const marking = "A right step on the way, and code has told them so. Ask for the next.";
  const plan = planHelp(scene, task, { effort: "nothing", verdicts, findings: [finding], marking, mark: "step" });
  const coaching = task.solvedBy === "code" ? null : plan.coaching;
  return { ...plan, summary: phrase("did-step"), offers: questions(scene, task), coaching };
}

/** Says what was right, in words that change from step to step. The last of them names nothing. */
export function praiseFor(scene: Scene, before: Problem, after: Problem, part: string | null): string[] {
  const turn = resultsFound(before).length % 3;
  const bare = (text: string): string => text.replaceAll(" ", "").replaceAll("−", "-");
  const [next] = questions(scene, after);
  const isEchoed = part === null || (/[=<>]/.test(part) && bare(next?.text ?? "").includes(bare(part)));
  const named = isEchoed ? [] : [say(scene.language, "tutor-step-named", { part, turn })];
  return [...named, say(scene.language, "tutor-step-holds", { turn })];
}

function taken(scene: Scene, move: Extract<TaskMove, { kind: "reply" }>, kept: string): Taken {
  const { task, text, step } = move;
  const isOwnSum = scene.talk.asked?.kind === "open" && scene.talk.asked.isOwnSum === true;
  const waypoint = waypointAt(waypointsOf(scene, task), kept);
  const isOwnRoute = (isOwnSum && !waypoint?.isInLesson) || (!step && waypoint?.isInLesson === false);
  const isOnlyUsed = !step && waypoint?.doing === "" && PLAIN_NUMBER.test(kept);
  const tried = withTry(isOwnRoute ? withOwnRoute(task) : task, scene.now, { given: text, step: true });
  // The 2 of "1 r 2" belongs to this step, whatever the next one comes to.
  const hasRemainder = step !== null && /\d ?(?:r|rem\w*|carry) ?\d/i.test(text);
  const isOneLine = isEquation(text) && /\d/.test(kept);
  const amounts = isOneLine || hasRemainder ? [] : resultsIn(text, step ? task : { ...task, statement: "" });
  const others = amounts.filter((result) => !sameValue(result, kept));
  const noted = isOnlyUsed ? tried : withFound(tried, step, kept);
  const done = withSteps(scene, noted, step?.id ? others : [...others, kept]);
  return { ...move, kept, done, others, isRepeat: (step?.id || `=${kept}`) in task.found, isOwnRoute, isOnlyUsed };
}

function verdictsOn(scene: Scene, { task, text, step, kept, done, others, isRepeat, isOnlyUsed }: Taken): string[] {
  const { language } = scene;
  if (isRepeat) return [say(language, "tutor-step-known")];
  if (!/\d/.test(text)) return [say(language, "tutor-well-said", { turn: resultsFound(task).length % 2 })];
  const isSeveral = numbersIn(text).length > 1 || says(text, "heard-places");
  const isQuoted = !step && isSeveral && wordsOf(text).length <= MOST_WORDS_QUOTED;
  const part = isQuoted ? text : /\d/.test(kept) ? asFound(scene, done, kept) : null;
  const praise = praiseFor(scene, task, done, others.length > 0 ? null : part);
  const ticksStep = step !== null || Object.keys(done.found).some((id) => !(id in task.found) && !/^[=@]/.test(id));
  if (isOnlyUsed && !isQuoted) return [say(language, "tutor-needed", { part: kept }), ...praise.slice(-1)];
  return part === null || ticksStep ? praise : [say(language, "tutor-on-the-way", { part }), ...praise.slice(-1)];
}

/** They have a piece of the last part. The last question again would not say what to do with it. */
function joiningUp(scene: Scene, { task, text, done, isRepeat }: Taken): Offer[] {
  const asSum = smallerWays(scene, done).filter(({ hint = "" }) => hint.endsWith("?") && /\d/.test(hint));
  if (isRepeat) return asSum.slice(0, 1);
  const sum = stagesOf(lessonOf(scene, done)).find(({ doing }) => numbersIn(doing).join() === numbersIn(text).join());
  const operation = operationOf(sum?.doing ?? "");
  const told = operation && operation !== "root" && say(scene.language, "tutor-here-you", { operation });
  const before = soFar(scene, task);
  return [
    ...asSum.slice(0, 1),
    ...(told ? [ledBy(told, ownGo(scene, done, "tutor-what-get"))] : []),
    ...(before.includes("=") ? [ledBy(before, ownGo(scene, done, "tutor-put-together"))] : []),
    ownGo(scene, done, "tutor-what-next"),
  ];
}

/** A right reply to a step of the lesson or to a sum of their own, or a value from another route. */
export function planStep(scene: Scene, move: Extract<TaskMove, { kind: "reply" }>, kept: string): Plan {
  const reply = taken(scene, move, kept);
  const { task, step, done, isRepeat, isOwnRoute } = reply;
  const lesson = lessonOf(scene, task);
  const plan = planOnward(scene, done, verdictsOn(scene, reply), say(scene.language, "found-step"));
  // "Right, but why?" answers the step and asks about it.
  const reason = says(move.text, "heard-asks-why") && lesson?.reason;
  if (reason) return { ...plan, offers: [...plan.offers.map((offer) => ledBy(reason, offer)), ...plan.offers] };
  const isCounting = !step && kept.split(", ").length > 2;
  if (isCounting && stagesOf(lesson).some(({ doing }) => /[÷−]/.test(doing)))
    return { ...plan, offers: [ownGo(scene, done, "tutor-how-many-steps")] };
  const isPiece = (!step || isRepeat) && !isOwnRoute && PLAIN_NUMBER.test(kept);
  const joining = isPiece && stepsLeft(lesson, task).length === 0 ? joiningUp(scene, reply) : [];
  return { ...plan, offers: [...joining, ...plan.offers] };
}
