import { html } from "hono/html";
import { dollars } from "../../features/budget/money.ts";
import { spendingOf } from "../../features/budget/spending.ts";
import { capitalised } from "../../features/settings/setting.ts";
import { THRIFT_SHARE } from "../../gateway/meters.ts";
import type { Html, Page } from "../page.ts";
import { bar, empty, href, local } from "../parts.ts";
import { limits } from "./preferences.ts";

const SKILL_NAMES: Partial<Record<string, string>> = {
  tutor: "Tutoring",
  understand: "Reading each message",
  check: "Checking each reply",
  solve: "Solving word problems",
};

function gauge(name: string, usd: number, capUsd: number): Html {
  const tone = usd >= capUsd * THRIFT_SHARE ? "sun" : "good";
  return html`<li><span>${name}</span><b>${dollars(usd, "en")} of ${dollars(capUsd, "en")}</b>${bar(usd, capUsd, tone)}</li>`;
}

export const spending: Page = {
  path: "/spending",
  title: "Spending",
  async render({ ctx, family }) {
    const { monthUsd, monthEndsAt, lastHourUsd, skills } = await spendingOf(ctx, family);
    if (!ctx.models.hasModel && monthUsd === 0) {
      return empty(
        "Nothing is being spent",
        html`No model is set up, so my built-in maths tutor does the work, for free. <code>hintling setup</code> adds one.`,
      );
    }
    const { caps } = family.settings;
    const rows = skills.map(
      ({ name, usd }) =>
        html`<li><span>${SKILL_NAMES[name] ?? capitalised(name.replaceAll("_", " "))}</span>
          <b>${dollars(usd, "en")}</b>${bar(usd, monthUsd)}</li>`,
    );
    return html`<div class="columns">
      <section class="card">
        <h2>Against your caps</h2>
        <ul class="gauges">${gauge("This month", monthUsd, caps.monthlyUsd)}
        ${gauge("Last hour", lastHourUsd, caps.hourlyUsd)}</ul>
        <p class="quiet">The month starts again on ${local(family, monthEndsAt).toFormat("d MMMM")}.
          One session can cost up to ${dollars(caps.sessionUsd, "en")}.
          At 80% of a cap I move to the cheapest model, and at the cap I stop spending.</p>
        <a class="button" href="${href(limits.path)}">Change caps</a>
      </section>
      <section class="card">
        <h2>Where it went</h2>
        ${rows.length > 0 ? html`<ul class="gauges">${rows}</ul>` : html`<p class="quiet">Nothing has been spent this month.</p>`}
      </section>
    </div>`;
  },
};
