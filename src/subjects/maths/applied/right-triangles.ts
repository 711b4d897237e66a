import type { Quantity, Setting } from "../../quantities/quantities.ts";
import { formulaTopic } from "../../quantities/topic.ts";
import type { Topic } from "../../subject.ts";
import { figureOf } from "./figures.ts";
import { withSidesNamed } from "./lettered-triangles.ts";
import { readRatio } from "./trig-ratios.ts";

export const PYTHAGORAS = "hypotenuse = √ ( leg ^ 2 + other-leg ^ 2 )";
export const LEGS: Quantity[] = ["leg", "other-leg"];
const TRIPLES = [
  [3, 4, 5],
  [5, 12, 13],
  [8, 15, 17],
] as const;

/** Also reads a triangle ABC, whose sides go by their letters. */
function lettered(topic: Topic, otherwise?: Topic["read"]): Topic {
  return {
    ...topic,
    read(question) {
      const written = question.written && withSidesNamed(question.written);
      return topic.read(written ? { ...question, written } : question) ?? otherwise?.(question) ?? null;
    },
  };
}

export const pythagoras = lettered(
  formulaTopic({
    id: "pythagoras",
    subject: "maths",
    strand: "shape",
    ages: [12, 99],
    needs: ["powers"],
    tables: [
      ...(["right-triangle", "journey"] as const).map((setting) => ({
        setting,
        mentions: ["triangle", "slope"] satisfies Setting[],
        takes: { side: LEGS, height: LEGS, ...(setting === "journey" && { distance: "hypotenuse" as const }) },
        said: { hypotenuse: "pythagoras" },
        formulae: [PYTHAGORAS],
      })),
      { setting: "cuboid", formulae: ["diagonal = √ ( length ^ 2 + width ^ 2 + height ^ 2 )"] },
      { setting: "cube", formulae: ["diagonal = √ ( 3 × side ^ 2 )"] },
      {
        setting: "rectangle",
        isUsual: true,
        mentions: ["right-triangle"],
        takes: { height: "length" },
        formulae: ["diagonal = √ ( length ^ 2 + width ^ 2 )"],
      },
      { setting: "square", mentions: ["right-triangle"], formulae: ["diagonal = √ ( 2 × side ^ 2 )"] },
    ],
    picture: figureOf,
    practice({ between, pick }) {
      const scale = between(2, 5);
      const [a, b, c] = pick(TRIPLES).map((side) => side * scale);
      return pick([
        `A right-angled triangle has shorter sides ${a} cm and ${b} cm. Find the hypotenuse`,
        `A right-angled triangle has hypotenuse ${c} cm and one side ${a} cm. Find the other side`,
      ]);
    },
  }),
);

export const trigonometry = lettered(
  formulaTopic({
    id: "trigonometry",
    subject: "maths",
    strand: "shape",
    ages: [14, 99],
    needs: ["pythagoras"],
    tables: ["opposite = hypotenuse × sin", "adjacent = hypotenuse × cos", "opposite = adjacent × tan"].flatMap(
      (formula) => {
        const shared = {
          formulae: [formula],
          said: { opposite: "trigonometry", adjacent: "trigonometry" },
          allows: ({ angle = 0 }) => angle < 90,
        };
        return [
          { ...shared, setting: "right-triangle", isUsual: true, mentions: ["triangle"] },
          // The angle is with the ground, so what goes up faces it.
          {
            ...shared,
            setting: "slope",
            mentions: ["right-triangle", "kite", "rise"],
            takes: { height: "opposite", distance: "adjacent" },
          },
        ];
      },
    ),
    picture: figureOf,
    practice({ between, pick }) {
      const [angle, short, long] = [between(21, 68), between(4, 9), between(11, 20)];
      const given = pick([
        `angle ${angle}° and hypotenuse ${long} cm. Find the opposite side`,
        `angle ${angle}° and hypotenuse ${long} cm. Find the adjacent side`,
        `opposite side ${short} cm and adjacent side ${long} cm. Find the angle`,
      ]);
      return `A right-angled triangle has ${given}, to 1 decimal place`;
    },
  }),
  readRatio,
);
