import type { Card } from "../domain/cards.ts";
import { DAY, later } from "../domain/clock.ts";
import { childrenOf, type Family, languageOf, type Person, parentsOf } from "../domain/family.ts";
import type { Language } from "../domain/language.ts";
import { type Address, isNotifier, privateChat } from "../domain/messages.ts";
import type { Problem } from "../domain/problems.ts";
import { expiryFor } from "../domain/retention.ts";
import { type Checked, isChecked, type Lifeline, releaseNotice, releaseToAdult } from "../safety/release.ts";
import { type Account, accountsOf } from "../store/accounts.ts";
import { copiesOf, enqueue } from "../store/outbox.ts";
import { openProblems } from "../store/problems.ts";
import type { Context } from "./context.ts";
import type { Reply } from "./feature.ts";

// The one way out. Everything here only writes the outbox, so it commits with the caller's transaction.

export interface Telling {
  /** Their main private chat unless given. */
  to?: Address;
  /** Lets `retell` find this message again, such as `proposal:ID`. */
  topic?: string;
  urgent?: boolean;
}

/** The problems whose answers must not be shown to this reader: in a group, those of every child in the family. */
export function guardedProblems(ctx: Context, family: Family, reader: Person, to: Address): Promise<Problem[]> {
  const readers = to.isGroup ? childrenOf(family) : [reader];
  const childIds = readers.map(({ id }) => id);
  return openProblems(ctx.db, childIds, ctx.clock.now());
}

async function release(ctx: Context, family: Family, reader: Person, to: Address, reply: Reply): Promise<Checked> {
  const adultsOnly = reader.role !== "child" && !to.isGroup;
  if (isChecked(reply)) {
    if (reply.adultsOnly && !adultsOnly) throw new Error("A message released for an adult was addressed to a child");
    return reply;
  }
  if (adultsOnly) return releaseToAdult(reply);
  return releaseNotice(reply, await guardedProblems(ctx, family, reader, to), languageOf(family, reader));
}

/** Accounts on channels that are switched on, best first. An adult's phone buzzes for a DM, not for a web page. */
export async function usableAccounts(ctx: Context, person: Person): Promise<Account[]> {
  const accounts = (await accountsOf(ctx.db, [person.id])).filter(({ channel }) =>
    ctx.channels.names.includes(channel),
  );
  if (person.role === "child") return accounts;
  const buzzes = (account: Account): number => Number(account.reachable && account.channel !== "web");
  return accounts.toSorted((a, b) => buzzes(b) - buzzes(a));
}

/** Gives what was queued, or null when they have no account to write to. */
export async function tell(
  ctx: Context,
  family: Family,
  reader: Person,
  reply: Reply,
  { to, topic, urgent = false }: Telling = {},
): Promise<Checked | null> {
  const [account] = to ? [] : await usableAccounts(ctx, reader);
  const address = to ?? (account && privateChat(account.channel, account.accountId));
  if (!address) return null;
  const message = await release(ctx, family, reader, address, reply);
  const now = ctx.clock.now();
  await enqueue(ctx.db, address, message, {
    personId: reader.id,
    topic: topic ?? null,
    urgent: urgent || message.cannotWait,
    replacesId: null,
    createdAt: now,
    expiresAt: expiryFor(reader.role, now),
  });
  return message;
}

/** Give a function to write to each parent in their own language. */
export async function tellParents(
  ctx: Context,
  family: Family,
  card: Card | ((language: Language) => Card),
  topic?: string,
): Promise<void> {
  for (const parent of parentsOf(family)) {
    await tell(ctx, family, parent, typeof card === "function" ? card(languageOf(family, parent)) : card, { topic });
  }
}

/** Edits every copy sent on a topic. `redraw` gets the card as first sent, and gives null to leave that copy be. */
export async function retell(
  ctx: Context,
  family: Family,
  topic: string,
  redraw: (reader: Person, card: Card | null) => Reply | null,
): Promise<void> {
  for (const copy of await copiesOf(ctx.db, topic)) {
    const reader = family.people.find(({ id }) => id === copy.personId);
    const reply = reader && copy.state !== "refused" && !isNotifier(copy.channel) ? redraw(reader, copy.card) : null;
    if (!reader || !reply) continue;
    await enqueue(ctx.db, copy, await release(ctx, family, reader, copy, reply), {
      personId: reader.id,
      topic,
      urgent: false,
      replacesId: copy.id,
      createdAt: ctx.clock.now(),
      expiresAt: copy.expiresAt,
    });
  }
}

/** A stranger has no open problems, and is only ever sent fixed words. */
export async function tellStranger(ctx: Context, to: Address, words: string | Lifeline): Promise<void> {
  const now = ctx.clock.now();
  const message = typeof words === "string" ? releaseNotice({ text: words }, [], "en") : words;
  await enqueue(ctx.db, to, message, {
    personId: null,
    topic: null,
    urgent: message.cannotWait,
    replacesId: null,
    createdAt: now,
    expiresAt: later(now, DAY),
  });
}
