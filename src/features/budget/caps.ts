import { PlainError } from "../../domain/errors.ts";
import { type FamilySettings, HOURLY_CAP_USD, SESSION_CAP_USD } from "../../domain/settings.ts";

export type CapChange = Partial<FamilySettings["caps"]>;

const MONTHLY = { key: "monthlyUsd", name: "monthly", words: ["month", "monthly"], most: 10_000 };
const CAPS = [
  MONTHLY,
  { key: "hourlyUsd", name: "hourly", words: ["hour", "hourly"], most: HOURLY_CAP_USD },
  { key: "sessionUsd", name: "session", words: ["session"], most: SESSION_CAP_USD },
];
const FILLER = ["set", "to", "cap", "the", "a", "an", "per", "each", "usd", "dollar", "dollars"];
/** "1,000" is left out: it is a thousand to some parents and one to others. */
const AMOUNT = /^\d{1,9}(?:[.,]\d{1,2})?$|^\.\d{1,2}$/;

export const HOW_TO_SET = "To change a cap, send /budget 30 for the month, /budget hour 10 or /budget session 2.";

/** Reads "30", "hour $2.50" or "5 per session". */
export function readCapChange(text: string): CapChange {
  if (/[£€¥₹]/.test(text)) throw new PlainError("Models are priced in US dollars, so please give the cap in dollars.");
  const words = text
    .toLowerCase()
    .split(/[\s$/=:]+/)
    .filter((word) => word && !FILLER.includes(word));
  const cap = CAPS.find((candidate) => words.some((word) => candidate.words.includes(word))) ?? MONTHLY;
  const [amount = "", ...more] = words.filter((word) => !cap.words.includes(word));
  if (more.length > 0 || !AMOUNT.test(amount)) {
    throw new PlainError(`I need one amount in dollars, such as 12 or 12.50. ${HOW_TO_SET}`);
  }
  const usd = Number(amount.replace(",", "."));
  if (usd > cap.most) throw new PlainError(`The ${cap.name} cap can be $${cap.most} at most.`);
  return { [cap.key]: usd };
}
