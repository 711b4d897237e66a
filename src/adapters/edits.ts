import { digest } from "../domain/ids.ts";
import type { Incoming } from "../domain/messages.ts";
import type { Receive } from "./channel.ts";
import { Recent } from "./recent.ts";

const MESSAGES_REMEMBERED = 5000;

/** Platforms report an edit when a link gains a preview or a message is pinned. This passes on only what is new. */
export function editFilter(): (incoming: Incoming, receive: Receive) => Promise<void> {
  const contents = new Recent<string>(MESSAGES_REMEMBERED);
  return async (incoming, receive) => {
    const key = `${incoming.address.chatId}:${incoming.messageId}`;
    const files = incoming.attachments.map(({ kind, bytes }) => [kind, bytes]);
    const content = digest(JSON.stringify([incoming.text, incoming.addressed, files]));
    if (contents.get(key) === content) return;
    await receive(incoming);
    contents.set(key, content);
  };
}
