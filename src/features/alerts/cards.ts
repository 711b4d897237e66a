import { type Button, button, type Card } from "../../domain/cards.ts";
import { MINUTE } from "../../domain/clock.ts";
import { type Adult, type Child, type Family, languageOf } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import type { Address } from "../../domain/messages.ts";
import { playedBy } from "../../domain/stand-ins.ts";
import { type Phrase, phrase, say, worded } from "../../domain/words.ts";
import type { Worry } from "../../domain/worries.ts";
import type { Alert } from "../../store/alerts.ts";
import { familyTime } from "../calendar/days.ts";

// Alerts are templates. Neither the child's words nor a model's ever go into one.

const LATE_MS = 5 * MINUTE;

interface Advice {
  about: Phrase;
  next: Phrase;
}

/** A worry about home reads to a parent exactly like one that has no kind. */
export function adviceFor(worry: Worry, reader: Pick<Adult, "role">): Advice {
  const shown = worry.aboutHome && reader.role === "parent" ? "other" : (worry.kind ?? "other");
  const kind = shown === "other" && worry.level === "urgent" ? "serious" : shown.replaceAll("_", "-");
  return { about: phrase(`alert-about-${kind}`), next: phrase(`alert-next-${kind}`) };
}

interface Telling {
  worry: Worry;
  saidAt: Date;
  isRepeat: boolean;
  notes: Phrase[];
}

function alertText({ worry, saidAt, isRepeat, notes }: Telling, family: Family, child: Child, reader: Adult): string {
  const language = languageOf(family, reader);
  const isUrgent = worry.level === "urgent";
  const { about, next } = adviceFor(worry, reader);
  const time = familyTime(family, saidAt).setLocale(language);
  // The first line shows on a lock screen, so it names nobody and nothing.
  const heading = isUrgent ? phrase("alert-urgent") : phrase("alert-low");
  const paragraphs = [
    [isRepeat ? phrase("alert-repeat", { heading }) : heading],
    [
      phrase("alert-wrote", { name: child.name, about, day: time.toFormat("cccc"), time: time.toFormat("HH:mm") }),
      ...notes,
      ...(worry.aboutHome && reader.role === "adult" ? [phrase("alert-may-be-home")] : []),
    ],
    [isUrgent ? phrase("alert-if-in-danger", { next }) : next],
  ];
  return paragraphs.map((lines) => lines.map((line) => worded(language, line)).join("\n")).join("\n\n");
}

function seenButton(language: Language, verb: string, ...args: string[]): Button[][] {
  return [[{ ...button(say(language, "alert-seen-button"), verb, ...args), tone: "yes" }]];
}

export function alertCard(alert: Alert, family: Family, child: Child, reader: Adult, isRepeat: boolean): Card {
  const isLate = !alert.unanswered && alert.createdAt.getTime() - alert.saidAt.getTime() > LATE_MS;
  const notes = [
    ...(alert.unanswered ? [phrase("alert-unanswered")] : []),
    ...(isLate ? [phrase("alert-late")] : []),
    ...(alert.tryOut ? [phrase("alert-try-out")] : []),
  ];
  return {
    text: alertText({ worry: alert, saidAt: alert.saidAt, isRepeat, notes }, family, child, reader),
    buttons: seenButton(languageOf(family, reader), "seen", alert.id),
    concerns: [playedBy(child.id)],
    ...(alert.level === "urgent" && { isAlarm: true }),
  };
}

/** With no database there is nothing for a button to mark. */
export function unstoredAlertCard(worry: Worry, saidAt: Date, family: Family, child: Child, reader: Adult): Card {
  const telling = { worry, saidAt, isRepeat: false, notes: [phrase("alert-unstored")] };
  return { text: alertText(telling, family, child, reader), isAlarm: true };
}

export function seenCard(card: Card, language: Language, seenBy: Phrase): Card {
  return { text: `${card.text}\n\n${worded(language, seenBy)}` };
}

export function testAlertCard({ channel }: Address, language: Language): Card {
  const where = channel === "web" ? phrase("alert-test-on-web") : phrase("alert-test-in-app");
  return { text: say(language, "alert-test", { where }), buttons: seenButton(language, "tested") };
}
