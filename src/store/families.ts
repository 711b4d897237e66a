import { type Generated, type JSONColumnType, type RawBuilder, type Selectable, sql } from "kysely";
import type { Child, Family, Person } from "../domain/family.ts";
import { groupedBy } from "../domain/grouping.ts";
import { newId, newToken } from "../domain/ids.ts";
import type { Role } from "../domain/people.ts";
import { AdultSettings, ChildSettings, FamilySettings } from "../domain/settings.ts";
import { isStandIn, playedBy, standInFor } from "../domain/stand-ins.ts";
import type { AccountKey } from "./accounts.ts";
import type { Db } from "./db.ts";
import { prepared } from "./prepared.ts";

interface PeopleTable {
  id: string;
  familyId: string;
  role: Role;
  name: string;
  age: number | null;
  /** Null until the age is first changed. */
  ageSetAt: Date | null;
  token: number;
  settings: JSONColumnType<object>;
  sessionId: string | null;
  activeAt: Date | null;
  chatMs: Generated<number>;
  createdAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    families: {
      id: string;
      secret: string;
      settings: JSONColumnType<object>;
      nextToken: Generated<number>;
      createdAt: Date;
    };
    people: PeopleTable;
  }
}

export type Activity = Pick<Selectable<PeopleTable>, "sessionId" | "activeAt" | "chatMs">;

/** A person with their family as it stands now. */
export interface Membership<Who extends Person = Person> {
  person: Who;
  family: Family;
}

function toPerson({ id, familyId, name, token, role, age, settings }: Selectable<PeopleTable>): Person {
  if (role !== "child") return { id, familyId, name, token, role, settings: AdultSettings.parse(settings) };
  return { id, familyId, name, token, role, age: Number(age), settings: ChildSettings.parse(settings) };
}

function familyRows(db: Db) {
  return db
    .selectFrom("families")
    .innerJoin("people", "people.familyId", "families.id")
    .selectAll("people")
    .select(["families.secret", "families.settings as familySettings"])
    .orderBy("people.token");
}

function toFamily(rows: (Selectable<PeopleTable> & { secret: string; familySettings: object })[]): Family | null {
  const [first] = rows;
  if (!first) return null;
  const settings = FamilySettings.parse(first.familySettings);
  return {
    id: first.familyId,
    secret: first.secret,
    settings,
    people: rows.filter(({ id }) => !isStandIn(id)).map(toPerson),
  };
}

export async function findFamily(db: Db, familyId: string): Promise<Family | null> {
  return toFamily(await familyRows(db).where("families.id", "=", familyId).execute());
}

/** A stand-in takes their child's place in the family, with whatever settings the try-out has changed. */
function asTriedOut(family: Family, standIn: Selectable<PeopleTable>): Family {
  const people = family.people.map((person) => {
    if (person.id !== playedBy(standIn.id) || person.role !== "child") return person;
    return { ...person, id: standIn.id, settings: { ...person.settings, ...standIn.settings } };
  });
  return { ...family, people };
}

/** What a person is found by, which saves asking for their id first. */
type Clue = { personId: string } | { deviceDigest: string } | AccountKey;

function personFrom(clue: Clue): RawBuilder<string> {
  if ("personId" in clue) return sql`${clue.personId}`;
  if ("deviceDigest" in clue) return sql`(select person_id from devices where digest = ${clue.deviceDigest})`;
  return sql`(select person_id from accounts where channel = ${clue.channel} and account_id = ${clue.accountId})`;
}

export function familyOf(person: string | RawBuilder<string>): RawBuilder<string> {
  return sql`(select family_id from people where id = ${person})`;
}

const familyAround = prepared((db, clue: Clue) =>
  familyRows(db)
    .select(sql<boolean>`people.id = ${personFrom(clue)}`.as("isOwn"))
    .where("families.id", "=", familyOf(personFrom(clue))),
);

/** `who` is a person's id, or a clue to it. */
export async function findMembership(db: Db, who: string | Clue): Promise<Membership | null> {
  return (await findActiveMember(db, who))?.member ?? null;
}

/** With when they last chatted, which is kept in the same row. */
export async function findActiveMember(
  db: Db,
  who: string | Clue,
): Promise<{ member: Membership; activity: Activity } | null> {
  const rows = await familyAround(db, typeof who === "string" ? { personId: who } : who);
  const own = rows.find(({ isOwn }) => isOwn);
  const real = toFamily(rows);
  if (!own || !real) return null;
  const family = isStandIn(own.id) ? asTriedOut(real, own) : real;
  const person = family.people.find(({ id }) => id === own.id);
  return person ? { member: { person, family }, activity: own } : null;
}

export async function allFamilies(db: Db): Promise<Family[]> {
  const rowsByFamily = groupedBy(await familyRows(db).execute(), ({ familyId }) => familyId);
  return [...rowsByFamily.values()].flatMap((rows) => toFamily(rows) ?? []);
}

/** Oldest first. */
export async function listFamilyIds(db: Db): Promise<string[]> {
  const rows = await db.selectFrom("families").select("id").orderBy("createdAt").execute();
  return rows.map(({ id }) => id);
}

export async function insertFamily(db: Db, settings: Partial<FamilySettings>, now: Date): Promise<string> {
  const id = newId();
  const stored = JSON.stringify(FamilySettings.parse(settings));
  await db.insertInto("families").values({ id, secret: newToken(), settings: stored, createdAt: now }).execute();
  return id;
}

export async function insertPerson(
  db: Db,
  person: { familyId: string; role: Role; name: string; age: number | null },
  now: Date,
): Promise<Person> {
  const { nextToken } = await db
    .updateTable("families")
    .set((eb) => ({ nextToken: eb("nextToken", "+", 1) }))
    .where("id", "=", person.familyId)
    .returning("nextToken")
    .executeTakeFirstOrThrow();
  const row = await db
    .insertInto("people")
    .values({ ...person, id: newId(), token: nextToken - 1, settings: "{}", createdAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  return toPerson(row);
}

/** Made when a try-out is first used. The row only anchors its records: name, age and token are read from the child's. */
export async function keepStandIn(db: Db, standInId: string): Promise<void> {
  await sql`insert into people (id, family_id, role, name, age, token, settings, created_at)
    select ${standInId}, family_id, role, '', age, -1 - token, '{}', created_at from people where id = ${playedBy(standInId)}
    on conflict do nothing`.execute(db);
}

export async function updatePerson(db: Db, personId: string, change: { name?: string; age?: number }): Promise<void> {
  await db.updateTable("people").set(change).where("id", "=", personId).execute();
}

/** Takes everything that was theirs with them. */
export async function deletePerson(db: Db, personId: string): Promise<void> {
  const ids = [personId, standInFor(personId)];
  await db.deleteFrom("people").where("id", "in", ids).execute();
  // A claim has no foreign key to take it along.
  await db.deleteFrom("serving").where("personId", "in", ids).execute();
}

/** Merged in the database, so two parents changing different settings at once both get their way. */
function mergedSettings(change: object) {
  return sql<string>`settings || ${JSON.stringify(change)}::jsonb`;
}

export async function changeFamilySettings(db: Db, family: Family, change: Partial<FamilySettings>): Promise<void> {
  FamilySettings.parse({ ...family.settings, ...change });
  await db
    .updateTable("families")
    .set({ settings: mergedSettings(change) })
    .where("id", "=", family.id)
    .execute();
}

export async function changeChildSettings(db: Db, child: Child, change: Partial<ChildSettings>): Promise<void> {
  ChildSettings.parse({ ...child.settings, ...change });
  await db
    .updateTable("people")
    .set({ settings: mergedSettings(change) })
    .where("id", "=", child.id)
    .execute();
  // A try-out follows the child's settings again.
  await db.updateTable("people").set({ settings: "{}" }).where("id", "=", standInFor(child.id)).execute();
}

export async function changeLanguage(db: Db, person: Person, language: AdultSettings["language"]): Promise<void> {
  await db
    .updateTable("people")
    .set({ settings: mergedSettings({ language }) })
    .where("id", "=", person.id)
    .execute();
}

/** Holds other transactions about this person until this one ends. */
export async function lockPerson(trx: Db, personId: string): Promise<void> {
  await trx.selectFrom("people").select("id").where("id", "=", personId).forNoKeyUpdate().execute();
}

/** Makes changes to one family's settings and members take turns, until this transaction ends. */
export async function lockFamily(trx: Db, familyId: string): Promise<void> {
  await trx.selectFrom("families").select("id").where("id", "=", familyId).forNoKeyUpdate().execute();
}

/** Keeps two processes that start together from each founding the first family. */
export async function lockFounding(trx: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('hintling founding'))`.execute(trx);
}
