// Only the type is exported, so nothing but the redactor can build one.
export type { Redacted } from "./redaction.ts";
