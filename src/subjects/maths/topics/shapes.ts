import type { Language } from "../../../domain/language.ts";
import { type Phrase, phraseOr, say, worded } from "../../../domain/words.ts";
import type { Exercise, Question, Topic } from "../../subject.ts";
import { UNSURE } from "../answers/verdict.ts";
import { allOf } from "../numbers.ts";
import { anyOf, heardPhrases, heardWords, oneHeard } from "../phrases.ts";
import { bareReply, markedAs, numberOffered } from "../replies.ts";
import { countsOf, FEATURES, type Feature, SHAPES, type Shape, shapeNamed } from "../shape-table.ts";
import { inTurn, type Method, method, phrase, slip, step } from "../teaching.ts";
import { amountIn, asAmount } from "../units.ts";

const BETWEEN_CLUES = new RegExp(`,? ${oneHeard("heard-word-and")} |, `);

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
const describedAs = heardPhrases("heard-shape-described");
const whatName = heardPhrases("heard-shape-name");
const FILLER = anyOf(heardWords("heard-around-a-shape"));
const AROUND_A_SHAPE = new RegExp(`^(?:${FILLER},? )+|(?:,? ${FILLER})+$`, "g");
const ONLY_CLUES: Feature[] = ["equal-sides", "square-faces", "round-faces", "curved-surfaces"];
const RULES: Partial<Record<Feature, string>> = {
  "mirror-lines": "shapes-rule-fold",
  rotations: "rotational-rule",
  "right-angles": "shapes-rule-corners",
  parallels: "shapes-rule-parallel",
};

function readCount({ text, written }: Question): Exercise | null {
  const [counted] = howMany(text) ?? (written && /^[a-z ]{4,9} (?:on|of|in) an? /.test(text) ? [text] : []);
  const feature = counted ? FEATURES.find(({ named }) => named.test(counted)) : undefined;
  if (!counted || !feature || ONLY_CLUES.includes(feature.id)) return null;
  const named = shapeNamed(counted.replace(feature.named, "").trim().replace(AROUND_A_SHAPE, ""));
  const [count, otherwise] = named ? countsOf(feature.id, named) : [];
  if (!named || count === undefined) return null;
  const { shape, isRegular } = named;
  const needsRegular = isRegular && countsOf(feature.id, { shape, isRegular: false })[0] !== count;
  return {
    statement: asking(feature.id, shape, needsRegular),
    answer: String(count),
    another({ pick }) {
      const other = pick(
        SHAPES.filter((each) => countsOf(feature.id, { shape: each, isRegular: needsRegular }).length > 0),
      );
      return worded("en", asking(feature.id, other, needsRegular));
    },
    mark: (reply) => (otherwise !== undefined && numberOffered(reply)?.equals(otherwise) ? UNSURE : null),
    teach: () =>
      shape.kind === "prism" || shape.kind === "pyramid"
        ? solid(feature.id, shape, count)
        : bySketching(feature.id, shape),
  };
}

function asking(feature: Feature, { id }: Shape, isRegular: boolean): Phrase {
  const name = phrase(`shape-${id}`);
  return phrase(`shapes-${feature}`, { shape: isRegular ? phrase("shapes-regular", { shape: name }) : name });
}

function bySketching(feature: Feature, { id }: Shape): Method {
  // A child who cannot picture the shape cannot draw it.
  const clue = feature === "sides" || feature === "vertices" ? phraseOr(`shapes-clue-${id}`, "") : "";
  const hasFalseFolds = feature === "mirror-lines" && (id === "rectangle" || id === "parallelogram");
  const rule = phrase(RULES[feature] ?? "shapes-rule-count");
  return method({
    hints: [
      inTurn(clue ? inTurn(clue, rule) : rule, phrase("shapes-how-many-found")),
      phrase(feature === "sides" ? "shapes-name-clue" : "shapes-tick"),
    ],
    rule,
    slips: hasFalseFolds ? [2, 4].map((count) => slip("counted-diagonals", count, phrase("shapes-fold-diagonal"))) : [],
    working: clue ? [clue] : [],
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

function cluesIn(description: string): { id: Feature; count: number }[] | null {
  const clues = description.split(BETWEEN_CLUES).map((clue) => {
    const [, count, name] = /^(?:exactly |only |just )?(\d+) (.+)$/.exec(clue) ?? [];
    const feature = FEATURES.find(({ named }) => named.exec(name ?? "")?.[0] === name);
    return name && feature ? { id: feature.id, count: Number(count) } : null;
  });
  return allOf(clues);
}

/** Each list starts with the plural and the singular. */
function featureName(id: Feature, count: number, language: Language): string {
  const [plural = "", singular = plural] = say(language, `heard-feature-${id}`).split(", ");
  return count === 1 ? singular : plural;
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
            phraseOr(`shapes-clue-${shape.id}`, "") || phrase("shapes-name-clue"),
          ),
        ],
        finish: phrase("shapes-all-alike"),
        hints: [phrase("area-sketch"), phrase("area-ant")],
        rule: phrase("area-rule-perimeter"),
        working: [`${shape.sides} × ${asAmount(side.value, side.unit)} = ${answer}`],
      }),
  };
}

/** "What shape has 4 equal sides and 4 right angles?" It is read only if one shape in the table fits. */
function readName({ text }: Question): Exercise | null {
  const [sides] = whatName(text.replace(/(?<=\d)-(?=sided)/, " ")) ?? [];
  const clues = /^\d+$/.test(sides ?? "")
    ? [{ id: "sides" as const, count: Number(sides) }]
    : cluesIn(describedAs(text)?.[0] ?? "");
  const fitting = SHAPES.filter((shape) =>
    clues?.every(({ id, count }) => countsOf(id, { shape, isRegular: false }).includes(count)),
  );
  // Every triangle has 3 sides, but only one is called by that alone.
  const isBySides = clues?.length === 1 && clues[0]?.id === "sides";
  const [shape, other] = fitting.filter(({ facts }) => !isBySides || !facts);
  if (!clues || !shape || other) return null;
  const told = clues.map(({ id, count }) =>
    phrase("shapes-clue", { count, feature: (language) => featureName(id, count, language) }),
  );
  const list = told.reduce((first, second) => phrase("maths-pair", { first, second }));
  return {
    statement: phrase("shapes-name", { list }),
    answer: shape.names[0] ?? shape.id,
    answerShown: phrase(`shape-${shape.id}`),
    mark(reply) {
      const bare = bareReply(reply);
      const said = shapeNamed(bare.replace(AROUND_A_SHAPE, ""))?.shape;
      return said ? (fitting.includes(said) && said !== shape ? UNSURE : markedAs(said === shape, bare)) : null;
    },
    teach: () =>
      method({
        hints: [phrase("shapes-draw")],
        rule: phrase(isBySides ? "shapes-name-clue" : "shapes-rule-clues"),
        working: [],
      }),
  };
}
