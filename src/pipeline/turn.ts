import type { Handled } from "../features/feature.ts";
import { saveProblems } from "../store/problems.ts";
import { unlessTooHeavy } from "../workers/pool.ts";
import { writeAhead } from "./ahead.ts";
import { Alarm, answerWorry } from "./alert.ts";
import { answerGate, type Gate, gateDetail, gateFor } from "./gates.ts";
import { labelsOf, recordTeaching } from "./record/teaching.ts";
import type { ChildOccasion, Respond } from "./record.ts";
import { type Start, study, type Understanding, understand } from "./understand.ts";
import { showProgress } from "./write/progress.ts";
import { type Written, write } from "./write.ts";

/**
 * One turn. All that can be done while the debounce runs is done here, and may be thrown away.
 * What it returns runs once the debounce is over, and commits.
 */
export async function beginTurn(occasion: ChildOccasion, start: Start): Promise<Respond> {
  const { ctx, family, batch } = occasion;
  if (ctx.models.hasModel && !start.handler?.isCommand && batch.worry.level === "none") showProgress(occasion);

  // Understand.
  const read = await understand(occasion, start);
  const alarm = new Alarm(occasion);
  const gate = gateFor(read, family);
  if (gate || read.handler) return () => stopShort(occasion, read, alarm, gate);
  const studying = study(occasion, read);
  writeAhead(occasion, read).catch(() => {});
  const understanding = await studying;

  // Decide.
  const { scene, move, opinions, tutoring } = understanding;
  const plan = await unlessTooHeavy(tutoring.plan(scene, move, opinions, read.reading.unsure));
  const refuse = () =>
    stopShort(occasion, { ...understanding, opened: [] }, alarm, gateFor({ ...read, tooLong: true }, family));
  if (!plan) return refuse;

  // Alert, then write and check. With no worry to tell anyone of, the draft need not wait for the debounce.
  const alertAndWrite = async (): Promise<Written | null> => {
    await alarm.raise(understanding.worry);
    await alarm.told();
    return unlessTooHeavy(write(occasion, understanding, plan, alarm));
  };
  const isCalm = understanding.worry.level === "none";
  const early = isCalm ? await alertAndWrite() : null;

  return async () => {
    const written = isCalm ? early : await alertAndWrite();
    if (alarm.isUrgent) return stopShort(occasion, understanding, alarm, { why: "worry" }, written);
    if (!written) return refuse();
    // Record, which also queues the reply.
    return recordTeaching(occasion, understanding, plan, written);
  };
}

/** For a message that the tutor does not answer: a worry, a gate, or another feature's business. */
async function stopShort(
  occasion: ChildOccasion,
  understanding: Understanding,
  alarm: Alarm,
  gate: Gate | null,
  written?: Written | null,
): Promise<void> {
  await alarm.raise(understanding.worry);
  // What code could solve is guarded, whatever becomes of the rest of the message.
  const guarded = understanding.opened.filter(({ solvedBy }) => solvedBy === "code" || gate?.why === "latePages");
  await saveProblems(occasion.ctx.db, guarded);
  if (gate?.why !== "worry") await alarm.told();
  if (!gate) return handOver(occasion, understanding.handler?.run());

  const detail = { labels: labelsOf(understanding), decision: gateDetail(gate), ...written?.detail };
  if (gate.why === "worry") return answerWorry(occasion, alarm, detail, understanding);
  return answerGate(occasion, understanding, gate, detail);
}

/** A command that starts or stops a quiz leaves the replying to the tutor. */
export async function handOver(occasion: ChildOccasion, handled: Handled | undefined): Promise<void> {
  const cue = await handled;
  if (cue) await (await beginTurn(occasion, { cue }))();
}
