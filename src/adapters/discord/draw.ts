import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
  embedLength,
  MessageFlags,
  type RawFile,
  type RESTAPIAttachment,
} from "discord.js";
import type { Button, Card, Panel, VoiceNote } from "../../domain/cards.ts";
import { shorten, splitText } from "../split.ts";
import { toMarkdown } from "./markdown.ts";

const MOST = { content: 2000, title: 256, description: 4000, embeds: 10, embedText: 6000, label: 80, altText: 1024 };
const PANEL_COLOUR = 0xf5b942;
const BUTTON_STYLES = { yes: ButtonStyle.Success, no: ButtonStyle.Danger, plain: ButtonStyle.Secondary } as const;

/** One Discord message. */
export interface Part {
  content: string;
  embeds: APIEmbed[];
  components: APIActionRowComponent<APIButtonComponent>[];
  uploads: (RawFile & { about?: Omit<RESTAPIAttachment, "id"> })[];
  flags?: MessageFlags.IsVoiceMessage;
}

/** The card's messages in order. The last holds the files and the buttons. */
export function draw(card: Card, file: Uint8Array | null): Part[] {
  const text = card.link ? `${card.text}\n\n${card.link.label}\n${card.link.url}` : card.text;
  const [first = "", ...rest] = fit(text, MOST.content);
  let last = partWith(first);
  const parts = [last];

  function begin(content: string): void {
    last = partWith(content);
    parts.push(last);
  }

  rest.forEach(begin);
  const embeds = [...(card.panels ?? []).flatMap(openPanel), ...(card.folded ? closedPanel(card.folded) : [])];
  for (const embed of embeds) {
    const length = [...last.embeds, embed].reduce((sum, each) => sum + embedLength(each), 0);
    if (last.embeds.length === MOST.embeds || length > MOST.embedText) begin("");
    last.embeds.push(embed);
  }
  last.uploads = uploadsOf(card, file);
  last.components = rowsOf(card.buttons ?? []);
  return card.voiceNote ? [voiceMessage(card.voiceNote), ...parts] : parts;
}

/** Discord lets a voice message hold nothing but its sound. */
function voiceMessage({ oggBase64, seconds, waveformBase64 }: VoiceNote): Part {
  const sound = { name: "voice-message.ogg", contentType: "audio/ogg", data: Buffer.from(oggBase64, "base64") };
  const about = { duration_secs: seconds, waveform: waveformBase64 };
  return { ...partWith(""), uploads: [{ ...sound, about }], flags: MessageFlags.IsVoiceMessage };
}

function partWith(content: string): Part {
  return { content, embeds: [], components: [], uploads: [] };
}

/** Splits first and escapes after, so that no break falls between a backslash and what it guards. */
function fit(text: string, limit: number): string[] {
  const growth = toMarkdown(text).length / Math.max(text.length, 1);
  const roomy = text.length * growth <= limit ? limit : Math.floor((0.95 * limit) / growth);
  return splitText(text, roomy).flatMap((piece) => {
    const markdown = toMarkdown(piece);
    return markdown.length <= limit ? [markdown] : splitText(piece, limit / 2).map(toMarkdown);
  });
}

function embedsOf(panel: Panel): APIEmbed[] {
  const title = toMarkdown(panel.title.trim());
  if (title.length > MOST.title) return embedsOf({ title: "", text: `${panel.title}\n${panel.text}` });
  const [first, ...rest] = fit(panel.text, MOST.description);
  if (!title && !first) return [];
  return [{ title: title || undefined, description: first }, ...rest.map((description) => ({ description }))];
}

function openPanel(panel: Panel): APIEmbed[] {
  return embedsOf(panel).map((embed) => ({ ...embed, color: PANEL_COLOUR }));
}

/** Discord has nothing that folds, so a spoiler stands in. The space keeps a final bar from closing it early. */
function closedPanel(panel: Panel): APIEmbed[] {
  return embedsOf(panel).map(({ title, description }) => ({
    title,
    description: description && `||${description} ||`,
  }));
}

function uploadsOf({ picture, file }: Card, bytes: Uint8Array | null): Part["uploads"] {
  const uploads: Part["uploads"] = [];
  if (picture) {
    const description = shorten(picture.description, MOST.altText);
    uploads.push({
      name: "picture.png",
      contentType: "image/png",
      data: Buffer.from(picture.pngBase64, "base64"),
      about: { description },
    });
  }
  if (file && bytes) uploads.push({ name: file.name, contentType: file.mediaType, data: bytes });
  return uploads;
}

/** Discord refuses a whole message if two buttons share an id. They would do the same thing, so the first stands. */
function rowsOf(rows: Button[][]): Part["components"] {
  const all = rows.flat();
  return rows
    .map((row) => row.filter((button) => all.find(({ id }) => id === button.id) === button))
    .filter((row) => row.length > 0)
    .map((row) => ({ type: ComponentType.ActionRow, components: row.map(buttonOf) }));
}

function buttonOf({ label, id, tone }: Button): APIButtonComponent {
  return {
    type: ComponentType.Button,
    style: BUTTON_STYLES[tone ?? "plain"],
    label: shorten(label, MOST.label),
    custom_id: id,
  };
}
