import { Api, GrammyError } from "grammy";
import { describeError } from "../../domain/log.ts";

export interface TelegramSettings {
  token: string;
  /** Telegram's own server unless set. */
  apiRoot?: string | null;
}

export interface TelegramWebhook {
  url: string;
  secret: string;
}

export const WEBHOOK_UNREACHABLE =
  "Telegram cannot deliver to the webhook. Check that its address can be reached from the internet.";

type GrammySignal = Parameters<Api["getMe"]>[0];

/** Longer than a long poll, and long enough for an upload from a home line. */
const TIMEOUT_SECONDS = 60;

export function rootOf({ apiRoot }: TelegramSettings): string {
  const root = apiRoot || "https://api.telegram.org";
  return root.endsWith("/") ? root.slice(0, -1) : root;
}

export function connect(settings: TelegramSettings): Api {
  return new Api(settings.token, { apiRoot: rootOf(settings), timeoutSeconds: TIMEOUT_SECONDS });
}

/** grammY is typed for a polyfill's signal, and works with Node's. */
export function until(signal: AbortSignal): GrammySignal {
  return signal as unknown as GrammySignal;
}

export function within(ms: number): GrammySignal {
  return until(AbortSignal.timeout(ms));
}

/** Whether Telegram turned a call down with any of these words. */
export function says(error: unknown, ...phrases: string[]): boolean {
  return error instanceof GrammyError && phrases.some((phrase) => error.description.toLowerCase().includes(phrase));
}

/** A token of the wrong shape gives 404. */
export function isBadToken(error: unknown): boolean {
  return error instanceof GrammyError && [401, 404].includes(error.error_code);
}

export function retryAfterMs(error: unknown): number | null {
  const seconds = error instanceof GrammyError ? error.parameters.retry_after : undefined;
  return seconds === undefined ? null : seconds * 1000;
}

/** What went wrong and the mend, in fixed words: a network error's own message holds the token. */
export function explainTrouble(error: unknown): string {
  if (isBadToken(error))
    return "Telegram refused the bot's token. Copy it again from @BotFather into TELEGRAM_BOT_TOKEN.";
  if (says(error, "bad webhook", "secret token")) {
    return "Telegram refused the webhook. It needs a public https address, and a secret of letters, digits, - and _.";
  }
  if (says(error, "conflict"))
    return "Another program is using this Telegram bot. Stop it, or give Hintling a bot of its own.";
  if (error instanceof GrammyError)
    return `Telegram is answering with error ${error.error_code}. This usually passes by itself.`;
  return "Telegram cannot be reached. Check the internet connection, and TELEGRAM_API_ROOT if you set it.";
}

export function logFields(error: unknown): Record<string, unknown> {
  const status = error instanceof GrammyError ? error.error_code : undefined;
  return { channel: "telegram", status, ...describeError(error) };
}
