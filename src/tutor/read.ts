import { LIMITS } from "../domain/limits.ts";
import type { Problem } from "../domain/problems.ts";
import { doubtfulNumber, inPlainNumbers } from "../subjects/locale.ts";
import { withWay } from "./found.ts";
import { termIn } from "./glossary.ts";
import { isEveryday } from "./guard.ts";
import { numbersIn, says, wordsOf } from "./hearing.ts";
import { markOf } from "./marking.ts";
import type { Message, Move, TaskMove } from "./moves.ts";
import { answersItem } from "./quiz/marking.ts";
import { readAfterwards, readLookingBack } from "./read/afterwards.ts";
import { readAmending } from "./read/amending.ts";
import { readAside } from "./read/asides.ts";
import { readAnswerToAsked, readCue } from "./read/asked.ts";
import { isPlainSum } from "./read/claims.ts";
import { readConclusion } from "./read/conclusion.ts";
import { readCorrection, readObjection } from "./read/correction.ts";
import { readFollowOn } from "./read/follow-on.ts";
import { FEWEST_WORDS_OF_CHAT, readGeneral } from "./read/general.ts";
import { withoutHedge } from "./read/hedges.ts";
import { type Intent, intentOf } from "./read/intent.ts";
import { wayNamed } from "./read/method.ts";
import { readSwitch } from "./read/picking.ts";
import { readProgress } from "./read/progress.ts";
import { isSequelFirst, readAnswerAndNext, readSequel, withWhatIsKnown } from "./read/sequel.ts";
import { readSetting, sheetAnswers } from "./read/setting.ts";
import { statedByCode } from "./read/stated.ts";
import { stepAsked } from "./read/steps.ts";
import { readAfterOpening, readLooselyPut } from "./read/unstated.ts";
import { isWordProblem } from "./read/word-problems.ts";
import { asksTheSame } from "./same-task.ts";
import { exampleShown, inHand, isInQuiz, isOpen, isSameSitting, openHomework, type Scene, taskWith } from "./scene.ts";
import { readWriting } from "./writing/read.ts";

const FEWEST_WORDS_OF_MATERIAL = 50;

/** "24 / 4" could be an answer, but with nothing in hand it is a question. */
function asQuestion(text: string): string {
  return /^\d+ ?\/ ?\d+ ?\??$/.test(text) ? `what is ${text}` : text;
}

/** An answer that could be nothing else, to a task that was interrupted. */
function answerElsewhere(scene: Scene, current: Problem | null, text: string): Move | null {
  if (current && markOf(current, text).verdict === "right") return null;
  const waiting = scene.talk.waiting.flatMap((id) => taskWith(scene, id) ?? []).filter(isOpen);
  const task = waiting.find((one) => !isEveryday(one) && markOf(one, text).verdict === "right");
  return task ? { kind: "answer", task, text, isPlain: true } : null;
}

/** Whether the message sets a task of its own that is already open, or a story. Then it is no working on this one. */
function setsAnother(scene: Scene, current: Problem, text: string): boolean {
  const [first] = statedByCode(text);
  const isKnown = first && openHomework(scene).some((task) => task.id !== current.id && asksTheSame(task, first));
  const isOtherKind = first?.answer?.includes("→") && !current.answer?.includes("→");
  // "6) √49 + 12" types out a question that was misread.
  const isRetyped =
    first && current.solvedBy === "nobody" && current.number !== null && text.startsWith(`${current.number})`);
  const isStory = isWordProblem(text) && !readConclusion(current, text);
  return Boolean((isKnown && !says(text, "heard-because")) || isRetyped || isOtherKind) || isStory;
}

/** A child who has had a task explained, or put away by a parent, may still write it out. */
function lateWorking(scene: Scene, done: Problem, text: string): Move | null {
  const move = done.closedAs === "solved" ? null : readProgress(scene, done, text);
  const isOnIt = numbersIn(text).some((number) => numbersIn(`${done.statement} ${done.answer}`).includes(number));
  return isOnIt && move?.kind === "working" && move.working.lines.some(({ verdict }) => verdict === "holds")
    ? move
    : null;
}

/** What came in the same message as its task: an answer, some working, or nothing. */
export function readSent(scene: Scene, task: Problem, sent: string): TaskMove {
  const fresh = { ...scene, talk: { ...scene.talk, asked: scene.talk.inHand === task.id ? scene.talk.asked : null } };
  const message = { text: sent, labels: null };
  const move = sent.trim() && (readProgress(fresh, task, sent) ?? readFollowOn(fresh, task, message, null));
  if (move && move.kind === "unsure") return { kind: "answer", task, text: sent, isPlain: true };
  if (move && move.kind === "method" && (move.stance === "way" || move.stance === "sound")) return move;
  if (move && says(sent, "heard-going-to") && (move.kind === "method" || move.kind === "idea")) return move;
  const isWork = move && (move.kind === "working" || move.kind === "answer" || (move.kind === "reply" && move.kept));
  return isWork ? move : { kind: "take_up", task };
}

/** "45 + 38 in columns" sets the sum and the method. */
function byNamedWay(scene: Scene, setting: Extract<Move, { kind: "tasks" }>, text: string): typeof setting {
  const way = setting.pick && setting.set.length === 1 ? wayNamed(scene, setting.pick, text) : undefined;
  if (!setting.pick || !way) return setting;
  const pick = withWay(setting.pick, way);
  return { ...setting, pick, set: setting.set.map((one) => ({ ...one, task: pick })) };
}

function readPictureWish(task: Problem, text: string): Move | null {
  const isWish =
    task.solvedBy === "code" && says(text, "heard-picture") && !says(text, "heard-own-plan") && !/\d/.test(text);
  return isWish ? { kind: "stuck", task, wants: "hint", isDrawn: true } : null;
}

function readLeaving(scene: Scene, current: Problem | null, intent: Intent | null): Move | null {
  if (isInQuiz(scene) && current) {
    if (intent === "stop" || intent === "bye") return { kind: "stop" };
    if (intent === "skip" || intent === "next" || intent === "park") return { kind: "skip", task: current };
  }
  if (intent === "stop") return { kind: "stop" };
  const isLeaving = intent === "park" || intent === "skip" || intent === "next";
  return isLeaving ? { kind: "park", wantsNext: intent !== "park" } : null;
}

/** A passage, a brief or notes. It joins the task in words that is in hand, or waits for the question about it. */
function readMaterial(scene: Scene, working: Problem | null, { text, pages, labels }: Message): Move | null {
  const more = [pages, text].filter(Boolean).join("\n");
  const isWork = labels !== null && ["answer", "reply", "working"].includes(labels.move);
  const isLong = wordsOf(more).length >= FEWEST_WORDS_OF_MATERIAL && !isWork;
  if (!isLong && labels?.move !== "material" && pages === "") return null;

  const joins = working && working.solvedBy !== "code" && !working.item ? working : null;
  const before = joins ? joins.passage : isSameSitting(scene) ? scene.talk.material?.text : null;
  const whole = before && !before.includes(more) ? `${before}\n\n${more}` : (before ?? more);
  if (!joins || wordsOf(whole).length > LIMITS.materialWords) return { kind: "material", text: whole, task: null };
  // A key that was written without the passage was a guess, so it is written again.
  const solvedBy = joins.passage === null ? "nobody" : joins.solvedBy;
  return { kind: "material", text: whole, task: { ...joins, passage: whole, solvedBy } };
}

/** A child who has had a problem explained may still be working at it. One who has solved it is not. */
function readOnTask(scene: Scene, task: Problem, message: Message, intent: Intent | null): Move | null {
  if (isOpen(task) || task.solvedBy !== "code") return readFollowOn(scene, task, message, intent);
  const afterwards = readAfterwards(scene, task, message);
  const isSettled = task.closedAs === "solved" || afterwards?.kind === "chat" || intent === "another";
  // Maths with numbers of its own is no late try, and explaining the old task again would pass it over.
  const known = numbersIn(`${task.statement} ${task.answer}`);
  const isOtherMaths = numbersIn(message.text).filter((number) => !known.includes(number)).length > 2;
  return isSettled || isOtherMaths ? afterwards : (readFollowOn(scene, task, message, intent) ?? afterwards);
}

/** Reads one message against the talk so far. The order is the order in which a tutor would rule things out. */
export function readMove(scene: Scene, asSent: Message): Move {
  if (asSent.cue) return readCue(scene, asSent.cue);
  const isShort = wordsOf(asSent.text).length < FEWEST_WORDS_OF_MATERIAL;
  const number = isShort ? doubtfulNumber(asSent.text, scene) : null;
  if (number) return { kind: "doubtful_number", number };
  const [typed = "", pages = ""] = [asSent.text, asSent.pages].map((one) => inPlainNumbers(one, scene) ?? one);
  const { labels } = asSent;
  const quoted = taskWith(scene, asSent.repliedTo);
  // An example that was shown since has taken the place of a finished task.
  const held = exampleShown(scene) === null ? inHand(scene) : null;
  const current = quoted && isOpen(quoted) && quoted.origin !== "quiz" ? quoted : held;
  const working = current && isOpen(current) ? current : null;
  const finished = current && !working && current.solvedBy === "code" ? current : null;
  const text = working?.solvedBy === "code" && isShort ? withoutHedge(typed, stepAsked(scene, working)?.step) : typed;
  const message = { ...asSent, text, pages };
  const intent = intentOf(text);
  const writing = readWriting(scene, working, message, intent);
  if (writing) return writing;

  if (pages === "") {
    if (working?.item && answersItem(working.item, text)) return { kind: "answer", task: working, text, isPlain: true };
    const onward =
      sheetAnswers(scene, text) ??
      (working && readAmending(scene, working, text)) ??
      (working && (readCorrection(scene, working, text) ?? readObjection(working, text))) ??
      (working && readPictureWish(working, text)) ??
      (finished && isSequelFirst(text, intent) ? readSequel(scene, text) : null) ??
      readAnswerToAsked(scene, text, intent) ??
      (working && readAnswerAndNext(scene, working, text)) ??
      (working && !setsAnother(scene, working, text) ? readProgress(scene, working, text) : null) ??
      (current && !working ? lateWorking(scene, current, text) : null) ??
      (finished && readLookingBack(scene, finished, message));
    if (onward) return onward;
  }

  // Whatever a model calls it, "is it 151?" sets no new task.
  const marked = working && markOf(working, text);
  const isAnswer = marked !== null && "given" in marked && isPlainSum(text);
  const isReplying = isAnswer || (working !== null && ["reply", "answer", "working"].includes(labels?.move ?? ""));
  const setting = readSetting(scene, {
    text: working ? text : asQuestion(text),
    pages,
    labels: labels && isReplying ? { ...labels, problems: [] } : labels,
  });
  const term = intent === "stuck" ? termIn(text) : null;
  if (setting?.kind === "tasks")
    return withWhatIsKnown(scene, {
      ...byNamedWay(scene, setting, text),
      ...(term && { term }),
      corrects: says(text, "heard-meant-instead"),
    });
  const isWork = isReplying || marked?.verdict === "right";
  const aside = working?.points.length || pages !== "" ? null : readAside(scene, text, isWork);
  const away =
    setting ??
    (working ? null : (readAfterOpening(scene, text) ?? readSequel(scene, text) ?? readLooselyPut(scene, text))) ??
    aside ??
    readSwitch(scene, text, intent) ??
    readLeaving(scene, current, intent);
  if (away) return away;
  if (labels?.move === "park" && working) return { kind: "park", wantsNext: false };

  const isAside = intent === "who" || intent === "revising" || (intent === "homework" && !working);
  const followOn = current && !isAside ? readOnTask(scene, current, message, intent) : null;
  const isOffer = followOn?.kind === "answer" || followOn?.kind === "reply" || followOn?.kind === "unsure";
  const isDrifting = message.offTopic && isInQuiz(scene) && wordsOf(text).length >= FEWEST_WORDS_OF_CHAT;
  return (
    readMaterial(scene, working, asSent) ??
    (isOffer || !working ? answerElsewhere(scene, current, text) : null) ??
    (isDrifting && followOn?.kind !== "stuck" && followOn?.kind !== "about" ? null : followOn) ??
    readGeneral(scene, message, intent)
  );
}
