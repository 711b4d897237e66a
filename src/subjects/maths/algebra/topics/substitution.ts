import { phrase } from "../../../../domain/words.ts";
import { allOf } from "../../numbers.ts";
import { heardPhrases } from "../../phrases.ts";
import { parseStatement } from "../engine/parse.ts";
import { equationOf, isPlainNumber, lettersOf, substituted, type Tree } from "../engine/tree.ts";
import { written } from "../engine/write.ts";
import { puttingIn } from "../methods/putting-in.ts";
import { statementsIn } from "../reading.ts";
import { forAge, signed, terms } from "../setting.ts";
import { algebraTopic } from "../teaching.ts";

const withValues = [heardPhrases("heard-algebra-values-last"), heardPhrases("heard-algebra-values-first")];
const ofFormula = heardPhrases("heard-algebra-formula-values");

export const substitution = algebraTopic({
  id: "substitution",
  ages: [10, 16],
  needs: ["order-of-operations", "negatives"],
  read({ text }) {
    if (!text.includes("=")) return null;
    const [formula, wanted, given] = ofFormula(text) ?? [];
    const ways = [[formula, given], ...withValues.map((read) => read(text) ?? [])];
    for (const [body = "", list = ""] of ways) {
      const [tree, values] = [expressionIn(body, wanted), valuesIn(list)];
      if (!tree || !values || tree.kind === "letter" || lettersOf(tree).length === 0) continue;
      if (lettersOf(substituted(tree, values)).length > 0) continue;
      const listed = Object.entries(values).map(([name, value]) => `${name} = ${written(value)}`);
      return {
        statement: phrase("algebra-task-substitute", { expression: written(tree), values: listed.join(", ") }),
        ...puttingIn(tree, values),
      };
    }
    return null;
  },
  practice(dice, age) {
    const [a, b, x, y] = [dice.between(2, 9), dice.between(2, 9), dice.between(2, 9), dice.between(2, 6)];
    return `Work out ${forAge(dice, age, [
      [0, () => `${a}n + ${b} when n = ${x}`],
      [11, () => `${a}a + ${b}b when a = ${x}, b = ${y}`],
      [12, () => `${a}a - ${b}b when a = ${x}, b = ${-y}`],
      [13, () => `${terms([dice.between(1, 3), "x²"], [signed(dice, 2, 6), "x"])} when x = ${signed(dice, 2, 5)}`],
      [14, () => `${a}ab - b² when a = ${x}, b = ${-y}`],
    ])}`;
  },
});

/** An expression, or the right-hand side of a formula such as v = u + at. */
function expressionIn(text: string, wanted?: string): Tree | null {
  const { sides: [first, second, third] = [], signs = [] } = parseStatement(text) ?? {};
  if (!second) return first ?? null;
  const isFormula = !third && signs[0] === "=" && first?.kind === "letter" && !lettersOf(second).includes(first.name);
  return isFormula && (wanted ?? first.name) === first.name ? second : null;
}

/** Null if a letter is given twice, as B and b are once capitals are lost. */
function valuesIn(text: string): Record<string, Tree> | null {
  const pairs = allOf(
    (statementsIn(text) ?? []).map((statement): [string, Tree] | null => {
      const { left, right } = equationOf(statement) ?? {};
      return left?.kind === "letter" && right && isPlainNumber(right) ? [left.name, right] : null;
    }),
  );
  const values = Object.fromEntries(pairs ?? []);
  return pairs?.length && Object.keys(values).length === pairs.length ? values : null;
}
