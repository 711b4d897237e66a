import { formulaTopic } from "../../quantities/topic.ts";
import { figureOf } from "./figures.ts";

export const DIAMETER = "diameter = 2 × radius";

export const circles = formulaTopic({
  id: "circles",
  subject: "maths",
  strand: "shape",
  ages: [11, 99],
  needs: ["area", "decimals"],
  tables: [
    {
      setting: "circle",
      isUsual: true,
      formulae: [DIAMETER, "circumference = π × diameter", "circumference = 2 × π × radius", "area = π × radius ^ 2"],
    },
    {
      setting: "wheel",
      mentions: ["circle"],
      takes: { distance: "circumference" },
      formulae: ["circumference = π × diameter", "circumference = 2 × π × radius"],
    },
    {
      setting: "wheel",
      mentions: ["circle"],
      finds: ["distance", "revolutions"],
      formulae: [
        "distance = circumference × revolutions",
        "circumference = π × diameter",
        "circumference = 2 × π × radius",
      ],
    },
    {
      setting: "semicircle",
      mentions: ["sector"],
      formulae: [
        DIAMETER,
        "area = π × radius ^ 2 ÷ 2",
        "arc = 2 × π × radius ÷ 2",
        "perimeter = 2 × π × radius ÷ 2 + 2 × radius",
      ],
    },
    {
      setting: "quarter-circle",
      mentions: ["sector", "circle"],
      formulae: ["area = π × radius ^ 2 ÷ 4", "arc = 2 × π × radius ÷ 4", "perimeter = arc + 2 × radius"],
    },
    {
      setting: "sector",
      mentions: ["circle"],
      formulae: [
        DIAMETER,
        "area = ( angle ÷ 360 ) × π × radius ^ 2",
        "arc = ( angle ÷ 360 ) × 2 × π × radius",
        "perimeter = arc + 2 × radius",
      ],
      allows: ({ angle = 0 }) => angle < 360,
    },
  ],
  picture: figureOf,
  practice({ between, pick }, age) {
    const radius = between(4, 15);
    const questions = [
      `Find the circumference of a circle with diameter ${radius} cm, to 1 decimal place`,
      `Find the area of a circle with radius ${radius} cm, to 1 decimal place`,
      `Find the area of a circle with diameter ${2 * radius} cm, to 1 decimal place`,
      `Find the arc length of a sector with radius ${radius} cm and angle ${between(3, 14) * 10}°, to 1 decimal place`,
    ];
    return pick(age < 14 ? questions.slice(0, 3) : questions);
  },
});
