import { readSync } from "node:fs";
import { z } from "zod";

const Entry = z.object({ data_offsets: z.tuple([z.number(), z.number()]) });
const LENGTH_BYTES = 8;

/** The 32-bit weights in an open .safetensors file, read a part at a time so that the whole is never in memory. */
export class Weights {
  readonly #file: number;
  readonly #entries: Record<string, unknown>;
  readonly #dataAt: number;

  constructor(file: number) {
    this.#file = file;
    const length = Number(this.#fill(Buffer.alloc(LENGTH_BYTES), 0).readBigUInt64LE());
    this.#entries = JSON.parse(this.#fill(Buffer.alloc(length), LENGTH_BYTES).toString());
    this.#dataAt = LENGTH_BYTES + length;
  }

  /** A whole tensor, or `count` of its numbers from `first` on. */
  read(name: string, first = 0, count?: number): Float32Array {
    const [start, end] = Entry.parse(this.#entries[name]).data_offsets;
    const numbers = new Float32Array(count ?? (end - start) / Float32Array.BYTES_PER_ELEMENT);
    return this.#fill(numbers, this.#dataAt + start + first * Float32Array.BYTES_PER_ELEMENT);
  }

  #fill<View extends NodeJS.ArrayBufferView>(view: View, position: number): View {
    if (readSync(this.#file, view, 0, view.byteLength, position) < view.byteLength) {
      throw new Error("The model's weights are cut short.");
    }
    return view;
  }
}
