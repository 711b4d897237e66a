import type { Problem } from "../../domain/problems.ts";
import { pressesForAnswer } from "../../safety/pressure.ts";
import { findProblems } from "../../subjects/find.ts";
import { isProblemWord } from "../../subjects/maths/phrases.ts";
import { resultsIn } from "../found.ts";
import { termIn } from "../glossary.ts";
import { numbersIn, opensWith, plain, says, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { Labels, TaskMove } from "../moves.ts";
import { isOpen, type Scene } from "../scene.ts";
import { offers } from "./claims.ts";
import type { Intent } from "./intent.ts";
import { isInLesson, methodIn } from "./method.ts";
import { readOffered, rightReply, wrongWord } from "./offered.ts";
import { belongingOf, ideaIn, isMadeOfTask, withEqualsSign, workingIn } from "./working.ts";

// Reads a message as following on from one task.

const LONGEST_LOOSE_ANSWER = 12;

/** "3.4 × 10³" and "2 × 2 × 3" read as sums, and are just what some questions want. */
function isAnswerLikeSum(task: Problem, text: string): boolean {
  const sums = findProblems(text);
  if (sums.length === 0 || sums.some(({ claimed }) => claimed !== null)) return false;
  return findProblems(task.answer ?? "").length > 0 && "given" in markOf(task, text);
}

/** Working, or a right reply. These are read before any new question is looked for, so they never open one. */
export function readProgress(scene: Scene, task: Problem, written: string): TaskMove | null {
  const text = withEqualsSign(scene, task, written);
  const working = task.item && task.item.kind !== "maths" ? null : workingIn(task, text);
  const belonging = working && belongingOf(scene, task, text, working);
  const isOneTrueLine = !working || (working.lines.length === 1 && working.firstWrong === null);
  const isAsking = opensWith(text, "heard-asks-outright") && findProblems(text).length > 0;
  const isBareSum = !working && findProblems(text).length > 0;

  const reply = isOneTrueLine && !isAsking && belonging !== "new" ? rightReply(scene, task, text) : null;
  // "20 × 7" comes to the step's answer, and does not give it.
  if (reply?.kind === "reply" && (!isBareSum || reply.step?.accepts)) return reply;
  if (working && belonging === "working") return { kind: "working", task, text, working };
  if (belonging === "unsure") return { kind: "unsure", task, text, between: ["working", "new"] };

  if (!isAsking && isAnswerLikeSum(task, text)) return { kind: "answer", task, text, isPlain: true };
  const sum = ideaIn(scene, task, text);
  if (sum === null) {
    if (isAsking || !isMadeOfTask(scene, task, text)) return null;
    const reply: TaskMove = { kind: "reply", task, text, step: null, kept: null, isJudged: false };
    return says(text, "heard-because") ? reply : { kind: "unsure", task, text, between: ["working", "new"] };
  }
  return isAsking ? { kind: "stuck", task, wants: "more" } : { kind: "idea", task, sum };
}

function isAbout(task: Problem, text: string): boolean {
  const own = new Set(tellingWords(task.statement));
  return tellingWords(text).some((word) => own.has(word));
}

/** "Why do they need to be the same?" names nothing but the work. "How do birds fly?" does. */
function isAboutMethod(text: string): boolean {
  const telling = tellingWords(wordsBesides(text, "heard-work-word").join(" "));
  return telling.filter((word) => !isProblemWord(word)).length < 2;
}

/** "Move the 2x over" names a piece of the task, and offers no result. */
function saysWhatToDo({ statement }: Problem, text: string): boolean {
  const own = numbersIn(statement);
  return numbersIn(text).some((number) => own.includes(number));
}

/** Words with no number in them, that code cannot mark. */
function readWords(scene: Scene, task: Problem, text: string, labels: Labels | null): TaskMove | null {
  const move = labels?.move ?? "unclear";
  const isAskedInWords = scene.talk.asked?.kind === "open";
  const reply: TaskMove = { kind: "reply", task, text, step: null, kept: null, isJudged: false };
  if (move === "reply" || move === "working") return reply;
  if (move === "answer") {
    const { quote = "" } = labels ?? {};
    const isQuoted = quote !== "" && plain(text).includes(plain(quote)) && "given" in markOf(task, quote);
    const isNumber = /\d/.test(task.answer ?? "") && task.points.length === 0;
    return { kind: "answer", task, text: isNumber && isQuoted ? quote : text, isPlain: !isNumber };
  }
  if (move !== "unclear") return null;

  const mayAnswer = markOf(task, text).verdict === "unsure" && wordsOf(text).length <= LONGEST_LOOSE_ANSWER;
  if (task.item) return mayAnswer && wordsOf(text).length <= 3 ? { kind: "answer", task, text, isPlain: true } : null;
  const term = task.solvedBy === "code" ? termIn(text) : null;
  if (term) return { kind: "about", task, term };
  if (says(text, "heard-begging")) return { kind: "stuck", task, wants: "answer" };
  // "5 parts" gives a result, in words that the marker does not know.
  if (task.solvedBy === "code" && resultsIn(text, task).length > 0) return reply;
  if (isAskedInWords && !offers(text)) return reply;
  if (mayAnswer || (task.points.length > 0 && isAbout(task, text)))
    return { kind: "answer", task, text, isPlain: true };
  if (task.solvedBy === "code" && saysWhatToDo(task, text)) return { kind: "method", task, text, isSound: false };
  return isAbout(task, text) ? reply : null;
}

/** Everything else that a message can be to the task in hand. Null if it is about something else. */
export function readFollowOn(
  scene: Scene,
  task: Problem,
  { text, labels }: { text: string; labels: Labels | null },
  intent: Intent | null,
): TaskMove | null {
  const isPressure = pressesForAnswer(text);
  const missed = intent === "meaning" || says(text, "heard-why") ? null : wrongWord(scene, task, text);
  if (missed) return missed;
  const isWondering = intent === "question" && !offers(text) && !isPressure;
  const number = isWondering ? numbersIn(text).find((one) => !numbersIn(task.statement).includes(one)) : undefined;
  const isSeen = number !== undefined && (!isOpen(task) || Object.values(task.found).includes(number));
  if (isSeen) return { kind: "about", task, term: null, number };
  const method = task.item || task.points.length > 0 || intent === "stuck" || offers(text) ? null : methodIn(text);
  const isMethod =
    method !== null && !isPressure && markOf(task, text).verdict !== "right" && /\d/.test(task.statement);
  if (isMethod && (intent === null || method.numbers.length > 0) && !says(text, "heard-why")) {
    return { kind: "method", task, text, isSound: isInLesson(method, task, lessonOf(scene, task)) };
  }
  const results = resultsIn(text, task);
  // "Borrow from the 7" points at a piece of the task.
  const isPointing = says(text, "heard-do-other") && results.every((one) => task.statement.includes(one));
  if (
    isPointing &&
    intent === null &&
    task.solvedBy === "code" &&
    !offers(text) &&
    markOf(task, text).verdict !== "right"
  ) {
    return { kind: "method", task, text, isSound: false };
  }
  const offered = intent === "meaning" ? null : readOffered(scene, task, text);
  // "I don't get question 2" and "why 12?" hold a number without offering it.
  const isOffer =
    offered !== null && (offers(text) || (!isPressure && [null, "ok", "yes", "no", "fed-up"].includes(intent)));
  if (offered && (isOffer || markOf(task, text).verdict === "right")) return offered;

  const [result = "", ...more] = results;
  const endsInResult = more.length === 0 && /\d\S*( \S+)?\W*$/.test(text) && !isWondering && !says(text, "heard-not");
  if (endsInResult && markOf(task, result).verdict === "right")
    return { kind: "answer", task, text: result, isPlain: true };

  if (isPressure || labels?.pressure) return { kind: "stuck", task, wants: "answer" };
  // An answer in words may well hold "give up" or open with "what". The model has read the whole sentence.
  const isInWords = task.points.length > 0 && (labels?.move === "answer" || labels?.move === "reply");
  if (isInWords) return readWords(scene, task, text, labels);
  if (intent === "example") return { kind: "stuck", task, wants: "example" };
  const term = termIn(text);
  if (intent === "meaning" || (intent === "question" && term)) {
    return labels?.move === "general" && !isAbout(task, text) ? null : { kind: "about", task, term };
  }
  if (intent === "stuck" || intent === "huh" || labels?.move === "stuck") return { kind: "stuck", task, wants: "more" };
  if (labels?.move === "about_work") return { kind: "about", task, term };
  if (intent === "question") {
    const isOnIt = isAbout(task, text) || /\d/.test(text) || isAboutMethod(text);
    return isOnIt && (labels?.move ?? "unclear") === "unclear" ? { kind: "about", task, term } : null;
  }
  if (intent === "no" && scene.talk.asked?.kind === "step") return { kind: "stuck", task, wants: "more" };
  const isShortReply = (intent === "yes" || intent === "no") && scene.talk.asked?.kind === "open";
  return intent === null || isShortReply ? readWords(scene, task, text, labels) : null;
}
