import Fraction from "fraction.js";
import { beyond, bounded } from "./effort.ts";
import { endsOperand, startsOperand, type Token, tokensOf } from "./tokens.ts";
import {
  letter,
  MIRRORED,
  negative,
  power,
  product,
  quotient,
  type Relation,
  root,
  type Statement,
  sum,
  type Tree,
} from "./tree.ts";

/**
 * Typed maths can often be read two ways. The `usual` reading takes the x of "3 x (y + 1)" as times and 1/2x as half
 * of x, and refuses x2 and √2x. A child's reply may also be read `literal`ly (x is a letter, and √2x is x√2) or
 * `loose`ly (x2 is x², 1/2x is 1/(2x), and √2x is √(2x)).
 */
export type Reading = "usual" | "literal" | "loose";

const LONGEST_TEXT = 300;
const LONGEST_NUMBER = 30;
const DEEPEST_NESTING = 30;
const ROOTS: Record<string, number> = { "√": 2, "∛": 3, "∜": 4 };

export function parseStatement(text: string, reading: Reading = "usual"): Statement | null {
  const tokens = text.length > LONGEST_TEXT ? null : tokensOf(text);
  if (!tokens) return null;
  return bounded(() => new Parser(reading === "literal" ? tokens : withTimes(tokens), reading).statement());
}

export function parseTree(text: string): Tree | null {
  const { sides = [] } = parseStatement(text) ?? {};
  return sides.length === 1 ? (sides[0] ?? null) : null;
}

/** An x with a space and an operand on each side is a times sign. */
function withTimes(tokens: Token[]): Token[] {
  const result: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    const isBeforeOperand = startsOperand(next) || (next?.text === "-" && tokens[index + 2]?.spaceBefore === false);
    const standsAlone = token.text === "x" && token.spaceBefore && next?.spaceBefore;
    const isTimes = standsAlone && endsOperand(result.at(-1)) && isBeforeOperand;
    result.push(isTimes ? { ...token, kind: "sign", text: "×" } : token);
  }
  return result;
}

/** From loosest to tightest: + and −, × and ÷, the fraction bar, touching factors, powers. */
class Parser {
  readonly #tokens: Token[];
  readonly #reading: Reading;
  #position = 0;
  #depth = 0;
  #isInBars = false;

  constructor(tokens: Token[], reading: Reading) {
    this.#tokens = tokens;
    this.#reading = reading;
  }

  statement(): Statement {
    const statement: Statement = { sides: [this.#sum()], signs: [] };
    for (let sign = this.#take(...Object.keys(MIRRORED)); sign; sign = this.#take(...Object.keys(MIRRORED))) {
      statement.signs.push(sign as Relation);
      statement.sides.push(this.#sum());
    }
    return this.#peek() ? beyond() : statement;
  }

  #sum(): Tree {
    const terms: Tree[] = [];
    for (let sign = this.#take("+", "-"); sign || terms.length === 0; sign = this.#take("+", "-")) {
      const term = this.#term();
      terms.push(sign === "-" ? negative(term) : term);
    }
    return sum(...terms);
  }

  #term(): Tree {
    let factors = [this.#fraction()];
    for (let sign = this.#take("×", "÷"); sign; sign = this.#take("×", "÷")) {
      const next = this.#fraction();
      factors = sign === "×" ? [...factors, next] : [quotient(product(factors, true), next, true)];
    }
    return product(factors, true);
  }

  #fraction(): Tree {
    if (this.#take("-")) return negative(this.#nested(() => this.#fraction()));
    let tree = this.#touching();
    while (this.#take("/")) {
      const isNegative = this.#take("-");
      const signed = (bottom: Tree): Tree => (isNegative ? negative(bottom) : bottom);
      const first = this.#power();
      const isCoefficient = tree.kind === "number" && first.kind === "number" && this.#reading !== "loose";
      const endsAtSpace = first.kind === "number" && this.#peek()?.spaceBefore;
      if (isCoefficient || endsAtSpace) tree = this.#touching(quotient(tree, signed(first)));
      else tree = quotient(tree, signed(this.#touching(first)));
    }
    return tree;
  }

  #touching(first = this.#power()): Tree {
    const factors = [first];
    while (startsOperand(this.#peek()) || (this.#peek()?.text === "|" && !this.#isInBars)) {
      if (this.#peek()?.kind === "number" && this.#peek(-1)?.text !== ")") beyond();
      factors.push(this.#power());
    }
    return product(factors);
  }

  #power(): Tree {
    const base = this.#atom();
    const next = this.#peek();
    const isRunOn = this.#reading === "loose" && base.kind === "letter" && next?.kind === "number" && !next.spaceBefore;
    if (!isRunOn && !this.#take("^")) return base;
    const isNegative = this.#take("-");
    const exponent = this.#nested(() => this.#power());
    return power(base, isNegative ? negative(exponent) : exponent);
  }

  #atom(): Tree {
    const token = this.#tokens[this.#position++] ?? beyond();
    if (token.kind === "number") return this.#number(token.text);
    if (token.kind === "letter") return letter(token.text);
    if (token.text === "(") return this.#enclosed(")");
    if (token.text === "|") return { kind: "absolute", inner: this.#enclosed("|") };
    const index = ROOTS[token.text] ?? beyond();
    return this.#nested(() => root(this.#radicand(), index));
  }

  #radicand(): Tree {
    if (this.#peek()?.text === "(") return this.#atom();
    if (this.#take("-")) return negative(this.#power());
    const first = this.#power();
    const runsOn = (): boolean => this.#peek()?.kind === "letter" && !this.#peek()?.spaceBefore;
    if (runsOn() && this.#reading === "usual") beyond();
    const factors = [first];
    while (runsOn() && this.#reading === "loose") factors.push(this.#power());
    return product(factors);
  }

  #number(text: string): Tree {
    if (text.length > LONGEST_NUMBER) beyond();
    const following = this.#tokens.slice(this.#position, this.#position + 3).map((token) => token.text);
    const mixed = `${text} ${following.join("")}`;
    if (this.#peek(-2)?.text === "^" || !/^\d+ \d+\/[1-9]\d*$/.test(mixed))
      return { kind: "number", value: new Fraction(text), text };
    this.#position += 3;
    return { kind: "number", value: new Fraction(mixed), text: mixed };
  }

  #enclosed(closing: string): Tree {
    const wasInBars = this.#isInBars;
    this.#isInBars = closing === "|";
    const inner = this.#nested(() => this.#sum());
    this.#isInBars = wasInBars;
    return this.#take(closing) ? inner : beyond();
  }

  #nested(read: () => Tree): Tree {
    if (++this.#depth > DEEPEST_NESTING) beyond();
    const tree = read();
    this.#depth--;
    return tree;
  }

  #peek(offset = 0): Token | undefined {
    return this.#tokens[this.#position + offset];
  }

  #take(...signs: string[]): string | undefined {
    const { text = "" } = this.#peek() ?? {};
    if (!signs.includes(text)) return undefined;
    this.#position++;
    return text;
  }
}
