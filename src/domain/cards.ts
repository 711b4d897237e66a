/** What Hintling says, as a value that each channel draws its own way. Every string is plain text, never markup. */
export interface Card {
  text: string;
  /** Set-off blocks under the text: a pinned problem, a hint, a worked example. */
  panels?: Panel[];
  /** Shown closed, behind its title. */
  folded?: Panel;
  picture?: Picture;
  /** A panel's `spoken` words, for a channel that has no voice of its own. */
  voiceNote?: VoiceNote;
  link?: Link;
  file?: CardFile;
  /** At most five rows of five. */
  buttons?: Button[][];
  /** On a card for an adult, whom it is about: children's ids, or the family's for what belongs to them all. */
  concerns?: string[];
  /** An urgent alert that nobody has seen. A channel with no notifications of its own must make it unmissable. */
  isAlarm?: true;
}

export interface Panel {
  title: string;
  text: string;
  /** The child whom it is about, on a card about several. */
  childId?: string;
  /** A spelling, for a channel with a voice to say. It is never shown. */
  spoken?: string;
}

export interface Picture {
  pngBase64: string;
  /** Says every word and number that the picture shows: screen readers and the release check both read it. */
  description: string;
}

export interface VoiceNote {
  /** One channel of Opus, with no tags. */
  oggBase64: string;
  seconds: number;
  /** Its loudness from start to end, in at most 256 bytes. */
  waveformBase64: string;
}

export interface Link {
  label: string;
  url: string;
}

export interface CardFile {
  name: string;
  mediaType: string;
  /** The bytes stay in the store until they are sent. */
  fileId: string;
}

export interface Button {
  label: string;
  /** `verb:argument:argument`, at most 64 bytes. Anyone can send any id, so each press is authorised afresh. */
  id: string;
  tone?: "yes" | "no";
}

export function button(label: string, verb: string, ...args: (string | number)[]): Button {
  return { label, id: [verb, ...args].join(":") };
}

export const MOST_ROWS = 5;
const MOST_IN_A_ROW = 5;

export function inRowsOf(buttons: Button[], width = MOST_IN_A_ROW): Button[][] {
  const length = Math.ceil(buttons.length / width);
  return Array.from({ length }, (_, row) => buttons.slice(row * width, (row + 1) * width));
}

/** As few to a row as will fit, since a phone cuts long labels short. */
export function inRows(buttons: Button[], mostRows = MOST_ROWS): Button[][] {
  const width = Math.min(MOST_IN_A_ROW, Math.ceil(buttons.length / mostRows));
  return inRowsOf(buttons, width).slice(0, mostRows);
}

/** Everything a reader would see, one piece an entry. */
export function visibleText(card: Card): string[] {
  const panels = [...(card.panels ?? []), ...(card.folded ? [card.folded] : [])];
  const pieces = [
    card.text,
    ...panels.flatMap((panel) => [panel.title, panel.text]),
    card.picture?.description,
    card.link?.label,
    card.file?.name,
    ...(card.buttons ?? []).flat().map(({ label }) => label),
  ];
  return pieces.filter((piece): piece is string => Boolean(piece));
}
