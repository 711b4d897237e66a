/** Rounds numbers to bytes, and gives the step between two neighbouring values. */
export function rounded(numbers: Float32Array, largest = 127): { bytes: Int8Array; step: number } {
  const step = numbers.reduce((most, number) => Math.max(most, Math.abs(number)), Number.EPSILON) / largest;
  return { bytes: new Int8Array(numbers.map((number) => Math.round(number / step))), step };
}
