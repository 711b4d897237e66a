import { newProblem, type Problem } from "../../domain/problems.ts";
import { pressesForAnswer } from "../../safety/pressure.ts";
import { splitWorksheet } from "../../subjects/maths/worksheet.ts";
import { revises } from "../../subjects/writing/drafts.ts";
import { lengthAskedFor } from "../../subjects/writing/length.ts";
import { contentWords, countShared, countWords, holdsWords, sentencesIn } from "../../subjects/writing/prose.ts";
import { opensWith, says, saysOnly, wordsBesides } from "../hearing.ts";
import { shortened } from "../lessons.ts";
import type { Labels, Message, Move } from "../moves.ts";
import type { Intent } from "../read/intent.ts";
import { materialInView } from "../read/setting.ts";
import { statedByCode } from "../read/stated.ts";
import { asksForNumber } from "../read/word-problems.ts";
import { asksTheSame } from "../same-task.ts";
import { idFor, isInQuiz, openHomework, type Scene } from "../scene.ts";
import { type HandedIn, looksLikeBrief, looksLikePlan, splitHandedIn, splitMend } from "./handed-in.ts";
import { isBefore, latestDraft, type WritingMove, writingOf } from "./state.ts";

// Reads a message as a step in a piece of writing. Null leaves it to be read like any other.

const LONGEST_STATEMENT = 300;
/** With no model to ask, this many words are a draft: once one is awaited, and before that. */
const FEWEST_IN_A_DRAFT = { awaited: 25, unasked: 60 };
const FEWEST_IN_A_SENTENCE = 6;
const FEWEST_SENTENCES = 3;
const LONGEST_SIGN_OFF = 12;

type LabelledMove = Labels["move"];

function moveOf(task: Problem, step: WritingMove["step"], text = ""): WritingMove {
  return { kind: "writing", task, step, text };
}

function wholeOf({ text, pages }: Message): string {
  return [text, pages].filter(Boolean).join("\n");
}

function isLabelledDraft(labels: Labels | null): boolean {
  return labels?.move === "draft" || labels?.move === "redraft";
}

function draftOf(task: Problem, { remark, body, old }: HandedIn, labels: Labels | null): WritingMove {
  const doing = old || labels?.move === "redraft" ? "reworking" : labels?.move === "draft" ? "adding" : "unknown";
  const [isAfresh, isFinal] = [says(remark, "heard-writing-afresh"), says(remark, "heard-writing-final")];
  return { ...moveOf(task, "draft", body), isAfresh, isFinal, purpose: { doing, old: old ?? labels?.quote } };
}

function namesPiece(text: string, doing: string): boolean {
  return says(text, "heard-writing-form") && says(text, doing);
}

/** A sum or a sheet is never a piece of writing, whatever a model calls it. */
function setsQuestions(text: string): boolean {
  return statedByCode(text).length > 0 || splitWorksheet(text).filter((item) => item.text.includes("?")).length > 1;
}

/** The words that set a piece of writing, if the text sets one. */
function statementIn(text: string, labels: Labels | null): string | null {
  const [only, ...others] = labels?.problems ?? [];
  if (only && (!only.openEnded || others.length > 0)) return null;
  if (only) return holdsWords(text, only.statement) ? only.statement : text;
  if (labels && labels.move !== "unclear" && labels.move !== "new_task") return null;
  const sentences = sentencesIn(text).map((sentence) => sentence.text);
  const place = sentences.findIndex((one) => namesPiece(one, "heard-writing-set") && !asksForNumber(one));
  return place < 0 || pressesForAnswer(text) ? null : sentences.slice(place).join(" ");
}

function pieceFor(scene: Scene, words: string, brief: (string | null)[], labels: Labels | null): Problem {
  const statement = shortened(words, LONGEST_STATEMENT);
  const stated = { statement, solvedBy: "open_ended" } as const;
  const known = openHomework(scene).find((task) => task.writing && asksTheSame(task, stated));
  const passage = brief.filter((text) => text && text !== statement).join("\n\n") || null;
  const fresh = { ...stated, passage, subject: labels?.subject ?? "english", topic: "writing" };
  return known ?? newProblem({ ...fresh, id: idFor(scene, statement), childId: scene.child.id, openedAt: scene.now });
}

/** "can you check my story", with the story under it, on a page or sent just before. */
function readFinishedWork(scene: Scene, handed: HandedIn, { text, labels }: Message): Move | null {
  const asksForCheck = namesPiece(handed.remark || text, "heard-writing-check");
  const isLabelled = isLabelledDraft(labels);
  if (!asksForCheck && !isLabelled) return null;
  const isHere = isLabelled || (handed.remark !== "" && countWords(handed.body) >= FEWEST_IN_A_SENTENCE);
  const body = isHere ? handed.body : scene.talk.material && materialInView(scene);
  const title = (isHere ? handed.remark.replace(/:$/, "") : text) || (sentencesIn(handed.body)[0]?.text ?? text);
  const task = pieceFor(scene, title, [], labels);
  return body ? draftOf(task, { ...handed, body }, labels) : moveOf(task, "await");
}

function readOpening(scene: Scene, whole: string, handed: HandedIn, message: Message): Move | null {
  if (isInQuiz(scene) || setsQuestions(whole)) return null;
  const finished = readFinishedWork(scene, handed, message);
  const statement = finished ? null : statementIn(whole, message.labels);
  if (statement === null) return finished;
  const waiting = scene.talk.material && materialInView(scene);
  return moveOf(pieceFor(scene, statement, [waiting, whole], message.labels), "begin");
}

function isDraft(task: Problem, { remark, body }: HandedIn, label: LabelledMove, intent: Intent | null): boolean {
  if (label === "draft" || label === "redraft") return true;
  const length = countWords(body);
  const isOffered = remark !== "" && length >= FEWEST_IN_A_SENTENCE;
  if (label !== "unclear" && label !== "answer" && label !== "working") {
    return label === "material" && revises(latestDraft(task), body);
  }
  if (isOffered && !isBefore(task, "draft")) return true;
  const isProse = length >= FEWEST_IN_A_DRAFT.awaited && sentencesIn(body).length >= FEWEST_SENTENCES;
  if (isProse || length >= FEWEST_IN_A_DRAFT.unasked) return true;
  if (intent !== null && sentencesIn(body).length < 2) return false;
  const isRedone = length >= FEWEST_IN_A_SENTENCE && revises(latestDraft(task), body);
  return isRedone || (length >= FEWEST_IN_A_DRAFT.awaited && !isBefore(task, "draft"));
}

/** With no model to say so, only a new subject shows that "write a story about…" is not about the piece in hand. */
function setsAnother(task: Problem, whole: string, labels: Labels | null): boolean {
  if (labels && labels.move !== "unclear") return labels.move === "new_task" && labels.problems.length > 0;
  const [first] = sentencesIn(whole);
  const isSet = first !== undefined && namesPiece(first.text, "heard-writing-set") && says(whole, "heard-writing-new");
  return (
    isSet && countShared(contentWords(whole), contentWords(task.statement)) < contentWords(task.statement).size / 2
  );
}

function readWords(task: Problem, text: string, label: LabelledMove, intent: Intent | null): Move | null {
  const isShort = countWords(text) <= LONGEST_SIGN_OFF && !text.includes("?");
  const signsOff = saysOnly(text, "heard-writing-done") || (isShort && says(text, "heard-writing-finished"));
  if (signsOff || label === "finished") return moveOf(task, isBefore(task, "draft") ? "next" : "finish");
  if (intent === "next" || (isShort && says(text, "heard-writing-move-on"))) return moveOf(task, "next");
  if (says(text, "heard-writing-proofread") && latestDraft(task) !== "") return moveOf(task, "proofread");
  if (pressesForAnswer(text) || says(text, "heard-writing-do-it-for-me"))
    return { kind: "stuck", task, wants: "answer" };
  if (lengthAskedFor(text) && !opensWith(text, "heard-asking-word") && writingOf(task).draftCount === 0) {
    return moveOf(task, "brief", text);
  }
  if (["reply", "answer", "working"].includes(label)) return moveOf(task, "reply", text);
  if (label === "general" || label === "about_work") return { kind: "about", task, text, term: null };
  // "On a cliff at night" is an idea, and no good night.
  const isByChance = intent === "bye" && wordsBesides(text, "heard-bye").length > 2;
  const isReply = label === "unclear" && (isByChance || intent === null || intent === "yes" || intent === "no");
  return isReply && !setsQuestions(text) && !asksForNumber(text) ? moveOf(task, "reply", text) : null;
}

function readInHand(task: Problem, handed: HandedIn, message: Message, intent: Intent | null): Move | null {
  const { text, pages, labels } = message;
  const label = labels?.move ?? "unclear";
  const whole = wholeOf(message);
  const isUnlabelled = label === "unclear" || label === "material";
  if (isUnlabelled && looksLikeBrief(handed)) return moveOf(task, "brief", whole);
  if (label === "outline" || (isUnlabelled && looksLikePlan(handed) && !setsQuestions(whole))) {
    return moveOf(task, "plan", handed.body);
  }
  const isSums = label === "unclear" && setsQuestions(whole) && countWords(whole) < FEWEST_IN_A_DRAFT.unasked;
  const mend = pages === "" ? splitMend(handed, latestDraft(task), label === "redraft") : handed;
  // Only an aside that names words to replace can make a draft of a message: a query may be just a query.
  if (!isSums && isDraft(task, mend.old ? mend : handed, label, intent)) return draftOf(task, mend, labels);
  if (label === "material") return moveOf(task, "brief", whole);
  return pages === "" ? readWords(task, text, label, intent) : null;
}

/** `working` is the open task in hand, of any kind. */
export function readWriting(
  scene: Scene,
  working: Problem | null,
  message: Message,
  intent: Intent | null,
): Move | null {
  const { text, pages, labels } = message;
  const whole = wholeOf(message);
  const handed = pages ? { remark: text, body: pages } : splitHandedIn(text);
  if (working?.writing && !setsAnother(working, whole, labels)) return readInHand(working, handed, message, intent);
  // A paragraph in answer to a question is that question's answer.
  if (working && !working.writing && isLabelledDraft(labels) && !says(handed.remark, "heard-writing-form")) return null;
  const parked = openHomework(scene).findLast((task) => task.writing && revises(latestDraft(task), handed.body));
  if (parked && countWords(handed.body) >= FEWEST_IN_A_DRAFT.awaited) return draftOf(parked, handed, labels);
  return readOpening(scene, whole, handed, message);
}
