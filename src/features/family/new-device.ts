import { type Child, type Family, languageOf } from "../../domain/family.ts";
import { privateChat } from "../../domain/messages.ts";
import { say } from "../../domain/words.ts";
import { devicesOf } from "../../store/devices.ts";
import type { Context } from "../context.ts";
import { tell, usableAccounts } from "../tell.ts";

/** Anyone with a code can open a child's chat, so the child hears of each new way in, on every one that they have. */
export async function announceDevice(tx: Context, family: Family, child: Child): Promise<void> {
  const accounts = await usableAccounts(tx, child);
  const browsers = await devicesOf(tx.db, [child.id], tx.clock.now());
  const count = browsers.length + accounts.filter(({ channel }) => channel !== "web").length;
  if (count < 2) return;
  const text = say(languageOf(family, child), "pairing-new-device", { count });
  for (const { channel, accountId } of accounts) {
    await tell(tx, family, child, { text }, { to: privateChat(channel, accountId) });
  }
}
