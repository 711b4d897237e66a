import { Info } from "luxon";
import { z } from "zod";
import { spellDate } from "../../domain/dates.ts";
import type { Language } from "../../domain/language.ts";
import { EVERY_DAY, MIXED, PracticeTask, SCHOOL_DAYS } from "../../domain/practice.ts";
import { phrase, say, type Wording } from "../../domain/words.ts";
import { deletePractice, insertPractice, setStopped } from "../../store/set-practice.ts";
import { skillCalled } from "../../tutor/mastery/skills.ts";
import type { Action } from "../actions/action.ts";
import { dateOf } from "../calendar/days.ts";

const NewPractice = z.object({ childId: z.string(), task: PracticeTask });
const StoppedPractice = z.object({ practiceId: z.string(), task: PracticeTask });

export function practiceName({ skill, table }: Pick<PracticeTask, "skill" | "table">): Wording {
  if (table !== null) return phrase("practice-table", { table });
  return skill === MIXED ? phrase("practice-mixed") : skillCalled(skill).name;
}

export function describeWhen({ days, time }: Pick<PracticeTask, "days" | "time">, language: Language): string {
  if (typeof days === "string") {
    return say(language, "practice-once", { day: spellDate(language, dateOf(days), "weekday-day-month"), time });
  }
  if (days.join() === EVERY_DAY.join()) return say(language, "practice-every-day", { time });
  if (days.join() === SCHOOL_DAYS.join()) return say(language, "practice-school-days", { time });
  const names = Info.weekdays("long", { locale: language }).filter((_, place) => days.includes(place + 1));
  return say(language, "practice-weekly", { days: new Intl.ListFormat(language).format(names), time });
}

export function describePractice({ task }: { task: PracticeTask }, language: Language): string {
  return say(language, "practice-described", { what: practiceName(task), when: describeWhen(task, language) });
}

export const addPractice: Action<z.infer<typeof NewPractice>> = {
  kind: "practice",
  schema: NewPractice,
  heading: phrase("practice-new"),
  preview: describePractice,
  execute: ({ db, id, now }, practice) => insertPractice(db, { ...practice, id, stopped: false, createdAt: now }),
  undo: ({ db, id }) => deletePractice(db, id),
};

export const stopPractice: Action<z.infer<typeof StoppedPractice>> = {
  kind: "practice_stop",
  schema: StoppedPractice,
  heading: phrase("practice-stop"),
  preview: describePractice,
  execute: ({ db }, { practiceId }) => setStopped(db, practiceId, true),
  undo: ({ db }, { practiceId }) => setStopped(db, practiceId, false),
};
