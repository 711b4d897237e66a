import { autocomplete, confirm, note, select } from "@clack/prompts";
import type { Config, Env } from "../../config.ts";
import { LANGUAGES } from "../../domain/language.ts";
import { isLoopback } from "../../domain/loopback.ts";
import { OTHER_CITIES } from "../../domain/time-zones.ts";
import { readTimeZone } from "../../features/settings/read-zone.ts";
import { COUNTRIES, HELPLINE_DIRECTORY } from "../../safety/helplines.ts";
import { answer } from "./prompts.ts";

const ELSEWHERE = "";

const NETWORK_NOTE = `Phones and tablets on your Wi-Fi can use the web chat once paired.

It is plain HTTP there, which is not encrypted. Someone else on your
Wi-Fi could listen in, so say yes only on a network that you trust.
Browsers call the page "not secure", and "Add to Home Screen" may
give a shortcut to it instead of installing it as an app.`;

async function askCountry({ newFamily }: Config): Promise<string | undefined> {
  const listed = COUNTRIES.map(({ code, name }) => ({ value: code, label: name }));
  const isListed = (code: string | null | undefined): boolean => listed.some(({ value }) => value === code);
  const { country } = newFamily;
  const elsewhere = country && !isListed(country) ? country : ELSEWHERE;
  const guess = country ?? new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale).region;
  const chosen = await answer(
    select({
      message: "Which country are you in? It picks the helpline that a child in trouble is given.",
      options: [...listed, { value: elsewhere, label: "Somewhere else", hint: HELPLINE_DIRECTORY }],
      initialValue: isListed(guess) ? guess : elsewhere,
    }),
  );
  return chosen || undefined;
}

async function askTimeZone({ newFamily: { timeZone = "UTC" } }: Config): Promise<string> {
  const now = new Date().toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
  if (await answer(confirm({ message: `Is your time zone ${timeZone}? It is ${now} there.` }))) return timeZone;
  const names = [...Intl.supportedValuesOf("timeZone"), ...OTHER_CITIES.map(({ city }) => city)];
  const chosen = await answer(
    autocomplete({
      message: "Type the nearest big city",
      options: names.map((value) => ({ value, label: value.replaceAll("_", " ") })),
      maxItems: 6,
      validate: (zone) => (zone ? undefined : "Try another city, such as your capital."),
    }),
  );
  return readTimeZone(chosen);
}

export async function askAboutHousehold(config: Config): Promise<Env> {
  return {
    HINTLING_COUNTRY: await askCountry(config),
    HINTLING_TIME_ZONE: await askTimeZone(config),
    HINTLING_LANGUAGE: await answer(
      select<string>({
        message: "Which language do your children use?",
        options: LANGUAGES.map((value) => ({
          value,
          label: new Intl.DisplayNames(value, { type: "language" }).of(value),
        })),
        initialValue: config.newFamily.language,
      }),
    ),
  };
}

export async function askAboutNetwork({ host, publicUrl }: Config): Promise<Env> {
  // Whoever set PUBLIC_URL has already arranged how Hintling is reached.
  if (publicUrl) return {};
  note(NETWORK_NOTE, "The home network");
  const isOpen = !isLoopback(host);
  const wanted = await answer(confirm({ message: "Let phones at home reach the web chat?", initialValue: isOpen }));
  return wanted === isOpen ? {} : { HOST: wanted ? "0.0.0.0" : "127.0.0.1" };
}
