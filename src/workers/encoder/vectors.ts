/** Rounds numbers to bytes, and gives the step between two neighbouring values. */
export function rounded(numbers: Float32Array, largest = 127): { bytes: Int8Array; step: number } {
  const step = numbers.reduce((most, number) => Math.max(most, Math.abs(number)), Number.EPSILON) / largest;
  return { bytes: new Int8Array(numbers.map((number) => Math.round(number / step))), step };
}

/** The dot product of `vector` with a row of `matrix`. Their length is a multiple of four, which is quicker. */
export function dot(vector: Int8Array, matrix: Int8Array, row: number): number {
  const { length } = vector;
  let sum = 0;
  for (let at = 0, other = row * length; at < length; at += 4, other += 4) {
    const first = Math.imul(vector[at] as number, matrix[other] as number);
    const second = Math.imul(vector[at + 1] as number, matrix[other + 1] as number);
    const third = Math.imul(vector[at + 2] as number, matrix[other + 2] as number);
    const fourth = Math.imul(vector[at + 3] as number, matrix[other + 3] as number);
    sum = (sum + first + second + third + fourth) | 0;
  }
  return sum;
}
