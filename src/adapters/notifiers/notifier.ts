import type { Link } from "../../domain/cards.ts";
import type { Log } from "../../domain/log.ts";
import type { NotifierName } from "../../domain/messages.ts";
import type { Channel } from "../channel.ts";
import { stopped } from "../patience.ts";

/** A way to buzz an adult's phone. It only sends, and what it is given names nobody. */
export interface Notifier {
  readonly name: NotifierName;
  /** Never rejects. */
  notify(address: string, ping: Ping): Promise<Pinged>;
}

export interface Ping {
  title: string;
  text: string;
  isUrgent: boolean;
  /** Where it is acknowledged. */
  link: Link | null;
}

/** `reason` is for the log, so it holds no address or password. */
export type Pinged = { outcome: "delivered" } | { outcome: "retry" | "refused"; reason: string };

export const NOTIFY_TIMEOUT_MS = 15_000;

/** As a channel, a notifier gets the outbox's retries and an alert's escalation. A card's first paragraph is its title. */
export function asChannel({ name, notify }: Notifier, log: Log): Channel {
  return {
    name,
    limits: { perSecond: 5, chatGapMs: 0, groupGapMs: 0, uploadBytes: 0 },
    listen: (_receive, stop) => stopped(stop),
    async send({ chatId }, { card }, { key }) {
      const paragraphs = card.text.split("\n\n");
      const [title = "", ...rest] = paragraphs.length > 1 ? paragraphs : ["Hintling", card.text];
      const ping = { title, text: rest.join("\n\n"), isUrgent: card.isAlarm === true, link: card.link ?? null };
      const pinged = await notify(chatId, ping);
      if (pinged.outcome === "delivered") return { outcome: "delivered", messageId: key };
      const { outcome, reason } = pinged;
      log.warn({ channel: name, reason }, "a notification was not sent");
      return outcome === "refused" ? { outcome, reason } : { outcome, afterMs: null, partsSent: 0 };
    },
    edit: async () => ({ outcome: "refused", reason: "A notification cannot be changed." }),
    showProgress: async () => {},
    download: () => Promise.reject(new Error("A notifier receives nothing")),
    health: () => ({ ok: true }),
  };
}
