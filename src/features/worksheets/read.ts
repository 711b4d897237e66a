import type { Card } from "../../domain/cards.ts";
import { FIXED_REPLIES } from "../../safety/fixed-replies.ts";
import type { Context } from "../context.ts";
import type { Request } from "../feature.ts";

/** What a child's attachments say. The pipeline screens all of it, as it does typed text. */
export interface Reading {
  /** From voice notes: the child's own words. */
  spoken: string;
  /** From photos and PDFs. */
  pages: string;
  /** The kind reply to give if the message holds no homework that could be read. */
  instead: Card | null;
  /** Runs in the turn's transaction. */
  afterwards?(tx: Context): Promise<void>;
}

/** Runs during the debounce, perhaps more than once, so it changes nothing. */
export async function readAttachments(request: Omit<Request, "commit">, _albumId: string | null): Promise<Reading> {
  const { attachments, text, language } = request;
  const unread = attachments.length > 0 || text === "";
  return { spoken: "", pages: "", instead: unread ? { text: FIXED_REPLIES.unreadable[language] } : null };
}
