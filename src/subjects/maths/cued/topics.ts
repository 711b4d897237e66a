import type { Topic } from "../../subject.ts";
import { accuracy } from "./accuracy.ts";
import { coordinates } from "./coordinates.ts";
import { data } from "./data.ts";
import { expressions } from "./expressions.ts";
import { numberPatterns } from "./number-patterns.ts";
import { quadraticGraphs } from "./quadratic-graphs.ts";
import { scaling } from "./scaling.ts";
import { shapeFacts } from "./shape-facts.ts";
import { vectors } from "./vectors.ts";

/** The topics that know a question by its cues, in whatever order they come. */
export const CUED_TOPICS: Topic[] = [
  accuracy,
  vectors,
  coordinates,
  data,
  expressions,
  numberPatterns,
  quadraticGraphs,
  scaling,
  shapeFacts,
];
