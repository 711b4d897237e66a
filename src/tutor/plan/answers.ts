import type { Problem } from "../../domain/problems.ts";
import { phrase, say, worded } from "../../domain/words.ts";
import { hasOtherAnswers } from "../../subjects/solve.ts";
import { isEquation, withFound, withWay } from "../found.ts";
import { numbersIn } from "../hearing.ts";
import { type Judgement, judge } from "../judge.ts";
import { helpAllowed } from "../ladder.ts";
import { lessonOf, shownAnswer, shownStatement, slipName } from "../lessons.ts";
import { inManner } from "../manner.ts";
import { isGuessing, markOf, type Opinion, withTry } from "../marking.ts";
import { afterRightAnswer, questionPanel } from "../quiz/run.ts";
import { isTyped, whereItSlipped } from "../quiz/typed.ts";
import { isOperationAsked } from "../read/operations.ts";
import { stepAsked } from "../read/steps.ts";
import { copiesTooMuch } from "../reading.ts";
import { resultsFound } from "../route.ts";
import { isOpen, type Scene, taskWith } from "../scene.ts";
import { planHelp } from "./helping.ts";
import { closed, fixed, type Plan, planOf, sentences } from "./plan.ts";
import { afterwards, ledBy, ownGo } from "./ways-on.ts";

// What follows a final answer.

/** Back to what was interrupted: another mistake on the sheet, the task before, or the quiz. */
function goingBack(scene: Scene, done: Problem): Partial<Plan> | null {
  const { language, talk } = scene;
  const ids = [...talk.waiting, talk.quiz?.taskId].filter((id) => id !== done.id);
  const next = ids.map((id) => taskWith(scene, id)).find((task) => task && isOpen(task) && task.answer !== null);
  if (!next) return null;
  const shown =
    next.item && talk.quiz
      ? questionPanel(scene, talk.quiz, next.item)
      : { title: say(language, "tutor-label-problem"), text: shownStatement(next, scene) };
  const isUntaughtMistake = next.tries.length > 0 && next.rung === null;
  const words = next.item ? "quiz-resume" : isUntaughtMistake ? "sheet-next-mistake" : "tutor-back-to";
  const offer = { ...ownGo(scene, next, words), why: "think-back" };
  return { offers: [offer], below: [shown], talk: { inHand: next.id } };
}

export function noteOn(task: Problem, given: string): string | undefined {
  const marked = markOf(task, given);
  return "note" in marked ? marked.note : undefined;
}

export function planSolved(scene: Scene, task: Problem, given: string, finding = "found-right"): Plan {
  const { language, talk, now } = scene;
  const done = closed(task, "solved", now);
  const answer =
    task.solvedBy === "code" && task.answer !== null && /\d/.test(task.answer) ? shownAnswer(task.answer, scene) : null;
  // A child who wrote 22/24 should not be told that 11/12 is right, as if they had said it.
  const digitsIn = (text: string): string[] =>
    numbersIn(text).map((number) => number.replace(/([.,]\d\d?)0+$/, "$1").replace(/\D/g, ""));
  const isAsWritten = !/\d/.test(given) || digitsIn(task.answer ?? "").every((one) => digitsIn(given).includes(one));
  const named =
    answer &&
    !hasOtherAnswers(task.statement) &&
    inManner(scene, noteOn(task, given) ?? (isAsWritten ? "tutor-right-with" : "tutor-right-also"), { answer });
  const { text, ...ending } = afterwards(scene, done);
  const plan = planOf(phrase("did-confirm"), {
    task: done,
    verdicts: [...(named ? [named] : []), inManner(scene, "tutor-right")],
    findings: [say(language, finding)],
    offers: [fixed(text, "think-done", ending)],
    released: [done],
    mark: "right",
  });
  if (task.item && talk.quiz) return afterRightAnswer(scene, talk.quiz, done, task.item, given, plan);
  return { ...plan, ...goingBack(scene, done) };
}

/** A verdict that needs no teaching: code says it, and asks again. */
export function planOnlyMarking(scene: Scene, task: Problem, mark: string, note?: string): Plan {
  const id = mark.replace("_", "-");
  const isSpelling = mark === "wrong_form" && task.item?.kind === "spelling";
  const offers = [ownGo(scene, task, isSpelling ? "spelling-small-mark" : (note ?? `tutor-${id}`))];
  // Said twice, "another way" would be no help, so the lesson says which.
  const isAgain = mark === "wrong_form" && scene.talk.mark === mark && !task.item;
  const rule = isAgain && lessonOf(scene, task)?.rule;
  if (rule)
    offers.splice(
      note ? 1 : 0,
      0,
      ledBy(sentences(say(scene.language, "tutor-same-value"), rule), ownGo(scene, task, "tutor-what-get")),
    );
  if (mark === "part") offers.push(ownGo(scene, task, "tutor-part-too"));
  return planOf(phrase(`did-${id}`), { task, findings: [say(scene.language, `found-${id}`)], offers, mark });
}

function wayToAskAgain({ item }: Problem): string {
  if (item && isTyped(item)) return "spelling-whole-word";
  return item?.choices.length ? "quiz-pick-one" : "tutor-cannot-mark";
}

export function planJudged(scene: Scene, task: Problem, judgement: Judgement): Plan {
  const { language, now } = scene;
  const { verdict: mark, given } = judgement;
  const words = (id: string): string[] => [inManner(scene, id)];
  switch (judgement.verdict) {
    case "right":
      return planSolved(scene, task, given);
    case "wrong_form":
      return planOnlyMarking(scene, withTry(task, now, { given, step: true }), mark, noteOn(task, given));
    case "part": {
      // "x = 4" is kept, so that the lesson goes on to y.
      const noted = isEquation(given) ? withFound(task, null, given) : task;
      const plan = planOnlyMarking(scene, withTry(noted, now, { given, step: true }), mark);
      const count = judgement.toFind;
      const counted = count
        ? [ledBy(say(language, "tutor-to-find", { count }), ownGo(scene, task, "tutor-what-else"))]
        : [];
      return { ...plan, offers: [...counted, ...plan.offers] };
    }
    case "guess_list":
      return planOnlyMarking(scene, withTry(task, now, { given }), mark);
    case "unsure": {
      const asking = ownGo(scene, task, wayToAskAgain(task));
      const marking = "Code could not mark this. Call it neither right nor wrong: ask how they got it.";
      const plan = planHelp(scene, task, { effort: "nothing", findings: words("found-unsure"), marking, mark });
      return { ...plan, offers: [asking] };
    }
    case "partly": {
      const tried = withTry(task, now, { given, real: judgement.real, partly: true });
      const effort = judgement.real ? "missed" : "nothing";
      const isExplaining = helpAllowed(scene.child, tried, effort).rung === "explain";
      const lead = isExplaining ? "Explain this" : "Lead them towards this, without saying it";
      const marking = `Partly right, and code has told them so. ${lead}: ${judgement.missing ?? "the rest"}`;
      const said = { verdicts: words("tutor-partly"), findings: words("found-partly"), marking, mark };
      return planHelp(scene, tried, { effort, ...said });
    }
    case "wrong": {
      const { real, slip } = judgement;
      const isRepeat = task.tries.some((one) => one.real && one.given === given);
      const finding = slip ? say(language, "found-slip", { slip: slipName(slip.id) }) : null;
      const where = task.item && !isRepeat ? whereItSlipped(task.item, given) : null;
      // With a step on the table, these words must be true of either.
      const notYet = scene.talk.asked?.kind === "step" && !slip && !task.item ? "tutor-not-quite" : "tutor-not-yet";
      const pointed = where ? [worded(language, where)] : [];
      return planHelp(
        scene,
        withTry(withWay(task, resultsFound(task).length === 0 ? slip?.way : undefined), now, {
          given,
          real,
          slip: slip?.id,
        }),
        {
          effort: real ? "missed" : "nothing",
          slip,
          verdicts: [
            ...pointed,
            ...words(judgement.isOnTheWay ? "tutor-only-a-piece" : isRepeat ? "tutor-tried-already" : notYet),
          ],
          findings: [...(finding ? [finding] : []), ...words("found-wrong")],
          marking: "Not the final answer. Code has already told them so.",
          mark,
        },
      );
    }
  }
}

export function planAnswer(scene: Scene, task: Problem, text: string, isPlain: boolean, opinion?: Opinion): Plan {
  // Decided before the verdict is looked at, so that being slowed down says nothing about the guess.
  const isGuess = "given" in markOf(task, text) || "part" in markOf(task, text);
  if (isGuess && isGuessing(scene, task)) return planOnlyMarking(scene, task, "too_fast");
  if (copiesTooMuch(task, text)) {
    return { ...planOnlyMarking(scene, task, "wrong_form"), offers: [ownGo(scene, task, "reading-one-word")] };
  }
  const judgement = judge(scene, task, text, opinion);
  // A model's reading alone can neither mark a child wrong nor earn them the answer.
  const isDoubtful = !isPlain && judgement.verdict === "wrong";
  // "Take away, it's £3.90" has the right sum and a slip in it.
  const step = judgement.verdict === "wrong" && isPlain ? stepAsked(scene, task)?.step : undefined;
  if (step && isOperationAsked(step, text)) {
    const plan = planJudged(scene, withFound(task, step, step.answer), judgement);
    return { ...plan, verdicts: [say(scene.language, "tutor-right-sum-slip")] };
  }
  return planJudged(scene, task, isDoubtful ? { verdict: "unsure", given: text } : judgement);
}
