import type { Clock } from "../../domain/clock.ts";
import type { Log } from "../../domain/log.ts";
import type { CommandSummary } from "../../domain/messages.ts";
import type { Channel, ChannelLimits } from "../channel.ts";
import { downloadFile } from "../files.ts";
import { connect, rootOf, type TelegramSettings, type TelegramWebhook } from "./api.ts";
import { createListener } from "./listen.ts";
import { createReceiver } from "./receive.ts";
import { createSender } from "./send.ts";
import { type HandleWebhook, webhookHandler } from "./webhook.ts";

const LIMITS: ChannelLimits = { perSecond: 30, chatGapMs: 1000, groupGapMs: 3000, uploadBytes: 50_000_000 };

export interface TelegramOptions extends TelegramSettings {
  /** Long polling unless set. */
  webhook?: TelegramWebhook | null;
  commands: CommandSummary[];
  log: Log;
  clock: Clock;
}

export interface TelegramChannel extends Channel {
  /** Works in any process, listening or not. */
  handleWebhook: HandleWebhook;
}

export function createTelegramChannel(options: TelegramOptions): TelegramChannel {
  const { token, commands, log, clock, webhook = null } = options;
  const api = connect(options);
  const commandNames = new Set(commands.map(({ name }) => name));
  const receiver = createReceiver(api, commandNames, clock);
  return {
    name: "telegram",
    limits: LIMITS,
    ...createListener({ api, receiver, webhook, commands, log, clock }),
    ...createSender({ api, commands: commandNames, log, clock }),
    handleWebhook: webhookHandler(webhook, receiver, log),
    download: (attachment) =>
      downloadFile(attachment, async () => {
        const file = await api.getFile(attachment.ref);
        return `${rootOf(options)}/file/bot${token}/${file.file_path}`;
      }),
  };
}
