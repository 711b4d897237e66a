import type { QuizItem } from "../../domain/problems.ts";
import { heard, type Phrase, phrase } from "../../domain/words.ts";
import type { Mark } from "../../subjects/mark.ts";
import { plain, wordsOf } from "../hearing.ts";
import { intentOf } from "../read/intent.ts";
import { type LetterSlip, likeness, slipsIn } from "./letters.ts";

// Marks a word from a list that the child has typed.

const LEAD_INS = new Set(heard("heard-before-spelling").flatMap(wordsOf));
const ARTICLES = new Set(heard("heard-list-article"));
const APOSTROPHE = /[’‘‛ʼ`´′]/g;
const SPELT_WORD = /[\p{L}\p{N}]+(?:['-][\p{L}\p{N}]+)*/gu;
const LETTER_BY_LETTER = /^\p{L}(?:[ ,.-]{1,3}\p{L})+$/u;
const END_MARKS = /[.!?]{1,5}$/;
const ASIDE = /\([^()]*\)/g;
const UMLAUT = /(?<=[aou])\u0308/g;
const LONGEST_TRY = 200;
/** A try this like the word is a go at it, whatever else it might mean: "no" for "know". */
const ALIKE = 0.6;
/** Below this, the whole try is the slip. */
const WORTH_MARKING = 0.4;

export function asTyped(text: string): string {
  return text.replace(APOSTROPHE, "'").normalize("NFC").toLowerCase().trim().replace(END_MARKS, "");
}

function speltWords(text: string): string[] {
  return asTyped(text).match(SPELT_WORD) ?? [];
}

function spelt(text: string): string {
  return speltWords(text).join(" ");
}

function lettersIn(text: string): string {
  return wordsOf(text).join("");
}

/** A keyboard with no umlauts writes "Tür" as "Tuer". */
function hasLettersOf(form: string, given: string): boolean {
  const spellings = [form, form.normalize("NFD").replace(UMLAUT, "e")];
  return spellings.some(
    (spelling) => lettersIn(spelling.replaceAll("ß", "ss")) === lettersIn(given.replaceAll("ß", "ss")),
  );
}

function withoutArticle(text: string): string {
  const [first = "", ...rest] = text.split(/(?<=')| /);
  return ARTICLES.has(first) && rest.length > 0 ? rest.join(" ") : text;
}

/** "Der Hund, die Hunde" and "chien (m)" are answered by any one form, with or without its article. */
function formsOf({ kind, answer, alsoRight = [] }: QuizItem): string[] {
  if (kind === "spelling") return [spelt(answer)];
  const entries = [answer, ...alsoRight];
  const forms = [...entries, ...entries.flatMap((entry) => entry.replace(ASIDE, "").split(/[,;/]/))].map(spelt);
  return [...forms, ...forms.map(withoutArticle)].filter((form) => form !== "");
}

function nearestForm(item: QuizItem, given: string): string {
  return formsOf(item).toSorted((a, b) => likeness(given, b) - likeness(given, a))[0] ?? "";
}

/** The words of a message that could be the try, without any "I think it's". */
function offeredIn(text: string, forms: string[]): string[] {
  const typed = asTyped(text);
  if (LETTER_BY_LETTER.test(typed) && !forms.includes(spelt(text))) return [typed.replace(/[ ,.-]/g, "")];
  const words = speltWords(text);
  const wanted = forms.flatMap((form) => form.split(" "));
  const hasArticle = wanted.some((word) => ARTICLES.has(word));
  const isOffered = (word: string): boolean =>
    !LEAD_INS.has(plain(word)) || wanted.includes(word) || (hasArticle && ARTICLES.has(word));
  return words.some(isOffered) ? words.filter(isOffered) : words.slice(-1);
}

export function isTyped({ kind, choices }: QuizItem): boolean {
  return choices.length === 0 && (kind === "spelling" || kind === "vocabulary");
}

/** Any try is marked. Capitals never count, since a phone chooses those, and in vocabulary nor do accents. */
export function markTyped(item: QuizItem, text: string): Mark {
  if (text.length > LONGEST_TRY) return { verdict: "no_answer" };
  const forms = formsOf(item);
  const offered = offeredIn(text, forms);
  const typed = offered.join(" ");
  // An article is no mistake where the list gives none.
  const isArticleSpare = item.kind === "vocabulary" && withoutArticle(spelt(item.answer)) === spelt(item.answer);
  const given = isArticleSpare && !forms.includes(typed) ? withoutArticle(typed) : typed;
  const exact = forms.find((form) => given === form || ` ${spelt(text)}`.endsWith(` it ${form}`));
  if (exact) return { verdict: "right", given: exact };
  if (forms.some((form) => hasLettersOf(form, given)))
    return { verdict: item.kind === "spelling" ? "wrong_form" : "right", given };

  const target = nearestForm(item, given);
  const isAlike = (words: string): boolean => likeness(plain(words), plain(target)) >= ALIKE;
  const length = target.split(" ").length;
  if (offered.filter(isAlike).length > length) return { verdict: "guess_list" };
  const intent = intentOf(text);
  if (given === "" || intent === "stop" || intent === "skip") return { verdict: "no_answer" };
  if (intent !== null && !isAlike(given)) return { verdict: "no_answer" };
  if (withoutArticle(given).split(" ").length > length && !isAlike(given)) return { verdict: "no_answer" };
  if (/\d/.test(given) && !/\d/.test(target)) return { verdict: "no_answer" };
  return given === item.gaps ? { verdict: "unsure" } : { verdict: "wrong", given };
}

function placeOf({ before, stray }: LetterSlip, tried: string): Phrase {
  if (stray === "" && before === "") return phrase("spelling-missing-first");
  if (stray === "")
    return before === tried ? phrase("spelling-missing-last") : phrase("spelling-missing-after", { before });
  const isClear = before === "" || tried.indexOf(stray) === tried.lastIndexOf(stray);
  return isClear ? phrase("spelling-stray", { stray }) : phrase("spelling-stray-after", { stray, before });
}

/** Where a miss first went wrong. Null when it was nothing like the word. */
export function whereItSlipped(item: QuizItem, tried: string): Phrase | null {
  const target = nearestForm(item, tried);
  if (!isTyped(item) || likeness(tried, target) < WORTH_MARKING) return null;
  const [first, ...others] = slipsIn(tried, target);
  if (!first) return null;
  return phrase(others.length > 0 ? "spelling-look-here-first" : "spelling-look-here", {
    tried,
    place: placeOf(first, tried),
  });
}

/** For a right answer that lacked an accent or an article. */
export function asOnTheList(item: QuizItem, given: string): Phrase | null {
  const isExact = [item.answer, ...(item.alsoRight ?? [])].some((entry) => spelt(entry) === given);
  const isTypedVocabulary = item.kind === "vocabulary" && isTyped(item);
  return isTypedVocabulary && !isExact ? phrase("spelling-as-on-list", { answer: item.answer }) : null;
}
