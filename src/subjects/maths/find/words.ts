import { remembering } from "../../../domain/remembering.ts";
import { isAlgebra, signNamed } from "../tokens.ts";

export const FUNCTIONS = new Set(["sin", "cos", "tan", "log", "ln", "pi", "π"]);

export function bare(word = ""): string {
  return word.replace(/,$/, "");
}

/** The search asks about each word many times over. */
export function isNotation(word = ""): boolean {
  return rememberedNotation(word);
}

const rememberedNotation = remembering(128, readsAsNotation);

function readsAsNotation(word: string): boolean {
  return (
    /[\p{N}□π()]/u.test(word) ||
    /^-?[b-hj-z]$/.test(bare(word)) ||
    FUNCTIONS.has(word) ||
    isProductOfLetters(bare(word))
  );
}

/** The ab of 2a + ab. */
function isProductOfLetters(word: string): boolean {
  return word.length > 1 && isAlgebra(word) && [...word].sort().join("") === word;
}

export function isSign(word = ""): boolean {
  return /^[-+×x*·÷/:^]$/.test(word) || "+-×÷/^".includes(signNamed(word) ?? "no");
}
