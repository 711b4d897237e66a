import Fraction from "fraction.js";
import { type Token, tokensOf } from "./tokens.ts";

/** Maths as it was written: brackets, unsimplified fractions and trailing zeros are all kept. */
export type Expression =
  | { kind: "number"; value: Fraction; text: string }
  /** `whole` is 0n unless this is a mixed number. */
  | { kind: "fraction"; whole: bigint; top: bigint; bottom: bigint }
  | { kind: "letter"; name: string }
  | { kind: "negative" | "percent" | "brackets" | "squareRoot" | "cubeRoot"; inner: Expression }
  | Operation;

export interface Operation {
  kind: "add" | "subtract" | "multiply" | "divide" | "power";
  left: Expression;
  right: Expression;
  /** Set when the usual sign was not used: "3/4 of 20", "2x", "x/3". */
  written?: "of" | "touching" | "slash";
}

/** Stands for a missing number. */
export const BOX = "□";
export const INVERSES = { add: "subtract", subtract: "add", multiply: "divide", divide: "multiply" } as const;

const MOST_CHARACTERS = 300;
const MOST_TOKENS = 120;
const DEEPEST = 16;
const LARGEST_EXPONENT = 200n;
const TOO_LARGE = 10n ** 60n;

/** Reads text that is one expression and nothing else. Null for anything unclear, ambiguous or too long. */
export function parseExpression(text: string): Expression | null {
  if (text.length > MOST_CHARACTERS) return null;
  const tokens = tokensOf(text);
  return tokens && expressionFrom(tokens);
}

export function expressionFrom(tokens: Token[]): Expression | null {
  if (tokens.length > MOST_TOKENS) return null;
  const parser = new Parser(tokens);
  const expression = parser.sum();
  return parser.isFinished() ? expression : null;
}

class Parser {
  private position = 0;
  private depth = 0;
  private readonly tokens: Token[];

  constructor(tokens: Token[]) {
    this.tokens = tokens;
  }

  isFinished(): boolean {
    return this.position === this.tokens.length;
  }

  sum(): Expression | null {
    let left = this.product();
    while (left) {
      const sign = this.take("+", "-");
      if (!sign) break;
      const right = this.product();
      left = right && { kind: sign === "+" ? "add" : "subtract", left, right };
    }
    return left;
  }

  private product(): Expression | null {
    let left = this.share();
    while (left) {
      const sign = this.take("×", "÷", "/");
      if (!sign) break;
      const right = this.share();
      if (!right) return null;
      if (sign === "×") left = { kind: "multiply", left, right };
      else if (isDisputedDivisor(right)) return null;
      else left = { kind: "divide", left, right, ...(sign === "/" && { written: "slash" }) };
    }
    return left;
  }

  private share(): Expression | null {
    const left = this.signed(() => this.touching());
    if (!left || !this.take("§")) return left;
    const right = this.deeper(() => this.share());
    const isPart = left.kind !== "letter" && !(left.kind === "number" && left.value.gte(1));
    return right && isPart ? { kind: "multiply", left, right, written: "of" } : null;
  }

  private signed(read: () => Expression | null): Expression | null {
    if (this.take("+")) return read();
    if (!this.take("-")) return read();
    const inner = this.deeper(() => this.signed(read));
    return inner && { kind: "negative", inner };
  }

  private touching(): Expression | null {
    let left = this.power();
    while (left && this.nextTouches()) {
      const right = this.power();
      left = right && { kind: "multiply", left, right, written: "touching" };
    }
    return left;
  }

  private nextTouches(): boolean {
    const next = this.tokens[this.position];
    return next !== undefined && (next.kind === "letter" || ["(", "√", "∛"].includes(next.text));
  }

  private power(): Expression | null {
    const left = this.atom();
    if (left && this.take("%")) return { kind: "percent", inner: left };
    if (!left || !this.take("^")) return left;
    const right = this.deeper(() => this.signed(() => this.power()));
    return right && { kind: "power", left, right };
  }

  private atom(): Expression | null {
    const token = this.tokens[this.position++];
    if (!token) return null;
    if (token.kind === "letter") return { kind: "letter", name: token.text };
    if (token.kind === "fraction") return writtenFraction(0n, token);
    if (token.kind === "number") return this.numberFrom(token);
    if (token.text === "(") {
      const inner = this.deeper(() => this.sum());
      return inner && this.take(")") ? { kind: "brackets", inner } : null;
    }
    if (token.text !== "√" && token.text !== "∛") return null;
    const inner = this.deeper(() => this.signed(() => this.atom()));
    return inner && { kind: token.text === "√" ? "squareRoot" : "cubeRoot", inner };
  }

  private numberFrom({ text }: Token): Expression | null {
    const next = this.tokens[this.position];
    const isExponent = this.tokens[this.position - 2]?.text === "^";
    if (next?.kind !== "fraction" || text.includes(".") || isExponent) {
      const [whole = "", decimals = ""] = text.split(".");
      return { kind: "number", value: new Fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length)), text };
    }
    this.position += 1;
    return writtenFraction(BigInt(text), next);
  }

  private take(...signs: string[]): string | null {
    const token = this.tokens[this.position];
    if (token?.kind !== "sign" || !signs.includes(token.text)) return null;
    this.position += 1;
    return token.text;
  }

  private deeper(read: () => Expression | null): Expression | null {
    if (this.depth === DEEPEST) return null;
    this.depth += 1;
    const expression = read();
    this.depth -= 1;
    return expression;
  }
}

function writtenFraction(whole: bigint, { text }: Token): Expression {
  const [top = "", bottom = ""] = text.split("/");
  return { kind: "fraction", whole, top: BigInt(top), bottom: BigInt(bottom) };
}

/** Schools disagree about 6 ÷ 2(1 + 2), so it is not read at all. */
function isDisputedDivisor(divisor: Expression): boolean {
  return divisor.kind === "multiply" && divisor.written === "touching" && divisor.right.kind === "brackets";
}

/** The expression and everything inside it, outermost first. */
export function partsOf(expression: Expression): Expression[] {
  if ("inner" in expression) return [expression, ...partsOf(expression.inner)];
  if ("left" in expression) return [expression, ...partsOf(expression.left), ...partsOf(expression.right)];
  return [expression];
}

/** The letters used, in alphabetical order. */
export function lettersOf(expression: Expression): string[] {
  return [...new Set(partsOf(expression).flatMap((part) => (part.kind === "letter" ? [part.name] : [])))].sort();
}

/** The exact value. Null when it has letters, is irrational or undefined, or is too large for school. */
// biome-ignore lint/suspicious/noShadowRestrictedNames: it is never used as a method, so nothing is shadowed.
export function valueOf(expression: Expression): Fraction | null {
  const value = unboundedValue(expression);
  return value && isSchoolSized(value) ? value : null;
}

function isSchoolSized(value: Fraction): boolean {
  return value.n < TOO_LARGE && value.d < TOO_LARGE;
}

function unboundedValue(expression: Expression): Fraction | null {
  if (expression.kind === "number") return expression.value;
  if (expression.kind === "letter") return null;
  if (expression.kind === "fraction") {
    return expression.bottom === 0n ? null : new Fraction(expression.top, expression.bottom).add(expression.whole);
  }
  if ("left" in expression) {
    const left = valueOf(expression.left);
    const right = left && valueOf(expression.right);
    return left && right && operate(expression.kind, left, right);
  }
  const inner = valueOf(expression.inner);
  if (!inner || expression.kind === "brackets") return inner;
  if (expression.kind === "negative") return inner.neg();
  if (expression.kind === "percent") return inner.div(100);
  return rootOf(inner, expression.kind === "squareRoot" ? 2n : 3n);
}

export function operate(kind: Operation["kind"], left: Fraction, right: Fraction): Fraction | null {
  if (kind === "add") return left.add(right);
  if (kind === "subtract") return left.sub(right);
  if (kind === "multiply") return left.mul(right);
  if (kind === "divide") return right.equals(0) ? null : left.div(right);
  if (right.n > LARGEST_EXPONENT || right.d > 10n || (left.equals(0) && right.lte(0))) return null;
  return rootOf(left, right.d)?.pow(right.s * right.n) ?? null;
}

/** The exact root, or null if there is none. */
export function rootOf(value: Fraction, degree: bigint): Fraction | null {
  if (degree === 1n) return value;
  if (value.lt(0) && degree % 2n === 0n) return null;
  const [top = 0n, bottom = 1n] = [value.n, value.d].map((part) =>
    BigInt(Math.round(Number(part) ** (1 / Number(degree)))),
  );
  return top ** degree === value.n && bottom ** degree === value.d ? new Fraction(value.s * top, bottom) : null;
}
