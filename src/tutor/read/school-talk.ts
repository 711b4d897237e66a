import type { Problem } from "../../domain/problems.ts";
import { respelt } from "../../subjects/maths/spelling.ts";
import type { Topic } from "../../subjects/subject.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import { termIn, termNear } from "../glossary.ts";
import { numbersIn, opensWith, says, signsNamedIn, wordsBesides } from "../hearing.ts";
import type { Move } from "../moves.ts";
import { namesMaths, QUIZ_LENGTH, topicsToOffer } from "../quiz/maths.ts";
import { exampleShown, idFor, inHand, isInQuiz, isOpen, isSameSitting, type Scene } from "../scene.ts";
import { isAboutMethod } from "./in-words.ts";
import { asksForHelp, type Intent } from "./intent.ts";

// Talk about maths and science that sets no task: a word, a topic, an example, some practice.

interface Heard {
  scene: Scene;
  text: string;
  intent: Intent | null;
  current: Problem | null;
  /** No task is open in hand. */
  isIdle: boolean;
}

type Reader = (heard: Heard) => Move | null;

const LONGEST_NAMING = 3;
const MOST_NUMBERS_OF_A_WISH = 2;
const LOST: (Intent | null)[] = ["stuck", "huh", "example", "meaning"];
/** With nothing open, a term in any of these is being asked about. */
const WONDERING: (Intent | null)[] = [...LOST, null, "question", "another", "back", "revising"];

/** What is left of a message once its asking is taken off. */
export function subjectOf(text: string): string {
  return wordsBesides(text, "heard-stuck", "heard-example", "heard-asking-word", "heard-homework").join(" ");
}

/** "What does parallel mean?" names no average. */
function topicNamedIn(text: string): Topic | null {
  const words = says(text, "heard-meaning") ? wordsBesides(text, "heard-about-a-word").join(" ") : text;
  return topicFromWords(words) ?? topicFromWords(respelt(words.toLowerCase()));
}

const aboutExample: Reader = ({ scene, text, intent }) => {
  const shown = exampleShown(scene);
  const isAsking = says(text, "heard-why") || (intent === "question" && /\d/.test(text));
  const isLost = LOST.includes(intent) && termIn(text) === null && topicNamedIn(text) === null;
  return shown && (isLost || isAsking) && isAboutMethod(text)
    ? { kind: "general", about: "example", shown, text }
    : null;
};

const revising: Reader = ({ text, intent }) =>
  intent === "revising" ? { kind: "general", about: "revising", wish: text } : null;

const practising: Reader = ({ scene, text, intent, current, isIdle }) => {
  const isWanted = intent === "another" || says(text, "heard-wants-practice");
  if (!isWanted) return null;
  const named = topicNamedIn(text)?.id;
  const like = current ?? (isJustAfterQuiz(scene) ? scene.tasks.at(-1) : null);
  if (intent === "another" && like?.solvedBy === "code" && !named)
    return { kind: "practise", like, topic: null, wish: text };
  if (!isIdle || says(text, "heard-example")) return null;
  return { kind: "practise", like: null, topic: named ?? topicsToOffer(scene.child.age)[0] ?? null, wish: text };
};

function asksAboutWords({ intent, isIdle }: Heard): boolean {
  return intent === "meaning" || intent === "question" || (isIdle && WONDERING.includes(intent));
}

function aboutTerm(id: string | null, text: string): Move | null {
  return id ? { kind: "general", about: "term", id, wish: text } : null;
}

const term: Reader = (heard) =>
  asksAboutWords(heard) ? aboutTerm(termIn(heard.text, heard.current), heard.text) : null;

const nearestTerm: Reader = (heard) =>
  asksAboutWords(heard) && heard.intent !== null ? aboutTerm(termNear(heard.text, heard.current), heard.text) : null;

/** Beside a task, only asking for help with a topic changes the subject. */
function turnsToTopic({ text, intent, current, isIdle }: Heard): boolean {
  if (current ? asksForHelp(intent) : intent !== null && intent !== "homework") return true;
  if (!isIdle) return false;
  const isWish = says(text, "heard-may-i") || opensWith(text, "heard-what-about") || says(text, "heard-studying");
  const isBrief = wordsBesides(text, "heard-doing", "heard-about-a-word").length <= LONGEST_NAMING;
  // "Divide by 5", just after a problem, is still about that problem.
  const isLateStep = current !== null && (/\d/.test(text) || signsNamedIn(text).length > 0);
  return isWish || (isBrief && !isLateStep);
}

function isJustAfterQuiz(scene: Scene): boolean {
  const { tasks, talk } = scene;
  const isOver = talk.quiz === null && talk.asked?.kind !== "another";
  return isOver && isSameSitting(scene) && tasks.at(-1)?.origin === "quiz";
}

function quizOn(scene: Scene, maths: string): Move {
  const on = { topic: maths, asked: [] };
  const plan = { id: idFor(scene, maths), again: null, maths, waiting: [], length: QUIZ_LENGTH, finished: [], on };
  return { kind: "quiz", plan };
}

const topic: Reader = (heard) => {
  const { scene, text, intent } = heard;
  if (intent === "thanks" || intent === "fed-up" || isInQuiz(scene) || !turnsToTopic(heard)) return null;
  // "Adding them" goes on from "a test on fractions".
  const wish = says(text, "heard-them") ? `${text} ${scene.talk.opening ?? ""}` : text;
  const named = topicNamedIn(wish);
  if (!named || !(says(text, "heard-studying") || namesMaths(subjectOf(text), scene.child.age))) return null;
  // "Can I do the 7s now?"
  const wantsQuiz = isJustAfterQuiz(scene) && !asksForHelp(intent) && intent !== "question";
  return wantsQuiz ? quizOn(scene, wish) : { kind: "general", about: "topic", id: named.id, wish };
};

const READERS = [aboutExample, revising, practising, term, topic, nearestTerm];

export function readSchoolTalk(scene: Scene, text: string, intent: Intent | null): Move | null {
  // A question with numbers of its own that code could not read is not answered by an example with others.
  if (numbersIn(text).length > MOST_NUMBERS_OF_A_WISH) return null;
  const current = inHand(scene);
  const heard = { scene, text, intent, current, isIdle: !current || !isOpen(current) };
  for (const read of READERS) {
    const move = read(heard);
    if (move) return move;
  }
  return null;
}
