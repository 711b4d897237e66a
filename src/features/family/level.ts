import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf, sameName } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { HELP_LEVELS, type HelpLevel, SUBJECTS, type Subject } from "../../domain/people.ts";
import { heard, type Phrase, phrase, say } from "../../domain/words.ts";
import { changeChildSettings } from "../../store/families.ts";
import { type Command, reply } from "../feature.ts";
import { childNamed } from "./names.ts";

function levelName(level: HelpLevel): Phrase {
  return phrase(`level-word-${level}`);
}

function levelMeaning(level: HelpLevel): Phrase {
  return phrase(`level-meaning-${level}`);
}

function subjectName(subject: string, language: Language): string {
  const [shown = subject] = say(language, `heard-level-subject-${subject}`).split(",");
  return shown;
}

function subjectNamed(name: string, language: Language): Subject {
  const subject = SUBJECTS.find((one) => heard(`heard-level-subject-${one}`).some((known) => sameName(known, name)));
  if (subject) return subject;
  const subjects = SUBJECTS.map((one) => subjectName(one, language)).join(", ");
  throw new PlainError(phrase("level-unknown-subject", { name, subjects }));
}

function levelNamed(word: string): HelpLevel | undefined {
  return HELP_LEVELS.find((one) => heard(levelName(one).id).some((known) => sameName(known, word)));
}

function describeLevels({ name, settings }: Child, language: Language): string {
  const usual = { name, level: levelName(settings.level), meaning: levelMeaning(settings.level) };
  const exceptions = Object.entries(settings.subjectLevels).map(([subject, level]) =>
    say(language, "level-for-subject", { level: levelName(level), subject: subjectName(subject, language) }),
  );
  if (exceptions.length === 0) return say(language, "level-is", usual);
  return say(language, "level-is-but", { ...usual, exceptions: new Intl.ListFormat(language).format(exceptions) });
}

export const level: Command = {
  name: "level",
  usage: phrase("level-usage"),
  description: phrase("level-command"),
  roles: ["parent"],
  async run(request) {
    const { family, language } = request;
    const words = request.text.split(/[\s,.]+/).filter(Boolean);
    if (words.length === 0) {
      const levels = childrenOf(family).map((child) => describeLevels(child, language));
      return reply(request, {
        text: [...levels, say(language, "level-example")].join("\n\n"),
        concerns: childrenOf(family).map(({ id }) => id),
      });
    }
    const named = words.map(levelNamed);
    const [choice, another] = new Set(named.filter((one) => one !== undefined));
    const at = named.indexOf(choice);
    if (!choice || another || at === 0) throw new PlainError(phrase("level-unreadable"));
    const child = childNamed(
      family,
      request.text.slice(0, request.text.lastIndexOf(words[at] ?? "")).replace(/[\s,]+$/, ""),
    );
    const subject = words
      .slice(at + 1)
      .map((word) => word.toLowerCase())
      .filter((word) => !heard("heard-level-for").includes(word))
      .join(" ");
    const change = subject
      ? { subjectLevels: { ...child.settings.subjectLevels, [subjectNamed(subject, language)]: choice } }
      : { level: choice };
    await request.commit(async (tx) => {
      await changeChildSettings(tx.db, child, change);
      return {
        text: describeLevels({ ...child, settings: { ...child.settings, ...change } }, language),
        concerns: [child.id],
      };
    });
  },
};
