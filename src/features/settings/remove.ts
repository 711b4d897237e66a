import { type Card, visibleText } from "../../domain/cards.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Child, Family, Person } from "../../domain/family.ts";
import { deleteCodesOf } from "../../store/accounts.ts";
import { signal } from "../../store/db.ts";
import { findFeed } from "../../store/events.ts";
import { deletePerson, lockPerson } from "../../store/families.ts";
import {
  cardsSentTo,
  deleteCards,
  emptyCards,
  forgetTallies,
  mattersOf,
  type Sweep,
  sweepTraces,
} from "../../store/traces.ts";
import { proposalTopic } from "../actions/cards.ts";
import { childrenNamedIn } from "../actions/wording.ts";
import { alertTopic } from "../alerts/send.ts";
import { renewFeedLink } from "../calendar/feed.ts";
import type { Context } from "../context.ts";
import { changeFamily } from "./change.ts";
import { dropAccount, keepAParent, listPairings, nameFor } from "./pairings.ts";

export const MENU_TOPIC = "settings:";

const CLEARED: Card = { text: "This message was cleared when a child was removed." };

export function removable(family: Family, parent: Person, personId: string | undefined): Person {
  const person = family.people.find(({ id }) => id === personId);
  if (!person) throw new PlainError("I can't find that person in your family.");
  if (person.id === parent.id) throw new PlainError("You can't remove yourself: a family always keeps a parent.");
  return person;
}

/** What to tell a parent before they confirm. */
export function costOfRemoving(person: Person): string {
  const name = nameFor(person);
  const unpaired = `${name} will be unpaired everywhere and will get no more alerts.`;
  if (person.role === "adult") return unpaired;
  if (person.role === "parent") return `${unpaired} Any calendar subscription stops too: /calendar makes a new one.`;
  return `This deletes ${name}'s chats, problems, alerts, calendar, chores, portfolio and records, and cannot be undone. To keep the records, export them first. Messages already in Telegram or Discord stay there, and so do earlier backups.`;
}

function sweepFor(family: Family, child: Child): Sweep {
  const isInWords = (text: string): boolean => childrenNamedIn({ ...family, people: [child] }, text).length > 0;
  return {
    childId: child.id,
    adultIds: family.people.filter(({ role }) => role !== "child").map(({ id }) => id),
    isInWords,
    isInCard(card) {
      // Hintling spells the name as it was given, so "I will" is not about Will.
      const isNamed = visibleText(card).some((text) => text.includes(child.name) && isInWords(text));
      return isNamed || JSON.stringify(card.buttons ?? []).includes(child.id);
    },
  };
}

async function sweepOutbox(tx: Context, { childId, adultIds, isInCard }: Sweep): Promise<void> {
  const { alertIds, proposalIds } = await mattersOf(tx.db, childId);
  const topics = new Set([...alertIds.map(alertTopic), ...proposalIds.map((id) => proposalTopic({ id }))]);
  const about = (await cardsSentTo(tx.db, adultIds)).filter(({ topic, card }) => {
    if (topic && (topics.has(topic) || topic.includes(childId))) return true;
    // Another child's alert is never lost to a likeness of names.
    return card !== null && !topic?.startsWith(alertTopic("")) && isInCard(card);
  });
  const menus = about.filter(({ topic, state }) => topic?.startsWith(MENU_TOPIC) && state !== "waiting");
  const others = about.filter((row) => !menus.includes(row));
  await emptyCards(
    tx.db,
    menus.map(({ id }) => id),
  );
  await deleteCards(
    tx.db,
    others.map(({ id }) => id),
  );
}

/** Takes a person out of the family, with all that was theirs. What the family has spent still counts against its caps. */
export function removePerson(ctx: Context, parent: Person, personId: string): Promise<Family> {
  return changeFamily(ctx, parent, async (tx, family) => {
    const person = removable(family, parent, personId);
    await keepAParent(tx, family, ({ owner }) => owner.id === person.id);
    await lockPerson(tx.db, person.id);
    const theirs = (await listPairings(tx, family)).filter(({ owner }) => owner.id === person.id);
    for (const { account } of theirs) {
      if (account) await dropAccount(tx, person, account);
    }
    if (person.role === "parent" && theirs.length > 0) {
      // They may have kept an invitation that they made for someone else, and the calendar's address.
      for (const { id } of family.people) await deleteCodesOf(tx.db, id);
      if (await findFeed(tx.db, { familyId: family.id })) await renewFeedLink(tx, family);
    }
    if (person.role === "child") {
      const sweep = sweepFor(family, person);
      await sweepOutbox(tx, sweep);
      await sweepTraces(tx.db, sweep, CLEARED);
    }
    await forgetTallies(tx.db, person.id);
    await deletePerson(tx.db, person.id);
    await signal(tx.db, "web", person.id);
  });
}
