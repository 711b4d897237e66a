import type { Generated, Selectable } from "kysely";
import type { ChannelName } from "../domain/messages.ts";
import type { Db } from "./db.ts";
import { stage } from "./staging.ts";

interface AccountsTable {
  channel: ChannelName;
  /** The platform's id. On the web it is the person's own id, shared by all their devices. */
  accountId: string;
  personId: string;
  name: string;
  /** False once a DM has been refused, until they write again. */
  reachable: Generated<boolean>;
  /** Null for one that was paired before this was kept. */
  pairedAt: Date | null;
  seenAt: Date;
}

interface PairingCode {
  digest: string;
  /** Shared by a code and its link. */
  invitationId: string;
  personId: string;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    accounts: AccountsTable;
    pairingCodes: PairingCode;
  }
}

export type Account = Selectable<AccountsTable>;
export type AccountKey = Pick<Account, "channel" | "accountId">;

export async function findAccount(db: Db, { channel, accountId }: AccountKey): Promise<Account | undefined> {
  return db
    .selectFrom("accounts")
    .selectAll()
    .where((eb) => eb.and({ channel, accountId }))
    .executeTakeFirst();
}

/** Reachable ones first, then the most recently used. */
export async function accountsOf(db: Db, personIds: string[]): Promise<Account[]> {
  return db
    .selectFrom("accounts")
    .selectAll()
    .where((eb) => eb("personId", "=", eb.fn.any(eb.val(personIds))))
    .orderBy("reachable", "desc")
    .orderBy("seenAt", "desc")
    .execute();
}

export async function allAccounts(db: Db): Promise<Account[]> {
  return db.selectFrom("accounts").selectAll().execute();
}

/** Those likeliest to need help first: children, and the most recently active of them. */
export async function accountIdsOn(db: Db, channel: ChannelName): Promise<string[]> {
  const rows = await db
    .selectFrom("accounts")
    .innerJoin("people", "people.id", "accounts.personId")
    .select("accountId")
    .where("channel", "=", channel)
    .orderBy((eb) => eb("role", "=", "child"), "desc")
    .orderBy("seenAt", "desc")
    .execute();
  return rows.map(({ accountId }) => accountId);
}

export async function familyIdsOn(db: Db, channel: ChannelName): Promise<string[]> {
  const rows = await db
    .selectFrom("accounts")
    .innerJoin("people", "people.id", "accounts.personId")
    .select("familyId")
    .distinct()
    .where("channel", "=", channel)
    .execute();
  return rows.map(({ familyId }) => familyId);
}

export async function insertAccount(db: Db, account: Omit<Account, "reachable" | "pairedAt">): Promise<boolean> {
  const inserted = await db
    .insertInto("accounts")
    .values({ ...account, pairedAt: account.seenAt })
    .onConflict((conflict) => conflict.doNothing())
    .returning("personId")
    .executeTakeFirst();
  return inserted !== undefined;
}

/** Notes that the account was used. Writing privately shows that it can be written to. */
export async function touchAccount(db: Db, key: AccountKey, privately: boolean, now: Date): Promise<void> {
  const write = db
    .updateTable("accounts")
    .set(privately ? { seenAt: now, reachable: true } : { seenAt: now })
    .where((eb) => eb.and({ channel: key.channel, accountId: key.accountId }));
  await stage(db, write);
}

export async function markUnreachable(db: Db, { channel, accountId }: AccountKey): Promise<void> {
  await db
    .updateTable("accounts")
    .set({ reachable: false })
    .where((eb) => eb.and({ channel, accountId }))
    .execute();
}

export async function deleteAccount(db: Db, { channel, accountId }: AccountKey): Promise<void> {
  await db
    .deleteFrom("accounts")
    .where((eb) => eb.and({ channel, accountId }))
    .execute();
}

export async function insertCode(db: Db, code: PairingCode): Promise<void> {
  await db.insertInto("pairingCodes").values(code).execute();
}

/** Whose code this is, without spending it. */
export async function codeOwner(db: Db, digest: string, now: Date): Promise<string | null> {
  const row = await db
    .selectFrom("pairingCodes")
    .select("personId")
    .where("digest", "=", digest)
    .where("expiresAt", ">", now)
    .executeTakeFirst();
  return row?.personId ?? null;
}

/** Spends the whole invitation. True for exactly one caller. */
export async function spendCode(db: Db, digest: string): Promise<boolean> {
  const invitation = db.selectFrom("pairingCodes").select("invitationId").where("digest", "=", digest);
  const spent = await db
    .deleteFrom("pairingCodes")
    .where("invitationId", "=", invitation)
    .returning("digest")
    .execute();
  return spent.length > 0;
}

export async function deleteCodesOf(db: Db, personId: string): Promise<void> {
  await db.deleteFrom("pairingCodes").where("personId", "=", personId).execute();
}

/** False for a new install, whose one family is only a place kept for the first parent. */
export async function isInUse(db: Db): Promise<boolean> {
  const people = await db.selectFrom("people").select("id").limit(2).execute();
  const accounts = await db.selectFrom("accounts").select("personId").limit(1).execute();
  return people.length > 1 || accounts.length > 0;
}

/** Once true it stays so, because a family's last parent cannot be unpaired. */
export async function isAnyonePaired(db: Db): Promise<boolean> {
  const paired = await db
    .selectFrom("accounts")
    .innerJoin("people", "people.id", "accounts.personId")
    .innerJoin("families", "families.id", "people.familyId")
    .select("people.id")
    .limit(1)
    .execute();
  return paired.length > 0;
}
