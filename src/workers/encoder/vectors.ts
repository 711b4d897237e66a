/** Rounds numbers to bytes, and gives the step between two neighbouring values. */
export function rounded(numbers: Float32Array, largest = 127): { bytes: Int8Array; step: number } {
  const step = numbers.reduce((most, number) => Math.max(most, Math.abs(number)), Number.EPSILON) / largest;
  return { bytes: new Int8Array(numbers.map((number) => Math.round(number / step))), step };
}

/** The dot product of `vector` with the row of `matrix` that has its length. */
export function dot(vector: Int8Array, matrix: Int8Array, row = 0): number {
  const start = row * vector.length;
  let sum = 0;
  for (let at = 0; at < vector.length; at++) sum = (sum + (vector[at] as number) * (matrix[start + at] as number)) | 0;
  return sum;
}
