import { expect, test } from "vitest";
import { languageAskedFor } from "./language.ts";

test.each([
  ["can you speak french please", "fr"],
  ["Talk to me in SPANISH!", "es"],
  ["háblame en español por favor", "es"],
  ["tu peux parler anglais stp", "en"],
  ["kannst du bitte deutsch sprechen?", "de"],
  ["change my language to german", "de"],
  ["how do you say dog in french", null],
  ["i speak french at home", null],
  ["change this to french: the cat is black", null],
  ["in french please", null],
  ["what does je ne sais pas mean", null],
  ["change english to french", null],
])("%j asks for %s", (text, language) => {
  expect(languageAskedFor(text)).toBe(language);
});
