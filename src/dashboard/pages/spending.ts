import { html } from "hono/html";
import { capitalised } from "../../domain/capitals.ts";
import { spellDate } from "../../domain/dates.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, phraseOr, say, worded } from "../../domain/words.ts";
import { dollars } from "../../features/budget/money.ts";
import { spendingOf } from "../../features/budget/spending.ts";
import { THRIFT_SHARE } from "../../gateway/meters.ts";
import type { Html, Page } from "../page.ts";
import { bar, href, local, nothing } from "../parts.ts";
import { limits } from "./preferences.ts";

function gauge(language: Language, id: string, usd: number, capUsd: number): Html {
  const tone = usd >= capUsd * THRIFT_SHARE ? "sun" : "good";
  const spent = say(language, "page-part-of", { part: dollars(usd, language), whole: dollars(capUsd, language) });
  return html`<li><span>${say(language, id)}</span><b>${spent}</b>${bar(usd, capUsd, tone)}</li>`;
}

export const spending: Page = {
  path: "/spending",
  title: phrase("page-spending"),
  async render(visit) {
    const { ctx, family, language } = visit;
    const { monthUsd, monthEndsAt, lastHourUsd, skills } = await spendingOf(ctx, family);
    if (!ctx.models.hasModel && monthUsd === 0) return nothing(visit, "page-spending-none");
    const { caps } = family.settings;
    const rows = skills.map(
      ({ name, usd }) =>
        html`<li><span>${worded(language, phraseOr(`skill-name-${name}`, capitalised(name.replaceAll("_", " "))))}</span>
          <b>${dollars(usd, language)}</b>${bar(usd, monthUsd)}</li>`,
    );
    const day = spellDate(language, local(visit, monthEndsAt), "day-month");
    const unspent = html`<p class="quiet">${say(language, "page-spending-nothing-yet")}</p>`;
    return html`<div class="columns">
      <section class="card">
        <h2>${say(language, "page-spending-caps")}</h2>
        <ul class="gauges">${gauge(language, "page-this-month", monthUsd, caps.monthlyUsd)}
        ${gauge(language, "page-spending-last-hour", lastHourUsd, caps.hourlyUsd)}</ul>
        <p class="quiet">${say(language, "page-spending-about", { day, cap: dollars(caps.sessionUsd, language) })}</p>
        <a class="button" href="${href(limits.path)}">${say(language, "page-spending-change")}</a>
      </section>
      <section class="card">
        <h2>${say(language, "page-spending-where")}</h2>
        ${rows.length > 0 ? html`<ul class="gauges">${rows}</ul>` : unspent}
      </section>
    </div>`;
  },
};
