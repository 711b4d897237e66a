import type { Problem } from "../../domain/problems.ts";
import { isProblemWord } from "../../subjects/maths/phrases.ts";
import { isEquation, resultsIn } from "../found.ts";
import { termIn } from "../glossary.ts";
import { numbersIn, opensWith, placesOf, plain, says, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { Labels, TaskMove } from "../moves.ts";
import type { Scene } from "../scene.ts";
import { offers } from "./claims.ts";
import { hasMissed } from "./method.ts";
import { reply } from "./steps.ts";

// Words that code cannot mark, and whether they are about the task at all.

const LONGEST_LOOSE_ANSWER = 12;
const LONGEST_POINTING = 4;
const LONGEST_QUIZ_ANSWER = 3;

export function isAbout(task: Problem, text: string): boolean {
  const own = new Set(tellingWords(task.statement));
  return tellingWords(text).some((word) => own.has(word));
}

/** "Is that it?", or "is that the mean?" where the mean is what is asked for. */
export function asksIfDone(task: Problem, text: string): boolean {
  const [named] = placesOf(text, "heard-is-it-the");
  return says(text, "heard-finished") || (named !== undefined && !/\d/.test(text) && isAbout(task, named.after));
}

/** "Can it be negative?" and "it doesn't divide", of an equation. */
export function doubtsItsLook({ statement }: Problem, text: string): boolean {
  return isEquation(statement) && says(text, "heard-can-it-be");
}

/** "Why do they need to be the same?" names nothing but the work. "How do birds fly?" does. */
export function isAboutMethod(text: string): boolean {
  const telling = tellingWords(wordsBesides(text, "heard-work-word", "heard-do-other").join(" "));
  return telling.filter((word) => !isProblemWord(word)).length < 2;
}

/** It picks up a word from the lesson's question or from a hint. */
function isInLessonsWords(scene: Scene, task: Problem, text: string): boolean {
  const { steps = [], finish = "", rule = "" } = lessonOf(scene, task) ?? {};
  const taught = new Set(tellingWords([...steps.map(({ ask }) => ask), finish, rule, ...task.hints].join(" ")));
  const said = tellingWords(text);
  return said.filter((word) => taught.has(word)).length * 2 >= Math.max(1, said.length);
}

function asLabelled(task: Problem, text: string, { move, quote }: Labels): TaskMove | null {
  if (move === "reply" || move === "working") return reply(task, text, null, null, false);
  if (move !== "answer") return null;
  const isQuoted = quote !== "" && plain(text).includes(plain(quote)) && "given" in markOf(task, quote);
  const isNumber = /\d/.test(task.answer ?? "") && task.points.length === 0;
  return { kind: "answer", task, text: isNumber && isQuoted ? quote : text, isPlain: !isNumber };
}

export function readWords(scene: Scene, task: Problem, text: string, labels: Labels | null): TaskMove | null {
  if (labels && labels.move !== "unclear") return asLabelled(task, text, labels);
  const answer: TaskMove = { kind: "answer", task, text, isPlain: true };
  const unjudged = reply(task, text, null, null, false);
  const length = wordsOf(text).length;
  const mayAnswer = markOf(task, text).verdict === "unsure" && length <= LONGEST_LOOSE_ANSWER;
  if (task.item) return mayAnswer && length <= LONGEST_QUIZ_ANSWER ? answer : null;

  const isMaths = task.solvedBy === "code";
  const term = isMaths ? termIn(text, task) : null;
  if (term) return { kind: "about", task, text, term };
  // "5 parts" gives a result, in words that the marker does not know.
  if (isMaths && resultsIn(text, task).length > 0) return unjudged;
  if (scene.talk.asked?.kind === "open" && !offers(text) && !isMaths) return unjudged;
  if (mayAnswer || (task.points.length > 0 && isAbout(task, text))) return answer;
  const isRemark = length > 2 || hasMissed(scene) || opensWith(text, "heard-realising");
  const isOfIt = (opensWith(text, "heard-of-the-work") && length <= LONGEST_POINTING) || text.includes("=");
  const isOnMaths =
    isMaths &&
    (isOfIt || numbersIn(text).length > 0 || (isRemark && isAboutMethod(text)) || isInLessonsWords(scene, task, text));
  return isOnMaths || isAbout(task, text) ? unjudged : null;
}
