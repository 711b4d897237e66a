import { isUsedAsName } from "./name-or-word.ts";
import {
  after,
  anyOf,
  before,
  between,
  isCapitalised,
  pattern,
  type Reading,
  runOfWords,
  spanOf,
  type Word,
  wordIndexAt,
} from "./text.ts";
import type { Kind } from "./tokens.ts";
import { isEverydayWord, isSmallWord, isVerb } from "./words/everyday.ts";
import {
  FAMOUS,
  FRIENDS,
  NAMES_THAT_ARE_WORDS,
  NOT_A_NAME,
  PARTICLES,
  RELATIVES,
  TEACHERS,
  TITLES,
} from "./words/names.ts";

/** A real person whom the writer names. People in word problems and history books are nobody's "my friend". */
export interface Introduction {
  kind: Kind;
  words: Word[];
}

const MY = anyOf(
  "my, our, me, mi, mis, nuestro, nuestra, mon, ma, mes, notre, mein, meine, meinem, meiner, meinen, unser, unsere",
);
const DESCRIBED = `(?:${anyOf(`
  best, bst, new, old, good, close, other, little, lil, big, baby, older, younger, step, half, online, school, class, lab,
  talk, reading, form, head, supply, sub, substitute, homeroom, favourite, favorite, maths, math, science, english, history,
  geography, art, music, pe, french, spanish, german, biology, chemistry, physics, piano, football, soccer, next door,
  mum's, mom's, dad's, sister's, brother's, friend's, mejor, meilleur, meilleure, petit, petite, grand, grande, beste,
  bester, besten, kleine, kleiner, grosse, grosser`)} ){0,3}`;
const IS_CALLED = anyOf(
  "is called, called, is named, named, name is, name's, names are, are called, se llama, s'appelle, heisst, heißt, namens",
);
const OF_SOMEWHERE = `(?: (?:from|at|in|de) (?:my |the )?[a-z]{3,12})?`;
const TITLE = `${anyOf(TITLES)}(?:\\. ?| )`;
const CHILD = anyOf(
  "boy, girl, kid, guy, lad, someone, friend, man, lady, niño, niña, chico, chica, garçon, fille, junge, mädchen",
);
const OF_MY_CLASS = `${anyOf("in my, from my, in our, from our, on my, at my, de mi, en mi, dans ma, de ma, in meiner, aus meiner")} (?:[a-z]{2,9} )?${anyOf(`
  class, year, grade, form, set, school, team, table, group, street, bus, club, clase, classe, klasse`)}`;
const AT_SCHOOL = `(?:${OF_MY_CLASS}|${anyOf("at school, from school, next door, next to me, i know, i met, online")})`;

function myOwn(roles: string): RegExp {
  return pattern(
    "g",
  )`\b${MY} ${DESCRIBED}${anyOf(roles)}(?:'?s)?${OF_SOMEWHERE}(?: ${IS_CALLED}| is(?= ${TITLE}))?[,:]? {1,3}\(?(?:${TITLE})?`;
}

/** Words after which a name comes. `capitals` marks those that are too common to trust for a name in lower case. */
const CUES_BEFORE: { kind: Kind; cue: RegExp; capitals?: true }[] = [
  { kind: "TEACHER", cue: myOwn(TEACHERS) },
  { kind: "FRIEND", cue: myOwn(FRIENDS) },
  { kind: "NAME", cue: myOwn(RELATIVES) },
  { kind: "FRIEND", cue: pattern("g")`\b${CHILD} ${AT_SCHOOL},?(?: who'?s| who is)?(?: ${IS_CALLED})? ` },
  {
    kind: "FRIEND",
    cue: pattern(
      "g",
    )`\b${anyOf("this, there's a, i have a, i've got a, i met a, i know a")} (?:new )?${CHILD} ${IS_CALLED} `,
  },
  {
    kind: "FRIEND",
    cue: pattern(
      "g",
    )`\b${anyOf("i sit next to, i sit with, i sat next to, i'm friends with, i'm partners with, i'm paired with, i got paired with")} `,
  },
  { kind: "FRIEND", cue: pattern("g")`\b${MY} ${DESCRIBED}${anyOf(FRIENDS)}s? (?:is|are) `, capitals: true },
  { kind: "FRIEND", cue: /\bme (?:and|&) /g, capitals: true },
  {
    kind: "TEACHER",
    cue: pattern(
      "g",
    )`\b${anyOf("i have, i've got, i got, we have, we've got, we had, i'm in, i am in, i asked, i told")} ${TITLE}`,
  },
  {
    kind: "SURNAME",
    cue: pattern(
      "g",
    )`\b(?:${MY} ${anyOf("surname, last name, family name, second name, middle name, apellido, nom de famille, nachname")}
      (?:'?s| is| es| est| ist|:)?|your ${anyOf("surname, last name")}\?) `,
  },
  {
    kind: "NAME",
    cue: pattern("g")`\b${anyOf(`
      my name is, my name's, my full name is, my real name is, my first name is, my whole name is, my nickname is,
      i'm called, i am called, everyone calls me, you can call me, me llamo, mi nombre es, mi nombre completo es,
      je m'appelle, mon nom est, ich heisse, mein name ist`)}:? |\bich heiße `,
  },
];

/** Words before which a name comes. */
const CUES_AFTER: { kind: Kind; cue: RegExp }[] = [
  { kind: "TEACHER", cue: pattern("g")`(?: is|,)? \(?(?<=(?:is|,) |\()(?:my|our) ${DESCRIBED}${anyOf(TEACHERS)}\b` },
  {
    kind: "FRIEND",
    cue: pattern(
      "g",
    )`(?: is my ${DESCRIBED}${anyOf(FRIENDS)}| \(my ${DESCRIBED}${anyOf(FRIENDS)}| ${OF_MY_CLASS}| who sits (?:next to|behind|with) me)\b`,
  },
  { kind: "NAME", cue: / is my (?:full |real )?name\b/g },
];

const TITLED = pattern("g")`\b${TITLE}`;
const TEACHES = pattern()`^(?:'?s)? (?:(?:just|always|never|has|is) )?(?:${anyOf(`
  said, says, set, marked, taught, teaches us, teaches me, my, our, hates me, dijo, dice, a dit, sagt`)}
  |[a-z']{3,10}(?: at| to)? (?:us|me|my|our)|nos|nous|m'a|hat (?:uns|mir|gesagt))\b`;
const FAMOUS_NAME = pattern()`^${FAMOUS}\b`;
const I_AM = pattern()`\b${anyOf("i'm, i am, it's, this is, soy, je suis, ich bin")} $`;
const AND_ANOTHER = /^(?:, ?| and | & | y | et | und )$/;
const PLURAL_CUE = /(?:friend|mate|cousin|amig[oa]|copain|copine|ami)s (?:are )?(?:called )?$/;
const MOST_WORDS_IN_A_NAME = 4;

function couldBeName(reading: Reading, word: Word): boolean {
  if (word.key.length < 2 || NOT_A_NAME.test(word.key) || after(reading, word.end).startsWith("'t")) return false;
  if (NAMES_THAT_ARE_WORDS.has(word.key) && isCapitalised(word) && !isSmallWord(word.key)) return true;
  if (word.key === "will" || word.key === "may" || word.key === "drew") return isUsedAsName(reading, word);
  return isCapitalised(word) ? !isSmallWord(word.key) && !NOT_A_NAME.test(word.key) : !isEverydayWord(word.key);
}

/** The name that starts at a word. Someone who gives the first part a capital would give the others one too. */
function nameFrom(reading: Reading, index: number): Word[] {
  const words = runOfWords(reading, index, {
    step: 1,
    most: MOST_WORDS_IN_A_NAME,
    fits: (word, taken) => {
      const first = taken[0];
      if (PARTICLES.has(word.key) && (first || after(reading, word.end).startsWith("'"))) return true;
      if (!first) return couldBeName(reading, word);
      if (isCapitalised(first)) return isCapitalised(word) && couldBeName(reading, word);
      const soFar = taken.filter(({ key }) => !PARTICLES.has(key)).length;
      return soFar < 3 && word.key.length > 2 && couldBeName(reading, word);
    },
  });
  return words.slice(0, words.findLastIndex(({ key }) => !PARTICLES.has(key)) + 1);
}

function nameAt(reading: Reading, position: number): Word[] {
  const index = wordIndexAt(reading, position);
  return reading.words[index]?.start === position && !FAMOUS_NAME.test(after(reading, position))
    ? nameFrom(reading, index)
    : [];
}

/** "my friends zoe, ada and kit". */
function namesListedAt(reading: Reading, position: number): Word[][] {
  const names = [nameAt(reading, position)];
  if (!PLURAL_CUE.test(before(reading, position))) return names;
  for (let last = names[0]?.at(-1); last && names.length < 8; last = names.at(-1)?.at(-1)) {
    const index = wordIndexAt(reading, last.end);
    const end = last;
    const next = reading.words
      .slice(index, index + 2)
      .findLast((word) => AND_ANOTHER.test(between(reading, end, word)));
    names.push(next ? nameAt(reading, next.start) : []);
  }
  return names;
}

function nameEndingAt(reading: Reading, position: number): Word[] {
  const index = wordIndexAt(reading, position) - 1;
  if (reading.words[index]?.end !== position) return [];
  const words = runOfWords(reading, index, {
    step: -1,
    most: 2,
    fits: (word) => couldBeName(reading, word) && !isVerb(word.key),
  });
  const isCounted = /(?:\d|\b(?:the|a|an|of|many|some|all|every|most)) $/.test(before(reading, words[0]?.start ?? 0));
  return isCounted ? [] : words;
}

/** "Mr Okafor set us this", but not "Mrs Patel drives 120 miles". */
function findTeachersAtWork(reading: Reading): Introduction[] {
  return Array.from(reading.plain.matchAll(TITLED), spanOf).flatMap(({ start, end }) => {
    const words = FAMOUS_NAME.test(after(reading, start)) ? [] : nameAt(reading, end);
    const last = words.at(-1);
    return last && TEACHES.test(after(reading, last.end)) ? [{ kind: "TEACHER", words }] : [];
  });
}

/** "I'm Mia Thorncroft": two capitalised words there are a full name. */
function findOwnFullNames(reading: Reading): Introduction[] {
  return reading.words
    .filter((word) => isCapitalised(word) && I_AM.test(before(reading, word.start)))
    .map((word): Introduction => ({ kind: "NAME", words: nameAt(reading, word.start) }))
    .filter(({ words }) => words.length > 1);
}

export function findIntroductions(reading: Reading): Introduction[] {
  const following = CUES_BEFORE.flatMap(({ kind, cue, capitals }) =>
    Array.from(reading.plain.matchAll(cue), spanOf)
      .flatMap(({ end }) => namesListedAt(reading, end))
      .filter((words) => !capitals || words.every(isCapitalised))
      .map((words) => ({ kind, words })),
  );
  const preceding = CUES_AFTER.flatMap(({ kind, cue }) =>
    Array.from(reading.plain.matchAll(cue), (match) => ({ kind, words: nameEndingAt(reading, match.index) })),
  );
  const all = [...following, ...preceding, ...findTeachersAtWork(reading), ...findOwnFullNames(reading)];
  return all.filter(({ words }) => words.length > 0);
}
