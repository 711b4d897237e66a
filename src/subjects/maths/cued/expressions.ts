import { decline } from "../../cues/gist.ts";
import { symbolsFor } from "../../cues/in-words.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import { answered, coefficientsOf, fact, printed, worked } from "../../cues/worked.ts";
import { isSame } from "../../quantities/amount.ts";
import type { Exercise } from "../../subject.ts";
import { expressionAnswer } from "../algebra/answers/expression.ts";
import { parseTree } from "../algebra/engine/parse.ts";
import { tidied } from "../algebra/engine/tidy.ts";
import { answering } from "../algebra/marking.ts";
import { lettersOf, parseExpression } from "../expression.ts";
import { valueAt } from "../working/values.ts";

const inSymbols: Kind<Exercise> = {
  needs: ["expression", "ask"],
  allows: ["translate"],
  read(gist) {
    const opening = gist.words("expression").at(-1) ?? decline();
    const rest = gist.pieces.slice(gist.pieces.indexOf(opening) + 1).filter(({ kind }) => kind !== "stop");
    const words = gist.spend(
      rest.slice(
        Math.max(
          0,
          rest.findIndex(({ senses }) => !senses.includes("filler")),
        ),
      ),
    );
    const tree = parseTree(symbolsFor(words)) ?? decline();
    const values = { words: words.map(({ text }) => text).join(" ") };
    const answer = expressionAnswer(tidied(tree), () => true);
    if (answer.letters.length === 0) decline();
    return { ...answered({ id: "in-symbols", values }, answer.text), ...answering(answer) };
  },
};

const coefficient: Kind<Exercise> = {
  needs: ["coefficient"],
  allows: ["expression"],
  read(gist) {
    const squared = gist.maybe("notation", ({ text }) => /^[a-z](?:²|\^2)$/.test(text));
    const letter = (squared ?? gist.words("letter")[0] ?? decline()).text.charAt(0);
    const { text } = gist.take("notation");
    const all = coefficientsOf(text, letter, /²|\^2|\)\(/.test(text) ? 2 : 1);
    const value = all.at(squared ? -3 : -2) ?? decline();
    const values = { term: squared ? `${letter}²` : letter, expression: printed(text) };
    return worked({ id: "coefficient", values, slips: { "wrong-sign": -value } }, fact(value));
  },
};

const RELATIONS: Record<string, number[]> = { "=": [0], "<": [-1], ">": [1], "≤": [-1, 0], "≥": [0, 1] };

const isSolution: Kind<Exercise> = {
  needs: ["solution"],
  allows: ["equation"],
  read(gist) {
    const named = gist.maybe("notation", ({ text }) => /^[a-z] ?= ?-?[\d.]+$/.test(text));
    const value = named ? Number(named.text.split("=")[1]) : gist.amount("number").value;
    const [left = "", sign = "", right = "", more] = gist.take("notation").text.split(/ ?([=<>≤≥]) ?/);
    const sides = [left, right].map((side) => parseExpression(side) ?? decline());
    const [letter = decline(), other] = new Set(sides.flatMap(lettersOf));
    if (gist.has("ask") || more || other || (named && !named.text.startsWith(letter))) decline();
    const [first = decline(), second = decline()] = sides.map((side) => fact(valueAt(side, { [letter]: value })));
    const holds = RELATIONS[sign]?.includes(
      isSame(first.value, second.value) ? 0 : Math.sign(first.value - second.value),
    );
    const values = {
      value: `${letter} = ${printed(String(value))}`,
      equation: `${printed(left)} ${sign} ${printed(right)}`,
    };
    return answered({ id: "is-solution", values, steps: { left: first } }, holds ? "yes" : "no");
  },
};

export const expressions = cuedTopic({
  id: "expressions",
  strand: "algebra",
  ages: [11, 14],
  needs: ["algebra"],
  kinds: [inSymbols, coefficient, isSolution],
  practice: ({ between, pick }) =>
    `Find the coefficient of x in ${between(2, 4)}x² ${pick(["+", "-"])} ${between(5, 12)}x + ${between(13, 20)}`,
});
