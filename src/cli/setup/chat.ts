import { confirm, note } from "@clack/prompts";
import type { Env } from "../../config.ts";
import { BOT_TITLES, type BotName, loadBot } from "../bots.ts";
import { answer, askSecret, askUntilItWorks } from "./prompts.ts";

export const WHO_SEES_WHAT = `The web chat runs on this computer, with no account or age limit.

Telegram and Discord can buzz your phone with an alert. Each company
can read what goes through it: bot chats are not end-to-end encrypted.
  Telegram is for 18 or over in the UK, the EU and Australia.
  Discord is for 13 or over, and up to 16 in some countries.

A good mix: Telegram or Discord for you, the web chat for children.
You can read your children's chats, and they are told so.`;

const STEPS: Record<BotName, string> = {
  telegram: `1. In Telegram, open a chat with @BotFather and send /newbot
2. Give your bot a name, then a username that ends in "bot".
3. BotFather replies with a token. It looks like 123456:ABC-def.`,
  discord: `1. Open https://discord.com/developers/applications
2. Press New Application and give it a name.
3. On its Bot page, switch on Message Content Intent and save.
4. On the same page, press Reset Token and copy the token.`,
};

/** Gives the changes, and the bot's link if it was reached. */
export async function askAboutBot(env: Env, name: BotName): Promise<{ changes: Env; link: string | null }> {
  const title = BOT_TITLES[name];
  const setting = `${name.toUpperCase()}_BOT_TOKEN`;
  const isOn = env[setting] !== undefined;
  const wanted = await answer(confirm({ message: `${isOn ? "Keep using" : "Use"} ${title}?`, initialValue: isOn }));
  if (!wanted) return { changes: { [setting]: undefined }, link: null };
  if (!isOn) note(STEPS[name], `Make a ${title} bot`);

  let link: string | null = null;
  const changes = await askUntilItWorks(
    env,
    async (soFar) => ({ [setting]: await askSecret(`the ${title} bot's token`, soFar[setting]) }),
    async (config) => {
      const diagnosis = await (await loadBot(config, name))?.diagnose();
      link = diagnosis?.link ?? null;
      return { success: `${title} works. Your bot is ${diagnosis?.botName}.`, findings: diagnosis?.findings ?? [] };
    },
  );
  return changes ? { changes, link } : { changes: {}, link: null };
}
