import type Fraction from "fraction.js";
import { valueOf as exactValue, parseExpression } from "./expression.ts";
import { written } from "./notation.ts";
import { allOf, isPlainValue } from "./numbers.ts";
import { oneHeard } from "./phrases.ts";

/** Numbers in a row, each with the way it was written: 0.50, 2/4. */
export interface NumberList {
  values: Fraction[];
  shown: string[];
}

const BETWEEN_ITEMS = new RegExp(`,? (?:${oneHeard("heard-word-and", "heard-word-or")}|&) |[,;] |;`);

export function listIn(text?: string): NumberList | null {
  const items = text ? allOf(itemsIn(text.replace(/,? ?□$/, "")).map(parseExpression)) : null;
  const values = items?.every(isPlainValue) ? allOf(items.map(exactValue)) : null;
  return items && values && { values, shown: items.map(written) };
}

export function itemsIn(text: string): string[] {
  const pieces = text.replace(/^\((.*)\)$/, "$1").split(BETWEEN_ITEMS);
  return pieces.flatMap((piece) => {
    // A comma with no space separates when it cannot be a decimal comma or mark thousands.
    const isOnlyPiece = pieces.length === 1 && !/^\d{1,3}(?:,\d{3})+$/.test(piece);
    if (isOnlyPiece || /,\d\d?,/.test(piece)) return piece.split(piece.includes("/") ? "," : /[, ]/);
    // Among three-digit numbers, "389 398" is two more of them.
    const areAlike = pieces.every((each) => /^[1-9]\d\d(?: [1-9]\d\d)*$/.test(each));
    return areAlike && pieces.some((each) => !each.includes(" ")) ? piece.split(" ") : [piece];
  });
}
