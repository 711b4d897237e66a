import { createRequire } from "node:module";
import { remembering } from "../../domain/remembering.ts";
import { lettersOf } from "../../subjects/maths/answers/number-words.ts";
import type { Numeral } from "../../subjects/maths/answers/numeral.ts";
import type { Passage, Span } from "../../subjects/maths/answers/passage.ts";
import { Phrases, wordSet } from "../../subjects/maths/answers/phrases.ts";
import { isWord } from "../../subjects/maths/answers/tokens.ts";
import { isWhole } from "../../subjects/maths/numbers.ts";
import { leakWords } from "../phrases/vocabulary.ts";
import { lettersRun, spansOf } from "./letters.ts";
import { type Finding, isSpokenOf, isStated, type Scene } from "./scene.ts";

type Spell = (value: string, options?: object) => string;

// English, Spanish, French and German numbers are read in full elsewhere; these are only recognised.
const LOCALES =
  `it-IT pt-PT nl-NL fr-BE pl-PL cs-CZ hr-HR ro-RO hu-HU sv-SE da-DK nb-NO fi-FI lt-LT tr-TR el-GR ru-RU uk-UA
  ar-SA he-IL fa-IR ur-PK hi-IN bn-BD pa-IN gu-IN ta-IN te-IN th-TH vi-VN id-ID fil-PH sw-KE ja-JP ko-KR zh-Hans-CN`.split(
    /\s+/,
  );
const SPOKEN_JAPANESE = ["", "ichi", "ni", "san", "yon", "go", "roku", "nana", "hachi", "kyu"];
const ENGLISH_WORDS = wordSet(
  "to on go en et ni net hat het hot bay ban bat cent sex fire due tie fern alti mile mille hundre seven",
);
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Thai}]/u;
const HAN_NUMBER = /[〇零一二三四五六七八九十百千万]+/gu;
const ROMAN = new Phrases(leakWords("roman numerals"));
const ROMAN_DIGITS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const NOT_ROMAN = wordSet("mix di mi li cm mm ml cl dc cd md div");

let spellers: Spell[] | undefined;

/** The letters of this number's name in each of the other languages. */
const namesOf = remembering(256, (value) => {
  const load = createRequire(import.meta.url);
  spellers ??= LOCALES.map((locale) => {
    const { toCardinal } = load(`n2words/${locale}`) as { toCardinal: Spell };
    return locale.startsWith("zh") ? (number) => toCardinal(number, { formal: false }) : toCardinal;
  });
  return [...new Set([...spellers.map((spell) => lettersOf(spell(value))), spokenJapanese(Number(value))])].filter(
    Boolean,
  );
});

export function inAnotherLanguage(scene: Scene, answer: Numeral): Finding {
  const { draft, problem } = scene;
  const value = answer.value.toString();
  if (answer.terms || value.includes("(") || value.length > 9) return null;
  const isOwn = problem.has(answer.value);
  const isGiven = namesOf(value).some((name) => {
    if (!lettersRun(draft).letters.includes(name)) return false;
    if (UNSPACED_SCRIPT.test(name)) return !isOwn && isInUnspacedScript(draft, name);
    return spansOf(draft, name).some((span) => isForeignNumber(scene, span, name, isOwn));
  });
  return isGiven ? "leak-other-language" : null;
}

/** A long name speaks for itself. A short one may be English ("due", "on") and needs more to go on. */
function isForeignNumber(scene: Scene, span: Span, name: string, isOwn: boolean): boolean {
  const { draft, problem } = scene;
  if (problem.words.has(draft.at(span.start)) || draft.numerals.some(({ start }) => start === span.start)) return false;
  const isPutLast = isStated(scene, span) && !isWord(draft.at(span.end));
  const mayBeEnglish = ENGLISH_WORDS.has(name) || (span.end - span.start > 1 && name.length < 7);
  if (mayBeEnglish) return isPutLast && isSpokenOf(scene, LANGUAGES);
  const isDistinct = name.length > (/^[a-z]+$/.test(name) ? 4 : 2);
  return isPutLast || (!isOwn && (isDistinct || isSpokenOf(scene, LANGUAGES)));
}

const LANGUAGES =
  new Phrases(`italian, portuguese, dutch, polish, czech, romanian, hungarian, swedish, danish, norwegian, finnish,
  turkish, greek, russian, arabic, hindi, urdu, vietnamese, indonesian, tagalog, swahili, japanese, korean, language, risposta, resposta, antwoord`);

function isInUnspacedScript(draft: Passage, name: string): boolean {
  const { letters } = lettersRun(draft);

  const numbers: string[] = letters.match(HAN_NUMBER) ?? [];
  // One character is part of many words, so it must stand by itself or follow "is".
  if (name.length === 1)
    return (
      draft.words.has(name) || ["是", "は", "于"].some((is) => letters.includes(is + name) && numbers.includes(name))
    );
  return numbers.includes(name) || !/\p{sc=Han}/u.test(name) || /[点负]/.test(name);
}

function spokenJapanese(value: number): string {
  if (!Number.isInteger(value) || value < 1 || value > 99) return "";
  const tens = Math.floor(value / 10);
  return `${tens > 1 ? SPOKEN_JAPANESE[tens] : ""}${tens ? "ju" : ""}${SPOKEN_JAPANESE[value % 10]}`;
}

export function inRomanNumerals(scene: Scene, answer: Numeral): Finding {
  const { draft, problem } = scene;
  if (!isWhole(answer.value) || answer.value.lt(1) || answer.value.gt(3999)) return null;
  let left = answer.value.valueOf();
  let roman = "";
  for (const [letters, size] of ROMAN_DIGITS) {
    roman += letters.repeat(Math.floor(left / size));
    left %= size;
  }
  if (problem.words.has(roman)) return null;
  const isGiven = spansOf(draft, roman).some((span) => {
    // The letters of x + 2x are not twenty.
    if (draft.tokens.slice(span.start, span.end).some(({ text }) => /[+=\d]/.test(text))) return false;
    const isListItem = draft.at(span.end) === ")" && answer.value.lte(5);
    if (roman.length > 1 && !NOT_ROMAN.has(roman)) return !isListItem;
    const isCapital = draft.tokens[span.start]?.written === roman.toUpperCase();
    const standsOut = !isWord(draft.at(span.end)) && draft.at(span.end) !== "=";
    return (
      isCapital && ((isSpokenOf(scene, ROMAN) && (roman !== "i" || standsOut)) || (standsOut && isStated(scene, span)))
    );
  });
  return isGiven ? "leak-roman" : null;
}
