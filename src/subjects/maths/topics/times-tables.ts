import type { Wording } from "../../../domain/words.ts";
import type { Step, Topic } from "../../subject.ts";
import { exerciseOn, has, sumIn, wholeNumbersOf } from "../sums/sum.ts";
import { tableFor } from "../sums/whole-numbers.ts";
import { type Method, method, openedWith, operationSlip, phrase, slip, step, whatIs } from "../teaching.ts";
import { plainWording } from "../wording.ts";

const LARGEST_TABLE = 12;
/** Not the 4 of "year 4", the 12 of "up to 12" or the 2 of "2 digit". */
const TABLE_NAMED = /(?<!\d|year |grade |to )\d\d?(?!\d| digit)/g;

export const timesTables: Topic = {
  id: "times-tables",
  subject: "maths",
  strand: "number",
  ages: [7, 11],
  needs: ["addition"],
  read(question) {
    const sum = sumIn(question);
    const numbers = sum && has(sum, "multiply") ? wholeNumbersOf(sum) : null;
    if (!sum || !numbers || Math.max(...numbers) > LARGEST_TABLE) return null;
    return exerciseOn(sum, () => fromEasierFact(...numbers));
  },
  practice(dice, age, wish = "") {
    const tables = tablesIn(wish);
    if (tables.length > 0) return `${dice.between(2, LARGEST_TABLE)} × ${dice.pick(tables)}`;
    return `${dice.between(2, age <= 8 ? 10 : LARGEST_TABLE)} × ${tableFor(age, dice)}`;
  },
};

export function tablesIn(wish: string): string[] {
  return plainWording(wish).replace("1x1", "").match(TABLE_NAMED) ?? [];
}

function doubling(number: number): Method {
  const rule = phrase("tables-rule-double", { number });
  return method({
    hints: [phrase("tables-count", { size: 2, groups: number }), phrase("tables-dots")],
    rule,
    slips: [
      operationSlip(number + 2, "×"),
      ...[-2, 2].map((out) => slip("one-group-out", 2 * number + out, phrase("tables-recount"))),
    ],
    working: [`${number} + ${number} = ${2 * number}`],
    diagram: { kind: "array", rows: 2, columns: number },
  });
}

export function fromEasierFact(a: number, b: number): Method {
  const [big, small] = [Math.max(a, b), Math.min(a, b)];
  if (small === 2 && big > 2 && big <= LARGEST_TABLE) return doubling(big);
  const [size, groups] = small > 2 || big > LARGEST_TABLE ? [big, small] : [small, big];
  const known = groups > 10 ? 10 : groups > 5 ? 5 : 2;
  const rest = groups - known;
  const canBuild = rest > 0 && size > 1;
  const recount = phrase("tables-recount");
  const fact = (id: string, count: number): Step<Wording> =>
    step(
      id,
      whatIs(`${count} × ${size}`),
      count * size,
      phrase("tables-count-in-steps", { size, count }),
      operationSlip(count + size, "×"),
    );
  const steps = [fact("known-fact", known), ...(rest > 1 && rest !== known ? [fact("other-groups", rest)] : [])];
  const oneGroupOut = [big * (small - 1), big * (small + 1), small * (big - 1), small * (big + 1)];
  return method({
    steps: canBuild ? openedWith(phrase("tables-opening"), steps) : [],
    finish: phrase(rest === known ? "tables-double-it" : rest > 1 ? "maths-add-parts" : "tables-another-group", {
      size,
    }),
    hints: [phrase("tables-count", { size, groups }), phrase("tables-dots"), phrase("tables-swap")],
    rule: phrase("tables-rule"),
    slips: [...oneGroupOut.map((value) => slip("one-group-out", value, recount)), operationSlip(a + b, "×")],
    working: canBuild
      ? [
          `${known} × ${size} = ${known * size}`,
          `${rest} × ${size} = ${rest * size}`,
          `${known * size} + ${rest * size} = ${a * b}`,
        ]
      : [`${a} × ${b} = ${a * b}`],
    diagram: { kind: "array", rows: size, columns: groups, ...(canBuild && { splitAfter: known }) },
  });
}
