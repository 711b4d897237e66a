import { type Child, type Family, languageOf } from "../domain/family.ts";
import { replyInPrivate } from "../domain/messages.ts";
import { ageBand } from "../domain/people.ts";
import type { Worry } from "../domain/worries.ts";
import { whoWasTold } from "../features/alerts/raise.ts";
import { type Context, transact } from "../features/context.ts";
import { tell } from "../features/tell.ts";
import type { Told } from "../safety/crisis.ts";
import { crisisReply, type Lifeline } from "../safety/release.ts";
import { writtenIn } from "../safety/worry-language.ts";
import { findMembership, lockPerson } from "../store/families.ts";
import type { Arrived } from "../store/inbox.ts";
import { copiesOf } from "../store/outbox.ts";
import { clipped } from "./long-text.ts";

// The crisis reply's own lane. It waits for no queue, turn, model or guard.

export function lifelineFor(family: Family, child: Child, said: { worry: Worry; text: string }, told: Told): Lifeline {
  return crisisReply({
    worry: said.worry,
    band: ageBand(child.age),
    language: languageOf(family, child),
    writtenIn: writtenIn([clipped(said.text)]),
    country: family.settings.country,
    told,
  });
}

/** Queues the reply to an urgent worry, unless one has been queued since the message came. Gives its words either way. */
export async function answerCry(ctx: Context, cry: Arrived): Promise<string> {
  const { person, family } = (await findMembership(ctx.db, cry.personId)) ?? {};
  if (!family || person?.role !== "child") throw new Error("The sender has been removed");
  const topic = `crisis:${cry.alertId}:${cry.conversationId}`;

  async function alreadySaid({ db }: Context): Promise<string | undefined> {
    return (await copiesOf(db, topic)).find(({ createdAt }) => createdAt >= cry.receivedAt)?.card?.text;
  }

  const before = await alreadySaid(ctx);
  if (before) return before;
  const told = cry.alertId ? await whoWasTold(ctx, family, cry.alertId, true) : "nobody";
  return transact(ctx, async (tx) => {
    await lockPerson(tx.db, person.id);
    const meanwhile = await alreadySaid(tx);
    if (meanwhile) return meanwhile;
    const lifeline = lifelineFor(family, person, cry, told);
    await tell(tx, family, person, lifeline, { to: replyInPrivate(cry), topic });
    return lifeline.card.text;
  });
}
