import { chanceAfter } from "../src/tutor/mastery/chance.ts";
import { mean } from "./learning/chance.ts";
import { atRandom, byMastery, CURVES, examMark } from "./learning/practising.ts";
import { scoreOn, shareRight, smoothedShare } from "./learning/predicting.ts";
import { logsOf, PUPILS } from "./learning/pupils.ts";

// The figures in docs/mastery.md. Run with: npx tsx bench/learning.ts

const LOGS = 10_000;
const CHILDREN = 300;
const SEED = 1000;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

console.log("Predicting the next answer: Brier score (AUC)");
for (const [name, pupil] of Object.entries(PUPILS)) {
  const logs = logsOf(pupil, LOGS, SEED);
  const scores = Object.entries({ Hintling: chanceAfter, share: shareRight, smoothed: smoothedShare }).map(
    ([method, predict]) => {
      const { brier, auc } = scoreOn(logs, predict);
      return `${method} ${brier.toFixed(4)} (${auc.toFixed(3)})`;
    },
  );
  console.log(`  ${name}, ${percent(mean(logs.flat()))} right: ${scores.join(", ")}`);
}

console.log("Exam mark after a term, for the same number of questions");
for (const [name, curve] of Object.entries(CURVES)) {
  const seeds = Array.from({ length: CHILDREN }, (_, child) => SEED + child);
  const marks = seeds.map((seed) => ({
    ours: examMark(byMastery, curve, seed),
    random: examMark(atRandom, curve, seed),
  }));
  const [ours, random] = [mean(marks.map((mark) => mark.ours)), mean(marks.map((mark) => mark.random))];
  const ahead = marks.filter((mark) => mark.ours > mark.random).length;
  console.log(`  ${name}: /practice ${percent(ours)}, random ${percent(random)}; ahead for ${ahead} of ${CHILDREN}`);
}
