import { Duration } from "luxon";
import type { Channel } from "../adapters/channel.ts";
import { MINUTE, SECOND } from "../domain/clock.ts";
import { childrenOf } from "../domain/family.ts";
import type { Language } from "../domain/language.ts";
import { say } from "../domain/words.ts";
import { transact } from "../features/context.ts";
import type { Routine } from "../features/feature.ts";
import { tellParents } from "../features/tell.ts";
import { allFamilies } from "../store/families.ts";
import { noteAwake } from "../store/leases.ts";
import { channelHealth } from "./connect.ts";

// A buddy that is off raises no alert, and looks like children with nothing to say.

const LONG_ABSENCE_MS = 10 * MINUTE;
const HEARTBEAT_TIMEOUT_MS = 10 * SECOND;

function spelled(ms: number, locale: Language): string {
  const minutes = Duration.fromObject({ minutes: Math.round(ms / MINUTE) }, { locale });
  return minutes.shiftTo("days", "hours", "minutes").toHuman({ listStyle: "long", showZeros: false });
}

/** On waking, tells parents how long Hintling was off or asleep. */
export const absenceWatch: Routine = {
  name: "watch for absences",
  everyMs: MINUTE,
  run: (ctx) =>
    transact(ctx, async (tx) => {
      const awayMs = await noteAwake(tx.db);
      if (awayMs < LONG_ABSENCE_MS) return;
      for (const family of (await allFamilies(tx.db)).filter((one) => childrenOf(one).length > 0)) {
        await tellParents(tx, family, (language) => ({
          text: say(language, "alert-was-away", { time: spelled(awayMs, language) }),
        }));
      }
    }),
};

/** Calls an outside monitor for as long as the database and every channel work, so that its silence means trouble. */
export function heartbeat(url: string, channels: Channel[]): Routine {
  return {
    name: "heartbeat",
    everyMs: MINUTE,
    async run(ctx) {
      const health = await channelHealth(ctx, channels);
      if (!Object.values(health).every(({ ok }) => ok)) return;
      const response = await fetch(url, { signal: AbortSignal.timeout(HEARTBEAT_TIMEOUT_MS) }).catch(() => null);
      await response?.body?.cancel();
      if (!response?.ok) ctx.log.warn({ status: response?.status }, "HEARTBEAT_URL did not take the heartbeat");
    },
  };
}
