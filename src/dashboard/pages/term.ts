import { html } from "hono/html";
import { spellDate } from "../../domain/dates.ts";
import { phrase, say } from "../../domain/words.ts";
import { termOf } from "../../features/progress/term.ts";
import { childOf } from "../../features/settings/change.ts";
import { shakySkills } from "../glance.ts";
import type { Page } from "../page.ts";
import { figure } from "../parts.ts";
import { strands } from "../strands.ts";

/** With a heading for every strand, as many as one sheet of A4 or Letter holds. */
const MOST_SKILLS = 16;

/** For a teacher, so it holds schoolwork and nothing else. */
export const term: Page = {
  path: "/term",
  title: phrase("page-term"),
  under: "/skills",
  async render(visit) {
    const { ctx, family, language, query } = visit;
    const child = childOf(family, query.child);
    const { from, until, days, problems, solved, unaided, skills } = await termOf(ctx, family, child);
    const busiest = skills.toSorted((a, b) => b.problems - a.problems).slice(0, MOST_SKILLS);
    const others = skills.length - busiest.length;
    const dates = {
      from: spellDate(language, from, "day-month-year"),
      to: spellDate(language, until, "day-month-year"),
    };
    const standings = skills.map(({ standing }) => standing);
    return html`<p class="quiet unprinted">${say(language, "page-term-print")}</p>
      <section class="card sheet">
        <div><h2>${say(language, "page-term-heading", { name: child.name, age: child.age })}</h2>
          <small>${say(language, "page-term-dates", { ...dates, days })}</small></div>
        <dl class="figures">
          ${figure(say(language, "page-term-tried"), problems)}
        ${figure(say(language, "page-term-solved"), solved)}
        ${figure(say(language, "page-term-unaided"), unaided)}
        </dl>
        ${shakySkills(visit, standings)}
        ${strands(busiest, language)}
        ${others > 0 ? html`<p class="quiet">${say(language, "page-term-others", { others })}</p>` : null}
        <p class="quiet">${say(language, "page-term-note")}</p>
      </section>`;
  },
};
