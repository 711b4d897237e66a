import { heard } from "../../../../domain/words.ts";
import { anyOf, folded } from "../../phrases.ts";
import { isAlgebra, plainSigns } from "../../tokens.ts";

export interface Token {
  kind: "number" | "letter" | "sign";
  text: string;
  spaceBefore: boolean;
}

const PIECE = /( ?)(?:([1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+(?:[.,]\d+)?|\.\d+)|([a-z]+|π)|([-+×÷/^√∛∜()|=<>≤≥]))/y;
const THOUSANDS = /^[1-9]\d{0,2}(?:,\d{3})+$/;
const PLUS_OR_MINUS = new RegExp(String.raw`\+ ?/ ?-|\+-(?= ?√)|\+ ${anyOf(heard("heard-algebra-or"))} -`, "g");
const MOST_LETTERS_TOGETHER = 4;
const UNITS = new Set(["cm", "km", "kg", "mg", "ml", "am", "pm", "min", "hr", "hrs", "ft", "lb", "oz", "mph"]);

/** One spelling of each sign, whether it was typed, pasted or put in words. */
export function inSigns(text: string): string {
  const spelt = folded(text)
    .replace(/(?<![a-z])pi(?![a-z]{2})/g, "π")
    .replace(/⁻?ⁿ/g, (raised) => `^${raised.normalize("NFKC")} `)
    .replace(/(?<![\da-z)⁰-⁹²³¹])⁴√/g, "∜")
    .replace(/<=|=<|⩽/g, "≤")
    .replace(/>=|⩾/g, "≥");
  return plainSigns(spelt).replace(PLUS_OR_MINUS, "±");
}

/** Null if anything but algebra is in the text. */
export function tokensOf(written: string): Token[] | null {
  const text = inSigns(written);
  const tokens: Token[] = [];
  for (PIECE.lastIndex = 0; PIECE.lastIndex < text.length; ) {
    const [found, space, number, letters, sign = ""] = PIECE.exec(text) ?? [];
    if (!found) return null;
    const spaceBefore = space === " ";
    if (letters) {
      if (isWord(letters, spaceBefore, tokens.at(-1), text.slice(PIECE.lastIndex))) return null;
      for (const [index, name] of [...letters].entries())
        tokens.push({ kind: "letter", text: name, spaceBefore: spaceBefore && index === 0 });
    } else if (number) {
      const digits = THOUSANDS.test(number) ? number.replaceAll(",", "") : number.replace(",", ".");
      tokens.push({ kind: "number", text: digits.replace(/^\./, "0."), spaceBefore });
    } else {
      tokens.push({ kind: "sign", text: sign, spaceBefore });
    }
  }
  return tokens;
}

/** The "at" of u + at is a product. The "at" of "5 at 3" and the "kg" of 3kg are not. */
function isWord(letters: string, spaceBefore: boolean, previous: Token | undefined, rest: string): boolean {
  if (isAlgebra(letters)) return false;
  if (letters.length > MOST_LETTERS_TOGETHER || new Set(letters).size < letters.length) return true;
  if (previous?.kind === "number" && UNITS.has(letters)) return true;
  if (!/[aeiou]/.test(letters) || rest.startsWith("^")) return false;
  return (spaceBefore && endsOperand(previous)) || /^ [\da-z(√]/.test(rest);
}

export function endsOperand(token: Token | undefined): boolean {
  return token !== undefined && (token.kind !== "sign" || token.text === ")");
}

export function startsOperand(token: Token | undefined): boolean {
  return token !== undefined && (token.kind !== "sign" || "(√∛∜".includes(token.text));
}
