import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "dotenv";
import envPaths from "env-paths";
import { IANAZone } from "luxon";
import { z } from "zod";
import { PlainError } from "./domain/errors.ts";
import { LANGUAGES } from "./domain/language.ts";
import type { FamilySettings } from "./domain/settings.ts";
import { type ModelSettings, readModelSettings } from "./gateway/settings.ts";

export type Env = Record<string, string | undefined>;

export interface Config {
  home: string;
  /** Where the small models that run in the process are kept. */
  modelsFolder: string;
  /** Where they are downloaded from. Null means that they are not. */
  modelHub: string | null;
  databaseUrl: string | null;
  host: string;
  port: number;
  /** Null means wherever the server turns out to be listening. */
  publicUrl: string | null;
  logLevel: string;
  telegram: { token: string; apiRoot: string | null; webhook: { url: string; secret: string } | null } | null;
  discord: { token: string; apiUrl: string | null } | null;
  ntfy: { url: string; token: string | null };
  email: { url: string; from: string } | null;
  heartbeatUrl: string | null;
  models: ModelSettings;
  /** What a new family starts with. */
  newFamily: Partial<FamilySettings>;
}

export const TELEGRAM_WEBHOOK_PATH = "/telegram/webhook";
const MODEL_HUB = "https://huggingface.co";
const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
/** One of the signs that end a host name, before the @ that ends the password. An @ in a query follows an =. */
const CUT_BY_PASSWORD = /^\w+:\/\/[^:/]+:(?:[^@]*#.*|[^@?]*\/[^@?]*|[^@?]*\?[^@=]*)@/;
/** In .env a # starts a comment even in the middle of a word, and what is left may still be an address. */
const HASH_IN_PASSWORD = /^([ \t]*(?:export +)?DATABASE_URL *= *)([^\s'"`#]+#\S*@\S*)/gim;

function webAddress(mend: string) {
  return z.url({ protocol: /^https?$/, error: mend }).transform((url) => url.replace(/\/+$/, ""));
}

/** Each error is the mend. None repeats the value, which may be a secret. */
const Settings = z
  .object({
    DATABASE_URL: z
      .string()
      .refine((url) => !CUT_BY_PASSWORD.test(url), {
        error: "has a #, / or ? in its password, which cuts the address short. Write # as %23, / as %2F and ? as %3F.",
        abort: true,
      })
      .pipe(
        z.url({
          protocol: /^postgres(ql)?$/,
          error: "should look like postgres://user:password@host:5432/name. Unset it to use the embedded database.",
        }),
      ),
    HOST: z.string().regex(/^[\w.:-]+$/, "should be an address such as 127.0.0.1, or 0.0.0.0 for the home network."),
    PORT: z
      .string()
      .refine((port) => /^\d+$/.test(port) && Number(port) <= 65_535, "should be a number up to 65535, such as 4870.")
      .transform(Number),
    PUBLIC_URL: webAddress("should be a full address, such as https://hintling.example.org.").refine(
      (url) => new URL(url).pathname === "/",
      "should have no path: give Hintling a host name or a port of its own.",
    ),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(["info", "warn", "error", "silent"], "should be info, warn, error or silent.")),
    TELEGRAM_BOT_TOKEN: z
      .string()
      .regex(/^\d+:[\w-]+$/, "should look like 123456:ABC-def. Copy it again from @BotFather."),
    TELEGRAM_API_ROOT: webAddress("should be a full address, such as http://127.0.0.1:8081."),
    TELEGRAM_WEBHOOK_SECRET: z
      .string()
      .regex(/^[\w-]{16,256}$/, "should be 16 to 256 letters, digits, dashes or underscores."),
    DISCORD_BOT_TOKEN: z
      .string()
      .regex(/^[\w.-]+$/, "should be the token alone. Copy it again from the Bot page of Discord's developer portal."),
    DISCORD_API_URL: webAddress("should be a full address, such as https://discord.com/api."),
    NTFY_URL: webAddress("should be the ntfy server's address with no topic, such as https://ntfy.sh."),
    NTFY_TOKEN: z.string().regex(/^[\w.-]+$/, "should be an access token from the ntfy server, such as tk_abc123."),
    SMTP_URL: z.url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: "should look like smtps://user:password@host:465. In the password, write # as %23, / as %2F and ? as %3F.",
    }),
    SMTP_FROM: z.email("should be the address that alerts come from, such as hintling@example.org."),
    HEARTBEAT_URL: z.url({ protocol: /^https?$/, error: "should be the full address that your monitor gave you." }),
    HINTLING_MODEL_HUB: z.union(
      [z.string().toLowerCase().pipe(z.literal("off")), webAddress("")],
      `should be off, or a full address such as ${MODEL_HUB}.`,
    ),
    HINTLING_COUNTRY: z
      .string()
      .toUpperCase()
      .regex(/^[A-Z]{2}$/, "should be a two-letter country code, such as GB or US.")
      .transform((code) => (code === "UK" ? "GB" : code)),
    HINTLING_TIME_ZONE: z.string().refine(IANAZone.isValidZone, "should be a time zone such as Europe/London."),
    HINTLING_LANGUAGE: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LANGUAGES, `should be one of ${LANGUAGES.join(", ")}.`)),
  })
  .partial();

/** Blank settings count as unset. */
function filled(env: Env): Env {
  const trimmed = Object.entries(env).map(([name, value]) => [name, value?.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

function readEnvFile(folder: string): Env {
  const path = join(folder, ".env");
  if (!existsSync(path)) return {};
  if (statSync(path).isDirectory()) throw new PlainError(`${path} is a folder, and should be a file of settings.`);
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes("\0"))
    throw new PlainError(`${path} is not saved as UTF-8. Save it again and choose that encoding.`);
  const values = parse(text.replace(HASH_IN_PASSWORD, "$1`$2`"));
  return filled(Object.fromEntries(Object.entries(values).map(([name, value]) => [name.toUpperCase(), value])));
}

function homeOf(env: Env): string {
  return resolve(env.HINTLING_HOME ?? envPaths("hintling", { suffix: "" }).data);
}

export function modelsFolderOf(env: Env): string {
  return resolve(env.HINTLING_MODELS ?? join(homeOf(env), "models"));
}

/**
 * The environment, then `.env` in Hintling's home, then `.env` in its checkout.
 * Never the working folder's: that may belong to another program, with a DATABASE_URL of its own.
 */
export function loadEnv(processEnv: Env = process.env): Env {
  const given = filled(processEnv);
  const inCheckout = readEnvFile(CHECKOUT);
  return { ...inCheckout, ...readEnvFile(homeOf({ ...inCheckout, ...given })), ...given };
}

/** Most mail services take the address itself as the user's name. */
function emailSettings(url: string, from = new URL(url).username.replace("%40", "@")): Config["email"] {
  if (!from.includes("@")) throw new PlainError("SMTP_URL needs SMTP_FROM, the address that alerts come from.");
  return { url, from };
}

export function readConfig(env: Env): Config {
  const parsed = Settings.safeParse(filled(env));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new PlainError(`${issue?.path.join("")} ${issue?.message}`);
  }
  const settings = parsed.data;
  const { PUBLIC_URL: publicUrl = null, TELEGRAM_WEBHOOK_SECRET: secret } = settings;
  if (secret && !publicUrl)
    throw new PlainError(
      "TELEGRAM_WEBHOOK_SECRET needs PUBLIC_URL, the https address where Telegram can reach Hintling.",
    );
  const webhook = secret ? { url: `${publicUrl}${TELEGRAM_WEBHOOK_PATH}`, secret } : null;
  const { TELEGRAM_BOT_TOKEN: telegramToken, DISCORD_BOT_TOKEN: discordToken } = settings;
  return {
    home: homeOf(filled(env)),
    modelsFolder: modelsFolderOf(filled(env)),
    modelHub: settings.HINTLING_MODEL_HUB === "off" ? null : (settings.HINTLING_MODEL_HUB ?? MODEL_HUB),
    databaseUrl: settings.DATABASE_URL ?? null,
    host: settings.HOST ?? "127.0.0.1",
    port: settings.PORT ?? 4870,
    publicUrl,
    logLevel: settings.LOG_LEVEL ?? "info",
    telegram: telegramToken ? { token: telegramToken, apiRoot: settings.TELEGRAM_API_ROOT ?? null, webhook } : null,
    discord: discordToken ? { token: discordToken, apiUrl: settings.DISCORD_API_URL ?? null } : null,
    ntfy: { url: settings.NTFY_URL ?? "https://ntfy.sh", token: settings.NTFY_TOKEN ?? null },
    email: settings.SMTP_URL ? emailSettings(settings.SMTP_URL, settings.SMTP_FROM) : null,
    heartbeatUrl: settings.HEARTBEAT_URL ?? null,
    models: readModelSettings(env),
    newFamily: {
      country: settings.HINTLING_COUNTRY ?? null,
      timeZone: settings.HINTLING_TIME_ZONE ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
      language: settings.HINTLING_LANGUAGE ?? "en",
    },
  };
}
