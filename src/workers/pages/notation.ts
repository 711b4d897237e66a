import { heard } from "../../domain/words.ts";

// How two-dimensional maths is written on one line.

const ONE_TERM = /^(?:[\d.,]+|\p{L}+|_+|[?□]|\([^()]*\))$/u;
const ONE_PRODUCT = /^[-−]?[\p{L}\d.,√^]+$/u;
const ORDINAL_ENDINGS = heard("heard-raised-ending");
const DEGREE = /^[o°◦∘]$/;

function grouped(maths: string, needsNoBrackets = ONE_TERM): string {
  const trimmed = maths.trim();
  return needsNoBrackets.test(trimmed) ? trimmed : `(${trimmed})`;
}

export function fraction(top: string, bottom: string): string {
  const numerator = ONE_TERM.test(top.trim()) ? top.trim() : grouped(top, ONE_PRODUCT);
  return `${numerator}/${grouped(bottom)}`;
}

export function root(inside: string, degree = ""): string {
  const sign = { "": "√", "2": "√", "3": "∛", "4": "∜" }[degree.trim()] ?? `(${degree})√`;
  return sign + grouped(inside);
}

export function raised(text: string): string {
  const trimmed = text.trim();
  if (DEGREE.test(trimmed)) return "°";
  return ORDINAL_ENDINGS.includes(trimmed) || /^[′'’"”*]*$/.test(trimmed) ? trimmed : `^${grouped(trimmed)}`;
}

export function lowered(text: string): string {
  return text.trim().replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)));
}

/** A raised number, a slash and a lowered number, or a sign such as ½, is a fraction too. */
export function withPlainFractions(text: string): string {
  return text
    .replace(/\^(\d+) ?[/⁄] ?([₀-₉]+)/g, (_, top, bottom) => ` ${top}/${bottom.normalize("NFKC")}`)
    .replace(/\^(\d+) ?⁄/g, " $1/")
    .replace(/[¼-¾⅐-⅞]/g, (sign) => ` ${sign.normalize("NFKC")}`)
    .replaceAll("⁄", "/")
    .replace(/ +/g, " ")
    .trim();
}
