import type { Clock } from "../../domain/clock.ts";
import type { Log } from "../../domain/log.ts";
import type { CommandSummary } from "../../domain/messages.ts";
import type { Channel, ChannelLimits, ChannelMemory } from "../channel.ts";
import { downloadFile } from "../files.ts";
import { connect, type DiscordSettings } from "./api.ts";
import { DirectChannels } from "./direct.ts";
import { createListener } from "./listen.ts";
import { locateFile } from "./receive.ts";
import { createSender } from "./send.ts";

/** A chat takes short bursts. Its real allowance comes in Discord's headers, and a send past it is a `retry`. */
const LIMITS: ChannelLimits = { perSecond: 40, chatGapMs: 250, groupGapMs: 250, uploadBytes: 20 * 1024 * 1024 };

export interface DiscordOptions extends DiscordSettings {
  commands: CommandSummary[];
  memory: ChannelMemory;
  log: Log;
  clock: Clock;
}

export function createDiscordChannel({ commands, memory, log, clock, ...settings }: DiscordOptions): Channel {
  const rest = connect(settings);
  const direct = new DirectChannels(rest);
  return {
    name: "discord",
    limits: LIMITS,
    ...createListener({ settings, rest, direct, commands, memory, log, clock }),
    ...createSender({ rest, direct, log, clock }),
    download: (attachment) => downloadFile(attachment, () => locateFile(rest, attachment.ref)),
  };
}
