import { button, type Panel } from "../../domain/cards.ts";
import type { Problem, Rung } from "../../domain/problems.ts";
import { say, worded } from "../../domain/words.ts";
import { inLocalNumbers } from "../../subjects/locale.ts";
import { notation } from "../../subjects/maths/teaching.ts";
import { workedExample } from "../../subjects/practice.ts";
import { typed } from "../../subjects/solve.ts";
import type { Lesson, Step } from "../../subjects/subject.ts";
import { guardFor, isSafe } from "../guard.ts";
import { numbersIn } from "../hearing.ts";
import { type Help, helpAllowed } from "../ladder.ts";
import { lessonOf, shownAnswer } from "../lessons.ts";
import { markOf } from "../marking.ts";
import { whereToLook } from "../reading.ts";
import { isArithmetic, isOnOwnRoute, ROUTE, resultsFound, type Stage, stagesLeft, stepsLeft } from "../route.ts";
import { isOpen, type Scene, seedOf, sheetOf, taskWith } from "../scene.ts";
import type { Asked } from "../talk.ts";
import { type Waypoint, waypointAt, waypointsOf } from "../waypoints.ts";
import { pickButtons, taskButtons } from "./buttons.ts";
import { fixed, type Offer, sentences } from "./plan.ts";

// What the built-in tutor can say next about a task, best first. Whatever gives an answer away is passed over later.

const EXAMPLE_TRIES = 12;
const MOST_RECALLED = 3;
/** Sentences with no number, before a question that has its own. */
const INTRODUCTION = /^[^\d?]+\. (?=[^.?]*\d[^?]*\?$)/;
const APPROACHES = ["tutor-approach-asks", "tutor-approach-facts", "tutor-approach-draw"];

/** The step on the table comes first, if it is still to do. */
function stepsToAsk({ talk }: Scene, task: Problem, lesson: Lesson | null): Step[] {
  const left = stepsLeft(lesson, task);
  const isAsked = ({ id }: Step): boolean => talk.asked?.kind === "step" && talk.asked.stepId === id;
  const isBrokenDown = left[0]?.id.startsWith(`${task.found[ROUTE.within]}:`);
  return talk.inHand === task.id && !isBrokenDown
    ? left.toSorted((a, b) => Number(isAsked(b)) - Number(isAsked(a)))
    : left;
}

/** "Take it a piece at a time" introduces a step, and need not be said each time that the step is asked. */
function asPutNow({ talk }: Scene, task: Problem, { id, ask }: Step): string {
  const isAgain = talk.inHand === task.id && talk.asked?.kind === "step" && talk.asked.stepId === id;
  return isAgain ? ask.replace(INTRODUCTION, "") : ask;
}

/** The next question. A child with a sum of their own to mend, or on a route of their own, is not sent back to ours. */
export function questions(scene: Scene, task: Problem, mayAskParent = false): Offer[] {
  const { asked, inHand } = scene.talk;
  const buttons = taskButtons(scene, task, mayAskParent);
  const isMending =
    inHand === task.id && asked?.kind === "open" && asked.isOwnSum && !(`=${asked.expects}` in task.found);
  const mending = isMending ? [{ text: asked.question, buttons, asked, why: "think-line-again" }] : [];
  const isOwn =
    isOnOwnRoute(lessonOf(scene, task), task) &&
    (asked?.kind !== "step" || !isOnOwnRoute(null, taskWith(scene, task.id) ?? task));
  const onward = resultsFound(task).length % 2 === 1 ? "tutor-what-next" : "tutor-carry-on";
  const own = isOwn ? [{ ...ownGo(scene, task, onward), buttons }] : [];
  return [...mending, ...own, ...lessonQuestions(scene, task, mayAskParent)];
}

/** A step that is still to do, or else the answer. */
export function lessonQuestions(scene: Scene, task: Problem, mayAskParent = false): Offer[] {
  const lesson = lessonOf(scene, task);
  const buttons = taskButtons(scene, task, mayAskParent);
  const steps = stepsToAsk(scene, task, lesson).map(
    (step): Offer => ({
      text: asPutNow(scene, task, step),
      buttons,
      asked: { kind: "step", stepId: step.id },
      why: "think-ask-step",
    }),
  );
  const forAnswer = { buttons, asked: { kind: "answer" }, why: "think-ask-answer" } satisfies Partial<Offer>;
  const hasBegun = resultsFound(task).length > 0;
  const last = lesson && (hasBegun || task.item ? lesson.finish : (lesson.hints[0] ?? lesson.finish));
  const goOn = say(scene.language, hasBegun ? "tutor-what-next" : "tutor-where-start");
  const asked = { kind: "open", question: goOn, expects: null, isSure: false } as const;
  return [
    ...steps.slice(0, 2),
    ...(last
      ? [
          {
            ...forAnswer,
            text: sentences(last, !last.includes("?") && say(scene.language, "tutor-what-get")),
            hint: last,
          },
        ]
      : []),
    fixed(goOn, "think-ask-step", { buttons, asked }),
  ].map((offer, place) => ({ ...offer, isStandby: place > 0 }));
}

/** Puts a sum from the child's own working on the table. */
export function ownSum({ language }: Scene, sum: string, expects: string): Extract<Asked, { kind: "open" }> {
  return { kind: "open", question: say(language, "maths-what-is", { sum }), expects, isSure: true, isOwnSum: true };
}

/** For a task that the child is to try by themselves first. */
export function ownGo(scene: Scene, task: Problem, id = "tutor-your-go"): Offer {
  const buttons = taskButtons(scene, task);
  return fixed(say(scene.language, id), "think-ask-answer", { buttons, asked: { kind: "answer" } });
}

export function ledBy(lead: string, offer: Offer): Offer {
  return { ...offer, text: sentences(lead, offer.text), isFixed: false };
}

/** What they have found, as the sums that gave it. Empty before they have found anything. */
export function soFar(scene: Scene, task: Problem): string {
  const results = resultsFound(task).filter((result) => /\d/.test(result));
  const lines = [...new Set(results.map((result) => asFound(scene, task, result)))];
  const sums = lines.filter((line) => line.includes("="));
  // An expression holds the bare numbers that went into it.
  const told =
    [sums, lines.filter((line) => /(?<![a-z])[a-z] [+−]/.test(line))].find(({ length }) => length > 0) ?? lines;
  return told.length > 0 ? say(scene.language, "tutor-so-far", { found: told.slice(-MOST_RECALLED).join("; ") }) : "";
}

/** A result with the sum that gives it, where code knows one and the step did not ask for another. */
export function asFound(scene: Scene, task: Problem, result: string): string {
  const step = lessonOf(scene, task)?.steps.findLast(({ id }) => task.found[id] === result);
  const isAsAsked = ({ doing }: Waypoint): boolean =>
    numbersIn(doing).every((number) => numbersIn(step?.ask ?? doing).includes(number));
  const { doing = "" } = waypointAt(waypointsOf(scene, task).filter(isAsAsked), result) ?? {};
  const line = doing && !/[=<>]/.test(result) ? `${doing} = ${result}` : result;
  return inLocalNumbers(worded(scene.language, notation(line.replace(/-(?=[ \w])/g, "−"))), scene);
}

/** With the steps done, the last part is put as the sum that it is, or beside what they have found. */
function lastPart(scene: Scene, task: Problem, question: Offer): Offer[] {
  const found = soFar(scene, task);
  const held = [
    ...resultsFound(task),
    ...task.tries
      .slice(-1)
      .filter(({ step }) => step)
      .map(({ given }) => given),
  ].flatMap(numbersIn);
  const left = stagesLeft(lessonOf(scene, task), task);
  const isReady = ({ doing }: Stage): boolean => numbersIn(doing).every((number) => held.includes(number));
  const next = left.findLast((stage) => isArithmetic(stage.doing) && isReady(stage)) ?? left[0];
  const goesOn =
    held.length > 0 ? numbersIn(next?.doing ?? "").some((one) => held.includes(one)) : resultsFound(task).length > 0;
  const isSum = next && goesOn && isArithmetic(next.doing) && next.doing !== task.statement;
  const result = isSum ? typed(next.result) : "";
  const asking = isSum ? ownSum(scene, next.doing, result) : null;
  const asked = asking && markOf(task, result).verdict !== "right" ? asking : question.asked;
  return [
    ...(asking ? [hinting(asking.question, { ...question, asked }, "think-hint")] : []),
    ...(/=|\d[a-z].*;/.test(found) && !/[=<>]/.test(question.text) ? [hinting(found, question, "think-hint")] : []),
  ];
}

/** A hint for where they are, which climbs no rung: for words that code could not judge, or a question about the step. */
export function smallerWays(scene: Scene, task: Problem): Offer[] {
  const offers = nudges(scene, task, helpAllowed(scene.child, task, "nothing"));
  return offers.map((offer) => ({ ...offer, gives: undefined, diagram: null }));
}

/** A hint, and then the question that it helps with, unless the hint asks one itself. */
export function hinting(hint: string, question: Offer, why: string): Offer {
  const text = sentences(hint, !/\?\s*$/.test(hint) && question.text !== hint && question.text.replace(`${hint} `, ""));
  return { ...question, isStandby: false, text, isFixed: false, hint, gives: "nudge", why };
}

/** A step's hint makes sense only after its question. */
function stepHint({ hint }: Step, question: Offer): Offer {
  return { ...hinting(hint, question, "think-hint"), text: sentences(question.text, hint) };
}

function unused(task: Problem, offers: Offer[]): Offer[] {
  const lastGiven = ({ hint = "" }: Offer): number => task.hints.lastIndexOf(hint);
  return offers.toSorted((a, b) => lastGiven(a) - lastGiven(b));
}

/** A wrong choice to rule out, so long as that leaves a choice to make. */
function rulingOut({ language }: Scene, { item, tries }: Problem): string[] {
  const wrong = (item?.choices ?? []).filter(
    (one) => one !== item?.answer && !tries.some(({ given }) => given === one),
  );
  return wrong.length > 1 ? [say(language, "quiz-rule-out", { choice: wrong[0] ?? "" })] : [];
}

/** Once the child is under way, the lesson's other ways in would only hint at what they have done. */
export function nudges(scene: Scene, task: Problem, { mayAskParent }: Help): Offer[] {
  const { language, tooHard, learner } = scene;
  const lesson = lessonOf(scene, task);
  const asking = lessonQuestions(scene, task, mayAskParent);
  const forAnswer = {
    ...ownGo(scene, task, task.solvedBy === "code" ? "tutor-what-get" : "tutor-your-go"),
    buttons: taskButtons(scene, task, mayAskParent),
  };
  const [question = forAnswer] = asking;
  if (!lesson) {
    const pointer = whereToLook(task);
    const approaches = [...(pointer ? [worded(language, pointer)] : []), ...APPROACHES.map((id) => say(language, id))];
    const asked = (text: string) => ({ kind: "open", question: text, expects: null, isSure: false }) as const;
    const offers = approaches.map((text) => ({ ...question, text, hint: text, asked: asked(text), why: "think-hint" }));
    return [...unused(task, offers), ...asking];
  }

  const [step] = stepsToAsk(scene, task, lesson);
  const otherWays = resultsFound(task).length === 0 ? [...lesson.hints, ...rulingOut(scene, task)] : [];
  const wantsPicture = task.rung !== "nudge" || tooHard || learner.shaky.includes(task.topic ?? "");
  const diagram = wantsPicture ? lesson.diagram : null;
  const offers = [
    ...(step ? [stepHint(step, question)] : []),
    ...(step ? [] : lastPart(scene, task, question)),
    ...otherWays.map((hint) => hinting(hint, forAnswer, "think-hint")),
    ...(lesson.rule && !task.item ? [hinting(lesson.rule, question, "think-rule")] : []),
  ];
  return [...unused(task, offers).map((offer) => ({ ...offer, diagram })), ...asking];
}

/** A similar problem worked in full, which this task has not had yet. */
export function examplePanel(scene: Scene, task: Problem): Panel | null {
  const { child, language, country, turnId } = scene;
  const title = say(language, "tutor-label-example");
  const guard = guardFor(scene, { task, released: [], said: "", byModel: false });
  if (task.solvedBy !== "code") {
    const text = task.item?.examples.find((example) => isSafe(guard, example));
    return text ? { title: say(language, "tutor-label-show-me"), text } : null;
  }
  for (let offset = 0; offset < EXAMPLE_TRIES; offset++) {
    const example = workedExample(
      task.statement,
      { age: child.age, language, country, way: task.found[ROUTE.way] },
      seedOf(turnId) + offset,
    );
    if (!example) return null;
    const text = [example.problem, ...example.steps].join("\n");
    if (isSafe(guard, text)) return { title, text };
  }
  return null;
}

export function showing(scene: Scene, task: Problem, help: Help, example: Panel): Offer {
  const [{ asked } = { asked: null }] = lessonQuestions(scene, task);
  const text = say(scene.language, task.solvedBy === "code" ? "tutor-see-example" : "quiz-helping");
  const buttons = taskButtons(scene, task, help.mayAskParent);
  return fixed(text, "think-example", { panels: [example], buttons, asked, gives: "example" });
}

/** How a reply ends once its task is over: the rest of the sheet, and a fresh problem. */
export function afterwards(scene: Scene, task: Problem): Pick<Offer, "text" | "buttons" | "asked"> {
  const { language } = scene;
  const sheet = sheetOf(scene, task);
  // A misreading has the same number as the question that took its place.
  const done = [task, ...sheet.filter((one) => !isOpen(one))].map(({ number }) => number);
  const left = sheet.filter((one) => !done.includes(one.number));
  const another = task.solvedBy === "code" ? [[button(say(language, "tutor-label-another"), "practise", task.id)]] : [];
  const buttons = [...pickButtons(scene, left, 1), ...another];
  if (left.length > 0) {
    return {
      text: say(language, "tutor-which-next"),
      buttons,
      asked: { kind: "which", taskIds: left.map(({ id }) => id) },
    };
  }
  if (another.length === 0) return { text: say(language, "tutor-ready-for-more"), buttons, asked: null };
  return { text: say(language, "tutor-offer-another"), buttons, asked: { kind: "another", topic: null } };
}

export function workingPanel(scene: Scene, task: Problem): Panel | null {
  const text = task.solvedBy === "code" ? lessonOf(scene, task)?.working.join("\n") : null;
  return text ? { title: say(scene.language, "tutor-label-working"), text } : null;
}

/** A model's answer reaches a child only through the checking model, so only code's own is explained here. */
export function explanations(scene: Scene, task: Problem): Offer[] {
  const { language } = scene;
  const working = workingPanel(scene, task);
  if (!working || task.answer === null) return [];
  const { text: _, ...ending } = afterwards(scene, task);
  const gives: Rung = "explain";
  const offer = (lead: string, panels: Panel[]): Offer =>
    fixed(sentences(lead, say(language, "tutor-after-explaining")), "think-explain", { ...ending, panels, gives });
  const bare = say(language, "tutor-answer-is", { answer: shownAnswer(task.answer, scene) });
  // The same words again would not help a child who did not follow them.
  const example = task.closedAs === "explained" && examplePanel(scene, task);
  return [
    ...(example ? [offer(say(language, "tutor-explaining-again"), [example, working])] : []),
    offer(say(language, "tutor-explaining"), [working]),
    { ...offer(bare, []), isFixed: false },
  ];
}
