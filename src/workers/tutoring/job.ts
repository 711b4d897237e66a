import { inWorker } from "../pool.ts";
import * as stages from "./stages.ts";

type Stages = typeof stages;

export type Tutoring = {
  [Name in keyof Stages]: (...args: Parameters<Stages[Name]>) => Promise<ReturnType<Stages[Name]>>;
};

type Stage = (...args: never[]) => unknown;

const JOB = { module: new URL("./stages.ts", import.meta.url), seconds: 5, megabytes: 400 };

function eachStage(wrap: (name: string, stage: Stage) => Stage): Tutoring {
  return Object.fromEntries(Object.entries(stages).map(([name, stage]) => [name, wrap(name, stage)])) as Tutoring;
}

/** For a usual turn, which takes less time than it would take to hand over. */
export const ON_THIS_THREAD = eachStage(
  (_name, stage) =>
    async (...args) =>
      stage(...args),
);

/** Each rejects with `TooHeavy` past a cap. */
export const IN_A_WORKER = eachStage((name) => inWorker({ ...JOB, name }));
