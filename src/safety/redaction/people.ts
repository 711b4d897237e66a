import { matchesIn } from "../../domain/matches.ts";
import { nameWords, privateWords } from "../phrases/vocabulary.ts";
import { couldBeName, isFamousAt, isPlainlyName, nameAt, withoutItsVerb } from "./name-reading.ts";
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
import { isVerb } from "./words/everyday.ts";
import { FRIENDS, GIVEN_NAMES, NAMES_THAT_ARE_WORDS, RELATIVES, TEACHERS, TITLES } from "./words/names.ts";

/** A real person whom the writer names. People in word problems and history books are nobody's "my friend". */
export interface Introduction {
  kind: Kind;
  words: Word[];
}

const MY = anyOf(nameWords("my"));
export const DESCRIBED = `(?:${anyOf(nameWords("describes a person"))} ){0,4}`;
export const IS_CALLED = anyOf(nameWords("is called"));
const OF_SOMEWHERE = `(?: ${anyOf(nameWords("from a place"))} (?:my |the )?[a-z]{3,12})?`;
const TITLE = `${anyOf(TITLES)}(?:\\. ?| )`;
const CHILD = anyOf(nameWords("child"));
const OF_MY_CLASS = `${anyOf(nameWords("in my"))} (?:[a-z]{2,9} )?${anyOf(nameWords("class"))}`;
const AT_SCHOOL = `(?:${OF_MY_CLASS}|${anyOf("at school, from school, next door, next to me, i know, i met, online")})`;

function myOwn(roles: string): RegExp {
  return pattern(
    "g",
  )`\b${MY} ${DESCRIBED}${anyOf(roles)}(?:'?s)?${OF_SOMEWHERE}(?: ${IS_CALLED}| is(?= ${TITLE}))?[,:]? {1,3}\(?(?:${TITLE})?`;
}

/** Words after which a name comes. `weak` marks those that only a plain name can be trusted after. */
const CUES_BEFORE: { kind: Kind; cue: RegExp; weak?: true }[] = [
  { kind: "FRIEND", cue: /\bme (?:and|n|&) (?=[a-z]{3,20}(?: [a-z]{3,20})? (?:are|were|have|had|did|got|both|r)\b)/g },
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
  { kind: "FRIEND", cue: pattern("g")`\b${MY} ${DESCRIBED}${anyOf(FRIENDS)}s? (?:is|are) `, weak: true },
  { kind: "FRIEND", cue: /\b(?:me (?:and|n|&)|(?:his|her) name(?: is|'?s)) /g, weak: true },
  {
    kind: "TEACHER",
    cue: pattern(
      "g",
    )`\b${anyOf("i have, i've got, i got, we have, we've got, we had, i'm in, i am in, i asked, i told")} ${TITLE}`,
  },
  {
    kind: "SURNAME",
    cue: pattern("g")`\b(?:${MY} ${anyOf(nameWords("surname"))}
      (?:'?s| ${anyOf(privateWords("is"))}|:)?|your ${anyOf("surname, last name")}\?) `,
  },
  {
    kind: "NAME",
    cue: pattern("g")`\b${anyOf(nameWords("my name is"))}:? `,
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
const TEACHES = pattern()`^(?:'?s)? (?:(?:just|always|never|has|is) )?(?:${anyOf(nameWords("what teachers do"))}
  |[a-z']{3,10}(?: at| to)? (?:us|me|my|our)|${anyOf(nameWords("tells us"))})\b`;
const I_AM = pattern()`\b${anyOf(nameWords("i am"))} $`;
const AND_ANOTHER = pattern()`^(?:, ?| ${anyOf(nameWords("and"))} )$`;
const PLURAL_CUE = pattern()`${anyOf(nameWords("several friends"))} (?:are )?(?:called )?$`;
/** After these no verb is owed, so every word that could be a name is one. */
const NO_VERB_OWED = pattern()`\b(?:${IS_CALLED}|${TITLE}|${anyOf(nameWords("no verb is owed after"))}|name'?s|name\??)[:,]? *$`;
/** What follows "my mums" or "my friend's" is usually a thing. */
const POSSESSIVE_ROLE = pattern()`\b${anyOf(`${FRIENDS}, ${RELATIVES}, ${TEACHERS}`)}'?s +$`;
const OBJECT_OF_SENTENCE = pattern()`\b${anyOf(nameWords("just before an object"))} $`;
const ENDS_AN_INTRODUCTION = pattern()`^(?:$|[,.!]| ${anyOf(nameWords("ends an introduction"))}\b)`;
const DEALS_WITH_ME = pattern()`^ (?:and (?:i|me)\b|(?:(?:keeps|always|just|is|was|won'?t) )?[a-z]{3,10} (?:at |to |on )?(?:me|my|us)\b(?! \$?\d))`;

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
  return matchesIn(reading.plain, TITLED)
    .map(spanOf)
    .flatMap(({ start, end }) => {
      const words = isFamousAt(reading, start) ? [] : nameAt(reading, end);
      const last = words.at(-1);
      return last && TEACHES.test(after(reading, last.end)) ? [{ kind: "TEACHER", words }] : [];
    });
}

/** "im mia thorncroft" gives a surname away, and "zoe keeps kicking me" is about a real Zoe. */
function findByFirstName(reading: Reading, isInFamily: (word: Word) => boolean): Introduction[] {
  return reading.words.flatMap((word): Introduction[] => {
    const isFirstName = isInFamily(word) || GIVEN_NAMES.has(word.key);
    if (!isFirstName && !isCapitalised(word)) return [];
    const isWriter = I_AM.test(before(reading, word.start));
    if (!isWriter && (!isFirstName || NAMES_THAT_ARE_WORDS.has(word.key))) return [];
    const words = nameAt(reading, word.start);
    const later = after(reading, words.at(-1)?.end ?? word.end);
    if (isWriter) {
      const isWhole = words.length > 1 && isCapitalised(word);
      return isWhole || (isFirstName && ENDS_AN_INTRODUCTION.test(later)) ? [{ kind: "NAME", words }] : [];
    }
    return DEALS_WITH_ME.test(after(reading, word.end)) ? [{ kind: "FRIEND", words: words.slice(0, 1) }] : [];
  });
}

function findAfterCues(reading: Reading): Introduction[] {
  return CUES_BEFORE.flatMap(({ kind, cue, weak }) =>
    matchesIn(reading.plain, cue)
      .map(spanOf)
      .flatMap(({ start, end }) => {
        const owesVerb = !NO_VERB_OWED.test(before(reading, end)) && !OBJECT_OF_SENTENCE.test(before(reading, start));
        const names = namesListedAt(reading, end).filter((words) => words.length > 0);
        const couldBeOwned = names.length === 1 && POSSESSIVE_ROLE.test(before(reading, end));
        return names
          .filter(([first]) => first && (!(weak || couldBeOwned) || isPlainlyName(first)))
          .map((words) => ({ kind, words: owesVerb ? withoutItsVerb(reading, words, kind === "FRIEND") : words }));
      }),
  );
}

export function findIntroductions(reading: Reading, isInFamily: (word: Word) => boolean): Introduction[] {
  const beforeCues = CUES_AFTER.flatMap(({ kind, cue }) =>
    matchesIn(reading.plain, cue).map((match) => ({ kind, words: nameEndingAt(reading, match.index) })),
  );
  return [
    ...findAfterCues(reading),
    ...beforeCues,
    ...findTeachersAtWork(reading),
    ...findByFirstName(reading, isInFamily),
  ].filter(({ words }) => words.length > 0);
}
