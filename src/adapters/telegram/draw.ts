import type { InlineKeyboardMarkup, MessageEntity } from "grammy/types";
import type { Button, Card, Panel } from "../../domain/cards.ts";
import { type Span, splitSpans } from "../split.ts";

const TEXT_LIMIT = 4096;
const CAPTION_LIMIT = 1024;

/** What Telegram would turn into a mention or a command by itself, unless it is set as code. */
const LIVE_WORD = /(?<![\p{L}\p{N}_/<>])(?:\/start [A-Z0-9-]{4,}\b|\/\w+(?:@\w+)?)|(?<![\p{L}\p{N}_])@\w+/gu;
const UNSAFE_IN_FILE_NAME = /["\r\n;]/g;
const BUTTON_STYLES = { yes: "success", no: "danger" } as const;

/** One Telegram message. Formatting is beside the text and never in it, so no character needs escaping. */
export interface Part {
  text: string;
  entities: MessageEntity[];
  upload?: Upload;
  keyboard?: InlineKeyboardMarkup;
}

export interface Upload {
  as: "photo" | "document" | "voice";
  name: string;
  bytes: Uint8Array;
  seconds?: number;
}

/** The card's messages in order. The last holds the buttons. `commands` stay tappable. */
export function draw(card: Card, file: Uint8Array | null, commands: ReadonlySet<string>): Part[] {
  const whole = write(card, commands);
  const uploads = uploadsOf(card, file);
  const written = splitSpans(whole.text, TEXT_LIMIT).map((span) => excerpt(whole, span));
  const caption = uploads.length > 0 && whole.text.length <= CAPTION_LIMIT ? written.pop() : undefined;
  const attached = uploads.map((upload, index) => ({ text: "", entities: [], ...(index === 0 && caption), upload }));
  const parts: Part[] = [...written, ...attached];
  const last = parts.at(-1);
  if (last) last.keyboard = keyboardOf(card.buttons ?? []);
  return parts;
}

/** The same words with no formatting. With no code span to hide in, a full-width @ is what keeps a name from pinging. */
export function plain(part: Part): Part {
  return { ...part, text: part.text.replace(LIVE_WORD, (word) => word.replace("@", "＠")), entities: [] };
}

/** For someone who takes no voice notes. A speaker stands in where there was no caption, to hold the buttons. */
export function silent(part: Part): Part {
  return { ...part, text: part.text || "🔇", upload: undefined };
}

function write(card: Card, commands: ReadonlySet<string>): Part {
  let text = "";
  const entities: MessageEntity[] = [];

  function addParagraph(paragraph: string): number {
    if (text) text += "\n\n";
    const offset = text.length;
    text += paragraph.toWellFormed();
    return offset;
  }

  function addPanel(panel: Panel, type: "blockquote" | "expandable_blockquote"): void {
    const offset = addParagraph([panel.title, panel.text].filter(Boolean).join("\n"));
    entities.push({ type, offset, length: text.length - offset }, { type: "bold", offset, length: panel.title.length });
  }

  addParagraph(card.text);
  for (const panel of card.panels ?? []) addPanel(panel, "blockquote");
  if (card.link) addParagraph(`${card.link.label}\n${card.link.url}`);
  if (card.folded) addPanel(card.folded, "expandable_blockquote");
  for (const { 0: word, index: offset } of text.matchAll(LIVE_WORD)) {
    const isOwnCommand = word.startsWith("/") && commands.has(word.slice(1));
    if (!isOwnCommand) entities.push({ type: "code", offset, length: word.length });
  }
  return { text, entities };
}

function excerpt(whole: Part, { start, end }: Span): Part {
  const entities = whole.entities.flatMap((entity) => {
    const from = Math.max(entity.offset, start);
    const to = Math.min(entity.offset + entity.length, end);
    return from < to ? [{ ...entity, offset: from - start, length: to - from }] : [];
  });
  return { text: whole.text.slice(start, end), entities };
}

function uploadsOf(card: Card, file: Uint8Array | null): Upload[] {
  const uploads: Upload[] = [];
  if (card.picture)
    uploads.push({ as: "photo", name: "picture.png", bytes: Buffer.from(card.picture.pngBase64, "base64") });
  if (card.voiceNote) {
    const { oggBase64, seconds } = card.voiceNote;
    uploads.push({
      as: "voice",
      name: "voice.ogg",
      bytes: Buffer.from(oggBase64, "base64"),
      seconds: Math.ceil(seconds),
    });
  }
  if (card.file && file)
    uploads.push({ as: "document", name: card.file.name.replace(UNSAFE_IN_FILE_NAME, "_"), bytes: file });
  return uploads;
}

function keyboardOf(rows: Button[][]): InlineKeyboardMarkup | undefined {
  const inline_keyboard = rows
    .filter((row) => row.length > 0)
    .map((row) =>
      row.map(({ label, id, tone }) => ({ text: label, callback_data: id, style: tone && BUTTON_STYLES[tone] })),
    );
  return inline_keyboard.length > 0 ? { inline_keyboard } : undefined;
}
