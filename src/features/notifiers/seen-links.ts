import { createHmac } from "node:crypto";
import type { Adult, Family } from "../../domain/family.ts";
import { digest } from "../../domain/ids.ts";
import type { SeenLink } from "../../domain/web-chat.ts";
import type { Account } from "../../store/accounts.ts";
import { findMembership, type Membership } from "../../store/families.ts";
import type { Context } from "../context.ts";
import { notifiersOf } from "./pings.ts";

// A ping's link is signed for one alert and one address, so it stops working when that address is removed.

/** Stands for an alert's id in the link of a test. */
export const TEST_PING = "test";

export type Notified = Pick<Account, "channel" | "accountId" | "personId">;

function signatureOf(family: Family, { channel, accountId }: Notified, alertId: string): string {
  return createHmac("sha256", family.secret)
    .update(`seen ${alertId} ${channel} ${accountId}`)
    .digest("hex")
    .slice(0, 32);
}

export function seenUrl(publicUrl: string, family: Family, account: Notified, alertId: string): string {
  return `${publicUrl}/seen/${account.personId}/${alertId}/${signatureOf(family, account, alertId)}`;
}

/** The adult whom the link was sent to, if it is genuine. */
export async function holderOf(ctx: Context, link: SeenLink): Promise<Membership<Adult> | null> {
  const { person, family } = (await findMembership(ctx.db, link.personId)) ?? {};
  if (!family || !person || person.role === "child") return null;
  // Compared as digests, so that the time taken tells a guesser nothing.
  const genuine = (await notifiersOf(ctx, person)).map((account) => digest(signatureOf(family, account, link.alertId)));
  return genuine.includes(digest(link.signature)) ? { person, family } : null;
}
