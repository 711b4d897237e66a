import {
  ApplicationCommandOptionType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { CommandSummary } from "../../domain/messages.ts";
import { shorten } from "../split.ts";

const DESCRIPTION_LIMIT = 100;

/** Arguments are one optional line of text, so a slash command is read by the same code as a typed one. */
export function slashCommand({
  name,
  description,
  usage,
}: CommandSummary): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const details = { type: ApplicationCommandOptionType.String, name: "details" } as const;
  return {
    name,
    description: shorten(description, DESCRIPTION_LIMIT),
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    options: usage ? [{ ...details, description: shorten(usage, DESCRIPTION_LIMIT) }] : [],
  };
}
