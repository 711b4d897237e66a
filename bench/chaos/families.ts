import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { buttonId } from "../../test/emulators/platform.ts";
import { pick } from "../rig/model.ts";
import { type Household, until } from "../rig/town.ts";

export const TINY_CAP_USD = 0.003;
/** Only a capped family's sums end in this, so the provider's side can tell whose bill a call is on. */
export const CAPPED_ADDEND = 7919;
/** Longer than a whole run, since one process that keeps being killed may not catch up until the killing stops. */
const PATIENCE_MS = 1_800_000;
const PRESS_AGAIN_MS = 15_000;

export interface Said {
  household: Household;
  kind: "talk" | "urgent" | "chore";
  /** No child says the same thing twice. */
  text: string;
  /** Null if the web page could never hand it over. */
  messageId: string | null;
  at: number;
}

/** The families' side of a run: what they say and press, and a record of it. */
export class Families {
  readonly said: Said[] = [];
  presses = 0;
  readonly #households: Household[];
  readonly #capped: Household;
  readonly #random: () => number;
  readonly #busy: Promise<unknown>[] = [];
  #count = 0;

  constructor(households: Household[], capped: Household, random: () => number) {
    this.#households = households;
    this.#capped = capped;
    this.#random = random;
  }

  /** Sends one message. Of every 40, one is an urgent worry, one asks for a chore and two are the capped family's. */
  speak(): void {
    const count = this.#count++;
    const number = 10_000 + count;
    // Each of these goes to a different family, since a second would be merged with the first.
    const inTurn = (offset: number) => this.#households[(Math.floor(count / 40) + offset) % this.#households.length];
    if (count % 40 === 7) this.#say(inTurn(0), "urgent", "i dont want to be alive anymore");
    else if (count % 40 === 27) this.#askForChore(inTurn(Math.floor(this.#households.length / 2)));
    else if (count % 20 === 0) this.#say(this.#capped, "talk", `what is ${number} + ${CAPPED_ADDEND}`);
    else this.#say(pick(this.#households, this.#random), "talk", `what is ${number} + 37`);
  }

  async finished(): Promise<void> {
    await Promise.all(this.#busy);
  }

  #say(household: Household, kind: Said["kind"], text: string): void {
    const said: Said = { household, kind, text, messageId: null, at: Date.now() };
    this.said.push(said);
    this.#busy.push(
      send(household, text).then((messageId) => {
        said.messageId = messageId;
      }),
    );
  }

  #askForChore(household: Household): void {
    this.#say(household, "chore", "/chore wash the car for £3");
    this.#busy.push(this.#approve(household));
  }

  /** Presses twice, and twice more if nothing happens: Discord shows a press that found no bot as failed. */
  async #approve({ parent }: Household): Promise<void> {
    const card = await parent.next("Wash the car", PATIENCE_MS).catch(() => null);
    if (!card) return;
    const approve = buttonId(card, "Approve");
    await until(async () => {
      this.presses += 2;
      await Promise.allSettled([parent.pressId(card, approve), sleep(20).then(() => parent.pressId(card, approve))]);
      return until(() => parent.received.some(({ text }) => /Approved|already settled/.test(text)), PRESS_AGAIN_MS);
    }, PATIENCE_MS);
  }
}

/** The web page sends again, under the same id, until the server has taken the message. */
async function send({ child, channel }: Household, text: string): Promise<string | null> {
  if (channel !== "web") return child.say(text);
  const id = randomUUID();
  const taken = await until(() => child.post("messages", { id, text }).catch(() => null), PATIENCE_MS, 500);
  return taken ? id : null;
}
