import { button } from "../../domain/cards.ts";
import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { sameValue, slipBehind } from "../../subjects/mark.ts";
import type { Step } from "../../subjects/subject.ts";
import { contentWords } from "../../subjects/writing/prose.ts";
import { resultsIn, withFound, withOwnRoute, withSteps } from "../found.ts";
import { numbersIn, says, tellingWords } from "../hearing.ts";
import { helpAllowed } from "../ladder.ts";
import { lessonOf } from "../lessons.ts";
import { isGuessing, type Opinion, withTry } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { planJudged, planOnlyMarking } from "./answers.ts";
import { taskButtons } from "./buttons.ts";
import { planHelp } from "./helping.ts";
import { fixed, type Plan, planOf } from "./plan.ts";
import { planOnward, planStep, praiseFor } from "./steps.ts";
import { planUnjudged } from "./unjudged.ts";
import { hinting, nudges, ownGo, questions } from "./ways-on.ts";

// What follows a reply to a smaller question. None of it is an attempt, so none of it unlocks anything.

export type MoveOf<Kind> = Extract<TaskMove, { kind: Kind }>;

function planMiss(scene: Scene, task: Problem, step: Step, text: string): Plan {
  const { language, now } = scene;
  const slip = slipBehind(step.slips, text);
  const tried = withTry(task, now, { given: text, step: true, slip: slip?.id });
  // A first miss on a step gets that step's hint. Missing again is being stuck.
  const isAgain = scene.talk.mark !== "step" && step.hint !== "" && task.hints.includes(step.hint);
  const plan = planHelp(scene, tried, {
    effort: isAgain ? "hint" : "nothing",
    verdicts: [say(language, "tutor-not-quite")],
    findings: [say(language, "found-step-missed")],
    marking: "A wrong reply to your last question, and code has told them so. It was no try at the final answer.",
    slip,
    mark: "step_missed",
  });
  if (isAgain || step.id === "") return plan;
  const [question = ownGo(scene, tried)] = questions(scene, tried);
  const aimed = slip && !task.hints.includes(slip.hint) ? [hinting(slip.hint, question, "think-slip")] : [];
  const offers = [...aimed, ...nudges(scene, tried, helpAllowed(scene.child, tried, "nothing"))];
  return { ...plan, summary: phrase("did-nudge"), offers };
}

/** In "8 and 3", the 3 is a result even if the question has a 3 too. */
function isPlainPair(text: string): boolean {
  return /^\d+ \p{L}+ \d+$/u.test(text) && tellingWords(text).every((word) => /\d/.test(word));
}

/** 9/12 for the question's 3/4. */
function isRecast(result: string, { statement }: Problem): boolean {
  const given: string[] = statement.match(/\d+\/\d+/g) ?? [];
  return !given.includes(result) && given.some((one) => sameValue(one, result));
}

/** A reply that gives just what was asked for is a step. One that says more may be the whole answer. */
export function mayBeWhole({ text, kept, isJudged, step }: MoveOf<"reply">): boolean {
  if (kept === null) return true;
  const expected = contentWords(step?.answer ?? kept);
  return !isJudged && [...contentWords(text)].some((word) => !expected.has(word));
}

function isAsExpected(kept: string | null, opinion: Opinion | undefined): boolean {
  return kept !== null && (opinion?.verdict ?? "no_answer") === "no_answer";
}

/** What a tutor model is told of a reply that code could not judge. */
function replyMarking({ task, kept }: MoveOf<"reply">, opinion: Opinion | undefined): string {
  if (isAsExpected(kept, opinion))
    return "A reply to your last question, and what you expected. It is not the final answer.";
  const missing = opinion?.verdict === "partly" && task.points[opinion.missing ?? -1];
  return missing
    ? `A reply that makes part of the final answer. Lead them on to this, without saying it: ${missing}`
    : "A reply to your last question, which code has not marked. It is no try at the final answer.";
}

export function planReply(scene: Scene, move: MoveOf<"reply">, opinion?: Opinion): Plan {
  const { task, text, step, kept, isJudged } = move;
  const { language, now } = scene;
  // The reply to a smaller question may be the whole answer.
  if (opinion?.verdict === "right") return planJudged(scene, task, { verdict: "right", given: text });
  const isOwnSum = scene.talk.asked?.kind === "open" && scene.talk.asked.isOwnSum;
  if (isOwnSum && !isJudged && kept !== null) {
    const plan = planOnward(
      scene,
      withFound(task, null, kept),
      [say(language, "tutor-true-sum")],
      say(language, "found-reply"),
    );
    return { ...plan, offers: [ownGo(scene, task, "tutor-carry-on")] };
  }
  if (isJudged && kept !== null) return planStep(scene, move, kept);
  if (isJudged && step) return planMiss(scene, task, step, text);
  const onward = withSteps(scene, task, isPlainPair(text) ? numbersIn(text) : resultsIn(text, task));
  const [newest] = Object.keys(onward.found)
    .filter((id) => !(id in task.found))
    .slice(-1);
  if (newest) {
    const praise = say(language, "tutor-holds-up-to", { part: onward.found[newest] ?? "", count: 1 });
    return planOnward(scene, onward, [praise, ...praiseFor(scene, task, onward, null)], say(language, "found-step"));
  }
  const recast = resultsIn(text, task).filter((one) => isRecast(one, task));
  if (recast.length > 0 && recast.length === resultsIn(text, task).length) {
    const praise = praiseFor(scene, task, task, recast.join(", "));
    const plan = planOnward(
      scene,
      recast.reduce((so, one) => withFound(so, null, one), task),
      praise,
      say(language, "found-step"),
    );
    return stepsLeft(lessonOf(scene, task), task).length > 0 ? plan : { ...plan, offers: [ownGo(scene, task)] };
  }
  const isUnderWay = says(text, "heard-goes-on") && /\d/.test(text);
  const isOwnRoute = task.solvedBy === "code" && (isUnderWay || resultsIn(text, task).length > 1);
  // An answer in words is often built up over several replies, and the marker is shown them together.
  const addsPoint = task.points.length > 0 && (opinion?.verdict === "partly" || isAsExpected(kept, opinion));
  const noted = addsPoint ? withTry(task, now, { given: text, step: true, partly: true }) : task;
  return planUnjudged(scene, isOwnRoute ? withOwnRoute(noted) : noted, text, replyMarking(move, opinion));
}

/** Two readings would earn different marks, so the child is asked. */
export function planUnsure(scene: Scene, { task, text, between }: MoveOf<"unsure">): Plan {
  const { language, talk, now } = scene;
  const mayBeAnswer = between.includes("answer");
  if (mayBeAnswer && isGuessing(scene, task)) return planOnlyMarking(scene, task, "too_fast");
  const choices = between.map((meaning) => button(say(language, `tutor-meant-${meaning}`), "meant", meaning));
  const before = talk.asked?.kind === "meaning" ? talk.asked.before : talk.asked;
  const offer = fixed(
    say(language, mayBeAnswer ? "tutor-answer-or-step" : "tutor-working-or-new"),
    "think-ask-meaning",
    {
      buttons: [choices, ...taskButtons(scene, task)],
      asked: { kind: "meaning", text, between, before },
    },
  );
  const tried = mayBeAnswer ? withTry(task, now, { given: text }) : task;
  return planOf(phrase("did-ask-meaning"), {
    task: tried,
    offers: [offer],
    findings: [say(language, "found-two-ways")],
  });
}
