import type { Channel } from "../adapters/channel.ts";
import { DAY, MINUTE } from "../domain/clock.ts";
import { languageOf, parentsOf } from "../domain/family.ts";
import { type ChannelName, privateChat } from "../domain/messages.ts";
import { phrase, worded } from "../domain/words.ts";
import { type Context, transact } from "../features/context.ts";
import type { Routine } from "../features/feature.ts";
import { tell, usableAccounts } from "../features/tell.ts";
import { familyIdsOn } from "../store/accounts.ts";
import { findFamily } from "../store/families.ts";
import { isFirstIn } from "../store/tallies.ts";
import { channelHealth } from "./connect.ts";

const LONG_GAP_MS = 10 * MINUTE;

async function tellFamily(tx: Context, familyId: string, channel: ChannelName): Promise<void> {
  const family = await findFamily(tx.db, familyId);
  if (!family || !(await isFirstIn(tx.db, `outage:${channel}:${familyId}`, DAY, tx.clock.now()))) return;
  const notice = phrase("outage-notice", { channel: phrase(`channel-${channel}`) });
  for (const parent of parentsOf(family)) {
    const text = worded(languageOf(family, parent), notice);
    // Every account, since the usual one may be on the channel that is down.
    for (const account of await usableAccounts(tx, parent)) {
      await tell(tx, family, parent, { text }, { to: privateChat(account.channel, account.accountId) });
    }
  }
}

/** A buddy that has gone deaf looks, from outside, like children with nothing to say. So parents are told. */
export function outageWatch(channels: Channel[]): Routine {
  const downSince = new Map<ChannelName, number>();
  return {
    name: "watch for outages",
    everyMs: MINUTE,
    async run(ctx) {
      const health = await channelHealth(ctx, channels);
      const now = ctx.clock.now().getTime();
      for (const { name } of channels) {
        if (health[name]?.ok) downSince.delete(name);
        else if (!downSince.has(name)) downSince.set(name, now);
        if (now - (downSince.get(name) ?? now) < LONG_GAP_MS) continue;
        for (const familyId of await familyIdsOn(ctx.db, name))
          await transact(ctx, (tx) => tellFamily(tx, familyId, name));
      }
    },
  };
}
