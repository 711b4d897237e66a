import type { Family } from "../../domain/family.ts";
import { type Phrase, phrase } from "../../domain/words.ts";
import type { Context } from "../context.ts";
import { listPairings, nameFor } from "./pairings.ts";

export interface Warning {
  text: Phrase;
  /** The part of the settings where it is mended. */
  mendIn: "devices" | "place";
}

/** What could keep help from a child in trouble. */
export async function warningsFor(ctx: Context, family: Family): Promise<Warning[]> {
  const accounts = (await listPairings(ctx, family)).flatMap(({ owner, account }) =>
    account && ctx.channels.names.includes(account.channel) ? [{ ...account, owner }] : [],
  );
  const warnings: Warning[] = accounts
    .filter(({ reachable }) => !reachable)
    .map(({ owner, channel }) => ({
      text: phrase("settings-warning-unreachable", { name: nameFor(owner), channel: phrase(`channel-${channel}`) }),
      mendIn: "devices",
    }));
  if (accounts.every(({ owner }) => owner.role === "child")) {
    const mend = phrase(ctx.channels.names.length > 1 ? "settings-mend-pair" : "settings-mend-setup");
    warnings.push({
      text: phrase("settings-warning-web-only", { mend }),
      mendIn: "devices",
    });
  }
  if (!family.settings.country) {
    warnings.push({ text: phrase("settings-warning-no-country"), mendIn: "place" });
  }
  return warnings;
}
