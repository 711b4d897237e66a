import { pause } from "../domain/bell.ts";
import { describeError } from "../domain/log.ts";
import type { Worry } from "../domain/worries.ts";
import type { Context } from "../features/context.ts";
import { followUpIn } from "../safety/follow-ups.ts";
import { findOutputFault } from "../safety/output.ts";
import { pressesForAnswer } from "../safety/pressure.ts";
import { Redactor } from "../safety/redaction.ts";
import { releaseTeaching } from "../safety/release.ts";
import { screenTopic } from "../safety/topics.ts";
import { screenForWorry } from "../safety/worries.ts";
import { lessonFor } from "../subjects/lesson.ts";
import { mark } from "../subjects/mark.ts";
import { readableMaths } from "../subjects/maths/readable.ts";
import { readWorking } from "../subjects/working.ts";
import { intentOf } from "../tutor/read/intent.ts";
import { statedByCode, statedIn } from "../tutor/read/stated.ts";

const ANY_WORRY: Worry = { level: "low", kind: "other", aboutHome: true };
const SUM = { problem: "23 x 7", answer: "161" };
const PLAIN = "Hi, my friend Sam and I are stuck. What is 23 x 7? I think it is 151, as 20 x 7 = 140.";
const STORY = "A farm has 6 pens of 12 hens, and a fox gets 5 of them one night. How many can the farmer count now?";
/** A pattern is compiled on its second use, and apart for text that is not all Latin-1. */
const SAMPLES = [PLAIN, `${PLAIN} 🙂`, PLAIN, `${PLAIN} 🙂`];
/** The channels connect first. */
const AFTER_START_MS = 300;
/** Long enough for a message that has come meanwhile to be stored. */
const BREATH_MS = 10;

function redactor(): Redactor {
  return new Redactor([{ name: "Mia", token: 0 }], "no secret");
}

/** In the order that a turn needs them. */
const REHEARSALS: ((text: string) => unknown)[] = [
  (text) => screenForWorry([text]),
  (text) => followUpIn(text, { lately: ANY_WORRY, home: ANY_WORRY }),
  statedByCode,
  (text) => statedIn(text.replace(PLAIN, STORY), null),
  (text) => redactor().fence("message", text),
  (text) => screenTopic({ age: 9, inQuiz: false, text }),
  pressesForAnswer,
  (text) => mark({ ...SUM, childAnswer: text }),
  intentOf,
  (text) => readWorking({ ...SUM, steps: [] }, text),
  () => lessonFor(SUM.problem, { age: 9, language: "en", found: {} }),
  (text) => findOutputFault(readableMaths(text), { supplied: [], redactor: redactor() }),
  (text) => releaseTeaching({ text }, { problems: [{ statement: SUM.problem, answer: SUM.answer }], inView: [] }),
];

/** Pays each first-use cost just after the start, a little at a time, so that no child's first message does. */
export async function warmUp(ctx: Context, stop: AbortSignal): Promise<void> {
  await pause(AFTER_START_MS, stop);
  // The encoder loads on a thread of its own meanwhile.
  const encoderLoaded = ctx.screener.learnedWorryIn([PLAIN]);
  for (const rehearse of REHEARSALS) {
    for (const text of SAMPLES) {
      await pause(BREATH_MS, stop);
      if (stop.aborted) return;
      rehearse(text);
    }
  }
  await ctx.models.load().catch((error) => ctx.log.warn(describeError(error), "a provider's library would not load"));
  await encoderLoaded;
}
