import type { Sent } from "./channel.ts";

export type Unsent = Exclude<Sent, { messageId: string }>;

type Explain = (error: unknown, partsSent: number) => Unsent;

/** Failures of looking up the server, connecting or agreeing on TLS. */
const BEFORE_SENDING = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|CERT|CONNECT_TIMEOUT|\bconnect E|before secure TLS/;

/** Whether a network error shows that the request cannot have arrived. */
export function neverLeft(error: unknown): boolean {
  return error instanceof Error && BEFORE_SENDING.test(`${"code" in error ? error.code : ""} ${error.message}`);
}

/** Sends in order the parts that have yet to arrive, and stops at the first that fails. */
export async function sendParts<Part>(
  parts: Part[],
  alreadySent: number,
  sendPart: (part: Part, index: number) => Promise<string>,
  explain: Explain,
): Promise<Sent> {
  let messageId: string | null = null;
  for (const [index, part] of parts.entries()) {
    if (index < alreadySent) continue;
    try {
      messageId = await sendPart(part, index);
    } catch (error) {
      return explain(error, index);
    }
  }
  if (messageId === null) return { outcome: "refused", reason: "There was nothing to send." };
  return { outcome: "delivered", messageId };
}

/** Only the last part's id is known, so that part is the one redrawn. An edit is always safe to repeat. */
export async function sendEdit<Part>(
  parts: Part[],
  editPart: (part: Part) => Promise<string>,
  explain: Explain,
): Promise<Sent> {
  const sent = await sendParts(parts.slice(-1), 0, editPart, explain);
  return sent.outcome === "unknown" ? { outcome: "retry", afterMs: null, partsSent: 0 } : sent;
}
