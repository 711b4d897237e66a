import { PlainError } from "../domain/errors.ts";
import { LIMITS } from "../domain/limits.ts";
import { type Attachment, storableText } from "../domain/messages.ts";

const DOWNLOAD_TIMEOUT_MS = 60_000;

const WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

const READABLE: { kind: Attachment["kind"]; mediaType: string; endings: string[] }[] = [
  { kind: "calendar", mediaType: "text/calendar", endings: [".ics"] },
  { kind: "pdf", mediaType: "application/pdf", endings: [".pdf"] },
  { kind: "photo", mediaType: "image/", endings: [".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif"] },
  { kind: "voice", mediaType: "audio/", endings: [".ogg", ".oga", ".opus", ".m4a", ".mp3", ".wav"] },
  { kind: "document", mediaType: WORD, endings: [".docx", ".txt", ".csv", ".tsv"] },
];

/** A sticker, a poll, a location: something was sent, and there is no file worth fetching. */
export const UNREADABLE: Attachment = { kind: "other", ref: "", name: null, mediaType: null, bytes: null };

/** Phones often label a file as plain bytes, so its name counts as much as its type. */
export function describeFile(file: { ref: string; name?: string; mediaType?: string; bytes?: number }): Attachment {
  const name = file.name ? storableText(file.name) : null;
  const mediaType = file.mediaType ? storableText(file.mediaType).toLowerCase() : null;
  const readable =
    READABLE.find((known) => mediaType?.startsWith(known.mediaType)) ??
    READABLE.find(({ endings }) => endings.some((ending) => name?.toLowerCase().endsWith(ending)));
  return { kind: readable?.kind ?? "other", ref: file.ref, name, mediaType, bytes: file.bytes ?? null };
}

/** A file's address is a secret, so whatever goes wrong is told in fixed words and with no cause attached. */
export async function downloadFile(attachment: Attachment, locate: () => Promise<string>): Promise<Uint8Array> {
  refuseIfTooBig(attachment.bytes ?? 0);
  try {
    const response = await fetch(await locate(), { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok || !response.body) throw new Error("The file was not served.");
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.body) {
      bytes += chunk.length;
      refuseIfTooBig(bytes);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error instanceof PlainError ? error : new PlainError("That file could not be fetched. Please send it again.");
  }
}

function refuseIfTooBig(bytes: number): void {
  if (bytes <= LIMITS.attachmentBytes) return;
  throw new PlainError(`That file is over ${LIMITS.attachmentBytes / 1024 / 1024} MB. Please send a smaller one.`);
}
