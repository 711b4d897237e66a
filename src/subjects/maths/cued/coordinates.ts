import { decline, type Gist, means } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import { answered, fact, located, pointText, printed, sum } from "../../cues/worked.ts";
import type { Dice } from "../../dice.ts";
import type { Exercise } from "../../subject.ts";
import { only } from "../algebra/givens.ts";
import { bareReply, markedAs } from "../replies.ts";
import { phrase } from "../teaching.ts";

const ABOUT_POINTS = ["coordinates", "new", "after", "line", "through"];
const QUADRANTS = [
  /\b(?:1|1st|first|i)$/,
  /\b(?:2|2nd|second|ii)$/,
  /\b(?:3|3rd|third|iii)$/,
  /\b(?:4|4th|fourth|iv)$/,
];

function pointIn(gist: Gist): { x: number; y: number; point: string } {
  const [x = 0, y = 0] = gist.take("point").parts;
  return Number.isNaN(x + y) ? decline() : { x, y, point: pointText([x, y]) };
}

/** The centre must be said, and must be the origin. */
function takeOrigin(gist: Gist): void {
  const written = gist.maybe("point", ({ parts }) => parts.every((each) => each === 0));
  if (!gist.has("origin") && !written) decline();
}

const reflecting: Kind<Exercise> = {
  needs: ["reflect"],
  allows: ABOUT_POINTS,
  read(gist) {
    const { x, y, point } = pointIn(gist);
    const outline = { id: "moved", rule: phrase("moved-rule-reflect") };
    const axis = gist.anyOneOf("x-axis", "y-axis");
    if (axis) {
      const [across, up] = axis === "x-axis" ? [x, -y] : [-x, y];
      const slips = { "other-axis": pointText([-across, -up]) };
      return located(
        { ...outline, question: `moved-reflect-${axis}`, values: { point }, slips },
        fact(across),
        fact(up),
      );
    }
    const [, letter, other = ""] =
      /^([xy])=(-?(?:x|[\d.]+))$/.exec(gist.take("notation").text.replaceAll(" ", "")) ?? decline();
    const inLine = {
      ...outline,
      question: "moved-reflect-line",
      values: { point, line: `${letter} = ${printed(other)}` },
    };
    if (other.endsWith("x")) {
      const sign = other === "x" ? 1 : -1;
      return letter === "y" ? located(inLine, fact(sign * y), fact(sign * x)) : decline();
    }
    const at = Number(other);
    return letter === "x"
      ? located(inLine, sum`2 × ${at} − ${x}`, fact(y))
      : located(inLine, fact(x), sum`2 × ${at} − ${y}`);
  },
};

/** "3 right and 4 down", or "right 3 and down 4". */
function vectorInWords(gist: Gist): number[] {
  const [ways, sizes] = [gist.words("left", "right", "up", "down"), gist.all("amount")];
  if (ways.length === 0 || ways.length !== sizes.length || sizes.some(({ unit }) => unit)) decline();
  const along = (forwards: string, back: string): number =>
    ways.reduce(
      (total, way, at) => total + (sizes[at]?.value ?? 0) * (Number(means(way, forwards)) - Number(means(way, back))),
      0,
    );
  return [along("right", "left"), along("up", "down")];
}

const translating: Kind<Exercise> = {
  needs: ["translate"],
  allows: [...ABOUT_POINTS, "then", "shape-square", "squared", "start", "now"],
  read(gist) {
    const { x, y, point } = pointIn(gist);
    const [across = 0, up = 0] = gist.maybe("point")?.parts ?? vectorInWords(gist);
    if (gist.has("to") && gist.left("amount").length === 0 && !gist.has("left", "right")) decline();
    const values = { point, vector: pointText([across, up]) };
    const slips = {
      "moved-the-wrong-way": pointText([x - across, y - up]),
      "other-axis": pointText([x + up, y + across]),
    };
    const outline = { id: "moved", question: "moved-translate", rule: phrase("moved-rule-translate"), values, slips };
    return located(outline, sum`${x} + ${across}`, sum`${y} + ${up}`);
  },
};

const rotating: Kind<Exercise> = {
  needs: ["rotate"],
  allows: [...ABOUT_POINTS, "around"],
  read(gist) {
    takeOrigin(gist);
    const { x, y, point } = pointIn(gist);
    const { value: angle } = gist.amount("angle", "number");
    const way = gist.anyOneOf("clockwise", "anticlockwise") ?? (angle === 180 ? "clockwise" : decline());
    const isBack = way === "anticlockwise";
    const turned: Record<number, number[]> = { 90: [y, -x], 180: [-x, -y], 270: [-y, x] };
    const [across = 0, up = 0] = turned[isBack ? 360 - angle : angle] ?? decline();
    const question = isBack ? "moved-rotate-back" : "moved-rotate";
    const slips = { "moved-the-wrong-way": pointText(turned[isBack ? angle : 360 - angle] ?? []) };
    const values = { point, angle: `${angle}°` };
    return located({ id: "moved", question, rule: phrase("moved-rule-rotate"), values, slips }, fact(across), fact(up));
  },
};

const enlarging: Kind<Exercise> = {
  needs: ["scale-factor"],
  allows: [...ABOUT_POINTS, "enlarge"],
  read(gist) {
    takeOrigin(gist);
    const { x, y, point } = pointIn(gist);
    const factor = gist.amount("number");
    const values = { point, factor: factor.text };
    const outline = { id: "moved", question: "moved-enlarge", rule: phrase("moved-rule-enlarge"), values };
    return located(outline, sum`${x} × ${factor}`, sum`${y} × ${factor}`);
  },
};

/** The far end of a line, from its midpoint and the near end. */
const otherEnd: Kind<Exercise> = {
  needs: ["midpoint", "ask"],
  allows: ["another", "missing"],
  inStories: true,
  read(gist) {
    const [word = decline()] = gist.words("midpoint");
    const [first, second] = [pointIn(gist), pointIn(gist)];
    const before = gist.pieces.slice(0, gist.pieces.indexOf(word));
    const told = only(gist.sentenceOf(word).filter(({ kind }) => kind === "point"));
    const isEndFirst = before.some(({ kind }) => kind === "point");
    // Only "the midpoint … is (3, 4)" says for sure which point is which.
    const isStated =
      means(gist.neighbour(told, -1), "is") && !before.includes(told) && !means(gist.neighbour(word, -1), "is");
    if (gist.asks("midpoint") || !isStated) decline();
    const [middle, end] = isEndFirst ? [second, first] : [first, second];
    const outline = { id: "other-end", values: { middle: middle.point, end: end.point } };
    return located(outline, sum`2 × ${middle.x} − ${end.x}`, sum`2 × ${middle.y} − ${end.y}`);
  },
};

function anyQuadrant({ between, pick }: Dice): string {
  return `Which quadrant is ${pointText([between(5, 9) * pick([1, -1]), between(5, 9) * pick([1, -1])])} in?`;
}

const quadrant: Kind<Exercise> = {
  needs: ["quadrant"],
  allows: ["coordinates"],
  inStories: true,
  read(gist) {
    const { x, y, point } = pointIn(gist);
    if (x * y === 0) decline();
    const answer = y > 0 ? (x > 0 ? 1 : 2) : x < 0 ? 3 : 4;
    return {
      ...answered({ id: "quadrant", values: { point }, another: anyQuadrant }, String(answer)),
      hides: [],
      mark(reply) {
        const said = bareReply(reply).replace(/ ?(?:quadrant\w*|cuadrante) ?|^q(?=[\di])/, "");
        const place = said.includes(" ") ? -1 : QUADRANTS.findIndex((names) => names.test(said));
        return place < 0 ? null : markedAs(place + 1 === answer, said);
      },
    };
  },
};

export const coordinates = cuedTopic({
  id: "coordinates",
  strand: "shape",
  ages: [10, 99],
  needs: ["negatives"],
  kinds: [reflecting, translating, rotating, enlarging, otherEnd, quadrant],
  practice({ between, pick }, age) {
    const point = `(${between(1, 4)}, ${between(5, 9)})`;
    return pick([
      `Reflect ${point} in the ${pick(["x", "y"])}-axis`,
      `Translate ${point} ${between(2, 6)} ${pick(["left", "right"])} and ${between(2, 4)} ${pick(["up", "down"])}`,
      ...(age >= 13 ? [`Rotate ${point} ${pick([90, 180])}° clockwise about the origin`] : []),
    ]);
  },
});
