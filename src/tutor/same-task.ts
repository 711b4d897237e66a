import type { Problem } from "../domain/problems.ts";
import { numbersIn, plain } from "./hearing.ts";

type Asking = Pick<Problem, "statement" | "solvedBy">;

const FEWEST_SHARED_CHARACTERS = 24;

/** 7 × 23 asks what 23 × 7 does. */
function inAnyOrder(statement: string): string {
  for (const sign of [" × ", " + "]) {
    const terms = statement.split(sign);
    if (terms.every((term) => /^[\d.,/]+$/.test(term))) return terms.sort().join(sign);
  }
  return statement;
}

/** Two tasks are the same only if they ask the same thing. Equal answers prove nothing. */
export function asksTheSame(first: Asking, second: Asking): boolean {
  if (first.solvedBy === "code" || second.solvedBy === "code") {
    return inAnyOrder(first.statement) === inAnyOrder(second.statement);
  }
  if (numbersIn(first.statement).join() !== numbersIn(second.statement).join()) return false;
  const [shorter = "", longer = ""] = [plain(first.statement), plain(second.statement)].sort(
    (a, b) => a.length - b.length,
  );
  return shorter === longer || (shorter.length >= FEWEST_SHARED_CHARACTERS && longer.endsWith(shorter));
}

function squeezed({ statement }: Asking): string {
  return statement.replace(/[\s()]/g, "");
}

/** "37 × 6 + 1" is built on "37 × 6", so a guess at one is a guess at the other. */
export function isBuiltOn(outer: Asking, inner: Asking): boolean {
  const [whole, part] = [squeezed(outer), squeezed(inner)];
  const at = whole.indexOf(part);
  return at >= 0 && !/\d/.test(whole.charAt(at - 1) + whole.charAt(at + part.length));
}
