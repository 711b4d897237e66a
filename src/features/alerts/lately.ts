import { DAY, earlier, MINUTE } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import { graverWorry, NO_WORRY, type Worry } from "../../domain/worries.ts";
import { mayTouchOnHome, type OpenWorries } from "../../safety/follow-ups.ts";
import { alertsMentionedSince } from "../../store/alerts.ts";
import { checkInsSince } from "../../store/check-ins.ts";
import type { Db } from "../../store/db.ts";
import type { Context } from "../context.ts";

/** For this long after a worry a child may well go on, in plainer words. */
export const TELLING_MS = 30 * MINUTE;
/** A worry about home stays open for this long after the child last spoke of it. */
export const HOME_OPEN_MS = 7 * DAY;

const UNSURE = { level: "low", unsure: true } as const;

type Reader = Pick<Context, "db" | "clock">;

/** A check-in that is still unanswered counts as an unsure worry. */
async function worriesSince(db: Db, childId: string, since: Date): Promise<{ worry: Worry; at: Date }[]> {
  const alerts = await alertsMentionedSince(db, childId, since);
  const unanswered = (await checkInsSince(db, childId, since)).filter(({ outcome }) => outcome === null);
  return [
    ...alerts.map(({ level, kind, aboutHome, mentionedAt }) => ({
      worry: { level, kind, aboutHome },
      at: mentionedAt,
    })),
    ...unanswered.map(({ kind, aboutHome, askedAt }) => ({ worry: { ...UNSURE, kind, aboutHome }, at: askedAt })),
  ];
}

function gravest(told: { worry: Worry }[]): Worry {
  return told.map(({ worry }) => worry).reduce(graverWorry, NO_WORRY);
}

export async function openWorries({ db, clock }: Reader, child: Pick<Child, "id">): Promise<OpenWorries> {
  const now = clock.now();
  const told = await worriesSince(db, child.id, earlier(now, HOME_OPEN_MS));
  return {
    lately: gravest(told.filter(({ at }) => at > earlier(now, TELLING_MS))),
    home: gravest(told.filter(({ worry }) => worry.aboutHome)),
  };
}

/** The gravest worry of the last half hour. */
export async function worryLately(ctx: Reader, child: Child): Promise<Worry> {
  return (await openWorries(ctx, child)).lately;
}

/** A check-in counts whatever the reply, since a frightened child may well say that all is fine. */
export async function isTellingAboutHome(ctx: Reader, child: Child): Promise<boolean> {
  const checkIns = await checkInsSince(ctx.db, child.id, earlier(ctx.clock.now(), TELLING_MS));
  return checkIns.some(({ aboutHome }) => aboutHome) || (await worryLately(ctx, child)).aboutHome;
}

/** Whether these words are kept from parents: any just after a worry about home, and for days any that may touch on it. */
export async function isConfided(ctx: Reader, child: Child, text: string): Promise<boolean> {
  if (await isTellingAboutHome(ctx, child)) return true;
  return mayTouchOnHome(text) && (await openWorries(ctx, child)).home.aboutHome;
}
