import { button, type Card } from "../../domain/cards.ts";
import { LANGUAGES, type Language } from "../../domain/language.ts";
import { apartFrom, mentions } from "../../domain/mentions.ts";
import { heard, phrase, say } from "../../domain/words.ts";
import { changeChildSettings } from "../../store/families.ts";
import { type Activity, type Command, type Press, type Request, reply } from "../feature.ts";

const LONGEST_WISH = 100;

function namesOf(language: Language): string[] {
  return say(language, "heard-this-language").split(",");
}

function languagesNamedIn(text: string): Language[] {
  return LANGUAGES.filter((language) => mentions(text, namesOf(language)));
}

/** "can you speak french please". Any other word makes it homework: "how do you say dog in french". */
export function languageAskedFor(text: string): Language | null {
  if (text.length > LONGEST_WISH || !mentions(text, heard("heard-speak"))) return null;
  const [language, another] = languagesNamedIn(text);
  if (!language || another) return null;
  const wish = [...heard("heard-speak"), ...heard("heard-speak-politely"), ...namesOf(language)];
  return apartFrom(text, wish) === "" ? language : null;
}

function languageButton(language: Language) {
  return button(say(language, "language-own-name"), "speak", language);
}

/** The reply carries a way back, for a child who cannot read the language that they asked for. */
function speak({ person, language: before, commit }: Request, language: Language): Promise<void> {
  return commit(async (tx): Promise<Card> => {
    if (person.role === "child") await changeChildSettings(tx.db, person, { language });
    const text = say(language, "language-changed");
    return language === before ? { text } : { text, buttons: [[languageButton(before)]] };
  });
}

export const chooseLanguage: Command = {
  name: "language",
  usage: "",
  description: phrase("language-command"),
  roles: ["child"],
  run(request) {
    const [named] = languagesNamedIn(request.text);
    if (named) return speak(request, named);
    const buttons = LANGUAGES.map((language) => [languageButton(language)]);
    return reply(request, { text: say(request.language, "language-which"), buttons });
  },
};

export const languageChosen: Press = {
  verb: "speak",
  roles: ["child"],
  run: (request, [chosen]) => speak(request, LANGUAGES.find((one) => one === chosen) ?? request.language),
};

export const askingForLanguage: Activity = {
  roles: ["child"],
  async claim({ text }) {
    const language = languageAskedFor(text);
    return language ? { respond: (request) => speak(request, language) } : null;
  },
};
