import { describeError, type Log } from "../../domain/log.ts";
import type { WebChatPort } from "../../domain/web-chat.ts";
import type { Channel, Sent } from "../channel.ts";

type Sender = Pick<Channel, "send" | "edit" | "showProgress">;

export function createSender({ port, log }: { port: WebChatPort; log: Log }): Sender {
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
    send: (to, message, { key, file }) => outcomeOf(port.post(to.chatId, key, message.card, file), key),
    edit: (to, messageId, message) => outcomeOf(port.revise(to.chatId, messageId, message.card), messageId),
    showProgress: (to, line) => port.showProgress(to.chatId, line.card.text).catch(() => {}),
  };
}
