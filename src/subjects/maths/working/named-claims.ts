import Fraction from "fraction.js";
import { heard } from "../../../domain/words.ts";
import type { Finding } from "./findings.ts";
import type { Goal } from "./goal.ts";
import { polynomialIn } from "./polynomials.ts";
import { isLone } from "./reading/sides.ts";
import { plainWord } from "./reading/vocabulary.ts";
import { fractionsIn } from "./terms.ts";
import { lettersIn, valueAt } from "./values.ts";

// "The common denominator is 20" holds no sum, but what it calls the number can be checked against the task.

interface Claim {
  /** Its slip. The words that make it are the message `heard-working-ID`. */
  id: string;
  /** True also where the task has no such thing. */
  holds(value: number, goal: Goal): boolean;
}

export const NAMED_CLAIMS: Claim[] = [
  {
    id: "common-denominator",
    holds(value, { expression }) {
      const bottoms = expression ? fractionsIn(expression).map(({ bottom }) => Number(bottom)) : [];
      const isAdded = expression?.kind === "add" || expression?.kind === "subtract";
      const isSimplest =
        expression &&
        fractionsIn(expression).every((one) => one.bottom > 0n && new Fraction(one.top, one.bottom).d === one.bottom);
      return !isAdded || !isSimplest || bottoms.length !== 2 || bottoms.every((bottom) => value % bottom === 0);
    },
  },
  {
    id: "common-factor",
    holds(value, { expression }) {
      if (expression?.kind === "fraction")
        return [expression.top, expression.bottom].every((one) => Number(one) % value === 0);
      const terms = expression && lettersIn(expression).length > 0 ? (polynomialIn(expression) ?? []) : [];
      // A longer expression may be factorised in pairs.
      return terms.length !== 2 || terms.every(({ coefficient }) => coefficient.valueOf() % value === 0);
    },
  },
  {
    id: "multiplier",
    holds(value, { givens, steps }) {
      const [share, other] = givens.filter((given) => given < 1);
      if (share === undefined || other !== undefined || givens.length > 2) return true;
      const fits = [share, 1 + share, 1 - share].flatMap((one) => [one, 1 / one, one * 100]);
      return [...fits, ...steps].some((one) => Math.abs(one - value) < 0.005);
    },
  },
];

/** The slip, if this statement names a number as something that it is not. */
export function falseClaimIn({ statement }: Finding, goal: Goal): string | null {
  const [side, other] = statement.sides;
  if (!side || other || !isLone(side) || statement.opening !== "result" || statement.isHedged) return null;
  const isMade = ({ id }: Claim): boolean =>
    heard(`heard-working-${id}`).some((words) => ` ${statement.name}`.endsWith(` ${plainWord(words)}`));
  const claim = NAMED_CLAIMS.find(isMade);
  return claim && !claim.holds(valueAt(side.expression), goal) ? claim.id : null;
}
