import { expect, it } from "vitest";
import { writtenIn } from "./worry-language.ts";

it.each([
  ["en", "i want to die"],
  ["en", "dad hits me"],
  ["es", "me quiero morir"],
  ["es", "mi hermano me pega"],
  ["fr", "j'ai envie de mourir"],
  ["fr", "mon père me frappe"],
  ["de", "ich ritze mich"],
  ["de", "papa schlägt uns"],
  [null, "😭"],
])("finds %s in: %s", (language, text) => expect(writtenIn([text])).toBe(language));
