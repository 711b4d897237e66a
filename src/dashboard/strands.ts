import { html } from "hono/html";
import type { Language } from "../domain/language.ts";
import { say, worded } from "../domain/words.ts";
import { byStrand, type SkillOverTerm, TERM_WEEKS } from "../features/progress/term.ts";
import { tidyTitle } from "../features/titles.ts";
import { TONES } from "./glance.ts";
import type { Html } from "./page.ts";
import { tag } from "./parts.ts";

/** A column a week. Its height says the level as well as its colour, so it reads in black and white. */
function weekColumns({ weeks }: SkillOverTerm, language: Language): Html {
  const changes = weeks.filter((level, week) => level && level !== weeks[week - 1]);
  const spoken = changes.map((level) => say(language, `level-${level}`)).join(" → ");
  const columns = weeks.map((level) => html`<i class="${level ?? ""}"></i>`);
  return html`<span class="weeks" role="img" aria-label="${spoken}">${columns}</span>`;
}

function skillRow(skill: SkillOverTerm, language: Language): Html {
  const { standing, unaided, problems } = skill;
  return html`<li><span dir="auto">${tidyTitle(worded(language, standing.skill.name))}
      <small>${say(language, "page-skills-unaided", { unaided, problems })}</small></span>
    ${weekColumns(skill, language)}${tag(say(language, `level-${standing.level}`), TONES[standing.level])}</li>`;
}

export function strands(skills: SkillOverTerm[], language: Language): Html {
  const lists = byStrand(skills).map(
    (each) => html`<div><h3>${worded(language, each.strand)}</h3>
      <ul class="skills">${each.skills.map((skill) => skillRow(skill, language))}</ul></div>`,
  );
  return html`${lists}<p class="quiet">${say(language, "page-skills-key", { weeks: TERM_WEEKS })}</p>`;
}
