import { PermissionsBitField, RESTJSONErrorCodes, Routes } from "discord.js";
import { PlainError } from "../../domain/errors.ts";
import { type Diagnosis, type Finding, unusable } from "../diagnosis.ts";
import { connect, type DiscordSettings, explainTrouble, fetchApplication, isRefusal, readsAllMessages } from "./api.ts";
import { DirectChannels } from "./direct.ts";

const PERMISSIONS = PermissionsBitField.resolve([
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
]);

/** Changes nothing and opens no gateway connection, so it is safe while the bot runs. */
export async function diagnoseDiscord(settings: DiscordSettings): Promise<Diagnosis> {
  const rest = connect(settings);
  try {
    const application = await fetchApplication(rest);
    const servers = (await rest.get(Routes.userGuilds())) as unknown[];
    const link = `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
    const findings: Finding[] = [];
    if (servers.length === 0) {
      const text = `The bot is in no server, and Discord lets it message only people who share one with it. Invite it to your family's: ${link}`;
      findings.push({ level: "problem", text });
    }
    if (application.interactions_endpoint_url) {
      const text =
        "Buttons and slash commands go to another address. Clear the Interactions Endpoint URL in the Developer Portal.";
      findings.push({ level: "problem", text });
    }
    if (!readsAllMessages(application)) {
      const text =
        "In a server the bot sees only messages that mention it. Private chats are fine. " +
        "To have it watch for worries in server talk too, switch on Message Content Intent in the Developer Portal.";
      findings.push({ level: "warning", text });
    }
    return { botName: application.bot?.username ?? application.name, link, findings };
  } catch (error) {
    return unusable(explainTrouble(error));
  }
}

/**
 * Opening a chat works even with someone who has blocked the bot, so this offers an empty message, which is never
 * posted: Discord either objects that it is empty or, first, that the person cannot be messaged. Rejects when it cannot tell.
 */
export async function canMessage(settings: DiscordSettings, accountId: string): Promise<boolean> {
  const rest = connect(settings);
  try {
    await rest.post(Routes.channelMessages(await new DirectChannels(rest).open(accountId)), { body: {} });
    return true;
  } catch (error) {
    if (isRefusal(error)) return error.code === RESTJSONErrorCodes.CannotSendAnEmptyMessage;
    throw new PlainError(explainTrouble(error));
  }
}
