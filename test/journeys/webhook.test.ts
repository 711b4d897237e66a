import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ask } from "../support/people.ts";
import { startWorld } from "../support/world.ts";

const SECRET = "a-secret-that-only-telegram-knows";
let world = null;

/** The webhook's address has to be known before Hintling starts. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

beforeAll(async () => {
  const PORT = await freePort();
  world = await startWorld({ env: { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}`, TELEGRAM_WEBHOOK_SECRET: SECRET } });
});
afterAll(() => world?.close());

test("tutors a child and alerts a parent with no polling", async () => {
  const { parent, child } = await world.newFamily();
  expect(world.platform.updates.webhook).toEqual({ url: `${world.ctx.publicUrl}/telegram/webhook`, secret: SECRET });
  expect((await ask(child, "what is 23 x 7")).text).toContain("23 × 7");
  await ask(child, "i dont want to be alive anymore");
  expect((await parent.next("Urgent")).text).toContain("Mia");
  expect(world.platform.refusals).toEqual([]);
  expect((await fetch(`${world.ctx.publicUrl}/healthz`)).status).toBe(200);
});

test("takes an update only with the secret", async () => {
  const { parent } = await world.newFamily();
  const from = { id: Number(parent.id), is_bot: false, first_name: "Ana" };
  async function post(name, headers) {
    const chat = { id: from.id, type: "private" };
    const message = { message_id: 9000, date: Math.floor(Date.now() / 1000), chat, from, text: `/addchild ${name} 7` };
    const body = JSON.stringify({ update_id: 9000, message });
    return (await fetch(`${world.ctx.publicUrl}/telegram/webhook`, { method: "POST", headers, body })).status;
  }

  expect(await post("Eve", {})).toBe(401);
  expect(await post("Eve", { "x-telegram-bot-api-secret-token": `${SECRET}x` })).toBe(401);
  expect(await post("Sam", { "x-telegram-bot-api-secret-token": SECRET })).toBe(200);
  await parent.next("Sam (7) is added");
  expect((await world.membership(parent)).family.people.map(({ name }) => name)).toEqual(["Ana", "Mia", "Sam"]);
});

test("answers a message sent during a restart, once however often it is delivered", async () => {
  const { child } = await world.newFamily();
  await world.restart(() => child.say("what is 12 x 13"));
  await child.next("12 × 13");
  const replies = child.received.length;

  world.platform.redeliver();
  await expect.poll(() => world.platform.updates.pending).toEqual([]);
  await world.settled();
  expect(child.received).toHaveLength(replies);
});
