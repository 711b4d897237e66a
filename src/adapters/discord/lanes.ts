/** Work in one lane runs in order, and lanes run side by side. */
export class Lanes {
  readonly #tails = new Map<string, Promise<unknown>>();

  run(lane: string, work: () => Promise<void>): Promise<void> {
    const result = (this.#tails.get(lane) ?? Promise.resolve()).then(work);
    const tail = Promise.allSettled([result]).then(() => {
      if (this.#tails.get(lane) === tail) this.#tails.delete(lane);
    });
    this.#tails.set(lane, tail);
    return result;
  }

  async finished(): Promise<void> {
    await Promise.all(this.#tails.values());
  }
}
