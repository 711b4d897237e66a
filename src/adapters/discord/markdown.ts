const LINK = String.raw`https?://[^\s<>|]*[^\s<>|.,:;!?"')\]]`;
const ALWAYS_SPECIAL = /[\\*_~|`[]/.source;
/** The start of a mention, a time, a command or a custom emoji. */
const TAG = "<(?=[@#:/a-z])";
/** The ratio 3:100:5 holds the name of an emoji. */
const EMOJI_NAME = String.raw`:(?=[\w+-]{1,40}:)`;
const SPECIAL = new RegExp(`(${LINK})|${ALWAYS_SPECIAL}|${TAG}|${EMOJI_NAME}`, "g");

const HEADING_QUOTE_OR_BULLET = /^( *)([#>]|-(?=[ #]))/gm;
const LIST_NUMBER = /^( *\d+)\.(?= )/gm;
const ESCAPED = /\\([^\p{L}\p{N}\s])|<(https?:\/\/[^\s<>]+)>/gu;

/**
 * Markdown that shows exactly this text, at most twice as long. The SDK's `escapeMarkdown` leaves mentions, quotes and
 * emoji names alive. Angle brackets keep a link whole, and stop Discord from fetching it for a preview.
 */
export function toMarkdown(text: string): string {
  return text
    .toWellFormed()
    .replace(SPECIAL, (special, link) => (link ? `<${link}>` : `\\${special}`))
    .replace(HEADING_QUOTE_OR_BULLET, "$1\\$2")
    .replace(LIST_NUMBER, "$1\\.");
}

/** Undoes `toMarkdown`, for quoting the bot's own messages. */
export function fromMarkdown(markdown: string): string {
  return markdown.replace(ESCAPED, "$1$2");
}
