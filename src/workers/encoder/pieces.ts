/** No piece is longer. In the list each is padded to this with spaces, so that it can be searched where it lies. */
export const PIECE_LENGTH = 16;
const WORD_START = "▁";
/** Lower than any piece's score. */
const UNKNOWN_SCORE = -30;

interface Split {
  score: number;
  /** Where the last piece starts. */
  from: number;
  piece: number;
}

/**
 * Splits text into the encoder's word pieces, as SentencePiece's unigram model does. A general tokenizer would hold
 * these 250,000 pieces as objects, and take more memory than the encoder itself.
 */
export class Pieces {
  readonly #sorted: string;
  readonly #scores: Float32Array;

  /** `scores` holds the log probability of each piece in `sorted`. */
  constructor(sorted: string, scores: Float32Array) {
    this.#sorted = sorted;
    this.#scores = scores;
  }

  /** The number of each piece, between the marks for the start and the end. Cut short at `most`. */
  of(text: string, most: number): number[] {
    const words = text.normalize("NFKC").match(/\S{1,40}/gu) ?? [];
    const pieces = words.slice(0, most).flatMap((word) => this.#likeliestSplit(WORD_START + word));
    return [this.#find("<s>"), ...pieces.slice(0, most - 2), this.#find("</s>")];
  }

  #likeliestSplit(word: string): number[] {
    const unknown = this.#find("<unk>");
    const best: Split[] = [{ score: 0, from: 0, piece: unknown }];
    const scoreAt = (at: number): number => best[at]?.score ?? 0;
    for (let end = 1; end <= word.length; end++) {
      let split = { score: scoreAt(end - 1) + UNKNOWN_SCORE, from: end - 1, piece: unknown };
      for (let from = Math.max(0, end - PIECE_LENGTH); from < end; from++) {
        const piece = this.#find(word.slice(from, end));
        const score = scoreAt(from) + (this.#scores[piece] ?? Number.NEGATIVE_INFINITY);
        if (score > split.score) split = { score, from, piece };
      }
      best.push(split);
    }
    const pieces: number[] = [];
    for (let split = best.at(-1); split && split !== best[0]; split = best[split.from]) {
      if (split.piece !== unknown || pieces[0] !== unknown) pieces.unshift(split.piece);
    }
    return pieces;
  }

  /** -1 if there is no such piece. */
  #find(text: string): number {
    const wanted = text.padEnd(PIECE_LENGTH);
    let [low, high] = [0, this.#scores.length - 1];
    while (low <= high) {
      const middle = (low + high) >> 1;
      const piece = this.#sorted.slice(middle * PIECE_LENGTH, (middle + 1) * PIECE_LENGTH);
      if (piece === wanted) return middle;
      if (piece < wanted) low = middle + 1;
      else high = middle - 1;
    }
    return -1;
  }
}
