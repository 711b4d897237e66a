import { DAY, earlier, MINUTE } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import { graverWorry, NO_WORRY, type Worry } from "../../domain/worries.ts";
import { mayTouchOnHome, type OpenWorries } from "../../safety/follow-ups.ts";
import type { Withheld } from "../../store/turns.ts";
import { type PastWorry, toldOfHome, worriesSince } from "../../store/worries.ts";
import type { Context } from "../context.ts";

/** For this long after a worry a child may well go on, in plainer words. */
export const TELLING_MS = 30 * MINUTE;
/** A worry about home stays open for this long after the child last spoke of it. */
export const HOME_OPEN_MS = 7 * DAY;

/** A longer text takes more time to look through than the read that it might save. */
const LONGEST_PLAIN = 300;

type Reader = Pick<Context, "db" | "clock">;

/** What a child has told in the last half hour, and in all the time that a worry about home stays open. */
async function toldBy({ db, clock }: Reader, child: Child): Promise<Record<"lately" | "inDays", PastWorry[]>> {
  const now = clock.now();
  const inDays = await worriesSince(db, child.id, earlier(now, HOME_OPEN_MS));
  return { lately: inDays.filter(({ at }) => at > earlier(now, TELLING_MS)), inDays };
}

function asWorry({ standing, kind, aboutHome }: PastWorry): Worry {
  if (standing === "settled") return NO_WORRY;
  return standing === "unsure" ? { level: "low", kind, aboutHome, unsure: true } : { level: standing, kind, aboutHome };
}

function gravest(told: PastWorry[]): Worry {
  return told.map(asWorry).reduce(graverWorry, NO_WORRY);
}

function isAboutHome({ aboutHome }: PastWorry): boolean {
  return aboutHome;
}

export async function openWorries(ctx: Reader, child: Child): Promise<OpenWorries> {
  const { lately, inDays } = await toldBy(ctx, child);
  return { lately: gravest(lately), home: gravest(inDays.filter(isAboutHome)) };
}

/** The gravest worry of the last half hour. */
export async function worryLately(ctx: Reader, child: Child): Promise<Worry> {
  return (await openWorries(ctx, child)).lately;
}

/** A check-in counts whatever the reply, since a frightened child may well say that all is fine. */
export async function isTellingAboutHome(ctx: Reader, child: Child): Promise<boolean> {
  return (await toldBy(ctx, child)).lately.some(isAboutHome);
}

/** Whether these words are kept from parents: any just after a worry about home, and for days any that may touch on it. */
export async function isConfided(ctx: Reader, child: Child, text: string): Promise<boolean> {
  const { lately, inDays } = await toldBy(ctx, child);
  return lately.some(isAboutHome) || (gravest(inDays).aboutHome && mayTouchOnHome(text));
}

/** The same, for a write. Words that cannot touch on home need no read first, which would cost it a transaction. */
export async function willBeConfided(ctx: Reader, child: Child, text: string): Promise<Withheld> {
  const isPlain = text.length <= LONGEST_PLAIN && !mayTouchOnHome(text);
  return isPlain ? toldOfHome(child.id, earlier(ctx.clock.now(), TELLING_MS)) : isConfided(ctx, child, text);
}
