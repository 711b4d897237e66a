import type { Topic } from "../../subject.ts";
import { angles } from "./angles/angles.ts";
import { anyTriangle } from "./any-triangle.ts";
import { probability } from "./chance/probability.ts";
import { circles } from "./circles.ts";
import { flatShapes } from "./flat-shapes.ts";
import { interest } from "./interest.ts";
import { percentageChange } from "./percentage-change.ts";
import { proportion } from "./proportion.ts";
import { pythagoras, trigonometry } from "./right-triangles.ts";
import { similarShapes } from "./similar-shapes.ts";
import { solids } from "./solids.ts";

export const APPLIED_TOPICS: Topic[] = [
  circles,
  flatShapes,
  solids,
  pythagoras,
  trigonometry,
  anyTriangle,
  similarShapes,
  interest,
  percentageChange,
  angles,
  proportion,
  probability,
];
