import { DOUBLE_TAP_MS, earlier, MINUTE } from "../domain/clock.ts";
import type { Db } from "../store/db.ts";
import type { Received } from "../store/inbox.ts";
import { pressBefore, redrawnSince } from "../store/presses.ts";

const IMPATIENCE_MS = MINUTE;

/**
 * Whether a press is only the second half of a double tap on one message. It is if it hit the same button,
 * or if the first tap took that button away, so that the finger came down on whatever had taken its place.
 */
export async function isSecondTap(db: Db, press: Received, isAnsweredAfresh: boolean): Promise<boolean> {
  const first = await pressBefore(db, press, earlier(press.receivedAt, IMPATIENCE_MS));
  if (!first || first.about?.messageId !== press.about?.messageId) return false;
  // The tutor's reply brings its own buttons, so the old one again is impatience, not a wish for the next rung.
  if (isAnsweredAfresh && first.text === press.text) return true;
  if (first.receivedAt < earlier(press.receivedAt, DOUBLE_TAP_MS)) return false;
  if (first.text === press.text) return true;
  const redrawn = await redrawnSince(db, first);
  return redrawn !== null && !(redrawn.buttons ?? []).flat().some(({ id }) => id === first.text);
}
