import { Bell } from "../../domain/bell.ts";
import { earlier, MINUTE } from "../../domain/clock.ts";
import type { Child, Family } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import { expiryFor } from "../../domain/retention.ts";
import type { Worry } from "../../domain/worries.ts";
import type { Told } from "../../safety/crisis.ts";
import { type Alert, alertsSince, insertAlert, updateAlert } from "../../store/alerts.ts";
import { lockPerson } from "../../store/families.ts";
import { copiesOf } from "../../store/outbox.ts";
import { withholdTurnsSince } from "../../store/turns.ts";
import { type Context, transact } from "../context.ts";
import { LOW_MERGE_MS, TELLING_MS } from "./lately.ts";
import { alertTopic, nextRepeat, sendFirst } from "./send.ts";

/** A child often tells it in pieces, and the first pieces may have been answered already. */
const LEAD_UP_MS = 5 * MINUTE;
/** How long a child's reply waits for the alert to leave ahead of it. */
const HEAD_START_MS = 3000;

export interface Disclosure {
  worry: Worry;
  saidAt: Date;
  tryOut: boolean;
}

/** Low worries merge, so that nobody mutes the bot. An urgent one merges only with its own unseen twin. */
function covers(alert: Alert, { worry, tryOut }: Disclosure, now: Date): boolean {
  if (alert.level !== worry.level || alert.aboutHome !== worry.aboutHome || alert.tryOut !== tryOut) return false;
  if (worry.level === "low") return true;
  const recent = alert.createdAt > earlier(now, TELLING_MS);
  return recent && alert.seenAt === null && alert.kind === (worry.kind ?? "other");
}

/** Stores the alert and queues its messages together. Gives its id, or null when there is no worry. */
export async function raiseAlert(ctx: Context, family: Family, child: Child, said: Disclosure): Promise<string | null> {
  const { level, kind, aboutHome } = said.worry;
  if (level === "none") return null;
  return transact(ctx, async (tx) => {
    const now = tx.clock.now();
    await lockPerson(tx.db, child.id);
    if (aboutHome) await withholdTurnsSince(tx.db, child.id, earlier(now, LEAD_UP_MS));

    const recent = await alertsSince(tx.db, [child.id], earlier(now, LOW_MERGE_MS));
    const twin = recent.find((alert) => covers(alert, said, now));
    if (twin) {
      await updateAlert(tx.db, twin.id, { mentions: twin.mentions + 1, mentionedAt: now });
      return twin.id;
    }
    const alert = await insertAlert(tx.db, {
      id: newId(),
      childId: child.id,
      level,
      kind: kind ?? "other",
      aboutHome,
      tryOut: said.tryOut,
      saidAt: said.saidAt,
      createdAt: now,
      mentionedAt: now,
      repeatAt: level === "urgent" ? nextRepeat(0, now) : null,
      expiresAt: expiryFor("child", now),
    });
    await sendFirst(tx, { alert, family, child });
    return alert.id;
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
