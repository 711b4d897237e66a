import { type Button, button, type Card, inRows } from "../../domain/cards.ts";
import { spellDate } from "../../domain/dates.ts";
import type { Language } from "../../domain/language.ts";
import { say, type Values, worded } from "../../domain/words.ts";
import type { TestPlan } from "../../store/test-plans.ts";
import { skillCalled } from "../../tutor/mastery/skills.ts";
import { dateOf } from "../calendar/days.ts";
import { type SessionKind, sessionsFor } from "./sessions.ts";
import type { Test } from "./tests.ts";

const TOPIC_ROWS = 4;

export function dayName(day: string, language: Language): string {
  return spellDate(language, dateOf(day), "weekday-day-month");
}

function named({ title, day }: Test, language: Language): Values {
  return { title, day: dayName(day, language) };
}

function startButton({ id }: Test, kind: SessionKind, language: Language): Button {
  return button(say(language, `test-start-${kind}`), "testgo", id, kind);
}

export function offerCard(test: Test, language: Language): Card {
  const buttons = [[button(say(language, "test-make-plan"), "testplan", test.id)]];
  return { text: say(language, "test-offer", named(test, language)), buttons };
}

export function topicsCard(test: Test, likely: string[], language: Language): Card {
  const buttons = likely.map((id) => button(worded(language, skillCalled(id).name), "testplan", test.id, id));
  return {
    text: say(language, likely.length > 0 ? "test-ask-topics" : "test-type-topics", named(test, language)),
    buttons: inRows(buttons, TOPIC_ROWS),
  };
}

export function planCard(test: Test, plan: TestPlan, today: string, language: Language): Card {
  const topics = new Intl.ListFormat(language).format(plan.skills.map((id) => worded(language, skillCalled(id).name)));
  const toCome = sessionsFor(plan.madeOn, test.day).filter(({ day }) => day >= today);
  const lines = toCome.map(
    ({ kind, day }) => `• ${say(language, `test-line-${kind}`, { day: dayName(day, language) })}`,
  );
  const now = toCome.find(({ day }) => day === today)?.kind ?? "practice";
  return {
    text: [say(language, "test-plan", { ...named(test, language), topics }), ...lines].join("\n"),
    buttons: [
      [startButton(test, now, language)],
      [
        button(say(language, "test-add-topic"), "testtopics", test.id),
        button(say(language, "test-drop"), "testdrop", test.id),
      ],
    ],
  };
}

export function sessionCard(test: Test, kind: SessionKind, language: Language): Card {
  const text = say(language, kind === "mock" ? "test-remind-mock" : "test-remind", named(test, language));
  return { text, buttons: [[startButton(test, kind, language)]] };
}
