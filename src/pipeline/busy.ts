import type { Receive } from "../adapters/channel.ts";
import type { Bell } from "../domain/bell.ts";
import { MINUTE, SECOND } from "../domain/clock.ts";
import { languageOf } from "../domain/family.ts";
import { say } from "../domain/words.ts";
import { CHECK_IN_VERB } from "../features/alerts/check-in.ts";
import type { Context } from "../features/context.ts";
import { tell } from "../features/tell.ts";
import { findMembership } from "../store/families.ts";
import type { RightOfWay } from "../store/right-of-way.ts";
import { isFirstIn } from "../store/tallies.ts";
import type { Admission, Place } from "./admission.ts";
import type { Batch } from "./batch.ts";
import { receive } from "./intake.ts";
import { atAGlance, lateOpinion } from "./screen.ts";

const NOTICEABLE_MS = 4 * SECOND;
const SAY_SO_EVERY_MS = 2 * MINUTE;

function isAboutAWorry({ kind, text }: { kind: string; text: string }): boolean {
  return kind === "press" && ["seen", CHECK_IN_VERB].some((verb) => text.startsWith(`${verb}:`));
}

/** Stores each message when its turn comes, and one that shows a worry at once. */
export function storingInTurn(ctx: Context, admission: Admission, rightOfWay: RightOfWay): Receive {
  return (incoming) => {
    const { level } = atAGlance(incoming);
    const store = () => receive(ctx, incoming);
    if (level === "none" && !isAboutAWorry(incoming)) return admission.store(incoming.address.channel, store);
    const storing = store();
    if (level === "urgent") rightOfWay.takeFor(storing);
    return storing;
  };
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
  // What the learned screen has yet to read may be a worry, and must not wait for the whole line to be found.
  for (const row of batch.rows.filter(({ awaitsScreen }) => awaitsScreen)) {
    place.jumpIf(row.id, async () => (await lateOpinion(ctx, [row])).level !== "none");
  }
  const quietMs = place.takenAt + NOTICEABLE_MS - performance.now();
  if (quietMs <= 0) await sayBusy(ctx, batch);
  await bell.sleep(quietMs > 0 ? quietMs : SAY_SO_EVERY_MS, stop);
}
