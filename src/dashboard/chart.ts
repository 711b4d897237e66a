import { html } from "hono/html";
import type { DateTime } from "luxon";
import type { Language } from "../domain/language.ts";
import { say } from "../domain/words.ts";
import type { Html } from "./page.ts";

export interface Day {
  date: DateTime;
  minutes: number;
}

// Across, the chart is in percentages and down, in pixels, so it stretches while its text keeps its size.
const BASELINE = 118;
const TALLEST = 98;
const SHORTEST = 3;
const COLUMN_SHARE = 0.56;
/** So that one quick question does not look like a long evening. */
const LEAST_SCALE_MINUTES = 10;

/** A column a day, ending today. A screen reader is given every figure. */
export function minutesChart(name: string, days: Day[], language: Language): Html {
  const scale = Math.max(LEAST_SCALE_MINUTES, ...days.map(({ minutes }) => minutes));
  const across = (slots: number): string => `${((100 * slots) / days.length).toFixed(2)}%`;
  const columns = days.map(({ date, minutes }, index) => {
    const height = Math.max(SHORTEST, Math.round((TALLEST * minutes) / scale));
    const [middle, left] = [across(index + 0.5), across(index + 0.5 - COLUMN_SHARE / 2)];
    const column = html`<rect x="${left}" y="${BASELINE - height}"
      width="${across(COLUMN_SHARE)}" height="${height}" rx="5"/>
      <text x="${middle}" y="${BASELINE - height - 6}">${minutes}</text>`;
    return html`${minutes > 0 ? column : null}
      <text x="${middle}" y="${BASELINE + 19}"
      class="${index === days.length - 1 ? "today" : ""}">${date.toFormat("ccc")}</text>`;
  });
  const each = days.map(
    ({ date, minutes }) => `${date.toFormat("cccc")}, ${say(language, "progress-minutes", { minutes })}`,
  );
  const spoken = say(language, "page-week-chart-spoken", { name, days: each.join("; ") });
  return html`<div class="chart"><h3>${say(language, "page-week-chart")}</h3>
    <svg role="img" aria-label="${spoken}">
    <line x1="0" x2="100%" y1="${BASELINE + 1}" y2="${BASELINE + 1}"/>${columns}</svg>
  </div>`;
}
