import { type Child, childrenOf, type Family, languageOf } from "../../domain/family.ts";
import { todayFor } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import { mayRemind, once } from "../practice/rounds.ts";
import { tell } from "../tell.ts";
import { offerCard } from "./cards.ts";
import { type Test, testsAhead } from "./tests.ts";

/** Once for each test, and not on the day itself. */
export async function offerPlan(ctx: Context, family: Family, child: Child, test: Test): Promise<void> {
  if (test.day <= todayFor(family, ctx.clock.now())) return;
  await once(ctx, child, test.id, (tx) => tell(tx, family, child, offerCard(test, languageOf(family, child))));
}

/** For a date that has just been approved, if it is a test. At a bad time the offer is left to the evening's round. */
export async function offerPlanFor(ctx: Context, family: Family, eventId: string): Promise<void> {
  for (const child of childrenOf(family)) {
    const test = (await testsAhead(ctx, family, child)).find((one) => one.eventId === eventId);
    if (test && (await mayRemind(ctx, family, child))) await offerPlan(ctx, family, child, test);
  }
}
