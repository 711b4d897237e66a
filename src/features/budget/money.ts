import type { Language } from "../../domain/language.ts";
import { say } from "../../domain/words.ts";

const SMALLEST_COIN = 0.01;

export function dollars(usd: number, language: Language): string {
  if (usd > 0 && usd < SMALLEST_COIN)
    return say(language, "budget-under", { amount: dollars(SMALLEST_COIN, language) });
  const decimals = Number.isInteger(usd) ? 0 : 2;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false };
  return say(language, "budget-dollars", { amount: usd.toLocaleString(language, digits) });
}
