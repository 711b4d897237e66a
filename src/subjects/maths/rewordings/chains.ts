import { countOf, decline, type Gist, isValue, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import { numberText } from "../../quantities/amount.ts";
import type { Rewording } from "./rewording.ts";

const SIGNS = { add: "+", subtract: "-", times: "×", divide: "÷" };
const WITHOUT_A_NUMBER = { double: "× 2", treble: "× 3", halve: "÷ 2" };
const MOVES = [...Object.keys(SIGNS), ...Object.keys(WITHOUT_A_NUMBER)];

function plainNumber(piece: Piece | null | undefined, gist: Gist): string {
  return piece?.kind === "amount" && !piece.unit && piece.value >= 0
    ? (gist.spend([piece])[0] ?? piece).text
    : decline();
}

/** Each thing that is done to a number, in order: "× 3", "+ 4". */
export function movesIn(gist: Gist): string[] {
  return gist.words(...MOVES).map((word) => {
    const [, fixed] = Object.entries(WITHOUT_A_NUMBER).find(([sense]) => means(word, sense)) ?? [];
    if (fixed) return fixed;
    const rest = gist.pieces.slice(gist.pieces.indexOf(word) + 1);
    const at = rest.findIndex((piece) => piece.kind !== "link" && !means(piece, "result"));
    // "Subtract it from 20" and "divide 20 by it" go the other way.
    const isReversed =
      [...rest.slice(0, at), rest[at + 1]].some((piece) => means(piece, "from")) || means(rest[at + 1], "by");
    const [, sign] = Object.entries(SIGNS).find(([sense]) => means(word, sense)) ?? decline();
    return isReversed ? decline() : `${sign} ${plainNumber(rest[at], gist)}`;
  });
}

export function applied(start: string, moves: string[]): string {
  return moves.reduce(
    (done, move) => (/^[×÷]/.test(move) && / [-+] [^)]*$/.test(done) ? `(${done}) ${move}` : `${done} ${move}`),
    start,
  );
}

const machine: Rewording = {
  needs: [["input", "output"], MOVES],
  allows: ["machine", "then", "rule", "number"],
  read(gist) {
    const moves = movesIn(gist);
    const asked = gist.asking.find((piece) => means(piece, "input", "output")) ?? decline();
    const told = gist.words("input", "output").findLast((word) => word.text !== asked.text) ?? decline();
    const known = plainNumber(gist.after(...told.senses), gist);
    return means(asked, "output") ? `work out ${applied(known, moves)}` : `${applied("□", moves)} = ${known}`;
  },
};

/** "Double 36 then add 5". */
const inTurn: Rewording = {
  needs: [["then", "start"], MOVES],
  allows: ["number", "result"],
  read(gist) {
    const first = gist.pieces.find(isValue) ?? decline();
    const before = gist.pieces.slice(0, gist.pieces.indexOf(first));
    if (!before.some((piece) => means(piece, "start", "double", "halve")) || !gist.has("ask", "double", "halve"))
      decline();
    const start = plainNumber(first, gist);
    const moves = movesIn(gist);
    return moves.length > 1 ? `work out ${applied(start, moves)}` : decline();
  },
};

/** The first terms of "starts at 7 and goes up by 4", or of "count on in 5s from 35". */
function termsIn(gist: Gist): number[] {
  const [up, down] = [
    ["up", "add", "rise", "count-on", "common-difference"],
    ["down", "subtract", "fall", "count-back"],
  ];
  const start = gist.after("start") ?? gist.after("from") ?? decline();
  const gap = gist.after(...up, ...down) ?? decline();
  // "5s" looks like seconds.
  if (start.unit || (gap.unit && gap.unit.symbol !== "s") || gist.has(...up) === gist.has(...down)) decline();
  return [0, 1, 2].map((place) => start.value + place * gap.value * (gist.has(...up) ? 1 : -1));
}

const termFromStart: Rewording = {
  needs: ["start", ["term", "sequence"]],
  allows: ["each", "rule", "number", "expression"],
  read(gist) {
    const list = termsIn(gist).map(numberText).join(", ");
    return gist.has("nth") ? `nth term of ${list}` : `${countOf(gist.take("ordinal"), 4)}th term of ${list}`;
  },
};

export const CHAIN_REWORDINGS = [machine, inTurn, termFromStart];
