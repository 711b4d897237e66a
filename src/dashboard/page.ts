import type { html } from "hono/html";
import type { Adult, Family } from "../domain/family.ts";
import type { Language } from "../domain/language.ts";
import type { Phrase } from "../domain/words.ts";
import type { Context } from "../features/context.ts";

/** `html` escapes every value that is set into it. */
export type Html = ReturnType<typeof html>;

export type Fields = Partial<Record<string, string>>;

/** One request from a signed-in parent. */
export interface Visit {
  ctx: Context;
  parent: Adult;
  family: Family;
  language: Language;
  /** This browser's login. */
  deviceId: string;
  csrf: string;
  query: Fields;
  /** What a form held when it was refused, so that nothing has to be typed again. */
  typed: Fields;
}

export interface Page {
  path: string;
  title: Phrase;
  /** The path of the page that stands for it in the navigation, if that is not its own. */
  under?: string;
  /** Throws a `PlainError` when the query names something that is not this family's. */
  render(visit: Visit): Html | Promise<Html>;
  /** What its forms do, by name. */
  deeds?: Record<string, Deed>;
}

export interface Deed {
  /** Said once it has worked. */
  done: Phrase;
  /** Where to go then, if not back to the same page. */
  next?: string;
  /** Anyone can send any fields: check that what they name belongs to `visit.family`. */
  run(visit: Visit, fields: Fields): Promise<unknown>;
}
