import { heard } from "../../../domain/words.ts";
import { decline, type Gist, means } from "../../cues/gist.ts";
import { symbolsFor } from "../../cues/in-words.ts";
import { cuedTopic, type Kind } from "../../cues/kinds.ts";
import { type Piece, piecesIn } from "../../cues/pieces.ts";
import { answered, fact, printed, worked } from "../../cues/worked.ts";
import { isSame } from "../../quantities/amount.ts";
import type { Exercise } from "../../subject.ts";
import { expressionAnswer } from "../algebra/answers/expression.ts";
import { isCollected } from "../algebra/engine/forms.ts";
import { parseTree } from "../algebra/engine/parse.ts";
import { coefficientOf, numberIn } from "../algebra/engine/polynomial.ts";
import { regionOf, sameRegion, TRUE_FOR } from "../algebra/engine/regions.ts";
import { tidied } from "../algebra/engine/tidy.ts";
import {
  hasLetters,
  lettersOf as lettersInTree,
  type Relation,
  type Statement,
  termsOf,
} from "../algebra/engine/tree.ts";
import { estimateOf, polynomialOf, sameValue } from "../algebra/engine/value.ts";
import { written, writtenStatement } from "../algebra/engine/write.ts";
import { algebraIn, algebraKind, only, treeFrom } from "../algebra/givens.ts";
import { type Answer, answering } from "../algebra/marking.ts";
import { lessonOf, step } from "../algebra/teaching.ts";
import { lettersOf, parseExpression } from "../expression.ts";
import { anyOf } from "../phrases.ts";
import { phrase } from "../teaching.ts";
import { valueAt } from "../working/values.ts";

/** Takes the words that are to be put into symbols. */
function wordsAfter(gist: Gist, sense: string): Piece[] {
  const opening = gist.words(sense).at(-1) ?? decline();
  const pieces = gist.pieces.filter(({ kind, text }) => kind !== "stop" || text === ",");
  const at = pieces.indexOf(opening);
  // "Write 5 less than x as an expression".
  const before = pieces.slice(
    1,
    pieces.findLastIndex((piece) => means(piece, "in")),
  );
  const rest = at === pieces.length - 1 && means(pieces[0], "ask") ? before : pieces.slice(at + 1);
  const start = rest.findIndex((piece) => piece.text !== "," && !means(piece, "filler", "worth", "to", "sentence"));
  return gist.spend(rest).slice(Math.max(0, start));
}

/** The words stay in the language that they came in. */
function inTheirWords(question: string, words: Piece[], answer: Answer): Exercise {
  const statement = {
    id: question,
    values: {
      words: words
        .map(({ text }) => text)
        .join(" ")
        .replaceAll(" ,", ","),
    },
  };
  return { ...answered({ id: "in-symbols" }, answer.text), ...answering(answer), statement };
}

const inSymbols: Kind<Exercise> = {
  needs: ["expression", "ask"],
  allows: ["translate"],
  read(gist) {
    const words = wordsAfter(gist, "expression");
    const tree = parseTree(symbolsFor(words)) ?? decline();
    const answer = expressionAnswer(tidied(tree), () => true);
    if (answer.letters.length === 0) decline();
    return inTheirWords("in-symbols-question", words, answer);
  },
};

/** The longer phrases first, since "less than or equal to" holds "less than". */
const SIGNS = Object.entries({ "≤": "at-most", "≥": "at-least", "<": "less", ">": "more", "=": "is" }).map(
  ([sign, name]) => ({
    sign,
    words: new RegExp(` ${anyOf(heard(`heard-algebra-${name}`).filter((each) => /^is\b/.test(each)))} `),
  }),
);

/** "Write an inequality for: x is at least 7". */
const relationInSymbols: Kind<Exercise> = {
  needs: ["equation", "ask", "is"],
  allows: ["translate"],
  read(gist) {
    const pieces = wordsAfter(gist, "equation");
    const words = pieces.map(({ text }) => text).join(" ");
    const { sign, words: between } = SIGNS.find((each) => each.words.test(words)) ?? decline();
    const sides = words.split(between).map((side) => treeFrom(symbolsFor(piecesIn(side))));
    const line = { sides: sides.length === 2 ? sides : decline(), signs: [sign as Relation] };
    const name = only(lettersInTree(...sides));
    const isSame = (reply: Statement): boolean =>
      sameRegion(regionOf([reply], lettersInTree(...reply.sides).join()), regionOf([line], name));
    const answer: Answer = {
      text: writtenStatement(line),
      letters: [name, "x"],
      judge({ statements }) {
        const reply = statements.findLast(
          ({ signs, sides: own }) => signs.length > 0 && lettersInTree(...own).length === 1,
        );
        return reply ? (isSame(reply) ? "right" : "wrong") : "unsure";
      },
    };
    const question = sign === "=" ? "in-symbols-equation" : "in-symbols-inequality";
    return { ...inTheirWords(question, pieces, answer), hides: [] };
  },
};

const coefficient: Kind<Exercise> = {
  needs: ["coefficient"],
  allows: ["expression"],
  read(gist) {
    const squared = gist.maybe("notation", ({ text }) => /^[a-z](?:²|\^2)$/.test(text));
    const letter = (squared ?? gist.words("letter")[0] ?? decline()).text.charAt(0);
    const tree = treeFrom(gist.take("notation").text);
    const own = polynomialOf(tree).filter(({ powers }) => Object.keys(powers).join() === letter);
    const value = (numberIn(coefficientOf(own, letter, squared ? 2 : 1)) ?? decline()).valueOf();
    const values = { term: squared ? `${letter}²` : letter, expression: own.length > 0 ? written(tree) : decline() };
    return worked({ id: "coefficient", values, slips: { "wrong-sign": -value } }, fact(value));
  },
};

const partOfExpression = algebraKind<Exercise>({
  needs: [["constant", "how-many"]],
  allows: ["term"],
  read(gist) {
    const tree = treeFrom(only(algebraIn(gist)));
    const values = { expression: written(tree) };
    if (!isCollected(tree) || !hasLetters(tree) || gist.has("sequence")) decline();
    if (gist.has("how-many"))
      return gist.has("term") && !gist.has("constant")
        ? worked({ id: "term-count", values }, fact(termsOf(tree).length))
        : decline();
    const value = estimateOf(only(termsOf(tree).filter((term) => !hasLetters(term))));
    return worked({ id: "constant-term", values, slips: { "wrong-sign": -value } }, fact(value));
  },
});

const isSolution: Kind<Exercise> = {
  needs: ["solution"],
  allows: ["equation"],
  read(gist) {
    const named = gist.maybe("notation", ({ text }) => /^[a-z] ?= ?-?[\d.]+$/.test(text));
    const value = named ? Number(named.text.split("=")[1]) : gist.amount("number").value;
    const [left = "", sign = "", right = "", more] = gist.take("notation").text.split(/ ?([=<>≤≥]) ?/);
    const sides = [left, right].map((side) => parseExpression(side) ?? decline());
    const [letter = decline(), other] = new Set(sides.flatMap(lettersOf));
    if ((gist.has("ask") && !gist.has("whether", "if")) || more || other || (named && !named.text.startsWith(letter)))
      decline();
    const [first = decline(), second = decline()] = sides.map((side) => fact(valueAt(side, { [letter]: value })));
    const holds = TRUE_FOR[sign as Relation]?.includes(
      isSame(first.value, second.value) ? 0 : Math.sign(first.value - second.value),
    );
    const values = {
      value: `${letter} = ${printed(String(value))}`,
      equation: `${printed(left)} ${sign} ${printed(right)}`,
    };
    return answered({ id: "is-solution", values, steps: { left: first } }, holds ? "yes" : "no");
  },
};

const areEquivalent = algebraKind<Exercise>({
  needs: ["equivalent"],
  read(gist) {
    const [first = decline(), second = decline(), third] = algebraIn(gist).map(treeFrom);
    if (third || !hasLetters(first) || !hasLetters(second) || (gist.has("ask") && !gist.has("whether", "if")))
      decline();
    const steps = [first, second]
      .filter((side) => !isCollected(side))
      .map((side, place) =>
        step(`tidy-${place}`, { part: written(side) }, expressionAnswer(tidied(side), isCollected)),
      );
    return {
      statement: phrase("algebra-task-equivalent", { first: written(first), second: written(second) }),
      answer: sameValue(first, second) ? "yes" : "no",
      teach: () => lessonOf("equivalent", { steps }),
    };
  },
});

export const expressions = cuedTopic({
  id: "expressions",
  strand: "algebra",
  ages: [11, 14],
  needs: ["algebra"],
  kinds: [inSymbols, relationInSymbols, coefficient, partOfExpression, isSolution, areEquivalent],
  practice: ({ between, pick }) =>
    `Find the coefficient of x in ${between(2, 4)}x² ${pick(["+", "-"])} ${between(5, 12)}x + ${between(13, 20)}`,
});
