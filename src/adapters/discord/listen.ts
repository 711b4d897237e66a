import { type Client, Events, GatewayCloseCodes, GatewayDispatchEvents, Routes } from "discord.js";
import { pause } from "../../domain/bell.ts";
import type { Log } from "../../domain/log.ts";
import type { CommandSummary } from "../../domain/messages.ts";
import type { Channel } from "../channel.ts";
import { backOff, persist, stopped } from "../patience.ts";
import {
  BAD_TOKEN,
  type DiscordSettings,
  explainTrouble,
  fetchApplication,
  isBadToken,
  isRefusal,
  logFields,
  readsAllMessages,
  retryAfterMs,
} from "./api.ts";
import { noteFirstStart, type Reading } from "./catch-up.ts";
import { slashCommand } from "./commands.ts";
import { createGateway } from "./gateway.ts";
import { Intake } from "./intake.ts";
import type { Reader } from "./receive.ts";

const NOT_CONNECTED = "Hintling has not yet connected to Discord.";
const RECONNECTING = "The connection to Discord was lost. Hintling is trying again: check the internet connection.";
const NOT_STORING = "Discord messages are waiting because they cannot be stored. Check the database.";
const FATAL_CLOSES: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.DisallowedIntents]:
    "Discord refused the Message Content intent. Restart Hintling, which asks for it only while it is on in the Developer Portal.",
};

interface Listening extends Reading {
  settings: DiscordSettings;
  commands: CommandSummary[];
  log: Log;
}

export function createListener(given: Listening): Pick<Channel, "listen" | "health"> {
  const { settings, rest, commands, log } = given;
  let problem: string | null = NOT_CONNECTED;
  let current: Intake | null = null;

  function report(trouble: string, fields: Record<string, unknown> = { channel: "discord" }): void {
    if (trouble !== problem) log.warn(fields, trouble);
    problem = trouble;
  }

  function inBackground(work: Promise<unknown>): void {
    work.catch((error) => log.warn(logFields(error), "A Discord event was not fully handled"));
  }

  function route(client: Client, intake: Intake, isFirstStart: boolean): void {
    const reader: Reader = {
      botId: "",
      botRoleIn: (guildId) => client.guilds.cache.get(guildId)?.roles.botRoleFor(reader.botId)?.id,
      commands: new Set(commands.map(({ name }) => name)),
    };
    client.ws.on(GatewayDispatchEvents.Ready, ({ user }) => {
      const nothingMissed = isFirstStart && reader.botId === "";
      reader.botId = user.id;
      problem = null;
      inBackground(intake.afterLogin(reader, nothingMissed));
    });
    client.ws.on(GatewayDispatchEvents.Resumed, () => {
      problem = null;
    });
    client.ws.on(GatewayDispatchEvents.MessageCreate, (message) =>
      inBackground(intake.message(message, "message", reader)),
    );
    client.ws.on(GatewayDispatchEvents.MessageUpdate, (message) =>
      inBackground(intake.message(message, "edit", reader)),
    );
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (event) =>
      inBackground(intake.interaction(event, client.rest)),
    );
    client.on(Events.Error, (error) => log.warn(logFields(error), "The Discord client reported an error"));
  }

  async function publishCommands(applicationId: string): Promise<void> {
    await rest.put(Routes.applicationCommands(applicationId), { body: commands.map(slashCommand) }).catch((error) => {
      if (!isRefusal(error)) throw error;
      log.warn(logFields(error), "Discord refused the slash commands");
    });
  }

  /** Resolves on `stop` or on a close that no retry can mend. The SDK resumes after any other by itself. */
  async function stayConnected(intake: Intake, isFirstStart: boolean, stop: AbortSignal): Promise<void> {
    const application = await fetchApplication(rest);
    const { client, close } = createGateway(settings, readsAllMessages(application));
    route(client, intake, isFirstStart);
    client.ws.once(GatewayDispatchEvents.Ready, () =>
      inBackground(persist(() => publishCommands(application.id), stop)),
    );
    client.on(Events.ShardReconnecting, () => report(RECONNECTING));
    try {
      await new Promise<void>((resolve, reject) => {
        client.on(Events.ShardDisconnect, ({ code }) => {
          report(
            FATAL_CLOSES[code] ??
              `Discord closed the connection for good, with code ${code}. Update Hintling and restart it.`,
          );
          resolve();
        });
        stopped(stop).then(resolve);
        client.login(settings.token).catch(reject);
      });
    } finally {
      client.removeAllListeners(Events.ShardReconnecting);
      await close().catch((error) => log.warn(logFields(error), "The Discord connection did not close cleanly"));
    }
  }

  return {
    async listen(receive, stop) {
      const intake = new Intake(given, receive, stop);
      current = intake;
      const isFirstStart = await persist(() => noteFirstStart(given), stop).catch(() => false);
      for (let failures = 1; !stop.aborted; failures += 1) {
        try {
          await stayConnected(intake, isFirstStart && failures === 1, stop);
          break;
        } catch (error) {
          report(explainTrouble(error), logFields(error));
          if (isBadToken(error)) break;
          await pause(retryAfterMs(error) ?? backOff(failures), stop);
        }
      }
      // Logging in again could not help, and a thousand logins in a day make Discord reset the token.
      await stopped(stop);
      await intake.finished();
      problem = NOT_CONNECTED;
    },

    health() {
      const trouble = problem ?? (current?.stuck ? NOT_STORING : null);
      return trouble ? { ok: false, problem: trouble } : { ok: true };
    },
  };
}
