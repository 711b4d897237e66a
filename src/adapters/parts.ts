import type { Sent } from "./channel.ts";

export type Unsent = Exclude<Sent, { messageId: string }>;

/** Sends in order the parts that have yet to arrive, and stops at the first that fails. */
export async function sendParts<Part>(
  parts: Part[],
  alreadySent: number,
  sendPart: (part: Part, index: number) => Promise<string>,
  explain: (error: unknown, partsSent: number) => Unsent,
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
