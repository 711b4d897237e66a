import type { Card } from "../../domain/cards.ts";
import { type Adult, type Family, languageOf } from "../../domain/family.ts";
import { isNotifier } from "../../domain/messages.ts";
import { phrase, say } from "../../domain/words.ts";
import { type Account, accountsOf } from "../../store/accounts.ts";
import type { Context } from "../context.ts";

export type PingKind = "urgent" | "low" | "test";

/** An adult's notifiers that are switched on. Nothing but a ping is ever sent to one. */
export async function notifiersOf(ctx: Context, adult: Adult): Promise<Account[]> {
  const accounts = await accountsOf(ctx.db, [adult.id]);
  return accounts.filter(({ channel }) => isNotifier(channel) && ctx.channels.notifiers.includes(channel));
}

/** It crosses other people's servers, so it is made with no knowledge of the child or the worry. */
export function pingCard(kind: PingKind, family: Family, reader: Adult, seenUrl: string | null): Card {
  const language = languageOf(family, reader);
  const next = phrase(`ping-next-${reader.role}`);
  return {
    text: say(language, `ping-${kind}`, { next }),
    ...(seenUrl && { link: { label: say(language, "alert-seen-button"), url: seenUrl } }),
    // A test rings like the real thing, so that a phone which would sleep through one is found out.
    ...(kind !== "low" && { isAlarm: true }),
  };
}
