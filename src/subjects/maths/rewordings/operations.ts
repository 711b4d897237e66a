import { decline, type Gist, means } from "../../cues/gist.ts";
import type { Piece } from "../../cues/pieces.ts";
import type { Rewording } from "./rewording.ts";

// One operation on two numbers, in any word order. The little words say which way round it goes.

const SIGNS = { add: "+", subtract: "-", times: "×", divide: "÷", share: "÷", "goes-into": "÷" };
type Operation = keyof typeof SIGNS;
const OPERATIONS = Object.keys(SIGNS) as Operation[];

function operationIn(gist: Gist): Operation {
  // The "times" of "how many times does 5 go into 45" multiplies nothing.
  const [word] = gist.words("goes-into");
  if (word) return gist.has("times", "how-many") && !word.text.startsWith("divisible") ? "goes-into" : decline();
  return gist.oneOf(...OPERATIONS);
}

function isReversed(operation: Operation, [first, second]: Piece[], gist: Gist): boolean {
  const follows = (piece: Piece | undefined, ...senses: string[]): boolean =>
    piece !== undefined && means(gist.neighbour(piece, -1), ...senses);
  const isBetween = follows(second, operation);
  if (operation === "goes-into") return isBetween || decline();
  if (operation === "subtract")
    return follows(second, "from") || (isBetween || follows(first, "from") ? false : decline());
  if (operation === "add" || operation === "times") return false;
  // "Divide 4 into 12" is said both ways round.
  const isDivisor = follows(second, "by", "through") || (operation === "share" && follows(second, "in"));
  return isDivisor || isBetween ? false : decline();
}

/** The number to be found: "what number", "something", "a number". */
function unknownIn(gist: Gist, result: Piece): Piece {
  const before = gist.pieces.slice(0, gist.pieces.indexOf(result));
  const [unknown = decline(), other] = before.filter(
    (piece, at) => means(piece, "number", "unknown") && !means(before[at + 1], "number"),
  );
  return other ? decline() : (gist.spend([unknown])[0] ?? unknown);
}

const oneOperation: Rewording = {
  needs: [OPERATIONS],
  allows: ["result", "total", "through", "value"],
  read(gist) {
    const [operation, amounts] = [operationIn(gist), gist.all("amount")];
    const last = amounts.at(-1) ?? decline();
    const link = gist.neighbour(last, -1);
    const result = link && amounts.length === 2 && means(link, "gives", "is") ? last : null;
    const opensWithTask = means(gist.pieces[0], ...OPERATIONS, "from");
    if (!gist.has("ask") && !opensWithTask) decline();
    if (result && link) gist.spend([link]);
    const known = amounts.filter((amount) => amount !== result);
    const others = result ? [unknownIn(gist, result)] : gist.words("itself");
    const operands = gist.pieces.filter((piece) => known.includes(piece) || others.includes(piece));
    if (operands.length !== 2 || amounts.some(({ unit }) => unit && unit.measure !== "money")) decline();
    const texts = operands.map((piece) => (piece.kind === "amount" ? piece.text : result ? "□" : last.text));
    if (operation === "goes-into" && !result && isReversed(operation, operands, gist))
      return `how many times does ${texts.join(" go into ")}`;
    const sum = (isReversed(operation, operands, gist) ? texts.toReversed() : texts).join(` ${SIGNS[operation]} `);
    return result ? `${sum} = ${result.text}` : `work out ${sum}`;
  },
};

/** "Count back 8 from 5". */
const counting: Rewording = {
  needs: [["count-on", "count-back"], "from"],
  allows: ["number", "gives"],
  read(gist) {
    const [word = decline()] = gist.words("count-on", "count-back");
    const [start, jump] = [gist.after("from") ?? decline(), gist.amount("number")];
    const isOneJump = gist.neighbour(word, 1) === jump && jump.value > 0;
    return isOneJump ? `work out ${start.text} ${means(word, "count-back") ? "-" : "+"} ${jump.text}` : decline();
  },
};

export const OPERATION_REWORDINGS = [oneOperation, counting];
