import { createHash, randomBytes } from "node:crypto";

/** Short enough that three fit in a button's 64 bytes. */
export function newId(): string {
  return randomBytes(8).toString("hex");
}

/** A secret for a cookie or a link. Store only its `digest`. */
export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
