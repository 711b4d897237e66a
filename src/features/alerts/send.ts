import { later, MINUTE } from "../../domain/clock.ts";
import { type Adult, type Child, type Family, parentsOf, trustedAdultsOf } from "../../domain/family.ts";
import { isNotifier, privateChat } from "../../domain/messages.ts";
import type { Worry } from "../../domain/worries.ts";
import type { Account } from "../../store/accounts.ts";
import { type Alert, lockAlert, updateAlert } from "../../store/alerts.ts";
import { findMembership } from "../../store/families.ts";
import { copiesOf, type Outgoing } from "../../store/outbox.ts";
import { type Context, transact } from "../context.ts";
import { notifiersOf, pingCard } from "../notifiers/pings.ts";
import { seenUrl } from "../notifiers/seen-links.ts";
import { tell, usableAccounts } from "../tell.ts";
import { alertCard } from "./cards.ts";

/** The wait after each sending of an urgent alert. The last one repeats until somebody has seen it. */
const REPEAT_MINUTES = [5, 5, 10, 20, 30, 60, 120, 240];
/** From this repeat on, it goes to every adult on every account. */
const EVERYONE_FROM_ROUND = 2;
/** A chat that keeps losing its answers gets this many copies at once, and then only the timed repeats. */
const MOST_PROMPT_COPIES = 3;
/** A ping's link may be out of its reader's reach, and then nothing else would stop it. */
const MOST_PINGS = 10;

export interface Case {
  alert: Alert;
  family: Family;
  child: Child;
}

interface Recipient {
  adult: Adult;
  account: Account;
}

export function alertTopic(alertId: string): string {
  return `alert:${alertId}`;
}

export function nextRepeat(round: number, now: Date): Date {
  const minutes = REPEAT_MINUTES[Math.min(round, REPEAT_MINUTES.length - 1)] ?? 0;
  return later(now, minutes * MINUTE);
}

/** Locks the alert, so that two processes never send the same round. */
export function withCase(
  ctx: Context,
  alertId: string,
  work: (tx: Context, found: Case) => Promise<void>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    const alert = await lockAlert(tx.db, alertId);
    const member = alert && (await findMembership(tx.db, alert.childId));
    if (alert && member?.person.role === "child")
      await work(tx, { alert, family: member.family, child: member.person });
  });
}

/** Each adult's notifiers, and their chats up to `chatsEach`. */
async function recipients(ctx: Context, adults: Adult[], chatsEach?: number): Promise<Recipient[]> {
  const found: Recipient[] = [];
  for (const adult of adults) {
    const chats = (await usableAccounts(ctx, adult)).slice(0, chatsEach);
    const accounts = [...chats, ...(await notifiersOf(ctx, adult))];
    found.push(...accounts.map((account) => ({ adult, account })));
  }
  return found;
}

/** Who hears first, then who hears if they cannot be reached. A low worry troubles the trusted adult only if it is theirs. */
export function circlesFor(worry: Worry, family: Family): Adult[][] {
  if (worry.aboutHome) return [trustedAdultsOf(family), parentsOf(family)];
  return worry.level === "urgent" ? [parentsOf(family), trustedAdultsOf(family)] : [parentsOf(family)];
}

async function firstRecipients(ctx: Context, found: Case): Promise<Recipient[]> {
  for (const circle of circlesFor(found.alert, found.family)) {
    const main = await recipients(ctx, circle, 1);
    if (main.length > 0) return main;
  }
  return [];
}

function isCopyFor(copy: Outgoing, { account }: Recipient): boolean {
  return copy.channel === account.channel && copy.chatId === account.accountId;
}

async function sendTo(ctx: Context, found: Case, { adult, account }: Recipient, isRepeat: boolean): Promise<void> {
  const { alert, family, child } = found;
  const to = privateChat(account.channel, account.accountId);
  const card = isNotifier(account.channel)
    ? pingCard(alert.level, family, adult, seenUrl(ctx.publicUrl, family, account, alert.id))
    : alertCard(alert, family, child, adult, isRepeat);
  await tell(ctx, family, adult, card, { to, topic: alertTopic(alert.id), urgent: true });
}

export async function sendFirst(ctx: Context, found: Case): Promise<void> {
  const first = await firstRecipients(ctx, found);
  if (first.length === 0) ctx.log.error({ alertId: found.alert.id }, "no adult has an account to alert");
  for (const recipient of first) await sendTo(ctx, found, recipient, false);
}

export function repeatAlert(ctx: Context, alertId: string): Promise<void> {
  return withCase(ctx, alertId, async (tx, found) => {
    const now = tx.clock.now();
    if (!found.alert.repeatAt || found.alert.repeatAt > now) return;
    const round = found.alert.round + 1;
    const everyone = round >= EVERYONE_FROM_ROUND;
    const targets = everyone
      ? await recipients(tx, circlesFor(found.alert, found.family).flat())
      : await firstRecipients(tx, found);
    const copies = await copiesOf(tx.db, alertTopic(alertId));
    for (const target of targets) {
      const theirs = copies.filter((copy) => isCopyFor(copy, target));
      // A copy that has yet to leave needs no second one behind it.
      const pending = theirs.some(({ state }) => state === "waiting");
      const seenByThem = found.alert.seenAt !== null && target.adult.role === "parent";
      const hasHadEnough = isNotifier(target.account.channel) && theirs.length >= MOST_PINGS;
      if (!pending && !seenByThem && !hasHadEnough) await sendTo(tx, found, target, theirs.length > 0);
    }
    await updateAlert(tx.db, alertId, { round, repeatAt: nextRepeat(round, now) });
  });
}

/** A DM was refused: try every other account in the nearest circle that can still be reached, at once. */
async function tryOthers(tx: Context, found: Case, copies: Outgoing[]): Promise<void> {
  for (const circle of circlesFor(found.alert, found.family)) {
    const everyAccount = await recipients(tx, circle);
    const open = everyAccount.filter((one) => !copies.some((copy) => isCopyFor(copy, one) && copy.state === "refused"));
    const untried = open.filter((one) => !copies.some((copy) => isCopyFor(copy, one)));
    for (const recipient of untried) await sendTo(tx, found, recipient, false);
    if (open.length > 0) return;
  }
}

/** Called when a copy was refused, or left and was never acknowledged. Losing an alert is worse than repeating one. */
export function alertWentAstray(ctx: Context, copy: Outgoing, outcome: "refused" | "unknown"): Promise<void> {
  const [kind, alertId] = copy.topic?.split(":") ?? [];
  if (kind !== "alert" || !alertId || copy.replacesId) return Promise.resolve();
  return withCase(ctx, alertId, async (tx, found) => {
    if (found.alert.seenAt && !found.alert.repeatAt) return;
    const copies = await copiesOf(tx.db, alertTopic(alertId));
    if (outcome === "refused") return tryOthers(tx, found, copies);
    const same = (await recipients(tx, circlesFor(found.alert, found.family).flat())).find((one) =>
      isCopyFor(copy, one),
    );
    if (!same || copies.filter((one) => isCopyFor(one, same)).length >= MOST_PROMPT_COPIES) return;
    await sendTo(tx, found, same, true);
  });
}
