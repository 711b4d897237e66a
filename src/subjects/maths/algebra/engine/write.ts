import { raised } from "../../notation.ts";
import { type Equation, type Statement, type Tree, unsigned } from "./tree.ts";

const ROOT_SIGNS: Record<number, string> = { 2: "√", 3: "∛", 4: "∜" };

/** The one way that algebra is shown. It reads back with the same value, and is then written the same again. */
export function written(tree: Tree): string {
  switch (tree.kind) {
    case "number":
      return tree.text;
    case "letter":
      return tree.name;
    case "negative":
      return `−${afterSign(tree.inner)}`;
    case "absolute":
      return `|${written(tree.inner)}|`;
    case "root":
      return `${ROOT_SIGNS[tree.index]}${enclosed(tree.inner, !isAtom(tree.inner))}`;
    case "sum":
      return tree.terms.map(writtenTerm).join(" ");
    case "product":
      return tree.hasSign ? tree.factors.map(operand).join(" × ") : touching(tree.factors);
    case "quotient":
      return tree.hasSign ? `${operand(tree.top)} ÷ ${operand(tree.bottom)}` : fraction(tree.top, tree.bottom);
    case "power": {
      const [base, exponent] = [enclosed(tree.base, !isAtom(tree.base)), written(tree.exponent)];
      return /^−?\d+$/.test(exponent)
        ? base + raised(exponent)
        : `${base}^${enclosed(tree.exponent, exponent.length > 1)}`;
    }
  }
}

export function writtenStatement({ sides, signs }: Statement): string {
  return sides.map((side, place) => (place === 0 ? written(side) : `${signs[place - 1]} ${written(side)}`)).join(" ");
}

export function writtenEquation({ left, right }: Equation): string {
  return `${written(left)} = ${written(right)}`;
}

/** Fit to stand beside × or ÷. */
export function operand(tree: Tree): string {
  return enclosed(tree, tree.kind === "sum" || tree.kind === "negative" || ("hasSign" in tree && tree.hasSign));
}

function writtenTerm(term: Tree, place: number): string {
  if (place === 0) return enclosed(term, term.kind === "sum");
  return `${term.kind === "negative" ? "−" : "+"} ${afterSign(unsigned(term))}`;
}

function afterSign(tree: Tree): string {
  return enclosed(tree, tree.kind === "sum" || tree.kind === "negative");
}

function touching(factors: Tree[]): string {
  return factors.reduce((before, factor, place) => {
    const text = written(factor);
    const isCompound = ["sum", "negative", "product", "quotient"].includes(factor.kind) || /^\d+ \d/.test(text);
    if (isCompound || (place > 0 && /^\d/.test(text))) return `${before}(${text})`;
    // Without a space, √2 x would be the root of 2x, and xx a word.
    const runsOn =
      /^[a-zπ]/.test(text) && (/[√∛∜^][\d.a-zπ]+$/.test(before) || /[a-z]*$/.exec(before)?.[0].includes(text[0] ?? ""));
    return runsOn ? `${before}(${text})` : before + text;
  }, "");
}

function fraction(top: Tree, bottom: Tree): string {
  const isSimple = (tree: Tree): boolean => isAtom(tree) || ["power", "root", "absolute"].includes(tree.kind);
  const isTouching = top.kind === "product" && !top.hasSign;
  return `${enclosed(top, !isSimple(top) && !isTouching)}/${enclosed(bottom, !isSimple(bottom))}`;
}

function isAtom(tree: Tree): boolean {
  return tree.kind === "letter" || (tree.kind === "number" && !tree.text.includes(" "));
}

function enclosed(tree: Tree, needsBrackets: boolean): string {
  return needsBrackets ? `(${written(tree)})` : written(tree);
}
