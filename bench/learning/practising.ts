import { DAY } from "../../src/domain/clock.ts";
import type { TryRecord } from "../../src/domain/tries.ts";
import { chooseSkills } from "../../src/tutor/mastery/choose.ts";
import { standingsOf } from "../../src/tutor/mastery/standing.ts";
import { between, type Chance, chanceFrom, mean } from "./chance.ts";

// Simulated children who forget. They share no formula with the product, which sees only their answers.

const SKILLS = Array.from({ length: 16 }, (_, place) => `skill-${place}`);
const DAYS = 48;
const DAYS_A_SKILL = 3;
const HOMEWORK_QUESTIONS = 3;
const SET_LENGTH = 5;
const EXAM_AFTER_DAYS = 7;
const SLIP = 0.08;
const GUESS = 0.05;

export type Chooser = (tries: TryRecord[], now: Date, chance: Chance) => string[];
/** The share that is left after so many days, of a memory that lasts about `lasts` days. */
export type Curve = (days: number, lasts: number) => number;

export const CURVES: Record<string, Curve> = {
  "forgets by a power law": (days, lasts) => (1 + days / lasts) ** -0.7,
  "forgets exponentially": (days, lasts) => 0.5 ** (days / lasts),
  "never forgets": () => 1,
};

export const byMastery: Chooser = (tries, now) => chooseSkills(standingsOf(tries, now), SET_LENGTH);

export const atRandom: Chooser = (tries, _now, chance) => {
  const met = [...new Set(tries.map(({ skill }) => skill))];
  return Array.from({ length: SET_LENGTH }, () => met[Math.floor(chance() * met.length)] ?? "");
};

function memoryOf(curve: Curve, chance: Chance) {
  const pace = between(chance, 0.05, 0.35);
  let [strength, lasts, lastDay] = [between(chance, 0.05, 0.9), between(chance, 3, 30), Number.NaN];
  const recall = (day: number): number => strength * curve(day - lastDay || 0, lasts);
  return {
    chanceRight: (day: number): number => GUESS + recall(day) * (1 - SLIP - GUESS),
    practise(day: number, isRight: boolean): void {
      const faded = 1 - recall(day) / strength;
      // Remembering what had begun to fade makes it last. A miss is explained, so it teaches too.
      lasts *= isRight ? 1.1 + 2 * faded : 1;
      const relearnt = (recall(day) + strength) / 2;
      strength = relearnt + pace * (1 - relearnt);
      lastDay = day;
    },
  };
}

/** A term of homework, with a set on five days in seven. Gives the expected mark in an exam a week later. */
export function examMark(choose: Chooser, curve: Curve, seed: number): number {
  const chance = chanceFrom(seed);
  const memories = new Map(SKILLS.map((skill) => [skill, memoryOf(curve, chance)]));
  const tries: TryRecord[] = [];
  const answer = (skill: string, day: number): void => {
    const isRight = chance() < (memories.get(skill)?.chanceRight(day) ?? 0);
    memories.get(skill)?.practise(day, isRight);
    const unknown = { subject: "maths", question: "", given: null, help: null, slip: null, quizId: null } as const;
    const outcome = isRight ? "right" : "gave_up";
    tries.push({ ...unknown, taskId: String(tries.length), at: new Date(day * DAY), skill, outcome });
  };
  for (let day = 0; day < DAYS; day++) {
    const taught = SKILLS[day / DAYS_A_SKILL];
    for (let asked = 0; taught && asked < HOMEWORK_QUESTIONS; asked++) answer(taught, day);
    if (day % 7 < 5) for (const skill of choose(tries, new Date(day * DAY), chance)) answer(skill, day);
  }
  return mean([...memories.values()].map(({ chanceRight }) => chanceRight(DAYS + EXAM_AFTER_DAYS)));
}
