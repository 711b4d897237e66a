import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import type { Step } from "../../subjects/subject.ts";
import { meaningIn } from "../glossary.ts";
import { numbersIn, opensWith, says, stemsOf } from "../hearing.ts";
import { lessonOf, shownStatement } from "../lessons.ts";
import { markOf, type Opinions } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import { isFairQuestion } from "../quiz/fair.ts";
import { questionPanel, setAside } from "../quiz/run.ts";
import { isOpen, openHomework, type Scene } from "../scene.ts";
import { planOnWriting, writingPrompts } from "../writing/plan.ts";
import { planAnswer, planSolved } from "./answers.ts";
import { planHelp } from "./helping.ts";
import { fixed, type Offer, type Plan, planOf, sentences } from "./plan.ts";
import { planIdea, planMethod, planReply, planUnsure } from "./replies.ts";
import { planUnkeyed } from "./unkeyed.ts";
import { afterwards, ownGo, questions } from "./ways-on.ts";
import { planWorking } from "./working.ts";

type About = Extract<TaskMove, { kind: "about" }>;

const LONGEST_PINNED = 400;

/** The question on the table again, after something that did not answer it. */
export function askingAgain(scene: Scene, task: Problem): Offer[] {
  if (task.writing) return writingPrompts(scene, task);
  const isTheirGo = task.origin !== "homework" && scene.talk.asked?.kind !== "step";
  return isTheirGo ? [ownGo(scene, task)] : questions(scene, task);
}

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

/** For "where did 470 come from?", about a number that they have seen. */
function sourceOf(scene: Scene, { task, number }: About): string | null {
  const steps = lessonOf(scene, task)?.steps ?? [];
  const isChosen = (one: Step): boolean => number !== undefined && numbersIn(one.ask).includes(number);
  const step = steps.find(({ answer }) => answer === number);
  if (!step && steps.some(isChosen)) return say(scene.language, "tutor-easy-choice", { number: number ?? "" });
  return step ? say(scene.language, "tutor-comes-from", { number: step.answer, ask: step.ask, hint: step.hint }) : null;
}

/** What the lesson has to say, with whatever shares most words with their question first. */
function nearestFirst(question: string, sayings: string[]): string[] {
  const asked = new Set(stemsOf(question));
  const shared = (text: string): number => new Set(stemsOf(text).filter((stem) => asked.has(stem))).size;
  return sayings.toSorted((a, b) => shared(b) - shared(a));
}

/** A question about the work is answered, and climbs no rung. */
function planAbout(scene: Scene, move: About): Plan {
  const { task, term } = move;
  const { language } = scene;
  const plan = planHelp(scene, task, { effort: "nothing", findings: [say(language, "found-question")] });
  const lesson = lessonOf(scene, task);
  const isMending = scene.talk.asked?.kind === "open" && scene.talk.asked.isOwnSum;
  const answers = [
    sourceOf(scene, move),
    says(move.text, "heard-finished") && say(language, "tutor-not-done"),
    says(move.text, "heard-sure") && say(language, task.solvedBy === "code" ? "tutor-sure" : "tutor-fairly-sure"),
    says(move.text, "heard-why") && lesson?.reason,
    term && meaningIn(language, move.text),
    // They asked which part to look at, and the question on the table says.
    isMending && say(language, "tutor-this-part"),
    ...nearestFirst(move.text, [lesson?.rule ?? "", lesson?.reason ?? "", ...(lesson?.hints ?? [])]),
  ];
  const [question = ownGo(scene, task)] = askingAgain(scene, task);
  const told = answers.flatMap((text) =>
    text ? [{ ...question, text: sentences(text, question.text), isFixed: false, why: "think-about" }] : [],
  );
  const offers = [...told, ...plan.offers];
  const coaching = plan.coaching && {
    ...plan.coaching,
    notes: [...plan.coaching.notes, "question_about_work" as const],
  };
  return { ...plan, summary: phrase("did-about"), offers, coaching };
}

/** Once the task is over, a question about it gets the reason, not the same lines again. */
function toldAfterwards(scene: Scene, move: TaskMove): string[] {
  const { language } = scene;
  const { task } = move;
  if ((move.kind === "answer" || move.kind === "reply") && task.closedAs === "solved" && task.solvedBy === "code") {
    const { verdict } = markOf(task, move.text);
    // A bare number now may be for a question that code has not seen.
    const isAsked =
      opensWith(move.text, "heard-yes-or-no") ||
      says(move.text, "heard-offer") ||
      says(move.text, "heard-someone-else");
    return verdict === "right" || (verdict === "wrong" && isAsked) ? [say(language, `tutor-after-${verdict}`)] : [];
  }
  if (move.kind !== "about") return [];
  if (says(move.text, "heard-sure"))
    return [say(language, task.solvedBy === "code" ? "tutor-sure" : "tutor-fairly-sure")];
  const lesson = lessonOf(scene, task);
  const isHow = task.closedAs === "solved" && !says(move.text, "heard-why");
  const rule = lesson && task.closedAs === "explained" && sentences(lesson.rule, lesson.steps[0]?.hint);
  const reasons = isHow ? [] : [lesson?.reason, rule].flatMap((one) => one || []);
  const meaning = meaningIn(language, move.text);
  // "Why is it cm³?" is about the word, and "why do you carry?" about the method.
  const isAboutUnit = move.term?.endsWith("units");
  const told = [sourceOf(scene, move), isAboutUnit && meaning, ...reasons, meaning].flatMap((one) => one || []);
  return told.length > 0 ? [...told, say(language, "tutor-no-more-reasons")] : [];
}

/** For a question about a solved task that code cannot place. A model may answer it. */
function planKept(scene: Scene, task: Problem): Plan {
  const plan = planHelp(scene, { ...task, unlocked: true }, { effort: "more" });
  const { text, ...ending } = afterwards(scene, task);
  const kept = fixed(sentences(say(scene.language, "tutor-keep-it"), text), "think-done", ending);
  return { ...plan, offers: [kept, ...plan.offers] };
}

/** A late answer is marked against its own task, never another. One that was explained can be explained again. */
function planFinished(scene: Scene, move: TaskMove): Plan {
  const { language } = scene;
  const { task } = move;
  const isRight =
    move.kind === "working" ? move.working.solved : "text" in move && markOf(task, move.text).verdict === "right";
  if (isRight && task.closedAs !== "solved") return planSolved(scene, task, "");
  const told = toldAfterwards(scene, move);
  if (told.length > 0 && task.closedAs !== "parent") {
    const { text, ...ending } = afterwards(scene, task);
    const offers = [
      ...told.map((one) => ({ ...ending, text: sentences(one, text), why: "think-about" })),
      fixed(text, "think-done", ending),
    ];
    return planOf(phrase("did-about"), { task, offers, released: [task] });
  }
  if (task.closedAs === "explained") return planHelp(scene, task, { effort: "more" });
  const isHow = move.kind === "about" && (says(move.text, "heard-why") || says(move.text, "heard-how"));
  if (task.closedAs === "solved" && move.kind === "about" && !isHow) return planKept(scene, task);
  const wantsWhy = task.closedAs === "solved" && (isHow || move.kind === "stuck");
  if (wantsWhy) return planHelp(scene, { ...task, unlocked: true }, { effort: "more" });
  const { text, ...ending } = afterwards(scene, task);
  const isWhichAsked = ending.asked?.kind === "which";
  const over =
    task.closedAs === "parent"
      ? sentences(say(language, "tutor-parent-closed"), text)
      : sentences(say(language, "tutor-already-done"), isWhichAsked && text);
  return planOf(phrase("did-finished"), { task, offers: [fixed(over, "think-done", ending)] });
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
      return planHelp(scene, task, {
        effort: move.wants,
        findings: [say(scene.language, `found-wants-${move.wants}`)],
      });
  }
}

const QUIZ_SKILLS: Record<string, string> = { take_up: "quiz", hint: "quiz_hint", example: "quiz_show_me" };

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
  const wants =
    move.kind === "stuck" && move.wants !== "example" ? "hint" : move.kind === "stuck" ? "example" : move.kind;
  const plan = {
    ...inQuizFrame(scene, task, planOpen(scene, move, opinions)),
    skill: QUIZ_SKILLS[wants] ?? "quiz_answer",
  };
  if (!task.item.isOwn || move.kind === "about") return plan;
  // A hint that went missing would show which word on their own list answers the homework. So code alone writes
  // these replies, from the child's words, and keeps nothing back.
  return { ...plan, coaching: null, released: [...plan.released, ...openHomework(scene)] };
}
