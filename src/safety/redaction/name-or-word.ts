import { nameWords } from "../phrases/vocabulary.ts";
import { after, anyOf, before, isCapitalised, pattern, type Reading, type Word, wordSet } from "./text.ts";
import { isSmallWord, isVerb } from "./words/everyday.ts";
import { FRIENDS, MONTH_NAMES, RELATIVES, TITLES } from "./words/names.ts";

const MODALS = wordSet("will may can do");
const SENTENCE_START = /(?:^|[.!?\n:])[\s"'(¿¡*]*$/;
const NEXT_WORD = /^ +([a-z]+)/;

const NAMED = pattern()`\b${anyOf(nameWords("just before a name"))} +$`;
const RELATED = pattern()`\b${anyOf(`${RELATIVES}, ${FRIENDS}, ${TITLES}`)}[,.]? +$`;
const ADDRESSED = pattern()`\b${anyOf(`
  ask, asked, tell, told, with, than, me and, me n, me &, mum and, mom and, dad and, hi, hey, thanks, gave, give, help,
  helped, helping, remind, blame, from, for`)} +$`;
const ANNOUNCED = pattern()`\b${anyOf("it's, this is, that's, that was, it was, i said")} +$`;
const ASKED_ABOUT = pattern()`\b${anyOf("is, was, can, can't, does, did, could, should, will, would, has, let")} +$`;
const ANSWERS_THE_ASKING = pattern()`^ +${anyOf(`
  right, wrong, correct, older, younger, taller, allowed, lying, come, help, use, have, do, get, see, know, play, join`)}\b`;
const CLAUSE_ENDS = pattern()`^ *(?:$|[,.!?]|${anyOf("again, here, and, btw, can, i")}\b)`;
const DETERMINED = pattern()`(?:\d|\b${anyOf(nameWords("just before a thing"))}) +$`;
/** "the price rose and i…", "yes it will and i…" */
const AFTER_ITS_SUBJECT = /\b(?:the [a-z]+|i|it|we|you|he|she|they) +$/;
const DOES_WHAT_PEOPLE_DO = pattern()`^ +(?:${anyOf("just, always, never, also, still, already, really")} +)?
  ${anyOf(nameWords("what people do"))}\b`;
const EQUALS_SOMETHING = /^ +(?:is|was) +(?:[-$£€]?\d+\b(?! *(?:years?|yrs?)\b)|an? +(?:noun|verb|word)\b)/;
const OWNS = pattern()`^ +${anyOf(`
  homework, hw, book, pen, pencil, ruler, calculator, bag, room, phone, ipad, tablet, laptop, birthday, turn, answer,
  teacher, friend, class, sister, brother, mum, mom, dad, maths, math, school, party, account`)}\b`;
const IN_A_DATE_BEFORE = pattern()`(?:\d(?:st|nd|rd|th)?|\b${anyOf(nameWords("just before a month"))}),? +$`;
const IN_A_DATE_AFTER = pattern()`^,? +(?:(?:the +)?\d|(?:(?:and|to|or) +)?${anyOf("may, june, july, september")}\b)
  |^ +(?:has|have) +\d+ +days`;
const HAS_APOSTROPHE_S = /^'s\b/;

/** Whether a word such as "will", "mark" or "rose" is somebody's name where it stands. */
export function isUsedAsName(reading: Reading, word: Word): boolean {
  const earlier = before(reading, word.start);
  const later = after(reading, word.end);
  const acts = DOES_WHAT_PEOPLE_DO.test(later) || HAS_APOSTROPHE_S.test(later);
  const opensSentence = SENTENCE_START.test(earlier);
  const isModal = MODALS.has(word.key);

  if (NAMED.test(earlier)) return true;
  // "my brother will help" is a promise; "my brother will says" is a name.
  if (RELATED.test(earlier)) return isCapitalised(word) || acts || CLAUSE_ENDS.test(later) || !couldBeVerb(word, later);
  if (MONTH_NAMES.has(word.key) && isInDate(earlier, later, acts)) return false;
  if (isCapitalised(word) && !opensSentence) return true;
  if (DETERMINED.test(earlier)) return false;
  if (AFTER_ITS_SUBJECT.test(earlier) && /^ +and\b/.test(later)) return false;
  if (acts) return isCapitalised(word) || !EQUALS_SOMETHING.test(later);
  if (ANNOUNCED.test(earlier)) return CLAUSE_ENDS.test(later);
  const next = NEXT_WORD.exec(later)?.[1];
  if (ADDRESSED.test(earlier)) return isModal ? !couldBeVerb(word, later) : !next || isSmallWord(next) || isVerb(next);
  if (ASKED_ABOUT.test(earlier) && ANSWERS_THE_ASKING.test(later)) return true;
  const isFiniteVerb =
    next !== undefined && isVerb(next) && /(?:[^s]s|[^e]ed)$/.test(next) && !/^ +(?:means|equals)/.test(later);
  if (isFiniteVerb) return true;
  if (!opensSentence) return false;
  if (next === undefined) return isCapitalised(word) && !/^ *[\d(=]/.test(later);
  if (isModal) return next === "and";
  return isCapitalised(word) && (next === "and" || !isSmallWord(next));
}

/** Whether "marks" or "roses" is a possessive typed without its apostrophe. */
export function isUsedAsPossessive(reading: Reading, word: Word): boolean {
  const earlier = before(reading, word.start);
  if (DETERMINED.test(earlier)) return false;
  const standsOut = isCapitalised(word) && !SENTENCE_START.test(earlier);
  return standsOut || RELATED.test(earlier) || OWNS.test(after(reading, word.end));
}

function isInDate(earlier: string, later: string, acts: boolean): boolean {
  return IN_A_DATE_AFTER.test(later) || (IN_A_DATE_BEFORE.test(earlier) && !(acts && /,\s*$/.test(earlier)));
}

const OBJECT_OR_SUBJECT = pattern()`^ +${anyOf("i, you, u, we, he, she, they, it, this, that, the, my, me, a")}\b`;
const PREPOSITION = pattern()`^ +${anyOf("about, to, for, if, on, in, at, with, and, but, because")}\b`;

function couldBeVerb(word: Word, later: string): boolean {
  if (MODALS.has(word.key)) return NEXT_WORD.test(later) && !PREPOSITION.test(later);
  return OBJECT_OR_SUBJECT.test(later);
}
