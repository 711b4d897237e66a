import { DAY, MINUTE } from "../domain/clock.ts";
import { digest } from "../domain/ids.ts";
import type { Language } from "../domain/language.ts";
import { type Incoming, replyInPrivate } from "../domain/messages.ts";
import { say } from "../domain/words.ts";
import type { Context } from "../features/context.ts";
import { tellStranger } from "../features/tell.ts";
import { crisisReply, type Lifeline } from "../safety/release.ts";
import { writtenIn } from "../safety/worry-language.ts";
import { isFirstIn } from "../store/tallies.ts";
import { clipped } from "./long-text.ts";
import { atAGlance } from "./screen.ts";

function languageIn({ text }: Incoming): Language {
  return writtenIn([clipped(text)]) ?? "en";
}

/** A stranger may be a child whose pairing was lost. Nothing is known of them, so the words suit anyone anywhere. */
export function lifelineForStranger(incoming: Incoming): Lifeline | null {
  const worry = atAGlance(incoming);
  if (worry.level !== "urgent") return null;
  return crisisReply({ worry, band: "middle", language: languageIn(incoming), country: null, told: null });
}

/** Nothing that they wrote is kept, and no family hears of it. */
export async function answerStranger(tx: Context, incoming: Incoming): Promise<void> {
  const { address, accountId, addressed } = incoming;
  const who = digest(`${address.channel}:${accountId}`);
  const now = tx.clock.now();
  if (!addressed) return;
  const lifeline = lifelineForStranger(incoming);
  if (lifeline) {
    const to = replyInPrivate({ ...address, accountId });
    if (await isFirstIn(tx.db, `helpline:${who}`, MINUTE, now)) await tellStranger(tx, to, lifeline);
  } else if (await isFirstIn(tx.db, `greeted:${who}`, DAY, now)) {
    await tellStranger(tx, address, say(languageIn(incoming), "fixed-stranger"));
  }
}
