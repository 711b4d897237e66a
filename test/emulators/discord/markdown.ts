import type { Seen } from "../platform.ts";
import { type Embed, type Message, VOICE_MESSAGE, type World } from "./world.ts";

type Rule = [pattern: RegExp, shown: (inner: string) => string];

/** Every letter but the h of http. */
const STARTS_NO_RULE = /[a-gi-zA-Z]/;

const asIs = (inner: string) => inner;

const LINE_MARKS: Rule[] = [
  [/ *(?:#{1,3}|-#|>>>|>) +/y, () => ""],
  [/ *[-*] +/y, () => "• "],
  // A list is renumbered, so what was typed is not what is shown.
  [/ *\d+\. +/y, () => "№ "],
];

const INLINE: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, asIs],
  [/<(https?:\/\/[^\s>]+)>/y, asIs],
  [/(https?:\/\/[^\s<]+[^\s<.,:;"')\]])/y, asIs],
  [/`+([^`]+)`+/y, asIs],
  [/\[([^\]]+)\]\(<?https?:[^)]+\)/y, render],
  [/\*\*(.+?)\*\*/sy, render],
  [/__(.+?)__/sy, render],
  [/~~(.+?)~~/sy, render],
  [/\|\|(.+?)\|\|/sy, () => "▒▒▒"],
  [/\*(\S.*?)\*/sy, render],
  [/_([^_]+)_\b/y, render],
  [/<(?:@[!&]?|#|t:|a?:\w+:)\d+(?::\w)?>/y, () => "(a mention, time or emoji)"],
  [/:(?:smile|100|1234|x):/y, () => "🙂"],
];

/** What Discord's apps show for some markdown. */
export function render(source: string): string {
  let shown = "";
  let at = 0;
  while (at < source.length) {
    const rules = at === 0 || source[at - 1] === "\n" ? [...LINE_MARKS, ...INLINE] : INLINE;
    const [text, length] = applyFirst(rules, source, at);
    shown += text;
    at += length;
  }
  return shown;
}

function applyFirst(rules: Rule[], source: string, at: number): [string, number] {
  if (STARTS_NO_RULE.test(source.charAt(at))) return [source.charAt(at), 1];
  for (const [pattern, shown] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (match) return [shown(match[1] ?? ""), match[0].length];
  }
  return [source.charAt(at), 1];
}

/** What a spoiler hides, when it covers the embed's whole description. */
function hiddenIn({ description = "" }: Embed): string | null {
  const covered = description.startsWith("||") && description.indexOf("||", 2) === description.length - 2;
  return covered ? description.slice(2, -2) : null;
}

function lines(pieces: (string | null | undefined)[]): string {
  return pieces.flatMap((piece) => (piece ? [render(piece).trim()] : [])).join("\n");
}

export function asSeen(world: World, message: Message): Omit<Seen, "at"> {
  const open = message.embeds.filter((embed) => hiddenIn(embed) === null);
  const closed = message.embeds.filter((embed) => hiddenIn(embed) !== null);
  const attached = message.attachments.flatMap(({ id }) => world.files.get(id) ?? []);
  const isVoice = message.flags === VOICE_MESSAGE;
  const files = isVoice ? [] : attached;
  return {
    id: message.id,
    text: [lines([message.content]), ...open.map(({ title, description }) => lines([title, description]))]
      .join("\n\n")
      .trim(),
    folded: lines(closed.flatMap((embed) => [embed.title, hiddenIn(embed)])) || null,
    buttons: message.components.flatMap((row) =>
      row.components.map(({ label = "", custom_id = "" }) => ({ label, id: custom_id })),
    ),
    files: files.filter(({ name }) => !name.endsWith(".png")),
    pictures: files.filter(({ name }) => name.endsWith(".png")).map(({ bytes }) => bytes),
    ...(isVoice && { voiceNote: attached[0] }),
  };
}
