import type { Topic } from "../subject.ts";
import { atoms } from "./atoms.ts";
import { balancing } from "./balancing.ts";
import { compoundUnits } from "./compound-units.ts";
import { echo, gasLaw, lever, reactionRate, resultantForce, runningCost, withKinds } from "./cued-physics.ts";
import { moles } from "./moles.ts";
import { density, electricity, energy, forces, speed, waves } from "./physics.ts";

export const SCIENCE_TOPICS: Topic[] = [
  withKinds(speed, [echo]),
  density,
  withKinds(forces, [resultantForce, lever, gasLaw]),
  energy,
  withKinds(electricity, [runningCost]),
  waves,
  compoundUnits,
  balancing,
  withKinds(moles, [reactionRate]),
  atoms,
];
