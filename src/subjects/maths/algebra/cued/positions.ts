import { phrase } from "../../../../domain/words.ts";
import { decline, type Gist, means } from "../../../cues/gist.ts";
import { answered, fact, sum } from "../../../cues/worked.ts";
import type { Exercise } from "../../../subject.ts";
import { NO_ANSWER } from "../../answers/verdict.ts";
import { counting } from "../../numbers.ts";
import { expressionAnswer } from "../answers/expression.ts";
import { bounded } from "../engine/effort.ts";
import { lettersOf, substituted, type Tree, whole } from "../engine/tree.ts";
import { estimateOf, numberOf } from "../engine/value.ts";
import { written } from "../engine/write.ts";
import { algebraKind, askedPlainly, treeFrom } from "../givens.ts";
import { ruleOf, stepsToRule } from "../methods/sequences.ts";
import { equationFor, type SetUp, settingUpLesson, solutionOf } from "../methods/setting-up.ts";
import { lessonOf, passingOverAlgebra, type Steps, step } from "../teaching.ts";

// Where a number stands in a sequence: whether it is a term, which term, and the first term past it.

interface Sequence {
  text: string;
  formula: Tree;
  steps: Steps;
}

/** A sequence that is not linear is searched this far, and must have passed the number by then. */
const MOST_TRIED = 200;
const PASSING: Record<string, string> = { "first-more": ">", "first-less": "<" };
const AGE_FOR_RULES = 11;

function sequenceFrom(terms: string[]): Sequence {
  const trees = terms.map(treeFrom);
  const rule = ruleOf(trees) ?? decline();
  return { text: trees.map(written).join(", "), formula: rule.formula, steps: stepsToRule(rule) };
}

function sequenceIn(gist: Gist): { sequence: Sequence; last?: string } {
  const stated = gist.maybe("notation");
  if (stated) {
    const formula = treeFrom(stated.text.replace(/^.*= ?/, ""));
    return lettersOf(formula).join() === "n" ? { sequence: { text: written(formula), formula, steps: [] } } : decline();
  }
  const terms = gist.list(3).map(({ text, unit }) => (unit ? decline() : text));
  // "How many terms are in 3, 7, 11, …, 99?"
  const last = gist.has("how-many") && gist.left("amount").length === 0 ? terms.pop() : undefined;
  return { sequence: sequenceFrom(terms), last };
}

/** The place of the first term that is at the target or past it, and whether it is at it. */
function reach(formula: Tree, target: Tree): { place: number; isTerm: boolean; isRising: boolean } {
  const termAt = (n: number): number => estimateOf(formula, { n });
  const isRising = termAt(2) > termAt(1);
  const exactly = bounded(() => numberOf(solutionOf({ left: formula, right: target }).value));
  if (exactly)
    return { place: Math.max(1, exactly.ceil().valueOf()), isTerm: exactly.d === 1n && exactly.gt(0), isRising };
  const places = counting(1, MOST_TRIED);
  if (!places.every((n) => termAt(n + 1) > termAt(n))) decline();
  const place = places.find((n) => termAt(n) >= estimateOf(target)) ?? decline();
  return { place, isTerm: termAt(place) === estimateOf(target), isRising };
}

function exerciseOn(task: string, { text, formula, steps }: Sequence, target: Tree, answer: string): Exercise {
  const values = { number: written(target), sequence: text };
  const setUp: SetUp = {
    method: "position",
    rule: "position",
    values,
    equation: { left: formula, right: target },
    first: steps,
    lastly: task === "which-term" ? undefined : phrase(`algebra-finish-${task}`, values),
  };
  const statement = phrase(`algebra-task-${task}`, values);
  if (!bounded(() => solutionOf(setUp.equation)))
    return { statement, answer, teach: () => lessonOf("trying", { steps }) };
  const teach: Exercise["teach"] = (pupil) =>
    pupil.age < AGE_FOR_RULES && task === "is-term" && steps.length > 0
      ? byJumps(formula, estimateOf(target)).teach(pupil)
      : settingUpLesson(setUp, pupil.found);
  const sign = PASSING[task];
  if (!sign) return { statement, answer, teach, mark: passingOverAlgebra, equationFor: equationFor(setUp) };
  return {
    statement,
    answer,
    teach(pupil) {
      const lesson = teach(pupil);
      const place = step(
        "nth-term",
        {},
        expressionAnswer(solutionOf({ left: formula, right: treeFrom(answer) }).value),
      );
      const loosened = (each: Steps[number]): Steps[number] => ({
        ...each,
        accepts: (reply) =>
          each.accepts?.(reply.replace(/[<>≤≥]/, "=")) ??
          (each.id === "letter" ? (place.accepts?.(reply) ?? null) : null),
      });
      return { ...lesson, steps: lesson.steps.map(loosened) };
    },
    // The position, and the inequality that finds it, are both on the way to the term.
    mark: (reply) => (/^n ?[=<>]/i.test(reply) ? NO_ANSWER : passingOverAlgebra(reply)),
    equationFor: (working) => equationFor(setUp)(working).replace("=", /[<>]/.test(working) ? sign : "="),
  };
}

/** With no algebra: is the number a whole number of jumps from the start? */
function byJumps(formula: Tree, number: number): Exercise {
  const [first = 0, second = 0] = [1, 2].map((n) => estimateOf(formula, { n }));
  const steps = {
    gap: fact(Math.abs(second - first)),
    way: sum`${Math.max(number, first)} − ${Math.min(number, first)}`,
  };
  return answered({ id: "in-list", values: { number, first }, steps }, "", [sum`${steps.way} ÷ ${steps.gap}`]);
}

function wayIn(gist: Gist): "more" | "less" | null {
  const [isMore, isLess] = [gist.has("more", "past"), gist.has("less", "short-of")];
  return isMore === isLess ? (isMore ? decline() : null) : isMore ? "more" : "less";
}

export const positionInSequence = algebraKind<Exercise>({
  needs: [["term", "sequence", "position", "nth", "appear", "in"]],
  allows: ["rule", "first", "geometric", "right", "share", "next"],
  read(gist) {
    if (!gist.has("term", "sequence", "position", "nth", "appear")) askedPlainly(gist);
    if (gist.words("next").some(({ text }) => text === "next")) decline();
    const { sequence, last } = sequenceIn(gist);
    const way = gist.has("below-zero") ? "less" : wayIn(gist);
    const target = gist.has("below-zero") ? whole(0) : treeFrom(last ?? gist.amount("number").text);
    const { place, isTerm, isRising } = reach(sequence.formula, target);
    const [opening, noun] = gist.asking.filter((piece) => !means(piece, "article", "is"));
    if (way) {
      gist.has("than");
      if (isRising !== (way === "more") || !gist.has("first", "start") || opening?.text === "which") decline();
      const term = numberOf(substituted(sequence.formula, { n: whole(isTerm ? place + 1 : place) }));
      return exerciseOn(`first-${way}`, sequence, target, term.toString());
    }
    const isWhich =
      opening?.text === "which" ? means(noun, "term", "number") : means(noun, "term") && means(gist.asking[1], "term");
    if (gist.has("how-many", "position") || isWhich)
      return isTerm ? exerciseOn("which-term", sequence, target, String(place)) : decline();
    const isYesOrNo =
      gist.has("whether") ||
      (means(noun, "if") && gist.has("appear", "is")) ||
      (!gist.has("ask") && gist.has("is", "appear"));
    // "Term 20 of …" and "is 17 the next term" ask something else.
    const isNumbered = gist.words("term").some((word) => gist.neighbour(word, 1)?.kind === "amount");
    return isYesOrNo && !(isNumbered && !gist.has("is"))
      ? exerciseOn("is-term", sequence, target, isTerm ? "yes" : "no")
      : decline();
  },
});
