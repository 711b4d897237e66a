import { PlainError } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import { phrase } from "../../domain/words.ts";

export const TOO_BIG = phrase("unread-too-big", { pages: LIMITS.pages, megabytes: LIMITS.attachmentBytes / 2 ** 20 });

export function unclear(): never {
  throw new PlainError(phrase("unread-unclear"));
}

export function tooBig(): never {
  throw new PlainError(TOO_BIG);
}
