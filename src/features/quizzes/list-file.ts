import { PlainError } from "../../domain/errors.ts";
import { phrase } from "../../domain/words.ts";
import { readDocument } from "../../workers/pages/jobs.ts";
import type { Request } from "../feature.ts";
import { download } from "../worksheets/attachment.ts";

/** The text of the file that came with a message. Null when none did. */
export async function fileSent(request: Request): Promise<string | null> {
  const [file, ...others] = request.attachments;
  if (!file) return null;
  if (others.length > 0 || file.kind !== "document") throw new PlainError(phrase("list-one-file"));
  return readDocument(await download(request, file));
}
