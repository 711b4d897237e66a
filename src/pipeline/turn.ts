import { saveProblems } from "../store/problems.ts";
import { Alarm, answerWorry } from "./alert.ts";
import { decide, describe } from "./decide.ts";
import { answerGate } from "./gates.ts";
import { recordTeaching } from "./progress.ts";
import { inPrivate, requestFor } from "./record.ts";
import type { ChildOccasion, Understanding } from "./understand.ts";
import { layDesk } from "./write/desk.ts";
import { write } from "./write.ts";

/** One turn, from the end of the debounce. The message was understood while the debounce ran. */
export async function takeTurn(occasion: ChildOccasion, understanding: Understanding): Promise<void> {
  const { ctx, person, family } = occasion;

  // Alert, and guard the new problems, whatever becomes of the rest of the turn.
  const alarm = new Alarm(occasion);
  await alarm.raise(understanding.worry);
  await saveProblems(ctx.db, understanding.homework.changed);

  // Decide.
  const decision = decide(understanding, person, family, ctx.clock.now());
  const detail = describe(understanding, decision);
  if (decision.kind === "worry") return answerWorry(occasion, alarm, detail, understanding);
  await alarm.told();
  if (decision.kind === "gate") return answerGate(occasion, understanding, decision, detail);
  if (decision.kind === "command") return decision.respond();
  if (decision.kind === "activity") return decision.claim.respond(requestFor(inPrivate(occasion)), decision);

  // Write and check.
  const desk = await layDesk(occasion, understanding, decision);
  const written = await write(desk, alarm);
  if (alarm.isUrgent) return answerWorry(occasion, alarm, { ...detail, ...written.detail }, understanding);

  // Record, which also queues the reply.
  await recordTeaching(desk, written, detail);
}
