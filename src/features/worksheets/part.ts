import { PlainError } from "../../domain/errors.ts";
import type { Wording } from "../../domain/words.ts";
import type { Sheet } from "../../workers/pages/sheet.ts";
import type { Request } from "../feature.ts";
import type { Consent } from "./feature.ts";

export type Asking = Pick<
  Request,
  "ctx" | "person" | "family" | "language" | "address" | "text" | "attachments" | "caller"
>;

/** What came of one attachment, or of one page of it. */
export interface Part {
  sheet?: Sheet;
  fromPhoto?: boolean;
  spoken?: string;
  /** Why it was not read, for the child. */
  unread?: Wording;
  /** A provider would not look at it. */
  declined?: boolean;
  /** What to ask the parents for. */
  wants?: Consent;
}

export function asUnread(error: unknown): Part {
  if (error instanceof PlainError) return { unread: error.wording };
  throw error;
}
