// Sine, cosine and tangent, in degrees.

const RATIOS = { sin: [Math.sin, Math.asin], cos: [Math.cos, Math.acos], tan: [Math.tan, Math.atan] } as const;
export type Ratio = keyof typeof RATIOS;
export const RATIO_NAMES = Object.keys(RATIOS) as Ratio[];
const DEGREE = Math.PI / 180;

export function isRatio(name: string): name is Ratio {
  return Object.hasOwn(RATIOS, name);
}

export function ofAngle(ratio: Ratio, degrees: number): number {
  return RATIOS[ratio][0](degrees * DEGREE);
}

export function angleWith(ratio: Ratio, value: number): number {
  return RATIOS[ratio][1](value) / DEGREE;
}
