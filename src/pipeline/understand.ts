import { pause } from "../domain/bell.ts";
import { LIMITS } from "../domain/limits.ts";
import type { Problem } from "../domain/problems.ts";
import type { Handled } from "../features/feature.ts";
import { type Reading, readAttachments } from "../features/worksheets/read.ts";
import { refreshed } from "../tutor/decide.ts";
import { wordsOf } from "../tutor/hearing.ts";
import type { Opinions } from "../tutor/marking.ts";
import type { Cue, Message, Move } from "../tutor/moves.ts";
import { isInQuiz, withTasks } from "../tutor/scene.ts";
import { isHeavyTurn } from "../tutor/weight.ts";
import { unlessTooHeavy } from "../workers/pool.ts";
import { IN_A_WORKER, ON_THIS_THREAD, type Tutoring } from "../workers/tutoring/job.ts";
import { solveAhead } from "./ahead.ts";
import { type Ask, askingOnce } from "./ask.ts";
import { clipped } from "./long-text.ts";
import type { ChildOccasion } from "./record.ts";
import { lateOpinion } from "./screen.ts";
import { loadSnapshot, type Snapshot } from "./snapshot.ts";
import { type Concerns, concernsIn } from "./understand/concerns.ts";
import { askForKeys, askForOpinions } from "./understand/keys.ts";
import { askForLabels } from "./understand/labels.ts";
import { proofreadMove } from "./understand/proofreading.ts";
import { quotedBy } from "./understand/quoted.ts";

/** How the turn began. With neither of these it is talk, for the tutor. */
export interface Start {
  /** A button of the tutor's, or what a command has handed over. */
  cue?: Cue;
  /** A command, press or activity, to run once the message has passed the gates. */
  handler?: { run(): Handled; isCommand: boolean; keepsQuietHours: boolean };
}

export interface Understanding extends Snapshot, Start, Concerns {
  message: Message;
  move: Move;
  /** The tasks that this message sets or changes. The scene holds them already. */
  opened: Problem[];
  opinions: Opinions;
  ask: Ask;
  reading: Reading;
  /** Too long to read, or too much to work through. */
  tooLong: boolean;
  /** Where this turn's maths is done. */
  tutoring: Tutoring;
  /** The message as the transcript shows it. */
  asked: string;
}

/** Time for the call for labels to leave, so that code reads the message while the model does. */
const LABELS_LEAVE_MS = 15;

const UNREAD: Pick<Understanding, "move" | "opened"> = { move: { kind: "chat", about: "other" }, opened: [] };

function isTooLong(text: string): boolean {
  return text.length > LIMITS.materialCharacters || wordsOf(text).length > LIMITS.materialWords;
}

/** Code reads the message against the talk. A model may add to that reading, and can take nothing from it. */
export async function understand(occasion: ChildOccasion, start: Start): Promise<Understanding> {
  const { batch } = occasion;
  const [snapshot, quoted, reading] = await Promise.all([
    loadSnapshot(occasion),
    quotedBy(occasion),
    readAttachments(occasion, batch.first.albumId),
  ]);
  const isPress = batch.first.kind === "press";
  const tooLong = isTooLong(batch.text);
  const typed = tooLong ? clipped(batch.text) : batch.text;
  const text = start.cue || isPress ? "" : [typed, reading.spoken, reading.albumCaption].filter(Boolean).join("\n");
  const isHeavy = isHeavyTurn(snapshot.scene, [quoted.text, text, reading.pages].join("\n"));
  const tutoring = isHeavy ? IN_A_WORKER : ON_THIS_THREAD;
  // A question that the child replies to is read as if they had sent it, unless they set one of their own.
  const setsNone = quoted.text && (await unlessTooHeavy(tutoring.statedByCode(text)))?.length === 0;
  const answered = setsNone ? `${quoted.text}\n${text}` : text;
  const everything = [answered, reading.pages].filter(Boolean).join("\n");

  // A worker starts, and does the dearest reading, while the model labels. It remembers what it found.
  const readingAhead = isHeavy && !tooLong ? tutoring.statedByCode(answered) : undefined;
  readingAhead?.catch(() => {});
  const labelling = askForLabels(occasion, snapshot, everything);
  const ask = askingOnce(occasion);
  const isTypedTalk = !start.handler && batch.attachments.length === 0 && snapshot.worryBefore.level === "none";
  if (isTypedTalk && !isHeavy) {
    await Promise.race([labelling, pause(LABELS_LEAVE_MS)]);
    solveAhead(occasion, snapshot.scene, answered, ask);
  }
  const [labelled, learned] = await Promise.all([labelling, lateOpinion(occasion.ctx, batch.rows)]);
  const inQuiz = !start.handler && isInQuiz(snapshot.scene);
  const concerns = await concernsIn(occasion, { everything, reading, labelled, learned, inQuiz });
  const message = {
    text: tooLong ? "" : answered,
    pages: reading.pages,
    cue: start.cue ?? null,
    repliedTo: quoted.problemId,
    labels: labelled.labels,
    offTopic: concerns.refusals.some(({ type }) => type === "off_topic"),
  };
  const readInFull = () => Promise.resolve(readingAhead).then(() => tutoring.read(snapshot.scene, message));
  // An alert never waits for a worker.
  const found = isHeavy && concerns.worry.level === "urgent" ? UNREAD : await unlessTooHeavy(readInFull());
  const isTooMuch = found === null || found.opened.length > LIMITS.problems;
  const { move, opened } = isTooMuch ? UNREAD : found;
  const transcribed = start.cue
    ? batch.text
    : [text, reading.pages && `[page] ${reading.pages}`].filter(Boolean).join("\n");
  const asked = isPress ? `[${start.cue?.kind ?? "quiz"} button]` : transcribed;
  const scene = withTasks(snapshot.scene, opened);
  const read = {
    message,
    move,
    opened,
    opinions: new Map(),
    ask,
    reading,
    tooLong: tooLong || isTooMuch,
    tutoring,
    asked,
  };
  return { ...snapshot, ...start, ...concerns, ...read, scene };
}

/** For a turn that will teach: has a model solve what code could not, and mark what code cannot. */
export async function study(occasion: ChildOccasion, understanding: Understanding): Promise<Understanding> {
  const keyed = await askForKeys(occasion, understanding);
  const scene = withTasks(understanding.scene, keyed);
  const move = await proofreadMove(occasion, refreshed(scene, understanding.move));
  const opinions = await askForOpinions(occasion, scene, move);
  return { ...understanding, scene, move, opinions, opened: [...understanding.opened, ...keyed] };
}
