// Records evals/sittings.jsonl. Each sitting plays as far as the file allows, and then waits: for a reply to the request
// that is printed, or for the child's next line. Add those to the file, and press Enter for another round.
// A tutor's reply is asked for again if its request has changed. The checking model's request is printed and passed, so
// that it costs no round: if it should not have passed, record `check` and start again. So is the request for a key or a
// mark that was written with the child's line.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { HOUR } from "../src/domain/clock.ts";
import { worded } from "../src/domain/words.ts";
import { CATALOG } from "../src/skills/catalog.ts";
import {
  asScripted,
  fingerprint,
  latestParts,
  readSittings,
  recordedFor,
  skillAsked,
  startStage,
} from "../test/support/recorded.ts";

/** A sheet's questions are solved or marked at once, and all of those requests belong to one sitting. */
const GATHERING_MS = 400;
const SHOWN_OF_A_REPEAT = 40;

for (const { envelope } of CATALOG) envelope.deadlineMs = HOUR;
const stage = await startStage();
const players = new Map();
const systems = new Set();

function print(fields) {
  console.log(JSON.stringify(fields));
}

/** The whole request, but that what has been printed before is cut short. */
function printRequest(player, request) {
  const skill = skillAsked(request);
  if (!systems.has(request.system)) print({ skill, system: request.system });
  systems.add(request.system);
  const earlier = request.body.messages.slice(0, -1);
  const ahead = earlier[0]?.content.slice(0, -1).map(({ text }) => text) ?? [];
  const parts = [...ahead, ...latestParts(request)].map((part) => {
    const isRepeat = player.printed.has(part) && part.length > 2 * SHOWN_OF_A_REPEAT && part.startsWith("<");
    player.printed.add(part);
    return isRepeat ? `${part.slice(0, SHOWN_OF_A_REPEAT)}…` : part;
  });
  const { id, played: turn } = player;
  print({ id, turn, skill, request: fingerprint(request), exchanges: earlier.length / 2, parts });
}

/** Undefined if the request must wait for the next round. */
function replyTo(player, turn, request) {
  const recorded = recordedFor(turn, request);
  const isStale = recorded?.request && recorded.request !== fingerprint(request);
  const isUnseen = !recorded?.request && ["solve", "mark"].includes(skillAsked(request));
  if (!recorded || isStale || isUnseen) printRequest(player, request);
  if (recorded && !isStale) return asScripted(recorded);
  return skillAsked(request) === "check" ? asScripted() : undefined;
}

async function playerFor(sitting) {
  const { id } = sitting;
  if (!players.has(id)) {
    players.set(id, {
      id,
      say: await stage.childFor(sitting),
      played: 0,
      underWay: null,
      held: [],
      printed: new Set(),
    });
  }
  return players.get(id);
}

/** Plays one sitting until it needs something that the file does not hold. */
async function advance(sitting) {
  const player = await playerFor(sitting);
  while (player.played < sitting.turns.length) {
    const turn = sitting.turns[player.played];
    const waiting = new Promise((stop) => {
      function answer(request) {
        const reply = replyTo(player, turn, request);
        if (reply) return reply;
        stop(sleep(["solve", "mark"].includes(skillAsked(request)) ? GATHERING_MS : 0));
        return new Promise((resume) => player.held.push({ request, resume }));
      }
      stage.anthropic.respond(answer);
      for (const { request, resume } of player.held.splice(0)) resume(answer(request));
    });
    player.underWay ??= player.say(turn);
    const outcome = await Promise.race([player.underWay, waiting]);
    if (!outcome) return;
    const { shown, detail } = outcome;
    const blocked = (detail.blocked ?? []).map(({ reason }) => worded("en", reason));
    print({ id: player.id, turn: player.played++, shown, mark: detail.decision?.verdict, blocked });
    player.underWay = null;
  }
}

for await (const _ of createInterface({ input: process.stdin })) {
  for (const sitting of readSittings()) await advance(sitting);
  print({ round: "over" });
}
await stage.close();
