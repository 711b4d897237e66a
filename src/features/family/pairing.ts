import { randomInt } from "node:crypto";
import { DAY, HOUR, later } from "../../domain/clock.ts";
import type { Person } from "../../domain/family.ts";
import { digest, newId } from "../../domain/ids.ts";
import { type ChannelName, privateChat } from "../../domain/messages.ts";
import { type Phrase, phrase } from "../../domain/words.ts";
import { codeOwner, deleteCodesOf, findAccount, insertAccount, insertCode, spendCode } from "../../store/accounts.ts";
import { signal } from "../../store/db.ts";
import { findMembership, type Membership, updatePerson } from "../../store/families.ts";
import { readTally, tally } from "../../store/tallies.ts";
import { type Context, transact } from "../context.ts";
import { tidyName } from "./names.ts";
import { welcome } from "./welcome.ts";

/** No look-alikes (0 and O, 1 and I), and no vowels, so a code never spells a word. */
const CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ";
const CODE_LENGTH = 10;
const LINK_CODE_LENGTH = 26;
const CODE_LIFE_MS = DAY;
const GUESSES_AN_HOUR = 5;

/** One way in for one person, as a code to type into a chat and a link to open. Using either spends both. */
export interface Invitation {
  code: string;
  link: string;
}

export interface Joining {
  code: string;
  channel: ChannelName;
  /** Null on the web, where the account takes the person's own id. */
  accountId: string | null;
  accountName: string;
  /** Whose wrong guesses these are: an account, or a network address. */
  guesser: string;
}

export type Refusal = "wrong_code" | "too_many_guesses" | "already_paired";
export type Pairing = ({ outcome: "paired" } & Membership) | { outcome: Refusal };

export const PAIRING_REFUSALS: Record<Refusal, Phrase> = {
  wrong_code: phrase("pairing-wrong-code"),
  too_many_guesses: phrase("pairing-too-many-guesses"),
  already_paired: phrase("pairing-already-paired"),
};

/** Codes are read out and retyped, so case, spaces and dashes do not count. */
function bare(code: string): string {
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

function codeDigest(code: string): string {
  return digest(bare(code));
}

function newCode(length: number): string {
  return Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
}

export async function invite(ctx: Context, person: Person): Promise<Invitation> {
  const [code, linkCode] = [newCode(CODE_LENGTH), newCode(LINK_CODE_LENGTH)];
  const invitation = { invitationId: newId(), personId: person.id, expiresAt: later(ctx.clock.now(), CODE_LIFE_MS) };
  for (const one of [code, linkCode]) await insertCode(ctx.db, { ...invitation, digest: codeDigest(one) });
  return { code, link: `${ctx.publicUrl}/join/${linkCode}` };
}

/** Who a code is for, without spending it. A miss counts as a guess. */
export async function checkCode(ctx: Context, code: string, guesser: string): Promise<Pairing> {
  const now = ctx.clock.now();
  const guesses = `guesses:${digest(guesser)}`;
  // A link is far too long to guess, and a whole household may share one address, so an old link locks nobody out.
  const isGuessable = bare(code).length !== LINK_CODE_LENGTH;
  if (isGuessable && (await readTally(ctx.db, guesses, now)) >= GUESSES_AN_HOUR) return { outcome: "too_many_guesses" };
  const personId = await codeOwner(ctx.db, codeDigest(code), now);
  const membership = personId && (await findMembership(ctx.db, personId));
  if (membership) return { outcome: "paired", ...membership };
  if (isGuessable) await tally(ctx.db, guesses, HOUR, now);
  return { outcome: "wrong_code" };
}

/** Spends a code, pairs the account with its owner and welcomes them. */
export function pairAccount(ctx: Context, joining: Joining): Promise<Pairing> {
  return transact(ctx, async (tx) => {
    const checked = await checkCode(tx, joining.code, joining.guesser);
    if (checked.outcome !== "paired") return checked;
    const { family } = checked;
    const key = { channel: joining.channel, accountId: joining.accountId ?? checked.person.id };
    const existing = await findAccount(tx.db, key);
    if (existing && existing.personId !== checked.person.id) return { outcome: "already_paired" };
    if (!(await spendCode(tx.db, codeDigest(joining.code)))) return { outcome: "wrong_code" };
    // A parent may hold an older invitation for a trusted adult, which would open her alerts about home.
    if (checked.person.role === "adult") await deleteCodesOf(tx.db, checked.person.id);

    const accountName = tidyName(joining.accountName);
    const person = { ...checked.person, name: checked.person.name || accountName };
    if (person.name !== checked.person.name) await updatePerson(tx.db, person.id, { name: person.name });
    await insertAccount(tx.db, { ...key, personId: person.id, name: accountName, seenAt: tx.clock.now() });
    await signal(tx.db, "roster", "");
    await welcome(tx, family, person, privateChat(key.channel, key.accountId));
    return { outcome: "paired", person, family };
  });
}

/** A code that a whole group has seen must work for nobody. */
export async function voidCode(ctx: Context, code: string, guesser: string): Promise<void> {
  if ((await checkCode(ctx, code, guesser)).outcome === "paired") await spendCode(ctx.db, codeDigest(code));
}
