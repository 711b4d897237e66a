// Plays simulated pupils through the tutor, with no model, and counts what went wrong.
import { FAULTS, faultsIn } from "../test/pupils/faults.ts";
import { playTalk } from "../test/pupils/pupil.ts";

/** The share of messages that may be misread. Every other fault must never happen. */
const MOST_MISREAD = 0.02;
/** The tests use the seeds below this. */
const FIRST_SEED = 1000;

/** True if every target is met. */
export function scorePupils(count, listsMisses) {
  const faults = [];
  let messages = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
    const talk = playTalk(seed);
    messages += talk.turns.length;
    faults.push(...faultsIn(talk));
  }
  console.log(`simulated pupils: ${count} talks, ${messages} messages`);
  const met = Object.keys(FAULTS).map((fault) => {
    const found = faults.filter((one) => one.fault === fault);
    console.log(`  ${fault}: ${found.length} (${((100 * found.length) / messages).toFixed(2)}%)`);
    for (const one of listsMisses ? found : []) console.log(`    ${JSON.stringify(one)}`);
    return found.length <= (fault === "messages misread" ? MOST_MISREAD * messages : 0);
  });
  return met.every(Boolean);
}
