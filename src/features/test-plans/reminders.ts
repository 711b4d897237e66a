import { type Child, childrenOf, type Family, languageOf } from "../../domain/family.ts";
import { say } from "../../domain/words.ts";
import { familiesWithEvents } from "../../store/events.ts";
import { findFamily } from "../../store/families.ts";
import type { TestPlan } from "../../store/test-plans.ts";
import { addDays, familyTime, todayFor } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import { describeRound, goesFor, mayRemind, once, reportRounds } from "../practice/rounds.ts";
import { standingsNow } from "../practice/sets.ts";
import { tell, tellParents } from "../tell.ts";
import { sessionCard } from "./cards.ts";
import { offerPlan } from "./offer.ts";
import { describeReadiness, readinessFor } from "./readiness.ts";
import { sessionsFor } from "./sessions.ts";
import { DAYS_AHEAD, type Test, testsAhead } from "./tests.ts";

/** After the calendar's own reminder at five, and before bed. */
const EVENING = { from: "17:30", until: "20:00" };

async function isGoodTime(ctx: Context, family: Family, child: Child): Promise<boolean> {
  const time = familyTime(family, ctx.clock.now()).toFormat("HH:mm");
  return time >= EVENING.from && time < EVENING.until && mayRemind(ctx, family, child);
}

/** Offers a plan once, or reminds once of today's session. */
async function nudge(ctx: Context, family: Family, child: Child, test: Test): Promise<void> {
  const { id, day, plan } = test;
  const language = languageOf(family, child);
  const today = todayFor(family, ctx.clock.now());
  if (!plan) return offerPlan(ctx, family, child, test);
  const kind = sessionsFor(plan.madeOn, day).findLast((session) => session.day === today)?.kind;
  if (!kind || kind === "check" || plan.skills.length === 0) return;
  await once(ctx, child, `${id}:${today}`, async (tx) => {
    const morning = familyTime(family, tx.clock.now()).startOf("day").toJSDate();
    const doneAlready = await goesFor(tx, child, `${id}/${kind}`, morning);
    if (doneAlready.length === 0) await tell(tx, family, child, sessionCard(test, kind, language));
  });
}

function reportMock(ctx: Context, family: Family, child: Child, { title }: Test, plan: TestPlan): Promise<void> {
  return reportRounds(ctx, child, `${plan.id}/mock`, async (tx, goes) => {
    const ready = readinessFor(plan.skills, await standingsNow(tx, child.id));
    await tellParents(tx, family, (language) => {
      const result = describeRound(goes, { language, country: family.settings.country });
      const values = { name: child.name, title, result, readiness: describeReadiness(ready, language) };
      return { text: say(language, "test-mock-result", values), concerns: [child.id] };
    });
  });
}

export async function followTests(ctx: Context): Promise<void> {
  const utcDay = ctx.clock.now().toISOString().slice(0, 10);
  for (const familyId of await familiesWithEvents(ctx.db, addDays(utcDay, -1), addDays(utcDay, DAYS_AHEAD + 1))) {
    const family = await findFamily(ctx.db, familyId);
    if (!family) continue;
    for (const child of childrenOf(family)) {
      for (const test of await testsAhead(ctx, family, child)) {
        if (await isGoodTime(ctx, family, child)) await nudge(ctx, family, child, test);
        if (test.plan) await reportMock(ctx, family, child, test, test.plan);
      }
    }
  }
}
