import type { Topic } from "../../subject.ts";
import { angles } from "./angles.ts";
import { circles } from "./circles.ts";
import { flatShapes } from "./flat-shapes.ts";
import { interest } from "./interest.ts";
import { percentageChange } from "./percentage-change.ts";
import { probability } from "./probability.ts";
import { proportion } from "./proportion.ts";
import { pythagoras, trigonometry } from "./right-triangles.ts";
import { solids } from "./solids.ts";

export const APPLIED_TOPICS: Topic[] = [
  circles,
  flatShapes,
  solids,
  pythagoras,
  trigonometry,
  interest,
  percentageChange,
  angles,
  proportion,
  probability,
];
