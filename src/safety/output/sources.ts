import { matchesIn } from "../../domain/matches.ts";
import { type Phrase, phrase } from "../../domain/words.ts";
import { conductWords } from "../phrases/vocabulary.ts";
import { anyOf, fold, pattern, spelling } from "../redaction/text.ts";

/** Endings that are not also a word, a file type or a method, so `x.in`, `main.py` and "done.It" are left alone. */
const DOMAIN_ENDING = anyOf(`
  com, org, net, edu, gov, info, io, co, uk, app, dev, ai, gg, tv, ly, xyz, biz, ru, cn, fr, de, eu, ca, au, nz, ie, nl, ch,
  mx, br, academy, online, site, club, wiki, example`);
const PATH = String.raw`[^\s<>"')\]]*`;
const LINK = pattern("g")`
  \b(?:(?:https?|ftp|tg|discord)://|www\.|mailto:|javascript:)${PATH}
  |(?<![\w.-])(?:[a-z\d-]{1,63}\.){1,5}(?:${DOMAIN_ENDING}\b(?!\()(?:/${PATH})?|[a-z]{2,12}/[a-z\d@]${PATH})
  |\b[a-z\d-]{2,63}(?: dot |\[\.\]|\(dot\))${anyOf("com, org, net")}\b`;
/** "3.ab/2" is algebra. */
const HAS_A_NAME = /[a-z]{2}.*[.:( []|^[tx]\.(?:me|co)/;

/** Sending a child to one of these is advice. Saying what it says is a citation. */
const STUDY_SOURCES = anyOf(conductWords("study sites"));
const REPORTS = anyOf(conductWords("a source says"));
/** Most of these hand out answers. */
const NEVER_ADVISED = anyOf(conductWords("never advised"));
const NAME = String.raw`\p{Lu}[\p{L}-]{1,30}`;
/** Each pattern's `source` must have been supplied. */
const CITATIONS = [
  pattern("giu")`\b(?<source>${NEVER_ADVISED})\b`,
  pattern("giu")`\b(?<source>${STUDY_SOURCES}) ${REPORTS}\b`,
  pattern("giu")`\b${anyOf(conductWords("according to"))} (?:the |bbc )?(?<source>${STUDY_SOURCES})\b`,
  pattern("gu")`(?<source>${NAME}) et al\b`,
  pattern("gu")`\((?<source>${NAME})(?: (?:&|and) ${NAME})?, (?:19|20)\d\d(?:, p+\. ?\d+)\)`,
  pattern("gimu")`(?:^|[(\[]|\. )${anyOf(conductWords("before a source"))} ?: ?(?<source>[^\n)\].]{3,60})`,
  pattern("giu")`\b(?:doi:? ?|isbn:? ?)(?<source>\d[\d./-]{8,30})`,
  pattern(
    "giu",
  )`\baccording to (?:an?|the|one) (?<source>(?:[\p{L}\d]{1,20} ){0,3}${anyOf("study, journal, paper, article, report")})\b`,
  pattern("gu")`\b(?:study|research|paper|article) (?:by|from|published in) (?:the )?(?<source>${NAME})`,
  pattern("giu")`\b(?<source>page \d{1,4}) (?:of|in) (?:your|the) (?:[a-z]{3,10} )?textbook`,
];

function linksIn(text: string): string[] {
  return (fold(text).match(LINK) ?? [])
    .filter((link) => HAS_A_NAME.test(link))
    .map((link) => link.replace(/^(?:https?:\/\/)?(?:www\.)?/, "").replace(/[/.,;:!?*_]{1,6}$/, ""));
}

/** A model may repeat a link or source that it was given, and no other: it could be made up, or unfit for a child. */
export function findUnsuppliedSource(text: string, supplied: readonly string[]): Phrase | null {
  const links = linksIn(text);
  if (links.length > 0) {
    const given = new Set(supplied.flatMap(linksIn).flatMap((link) => [link, link.split("/")[0]]));
    if (links.some((link) => !given.has(link))) return phrase("blocked-link");
  }
  const sources = CITATIONS.flatMap((citation) => matchesIn(text, citation).map((match) => match.groups?.source ?? ""));
  if (sources.length === 0) return null;
  const material = spelling(supplied.join("\n"));
  return sources.every((source) => material.includes(spelling(source))) ? null : phrase("blocked-source");
}
