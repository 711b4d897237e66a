import { DAY } from "../domain/clock.ts";
import { readCommand } from "../domain/commands.ts";
import { digest } from "../domain/ids.ts";
import type { Incoming } from "../domain/messages.ts";
import { phrase, worded } from "../domain/words.ts";
import type { Context } from "../features/context.ts";
import { announceDevice } from "../features/family/new-device.ts";
import { PAIRING_REFUSALS, pairAccount, voidCode } from "../features/family/pairing.ts";
import { tellStranger } from "../features/tell.ts";
import { isFirstIn, tally } from "../store/tallies.ts";
import { keyOf, NOT_RAISED, store } from "./received.ts";

/** After this many refusals in a day, someone guessing codes gets no more replies. */
const MOST_REFUSALS = 12;

export function pairingCodeIn({ kind, forwarded, text }: Incoming): string | null {
  const command = kind === "message" && !forwarded ? readCommand(text) : null;
  return command?.name === "start" && command.args ? command.args : null;
}

/** Pairs a stranger's account by its code, or says why not. */
export async function join(tx: Context, incoming: Incoming, code: string): Promise<void> {
  const { address, accountId, accountName } = incoming;
  const guesser = `${address.channel}:${accountId}`;
  const now = tx.clock.now();
  if (!(await isFirstIn(tx.db, `joining:${digest(JSON.stringify(keyOf(incoming)))}`, DAY, now))) return;
  if (address.isGroup) await voidCode(tx, code, guesser);
  const pairing = address.isGroup
    ? null
    : await pairAccount(tx, { code, channel: address.channel, accountId, accountName, guesser });
  if (pairing?.outcome === "paired") {
    // Kept, so that the platform sending it again is not taken for a second /start.
    await store(
      tx,
      pairing,
      { ...incoming, text: "/start" },
      { kind: "command", ...NOT_RAISED, awaitsScreen: false, doneAt: now },
    );
    if (pairing.person.role === "child") await announceDevice(tx, pairing.family, pairing.person);
  } else if ((await tally(tx.db, `refused:${digest(guesser)}`, DAY, now)) <= MOST_REFUSALS) {
    const refusal = pairing ? PAIRING_REFUSALS[pairing.outcome] : phrase("fixed-code-in-group");
    await tellStranger(tx, address, worded("en", refusal));
  }
}
