const SMALLEST_COIN = 0.01;

export function dollars(usd: number): string {
  if (usd > 0 && usd < SMALLEST_COIN) return "under $0.01";
  return `$${Number.isInteger(usd) ? usd : usd.toFixed(2)}`;
}
