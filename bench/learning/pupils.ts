import { bellCurve, between, type Chance, chanceFrom } from "./chance.ts";

// Simulated answer logs: one pupil on one skill, about two answers in three right. None works as the estimate does.

type Pupil = (chance: Chance) => number[];

const MEAN_LENGTH = 10;
const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

function answers(chance: Chance, isRight: (place: number) => boolean, meanLength = MEAN_LENGTH): number[] {
  return Array.from({ length: Math.ceil(-meanLength * Math.log(chance())) }, (_, place) => Number(isRight(place)));
}

/** Knowledge tracing's pupil, who either knows the skill or does not. */
function jumping(chance: Chance, forget: number): () => boolean {
  const learn = between(chance, 0.02, 0.25);
  const [guess, slip] = [between(chance, 0.05, 0.35), between(chance, 0.03, 0.2)];
  let knows = chance() < 0.55;
  return () => {
    const isRight = chance() < (knows ? 1 - slip : guess);
    knows = knows ? chance() >= forget : chance() < learn;
    return isRight;
  };
}

/** A set of questions that ends at three right in a row, or when the pupil has had enough. */
function untilThreeInARow(chance: Chance, isRight: (place: number) => boolean): number[] {
  const log: number[] = [];
  do log.push(Number(isRight(log.length)));
  while (log.slice(-3).join("") !== "111" && chance() > 0.07);
  return log;
}

export const PUPILS: Record<string, Pupil> = {
  "learns and forgets in jumps": (chance) => answers(chance, jumping(chance, between(chance, 0, 0.1))),
  "learns in one jump": (chance) => answers(chance, jumping(chance, 0), 6),
  "drifts upwards"(chance) {
    let ability = 0.4 + bellCurve(chance, 1.2);
    return answers(chance, () => {
      ability += 0.06 + bellCurve(chance, 0.4);
      return chance() < logistic(ability + bellCurve(chance, 0.6));
    });
  },
  "stops at three in a row"(chance) {
    const ability = 0.9 + bellCurve(chance, 1.4);
    const sets = Array.from({ length: Math.ceil(-1.5 * Math.log(chance())) }, () => {
      const today = ability + bellCurve(chance, 1);
      return untilThreeInARow(
        chance,
        (place) => chance() < logistic(today + 0.4 * Math.log1p(place) + bellCurve(chance, 0.7)),
      );
    });
    return sets.flat();
  },
  "has bad spells"(chance) {
    const ability = 1.4 + bellCurve(chance, 1.3);
    let isGuessing = chance() < 0.2;
    return answers(chance, () => {
      isGuessing = chance() < (isGuessing ? 0.75 : 0.06);
      return chance() < (isGuessing ? 0.1 : logistic(ability));
    });
  },
  "improves steadily"(chance) {
    const [ability, pace] = [bellCurve(chance, 1.5), between(chance, 0, 1)];
    return answers(chance, (place) => chance() < logistic(ability + pace * Math.log1p(place) + bellCurve(chance, 0.7)));
  },
  "never changes"(chance) {
    const ability = 0.8 + bellCurve(chance, 1.2);
    return answers(chance, () => chance() < logistic(ability));
  },
};

export function logsOf(pupil: Pupil, count: number, seed: number): number[][] {
  const chance = chanceFrom(seed);
  return Array.from({ length: count }, () => pupil(chance));
}
