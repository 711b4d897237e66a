import { bellCurve, between, type Chance, chanceFrom, mean } from "./chance.ts";

// Simulated answer logs: one pupil on one skill, about two answers in three right.

type Pupil = (chance: Chance) => () => boolean;
export type Predictor = (credits: number[]) => number;

const MEAN_LENGTH = 10;
const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

export const PUPILS: Record<string, Pupil> = {
  "learns and forgets in jumps"(chance) {
    const [learn, forget] = [between(chance, 0.02, 0.25), between(chance, 0, 0.1)];
    const [guess, slip] = [between(chance, 0.05, 0.35), between(chance, 0.03, 0.2)];
    let knows = chance() < 0.55;
    return () => {
      const isRight = chance() < (knows ? 1 - slip : guess);
      knows = knows ? chance() >= forget : chance() < learn;
      return isRight;
    };
  },
  "drifts upwards"(chance) {
    let ability = 0.4 + bellCurve(chance, 1.2);
    return () => {
      ability += 0.06 + bellCurve(chance, 0.4);
      return chance() < logistic(ability + bellCurve(chance, 0.6));
    };
  },
  "never changes"(chance) {
    const ability = 0.8 + bellCurve(chance, 1.2);
    return () => chance() < logistic(ability);
  },
};

export function logsOf(pupil: Pupil, count: number, seed: number): number[][] {
  const chance = chanceFrom(seed);
  return Array.from({ length: count }, () => {
    const answer = pupil(chance);
    return Array.from({ length: Math.ceil(-MEAN_LENGTH * Math.log(chance())) }, () => Number(answer()));
  });
}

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
