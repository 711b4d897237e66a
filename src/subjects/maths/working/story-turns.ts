import type { Finding } from "./findings.ts";
import { answerOf, asksForWhole, type Goal } from "./goal.ts";
import { divisionIn } from "./link.ts";
import { isLone } from "./reading/sides.ts";
import { isAbout, isAmong, valueAt } from "./values.ts";

// A few kinds of story tempt children down one wrong route, all of whose sums are true. A kind is known by how its
// answer follows from its numbers, whatever its words.

interface Turn {
  id: string;
  /** What only the wrong route finds, from the story's numbers in rising order. Empty for another kind of story. */
  finds(givens: number[], goal: Goal): number[];
}

export const WRONG_WHOLE = "share-of-the-wrong-amount";

export const STORY_TURNS: Turn[] = [
  {
    id: WRONG_WHOLE,
    finds: ([share = 0, amount = 0], goal) => (asksForWhole(goal) ? [share * amount] : []),
  },
  {
    id: "same-change-each-time",
    finds([rate = 0, times = 0, amount = 0], goal) {
      const signs = [1, -1].filter((sign) => Math.abs(amount * (1 + sign * rate) ** times - answerOf(goal)) < 0.006);
      const change = amount * rate * times;
      return rate < 1 && times > 1 ? signs.flatMap((sign) => [change, amount + sign * change]) : [];
    },
  },
  {
    id: "divided-by-one-part",
    finds(givens, { answers, isSharing }) {
      const [whole = 0, ...parts] = givens.toReversed();
      const total = parts.reduce((sum, part) => sum + part, 0);
      const shares = parts.map((part) => (whole * part) / total);
      const isShared = isSharing && answers.some(({ expression }) => isAmong(valueAt(expression), shares));
      // Eighths may be found by halving.
      const quotients = parts.filter((part) => total % part !== 0).map((part) => whole / part);
      return isShared ? quotients.filter((one) => !isAmong(one, shares)) : [];
    },
  },
];

/** The slip, if this statement works out what only a wrong route finds. */
export function storyTurnIn({ statement, outcome }: Finding, goal: Goal): string | null {
  if (!outcome || goal.expression || statement.isHedged || statement.isAsked) return null;
  const isWorkedOut =
    statement.sides.some((side) => !isLone(side) || divisionIn(side)) || statement.opening === "result";
  // The 10% on the way to 5% is twice as much as well.
  const isEasyShare =
    statement.sides.some(({ text }) => /^10 ?%|[÷/] ?10$/.test(text)) && Math.min(...goal.givens) !== 0.1;
  return isWorkedOut && !isEasyShare ? turnThatFinds(valueAt(outcome), goal) : null;
}

export function turnThatFinds(value: number, goal: Goal): string | null {
  const givens = goal.givens.toSorted((a, b) => a - b);
  if (isAmong(value, [answerOf(goal), ...goal.steps, ...givens])) return null;
  return STORY_TURNS.find((turn) => turn.finds(givens, goal).some((one) => isAbout(one, value)))?.id ?? null;
}
