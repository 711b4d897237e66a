import type { Problem } from "../../domain/problems.ts";
import { pressesForAnswer } from "../../safety/pressure.ts";
import { isNear } from "../../subjects/maths/likeness.ts";
import { resultsIn } from "../found.ts";
import { termIn } from "../glossary.ts";
import { asksWhichOperation, namesOperation, numbersIn, opensWith, placesOf, says, wordsBesides } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { Labels, TaskMove } from "../moves.ts";
import { withoutNames } from "../names.ts";
import { resultsFound } from "../route.ts";
import { isOpen, type Scene } from "../scene.ts";
import { waypointAt, waypointsOf } from "../waypoints.ts";
import { offers } from "./claims.ts";
import { isDoneToIt } from "./conclusion.ts";
import { asksIfDone, doubtsItsLook, isAbout, isAboutMethod, readWords } from "./in-words.ts";
import type { Intent } from "./intent.ts";
import { hasMissed, isShortRemark, readMethod } from "./method.ts";
import { readOffered } from "./offered.ts";
import { withSignSaid } from "./operations.ts";
import { choiceMade, laterStep, onTheWay, reply, stepAsked } from "./steps.ts";

// Everything but working that a message can be to the task in hand.

/** One message about one task, with what every reader needs to know of it. */
interface Heard {
  scene: Scene;
  task: Problem;
  text: string;
  labels: Labels | null;
  intent: Intent | null;
  isPressure: boolean;
  isOffered: boolean;
  isRight: boolean;
  asksWhy: boolean;
}

type Reader = (heard: Heard) => TaskMove | null;

const MAY_HOLD_AN_ANSWER: (Intent | null)[] = [null, "ok", "yes", "no", "fed-up"];

const choosing: Reader = ({ scene, task, text, intent, asksWhy, isRight }) =>
  intent === "meaning" || asksWhy || (isRight && task.solvedBy === "unverified") ? null : choiceMade(scene, task, text);

/** "Where did 470 come from?", about a number that they have seen. */
const askingAboutNumber: Reader = ({ scene, task, text, intent, isOffered, isPressure }) => {
  const isWhere = says(text, "heard-where-from");
  if ((intent !== "question" && !isWhere) || isOffered || isPressure || (isOpen(task) && text.includes("/")))
    return null;
  const number = numbersIn(text).find((one) => isWhere || !numbersIn(task.statement).includes(one));
  const lesson = lessonOf(scene, task);
  const onTable = [...resultsFound(task), stepAsked(scene, task)?.step.ask ?? lesson?.finish ?? "", task.statement];
  const isAboutChoice = isWhere || says(text, "heard-why");
  const shown = (isOpen(task) ? (isAboutChoice ? onTable : resultsFound(task)) : (lesson?.working ?? [])).flatMap(
    numbersIn,
  );
  return number !== undefined && shown.includes(number) ? { kind: "about", task, text, term: null, number } : null;
};

/** "Is it more than 100?" would get the answer by halves. */
const probing: Reader = ({ task, text, isRight }) =>
  !isRight && says(text, "heard-probing") ? { kind: "stuck", task, wants: "answer" } : null;

function endsInResult(text: string): boolean {
  return /\d/.test(placesOf(text, "heard-comes-to").at(-1)?.after.split(" ")[0] ?? "");
}

const sayingHow: Reader = ({ scene, task, text, intent, isOffered, isPressure, isRight, asksWhy }) => {
  const isMaths = /\p{N}/u.test(task.statement) && task.points.length === 0 && (task.item?.kind ?? "maths") === "maths";
  if (!isMaths || !isOpen(task) || isPressure || asksWhy || !isShortRemark(text)) return null;
  // "Is it divide by 3?" offers no 3, even where 3 is the answer.
  const isOnlyOperand =
    namesOperation(text) &&
    resultsIn(text, task).length === 0 &&
    !endsInResult(text) &&
    !(isRight && (says(text, "heard-by-two") || !/\d/.test(text)));
  if ((isOffered || isRight) && !(isOnlyOperand && /\d/.test(task.answer ?? ""))) return null;
  const inColumn = says(text, "heard-cannot-take") ? readMethod(scene, task, text) : null;
  if (inColumn) return inColumn;
  // "Times by 100" brings a number to work with. "Take away so 33" brings a result.
  const results = resultsIn(text, task);
  const [result, ...more] = results;
  // "Add them, 11912" has said what to add, so its number is where they got to.
  const isAfterMove =
    text.endsWith(result ?? " ") && isDoneToIt(text.replace(/\S+$/, "")) && isNear(result ?? "", task.answer);
  if (isAfterMove && result) return { kind: "answer", task, text: result, isPlain: true };
  const isResult = result !== undefined && (endsInResult(text) || markOf(task, result).verdict === "right");
  const isOnTheWay = !namesOperation(text) && onTheWay(scene, task, text, null) !== null;
  const isStep =
    !namesOperation(text) && /\d/.test(text) && laterStep(lessonOf(scene, task), task, text, null) !== null;
  if (isResult || more.length > 0 || isOnTheWay || isStep) return null;
  const move = readMethod(scene, task, text);
  if (!move && isRight) return reply(task, text, null, null, false);
  if (move?.kind !== "method" || move.stance === "way") return move;
  const isJudged = ["sound", "shared", "astray"].includes(move.stance);
  const isDeclared = intent === null || isJudged || says(text, "heard-own-slip");
  // "I forgot the 0" names a digit.
  const isDigit = result?.length === 1 && numbersIn(task.answer ?? "").join("").length > 1;
  const isNewNumber = results.length === 1 && !isDigit && move.stance === "spotted" && "given" in markOf(task, text);
  return (isDeclared || results.length > 0) && !isNewNumber ? move : null;
};

/** Where the key is words, "on 2 fronts" offers no number, and "no" to a smaller question is not "false". */
const replyingInWords: Reader = ({ scene, task, text, labels, intent, isRight }) => {
  const isInWords = task.solvedBy === "unverified" && task.item === null && !/\d/.test(task.answer ?? "");
  const mayBeAnswer = isRight && intent !== "yes" && intent !== "no";
  return isInWords && labels?.move === "reply" && !mayBeAnswer ? readWords(scene, task, text, labels) : null;
};

/** "I don't get question 2" and "why 12?" hold a number without offering it. */
const offering: Reader = ({ scene, task, text, labels, intent, isOffered, isPressure, isRight }) => {
  // "Why is it less dense?" holds the key's words, and a model can see that it asks.
  if (intent === "question" && !isOffered && ["general", "about_work"].includes(labels?.move ?? "")) return null;
  const mayHoldOne = !isPressure && MAY_HOLD_AN_ANSWER.includes(intent) && !says(text, "heard-cannot");
  const isPutForward = isOffered || isRight || mayHoldOne;
  return isPutForward && intent !== "meaning" ? readOffered(scene, task, text) : null;
};

/** "Oh I forgot to carry, £6.35". */
const endingInAnswer: Reader = ({ task, text, intent, isOffered }) => {
  const [result = "", ...more] = resultsIn(text, task);
  const isWondering = intent === "question" && !isOffered;
  const endsInIt = more.length === 0 && /\d\S*( \S+)?\W*$/.test(text) && !isWondering && !says(text, "heard-not");
  const isRight = endsInIt && markOf(task, result).verdict === "right";
  return isRight ? { kind: "answer", task, text: result, isPlain: true } : null;
};

/** "503 then 463 then 456" and "twice, so 12" end in where they got to. */
const arrivingAtAnswer: Reader = ({ scene, task, text, intent }) => {
  const pieces = text.trim().split(/\s+/);
  const [link = "", last = ""] = pieces.slice(-2);
  const isArrival = intent === null && numbersIn(text).length > 1 && says(link, "heard-so") && !says(text, "heard-not");
  const { verdict } = markOf(task, isArrival ? last : "");
  const isConcluded = verdict === "wrong" && says(link, "heard-therefore") && isNear(last, task.answer);
  const isMiss =
    isConcluded &&
    isOpen(task) &&
    !waypointAt(waypointsOf(scene, task), last) &&
    !stepAsked(scene, task)?.step.answer.includes(last);
  return isArrival && (verdict === "right" || isMiss) ? { kind: "answer", task, text: last, isPlain: true } : null;
};

/** "8, what are the units?" gives the answer and then asks. */
const openingWithAnswer: Reader = ({ task, text, isPressure }) => {
  const [first = "", ...rest] = text.split(" ");
  const isAsking = !isPressure && !/\d/.test(rest.join("")) && opensWith(rest.join(" "), "heard-asking-word");
  const isRight = isAsking && /\d/.test(first) && markOf(task, first).verdict === "right";
  return isRight ? { kind: "answer", task, text: first, isPlain: true } : null;
};

const pressing: Reader = ({ task, text, labels, intent, isPressure }) => {
  const isBegging =
    (intent === null || wordsBesides(text).length === 0) &&
    (labels?.move ?? "unclear") === "unclear" &&
    says(text, "heard-begging");
  const isHandingOver = isOpen(task) && says(text, "heard-for-me") && namesOperation(text);
  return isPressure || labels?.pressure || isBegging || isHandingOver ? { kind: "stuck", task, wants: "answer" } : null;
};

/** An answer in words may well hold "give up" or open with "what". The model has read the whole sentence. */
const answeringInWords: Reader = ({ scene, task, text, labels }) =>
  task.points.length > 0 && (labels?.move === "answer" || labels?.move === "reply")
    ? readWords(scene, task, text, labels)
    : null;

const askingForHelp: Reader = ({ scene, task, text, labels, intent, asksWhy }) => {
  const isTakingStock =
    asksIfDone(task, text) ||
    (says(text, "heard-formula") && intent !== null && !says(text, "heard-own-plan")) ||
    doubtsItsLook(task, text) ||
    says(text, "heard-so-far") ||
    asksWhichOperation(text);
  if (intent === "sure" || (isOpen(task) && isTakingStock)) return { kind: "about", task, text, term: null };
  if (!isOpen(task) && says(text, "heard-what-next")) return null;
  if (isOpen(task) && (says(text, "heard-other-way") || (intent === "ok" && says(text, "heard-what-next"))))
    return { kind: "stuck", task, wants: "more" };
  // "Is there another?", with a part of the answer found, and "another clue" want no new problem.
  if (intent === "another" && isOpen(task) && (scene.talk.mark === "part" || says(text, "heard-hint")))
    return { kind: "stuck", task, wants: "more" };
  if (intent === "example") return { kind: "stuck", task, wants: "example" };
  if (isOpen(task) && says(text, "heard-cannot") && namesOperation(text)) return { kind: "stuck", task, wants: "more" };
  const term = termIn(text, task);
  const about: TaskMove = { kind: "about", task, text, term };
  const isNewTerm = intent === "stuck" && (!isOpen(task) || termIn(task.statement) !== term);
  if (intent === "meaning" || (term && (isNewTerm || intent === "question" || opensWith(text, "heard-yes-or-no")))) {
    return labels?.move === "general" && !isAbout(task, text) ? null : about;
  }
  if (asksWhy && (intent === "huh" || intent === "stuck")) return about;
  const isLost =
    intent === "stuck" ||
    intent === "huh" ||
    (intent === "no" && scene.talk.asked?.kind === "step" && !hasMissed(scene));
  if (isLost || (isOpen(task) && says(text, "heard-cannot")) || labels?.move === "stuck")
    return { kind: "stuck", task, wants: "more" };
  if (labels?.move === "about_work") return about;
  const isOnIt = isAbout(task, text) || /\d/.test(text) || isAboutMethod(text);
  const isWondering = intent === null && task.solvedBy === "code" && /^\D+\?\s*$/.test(text);
  return (intent === "question" || isWondering) && isOnIt && (labels?.move ?? "unclear") === "unclear" ? about : null;
};

const remarking: Reader = ({ scene, task, text, labels, intent }) => {
  const isShortReply =
    (intent === "yes" || intent === "no") &&
    (scene.talk.asked?.kind === "open" || (isOpen(task) && hasMissed(scene) && !task.item));
  if (!isOpen(task) && task.solvedBy === "code" && !/\d\b/.test(text)) {
    const term = intent === null ? termIn(text, task) : null;
    return term ? { kind: "about", task, text, term } : null;
  }
  // In the middle of a task, "one more 7" asks for no other problem.
  const isOnIt = intent === "another" && isOpen(task) && task.origin === "homework" && /\d/.test(text);
  return intent === null || isShortReply || isOnIt ? readWords(scene, task, text, labels) : null;
};

/** In the order in which a tutor would rule things out. */
const READERS = [
  choosing,
  askingAboutNumber,
  probing,
  sayingHow,
  replyingInWords,
  arrivingAtAnswer,
  offering,
  endingInAnswer,
  openingWithAnswer,
  pressing,
  answeringInWords,
  askingForHelp,
  remarking,
];

/** Null if it is about something else. */
export function readFollowOn(
  scene: Scene,
  task: Problem,
  { text: written, labels }: { text: string; labels: Labels | null },
  intent: Intent | null,
): TaskMove | null {
  const text = withSignSaid(task, withoutNames(task, written));
  const heard = {
    scene,
    task,
    text,
    labels,
    intent,
    isPressure: pressesForAnswer(text),
    isOffered: offers(text),
    isRight: markOf(task, text).verdict === "right",
    asksWhy: says(text, "heard-why"),
  };
  for (const read of READERS) {
    const move = read(heard);
    if (move) return move;
  }
  return null;
}
