import { HOUR } from "../../domain/clock.ts";
import type { Problem } from "../../domain/problems.ts";
import { countWords } from "../../subjects/writing/prose.ts";
import { lengthLine } from "../../tutor/writing/feedback.ts";
import { countBorrowed, latestDraft, writingOf } from "../../tutor/writing/state.ts";

const MOST_PIECES = 4;
const LIMIT_OF_THE_COUNT = "Words taken from anywhere but the tutor cannot be detected.";

function touchedAt({ workedAt, openedAt }: Problem): number {
  return (workedAt ?? openedAt).getTime();
}

function describePiece(task: Problem, now: Date): string {
  const { stage, draftCount } = writingOf(task);
  const hours = Math.round((now.getTime() - touchedAt(task)) / HOUR);
  const standing = `• Writing: "${task.statement}". Stage: ${stage}. Last worked on ${hours} hours ago.`;
  const [words, borrowed] = [countWords(latestDraft(task)), countBorrowed(task)];
  if (words === 0) return `${standing} No draft was sent.`;
  const share = `${borrowed} of its ${words} words (${Math.round((100 * borrowed) / words)}%)`;
  return [
    `${standing} Drafts sent: ${draftCount}.`,
    `Of the latest, ${share} first appeared in the tutor's replies.`,
    `Its length, as the child sees it: "${lengthLine("en", task)}"`,
  ].join(" ");
}

/** What code has counted of a child's latest pieces of writing, for a model. It holds none of the drafts. */
export function writingFacts(tasks: Problem[], now: Date): string {
  const pieces = tasks.filter(({ writing }) => writing).toSorted((a, b) => touchedAt(b) - touchedAt(a));
  const lines = pieces.slice(0, MOST_PIECES).map((piece) => describePiece(piece, now));
  return lines.length === 0 ? "" : [...lines, LIMIT_OF_THE_COUNT].join("\n");
}
