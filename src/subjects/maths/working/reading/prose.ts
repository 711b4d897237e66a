import { endsOperand, isNumber, isOperator, isWhole, type Piece, plays, startsOperand, touch } from "./pieces.ts";

// Turns sums in words into sums in signs: "take 3 from 11 and you get 8" is 11 - 3 = 8.

/** Stands for an earlier result: "then add 21", "half of that". */
export const IT = "it";

/** Looks at the pieces from here on. Gives how many it used and what to put in their place. */
type Idiom = (ahead: Piece[], before: Piece | undefined) => [used: number, Piece[]] | null;

function made(kind: Piece["kind"], text: string, from: Piece): Piece {
  return { kind, text, start: from.start, end: from.end, roles: [], isSpoken: true };
}

/** A number, perhaps with its per cent sign or its fraction, or a word for an earlier result. */
function operandAt(pieces: Piece[], index: number): Piece[] {
  const [first, second] = [pieces[index], pieces[index + 1]];
  if (first && plays(first, "it")) return [made("letter", IT, first)];
  if (!first || !isNumber(first)) return [];
  const isJoined = second?.text === "%" || second?.kind === "letter" || (isWhole(first) && second?.kind === "fraction");
  return second && isJoined ? [first, second] : [first];
}

const verbFirst: Idiom = (ahead, before) => {
  const [verb] = ahead;
  if (!verb?.isSpoken || !isOperator(verb)) return null;
  const first = operandAt(ahead, 1);
  const link = ahead[first.length + 1];
  const second = operandAt(ahead, first.length + 2);
  if (first.length === 0 || second.length === 0) return null;
  const used = first.length + second.length + 2;
  if (verb.text === "-") return plays(link, "from") ? [used, [...second, verb, ...first]] : null;
  // In "20 times 7 and 3 times 7" the word is a sign already.
  const isVerb = !endsOperand(before);
  const isJoined = (isVerb && plays(link, "and")) || (isVerb && link?.isSpoken && link.text === verb.text);
  const isLinked = plays(link, "by") || (verb.text === "+" && plays(link, "to")) || isJoined;
  return isLinked ? [used, [...first, verb, ...second]] : null;
};

const goesInto: Idiom = (ahead) => {
  const [divisor, into, dividend, next, last] = ahead;
  if (!divisor || !into || !dividend || !isWhole(divisor) || !plays(into, "into") || !isWhole(dividend)) return null;
  const division = [dividend, made("sign", "÷", into), divisor];
  if (!next || !isWhole(next)) return [3, division];
  // "5 goes into 17 3 times", perhaps "with 2 left".
  const rest = leftOver(ahead.slice(3), undefined);
  if (rest) return [3 + rest[0], [...division, made("relation", "=", into), ...rest[1]]];
  return last?.isSpoken && last.text === "×" ? [5, [...division, made("relation", "=", into), next]] : null;
};

/** "7 into 25 goes 3 times with 4 left over". */
const leftOver: Idiom = (ahead, before) => {
  const [quotient] = ahead;
  const end = ahead.slice(0, 5).findIndex((piece) => plays(piece, "left"));
  const remainder = ahead[end - 1];
  if (!quotient || !remainder || end < 3 || !isWhole(quotient) || !isWhole(remainder) || isOperator(before))
    return null;
  const joins = (piece: Piece): boolean => plays(piece, "and", "to") || (piece.text === "×" && !!piece.isSpoken);
  const sign: Piece = { ...made("word", "r", remainder), roles: ["remainder"] };
  return ahead.slice(1, end - 1).every(joins) ? [end + 1, [quotient, sign, remainder]] : null;
};

/** "I added 7 to both sides and got 38" is about the side that has no letter. */
const bothSides: Idiom = ([words, got, result, next]) => {
  const givesNumber =
    plays(got, "got", "equals") && isNumber(result) && (!next || next.kind === "stop" || next.kind === "word");
  return plays(words, "sides") && givesNumber ? [1, []] : null;
};

/** A jump on a number line: "278 to 280 is 2". */
const jump: Idiom = ([from, to, landing, equals], before) => {
  const isJump =
    (plays(to, "to") || to?.text === "→") && (plays(equals, "equals") || equals?.text === "=") && !isOperator(before);
  if (!from || !to || !landing || !isJump || !isNumber(from) || !isNumber(landing)) return null;
  return [3, [landing, { ...made("sign", "-", to), isGuess: true }, from]];
};

/** "And 5 more is 63" adds to what came before, and so does the "7" of "one more 7 is 42". */
const andMore: Idiom = ([count, more, next], before) => {
  if (!count || !more || !plays(more, "more") || !next) return null;
  const plus = { ...made("sign", "+", count), isGuess: true };
  if (count.kind === "word" && plays(count, "one") && isNumber(next)) return [2, [plus]];
  if (!isNumber(count) || !(isNumber(next) || next.kind === "relation" || plays(next, "equals", "got"))) return null;
  return [2, isOperator(before) ? [{ ...count, isGuess: true }] : [plus, count]];
};

/** "20 over 100", but not the "4 over 8" of "5 × 4 over 8 × 15". */
const spokenFraction: Idiom = ([top, bar, bottom, next], before) => {
  if (!top || !bottom || !bar?.isSpoken || bar.text !== "/" || !isWhole(top) || !isWhole(bottom)) return null;
  if (isOperator(before) || isOperator(next) || next?.kind === "letter") return null;
  return [3, [{ ...top, kind: "fraction", text: `${top.text}/${bottom.text}`, end: bottom.end }]];
};

/** A row of a table of shares: "10% £24". */
const shareAndAmount: Idiom = ([sign, amount, next], before) => {
  const isRow = isNumber(before) && sign?.text === "%" && amount?.kind === "number" && (!next || next.kind === "stop");
  return isRow ? [1, [sign, made("relation", "=", sign)]] : null;
};

/** "Is minus 10" names a negative number. */
const spokenNegative: Idiom = ([sign, number], before) => {
  const isResult = before?.kind === "relation" || plays(before, "equals", "got");
  const isNamed = sign?.text === "-" && sign.isSpoken && plays(sign, "negative") && isNumber(number);
  return sign && isResult && isNamed ? [1, [{ ...sign, isSpoken: false }]] : null;
};

/** "1 and a half", "2 and 3/4". */
const mixedNumber: Idiom = ([whole, and, part, next]) => {
  if (!whole || !part || !isWhole(whole) || !plays(and, "and") || (next && next.kind !== "stop")) return null;
  if (plays(part, "half")) return [3, [whole, made("fraction", "1/2", part)]];
  return part.kind === "fraction" ? [3, [whole, part]] : null;
};

const doubling: Idiom = (ahead, before) => {
  const [word, next] = ahead;
  if (!word || !plays(word, "double", "half") || (isWhole(before) && plays(word, "half") && next?.text !== "§"))
    return null;
  const factor = plays(word, "double") ? made("number", "2", word) : made("fraction", "1/2", word);
  const skipped = next?.text === "§" ? 2 : 1;
  const operand = operandAt(ahead, skipped);
  const pause = endsOperand(before) ? [made("stop", ",", word)] : [];
  const rest = operand.length > 0 ? operand : [made("letter", IT, word)];
  if (operand.length === 0 && !plays(next, "equals", "got") && next?.kind !== "relation") return null;
  return [operand.length > 0 ? skipped + operand.length : 1, [...pause, factor, made("sign", "×", word), ...rest]];
};

const pronoun: Idiom = ([word, next], before) => {
  if (!word || !plays(word, "it")) return null;
  if (isOperator(before) || isOperator(next)) return [1, [made("letter", IT, word)]];
  return plays(next, "equals") ? [1, []] : null;
};

const changedInto: Idiom = ([from, word, to, next]) => {
  const areFractions = from?.kind === "fraction" && to?.kind === "fraction" && !isOperator(next);
  return areFractions && word && plays(word, "to", "into") ? [3, [from, made("relation", "=", word), to]] : null;
};

/** The noun of "3 pens × 15p", kept only as a sign that the number counts something. */
const countedThing: Idiom = ([number, noun, next, last]) => {
  const startsNegative = next?.text === "-" && touch(next, last) && !touch(noun, next);
  const isInFormula = touch(number, noun) && (number?.kind === "fraction" || next?.text === "^");
  const isNoun = noun?.kind === "word" && noun.roles.length === 0 && !startsNegative && !isInFormula;
  const goesOn = next?.kind === "relation" || plays(next, "equals") || (isOperator(next) && !next?.isSpoken);
  return number && isNumber(number) && isNoun && goesOn ? [2, [{ ...number, unit: "thing", end: noun.end }]] : null;
};

const signBy: Idiom = ([sign, word, next]) => {
  return sign?.isSpoken && isOperator(sign) && plays(word, "by") && startsOperand(next) ? [2, [sign]] : null;
};

/** "Step 2:", "equation 1" and a lone "(1)" number the working and are no part of it. */
const label: Idiom = ([word, number]) => {
  const isLabel = word && plays(word, "label") && isWhole(number) && number?.text.length === 1;
  return isLabel ? [2, [{ ...word, roles: [] }]] : null;
};

/** "140 and 21 makes 161" adds, but "the LCM of 4 and 6 is 12" does not. */
const andMakes: Idiom = ([first, and, second, equals], before) => {
  const isAfterSum = before?.kind === "relation" || isOperator(before) || plays(before, "equals", "got");
  if (!first || !and || !second || isAfterSum || !plays(and, "and") || !plays(equals, "equals")) return null;
  return isNumber(first) && isNumber(second)
    ? [3, [first, { ...made("sign", "+", and), isGuess: true }, second]]
    : null;
};

/** "And the 12 makes 42" adds to what came before. */
const andThatMakes: Idiom = ([and, number, equals, result], before) => {
  if (!and || !number || before || !plays(and, "and") || !plays(equals, "equals")) return null;
  return isNumber(number) && isNumber(result) ? [2, [{ ...made("sign", "+", and), isGuess: true }, number]] : null;
};

const IDIOMS = [
  label,
  shareAndAmount,
  spokenNegative,
  mixedNumber,
  andMakes,
  andThatMakes,
  verbFirst,
  goesInto,
  leftOver,
  bothSides,
  jump,
  spokenFraction,
  andMore,
  doubling,
  pronoun,
  changedInto,
  signBy,
  countedThing,
];
const LONGEST_IDIOM = 8;

export function inSigns(written: Piece[]): Piece[] {
  const pieces = written.filter((piece, index) => !(plays(piece, "filler") && isNumber(written[index + 1])));
  const read: Piece[] = [];
  for (let index = 0; index < pieces.length; ) {
    const ahead = pieces.slice(index, index + LONGEST_IDIOM);
    const [used, meant] = firstIdiom(ahead, read.at(-1));
    // A verb begins a new sum: "… is 8 add 8 and 4".
    if (used > 3 && endsOperand(read.at(-1)) && ahead[0]) read.push(made("stop", ",", ahead[0]));
    read.push(...meant);
    index += used;
  }
  return read;
}

function firstIdiom(ahead: Piece[], before: Piece | undefined): [number, Piece[]] {
  for (const idiom of IDIOMS) {
    const found = idiom(ahead, before);
    if (found) return found;
  }
  return [1, ahead.slice(0, 1)];
}
