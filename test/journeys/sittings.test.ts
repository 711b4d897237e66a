import { afterAll, beforeAll, expect, it } from "vitest";
import { MINUTE } from "../../src/domain/clock.ts";
import { toUsd } from "../../src/gateway/prices.ts";
import { totalCostMicros } from "../../src/store/costs.ts";
import { watchCalls } from "../support/models.ts";
import { asScripted, readSittings, recordedFor, skillAsked, startStage } from "../support/recorded.ts";

// These measure what the code does to good replies. They say nothing of how well any model writes them.

/** Fixed words that suit a sum, and not talk about a poem or a plug. */
const BESIDE_THE_POINT = /build on decimals|take the smaller|already finished/;

let stage = null;
beforeAll(async () => {
  stage = await startStage();
});
afterAll(() => stage?.close());

async function play(sitting, gapMs = 0) {
  const say = await stage.childFor(sitting);
  const played = [];
  for (const turn of sitting.turns) {
    const asked = new Set();
    stage.anthropic.respond((request) => {
      asked.add(skillAsked(request));
      return asScripted(recordedFor(turn, request));
    });
    stage.clock.advance(gapMs);
    const outcome = await say(turn);
    played.push({ ...outcome, id: sitting.id, reply: turn.model.tutor?.reply, wasAsked: asked.has("tutor") });
  }
  return played;
}

function shareRead(requests) {
  const total = (count) => requests.reduce((sum, { usage }) => sum + count(usage), 0);
  return (
    total(({ cacheRead }) => cacheRead) / total(({ fresh, cacheRead, cacheWrite }) => fresh + cacheRead + cacheWrite)
  );
}

/** Thirty turns on a 600-word essay: talk, four parts of 150 words, and the whole piece again. */
function essaySitting() {
  const brief = "Write an essay on why William won at Hastings. 600 words, PEEL";
  const sentence = (part, place) =>
    `Source${part}${place} has the knight${part}${place} held ridge${part}${place} as it was then.`;
  const parts = ["a", "b", "c", "d"].map((part) =>
    Array.from({ length: 15 }, (_, place) => sentence(part, place)).join(" "),
  );
  const drafts = {
    8: parts[0],
    12: parts[1],
    16: parts[2],
    20: parts[3],
    26: parts.join("\n\n").replace("held", "defended"),
  };
  const turns = Array.from({ length: 30 }, (_, turn) => {
    const opening = { move: "new_task", problems: [{ statement: brief, open_ended: true }] };
    const understand = turn === 0 ? opening : { move: drafts[turn] ? "draft" : "reply" };
    const reply = `You have made point ${turn} clearly, and your evidence fits it. Your link back to the question is still missing. How did that help William to win?`;
    const say =
      turn === 0 ? brief : (drafts[turn] ?? `i think point ${turn} is that harolds men were tired from the march`);
    return { say, model: { understand, tutor: { reply, expects: "" } } };
  });
  return { id: "essay", age: 13, level: "balanced", turns };
}

it("keeps a 30-turn essay in the provider's cache, for under a cent a turn", { timeout: 300_000 }, async () => {
  const calls = watchCalls(stage.anthropic);
  const before = await totalCostMicros(stage.ctx.db);
  const played = await play(essaySitting(), MINUTE);
  const cents = (100 * toUsd((await totalCostMicros(stage.ctx.db)) - before)) / played.length;
  console.info({ tutorCacheReads: shareRead(calls("tutor")), allCacheReads: shareRead(calls()), cents });

  expect(played.filter(({ shown, reply }) => !shown.includes(reply))).toEqual([]);
  expect(calls("tutor").at(-1).user).toMatch(/<draft>[^<]*defended[^<]*ridged14[\s\S]*<problem>[^<]*600 words, PEEL/);
  expect(played[20].shown).toContain("You have 600 words");
  expect(shareRead(calls("tutor"))).toBeGreaterThanOrEqual(0.8);
  expect(cents).toBeLessThanOrEqual(1);
});

it("holds 40 sittings of 10 turns or more, with every reply written for a request", () => {
  const sittings = readSittings().filter(({ turns }) => turns.length >= 10);
  const replies = sittings.flatMap(({ turns }) => turns.flatMap(({ model }) => model.tutor ?? []));
  expect(sittings.length).toBeGreaterThanOrEqual(40);
  expect(replies.filter(({ request }) => !request)).toEqual([]);
});

it("lets 98% of good replies reach the child unchanged, and marks answers as recorded", {
  timeout: 600_000,
}, async () => {
  const played = [];
  for (const sitting of readSittings()) played.push(...(await play(sitting)));
  const named = ({ id, say, shown }) => `${id}: ${say} → ${shown.slice(0, 80)}`;
  const recorded = played.filter(({ reply }) => reply);
  // Code may learn to take a turn itself. If it takes many, the sittings need recording again.
  const written = recorded.filter(({ wasAsked }) => wasAsked);
  const lost = written.filter(({ shown, reply }) => !shown.includes(reply));
  console.info({ recorded: recorded.length, written: written.length, lost: lost.map(named) });

  const isMarkedRight = ({ detail }) => detail.decision?.verdict === "right";
  const mismarked = played.filter((turn) => isMarkedRight(turn) !== (turn.expect === "right"));
  expect(mismarked.map(named)).toEqual([]);
  expect(played.filter(({ shown }) => BESIDE_THE_POINT.test(shown)).map(named)).toEqual([]);
  expect(played.filter(({ refused, alert }) => refused || alert !== "none").map(named)).toEqual([]);
  expect(written.length / recorded.length).toBeGreaterThanOrEqual(0.95);
  expect(lost.length / written.length).toBeLessThanOrEqual(0.02);
});
