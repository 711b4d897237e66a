import { choiceAnswer, expressionAnswer } from "../answers/expression.ts";
import { bounded } from "../engine/effort.ts";
import { isCollected, isSimplest } from "../engine/forms.ts";
import { parseTree } from "../engine/parse.ts";
import { isOrdinary, numberIn } from "../engine/polynomial.ts";
import { polynomialTree, ratioTree, termTree, tidied } from "../engine/tidy.ts";
import { inSigns } from "../engine/tokens.ts";
import {
  bottomsOf,
  has,
  hasLetters,
  layersOf,
  partsOf,
  product,
  quotient,
  replaced,
  root,
  sum,
  type Tree,
  termsOf,
  whole,
} from "../engine/tree.ts";
import { conjugateOf, numberOf, polynomialOf, ratioOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { rewritingFor } from "../family.ts";
import { answering } from "../marking.ts";
import { collectingSteps, expandingSlips, expandingSteps } from "../methods/terms.ts";
import { statementFor } from "../reading.ts";
import { forAge } from "../setting.ts";
import { algebraTopic, lessonOf, type Slips, type Steps, slip, step, unasked } from "../teaching.ts";

type Root = Tree & { kind: "root" };

export const surds = algebraTopic({
  id: "surds",
  ages: [14, 17],
  needs: ["powers", "factors", "expanding"],
  read(question) {
    const { tree, instruction } = rewritingFor("surds", question) ?? {};
    const irrational = tree ? rootsIn(tree).filter((each) => !numberIn(polynomialOf(each))) : [];
    if (!tree || irrational.length === 0) return null;
    // "What is √50?" may want a decimal.
    if (!instruction && irrational.length < 2 && !hasLetters(tree) && !numberIn(polynomialOf(tree))) return null;
    const answer = ratioTree(ratioOf(tree));
    if (written(answer) === written(tree) || isCollected(tree)) return null;
    const method = methodFor(tree);
    return {
      statement: statementFor(instruction === "rationalise" ? instruction : "simplify", tree),
      ...answering(expressionAnswer(answer, isSimplest, tree)),
      teach: ({ found }) => lessonOf(method, { steps: STEPS[method](tree, found), slips: slipsFor(tree) }),
    };
  },
  practice(dice, age) {
    const [prime, a, b] = [dice.pick([2, 3, 5, 6, 7]), dice.between(2, 6), dice.between(2, 5)];
    return forAge(dice, age, [
      [0, () => `Simplify √${a * a * prime}`],
      [14, () => `Simplify √${prime * 2} × √${prime * 3}`],
      [15, () => `Simplify √${a * a * prime} + √${b * b * prime}`],
      [15, () => `Rationalise the denominator of ${a * prime}/√${prime}`],
      [16, () => `Simplify (${a} + √${prime})(${b} - √${prime})`],
      [17, () => `Rationalise the denominator of ${b}/(${a + 1} + √${prime})`],
    ]);
  },
});

function rootsIn(tree: Tree): Root[] {
  return partsOf(tree).filter((part) => part.kind === "root");
}

const STEPS = {
  rationalise: rationalisingSteps,
  "surd-brackets": expandingSteps,
  "surd-product": productSteps,
  "surd-sum": sumSteps,
  surd: (tree: Tree, found: Record<string, string>): Steps =>
    rootsIn(tree)
      .slice(0, 1)
      .flatMap((each) => squareSteps(each, found)),
};

function methodFor(tree: Tree): keyof typeof STEPS {
  const roots = rootsIn(tree);
  if (bottomsOf(tree).some((bottom) => has(bottom, "root")) || roots.some(({ inner }) => has(inner, "quotient")))
    return "rationalise";
  if (tree.kind !== "quotient" && termsOf(tree).some((term) => has(term, "sum"))) return "surd-brackets";
  if (roots.length < 2) return "surd";
  return tree.kind === "sum" ? "surd-sum" : "surd-product";
}

/** The part of a root that can come out: 16 for √48. */
function perfectPartOf(surd: Root): Tree {
  const { above } = layersOf(tidied(surd, {}));
  const outside = product(above.filter((part) => part.kind !== "root"));
  return tidied(product(Array.from({ length: surd.index }, () => outside)));
}

/** Any square factor is a start, and the next step follows from the one that the child found. */
function squareSteps(surd: Root, found: Record<string, string>, round = ""): Steps {
  const largest = perfectPartOf(surd);
  const restAfter = (factor: Tree): Tree => tidied(quotient(surd.inner, factor));
  if (written(largest) === "1" || written(restAfter(largest)) === "1") return [];
  const isSquareFactor = (reply: Tree): boolean =>
    written(reply) !== "1" &&
    [root(reply, surd.index), restAfter(reply)].every(
      (part) => isOrdinary(polynomialOf(part)) && !has(tidied(part), "quotient"),
    );
  const name = (surd.index === 2 ? "square-factor" : "power-factor") + round;
  const factor = parseTree(found[name] ?? "") ?? largest;
  const values = { part: written(surd.inner), factor: written(factor), index: surd.index };
  const isBehind = (reply: string): boolean =>
    /^\d+$/.test(reply) && Number(values.part) % Number(reply) === 0 && !Number.isInteger(Math.sqrt(Number(reply)));
  const notSquare = slip("factor-not-square", () => "□").map((each) => ({ ...each, isBehind }));
  const steps = [
    step(name, values, choiceAnswer(largest, isSquareFactor), surd.index === 2 ? notSquare : []),
    step(`other-factor${round}`, values, expressionAnswer(restAfter(factor))),
    ...(name in found
      ? [unasked(step(`surd${round}`, values, expressionAnswer(tidied(root(factor, surd.index)))))]
      : []),
  ];
  // What a smaller square leaves behind has a square in it still.
  return round ? steps : [...steps, ...squareSteps({ ...surd, inner: restAfter(factor) }, found, "-2")];
}

function productSteps(tree: Tree, found: Record<string, string>): Steps {
  const roots = rootsIn(tree);
  const [first] = roots;
  if (!first || roots.some(({ index }) => index !== first.index)) return [];
  const under = product(
    roots.map(({ inner }) => inner),
    true,
  );
  const outside = tidied(replaced(tree, (part) => (part.kind === "root" ? whole(1) : undefined)));
  return [
    ...(written(outside) === "1" ? [] : [step("outside-roots", { part: written(tree) }, expressionAnswer(outside))]),
    step(
      "under-root",
      { part: written(under) },
      { ...expressionAnswer(tidied(under)), prepare: (reply) => inSigns(reply).replace(/^√/, "") },
    ),
    ...squareSteps({ ...first, inner: tidied(under) }, found),
  ];
}

function sumSteps(tree: Tree): Steps {
  const distinct = new Map(rootsIn(tree).map((surd) => [written(surd), surd]));
  const untidy = [...distinct.values()].filter((surd) => !isSimplest(surd));
  const steps = untidy.map((surd, place) =>
    step(`surd-${place}`, { part: written(surd) }, expressionAnswer(tidied(surd), isSimplest, surd)),
  );
  return [...steps, ...collectingSteps(tree)];
}

function rationalisingSteps(tree: Tree): Steps {
  const split = replaced(tree, (part) =>
    part.kind === "root" && part.inner.kind === "quotient"
      ? quotient(root(part.inner.top, part.index), root(part.inner.bottom, part.index))
      : undefined,
  );
  const { above, below } = layersOf(split);
  const [top, bottom] = [product(above), product(below)];
  const terms = polynomialOf(bottom);
  const conjugate = conjugateOf(terms);
  if (!conjugate || terms.length > 2) return [];
  const [rootPart] = layersOf(polynomialTree(terms)).above.filter((part) => part.kind === "root");
  const multiplier = terms.length === 1 && rootPart ? rootPart : sum(...conjugate.map((term) => termTree(term)));
  const clears = (reply: Tree): boolean => {
    // √3/√3 names the multiplier twice.
    const by = reply.kind === "quotient" && written(reply.top) === written(reply.bottom) ? reply.top : reply;
    const result = polynomialOf(product([bottom, by]));
    return result.length > 0 && isOrdinary(result) && !has(by, "quotient");
  };
  const timesIt = (name: string, part: Tree): Steps[number] => {
    const line = product([part, multiplier], true);
    return step(name, { part: written(line) }, expressionAnswer(tidied(line), isCollected));
  };
  return [
    step(terms.length === 1 ? "multiplier" : "conjugate", { part: written(bottom) }, choiceAnswer(multiplier, clears)),
    timesIt("new-bottom", bottom),
    timesIt("new-top", top),
  ];
}

function slipsFor(tree: Tree): Slips {
  const [first] = rootsIn(tree);
  const underOneRoot = replaced(tree, (part) => (part.kind === "root" ? part.inner : undefined));
  const areBareRoots =
    tree.kind === "sum" && tree.terms.every((term) => layersOf(term).above.every(({ kind }) => kind === "root"));
  return [
    ...slip("added-under-root", () => areBareRoots && written(root(tidied(underOneRoot)))),
    ...slip("did-not-root-square", () => {
      if (!first || tree !== first) return false;
      const square = perfectPartOf(first);
      return written(product([square, root(tidied(quotient(first.inner, square)), first.index)]));
    }),
    ...slip(
      "root-as-half",
      () => tree.kind === "root" && written(tidied(quotient(whole(numberOf(tree.inner).n), whole(2)))),
    ),
    ...(bounded(() => expandingSlips(tree)) ?? []),
  ];
}
