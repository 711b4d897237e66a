// What a number looks like and roughly how big it is, for telling which question it was meant for.

const NEAR = { share: 0.15, least: 2 };

/** Each number in digits, as it is written. */
export function numbersIn(text: string): string[] {
  return text.match(/\d+(?:[.,]\d+)*/g) ?? [];
}

function amountOf(text: string | null): number {
  const [top, bottom = "1"] = numbersIn(text ?? "").map((number) => number.replaceAll(",", ""));
  return Number(top) / Number(text?.includes("/") ? bottom : "1");
}

export function shapeOf(text: string): "fraction" | "algebra" | "several" | "number" {
  if (text.includes("/")) return "fraction";
  if (/\d[a-z]\b|\b[a-z] ?[-+−^⁰¹²³⁴-⁹]/.test(text.replace(/\d(?:p|m|g|l)\b/g, ""))) return "algebra";
  return numbersIn(text).length > 1 ? "several" : "number";
}

/** Finer than its shape: how many terms it has, and whether it has a decimal point. */
export function buildOf(text: string): string {
  return `${text.split(/(?<=\w) ?[-+−]/).length} ${/\d\.\d/.test(text)}`;
}

export function isNear(given: string, target: string | null): boolean {
  const gap = Math.abs(amountOf(given) - amountOf(target));
  return gap <= Math.max(NEAR.least, NEAR.share * Math.abs(amountOf(target)));
}

export function isCloser(given: string, target: string, other: string | null): boolean {
  const gapTo = (text: string | null): number => Math.abs(amountOf(given) - amountOf(text));
  return gapTo(target) <= gapTo(other);
}

/** One or two out is how a count goes wrong. */
export function isMiscount(given: string, target: string | null): boolean {
  const gap = Math.abs(amountOf(given) - amountOf(target));
  return gap <= NEAR.least && Number.isInteger(amountOf(given));
}

/** "0.38" for 0.375. One place would say too little: that is as likely a guess. */
export function isRounded(given: string, answer: string): boolean {
  const places = /^\D*\d+\.(\d{2,})\D*$/.exec(given)?.[1]?.length;
  const gap = Math.abs(amountOf(given) - amountOf(answer));
  return places !== undefined && /^\D*[\d./]+\D*$/.test(answer) && gap > 0 && gap * 10 ** places < 0.501;
}

export function isFarFrom(given: string, target: string | null, factor: number): boolean {
  const ratio = amountOf(given) / amountOf(target);
  return Math.abs(amountOf(given) - amountOf(target)) > 10 && (ratio > factor || ratio < 1 / factor);
}
