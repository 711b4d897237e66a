import { describeError, type Log } from "../../domain/log.ts";
import type { WebChatPort } from "../../domain/web-chat.ts";
import type { Channel, Sent } from "../channel.ts";
import type { Streams } from "./listen.ts";

type Sender = Pick<Channel, "send" | "edit" | "showProgress">;

export function createSender({ port, log, flash }: { port: WebChatPort; log: Log } & Pick<Streams, "flash">): Sender {
  async function outcomeOf(storing: Promise<boolean>, messageId: string): Promise<Sent> {
    try {
      if (await storing) return { outcome: "posted", messageId };
      return { outcome: "refused", reason: "No browser is paired with that chat, or the message is gone." };
    } catch (error) {
      log.warn(describeError(error), "A web chat message could not be stored");
      return { outcome: "retry", afterMs: null, partsSent: 0 };
    }
  }

  return {
    // The attempt's key is the message's id, so a second try adds nothing.
    async send(to, { card }, { key, file }) {
      const sent = await outcomeOf(port.post(to, key, card, file), key);
      if (sent.outcome === "retry" && card.isAlarm) flash(to.chatId, { id: key, card });
      return sent;
    },
    edit: (to, messageId, message) => outcomeOf(port.revise(to.chatId, messageId, message.card), messageId),
    showProgress: (to, line) => port.showProgress(to.chatId, line.card.text).catch(() => {}),
  };
}
