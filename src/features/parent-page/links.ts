import { later, MINUTE } from "../../domain/clock.ts";
import type { Adult, Person } from "../../domain/family.ts";
import { digest, newToken } from "../../domain/ids.ts";
import type { Caller } from "../../domain/web-chat.ts";
import { findMembership, type Membership } from "../../store/families.ts";
import { insertLink, linkOwner, spendLink } from "../../store/parent-links.ts";
import { isFirstIn, readTally, tally } from "../../store/tallies.ts";
import { type Context, transact } from "../context.ts";
import { openParentSession } from "../web-chat/devices.ts";

export const PARENT_PAGE = "/parent";
export const LINK_MINUTES = 10;
const MOST_GUESSES = 10;
const GUESS_WINDOW_MS = 15 * MINUTE;

export type LinkRefusal = "dead_link" | "too_many_guesses";

export async function issueLink(tx: Context, parent: Person): Promise<string> {
  const token = newToken();
  const expiresAt = later(tx.clock.now(), LINK_MINUTES * MINUTE);
  await insertLink(tx.db, { digest: digest(token), personId: parent.id, expiresAt });
  return `${tx.publicUrl}${PARENT_PAGE}/enter/${token}`;
}

/** Whom a link is for, without spending it. A miss counts against the network address that it came from. */
export async function checkLink(
  ctx: Context,
  token: string,
  address: string,
): Promise<Membership<Adult> | LinkRefusal> {
  const now = ctx.clock.now();
  const guesses = `link guesses:${digest(address)}`;
  if ((await readTally(ctx.db, guesses, now)) >= MOST_GUESSES) return "too_many_guesses";
  const personId = await linkOwner(ctx.db, digest(token), now);
  const owner = personId ? await findMembership(ctx.db, personId) : null;
  if (owner?.person.role === "parent") return { person: owner.person, family: owner.family };
  // Opening one old link again and again is not guessing.
  const isNew = await isFirstIn(ctx.db, `link tried:${digest(token)}`, GUESS_WINDOW_MS, now);
  if (isNew) await tally(ctx.db, guesses, GUESS_WINDOW_MS, now);
  return "dead_link";
}

/** Spends the link, and gives the session's token. */
export function enterByLink(
  ctx: Context,
  token: string,
  { address, browser }: Caller,
): Promise<{ token: string; lifeMs: number } | LinkRefusal> {
  return transact(ctx, async (tx) => {
    const owner = await checkLink(tx, token, address);
    if (typeof owner === "string") return owner;
    return (await spendLink(tx.db, digest(token))) ? openParentSession(tx, owner.person, browser) : "dead_link";
  });
}
