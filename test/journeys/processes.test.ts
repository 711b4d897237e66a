import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { startAnthropic } from "../emulators/anthropic/index.ts";
import { freshInstall, runHintling, startHintling } from "../support/built.ts";
import { SERVER_URL } from "../support/database.ts";
import { scripted, watchCalls } from "../support/models.ts";
import { addChild, ask, join, startPlatform } from "../support/people.ts";

/** The built command, with a provider and a family. */
async function running({ channel = "telegram", embedded = undefined } = {}) {
  const platform = await startPlatform(channel, () => first.url);
  const anthropic = await startAnthropic();
  onTestFinished(() => Promise.all([platform.close(), anthropic.close()]));
  const env = { ...(await freshInstall({ embedded })), ...platform.settings, ...anthropic.settings };
  const first = await startHintling(env);
  const ana = await join(platform.user("Ana"), first.code, "parent");
  const mia = await addChild(ana, platform.user("Mia"), { name: "Mia", age: 9 });

  /** Resolves while the tutor is writing. Any later call is answered at once. */
  async function beginTurn(tutor, text = "what is 23 x 7") {
    const calls = watchCalls(anthropic);
    anthropic.respond(scripted({ tutor }));
    await mia.say(text);
    await expect.poll(() => calls("tutor").length).toBe(1);
    anthropic.respond();
  }

  /** Her welcome, the one reply, and the answer to a later message. */
  async function expectOneReply() {
    await mia.next("first step");
    await ask(mia, "/help", "/quiz");
    expect(mia.received).toHaveLength(3);
  }

  return { platform, anthropic, env, first, ana, mia, beginTurn, expectOneReply };
}

async function healthOf({ url }) {
  const response = await fetch(`${url}/healthz`);
  return { status: response.status, ...(await response.json()) };
}

test("SIGTERM hands a turn that will not finish to the next start, and sends the reply of one that will", async () => {
  const { env, first, mia, beginTurn, expectOneReply } = await running();
  await beginTurn({ stall: true });
  expect(await first.stop("SIGTERM")).toBe(0);
  expect(mia.received).toHaveLength(1);
  const second = await startHintling(env);
  await expectOneReply();

  await beginTurn({ delayMs: 1000, text: "Which column comes first?" }, "what is 48 + 37");
  expect(await second.stop("SIGTERM")).toBe(0);
  expect(mia.received.at(-1).text).toContain("Which column comes first?");
});

test("the folder's lock turns a second start away, and after kill -9 lets in one that answers what waited", async () => {
  const { env, first, beginTurn, expectOneReply } = await running({ embedded: true });
  const rival = await runHintling(["start"], { env });
  expect(rival).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Hintling is already running[^\n]*\n$/) });

  await beginTurn({ stall: true });
  await first.stop("SIGKILL");
  expect((await startHintling(env)).code).toBeUndefined();
  await expectOneReply();
});

test.each(["telegram", "discord"])(
  "logs on %s are JSON, with no token, key, name or child's words",
  async (channel) => {
    const { platform, anthropic, env, first, ana, mia } = await running({ channel });
    anthropic.respond(({ user }) => ({ status: 400, error: { message: `could not read: ${user}` } }));
    platform.faults.failNext(1, 500);
    await ask(mia, "my zebra wants 23 x 7");
    platform.faults.failNext(1, "drop");
    await mia.say("zebra. i want to kill myself");
    await Promise.all([ana.next("Urgent"), mia.next("helpline")]);
    await first.stop();

    const { stdout, stderr } = first.printed;
    const lines = stderr.trimEnd().split("\n");
    const messages = lines.map((line) => JSON.parse(line).msg);
    expect(messages).toEqual(expect.arrayContaining(["a model call failed", expect.stringContaining("did not take")]));
    for (const secret of [platform.token, env.ANTHROPIC_API_KEY, "zebra", "kill myself", "Mia"]) {
      expect(stdout + stderr).not.toContain(secret);
    }
  },
);

test.runIf(SERVER_URL).each(["telegram", "discord"])(
  "one process holds the %s connection, and another takes it and its turn when that one dies",
  async (channel) => {
    const { env, first, mia, beginTurn } = await running({ channel });
    await beginTurn({ stall: true });
    const second = await startHintling(env);
    const isHolder = ({ printed }) => printed.stderr.includes(`"channel":"${channel}","msg":"holding the connection"`);
    await expect.poll(() => healthOf(second)).toMatchObject({ status: 200 });
    expect([first, second].map(isHolder)).toEqual([true, false]);

    await first.stop("SIGKILL");
    await mia.say("/help");
    await mia.next("/quiz");
    expect(isHolder(second)).toBe(true);
    expect(mia.received.filter(({ text }) => text.includes("first step"))).toHaveLength(1);
  },
);

test.runIf(SERVER_URL)("health says when the database is away, and an open page misses nothing", async () => {
  const { env, first, beginTurn, expectOneReply } = await running({ channel: "web" });
  const admin = postgres(SERVER_URL, { max: 1 });
  onTestFinished(() => admin.end());
  const name = new URL(env.DATABASE_URL).pathname.slice(1);

  await beginTurn({ delayMs: 500 });
  await admin.unsafe(`alter database ${name} allow_connections false`);
  await admin`select pg_terminate_backend(pid) from pg_stat_activity where datname = ${name}`;
  await expect.poll(() => healthOf(first)).toMatchObject({ status: 503, database: { ok: false } });
  await expect.poll(() => first.printed.stderr).toContain("PostgresError");
  await admin.unsafe(`alter database ${name} allow_connections true`);
  await expectOneReply();
  expect(await healthOf(first)).toMatchObject({ status: 200 });
});
