import type { Panel } from "../../domain/cards.ts";
import type { Language } from "../../domain/language.ts";
import type { Problem } from "../../domain/problems.ts";
import { say } from "../../domain/words.ts";
import { FLAWS, type Flaw } from "../../domain/writing.ts";
import { compare } from "../../subjects/writing/drafts.ts";
import { lengthAskedFor, wordsToGo } from "../../subjects/writing/length.ts";
import { countWords } from "../../subjects/writing/prose.ts";
import { habitsIn } from "../../subjects/writing/style.ts";
import { shortened } from "../lessons.ts";
import { sentences } from "../plan/plan.ts";
import { briefOf, latestDraft, writingOf } from "./state.ts";

// What code can say of a draft without understanding it. It points, and never corrects.

const MOST_POINTED_AT = 4;
const MOST_LINES = 4;
const MOST_REWORKED = 3;
const LONGEST_QUOTED = 200;

/** How many words the latest draft is short by or, below zero, over by. */
export function shortfall(task: Problem): number {
  const asked = lengthAskedFor(briefOf(task));
  return asked ? wordsToGo(countWords(latestDraft(task)), asked) : 0;
}

export function lengthLine(language: Language, task: Problem): string {
  const asked = lengthAskedFor(briefOf(task));
  const gap = shortfall(task);
  const short = writingOf(task).stage === "finished" ? "writing-length-under" : "writing-length-short";
  const fit = gap === 0 ? "writing-length-fits" : gap > 0 ? short : "writing-length-over";
  return sentences(
    say(language, "writing-words", { count: countWords(latestDraft(task)) }),
    asked && say(language, "writing-length-asked", { ...asked }),
    asked && say(language, fit, { count: Math.abs(gap) }),
  );
}

function changesLine(language: Language, task: Problem): string {
  const before = writingOf(task).drafts.at(-2);
  if (before === undefined) return "";
  const { reworked, added, cut } = compare(before, latestDraft(task));
  return say(language, "writing-changes", { reworked: reworked.length, added, cut });
}

export function draftPanel(language: Language, task: Problem): Panel {
  return {
    title: say(language, "writing-label-draft", { number: writingOf(task).draftCount }),
    text: [lengthLine(language, task), changesLine(language, task)].filter(Boolean).join("\n"),
  };
}

/** The same for a tutor model, with the sentences that changed. */
export function draftNotes(task: Problem): string {
  const before = writingOf(task).drafts.at(-2);
  const reworked = before === undefined ? [] : compare(before, latestDraft(task)).reworked.slice(0, MOST_REWORKED);
  const pairs = reworked.map(
    (pair) => `Was: ${shortened(pair.before, LONGEST_QUOTED)}\nNow: ${shortened(pair.after, LONGEST_QUOTED)}`,
  );
  return [`Code shows them this, so do not repeat it: ${draftPanel("en", task).text}`, ...pairs].join("\n");
}

/** Null when code has found nothing to point at. */
export function pointersPanel(language: Language, draft: string, flaws: Flaw[]): Panel | null {
  const found = FLAWS.map((kind) => {
    const places = new Set(flaws.filter((flaw) => flaw.kind === kind).map(({ words }) => words));
    return { kind, quoted: [...places].map((words) => say(language, "writing-quoted", { words })) };
  }).filter(({ quoted }) => quoted.length > 0);
  const pointers = [
    ...found.map(({ kind, quoted }) =>
      say(language, `writing-flaw-${kind}`, { words: quoted.slice(0, MOST_POINTED_AT).join(", ") }),
    ),
    ...habitsIn(draft).map(({ kind, words }) => say(language, `writing-habit-${kind}`, { words })),
  ];
  if (pointers.length === 0) return null;
  const lines = pointers.slice(0, MOST_LINES).map((pointer) => `• ${pointer}`);
  const hasMore = pointers.length > MOST_LINES || found.some(({ quoted }) => quoted.length > MOST_POINTED_AT);
  if (hasMore) lines.push(say(language, "writing-more-flaws"));
  return { title: say(language, "writing-label-look-again"), text: lines.join("\n") };
}
