import { anyOf, heardWords } from "./phrases.ts";

const FEATURE_IDS = [
  "equal-sides",
  "square-faces",
  "round-faces",
  "curved-surfaces",
  "parallels",
  "right-angles",
  "mirror-lines",
  "rotations",
  "sides",
  "vertices",
  "faces",
  "edges",
] as const;
export type Feature = (typeof FEATURE_IDS)[number];

export const FEATURES = FEATURE_IDS.map((id) => ({ id, named: new RegExp(anyOf(heardWords(`heard-feature-${id}`))) }));

/** A second number is another school's count: a cylinder has 3 faces, or 2 and a curved surface. */
type Facts = Partial<Record<Feature, number | [usual: number, otherwise: number]>>;

export interface Shape {
  id: string;
  kind: "flat" | "prism" | "pyramid" | "curved";
  /** For a solid, those of its base. */
  sides: number;
  /** What does not follow from its sides. */
  facts?: Facts;
  names: string[];
}

const TABLE: [id: string, kind: Shape["kind"], sides: number, facts?: Facts][] = [
  ["triangle", "flat", 3],
  ["isosceles-triangle", "flat", 3, { "mirror-lines": 1, rotations: [1, 0] }],
  ["scalene-triangle", "flat", 3, { "mirror-lines": 0, rotations: [1, 0] }],
  ["quadrilateral", "flat", 4],
  ["square", "flat", 4, { "equal-sides": 4, "mirror-lines": 4, rotations: 4, "right-angles": 4, parallels: 2 }],
  ["rectangle", "flat", 4, { "mirror-lines": 2, rotations: 2, "right-angles": 4, parallels: 2 }],
  ["parallelogram", "flat", 4, { "mirror-lines": 0, rotations: 2, parallels: 2 }],
  ["rhombus", "flat", 4, { "equal-sides": 4, "mirror-lines": 2, rotations: 2, parallels: 2 }],
  ["kite", "flat", 4, { "mirror-lines": 1, rotations: [1, 0], parallels: 0 }],
  ["trapezium", "flat", 4, { rotations: [1, 0], parallels: 1 }],
  ["pentagon", "flat", 5],
  ["hexagon", "flat", 6],
  ["heptagon", "flat", 7],
  ["octagon", "flat", 8],
  ["nonagon", "flat", 9],
  ["decagon", "flat", 10],
  ["dodecagon", "flat", 12],
  ["cube", "prism", 4, { "square-faces": 6 }],
  ["cuboid", "prism", 4],
  ["triangular-prism", "prism", 3],
  ["pentagonal-prism", "prism", 5],
  ["hexagonal-prism", "prism", 6],
  ["octagonal-prism", "prism", 8],
  ["tetrahedron", "pyramid", 3],
  ["square-pyramid", "pyramid", 4, { "square-faces": 1 }],
  ["pentagonal-pyramid", "pyramid", 5],
  ["hexagonal-pyramid", "pyramid", 6],
  ["cylinder", "curved", 0, { "round-faces": 2, "curved-surfaces": 1, faces: [3, 2], edges: [2, 0], vertices: 0 }],
  ["cone", "curved", 0, { "round-faces": 1, "curved-surfaces": 1, faces: [2, 1], edges: [1, 0], vertices: [1, 0] }],
  ["sphere", "curved", 0, { "round-faces": 0, "curved-surfaces": 1, faces: [1, 0], edges: 0, vertices: 0 }],
];

export const SHAPES: Shape[] = TABLE.map(([id, kind, sides, facts]) => {
  return { id, kind, sides, facts, names: heardWords(`heard-shape-${id}`) };
});

const REGULAR = new RegExp(`,? ?${anyOf(heardWords("heard-regular"))} ?`);

interface NamedShape {
  shape: Shape;
  isRegular: boolean;
}

export function shapeNamed(name: string): NamedShape | null {
  const shape = SHAPES.find(({ names }) => names.includes(name.replace(REGULAR, "")));
  return shape ? { shape, isRegular: REGULAR.test(name) } : null;
}

/** The usual count first. None where it depends on which such shape is meant. */
export function countsOf(feature: Feature, { shape, isRegular }: NamedShape): number[] {
  const { kind, sides, facts } = shape;
  const symmetry = { "mirror-lines": sides, rotations: sides, parallels: sides % 2 === 0 ? sides / 2 : 0 };
  const fromSides: Record<Shape["kind"], Facts> = {
    flat: { sides, edges: sides, vertices: sides, ...(isRegular && !facts && symmetry) },
    prism: { faces: sides + 2, edges: 3 * sides, vertices: 2 * sides },
    pyramid: { faces: sides + 1, edges: 2 * sides, vertices: sides + 1 },
    curved: {},
  };
  return [facts?.[feature] ?? fromSides[kind][feature] ?? []].flat();
}
