import { PlainError } from "../../domain/errors.ts";
import { type Child, childrenOf } from "../../domain/family.ts";
import { HELP_LEVELS, type HelpLevel, SUBJECTS, type Subject } from "../../domain/people.ts";
import { changeChildSettings } from "../../store/families.ts";
import { type Command, reply } from "../feature.ts";
import { childNamed } from "./names.ts";

export const LEVEL_MEANINGS: Record<HelpLevel, string> = {
  strict: "hints only, never the answer",
  balanced: "hints first, and the answer explained after two real tries",
  relaxed: "answers explained freely",
};

const OTHER_NAMES: Partial<Record<Subject, string[]>> = {
  maths: ["math", "mathematics", "algebra", "arithmetic", "geometry"],
  science: ["biology", "chemistry", "physics", "sciences"],
  english: ["reading", "writing", "spelling", "literacy", "literature"],
  languages: ["language", "french", "spanish", "german"],
};

const USAGE = "Like this: /level Sam strict, or for one subject: /level Sam relaxed science";

function subjectNamed(name: string): Subject {
  const subject = SUBJECTS.find((one) => one === name || OTHER_NAMES[one]?.includes(name));
  if (!subject) throw new PlainError(`I don't know the subject "${name}". Choose from: ${SUBJECTS.join(", ")}.`);
  return subject;
}

function describeLevels({ name, settings }: Child): string {
  const exceptions = Object.entries(settings.subjectLevels).map(([subject, level]) => `${level} for ${subject}`);
  const but = exceptions.length > 0 ? `, but ${exceptions.join(" and ")}` : "";
  return `${name} is on ${settings.level} (${LEVEL_MEANINGS[settings.level]})${but}.`;
}

export const level: Command = {
  name: "level",
  usage: "NAME strict|balanced|relaxed [SUBJECT]",
  description: "Set how much help a child gets",
  roles: ["parent"],
  async run(request) {
    const words = request.text.split(/[\s,.]+/).filter(Boolean);
    if (words.length === 0) {
      return reply(request, { text: [...childrenOf(request.family).map(describeLevels), USAGE].join("\n\n") });
    }
    const lower = words.map((word) => word.toLowerCase());
    const chosen = HELP_LEVELS.filter((one) => lower.includes(one));
    const [choice] = chosen;
    if (!choice || chosen.length > 1 || lower[0] === choice) {
      throw new PlainError(`Give the child's name, then one of strict, balanced or relaxed. ${USAGE}`);
    }
    const at = lower.indexOf(choice);
    const child = childNamed(
      request.family,
      request.text.slice(0, request.text.lastIndexOf(words[at] ?? "")).replace(/[\s,]+$/, ""),
    );
    const subjectName = lower
      .slice(at + 1)
      .filter((word) => word !== "for" && word !== "in")
      .join(" ");
    const change = subjectName
      ? { subjectLevels: { ...child.settings.subjectLevels, [subjectNamed(subjectName)]: choice } }
      : { level: choice };
    await request.commit(async (tx) => {
      await changeChildSettings(tx.db, child, change);
      return { text: describeLevels({ ...child, settings: { ...child.settings, ...change } }) };
    });
  },
};
