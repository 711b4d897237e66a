import { timingSafeEqual } from "node:crypto";
import type { Update } from "grammy/types";
import { z } from "zod";
import { digest } from "../../domain/ids.ts";
import type { Log } from "../../domain/log.ts";
import type { Receive } from "../channel.ts";
import { logFields, type TelegramWebhook } from "./api.ts";
import type { Receiver } from "./receive.ts";

/** The secret shows that Telegram wrote the rest, which grammY's types describe. */
const AnUpdate = z.looseObject({ update_id: z.number() });

export type HandleWebhook = (request: Request, receive: Receive) => Promise<Response>;

/** Telegram sends an update again until it gets a 2xx, so that is given only once the update is stored. */
export function webhookHandler(webhook: TelegramWebhook | null, receiver: Receiver, log: Log): HandleWebhook {
  return async (request, receive) => {
    if (!webhook) return new Response(null, { status: 404 });
    const offered = request.headers.get("x-telegram-bot-api-secret-token");
    if (!offered || !isSameSecret(offered, webhook.secret)) return new Response(null, { status: 401 });
    const body = AnUpdate.safeParse(await request.json().catch(() => null));
    if (!body.success) return new Response(null, { status: 400 });

    const update: Update = body.data;
    try {
      receiver.acknowledge(update);
      await receiver.store(update, receive);
      return new Response(null, { status: 200 });
    } catch (error) {
      log.error(logFields(error), "A Telegram message could not be stored");
      return new Response(null, { status: 503 });
    }
  };
}

function isSameSecret(offered: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(digest(offered)), Buffer.from(digest(secret)));
}
