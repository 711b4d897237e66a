import type { Numeral } from "./numeral.ts";
import type { Passage } from "./passage.ts";
import { Phrases, phrasesHeard, wordSet } from "./phrases.ts";
import { endsSentence, isWord } from "./tokens.ts";
import { unitAt } from "./units.ts";

const PLACES = new Phrases(`question, questions, q, qn, qu, problem, exercise, ex, page, pages, p ., pg, chapter,
  section, lesson, worksheet, sheet, task, paragraph, figure, diagram, year, grade, #, pregunta, ejercicio, problema,
  pagina, exercice, probleme, aufgabe, frage, seite, nr, nr .`);
export const STAGES =
  new Phrases(`step, steps, hint, tip, clue, part, stage, level, method, example, rule, line, attempt,
  idea, strategy, unit, paso, pista, etape, indice, schritt, tipp, hinweis`);
const NUMBER = new Phrases("number, numero, nummer");
const ARTICLES = wordSet("the a your my that this el le die magic lucky secret special missing mystery favourite");
const LAST_STAGE = 10;

const TALK = wordSet(`step steps way ways thing things hint hints tip tips clue clues question questions idea ideas
  option options choice choices method methods stage stages tries attempts guesses goes example examples problem
  problems sum sums numbers fractions digit digits terms brackets equations sides parts answers words breaths jobs
  errors mistakes slips checks operations columns denominators numerators amounts values pasos etapes schritte schritten numeros nombres zahlen
  preguntas fragen lados cotes seiten`);
const DESCRIBING = wordSet(`more small little quick easy simple short tiny different other last final big deep good
  smaller easier separate main possible bottom top`);
const DESCRIBED = wordSet("number numbers problem problems question equation equations plan method process sum answer");
const BREAKS = new Phrases(`minute break, min break, minutes break, - minute break, minutes off, minute rest,
  minutes to rest, minutes to breathe, - minute rest`);
const PRAISE = new Phrases("stars for, gold stars, in a row !, right in a row, thumbs up");
const RESTING = new Phrases(
  "take, give it, wait, rest, pause, come back, before dinner, before tea, before bed, see you, stop at",
);
const CLOCK = new Phrases("oclock, pm");
const PRECISION = new Phrases("decimal place, decimal places, d . p, dp, significant, sig figs, s . f, sf");

const SAYINGS = phrasesHeard("heard-marking-saying", "3 2 1");

const BEFORE_PRONOUN_ONE = new Phrases(`this, that, which, the, each, every, any, another, other, next, last, first,
  second, third, new, similar, different, same, tricky, hard, harder, tough, easy, easier, simple, simpler, good, nice,
  great, fun, big, bigger, biggest, small, smaller, smallest, larger, largest, little, right, wrong, correct, whole, top,
  bottom, middle, fresh, quick, sneaky, clever, own, previous, practice, real, original, neither, either, wich, dis`);
const AFTER_PRONOUN_ONE = new Phrases(`of, more, last, at a, side, bit, piece, part, column, row, place, day, time,
  try, go, look, by, to try, for you, like, you, that, together, yourself, on your own, tiny, small, little, quick,
  clever, smart, brave, detail, key, error, trick, mistake, slip, number, fraction, group, jump, hand, line, sentence, word, letter, bracket, term, equation`);

// Numbers in Spanish, French or German that are everyday words too.
export const ARTICLES_ABROAD = wordSet("un une una ein eine medio media mitad cuarto");
const ENGLISH_TOO = wordSet("once seize elf cent null sept mil dos");
const NOT_ENGLISH = wordSet(`el la los las es son que respuesta resultado le les est cest font reponse resultat ca
  das ist sind antwort ergebnis der und macht igual egal gleich spanish french german espanol francais deutsch`);

/** A number that is only a label or a turn of phrase: "step 2", "question 4", "one more try", "high five". */
export function isFigureOfSpeech(passage: Passage, numeral: Numeral, problem: Passage): boolean {
  return (
    isLabel(passage, numeral) ||
    isSaying(passage, numeral) ||
    countsTalk(passage, numeral, problem) ||
    plansRest(passage, numeral, problem)
  );
}

export function isLabel({ tokens }: Passage, { start, end, value, form, unit }: Numeral): boolean {
  if (form !== "whole" || (unit && !tokens[end - 1]?.joined) || value.lt(0)) return false;
  const word = tokens[start - 1]?.text ?? "";
  if (PLACES.before(tokens, start)) return !(["year", "grade"].includes(word) && value.gt(13));
  if (STAGES.before(tokens, start)) return value.lte(LAST_STAGE);
  return NUMBER.before(tokens, start) > 0 && value.lte(50) && !ARTICLES.has(tokens[start - 2]?.text ?? "");
}

/** "2." or "2)" that opens a line or sentence and has words after it. */
export function opensListItem(passage: Passage, { start, end, form, inWords }: Numeral): boolean {
  const opening = passage.at(start - 1) === "(" ? start - 1 : start;
  const isFirst = endsSentence(passage.at(opening - 1)) || [":", ",", ";"].includes(passage.at(opening - 1));
  const text = [".", ")", ":"].includes(passage.at(end)) ? end + 1 : end;
  const isKeycap =
    text === end && ["", "\n"].includes(passage.at(opening - 1)) && /^\p{Lu}/u.test(passage.tokens[end]?.written ?? "");
  return form === "whole" && !inWords && isFirst && (text > end || isKeycap) && !endsSentence(passage.at(text));
}

function isSaying(passage: Passage, numeral: Numeral): boolean {
  const { tokens } = passage;
  const { start, end } = numeral;
  if ([start - 3, start - 2, start - 1, start].some((from) => from + SAYINGS.from(tokens, from) >= end)) return true;
  if (numeral.value.lte(5) && PRECISION.from(tokens, end)) return true;
  if (numeral.value.lte(15) && (BREAKS.from(tokens, start + 1) || PRAISE.from(tokens, end))) return true;
  if (end - start > 1) return false;

  const word = passage.at(start);
  if (word === "one" && passage.at(end + 1) !== "course")
    return BEFORE_PRONOUN_ONE.before(tokens, start) + AFTER_PRONOUN_ONE.from(tokens, end) > 0;
  if (ARTICLES_ABROAD.has(word)) return isWord(passage.at(end));
  if (!ENGLISH_TOO.has(word) || tokens.length <= 3) return false;
  const isLast =
    !isWord(passage.at(end)) &&
    (endsSentence(passage.at(start - 1)) || ["is", "its", ":", '"', "'"].includes(passage.at(start - 1)));
  return !isLast && ![...NOT_ENGLISH].some((foreign) => passage.words.has(foreign));
}

/** "Take five minutes", when the problem has nothing to do with time. */
function plansRest({ tokens }: Passage, { start, end, unit }: Numeral, problem: Passage): boolean {
  const isTime = unit?.measures === "time" || CLOCK.from(tokens, end) > 0;
  if (!isTime || !RESTING.within(tokens, start - 3, end + 3)) return false;
  return !problem.tokens.some(
    (_, index) => unitAt(problem.tokens, index)?.unit.measures === "time" || problem.at(index) === "long",
  );
}

/** "Two quick steps" counts the conversation, unless steps are what the problem counts. */
function countsTalk(passage: Passage, { end, value, form, unit }: Numeral, problem: Passage): boolean {
  if (form !== "whole" || unit || value.gt(5) || value.lt(1)) return false;
  let noun = passage.at(end) === "-" ? end + 1 : end;
  while (DESCRIBING.has(passage.at(noun)) && noun < end + 2) noun++;
  const word = passage.at(noun);
  // "Five step" counts nothing, unless it goes on to describe something: "a five step plan".
  const describes = passage.at(end) === "-" || DESCRIBED.has(passage.at(noun + 1));
  const agrees = value.equals(1) ? !TALK.has(word.slice(0, -1)) : describes || !TALK.has(`${word}s`);
  return (
    TALK.has(word) &&
    agrees &&
    !(problem.words.has("many") && (problem.words.has(word) || problem.words.has(`${word}s`)))
  );
}
