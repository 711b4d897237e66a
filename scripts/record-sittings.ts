// Records the sittings in evals/sittings.jsonl. Each plays as far as the file allows, and then waits: for a reply to
// the request that is printed, or for the child's next line. Add those to the file and press Enter for another round.
import { createInterface } from "node:readline";
import { HOUR } from "../src/domain/clock.ts";
import { worded } from "../src/domain/words.ts";
import { CATALOG } from "../src/skills/catalog.ts";
import { readSittings, recordedReply, startStage } from "../test/support/recorded.ts";

for (const { envelope } of CATALOG) envelope.deadlineMs = HOUR;
const stage = await startStage();
const players = new Map();

function print(fields) {
  console.log(JSON.stringify(fields));
}

/** Plays one sitting until it needs something that the file does not hold. */
async function advance(sitting) {
  const { id, turns } = sitting;
  const player = players.get(id) ?? { say: await stage.childFor(sitting), played: 0, underWay: null, held: [] };
  players.set(id, player);
  while (player.played < turns.length) {
    const turn = turns[player.played];
    const waiting = new Promise((stop) => {
      function answer(request) {
        const reply = recordedReply(turn, request);
        if (reply) return reply;
        print({ id, turn: player.played, request: request.body.messages });
        stop(null);
        return new Promise((resume) => player.held.push({ request, resume }));
      }
      stage.anthropic.respond(answer);
      for (const { request, resume } of player.held.splice(0)) resume(answer(request));
    });
    player.underWay ??= player.say(turn);
    const outcome = await Promise.race([player.underWay, waiting]);
    if (!outcome) return;
    const blocked = (outcome.detail.blocked ?? []).map(({ reason }) => worded("en", reason));
    print({ id, turn: player.played++, shown: outcome.shown, writtenBy: outcome.detail.writtenBy, blocked });
    player.underWay = null;
  }
}

for await (const _ of createInterface({ input: process.stdin })) {
  for (const sitting of readSittings()) await advance(sitting);
  print({ round: "over" });
}
await stage.close();
