import { setTimeout as sleep } from "node:timers/promises";
import { Client, GatewayIntentBits, Options, SimpleShardingStrategy, WebSocketShardStatus } from "discord.js";
import { type DiscordSettings, serverOf } from "./api.ts";

const INTENTS = [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages, GatewayIntentBits.DirectMessages];
const HANDSHAKE_CHECKS = 100;

export interface Gateway {
  client: Client;
  close(): Promise<void>;
}

/** A client for its raw events alone: they need no cache, so a cold one drops nothing and a long run keeps nothing. */
export function createGateway(settings: DiscordSettings, readsAllMessages: boolean): Gateway {
  let closed = false;
  let shards: SimpleShardingStrategy | undefined;
  const keepOnlyBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }) => id === client.user?.id };
  const client: Client = new Client({
    intents: readsAllMessages ? [...INTENTS, GatewayIntentBits.MessageContent] : INTENTS,
    rest: serverOf(settings),
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: keepOnlyBot,
      GuildMemberManager: keepOnlyBot,
    }),
    ws: {
      buildStrategy(manager) {
        // The SDK's `destroy` misses a shard that is between two tries, which would then log in again for ever.
        // Every try begins by asking for the session, so once closed that question gets no answer.
        const { retrieveSessionInfo } = manager.options;
        manager.options.retrieveSessionInfo = (shardId) =>
          closed ? new Promise(() => {}) : retrieveSessionInfo(shardId);
        shards = new SimpleShardingStrategy(manager);
        return shards;
      },
    },
  });

  async function isConnecting(): Promise<boolean> {
    const statuses = await shards?.fetchStatus();
    return statuses?.some((status) => status === WebSocketShardStatus.Connecting) ?? false;
  }

  return {
    client,
    async close() {
      // Nor does `destroy` close a socket that is still opening, whose failure would then be an uncaught error.
      for (let check = 0; check < HANDSHAKE_CHECKS && (await isConnecting()); check += 1) await sleep(20);
      closed = true;
      await client.destroy();
    },
  };
}
