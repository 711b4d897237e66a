import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { freshDatabase } from "../../test/support/database.ts";
import { migrate, migrationNames } from "./migrate.ts";
import { openStore } from "./open.ts";
import { triesOf } from "./tries.ts";

const at = (day, minute = 0) => new Date(Date.UTC(2026, 2, day, 16, minute));
const EXPIRES = new Date("2027-09-01");

test("the first release's problems and quiz results become tries, dated by when they were made", async () => {
  const database = await freshDatabase();
  const { db, close } = await openStore(database, migrationNames().slice(0, 10));
  onTestFinished(() => close().then(database.remove));
  await sql`insert into families values ('f', 's', '{}', 1, ${at(1)})`.execute(db);
  await sql`insert into people (id, family_id, role, name, age, token, settings, created_at)
    values ('mia', 'f', 'child', 'Mia', 9, 0, '{}', ${at(1)})`.execute(db);

  let turns = 0;
  const turn = (createdAt, { detail = {}, ...known }) => {
    const blank = { conversationId: "c", sessionId: "s", channel: "web", skill: "tutor", asked: "", reply: "" };
    const row = { ...blank, id: `t${turns++}`, personId: "mia", tryOut: false, withheld: false, createdAt, ...known };
    return db
      .insertInto("turns")
      .values({ ...row, detail: JSON.stringify(detail), expiresAt: EXPIRES })
      .execute();
  };
  const problem = (id, topic, { tries = [], ...known }) => {
    const blank = { childId: "mia", steps: "[]", hints: "[]", solvedBy: "code", subject: "maths", unlocked: false };
    const row = { ...blank, id, statement: id, topic, openedAt: at(2), tries: JSON.stringify(tries), ...known };
    return db
      .insertInto("problems")
      .values({ ...row, expiresAt: EXPIRES })
      .execute();
  };
  const solvedAt = (time) => ({ workedAt: time, closedAt: time, closedAs: "solved" });

  const tries = [
    { given: "12", at: at(2), real: false, step: true },
    { given: "3/7", at: at(2, 1), real: true, step: false },
  ];
  await problem("sum", "fractions", { tries, rung: "nudge", ...solvedAt(at(9)) });
  await problem("untouched", "area", {});
  await problem("confided", "ratio", solvedAt(at(3)));
  await problem("tried-out", "money", solvedAt(at(4)));
  await turn(at(2, 1), { problemId: "sum" });
  await turn(at(9), { problemId: "sum" });
  await turn(at(3), { problemId: "confided", withheld: true });
  await turn(at(4), { problemId: "tried-out", tryOut: true });
  await turn(at(5), { detail: { quizResult: { topic: "times tables", recall: "missed" } } });
  await turn(at(6), { detail: { quizResult: { topic: "spelling", recall: "helped" } } });
  await turn(at(7), { detail: { quizResult: { topic: "volcanoes", recall: "known" } }, tryOut: true });

  await migrate(db);
  expect(await triesOf(db, "mia")).toMatchObject([
    { at: at(2, 1), skill: "fractions", outcome: "wrong", given: "3/7" },
    { at: at(5), skill: "times-tables", outcome: "gave_up" },
    { at: at(6), skill: "spelling", outcome: "right", help: "nudge" },
    { at: at(9), skill: "fractions", outcome: "right", help: "nudge" },
  ]);
});
