import type { Platform } from "../platform.ts";

/** An HTTP status, or `drop`: the call takes effect and its response is lost. */
export type Failure = 400 | 409 | 429 | 500 | 502 | 503 | 504 | "drop";

export type CallKind = "send" | "edit" | "progress" | "poll" | "download" | "other";

/** What a test or a chaos run can do to a platform, and learn from it, beyond what its users can. */
export interface Emulator extends Platform {
  readonly token: string;
  readonly faults: Faults;
  /** Each request that the service turned down of its own accord, and why. Injected faults are not here. */
  readonly refusals: readonly string[];
  /** The text of each mention that would have notified someone. */
  readonly pings: readonly string[];
  /** Presses and slash commands that the bot has yet to acknowledge. */
  unacknowledged(): number;
  /** Hands the bot its last few events again. */
  redeliver(count?: number): void;
}

export class Faults {
  /** How many calls of each kind have arrived. */
  readonly calls: Record<CallKind, number> = { send: 0, edit: 0, progress: 0, poll: 0, download: 0, other: 0 };
  injected = 0;
  readonly #queued = new Map<CallKind, (Failure | null)[]>();
  #byChance: ((kind: CallKind) => Failure | null) | null = null;

  /** Queues up behind earlier calls of this. Null lets that many calls through first. */
  failNext(count: number, failure: Failure | null, kind: CallKind = "send"): void {
    this.#queued.set(kind, [...(this.#queued.get(kind) ?? []), ...Array<Failure | null>(count).fill(failure)]);
  }

  /** Fails this share (0 to 1) of calls from now on: of every kind, unless some are named. */
  failShare(share: number, options: { seed?: number; failures?: Failure[]; kinds?: CallKind[] } = {}): void {
    const { seed = 1, failures = [429, 500, 502], kinds } = options;
    const random = seededRandom(seed);
    this.#byChance = (kind) => {
      if (kinds?.includes(kind) === false || random() >= share) return null;
      return failures[Math.floor(random() * failures.length)] ?? null;
    };
  }

  clear(): void {
    this.#queued.clear();
    this.#byChance = null;
  }

  /** The emulator asks this once for each call. */
  draw(kind: CallKind): Failure | null {
    this.calls[kind] += 1;
    const failure = this.#queued.get(kind)?.shift() ?? this.#byChance?.(kind) ?? null;
    if (failure) this.injected += 1;
    return failure;
  }
}

export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
