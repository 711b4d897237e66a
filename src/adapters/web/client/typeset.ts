// Finds the fractions, powers and roots in plain text. All else stays as it was written.

/** A MathML element: its tag, then its text or its children. */
export type Maths = [tag: string, ...children: (Maths | string)[]];

/** With the text that it stands for. */
export interface Formula {
  text: string;
  maths: Maths;
}

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿˣ";
const NUMBER = String.raw`\d{1,12}(?:[.,]\d{1,12})?`;
const BRACKETS = String.raw`\((?:[^()\n]|\([^()\n]{1,60}\)){1,60}\)`;
const ATOM = `(?:${NUMBER}|${BRACKETS}|[a-zπ](?![a-z]{2})|[?□]|__)`;
const FACTOR = String.raw`(?:[√∛]?${ATOM}(?:\^[-−]?${ATOM}|[${RAISED}]{1,6})?)`;
/** What is over a bar may be a product, such as 2x. What is under it may not: 1/2x can be read two ways. */
const PRODUCT = String.raw`${FACTOR}(?:(?!\d)${FACTOR}){0,3}`;
const FORMULA = new RegExp(
  String.raw`(?<![\p{L}\p{N}/^.\\])(?<top>${PRODUCT})(?:/(?<bottom>${FACTOR}))?(?![\p{L}\p{N}/^(]|[.,]\d)`,
  "gu",
);
const FACTORS = new RegExp(
  String.raw`(?<root>[√∛])?(?<base>${ATOM})(?:\^(?<power>[-−]?${ATOM})|(?<raised>[${RAISED}]+))?`,
  "gu",
);

function tokens(text: string): Maths[] {
  return (text.match(/\d+(?:[.,]\d+)?|\S/gu) ?? []).map((token) => {
    if (/\d/.test(token)) return ["mn", token];
    return /\p{L}/u.test(token) ? ["mi", token] : ["mo", token.replace("-", "−")];
  });
}

/** A bar, a root or a raised place groups its contents, so brackets round them are dropped. */
function group(text: string): Maths {
  const isBracketed = new RegExp(`^${BRACKETS}$`).test(text);
  if (!isBracketed) return ["mrow", ...(/^[-−]/.test(text) ? tokens("−") : []), ...factors(text)];
  return [
    "mrow",
    ...typeset(text.slice(1, -1)).flatMap((part) => (typeof part === "string" ? tokens(part) : [part.maths])),
  ];
}

function atom(text: string): Maths {
  return ["mrow", ...(text.startsWith("(") ? [...tokens("("), group(text), ...tokens(")")] : tokens(text))];
}

function factors(text: string): Maths[] {
  return [...text.matchAll(FACTORS)].map(({ groups: { root, base = "", power, raised } = {} }): Maths => {
    const exponent = power ?? raised?.normalize("NFKC");
    const plain = root && !exponent ? group(base) : atom(base);
    const whole: Maths = exponent ? ["msup", plain, group(exponent)] : plain;
    if (!root) return whole;
    return root === "√" ? ["msqrt", whole] : ["mroot", whole, ["mn", "3"]];
  });
}

/** Not "km/h", "(and/or)" or a phrase in brackets. */
function isMaths(text: string, bottom: string | undefined): boolean {
  if (/\p{Ll}{3}/u.test(text) || /^\p{Ll}{2}[²³]$/u.test(text)) return false;
  return bottom ? /[\d(]/.test(text) : new RegExp(`[√∛^${RAISED}]|\\d/\\d`).test(text);
}

export function typeset(text: string): (string | Formula)[] {
  const parts: (string | Formula)[] = [];
  let from = 0;
  const search = new RegExp(FORMULA);
  for (let found = search.exec(text); found; found = search.exec(text)) {
    const { top = "", bottom } = found.groups ?? {};
    if (!isMaths(found[0], bottom)) {
      // A phrase in brackets may have maths inside it.
      search.lastIndex = found.index + 1;
      continue;
    }
    const maths: Maths = bottom ? ["mfrac", group(top), group(bottom)] : ["mrow", ...factors(top)];
    parts.push(text.slice(from, found.index), { text: found[0], maths });
    from = search.lastIndex;
  }
  return [...parts, text.slice(from)].filter((part) => part !== "");
}
