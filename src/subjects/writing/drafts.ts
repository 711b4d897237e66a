import { contentWords, countWords, likeness, type Sentence, sentencesIn } from "./prose.ts";

// A child sends the whole piece again, or the next paragraph, or one part done better, and seldom says which.

/** Two sentences this alike are one sentence, reworked. */
const REWORKED = 0.5;
/** A text that reworks this share of its own sentences, or of the draft's, is a revision. */
const REVISING = 0.5;

export interface Comparison {
  reworked: { before: string; after: string }[];
  added: number;
  cut: number;
}

/** For each sentence of `after`, the one in `before` that it came from. */
function origins(before: Sentence[], after: Sentence[]): (Sentence | null)[] {
  const candidates = before.map((sentence) => ({ sentence, words: contentWords(sentence.text) }));
  const unchanged = new Map(before.map((sentence) => [sentence.text, sentence]));
  return after.map(({ text }) => {
    const same = unchanged.get(text);
    if (same) return same;
    const words = contentWords(text);
    let best = { sentence: null as Sentence | null, score: REWORKED };
    for (const candidate of candidates) {
      const score = likeness(words, candidate.words);
      if (score >= best.score) best = { sentence: candidate.sentence, score };
    }
    return best.sentence;
  });
}

/** Whether the text goes over ground that the draft has covered. */
export function revises(draft: string, text: string): boolean {
  const [before, after] = [sentencesIn(draft), sentencesIn(text)];
  const reworked = new Set(origins(before, after).filter(Boolean)).size;
  return reworked > 0 && reworked >= REVISING * Math.min(before.length, after.length);
}

/** The whole piece once this text has joined it: in place of the part that it reworks, or else at the end. */
export function joined(draft: string, text: string): string {
  if (!revises(draft, text)) return `${draft}\n\n${text}`.trim();
  const replaced = origins(sentencesIn(draft), sentencesIn(text)).filter((sentence) => sentence !== null);
  const start = Math.min(...replaced.map((sentence) => sentence.start));
  const end = Math.max(...replaced.map((sentence) => sentence.end));
  const [above, below] = [draft.slice(0, start), draft.slice(end)];
  // An opening or an ending that was rewritten from scratch matches nothing, but the text is then longer by as much.
  const isWhole = countWords(text) - countWords(draft.slice(start, end)) >= REVISING * countWords(above + below);
  return isWhole && end - start >= REVISING * draft.length ? text : above + text + below;
}

export function compare(earlier: string, later: string): Comparison {
  const [before, after] = [sentencesIn(earlier), sentencesIn(later)];
  const from = origins(before, after);
  const kept = new Set(from.map((sentence) => sentence?.text));
  return {
    reworked: after.flatMap(({ text }, place) => {
      const origin = from[place];
      return origin && origin.text !== text ? [{ before: origin.text, after: text }] : [];
    }),
    added: from.filter((origin) => origin === null).length,
    cut: before.filter(({ text }) => !kept.has(text)).length,
  };
}
