import { PlainError } from "../../domain/errors.ts";
import type { Family, Person } from "../../domain/family.ts";
import { type Phrase, phrase } from "../../domain/words.ts";
import { deleteCodesOf } from "../../store/accounts.ts";
import { signal } from "../../store/db.ts";
import { findFeed } from "../../store/events.ts";
import { deletePerson, lockPerson } from "../../store/families.ts";
import { forgetTallies } from "../../store/traces.ts";
import { renewFeedLink } from "../calendar/feed.ts";
import type { Context } from "../context.ts";
import { changeFamily } from "./change.ts";
import { dropAccount, keepAParent, listPairings, nameFor } from "./pairings.ts";
import { sweepTraces } from "./sweep.ts";

export function removable(family: Family, parent: Person, personId: string | undefined): Person {
  const person = family.people.find(({ id }) => id === personId);
  if (!person) throw new PlainError(phrase("settings-no-such-person"));
  if (person.id === parent.id) throw new PlainError(phrase("people-not-yourself"));
  return person;
}

/** What to tell a parent before they confirm. */
export function costOfRemoving(person: Person): Phrase {
  return phrase(`people-cost-${person.role}`, { name: nameFor(person) });
}

/** Takes a person out of the family, with all that was theirs. What the family has spent still counts against its caps. */
export function removePerson(ctx: Context, parent: Person, personId: string): Promise<Family> {
  return changeFamily(ctx, parent, async (tx, family) => {
    const person = removable(family, parent, personId);
    await keepAParent(tx, family, ({ owner }) => owner.id === person.id);
    await lockPerson(tx.db, person.id);
    const theirs = (await listPairings(tx, family)).filter(({ owner }) => owner.id === person.id);
    for (const { account } of theirs) {
      if (account) await dropAccount(tx, family, person, account);
    }
    if (person.role === "parent" && theirs.length > 0) {
      // They may have kept an invitation that they made for someone else, and the calendar's address.
      for (const { id } of family.people) await deleteCodesOf(tx.db, id);
      if (await findFeed(tx.db, { familyId: family.id })) await renewFeedLink(tx, family);
    }
    if (person.role === "child") await sweepTraces(tx, family, person);
    await forgetTallies(tx.db, person.id);
    await deletePerson(tx.db, person.id);
    await signal(tx.db, "web", person.id);
  });
}
