import { html } from "hono/html";
import type { Child } from "../domain/family.ts";
import { say, worded } from "../domain/words.ts";
import { firmAmong } from "../features/progress/progress.ts";
import { exampleFrom, namesOf, tableIdea } from "../features/progress/wording.ts";
import { dayName } from "../features/test-plans/cards.ts";
import { describeTest } from "../features/test-plans/readiness.ts";
import { testsAhead } from "../features/test-plans/tests.ts";
import { tidyTitle } from "../features/titles.ts";
import type { Locale } from "../subjects/locale.ts";
import type { Go } from "../tutor/mastery/goes.ts";
import { skillCalled } from "../tutor/mastery/skills.ts";
import { type Level, repeatedSlip, type Standing, tellingMiss } from "../tutor/mastery/standing.ts";
import type { Html, Visit } from "./page.ts";
import { tag } from "./parts.ts";

// The pieces that answer "how is she doing, and what can I do?".

const MOST_SHAKY = 3;
const MOST_FIRM = 8;
export const TONES: Record<Level, string> = { shaky: "bad", growing: "sun", firm: "good" };

function localeOf({ language, family }: Visit): Locale {
  return { language, country: family.settings.country };
}

export function headed({ language }: Visit, id: string, content: Html): Html {
  return html`<div><h3>${say(language, id)}</h3>${content}</div>`;
}

export function firmSkills(visit: Visit, standings: Standing[]): Html | null {
  const names = namesOf(firmAmong(standings).slice(0, MOST_FIRM), visit);
  const tags = names.map((name) => tag(tidyTitle(name), TONES.firm));
  return tags.length > 0 ? headed(visit, "page-skills-firm", html`<p class="tags">${tags}</p>`) : null;
}

/** A skill, with the child's own example and the slip behind it. */
export function missPanel(visit: Visit, go: Go): Html {
  return html`<li class="panel" dir="auto"><b>${tidyTitle(worded(visit.language, skillCalled(go.skill).name))}</b>
    <small>${exampleFrom(go, localeOf(visit))}</small></li>`;
}

/** What is shaky, and then any slip that keeps coming back in a skill that is not. */
export function shakySkills(visit: Visit, standings: Standing[]): Html | null {
  const shown = standings.filter((one) => one.level === "shaky" || repeatedSlip(one)).slice(0, MOST_SHAKY);
  const rows = shown.flatMap((one) => repeatedSlip(one) ?? tellingMiss(one) ?? []).map((go) => missPanel(visit, go));
  const heading = shown.every(({ level }) => level === "shaky") ? "page-skills-shaky" : "page-skills-slips";
  return rows.length > 0 ? headed(visit, heading, html`<ul class="stack">${rows}</ul>`) : null;
}

export function ideaToTry(visit: Visit, child: Child, standings: Standing[]): Html | null {
  if (standings.length === 0) return null;
  return headed(
    visit,
    "page-skills-idea",
    html`<p class="panel idea">${tableIdea(child, standings, localeOf(visit))}</p>`,
  );
}

export async function comingTests(visit: Visit, child: Child, standings: Standing[]): Promise<Html | null> {
  const { ctx, family, language } = visit;
  const rows = (await testsAhead(ctx, family, child)).map((test) => {
    const { title, day } = test;
    const state = describeTest(test, child.age, standings, language);
    return html`<li class="panel" dir="auto"><b>${title}</b>, ${dayName(day, language)}<small>${state}</small></li>`;
  });
  return rows.length > 0 ? headed(visit, "page-skills-tests", html`<ul class="stack">${rows}</ul>`) : null;
}
