import { phrase, type Wording } from "../../../../domain/words.ts";
import type { Approach } from "../../../subject.ts";
import { heardPhrases } from "../../phrases.ts";
import { equationAnswer, expressionAnswer, formulaAnswer, holdsFor } from "../answers/expression.ts";
import { parseStatement } from "../engine/parse.ts";
import {
  coefficientOf,
  commonFactorOf,
  degreeIn,
  minus,
  numberIn,
  overTerm,
  type Polynomial,
  scaled,
} from "../engine/polynomial.ts";
import { clearedOf } from "../engine/solutions.ts";
import { polynomialTree, ratioTree } from "../engine/tidy.ts";
import { inSigns } from "../engine/tokens.ts";
import {
  bottomsOf,
  type Equation,
  equationOf,
  gapOf,
  has,
  letter,
  lettersOf,
  partsOf,
  power,
  product,
  quotient,
  root,
  sum,
  type Tree,
  termsOf,
  unsigned,
  whole,
} from "../engine/tree.ts";
import { over, ratioOf, sameValue } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { type Answer, answering } from "../marking.ts";
import { factorised } from "../methods/factoring.ts";
import { solvingIn } from "../reading.ts";
import { forAge } from "../setting.ts";
import { algebraTopic, lessonOf, type Slips, type Steps, slip, step } from "../teaching.ts";

/** Typed or said, "root A/π" has the whole fraction under the root. */
const ROOT_OF_FRACTION = /√ ?(?:of )?([^-+()]+[/÷][^-+()]+)$/;
const newSubject = heardPhrases("heard-algebra-subject");

/** `multiplier` × the subject to the power `degree` = `rest`. */
interface Isolated {
  multiplier: Polynomial;
  degree: number;
  rest: Polynomial;
  terms: Polynomial;
}

export const rearranging = algebraTopic({
  id: "rearranging",
  ages: [13, 17],
  needs: ["equations"],
  read({ text, written: typed = "" }) {
    // f(x) is not f times x.
    if (!text.includes("=") || /(?<![a-z])[fgh] ?\([a-z]\) =/.test(text)) return null;
    const [named, body = ""] = newSubject(text) ?? [];
    const solving = named ? { wanted: named, statements: [parseStatement(body)] } : solvingIn(text);
    const [name, [only, second] = []] = [solving?.wanted, solving?.statements];
    const equation = only && !second ? equationOf(only) : null;
    if (!name || !equation || !isRearrangeable(equation, name)) return null;
    const parts = isolated(equation, name);
    if (!parts) return null;
    const formula = formulaFrom(parts);
    const cased = withCapitalsOf(typed, equation);
    const answer = eitherRoot(formulaAnswer(name, formula), parts.degree);
    return {
      statement: phrase("algebra-task-subject", { name: cased(name), equation: cased(writtenEquation(equation)) }),
      ...answering({ ...answer, text: cased(answer.text) }),
      teach: () =>
        lessonOf("rearrange", {
          steps: stepsFor(equation, name, parts, formula).map((each) => recased(each, cased)),
          slips: slipsFor(name, parts),
          approaches: undoings(equation, name, parts),
        }),
    };
  },
  practice(dice, age) {
    const [a, b] = [dice.between(2, 9), dice.between(1, 9)];
    return `Make x the subject of ${forAge(dice, age, [
      [0, () => `y = ${a}x + ${b}`],
      [13, () => `y = x/${a} - ${b}`],
      [14, () => `y = ${dice.pick([`(x + ${b})/${a}`, `${a}(x - ${b})`, `kx - ${b}`])}`],
      [15, () => `y = ${dice.pick([`√(x + ${b})`, `${a}x² + ${b}`])}`],
      [16, () => `y = (x + ${b})/(x - ${a})`],
    ])}`;
  },
});

/** Gives letters back the capitals that the question had. */
function withCapitalsOf(typed: string, { left, right }: Equation): (algebra: string) => string {
  const notation = /(?:\S+ ?[-+*/×÷] ?)*\S+ ?=.*/.exec(typed)?.[0].replace(/[a-z]{3,}|[Pp]i/g, "") ?? "";
  const capitals = lettersOf(left, right).filter((name) => notation.includes(name.toUpperCase()));
  const isShouted = !/[a-z]/.test(typed);
  return (algebra) =>
    algebra.replace(/[a-z]/g, (name) => (capitals.includes(name) && !isShouted ? name.toUpperCase() : name));
}

function recased(asked: Steps[number], cased: (algebra: string) => string): Steps[number] {
  const filled = (wording: Wording): Wording => {
    if (typeof wording === "string") return wording;
    const values = Object.entries(wording.values ?? {}).map(([name, value]) => [name, cased(String(value))]);
    return phrase(wording.id, Object.fromEntries(values));
  };
  const accepts = (reply: string): string | null => cased(asked.accepts?.(reply) ?? "") || null;
  return { ...asked, ask: filled(asked.ask), hint: filled(asked.hint), answer: cased(asked.answer), accepts };
}

/** Capitals are lost in reading, so A = (a + b)h and h(B + b) would be misread. Their clashes give them away. */
function isRearrangeable(equation: Equation, name: string): boolean {
  const { left, right } = equation;
  const letters = lettersOf(left, right);
  const lone = [left, right].filter((side) => side.kind === "letter").map(written);
  const isRepeated = lone.some((each) => [left, right].every((side) => lettersOf(side).includes(each)));
  const hasTwins = partsOf(gapOf(equation)).some((part) => {
    const names = termsOf(part)
      .filter((term) => term.kind === "letter")
      .map(written);
    return new Set(names).size < names.length;
  });
  return (
    letters.length > 1 &&
    letters.includes(name) &&
    !lone.includes(name) &&
    !isRepeated &&
    !hasTwins &&
    !has(gapOf(equation), "absolute")
  );
}

function isolated(equation: Equation, name: string): Isolated | null {
  const cleared = clearedOf(equation, name);
  if (cleared.length < 2) return null;
  const reduced = overTerm(cleared, { ...commonFactorOf(cleared), powers: {} });
  const degree = degreeIn(reduced, name);
  const sign = coefficientOf(reduced, name, degree).every(({ coefficient }) => coefficient.lt(0)) ? -1 : 1;
  const polynomial = scaled(reduced, sign);
  const [multiplier, others] = [coefficientOf(polynomial, name, degree), coefficientOf(polynomial, name, 0)];
  const isAlone =
    degree >= 1 && degree <= 3 && others.length > 0 && multiplier.length + others.length === polynomial.length;
  return isAlone ? { multiplier, degree, rest: scaled(others, -1), terms: minus(polynomial, others) } : null;
}

/** y − 6 reads better than −6 + y. */
function positivesFirst(tree: Tree): Tree {
  if (tree.kind === "quotient") return quotient(positivesFirst(tree.top), positivesFirst(tree.bottom));
  return sum(...termsOf(tree).toSorted((a, b) => Number(a.kind === "negative") - Number(b.kind === "negative")));
}

function formulaFrom({ multiplier, degree, rest }: Isolated): Tree {
  const value = positivesFirst(ratioTree(over(rest, multiplier)));
  return degree === 1 ? value : root(value, degree);
}

/** Books give r = √(A/π) and x = ±√y alike. */
function eitherRoot(answer: Answer, degree: number): Answer {
  const prepare = (reply: string): string =>
    inSigns(reply.replace(/±|\+ ?\/ ?-|\\pm/, "")).replace(ROOT_OF_FRACTION, "√($1)");
  return degree === 2 ? { ...answer, prepare } : answer;
}

function stepsFor(equation: Equation, name: string, parts: Isolated, formula: Tree): Steps {
  const letters = lettersOf(gapOf(equation));
  const isOnward = (from: Equation) => (reply: Equation) =>
    holdsFor(reply, { [name]: formula }) &&
    ![reply.left, reply.right].map(written).includes(name) &&
    ![from, { left: from.right, right: from.left }].map(writtenEquation).includes(writtenEquation(reply));
  const gathered = { left: polynomialTree(parts.terms), right: positivesFirst(polynomialTree(parts.rest)) };
  const isTangled = has(gapOf(equation), "quotient") || has(gapOf(equation), "root");
  const values = { name, line: writtenEquation(equation) };
  const isLastMove = written(gathered.left) === name;
  const raised = power(letter(name), whole(parts.degree));
  const bracketed = { ...gathered, left: factorised(parts.terms) };
  const isGathered = !isTangled && [equation.left, equation.right].some((side) => sameValue(side, gathered.left));
  if (isGathered && !isLastMove && parts.degree === 1 && parts.terms.length === 1) {
    const multiplier = expressionAnswer(polynomialTree(parts.multiplier), () => true);
    return [step("multiplied-by", values, { ...multiplier, letters })];
  }
  return [
    ...(isLastMove
      ? freeingStep(equation, name).map((line) =>
          step("free", values, equationAnswer(line, isOnward(equation), letters)),
        )
      : []),
    ...(isLastMove || isGathered || !isOnward(equation)(gathered)
      ? []
      : [
          step(
            isTangled ? "untangle" : "isolate",
            values,
            eitherSide(gathered, equationAnswer(gathered, isOnward(equation), letters)),
          ),
        ]),
    ...(parts.degree > 1 && !numberIn(parts.multiplier)?.equals(1)
      ? [
          step(
            "power-alone",
            { part: written(raised), line: writtenEquation(gathered) },
            expressionAnswer(ratioTree(over(parts.rest, parts.multiplier)), () => true),
          ),
        ]
      : []),
    ...(parts.terms.length > 1 && parts.degree === 1
      ? [
          step(
            "take-out",
            { name, line: writtenEquation(gathered) },
            equationAnswer(bracketed, isOnward(gathered), letters),
          ),
        ]
      : []),
  ];
}

/** "v − u" says as much as at = v − u. */
function eitherSide({ left }: Equation, answer: Answer): Answer {
  return { ...answer, prepare: (reply) => (reply.includes("=") ? reply : `${written(left)} = ${reply}`) };
}

/** The moves that free the letter, as a child would name them. */
function undoings(equation: Equation, name: string, { multiplier, degree }: Isolated): Approach[] {
  const spelt = (part: Tree): string[] => [written(part), written(part).replace("π", "pi")];
  const [bottoms, factor] = [bottomsOf(equation.left, equation.right), polynomialTree(multiplier)];
  const own = termsOf(lettersOf(equation.left).includes(name) ? equation.left : equation.right);
  const moves = own
    .filter((term) => !lettersOf(term).includes(name))
    .flatMap((term) =>
      [term.kind === "negative" ? "add" : "take", "move"].map((verb) => ({
        names: `heard-approach-${verb}`,
        takes: spelt(unsigned(term)),
      })),
    );
  return [
    ...moves,
    ...(written(factor) === "1" ? [] : [{ names: "heard-approach-divide-by", takes: spelt(factor) }]),
    ...(bottoms.length === 0 ? [] : [{ names: "heard-approach-times-by", takes: bottoms.flatMap(spelt) }]),
    ...(degree > 1 ? [{ names: `heard-approach-root-${degree}` }] : []),
    ...(has(gapOf(equation), "root") ? [{ names: "heard-approach-square" }] : []),
  ];
}

/** The outermost operation undone, where another is still to come: y = (x + 3)/2 gives x + 3 = 2y. */
function freeingStep({ left, right }: Equation, name: string): Equation[] {
  const [own, other] = lettersOf(left).includes(name) ? [left, right] : [right, left];
  const tidy = (tree: Tree): Tree => positivesFirst(ratioTree(ratioOf(tree)));
  if (lettersOf(other).includes(name)) return [];
  if (own.kind === "root") return [{ left: own.inner, right: tidy(product(Array(own.index).fill(other))) }];
  if (own.kind === "quotient") return [{ left: own.top, right: tidy(product([other, own.bottom])) }];
  const [kept, moved] = [true, false].map((wanted) =>
    termsOf(own).filter((term) => lettersOf(term).includes(name) === wanted),
  );
  return kept && moved?.length
    ? [{ left: sum(...kept), right: tidy(gapOf({ left: other, right: sum(...moved) })) }]
    : [];
}

function slipsFor(name: string, parts: Isolated): Slips {
  const instead = (change: Partial<Isolated>): string => `${name} = ${written(formulaFrom({ ...parts, ...change }))}`;
  const allPositive = parts.rest.map((term) => ({ ...term, coefficient: term.coefficient.abs() }));
  const [first, ...others] = termsOf(positivesFirst(polynomialTree(parts.rest)));
  return [
    ...slip("kept-the-sign", () => instead({ rest: allPositive })),
    ...slip(
      "divided-one-term",
      () =>
        first &&
        parts.degree === 1 &&
        `${name} = ${written(sum(quotient(first, polynomialTree(parts.multiplier)), ...others))}`,
    ),
    ...slip("did-not-root-square", () => instead({ degree: 1 })),
  ];
}
