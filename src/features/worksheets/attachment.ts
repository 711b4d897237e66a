import { MINUTE } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import type { Attachment } from "../../domain/messages.ts";
import { phrase } from "../../domain/words.ts";
import { readDocument, readPdf, readPhoto } from "../../workers/pages/jobs.ts";
import type { Photographed } from "../../workers/pages/photo.ts";
import type { Sheet } from "../../workers/pages/sheet.ts";
import { tooBig } from "../../workers/pages/unread.ts";
import { type Asking, asUnread, type Part } from "./part.ts";
import { lookAt } from "./photo.ts";
import { hear, whyNotHeard } from "./voice.ts";

type Page = Sheet | Photographed;

/** Longer than the longest debounce. */
const KEPT_MS = MINUTE;
/** Each page of an album starts the reading afresh, and OCR is too slow to repeat. */
const lately = new Map<string, Promise<Page[]>>();

export async function download({ ctx, address }: Asking, attachment: Attachment): Promise<Uint8Array> {
  if ((attachment.bytes ?? 0) > LIMITS.attachmentBytes) tooBig();
  return ctx.channels.download(address.channel, attachment).catch(() => {
    throw new PlainError(phrase("unread-not-fetched"));
  });
}

async function readHere(asking: Asking, attachment: Attachment): Promise<Page[]> {
  const bytes = await download(asking, attachment);
  if (attachment.kind === "photo") return [await readPhoto(bytes, asking.language)];
  if (attachment.kind === "document") return [{ prose: await readDocument(bytes), isProseSure: true, items: [] }];
  const pages = await readPdf(bytes);
  return Promise.all(pages.map((page) => ("scan" in page ? readPhoto(page.scan, asking.language) : page)));
}

function readOnce(asking: Asking, attachment: Attachment): Promise<Page[]> {
  const key = `${asking.person.id} ${attachment.ref}`;
  const known = lately.get(key);
  if (known) return known;
  const reading = readHere(asking, attachment);
  const forget = () => lately.delete(key);
  lately.set(key, reading);
  reading.then(() => setTimeout(forget, KEPT_MS).unref(), forget);
  return reading;
}

async function read(asking: Asking, attachment: Attachment): Promise<Part[]> {
  switch (attachment.kind) {
    case "voice":
      return [(await whyNotHeard(asking)) ?? (await hear(asking, await download(asking, attachment)))];
    case "photo":
    case "pdf":
    case "document": {
      const pages = await readOnce(asking, attachment);
      const isEmpty = pages.every((page) => !("jpeg" in page) && page.prose === "" && page.items.length === 0);
      if (isEmpty) return [{ unread: phrase("unread-empty") }];
      return Promise.all(pages.map((page) => ("jpeg" in page ? lookAt(asking, page) : { sheet: page })));
    }
    default:
      return [{ unread: phrase("unread-other-kind") }];
  }
}

/** What each page of an attachment says, or why it was not read. */
export function partsOf(asking: Asking, attachment: Attachment): Promise<Part[]> {
  return read(asking, attachment).catch((error) => [asUnread(error)]);
}
