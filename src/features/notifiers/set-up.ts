import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Card } from "../../domain/cards.ts";
import { HOUR } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Adult, type Family, languageOf, type Person } from "../../domain/family.ts";
import { isLoopback } from "../../domain/loopback.ts";
import { isNotifier, type NotifierName, privateChat } from "../../domain/messages.ts";
import { phrase, say } from "../../domain/words.ts";
import { accountsOf, deleteAccount, insertAccount } from "../../store/accounts.ts";
import { signal } from "../../store/db.ts";
import { findMembership } from "../../store/families.ts";
import type { Outgoing } from "../../store/outbox.ts";
import { tally } from "../../store/tallies.ts";
import type { Context } from "../context.ts";
import { tell } from "../tell.ts";
import { notifiersOf, pingCard } from "./pings.ts";
import { type Notified, seenUrl, TEST_PING } from "./seen-links.ts";

const TESTS_AN_HOUR = 12;
const TEST_TOPIC = "ping-test:";
const EmailAddress = z.email().max(254).toLowerCase();

/** Whose notifier it is, and who is setting it up: the same adult, or a parent for someone with no chat. */
export interface SetUp {
  family: Family;
  owner: Adult;
  asker: Adult;
}

/** A parent may do it for a trusted adult who has no chat. One who has a chat does it there, unseen by them. */
export async function maySetUp({ db }: Context, asker: Person, owner: Adult): Promise<boolean> {
  if (asker.id === owner.id) return true;
  const hasChat = (await accountsOf(db, [owner.id])).some(({ channel }) => !isNotifier(channel));
  return asker.role === "parent" && owner.role === "adult" && !hasChat;
}

export function isLinkLocal({ publicUrl }: Context): boolean {
  return isLoopback(new URL(publicUrl).hostname);
}

async function sendTest(tx: Context, { family, owner, asker }: SetUp, account: Notified): Promise<void> {
  const tests = await tally(tx.db, `ping-tests:${family.id}`, HOUR, tx.clock.now());
  if (tests > TESTS_AN_HOUR) throw new PlainError(phrase("notify-too-many-tests"));
  const card = pingCard("test", family, owner, seenUrl(tx.publicUrl, family, account, TEST_PING));
  await tell(tx, family, owner, card, {
    to: privateChat(account.channel, account.accountId),
    topic: TEST_TOPIC + asker.id,
  });
}

export async function testNotifiers(tx: Context, setUp: SetUp): Promise<void> {
  const accounts = await notifiersOf(tx, setUp.owner);
  if (accounts.length === 0) throw new PlainError(phrase("notify-none"));
  for (const account of accounts) await sendTest(tx, setUp, account);
}

/** Whoever asked for a test is told if it was refused. */
export async function testWentAstray(tx: Context, { topic, channel }: Outgoing): Promise<void> {
  const asker = topic?.startsWith(TEST_TOPIC) && (await findMembership(tx.db, topic.slice(TEST_TOPIC.length)));
  if (!asker) return;
  const { family, person } = asker;
  await tell(tx, family, person, { text: say(languageOf(family, person), `notify-refused-${channel}`) });
}

/** Someone who is counting on alerts is told when another person stops them. */
export async function removeNotifiers(
  tx: Context,
  { family, owner, asker }: SetUp,
  only?: NotifierName,
): Promise<void> {
  for (const account of await notifiersOf(tx, owner)) {
    if (only && account.channel !== only) continue;
    await deleteAccount(tx.db, account);
    const farewell = { text: say(languageOf(family, owner), "ping-stopped") };
    const to = privateChat(account.channel, account.accountId);
    if (owner.id !== asker.id) await tell(tx, family, owner, farewell, { to });
  }
  await signal(tx.db, "roster", "");
}

/** An adult has one of each kind, so a new one replaces the last. */
async function add(tx: Context, setUp: SetUp, channel: NotifierName, address: string, name: string): Promise<void> {
  await removeNotifiers(tx, setUp, channel);
  const account = { channel, accountId: address, personId: setUp.owner.id, name, seenAt: tx.clock.now() };
  if (!(await insertAccount(tx.db, account))) throw new PlainError(phrase("notify-address-taken"));
  await sendTest(tx, setUp, account);
}

function withCaveats(tx: Context, { family, owner, asker }: SetUp, text: string): string {
  const language = languageOf(family, asker);
  const forOther = owner.id === asker.id ? [] : [say(language, "notify-for-other", { name: owner.name })];
  return [...forOther, text, ...(isLinkLocal(tx) ? [say(language, "notify-link-is-local")] : [])].join("\n\n");
}

/** Sends a test, and gives what to tell whoever asked. */
export async function addEmail(tx: Context, setUp: SetUp, typed: string): Promise<Card> {
  if (!tx.channels.notifiers.includes("email")) throw new PlainError(phrase("notify-email-off"));
  const address = EmailAddress.safeParse(typed.trim()).data;
  if (!address) throw new PlainError(phrase("notify-bad-address"));
  await add(tx, setUp, "email", address, address);
  return {
    text: withCaveats(tx, setUp, say(languageOf(setUp.family, setUp.asker), "notify-email-added", { address })),
  };
}

/** Anyone who knows a topic can read it, so it is made up here, and listed by its last letters only. */
export async function addNtfy(tx: Context, setUp: SetUp): Promise<Card> {
  const topic = `hintling-${randomBytes(12).toString("hex")}`;
  const server = tx.channels.ntfyUrl;
  const language = languageOf(setUp.family, setUp.asker);
  await add(tx, setUp, "ntfy", topic, `…${topic.slice(-4)}`);
  return {
    text: withCaveats(tx, setUp, say(language, "notify-ntfy-added", { topic, server })),
    link: { label: say(language, "notify-ntfy-link"), url: `${server}/${topic}` },
  };
}
