import { Bell } from "../../domain/bell.ts";
import { earlier, HOUR, MINUTE } from "../../domain/clock.ts";
import type { Child, Family } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import { expiryFor } from "../../domain/retention.ts";
import { isStandIn } from "../../domain/stand-ins.ts";
import type { Worry } from "../../domain/worries.ts";
import type { Told } from "../../safety/crisis.ts";
import { type Alert, alertsMentionedSince, insertAlert, updateAlert } from "../../store/alerts.ts";
import { signal } from "../../store/db.ts";
import { lockPerson } from "../../store/families.ts";
import { copiesOf } from "../../store/outbox.ts";
import { withholdTurnsSince } from "../../store/turns.ts";
import { confideSince } from "../../store/web-messages.ts";
import { type Context, transact } from "../context.ts";
import { HOME_OPEN_MS, openWorries, TELLING_MS } from "./lately.ts";
import { alertTopic, nextRepeat, sendFirst } from "./send.ts";

/** A child often tells it in pieces, and the first pieces may have been answered already. */
const LEAD_UP_MS = 5 * MINUTE;
/** How long a child's reply waits for the alert to leave ahead of it. */
const HEAD_START_MS = 1500;
const LOW_MERGE_MS = 6 * HOUR;

/** Low worries merge, so that nobody mutes the bot. An urgent one merges only with its own unseen twin. */
function covers(alert: Alert, worry: Worry, now: Date): boolean {
  if (alert.aboutHome !== worry.aboutHome) return false;
  if (worry.level === "urgent") {
    const recent = alert.createdAt > earlier(now, TELLING_MS);
    return recent && alert.level === "urgent" && alert.seenAt === null && alert.kind === (worry.kind ?? "other");
  }
  // A child who frets over having told must not set off a new message by it.
  const isFretting = worry.aboutHome && worry.kind === "other";
  return isFretting || (alert.level === "low" && alert.createdAt > earlier(now, LOW_MERGE_MS));
}

/** Takes what led up to a worry about home out of a parent's sight. */
export async function keepFromParents(tx: Context, child: Child): Promise<void> {
  const since = earlier(tx.clock.now(), LEAD_UP_MS);
  await withholdTurnsSince(tx.db, child.id, since);
  await confideSince(tx.db, child.id, since);
  await signal(tx.db, "roster", "");
}

export interface Raised {
  alertId: string | null;
  /** As it was raised, which may be about home when the words alone were not. */
  worry: Worry;
}

/** Stores the alert and queues its messages together. With no worry, or an unsure one, there is no alert. */
export async function raiseAlert(
  ctx: Context,
  family: Family,
  child: Child,
  said: Worry,
  occasion: { saidAt: Date; unanswered?: true },
): Promise<Raised> {
  const { level } = said;
  if (level === "none" || said.unsure) return { alertId: null, worry: said };
  return transact(ctx, async (tx) => {
    const now = tx.clock.now();
    await lockPerson(tx.db, child.id);
    const open = await alertsMentionedSince(tx.db, child.id, earlier(now, HOME_OPEN_MS));
    // While a worry about home is open any other may have the same cause, so it too goes to the trusted adult first.
    const worry = (await openWorries(tx, child)).home.aboutHome ? { ...said, aboutHome: true } : said;
    if (worry.aboutHome) await keepFromParents(tx, child);

    const twin = open.find((alert) => covers(alert, worry, now));
    if (twin) {
      await updateAlert(tx.db, twin.id, { mentions: twin.mentions + 1, mentionedAt: now });
      return { alertId: twin.id, worry };
    }
    const alert = await insertAlert(tx.db, {
      id: newId(),
      childId: child.id,
      level,
      kind: worry.kind ?? "other",
      aboutHome: worry.aboutHome,
      tryOut: isStandIn(child.id),
      ...occasion,
      createdAt: now,
      mentionedAt: now,
      repeatAt: level === "urgent" ? nextRepeat(0, now) : null,
      expiresAt: expiryFor("child", now),
    });
    await sendFirst(tx, { alert, family, child });
    return { alertId: alert.id, worry };
  });
}

/** Gives the alert a moment to arrive, then says who really has it. An open web page gets that moment to show an urgent one. */
export async function whoWasTold(ctx: Context, family: Family, alertId: string, isUrgent: boolean): Promise<Told> {
  const topic = alertTopic(alertId);
  const bell = new Bell();
  const stopListening = ctx.signals.on("sent", (sent) => sent === topic && bell.ring());
  const patience = AbortSignal.timeout(HEAD_START_MS);
  try {
    for (;;) {
      const copies = await copiesOf(ctx.db, topic);
      const delivered = copies.filter(({ state }) => state === "delivered");
      const mayYetShow = isUrgent && delivered.length === 0;
      const isOnItsWay = copies.some(({ state }) => state === "waiting" || (state === "posted" && mayYetShow));
      if (patience.aborted || !isOnItsWay) {
        const roles = delivered.map(({ personId }) => family.people.find(({ id }) => id === personId)?.role);
        if (roles.includes("parent")) return "parent";
        return roles.includes("adult") ? "trusted_adult" : "nobody";
      }
      await bell.sleep(HEAD_START_MS, patience);
    }
  } finally {
    stopListening();
  }
}
