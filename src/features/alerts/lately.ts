import { DAY, earlier, MINUTE } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import { graverWorry, NO_WORRY, type Worry } from "../../domain/worries.ts";
import { mayTouchOnHome, type OpenWorries } from "../../safety/follow-ups.ts";
import { type Alert, alertsMentionedSince } from "../../store/alerts.ts";
import type { Context } from "../context.ts";

/** For this long after a worry a child may well go on, in plainer words. */
export const TELLING_MS = 30 * MINUTE;
/** A worry about home stays open for this long after the child last spoke of it. */
export const HOME_OPEN_MS = 7 * DAY;

type Reader = Pick<Context, "db" | "clock">;

function gravest(alerts: Alert[]): Worry {
  return alerts.map(({ level, kind, aboutHome }): Worry => ({ level, kind, aboutHome })).reduce(graverWorry, NO_WORRY);
}

export async function openWorries({ db, clock }: Reader, child: Pick<Child, "id">): Promise<OpenWorries> {
  const now = clock.now();
  const alerts = await alertsMentionedSince(db, child.id, earlier(now, HOME_OPEN_MS));
  return {
    lately: gravest(alerts.filter(({ mentionedAt }) => mentionedAt > earlier(now, TELLING_MS))),
    home: gravest(alerts.filter(({ aboutHome }) => aboutHome)),
  };
}

/** The gravest worry of the last half hour. */
export async function worryLately(ctx: Reader, child: Child): Promise<Worry> {
  return (await openWorries(ctx, child)).lately;
}

export async function isTellingAboutHome(ctx: Reader, child: Child): Promise<boolean> {
  return (await worryLately(ctx, child)).aboutHome;
}

/** Whether these words are kept from parents: any just after a worry about home, and for days any that may touch on it. */
export async function isConfided(ctx: Reader, child: Child, text: string): Promise<boolean> {
  const { lately, home } = await openWorries(ctx, child);
  return lately.aboutHome || (home.aboutHome && mayTouchOnHome(text));
}
