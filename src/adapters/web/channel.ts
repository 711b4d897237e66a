import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Clock } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import { describeError, type Log } from "../../domain/log.ts";
import type { Attachment, CommandSummary } from "../../domain/messages.ts";
import type { WebChatPort } from "../../domain/web-chat.ts";
import { phrase } from "../../domain/words.ts";
import type { Channel, ChannelLimits, Receive } from "../channel.ts";
import { stopped } from "../patience.ts";
import { assetRoutes } from "./assets.ts";
import { joinRoutes } from "./join.ts";
import { createStreams } from "./listen.ts";
import { tooBig } from "./receive.ts";
import { chatRoutes } from "./routes.ts";
import { createSender } from "./send.ts";

/** Nothing outside sets the pace here. */
const WEB_LIMITS: ChannelLimits = { perSecond: 1000, chatGapMs: 0, groupGapMs: 0, uploadBytes: 50_000_000 };

export interface WebOptions {
  port: WebChatPort;
  receive: Receive;
  publicUrl: string;
  commands: CommandSummary[];
  clock: Clock;
  log: Log;
}

export interface WebChannel extends Channel {
  /** They work in any process, listening or not. Mount them behind `guard`. */
  routes: Hono;
  /** Ends the pages' live connections, which would keep the server from closing. Stopping `listen` does it too. */
  endStreams(): void;
}

export function createWebChannel(options: WebOptions): WebChannel {
  const { port, log } = options;
  const streams = createStreams(options);
  const routes = new Hono()
    .onError((error, c) => {
      if (error instanceof HTTPException) return error.getResponse();
      log.error(describeError(error), "A web chat request failed");
      return c.text("Something went wrong. Please try again.", 500);
    })
    .route("/", assetRoutes())
    .route("/", joinRoutes(options))
    .get("/chat/events", streams.open)
    .route("/chat/:chatId", chatRoutes(options));

  async function download(attachment: Attachment): Promise<Uint8Array> {
    if ((attachment.bytes ?? 0) > LIMITS.attachmentBytes) throw tooBig();
    const bytes = await port.file(attachment.ref);
    if (!bytes) throw new PlainError(phrase("web-file-gone"));
    return bytes;
  }

  return {
    name: "web",
    limits: WEB_LIMITS,
    routes,
    endStreams: streams.endAll,
    async listen(_receive, stop) {
      await stopped(stop);
      streams.endAll();
    },
    ...createSender({ port, log, flash: streams.flash }),
    download,
    health: () => ({ ok: true }),
  };
}
