import { z } from "zod";
import { PlainError } from "../domain/errors.ts";
import type { Role } from "../domain/people.ts";
import { FamilySettings } from "../domain/settings.ts";
import { writeBackup } from "../features/backup/write.ts";
import type { Context } from "../features/context.ts";
import { firstInvitation, foundFamily } from "../features/family/found.ts";
import { type Invitation, invite } from "../features/family/pairing.ts";
import { dislikedCases } from "../features/feedback/cases.ts";
import { type Account, accountsOf } from "../store/accounts.ts";
import { findDamage } from "../store/damage.ts";
import { changeFamilySettings, findFamily, findMembership, listFamilyIds } from "../store/families.ts";
import { feedbackBySkill } from "../store/feedback-totals.ts";

// All that a command does to the database. Input and output are JSON, so a task runs as well in the bot as here.

export interface ListedPerson {
  id: string;
  role: Role;
  name: string;
  age: number | null;
  accounts: Pick<Account, "channel" | "accountId" | "reachable">[];
}

export interface ListedFamily {
  id: string;
  /** Its place in the list, from 1, oldest first. */
  number: number;
  country: string | null;
  timeZone: string;
  people: ListedPerson[];
}

const NewFamily = FamilySettings.pick({ country: true, timeZone: true, language: true });

async function listFamilies({ db }: Context): Promise<ListedFamily[]> {
  const listed: ListedFamily[] = [];
  for (const id of await listFamilyIds(db)) {
    const family = await findFamily(db, id);
    if (!family) continue;
    const personIds = family.people.map((person) => person.id);
    const accounts = await accountsOf(db, personIds);
    const people = family.people.map((person) => ({
      id: person.id,
      role: person.role,
      name: person.name,
      age: person.role === "child" ? person.age : null,
      accounts: accounts
        .filter(({ personId }) => personId === person.id)
        .map(({ channel, accountId, reachable }) => ({ channel, accountId, reachable })),
    }));
    const { country, timeZone } = family.settings;
    listed.push({ id, number: listed.length + 1, country, timeZone, people });
  }
  return listed;
}

/** Until somebody joins the first family, it follows the settings. From then on they are its parents' to change. */
export async function inviteFirstParent(ctx: Context, settings: Partial<FamilySettings>): Promise<Invitation | null> {
  const invitation = await firstInvitation(ctx, settings);
  const [familyId] = await listFamilyIds(ctx.db);
  const family = invitation && familyId ? await findFamily(ctx.db, familyId) : null;
  if (family?.people.every(({ name }) => name === "")) await changeFamilySettings(ctx.db, family, settings);
  return invitation;
}

async function inviteAgain(ctx: Context, personId: string): Promise<Invitation> {
  const membership = await findMembership(ctx.db, personId);
  if (!membership) throw new PlainError("That person has just been removed.");
  return invite(ctx, membership.person);
}

function task<Schema extends z.ZodType, Output>(
  schema: Schema,
  run: (ctx: Context, input: z.output<Schema>) => Promise<Output>,
): (ctx: Context, input: z.input<Schema>) => Promise<Output> {
  return (ctx, input) => run(ctx, schema.parse(input));
}

const TASKS = {
  families: task(z.null(), listFamilies),
  findDamage: task(z.null(), ({ db }) => findDamage(db)),
  addFamily: task(NewFamily, foundFamily),
  inviteFirstParent: task(NewFamily, inviteFirstParent),
  feedbackBySkill: task(z.null(), ({ db }) => feedbackBySkill(db)),
  dislikedCases: task(z.null(), dislikedCases),
  invite: task(z.string(), inviteAgain),
  backup: task(z.object({ file: z.string(), familyId: z.string().nullable() }), (ctx, { file, familyId }) =>
    writeBackup(ctx, file, familyId),
  ),
};

export type TaskName = keyof typeof TASKS;

export type RunTask = <Name extends TaskName>(
  name: Name,
  input: Parameters<(typeof TASKS)[Name]>[1],
) => ReturnType<(typeof TASKS)[Name]>;

export function runTask(ctx: Context, name: string, input: unknown): Promise<unknown> {
  if (!Object.hasOwn(TASKS, name)) {
    throw new PlainError("The running Hintling is older than this command. Restart it, then try again.");
  }
  return TASKS[name as TaskName](ctx, input as never);
}
