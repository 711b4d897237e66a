import { type Child, childrenOf, type Family } from "../../domain/family.ts";
import { digest } from "../../domain/ids.ts";
import { mentions } from "../../domain/mentions.ts";
import { heard } from "../../domain/words.ts";
import { eventsFrom } from "../../store/events.ts";
import { type TestPlan, testPlansOf } from "../../store/test-plans.ts";
import { addDays, occurrences, todayFor } from "../calendar/days.ts";
import type { Context } from "../context.ts";

export interface Test {
  /** Also its plan's. A weekly test has a new one each week, and any other keeps its id when it is moved. */
  id: string;
  eventId: string;
  title: string;
  day: string;
  plan: TestPlan | null;
}

export const DAYS_AHEAD = 14;

export function isSchoolTest(title: string): boolean {
  return mentions(title, heard("heard-school-test")) && !mentions(title, heard("heard-other-test"));
}

/** From today, soonest first. A date for the whole family may be anyone's test, unless there is only one child. */
export async function testsAhead({ db, clock }: Context, family: Family, child: Child): Promise<Test[]> {
  const today = todayFor(family, clock.now());
  const isOnlyChild = childrenOf(family).length === 1;
  const events = (await eventsFrom(db, family.id, today)).filter(
    ({ childId, title, isReminder }) =>
      (childId === child.id || (childId === null && isOnlyChild)) && !isReminder && isSchoolTest(title),
  );
  const next = events.flatMap((event) => occurrences([event], today, addDays(today, DAYS_AHEAD)).slice(0, 1));
  const plans = next.length > 0 ? await testPlansOf(db, child.id) : [];
  const tests = next.map(({ id: eventId, title, day, weekly }) => {
    const id = digest([child.id, eventId, weekly ? day : ""].join()).slice(0, 16);
    return { id, eventId, title, day, plan: plans.find((plan) => plan.id === id) ?? null };
  });
  return tests.filter(({ day }) => day >= today).sort((a, b) => a.day.localeCompare(b.day));
}
