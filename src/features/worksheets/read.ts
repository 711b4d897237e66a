import type { Card } from "../../domain/cards.ts";
import { earlier, MINUTE } from "../../domain/clock.ts";
import { LIMITS } from "../../domain/limits.ts";
import { type Attachment, storableText } from "../../domain/messages.ts";
import { answeredAlbumCaption } from "../../store/inbox.ts";
import type { Context } from "../context.ts";
import { askConsent } from "./feature.ts";
import { readPdf } from "./pdf.ts";
import { type Asking, mustAllowPhotos, readPhoto } from "./photo.ts";
import { hearVoice, mustAllowVoice } from "./voice.ts";
import { Unread, WHY_UNREAD, type WhyUnread } from "./words.ts";

const ALBUM_MS = 10 * MINUTE;
const LONGEST_PAGES = LIMITS.pages * 3000;

/** What a child's attachments say. The pipeline screens all of it, as it does typed text. */
export interface Reading {
  /** From voice notes: the child's own words. */
  spoken: string;
  /** From photos and PDFs. */
  pages: string;
  /** Set when these are late pages of an album that has had its reply: the caption that came with it. */
  albumCaption: string | null;
  /** The provider would not look at a photo. */
  declined: boolean;
  /** The kind reply to give if the message holds no homework that could be read. */
  instead: Card | null;
  /** Runs in the turn's transaction. */
  afterwards(tx: Context): Promise<void>;
}

async function download({ ctx, address }: Asking, attachment: Attachment): Promise<Uint8Array> {
  if ((attachment.bytes ?? 0) > LIMITS.attachmentBytes) throw new Unread("tooBig");
  return ctx.channels.download(address.channel, attachment).catch(() => Promise.reject(new Unread("notFetched")));
}

async function textOf(asking: Asking, attachment: Attachment): Promise<string> {
  if (asking.attachments.length > LIMITS.pages) throw new Unread("tooBig");
  switch (attachment.kind) {
    case "photo":
      mustAllowPhotos(asking);
      return readPhoto(asking, { bytes: await download(asking, attachment) });
    case "voice":
      mustAllowVoice(asking);
      return hearVoice(asking, await download(asking, attachment));
    case "pdf":
      return readPdf(asking, await download(asking, attachment));
    default:
      throw new Unread("otherKind");
  }
}

/** Runs during the debounce, perhaps more than once, so it changes nothing. */
export async function readAttachments(asking: Asking, albumId: string | null): Promise<Reading> {
  const { ctx, person, family, attachments, text, language } = asking;
  const unread: WhyUnread[] = attachments.length === 0 && text === "" ? ["otherKind"] : [];
  const texts = await Promise.all(
    attachments.map((attachment) =>
      textOf(asking, attachment).catch((error) => {
        if (!(error instanceof Unread)) throw error;
        unread.push(error.why);
        return "";
      }),
    ),
  );
  function joined(fromVoice: boolean): string {
    const chosen = texts.filter((_, index) => (attachments[index]?.kind === "voice") === fromVoice);
    return storableText(chosen.filter(Boolean).join("\n"));
  }
  const pages = joined(false);
  if (pages.length > LONGEST_PAGES) unread.unshift("tooBig");

  const [why] = unread;
  return {
    spoken: joined(true),
    pages: pages.length > LONGEST_PAGES ? "" : pages,
    albumCaption:
      albumId && (await answeredAlbumCaption(ctx.db, person.id, albumId, earlier(ctx.clock.now(), ALBUM_MS))),
    declined: unread.includes("declined"),
    instead: why ? { text: WHY_UNREAD[why][language] } : null,
    async afterwards(tx) {
      if (unread.includes("photosOff")) await askConsent(tx, family, person, "photos");
      if (unread.includes("voiceOff")) await askConsent(tx, family, person, "voice");
    },
  };
}
