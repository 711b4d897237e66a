import { earlier, MINUTE } from "../../domain/clock.ts";
import { ageBand } from "../../domain/people.ts";
import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { comfortReply } from "../../safety/crisis.ts";
import { solve } from "../../subjects/solve.ts";
import { meaningIn } from "../glossary.ts";
import { TERM_EXAMPLES, TERM_WAYS } from "../glossary-examples.ts";
import { says } from "../hearing.ts";
import { lessonOf, shortened, shownStatement } from "../lessons.ts";
import { inManner } from "../manner.ts";
import type { Move, SmallTalk } from "../moves.ts";
import { stepsLeft } from "../route.ts";
import { inHand, isInQuiz, isOpen, isSameSitting, type Scene, sheetOf, solvedOnSheet, tasksOnOffer } from "../scene.ts";
import { askingAgain } from "./about.ts";
import { handButton, otherTasks, pickButtons, waysOut } from "./buttons.ts";
import { tipFor } from "./finished.ts";
import { inQuizFrame } from "./on-task.ts";
import { coachingOf, fixed, type Offer, type Plan, planOf, sentences } from "./plan.ts";
import { aboutExample, showing, showingTopic } from "./showing.ts";

// Talk that is about no task. Whatever is in hand stays there, and its question is asked again.

type General = Extract<Move, { kind: "general" }>;

const LATELY_MS = 180 * MINUTE;
const LONGEST_OPENING = 120;
const OLDEST_YOUNG_CHILD = 11;
/** What a parent can see, how to reach one, and what was solved. A model may answer any other aside in its own words. */
const ONLY_CODE_ANSWERS = ["watched", "grown-up", "score", "misses", "the-others"];

/** With a task in hand these words lead back to it. Without one, `idle` follows them. */
function leadingBack(scene: Scene, words: string, why: string, idle = "", reminds = true): Offer[] {
  const { language } = scene;
  const task = inHand(scene);
  if (!task || !isOpen(task) || task.solvedBy === "nobody") {
    const asked = scene.talk.asked?.kind === "which" ? scene.talk.asked : null;
    const left = tasksOnOffer(scene);
    const onward = left.length > 0 ? say(language, "tutor-which-next") : idle;
    const isBetween = task !== null && idle === say(language, "tutor-working-on");
    const endings = isBetween && left.length === 0 ? [] : [onward];
    const buttons = pickButtons(scene, left, 1);
    return [...endings, say(language, "tutor-ready-for-more"), say(language, "tutor-here")].map((end) =>
      fixed(sentences(words, end), why, { asked, buttons }),
    );
  }
  const problem = shortened(shownStatement(task, scene));
  const reminder =
    reminds && !task.item && say(language, isSameSitting(scene) ? "tutor-we-are-on" : "tutor-last-time", { problem });
  const asking = askingAgain(scene, task);
  return [...asking.map((offer) => ({ ...offer, text: sentences(words, reminder, offer.text), why })), ...asking];
}

function aboutNoTask(scene: Scene, summary: string, offers: Offer[], mayPropose = true): Plan {
  const task = inHand(scene);
  const open = task && isOpen(task) ? task : null;
  const standing = fixed("", "think-general", { asked: scene.talk.asked });
  const coaching = isInQuiz(scene) ? null : coachingOf("general", standing, { mayPropose });
  const plan = planOf(phrase(summary), { offers, coaching, skill: isInQuiz(scene) ? "quiz" : null });
  return open ? inQuizFrame(scene, open, plan) : plan;
}

/** With no task to go back to, a term is shown at work as well. */
function teachingTerm(scene: Scene, id: string, question: string): Offer[] {
  const { language } = scene;
  const task = inHand(scene);
  const meaning = meaningIn(language, question, task);
  const isBusy = (task !== null && isOpen(task)) || scene.talk.asked?.kind === "which";
  // Just after a problem, the term may well be their next question, which an example could happen to answer.
  const isUnwanted = task !== null && !says(question, "heard-how") && !says(question, "heard-stuck");
  const example = isBusy || isUnwanted ? null : solve(TERM_EXAMPLES[id] ?? "");
  const told = leadingBack(scene, meaning, "think-about", say(language, task ? "tutor-here" : "tutor-got-one"));
  return [
    ...showing(scene, sentences(meaning, say(language, "tutor-term-shown")), example, TERM_WAYS[id]),
    ...told.map((offer) => ({ ...offer, isFixed: false })),
    ...cannotHelp(scene),
  ];
}

/** Said once, with the ways out on buttons. Asked again, it only offers those. */
function cannotHelp(scene: Scene, words = "tutor-cannot-help"): Offer[] {
  const { language, talk } = scene;
  const buttons = waysOut(scene, otherTasks(scene, null), null);
  const id = talk.asked?.kind === "nothing" ? `${words}-again` : words;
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
    case "term":
      return teachingTerm(scene, move.id, move.wish);
    case "topic":
      return showingTopic(scene, move.id, move.wish);
    case "example":
      return aboutExample(scene, move.shown, move.text);
    case "other-revising":
      return [fixed(say(language, "tutor-revising-other"), "think-advice", { asked: scene.talk.asked })];
    case "plan":
      return [fixed(say(language, "tutor-plan-how"), "think-general", { asked: scene.talk.asked })];
    case "other-maths":
      return cannotHelp(scene, "tutor-cannot-solve");
    case "other":
      return cannotHelp(scene);
  }
}

export function planGeneral(scene: Scene, move: General): Plan {
  const plan = aboutNoTask(scene, "did-general", generalOffers(scene, move));
  return "wish" in move
    ? { ...plan, talk: { ...plan.talk, opening: move.wish.slice(0, LONGEST_OPENING).toWellFormed() } }
    : plan;
}

function askingForGrownUp(scene: Scene): Offer {
  const task = inHand(scene);
  const buttons = [handButton(scene, task && isOpen(task) ? task : null)].filter((row) => row.length > 0);
  const words = say(scene.language, buttons.length > 0 ? "aside-grown-up" : "aside-grown-up-here");
  return fixed(words, "think-chat", { buttons, asked: scene.talk.asked });
}

function missedInQuiz({ tasks, talk }: Scene): Problem[] {
  const began = new Date(talk.lastQuiz?.at ?? 0);
  const asked = tasks.filter(({ origin, openedAt }) => origin === "quiz" && openedAt >= began);
  return asked.filter(({ closedAs, tries }) => closedAs !== "solved" || tries.length > 0);
}

function isAllDone(scene: Scene): boolean {
  const task = inHand(scene);
  return task !== null && ![task, ...sheetOf(scene, task)].some(isOpen);
}

function asideOffers(scene: Scene, id: string): Offer[] {
  const { language, talk } = scene;
  const since = earlier(scene.now, LATELY_MS);
  const solved = scene.tasks.filter(({ closedAs, closedAt }) => closedAs === "solved" && closedAt && closedAt > since);
  const task = inHand(scene);
  const left = task ? stepsLeft(lessonOf(scene, task), task).length : 0;
  const words = tipFor(scene, id) ?? say(language, `aside-${id}`, { count: solved.length, left });
  switch (id) {
    case "grown-up":
      return [askingForGrownUp(scene)];
    case "away":
    case "keen":
    case "photo":
      return [fixed(words, "think-chat", { asked: talk.asked })];
    case "leaving":
      return [fixed(sentences(words, say(language, "tutor-bye")), "think-chat", { asked: talk.asked })];
    case "misses": {
      const missed = missedInQuiz(scene).map((one) => `• ${shortened(shownStatement(one, scene))}`);
      const told = missed.length > 0 ? [words, ...missed].join("\n") : say(language, "aside-no-misses");
      return [{ ...fixed(told, "think-chat", { asked: talk.asked }), isFixed: false }];
    }
    case "the-others": {
      const lines = solvedOnSheet(scene).map((one) => `${one.number}) ${shortened(shownStatement(one, scene))}`);
      return leadingBack(scene, `${[words, ...lines].join("\n")}\n`, "think-chat", "", false).map((offer) => ({
        ...offer,
        isFixed: false,
      }));
    }
    case "where":
      return leadingBack(
        scene,
        isAllDone(scene) ? say(language, "tutor-all-done") : words,
        "think-chat",
        say(language, "tutor-working-on"),
      );
    default:
      return leadingBack(scene, words, "think-chat", say(language, "tutor-working-on"), false);
  }
}

export function planAside(scene: Scene, id: string): Plan {
  const plan = aboutNoTask(scene, "did-chat", asideOffers(scene, id));
  return ONLY_CODE_ANSWERS.includes(id) ? { ...plan, coaching: null } : plan;
}

function chatOffers(scene: Scene, about: SmallTalk): Offer[] {
  const { talk } = scene;
  const words = (id: string): string => inManner(scene, id);
  const standing = (id: string): Offer[] => [fixed(words(id), "think-chat", { asked: talk.asked })];
  switch (about) {
    case "number":
      return leadingBack(scene, "", "think-chat").map((offer) => ({ ...offer, text: words("tutor-number") }));
    // Asked to type it whole, they have: so it is beyond code, and is not asked for again.
    case "cut-short":
    case "unread": {
      const asked = talk.asked?.kind === "another" ? null : talk.asked;
      return [fixed(words(`tutor-${about}`), "think-chat", { asked }), ...cannotHelp(scene, "tutor-cannot-solve")];
    }
    case "bye":
    case "wait":
      return standing(`tutor-${about}`);
    case "homework":
      return isInQuiz(scene)
        ? standing("quiz-homework-first")
        : ["tutor-send-question", "tutor-send-first"].map((id) => fixed(words(id), "think-chat"));
    case "realising":
    case "checked":
    case "other-way":
    case "try-that-way":
    case "own-way":
    case "used-to-miss":
    case "puzzled":
    case "fed-up":
    case "news":
      return leadingBack(scene, words(`tutor-${about}`), "think-chat", words("tutor-working-on"), false);
    case "other":
      return leadingBack(scene, words("tutor-other"), "think-chat", words("tutor-in-full"));
    case "greeting":
    case "who":
      return leadingBack(scene, words(`tutor-${about}`), "think-chat", words("tutor-working-on"));
    default:
      return leadingBack(scene, words(`tutor-${about}`), "think-chat", words("tutor-ready-for-more"), false);
  }
}

/** Words that code cannot place, soon after a low worry, are most likely more of it. */
function comforting({ child, language, talk }: Scene): Offer[] {
  const worry = { level: "low", kind: "other", aboutHome: false } as const;
  return [fixed(comfortReply({ worry, band: ageBand(child.age), language }), "think-chat", { asked: talk.asked })];
}

export function planChat(scene: Scene, about: SmallTalk): Plan {
  const offers =
    ["other", "news", "puzzled"].includes(about) && scene.wasUpset ? comforting(scene) : chatOffers(scene, about);
  const plan = aboutNoTask(scene, "did-chat", offers);
  const task = inHand(scene);
  // "Ok" in the middle of a task needs no model: the question on the table still stands.
  const isFiller = ["ok", "wait", "who"].includes(about) && task !== null && isOpen(task);
  return isFiller ? { ...plan, coaching: null } : plan;
}
