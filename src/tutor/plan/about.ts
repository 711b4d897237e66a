import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { placeParts } from "../../subjects/maths/numbers.ts";
import { sidesWith } from "../../subjects/maths/pieces.ts";
import type { Lesson } from "../../subjects/subject.ts";
import { isEquation } from "../found.ts";
import { meaningIn, termFits } from "../glossary.ts";
import { numbersIn, type Operation, opensWith, operationsSaid, says, tellingWords, wordsBesides } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import type { TaskMove } from "../moves.ts";
import { clausesOf } from "../notions.ts";
import { hasAnswerToMend } from "../read/amending.ts";
import { asksIfDone, doubtsItsLook } from "../read/in-words.ts";
import { hasMissed, isStuckInColumn } from "../read/method.ts";
import { operationOf } from "../read/operations.ts";
import { isArithmetic, ROUTE, type Stage, stagesLeft, stagesOf, stepsLeft } from "../route.ts";
import { isOpen, type Scene } from "../scene.ts";
import { writingPrompts } from "../writing/plan.ts";
import { planHelp } from "./helping.ts";
import { type Offer, type Plan, sentences } from "./plan.ts";
import { ledBy, ownGo, questions, smallerWays, soFar } from "./ways-on.ts";

// Questions about the work.

/** Only these lessons pick round numbers that could as well be others. */
const IN_EASY_PIECES = ["addition", "subtraction", "times-tables", "multiplication", "division", "percentages"];

type About = Extract<TaskMove, { kind: "about" }>;

/** The question on the table again, after something that did not answer it. */
export function askingAgain(scene: Scene, task: Problem): Offer[] {
  if (task.writing) return writingPrompts(scene, task);
  const { asked, inHand } = scene.talk;
  // A child who has reached an answer of their own is mending it, and is not sent back to the first step.
  const isMending = asked?.kind === "answer" && inHand === task.id && hasAnswerToMend(scene);
  if (isMending) return [ownGo(scene, task, "tutor-what-get"), ...questions(scene, task)];
  const isTheirGo = task.origin !== "homework" && asked?.kind !== "step";
  return isTheirGo ? [ownGo(scene, task)] : questions(scene, task);
}

/** For "where did 470 come from?", about a number that they have seen. */
export function sourceOf(scene: Scene, { task, number }: About): string | null {
  if (number === undefined) return null;
  const { language } = scene;
  const lesson = lessonOf(scene, task);
  const steps = lesson?.steps ?? [];
  if (numbersIn(task.statement).includes(number)) return say(language, "tutor-from-question", { number });
  const left = isOpen(task) ? stagesLeft(lesson, task).map(({ doing }) => doing) : [];
  const stage = stagesOf(lesson).find(
    ({ doing, result }) => numbersIn(result).includes(number) && !left.includes(doing),
  );
  if (stage && isArithmetic(stage.doing)) return say(language, "tutor-from-sum", { number, sum: stage.doing });
  // A line in words tells how a carry or an exchange made the number that it ends on.
  const isSeen = !isOpen(task) || steps.some(({ ask }) => numbersIn(ask).includes(number));
  const note = lesson?.working.slice(1, -1).find((line) => !/[=:→]/.test(line) && numbersIn(line).at(-1) === number);
  if (note && isSeen && ROUTE.way in task.found) return note;
  const reached = steps.filter(({ id }) => id in task.found || !isOpen(task));
  const step =
    reached.find(({ answer }) => numbersIn(answer).join() === number) ??
    reached.find(({ answer }) => answer.startsWith(`${number}/`));
  if (step) return say(language, "tutor-comes-from", { number, ask: step.ask, hint: step.hint });
  if (stage && /[=<>≤≥]/.test(stage.result))
    return say(language, "tutor-from-sum", { number, sum: `${stage.doing}: ${stage.result}` });
  const whole = numbersIn(task.statement).find((one) => placeParts(Number(one)).includes(Number(number)));
  if (whole && isArithmetic(task.statement))
    return say(language, "tutor-from-place", { number, whole, parts: placeParts(Number(whole)).join(" + ") });
  const isChosen = [...steps.map(({ ask }) => ask), ...stagesOf(lesson).map(({ doing }) => doing)].some((line) =>
    numbersIn(line).includes(number),
  );
  // The 1 that is carried and the 9 that is left by an exchange were not picked.
  const isRound =
    /^[1-9]\d*[05]$|^5$/.test(number) && !(ROUTE.way in task.found) && IN_EASY_PIECES.includes(task.topic ?? "");
  return isChosen && isRound && !lesson?.rule.includes(number) ? say(language, "tutor-easy-choice", { number }) : null;
}

/** "Why do you times?" gets what that operation is for, and "times or divide?" gets which comes next. */
function onOperation(scene: Scene, { task, text }: About): string | null {
  const lesson = lessonOf(scene, task);
  const said = operationsSaid(text).filter((one) => one !== "root");
  const isUsed = (stages: Stage[], one: Operation): boolean => stages.some(({ doing }) => operationOf(doing) === one);
  if (said.length === 1) {
    const operation = said.find((one) => says(text, "heard-why") && !lesson?.reason && isUsed(stagesOf(lesson), one));
    return operation ? say(scene.language, `tutor-why-${operation}`) : null;
  }
  // Where choosing is the very step, it is theirs to choose.
  const [step] = stepsLeft(lesson, task);
  const operation = said.find((one) => isUsed(stagesLeft(lesson, task).slice(0, 1), one));
  return operation && (!step || /\d/.test(step.answer)) ? say(scene.language, "tutor-here-you", { operation }) : null;
}

/**
 * For a question that nothing else answers: what the lesson has to say, with whatever shares most with the question
 * first. What shares nothing is not passed off as an answer.
 */
function nearestSayings({ language }: Scene, lesson: Lesson | null, question: string): string[] {
  const asked = new Set(clausesOf(question).flat());
  const shared = (text: string): number =>
    new Set(
      clausesOf(text)
        .flat()
        .filter((one) => asked.has(one)),
    ).size;
  const isCheck = opensWith(question, "heard-own-plan") || opensWith(question, "heard-yes-or-no");
  const led = (text: string): string => {
    if (isCheck && text === lesson?.rule) return sentences(say(language, "tutor-fits-rule"), text);
    return shared(text) > 0 || asked.size === 0 ? text : sentences(say(language, "tutor-may-help"), text);
  };
  const others = [lesson?.reason, ...(lesson?.hints ?? [])];
  const sayings = [lesson?.rule, ...others].flatMap((text) => text || []);
  return (isCheck ? sayings : sayings.toSorted((a, b) => shared(b) - shared(a))).map(led);
}

/** Why a value does not solve an equation: it is put back in. */
function tryingItOut({ language, talk }: Scene, { task, text }: About): string | null {
  const given = /^(?:[a-z] ?= ?)?([-−]?[\d./]+)$/.exec(task.tries.at(-1)?.given ?? "")?.[1];
  const equation = task.statement.replace(/^Solve /, "");
  const isAsked = talk.mark === "wrong" && (says(text, "heard-why") || says(text, "heard-sure"));
  const [left, right] = (isAsked && given && sidesWith(equation, given)) || [];
  return left && right && left !== right
    ? say(language, "tutor-put-it-in", { given: given ?? "", equation, left, right })
    : null;
}

/** "What did I miss?" and "what does that mean?" are about the very step that they are on, and its hint answers them. */
function isOnTheStep(scene: Scene, { task, text, term }: About): boolean {
  if (term) return false;
  if (says(text, "heard-meaning") || says(text, "heard-either")) return scene.talk.asked?.kind === "step";
  const named = tellingWords(wordsBesides(text, "heard-why", "heard-work-word").join(" "));
  if (!hasMissed(scene) || !says(text, "heard-why") || named.some((word) => !/\d/.test(word))) return false;
  // A bare "why?" after a wrong answer wants the reason, unless all there is to say is that equations balance.
  const hasReason = Boolean(lessonOf(scene, task)?.reason) && !isEquation(task.statement);
  return scene.talk.mark === "step_missed" || !hasReason || !opensWith(text, "heard-asks-why");
}

/** "Is that right?" asks about their last message, and "are you sure?" about ours. */
function sureness(scene: Scene, { task, text }: About): string {
  const isOfTheirs = !says(text, "heard-are-you-sure");
  if (isOfTheirs && scene.talk.mark === "step") return "tutor-good-so-far";
  if (isOfTheirs && hasMissed(scene)) return "tutor-not-so-far";
  return task.solvedBy === "code" ? "tutor-sure" : "tutor-fairly-sure";
}

/** A question about the work is answered, and climbs no rung. */
export function planAbout(scene: Scene, move: About): Plan {
  const { task, term } = move;
  const { language } = scene;
  const plan = planHelp(scene, task, { effort: "nothing", findings: [say(language, "found-question")] });
  const lesson = lessonOf(scene, task);
  const isMending = scene.talk.asked?.kind === "open" && scene.talk.asked.isOwnSum;
  const asksWhy = ["heard-why", "heard-reason", "heard-what-for"].some((id) => says(move.text, id));
  const sure = sureness(scene, move);
  const direct = [
    tryingItOut(scene, move),
    sourceOf(scene, move),
    says(move.text, "heard-so-far") && soFar(scene, task),
    asksIfDone(task, move.text) && say(language, "tutor-not-done"),
    says(move.text, "heard-sure") && !opensWith(move.text, "heard-asks-why") && say(language, sure),
    doubtsItsLook(task, move.text) && say(language, "tutor-any-number"),
    says(move.text, "heard-formula") && lesson?.rule,
    isStuckInColumn(scene, task, move.text) && say(language, "tutor-exchange"),
    onOperation(scene, move),
  ];
  const general = [
    term && termFits(move.text, task)[0]?.isQuestion && meaningIn(language, move.text, task),
    asksWhy && (lesson?.reason || lesson?.rule),
    term && meaningIn(language, move.text, task),
    // They asked which part to look at, and the question on the table says.
    isMending && say(language, "tutor-this-part"),
  ];
  const sayings = nearestSayings(scene, lesson, move.text);
  const [question = ownGo(scene, task)] = askingAgain(scene, task);
  const lastSentence = (text: string): string => text.split(/(?<=\.) /).at(-1) ?? text;
  const isInQuestion = (text: string): boolean => question.text.includes(lastSentence(text));
  const telling = (answers: (string | false | null | undefined)[]): Offer[] =>
    answers.flatMap((text) => (text && !isInQuestion(text) ? [{ ...ledBy(text, question), why: "think-about" }] : []));
  const isNew = ({ hint = "", asked }: Offer): boolean =>
    hint !== "" && !task.hints.includes(hint) && (question.asked?.kind !== "step" || asked?.kind === "step");
  const hints = !isMending && isOnTheStep(scene, move) ? smallerWays(scene, task).slice(0, 1).filter(isNew) : [];
  const told = [...telling(direct), ...hints, ...telling([...general, ...sayings])];
  const offers = [...told, ...plan.offers];
  const coaching = plan.coaching && {
    ...plan.coaching,
    notes: [...plan.coaching.notes, "question_about_work" as const],
  };
  return { ...plan, summary: phrase("did-about"), offers, coaching };
}
