import { contentWords, countWords, holdsWords, likeness, type Sentence, sentencesIn } from "./prose.ts";

// A child sends the whole piece again, or the next paragraph, or one part done better, and seldom says which.

/** Two sentences this alike are one sentence, reworked. */
const REWORKED = 0.5;
/** A text that reworks this share of its own sentences, or of the draft's, is a revision. */
const REVISING = 0.5;

/** A text of up to this many words may be a few sentences split up, or run together. */
const LONGEST_PATCH = 60;
const MOST_PATCHED = 3;
/** How like some sentences a short text must be to take their place, by what the child is thought to be doing. */
const TAKES_PLACE = { adding: 0.75, unknown: REWORKED, reworking: 0.2 };

/** What a model makes of a part. `old` is words of the draft that it replaces, if the model could tell. */
export interface Purpose {
  doing: keyof typeof TAKES_PLACE;
  old?: string;
}

type Span = Pick<Sentence, "start" | "end">;

export interface Comparison {
  reworked: { before: string; after: string }[];
  added: number;
  cut: number;
}

/** For each sentence of `after`, the one in `before` that it came from. */
function origins(before: Sentence[], after: Sentence[]): (Sentence | null)[] {
  const kept = new Set(after.map(({ text }) => text));
  const gone = before.filter(({ text }) => !kept.has(text));
  const candidates = gone.map((sentence) => ({ sentence, words: contentWords(sentence.text) }));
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

/** The run of sentences that a short text is most like, and how like. */
function closestRun(draft: string, text: string): Span & { score: number } {
  const sentences = sentencesIn(draft);
  const words = contentWords(text);
  let best = { start: 0, end: 0, score: 0 };
  for (const [place, { start }] of sentences.entries()) {
    for (const { end } of sentences.slice(place, place + MOST_PATCHED)) {
      const score = likeness(words, contentWords(draft.slice(start, end)));
      if (score > best.score) best = { start, end, score };
    }
  }
  return best;
}

/** From the first sentence that the text reworks to the last. */
function reworkedSpan(draft: string, text: string): Span {
  const replaced = origins(sentencesIn(draft), sentencesIn(text)).filter((sentence) => sentence !== null);
  return { start: Math.min(...replaced.map(({ start }) => start)), end: Math.max(...replaced.map(({ end }) => end)) };
}

/** The part of the draft that the text takes the place of. Null if it is a new part. */
function replacedBy(draft: string, text: string, { doing, old = "" }: Purpose): Span | null {
  if (sentencesIn(text).length > 1 && revises(draft, text)) return reworkedSpan(draft, text);
  const closest = sentencesIn(text).length === 1 || countWords(text) <= LONGEST_PATCH ? closestRun(draft, text) : null;
  const named = doing === "reworking" && sentencesIn(draft).find((sentence) => holdsWords(sentence.text, old));
  if (named && (closest?.score ?? 0) < REWORKED) return named;
  return closest && closest.score >= TAKES_PLACE[doing] ? closest : null;
}

/** The whole piece once this text has joined it: in place of the part that it reworks, or else at the end. */
export function joined(draft: string, text: string, purpose: Purpose = { doing: "unknown" }): string {
  const replaced = replacedBy(draft, text, purpose);
  if (!replaced) return `${draft}\n\n${text}`.trim();
  const { start, end } = replaced;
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
