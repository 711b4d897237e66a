import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { findProblems } from "../../subjects/find.ts";
import { answersStep, sameValue, slipBehind } from "../../subjects/mark.ts";
import { solve } from "../../subjects/solve.ts";
import { withFound, withOwnRoute } from "../found.ts";
import { namesOperation, opensWith, says } from "../hearing.ts";
import { helpAllowed } from "../ladder.ts";
import { lessonOf } from "../lessons.ts";
import { markOf, withTry } from "../marking.ts";
import type { Stance } from "../moves.ts";
import { operandsSaid } from "../read/operations.ts";
import { isOnOwnRoute, keyResults, resultsFound, stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { askingAgain } from "./about.ts";
import { type Offer, type Plan, planOf, sentences } from "./plan.ts";
import { type MoveOf, planReply } from "./replies.ts";
import { planUnjudged, unsaidRule } from "./unjudged.ts";
import { hinting, ledBy, lessonQuestions, nudges, ownGo, ownSum, questions, smallerWays } from "./ways-on.ts";

// What follows when a child says how they would go about it.

/** They have said which sum they would do. It is a good idea only if it leads somewhere. */
export function planIdea(scene: Scene, { task, sum }: MoveOf<"idea">): Plan {
  const { language } = scene;
  const result = solve(sum)?.answer ?? "";
  const leadsOn = task.solvedBy === "code" || keyResults(task).some((one) => sameValue(one, result));
  if (!leadsOn) return planReply(scene, { kind: "reply", task, text: sum, step: null, kept: null, isJudged: false });
  const step = stepsLeft(lessonOf(scene, task), task).find(({ answer }) => sameValue(answer, result));
  const isLast = sameValue(result, task.answer ?? "") || markOf(task, result).verdict === "right";
  const aside = ownSum(scene, sum, result);
  const asked: Offer["asked"] = step ? { kind: "step", stepId: step.id } : isLast ? { kind: "answer" } : aside;
  // The last sum also answers the step that asks which sum to do.
  const choice = isLast && !step && stepsLeft(lessonOf(scene, task), task).find((one) => answersStep(one, sum));
  const onward = choice ? withFound(task, choice, choice.answer) : task;
  const offers = ["tutor-good-plan", "tutor-yes-plan"].map((id) => ({
    ...ledBy(say(language, id), ownGo(scene, onward, "tutor-comes-to")),
    isFixed: true,
    asked,
  }));
  return planOf(phrase("did-step"), { task: onward, offers, findings: [say(language, "found-idea")], mark: "step" });
}

const IS_GOOD: Stance[] = ["sound", "shared", "mended", "way", "smaller"];
const SAID_OF: Record<Stance, string> = {
  sound: "tutor-good-plan",
  shared: "tutor-thats-the-idea",
  mended: "tutor-that-mends-it",
  way: "tutor-that-way",
  untried: "tutor-try-it",
  astray: "tutor-another-way",
  smaller: "tutor-break-down",
  spotted: "tutor-go-again",
  told: "tutor-i-see",
};

function waysAfter(scene: Scene, { task, text, stance }: MoveOf<"method">): Offer[] {
  const isYes = stance === "sound" && (text.includes("?") || opensWith(text, "heard-own-plan"));
  const words = say(scene.language, isYes ? "tutor-yes-plan" : SAID_OF[stance]);
  const asking = lessonQuestions(scene, task);
  const [{ asked } = ownGo(scene, task)] = questions(scene, task);
  const after = (lead: string): Offer[] => asking.map((offer) => ledBy(lead, offer));
  if (stance === "way") return [...after(words), ...nudges(scene, task, helpAllowed(scene.child, task, "nothing"))];
  if (stance === "mended") return [{ ...ledBy(words, ownGo(scene, task, "tutor-whole-answer")), isFixed: true }];
  if (stance === "smaller") return after(words);
  if (stance === "shared") return askingAgain(scene, task).map((offer) => ledBy(words, offer));
  if (stance === "astray") {
    const slip = slipBehind(lessonOf(scene, task)?.slips ?? [], findProblems(text)[0]?.answer ?? "");
    const aimed = slip
      ? [{ ...hinting(slip.hint, ownGo(scene, task, "tutor-try-again"), "think-slip"), gives: undefined }]
      : [];
    return [...aimed, ...smallerWays(scene, task)].map((offer) => ledBy(words, offer));
  }
  // They were on a step, so that is what they should try again.
  if (stance === "spotted" && scene.talk.asked?.kind === "step") return after(say(scene.language, "tutor-with-that"));
  if (stance === "spotted") return [ownGo(scene, task, SAID_OF[stance])];
  if (stance === "told") return [...after(sentences(words, lessonOf(scene, task)?.reason)), ...after(words)];
  // With no number in the plan, they still need to be told which sum to work out.
  const [step] = asked?.kind === "step" ? stepsLeft(lessonOf(scene, task), task) : [];
  if (stance === "sound" && isOnOwnRoute(lessonOf(scene, task), task) && !namesOperation(text))
    return [ledBy(words, ownGo(scene, task, "tutor-what-get"))];
  if (stance === "sound" && operandsSaid(text).length === 0 && step && !/[=a-z]/.test(step.answer)) return after(words);
  // The result of "I'll do 200 + 56 first" is no try at 199 + 56.
  const [first] = stance === "untried" && resultsFound(task).length === 0 ? findProblems(text) : [];
  if (first && says(text, "heard-own-plan")) {
    return [
      {
        ...ownGo(scene, task, SAID_OF[stance]),
        asked: { ...ownSum(scene, first.problem, first.answer), isSure: false },
      },
    ];
  }
  if (stance !== "sound") return [{ ...ownGo(scene, task, SAID_OF[stance]), asked }];
  return [{ ...ledBy(words, ownGo(scene, task, "tutor-comes-to")), isFixed: true, asked }, ...after(words)];
}

/** A way that they mean to go, and not a remark on the lesson's. */
function isOwnWay(text: string): boolean {
  const isSum = /\d/.test(text) && namesOperation(text);
  return isSum || says(text, "heard-other-route") || says(text, "heard-someone-else");
}

function afterSaying(scene: Scene, { task, text, stance }: MoveOf<"method">): Problem {
  // It may have been a guess, so it is kept as one.
  if (stance === "mended") return withTry(task, scene.now, { given: text });
  if (stance === "untried") return isOwnWay(text) ? withOwnRoute(task) : task;
  const [next] = stepsLeft(lessonOf(scene, task), task);
  // A step that asks what to do is answered by saying so, in any words.
  const isAnswered = stance === "sound" && next !== undefined && /^(?:\D+$|[-+−×÷] )/.test(next.answer);
  return isAnswered ? withFound(task, next, next.answer) : task;
}

/** A method is called good only if the lesson uses it. A model may say more of any other. */
export function planMethod(scene: Scene, move: MoveOf<"method">): Plan {
  const { stance, text } = move;
  const task = afterSaying(scene, move);
  const offers = waysAfter(scene, { ...move, task });
  if (IS_GOOD.includes(stance)) {
    const mark = stance === "mended" ? null : "step";
    return planOf(phrase("did-step"), { task, offers, findings: [say(scene.language, "found-idea")], mark });
  }
  const marking = "What they would do or did, which code has not judged. It is no try at the final answer.";
  const plan = planUnjudged(scene, task, text, marking);
  if (stance === "untried" && !isOwnWay(text)) return plan;
  const isInWords = stance === "untried" && !/\d/.test(text);
  const rule = isInWords ? unsaidRule(scene, task, ownGo(scene, task, "tutor-what-get")) : [];
  const lead = say(scene.language, "tutor-try-or-mine");
  return { ...plan, offers: [...rule.map((offer) => ledBy(lead, offer)), ...offers, ...plan.offers] };
}
