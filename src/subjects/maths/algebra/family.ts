import type { Question } from "../../subject.ts";
import { isSimplest } from "./engine/forms.ts";
import { bottomsOf, has, hasLetters, layersOf, partsOf, type Tree, termsOf, unsigned } from "./engine/tree.ts";
import { type Rewriting, rewritingIn } from "./reading.ts";

/** The topic that an expression belongs to. "Simplify" alone does not say, so its shape decides. */
export type Family = "algebra" | "expanding" | "polynomials" | "index-laws" | "surds" | "algebraic-fractions";

/** f(f(2)) is no product. */
const FUNCTION_APPLIED = /(?<![a-z])[fgh]{1,2} ?\( ?(?:[fgh] ?\(|-?[\d.]+ ?\))/;

export function rewritingFor(family: Family, { text, isAsked }: Question): Rewriting | null {
  const rewriting = rewritingIn(text);
  if (!rewriting || familyOf(rewriting) !== family || FUNCTION_APPLIED.test(text)) return null;
  if (rewriting.instruction) return rewriting;
  // With no instruction, 2(x + 3) is more likely an answer than a question. 3a + 2a is not.
  const isQuestion = isAsked || family === "algebra" || (family === "index-laws" && isCalculation(rewriting.tree));
  return isQuestion && !isSimplest(rewriting.tree) ? rewriting : null;
}

/** x⁵ × x², 7³/7⁵ or 5⁻². */
function isCalculation(tree: Tree): boolean {
  return (
    (tree.kind === "power" &&
      !hasLetters(tree) &&
      (tree.exponent.kind !== "number" || tree.exponent.value.equals(0))) ||
    ("hasSign" in tree && tree.hasSign) ||
    ((!hasLetters(tree) || tree.kind === "quotient") && partsOf(tree).filter(({ kind }) => kind === "power").length > 1)
  );
}

function familyOf({ tree, instruction }: Rewriting): Family | null {
  if (instruction === "factorise" || instruction === "square") return null;
  if (has(tree, "root")) return "surds";
  if (!hasLetters(tree) || !has(tree, "sum")) return "index-laws";
  const isDivision = tree.kind === "quotient" && !has(tree.top, "quotient") && !has(tree.bottom, "quotient");
  const isByOneTerm = isDivision && tree.top.kind === "sum" && !has(tree.bottom, "sum");
  if (isDivision && (instruction === "divide" || (isByOneTerm && instruction !== "single-fraction")))
    return "polynomials";
  const fractions = partsOf(tree).filter((part) => part.kind === "quotient" && hasLetters(part));
  const hasFractions =
    fractions.length > 0 && !(instruction === "expand" && termsOf(tree).some((term) => has(term, "sum")));
  if (hasFractions || bottomsOf(tree).some(hasLetters) || instruction === "single-fraction")
    return "algebraic-fractions";
  const bracketed = termsOf(tree).filter((term) => has(term, "sum"));
  if (bracketed.length === 0) return "algebra";
  const isAdding = instruction !== "expand" && bracketed.every((term) => unsigned(term).kind === "sum");
  const isLong = bracketed.some(
    (term) =>
      layersOf(term).above.filter((part) => part.kind === "sum").length > 1 &&
      layersOf(term).above.some((part) => termsOf(part).length > 2),
  );
  return isAdding || isLong ? "polynomials" : "expanding";
}
