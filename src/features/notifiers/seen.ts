import { DAY, earlier } from "../../domain/clock.ts";
import { languageOf } from "../../domain/family.ts";
import type { SeenPort } from "../../domain/web-chat.ts";
import { say } from "../../domain/words.ts";
import { acknowledgeAlert } from "../alerts/acknowledge.ts";
import { alertCard } from "../alerts/cards.ts";
import { withCase } from "../alerts/send.ts";
import type { Context } from "../context.ts";
import { holderOf, TEST_PING } from "./seen-links.ts";

const LINK_LIFE_MS = 7 * DAY;

/** What a ping's link does. Only pressing its button shows the alert, since mail scanners open links. */
export function seenPort(ctx: Context): SeenPort {
  return {
    async languageOf(link) {
      const holder = await holderOf(ctx, link);
      return holder && languageOf(holder.family, holder.person);
    },

    async acknowledge(link) {
      const holder = await holderOf(ctx, link);
      if (!holder) return null;
      if (link.alertId === TEST_PING) return say(languageOf(holder.family, holder.person), "alert-tested");
      let shown: string | null = null;
      await withCase(ctx, link.alertId, async (tx, { alert, family, child }) => {
        if (alert.createdAt < earlier(tx.clock.now(), LINK_LIFE_MS)) return;
        await acknowledgeAlert(tx, holder.person, alert.id);
        const [, ...belowHeading] = alertCard(alert, family, child, holder.person, false).text.split("\n\n");
        shown = belowHeading.join("\n\n");
      });
      return shown;
    },
  };
}
