import { decline, type Gist, means } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import { located, measured, pointText, printed, type Sum, sum } from "../../cues/worked.ts";
import type { Exercise } from "../../subject.ts";
import { straightLines } from "../algebra/topics/straight-lines.ts";
import { lettersOf, parseExpression } from "../expression.ts";
import { valueAt } from "../working/values.ts";

// Column vectors, typed as points are: (3, 4).

function vectorsIn(gist: Gist): { name: string; x: number; y: number }[] {
  return gist.all("point").map((point) => {
    const [x = Number.NaN, y = Number.NaN] = point.parts;
    const [letter, sign] = gist.pieces.slice(Math.max(0, gist.pieces.indexOf(point) - 2));
    return { name: sign?.text === "=" || means(sign, "is") ? (letter?.text ?? "") : "", x, y };
  });
}

const magnitude: Kind<Exercise> = {
  needs: ["magnitude"],
  allows: ["vector"],
  read(gist) {
    const [{ x, y } = decline(), other] = vectorsIn(gist);
    if (other) decline();
    const squares = sum`(${x})² + (${y})²`;
    const outline = {
      id: "magnitude",
      values: { vector: pointText([x, y]) },
      steps: { squares },
      pieces: [x * x, y * y],
      slips: { "forgot-the-power": Math.abs(x) + Math.abs(y) },
    };
    return measured(outline, sum`√${squares}`, null, gist.precision());
  },
};

/** "a = (3, 4), b = (1, −2). Find 2a + b". */
const combination: Kind<Exercise> = {
  needs: ["ask"],
  allows: ["vector"],
  read(gist) {
    const [first = decline(), second = decline(), third] = vectorsIn(gist);
    const wanted = gist.take("notation").text;
    const expression = parseExpression(wanted) ?? decline();
    const at = (one: number, other: number): number => valueAt(expression, { [first.name]: one, [second.name]: other });
    const [p, q] = [at(1, 0), at(0, 1)];
    const isOfBoth = lettersOf(expression).toSorted().join() === [first.name, second.name].sort().join();
    if (third || !isOfBoth || at(0, 0) !== 0 || at(3, 5) !== 3 * p + 5 * q) decline();
    const along = (axis: "x" | "y"): Sum => sum`${p} × ${first[axis]} + ${q} × ${second[axis]}`;
    const pieces = [pointText([p * first.x, p * first.y]), pointText([Math.abs(q) * second.x, Math.abs(q) * second.y])];
    const given = [first, second].map(({ name, x, y }) => `${name} = ${pointText([x, y])}`).join(", ");
    return located({ id: "vector-sum", values: { given, wanted: printed(wanted) }, pieces }, along("x"), along("y"));
  },
};

/** "A = (1, 2), B = (4, 6). Find the vector AB", or the length of AB. */
const fromPoints: Kind<Exercise> = {
  needs: ["ask"],
  allows: ["vector", "distance", "magnitude"],
  read(gist) {
    const [first = decline(), second = decline(), third] = vectorsIn(gist);
    const isNamed =
      first.name &&
      second.name &&
      gist.spend(gist.pieces.filter(({ text }) => text === first.name + second.name)).length === 1;
    if (third || !isNamed) decline();
    const [x, y] = [sum`${second.x} − ${first.x}`, sum`${second.y} − ${first.y}`];
    const values = { first: pointText([first.x, first.y]), second: pointText([second.x, second.y]) };
    if (!gist.has("vector") || gist.has("distance", "magnitude"))
      return (
        straightLines.read({
          text: `distance between ${values.first} and ${values.second}`.replaceAll("−", "-"),
          isAsked: true,
        }) ?? decline()
      );
    return located({ id: "vector-between", values, slips: { "wrong-sign": pointText([-x.value, -y.value]) } }, x, y);
  },
};

export const vectors = cuedTopic({
  id: "vectors",
  strand: "shape",
  ages: [14, 99],
  needs: ["negatives", "pythagoras"],
  kinds: [magnitude, combination, fromPoints],
  practice({ between, pick }) {
    const vector = (): string => pointText([between(2, 9), between(2, 9) * pick([1, -1])]);
    return pick([
      `a = ${vector()}, b = ${vector()}. Find ${between(2, 4)}a + b`,
      `Find the magnitude of the vector ${vector()}`,
    ]);
  },
});
