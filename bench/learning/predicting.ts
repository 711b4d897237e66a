import { mean } from "./chance.ts";

export type Predictor = (credits: number[]) => number;

export const shareRight: Predictor = (credits) => (credits.length === 0 ? 0.65 : mean(credits));
export const smoothedShare: Predictor = (credits) => (credits.filter(Boolean).length + 1) / (credits.length + 2);

/** The chance that a right answer was rated above a wrong one, with ties counting half. */
function areaUnderCurve(rows: { said: number; was: number }[]): number {
  const tallies = new Map<number, { right: number; wrong: number }>();
  for (const { said, was } of rows) {
    const { right, wrong } = tallies.get(said) ?? { right: 0, wrong: 0 };
    tallies.set(said, { right: right + was, wrong: wrong + 1 - was });
  }
  let wrongBelow = 0;
  let pairs = 0;
  for (const [, { right, wrong }] of [...tallies].sort(([a], [b]) => a - b)) {
    pairs += right * (wrongBelow + wrong / 2);
    wrongBelow += wrong;
  }
  return pairs / (wrongBelow * (rows.length - wrongBelow));
}

/** Every answer is predicted from those before it, the first included. */
export function scoreOn(logs: number[][], predict: Predictor): { brier: number; auc: number } {
  const rows = logs.flatMap((log) => log.map((was, place) => ({ said: predict(log.slice(0, place)), was })));
  return { brier: mean(rows.map(({ said, was }) => (said - was) ** 2)), auc: areaUnderCurve(rows) };
}
