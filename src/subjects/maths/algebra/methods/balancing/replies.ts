import { mentions } from "../../../replies.ts";
import { isSolved } from "../../answers/region.ts";
import { bounded } from "../../engine/effort.ts";
import { isCollected } from "../../engine/forms.ts";
import { parseTree } from "../../engine/parse.ts";
import { regionOf, sameRegion } from "../../engine/regions.ts";
import { inSigns } from "../../engine/tokens.ts";
import { hasLetters, partsOf, type Statement, termsOf, unsigned } from "../../engine/tree.ts";
import { sameValue } from "../../engine/value.ts";
import { written } from "../../engine/write.ts";
import { readingsOf } from "../../replies.ts";

import { type Move, moved, STAGES, type Turn } from "./route.ts";

// What a child's reply does to the line that they had reached.

const MOVE_IN_WORDS = /^[a-z ]*?(?<![a-z])([-+×÷]) ?(?:[a-z ]{3,} )?(-? ?[\d./]*[a-z]?)(?![\da-z])(?: [a-z§ ]*)?$/;

const BEFORE_RESULT = /^[^=<>≤≥]* [a-z]{2,} (?:so|gives|get|leaves|makes|thats|its),? (?=-?[\d.]+$)/;

/** "Take away 3 from both sides", or just "÷ 4". */
export function moveIn(reply: string): Move | null {
  const [, sign, amount = ""] = MOVE_IN_WORDS.exec(inSigns(reply)) ?? [];
  const tree = parseTree(amount);
  return sign && tree ? { sign: sign as Move["sign"], amount: tree } : null;
}

/** The line that a reply gets to, if it is true and further on. It may be the line, one side of it, or the move. */
export function nextLineIn(reply: string, { line, stage, result }: Turn, name: string): Statement | null {
  const isOnward = (next: Statement): boolean =>
    !(isSolved(next) && next.sides.some(hasLetters)) &&
    sameRegion(regionOf([next], name), regionOf([line], name)) &&
    isSimpler(next, line);
  // "Add 7 to both sides so 16" ends in its result.
  const [said] = readingsOf(reply.replace(BEFORE_RESULT, ""), [name]);
  const last = said?.statements.at(-1);
  if (last && last.signs.length > 0) return isOnward(last) ? last : null;
  if (stage.name === "fractions" && mentions(reply, "heard-algebra-clearing")) return result;
  const move = BEFORE_RESULT.test(reply) ? null : moveIn(reply);
  // The 3 of (x + 3)/2 cannot be taken away yet.
  const isTerm = ({ amount }: Move): boolean =>
    line.sides.flatMap(termsOf).some((term) => sameValue(unsigned(term), amount));
  const afterMove = move && ("×÷".includes(move.sign) || isTerm(move)) && bounded(() => moved(line, move));
  if (afterMove && isOnward(afterMove) && !result.sides.some((side) => written(side) === reply)) return afterMove;

  const [side] = said?.isBare && said.statements.length === 1 ? (last?.sides ?? []) : [];
  const news = result.sides.filter((each, place) => written(each) !== written(line.sides[place] ?? each));
  const wanted = news.findLast((each) => !hasLetters(each)) ?? (news.length === 1 ? news[0] : undefined);
  return side && wanted && isCollected(side) && sameValue(side, wanted) ? result : null;
}

/** The first kind of work in which two lines differ decides, so that an earlier line is never taken for a later. */
function isSimpler(next: Statement, line: Statement): boolean {
  const sizes = (each: Statement): number[] => [
    ...STAGES.map(({ left }) => left(each)),
    each.sides.flatMap(partsOf).length,
  ];
  const before = sizes(line);
  const changes = sizes(next).map((size, place) => size - (before[place] ?? 0));
  return (changes.find((change) => change !== 0) ?? 0) < 0;
}
