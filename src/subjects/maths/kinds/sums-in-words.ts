import { plainValueIn } from "../numbers.ts";
import { type PhraseReader, phrases } from "../phrases.ts";
import { amountIn } from "../units.ts";

const AND = "[and|y|et|und]";
const SUMS_IN_WORDS: [PhraseReader, (a: string, b: string) => string][] = [
  [
    phrases(
      `[add|add together|sum of|total of|suma|suma de|somme de|additionne|summe von|summe aus|addiere] {} ${AND} {} (together)`,
      "add {} [to|onto|on to] {}",
      "{} more than {}",
    ),
    (a, b) => `${a} + ${b}`,
  ],
  [
    phrases(
      "[subtract|take|take away|resta|soustrais|subtrahiere] {} (away) [from|de|von] {}",
      "{} [less|fewer] than {}",
    ),
    (a, b) => `${b} − ${a}`,
  ],
  [
    phrases(
      `[difference between|difference of|diferencia entre|différence entre|differenz zwischen|differenz von] {} ${AND} {}`,
    ),
    (a, b) => (plainValueIn(a)?.lt(plainValueIn(b) ?? 0) ? `${b} − ${a}` : `${a} − ${b}`),
  ],
  [
    phrases(
      `[product of|producto de|produit de|produkt von|produkt aus] {} ${AND} {}`,
      "[multiply|times|multiplica|multiplie|multipliziere] {} [by|and|por|par|mit] {}",
    ),
    (a, b) => `${a} × ${b}`,
  ],
  [
    phrases(
      "[divide|share|divise|teile|dividiere] {} (equally) [by|between|among|entre|por|par|durch] {}",
      "quotient of {} and {}",
    ),
    (a, b) => `${a} ÷ ${b}`,
  ],
  [
    phrases("how many times does {} go [into|in] {}", "how many {} (are|are there|go) [in|into] {}"),
    (a, b) => `${b} ÷ ${a}`,
  ],
  [phrases("[double|twice|doble de|double de|doppelte von|verdopple] {}", "{} doubled"), (a) => `2 × ${a}`],
  [phrases("[triple|treble|triple de|dreifache von] {}"), (a) => `3 × ${a}`],
  [phrases("[halve|mitad de|moitié de|hälfte von|halbiere] {}", "{} halved"), (a) => `1/2 of ${a}`],
  [
    phrases("[square of|cuadrado de|carré de|quadrat von] {}"),
    (a) => `${a.startsWith("-") || a.includes("/") ? `(${a})` : a}²`,
  ],
  [phrases("[cube of|cubo de|cube de] {}"), (a) => `${a.startsWith("-") || a.includes("/") ? `(${a})` : a}³`],
];

/** "the sum of 3 and 4" as "3 + 4". Any other text comes back unchanged. */
export function sumInSigns(text: string): string {
  for (const [read, write] of SUMS_IN_WORDS) {
    const operands = read(text)?.map((operand) => operand.replace(/(?<=\d)s$/, ""));
    if (operands?.every(amountIn)) return write(operands[0] ?? "", operands[1] ?? "");
  }
  return text;
}
