import type { Diagnosis } from "../adapters/diagnosis.ts";
import type { Config } from "../config.ts";

export const BOTS = ["telegram", "discord"] as const;
export type BotName = (typeof BOTS)[number];
export const BOT_TITLES: Record<BotName, string> = { telegram: "Telegram", discord: "Discord" };

export interface Bot {
  diagnose(): Promise<Diagnosis>;
  /** Rejects when it cannot tell. */
  canMessage(accountId: string): Promise<boolean>;
}

/** Null if that platform is switched off. Its SDK is loaded only if it is on. */
export async function loadBot({ telegram, discord }: Config, name: BotName): Promise<Bot | null> {
  if (name === "telegram" && telegram) {
    const { diagnoseTelegram, canMessage } = await import("../adapters/telegram/diagnose.ts");
    return { diagnose: () => diagnoseTelegram(telegram), canMessage: (id) => canMessage(telegram, id) };
  }
  if (name === "discord" && discord) {
    const { diagnoseDiscord, canMessage } = await import("../adapters/discord/diagnose.ts");
    return { diagnose: () => diagnoseDiscord(discord), canMessage: (id) => canMessage(discord, id) };
  }
  return null;
}
