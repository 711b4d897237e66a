import { html } from "hono/html";
import type { Child } from "../../domain/family.ts";
import { phrase, say } from "../../domain/words.ts";
import { termOf } from "../../features/progress/term.ts";
import { describePractice } from "../../features/set-practice/actions.ts";
import { practiceToCome } from "../../features/set-practice/done.ts";
import { comingTests, firmSkills, headed, ideaToTry, shakySkills } from "../glance.ts";
import type { Html, Page, Visit } from "../page.ts";
import { avatar, childFilter, chosenChildren, href, noChildren, prose } from "../parts.ts";
import { strands } from "../strands.ts";
import { term } from "./term.ts";

const PATH = "/skills";

async function practiceSet(visit: Visit, child: Child): Promise<Html> {
  const { ctx, family, language } = visit;
  const rows = (await practiceToCome(ctx, family, child)).map(
    (practice) => html`<li class="panel">${describePractice(practice, language)}</li>`,
  );
  const how = html`<li class="quiet">${prose(visit, phrase("page-skills-set-how"))}</li>`;
  return headed(visit, "page-skills-set", html`<ul class="stack">${rows}${how}</ul>`);
}

async function childSkills(visit: Visit, child: Child): Promise<Html> {
  const { ctx, family, language } = visit;
  const { skills } = await termOf(ctx, family, child);
  const standings = skills.map(({ standing }) => standing);
  const none = html`<p class="quiet">${say(language, "page-skills-none", { name: child.name })}</p>`;
  const overTheWeeks = html`<section class="card">
    <div class="row wraps"><h2>${say(language, "page-skills-weeks")}<span class="unseen">: ${child.name}</span></h2>
      <a class="button" href="${href(term.path, { child: child.id })}">${say(language, "page-term")}</a></div>
    ${strands(skills, language)}
  </section>`;
  return html`<div class="columns">
    <section class="card">
      <div class="byline">${avatar(family, child.id)}<h2>${child.name}</h2></div>
      ${skills.length === 0 ? none : null}
      ${firmSkills(visit, standings)}${shakySkills(visit, standings)}${ideaToTry(visit, child, standings)}
      ${await comingTests(visit, child, standings)}${await practiceSet(visit, child)}
    </section>
    ${skills.length > 0 ? overTheWeeks : null}
  </div>`;
}

export const skills: Page = {
  path: PATH,
  title: phrase("page-skills"),
  async render(visit) {
    const children: Html[] = [];
    for (const child of chosenChildren(visit)) children.push(await childSkills(visit, child));
    if (children.length === 0) return noChildren(visit);
    return html`${childFilter(visit, PATH, { child: visit.query.child })}${children}`;
  },
};
