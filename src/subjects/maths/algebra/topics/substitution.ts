import { phrase } from "../../../../domain/words.ts";
import type { Exercise } from "../../../subject.ts";
import { allOf } from "../../numbers.ts";
import { heardPhrases } from "../../phrases.ts";
import { beyond } from "../engine/effort.ts";
import { parseStatement } from "../engine/parse.ts";
import { equationOf, gapOf, isPlainNumber, lettersOf, substituted, type Tree } from "../engine/tree.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { algebraIn, algebraKind, askedPlainly, equationFrom, only, treeFrom } from "../givens.ts";
import { puttingIn, withValues } from "../methods/putting-in.ts";
import { bySettingUp, solutionOf } from "../methods/setting-up.ts";
import { statementsIn, statesValue } from "../reading.ts";
import { forAge, signed, terms } from "../setting.ts";
import { algebraTopic } from "../teaching.ts";

const phrasings = [heardPhrases("heard-algebra-values-last"), heardPhrases("heard-algebra-values-first")];
const ofFormula = heardPhrases("heard-algebra-formula-values");

export const substitution = algebraTopic({
  id: "substitution",
  ages: [10, 16],
  needs: ["order-of-operations", "negatives"],
  read({ text }) {
    if (!text.includes("=")) return null;
    const [formula, wanted, given] = ofFormula(text) ?? [];
    const ways = [[formula, given], ...phrasings.map((read) => read(text) ?? [])];
    for (const [body = "", list = ""] of ways) {
      const [tree, values] = [expressionIn(body, wanted), valuesIn(list)];
      if (!tree || !values || tree.kind === "letter" || lettersOf(tree).length === 0) continue;
      if (lettersOf(substituted(tree, values)).length > 0) continue;
      return {
        statement: phrase("algebra-task-substitute", { expression: written(tree), values: listed(values) }),
        ...puttingIn(tree, values),
      };
    }
    return formula && wanted ? findingLetter(formula, wanted, valuesIn(given ?? "")) : null;
  },
  kinds: [
    algebraKind({
      needs: ["ask"],
      allows: ["solve", "then", "equation"],
      read(gist) {
        // "If 3x = 12, what is x + 1?"
        askedPlainly(gist);
        const wanted = only(gist.asking.filter(({ kind, text }) => kind === "notation" && !text.includes("=")));
        if (gist.neighbour(wanted, -1)?.kind === "notation") return null;
        const expression = treeFrom(only(gist.spend([wanted])).text);
        const equation = equationFrom(only(algebraIn(gist)));
        if (statesValue(equation) || lettersOf(expression).join() !== solutionOf(equation).name) return null;
        const values = { expression: written(expression), line: writtenEquation(equation) };
        const exercise = bySettingUp({ method: "solve-first", rule: "solve-first", values, equation, isGiven: true }, [
          expression,
        ]);
        return { statement: phrase("algebra-task-solve-first", values), ...exercise };
      },
    }),
  ],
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

/** The values leave an equation to solve: y = 3x + 2, when y = 20. */
function findingLetter(formula: string, name: string, values: Record<string, Tree> | null): Exercise | null {
  const stated = equationOf(parseStatement(formula) ?? beyond());
  if (!stated || !values || !Object.keys(values).every((each) => lettersOf(gapOf(stated)).includes(each))) return null;
  const equation = withValues(stated, values);
  if (solutionOf(equation).name !== name) return null;
  const shown = { line: writtenEquation(stated), name, values: listed(values) };
  return {
    statement: phrase("algebra-task-find-letter", shown),
    ...bySettingUp({ method: "put-in", rule: "put-in", values: shown, equation }),
  };
}

function listed(values: Record<string, Tree>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name} = ${written(value)}`)
    .join(", ");
}
