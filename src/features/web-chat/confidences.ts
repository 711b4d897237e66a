import { earlier } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import { checkInsSince } from "../../store/check-ins.ts";
import { judgeMessage, type Privacy, unjudgedFrom } from "../../store/web-messages.ts";
import { isConfided, TELLING_MS, worryLately } from "../alerts/lately.ts";
import type { Context } from "../context.ts";

// A parent can pair any browser as their child's. So what a child writes shows only on the device that wrote it
// until it has been answered, and for good if it was a worry. The reply keeps the same company.

/** Settles who may see the device's answered messages, and gives the same verdict for the reply to them. */
export async function judgeExchange(tx: Context, child: Child, deviceId: string): Promise<Privacy> {
  const written = await unjudgedFrom(tx.db, child.id, deviceId);
  const checkIns = await checkInsSince(tx.db, child.id, earlier(tx.clock.now(), TELLING_MS));
  const worries = [await worryLately(tx, child), ...written.map(({ worry }) => worry)];
  const isWorry = checkIns.length > 0 || worries.some(({ level }) => level !== "none");
  const words = written.map(({ text }) => text).join("\n");
  const privacy = isWorry || (await isConfided(tx, child, words)) ? "confided" : "shared";
  const stillWaiting = new Set(written.filter(({ doneAt }) => doneAt === null).map(({ id }) => id));
  for (const { id } of written) {
    if (privacy === "confided" || !stillWaiting.has(id)) await judgeMessage(tx.db, child.id, id, privacy);
  }
  return privacy;
}
