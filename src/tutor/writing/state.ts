import type { Problem } from "../../domain/problems.ts";
import { type Flaw, NEW_WRITING, STAGES, type Stage, type Writing } from "../../domain/writing.ts";
import { joined, type Purpose } from "../../subjects/writing/drafts.ts";
import { foundIn, runsOf, spellingsIn } from "../../subjects/writing/prose.ts";

const DRAFTS_KEPT = 8;
const MESSAGES_KEPT = 80;
const LONGEST_KEPT = 2000;
const RUNS_KEPT = 4000;
/** This many words in a row, met first in a reply and then in a draft, came from the reply. */
const BORROWED_RUN = 4;

export const WRITING_BUTTONS = ["next", "proofread", "finish"] as const;
export type WritingButton = (typeof WRITING_BUTTONS)[number];

/** What a message does to a piece of writing, beyond what it could do to any task. */
export interface WritingMove {
  kind: "writing";
  task: Problem;
  /** `await` asks for a check of a draft that is yet to come, and `brief` adds to what the teacher asked for. */
  step: WritingButton | "begin" | "await" | "brief" | "reply" | "plan" | "draft";
  text: string;
  /** This draft takes the place of the last, however unlike they are. */
  isAfresh?: boolean;
  /** Whether it adds to the draft or reworks some of it, if a model has said. */
  purpose?: Purpose;
  /** They say that this draft is the last. */
  isFinal?: boolean;
  /** Set once the spelling checker has read the draft. */
  flaws?: Flaw[];
}

export function writingOf(task: Problem): Writing {
  return task.writing ?? NEW_WRITING;
}

export function latestDraft(task: Problem): string {
  return writingOf(task).drafts.at(-1) ?? "";
}

export function briefOf({ statement, passage }: Problem): string {
  return `${statement}\n${passage ?? ""}`;
}

/** The whole piece as it stands after this move. */
export function draftAfter({ task, step, text, isAfresh, purpose }: WritingMove): string {
  if (step !== "draft") return latestDraft(task);
  return isAfresh ? text : joined(latestDraft(task), text, purpose);
}

function withWriting(task: Problem, changes: Partial<Writing>): Problem {
  return { ...task, writing: { ...writingOf(task), ...changes } };
}

export function atStage(task: Problem, stage: Stage): Problem {
  return writingOf(task).stage === stage ? task : withWriting(task, { stage, replies: 0 });
}

export function isBefore(task: Problem, stage: Stage): boolean {
  return STAGES.indexOf(writingOf(task).stage) < STAGES.indexOf(stage);
}

export function withReply(task: Problem, text: string): Problem {
  const { replies, childSaid } = writingOf(task);
  const kept = text.slice(0, LONGEST_KEPT).toWellFormed();
  return withWriting(task, { replies: replies + 1, childSaid: [...childSaid, kept].slice(-MESSAGES_KEPT) });
}

export function withDraft(task: Problem, draft: string): Problem {
  const { drafts, draftCount } = writingOf(task);
  if (draft === drafts.at(-1)) return task;
  return withWriting(task, { drafts: [...drafts, draft].slice(-DRAFTS_KEPT), draftCount: draftCount + 1 });
}

/** All that the child has written or handed in for it. */
export function ownWords(task: Problem): string[] {
  const { drafts, childSaid } = writingOf(task);
  return [briefOf(task), ...childSaid, ...drafts];
}

/** Notes the words in a model's reply that the child has not used yet. */
export function withTutorsWords(task: Problem, reply: string): Problem {
  if (!task.writing || reply === "") return task;
  const own = new Set(ownWords(task).flatMap((text) => runsOf(spellingsIn(text), BORROWED_RUN)));
  const fresh = runsOf(spellingsIn(reply), BORROWED_RUN).filter((run) => !own.has(run));
  return withWriting(task, { tutorSaid: [...new Set([...task.writing.tutorSaid, ...fresh])].slice(-RUNS_KEPT) });
}

/** How many words of the latest draft first appeared in the tutor's. */
export function countBorrowed(task: Problem): number {
  return foundIn(writingOf(task).tutorSaid, spellingsIn(latestDraft(task)), BORROWED_RUN).filter(Boolean).length;
}
