/**
 * The phrase language in which the vocabulary is written.
 *
 *   a, b        either; a new line does the same as a comma
 *   (a, b c)    a group; [a, b c] may be left out
 *   {a, b}      a run of up to 8 of these, or none
 *   hit/slap    either word; `slap~` adds slaps, slapped and slapping
 *   @family     a named class of phrases
 *   _  #        any word; any number
 *   ..  ...     up to 4 words of the same sentence; up to 16 words of anything
 *   ^  $        the start and the end of a clause
 *   !x  -x      x does not come next; x did not come just before
 *
 * Fillers ("really", "like") may stand between any two words. No match is longer than 29 words.
 */
export type Term =
  Single | { type: "notNext" | "notAfter" | "run"; term: Term } | { type: "sequence"; terms: Term[] } | Choice;

/** A word, or a sign that stands by itself. */
interface Single {
  type: "word" | "any" | "number" | "start" | "end" | "near" | "far";
  word: string;
}

export interface Choice {
  type: "choice";
  options: Term[];
  /** Filled in the first time the choice is tried. */
  filing: Filing | undefined;
}

/** Options filed under their first word, so that only the few that could match are tried. */
export interface Filing {
  byFirstWord: Map<string, Term[]>;
  unfiled: Term[];
}

export interface Glossary {
  named(name: string): Term;
  /** Gives words the spelling that a child's message will have once it is read. */
  respell(words: string[]): string[];
}

/** Every number is filed under this word. */
export const NUMBER = "#";

const SYMBOL = /[()[\]{},\n!-]|[^\s()[\]{},!-]+/g;
const PLAIN_WORD = /^[a-z0-9]+$/;
const ENDS_IN_SHORT_VOWEL = /[^aeiou][aeiou][bdgmnpt]$/;
const ENDS_IN_CONSONANT_Y = /[^aeiou]y$/;
const ENDS_IN_HISS = /(s|sh|ch|x|o)$/;
const CLOSERS = new Set([",", "\n", ")", "]", "}"]);
const NOTHING: Term = { type: "sequence", terms: [] };
const SIGNS: Single[] = [
  { type: "any", word: "_" },
  { type: "number", word: NUMBER },
  { type: "start", word: "^" },
  { type: "end", word: "$" },
  { type: "near", word: ".." },
  { type: "far", word: "..." },
];

export function parsePhrases(source: string, glossary: Glossary): Term {
  const symbols = [...(source.match(SYMBOL) ?? [])].reverse();
  const next = (): string => symbols.at(-1) ?? "";

  function optionsUpTo(closer?: string): Term[] {
    const options: Term[] = [];
    for (;;) {
      const terms = termsInARow();
      if (terms.length > 0) options.push(sequenceOf(terms));
      const symbol = symbols.pop();
      if (symbol === closer) return options;
      if (symbol !== "," && symbol !== "\n") throw new Error(`Unbalanced brackets in the phrases: ${source}`);
    }
  }

  function termsInARow(): Term[] {
    const terms: Term[] = [];
    while (symbols.length > 0 && !CLOSERS.has(next())) {
      const words: string[] = [];
      while (PLAIN_WORD.test(next())) words.push(symbols.pop() ?? "");
      terms.push(words.length > 0 ? spelt(words) : oneTerm());
    }
    return terms;
  }

  function oneTerm(): Term {
    const symbol = symbols.pop() ?? "";
    if (symbol === "(") return choiceOf(optionsUpTo(")"));
    if (symbol === "[") return choiceOf([...optionsUpTo("]"), NOTHING]);
    if (symbol === "{") return { type: "run", term: choiceOf(optionsUpTo("}")) };
    if (symbol === "!") return { type: "notNext", term: oneTerm() };
    if (symbol === "-") return { type: "notAfter", term: oneTerm() };
    if (symbol.includes("/")) return choiceOf(symbol.split("/").map(wordOrClass));
    return wordOrClass(symbol);
  }

  function wordOrClass(symbol: string): Term {
    if (symbol.startsWith("@")) return glossary.named(symbol.slice(1));
    const sign = SIGNS.find(({ word }) => word === symbol);
    if (sign) return sign;
    const forms = formsOf(symbol);
    if (!forms.every((form) => PLAIN_WORD.test(form))) throw new Error(`Cannot read "${symbol}" in a phrase.`);
    return choiceOf(forms.map((form) => spelt([form])));
  }

  function spelt(words: string[]): Term {
    return sequenceOf(glossary.respell(words).map((word) => ({ type: "word", word })));
  }

  return choiceOf(optionsUpTo());
}

/** Regular English endings, which also yields what small children write: "hitted", "hurted". */
function formsOf(written: string): string[] {
  if (!written.endsWith("~")) return [written];
  const word = written.slice(0, -1);
  const shortened = word.slice(0, -1);
  if (word.endsWith("e")) return [word, `${word}s`, `${word}d`, `${shortened}ing`];
  if (ENDS_IN_CONSONANT_Y.test(word)) return [word, `${shortened}ies`, `${shortened}ied`, `${word}ing`];
  const stem = word.length <= 5 && ENDS_IN_SHORT_VOWEL.test(word) ? word + word.at(-1) : word;
  return [word, ENDS_IN_HISS.test(word) ? `${word}es` : `${word}s`, `${stem}ed`, `${stem}ing`];
}

function sequenceOf(terms: Term[]): Term {
  return terms.length === 1 && terms[0] ? terms[0] : { type: "sequence", terms };
}

function choiceOf(options: Term[]): Term {
  return options.length === 1 && options[0] ? options[0] : { type: "choice", options, filing: undefined };
}
