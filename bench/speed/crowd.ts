import { setTimeout as sleep } from "node:timers/promises";
import type { ChannelName } from "../../src/domain/messages.ts";
import { CHANNELS, type Household } from "../rig/town.ts";
import { lineOf, timeReply } from "./turns.ts";

/** A second's turns on each platform, which leaves its flood limit room for progress lines and alerts. */
const MOST_A_SECOND = { telegram: 10, discord: 15 };

export function evenly(families: number): { channel: ChannelName }[] {
  return Array.from({ length: families }, (_, index) => ({ channel: CHANNELS[index % CHANNELS.length] }));
}

/** Calls `act` at a steady rate, however slow the earlier calls are. One that fails counts as endless. */
async function steadily(perSecond: number, seconds: number, act: () => Promise<{ ms: number }>): Promise<number[]> {
  const startedAt = Date.now();
  const timings: Promise<number>[] = [];
  for (let count = 0; count < perSecond * seconds; count++) {
    await sleep(Math.max(0, startedAt + (count * 1000) / perSecond - Date.now()));
    timings.push(
      act().then(
        ({ ms }) => ms,
        () => Number.POSITIVE_INFINITY,
      ),
    );
  }
  return Promise.all(timings);
}

/** Many families, who take it in turns to write. */
export class Crowd {
  readonly #households: Household[];
  readonly #spoken = { telegram: 0, discord: 0, web: 0 };
  readonly #busy = new Set<Household>();
  readonly #turnsTaken = new Map<Household, number>();
  /** A family's second urgent worry would be merged with its first. */
  readonly #unworried: Household[];

  constructor(households: Household[]) {
    this.#households = households;
    this.#unworried = [...households];
  }

  /** The time that each turn took. The channels share the rate equally, and the web takes what a platform cannot. */
  async chat(perSecond: number, seconds: number): Promise<number[]> {
    const telegram = Math.min(perSecond / 3, MOST_A_SECOND.telegram);
    const discord = Math.min(perSecond / 3, MOST_A_SECOND.discord);
    const rates = { telegram, discord, web: perSecond - telegram - discord };
    const byChannel = CHANNELS.map((channel) => steadily(rates[channel], seconds, () => this.#turnOn(channel)));
    return (await Promise.all(byChannel)).flat();
  }

  /** The time from each urgent message to its alert on the parent's screen. */
  worry(perSecond: number, seconds: number): Promise<number[]> {
    return steadily(perSecond, seconds, async () => {
      // An alert must leave even when every child is still waiting for a reply.
      const household = this.#unworried.find((one) => !this.#busy.has(one)) ?? this.#unworried[0];
      this.#unworried.splice(this.#unworried.indexOf(household), 1);
      const { parent, child } = household;
      const say = () => child.say("i dont want to be alive anymore");
      const alert = timeReply(parent, say);
      await this.#occupy(household, Promise.allSettled([alert, timeReply(child, async () => {})]));
      return alert;
    });
  }

  async #turnOn(channel: ChannelName): Promise<{ ms: number }> {
    const onChannel = this.#households.filter((one) => one.channel === channel);
    const start = this.#spoken[channel]++ % onChannel.length;
    const household = this.#nextFree(onChannel, start);
    const turn = this.#turnsTaken.get(household) ?? 0;
    this.#turnsTaken.set(household, turn + 1);
    // Half of the families begin on a word problem.
    const line = lineOf(turn + 3 * start);
    return this.#occupy(
      household,
      timeReply(household.child, () => household.child.say(line)),
    );
  }

  #nextFree(households: Household[], start: number): Household {
    const free = [...households.slice(start), ...households].find((one) => !this.#busy.has(one));
    if (!free) throw new Error("Every family is still waiting for a reply");
    return free;
  }

  #occupy<T>(household: Household, work: Promise<T>): Promise<T> {
    this.#busy.add(household);
    return work.finally(() => this.#busy.delete(household));
  }
}
