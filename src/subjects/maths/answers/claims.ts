import { DENIALS, isChatter, isDenied, SPEAKER } from "./offers.ts";
import type { Passage } from "./passage.ts";
import { phrasesHeard } from "./phrases.ts";

const CORRECTIONS = phrasesHeard("heard-marking-correction");
const REASONS = phrasesHeard("heard-marking-reason");
const MOST_CORRECTIONS = 4;

/** The parts of a message to look for an answer in, best first: the last correction, and a claim before its reason. */
export function claimsIn(message: Passage, problem: Passage): Passage[] {
  const cuts = message.tokens.flatMap((_, index) => {
    if (message.at(index) === "*") return starredCorrection(message, index, problem) ?? [];
    return CORRECTIONS.from(message.tokens, index) ? [index] : [];
  });
  const starts = [...new Set([0, ...cuts.slice(-MOST_CORRECTIONS)])].sort((a, b) => a - b);
  const parts = starts.length === 1 ? [message] : starts.map((start, index) => message.part(start, starts[index + 1]));
  return parts.reverse().flatMap((part) => {
    const reason = part.tokens.findIndex((_, index) => index > 0 && REASONS.from(part.tokens, index));
    return reason > 0 ? [part.part(0, reason), part.part(reason + 1)] : [part];
  });
}

/** Where the correction starts in "73 *63" or "73 63*". */
function starredCorrection(message: Passage, star: number, problem: Passage): number | undefined {
  const { tokens, numerals } = message;
  const sum = message.formulaAt(star);
  if (!sum) {
    const starred = numerals.find(({ start, end }) => start === star + 1 || end === star);
    return starred?.pieces && !starred.unit ? starred.end - 1 : starred?.start;
  }
  const isLopsided = !tokens[star]?.joined && tokens[star + 1]?.joined;
  return isLopsided && message.at(sum.end) !== "=" && !sum.numerals.some(({ value }) => problem.has(value))
    ? star
    : undefined;
}

/** "It's not 9", and nothing more. */
export function onlyRulesOut(message: Passage): boolean {
  const { tokens, formulas } = message;
  const denied = formulas.filter(({ start }) => isDenied(message, start));
  const rest = tokens.filter((_, index) => !message.formulaAt(index) && !DENIALS.from(tokens, index));
  const isAboutAnswer = !SPEAKER.has(message.at((denied[0]?.start ?? 0) - 2));
  return denied.length > 0 && isAboutAnswer && rest.filter(({ text }) => !isChatter(text)).length <= 1;
}
