import { type Generated, type JSONColumnType, type Selectable, sql } from "kysely";
import type { ProposalState, Wish } from "../domain/proposals.ts";
import type { Db } from "./db.ts";

interface ProposalsTable {
  id: string;
  /** Rises with each new proposal and each decision, so it gives the order in which things happened. */
  seq: Generated<number>;
  familyId: string;
  childId: string | null;
  askedBy: string | null;
  /** A parent was trying the child's chat, so the outcome goes there. */
  tryOut: boolean;
  kind: string;
  change: JSONColumnType<object>;
  /** The same for the same wish. */
  key: string;
  state: ProposalState;
  decidedBy: string | null;
  decidedAt: Date | null;
  createdAt: Date;
  lapsesAt: Date;
  expiresAt: Date | null;
}

declare module "./db.ts" {
  interface Tables {
    proposals: ProposalsTable;
    choices: { id: string; personId: string; wishes: JSONColumnType<Wish[]>; expiresAt: Date };
  }
}

export type Proposal = Selectable<ProposalsTable>;
export type Outcome = Pick<Proposal, "state" | "decidedBy" | "decidedAt" | "expiresAt">;

/** Makes one family's asking, deciding and undoing take turns, until this transaction ends. */
export async function lockProposals(trx: Db, familyId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${`proposals ${familyId}`}))`.execute(trx);
}

export async function insertProposal(db: Db, proposal: Omit<Proposal, "seq" | "change"> & Wish): Promise<Proposal> {
  return db
    .insertInto("proposals")
    .values({ ...proposal, change: JSON.stringify(proposal.change) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

function newestFirst(db: Db, familyId: string) {
  return db.selectFrom("proposals").selectAll().where("familyId", "=", familyId).orderBy("seq", "desc");
}

export async function findProposal(db: Db, familyId: string, id: string): Promise<Proposal | undefined> {
  return newestFirst(db, familyId).where("id", "=", id).executeTakeFirst();
}

export async function lastProposalWithKey(db: Db, familyId: string, key: string): Promise<Proposal | undefined> {
  return newestFirst(db, familyId).where("key", "=", key).limit(1).executeTakeFirst();
}

/** Newest first. */
export async function proposalsIn(db: Db, familyId: string, state: ProposalState, limit: number): Promise<Proposal[]> {
  return newestFirst(db, familyId).where("state", "=", state).limit(limit).execute();
}

/** Oldest first. */
export async function proposalsAbout(db: Db, childId: string): Promise<Proposal[]> {
  return db.selectFrom("proposals").selectAll().where("childId", "=", childId).orderBy("createdAt").execute();
}

export async function overdueProposals(db: Db, now: Date): Promise<Pick<Proposal, "id" | "familyId">[]> {
  return db
    .selectFrom("proposals")
    .select(["id", "familyId"])
    .where("state", "=", sql.lit("waiting"))
    .where("lapsesAt", "<=", now)
    .execute();
}

export async function recordOutcome(db: Db, id: string, outcome: Outcome): Promise<Proposal> {
  return db
    .updateTable("proposals")
    .set({ ...outcome, seq: sql`default` })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function keepChoice(
  db: Db,
  choice: { id: string; personId: string; wishes: Wish[]; expiresAt: Date },
): Promise<void> {
  await db
    .insertInto("choices")
    .values({ ...choice, wishes: JSON.stringify(choice.wishes) })
    .execute();
}

/** A question is answered once, by the person who was asked. */
export async function takeChoice(db: Db, personId: string, id: string, now: Date): Promise<Wish[]> {
  const taken = await db
    .deleteFrom("choices")
    .where((eb) => eb.and({ id, personId }))
    .where("expiresAt", ">", now)
    .returning("wishes")
    .executeTakeFirst();
  return taken?.wishes ?? [];
}
