import { button } from "../../domain/cards.ts";
import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { sameValue, slipBehind } from "../../subjects/mark.ts";
import type { Step } from "../../subjects/subject.ts";
import { contentWords } from "../../subjects/writing/prose.ts";
import { isEquation, resultsIn, withFound, withOwnRoute, withSteps } from "../found.ts";
import { numbersIn, opensWith, says, tellingWords, wordsOf } from "../hearing.ts";
import { helpAllowed } from "../ladder.ts";
import { lessonOf } from "../lessons.ts";
import { isGuessing, type Opinion, withTry } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { hasMissed } from "../read/method.ts";
import { isOnOwnRoute, resultsFound, stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { waypointAt, waypointsOf } from "../waypoints.ts";
import { planJudged, planOnlyMarking } from "./answers.ts";
import { taskButtons } from "./buttons.ts";
import { planHelp } from "./helping.ts";
import { fixed, type Offer, type Plan, planOf, sentences } from "./plan.ts";
import { asFound, hinting, ledBy, nudges, ownGo, questions, smallerWays, soFar } from "./ways-on.ts";

// What follows a reply to a smaller question. None of it is an attempt, so none of it unlocks anything.

const MOST_WORDS_QUOTED = 7;

export type MoveOf<Kind> = Extract<TaskMove, { kind: Kind }>;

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

/** A right reply to a step of the lesson, or to a sum of their own. */
function planStep(scene: Scene, { task, text, step }: MoveOf<"reply">, kept: string): Plan {
  const { language, now, talk } = scene;
  const isOwnSum = talk.asked?.kind === "open" && talk.asked.isOwnSum;
  const waypoints = waypointsOf(scene, task);
  const waypoint = waypointAt(waypoints, kept);
  const isOwnRoute = (isOwnSum && !waypoint?.isInLesson) || (!step && waypoint?.isInLesson === false);
  const tried = withTry(isOwnRoute ? withOwnRoute(task) : task, now, { given: text, step: true });
  // A number that the lesson only uses is no result, and nothing is ticked off for it.
  const isOnlyUsed = !step && waypoint?.doing === "" && /^[\d.]+$/.test(kept);
  const amounts = step ? resultsIn(text, task) : resultsIn(text, { ...task, statement: "" });
  const others = (isEquation(text) ? [] : amounts).filter((result) => !sameValue(result, kept));
  const done = withSteps(scene, isOnlyUsed ? tried : withFound(tried, step, kept), [
    ...others,
    ...(step?.id ? [] : [kept]),
  ]);

  const isRepeat = (step?.id || `=${kept}`) in task.found;
  const isList =
    !step && (numbersIn(text).length > 1 || says(text, "heard-places")) && wordsOf(text).length <= MOST_WORDS_QUOTED;
  const part = isList ? text : /\d/.test(kept) && /\d/.test(text) ? asFound(scene, done, kept) : null;
  const inWords = [say(language, "tutor-well-said", { turn: resultsFound(task).length % 2 })];
  const praise = /\d/.test(text) ? praiseFor(scene, task, done, others.length > 0 ? null : part) : inWords;
  const isPiece = part !== null && !step && Object.keys(done.found).every((id) => id in task.found || /^[=@]/.test(id));
  const named =
    isOnlyUsed && !isList
      ? [say(language, "tutor-needed", { part: kept }), ...praise.slice(-1)]
      : isPiece
        ? [say(language, "tutor-on-the-way", { part }), ...praise.slice(-1)]
        : praise;
  const verdicts = isRepeat ? [say(language, "tutor-step-known")] : named;
  const plan = planOnward(scene, done, verdicts, say(language, "found-step"));
  // The last question again would not say what to do with the piece.
  const isPieceOfLast =
    (!step || isRepeat) && !isOwnRoute && /^[\d.]+$/.test(kept) && stepsLeft(lessonOf(scene, task), task).length === 0;
  if (!isPieceOfLast) return plan;
  const asSum = smallerWays(scene, done)
    .filter(({ hint }) => hint?.endsWith("?") && /\d/.test(hint))
    .slice(0, 1);
  const before = soFar(scene, task);
  const onward = before.includes("=")
    ? ledBy(before, ownGo(scene, done, "tutor-put-together"))
    : ownGo(scene, done, "tutor-what-next");
  const joining = isRepeat ? [] : [onward];
  return { ...plan, offers: [...asSum, ...joining, ...plan.offers] };
}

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

/** Code cannot mark an idea in words. Asking again would ignore it, so the child gets the rule to hold it against. */
function principles(scene: Scene, task: Problem, text: string): Offer[] {
  const lesson = lessonOf(scene, task);
  // A word in reply to a hint, such as "bigger", is for them to hold against their own answer.
  if (scene.talk.mark === "wrong" && !/\d/.test(text) && wordsOf(text).length < 3)
    return [ownGo(scene, task, "tutor-hold-it-against")];
  if (scene.talk.mark === "wrong" && /^\D*\d\d?$/.test(text) && opensWith(text, "heard-realising"))
    return [ownGo(scene, task, "tutor-go-again")];
  // The calculator or a friend agrees with their slip, so its hint is the answer to that.
  const lastHint = task.tries.at(-1)?.slip && task.hints.at(-1);
  if (lastHint && hasMissed(scene) && says(text, "heard-someone-else"))
    return [ledBy(lastHint, { ...ownGo(scene, task, "tutor-try-again"), ...(lastHint.endsWith("?") && { text: "" }) })];
  const isObjection = opensWith(text, "heard-objecting");
  const [step] = stepsLeft(lesson, task);
  if (!lesson || task.item || (step && !isObjection)) return [];
  if (!isObjection && /\d/.test(text)) return [];
  const [question] = step ? questions(scene, task) : [];
  const unsaid = [isObjection && lesson.reason, lesson.rule].flatMap((one) =>
    one && !task.hints.includes(one) ? [one] : [],
  );
  const onward = question ?? ownGo(scene, task, "tutor-what-get");
  return [
    ...unsaid.map((one) => ({ ...hinting(one, onward, "think-rule"), gives: undefined })),
    ...(step ? [] : [onward]),
  ];
}

export function planUnjudged(scene: Scene, task: Problem, text: string, marking: string): Plan {
  const { language } = scene;
  const plan = planHelp(scene, task, { effort: "nothing", findings: [say(language, "found-reply")], marking });
  const lesson = lessonOf(scene, task);
  const isOwnWay = task.item !== null || isOnOwnRoute(lesson, task);
  const hints = lesson && isOwnWay ? plan.offers : smallerWays(scene, task);
  const offers = [...principles(scene, task, text), ...hints];
  const noted = say(language, "tutor-noted", { turn: task.hints.length % 2 });
  return { ...plan, offers: offers.map((offer) => ({ ...offer, text: sentences(noted, offer.text) })) };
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
