import { folded } from "../maths/phrases.ts";
import { readableMaths } from "../maths/readable.ts";

// Cuts a question into numbers, words and signs, each in one spelling.

const NUMBER = String.raw`[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)?|(?<![a-z\d])\.\d+`;
const STANDARD_FORM = String.raw`(?: ?[x×*] ?10 ?\^ ?\(?-?\d{1,2}\)?)?`;
const TOKEN = new RegExp(String.raw`(?:\d+ )?\d+/\d+|(?:${NUMBER})${STANDARD_FORM}|π|[^\P{L}π]+|\^-?\d|\S`, "gu");

const RAISED_POWER = /[⁻]?[⁰¹²³⁴-⁹]+/g;
const FRACTION_CHARACTER = /[¼-¾]/g;
/** The x of "magnification x400". */
const MAGNIFYING_SIGN = /(?<=magnifi\D{0,15})[x×] ?(?=\d)/g;
const UNIT_WITH_NEGATIVE_POWER = /(?<=\d ?|\/)(m ?s|g ?cm|g ?dm|kg ?m|mol ?dm)\^?-([123])\b/g;
/** In "car's", "l'aire" and "right-angled". */
const WORD_JOINER = /(?<=[a-z])['’]s\b|(?<=\b[dl])['’]|(?<=[a-z\d])-(?=[a-z]{2})/g;
/** In "d.p." and "doesn't". */
const SILENT_MARK = /(?<=\b[a-z])\.(?=[a-z]\b)|(?<=\b[a-z]\.[a-z])\.|['’]/g;
const QUARTERS_OF_AN_HOUR = /(?<=\b(?:in|for|takes) )(?:(3\/4|three[ -]quarters)|1\/4|(?:a )?quarter) of an hour\b/g;
const SPACED_THOUSANDS = /(?<![\d.,])\d{1,3}(?: \d{3})+(?![\d/])/g;

export function tokensIn(text: string): string[] {
  return withPlainWords(withPlainMaths(folded(readableMaths(text)))).match(TOKEN) ?? [];
}

function withPlainMaths(text: string): string {
  return text
    .replace(RAISED_POWER, (power) => `^${power.normalize("NFKC")}`)
    .replace(FRACTION_CHARACTER, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[−–]/g, "-")
    .replace(/(\d) and a half\b/g, "$1.5")
    .replace(MAGNIFYING_SIGN, " ")
    .replace(/\bhalf an hour\b/g, "30 minutes")
    .replace(QUARTERS_OF_AN_HOUR, (_, three?: string) => (three ? "45 minutes" : "15 minutes"))
    .replace(/(?<=\bafter )an?(?= (?:minute|hour|day|week) ?[.?]?$)/, "1")
    .replace(UNIT_WITH_NEGATIVE_POWER, asQuotient)
    .replaceAll("⁄", "/")
    .replaceAll("º", "°")
    .replaceAll("℃", "°c");
}

function withPlainWords(text: string): string {
  return text
    .replace(WORD_JOINER, " ")
    .replace(SILENT_MARK, "")
    .replace(SPACED_THOUSANDS, (number) => number.replaceAll(" ", ""));
}

/** "m s^-1" is "m/s". */
function asQuotient(_: string, units: string, power: string): string {
  const [, top, bottom] = /^(mol|kg|g|m) ?(.+)$/.exec(units) ?? [];
  return `${top}/${bottom}${power === "1" ? "" : `^${power}`}`;
}

export function numberIn(token: string | undefined): number | null {
  if (!token || !/^\.?\d/.test(token)) return null;
  const [, whole = "0", top, bottom] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(token) ?? [];
  if (top) return Number(whole) + Number(top) / Number(bottom);
  const [digits = "", power = "0"] = token.replace(/[() ]/g, "").split(/[x×*]10\^/);
  const isGrouped = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.|$)/.test(digits);
  return Number(`${isGrouped ? digits.replaceAll(",", "") : digits.replace(",", ".")}e${power}`);
}
