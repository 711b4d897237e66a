import { beyond, bounded } from "../engine/effort.ts";
import { hasNegativeIndex, isCollected, isCompletedSquare, isFactorised, isSimplest } from "../engine/forms.ts";
import { isZero } from "../engine/solutions.ts";
import {
  bottomsOf,
  type Equation,
  equationOf,
  gapOf,
  has,
  hasLetters,
  isPlainNumber,
  letter,
  lettersOf,
  partsOf,
  type Statement,
  substituted,
  sum,
  type Tree,
  termsOf,
} from "../engine/tree.ts";
import { sameValue } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import type { Answer, Judgement } from "../marking.ts";
import { offersChoice, type Said } from "../replies.ts";
import { isRoundingOf } from "./values.ts";

type Form = (reply: Tree) => boolean;

function lastSideOf({ sides }: Statement): Tree {
  return sides.at(-1) ?? beyond();
}

/** An expression of the same value, written as `isFinished` wants. `question` is what it was worked from. */
export function expressionAnswer(answer: Tree, isFinished: Form = isSimplest, question: Tree = answer): Answer {
  // 4x − 1 for 4n − 1.
  const isRenamed = (reply: Tree): boolean => {
    const [own, used] = [answer, reply].map((tree) => lettersOf(tree).join());
    const isOther = own?.length === 1 && used?.length === 1 && !lettersOf(question).includes(used);
    return isOther && sameValue(substituted(reply, { [used]: letter(own) }), answer);
  };
  const judgeTree = (reply: Tree): Judgement => {
    if (written(reply) === written(answer)) return "right";
    if (sameValue(reply, answer))
      return written(reply) !== written(question) && bounded(() => isFinished(reply)) ? "right" : "wrong_form";
    if (!hasLetters(answer) && isRoundingOf(reply, answer)) return "wrong_form";
    if (isRenamed(reply)) return "wrong_form";
    // x + 1/x − 2 is probably (x + 1)/(x − 2), typed as it looks on paper.
    const unbracketed = (tree: Tree): string => written(tree).replace(/[()]/g, "");
    return written(answer).includes("/") && unbracketed(reply) === unbracketed(answer) ? "unsure" : "wrong";
  };
  return {
    text: written(answer),
    letters: lettersOf(answer, question),
    noteOn(said) {
      const reply = lastSideOf(offersIn(said, hasLetters(answer)).at(-1) ?? beyond());
      const other = isRenamed(reply) ? "letter" : "exact";
      const left = sameValue(reply, answer) ? leftToDo(reply, answer, isFinished) : other;
      return left && `algebra-note-${left}`;
    },
    judge(said) {
      const offers = offersIn(said, hasLetters(answer)).map((offer) => judgeTree(lastSideOf(offer)));
      const last = offers.at(-1) ?? "no_answer";
      if (offersChoice(said) && offers.length > 1 && offers.includes("wrong")) return "guess_list";
      // "4a and 2b" has every piece.
      const isInPieces = offers.length > 1 && sameValue(sum(...said.statements.map(lastSideOf)), answer);
      return last === "wrong" && (offers.includes("right") || isInPieces) ? "unsure" : last;
    },
  };
}

/** Why a reply of the right value is not finished. */
function leftToDo(reply: Tree, answer: Tree, isFinished: Form): string | undefined {
  if (isFinished === isFactorised) return reply.kind === "sum" ? "into-brackets" : "more-factors";
  if (isFinished === isCompletedSquare) return "one-square";
  if (bottomsOf(reply).some((bottom) => has(bottom, "root"))) return "root-below";
  if (partsOf(reply).some((part) => part.kind === "root" && !isSimplest(part))) return "more-from-root";
  if (
    reply.kind === "quotient" &&
    !isSimplest(reply) &&
    (has(reply, "root") || !has(reply, "power") || has(reply, "sum"))
  )
    return "cancel";
  if (reply.kind === "sum" && answer.kind === "quotient") return "one-fraction";
  if (isCollected(answer) && termsOf(reply).some((term) => has(term, "sum"))) return "brackets";
  if (termsOf(reply).length > termsOf(answer).length) return "collect";
  return hasNegativeIndex(reply) && !hasNegativeIndex(answer) ? "negative-index" : undefined;
}

/** In a sentence about algebra, a lone number or letter is part of the talk. */
function offersIn({ statements, isBare }: Said, wantsLetters: boolean): Statement[] {
  const isLone = ({ sides: [first, second] }: Statement): boolean =>
    first !== undefined && !second && (first.kind === "letter" || (wantsLetters && isPlainNumber(first)));
  const fuller = statements.filter((statement) => !isLone(statement));
  return fuller.length === 0 && isBare ? statements : fuller;
}

/** `name = formula`. The same relation with another subject is the right value in the wrong form, unless `anyForm`. */
export function formulaAnswer(name: string, formula: Tree, anyForm = false): Answer {
  const isSubject = (side: Tree): boolean => side.kind === "letter" && side.name === name;
  const bare = expressionAnswer(formula, () => true);
  return {
    text: `${name} = ${written(formula)}`,
    letters: [name, ...lettersOf(formula)],
    judge(said) {
      const last = offersIn(said, hasLetters(formula)).at(-1);
      if (!last) return "no_answer";
      const others = last.sides.filter((side) => !isSubject(side));
      const isSolved = others.length < last.sides.length && !lettersOf(...others).includes(name);
      if (isSolved || last.sides.length === 1) return bare.judge({ ...said, statements: [{ ...last, sides: others }] });
      const equation = equationOf(last);
      if (!equation || !holdsFor(equation, { [name]: formula })) return "wrong";
      return anyForm ? "right" : "wrong_form";
    },
  };
}

/** True with these values put in, and not true whatever is put in. */
export function holdsFor(equation: Equation, values: Record<string, Tree>): boolean {
  const [left, right] = [substituted(equation.left, values), substituted(equation.right, values)];
  return sameValue(left, right) && !bounded(() => isZero(gapOf(equation)));
}

/** An equation on the way to an answer: any that `isGood` will do. */
export function equationAnswer(usual: Equation, isGood: (reply: Equation) => boolean, letters?: string[]): Answer {
  return {
    text: writtenEquation(usual),
    letters: letters ?? lettersOf(usual.left, usual.right),
    judge({ statements }) {
      const equations = statements.flatMap((statement) => equationOf(statement) ?? []);
      return equations.length > 0 && equations.every(isGood) ? "right" : "wrong";
    },
  };
}

/** One of many replies that would do, such as any common denominator. */
export function choiceAnswer(usual: Tree, isGood: Form, letters = lettersOf(usual)): Answer {
  return {
    text: written(usual),
    letters,
    judge: ({ statements: [only, second] }) => (only && !second && isGood(lastSideOf(only)) ? "right" : "wrong"),
  };
}
