import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import type { Slip } from "../../subjects/subject.ts";
import { withBreakdown } from "../found.ts";
import { numbersIn } from "../hearing.ts";
import { type Effort, type Help, helpAllowed } from "../ladder.ts";
import { lessonOf, slipName } from "../lessons.ts";
import { giveUpQuestion, isFromList, isOutOfTries } from "../quiz/run.ts";
import { isArithmetic, ROUTE, resultsFound, stagesLeft, stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { taskButtons } from "./buttons.ts";
import { type Coaching, coachingOf, fixed, type Note, type Offer, type Plan, planOf, sentences } from "./plan.ts";
import {
  afterwards,
  examplePanel,
  explanations,
  hinting,
  nudges,
  ownGo,
  questions,
  showing,
  workingPanel,
} from "./ways-on.ts";

const MOST_HINTS_BEFORE_EXAMPLE = 3;

/** What code made of the message, before any help is decided. */
export interface Need extends Partial<Pick<Plan, "verdicts" | "findings" | "mark">> {
  effort: Effort;
  slip?: Pick<Slip, "id" | "hint"> | null;
  /** The verdict again, for a tutor model. */
  marking?: string;
  /** The verdict has pointed at a line, so the way on is to ask for it again. */
  askAgain?: boolean;
}

/** A slip is met where it was made. Anything else goes by the rung. */
function waysOn(scene: Scene, task: Problem, help: Help, need: Need): Offer[] {
  const { effort, slip, askAgain } = need;
  const again = { ...ownGo(scene, task, askAgain ? "tutor-line-again" : "tutor-try-again"), gives: "nudge" as const };
  const retry = { ...again, buttons: taskButtons(scene, task, help.mayAskParent) };
  const aimed = slip && !task.hints.includes(slip.hint) ? [hinting(slip.hint, retry, "think-slip")] : [];
  const pointed = askAgain && task.rung !== "example" ? [{ ...retry, why: "think-line-again" }] : [];
  const asking = questions(scene, task, help.mayAskParent);
  if (help.rung === "question" || effort === "began" || effort === "nothing") {
    const isHinted = effort === "hint" || effort === "more";
    const first = asking.map((offer): Offer => ({ ...offer, gives: "question" }));
    return [...aimed, ...pointed, ...(isHinted && task.origin !== "homework" ? nudges(scene, task, help) : first)];
  }
  // Stuck just after a right step, they are somewhere new, and its hint comes before any example.
  const isSomewhereNew =
    scene.talk.mark === "step" && effort === "more" && task.rung === "nudge" && resultsFound(task).length > 0;
  const isNewHint = isSomewhereNew && nudges(scene, task, help).some(({ hint }) => hint && !task.hints.includes(hint));
  const isAtTop = help.rung === "example" && !(isNewHint && task.hints.length < MOST_HINTS_BEFORE_EXAMPLE);
  const wantsExample = effort === "example" || (isAtTop && task.rung !== "example");
  const example = wantsExample && effort !== "answer" && aimed.length === 0 ? examplePanel(scene, task) : null;
  const shown = example ? [showing(scene, task, help, example)] : [];
  const none = effort === "example" && !example ? say(scene.language, "tutor-no-example") : "";
  const hints = nudges(scene, task, help).map((offer) => ({ ...offer, text: sentences(none, offer.text) }));
  // A hint at the top of the ladder is still the top of the ladder, or Ask a parent would never come.
  const gives = isAtTop && effort !== "answer" && !slip ? { gives: help.rung } : {};
  return [...aimed, ...shown, ...pointed, ...hints.map((offer) => ({ ...offer, ...gives }))];
}

function teachingPoints(scene: Scene, task: Problem, { rung }: Help): string[] {
  const lesson = lessonOf(scene, task);
  if (rung === "explain") return lesson?.working ?? [...task.steps, ...task.points];
  if (!lesson) return rung === "question" ? [] : task.steps.slice(0, rung === "nudge" ? 1 : 2);
  const [step] = stepsLeft(lesson, task);
  const question = step ? `Next question: ${step.ask}` : `Last question: ${lesson.finish}`;
  return rung === "question" ? [question] : [question, `Hint: ${step?.hint ?? lesson.rule}`];
}

function coachingFor(scene: Scene, task: Problem, help: Help, need: Need, offers: Offer[]): Coaching {
  const isExplaining = help.rung === "explain";
  const notes: Partial<Record<Note, boolean>> = {
    pressure: need.effort === "answer" && !isExplaining,
    too_hard: scene.tooHard,
    // The opening for a problem that a model solves is written before its topic is known.
    was_hard: task.solvedBy === "code" && task.workedAt === null && scene.learner.shaky.includes(task.topic ?? ""),
    open_ended: task.solvedBy === "open_ended",
  };
  const ending = isExplaining ? afterwards(scene, task) : { buttons: taskButtons(scene, task, help.mayAskParent) };
  const why = isExplaining ? "think-explain" : (offers[0]?.why ?? "think-hint");
  return coachingOf(help.rung, fixed("", why, { ...ending, gives: help.rung }), {
    steps: teachingPoints(scene, task, help),
    marking: need.marking ? sentences(need.marking, need.slip && `Likely slip: ${need.slip.hint}`) : null,
    notes: (Object.keys(notes) as Note[]).filter((note) => notes[note]),
    panel: isExplaining ? workingPanel(scene, task) : (offers[0]?.panels?.[0] ?? null),
  });
}

/** Asking again for a last sum that they have had in full would be no help, so its own lesson breaks it down. */
function withLastSumBrokenDown(scene: Scene, task: Problem, { effort, slip }: Need): Problem {
  const isStuck = !slip && (effort === "missed" || effort === "more" || effort === "hint");
  const lesson = isStuck && !task.item && !(ROUTE.within in task.found) ? lessonOf(scene, task) : null;
  if (!lesson || resultsFound(task).length === 0 || stepsLeft(lesson, task).length > 0) return task;
  const { doing = "" } = stagesLeft(lesson, task).at(-1) ?? {};
  const isPutIn = (words: string): boolean => numbersIn(doing).every((number) => numbersIn(words).includes(number));
  const hasHadIt = isArithmetic(doing) && doing !== task.statement && [lesson.finish, ...task.hints].some(isPutIn);
  return hasHadIt ? withBreakdown(task, doing) : task;
}

/** The help that the ladder allows on a task that is not solved, with this turn's try already on it. */
export function planHelp(scene: Scene, tried: Problem, need: Need): Plan {
  const task = withLastSumBrokenDown(scene, tried, need);
  const { language, talk, learner, tooHard } = scene;
  const { verdicts = [""], findings = [], mark = null, effort, slip } = need;
  const help = helpAllowed(scene.child, task, effort);
  const isExplaining = help.rung === "explain";
  const summary = phrase(`did-${help.rung}`);
  const { item } = task;
  if (item && talk.quiz && (isExplaining || isOutOfTries(task) || (effort === "example" && isFromList(item)))) {
    return giveUpQuestion(scene, talk.quiz, task, item, planOf(summary, { verdicts, findings, mark, help }));
  }

  const isRepeatedSlip = slip && learner.repeatedSlips.includes(slip.id);
  const aside = sentences(
    effort === "answer" && !isExplaining && say(language, "tutor-no-telling"),
    isRepeatedSlip && say(language, "tutor-slip-again", { slip: slipName(slip.id) }),
    tooHard && !isExplaining && say(language, "tutor-smaller"),
  );
  const hints = waysOn(scene, task, isExplaining ? { ...help, rung: "nudge" } : help, need);
  const ways = hints.map((offer) => ({ ...offer, text: sentences(aside, offer.text) }));
  const stillNo = effort === "answer" && !isExplaining ? hints.slice(0, 1) : [];
  const again = stillNo.map((offer) => ({
    ...offer,
    text: sentences(say(language, "tutor-still-no-telling"), offer.text),
  }));
  const offers = [...(isExplaining ? explanations(scene, task) : []), ...ways.slice(0, 1), ...again, ...ways.slice(1)];
  // With no answer to guard, code could not stop a model from giving it. A quiz needs none.
  const mayCoach = task.solvedBy !== "nobody" && task.origin !== "quiz";
  const coaching = mayCoach ? coachingFor(scene, task, help, need, offers) : null;
  const released = isExplaining ? [task] : [];
  return planOf(summary, { task, verdicts, findings, offers, coaching, released, help, mark });
}
