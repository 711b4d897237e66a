import { PlainError } from "../../domain/errors.ts";
import { type FamilySettings, HOURLY_CAP_USD, SESSION_CAP_USD } from "../../domain/settings.ts";
import { heard, phrase } from "../../domain/words.ts";

export type CapChange = Partial<FamilySettings["caps"]>;

const MONTHLY = { key: "monthlyUsd", period: "month", most: 10_000 };
const CAPS = [
  MONTHLY,
  { key: "hourlyUsd", period: "hour", most: HOURLY_CAP_USD },
  { key: "sessionUsd", period: "session", most: SESSION_CAP_USD },
];
/** "1,000" is left out: it is a thousand to some parents and one to others. */
const AMOUNT = /^\d{1,9}(?:[.,]\d{1,2})?$|^\.\d{1,2}$/;

export function wordsForPeriod(period: string): string[] {
  return heard(`heard-budget-${period}`);
}

/** Reads "30", "hour $2.50" or "5 per session". */
export function readCapChange(text: string): CapChange {
  if (/[£€¥₹]/.test(text)) throw new PlainError(phrase("budget-in-dollars"));
  const words = text
    .toLowerCase()
    .split(/[\s$/=:]+/)
    .filter((word) => word && !heard("heard-budget-filler").includes(word));
  const cap = CAPS.find(({ period }) => words.some((word) => wordsForPeriod(period).includes(word))) ?? MONTHLY;
  const [amount = "", ...more] = words.filter((word) => !wordsForPeriod(cap.period).includes(word));
  if (more.length > 0 || !AMOUNT.test(amount)) {
    throw new PlainError(phrase("budget-one-amount"));
  }
  const usd = Number(amount.replace(",", "."));
  if (usd > cap.most)
    throw new PlainError(
      phrase(`budget-at-most-${cap.period}`, { most: phrase("budget-dollars", { amount: cap.most }) }),
    );
  return { [cap.key]: usd };
}
