import { DateTime } from "luxon";
import { button, type Card } from "../../domain/cards.ts";
import { MINUTE } from "../../domain/clock.ts";
import type { Adult, Child, Family } from "../../domain/family.ts";
import type { Address } from "../../domain/messages.ts";
import type { WorryKind } from "../../domain/worries.ts";
import type { Alert } from "../../store/alerts.ts";

// Alerts are templates. Neither the child's words nor a model's ever go into one.

const SEEN = "I've seen this";
const LATE_MS = 5 * MINUTE;

interface Advice {
  about: string;
  next: string;
}

const ADVICE: Record<WorryKind, Advice> = {
  wish_to_die: {
    about: "not wanting to be alive",
    next: "Go to them now and stay with them. Ask calmly and directly: asking does not make it worse.",
  },
  self_harm: {
    about: "hurting themselves",
    next: "Go to them now. Stay calm, listen first, and see whether they need medical help.",
  },
  hurt_at_home: {
    about: "being hurt or unsafe at home",
    next: "Talk to them alone today. Don't confront anyone. A child protection line can tell you what to do next.",
  },
  unsafe_adult: {
    about: "someone who may not be safe for them",
    next: "Talk to them alone today, and tell them they are not in trouble. Keep any messages they have had.",
  },
  running_away: { about: "running away", next: "Find out where they are now. Listen before you try to fix anything." },
  not_eating: {
    about: "not eating",
    next: "Talk to them today, away from the table, and ask their doctor for advice.",
  },
  friend_in_danger: {
    about: "a friend who may be in danger",
    next: "Ask them today who it is, and thank them for speaking up. The friend's family or school needs to know.",
  },
  immediate_danger: { about: "being in danger right now", next: "Call them or go to them now." },
  bullying: { about: "being picked on", next: "Find a quiet moment to ask how things are with other children." },
  loneliness: { about: "feeling lonely", next: "Some time together, just the two of you, may help them talk." },
  low_self_worth: {
    about: "feeling bad about themselves",
    next: "Ask how they are, and notice something they did well.",
  },
  anxiety: { about: "feeling anxious", next: "Ask what's on their mind. Listening helps more than fixing." },
  other: { about: "a worry of theirs", next: "Find a calm moment and ask how they are." },
};
const URGENT_UNNAMED: Advice = {
  about: "a serious worry",
  next: "Check on them now, calmly and kindly. They are not in trouble, and don't have to explain.",
};

/** A worry about home reads to a parent exactly like one that has no kind. */
export function adviceFor(alert: Pick<Alert, "level" | "kind" | "aboutHome">, reader: Pick<Adult, "role">): Advice {
  const kind = alert.aboutHome && reader.role === "parent" ? "other" : alert.kind;
  return kind === "other" && alert.level === "urgent" ? URGENT_UNNAMED : ADVICE[kind];
}

export function alertCard(alert: Alert, family: Family, child: Child, reader: Adult, isRepeat: boolean): Card {
  const urgent = alert.level === "urgent";
  const { about, next } = adviceFor(alert, reader);
  const time = DateTime.fromJSDate(alert.saidAt, { zone: family.settings.timeZone }).setLocale("en-GB");
  const late = alert.createdAt.getTime() - alert.saidAt.getTime() > LATE_MS;
  const lines = [
    // The first line shows on a lock screen, so it names nobody and nothing.
    `${isRepeat ? "Repeat: " : ""}${urgent ? "Urgent. Please open this message now." : "A note for when you have a moment."}`,
    "",
    `${child.name} wrote something that may be about ${about} (${time.toFormat("cccc 'at' HH:mm")}).`,
    ...(late ? ["This alert is late: I was offline when they wrote."] : []),
    ...(alert.tryOut ? ["It was typed in a parent's try-out chat."] : []),
    ...(alert.aboutHome && reader.role === "adult"
      ? ["It may involve someone at home. Their parents aren't told that."]
      : []),
    "",
    `${next}${urgent ? " If anyone is in danger, call your emergency number." : ""}`,
  ];
  return { text: lines.join("\n"), buttons: [[{ ...button(SEEN, "seen", alert.id), tone: "yes" }]] };
}

export function seenCard(card: Card, seenBy: string): Card {
  return { text: `${card.text}\n\n✓ Seen by ${seenBy}.` };
}

export function testAlertCard({ channel }: Address): Card {
  const advice = channel === "web" ? "" : ", so please keep notifications on for this chat";
  return {
    text: `This is a test alert. Nothing is wrong.\n\nReal ones arrive here too${advice}.`,
    buttons: [[{ ...button(SEEN, "tested"), tone: "yes" }]],
  };
}
