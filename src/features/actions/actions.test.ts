import fc from "fast-check";
import { expect, it } from "vitest";
import { testStore } from "../../../test/support/database.ts";
import { newProblem } from "../../domain/problems.ts";
import { insertChore } from "../../store/chores.ts";
import { replaceEvents } from "../../store/events.ts";
import { insertFamily, insertPerson } from "../../store/families.ts";
import { saveProblems } from "../../store/problems.ts";
import { insertPractice } from "../../store/set-practice.ts";
import { addDays } from "../calendar/days.ts";
import { ACTIONS } from "./catalog.ts";

const now = new Date("2026-03-11T12:00Z");
const words = fc.string({ unit: "grapheme", minLength: 1, maxLength: 20 }).filter((text) => !text.includes("\0"));
const day = fc.nat(400).map((ahead) => addDays("2026-03-11", ahead));

function changesByKind(childId, stored) {
  const draft = fc.record(
    {
      childId: fc.constantFrom(childId, null),
      title: words,
      day,
      lastDay: fc.option(day),
      time: fc.constantFrom(null, "00:00", "16:30"),
      weekly: fc.boolean(),
      isReminder: fc.boolean(),
      skipped: fc.array(day, { maxLength: 2 }),
      origin: fc.option(fc.record({ source: words, calendar: words, uid: words, key: words })),
    },
    { noNullPrototype: true },
  );
  const task = fc.record({
    skill: fc.constant("fractions"),
    table: fc.constant(null),
    days: day,
    time: fc.constant("17:00"),
  });
  const terms = { title: words, reward: fc.option(words) };
  return {
    calendar_add: draft,
    calendar_move: fc
      .tuple(draft, fc.option(day, { freq: 2 }))
      .map(([to, only]) => ({ from: stored[0], to: { ...to, id: stored[0].id, title: `${to.title}!` }, only })),
    calendar_remove: fc.record({ event: fc.constantFrom(...stored), only: fc.option(day, { freq: 2 }) }),
    calendar_remove_all: fc.record({ events: fc.subarray(stored, { minLength: 1 }) }),
    calendar_import: fc.tuple(fc.subarray(stored), fc.array(draft, { minLength: 1 })).map(([before, drafts]) => ({
      before,
      after: drafts.map((each, index) => ({ ...each, id: before[index]?.id ?? `new ${index}` })),
      leftOut: "",
    })),
    chore: fc.record({ ...terms, childId: fc.constant(childId) }),
    chore_done: fc.record({ ...terms, choreId: fc.constant("chore") }),
    portfolio: fc.record({ childId: fc.constant(childId), title: words, work: words }),
    practice: fc.record({ childId: fc.constant(childId), task }),
    practice_stop: fc.record({ practiceId: fc.constant("practice"), task }),
    unlock_problem: fc.record({ problemId: fc.constant("problem"), statement: words }),
    close_problem: fc.record({ problemId: fc.constant("problem"), statement: words }),
  };
}

it("restores the state when any action is executed and then undone", async () => {
  const { db } = await testStore();
  const familyId = await insertFamily(db, {}, now);
  const { id: childId } = await insertPerson(db, { familyId, role: "child", name: "Mia", age: 9 }, now);
  const event = {
    childId,
    day: "2026-03-13",
    lastDay: null,
    time: null,
    endTime: null,
    weekly: true,
    skipped: ["2026-03-20"],
    isReminder: false,
    origin: { source: "School", calendar: "Spring", uid: "1", key: "" },
  };
  const stored = ["Test", "Trip"].map((title) => ({ ...event, id: title, title }));
  await replaceEvents(db, familyId, [], stored);
  await insertChore(db, { id: "chore", childId, title: "Dishes", reward: null, createdAt: now, doneAt: null });
  await saveProblems(db, [newProblem({ id: "problem", childId, statement: "23 × 7", openedAt: now })]);
  await insertPractice(db, { id: "practice", childId, task: {}, stopped: false, createdAt: now });
  const tables = ["setPractice", "events", "chores", "portfolio", "problems"];
  const state = () => Promise.all(tables.map((table) => db.selectFrom(table).selectAll().orderBy("id").execute()));
  const original = await state();
  const deed = { db, id: "proposal", familyId, now };
  const changes = changesByKind(childId, stored);

  for (const action of ACTIONS) {
    const restores = fc.asyncProperty(changes[action.kind], async (generated) => {
      const change = action.schema.parse(JSON.parse(JSON.stringify(generated)));
      await action.execute(deed, change);
      expect(await state(), action.kind).not.toEqual(original);
      expect((await action.laterChange?.(deed, change)) ?? null, action.kind).toBeNull();
      await action.undo(deed, change);
      expect(await state(), action.kind).toEqual(original);
    });
    await fc.assert(restores, { seed: 6, numRuns: 12 });
  }
});
