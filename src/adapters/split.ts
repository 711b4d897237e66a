export interface Span {
  start: number;
  end: number;
}

/** From the best place to break to the worst. */
const BREAKS = ["\n\n", "\n", ". ", " "];

const graphemes = new Intl.Segmenter();

/** Cuts text into stretches of at most `limit` UTF-16 units. Only the white space between them is left out. */
export function splitSpans(text: string, limit: number): Span[] {
  const spans: Span[] = [];
  let start = skipSpace(text, 0);
  while (start < text.length) {
    const window = text.slice(start, start + limit + 2);
    const cut = window.length <= limit ? window.length : bestBreak(window, limit);
    spans.push({ start, end: start + window.slice(0, cut).trimEnd().length });
    start = skipSpace(text, start + cut);
  }
  return spans;
}

export function splitText(text: string, limit: number): string[] {
  return splitSpans(text, limit).map(({ start, end }) => text.slice(start, end));
}

/** For labels, which cannot run on into a second message. */
export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${splitText(text, limit - 1)[0] ?? ""}…`;
}

function skipSpace(text: string, from: number): number {
  let at = from;
  while (text[at]?.trim() === "") at += 1;
  return at;
}

function bestBreak(window: string, limit: number): number {
  for (const mark of BREAKS) {
    const at = window.lastIndexOf(mark, limit - mark.length);
    if (at >= limit / 2) return at + mark.length;
  }
  const betweenLetters = graphemes.segment(window).containing(limit)?.index;
  if (betweenLetters) return betweenLetters;
  return window.slice(0, limit).isWellFormed() ? limit : limit - 1;
}
