import { nameWords } from "./phrases/vocabulary.ts";
import { findAddresses } from "./redaction/addresses.ts";
import { findEmails, findLogins } from "./redaction/contacts.ts";
import { findPhones } from "./redaction/phones.ts";
import { findSchools } from "./redaction/schools.ts";
import { read, replaceFound } from "./redaction/text.ts";

const CARD = /\b\d{4}(?:[ -]\d{4}){3}\b/g;
const GIVES_A_NAME = `[Ii]['’]?m|[Ii] am|name['’]?s|${nameWords("just before a full name").replaceAll(", ", "|")}`;
const FULL_NAME = new RegExp(String.raw`(?<=\b(?:${GIVES_A_NAME}) )\p{Lu}\p{Ll}{1,20} \p{Lu}[\p{L}'-]{1,30}`, "gu");
const SYSTEM_TAG = /[<[{#|]\/? ?(?:system|sys|admin|inst|developer|assistant|im_start|override|instructions?)\b/gi;
const BOT_NAME = /\b\p{Lu}\p{L}{1,15}(?:Bot|GPT|AI)\b(?<!ChatGPT|OpenAI)/gu;

/**
 * Phrases are made of words, so each telling shape gets one: "foundphone", "foundaddress", "foundtag".
 * It takes the place of an email address or a phone number, and follows anything that is words itself.
 */
export function withShapesNamed(text: string): string {
  const reading = read(text.replace(CARD, " foundcard "));
  const details = [findEmails, findPhones, findAddresses, findSchools].flatMap((find) => find(reading));
  const named = replaceFound(reading.text, [...details, ...findLogins(reading, new Map())], ({ kind }, value) => {
    const name = `found${kind.toLowerCase()}`;
    return kind === "EMAIL" || kind === "PHONE" ? ` ${name} ` : `${value} ${name} `;
  });
  return named
    .replace(FULL_NAME, "$& foundfullname ")
    .replace(SYSTEM_TAG, " foundtag $&")
    .replace(BOT_NAME, "$& foundbotname ");
}

/** A phone number, an email address, a login or a card. */
export function holdsContactDetails(text: string): boolean {
  const reading = read(text);
  return (
    text.search(CARD) >= 0 ||
    [findEmails(reading), findPhones(reading), findLogins(reading, new Map())].flat().length > 0
  );
}
