import type { Wording } from "../domain/words.ts";

export interface Caps {
  /** Of processor time, so that a busy or sleeping computer is never held against the input. */
  seconds: number;
  /** How far the worker may grow during the job, counting buffers, WebAssembly and native libraries. */
  megabytes: number;
}

/** What the pool sends to a worker. */
export interface Order extends Caps {
  module: string;
  name: string;
  args: unknown[];
}

/** A `PlainError` comes back as its wording. Any other error is the pool's to carry. */
export type Outcome = { value: unknown } | { refusal: Wording };
