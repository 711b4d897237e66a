// Replays a week of homework through the whole app, against the emulated Anthropic and its prompt-cache rules.
//   npx tsx bench/cost.ts

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { startApp } from "../src/app.ts";
import { readConfig } from "../src/config.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../src/domain/clock.ts";
import { foundFamily } from "../src/features/family/found.ts";
import { startAnthropic } from "../test/emulators/anthropic/index.ts";
import { movableClock } from "../test/support/clock.ts";
import { skillOf } from "../test/support/models.ts";
import { addChild, join, startPlatform } from "../test/support/people.ts";
import { CHILDREN, DAYS, STUCK, type Task } from "./homework-week.ts";
import { hintFrom, labelsFor, pick } from "./rig/model.ts";

const MONDAY = Date.parse("2027-01-11T15:30:00Z");
const TUTOR_OUTPUT_TOKENS = 300;
const BLOCK_ONE_DRAFT_IN = 10;
const LONG_PAUSE_SHARE = 0.1;

/** Seeded, so that every run is the same week. */
function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
const [childRandom, modelRandom] = [randomFrom(20_270_111), randomFrom(987_654_321)];

const clock = movableClock(MONDAY - HOUR);
const anthropic = await startAnthropic({ clock, record: false });
const home = mkdtempSync(joinPath(tmpdir(), "hintling-cost-"));
const quiet = () => {};
const log = { info: quiet, warn: quiet, error: console.error };
const app = await startApp(readConfig({ HINTLING_HOME: home, PORT: "0", ...anthropic.settings }), { clock, log });
const web = await startPlatform("web", () => app.ctx.publicUrl);
// Skips the debounce's wait.
app.ctx.signals.on("inbox", () => clock.advance(2 * SECOND));

let checks = 0;
let now: { task: Task; said: string };

anthropic.respond((request) => {
  const { task, said } = now;
  switch (skillOf(request)) {
    case "understand":
      return labelsFor(said, said === task.problem ? said : undefined, task.subject);
    case "solve":
      return { json: task.solution, outputTokens: TUTOR_OUTPUT_TOKENS };
    case "check":
      return { fields: { gives_answer: ++checks % BLOCK_ONE_DRAFT_IN === 0 } };
    case "tutor":
      return { ...hintFrom(modelRandom), outputTokens: TUTOR_OUTPUT_TOKENS };
    default:
      return {};
  }
});

async function takeTurn(child, task: Task, said: string): Promise<void> {
  const isLongPause = childRandom() < LONG_PAUSE_SHARE;
  clock.advance(isLongPause ? (6 + 6 * childRandom()) * MINUTE : (20 + 100 * childRandom()) * SECOND);
  now = { task, said };
  const before = child.received.length;
  await child.say(said);
  await child.next((seen) => child.received.indexOf(seen) >= before);
}

const parent = await join(web.user("Ana"), (await foundFamily(app.ctx, {})).code, "parent");
const users = [];
for (const child of CHILDREN) users.push(await addChild(parent, web.user(child.name), child));

for (let day = 0; day < DAYS; day++) {
  for (const [index, { tasks }] of CHILDREN.entries()) {
    // The children work at different times, so none finds the cache warmed by another.
    clock.advance(MONDAY + day * DAY + index * 2 * HOUR - clock.now().getTime());
    for (const task of tasks(day)) {
      const stuck = pick(STUCK, childRandom);
      for (const said of [task.problem, stuck, task.wrong, task.right]) await takeTurn(users[index], task, said);
    }
  }
}

const { db } = app.ctx;
const calls = await db.selectFrom("ledger").selectAll().where("provider", "=", "anthropic").execute();
const turns = await db.selectFrom("turns").select(["id", "sessionId", "detail"]).orderBy("seq").execute();
await web.close();
await app.stop();
await anthropic.close();
rmSync(home, { recursive: true });

const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);
const cachedShare = (rows) => `${((100 * total(rows, "cacheReadTokens")) / total(rows, "tokensIn")).toFixed(1)}%`;
const cents = (rows, among = 1) => Number((total(rows, "costMicros") / 10_000 / among).toFixed(3));

const openers = turns.filter((turn) => turns.find(({ sessionId }) => sessionId === turn.sessionId) === turn);
const repeatWork = calls.filter((call) => !openers.some(({ id }) => id === call.messageId));
const drafts = calls.filter(({ skill }) => skill === "tutor");
const guarded = new Set(drafts.map(({ messageId }) => messageId));

function describe(skill: string): object {
  const [all, repeats] = [calls, repeatWork].map((rows) => rows.filter((call) => call.skill === skill));
  return {
    calls: all.length,
    "mean tokens in": Math.round(total(all, "tokensIn") / all.length),
    "cached, all": cachedShare(all),
    "cached, repeat work": cachedShare(repeats),
    cents: cents(all),
  };
}

console.table(
  Object.fromEntries([...new Set(calls.map(({ skill }) => skill))].map((skill) => [skill, describe(skill)])),
);
console.table({
  turns: turns.length,
  sessions: openers.length,
  "guarded turns": guarded.size,
  rewrites: drafts.length - guarded.size,
  "failed calls": calls.filter(({ outcome }) => !["answered", "cached"].includes(outcome)).length,
  "input from a cache, repeat work": cachedShare(repeatWork),
  "input from a cache, all": cachedShare(calls),
  "cents for the week": cents(calls),
  "cents a guarded turn": cents(calls, guarded.size),
});
