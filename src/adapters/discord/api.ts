import {
  type APIApplication,
  ApplicationFlags,
  DiscordAPIError,
  HTTPError,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  type RESTOptions,
  Routes,
} from "discord.js";
import { describeError } from "../../domain/log.ts";

export interface DiscordSettings {
  token: string;
  /** Discord's own server unless set. */
  apiUrl?: string | null;
}

export const BAD_TOKEN =
  "Discord refused the bot's token. Reset it on the Bot page of the Developer Portal, and put it in DISCORD_BOT_TOKEN.";

export function serverOf({ apiUrl }: DiscordSettings): Partial<RESTOptions> {
  return apiUrl ? { api: apiUrl.endsWith("/") ? apiUrl.slice(0, -1) : apiUrl } : {};
}

/** Neither retries nor waits out a limit: its callers decide what happens next. */
export function connect(settings: DiscordSettings): REST {
  return new REST({ ...serverOf(settings), retries: 0, rejectOnRateLimit: () => true }).setToken(settings.token);
}

export async function fetchApplication(rest: REST): Promise<APIApplication> {
  return (await rest.get(Routes.currentApplication())) as APIApplication;
}

/** Whether the owner has switched on the privileged intent that shows server messages which do not name the bot. */
export function readsAllMessages({ flags }: APIApplication): boolean {
  return (flags & (ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited)) !== 0;
}

/** After one 401 the SDK forgets the token and throws by itself, which spares the address a ban. */
export function isBadToken(error: unknown): boolean {
  if (error instanceof DiscordAPIError) return error.status === 401;
  return error instanceof Error && error.message.startsWith("Expected token to be set");
}

/** Whether Discord understood the request and will never grant it. */
export function isRefusal(error: unknown): error is DiscordAPIError {
  return (
    error instanceof DiscordAPIError &&
    !isBadToken(error) &&
    error.code !== RESTJSONErrorCodes.OpeningDirectMessagesTooFast
  );
}

export function retryAfterMs(error: unknown): number | null {
  return error instanceof RateLimitError ? Math.ceil(Math.max(error.retryAfter, error.timeToReset)) : null;
}

export function explainTrouble(error: unknown): string {
  if (isBadToken(error)) return BAD_TOKEN;
  if (statusOf(error)) return `Discord is answering with error ${statusOf(error)}. This usually passes by itself.`;
  return "Discord cannot be reached. Check the internet connection, and DISCORD_API_URL if you set it.";
}

/** Undefined when Discord gave no answer. */
export function statusOf(error: unknown): number | undefined {
  if (error instanceof RateLimitError) return 429;
  return error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
}

export function logFields(error: unknown): Record<string, unknown> {
  return { channel: "discord", status: statusOf(error), ...describeError(error) };
}
