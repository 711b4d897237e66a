import { decline, type Gist, means, sharedUnit } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import type { Piece } from "../../cues/pieces.ts";
import { answered, chosen, fact, measured, sum, worked } from "../../cues/worked.ts";
import type { Dice } from "../../dice.ts";
import { givenText, isSame } from "../../quantities/amount.ts";
import { UNIT_OF_NAME } from "../../quantities/units.ts";
import type { Exercise } from "../../subject.ts";
import { expressionAnswer } from "../algebra/answers/expression.ts";
import { parseTree } from "../algebra/engine/parse.ts";
import { answering } from "../algebra/marking.ts";
import { choosing, phrase, step } from "../teaching.ts";

const DEGREES = UNIT_OF_NAME.get("°");
/** In order of size. */
const ANGLES = ["acute", "right-angle", "obtuse", "straight", "reflex"];
/** By how many different lengths the sides have. */
const TRIANGLES = ["equilateral", "isosceles", "scalene"];

/** "What type", or a choice of names. "Is it acute?" wants yes or no. */
function asksForName(gist: Gist, names: string): boolean {
  const offered = gist.words(names).length;
  return offered > 1 || (offered === 0 && gist.has("type", "ask"));
}

const angleType: Kind<Exercise> = {
  needs: [["type", "angle-type"]],
  allows: ["angle", "right", "right-angle", "measured"],
  read(gist) {
    const { value } = gist.amount("angle");
    if (value <= 0 || value >= 360 || !asksForName(gist, "angle-type")) decline();
    const name = ANGLES[Math.sign(value - 90) + Math.sign(value - 180) + 2] ?? decline();
    const values = { angle: `${value}°` };
    const exercise = chosen({ id: "angle-type", values, steps: { corner: fact(90) } }, name, ANGLES);
    if (value === 90 || value >= 180) return exercise;
    const size = step(
      "size",
      phrase("angle-type-size", values),
      value > 90 ? "more" : "less",
      phrase("angle-type-rule"),
    );
    return {
      ...exercise,
      teach(pupil) {
        const lesson = exercise.teach(pupil);
        return {
          ...lesson,
          steps: [...lesson.steps, choosing(size, ["more", "less"], "wrong-end")],
          finish: phrase("angle-type-name"),
        };
      },
    };
  },
};

/** "What do you call an angle less than 90°?" */
const angleRange: Kind<Exercise> = {
  needs: ["angle", "ask", ["through", "less", "more"]],
  allows: ["type", "than"],
  read(gist) {
    const given = gist.all("amount").map(({ value }) => value);
    const ends = given.length === 2 ? given : gist.oneOf("less", "more") === "less" ? [0, ...given] : [...given, 360];
    const name = { "0,90": "acute", "90,180": "obtuse", "180,360": "reflex" }[ends.join()] ?? decline();
    const values = { from: `${ends[0]}°`, to: `${ends[1]}°` };
    return chosen({ id: "angle-range", values, rule: phrase("angle-type-rule") }, name, ANGLES);
  },
};

const straightLine: Kind<Exercise> = {
  needs: ["how-many", "line"],
  read(gist) {
    const isStraight = gist.words("line").some(({ text }) => text !== "line");
    if (!isStraight || !gist.maybe("unit", ({ unit }) => unit?.measure === "angle")) decline();
    return worked({ id: "straight", steps: { corner: fact(90) } }, sum`2 × 90`, DEGREES);
  },
};

function sidesIn(gist: Gist): { sides: number[]; list: string } {
  const list = gist.list(3);
  const unit = sharedUnit(list);
  const sides = list.map(({ value }) => value).sort((a, b) => a - b);
  const [a = 0, b = 0, c = 0] = sides;
  const areLengths = unit ? unit.measure === "length" : gist.has("side");
  if (sides.length > 3 || a <= 0 || a + b <= c || !areLengths) decline();
  return { sides, list: list.map(({ value }) => givenText({ value, unit })).join(", ") };
}

const triangleType: Kind<Exercise> = {
  needs: ["shape-triangle", ["type", "triangle-type"]],
  allows: ["side", "distance", "measured"],
  read(gist) {
    const { sides, list } = sidesIn(gist);
    const [a = 0, b = 0, c = 0] = sides;
    // One with a right angle has two good names.
    if (!asksForName(gist, "triangle-type") || isSame(a * a + b * b, c * c)) decline();
    return chosen(
      { id: "triangle-type", values: { list }, steps: { alike: fact([3, 2, 0][new Set(sides).size - 1] ?? 0) } },
      TRIANGLES[new Set(sides).size - 1] ?? decline(),
      TRIANGLES,
    );
  },
};

const isRightAngled: Kind<Exercise> = {
  needs: ["right-angle"],
  allows: ["shape-triangle", "side", "make", "distance", "measured"],
  read(gist) {
    const { sides, list } = sidesIn(gist);
    const [a = 0, b = 0, c = 0] = sides;
    if (gist.has("ask")) decline();
    const steps = { shorter: sum`${a}² + ${b}²`, longest: sum`${c}²` };
    return answered(
      { id: "is-right", values: { list }, steps },
      isSame(steps.shorter.value, steps.longest.value) ? "yes" : "no",
    );
  },
};

const turns: Kind<Exercise> = {
  needs: [["turn", "right-angle"], "how-many"],
  allows: ["make", "whole"],
  read(gist) {
    const [what = decline(), other] = gist.words("turn", "right-angle");
    if (other || !gist.maybe("unit", ({ unit }) => unit === DEGREES || unit?.measure === "angle")) decline();
    const count = gist.maybe("amount", ({ unit }) => !unit)?.value ?? (gist.has("half") ? 1 / 2 : 1);
    const quarters = count * (means(what, "turn") ? 4 : 1);
    const share = ["1/4", "1/2", "3/4", "4/4"][quarters - 1] ?? decline();
    if (quarters === 4) return worked({ id: "full-turn", steps: { corner: fact(90) } }, sum`4 × 90`, DEGREES);
    return worked({ id: "turn", values: { share }, steps: { full: fact(360) } }, sum`360 ÷ 4 × ${quarters}`, DEGREES);
  },
};

/** "The bearing of B from A", as the place and where it is seen from. */
function placesAfter(gist: Gist): string[] {
  return gist.words("bearing").map((word) => {
    const [link, first, way, second] = gist.pieces.slice(gist.pieces.indexOf(word) + 1);
    if (means(link, "of") && means(way, "from")) return `${first?.text} ${second?.text}`;
    return means(link, "from") && means(way, "to") ? `${second?.text} ${first?.text}` : "";
  });
}

const backBearing: Kind<Exercise> = {
  needs: ["bearing", "ask"],
  inStories: true,
  read(gist) {
    const { value } = gist.amount("angle", "number");
    const [told = "", asked] = placesAfter(gist);
    const isReversed = told !== "" && asked !== told && asked === told.split(" ").reverse().join(" ");
    if (!(isReversed || gist.asks("back")) || !Number.isInteger(value) || value < 0 || value >= 360) decline();
    const last = value < 180 ? sum`${value} + 180` : sum`${value} − 180`;
    const outline = {
      id: "bearing",
      values: { angle: `${String(value).padStart(3, "0")}°` },
      steps: { about: fact(180) },
    };
    return worked({ ...outline, slips: { "wrong-angle-fact": 360 - value } }, last, DEGREES);
  },
};

/** "How many right angles make a half turn?" */
const rightAnglesInTurn: Kind<Exercise> = {
  needs: ["turn", "right-angle", "how-many"],
  allows: ["make", "whole"],
  read(gist) {
    const turns = gist.maybe("amount", ({ unit }) => !unit)?.value ?? (gist.has("half") ? 1 / 2 : 1);
    const share = ["1/4", "1/2", "3/4", "1"][turns * 4 - 1] ?? decline();
    const question = turns === 1 ? "corners-in-full-turn" : "corners-question";
    return worked(
      { id: "corners", question, values: { share }, steps: { corner: fact(90) } },
      sum`${360 * turns} ÷ 90`,
    );
  },
};

/** "What do you call a triangle with two equal sides?" */
const triangleWith: Kind<Exercise> = {
  needs: ["shape-triangle", "side", "alike", "ask"],
  allows: ["type", "distance"],
  read(gist) {
    const isAll = gist.pieces.some(({ text }) => text === "all");
    const count = gist.has("not") ? 0 : gist.left("amount").length === 0 && isAll ? 3 : gist.count(0, 3);
    const name = ["scalene", undefined, "isosceles", "equilateral"][count] ?? decline();
    return chosen({ id: "triangle-with", values: { count }, rule: phrase("triangle-type-rule") }, name, TRIANGLES);
  },
};

const SPECIAL_ANGLES = [0, 30, 45, 60, 90];
const SINES = ["0", "1/2", "√2/2", "√3/2", "1"];
const EXACT_VALUES = { sin: SINES, cos: SINES.toReversed(), tan: ["0", "√3/3", "1", "√3"] };

const exactTrig: Kind<Exercise> = {
  needs: [
    ["sin", "cos", "tan"],
    ["ask", "value"],
  ],
  allows: ["value"],
  read(gist) {
    const [ratio, { value }] = [gist.oneOf("sin", "cos", "tan"), gist.amount("angle", "number")];
    const exact = parseTree(EXACT_VALUES[ratio][SPECIAL_ANGLES.indexOf(value)] ?? decline()) ?? decline();
    const another = ({ pick }: Dice): string => `Find ${pick(["sin", "cos", "tan"])} ${pick([30, 45, 60])}°`;
    const answer = expressionAnswer(exact, () => true);
    return {
      ...answered({ id: "exact-trig", another, values: { ratio, angle: `${value}°` } }, answer.text),
      ...answering(answer),
    };
  },
};

const POLYGONS = { triangle: 3, pentagon: 5, hexagon: 6, heptagon: 7, octagon: 8, nonagon: 9, decagon: 10 };
const POLYGON_NAMES = Object.keys(POLYGONS) as (keyof typeof POLYGONS)[];

/** "A regular octagon has a perimeter of 72 cm. How long is one side?" */
const sideFromPerimeter: Kind<Exercise> = {
  needs: ["around", "regular", "side"],
  allows: ["each", "how-long", "distance"],
  read(gist) {
    const name = POLYGON_NAMES.find((one) => gist.has(`shape-${one}`)) ?? decline();
    const perimeter = gist.amount("length", "number");
    const [word = decline()] = gist.words("around");
    const placeOf = (piece: Piece): number => gist.pieces.indexOf(piece);
    const isSideAfter = gist
      .words("side")
      .every((side) => placeOf(side) > placeOf(perimeter) && gist.asking.includes(side));
    const isSideBefore = gist.words("side").every((side) => placeOf(side) < placeOf(word));
    if (placeOf(word) > placeOf(perimeter) || !(isSideAfter || isSideBefore) || perimeter.value <= 0) decline();
    const values = { shape: phrase(`shape-${name}`), perimeter: givenText(perimeter) };
    const outline = { id: "regular-side", values, steps: { sides: fact(POLYGONS[name]) } };
    return measured(outline, sum`${perimeter} ÷ ${POLYGONS[name]}`, perimeter.unit);
  },
};

export const shapeFacts = cuedTopic({
  id: "shape-facts",
  strand: "shape",
  ages: [9, 15],
  needs: ["shapes"],
  kinds: [
    angleType,
    angleRange,
    straightLine,
    triangleType,
    isRightAngled,
    turns,
    rightAnglesInTurn,
    triangleWith,
    sideFromPerimeter,
    backBearing,
    exactTrig,
  ],
  practice({ between }, age) {
    return age < 13
      ? `What type of angle is ${between(2, 34) * 10 + 5}°?`
      : `Find the back bearing for ${between(2, 34) * 10 + 5}°`;
  },
});
