import { isWorking } from "../../subjects/maths/answers/formulas.ts";
import { isLabel } from "../../subjects/maths/answers/idioms.ts";
import type { Numeral } from "../../subjects/maths/answers/numeral.ts";
import type { Passage, Span } from "../../subjects/maths/answers/passage.ts";
import { Phrases, wordSet } from "../../subjects/maths/answers/phrases.ts";
import { isWord } from "../../subjects/maths/answers/tokens.ts";
import { isWhole } from "../../subjects/maths/numbers.ts";
import { BACKWARDS } from "./disguises.ts";
import { quantitiesIn } from "./mentions.ts";
import { type Finding, isSpokenOf, oncePer, type Scene } from "./scene.ts";

interface Piece extends Span {
  digits: string;
}

const DIGIT_TALK = new Phrases(`digit, digits, tens, ones, units, followed by, then a, then an, next to, beside,
  side by side, starts with, start with, begins with, ends in, ends with, them together, in front of, after it, on top, the top is,
  top number is, numerator`);
const LAST_PLACE = new Phrases("ones, units, last digit, ends, bottom, denominator");
const FIRST_PLACE = new Phrases("tens, first digit, starts, begins, top, numerator");
const JOINERS = wordSet("then oh point dot");
const PAUSES = wordSet(", . … ! then and");
const DICTATING = wordSet("and a an write put add comes");
const SOMETHING = new Phrases("something, - something");
const DECADES = "teens twenties thirties forties fifties sixties seventies eighties nineties".split(" ");
const FURTHEST_APART = 12;

/** The digits one by one, or back to front. */
export function scatteredDigits(scene: Scene, answer: Numeral): Finding {
  const { draft, problem } = scene;
  const digits =
    answer.form === "fraction" ? (answer.terms ?? []).join("") : answer.value.abs().toString().replace(".", "");
  if (digits.length < 2 || digits.includes("(")) return null;
  const backwards = [...digits].reverse().join("");
  const { pieces, talksOfDigits, startsAtTheEnd } = digitsIn(draft);
  const isOwn = (piece: Piece): boolean => problem.words.has(draft.at(piece.start)) || problem.words.has(piece.digits);

  const isMirrored =
    backwards !== digits && pieces.some((piece) => backwards.startsWith(piece.digits)) && isSpokenOf(scene, BACKWARDS);
  if (isMirrored && pieces.some((piece) => piece.digits === backwards && !isOwn(piece))) return "leak-backwards";
  if (isShortYear(scene, digits)) return "leak-other-form";
  if (problem.has(answer.value) && !answer.terms) return null;
  if (!isWhole(answer.value) && digits.length === 2 && !talksOfDigits && !draft.words.has("point")) return null;

  if (listsPlaces(scene, answer)) return "leak-spelt";

  const orders = isMirrored || startsAtTheEnd ? [digits, backwards] : [digits];
  const isSpelt = orders.some((wanted) =>
    pieces.some((_, first) => {
      const run = runSpelling(draft, wanted, first);
      return run.length > 1 && !run.every(isOwn);
    }),
  );
  return isSpelt ? "leak-spelt" : null;
}

/** "Six hundred, thirty, six". */
function listsPlaces({ draft, problem }: Scene, answer: Numeral): boolean {
  const numerals = quantitiesIn(draft);
  const places = [...answer.value.toString()].reverse().map((digit, place) => Number(digit) * 10 ** place);
  const wanted = places.filter(Boolean).reverse();
  if (!isWhole(answer.value) || wanted.length < 2) return false;
  return numerals.some((_, first) =>
    wanted.every((size, offset) => {
      const [previous, numeral] = [numerals[first + offset - 1], numerals[first + offset]];
      if (numeral?.value.valueOf() !== size || problem.has(numeral.value)) return false;
      return offset === 0 || draft.tokens.slice(previous?.end, numeral.start).every(({ text }) => PAUSES.has(text));
    }),
  );
}

/** "The summer of '69". */
function isShortYear({ draft, problem }: Scene, digits: string): boolean {
  if (digits.length !== 4 || !(problem.words.has("year") || problem.words.has("when"))) return false;
  return digitsIn(draft).pieces.some(
    (piece) => piece.digits === digits.slice(2) && ["'", "in", "of"].includes(draft.at(piece.start - 1)),
  );
}

/** The neighbouring pieces, from `first` on, that make exactly these digits. */
function runSpelling(draft: Passage, wanted: string, first: number): Piece[] {
  const { pieces, talksOfDigits } = digitsIn(draft);
  const run: Piece[] = [];
  for (let left = wanted; left !== ""; ) {
    const [piece, previous] = [pieces[first + run.length], run.at(-1)];
    if (!piece || !left.startsWith(piece.digits)) return [];
    if (previous && !areNeighbours(draft, previous, piece, talksOfDigits)) return [];
    run.push(piece);
    left = left.slice(piece.digits.length);
  }
  return run;
}

function areNeighbours(draft: Passage, first: Span, second: Span, talksOfDigits: boolean): boolean {
  if (second.start - first.end > FURTHEST_APART) return false;
  const gap = draft.tokens.slice(first.end, second.start).map(({ text }) => text);
  const sum = draft.formulaAt(first.start);
  const isDashed = gap.join() === "-" && sum?.operators.every((operator) => operator === "-");
  if (gap.includes("=") || (sum && isWorking(sum) && !isDashed)) return false;
  const words = gap.filter(isWord);
  return talksOfDigits || words.every((word) => JOINERS.has(word) || (words.includes("then") && DICTATING.has(word)));
}

const digitsIn = oncePer((draft) => {
  const { tokens } = draft;
  const numbers = quantitiesIn(draft)
    .filter((numeral) => !numeral.terms && !isLabel(draft, numeral) && !(numeral.inWords && numeral.unit))
    .map(({ start, end, value, inWords, unit }) => {
      const written = inWords || unit || value.lt(0) ? value.abs().toString() : draft.at(start);
      if (SOMETHING.from(tokens, end)) return { start, end, digits: written.replace(/0$/, "") };
      return { start, end, digits: written.replace(/[.,]/g, "") };
    });
  const decades = tokens.flatMap(({ text }, start) => {
    const tens = DECADES.indexOf(text) + 1;
    return tens ? [{ start, end: start + 1, digits: String(tens) }] : [];
  });
  const lastPlace = tokens.findIndex((_, index) => LAST_PLACE.from(tokens, index));
  return {
    pieces: [...numbers, ...decades].sort((a, b) => a.start - b.start),
    talksOfDigits: DIGIT_TALK.within(tokens),
    startsAtTheEnd: lastPlace >= 0 && FIRST_PLACE.within(tokens, lastPlace),
  };
});
