import { phrase } from "../../../../domain/words.ts";
import { countOf, decline, Gist, means } from "../../../cues/gist.ts";
import { symbolsFor } from "../../../cues/in-words.ts";
import type { Piece } from "../../../cues/pieces.ts";
import { counting } from "../../numbers.ts";
import { applied, movesIn } from "../../rewordings/chains.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { tidied } from "../engine/tidy.ts";
import { letter, negative, product, quotient, substituted, sum, type Tree, whole } from "../engine/tree.ts";
import { written } from "../engine/write.ts";
import { algebraKind, equationFrom, only } from "../givens.ts";
import { answering } from "../marking.ts";
import { bySettingUp, type SetUp } from "../methods/setting-up.ts";
import { lessonOf, passingOverAlgebra, step } from "../teaching.ts";
import { extremeAsked, type Formed, sizeOf, valueIn } from "./terms.ts";

// Puzzles about a number, or a run of numbers.

const N = letter("n");
const MOVES = ["add", "subtract", "times", "divide", "double", "treble", "halve"];

/** What comes before the question, which must ask for the number and nothing more. */
function puzzleIn(gist: Gist): Piece[] {
  const first = gist.pieces.findIndex((piece, at) => at > 2 && means(piece, "ask", "form"));
  const [told, asked] = first < 0 ? [[...gist.pieces], []] : [gist.pieces.slice(0, first), gist.pieces.slice(first)];
  const isPlain = asked.every(
    (piece) =>
      ["link", "stop"].includes(piece.kind) || means(piece, "number", "equation", "solve", "start", "think", "value"),
  );
  return isPlain ? gist.spend(told).filter((piece) => piece.kind !== "stop" && !means(piece, "if")) : decline();
}

/** "Three more than twice a number is 19". */
export const numberInWords = algebraKind<Formed>({
  needs: [["number", "letter"], "is"],
  allows: ["equation", "solve"],
  read(gist) {
    // Neither word counts in "6 is added to a number, and the result is 30".
    const isIdle = (piece: Piece, at: number, all: Piece[]): boolean =>
      (means(piece, "is") && means(all[at + 1], ...MOVES, "rise", "fall") && !means(all[at + 2], "number")) ||
      means(piece, "result");
    const words = puzzleIn(gist).filter((piece, at, all) => !isIdle(piece, at, all));
    const is = words.findIndex((piece) => means(piece, "is"));
    if (is < 2 || (!words.some((piece) => means(piece, "number")) && !gist.has("ask"))) decline();
    const right = words.slice(is + 1).filter((piece) => !means(piece, "is", "equivalent"));
    const equation = equationFrom(`${symbolsFor(words.slice(0, is))} = ${symbolsFor(right)}`);
    return bySettingUp({ method: "number-puzzle", equation });
  },
});

function doneToNumber(pieces: Piece[]): string {
  const part = new Gist(pieces);
  part.has("then", "equivalent", "up");
  // A word that nobody knows may be a move: "square it".
  if (pieces.slice(1).some((piece) => piece.kind === "word" && piece.text !== "same") || part.has("shape-square"))
    decline();
  const moves = part.has(...MOVES) ? movesIn(part) : [];
  const result = moves.length === 0 ? part.take("amount").text : applied("n", moves);
  return part.isAccountedFor(true)
    ? result
        .replace(/^(n|\(.*\)) × ([\d.]+)/, "$2$1")
        .replace(/\(n × ([\d.]+)/, "($1n")
        .replaceAll(" ÷ ", "/")
    : decline();
}

/** "If I treble it and add 4, I get the same as if I double it and add 9". */
export const thoughtOf = algebraKind<Formed>({
  needs: ["number", MOVES],
  allows: ["equation", "solve"],
  read(gist) {
    const words = puzzleIn(gist);
    const isSame = words.findIndex((piece) => means(piece, "equivalent") || piece.text === "same");
    const at = isSame < 0 ? words.findLastIndex(({ kind }) => kind === "amount") : isSame;
    const isResult = isSame >= 0 || /^(?:get|gets|got|is|was|with|gives)$/.test(words[at - 1]?.text ?? "");
    // "Subtract it from 20" and "the number is added to 3" are not moves in turn.
    const numberAt = words.findIndex((piece) => means(piece, "number"));
    const hasAmountFirst = words.slice(0, numberAt).some(({ kind }) => kind === "amount");
    if (!isResult || hasAmountFirst) decline();
    const sides = [words.slice(0, at), words.slice(at)].map((side) =>
      doneToNumber(side.filter((piece) => piece.text !== "gives" && !means(piece, "number"))),
    );
    return bySettingUp({ method: "number-puzzle", equation: equationFrom(sides.join(" = ")) });
  },
});

/** The ones that are asked for: the largest, the middle one, or all. */
function placesAsked(gist: Gist, setUp: SetUp, terms: Tree[]): Tree[] {
  const place =
    gist.maybe("ordinal")?.value ??
    (gist.asks("first") ? 1 : gist.asks("median", "middle") ? (terms.length + 1) / 2 : null);
  const one = place
    ? (terms[place - 1] ?? decline())
    : gist.asks("another")
      ? terms.at(-1)
      : extremeAsked(gist, setUp, terms);
  return one ? [one] : gist.asking.some(({ kind }) => kind === "word") && !gist.asks("consecutive") ? decline() : terms;
}

export const consecutive = algebraKind<Formed>({
  needs: ["consecutive", ["total", "add", "times"]],
  allows: ["positive", "up", "equation", "solve", "each"],
  read(gist) {
    const count = countOf(gist.before("consecutive") ?? gist.maybe("amount"), 2, 6);
    gist.spend(gist.left("amount").filter(({ value }) => value === count));
    const parity = gist.anyOneOf("odd", "even");
    const terms = counting(0, count - 1).map((place) => (place === 0 ? N : sum(N, whole(place * (parity ? 2 : 1)))));
    const isPositive = gist.has("times");
    if (isPositive && (count > 2 || gist.has("total", "add") || !gist.has("positive"))) decline();
    const equation = { left: isPositive ? product(terms) : sum(...terms), right: sizeOf(only(gist.all("amount"))) };
    const setUp = {
      method: isPositive ? "consecutive-product" : "consecutive",
      equation,
      others: terms.slice(1),
      isPositive,
    };
    const first = valueIn(setUp, N);
    if (!Number.isInteger(first) || (parity && Math.abs(first % 2) !== Number(parity === "odd"))) decline();
    return bySettingUp(setUp, placesAsked(gist, setUp, terms));
  },
});

/** "The 3rd term is 11 and the 7th is 23. Find the nth term". */
export const fromTwoTerms = algebraKind<Formed>({
  needs: ["sequence", "term"],
  allows: ["in-terms", "rule"],
  read(gist) {
    const places = gist.all("ordinal").map(({ value }) => value);
    const [first = decline(), second = decline(), more] = gist.all("amount").map(sizeOf);
    const [from = 0, to = 0, wanted] = places;
    const isLinear = gist.pieces.some(({ text }) => /^(?:arithmetic|linear)/.test(text));
    if (!isLinear || more || to <= from || gist.has("nth") === (places.length === 3) || places.length > 3) decline();
    const gap = tidied(quotient(sum(second, negative(first)), whole(to - from)));
    const rule = tidied(sum(first, product([gap, sum(N, negative(whole(from)))])));
    const answer = expressionAnswer(rule, () => true);
    const values = { from: written(first), to: written(second) };
    const steps = [
      step("jumps", values, expressionAnswer(whole(to - from))),
      step("each-jump", values, expressionAnswer(gap)),
    ];
    if (!wanted)
      return {
        ...answering(answer),
        teach: () => lessonOf("linear-sequence", { steps, finish: phrase("algebra-ask-nth-term") }),
      };
    const finish = phrase("algebra-finish-term", { position: String(wanted) });
    return {
      answer: written(tidied(substituted(rule, { n: whole(wanted) }))),
      mark: passingOverAlgebra,
      teach: () => lessonOf("linear-sequence", { steps: [...steps, step("nth-term", {}, answer)], finish }),
    };
  },
});
