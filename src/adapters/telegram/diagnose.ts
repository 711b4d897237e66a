import { SECOND } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Diagnosis, type Finding, unusable } from "../diagnosis.ts";
import {
  connect,
  explainTrouble,
  says,
  type TelegramSettings,
  type TelegramWebhook,
  WEBHOOK_UNREACHABLE,
  within,
} from "./api.ts";

const PATIENCE_MS = 10 * SECOND;

/** Changes nothing and takes no updates, so it is safe while the bot runs. */
export async function diagnoseTelegram(
  settings: TelegramSettings & { webhook?: TelegramWebhook | null },
): Promise<Diagnosis> {
  const api = connect(settings);
  try {
    const [bot, hook] = await Promise.all([api.getMe(within(PATIENCE_MS)), api.getWebhookInfo(within(PATIENCE_MS))]);
    const findings: Finding[] = [];
    const warn = (text: string) => findings.push({ level: "warning", text });
    if (!bot.can_join_groups) {
      warn(
        "The bot cannot join groups. To use it in a family group, send /setjoingroups to @BotFather and choose Enable.",
      );
    } else if (!bot.can_read_all_group_messages) {
      warn(
        "Privacy mode is on, so in a group the bot misses messages that mention it. Private chats are fine. " +
          "Make it an admin of the group, or send /setprivacy to @BotFather, choose Disable and add it to the group again.",
      );
    }
    if (hook.url && hook.url !== settings.webhook?.url) {
      warn(
        `This bot's messages go to a webhook at ${new URL(hook.url).host}. Hintling takes them over when it starts. ` +
          "If another program needs them, ask @BotFather for a new bot.",
      );
    } else if (hook.url && hook.pending_update_count > 0 && hook.last_error_date) {
      findings.push({
        level: "problem",
        text: WEBHOOK_UNREACHABLE,
      });
    }
    return { botName: bot.username, link: `https://t.me/${bot.username}`, findings };
  } catch (error) {
    return unusable(explainTrouble(error));
  }
}

/** Shows a moment's typing, which Telegram refuses just as it would a message. Rejects when it cannot tell. */
export async function canMessage(settings: TelegramSettings, accountId: string): Promise<boolean> {
  try {
    return await connect(settings).sendChatAction(accountId, "typing", {}, within(PATIENCE_MS));
  } catch (error) {
    if (says(error, "forbidden", "bad request")) return false;
    throw new PlainError(explainTrouble(error));
  }
}
