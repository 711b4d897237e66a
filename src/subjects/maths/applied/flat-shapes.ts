import { formulaTopic } from "../../quantities/topic.ts";
import { figureOf } from "./figures.ts";
import { LEGS, PYTHAGORAS } from "./right-triangles.ts";

/** The shapes beyond primary school, and the primary ones worked backwards or in mixed units. */
export const flatShapes = formulaTopic({
  id: "area-formulae",
  subject: "maths",
  strand: "shape",
  ages: [11, 99],
  needs: ["area"],
  tables: [
    {
      setting: "trapezium",
      said: { area: "trapezium" },
      takes: { length: "parallel-side" },
      formulae: ["area = ( parallel-side + other-parallel-side ) × height ÷ 2"],
    },
    {
      setting: "rhombus",
      said: { area: "diagonals" },
      formulae: ["area = diagonal × other-diagonal ÷ 2", "perimeter = 4 × side"],
    },
    { setting: "kite", said: { area: "diagonals" }, formulae: ["area = diagonal × other-diagonal ÷ 2"] },
    { setting: "parallelogram", formulae: ["area = base × height"] },
    { setting: "triangle", mentions: ["right-triangle", "isosceles"], formulae: ["area = base × height ÷ 2"] },
    {
      setting: "right-triangle",
      mentions: ["triangle"],
      takes: { side: LEGS },
      said: { hypotenuse: "pythagoras", area: "half-rectangle", perimeter: "all-round" },
      formulae: [PYTHAGORAS, "area = leg × other-leg ÷ 2", "perimeter = leg + other-leg + hypotenuse"],
      finds: ["area", "perimeter"],
    },
    {
      setting: "isosceles",
      mentions: ["triangle"],
      formulae: [
        "height = √ ( side ^ 2 - ( base ÷ 2 ) ^ 2 )",
        "area = base × height ÷ 2",
        "perimeter = 2 × side + base",
      ],
    },
    {
      setting: "equilateral",
      mentions: ["triangle"],
      formulae: ["perimeter = 3 × side", "height = √ ( side ^ 2 - ( side ÷ 2 ) ^ 2 )"],
    },
    {
      setting: "rectangle",
      isUsual: true,
      takes: { height: "width", base: "length", side: ["length", "width"], leg: ["length", "width"] },
      formulae: ["area = length × width", "perimeter = 2 × ( length + width )"],
    },
    { setting: "square", formulae: ["area = side ^ 2", "perimeter = 4 × side"] },
  ],
  picture: figureOf,
  practice({ between, pick }) {
    const [short, long, height] = [between(3, 7), between(8, 15), between(2, 6) * 2];
    return pick([
      `Find the area of a trapezium with parallel sides ${short} cm and ${long} cm and height ${height} cm`,
      `A rectangle has area ${(short + 2) * (long + 5)} cm² and width ${short + 2} cm. Find its length`,
      `Find the area of a kite with diagonals ${height} cm and ${long} cm`,
    ]);
  },
});
