/** Text that may leave for a model provider. Only safety/ may import this class as a value. */
export class Redacted {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  get text(): string {
    return this.#text;
  }
}
