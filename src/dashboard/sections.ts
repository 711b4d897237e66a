import { type Phrase, phrase } from "../domain/words.ts";
import type { Page } from "./page.ts";
import { chats } from "./pages/chats.ts";
import { download } from "./pages/download.ts";
import { calendar, chores, portfolio } from "./pages/family-life.ts";
import { decided, needsYou } from "./pages/needs-you.ts";
import { notifiers } from "./pages/notifiers.ts";
import { child, devices, people, removal } from "./pages/people.ts";
import { limits, preferences } from "./pages/preferences.ts";
import { problems } from "./pages/problems.ts";
import { refusals } from "./pages/refusals.ts";
import { skills } from "./pages/skills.ts";
import { spending } from "./pages/spending.ts";
import { term } from "./pages/term.ts";
import { week } from "./pages/week.ts";

export interface Section {
  label: Phrase;
  /** A path on a grid of 24. */
  icon: string;
  tabs: [Page, ...Page[]];
  /** Of the things that wait for a parent. */
  showsCount?: boolean;
}

export const SECTIONS: Section[] = [
  {
    label: phrase("page-section-homework"),
    icon: "M5 20v-7M12 20V4M19 20V9",
    tabs: [week, skills, problems, spending],
  },
  {
    label: phrase("page-section-needs-you"),
    icon: "M6 10a6 6 0 0 1 12 0v4l2 3H4l2-3zM10 21h4",
    tabs: [needsYou, decided],
    showsCount: true,
  },
  {
    label: phrase("page-section-chats"),
    icon: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-6l-5 4v-4a4 4 0 0 1-3-4V8a4 4 0 0 1 4-4z",
    tabs: [chats, refusals, download],
  },
  {
    label: phrase("page-section-family"),
    icon: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
    tabs: [calendar, chores, portfolio],
  },
  {
    label: phrase("page-section-settings"),
    icon: "M3 7h10m6 0h2M3 17h2m6 0h10M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
    tabs: [people, notifiers, preferences, limits, devices],
  },
];

export const PAGES: Page[] = [...SECTIONS.flatMap(({ tabs }) => tabs), child, removal, term];
