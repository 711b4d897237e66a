import { revises } from "../../subjects/writing/drafts.ts";
import { countWords, holdsWords, runsOf, sentencesIn, spellingsIn } from "../../subjects/writing/prose.ts";
import { opensWith, says } from "../hearing.ts";

// Tells a child's writing from the chat around it, and a draft from a plan or a brief.

const LONGEST_REMARK = 30;
const LONGEST_ASIDE = 8;
const MOST_SENTENCES_IN_A_MEND = 3;
/** A label or a query, and then the writing. Prose would go on from a question with a capital. */
const ASIDE = /^[^.!?:\n"“«]+(?::\s+|\?+\s+(?=\p{Ll}))/u;
const FEWEST_POINTS = 3;
const POINT = /^\s*(?:[-*•–·]|\d{1,2}[).:]|[\p{L}\d ]{1,16}[:=–-] )/u;

/** A message, as what the child says to the buddy and the text that they hand in. */
export interface HandedIn {
  remark: string;
  body: string;
  /** Words of the draft that the remark names as the ones to replace. */
  old?: string;
}

function isRemark(text: string): boolean {
  const isToBuddy = says(text, "heard-writing-remark") || says(text, "heard-writing-check");
  return countWords(text) <= LONGEST_REMARK && isToBuddy;
}

/** "here's my story:" above it and "is that ok?" below it are no part of the story. */
export function splitHandedIn(message: string): HandedIn {
  const text = message.trim();
  const leadEnd = text.search(/[:\n]/) + 1;
  const lead = leadEnd > 0 && isRemark(text.slice(0, leadEnd)) ? text.slice(0, leadEnd) : "";
  const rest = text.slice(lead.length).trim();
  const last = sentencesIn(rest).at(-1);
  const isAsking = last && last.start > 0 && isRemark(last.text) && opensWith(last.text, "heard-writing-closing");
  const bodyEnd = isAsking ? last.start : rest.length;
  return { remark: `${lead} ${rest.slice(bodyEnd)}`.trim(), body: rest.slice(0, bodyEnd).trim() };
}

/** The longest run of these words that the draft has too. */
function quotedFrom(draft: string, text: string): string | undefined {
  const words = spellingsIn(text);
  const longestFirst = words.flatMap((_, fewer) => runsOf(words, words.length - fewer));
  return longestFirst.find((run) => holdsWords(draft, run));
}

/** "So" and "ok" join chat to writing. With a capital they are the writing's own. */
function withoutJoiners(text: string): string {
  const [first = "", ...rest] = text.split(/(?<=\s)(?=\S)/);
  const isJoiner = /^\p{Ll}/u.test(first) && rest.length > 0 && says(first, "heard-writing-joiner");
  return isJoiner ? withoutJoiners(rest.join("")) : text;
}

/**
 * A mend to a draft comes in the middle of talk: "instead of it is bad: …", "avoir? so …". Words ahead of it are
 * the child's writing only if the draft has them already. `isRedraft` says that a model took it for a mend.
 */
export function splitMend(handed: HandedIn, draft: string, isRedraft: boolean): HandedIn {
  const { remark, body } = handed;
  if (draft === "" || sentencesIn(body).length > MOST_SENTENCES_IN_A_MEND) return handed;
  const [aside = ""] = ASIDE.exec(body) ?? [];
  const rest = body.slice(aside.length);
  const isOwn = (words: string): boolean => sentencesIn(draft).some(({ text }) => text.startsWith(words.trim()));
  if (aside === "" || isOwn(aside)) {
    const [opening = ""] = body.split(/\s/);
    return isRedraft && !isOwn(opening) ? { remark, body: withoutJoiners(body) } : handed;
  }
  const replaces = countWords(aside) <= LONGEST_REMARK && opensWith(aside, "heard-writing-instead");
  const old = replaces ? quotedFrom(draft, aside) : undefined;
  // "He had one fear: the dark" reworks a sentence with both its halves.
  const isProse = /^\p{Lu}/u.test(aside) && /:\s+$/.test(aside) && /^\p{Ll}/u.test(rest);
  const isChat = countWords(aside) <= LONGEST_ASIDE && !isProse && (isRedraft || revises(draft, rest));
  if (!isChat && !(old && aside.includes(":") && !isProse)) return handed;
  return { remark: `${remark} ${aside}`.trim(), body: withoutJoiners(rest), old };
}

export function looksLikePlan({ remark, body }: HandedIn): boolean {
  const lines = body.split("\n").filter((line) => line.trim() !== "");
  const points = lines.filter((line) => POINT.test(line));
  return says(remark, "heard-writing-plan") || (points.length >= FEWEST_POINTS && 2 * points.length > lines.length);
}

export function looksLikeBrief({ remark, body }: HandedIn): boolean {
  return says(remark, "heard-writing-brief") || opensWith(body, "heard-writing-brief");
}
