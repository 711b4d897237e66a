import type Fraction from "fraction.js";
import { type Expression, valueOf as exactValue, lettersOf, parseExpression, partsOf, rootOf } from "../expression.ts";
import { asFraction, asNumber, asSum, orderedTerms, writtenEquation } from "../notation.ts";
import { allOf, ascending, highestCommonFactor, isPlainValue, replaced } from "../numbers.ts";
import { phrases } from "../phrases.ts";
import { coefficientOf, degreeOf, difference, type Polynomial, polynomialOf, scaled } from "../polynomial.ts";
import { type Equation, inAny, inEach, type Question, type Reading, type Relation } from "../task.ts";

export const BOX = "□";
const RELATIONS: Relation[] = ["=", "<", ">", "≤", "≥"];
export const FLIPPED: Record<Relation, Relation> = { "=": "=", "<": ">", ">": "<", "≤": "≥", "≥": "≤" };

const namingLetter = phrases(
  "(for|para|pour|nach) {} (is|be) [if|when|where|given|given that|in|such that|si|en|dans|wenn] {}",
  "[for|nach] {} [auf|in] {}",
);
const letterFirst = /^(?:for )?([a-z]),? (?=[\d(a-z-].*[=<>≤≥])/;
const letterLast = phrases(
  "(if) {} [solve for|for|find|what is|whats|find value of|what is value of|work out|nach] {} (auf)",
);
const bothSolutions = phrases(
  "(both|all|2) [solutions|roots|values] [of|to|for] (equation) {}",
  "{} [by factorising|by factoring|simultaneously|find both solutions|give both solutions]",
);
const newSubject = phrases("make {} subject (of formula|of equation|of|in) {}", "[despeja|isole] {} [en|de|dans] {}");
const subjectLast = phrases("(rearrange) {} (to) make {} subject", "[rearrange|stelle] {} [for|nach] {} (um)");

export function readEquation({ text }: Question): Reading | null {
  if (!/[=<>≤≥]/.test(text)) return null;
  const [bare = text] = bothSolutions(text) ?? [];
  const ways = [
    ["", bare],
    newSubject(bare),
    subjectLast(bare)?.toReversed(),
    namingLetter(bare),
    letterLast(bare)?.toReversed(),
    [letterFirst.exec(bare)?.[1], bare.replace(letterFirst, "")],
  ];
  for (const way of ways) {
    const [wanted, body] = way ?? [];
    if (wanted === undefined || !body || !/^(?:[a-z](?: (?:and|y|et|und) [a-z])?)?$/.test(wanted)) continue;
    const reading = solvedFor(wanted, body);
    if (reading) return reading;
  }
  return null;
}

function solvedFor(wanted: string, body: string): Reading | null {
  const equation = equationIn(body);
  if (!equation) return wanted.length === 1 ? null : simultaneous(body);
  const letters = lettersOf({ kind: "add", left: equation.left, right: equation.right });
  const [letter] = letters;
  if (!letter || (wanted && !letters.includes(wanted))) return null;
  if (letters.length > 1) return wanted ? rearranged(equation, wanted) : null;
  return statesValue(equation) ? null : (linear(equation, letter) ?? quadratic(equation, letter));
}

function equationIn(text: string): Equation | null {
  const [before = "", sign, after = "", ...more] = text.split(/([=<>≤≥])/);
  const relation = RELATIONS.find((each) => each === sign);
  if (!relation || more.length > 0) return null;
  const [left, right] = text.includes(BOX)
    ? [boxed(before), boxed(after)]
    : [parseExpression(before), parseExpression(after)];
  return left && right && text.split(BOX).length <= 2 ? { left, relation, right } : null;
}

/** Next to a box, x can only mean times. */
function boxed(side: string): Expression | null {
  if (/\d□|□\d/.test(side)) return null;
  const expression = parseExpression(side.replaceAll("x", "×").replace(BOX, " n "));
  if (!expression || lettersOf(expression).length > (side.includes(BOX) ? 1 : 0)) return null;
  return replaced(expression, (part) => (part.kind === "letter" ? { kind: "letter", name: BOX } : undefined));
}

/** "x = 4" is an answer. */
function statesValue({ left, right }: Equation): boolean {
  return (left.kind === "letter" && isPlainValue(right)) || (right.kind === "letter" && isPlainValue(left));
}

/** Everything moved to the left. */
export function oneSided({ left, right }: Equation): Polynomial | null {
  const [a, b] = [polynomialOf(left), polynomialOf(right)];
  return a && b && difference(a, b);
}

/** The same with a letter that is divided by, as in 24 ÷ □ = 6, multiplied up. */
function cleared({ left, relation, right }: Equation): Polynomial | null {
  const [division, other] = left.kind === "divide" && !polynomialOf(left) ? [left, right] : [right, left];
  if (relation !== "=" || division.kind !== "divide" || exactValue(division.left)?.equals(0) !== false) return null;
  return oneSided({ left: division.left, relation, right: { kind: "multiply", left: other, right: division.right } });
}

function linear(equation: Equation, letter: string): Reading | null {
  const polynomial = oneSided(equation) ?? cleared(equation);
  if (!polynomial || degreeOf(polynomial) !== 1) return null;
  const slope = coefficientOf(polynomial, letter);
  const value = coefficientOf(polynomial, "").neg().div(slope);
  const hasFraction = [equation.left, equation.right].flatMap(partsOf).some((part) => part.kind === "fraction");
  const number = hasFraction ? asFraction(value) : asNumber(value);
  const task = { kind: "linear", equation, letter, value } as const;
  const shown = writtenEquation(equation);
  if (letter === BOX)
    return equation.relation === "="
      ? { task, statement: inAny(shown), answer: number, topic: "missing-numbers" }
      : null;
  const relation = slope.lt(0) ? FLIPPED[equation.relation] : equation.relation;
  return { task, statement: solving(shown), answer: `${letter} ${relation} ${number}`, topic: "equations" };
}

function solving(shown: string, ...more: string[]): Reading["statement"] {
  const joined = (and: string): string => [shown, ...more].join(and);
  return inEach(
    `Solve ${joined(" and ")}`,
    `Resuelve ${joined("; ")}`,
    `Résous ${joined(" et ")}`,
    `Löse ${joined(" und ")}`,
  );
}

/** The rational roots of a quadratic in one letter, smallest first and a repeated root twice. */
export function rootsOf(polynomial: Polynomial, letter: string): Fraction[] | null {
  if (degreeOf(polynomial) !== 2) return null;
  const [a, b, c] = [
    coefficientOf(polynomial, letter + letter),
    coefficientOf(polynomial, letter),
    coefficientOf(polynomial, ""),
  ];
  const root = rootOf(b.mul(b).sub(a.mul(c).mul(4)), 2n);
  return root && ascending([root, root.neg()].map((each) => each.sub(b).div(a.mul(2))));
}

function quadratic(equation: Equation, letter: string): Reading | null {
  const polynomial = oneSided(equation);
  const roots = polynomial && equation.relation === "=" && letter !== BOX ? rootsOf(polynomial, letter) : null;
  if (!roots) return null;
  const answer = [...new Set(roots.map((root) => `${letter} = ${asFraction(root)}`))].join(" or ");
  return {
    task: { kind: "quadratic", equation, letter, roots },
    statement: solving(writtenEquation(equation)),
    answer,
    topic: "equations",
  };
}

function simultaneous(body: string): Reading | null {
  const [first, second, ...more] =
    allOf(body.split(/,? (?:and|et|und|&) |, |; ?|(?<=\d) y (?=[\da-z])/).map(equationIn)) ?? [];
  if (!first || !second || more.length > 0 || first.relation !== "=" || second.relation !== "=") return null;
  const [p, q] = [oneSided(first), oneSided(second)];
  if (!p || !q || degreeOf(p) !== 1 || degreeOf(q) !== 1) return null;
  const lettersIn = (polynomial: Polynomial): string[] => [...polynomial.keys()].filter(Boolean);
  const [x, y, third] = [...new Set([...lettersIn(p), ...lettersIn(q)])].sort();
  if (!x || !y || third || lettersIn(p).length + lettersIn(q).length < 3) return null;

  const cross = (a: string, b: string): Fraction =>
    coefficientOf(p, a)
      .mul(coefficientOf(q, b))
      .sub(coefficientOf(p, b).mul(coefficientOf(q, a)));
  if (cross(x, y).equals(0)) return null;
  const values: [Fraction, Fraction] = [cross(y, "").div(cross(x, y)), cross("", x).div(cross(x, y))];
  return {
    task: { kind: "simultaneous", equations: [first, second], letters: [x, y], values },
    statement: solving(writtenEquation(first), writtenEquation(second)),
    answer: `${x} = ${asNumber(values[0])}, ${y} = ${asNumber(values[1])}`,
    topic: "equations",
  };
}

/** The equation as `term = rest`, where `term` is the only one that holds the letter. */
export function isolated(
  equation: Equation,
  letter: string,
): { term: [string, Fraction]; rest: [string, Fraction][] } | null {
  const polynomial = equation.relation === "=" ? oneSided(equation) : null;
  const [found, ...others] = [...(polynomial ?? [])].filter(([letters]) => letters.includes(letter));
  if (!polynomial || !found || others.length > 0 || found[0].includes(letter + letter)) return null;
  const scale = highestCommonFactor([...polynomial.values()])
    .inverse()
    .mul(found[1].s);
  const rest = orderedTerms(scaled(polynomial, scale.neg())).filter(([letters]) => letters !== found[0]);
  return { term: [found[0], found[1].mul(scale)], rest: rest.sort(([, a], [, b]) => Number(b.s - a.s)) };
}

function rearranged(equation: Equation, letter: string): Reading | null {
  const parts = isolated(equation, letter);
  if (!parts || [equation.left, equation.right].some((side) => side.kind === "letter" && side.name === letter))
    return null;
  const [top, bottom] = [asSum(parts.rest), asSum([[parts.term[0].replace(letter, ""), parts.term[1]]])];
  const divided = `${parts.rest.length > 1 ? `(${top})` : top}/${/^(?:\d+|[a-z])$/.test(bottom) ? bottom : `(${bottom})`}`;
  const shown = writtenEquation(equation);
  return {
    task: { kind: "rearrange", equation, letter },
    statement: inEach(
      `Make ${letter} the subject of ${shown}`,
      `Despeja ${letter} en ${shown}`,
      `Isole ${letter} dans ${shown}`,
      `Stelle ${shown} nach ${letter} um`,
    ),
    answer: `${letter} = ${bottom === "1" ? top : divided}`,
    topic: "algebra",
  };
}
