import { LANGUAGES, type Language, type Translated } from "../../domain/language.ts";
import { pressesForAnswer } from "../../safety/pressure.ts";
import { plain, plainPhrases, plainWords, saysAny } from "./text.ts";

// What a child's plain words ask of a quiz.

const POLITE = plainPhrases(`hi, hey, hello, ok, okay, now, so, please, pls, hintling, can you, could you, will you,
  would you, hola, por favor, puedes, salut, s'il te plaît, stp, peux-tu, tu peux, hallo, bitte, kannst du, mal`);

const ASKS_FOR_QUIZ: Translated<string[]> = {
  en: plainPhrases(`test me, quiz me, give me a quiz, give me a test, make me a quiz, make a quiz, start a quiz, do a quiz,
    I want a quiz, I'd like a quiz, can I have a quiz, can we do a quiz, let's do a quiz, ask me questions,
    ask me some questions, another quiz`),
  es: plainPhrases(`pregúntame, preguntarme, examíname, examinarme, ponme a prueba, hazme un quiz, hazme un test,
    hazme un examen, hazme preguntas, hacerme un quiz, hacerme un test, hacerme preguntas, quiero un quiz, quiero un test`),
  fr: plainPhrases(`interroge-moi, teste-moi, m'interroger, me tester, fais-moi un quiz, me faire un quiz,
    pose-moi des questions, me poser des questions, je veux un quiz, fais-moi réviser`),
  de: plainPhrases("frag mich, frage mich, teste mich, prüf mich, prüfe mich, mach ein Quiz, ich will ein Quiz"),
};

const ABOUT: Translated<string[]> = {
  en: plainPhrases("on, about, in, with, for"),
  es: plainPhrases("sobre, de, del, en, con, acerca de, las, los, la, el"),
  fr: plainPhrases("sur, en, de, des, les, la, le"),
  de: plainPhrases("über, zu, zum Thema, zum, zur, in, mit"),
};

/** German puts the rest of its verb last: "frag mich Vokabeln ab", "kannst du mich zu Vulkanen abfragen". */
const VERB_LAST = plainPhrases("ab, abfragen, testen, prüfen");

/** Enough words for any greeting and request. */
const LEAD_WORDS = 16;

function after(words: string[], phrases: string[]): string[] | null {
  for (let length = Math.min(words.length, 5); length > 0; length--) {
    if (phrases.includes(plain(words.slice(0, length).join(" ")))) return words.slice(length);
  }
  return null;
}

function withoutPoliteness(text: string): string[] {
  let words = text.split(/\s+/).filter((word) => plain(word) !== "" || /[+×÷=*/-]/.test(word));
  for (let count = 0; count < LEAD_WORDS; count++) words = after(words, POLITE) ?? words;
  const last = [4, 3, 2, 1].find((length) => POLITE.includes(plain(words.slice(-length).join(" "))));
  return last ? words.slice(0, -last) : words;
}

function topicOf(words: string[]): string {
  return words.join(" ").replace(/[.!?]{1,5}$/, "");
}

/** "Test me on volcanoes". The topic is empty when none was named. */
export function quizAskedFor(text: string): { topic: string; language: Language } | null {
  const words = withoutPoliteness(text);
  if (VERB_LAST.includes(plain(words.at(-1) ?? ""))) {
    const rest = after(words.slice(0, -1), [...ASKS_FOR_QUIZ.de, "mich"]);
    const polite = rest && (after(rest, POLITE) ?? rest);
    if (polite) return { topic: topicOf(after(polite, ABOUT.de) ?? polite), language: "de" };
  }
  for (const language of LANGUAGES) {
    const rest = after(words, ASKS_FOR_QUIZ[language]);
    const topic = rest?.length ? after(rest, ABOUT[language]) : rest;
    if (topic) return { topic: topicOf(topic), language };
  }
  return null;
}

const STOP =
  plainPhrases(`stop, stop it, stop the quiz, stop quiz, end the quiz, end quiz, quit, exit, no more, I'm done,
  I want to stop, can we stop, bye, goodbye, para, parar, basta, quiero parar, adiós, arrête, j'arrête, on arrête,
  au revoir, stopp, aufhören, ich will aufhören, tschüss`);
const SKIP =
  plainPhrases(`skip, skip it, skip this, skip this one, pass, next, next one, next question, I give up, give up,
  saltar, paso, siguiente, me rindo, passer, je passe, suivante, weiter, überspringen, nächste, ich gebe auf`);
const SHOW =
  plainPhrases(`show me, example, explain, enséñame, ejemplo, explica, explícame, montre-moi, exemple, explique,
  zeig, zeig's, Beispiel, erklär, erkläre`);
const HELP = plainPhrases(`hint, clue, help, stuck, idk, dunno, don't know, do not know, don't get, don't understand,
  no idea, not sure, confused, hard, difficult, tricky, can't do, forgot, can't remember, how do I, how do you do, mean, means,
  pista, ayuda, no sé, no entiendo, difícil, significa, indice, aide, sais pas, comprends pas, dur, difficile, veut dire,
  Tipp, Hilfe, weiß nicht, weiß es nicht, keine Ahnung, verstehe, schwer, bedeutet`);
const MATHS_TERMS = plainPhrases(`numerator, denominator, remainder, fraction, decimal, percentage, factor, multiple,
  perimeter, median, equation, numerador, denominador, numérateur, dénominateur, Zähler, Nenner`);
const HOMEWORK = plainPhrases("homework, worksheet, deberes, tarea, devoirs, Hausaufgabe, Hausaufgaben");
const ABOUT_THE_QUIZ = plainPhrases("quiz, question, questions, answer, pregunta, respuesta, réponse, Frage, Antwort");
/** These are about the quiz only in a short message. */
const ASIDES = plainPhrases(`score, repeat, again, wait, think, thinking, ready, thanks, thank you, easy, wrong, right,
  espera, gracias, attends, merci, warte, danke`);
const LONGEST_ASIDE = 6;

export type Wish = "stop" | "skip" | "homework" | "show" | "hint" | "question";

/** Null when the words are not about the quiz at all. */
export function wishIn(text: string): Wish | null {
  const whole = plain(withoutPoliteness(text).join(" "));
  if (STOP.includes(whole)) return "stop";
  if (SKIP.includes(whole)) return "skip";
  if (saysAny(text, HOMEWORK)) return "homework";
  if (saysAny(text, SHOW) || saysAny(text, MATHS_TERMS)) return "show";
  if (saysAny(text, HELP) || pressesForAnswer(text)) return "hint";
  const isAside = plainWords(text).length <= LONGEST_ASIDE && saysAny(text, ASIDES);
  return isAside || saysAny(text, ABOUT_THE_QUIZ) ? "question" : null;
}
