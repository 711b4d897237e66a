import { MIMEType } from "node:util";
import { LIMITS } from "../../domain/limits.ts";
import { BODY_BYTES } from "./guard.ts";

const LONGEST_BODY = LIMITS.attachmentBytes + BODY_BYTES;

/**
 * An upload's fields. Reading stops at the limit, and the form is closed off there: the file is then too big
 * or missing, but the caption ahead of it can still be read.
 */
export async function readUploadForm(request: Request): Promise<{ fields: object; isCutShort: boolean }> {
  const type = request.headers.get("content-type") ?? "";
  const enough = Number(request.headers.get("content-length")) > LONGEST_BODY ? BODY_BYTES : LONGEST_BODY;
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > enough) break;
  }
  const isCutShort = bytes > enough;
  if (isCutShort) chunks.push(Buffer.from(`\r\n--${new MIMEType(type).params.get("boundary")}--\r\n`));
  const form = await new Response(Buffer.concat(chunks), { headers: { "content-type": type } }).formData();
  return { fields: Object.fromEntries(form), isCutShort };
}
