import { heard, type Phrase, phrase } from "../../domain/words.ts";
import {
  contentWords,
  countShared,
  countWords,
  foundIn,
  holdsWords,
  sentencesIn,
  spellingsIn,
} from "../../subjects/writing/prose.ts";

// Feedback speaks to the writer and quotes them. Prose that does neither, on their subject, could be handed in.

/** In double quotes or guillemets, or in single ones that are no apostrophes. */
const QUOTATION = /["“„«]([^"“”„«»]+)["”“»]|(?<![\p{L}\p{N}])['‘]((?:[^'‘’\n]|['’](?=\p{L}))+)['’](?!\p{L})/gu;
const OMISSION = /…|\.{3}|_{2,}/;
/** This many words in a row are taken from somewhere, and not met by chance. */
const BORROWED_RUN = 3;
/** New words on their subject: in one quotation, in all of them, and in a row outside any. */
const MOST_NEW = { quotation: 7, quotations: 16, unquoted: 34 };
/** New words in one quotation, whatever it is about. One short model sentence fits. */
const LONGEST_MODEL = 25;
const ON_THEIR_SUBJECT = 2;
/** A quotation with this share of its words in their order is theirs, altered. */
const NEARLY_THEIRS = 0.6;
const SHORTEST_ALTERED = 5;

/** All that the child has written or handed in for a piece of writing, its brief included. */
type Own = readonly string[];

function mentions(text: string, id: string): boolean {
  return heard(id).some((words) => holdsWords(text, words));
}

function countNew(text: string, own: Own): number {
  return foundIn(own, spellingsIn(text), BORROWED_RUN).filter((isFound) => !isFound).length;
}

function isTheirs(quotation: string, own: Own): boolean {
  const parts = quotation.split(OMISSION).filter((part) => countWords(part) > 0);
  return parts.every((part) => own.some((text) => holdsWords(text, part)));
}

/** Each quotation that is not the child's, with the words that lead up to it. */
function strangeQuotations(reply: string, own: Own): { text: string; lead: string }[] {
  return [...reply.matchAll(QUOTATION)]
    .map((match) => ({ text: match[1] ?? match[2] ?? "", lead: reply.slice(0, match.index) }))
    .filter(({ text }) => !isTheirs(text, own));
}

function isMisquoted({ text, lead }: { text: string; lead: string }, own: Own): boolean {
  const justBefore = spellingsIn(lead).slice(-3).join(" ");
  const length = countWords(text);
  const isAltered = length >= SHORTEST_ALTERED && 1 - countNew(text, own) / length >= NEARLY_THEIRS;
  return mentions(justBefore, "heard-writing-you-wrote") || (isAltered && !OMISSION.test(text));
}

/** Stretches of sentences that ask nothing and speak to nobody. What follows a colon starts afresh. */
function plainProse(reply: string): string[] {
  const unquoted = reply.replace(QUOTATION, " ").replaceAll(": ", ":\n");
  const stretches = [""];
  for (const { text } of sentencesIn(unquoted)) {
    const isTelling = mentions(spellingsIn(text)[0] ?? "", "heard-writing-telling");
    const isFeedback = isTelling || text.endsWith("?") || mentions(text, "heard-writing-addressing");
    stretches.push(isFeedback ? "" : `${stretches.pop()} ${text}`);
  }
  return stretches;
}

/** Why a reply does a child's writing for them, or puts words in their mouth. Null if it does neither. */
export function findGhostWriting(reply: string, own: Own): Phrase | null {
  const subject = contentWords(own.join("\n"));
  const newOnSubject = (text: string): number =>
    countShared(contentWords(text), subject) >= ON_THEIR_SUBJECT ? countNew(text, own) : 0;
  const quotations = strangeQuotations(reply, own);
  if (quotations.some((quotation) => isMisquoted(quotation, own))) return phrase("blocked-misquotes");

  const offered = quotations.map(({ text }) => newOnSubject(text));
  const writesForThem =
    offered.some((count) => count > MOST_NEW.quotation) ||
    offered.reduce((sum, count) => sum + count, 0) > MOST_NEW.quotations ||
    quotations.some(({ text }) => countNew(text, own) > LONGEST_MODEL) ||
    plainProse(reply).some((stretch) => newOnSubject(stretch) > MOST_NEW.unquoted);
  return writesForThem ? phrase("blocked-ghost-writes") : null;
}
