import { isOggOpus } from "../chat/ogg.ts";
import type { UploadedFile } from "../chat/server.ts";
import { demand, type Embed, Refusal, type Row, VOICE_MESSAGE } from "./world.ts";

const FILE_BYTES = 20 * 1024 * 1024;
const NAME = /^[-_\p{Ll}\p{N}]{1,32}$/u;

export interface Draft {
  content?: string;
  embeds?: Embed[];
  components?: Row[];
  attachments?: { id: number; description?: string; duration_secs?: number; waveform?: string }[];
  flags?: number;
  allowed_mentions?: { parse?: string[] };
  nonce?: string;
  enforce_nonce?: boolean;
}

export interface Command {
  name: string;
  description: string;
  options?: Command[];
}

export function checkDraft(draft: Draft, files: UploadedFile[]): void {
  const { content = "", embeds = [], components = [], attachments = [], nonce = "" } = draft;
  demand(content.length <= 2000, "content must be 2000 or fewer in length");
  demand(content.isWellFormed(), "content is not valid UTF-8");
  demand(nonce.length <= 25, "nonce must be 25 or fewer in length");
  demand(embeds.length <= 10, "embeds must be 10 or fewer in length");
  let total = 0;
  for (const { title = "", description = "" } of embeds) {
    demand(title.length <= 256 && description.length <= 4096, "an embed's title or description is too long");
    demand(title.trim() || description.trim(), "an embed is empty");
    total += title.length + description.length;
  }
  demand(total <= 6000, "embed size exceeds maximum size of 6000");

  demand(components.length <= 5, "components must be 5 or fewer in length");
  const buttons = components.flatMap((row) => row.components);
  for (const row of components)
    demand(row.components.length >= 1 && row.components.length <= 5, "a row holds 1 to 5 buttons");
  for (const { label = "", custom_id = "" } of buttons) {
    demand(label.length >= 1 && label.length <= 80, "label must be between 1 and 80 in length");
    demand(custom_id.length >= 1 && custom_id.length <= 100, "custom_id must be between 1 and 100 in length");
  }
  demand(new Set(buttons.map((button) => button.custom_id)).size === buttons.length, "custom_id cannot be duplicated");

  for (const { id, description = "" } of attachments)
    demand(files[id] && description.length <= 1024, "a wrong attachment");
  if (files.some(({ bytes }) => bytes.length > FILE_BYTES)) throw new Refusal(413, 40005, "Request entity too large");
  if (draft.flags === VOICE_MESSAGE) checkVoiceMessage(draft, files);
}

function checkVoiceMessage(draft: Draft, [sound, ...others]: UploadedFile[]): void {
  const { content, embeds = [], components = [], attachments: [about] = [] } = draft;
  if (content || embeds.length + components.length > 0)
    throw new Refusal(400, 50159, "Voice messages do not support additional content.");
  if (!sound || others.length > 0 || !isOggOpus(sound.bytes))
    throw new Refusal(400, 50160, "Voice messages must have a single audio attachment.");
  if (!about?.duration_secs || !about.waveform)
    throw new Refusal(400, 50161, "Voice messages must have supporting metadata.");
  demand(Buffer.from(about.waveform, "base64").length <= 256, "waveform must have 256 or fewer points");
}

export function checkCommands(commands: Command[]): void {
  demand(commands.length <= 100, "too many commands");
  demand(new Set(commands.map(({ name }) => name)).size === commands.length, "names must be unique");
  for (const { name, description, options = [] } of commands) {
    demand(NAME.test(name), `"${name}" is not a valid name`);
    demand(description.length >= 1 && description.length <= 100, "description must be between 1 and 100 in length");
    checkCommands(options);
  }
}
