import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { lessonOf, shownStatement } from "../lessons.ts";
import type { Opinions } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { isFairQuestion } from "../quiz/fair.ts";
import { questionPanel, setAside } from "../quiz/run.ts";
import { isOpen, openHomework, type Scene } from "../scene.ts";
import { planOnWriting } from "../writing/plan.ts";
import { planAbout } from "./about.ts";
import { planAnswer } from "./answers.ts";
import { planFinished } from "./finished.ts";
import { planHelp } from "./helping.ts";
import { planIdea, planMethod } from "./methods.ts";
import { type Plan, planOf, sentences } from "./plan.ts";
import { planReply, planUnsure } from "./replies.ts";
import { planUnkeyed } from "./unkeyed.ts";
import { ownGo } from "./ways-on.ts";
import { planWorking } from "./working.ts";

const LONGEST_PINNED = 400;

function planTakeUp(scene: Scene, task: Problem): Plan {
  const { language, learner, talk } = scene;
  if (task.item) return planOf(phrase("did-quiz-resume"), { task, offers: [ownGo(scene, task, "quiz-resume")] });
  const isFresh = task.workedAt === null;
  const finding = isFresh ? (task.solvedBy === "code" ? "found-solved-it" : "found-read-it") : "found-back";
  const plan = planHelp(scene, task, { effort: "began", findings: [say(language, finding)] });
  const text = shownStatement(task, scene);
  const isNews = (isFresh || talk.inHand !== task.id) && text.length <= LONGEST_PINNED;
  const pinned = isNews ? [{ title: say(language, "tutor-label-problem"), text }] : [];
  // A model can see what the child has just typed. One picked from a list is shown whoever writes the reply.
  const wasTyped = isFresh && task.number === null;
  const isStarting = isFresh && plan.help?.rung === "question";
  const gently = isStarting && learner.shaky.includes(task.topic ?? "") && say(language, "tutor-hard-before");
  const diagram = gently ? lessonOf(scene, task)?.diagram : null;
  const alone = isStarting && learner.firm.includes(task.topic ?? "") ? [ownGo(scene, task, "tutor-firm")] : [];
  const offers = [...alone, ...plan.offers].map((offer) => ({
    ...offer,
    text: sentences(gently, offer.text),
    panels: [...(wasTyped ? pinned : []), ...(offer.panels ?? [])],
    diagram,
  }));
  const coaching = alone.length > 0 ? null : plan.coaching;
  return { ...plan, offers: [...offers, ...plan.offers], coaching, above: wasTyped ? [] : pinned };
}

/** Code's own picture of the problem, with the question on the table. Where it has none, it says so and gives a hint. */
function planDrawing(scene: Scene, task: Problem): Plan {
  const { language } = scene;
  const diagram = lessonOf(scene, task)?.diagram;
  const plan = planHelp(scene, task, {
    effort: diagram ? "nothing" : "hint",
    findings: [say(language, "found-wants-hint")],
  });
  if (!diagram) return { ...plan, verdicts: [say(language, "tutor-no-picture")] };
  return { ...plan, offers: plan.offers.map((offer) => ({ ...offer, diagram })), coaching: null };
}

function planOpen(scene: Scene, move: TaskMove, opinions: Opinions): Plan {
  const { task } = move;
  switch (move.kind) {
    case "take_up":
      return planTakeUp(scene, task);
    case "answer":
      return planAnswer(scene, task, move.text, move.isPlain, opinions.get(task.id));
    case "reply":
      return planReply(scene, move, opinions.get(task.id));
    case "working":
      return planWorking(scene, task, move.text, move.working);
    case "idea":
      return planIdea(scene, move);
    case "method":
      return planMethod(scene, move);
    case "unsure":
      return planUnsure(scene, move);
    case "about":
      return planAbout(scene, move);
    case "stuck":
      if (move.isDrawn) return planDrawing(scene, task);
      return planHelp(scene, task, {
        effort: move.wants,
        findings: [say(scene.language, `found-wants-${move.wants}`)],
      });
  }
}

function quizSkillFor(move: TaskMove): string {
  if (move.kind === "stuck") return move.wants === "example" ? "quiz_show_me" : "quiz_hint";
  return move.kind === "take_up" ? "quiz" : "quiz_answer";
}

/** While its question is open, every reply in a quiz shows it again. */
export function inQuizFrame(scene: Scene, task: Problem, plan: Plan): Plan {
  const { quiz } = scene.talk;
  const isStillAsked = task.item && quiz && !("quiz" in plan.talk);
  if (!isStillAsked || !task.item) return plan;
  return { ...plan, above: [questionPanel(scene, quiz, task.item)], talk: { ...plan.talk, inHand: task.id } };
}

export function planOnTask(scene: Scene, move: TaskMove, opinions: Opinions): Plan {
  const { task } = move;
  const { quiz } = scene.talk;
  if (task.writing) return planOnWriting(scene, move);
  if (!isOpen(task)) return planFinished(scene, move);
  if (task.solvedBy === "nobody") return planUnkeyed(scene, move);
  if (!task.item || !quiz) return planOpen(scene, move, opinions);
  if (!isFairQuestion(task.item, openHomework(scene))) return setAside(scene, quiz);
  const plan = {
    ...inQuizFrame(scene, task, planOpen(scene, move, opinions)),
    skill: quizSkillFor(move),
  };
  if (!task.item.isOwn || move.kind === "about") return plan;
  // A hint that went missing would show which word on their own list answers the homework. So code alone writes
  // these replies, from the child's words, and keeps nothing back.
  return { ...plan, coaching: null, released: [...plan.released, ...openHomework(scene)] };
}
