import { html } from "hono/html";
import { PlainError } from "../../domain/errors.ts";
import { type Adult, trustedAdultsOf } from "../../domain/family.ts";
import { phrase, say } from "../../domain/words.ts";
import { notifiersOf } from "../../features/notifiers/pings.ts";
import {
  addEmail,
  addNtfy,
  isLinkLocal,
  maySetUp,
  removeNotifiers,
  type SetUp,
  testNotifiers,
} from "../../features/notifiers/set-up.ts";
import type { Account } from "../../store/accounts.ts";
import type { Fields, Html, Page, Visit } from "../page.ts";
import { deedButton, form, hidden, prose, tag } from "../parts.ts";

async function adultsOpenTo({ ctx, family, parent }: Visit): Promise<Adult[]> {
  const adults = [parent];
  for (const adult of trustedAdultsOf(family)) {
    if (await maySetUp(ctx, parent, adult)) adults.push(adult);
  }
  return adults;
}

async function setUpFrom(visit: Visit, fields: Fields): Promise<SetUp> {
  const owner = (await adultsOpenTo(visit)).find(({ id }) => id === fields.id);
  if (!owner) throw new PlainError(phrase("page-cannot"));
  return { family: visit.family, asker: visit.parent, owner };
}

function notifierRow(visit: Visit, { channel, accountId, name, reachable }: Account): Html {
  const { ctx, language } = visit;
  const topic = phrase("notify-page-topic", { topic: accountId, server: ctx.channels.ntfyUrl });
  return html`<li><p><b>${say(language, `channel-${channel}`)}</b> ${reachable ? null : tag(say(language, "page-unreachable"), "bad")}
    <br>${channel === "ntfy" ? prose(visit, topic) : name}</p></li>`;
}

function emailForm(visit: Visit, { id }: Adult): Html {
  const { ctx, language, typed } = visit;
  if (!ctx.channels.notifiers.includes("email")) return html`<p class="quiet">${say(language, "notify-email-off")}</p>`;
  const fields = html`${hidden({ id })}<div class="field">
    <label for="email-${id}">${say(language, "channel-email")}</label>
    <input id="email-${id}" name="address" type="email" required maxlength="254" value="${typed.id === id ? typed.address : ""}">
  </div><button class="button">${say(language, "notify-page-use-email")}</button>`;
  return form(visit, "email", fields);
}

async function adultCard(visit: Visit, adult: Adult): Promise<Html> {
  const accounts = await notifiersOf(visit.ctx, adult);
  const hasNtfy = accounts.some(({ channel }) => channel === "ntfy");
  const upkeep = html`${deedButton(visit, "test", adult.id, phrase("notify-button-test"))}
    ${deedButton(visit, "off", adult.id, phrase("notify-button-off"), "no")}`;
  return html`<section class="card"><h2>${adult.name}</h2>
    <ul class="rows">${accounts.map((account) => notifierRow(visit, account))}</ul>
    <div class="buttons">${hasNtfy ? null : deedButton(visit, "ntfy", adult.id, phrase("notify-page-use-ntfy"), "primary")}
      ${accounts.length > 0 ? upkeep : null}</div>
    ${emailForm(visit, adult)}
  </section>`;
}

export const notifiers: Page = {
  path: "/settings/alerts",
  title: phrase("notify-page"),
  async render(visit) {
    const { ctx, language } = visit;
    const cards = await Promise.all((await adultsOpenTo(visit)).map((adult) => adultCard(visit, adult)));
    return html`<section class="card"><p>${say(language, "notify-about")}</p>
      ${isLinkLocal(ctx) ? html`<p class="quiet">${say(language, "notify-link-is-local")}</p>` : null}</section>${cards}`;
  },
  deeds: {
    ntfy: {
      done: phrase("notify-test-sent"),
      run: async (visit, fields) => addNtfy(visit.ctx, await setUpFrom(visit, fields)),
    },
    email: {
      done: phrase("notify-test-sent"),
      run: async (visit, fields) => addEmail(visit.ctx, await setUpFrom(visit, fields), fields.address ?? ""),
    },
    test: {
      done: phrase("notify-test-sent"),
      run: async (visit, fields) => testNotifiers(visit.ctx, await setUpFrom(visit, fields)),
    },
    off: {
      done: phrase("notify-removed"),
      run: async (visit, fields) => removeNotifiers(visit.ctx, await setUpFrom(visit, fields)),
    },
  },
};
