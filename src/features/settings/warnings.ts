import { type Family, trustedAdultsOf } from "../../domain/family.ts";
import { isNotifier } from "../../domain/messages.ts";
import { type Phrase, phrase } from "../../domain/words.ts";
import type { Context } from "../context.ts";
import { listPairings, nameFor } from "./pairings.ts";

export interface Warning {
  text: Phrase;
  /** The part of the settings where it is mended. */
  mendIn: "devices" | "people" | "place";
}

/** What could keep help from a child in trouble. */
export async function warningsFor(ctx: Context, family: Family): Promise<Warning[]> {
  const switchedOn = [...ctx.channels.names, ...ctx.channels.notifiers];
  const pairings = await listPairings(ctx, family);
  const accounts = pairings.flatMap(({ owner, account }) =>
    account && switchedOn.includes(account.channel) ? [{ ...account, owner }] : [],
  );
  const warnings: Warning[] = accounts
    .filter(({ reachable }) => !reachable)
    .map(({ owner, channel }) => ({
      text: phrase(isNotifier(channel) ? "notify-warning-refused" : "settings-warning-unreachable", {
        name: nameFor(owner),
        channel: phrase(`channel-${channel}`),
      }),
      mendIn: "devices",
    }));
  if (accounts.every(({ owner }) => owner.role === "child")) {
    warnings.push({ text: phrase("settings-warning-web-only"), mendIn: "devices" });
  }
  for (const adult of trustedAdultsOf(family)) {
    if (pairings.some(({ owner }) => owner.id === adult.id)) continue;
    warnings.push({ text: phrase("settings-warning-not-joined", { name: nameFor(adult) }), mendIn: "people" });
  }
  if (!family.settings.country) {
    warnings.push({ text: phrase("settings-warning-no-country"), mendIn: "place" });
  }
  return warnings;
}
