import { createHash, randomBytes, randomUUID } from "node:crypto";

/** Short enough that three fit in a button's 64 bytes. */
export function newId(): string {
  // Both ends of a UUID are wholly random, and Node draws for many at a time.
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-8);
}

/** A secret for a cookie or a link. Store only its `digest`. */
export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
