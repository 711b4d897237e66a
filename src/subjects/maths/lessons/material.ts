import type Fraction from "fraction.js";
import type { Diagram } from "../diagram.ts";
import { asNumber } from "../notation.ts";

/** Picks the child's language. The order is always English, Spanish, French, German. */
export type Say = (en: string, es: string, fr: string, de: string) => string;

export interface Voice {
  say: Say;
  /** Up to eight years old. */
  isYoung: boolean;
}

/** A smaller question on the way, with the reply that answers it. */
export interface Stage {
  ask: string;
  value: string;
}

export interface Slip {
  value: string;
  /** In English, for parents and records. */
  name: string;
  hint: string;
}

/** One method, applied to one problem. `lessonFor` leaves out whatever happens to give the answer away. */
export interface Material {
  /** The first stage is the first question; each right reply leads to the next, and the last to `finish`. */
  stages?: Stage[];
  finish?: string;
  /** Other ways in, ending with one that has no numbers. */
  questions: string[];
  nudges: string[];
  /** The method in a sentence with no numbers. It is the last nudge and opens the working. */
  rule: string;
  slips?: Slip[];
  working: string[];
  diagram?: Diagram | null;
}

export function stage(ask: string, value: Fraction | number | string): Stage {
  return { ask, value: typeof value === "object" ? asNumber(value) : String(value) };
}

export function slip(name: string, value: Fraction | number | string, hint: string): Slip {
  return { name, value: stage(hint, value).value, hint };
}

export function whatIs(say: Say, sum: string): string {
  return say(`What is ${sum}?`, `¿Cuánto es ${sum}?`, `Combien font ${sum} ?`, `Was ist ${sum}?`);
}

export function addYourParts(say: Say): string {
  return say(
    "Now add your parts together. What do you get?",
    "Ahora suma tus partes. ¿Qué te sale?",
    "Maintenant, additionne tes résultats. Que trouves-tu ?",
    "Zähle jetzt deine Teilergebnisse zusammen. Was kommt heraus?",
  );
}

export function signSlip(say: Say, answer: Fraction): Slip {
  const hint = say(
    "Look at the sign again. Should the result be positive or negative?",
    "Mira otra vez el signo. ¿El resultado debe ser positivo o negativo?",
    "Regarde encore le signe. Le résultat doit-il être positif ou négatif ?",
    "Schau dir das Vorzeichen noch mal an. Muss das Ergebnis positiv oder negativ sein?",
  );
  return slip("sign", answer.neg(), hint);
}

export function operationSlip(say: Say, value: Fraction | number, sign: string): Slip {
  const hint = say(
    `Look at the sign again. What does ${sign} tell you to do?`,
    `Mira otra vez el signo. ¿Qué te pide hacer ${sign}?`,
    `Regarde encore le signe. Que te demande ${sign} ?`,
    `Schau noch mal auf das Rechenzeichen. Was sollst du bei ${sign} tun?`,
  );
  return slip("wrong operation", value, hint);
}

export function placeSlips(say: Say, answer: Fraction, name: "decimal point" | "place value"): Slip[] {
  const hint = say(
    "Check the place of each digit. Roughly how big should the result be?",
    "Revisa el lugar de cada cifra. ¿Cómo de grande debe ser el resultado, más o menos?",
    "Vérifie la place de chaque chiffre. Quel est l'ordre de grandeur du résultat ?",
    "Prüfe die Stelle jeder Ziffer. Wie groß muss das Ergebnis ungefähr sein?",
  );
  return [answer.mul(10), answer.div(10), answer.mul(100), answer.div(100)].map((value) => slip(name, value, hint));
}

/** 347 as 300, 40 and 7. */
export function placeParts(number: number): number[] {
  const digits = [...String(number)];
  return digits.map((digit, index) => Number(digit) * 10 ** (digits.length - 1 - index)).filter(Boolean);
}
