import { onTestFinished, vi } from "vitest";
import type { Attempt, Channel, ChannelMemory, Receive, Sent } from "../../src/adapters/channel.ts";
import type { Card } from "../../src/domain/cards.ts";
import { systemClock } from "../../src/domain/clock.ts";
import { newId } from "../../src/domain/ids.ts";
import { type Address, type Incoming, privateChat } from "../../src/domain/messages.ts";
import { releaseToAdult } from "../../src/safety/release.ts";
import type { User } from "../emulators/platform.ts";

export const COMMANDS = [
  { name: "start", description: "Pair this account", usage: "CODE" },
  { name: "help", description: "See what I can do", usage: "" },
  { name: "quiz", description: "Start a quiz", usage: "TOPIC" },
];

/** One pixel. */
export const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 40_000, interval: 5 });
}

/** What the app hands every channel. `paired` and `logged` are the test's to fill and read. */
export function surroundings() {
  const facts = new Map<string, string>();
  const paired: string[] = [];
  const logged: unknown[] = [];
  const memory: ChannelMemory = {
    get: async (key) => facts.get(key) ?? null,
    set: async (key, value) => void facts.set(key, value),
    accountIds: async () => paired,
  };
  const write = (...entry: unknown[]) => void logged.push(entry);
  const log = { info: write, warn: write, error: write };
  return { commands: COMMANDS, memory, log, clock: systemClock, paired, logged };
}

/** Listens until `stop` is called or the test ends. A message counts as stored once `store` has resolved. */
export function startListening(channel: Channel, store: Receive = async () => {}) {
  const stored: Incoming[] = [];
  const controller = new AbortController();
  const listening = channel.listen(async (incoming, heldUpBy) => {
    if (heldUpBy) throw heldUpBy;
    await store(incoming);
    stored.push(incoming);
  }, controller.signal);
  let read = 0;

  async function stop() {
    controller.abort();
    await listening;
  }

  function next(): Promise<Incoming> {
    return eventually(() => {
      const incoming = stored[read];
      if (!incoming) throw new Error("Nothing more was received.");
      read += 1;
      return incoming;
    });
  }

  onTestFinished(stop);
  return { stored, next, stop };
}

export async function listen(channel: Channel, store?: Receive) {
  const inbox = startListening(channel, store);
  await eventually(() => {
    const health = channel.health();
    if (!health.ok) throw new Error(health.problem);
  });
  return inbox;
}

export function send(channel: Channel, to: User | Address, card: Card, attempt: Partial<Attempt> = {}): Promise<Sent> {
  const address = "chatId" in to ? to : privateChat(channel.name, to.id);
  return channel.send(address, releaseToAdult(card), { key: newId(), partsSent: 0, file: null, ...attempt });
}

export function idOf(sent: Sent): string {
  if (!("messageId" in sent)) throw new Error(`The message was not sent: ${JSON.stringify(sent)}`);
  return sent.messageId;
}

/** A store that holds every message until it is opened. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
