import { EventEmitter } from "node:events";
import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import { streamSSE } from "hono/streaming";
import { SECOND } from "../../domain/clock.ts";
import type { CommandSummary } from "../../domain/messages.ts";
import {
  DEVICE_COOKIE,
  EVERY_CHAT,
  type Stir,
  type Viewer,
  type WebChatPort,
  type WebMessage,
} from "../../domain/web-chat.ts";

const BEAT_MS = 20 * SECOND;
/** A heartbeat also makes up for any word that a page missed. With more pages open than this, they take turns. */
const CATCH_UPS_A_BEAT = 20;
const RECONNECT_MS = SECOND;

type Alarm = Pick<WebMessage, "id" | "card">;

export interface Streams {
  open(c: Context): Promise<Response>;
  /** Rings an alarm that could not be stored, on the chat's open pages. */
  flash(chatId: string, alarm: Alarm): void;
  endAll(): void;
}

function chatsOf({ own, tryOuts }: Viewer): string[] {
  return [EVERY_CHAT, ...[own, ...tryOuts].map(({ id }) => id)];
}

/**
 * One event stream for each open page. It carries no messages, only word of what changed: the page then fetches
 * all that is newer than the last revision it has, so a dropped connection loses nothing and repeats nothing.
 *
 *   viewer    the chats this browser may use; comes first, and as a heartbeat. The page catches up on them all.
 *   changed   the same, with the id of the one chat to catch up on.
 *   progress  the buddy is at work in a chat.
 *   alarm     an urgent alert that could not be stored, and so cannot be fetched.
 *   beat      a heartbeat that asks for nothing.
 *   unpaired  the last event.
 */
export function createStreams({ port, commands }: { port: WebChatPort; commands: CommandSummary[] }): Streams {
  const pages = new Set<{ end(): void } & Pick<Streams, "flash">>();
  const byChat = new EventEmitter().setMaxListeners(0);
  port.watch((stir) => byChat.emit(stir.chatId, stir));
  const commandNames = commands.map(({ name }) => name);

  async function relay(token: string | undefined, first: Viewer, tell: Tell, ended: AbortController): Promise<void> {
    let viewer = first;
    let chatIds: string[] = [];
    const end = () => ended.abort();

    async function look(chatId: string | null): Promise<void> {
      const now = await port.viewer(token);
      if (!now) return tell("unpaired", {}).then(end);
      viewer = now;
      if (!ended.signal.aborted) listenTo(chatsOf(viewer));
      await tell(chatId ? "changed" : "viewer", { ...viewer, commands: commandNames, chatId });
    }

    function hear({ chatId, progress }: Stir): void {
      if (chatId === EVERY_CHAT) return void look(null).catch(end);
      (progress ? tell("progress", { chatId, line: progress }) : look(chatId)).catch(end);
    }

    function listenTo(now: string[]): void {
      for (const chatId of chatIds) byChat.off(chatId, hear);
      chatIds = now;
      for (const chatId of chatIds) byChat.on(chatId, hear);
    }

    function beat(): void {
      const isOurTurn = Math.random() * pages.size < CATCH_UPS_A_BEAT;
      (isOurTurn ? look(null) : tell("beat", {})).catch(end);
    }

    function flash(chatId: string, alarm: Alarm): void {
      if (chatId === viewer.own.id) tell("alarm", alarm).catch(end);
    }

    const page = { flash, end };
    const heart = setInterval(beat, BEAT_MS).unref();
    const finished = new Promise((resolve) => ended.signal.addEventListener("abort", resolve));
    pages.add(page);
    listenTo(chatsOf(viewer));
    look(null).catch(end);

    await finished;
    pages.delete(page);
    listenTo([]);
    clearInterval(heart);
  }

  return {
    async open(c) {
      const token = getCookie(c, DEVICE_COOKIE);
      const viewer = await port.viewer(token);
      const response = streamSSE(c, async (stream) => {
        const tell: Tell = (event, data) => stream.writeSSE({ event, data: JSON.stringify(data), retry: RECONNECT_MS });
        // A page cannot read the status of a refused stream, so it is told in an event.
        if (!viewer) return tell("unpaired", {});
        const ended = new AbortController();
        stream.onAbort(() => ended.abort());
        await relay(token, viewer, tell, ended);
      });
      // The socket goes with the stream, and a proxy must not hold events back.
      response.headers.set("Connection", "close");
      response.headers.set("X-Accel-Buffering", "no");
      return response;
    },
    flash(chatId, alarm) {
      for (const page of pages) page.flash(chatId, alarm);
    },
    endAll() {
      for (const page of pages) page.end();
    },
  };
}

type Tell = (event: "viewer" | "changed" | "progress" | "alarm" | "beat" | "unpaired", data: object) => Promise<void>;
