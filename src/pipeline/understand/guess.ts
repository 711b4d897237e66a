import type { Labels } from "./labels.ts";

// Code's own plain reading of a message, for when no model can be had.

/** `unclear` is anything that code cannot place. */
export type Wants = NonNullable<Labels["wants"]> | "example" | "thanks" | "ok" | "who" | "unclear";

const ASKS_FOR_EXAMPLE = ["show me", "example", "ejemplo", "enséñame", "exemple", "montre moi", "beispiel", "zeig"];
const ASKS_FOR_HELP = [
  ...["hint", "clue", "help", "stuck", "idk", "dunno", "dont know", "dont get", "dont understand", "do not understand"],
  ...[
    "no idea",
    "confused",
    "too hard",
    "explain",
    "how do",
    "how to",
    "what next",
    "now what",
    "what do i",
    "give up",
  ],
  ...["not sure", "cant do", "next step", "another", "why", "answer", "tell me", "huh", "what does that"],
  ...["pista", "ayuda", "no sé", "no se", "no entiendo", "explica", "indice", "aide", "sais pas", "comprends pas"],
  ...["explique", "tipp", "hilfe", "weiß nicht", "verstehe", "erklär"],
];
const THANKS = ["thanks", "thank you", "thx", "ty", "bye", "goodbye", "gracias", "adiós", "merci", "danke", "tschüss"];
const GREETINGS = ["hi", "hii", "hello", "hey", "hiya", "yo", "morning", "hola", "buenas", "salut", "bonjour", "hallo"];
const OKAYS = wordsOf(`ok okay k kk oh ah ohh yay cool nice great good yes yeah yep no nah nope lol haha wow i see
  get got it now right sure vale sí daccord oui non ja nein gut`);
const ASKS_WHO = [
  ...[
    "are you real",
    "are u real",
    "r u real",
    "real person",
    "who are you",
    "who r u",
    "what are you",
    "are you human",
  ],
  ...["are you a human", "are you a person", "are you a robot", "are you a bot", "are you an ai", "are you ai"],
  ...["quién eres", "quien eres", "eres real", "qui es tu", "tu es qui", "wer bist du", "bist du echt"],
];
const LONGEST_SMALL_TALK = 4;

export function wordsOf(text: string): string[] {
  const joined = text.toLowerCase().replace(/['’]/g, "");
  return joined.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function saysAny(text: string, phrases: string[]): boolean {
  const spaced = ` ${wordsOf(text).join(" ")} `;
  return phrases.some((phrase) => spaced.includes(` ${phrase} `));
}

export function guessWants(text: string, labelled: Labels["wants"]): Wants {
  const aboutTheProblem = labelled === null || labelled === "help";
  if (aboutTheProblem && saysAny(text, ASKS_FOR_EXAMPLE)) return "example";
  if (labelled) return labelled;
  if (saysAny(text, ASKS_WHO)) return "who";
  if (saysAny(text, ASKS_FOR_HELP)) return "help";
  if (wordsOf(text).length > LONGEST_SMALL_TALK) return "unclear";
  if (saysAny(text, THANKS)) return "thanks";
  if (saysAny(text, GREETINGS)) return "chat";
  return text !== "" && wordsOf(text).every((word) => OKAYS.includes(word)) ? "ok" : "unclear";
}
