// What a web request tells of whoever made it, for the web chat and the parent page alike.

import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { getCookie } from "hono/cookie";
import { LANGUAGES, type Language } from "./language.ts";
import { type Caller, DEVICE_COOKIE, PARENT_COOKIE } from "./web-chat.ts";

/** For a reader who is not known yet: the first language that their browser asks for and Hintling has. */
export function browserLanguage(c: Context): Language {
  const chosen = accepts(c, { header: "Accept-Language", supports: [...LANGUAGES], default: "en" });
  return LANGUAGES.find((language) => language === chosen) ?? "en";
}

export function callerOf(c: Context): Caller {
  const browser = {
    deviceToken: getCookie(c, DEVICE_COOKIE),
    parentToken: getCookie(c, PARENT_COOKIE),
    userAgent: c.req.header("user-agent"),
  };
  return { browser, address: getConnInfo(c).remote.address ?? "unknown" };
}
