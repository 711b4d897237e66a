import type { Exercise, Question, Topic } from "../../subject.ts";
import { anyOf, heardPhrases, heardWords } from "../phrases.ts";
import { bareReply, markedAs } from "../replies.ts";
import { type Method, method, phrase, slip, step } from "../teaching.ts";
import { amountIn, asAmount } from "../units.ts";

export const FLAT = {
  triangle: 3,
  square: 4,
  rectangle: 4,
  quadrilateral: 4,
  parallelogram: 4,
  pentagon: 5,
  hexagon: 6,
  heptagon: 7,
  octagon: 8,
  nonagon: 9,
  decagon: 10,
};
/** Each with the number of sides of its base. */
const PRISMS = { cube: 4, cuboid: 4, "triangular-prism": 3, "pentagonal-prism": 5, "hexagonal-prism": 6 };
const PYRAMIDS = { tetrahedron: 3, "square-pyramid": 4 };

interface Shape {
  id: string;
  kind: "flat" | "prism" | "pyramid";
  sides: number;
  names: string[];
}

const shapesOf = (kind: Shape["kind"], table: Record<string, number>): Shape[] =>
  Object.entries(table).map(([id, sides]) => ({ id, kind, sides, names: heardWords(`heard-shape-${id}`) }));
const SHAPES = [...shapesOf("flat", FLAT), ...shapesOf("prism", PRISMS), ...shapesOf("pyramid", PYRAMIDS)];
const FEATURES = (["sides", "vertices", "faces", "edges", "mirror-lines"] as const).map((id) => ({
  id,
  names: heardWords(`heard-feature-${id}`),
}));
type Feature = (typeof FEATURES)[number]["id"];

export const shapes: Topic = {
  id: "shapes",
  subject: "maths",
  strand: "shape",
  ages: [6, 10],
  needs: [],
  read: (question) => readCount(question) ?? readName(question) ?? readPerimeter(question),
  practice({ pick }, age) {
    const { kind, names } = pick(
      SHAPES.filter(({ kind, sides }) => (age <= 7 ? kind === "flat" && sides <= 8 : sides > 4 || kind !== "flat")),
    );
    return `How many ${pick(kind === "flat" ? ["sides", "vertices"] : ["faces", "edges", "vertices"])} does a ${names[0]} have?`;
  },
};

const howMany = heardPhrases("heard-shape-how-many");
const regularPerimeter = heardPhrases("heard-regular-perimeter");
const whatName = heardPhrases("heard-shape-name");
const REGULAR = new RegExp(`,? ?${anyOf(heardWords("heard-regular"))} ?`);

function readCount({ text }: Question): Exercise | null {
  const [featureName = "", shapeName = ""] = howMany(text) ?? [];
  const feature = FEATURES.find(({ names }) => names.includes(featureName))?.id;
  const shape = feature && SHAPES.find(({ names }) => names.includes(shapeName.replace(REGULAR, "")));
  const isRegular = REGULAR.test(shapeName);
  const count = feature && shape ? countOf(feature, shape, isRegular) : null;
  if (!feature || !shape || !count) return null;
  const named = phrase(`shape-${shape.id}`);
  const needsRegular = feature === "mirror-lines" && isRegular;
  return {
    statement: phrase(needsRegular ? "shapes-mirror-lines-regular" : `shapes-${feature}`, { shape: named }),
    answer: String(count),
    teach: () => (shape.kind === "flat" ? flat(feature) : solid(feature, shape, count)),
  };
}

function countOf(feature: Feature, { id, kind, sides }: Shape, isRegular: boolean): number | null {
  if (kind === "flat") {
    if (feature !== "mirror-lines") return feature === "faces" ? null : sides;
    if (id === "rectangle" || id === "parallelogram") return id === "rectangle" && !isRegular ? 2 : null;
    return isRegular || id === "square" ? sides : null;
  }
  const counts: Partial<Record<Feature, number>> =
    kind === "prism"
      ? { faces: sides + 2, edges: 3 * sides, vertices: 2 * sides }
      : { faces: sides + 1, edges: 2 * sides, vertices: sides + 1 };
  return counts[feature] ?? null;
}

function flat(feature: Feature): Method {
  const rule = phrase(feature === "mirror-lines" ? "shapes-rule-fold" : "shapes-rule-count");
  return method({ hints: [phrase("shapes-draw"), phrase("shapes-name-clue")], rule, working: [] });
}

function solid(feature: Feature, shape: Shape, count: number): Method {
  const meaning = phrase("shapes-faces-edges-vertices");
  const others = (["faces", "edges", "vertices"] as const).flatMap((other) => countOf(other, shape, false) ?? []);
  const parts = feature === "edges" ? Array(count / shape.sides).fill(shape.sides) : [shape.sides, count - shape.sides];
  return method({
    steps: [step("base", phrase("shapes-base-sides"), shape.sides, phrase("shapes-draw"))],
    finish: phrase("shapes-now-count"),
    hints: [meaning, phrase("shapes-hold-one")],
    rule: phrase("shapes-rule-solid"),
    slips: others.map((value) => slip("counted-another-feature", value, meaning)),
    working: [`${parts.join(" + ")} = ${count}`],
  });
}

function readPerimeter({ text }: Question): Exercise | null {
  const [shapeName = "", length = ""] = regularPerimeter(text) ?? [];
  const shape = REGULAR.test(shapeName)
    ? SHAPES.find(({ names }) => names.includes(shapeName.replace(REGULAR, "")))
    : undefined;
  const side = shape?.kind === "flat" ? amountIn(length) : null;
  if (!shape || !side?.value.gt(0) || (side.unit && side.unit.measures !== "length")) return null;
  const answer = asAmount(side.value.mul(shape.sides), side.unit);
  return {
    statement: phrase("shapes-perimeter", {
      shape: phrase(`shape-${shape.id}`),
      side: asAmount(side.value, side.unit),
    }),
    answer,
    teach: () =>
      method({
        steps: [
          step(
            "sides",
            phrase("shapes-sides", { shape: phrase(`shape-${shape.id}`) }),
            shape.sides,
            phrase("shapes-name-clue"),
          ),
        ],
        finish: phrase("shapes-all-alike"),
        hints: [phrase("area-sketch"), phrase("area-ant")],
        rule: phrase("area-rule-perimeter"),
        working: [`${shape.sides} × ${asAmount(side.value, side.unit)} = ${answer}`],
      }),
  };
}

function readName({ text }: Question): Exercise | null {
  const sides = Number(whatName(text.replace(/(?<=\d)-(?=sided)/, " "))?.[0]);
  const shape = SHAPES.find((each) => each.kind === "flat" && each.sides === sides && sides !== 4);
  if (!shape) return null;
  return {
    statement: phrase("shapes-name", { sides }),
    answer: shape.id,
    answerShown: phrase(`shape-${shape.id}`),
    mark(reply) {
      const bare = bareReply(reply);
      return shape.names.includes(bare.split(" ").at(-1) ?? "") && bare.split(" ").length <= 2
        ? markedAs(true, bare)
        : null;
    },
    teach: () => method({ hints: [phrase("shapes-draw")], rule: phrase("shapes-name-clue"), working: [] }),
  };
}
