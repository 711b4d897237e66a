/** Models write LaTeX and Markdown; children read plain text. */

const SYMBOLS = new Map(
  Object.entries({
    times: "×",
    cdot: "×",
    ast: "×",
    div: "÷",
    pm: "±",
    le: "≤",
    leq: "≤",
    ge: "≥",
    geq: "≥",
    leqslant: "≤",
    geqslant: "≥",
    lvert: "|",
    rvert: "|",
    vert: "|",
    cup: "∪",
    lt: "<",
    gt: ">",
    ne: "≠",
    neq: "≠",
    approx: "≈",
    equiv: "≡",
    pi: "π",
    theta: "θ",
    alpha: "α",
    beta: "β",
    lambda: "λ",
    mu: "μ",
    Delta: "Δ",
    Omega: "Ω",
    infty: "∞",
    circ: "°",
    degree: "°",
    angle: "∠",
    triangle: "△",
    square: "□",
    Box: "□",
    to: "→",
    rightarrow: "→",
    Rightarrow: "⇒",
    implies: "⇒",
    therefore: "∴",
    dots: "…",
    ldots: "…",
    cdots: "…",
    pounds: "£",
    euro: "€",
    sin: "sin",
    cos: "cos",
    tan: "tan",
    log: "log",
    ln: "ln",
    quad: " ",
    qquad: " ",
    left: "",
    right: "",
    displaystyle: "",
  }),
);

const RAISED = new Map([..."0123456789-n"].map((plain, index) => [plain, "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ".charAt(index)]));
const DEEPEST_NESTING = 12;

/** Each pattern below needs one of these. */
const MARKUP = /[`#*_$&\\{^]/;
const CODE_FENCE = /^[ \t]*```[a-z]*[ \t]*(?:\n|$)/gm;
const INLINE_CODE = /`{1,3}([^`\n]{1,500})`{1,3}/g;
const HEADING = /^[ \t]{0,3}#{1,6}[ \t]+/gm;
const STAR_BULLET = /^([ \t]{0,8})\*[ \t]+(?=\S)/gm;
// Stars that touch a digit or letter on the outside are multiplication signs.
const STARRED = /(?<![\p{L}\d*)])(\*{1,3})([^\s*](?:[^*\n]{0,500}[^\s*])?)\1(?!\*|(?<!\*\*)[\d(])/gu;
const UNDERSCORED = /(?<![\p{L}\d_])(_{1,2})(\p{L}[^_\n]{0,200}[\p{L}.!?])\1(?![\p{L}\d_])/gu;
const DISPLAY_MATHS = /\$\$([^$]{1,2000})\$\$/g;
// A price never closes a formula: "$5 and $3" has a space before its second sign and a digit after it.
const INLINE_MATHS = /(?<![\\\d])\$((?:\\\$|[^\s$\\]|\\[^$])(?:\\\$|[^$\n]){0,300}?)(?<![\s\\])\$(?!\d)/g;
const PADDED_MATHS = /\$ ([^$\n]{0,150}[\\^=][^$\n]{0,150}) \$(?! ?\d)/g;
const DELIMITER = /\\[()[\]]|\\(?:begin|end)\{[a-z*]{1,12}\}/g;
const FRACTION = /(\d ?)?\\[dtc]?frac ?(?:\{([^{}]*)\} ?\{([^{}]*)\}|(\d)(\d))/g;
const ROOT = /\\sqrt ?(?:\[(\d)\])?\{([^{}]*)\}/g;
const BARE_ROOT = /\\sqrt ?(?=[\d(])|\\sqrt (?=[a-z])/g;
const STYLED = /\\(?:text[a-z]{0,6}|math[a-z]{2,4}|boxed|underline|operatorname|mbox)\{([^{}]*)\}/g;
const RECURRING = /\\overline\{(\d+)\}/g;
const POWER = /\^(?:\{([^{}]*)\}|(-?\d+)(?!\.?\d))/g;
/** The {12} of {12}^{15}, and not the last argument of a command. */
const BRACED_BASE = /(?<![}\]^_]|\\[a-z]{1,12} ?)\{([^{}]*)\}(?=[\^⁰¹²³⁴-⁹⁻ⁿ])/g;
/** What would be read as part of a fraction or a root that it follows: a letter, a bracket, a root or a power. */
const RUNS_ON = /^(?: ?(?:\p{L}(?!\p{L}{2})|\\sqrt|[(√])|[\^⁰¹²³⁴-⁹⁻])/u;
const SUBSCRIPT = /_\{([^{}]*)\}/g;
const ESCAPED = /\\([$%&#_{}])/g;
const COMMAND = /\\([a-zA-Z]+)/g;
const SINGLE_TERM = /^(?:[\d.,]+|\p{L}|[?□_]+)$/u;
const SINGLE_PRODUCT = /^-?[\p{L}\p{N}.,√]+$/u;

/** Plain, readable text. Stars, gaps and prices that are not markup stay as they are. */
export function readableMaths(text: string): string {
  if (!MARKUP.test(text)) return text.trim();
  let current = text;
  // Each pass unwraps the innermost markup, which may uncover more.
  for (let depth = 0; depth < DEEPEST_NESTING; depth++) {
    const next = withoutLatex(withoutMarkdown(current)).replace(ESCAPED, "$1").trim();
    if (next === current) break;
    current = next;
  }
  return current;
}

function withoutMarkdown(text: string): string {
  return text
    .replace(CODE_FENCE, "")
    .replace(INLINE_CODE, "$1")
    .replace(HEADING, "")
    .replace(STAR_BULLET, "$1• ")
    .replace(STARRED, "$2")
    .replace(UNDERSCORED, "$2");
}

function withoutLatex(text: string): string {
  return text
    .replace(DISPLAY_MATHS, (_, maths: string) => maths.trim())
    .replace(INLINE_MATHS, "$1")
    .replace(PADDED_MATHS, "$1")
    .replace(/ ?&(?==)/g, " ")
    .replaceAll("\\\\", "\n")
    .replace(DELIMITER, "")
    .replace(/\\[,;:! ]/g, " ")
    .replaceAll("{,}", ",")
    .replace(COMMAND, (command, name: string) => SYMBOLS.get(name) ?? command)
    .replace(/ (\\text\{ )/g, "$1")
    .replace(STYLED, "$1")
    .replace(RECURRING, "$1$1$1…")
    .replace(/\^(?:°|\{°\})/g, "°")
    .replace(BRACED_BASE, (_, base: string) => grouped(base))
    .replace(POWER, (_, braced?: string, bare?: string) => power(braced ?? bare ?? ""))
    .replace(SUBSCRIPT, "_$1")
    .replace(BARE_ROOT, "√")
    .replace(ROOT, root)
    .replace(FRACTION, fraction);
}

function root(found: string, degree: string | undefined, inside: string, start: number, text: string): string {
  const plain = `${rootSign(degree)}${grouped(inside)}`;
  return /^\p{L}/u.test(text.charAt(start + found.length)) ? `(${plain})` : plain;
}

function fraction(
  found: string,
  whole: string | undefined,
  top: string | undefined,
  bottom: string | undefined,
  digit: string | undefined,
  under: string | undefined,
  start: number,
  text: string,
): string {
  const before = whole ? `${whole.trim()} ` : "";
  const plain = `${grouped(top ?? digit ?? "", SINGLE_PRODUCT)}/${grouped(bottom ?? under ?? "")}`;
  const after = text.slice(start + found.length, start + found.length + 6);
  // 3/4 m and 3/4 of 12 are clear as they stand.
  const runsOn = RUNS_ON.test(after) && !(/^\d+\/\d+$/.test(plain) && /^[ \p{L}]/u.test(after));
  const isAttached = !whole && /[)/²³]|(?<!\p{L})\p{L}/u.test(text.charAt(start - 1));
  return before + (runsOn || isAttached ? `(${plain})` : plain);
}

function rootSign(degree = "2"): string {
  if (degree === "2") return "√";
  return { 3: "∛", 4: "∜" }[degree] ?? `${power(degree)}√`;
}

function power(exponent: string): string {
  const raised = [...exponent.trim().replace(/^\((-?\d+)\)$/, "$1")].map((character) => RAISED.get(character));
  return raised.every(Boolean) ? raised.join("") : `^${grouped(exponent)}`;
}

function grouped(maths: string, needsNoBrackets = SINGLE_TERM): string {
  const trimmed = maths.trim();
  return needsNoBrackets.test(trimmed) ? trimmed : `(${trimmed})`;
}
