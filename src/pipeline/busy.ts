import type { Bell } from "../domain/bell.ts";
import { MINUTE, SECOND } from "../domain/clock.ts";
import { languageOf } from "../domain/family.ts";
import type { Incoming } from "../domain/messages.ts";
import { say } from "../domain/words.ts";
import { CHECK_IN_VERB } from "../features/alerts/check-in.ts";
import type { Context } from "../features/context.ts";
import { tell } from "../features/tell.ts";
import { findMembership } from "../store/families.ts";
import { isFirstIn } from "../store/tallies.ts";
import type { Place } from "./admission.ts";
import type { Batch } from "./batch.ts";
import { atAGlance } from "./screen.ts";

const NOTICEABLE_MS = 4 * SECOND;
const SAY_SO_EVERY_MS = 2 * MINUTE;

function isAboutAWorry({ kind, text }: { kind: string; text: string }): boolean {
  return kind === "press" && ["seen", CHECK_IN_VERB].some((verb) => text.startsWith(`${verb}:`));
}

/** Whether a message is stored ahead of those that are waiting. */
export function jumpsTheLine(incoming: Incoming): boolean {
  return isAboutAWorry(incoming) || atAGlance(incoming).level !== "none";
}

/** Whether a turn starts ahead of those that are waiting. */
export function cannotQueue({ worry, first }: Batch): boolean {
  return worry.level !== "none" || isAboutAWorry(first);
}

async function sayBusy(ctx: Context, { first }: Batch): Promise<void> {
  if (!(await isFirstIn(ctx.db, `busy:${first.personId}`, SAY_SO_EVERY_MS, ctx.clock.now()))) return;
  const { person, family } = (await findMembership(ctx.db, first.personId)) ?? {};
  if (!person || !family) return;
  await tell(ctx, family, person, { text: say(languageOf(family, person), "fixed-busy") }, { to: first });
}

/** Waits until the bell rings, for admission or for a new message. A long wait is explained. */
export async function waitInLine(
  ctx: Context,
  batch: Batch,
  place: Place,
  bell: Bell,
  stop: AbortSignal,
): Promise<void> {
  const quietMs = place.takenAt + NOTICEABLE_MS - performance.now();
  if (quietMs <= 0) await sayBusy(ctx, batch);
  await bell.sleep(quietMs > 0 ? quietMs : SAY_SO_EVERY_MS, stop);
}
