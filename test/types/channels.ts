import type { Attempt, Channel } from "../../src/adapters/channel.ts";
import type { Address } from "../../src/domain/messages.ts";
import type { Checked } from "../../src/safety/checked.ts";
import type { Lifeline } from "../../src/safety/release.ts";

export function channelsSendOnlyCheckedMessages(
  channel: Channel,
  to: Address,
  checked: Checked,
  attempt: Attempt,
): void {
  channel.send(to, checked, attempt);
  // @ts-expect-error A card has not been checked.
  channel.send(to, { text: "161" }, attempt);
  // @ts-expect-error Nor has a look-alike.
  channel.send(to, { card: { text: "161" }, adultsOnly: false }, attempt);
  // @ts-expect-error Nor has a checked message with its words swapped.
  channel.send(to, { ...checked, card: { text: "161" } }, attempt);
}

export function onlyCrisisWordsSkipTheGuard(checked: Checked): Lifeline {
  // @ts-expect-error An ordinary message cannot pass for a crisis reply.
  return checked;
}
