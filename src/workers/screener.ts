import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { MINUTE, SECOND } from "../domain/clock.ts";
import { graverWorry, type Worry } from "../domain/worries.ts";
import { learnedWorry, readingsOf, type Scores } from "../safety/learned.ts";
import { screenForWorry } from "../safety/worries.ts";
import { hasEncoder } from "./encoder/model.ts";

const THREAD = new URL(`./encoder/thread${extname(import.meta.url)}`, import.meta.url);
/** A thread that is silent for this long is done without until it answers. A text takes it some milliseconds. */
const STUCK_MS = 5 * SECOND;
/** Fewer than the messages that are stored at once, so that storing never stands still for the encoder. */
const MOST_IN_HAND = 2;
const REST_AFTER_FAULT_MS = MINUTE;

export interface Scorer {
  /** False while there is no model to ask. */
  isReady(): boolean;
  score(text: string): Promise<Scores>;
}

/** The floor of phrases, with the learned screen on top when its model is there. */
export class Screener {
  readonly #scorer: Scorer;
  readonly #onFault: (error: unknown) => void;
  #inHand = 0;

  constructor(scorer: Scorer, onFault: (error: unknown) => void) {
    this.#scorer = scorer;
    this.#onFault = onFault;
  }

  get hasModel(): boolean {
    return this.#scorer.isReady();
  }

  /** Another text would have to queue. */
  get isBehind(): boolean {
    return this.#inHand >= MOST_IN_HAND;
  }

  /** For typed or spoken words and for pages. Never rejects, and what the floor finds urgent does not wait. */
  async worryIn(messages: string[]): Promise<Worry> {
    const floor = screenForWorry(messages);
    return floor.level === "urgent" ? floor : graverWorry(floor, await this.learnedWorryIn(messages));
  }

  /** The learned screen alone, for a caller that runs the floor itself. Never rejects. */
  async learnedWorryIn(messages: string[]): Promise<Worry> {
    const scores: Scores[] = [];
    // One at a time, so that a short message never queues behind all of a long one.
    for (const reading of this.hasModel ? readingsOf(messages) : []) {
      this.#inHand++;
      const scored = await this.#scorer.score(reading).catch(this.#onFault);
      this.#inHand--;
      if (!scored) break;
      scores.push(scored);
    }
    return learnedWorry(scores);
  }
}

/** Starts the encoder's thread when it is first needed and its files are there, and again some time after a fault. */
export function encoderIn(modelsFolder: string): Scorer {
  const waiting = new Map<number, { resolve(scores: Scores): void; reject(error: unknown): void }>();
  let thread: Worker | null = null;
  let restUntil = 0;
  let lastId = 0;
  let silence: NodeJS.Timeout | undefined;

  /** The thread is never terminated: that aborts the process during a run, and the runtime cannot be loaded twice. */
  function giveUp(error: unknown): void {
    restUntil = performance.now() + REST_AFTER_FAULT_MS;
    for (const { reject } of waiting.values()) reject(error);
  }

  function start(): Worker {
    const started = new Worker(THREAD, { workerData: modelsFolder, resourceLimits: { maxYoungGenerationSizeMb: 2 } });
    started.on("error", (error) => {
      thread = null;
      giveUp(error);
    });
    started.on("message", ({ id, scores }) => {
      restUntil = 0;
      // A long queue is no fault, so long as it moves.
      silence?.refresh();
      waiting.get(id)?.resolve(scores);
    });
    started.unref();
    return started;
  }

  async function score(text: string): Promise<Scores> {
    thread ??= start();
    const id = ++lastId;
    if (waiting.size === 0) silence = setTimeout(() => giveUp(new Error("The encoder stopped answering")), STUCK_MS);
    try {
      return await new Promise<Scores>((resolve, reject) => {
        waiting.set(id, { resolve, reject });
        thread?.postMessage({ id, text });
      });
    } finally {
      waiting.delete(id);
      if (waiting.size === 0) clearTimeout(silence);
    }
  }

  return { score, isReady: () => performance.now() >= restUntil && (thread !== null || hasEncoder(modelsFolder)) };
}
