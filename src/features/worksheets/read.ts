import type { Card } from "../../domain/cards.ts";
import { earlier, MINUTE } from "../../domain/clock.ts";
import { LIMITS } from "../../domain/limits.ts";
import { storableText } from "../../domain/messages.ts";
import { phrase, type Wording, worded } from "../../domain/words.ts";
import { answeredAlbumCaption } from "../../store/inbox.ts";
import type { Item, Sheet } from "../../workers/pages/sheet.ts";
import { TOO_BIG } from "../../workers/pages/unread.ts";
import type { Context } from "../context.ts";
import { partsOf } from "./attachment.ts";
import { askConsent } from "./feature.ts";
import type { Asking, Part } from "./part.ts";

const ALBUM_MS = 10 * MINUTE;
/** Text with no spaces still has a limit. */
const LONGEST_PAGES = 12 * LIMITS.words;

/** What a child's attachments say. The pipeline screens all of it, as it does typed text. */
export interface Reading {
  /** From voice notes: the child's own words. */
  spoken: string;
  /**
   * From photos, PDFs and documents: any passage, then a line for each question, such as `3) 4 × 5 = 20`.
   * An answer is there only if the child wrote one. `__` is a gap to fill, and `[?]` could not be read.
   */
  pages: string;
  /** The numbers of the questions that may have been misread, such as "3" and "4b". */
  unsure: string[];
  /** Some of `pages` was read from a picture. */
  fromPhoto: boolean;
  /** Set when these are late pages of an album that has had its reply: the caption that came with it. */
  albumCaption: string | null;
  /** The provider would not look at a photo. */
  declined: boolean;
  /** Says what was not read, and why. It is the reply if there is no homework, and goes above the reply otherwise. */
  instead: Card | null;
  /** Runs in the turn's transaction. */
  afterwards(tx: Context): Promise<void>;
}

/** Where a second page or section starts again from 1, its numbers carry on, so that each names one question. */
function itemsIn(sheets: Sheet[]): Item[] {
  const used = new Set<string>();
  let [offset, highest] = [0, 0];
  return sheets
    .flatMap(({ items }) => items)
    .map((item) => {
      const printed = Number.parseInt(item.number, 10);
      if (Number.isNaN(printed)) return item;
      const shifted = () => item.number.replace(/^\d+/, String(printed + offset));
      if (used.has(shifted())) offset = highest + 1 - printed;
      highest = Math.max(highest, printed + offset);
      used.add(shifted());
      return { ...item, number: shifted() };
    });
}

function asText(sheets: Sheet[]): string {
  const items = itemsIn(sheets).map(({ number, text }) => `${number}) ${text}`.trim());
  return storableText([...sheets.map(({ prose }) => prose), ...items].filter(Boolean).join("\n")).replaceAll(
    "\ufffd",
    "[?]",
  );
}

function isTooLong(pages: string): boolean {
  return pages.length > LONGEST_PAGES || (pages.match(/\S*[\p{L}\d]\S*/gu) ?? []).length > LIMITS.words;
}

/** One reason for each thing that went unread, naming it if there were others. */
function reasonsIn(files: Part[][]): Wording[] {
  const reasons = files.flat().map(({ unread }) => unread);
  const [first] = reasons;
  if (first && reasons.every((reason) => JSON.stringify(reason) === JSON.stringify(first))) return [first];
  return files.flatMap((pages, file) =>
    pages.flatMap(({ unread }, page) => {
      if (!unread) return [];
      const why = pages.length > 1 ? phrase("unread-of-file", { place: page + 1, why: unread }) : unread;
      return files.length > 1 ? phrase("unread-one-of", { place: file + 1, count: files.length, why }) : why;
    }),
  );
}

async function filesIn(asking: Asking): Promise<Part[][]> {
  const { attachments, text } = asking;
  if (attachments.length === 0 && text === "") return [[{ unread: phrase("unread-other-kind") }]];
  if (attachments.length > LIMITS.pages) return [[{ unread: TOO_BIG }]];
  return Promise.all(attachments.map((attachment) => partsOf(asking, attachment)));
}

/** Runs during the debounce, perhaps more than once, so it changes nothing. */
export async function readAttachments(asking: Asking, albumId: string | null): Promise<Reading> {
  const { ctx, person, family, language } = asking;
  const files = await filesIn(asking);
  const parts = files.flat();
  const found = parts.flatMap(({ sheet }) => sheet ?? []);
  const isOver = isTooLong(asText(found));
  const sheets = isOver ? [] : found;
  const reasons = isOver ? [phrase("unread-too-many-words", { words: LIMITS.words })] : reasonsIn(files);
  return {
    spoken: storableText(parts.flatMap(({ spoken }) => spoken ?? []).join("\n")),
    pages: asText(sheets),
    unsure: itemsIn(sheets).flatMap(({ number, sure }) => (sure ? [] : number)),
    fromPhoto: parts.some(({ fromPhoto }) => fromPhoto),
    albumCaption:
      albumId && (await answeredAlbumCaption(ctx.db, person.id, albumId, earlier(ctx.clock.now(), ALBUM_MS))),
    declined: parts.some(({ declined }) => declined),
    instead: reasons.length > 0 ? { text: reasons.map((why) => worded(language, why)).join("\n") } : null,
    async afterwards(tx) {
      for (const consent of new Set(parts.flatMap(({ wants }) => wants ?? [])))
        await askConsent(tx, family, person, consent);
    },
  };
}
