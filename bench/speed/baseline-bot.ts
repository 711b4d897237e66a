// What Hintling is measured against: the same debounce, three model calls in a row, no database and no checks.

import Anthropic from "@anthropic-ai/sdk";
import { Bot } from "grammy";

const { TELEGRAM_BOT_TOKEN, TELEGRAM_API_ROOT, DEBOUNCE_MS } = process.env;
const bot = new Bot(TELEGRAM_BOT_TOKEN, { client: { apiRoot: TELEGRAM_API_ROOT } });
const anthropic = new Anthropic();
const waiting = new Map<number, { texts: string[]; timer: NodeJS.Timeout }>();

async function answer(chatId: number, texts: string[]): Promise<void> {
  waiting.delete(chatId);
  let text = texts.join("\n");
  for (let call = 0; call < 3; call++) {
    const messages = [{ role: "user" as const, content: text }];
    const { content } = await anthropic.messages.create({ model: "claude-haiku-5-5", max_tokens: 2000, messages });
    text = content.find((block) => block.type === "text").text;
  }
  await bot.api.sendMessage(chatId, text);
}

bot.on("message:text", ({ chat, message }) => {
  const earlier = waiting.get(chat.id);
  clearTimeout(earlier?.timer);
  const texts = [...(earlier?.texts ?? []), message.text];
  waiting.set(chat.id, { texts, timer: setTimeout(() => answer(chat.id, texts), Number(DEBOUNCE_MS)) });
});

await bot.start({ onStart: () => console.log("The baseline is running.") });
