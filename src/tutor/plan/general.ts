import { button } from "../../domain/cards.ts";
import { ageBand } from "../../domain/people.ts";
import { phrase, say } from "../../domain/words.ts";
import { comfortReply } from "../../safety/crisis.ts";
import { lessonFor } from "../../subjects/lesson.ts";
import { generateProblem } from "../../subjects/practice.ts";
import { problemIn } from "../../subjects/solve.ts";
import { shortened, shownStatement } from "../lessons.ts";
import { inManner } from "../manner.ts";
import type { Move, SmallTalk } from "../moves.ts";
import { inHand, isInQuiz, isOpen, isSameSitting, type Scene, seedOf } from "../scene.ts";
import { handButton, otherTasks, pickButtons } from "./buttons.ts";
import { askingAgain, inQuizFrame } from "./on-task.ts";
import { coachingOf, fixed, type Offer, type Plan, planOf, sentences } from "./plan.ts";

// Talk that is about no task. Whatever is in hand stays there, and its question is asked again.

type General = Extract<Move, { kind: "general" }>;

const EXAMPLES_TRIED = 4;
const OLDEST_YOUNG_CHILD = 11;

/** With a task in hand these words lead back to it. Without one, `idle` follows them. */
function leadingBack(scene: Scene, words: string, why: string, idle = "", reminds = true): Offer[] {
  const { language } = scene;
  const task = inHand(scene);
  if (!task || !isOpen(task) || task.solvedBy === "nobody") {
    const asked = scene.talk.asked?.kind === "which" ? scene.talk.asked : null;
    return [fixed(sentences(words, idle), why, { asked })];
  }
  const problem = shortened(shownStatement(task, scene));
  const reminder =
    reminds && !task.item && say(language, isSameSitting(scene) ? "tutor-we-are-on" : "tutor-last-time", { problem });
  return askingAgain(scene, task).map((offer) => ({ ...offer, text: sentences(words, reminder, offer.text), why }));
}

function aboutNoTask(scene: Scene, summary: string, offers: Offer[], mayPropose = true): Plan {
  const task = inHand(scene);
  const open = task && isOpen(task) ? task : null;
  const standing = fixed("", "think-general", { asked: scene.talk.asked });
  const coaching = isInQuiz(scene) ? null : coachingOf("general", standing, { mayPropose });
  const plan = planOf(phrase(summary), { offers, coaching, skill: isInQuiz(scene) ? "quiz" : null });
  return open ? inQuizFrame(scene, open, plan) : plan;
}

/** The method of a topic, shown on a problem of the buddy's own. */
function teachingTopic(scene: Scene, topic: string): Offer[] {
  const { child, language, country, turnId } = scene;
  const ending = {
    buttons: [[button(say(language, "tutor-label-try-one"), "trytopic", topic)]],
    asked: { kind: "another", topic },
  } satisfies Partial<Offer>;
  const shown = Array.from({ length: EXAMPLES_TRIED }, (_, offset) => {
    const solved = generateProblem(topic, child.age, seedOf(turnId) + offset);
    const lesson = solved && lessonFor(solved.problem, { age: child.age, language, country, found: {} });
    if (!lesson) return [];
    const text = [problemIn(solved.problem, language, country), ...lesson.working].join("\n");
    const panels = [{ title: say(language, "tutor-label-one-worked"), text }];
    return [fixed(say(language, "tutor-topic-shown"), "think-example", { ...ending, panels })];
  });
  return [...shown.flat(), fixed(say(language, "tutor-send-one"), "think-general", ending)];
}

/** Said once, with the ways out on buttons. Asked again, it only offers those. */
function cannotHelp(scene: Scene): Offer[] {
  const { language, talk } = scene;
  const others = otherTasks(scene, null);
  const buttons = [...pickButtons(scene, others, 1), handButton(scene, null)].filter((row) => row.length > 0);
  const id = talk.asked?.kind === "nothing" ? "tutor-cannot-help-again" : "tutor-cannot-help";
  const task = inHand(scene);
  const asked = task && isOpen(task) ? talk.asked : ({ kind: "nothing" } as const);
  return [fixed(say(language, id), "think-no-model", { buttons, asked })];
}

function generalOffers(scene: Scene, move: General): Offer[] {
  const { language, child } = scene;
  switch (move.about) {
    case "revising": {
      const advice = say(language, child.age <= OLDEST_YOUNG_CHILD ? "tutor-revising-young" : "tutor-revising");
      return [fixed(advice, "think-advice", { asked: scene.talk.asked })];
    }
    case "term": {
      const told = leadingBack(scene, say(language, `term-${move.id}`), "think-about", say(language, "tutor-got-one"));
      return [...told.map((offer) => ({ ...offer, isFixed: false })), ...cannotHelp(scene)];
    }
    case "topic":
      return teachingTopic(scene, move.id);
    case "plan":
      return [fixed(say(language, "tutor-plan-how"), "think-general", { asked: scene.talk.asked })];
    case "other":
      return cannotHelp(scene);
  }
}

export function planGeneral(scene: Scene, move: General): Plan {
  return aboutNoTask(scene, "did-general", generalOffers(scene, move));
}

function chatOffers(scene: Scene, about: SmallTalk): Offer[] {
  const { talk } = scene;
  const words = (id: string): string => inManner(scene, id);
  const standing = (id: string): Offer[] => [fixed(words(id), "think-chat", { asked: talk.asked })];
  switch (about) {
    case "number":
    case "bye":
    case "wait":
      return standing(`tutor-${about}`);
    case "homework":
      return isInQuiz(scene) ? standing("quiz-homework-first") : [fixed(words("tutor-send-question"), "think-chat")];
    case "fed-up":
      return leadingBack(scene, words("tutor-fed-up"), "think-chat", words("tutor-working-on"), false);
    case "greeting":
    case "who":
    case "other":
      return leadingBack(scene, words(`tutor-${about}`), "think-chat", words("tutor-working-on"));
    default: {
      const task = inHand(scene);
      const said = words(`tutor-${about}`);
      if (!task || !isOpen(task) || task.solvedBy === "nobody")
        return leadingBack(scene, said, "think-chat", words("tutor-ready-for-more"));
      return askingAgain(scene, task).map((offer) => ({ ...offer, text: sentences(said, offer.text) }));
    }
  }
}

/** Words that code cannot place, soon after a low worry, are most likely more of it. */
function comforting({ child, language, talk }: Scene): Offer[] {
  const worry = { level: "low", kind: "other", aboutHome: false } as const;
  return [fixed(comfortReply({ worry, band: ageBand(child.age), language }), "think-chat", { asked: talk.asked })];
}

export function planChat(scene: Scene, about: SmallTalk): Plan {
  const offers = about === "other" && scene.wasUpset ? comforting(scene) : chatOffers(scene, about);
  const plan = aboutNoTask(scene, "did-chat", offers);
  const task = inHand(scene);
  // "Ok" in the middle of a task needs no model: the question on the table still stands.
  const isFiller = ["ok", "wait", "who"].includes(about) && task !== null && isOpen(task);
  return isFiller ? { ...plan, coaching: null } : plan;
}
