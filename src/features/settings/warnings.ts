import type { Family } from "../../domain/family.ts";
import type { Context } from "../context.ts";
import { CHANNEL_LABELS, listPairings, nameFor } from "./pairings.ts";

export interface Warning {
  text: string;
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
      text: `I can't message ${nameFor(owner)} on ${CHANNEL_LABELS[channel]}. They need to unblock me and send me any message.`,
      mendIn: "devices",
    }));
  if (accounts.every(({ owner }) => owner.role === "child")) {
    const mend = ctx.channels.names.length > 1 ? "Send /pair to add one." : "Run hintling setup, then send /pair.";
    warnings.push({
      text: `No adult has a Telegram or Discord account here, so alerts arrive only while the web chat is open. ${mend}`,
      mendIn: "devices",
    });
  }
  if (!family.settings.country) {
    warnings.push({ text: "No country is set, so a child in trouble won't get your local helpline.", mendIn: "place" });
  }
  return warnings;
}
