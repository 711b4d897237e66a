import type { Exercise, Question, Topic } from "../../subject.ts";
import { UNSURE } from "../answers/verdict.ts";
import { anyOf, heardPhrases, heardWords } from "../phrases.ts";
import { bareReply, markedAs, numberOffered } from "../replies.ts";
import { countsOf, FEATURES, type Feature, SHAPES, type Shape, shapeNamed } from "../shape-table.ts";
import { type Method, method, phrase, slip, step } from "../teaching.ts";
import { amountIn, asAmount } from "../units.ts";

export const shapes: Topic = {
  id: "shapes",
  subject: "maths",
  strand: "shape",
  ages: [6, 10],
  needs: [],
  read: (question) => readCount(question) ?? readName(question) ?? readPerimeter(question),
  practice({ pick }, age) {
    const { kind, names } = pick(
      SHAPES.filter(({ kind, sides }) =>
        age <= 7 ? kind === "flat" && sides <= 8 : sides > 4 || /prism|pyramid/.test(kind),
      ),
    );
    return `How many ${pick(kind === "flat" ? ["sides", "vertices"] : ["faces", "edges", "vertices"])} does a ${names[0]} have?`;
  },
};

const howMany = heardPhrases("heard-shape-how-many");
const regularPerimeter = heardPhrases("heard-regular-perimeter");
const whatName = heardPhrases("heard-shape-name");
const FILLER = anyOf(heardWords("heard-around-a-shape"));
const AROUND_A_SHAPE = new RegExp(`^(?:${FILLER},? )+|(?:,? ${FILLER})+$`, "g");
const RULES: Partial<Record<Feature, string>> = {
  "mirror-lines": "shapes-rule-fold",
  rotations: "rotational-rule",
  "right-angles": "shapes-rule-corners",
  parallels: "shapes-rule-parallel",
};

function readCount({ text }: Question): Exercise | null {
  const [counted] = howMany(text) ?? [];
  const feature = counted ? FEATURES.find(({ named }) => named.test(counted)) : undefined;
  if (!counted || !feature) return null;
  const named = shapeNamed(counted.replace(feature.named, "").trim().replace(AROUND_A_SHAPE, ""));
  const [count, otherwise] = named ? countsOf(feature.id, named) : [];
  if (!named || count === undefined) return null;
  const { shape, isRegular } = named;
  const name = phrase(`shape-${shape.id}`);
  const needsRegular = isRegular && countsOf(feature.id, { shape, isRegular: false })[0] !== count;
  return {
    statement: phrase(`shapes-${feature.id}`, {
      shape: needsRegular ? phrase("shapes-regular", { shape: name }) : name,
    }),
    answer: String(count),
    mark: (reply) => (otherwise !== undefined && numberOffered(reply)?.equals(otherwise) ? UNSURE : null),
    teach: () =>
      shape.kind === "prism" || shape.kind === "pyramid" ? solid(feature.id, shape, count) : bySketching(feature.id),
  };
}

function bySketching(feature: Feature): Method {
  const rule = phrase(RULES[feature] ?? "shapes-rule-count");
  return method({
    hints: [phrase("shapes-draw"), phrase(feature === "sides" ? "shapes-name-clue" : "shapes-tick")],
    rule,
    working: [],
  });
}

function solid(feature: Feature, shape: Shape, count: number): Method {
  const meaning = phrase("shapes-faces-edges-vertices");
  const others = (["faces", "edges", "vertices"] as const).flatMap((other) =>
    countsOf(other, { shape, isRegular: false }),
  );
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
  const named = shapeNamed(shapeName);
  const shape = named?.isRegular ? named.shape : undefined;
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
  const shape = SHAPES.find((each) => each.kind === "flat" && each.sides === sides && sides !== 4 && !each.facts);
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
