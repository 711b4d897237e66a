import { decline } from "../../cues/gist.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import { answered, coefficientsOf, fact, located, pointText, printed, sum, worked } from "../../cues/worked.ts";
import { exactly } from "../../quantities/amount.ts";
import type { Exercise } from "../../subject.ts";
import { asFraction } from "../notation.ts";

const ABOUT_GRAPHS = ["line", "coordinates", "equation", "expression", "value"];

const turningPoint: Kind<Exercise> = {
  needs: ["turning-point"],
  allows: [...ABOUT_GRAPHS, "complete-square"],
  read(gist) {
    const curve = gist.take("notation").text.replace(/^(?:y|f\(x\)) ?= ?/, "");
    const [a = 1, b = 0, c = 0] = coefficientsOf(curve, "x", 2);
    const x = sum`${-b} ÷ (2 × ${a})`;
    const y = sum`${a} × ${x}² + ${b} × ${x} + ${c}`;
    const slips = { "wrong-sign": pointText([-x.value, y.value]) };
    return located({ id: "turning", values: { curve: printed(curve) }, slips }, x, y);
  },
};

const discriminant: Kind<Exercise> = {
  needs: ["discriminant"],
  allows: ABOUT_GRAPHS,
  read(gist) {
    const curve = gist.take("notation").text.replace(/ ?= ?0$|^y ?= ?/, "");
    const [a = 1, b = 0, c = 0] = coefficientsOf(curve, "x", 2);
    const [square, product] = [sum`(${b})²`, sum`4 × ${a} × ${c}`];
    const slips = { "wrong-sign": square.value + product.value };
    const outline = { id: "discriminant", values: { curve: printed(curve) }, steps: { square, product }, slips };
    return worked(outline, sum`${square} − ${product}`);
  },
};

const perpendicular: Kind<Exercise> = {
  needs: ["gradient", "perpendicular"],
  allows: ["line", "equation"],
  read(gist) {
    const [, side = ""] = /^y ?= ?(.+)$/.exec(gist.take("notation").text) ?? decline();
    const [gradient = 1] = coefficientsOf(side, "x", 1);
    const answer = exactly(gradient).simplify(1e-9).inverse().neg();
    const slips = { "half-of-negative-reciprocal": asFraction(answer.neg()) };
    const outline = {
      id: "perpendicular",
      values: { line: `y = ${printed(side)}` },
      steps: { own: fact(gradient) },
      slips,
    };
    return answered(outline, asFraction(answer));
  },
};

export const quadraticGraphs = cuedTopic({
  id: "quadratic-graphs",
  strand: "algebra",
  ages: [15, 99],
  needs: ["quadratics", "straight-lines"],
  kinds: [turningPoint, discriminant, perpendicular],
  practice({ between, pick }) {
    const curve = `x² ${pick(["+", "-"])} ${2 * between(2, 6)}x + ${between(1, 9)}`;
    return pick([`Find the turning point of y = ${curve}`, `Find the discriminant of ${curve}`]);
  },
});
