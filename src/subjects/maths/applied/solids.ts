import { formulaTopic } from "../../quantities/topic.ts";
import { DIAMETER } from "./circles.ts";
import { figureOf } from "./figures.ts";

export const solids = formulaTopic({
  id: "volume",
  subject: "maths",
  strand: "shape",
  ages: [12, 99],
  needs: ["area", "circles"],
  tables: [
    { setting: "cube", formulae: ["volume = side ^ 3", "surface-area = 6 × side ^ 2"] },
    {
      setting: "cuboid",
      assumes: "height",
      isUsual: true,
      said: { "surface-area": "cuboid-faces" },
      mentions: ["rectangle"],
      formulae: [
        "volume = length × width × height",
        "surface-area = 2 × ( length × width + length × height + width × height )",
      ],
    },
    {
      setting: "prism",
      mentions: ["triangular-prism", "cylinder", "cuboid"],
      takes: { height: "length", area: "base-area" },
      formulae: ["volume = base-area × length"],
    },
    {
      setting: "triangular-prism",
      mentions: ["triangle", "prism"],
      formulae: ["base-area = base × height ÷ 2", "volume = base-area × length"],
    },
    {
      setting: "cylinder",
      takes: { length: "height", width: "diameter" },
      mentions: ["circle"],
      formulae: [
        DIAMETER,
        "volume = π × radius ^ 2 × height",
        "curved-area = 2 × π × radius × height",
        "surface-area = 2 × π × radius ^ 2 + 2 × π × radius × height",
      ],
    },
    {
      setting: "cone",
      takes: { width: "diameter" },
      mentions: ["circle"],
      formulae: [
        DIAMETER,
        "slant = √ ( radius ^ 2 + height ^ 2 )",
        "volume = π × radius ^ 2 × height ÷ 3",
        "curved-area = π × radius × slant",
        "surface-area = π × radius ^ 2 + π × radius × slant",
      ],
    },
    { setting: "sphere", formulae: [DIAMETER, "volume = 4/3 × π × radius ^ 3", "surface-area = 4 × π × radius ^ 2"] },
    {
      setting: "hemisphere",
      formulae: [
        DIAMETER,
        "volume = 2/3 × π × radius ^ 3",
        "curved-area = 2 × π × radius ^ 2",
        "surface-area = 3 × π × radius ^ 2",
      ],
    },
    {
      setting: "pyramid",
      mentions: ["rectangle"],
      formulae: ["volume = base-area × height ÷ 3", "base-area = length × width"],
    },
    {
      setting: "square-pyramid",
      takes: { base: "side" },
      mentions: ["square", "pyramid"],
      formulae: ["volume = side ^ 2 × height ÷ 3"],
    },
  ],
  picture: figureOf,
  practice({ between, pick }, age) {
    const [radius, height] = [between(4, 9), between(10, 20)];
    const questions = [
      `Find the surface area of a cube with side ${radius + 3} cm`,
      `Find the volume of a prism with cross-section ${height + 10} cm² and length ${radius} cm`,
      `Find the volume of a cylinder with radius ${radius} cm and height ${height} cm, to 1 decimal place`,
      `Find the volume of a cone with radius ${radius} cm and height ${height} cm, to 1 decimal place`,
      `Find the volume of a sphere with radius ${radius} cm, to 1 decimal place`,
    ];
    return pick(age < 14 ? questions.slice(0, 3) : questions);
  },
});
